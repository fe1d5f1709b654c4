//! The CSV of Triton's `perf_report`: axis columns, then a column for each implementation or metric.
//!
//! In Triton 3.9, `do_bench` uses device events, clears the cache before each call and returns the mean, but a script
//! may ask for a quantile or use another timer. The file's name, or `--benchmark`, names the operation. Rates rank
//! highest first.
//!
//! How its columns are read:
//!
//! - `fused (Time (us))`, with the `ylabel`, as since Triton's pull request 8631: The kernel `fused` in
//!   microseconds. The columns without a label are the axes. A `--unit` that differs is refused.
//! - `fused`, as before that: It needs `--unit`. The axes are the first column and those with words, such as a dtype.
//!   If the next could be an axis too, `--axes` is asked for.
//! - `Time_(ms)`, `TFLOPS`: Metrics of one kernel, named by `--implementation` or after the
//!   benchmark. `fused_ms` and `fused_tflops` are both of `fused`.
//! - A speedup, or an unknown unit such as `tokens/s` or `ms (x1000)`: Left out, with a warning.
//! - `Gb/s`, which may be bits or bytes: It needs `--unit`.
//! - `Triton [FP16]` and `Triton [FP8]`, which name different dtypes: A workload for each dtype, and one for the
//!   kernels that name none.
//! - `Diff` as the difference of two columns: Left out.
//! - `fused`, `fused-min`, `fused-CV`; or `Mean`, `Median`, `Max`, which differ only in a statistic: One kernel, by
//!   the column without a statistic, or else the median, or else the mean. With none of those it is refused.
//!   `torch_max` and `my_max` are two kernels.
//! - `num_warps`, `eps`, or whole numbers among fractions, after the results: A setting, for which `--axes` is asked
//!   for. One that is named as a setting and is no axis is then left out.
//! - Results of fewer than three digits, as Triton wrote until its pull request 2933 of January 2024: A
//!   warning. A time of 0 among them is refused, since it may be the winner.

mod axes;
mod columns;
mod dtypes;
mod header;
mod statistics;

use kernelindex_core::author::Draft;
use kernelindex_core::author::workload::Request;
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::heading::Unit;
use kernelindex_core::base::limits;
use kernelindex_core::base::text::{quote, token};
use kernelindex_core::manifest::{Better, LATENCY, Measurement, Protocol, Status};

use self::columns::Column;
use self::header::Header;
use crate::format::{Format, Task, flags_of};
use crate::input::Input;
use crate::input::csv::{Cells, Csv, RawRow};
use crate::options::{FOR_KERNELS, Options};
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine, UNSTATED};
use crate::sink::Sink;

/// Nothing marks a Triton CSV, so it is never detected.
pub const FORMAT: Format = Format {
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    flags: flags_of::<Flags>,
    has_rivals: true,
    ..Format::new("triton", read)
};

#[derive(clap::Args)]
struct Flags {
    /// what the cells are, such as ms, GB/s, TFLOPS or MB
    #[arg(long, value_name = "UNIT")]
    unit: Option<String>,
    /// how many leading columns are axes, or their names with commas [default: 1]
    #[arg(long, value_name = "N|NAMES")]
    axes: Option<String>,
    /// the benchmark's name [default: the file's]
    #[arg(long, value_name = "NAME")]
    benchmark: Option<String>,
}

/// The header is the row of names with numbers below it.
fn is_header(row: &RawRow, below: Option<&RawRow>) -> bool {
    let is_number = |cell: &str| cell.replace(',', ".").parse::<f64>().is_ok();
    let names: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).collect();
    names.len() >= 2 && !is_number(names[0]) && below.is_none_or(|below| below.iter().any(is_number))
}

/// The first row of a file without a header would turn its values into kernels.
fn check_header(csv: &Csv) -> Result<(), Fault> {
    let is_value = |(index, name): &(usize, &String)| {
        let is_figure =
            name.parse::<f64>().is_ok() && name.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 2);
        is_figure
            || (!name.is_empty() && name.parse::<f64>().is_err() && csv.rows().any(|cells| cells.cell(*index) == *name))
    };
    let Some((_, value)) = csv.header.iter().enumerate().find(is_value) else { return Ok(()) };
    let message = format!("the table has no header: {} is a value, and not the name of a column", quote(value));
    Err(Fault::new(Code::MissingColumn, message, "Put a row of names above the values."))
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let options = task.options;
    let flags: Flags = task.flags();
    input.check_writer()?;
    let csv = Csv::read(input, &is_header)?;
    check_header(&csv).map_err(|fault| input.error(fault))?;
    let named = csv.header.iter().enumerate().filter(|(_, text)| !text.is_empty());
    let headers: Vec<_> = named.map(|(index, text)| Header::new(index, text)).collect();
    let axes = axes::find(input, &csv, &headers, &flags)?;
    let others: Vec<_> = headers.iter().filter(|header| !axes.contains(&header.index)).collect();
    if csv.rows().count() * others.len() > limits::TABLE_RESULTS {
        return Err(input.error(Fault::limit("the number of results", limits::TABLE_RESULTS, "Split the file.")));
    }
    let others = axes::results(input, &csv, &others, &flags, sink)?;
    let stem = input.path.file_stem().unwrap_or_default().to_string_lossy();
    let benchmark = flags.benchmark.clone().unwrap_or_else(|| parts::identifier(&stem));
    let mut columns = columns::choose(input, &csv, &others, &benchmark, &flags, task, sink)?;
    if !axes.iter().any(|axis| token(&csv.header[*axis]) == "dtype") {
        dtypes::tell_apart(&mut columns, sink);
    }
    let cut_axis = axes.iter().find_map(|axis| csv.cut_in(*axis));
    let cuts: Vec<_> = columns.iter().map(|column| cut_axis.clone().or_else(|| csv.cut_in(column.index))).collect();
    columns::check_digits(input, &csv, &columns, sink)?;
    sink.state_kernels(&columns.iter().map(|column| column.title.as_str()).collect::<Vec<_>>());
    let shared = Shared { csv: &csv, axes, benchmark, options };
    for cells in csv.rows() {
        for (column, cut) in columns.iter().zip(&cuts) {
            match (cut, shared.measured(cells, column)) {
                (Some((line, fault)), _) if *line == cells.line => sink.skip(*line, fault.clone())?,
                (_, Err(reason)) if reason.code == Code::NoMeasurement => {
                    sink.unmeasured(cells.line, shared.result(cells, column, None), reason)?
                }
                (_, result) => sink.result(cells.line, result)?,
            }
        }
    }
    Ok(())
}

/// What all the results of a file share.
struct Shared<'t> {
    csv: &'t Csv,
    axes: Vec<usize>,
    benchmark: String,
    options: &'t Options,
}

impl Shared<'_> {
    fn measured(&self, cells: Cells, column: &Column) -> Result<KernelResult, Fault> {
        let cells = cells.complete()?;
        let measurement = measurement(cells.number_in(cells.cell(column.index))?, column.unit)?;
        self.result(cells, column, Some(measurement))
    }

    fn result(&self, cells: Cells, column: &Column, measurement: Option<Measurement>) -> Result<KernelResult, Fault> {
        let protocol = protocol(metric(column.unit), column.unit);
        let status = if measurement.is_some() { Status::Passed } else { results::UNMEASURED };
        let mut outcome = results::outcome(status, "triton", &self.benchmark)?;
        outcome.measurements.extend(measurement);
        Ok(KernelResult {
            benchmark: self.benchmark.clone(),
            inputs: self.inputs(cells, column)?,
            operation: parts::named_operation(self.options.suite.as_deref().unwrap_or("triton"), &self.benchmark)?,
            implementation: parts::named_implementation(self.options, &column.title, &column.symbol, "python"),
            protocol,
            machine: Machine::default(),
            outcome,
            observed: None,
        })
    }

    fn inputs(&self, cells: Cells, column: &Column) -> Result<Inputs, Fault> {
        let mut request = Request::default();
        for index in &self.axes {
            let value = cells.setting(cells.cell(*index))?;
            if value.is_empty() {
                return Err(results::skip(Code::InvalidRow, "an axis has no value"));
            }
            request.set(&self.csv.header[*index], &value)?;
        }
        if let Some(dtype) = column.dtype {
            request.set_text("dtype", dtype.word());
        }
        Inputs::of(&request)
    }
}

fn metric(unit: Unit) -> &'static str {
    match unit {
        Unit::Time(_) => LATENCY,
        Unit::Memory(_) => "memory",
        Unit::Bandwidth(_) => "bandwidth",
        Unit::Throughput(_) => "throughput",
    }
}

/// The file does not say whether its numbers are means or medians.
fn measurement(value: Option<f64>, unit: Unit) -> Result<Measurement, Fault> {
    let (name, value) = match unit {
        Unit::Time(factor) => ("ns", results::nanoseconds(value, factor)?.0 as f64),
        Unit::Memory(name) | Unit::Bandwidth(name) | Unit::Throughput(name) => (name, results::positive(value)?),
    };
    results::measurement(metric(unit), UNSTATED, name, value)
}

fn protocol(metric: &str, unit: Unit) -> Draft<Protocol> {
    let protocol = ToolProtocol {
        name: &format!("Triton perf_report {metric}"),
        tool: Tool { name: "Triton perf_report", repository: "https://github.com/triton-lang/triton" },
        timer: "unstated",
        statistic: UNSTATED,
        notes: "The value that the benchmark function returned. The file states neither the statistic nor the timer.",
    };
    let mut draft = protocol.draft();
    if let Unit::Bandwidth(_) | Unit::Throughput(_) = unit {
        draft.spec.measurement.better = Some(Better::Higher);
    }
    draft
}
