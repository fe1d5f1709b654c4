//! Google Benchmark's JSON. The rows of one name are the repetitions of one run.

use foldhash::HashMap;
use serde_json::{Value, json};

use super::builder::Builder;
use super::input::Input;
use super::input::json::{number, whole};
use super::row::{self, Row, skip};
use crate::author::workload::Request;
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::manifest::{Status, Time};
use crate::samples::Samples;
use crate::text::{quantity, quote};

/// Parts of a name that say how it was run, not on what.
const OPTIONS: [&str; 7] =
    ["iterations", "repeats", "min_time", "min_warmup_time", "manual_time", "real_time", "process_time"];

pub fn recognises(input: &Input) -> bool {
    input.has_keys(&["context", "benchmarks"])
}

#[derive(Default)]
struct Rows {
    name: String,
    line: usize,
    repetitions: Vec<Value>,
    aggregates: Vec<(String, Value)>,
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let text = input.json()?;
    let files = text.values()?;
    builder.require(&[builder.options.missing_gpu(), builder.options.missing_suite()])?;
    for file in files {
        let date =
            file.get("context").and_then(|context| context.get("date")).map(|date| date.value()).unwrap_or_default();
        let (mut runs, mut index): (Vec<Rows>, HashMap<String, usize>) = Default::default();
        for entry in file.list("benchmarks") {
            let value = entry.value();
            let (name, aggregate) = identify(&value);
            // Complexity rows describe a fitted curve, not a run.
            if matches!(aggregate.as_deref(), Some("BigO" | "RMS")) {
                continue;
            }
            let at = *index.entry(name.clone()).or_insert(runs.len());
            if at == runs.len() {
                runs.push(Rows { name, line: entry.line(), ..Rows::default() });
            }
            match aggregate {
                Some(aggregate) => runs[at].aggregates.push((aggregate, value)),
                None => runs[at].repetitions.push(value),
            }
        }
        for rows in runs {
            let row = row(&rows, date.as_str(), builder);
            builder.row(rows.line, row)?;
        }
    }
    Ok(())
}

/// The run that a row belongs to, and which aggregate it is, if any.
fn identify(row: &Value) -> (String, Option<String>) {
    let name = row["name"].as_str().unwrap_or_default();
    let suffixed =
        name.rsplit_once('_').filter(|(_, suffix)| ["mean", "median", "stddev", "cv", "BigO", "RMS"].contains(suffix));
    let (run, aggregate) = match (row["run_type"].as_str(), suffixed) {
        (Some("iteration"), _) | (None, None) => (name, None),
        (_, Some((run, suffix))) => (run, Some(suffix)),
        (Some(_), None) => (name, Some("other")),
    };
    (row["run_name"].as_str().unwrap_or(run).to_owned(), aggregate.map(str::to_owned))
}

fn row(rows: &Rows, date: Option<&str>, builder: &Builder) -> Result<Row, Fault> {
    let mut parts = rows.name.split('/');
    let family =
        parts.next().filter(|family| !family.is_empty()).ok_or_else(|| skip("INVALID_ROW", "the row has no name"))?;
    let (mut request, mut is_manual) = (Request::default(), false);
    // An argument that is an absolute path leaves an empty part, and must not be copied.
    if rows.name.contains("//") || rows.name.contains(":/") {
        return Err(skip("INVALID_ROW", "the name holds a path"));
    }
    for (position, part) in parts.enumerate() {
        let (name, value) = part
            .split_once(':')
            .filter(|_| !part.contains("::"))
            .map_or((None, part), |(name, value)| (Some(name), value));
        is_manual |= part == "manual_time";
        if !OPTIONS.contains(&name.unwrap_or(value)) {
            request.set(&name.map_or_else(|| format!("arg{position}"), str::to_owned), value)?;
        }
    }
    let options = builder.options;
    let symbol = options.implementation.iter().map(String::as_str).chain([family]).collect::<Vec<_>>().join("::");
    let (name, timer, notes) = match is_manual {
        true => (
            "Google Benchmark manual time",
            "manual_time",
            "The time that the benchmark reported for itself, usually from GPU events.",
        ),
        false => {
            ("Google Benchmark host time", "host_wall_clock", "Wall-clock time on the host, with any launch overhead.")
        }
    };
    let notes = format!("{notes} Each sample is one repetition's mean over its iterations.");
    Ok(Row {
        benchmark: family.to_owned(),
        operation: row::named_operation(options.suite.as_deref().unwrap_or("gbench"), family),
        workload: request.spec(),
        implementation: row::named_implementation(
            options,
            options.implementation.as_deref().unwrap_or(family),
            &symbol,
            "cpp",
        ),
        protocol: row::protocol(
            name,
            ["Google Benchmark", "https://github.com/google/benchmark"],
            timer,
            "median",
            &notes,
        ),
        device: None,
        machine: Value::Null,
        run: run(rows, &row::without_paths(family))?,
        observed: date
            .map(Time::from_tool)
            .transpose()
            .or_else(|fault| options.observed_at.as_ref().map(|_| None).ok_or(fault))?,
    })
}

fn run(rows: &Rows, family: &str) -> Result<Value, Fault> {
    if rows.repetitions.iter().any(|row| row["error_occurred"] == true) {
        return Ok(row::run(Status::RuntimeError, "gbench", family));
    }
    if rows.repetitions.iter().any(|row| row["skipped"] == true) {
        return Err(skip("SKIPPED_BY_TOOL", "the benchmark skipped itself"));
    }
    let time = |row: &Value| {
        let unit = row["time_unit"].as_str().unwrap_or_default().trim();
        let factor = quantity::nanoseconds_in(&unit.to_lowercase())
            .ok_or_else(|| skip("UNKNOWN_UNIT", format!("{} is not a unit of time", quote(unit))))?;
        row::nanoseconds(number(&row["real_time"]), factor)?;
        Ok(number(&row["real_time"]).unwrap_or_default() * factor)
    };
    let aggregate = |name| rows.aggregates.iter().find(|(aggregate, _)| aggregate == name).map(|(_, row)| row);
    let mut run = row::run(Status::Passed, "gbench", family);
    run["timing"] = match (
        Samples::new(rows.repetitions.iter().map(time).collect::<Result<_, Fault>>()?),
        aggregate("median"),
    ) {
        (Some(samples), _) => samples.timing("median"),
        (None, Some(median)) => {
            let latency = json!({"median": time(median)?.round(), "mean": aggregate("mean").map(time).transpose()?.map(f64::round)});
            json!({"primaryStatistic": "median", "samples": whole(&median["repetitions"]).filter(|n| *n > 0), "latencyNs": latency})
        }
        (None, None) => return Err(skip("NO_MEASUREMENT", "there is neither a repetition nor a median")),
    };
    Ok(run)
}
