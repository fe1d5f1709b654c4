//! Liger-Kernel's `all_benchmark_data.csv`.

use serde_json::{Value, json};

use super::builder::Builder;
use super::input::csv::{Record, Table};
use super::input::{Input, json};
use super::row::{self, Row, skip};
use crate::author::Draft;
use crate::author::workload::Request;
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::manifest::{Status, Time};
use crate::text::{quantity, quote, slug, token};

const REPOSITORY: &str = "https://github.com/linkedin/Liger-Kernel";
const LICENSE: &str = "BSD-2-Clause";
const COLUMNS: [&str; 12] = [
    "kernel_name",
    "kernel_provider",
    "kernel_operation_mode",
    "metric_name",
    "metric_unit",
    "x_name",
    "x_value",
    "y_value_50",
    "extra_benchmark_config_str",
    "gpu_name",
    "timestamp",
    "liger_version",
];

/// The start of a provider's name, its project, and that project's repository.
const PROJECTS: [(&str, &str, &str); 5] = [
    ("liger", "Liger-Kernel", REPOSITORY),
    ("torch", "PyTorch", "https://github.com/pytorch/pytorch"),
    ("huggingface", "Hugging Face Transformers", "https://github.com/huggingface/transformers"),
    ("deepspeed", "DeepSpeed", "https://github.com/deepspeedai/DeepSpeed"),
    ("megatron", "Megatron-LM", "https://github.com/NVIDIA/Megatron-LM"),
];

pub fn recognises(input: &Input) -> bool {
    Table::has_columns(input, &COLUMNS[..2])
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let table = Table::with_columns(input, &COLUMNS)?;
    let attribution =
        "The Liger-Kernel benchmark suite and its published results: copyright 2024 LinkedIn Corporation.";
    let source = builder.source("liger-kernel", "Liger-Kernel benchmarks", REPOSITORY, Some(LICENSE), attribution);
    for record in table.records() {
        let row = record.complete().and_then(|record| row(record, &source, builder));
        builder.row(record.line, row)?;
    }
    Ok(())
}

fn row(record: Record, source: &str, builder: &mut Builder) -> Result<Row, Fault> {
    if let Some(column) =
        ["kernel_name", "kernel_provider", "x_name", "x_value"].iter().find(|column| record.text(column).is_empty())
    {
        return Err(skip("INVALID_ROW", format!("`{column}` is empty")));
    }
    let kernel = record.text("kernel_name").to_lowercase();
    let mut run = row::run(Status::Passed, source, &kernel);
    let protocol = measure(record, &mut run)?;
    let time = record.text("timestamp");
    Ok(Row {
        operation: row::named_operation(builder.options.suite.as_deref().unwrap_or("liger"), &kernel),
        benchmark: kernel,
        workload: workload(record)?.spec(),
        implementation: implementation(record, builder)?,
        protocol,
        device: Some(record.text("gpu_name").to_owned()).filter(|name| !name.is_empty()),
        machine: Value::Null,
        run,
        observed: Some(Time::from_tool(time)?),
    })
}

/// Adds the row's values to `run`, and returns the protocol they were taken by.
fn measure(record: Record, run: &mut Value) -> Result<Draft, Fault> {
    let [median, low, high] = ["y_value_50", "y_value_20", "y_value_80"].map(|column| record.number(column));
    let (median, spread) = (row::positive(median?)?, [("p20", low?), ("p80", high?)]);
    // Three equal values mean that no spread was measured.
    let known = spread.iter().all(|(_, value)| value.is_some_and(|v| v > 0.0))
        && spread.iter().any(|(_, v)| *v != Some(median));
    let spread = spread.into_iter().filter_map(|(name, value)| Some((name, value.filter(|_| known)?)));
    if spread.clone().any(|(name, value)| if name == "p20" { value > median } else { value < median }) {
        return Err(skip("STATISTICS_OUT_OF_ORDER", "the median is not between the 20th and 80th percentiles"));
    }
    let harness = ["Liger-Kernel benchmark scripts", REPOSITORY];
    let (metric, unit) = (record.text("metric_name").to_lowercase(), record.text("metric_unit").to_lowercase());
    match (metric.as_str(), quantity::nanoseconds_in(&unit)) {
        ("speed", Some(factor)) => {
            run["timing"] =
                json!({"primaryStatistic": "median", "latencyNs": {"median": row::nanoseconds(Some(median), factor)?}});
            let spread: Vec<_> =
                spread.map(|(name, value)| row::measurement("latency", name, "ns", (value * factor).round())).collect();
            run["measurements"] = if spread.is_empty() { Value::Null } else { spread.into() };
            let notes = "The median time of a pass, with the 20th and 80th percentiles, which are not a confidence interval. \
                         The file does not record the PyTorch, Triton or CUDA version.";
            Ok(row::protocol("Liger-Kernel speed", harness, "triton_do_bench", "median", notes))
        }
        // The scripts divide bytes by 2^20 and label the result MB.
        ("memory", _) if unit == "mb" || unit == "mib" => {
            let values = [("median", median)].into_iter().chain(spread);
            run["measurements"] =
                values.map(|(name, value)| row::measurement("peak_memory", name, "mib", value)).collect();
            let notes = "The median of the peak GPU memory that PyTorch allocated during a pass.";
            Ok(row::protocol("Liger-Kernel memory", harness, "peak_allocated_memory", "median", notes))
        }
        _ => Err(skip("UNKNOWN_UNIT", format!("{} in {} is not a known measure", quote(&metric), quote(&unit)))),
    }
}

fn workload(record: Record) -> Result<Request, Fault> {
    let mut request = Request::default();
    let (axis, value) = (record.text("x_name"), record.setting(record.text("x_value"))?);
    request.set(axis, &value)?;
    request.set(
        "pass",
        &Some(record.text("kernel_operation_mode"))
            .filter(|mode| !mode.is_empty())
            .unwrap_or("unstated")
            .to_lowercase(),
    )?;
    let cell = Some(record.text("extra_benchmark_config_str")).filter(|cell| !cell.is_empty()).unwrap_or("{}");
    let Ok(Value::Object(config)) = serde_json::from_str(cell) else {
        return Err(skip("INVALID_ROW", "the config cell is not a JSON object"));
    };
    for (name, setting) in &config {
        match json::text(setting) {
            // The swept setting is in the config too, as null or as it was before the sweep.
            text if token(name) == token(axis) && (setting.is_null() || text == value) => {}
            text if token(name) == token(axis) => request.set(&format!("config_{name}"), &text)?,
            text => request.set(name, &text)?,
        }
    }
    Ok(request)
}

fn implementation(record: Record, builder: &mut Builder) -> Result<Draft, Fault> {
    let provider = record.text("kernel_provider").to_lowercase();
    let version =
        Some(record.text("liger_version")).filter(|version| !version.is_empty() && provider.starts_with("liger"));
    let title = version.map_or_else(|| provider.clone(), |version| format!("{provider} {version}"));
    let mut draft = row::implementation(&title, json!({"language": "python", "symbol": provider}));
    if provider.starts_with("liger") {
        draft.spec["projectRevision"] = json!({"repository": REPOSITORY, "version": version});
        // A row's version is often the release before its kernel was added, so it is not pinned here.
        draft.spec["buildVariants"] = json!([{"name": "pip", "install": {"kind": "pip", "package": "liger-kernel"}}]);
        draft.spec["licensing"] = json!({"declared": LICENSE, "concluded": LICENSE});
    }
    let project = PROJECTS.iter().find(|(start, ..)| provider.starts_with(start));
    let project = project.map(|(_, name, repository)| builder.batch.project(name, Some(repository))).transpose()?;
    let is_baseline = matches!(slug(&provider).as_str(), "torch" | "huggingface");
    Ok(draft.label("project", project.as_deref()).label("role", is_baseline.then_some("baseline")))
}
