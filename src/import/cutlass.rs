//! The CUTLASS profiler's CSV, for GEMMs.

use foldhash::HashMap;
use serde_json::{Value, json};

use super::builder::Builder;
use super::input::Input;
use super::input::csv::{Record, Table};
use super::row::{self, Row, skip};
use crate::author::Draft;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::Result;
use crate::manifest::{NOT_ASSERTED, Status, dtype};
use crate::text::quote;

const REPOSITORY: &str = "https://github.com/NVIDIA/cutlass";
const COMPARATOR: &str = "cutlass_profiler_verification";
const COLUMNS: [&str; 6] = ["operationkind", "disposition", "provider", "operation", "status", "runtime"];
/// Columns that choose how a GEMM is computed, not which. The start of a name is enough.
const TUNING: [&str; 10] = [
    "split_k_",
    "raster_order",
    "swizzle_size",
    "use_pdl",
    "op_class",
    "cta_",
    "cluster_",
    "stages",
    "warps_",
    "inst_",
];

pub fn recognises(input: &Input) -> bool {
    Table::has_columns(input, &COLUMNS[..2])
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let table = Table::with_columns(input, &COLUMNS)?;
    builder.require(&[builder.options.missing_gpu()])?;
    let mut tuning: Vec<_> = table.header.iter().map(|name| name.to_lowercase().replace([' ', '-'], "_")).collect();
    tuning.retain(|name| TUNING.iter().any(|start| name.starts_with(start)));
    // Rows are built twice, since holding a sweep's worth of them would cost far more.
    let read =
        |record: Record, builder: &mut Builder| record.complete().and_then(|record| row(record, &tuning, builder));
    let contest = |record: Record, row: &Row| {
        let time = row.run["timing"]["latencyNs"]["mean"].as_i64()?;
        Some((
            Digest::of(&(&row.operation.spec, &row.workload, record.text("provider").to_lowercase())),
            (time, Digest::of(&row.implementation.spec)),
        ))
    };
    let mut best = HashMap::default();
    for record in table.records().filter(|_| !builder.options.all).collect::<Vec<_>>() {
        if let Some((shape, result)) = read(record, builder).ok().and_then(|row| contest(record, &row)) {
            best.entry(shape).and_modify(|least| *least = result.min(*least)).or_insert(result);
        }
    }
    for record in table.records() {
        let row = read(record, builder).and_then(|row| match contest(record, &row) {
            Some((shape, result)) if best.get(&shape).is_some_and(|least| *least != result) => Err(Fault::new(
                "SLOWER_CONFIGURATION",
                "another configuration is faster on this shape",
                "--all keeps every one.",
            )),
            _ => Ok(row),
        });
        builder.row(record.line, row)?;
    }
    Ok(())
}

fn row(record: Record, tuning: &[String], builder: &mut Builder) -> Result<Row, Fault> {
    let lower = |column| record.text(column).to_lowercase();
    if lower("operationkind") != "gemm" {
        return Err(skip(
            "UNSUPPORTED_OPERATION",
            format!("only GEMMs are read, and this is {}", quote(record.text("operationkind"))),
        ));
    }
    // `Status` says that the kernel ran; only `Disposition` says that its result was right.
    let status = match (lower("disposition").as_str(), lower("status") == "success") {
        ("not_run" | "not_supported" | "invalid_problem", _) => {
            return Err(skip("SKIPPED_BY_TOOL", "the profiler did not run this configuration"));
        }
        ("incorrect", _) => Status::IncorrectNumerical,
        ("failed", _) | (_, false) => Status::RuntimeError,
        ("passed" | "not_verified", true) => Status::Passed,
        (other, true) => return Err(skip("INVALID_ROW", format!("{} is not a known disposition", quote(other)))),
    };
    let verified = lower("disposition") != "not_verified";
    let mut run = row::run(status, "cutlass", "gemm");
    if status == Status::Passed {
        run["timing"] = json!({"primaryStatistic": "mean", "latencyNs": {"mean": row::nanoseconds(record.number("runtime")?, 1e6)?}});
        run["correctness"] = json!(verified.then(|| json!({"comparator": COMPARATOR})));
        row::add_metrics(&mut run, [("gflops", record.number("gflops")?)]);
    }
    let (operation, mut workload) = gemm(record)?;
    // Unchecked results get groups of their own, so that they never outrank checked ones.
    workload["correctness"] = json!({"comparator": if verified { COMPARATOR } else { NOT_ASSERTED }});
    let notes = "The mean time of back-to-back launches, between two CUDA events.";
    Ok(Row {
        benchmark: operation.title().to_owned(),
        operation,
        workload,
        implementation: implementation(record, tuning, builder)?,
        protocol: row::protocol("CUTLASS profiler", ["CUTLASS profiler", REPOSITORY], "cuda_events", "mean", notes),
        device: None,
        machine: Value::Null,
        run,
        observed: None,
    })
}

fn element(name: &str) -> String {
    match name.trim().to_lowercase() {
        signed if signed.len() <= 3 && signed.starts_with('s') => signed.replacen('s', "int", 1),
        other => dtype::from_tool(&other),
    }
}

/// The operation, which the operand types and layouts fix, and the workload.
fn gemm(record: Record) -> Result<(Draft, Value), Fault> {
    let invalid = |column| skip("INVALID_ROW", format!("`{column}` is {}", quote(record.text(column))));
    let number = |column| record.number(column)?.ok_or_else(|| invalid(column));
    let batches = if record.text("batch_count").is_empty() { 1.0 } else { number("batch_count")? };
    let mut axes = json!({"m": number("m")?, "n": number("n")?, "k": number("k")?});
    let batch = (batches != 1.0).then_some("batch_count");
    batch.into_iter().for_each(|name| axes[name] = batches.into());
    let operand = |name: &'static str, column, shape: [&str; 2]| {
        let cell = record.text(column).to_lowercase();
        let layout = match cell.split_once(':') {
            Some((_, "row" | "t")) => "row_major",
            Some((_, "column" | "n")) => "col_major",
            _ => return Err(invalid(column)),
        };
        let shape: Vec<_> = batch.into_iter().chain(shape).collect();
        Ok(
            json!({"name": name, "tensor": {"shape": shape, "dtype": element(cell.split(':').next().unwrap_or_default()), "layout": layout}}),
        )
    };
    // Before CUTLASS 3, D had the type of C and no column.
    let output = operand("d", if record.text("d").is_empty() { "c" } else { "d" }, ["m", "n"])?;
    let mut inputs =
        vec![operand("a", "a", ["m", "k"])?, operand("b", "b", ["k", "n"])?, operand("c", "c", ["m", "n"])?];
    let (alpha, beta, accumulator) = (number("alpha")?, number("beta")?, element(record.text("accum")));

    let mut workload = json!({"axes": axes, "tensors": {}});
    // With beta zero, C is not read.
    for input in &inputs[..if beta == 0.0 { 2 } else { 3 }] {
        let shape: Vec<_> = input["tensor"]["shape"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|axis| &axes[axis.as_str().unwrap_or_default()])
            .collect();
        workload["tensors"][input["name"].as_str().unwrap_or_default()] =
            json!({"shape": shape, "dtype": input["tensor"]["dtype"]});
    }
    workload["scalars"] =
        json!({"alpha": {"dtype": accumulator, "value": alpha}, "beta": {"dtype": accumulator, "value": beta}});
    for column in ["runtime_input_datatype_a", "runtime_input_datatype_b"]
        .into_iter()
        .filter(|column| !matches!(record.text(column), "" | "invalid"))
    {
        workload["parameters"][column] = element(record.text(column)).into();
    }

    let describe = |operand: &Value| {
        format!("{}:{}", operand["tensor"]["dtype"], &operand["tensor"]["layout"].to_string()[1..4]).replace('"', "")
    };
    let operands: Vec<_> = inputs.iter().chain([&output]).map(describe).collect();
    let kind = Some(record.text("gemm_kind").to_lowercase())
        .filter(|kind| !matches!(kind.as_str(), "" | "universal" | "gemm"));
    let kind = kind.map(|kind| kind + " ").unwrap_or_default();
    let title = format!(
        "{}{kind}GEMM {} ({accumulator} sums)",
        if batch.is_some() { "Batched " } else { "" },
        operands.join(" ")
    );
    inputs.extend(["alpha", "beta"].map(|name| json!({"name": name, "scalar": {"dtype": accumulator}})));
    let declared: serde_json::Map<_, _> = axes
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, _)| (name.clone(), json!({"role": "variable", "type": "integer"})))
        .collect();
    let expression = format!("{kind}d = alpha * (a @ b) + beta * c, accumulated in {accumulator}");
    let semantics = json!({"expression": expression, "mutation": "none", "determinism": "unspecified"});
    let spec =
        json!({"family": "gemm", "axes": declared, "inputs": inputs, "outputs": [output], "semantics": semantics});
    Ok((Draft::new(&title, &title, spec), workload))
}

fn implementation(record: Record, tuning: &[String], builder: &mut Builder) -> Result<Draft, Fault> {
    let provider = record.text("provider");
    if !provider.eq_ignore_ascii_case("cutlass") {
        // A library that the profiler compares with is listed under the CUTLASS kernel's name, but did not run it.
        return Ok(row::implementation(provider, json!({"language": "cuda", "symbol": provider.to_lowercase()})));
    }
    let (name, slices) = (record.text("operation"), record.setting(record.text("split_k_slices"))?);
    let title = if matches!(slices.as_str(), "" | "1") { name.to_owned() } else { format!("{name} split-k {slices}") };
    let mut draft = row::implementation(&title, json!({"language": "cuda", "symbol": row::fit(name, 200)}));
    let setting = |column: &String| Ok(format!("{column} == {}", record.setting(record.text(column))?.to_lowercase()));
    draft.spec["support"]["axes"] = tuning.iter().map(setting).collect::<Result<_, Fault>>()?;
    draft.spec["projectRevision"] = json!({"repository": REPOSITORY});
    draft.spec["licensing"] = json!({"declared": "BSD-3-Clause"});
    Ok(draft.label("project", Some(&builder.batch.project("CUTLASS", Some(REPOSITORY))?)))
}
