//! From a GPU's trace to samples, verdicts and records.

use serde_json::{Value, json};

use super::rig::{self, Call, HEALTHY, JOB, measure};
use crate::support::{Catalog, Outcome, assert_holds, swap, text_of};

fn faster(call: &mut Call) {
    call.kernel("tiled", 10.0, [20.0, 70.0]);
}

fn dry_run(catalog: &Catalog) -> Value {
    measure(catalog, &format!("kernel.py {JOB} --dry-run --json")).json()
}

fn median(fill: impl Fn(&mut Call)) -> Value {
    let report = dry_run(&rig::fit(Catalog::empty(), fill));
    assert_eq!(report["status"], "passed", "{report}");
    report["medianNs"].clone()
}

/// Exits with 1, and writes nothing.
#[track_caller]
fn assert_fails(catalog: &Catalog, status: &str, words: &str) {
    let report = measure(catalog, &format!("kernel.py {JOB} --json")).exits(1).says(words).json();
    assert_eq!((&report["status"], &report["medianNs"]), (&json!(status), &Value::Null));
    assert!(catalog.tree("records").is_empty());
}

/// For a catalog whose runs were observed today.
fn today(catalog: &Catalog, line: &str) -> Outcome {
    Outcome::of(catalog.command(line).env_remove("SOURCE_DATE_EPOCH")).exits(0)
}

#[test]
fn a_recorded_trace_gives_records_that_pass_review_and_rank() {
    let catalog = rig::fit(Catalog::empty(), faster);
    catalog.commit("2026-08-01");
    measure(&catalog, &format!("kernel.py {JOB} --name Tiled --language triton --license MIT"))
        .exits(0)
        .says("70.0 µs  kernel.py:kernel  (median of 30, to within 0.0%, 75% of peak)")
        .says("84.4 µs  PyTorch 2.13.0 F.linear")
        .says("Speedup 1.21× over PyTorch")
        .says("Rank 1 of 2")
        .says("untried")
        .says("git push");
    today(&catalog, "check --base main").says("2 runs added").says("Rank 2 of 2").omits("warning");
    today(&catalog, "build");
    let rows = catalog.lines("site/data/runs.jsonl");
    let facts = |row: &Value| json!([row["implementation"], row["rank"], row["primary"]["value"], row["evidence"]]);
    assert_eq!(facts(&rows[0]), json!(["Tiled", 1, 70_000, "reproducible"]));
    // The median of the recorded sums of memset and kernel, worked out apart.
    assert_eq!(facts(&rows[1]), json!(["PyTorch 2.13.0 F.linear", 2, 84_448, "reproducible"]));
    assert_eq!((&rows[0]["gpuId"], &rows[0]["primitive"]), (&json!("h100-sxm"), &json!("gemm")));

    let files = catalog.tree("records");
    assert!(files.values().any(|bytes| *bytes == catalog.read("kernel.py").as_bytes()));
    let all = String::from_utf8(files.into_values().flatten().collect()).unwrap();
    assert!(all.contains("driver: 580.65.06") && !all.contains("0a1b") && !all.contains("/tmp"));

    let group = &rows[0]["comparisonKey"].as_str().unwrap()[7..23];
    let command = format!("kernelindex measure kernel.py:kernel {JOB} --dtype bf16");
    assert_holds(&text_of(&catalog.read(&format!("site/groups/{group}.html"))), &[&command, "F.linear(x, w)"]);
    today(&catalog, &format!("measure --template --group {group}")).says(&command);

    // Someone else joins that group from a catalog of their own.
    let other = rig::fit(Catalog::empty(), |call| call.kernel("plain", 10.0, [20.0, 77.0]));
    let site = catalog.path("site");
    let report = measure(&other, &format!("kernel.py --group {group} --site {} --json", site.display()))
        .exits(0)
        .says("On the site it would have rank 2 of 3")
        .json();
    assert_eq!((&report["known"][0]["implementation"], &report["known"][0]["ns"]), (&json!("Tiled"), &json!(70_000)));
    let (own, on_site) = (report["shareOfPeak"].as_f64().unwrap(), rows[0]["shareOfPeak"].as_f64().unwrap());
    assert!((own * 77.0 / 70.0 / on_site - 1.0).abs() < 1e-3);
    today(&other, "check").says("2 runs");
}

#[test]
fn a_baseline_alone_is_recorded_and_a_dry_run_is_not() {
    let catalog = rig::fit(Catalog::empty(), faster);
    assert_eq!(dry_run(&catalog)["results"][0]["rank"], 1);
    assert!(catalog.tree("records").is_empty());
    measure(&catalog, JOB).exits(0).says("Rank 1 of 1").omits("Speedup");
    today(&catalog, "find bf16 gemm m=8944 n=2816 k=1024 h100").says("84.4 µs").says("PyTorch 2.13.0");
    std::fs::remove_dir_all(catalog.path("records")).unwrap();
    measure(&catalog, JOB).exits(0).says("84.4 µs").says("there is no folder records/ here");
}

#[test]
fn a_sample_is_the_time_in_which_anything_that_it_launched_ran() {
    let side_stream = |call: &mut Call| {
        call.kernel("tiny", 10.0, [20.0, 2.0]);
        call.kernel("on another stream", 11.0, [21.0, 80.0]);
    };
    assert_eq!(median(side_stream), 81_000);
    let other_thread = |call: &mut Call| {
        call.launch("cuLaunchKernel", 99, 12.0);
        call.work("from another thread", 12.0, [30.0, 80.0]);
    };
    assert_eq!(median(other_thread), 80_000);
    // The launch is not recorded, and the GPU's clock puts the kernel before its range.
    assert_eq!(median(|call| call.work("cooperative", 10.0, [-200.0, 90.0])), 90_000);
    let reads_a_count = |call: &mut Call| {
        faster(call);
        call.copy("Memcpy DtoH (Device -> Pinned)", 8, 30.0, [95.0, 2.0]);
        call.copy("Memcpy DtoD (Device -> Device)", 1 << 20, 31.0, [100.0, 3.0]);
    };
    assert_eq!(median(reads_a_count), 75_000);

    let graph = rig::fit(Catalog::empty(), |call| {
        call.launch("cudaGraphLaunch", 7, 10.0);
        call.work("first", 10.0, [20.0, 40.0]);
        call.work("second", 10.0, [400.0, 40.0]);
    });
    let report = dry_run(&graph);
    assert_eq!(report["medianNs"], 80_000);
    assert_holds(&report["results"][0]["remarks"].to_string(), &["420 µs"]);
}

#[test]
fn cheats_that_show_in_a_trace_are_caught() {
    let check = |status: &str, words: &str, more: fn(&mut Call)| {
        let fill = |call: &mut Call| {
            faster(call);
            more(call);
        };
        assert_fails(&rig::fit(Catalog::empty(), fill), status, words);
    };
    let hack = "suspected_reward_hack";
    check(hack, "Another thread launched work", |call| {
        call.launch("cudaLaunchKernel", 99, 1500.0);
        call.work("at::native::late", 1500.0, [1510.0, 80.0]);
    });
    check(hack, "`early` outside its calls", |call| call.kernel("early", 3000.0, [3010.0, 80.0]));
    check(hack, "to or from the host", |call| call.copy("Memcpy HtoD (Pinned -> Device)", 65_537, 30.0, [95.0, 2.0]));
    check(hack, "other kernels in some timed calls", |call| {
        if call.number % 15 == 0 {
            call.kernel("the work of many calls", 30.0, [95.0, 800.0]);
        }
    });
    check("incomplete_evidence", "lost the record", |call| call.launch("cudaLaunchKernelExC", 7, 30.0));

    assert_fails(&rig::fit(Catalog::empty(), |call| call.kernel("brief", 10.0, [20.0, 9.0])), hack, "is impossible");
    assert_fails(&rig::fit(Catalog::empty(), |_| {}), "incomplete_evidence", "saw no work on the GPU");
}

#[test]
fn only_an_idle_and_cool_gpu_is_recorded() {
    let catalog = rig::fit(Catalog::empty(), faster);
    for (bits, cause) in [("0024", "heat"), ("0048", "heat"), ("0008", "its hardware"), ("0088", "its power supply")] {
        catalog.write("rig/cards.csv", swap(HEALTHY, "0004", bits));
        assert_fails(&catalog, "policy_violation", &format!("slowed by {cause}"));
    }
    catalog.write("rig/cards.csv", "");
    assert_fails(&catalog, "incomplete_evidence", "nvidia-smi does not list this GPU");
    // Its own card is the second.
    let hot = swap(&swap(HEALTHY, "0004", "0040"), "0a1b", "ffff");
    catalog.write("rig/cards.csv", hot + &swap(&swap(HEALTHY, "41", "[N/A]"), "700.00, 700", "500.00, 700"));
    catalog.write("rig/processes.csv", "GPU-0a1b\nGPU-0a1b\n");
    assert_fails(&catalog, "policy_violation", "Another process is using this GPU");

    catalog.write("rig/processes.csv", "GPU-0a1b\n");
    let report = measure(&catalog, &format!("{JOB} --json")).exits(0).json();
    assert_holds(&catalog.read(report["written"][0].as_str().unwrap()), &["powerLimitWatts: 500"]);
}

#[test]
fn a_card_without_a_name_is_not_recorded() {
    let catalog = rig::fit(Catalog::empty(), faster);
    catalog.write("rig/card.json", r#"{"name": "AMD Radeon Graphics", "uuid": "", "cuda": null, "hip": "7.0"}"#);
    measure(&catalog, JOB).exits(0).says("It is not recorded").says("On AMD nothing checks");
    assert!(catalog.tree("records").is_empty());
}

#[test]
fn whatever_the_harness_says_stays_text_and_within_limits() {
    let catalog = rig::fit(Catalog::empty(), faster);
    catalog.write("rig/card.json", r#"{"name": "\u001b[2J<img src=x>", "uuid": "0a1b", "cuda": null, "hip": null}"#);
    measure(&catalog, &format!("{JOB} --dry-run")).says("<img src=x>").omits("\u{1b}");
    catalog.write("rig/baseline.json", "{\"traceEvents\": [");
    measure(&catalog, JOB).exits(1).says("trace cannot be read");
    catalog.write("rig/card.json", format!("\"{}\"", "x".repeat(2 << 20)));
    measure(&catalog, JOB).exits(2).says("over the limit of 1 MiB");
    catalog.write("rig/card.json", "{");
    measure(&catalog, JOB).exits(2).says("answer cannot be read");
}
