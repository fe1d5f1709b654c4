//! Questions about serving. The browser's tests hold the search page to the same table.

use super::*;
use crate::remote::session::Session;

fn catalog() -> Catalog {
    let catalog = served(&[SLOW, FAST, BUSY]);
    catalog.write("results.json", MLPERF).ok("import results.json");
    catalog
}

#[test]
fn each_question_gets_its_answers() {
    let catalog = catalog();
    let table: Vec<Value> = serde_json::from_str(include_str!("../../serving-queries.json")).unwrap();
    for case in table {
        let found = catalog.ok(&format!("find --json '{}'", case["query"].as_str().unwrap())).json();
        let matches = found["serving"]["matches"].as_array().unwrap_or_else(|| panic!("{case}"));
        let best: Value = matches.iter().map(|sweep| sweep["best"]["measurements"][0]["value"].clone()).collect();
        assert_eq!(best, case["best"], "{case}");
    }
    assert_eq!(catalog.ok("find --json 'tiny gemm'").json()["serving"], Value::Null);
}

#[test]
fn an_answer_says_why_the_others_fail_and_keeps_mlperf_apart() {
    let catalog = catalog();
    catalog.ok("find 'tiny ttft under 160 ms'").says("400.0 output tokens/s").says("p99 TTFT is over 160 ms (2 runs)");
    catalog.ok("find 'tiny tpot under 50 ms'").says("p99 TPOT was not reported (3 runs)");
    catalog.ok("find 'tiny ttft under 2 s median and tpot under 50 ms'").says("median TTFT").says("p99 TPOT");
    catalog.ok("find 'serving l4'").says("add `mlperf`").omits("12345");
    catalog.ok("find 'mlperf ttft under 500 ms'").says("12345.67").says("Entry v5.1/5.1-9001").says("trademarks");
    catalog.ok("find 'serve llama2 ttft under 400 ms'").says("only known to be within 450 ms");
    catalog.ok("find 'serve tiny on h100'").says("No serving run has `h100`");
    catalog.ok("find 'serve tiny on a single l4'").omits("No serving run has");
    catalog.ok("find 'serve llama single l4'").says("left out: `single`").omits("llam1x");
}

#[test]
fn a_run_whose_requests_failed_is_no_answer() {
    for (share, best) in [("0.01", "2,100"), ("0.69", "400.0")] {
        let failures =
            format!("- {{metric: error_rate, statistic: reported, unit: ratio, value: {share}}}\n  observedAt");
        let catalog = served(&[FAST]);
        catalog.write("records/busy.yaml", swap(&BUSY.manifest(), "observedAt", &failures));
        let answer = catalog.ok("find 'tiny ttft under 1 s'").says(&format!("{best} output tokens/s"));
        assert_eq!(answer.out.contains("over 1% of requests failed (1 run)"), best == "400.0");
    }
}

#[test]
fn a_model_that_is_only_served_elsewhere_is_named() {
    let catalog = catalog();
    for query in ["serve tiny on h100", "tiny on 8 gpus"] {
        catalog
            .ok(&format!("find '{query}'"))
            .says("Ask for the model alone to see the serving runs of")
            .says("Tiny-3B");
    }
}

#[test]
fn a_word_of_a_served_models_name_is_no_slip() {
    let catalog = catalog();
    catalog.write("records/parts.yaml", PARTS.replace("{name: tuned}", "{name: tuned, labels: {project: tyni}}"));
    catalog.write("records/project.yaml", manifest("SoftwareProject", "tyni", "name: tyni"));
    catalog.write("records/run.yaml", run("a", "tuned", "median: 8 us"));
    catalog.ok("find tnyi").says("Read `tnyi` as `tyni`");
    catalog.ok("find tiny").omits("Read `tiny`");
}

#[test]
fn a_built_site_and_the_mcp_server_answer_too() {
    let catalog = catalog();
    catalog.ok("build");
    for query in ["'tiny ttft under 160 ms'", "'mlperf ttft under 500 ms'", "'tiny 3b' --json"] {
        assert_eq!(catalog.ok(&format!("find {query} --site site")).out, catalog.ok(&format!("find {query}")).out);
    }
    let query = "mlperf ttft under 500 ms";
    let answer = Session::start(&catalog, "--site site").answer("find", serde_json::json!({"query": query}));
    let found = catalog.ok(&format!("find --json '{query}'")).json();
    let quoted = &answer["serving"]["matches"][0]["best"]["quoted"];
    assert_holds(&quoted.to_string(), &["12345.67", "trademarks"]);
    assert_eq!(quoted["citation"], found["serving"]["matches"][0]["best"]["citation"]);

    let mut session = Session::start(&catalog, "--site site");
    let best = &session.answer("find", serde_json::json!({"query": "serve tiny"}))["serving"]["matches"][0]["best"];
    for id in [&best["run"], &best["link"]] {
        let run = session.answer("run", serde_json::json!({"id": id}));
        assert_eq!(run["quoted"]["measurements"][0]["value"], 2100);
        assert!(run["quoted"]["settings"]["stackDigest"].is_string(), "{run}");
    }

    catalog.edit("site/serving/index.json", "\"json\":\"serving/", "\"json\":\"../site/serving/");
    catalog.run(&format!("find '{query}' --site site")).exits(2).says("which is no file of a site");
}
