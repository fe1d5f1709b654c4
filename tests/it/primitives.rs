//! A primitive's pages, and an operation's rooflines.

use std::collections::BTreeMap;

use serde_json::json;

use crate::support::*;

/// A run of the fixture's operation on rows of 512 halves, which moves 2,048 bytes a row.
pub fn timed(implementation: &str, rows: u32, protocol: &str, environment: &str, nanoseconds: u32) -> String {
    let name = format!("{implementation}-{rows}-{protocol}-{environment}");
    let run = run(&name, implementation, &format!("median: {nanoseconds}"));
    let run = swap(&run, "workload: rows-64", &format!("workload: rows-{rows}"));
    swap(
        &swap(&run, "protocol: events", &format!("protocol: {protocol}")),
        "environment: t4",
        &format!("environment: {environment}"),
    )
}

pub fn workload(rows: u32) -> String {
    let tensors = format!("tensors: {{x: {{shape: [{rows}, 512], dtype: fp16}}}}");
    let spec = format!(
        "operation: scale\naxes: {{rows: {rows}, width: 512}}\n{tensors}\ncorrectness: {{comparator: allclose}}"
    );
    manifest("WorkloadCase", &format!("rows-{rows}"), &spec)
}

fn classification(spec: &str) -> String {
    let text = manifest("Classification", "scale-is", &format!("subject: scale\n{spec}\nstatedAt: 2026-08-01"));
    swap(&text, "name: scale-is", "name: scale-is\n  labels: {method: model-labelled}")
}

const NORM: &str = "primitive: rmsnorm\nsizes: {rows: rows, cols: width}";

/// Three sizes: on a T4 under two protocols, and on an L4.
fn measured(classified_as: &str) -> Catalog {
    let graph = "harness: {name: replay}\nmeasurement: {timer: cuda_graph, primaryStatistic: median}";
    let l4 = "hardware: {vendor: nvidia, product: NVIDIA L4, architecture: sm_89}\nsoftware: {}";
    let mut text = manifest("BenchmarkProtocol", "graph", graph) + &manifest("ExecutionEnvironment", "l4", l4);
    text += &classification(classified_as);
    for rows in [1000, 2000, 4000] {
        text += &workload(rows);
        text += &timed("tuned", rows, "events", "t4", rows * 16);
        text += &timed("plain", rows, "events", "t4", rows * 32);
        text += &timed("plain", rows, "graph", "t4", rows * 8);
        text += &timed("tuned", rows, "events", "l4", rows * 10);
    }
    Catalog::with(&text).flushed()
}

fn built(catalog: &Catalog) -> BTreeMap<String, Vec<u8>> {
    catalog.ok("build");
    catalog.tree("site/primitives")
}

#[test]
fn a_primitive_says_who_is_fastest_and_keeps_protocols_apart() {
    let catalog = measured(NORM);
    let files = built(&catalog);
    let page = catalog.read("site/primitives/rmsnorm.html");
    assert_holds(&text_of(&page), &["Ranked runs on Tesla T4 in fp16", "Plain job, forward pass", "cols=512"]);
    let lead = ["fp16 rmsnorm rows=4000 cols=512", "L4tuned · 68% of peak 40.0 µs", "one way: Row scaling · events."];
    assert_holds(&text_of(&page), &lead);
    assert_holds(&text_of(&page), &["rows=100016.0 µs 128 GB/s 40% tunedevents plain: 32.0 µs, 2.00× slower"]);
    // The other protocol's time is lower, and beats nobody.
    assert_holds(&text_of(&page), &["rows=10008.00 µs 256 GB/s may be from cache plaingraph no rival"]);
    assert_eq!(page.matches("Time against rows<small>").count(), 2);
    assert_eq!(page.matches("<figcaption>GB/s against rows").count(), 2);

    let across = files.values().map(|page| text_of(&String::from_utf8_lossy(page)));
    let across: Vec<_> = across.filter(|page| page.contains("across GPUs: rows=1000")).collect();
    assert_eq!(across.len(), 1);
    assert_holds(&across[0], &["This is not a ranking.", "NVIDIA L410.0 µs", "Tesla T416.0 µs", "Tesla T48.00 µs"]);

    let data = catalog.lines("site/primitives/rmsnorm.json").remove(0);
    let first = &data["groups"][0];
    assert_eq!(json!([first["gpu"], first["sizes"]]), json!(["NVIDIA L4", {"rows": 1000, "cols": 512}]));
    assert_eq!(first["fastest"]["nanoseconds"].as_f64(), Some(10_000.0));
    let index = catalog.lines("site/primitives/index.json").remove(0);
    let entry = index["primitives"].as_array().unwrap().iter().find(|entry| entry["name"] == "rmsnorm").unwrap();
    assert_eq!(json!([entry["groups"], entry["gpus"]]), json!([9, 2]));
    assert_holds(&catalog.page("runs", &catalog.runs()[0]), &["primitives/rmsnorm.html\">RMSNorm"]);
    assert_links_hold(&catalog.tree("site"));
}

#[test]
fn a_new_run_rewrites_its_slice_its_job_the_front_page_and_the_json() {
    let catalog = measured(NORM);
    let before = built(&catalog);
    catalog.write("records/new.yaml", timed("plain", 2000, "events", "l4", 15_000));
    let after = built(&catalog);
    let changed: Vec<_> = after.keys().filter(|name| before.get(*name) != after.get(*name)).collect();
    assert_eq!(changed.len(), 4, "{changed:?}");
}

#[test]
fn the_plain_job_comes_before_variants_and_forward_before_backward() {
    let catalog = Catalog::with(&run("a", "tuned", "median: 9000"));
    let add = "add run --protocol events --environment t4 --implementation tuned --comparator allclose --time 9us";
    catalog.ok(&format!("{add} --operation scale --axis rows=64 --parameter pass=backward"));
    catalog.write("records/first.yaml", classification(NORM));
    let parts = swap(
        &include_str!("fixtures/parts.yaml").split("---").next().unwrap().replace("scale", "add-scale"),
        "Row",
        "Added row",
    );
    catalog.write("records/variant.yaml", swap(&parts, "mutation: none", "mutation: none, expression: x + 1"));
    catalog.ok("add run --operation add-scale --axis rows=64 --protocol events --environment t4 --implementation fused --language cuda --comparator allclose --time 1us");
    catalog.ok("add classification --subject add-scale --primitive rmsnorm --size cols=width --variant 'adds one'");
    built(&catalog);
    let page = catalog.read("site/primitives/rmsnorm.html");
    let headings: Vec<_> = page.split("<h2>").skip(3).map(|rest| rest.split('<').next().unwrap()).take(3).collect();
    assert_eq!(headings, ["Plain job, forward pass", "Plain job, backward pass", "Variant: adds one; forward pass"]);
}

#[test]
fn an_operation_has_a_roofline_for_each_gpu_and_says_who_classified_it() {
    let catalog = measured(NORM);
    let page = text_of(&catalog.page("operations", &catalog.runs()[0]));
    assert_eq!(page.matches("GB/s against data moved").count(), 2);
    assert_holds(
        &page,
        &["peak 320 GB/s", "1.95 MiB 128 GB/s 40% memory", "Size cols width", "Classified model-labelled"],
    );

    // 2 × 1000 × 512 × 512 FLOPs over 2 × (2 × 1000 × 512 + 512 × 512) bytes, in 16 µs.
    let catalog = measured("primitive: gemm\nsizes: {m: rows, n: width, k: width}");
    let page = text_of(&catalog.page("operations", &catalog.runs()[0]));
    assert_holds(&page, &["TFLOP/s against FLOP/byte", "fp16, peak 65.0 TFLOP/s", "204 32.8 TFLOP/s 50% compute"]);
}

#[test]
fn many_sizes_are_cut_into_pages_that_hold_each_once() {
    let sizes = 100..400;
    let runs = sizes.clone().map(|rows| workload(rows) + &timed("tuned", rows, "events", "t4", rows * 16));
    let catalog = Catalog::with(&(classification(NORM) + &runs.collect::<String>()));
    let files = built(&catalog);
    let pages: Vec<_> = files.iter().filter(|(name, _)| name.starts_with("rmsnorm_tesla")).collect();
    assert_eq!(pages.len(), 2);
    let all: String = pages.iter().map(|(_, page)| String::from_utf8_lossy(page)).collect();
    assert_each(sizes, |rows| all.matches(&format!("<th>rows={rows}</th>")).count() == 1);
    assert_each(files.values().map(Vec::len), |bytes| *bytes < 300_000);
}

#[test]
fn a_caveat_on_a_machine_stands_by_each_table_that_has_its_runs() {
    let catalog = measured(NORM);
    let spec = "subject: l4\ntype: caveat\nbody: The cache was warm. Mostly.\nauthor: Tests\nstatedAt: 2026-08-02";
    catalog.write("records/note.yaml", manifest("Attestation", "warm", spec));
    for (name, page) in built(&catalog).iter().filter(|(name, _)| name.starts_with("rmsnorm") && name.ends_with("html"))
    {
        let page = text_of(&String::from_utf8_lossy(page));
        let has_its_runs = page.contains("across GPUs") || page.contains("RMSNorm on NVIDIA L4");
        assert_eq!(page.matches("caveat on l4: The cache was warm.").count(), usize::from(has_its_runs), "{name}");
    }
    assert_links_hold(&catalog.tree("site"));
}
