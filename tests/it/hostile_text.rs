//! Contributors' text stays text wherever it is written.

use serde_json::{Value, json};

use crate::support::*;

pub const HOSTILE: &str =
    "=1+1</script><img src=x>\"'&}\\input|`[a](javascript:b)\n::error::x ##[group]\u{1b}[2J\u{9b}\u{202e}{{ 7*7 }}";

/// A catalog with the hostile text in every field that takes free text, and a script in every address.
fn hostile() -> Catalog {
    let source = Catalog::with(&(run("a", "plain", "median: 9000") + &run("b", "tuned", "median: 8000")));
    source.ok("build");
    let (text, address) = (json!(HOSTILE), json!("javascript://%0aalert(1)"));
    let catalog = Catalog::empty();
    let mut manifests = source.lines("site/data/manifests.jsonl");
    let mut add = |kind, name, spec| {
        manifests.push(
            json!({"apiVersion": "kernelindex.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec}),
        )
    };
    add("Source", "index", json!({"title": text, "url": address, "license": text, "attribution": text}));
    add("SoftwareProject", "p", json!({"name": text, "repository": address}));
    add(
        "ExecutionEnvironment",
        "e",
        json!({"hardware": {"vendor": "v", "product": text, "architecture": "a"}, "software": {}, "host": text}),
    );
    add(
        "Attestation",
        "n",
        json!({"subject": "scale", "type": "caveat", "body": text, "author": text, "evidenceUrl": address, "statedAt": "2026-08-01"}),
    );
    add("Correction", "c", json!({"subject": "a", "action": "retract", "reason": text, "statedAt": "2026-08-01"}));
    add(
        "Classification",
        "k",
        json!({"subject": "scale", "primitive": "rmsnorm", "sizes": {"rows": "rows", "cols": "512"}, "variant": text, "statedAt": "2026-08-01"}),
    );
    add(
        "Model",
        "lm",
        json!({"name": "lm", "architecture": text, "layers": 1, "hidden": 512, "vocab": 9, "heads": 8, "attention": {"kvHeads": 8, "headDim": 64}, "intermediate": 64}),
    );
    add("ModelRevision", "m", json!({"model": text, "repository": {"host": "other", "id": address}}));
    add(
        "ServingStackRevision",
        "s",
        json!({"project": {"name": text, "repository": address}, "revision": {"version": text}}),
    );
    add("ServingConfiguration", "sc", json!({"stack": "s", "options": {"o": text}}));
    add("ServingWorkload", "sw", json!({"streaming": true, "loadGeneration": "offline", "dataset": {"name": text}}));
    for harness in ["sender", "mlperf_loadgen"] {
        add(
            "ServingRun",
            harness,
            json!({
                "model": "m", "configuration": "sc", "workload": "sw", "qualityPolicy": "q", "status": "valid", "caveats": [text],
                "topology": {"acceleratorModel": text, "acceleratorsPerNode": 1, "nodeCount": 1, "interconnect": text},
                "harness": {"name": harness, "version": text}, "observedAt": "2026-08-01",
                "measurements": [{"metric": "ttft_ms", "statistic": "p99", "unit": "ms", "value": 5}],
                "sourceNative": {"source": "mlperf-inference", "benchmark": text, "scenario": "s", "division": "d", "category": "c", "externalId": text},
            }),
        );
    }
    for rows in [1, 2] {
        add(
            "WorkloadCase",
            ["w1", "w2"][rows - 1],
            json!({"operation": "scale", "axes": {"rows": rows}, "parameters": {"p": text}, "tensors": {}, "correctness": {"comparator": "c"}}),
        );
        add(
            "BenchmarkRun",
            "r",
            json!({
                "implementation": "tuned", "workload": format!("w{rows}"), "protocol": "events", "environment": "e", "status": "passed",
                "timing": {"primaryStatistic": "median", "latencyNs": {"median": 5}}, "observedAt": "2026-08-01",
                "sourceNative": {"source": "index", "externalId": text},
                "evidence": {"logs": {"uri": address, "digest": "sha256:5c140d35dcb46a622e2cedf5ef5cc3638cdffd1c118c9331f8c84669f0b74783"}},
            }),
        );
    }
    for metadata in manifests.iter_mut().map(|manifest| &mut manifest["metadata"]) {
        *metadata = json!({"name": metadata["name"], "title": text, "description": text, "labels": {"project": "p", "tags": text, "cache": text, "script": address, "command": text}, "sourceRefs": [{"url": address}]});
    }
    import_by_recipe(&catalog);
    import_load_generators(&catalog);
    catalog
        .write("records/artifacts/page.html", "<script>alert(1)</script>")
        .write("kernelindex.toml", format!("title = {text}"))
        .commit("2026-08-01");
    catalog.write("records/all.json", Value::from(manifests).to_string());
    catalog
}

/// The hostile text in each free field of a recipe, and in the cells that it reads.
fn import_by_recipe(catalog: &Catalog) {
    let mut recipe = json!({
        "apiVersion": "kernelindex.dev/v1alpha1", "kind": "Recipe",
        "source": {"name": "table", "title": HOSTILE, "url": "javascript://%0aalert(1)", "license": HOSTILE, "attribution": HOSTILE},
        "operations": {"norm": {"title": HOSTILE, "description": HOSTILE, "primitive": "rmsnorm", "variant": HOSTILE}},
        "protocols": {"events": {"title": HOSTILE, "timer": "t", "statistic": "mean", "notes": HOSTILE}},
        "tables": [{
            "operation": "norm", "protocol": "events", "axes": {"rows": 1, "cols": 1}, "benchmark": "$text",
            "implementation": {"name": "$text", "project": "$text", "version": "1", "title": HOSTILE},
            "machine": {"gpu": "$text"}, "observedAt": "2026-08-01", "result": {"value": 5, "unit": "us"},
        }],
    });
    let mut rival = recipe["tables"][0].clone();
    rival["implementation"]["project"] = json!(format!("{HOSTILE} 2"));
    let mut release = recipe["tables"][0].clone();
    release["result"]["value"] = json!(9);
    let mut rivals = recipe.clone();
    rivals["tables"] = json!([rival, release, release]);
    for (place, version) in [(1, "1.1"), (2, "1.2")] {
        rivals["tables"][place]["implementation"]["version"] = json!(format!("{version}<img src=x>"));
    }
    for table in rivals["tables"].as_array_mut().unwrap() {
        table["parameters"] = json!({"dtype": "bf16"});
    }
    catalog.write("recipe.yaml", recipe.to_string()).write("table.json", json!([{"text": HOSTILE}]).to_string());
    catalog.ok("import table.json --recipe recipe.yaml").says("1 imported").omits("\u{1b}").omits("\n::error");
    recipe["tables"][0]["as"] = json!("table");
    recipe["tables"][0]["parameters"] = json!({"dtype": "bf16", "p": "$text"});
    catalog.write("recipe.yaml", recipe.to_string());
    catalog.ok("import table.json --recipe recipe.yaml").omits("\u{1b}").omits("\n::error");
    catalog.write("recipe.yaml", rivals.to_string()).ok("import table.json --recipe recipe.yaml");
}

/// The hostile text as a model's name, and as a setting's name and value.
fn import_load_generators(catalog: &Catalog) {
    // With a colon, a backslash or a second slash, the name would be left out as a path.
    let name = json!(HOSTILE.replace([':', '\\'], "")).to_string();
    let swept = format!("\"run_number\": 0, {0}: {0}, \"dataset_name\": {name}}}\n", json!(HOSTILE));
    for text in [crate::serving::GUIDELLM.into(), crate::serving::VLLM.replace("}\n", &format!(", {swept}"))] {
        catalog.write("served.json", text.replace("\"lab/Tiny-3B\"", &name));
        let outcome = catalog.ok("import served.json --gpu l4 --gpus 1 --stack server@1");
        outcome.says("2 imported").omits("\u{1b}").omits("\n::error");
    }
}

#[test]
fn on_the_site() {
    let catalog = hostile();
    catalog.ok("build --repository https://github.com/team/index");
    let site = catalog.tree("site");
    assert_links_hold(&site);
    let markup = site.iter().filter(|(name, _)| {
        [".html", ".svg", ".xml"].iter().any(|ending| name.ends_with(ending)) && !name.starts_with("docs/")
    });
    let mut shown = 0;
    for (name, page) in markup.map(|(name, page)| (name, str::from_utf8(page).unwrap())) {
        for danger in ["<img src=x", "1</script>", "=\"javascript:", "\u{1b}", "\u{9b}", "\u{202e}"] {
            assert!(!page.contains(danger), "{danger:?} is in {name}");
        }
        shown += usize::from(page.contains("&lt;img src=x&gt;") && page.contains("{{ 7*7 }}"));
    }
    assert!(shown > 25);
    let table = site.keys().find_map(|name| name.strip_suffix(".csv").filter(|name| name.starts_with("tables/")));
    assert!(str::from_utf8(&site[&format!("{}.html", table.unwrap())]).unwrap().contains("&lt;img src=x&gt;"));
    assert!(site.keys().filter(|name| name.starts_with("versus/") && name.ends_with(".html")).count() > 3);
    assert!(site.keys().filter(|name| name.starts_with("artifacts/")).map(|name| &name[name.len() - 4..]).eq([".txt"]));

    let cells = csv::Reader::from_reader(&site["data/runs.csv"][..])
        .into_records()
        .flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>());
    assert_each(
        cells.filter(|cell| cell.contains("1+1") && !cell.starts_with("rows=") && !cell.starts_with("p=")),
        |cell| cell.starts_with("'=1+1"),
    );
    let run = catalog.runs().remove(0);
    catalog.ok(&format!("verify site/runs/{}.json", run["id"].as_str().unwrap()));
}

#[test]
fn in_terminals_and_logs() {
    let catalog = hostile();
    let ours = |line: &&str| line.starts_with("::warning file=records/") || line.starts_with("::error file=records/");
    let check = |line: &str| {
        let log = catalog.run(line).says("1+1").omits("##[").all;
        assert!(!log.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{line}: {log:?}");
        assert_each(log.lines().filter(|line| !ours(line)), |line| !line.trim_start().starts_with("::"));
        log
    };
    let formats = ["text", "json", "github", "markdown"].map(|format| format!("check --base HEAD --format {format}"));
    let summary = formats.iter().map(|line| check(line)).next_back().unwrap();
    let rendered = pulldown_cmark::Parser::new_ext(&summary, pulldown_cmark::Options::all());
    assert!(
        !rendered
            .map(|event| format!("{event:?}"))
            .any(|event| ["Html", "InlineHtml", "Start(Link", "Start(Image"].iter().any(|tag| event.starts_with(tag)))
    );
    formats.iter().for_each(|line| _ = check(line));
    check("find scale");
    check("find serving");
    check("find mlperf");
    check("find lm");
    check("compare nobody t4");
    check("compare 11script@1.1 11script@1.2");
    check("model lm --gpu t4");
    check("model lm --gpu t4 --json");
    check("find scale --json");
    check("add run --workload w1 --implementation tuned --protocol events --environment e --time 4ns");

    catalog.write("records/bad.json", json!({HOSTILE: 1, "kind": HOSTILE}).to_string());
    if cfg!(unix) {
        catalog.write("records/1+1\n::error::x,y\u{1b}.yaml", "a: 1");
    }
    formats.iter().for_each(|line| _ = check(line));
    check("build");
}

#[test]
fn in_an_xml_report() {
    use crate::import_tileops::{IMPORT, MANIFEST, REPORT, night};

    let escaped: String = HOSTILE.chars().map(|c| format!("&#{};", u32::from(c))).collect();
    let report = REPORT.replace("NovelFwdOp", &escaped).replace("flaggems", &escaped).replace("test_sum", &escaped);
    let report =
        report.replace("bench_new", &escaped).replace(&format!("{escaped}[outer-axes-float16"), "t[outer-axes-float16");
    let catalog = night();
    catalog.write("bench_results.xml", report).edit(
        MANIFEST,
        "NovelFwdOp",
        &json!(HOSTILE).to_string().replace('\u{9b}', "\\u009b").replace('\u{202e}', "\\u202e"),
    );
    let log = catalog.ok(IMPORT).says("6 imported").says("1+1").omits("##[").all;
    assert!(!log.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{log:?}");
    catalog.ok("build");
    let site = catalog.tree("site");
    let pages = site.iter().filter(|(name, _)| name.ends_with(".html")).map(|(_, page)| str::from_utf8(page).unwrap());
    assert!(pages.clone().any(|page| page.contains("&lt;img src=x&gt;")));
    assert_each(pages, |page| !page.contains("<img src=x") && !page.contains("1</script>"));
}

#[test]
fn in_the_output_of_nccl_tests_and_pytest_benchmark() {
    let line = HOSTILE.replace(['\n', '\\'], "");
    let word = line.replace(' ', "\u{2060}");
    let log = crate::import_nccl::LOG.replace("NVIDIA L4", &line).replace("all_reduce", &word).replace("float", &word);
    let quoted = json!(line).to_string();
    let report = ["test_norm", "tiled", "torch.float16", "process_time", "rows"]
        .iter()
        .fold(crate::import_pytest::REPORT.to_owned(), |text, name| text.replace(name, &quoted[1..quoted.len() - 1]));
    for (text, flags) in [(log, ""), (report, "--gpu t4")] {
        let catalog = Catalog::empty();
        let log = catalog.write("results", text).ok(&format!("import results --suite s {flags}")).omits("##[").all;
        assert!(!log.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{log:?}");
        catalog.ok("build");
        let site = catalog.tree("site");
        let pages =
            site.iter().filter(|(name, _)| name.ends_with(".html")).map(|(_, page)| str::from_utf8(page).unwrap());
        assert!(pages.clone().any(|page| page.contains("&lt;img src=x&gt;")));
        assert_each(pages, |page| !page.contains("<img src=x") && !page.contains("1</script>"));
    }
}

#[test]
fn in_a_models_configuration() {
    use crate::model_configs::configuration;

    let cases = [
        configuration(HOSTILE, json!({"hidden_act": "unheard"})),
        configuration("LlamaForCausalLM", json!({HOSTILE: 1})),
        configuration("LlamaForCausalLM", json!({"hidden_act": HOSTILE})),
        configuration("LlamaForCausalLM", json!({"quantization_config": {"quant_method": HOSTILE}})),
    ];
    for case in cases {
        // YAML, which reads the file, takes these two only as escapes.
        let text = case.to_string().replace('\u{9b}', "\\u009b").replace('\u{202e}', "\\u202e");
        let outcome = Catalog::empty().write("config.json", text).run("model config.json --gpu t4");
        outcome.exits(1).says("1+1").omits("\u{1b}").omits("\u{9b}").omits("\u{202e}").omits("\n::error").omits("##[");
    }
}
