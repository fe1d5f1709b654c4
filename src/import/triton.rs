//! The CSV of Triton's `perf_report`: axis columns, then a column for each implementation.

use csv::StringRecord;
use serde_json::{Value, json};

use super::builder::Builder;
use super::input::Input;
use super::input::csv::{Record, Table};
use super::join::UNSTATED;
use super::row::{self, Row};
use crate::author::workload::Request;
use crate::diagnostic::Fault;
use crate::error::{Error, Result};
use crate::manifest::Status;
use crate::text::{quantity, quote, slug};

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    /// With the nanoseconds in it.
    Time(f64),
    Size(&'static str),
    /// A metric and its unit.
    Rate(&'static str, &'static str),
}

const UNITS: &str = "ns, us, ms, s, GB/s, TB/s, GFLOPS, TFLOPS, MB, MiB, GB or GiB";

fn unit(text: &str) -> Option<Unit> {
    let text = text.trim().to_lowercase();
    quantity::nanoseconds_in(&text).map(Unit::Time).or_else(|| match text.as_str() {
        "gb/s" | "gbps" => Some(Unit::Rate("bandwidth", "gb_s")),
        "tb/s" | "tbps" => Some(Unit::Rate("bandwidth", "tb_s")),
        "gflops" | "gflop/s" => Some(Unit::Rate("throughput", "gflops")),
        "tflops" | "tflop/s" => Some(Unit::Rate("throughput", "tflops")),
        _ => ["mb", "mib", "gb", "gib"].into_iter().find(|size| *size == text).map(Unit::Size),
    })
}

/// A header's name, and the unit at its end if it has one.
fn split_header(header: &str) -> (&str, Option<Unit>) {
    let stated = header.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    stated.and_then(|(name, text)| Some((name.trim(), Some(unit(text)?)))).unwrap_or((header, None))
}

/// The header is the row of names with numbers below it.
fn is_header(row: &StringRecord, below: Option<&StringRecord>) -> bool {
    let is_number = |cell: &str| cell.replace(',', ".").parse::<f64>().is_ok();
    let names: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).collect();
    names.len() >= 2 && !is_number(names[0]) && below.is_none_or(|below| below.iter().any(is_number))
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let (table, options) = (Table::read(input, &is_header)?, builder.options);
    let named: Vec<_> = (0..table.header.len()).filter(|index| !table.header[*index].is_empty()).collect();
    let axes = axis_columns(input, &table, &named, options.axes.as_deref())?;
    let name = |index: usize| split_header(&table.header[index]).0;
    let is_bound = |name_of: &str| {
        let stem = name_of.strip_suffix("-min").or_else(|| name_of.strip_suffix("-max"));
        stem.is_some_and(|stem| named.iter().any(|index| name(*index) == stem))
    };
    let is_result = |index: &usize| !axes.contains(index) && slug(name(*index)) != "diff" && !is_bound(name(*index));
    let columns: Vec<_> =
        named.iter().copied().filter(is_result).map(|index| (index, split_header(&table.header[index]).1)).collect();

    let unknown = |text| Error::usage(format!("--unit: {} is not a known unit. Use {UNITS}.", quote(text)));
    let given = options.unit.as_deref().map(|text| unit(text).ok_or_else(|| unknown(text))).transpose()?;
    let no_unit = given.is_none() && columns.iter().any(|(_, stated)| stated.is_none());
    let missing_unit =
        no_unit.then_some("--unit UNIT (the cells may be ms, GB/s, TFLOPS or MB, and the header does not say)");
    builder.require(&[missing_unit, options.missing_gpu(), options.missing_suite()])?;
    if let Some((index, _)) =
        columns.iter().find(|(_, stated)| stated.zip(given).is_some_and(|(stated, given)| stated != given))
    {
        return Err(Error::usage(format!(
            "--unit contradicts the column {}. Drop the flag.",
            quote(&table.header[*index])
        )));
    }

    let stem = input.path.file_stem().unwrap_or_default().to_string_lossy();
    let benchmark = options.benchmark.clone().unwrap_or_else(|| row::identifier(&stem));
    for record in table.records() {
        for (index, unit) in columns.iter().filter_map(|(index, stated)| Some((*index, stated.or(given)?))) {
            let row = record.complete().and_then(|record| {
                let (run, protocol) = measure(record.number_in(record.cell(index))?, unit, &benchmark)?;
                Ok(Row {
                    benchmark: benchmark.clone(),
                    operation: row::named_operation(options.suite.as_deref().unwrap_or("triton"), &benchmark),
                    workload: workload(record, &table, &axes)?,
                    implementation: row::named_implementation(
                        options,
                        name(index),
                        &row::identifier(name(index)),
                        "python",
                    ),
                    protocol,
                    device: None,
                    machine: Value::Null,
                    run,
                    observed: None,
                })
            });
            builder.row(record.line, row)?;
        }
    }
    Ok(())
}

fn axis_columns(input: &Input, table: &Table, named: &[usize], flag: Option<&str>) -> Result<Vec<usize>> {
    let headers: Vec<_> = named.iter().map(|index| table.header[*index].as_str()).collect();
    let by_name = |name: &str| {
        let index =
            headers.iter().position(|header| header.eq_ignore_ascii_case(name.trim())).map(|index| named[index]);
        index.ok_or_else(|| {
            Error::usage(format!("--axes: no column is named {}. {}", quote(name), crate::text::choose(name, &headers)))
        })
    };
    let axes = match flag.map_or(Ok(1), str::parse::<usize>) {
        Ok(count) => named.iter().copied().take(count).collect(),
        Err(_) => flag.unwrap_or_default().split(',').map(by_name).collect::<Result<Vec<_>>>()?,
    };
    if axes.is_empty() || axes.len() >= named.len() {
        return Err(Error::usage("--axes must leave at least one axis and one column of results."));
    }
    // Results are hardly ever all large whole numbers. Such a column is a sign that the columns were
    // moved, or, next to the first, that there are more axes.
    let is_sizes = |index: &usize| {
        let numbers: Vec<_> =
            table.records().filter_map(|record| record.number_in(record.cell(*index)).ok().flatten()).collect();
        numbers.iter().all(|number| number.fract() == 0.0) && numbers.iter().any(|number| *number >= 8.0)
    };
    let is_fractional = |record: Record| {
        record.number_in(record.cell(named[0])).is_ok_and(|number| number.is_some_and(|n| n.fract() != 0.0))
    };
    let moved = table.records().any(is_fractional) && named[1..].iter().any(is_sizes);
    if flag.is_none() && (moved || (is_sizes(&named[1]) && !named[2..].iter().all(is_sizes))) {
        let remedy = "Say which are the axes: --axes N counts leading columns, and --axes NAME,NAME names them.";
        return Err(input.error(Fault::new(
            "AMBIGUOUS_COLUMN",
            "a column after the first holds whole numbers only, so it may be an axis",
            remedy,
        )));
    }
    Ok(axes)
}

fn workload(record: Record, table: &Table, axes: &[usize]) -> Result<Value, Fault> {
    let mut request = Request::default();
    for index in axes {
        match record.setting(record.cell(*index))? {
            value if value.is_empty() => return Err(row::skip("INVALID_ROW", "an axis has no value")),
            value => request.set(&table.header[*index], &value)?,
        }
    }
    Ok(request.spec())
}

/// The run and its protocol. The file does not say whether its numbers are means or medians.
fn measure(value: Option<f64>, unit: Unit, benchmark: &str) -> Result<(Value, crate::author::Draft), Fault> {
    let (metric, stated, value) = match unit {
        Unit::Time(factor) => ("latency", "ns", row::nanoseconds(value, factor)? as f64),
        Unit::Size(unit) => ("memory", unit, row::positive(value)?),
        Unit::Rate(metric, unit) => (metric, unit, row::positive(value)?),
    };
    let mut run = row::run(Status::Passed, "triton", benchmark);
    run["measurements"] = json!([row::measurement(metric, UNSTATED, stated, value)]);
    let notes = "The value that the benchmark function returned. The file states neither the statistic nor the timer.";
    let harness = ["Triton perf_report", "https://github.com/triton-lang/triton"];
    let mut protocol = row::protocol(&format!("Triton perf_report {metric}"), harness, "unstated", UNSTATED, notes);
    if let Unit::Rate(..) = unit {
        protocol.spec["measurement"]["better"] = "higher".into();
    }
    Ok((run, protocol))
}
