//! NVBench's `--json` output. Its numbers are strings, and its times are seconds.

use serde_json::{Value, json};

use super::builder::Builder;
use super::input::Input;
use super::input::json::{self, number, whole};
use super::row::{self, Row, skip};
use crate::author::workload::Request;
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::manifest::Status;
use crate::text::{quantity, token};

const SECOND: f64 = 1e9;

pub fn recognises(input: &Input) -> bool {
    input.has_keys(&["devices", "sm_version"]) || input.has_keys(&["benchmarks", "states"])
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let text = input.json()?;
    for file in text.values()? {
        if file.get("meta").is_none() {
            let message = "this has no `meta`: NVBench's 2021 layout is not supported";
            return Err(input.error(
                Fault::new("UNSUPPORTED_VERSION", message, "Run the benchmark with a current NVBench.")
                    .on_line(file.line()),
            ));
        }
        builder.require(&[builder.options.missing_suite()])?;
        let devices: Vec<_> = file.list("devices").into_iter().map(|device| device.value()).collect();
        for benchmark in file.list("benchmarks") {
            let name = benchmark.get("name").map(|name| name.value()).unwrap_or_default();
            for state in benchmark.list("states") {
                let row = row(name.as_str(), &state.value(), &devices, builder);
                builder.row(state.line(), row)?;
            }
        }
    }
    Ok(())
}

fn row(benchmark: Option<&str>, state: &Value, devices: &[Value], builder: &Builder) -> Result<Row, Fault> {
    let benchmark = benchmark.ok_or_else(|| skip("INVALID_ROW", "the benchmark has no name"))?;
    if state["is_skipped"] == true {
        return Err(skip("SKIPPED_BY_TOOL", "NVBench skipped this state"));
    }
    let device =
        devices.iter().find(|device| whole(&device["id"]).is_some_and(|id| Some(id) == whole(&state["device"])));
    let device = device.ok_or_else(|| skip("NO_GPU", "the state names no device of the file"))?;
    let mut request = Request::default();
    for axis in state["axis_values"].as_array().into_iter().flatten() {
        let (name, value) = (json::text(&axis["name"]), json::text(&axis["value"]));
        match axis["type"].as_str() {
            // A fractional axis stays one kind of setting when a value happens to be whole.
            Some("float64") => request.set_text(&token(&name), &number(&axis["value"]).map_or(value, quantity::exact)),
            _ => request.set(&name, &value)?,
        }
    }
    let options = builder.options;
    let title = options.implementation.as_deref().unwrap_or(benchmark);
    let symbol = options.implementation.iter().map(String::as_str).chain([benchmark]).collect::<Vec<_>>().join("::");
    let notes = "Cold measurements: the GPU time of single launches, with the L2 cache cleared before each.";
    Ok(Row {
        benchmark: benchmark.to_owned(),
        operation: row::named_operation(options.suite.as_deref().unwrap_or("nvbench"), benchmark),
        workload: request.spec(),
        implementation: row::named_implementation(options, title, &symbol, "cuda"),
        protocol: row::protocol(
            "NVBench cold",
            ["NVBench", "https://github.com/NVIDIA/nvbench"],
            "cuda_events",
            "mean",
            notes,
        ),
        device: device["name"].as_str().map(str::to_owned),
        machine: json!({
            "hardware": {"memoryBytes": whole(&device["global_memory_size"])},
            "settings": (device["ecc_state"].as_bool().map(|ecc| json!({"eccEnabled": ecc}))),
        }),
        run: run(benchmark, state)?,
        observed: None,
    })
}

/// Only `nv/cold/` is read: `nv/batch/` runs with a warm cache, which is another protocol.
fn run(benchmark: &str, state: &Value) -> Result<Value, Fault> {
    let summary = |tag: &str| {
        let summary = state["summaries"]
            .as_array()?
            .iter()
            .find(|summary| summary["tag"].as_str().and_then(|t| t.strip_prefix("nv/cold/")) == Some(tag))?;
        number(&summary["data"].as_array()?.iter().find(|datum| datum["name"] == "value")?["value"])
    };
    let time = |statistic| row::nanoseconds(summary(&format!("time/gpu/{statistic}")), SECOND);
    let mean = time("mean")?;
    let mut run = row::run(Status::Passed, "nvbench", &row::without_paths(benchmark));
    let latency =
        json!({"mean": mean, "median": time("median").ok(), "minimum": time("min").ok(), "maximum": time("max").ok()});
    run["timing"] = json!({"primaryStatistic": "mean", "samples": summary("sample_size").filter(|n| *n >= 1.0), "latencyNs": latency});
    let relative = summary("time/gpu/stdev/relative");
    let deviation = summary("time/gpu/stdev/absolute")
        .map(|seconds| seconds * SECOND)
        .or(relative.map(|share| share * mean as f64));
    run["measurements"] = json!(deviation.filter(|d| (0.0..1e15).contains(d)).map(|d| [row::measurement(
        "latency",
        "std",
        "ns",
        d.round()
    )]));
    let rates =
        [("items_per_second", summary("bw/item_rate")), ("bytes_per_second", summary("bw/global/bytes_per_second"))];
    row::add_metrics(&mut run, rates.into_iter().chain([("relative_stdev", relative)]));
    Ok(run)
}
