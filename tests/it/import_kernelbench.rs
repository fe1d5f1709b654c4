//! KernelBench, on a made-up checkout with a history.

use serde_json::{Value, json};

use crate::import::{each, import};
use crate::support::*;

const MODULE: &str = "import torch\nopen('ran', 'w')\nBatch = 4\nscale = 2.0\nslope = 0.5\n\ndef get_inputs():\n    \
                      x = torch.rand(Batch, 8 * 2, dtype=torch.float16)\n    return [x, torch.rand(Batch)]\n\n\
                      def get_init_inputs():\n    return [Batch, scale, slope, 3]\n";
const PROBLEM: &str = "KernelBench/level1/7_Fast_Softmax_.py";

fn statistics(mean: f64) -> Value {
    json!({"mean": mean, "std": 0.1, "min": mean - 0.01, "max": mean + 1.0, "num_trials": 100, "hardware": "NVIDIA H100 PCIe"})
}

fn timings(checkout: &Catalog, host: &str, mode: &str, mean: f64) {
    let level = json!({"7_Fast_Softmax_.py": statistics(mean), "8_Opaque.py": statistics(1.0), "9_Untimed.py": null});
    checkout
        .write(&format!("results/timing/{host}/baseline_time_torch{mode}.json"), json!({"level1": level}).to_string());
}

fn checkout() -> Catalog {
    let checkout = Catalog::empty();
    checkout.write(PROBLEM, MODULE).write("KernelBench/level1/9_Untimed.py", swap(MODULE, "4", "5"));
    checkout
        .write("KernelBench/level1/8_Opaque.py", "def get_inputs():\n    return [load()]\n")
        .write("results/timing/old/baseline_time_torch.json", "?");
    timings(&checkout, "lab", "", 2.0);
    timings(&checkout, "lab", "_compile_inductor_default", 1.5);
    checkout.commit("2026-01-01");
    checkout
}

fn path(checkout: &Catalog) -> String {
    format!("'{}'", checkout.path("").display())
}

#[test]
fn a_checkout_is_read_without_running_it() {
    let (checkout, catalog) = (checkout(), Catalog::empty());
    let (report, runs) = import(&catalog, &path(&checkout));
    assert!(!checkout.path("ran").exists() && !catalog.path("ran").exists());
    assert_eq!(report["skipped"], json!({"no_measurement": 2, "unreadable_module": 2}));
    assert_eq!(
        (each(&runs, "/implementation"), each(&runs, "/rank")),
        (json!(["torch.compile (inductor)", "PyTorch eager"]), json!([1, 2]))
    );
    let manifest = &runs[1]["manifest"];
    let latency =
        json!({"mean": 2_000_000, "minimum": 1_990_000, "maximum": 3_000_000, "confidence95": [1_990_000, 2_019_600]});
    assert_eq!(manifest["run"]["spec"]["timing"]["latencyNs"], latency);
    assert_eq!(
        [&manifest["operation"]["spec"]["family"], &runs[1]["observedAt"]],
        ["softmax", "2026-01-01T12:00:00.000Z"]
    );
    let inputs = json!([{"name": "x", "tensor": {"shape": ["batch", 16], "dtype": "fp16"}}, {"name": "input_2", "tensor": {"shape": ["batch"], "dtype": "fp32"}}]);
    assert_eq!(manifest["operation"]["spec"]["inputs"], inputs);
    assert_eq!(
        manifest["workload"]["spec"]["scalars"],
        json!({"scale": {"dtype": "int32", "value": 2}, "slope": {"dtype": "fp32", "value": 0.5}})
    );

    // A later commit of the same results, even one that moves nothing but the date, adds nothing.
    checkout.commit("2026-02-01");
    assert_eq!(catalog.refuses(&format!("import {} --json", path(&checkout)), 0).json()["existing"], 2);
}

#[test]
fn a_timing_belongs_to_the_module_that_was_timed() {
    let checkout = checkout();
    checkout.edit(PROBLEM, "float16", "float32").commit("2026-02-01").git("mv results/timing/lab results/timing/moved");
    timings(&checkout, "cloud", "", 3.0);
    checkout.commit("2026-03-01");
    let (_, runs) = import(&Catalog::empty(), &path(&checkout));
    assert_eq!(each(&runs, "/manifest/workload/spec/tensors/x/dtype"), json!(["fp16", "fp16", "fp32"]));
    assert_eq!(each(&runs, "/manifest/environment/spec/host"), json!(["moved", "moved", "cloud"]));
    let uri = runs[0]["manifest"]["operation"]["spec"]["reference"]["artifact"]["uri"].as_str().unwrap();
    assert!(uri.ends_with(&format!("/blob/{}/{PROBLEM}", checkout.git("rev-parse HEAD~2"))), "{uri}");

    std::fs::remove_dir_all(checkout.path(".git")).unwrap();
    let line = format!("import {}", path(&checkout));
    Catalog::empty().refuses(&line, 2).says("--observed-at");
    Catalog::empty()
        .ok(&format!("{line} --observed-at 2026-03-01"))
        .says("it was not checked whether a module changed");
}

#[test]
fn evaluations_join_the_baselines() {
    let (checkout, catalog) = (checkout(), Catalog::empty());
    catalog.ok(&format!("import {}", path(&checkout)));
    checkout.commit("2026-02-01");
    let entry = |sample, compiled, correct, runtime: f64, metadata: Value| {
        let statistics = if runtime > 0.0 { statistics(runtime) } else { json!({}) };
        json!({"sample_id": sample, "compiled": compiled, "correctness": correct, "runtime": runtime, "runtime_stats": statistics, "metadata": metadata})
    };
    let attempts = [
        entry(0, true, true, 1.75, json!({})),
        entry(1, true, true, 0.02, json!({"excessive_speedup": true})),
        entry(2, false, false, -1.0, json!({"compilation_error": "in /home/private"})),
        entry(3, true, true, -1.0, json!({})),
    ];
    catalog.write("eval.json", utf16(&json!({"7": attempts, "70": attempts[0]}).to_string()));
    catalog.refuses("import eval.json", 2).says("--checkout DIR").says("--level N").says("--implementation NAME");
    let (report, runs) =
        import(&catalog, &format!("eval.json --checkout {} --level 1 --implementation agent", path(&checkout)));
    assert_eq!(report["skipped"], json!({"no_measurement": 1, "no_module": 1}));
    assert_eq!(each(&runs, "/status"), json!(["compile_error", "suspected_reward_hack", "passed", "passed", "passed"]));
    assert_eq!((each(&runs, "/rank"), &runs[3]["implementation"]), (json!([null, null, 1, 2, 3]), &json!("agent")));
}
