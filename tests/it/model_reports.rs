//! Where a model's step goes: the command, the pages and the way to them from search. Only the last test has real times.

use std::path::Path;

use indicatif::ProgressBar;
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::Deployment;
use kernelindex_publish::search::shelves::Shelves;
use kernelindex_publish::step::{Reporter, Subject, USUAL_STEPS};
use serde_json::{Value, json};

use crate::known::{ALPHA, BETA, By, Lab, smooth};
use crate::support::*;

/// At this load, two of its projections and its head are on the grid, and the other two lie between.
pub const LOAD: &str = "--batch 512 --context 64";

pub fn dense() -> Value {
    json!({
        "architectures": ["LlamaForCausalLM"], "hidden_size": 1024, "intermediate_size": 3072, "num_hidden_layers": 4,
        "num_attention_heads": 16, "num_key_value_heads": 8, "vocab_size": 4096,
    })
}

fn with_experts() -> Value {
    let mut configuration = dense();
    configuration["architectures"] = json!(["MixtralForCausalLM"]);
    configuration["num_local_experts"] = json!(64);
    configuration["num_experts_per_tok"] = json!(2);
    configuration
}

fn with_model(lab: &Lab) -> Catalog {
    let catalog = lab.import();
    catalog.write("config.json", dense().to_string()).ok("import config.json --name 'Wren 1.5 2B'");
    catalog
}

pub fn catalog() -> Catalog {
    with_model(&Lab::gemm().grid(ALPHA, smooth).grid(BETA, |sizes| 1.5 * smooth(sizes)))
}

#[track_caller]
fn report(catalog: &Catalog, arguments: &str) -> Value {
    catalog.ok(&format!("model {arguments} --json")).json()
}

#[track_caller]
fn need<'r>(report: &'r Value, role: &str) -> &'r Value {
    report["needs"].as_array().unwrap().iter().find(|need| need["role"] == role).unwrap_or_else(|| panic!("{role}"))
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() / expected - 1.0).abs() < 1e-3, "{value} is not {expected}");
}

#[test]
fn a_step_is_the_sum_of_its_best_known_times_and_says_what_it_lacks() {
    let catalog = catalog();
    let own = report(&catalog, &format!("wren-1-5-2b --gpu h200 {LOAD}"));
    let qkv = need(&own, "QKV projection");
    assert_eq!(qkv["sizes"], json!({"m": 512, "n": 2048, "k": 1024, "batch": 1}));
    assert_eq!(json!([qkv["calls"], qkv["known"]["project"], qkv["totalNs"]]), json!([4, "Alpha", 4 * 12_192]));
    // 2.147 GFLOP at 989 TFLOP/s.
    assert_near(&qkv["floorNs"], 2171.4);
    assert_near(&qkv["savableNs"], 4.0 * (12_192.0 - 2171.4));
    let (measured, estimated) = (4 * (12_192 + 8096) + 20_384, 4 * (28_576 + 16_288));
    assert_eq!(own["totalNs"], json!(measured + estimated));
    assert_near(&own["error"], 0.01 * f64::from(estimated) / f64::from(measured + estimated));
    assert_near(&qkv["shareOfStep"], 48_768.0 / f64::from(measured + estimated));
    let attention = need(&own, "Decode attention");
    assert_each(["known", "totalNs", "shareOfStep", "savableNs"], |key| attention[key].is_null());
    // 512 sequences of 64 keys and values, in 8 heads of 64 numbers, at 4,814 GB/s.
    assert_near(&attention["floorNs"], 13_940.0);

    let text = catalog.ok(&format!("model Wren 1.5 2B --gpu h200 {LOAD}")).says("Sum of kernels: ≈ 281 µs ±1%");
    let text = text.says("The sum lacks 4 of 9 needs").says("Decode attention").says("of the step's floor");
    text.says("≈ 28.6 µs ±1%").says("best: Alpha 1.0 kernel").says("It leaves out the gaps between kernels");

    let before = catalog.tree("records");
    let from_file = report(&catalog, &format!("config.json --gpu h200 {LOAD}"));
    assert_eq!((&from_file["needs"], catalog.tree("records")), (&own["needs"], before));
    catalog.ok("build");
    assert_eq!(report(&catalog, &format!("lab/Wren-1.5-2B-Instruct --gpu 'NVIDIA H200' {LOAD} --site site")), own);
    assert_eq!(need(&report(&catalog, "wren-1-5-2b --gpu h200 --prefill 1024"), "Head")["sizes"]["m"], 1);
}

#[test]
fn a_sum_of_measurements_is_no_estimate_and_a_sum_of_nothing_is_no_zero() {
    let catalog = with_model(&Lab::gemm().point(ALPHA, &[1, 2048, 1024], 800.0).point(BETA, &[1, 2048, 1024], 801.0));
    let own = report(&catalog, "wren-1-5-2b --gpu h200 --batch 1");
    assert_eq!(json!([own["totalNs"], own["error"]]), json!([3200, null]));
    // Its 4 MiB of weights would take 873 ns from memory.
    let qkv = need(&own, "QKV projection");
    assert_eq!(json!([qkv["savableNs"], qkv["withinNoise"]]), json!([0, ["Beta 1.0 kernel"]]));
    catalog
        .ok("model wren-1-5-2b --gpu h200 --batch 1")
        .says("kernels: 3.20 µs, without 5 large needs")
        .says("below its floor saves nothing");
    catalog.ok("model wren-1-5-2b --gpu h200 --batch 7").says("a batch of 8 may have more times");
    assert_eq!(report(&catalog, "wren-1-5-2b --gpu b200")["totalNs"], Value::Null);
    catalog.ok("model wren-1-5-2b --gpu b200").says("there is no sum").omits("Sum of kernels");
}

#[test]
fn a_floor_says_how_much_of_the_work_it_counts() {
    let catalog = Catalog::empty();
    catalog.write("moe/config.json", with_experts().to_string());
    let floor = |flags: &str, role: &str| {
        let own = report(&catalog, &format!("moe --gpu h200 {flags}"));
        (need(&own, role)["floorBasis"].clone(), need(&own, role)["floorNs"].clone())
    };
    let one_expert = 3.0 * 1024.0 * 3072.0 * 2.0 / 4814.0;
    let expected = [
        ("--batch 1", "whole", 2.0),
        // 16 tokens that each choose 2 of 64 experts touch 25.49 of them.
        ("--batch 16", "expected", 25.49),
        ("--batch 16 --ep 2", "at_least", 1.0),
    ];
    for (flags, basis, experts) in expected {
        let (own_basis, nanoseconds) = floor(flags, "Experts");
        assert_eq!(own_basis, basis, "{flags}");
        assert_near(&nanoseconds, experts * one_expert);
    }
    assert_eq!(floor("--tp 2", "All-reduce"), (Value::Null, Value::Null));
}

#[test]
fn a_model_that_does_not_fit_or_spans_machines_says_so() {
    let catalog = Catalog::shipped_files(&["models/"]);
    let text = catalog.ok("model llama-3.1-70b --gpu h100");
    text.says("NVIDIA H100 80GB HBM3").says("It does not fit: 131 GiB of weights").says("There is room at tp=4");
    catalog.ok("model llama-3.1-70b --gpu h100 --tp 8").says("It fits").omits("spans machines");
    catalog.ok("model llama-3.1-70b --gpu gb200 --tp 8").says("tp=8 spans machines");
    let long = report(&catalog, "llama-3.1-8b --gpu h200 --batch 256 --context 32768");
    assert_eq!(json!([long["memory"]["cacheBytes"], long["memory"]["fits"]]), json!([1_u64 << 40, false]));
}

#[test]
fn names_are_taken_as_people_write_them_and_never_in_part() {
    let catalog = Catalog::shipped_files(&["models/"]);
    catalog.ok("build");
    let names = [
        ("meta-llama/Meta-Llama-3.1-8B-Instruct", "Llama 3.1 8B", "bf16"),
        ("Qwen/Qwen3-32B-FP8", "Qwen3 32B", "fp8"),
        ("qwen3 235b", "Qwen3 235B A22B", "bf16"),
        ("deepseek-ai/DeepSeek-R1-0528", "DeepSeek V3", "fp8_block"),
        ("DeepSeek-V3.2", "DeepSeek V3.2", "fp8_block"),
    ];
    for (given, title, dtype) in names {
        let own = report(&catalog, &format!("{given} --gpu b200 --site site"));
        assert_eq!(json!([own["title"], own["dtype"]]), json!([title, dtype]));
    }
    let refuses = |line: &str| catalog.refuses(&format!("model {line} --site site"), 2);
    refuses("llama 70b --gpu h200").says("There are: `llama-3-1-70b`");
    refuses("qwen3-23b --gpu h200").says("Did you mean `qwen3-32b`");
    refuses("DeepSeek-R1-Distill-Qwen-32B --gpu h200").says("no model is named");
    refuses("qwen3-32b --gpu h2000").says("no GPU is named `h2000`. Did you mean `h200`");
    refuses("qwen3-32b --gpu h200 --tp 3").says("cannot be split 3 ways");
    refuses("qwen3-32b --gpu h200 --batch 0").says("out of range");
    refuses("qwen3-32b --gpu h200 --batch 1 --prefill 8").says("cannot be used with");
    refuses("absent.json --gpu h200").says("absent.json");
    catalog.write("bad.json", "{\"architectures\": [\"MambaForCausalLM\"]}");
    catalog.refuses("model bad.json --gpu h200", 1).says("bad.json:1:").says("is not understood");
}

#[test]
fn a_serving_run_stands_beside_a_sum_at_its_own_settings() {
    let catalog = catalog();
    let serve = |name: &str, model: &str, server: &str| {
        let run = format!(
            "model: {name}\nconfiguration: {name}\nworkload: chat\nqualityPolicy: unchecked\nstatus: valid\n\
             topology: {{acceleratorModel: NVIDIA H200, acceleratorsPerNode: 1, nodeCount: 1}}\n\
             harness: {{name: bench, version: '1'}}\nobservedAt: 2026-08-01\n\
             measurements: [{{metric: itl_ms, statistic: median, unit: ms, value: 0.9}}]"
        );
        let load = "streaming: true\nloadGeneration: closed_loop\nconcurrency: 600\nrequestCount: 512\n\
                    tokens: {prompt: {distribution: fixed, mean: 48}, output: {distribution: fixed, mean: 32}}";
        let manifests = [
            manifest("ServingStackRevision", "stack", "project: {name: Server}\nrevision: {version: '2.0'}"),
            manifest("ServingWorkload", "chat", load),
            manifest("ModelRevision", name, &format!("model: {model}")),
            manifest("ServingConfiguration", name, &format!("stack: stack\n{server}")),
            manifest("ServingRun", name, &run),
        ];
        catalog.write("records/served.yaml", manifests.concat());
        report(&catalog, "wren-1-5-2b --gpu h200 --batch 1")["served"].clone()
    };
    assert_eq!(serve("pruned", "lab/Wren-1.5-2B-Pruned", "dtype: bf16"), Value::Null);
    assert_eq!(serve("drafting", "lab/Wren-1.5-2B", "speculative: {method: eagle}"), Value::Null);
    let beside = serve("plain", "lab/Wren-1.5-2B-Instruct", "dtype: bf16");
    assert_eq!(
        json!([beside["run"]["batch"], beside["run"]["context"], beside["run"]["stepNs"]]),
        json!([512, 64, 900_000])
    );
    assert_eq!(beside["totalNs"], report(&catalog, &format!("wren-1-5-2b --gpu h200 {LOAD}"))["totalNs"]);
    catalog
        .ok("model wren-1-5-2b --gpu h200")
        .says("Server 2.0, took 900 µs a step (median ITL)")
        .says("31% of that, without: Decode attention; 3 small kernels");
    catalog.ok("model wren-1-5-2b --gpu b200").omits("A real server");
}

#[test]
fn pages_compare_gpus_on_the_same_needs_and_search_leads_to_them() {
    let [qkv, output] = [[32, 2048, 1024], [32, 1024, 1024]];
    let on = |gpu| By { gpu, ..ALPHA };
    let lab = Lab::gemm().point(ALPHA, &qkv, 9000.0).point(ALPHA, &output, 3000.0).point(on("b200"), &qkv, 5000.0);
    let catalog = with_model(&lab);
    catalog.ok("build");
    assert_links_hold(&catalog.tree("site"));
    let page = |name: &str| text_of(&catalog.read(&format!("site/models/{name}.html")).replace("<td", " <td"));
    let first = page("wren-1-5-2b");
    assert_holds(&first, &["Sum of kernels: 48.0 µs", "QKV projection 75%", "B200 No time for: Output projection"]);
    assert_holds(&first, &["prefill of 4,096 tokens", "Data from Lab"]);
    assert_holds(&page("wren-1-5-2b_b200_tp1"), &["H200 36.0 µs", "B200 20.0 µs"]);
    assert_holds(
        &page("all_targets"),
        &[
            "kernelindex measure --primitive gemm --size m=32 n=1024 k=1024 --dtype bf16 Wren 1.5 2B B200",
            "No model has a known time",
        ],
    );

    let lead = |query: &str| catalog.ok(&format!("find {query} --json")).json()["models"].clone();
    assert_eq!(lead("wren 1.5 2b decode step on b200 tp=2")[0]["page"], "models/wren-1-5-2b_b200_tp2.html");
    assert_eq!(lead("wren on l4")[0]["page"], "models/wren-1-5-2b.html");
    assert_eq!(lead("gemm on b200"), json!([]));
    catalog.ok("find wren on b200").says("`kernelindex model wren-1-5-2b --gpu b200 --tp 1`");
}

#[test]
fn the_shipped_records_give_full_reports_on_an_h200_and_a_b200() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let workspace = Workspace::load(root, jiff::civil::date(2026, 12, 1), &ProgressBar::hidden()).unwrap();
    let standings = workspace.standings();
    let shelves = Shelves::new(&standings);
    let reporter = Reporter::new(&shelves);
    for (name, tp) in [("gpt-oss-120b", 1), ("deepseek-v3", 8), ("qwen3-32b", 2)] {
        let model = standings.catalog.models().find(|model| *model.spec.name == *name).unwrap();
        let deployment = Deployment::new(&model.spec, tp, 1, None).unwrap();
        for (gpu, step) in ["h200", "b200"].into_iter().flat_map(|gpu| USUAL_STEPS.map(|step| (gpu, step))) {
            let subject = Subject { title: name, deployment, gpu: Gpu::named(gpu).unwrap(), step, served: &[] };
            let report = reporter.report(&subject).unwrap();
            let lacking = Vec::from_iter(report.needs.iter().filter(|it| it.is_large_and_unknown()).map(|it| it.role));
            assert!(lacking.is_empty(), "{name} {gpu} {step:?}: {lacking:?}");
            let (total, floor) = (report.sum.total_ns.unwrap().0, report.total_floor_ns.0);
            assert!(report.memory.fits && report.missing_floor_ns.0 < 0.2 * floor, "{name} {gpu} {step:?}");
            assert!((floor..10.0 * floor).contains(&total), "{name} {gpu} {step:?}: {total} against {floor}");
            assert!(report.savable_ns.unwrap().0 < total);
        }
    }
}
