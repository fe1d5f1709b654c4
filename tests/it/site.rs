//! What the site holds.

use serde_json::{Value, json};

use crate::support::*;

fn small() -> Catalog {
    Catalog::with(&(run("a", "plain", "median: 8 us") + &run("b", "tuned", "median: 4 us, confidence95: [3900, 4100]")))
}

#[test]
fn output_is_the_same_at_any_thread_count() {
    let catalog = Catalog::shipped_files(&["kernelbench/shared", "kernelbench/l1-1", "kernelbench/l2-1"]);
    for threads in ["1", "5"] {
        Outcome::of(
            catalog
                .command(&format!("build --out {threads} --base-url https://example.org/i"))
                .env("RAYON_NUM_THREADS", threads),
        )
        .exits(0);
    }
    assert!(catalog.tree("1").len() > 500 && catalog.tree("1") == catalog.tree("5"));
}

#[test]
fn an_empty_catalog_builds() {
    let catalog = Catalog::empty();
    catalog.ok("build").says("Built 0 runs");
    assert_links_hold(&catalog.tree("site"));
    catalog.ok("find anything").says("Nothing in the index matches");
}

#[test]
fn a_row_is_its_download_less_the_manifests() {
    let catalog = small();
    let mut downloads = catalog.runs();
    assert_eq!(
        downloads[0]["primary"],
        json!({"metric": "latency", "statistic": "median", "unit": "ns", "value": 4000})
    );
    for download in downloads.iter_mut().map(|download| download.as_object_mut().unwrap()) {
        assert_eq!(download.remove("manifest").unwrap().as_object().unwrap().len(), 6);
        assert_eq!(download.remove("attestations"), Some(json!([])));
        download.remove("interval");
        assert!(download.remove("physics").is_some());
    }
    assert_eq!(downloads, catalog.lines("site/data/runs.jsonl"));

    let mut table = csv::Reader::from_path(catalog.path("site/data/runs.csv")).unwrap();
    let columns = table.headers().unwrap().clone();
    let keys = downloads[0].as_object().unwrap().keys().chain(downloads[0]["primary"].as_object().unwrap().keys());
    assert_each(keys.filter(|key| *key != "primary"), |key| columns.iter().any(|column| column == *key));
    let first = table.records().next().unwrap().unwrap();
    let cell = |name| &first[columns.iter().position(|column| column == name).unwrap()];
    assert_eq!([cell("rank"), cell("value"), cell("implementation")], ["1", "4000", "tuned"]);
}

#[test]
fn the_published_manifests_are_a_catalog_with_the_same_runs() {
    let (catalog, copy) = (small(), Catalog::empty());
    let runs = catalog.runs();
    copy.write("records/all.json", Value::from(catalog.lines("site/data/manifests.jsonl")).to_string());
    assert_eq!(copy.runs(), runs);
}

#[test]
fn pages_answer_first() {
    let catalog = small();
    let runs = catalog.named();
    assert_holds(
        &text_of(&catalog.page("runs", &runs["b"])),
        &["4.00 µs, median", "95% CI 3.90–4.10 µs", "Rank 1 of 2", "2.00× faster than plain"],
    );
    assert_holds(
        &catalog.page("runs", &runs["a"]),
        &[&format!("compare.html?run={}&amp;run={}", runs["a"]["id"], runs["b"]["id"]).replace('"', "")],
    );
    assert_holds(
        &catalog.page("groups", &runs["a"]),
        &["<svg class=\"bars\"", "width=\"50.0%\"", "<line x1=\"48.8%\" x2=\"51.3%\""],
    );
    assert_holds(
        &text_of(&catalog.page("implementations", &runs["b"])),
        &["Deployable", "pip install tuned==2.0", "Licence MIT"],
    );
    assert_holds(
        &text_of(&catalog.page("implementations", &runs["a"])),
        &["lacks public source, a way to install it, a concluded SPDX licence"],
    );
    let badges = catalog
        .tree("site/badges")
        .into_values()
        .map(|badge| text_of(str::from_utf8(&badge).unwrap()))
        .collect::<String>();
    assert_holds(&badges, &["first in 1 of 1 group", "1 ranked run"]);
}

#[test]
fn addresses_appear_only_when_they_are_known() {
    let catalog = small();
    let run = catalog.runs().remove(0);
    assert!(!catalog.path("site/sitemap.xml").exists());
    assert_holds(
        &catalog.page("runs", &run),
        &["../docs/contributing.html#add-a-note", "../docs/contributing.html#report-a-problem"],
    );

    catalog.ok("build --base-url https://example.org/index/ --repository https://github.com/team/index");
    let permalink = format!("https://example.org/index/runs/{}.html", run["id"].as_str().unwrap());
    for file in ["sitemap.xml", "feed.xml"] {
        assert_holds(&catalog.read(&format!("site/{file}")), &[&permalink]);
    }
    assert_holds(&catalog.read("site/404.html"), &["href=\"https://example.org/index/assets/"]);
    assert_holds(&catalog.read("site/llms.txt"), &["(https://example.org/index/data/runs.jsonl.zst)"]);
    let page = catalog.page("runs", &run);
    assert_holds(
        &page,
        &[&format!(">{permalink}</a>"), "https://github.com/team/index/issues/new?template=report-run.yml&amp;"],
    );
}

#[test]
fn a_chart_never_mixes_settings() {
    let catalog = Catalog::with("");
    let add = |rows: u32, more: &str| {
        catalog.ok(&format!("add run --operation scale --axis rows={rows} --implementation tuned --protocol events --time {rows}us {more}"));
    };
    for rows in [8, 16, 32] {
        add(rows, "--gpu t4 --comparator allclose");
        add(rows * 10, "--gpu l4 --comparator allclose");
    }
    add(40, "--gpu t4 --comparator allclose --parameter layout=tiled");
    add(48, "--gpu t4 --comparator bitwise");
    add(56, "--gpu t4 --comparator allclose --driver 580");
    let page = catalog.page("operations", &catalog.runs()[0]);
    let figures: Vec<_> =
        page.split("<figure>").skip(1).map(|figure| figure.split("</figure>").next().unwrap()).collect();
    let sizes = |figure: &&str| {
        figure
            .split("<tr><th>")
            .skip(2)
            .map(|row| row.split('<').next().unwrap().parse().unwrap())
            .collect::<Vec<u32>>()
    };
    assert_eq!(figures.iter().map(sizes).collect::<Vec<_>>(), [[80, 160, 320], [8, 16, 32]]);
    assert_holds(&text_of(&page), &["rows=64 missing missing", "rows=80 ranked missing", "rows=8 missing ranked"]);
}

#[test]
fn long_lists_are_paged_and_no_page_is_large() {
    let long_title = format!("name: tuned, title: {}", "W".repeat(200));
    let note = |index| {
        manifest(
            "Attestation",
            &format!("n{index}"),
            &format!(
                "subject: scale\ntype: caveat\nauthor: a{index}\nstatedAt: 2026-08-01\nbody: {}",
                "x & ".repeat(2400)
            ),
        )
    };
    let runs: String =
        (0..250).map(|index| run(&format!("r{index}"), "tuned", &format!("median: {}", 1000 + index))).collect();
    let catalog = Catalog::with(&runs);
    catalog
        .edit("records/parts.yaml", "name: tuned", &long_title)
        .write("records/notes.yaml", (0..40).map(note).collect::<String>());
    let first = catalog.runs().remove(0);
    assert_links_hold(&catalog.tree("site"));
    let group = format!("site/groups/{}", &first["comparisonKey"].as_str().unwrap()[7..23]);
    assert_holds(&catalog.read(&format!("{group}.3.html")), &["Page 3 of 3", "1.249 µs"]);
    assert_eq!(catalog.lines(&format!("{group}.json"))[0]["runs"].as_array().unwrap().len(), 250);
    let notes = catalog.lines(&format!("site/{}", first["moreAttestations"][0].as_str().unwrap())).remove(0);
    assert_eq!(notes["attestations"].as_array().unwrap().len(), 40);
}

#[test]
fn a_template_can_be_overridden() {
    let catalog = small();
    catalog
        .write("templates/run.html", "{{ view.value }} by {{ view.implementation.text }}")
        .write("templates/assets/site.css", "b{}");
    let run = catalog.runs().remove(0);
    assert_eq!(catalog.page("runs", &run), "4.00 µs by tuned");
    assert!(catalog.tree("site/assets").values().any(|file| file == b"b{}"));
    let before = catalog.tree("site");
    for broken in ["\n{{ view.value", "\n{{ view.missing.text }}"] {
        catalog.write("templates/run.html", broken).run("build").exits(1).says("templates/run.html:2:");
        assert!(catalog.tree("site") == before);
    }
}

#[test]
fn verify_names_the_part_that_was_altered() {
    let catalog = small();
    let download = catalog.runs().remove(0);
    catalog
        .write("run.json", serde_json::to_string_pretty(&download).unwrap())
        .ok("verify run.json --root nowhere")
        .says("intact");
    let cases = [
        ("/manifest/run/spec/timing/latencyNs/median", json!(3999), "the run was altered"),
        ("/manifest/workload/spec/axes/rows", json!(65), "the workload was altered"),
        ("/manifest/protocol/spec/measurement/timer", json!("wall"), "the protocol was altered"),
        ("/manifest/environment/spec/hardware/product", json!("NVIDIA L4"), "the environment was altered"),
        ("/manifest/implementation/spec/callable/symbol", json!("other"), "the implementation was altered"),
        ("/manifest/operation/spec/family", json!("gemm"), "the operation was altered"),
        ("/manifest/workload/spec/operationSpecDigest", download["digest"].clone(), "the workload was altered"),
        ("/comparisonKey", download["digest"].clone(), "`comparisonKey` was altered"),
        ("/primary/value", json!(1), "`primary` was altered"),
        ("/status", json!("timeout"), "`status` was altered"),
    ];
    for (pointer, value, words) in cases {
        let mut altered = download.clone();
        *altered.pointer_mut(pointer).unwrap() = value;
        let outcome = catalog.write("run.json", altered.to_string()).run("verify run.json").exits(1).says(words);
        assert_eq!(outcome.all.matches("error[").count(), 1, "{}", outcome.all);
    }
    for text in ["", "[]", "{\"manifest\": 1}", &download.to_string().replacen('{', "{\"status\": \"timeout\",", 1)] {
        catalog.write("run.json", text).run("verify run.json").exits(1).says("run.json:1:");
    }
}
