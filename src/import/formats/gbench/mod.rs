//! Google Benchmark's JSON.
//!
//! Before 1.9.0 the time of several threads was divided by their number, so such runs get a protocol of their own
//! unless `library_version` shows a later one.
//!
//! What the file holds is read as follows:
//!
//! - `m:128`, or a bare `128`: The axis `m`, or `arg0`.
//! - `iterations:`, `repeats:` or `min_time:`: Left out if it ends the name and the entry's own fields agree with it.
//!   Otherwise it is an argument.
//! - One name under two `family_index` values: Skipped, as `repeated_name`. Arguments that one family lists twice give
//!   two runs.
//! - `gpu_name` or `hdp_name` in the context; or `gpu`, `gpu_model`, `device` or `device_name` with a GPU of the table:
//!   The GPU. `--gpu` is not needed, and must agree.
//! - rocPRIM's names with `--name_format json` or `txt`: `lvl` and `algo` are the operation, `cfg` the implementation,
//!   and the rest the workload. Below the device level `bs`, `ipt` and `ws` set what is computed, and are axes.
//! - rocPRIM's `size` or `bytes` in the context: The axis `input_size` or `input_bytes`.

mod context;
mod name;
mod rocprim;
mod series;

use kernelindex_core::author::workload::{Request, without_paths};
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::{Implementation, Protocol, Status, Time};

use self::context::Context;
use self::name::Name;
use self::rocprim::Described;
use self::series::Series;
use crate::format::{Format, Task};
use crate::input::Input;
use crate::options::{FOR_KERNELS, Options};
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| input.has_json(|file| file.has(&["context", "benchmarks"])),
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    has_rivals: true,
    ..Format::new("gbench", read)
};

const TOOL: Tool = Tool { name: "Google Benchmark", repository: "https://github.com/google/benchmark" };

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let files = input.json()?.values()?;
    let names_its_gpu = files.iter().all(|file| Context::of(*file).device().is_some());
    let missing_gpu = if names_its_gpu { None } else { task.options.missing_gpu() };
    task.require(&[missing_gpu, task.options.missing_suite()])?;
    for file in files {
        let context = Context::of(file);
        let all = series::of(file);
        for (series, name) in all.iter().zip(name::of_all(&all)) {
            sink.result(series.line, result(series, &name, &context, task.options))?;
        }
    }
    Ok(())
}

fn result(series: &Series, name: &Name, context: &Context, options: &Options) -> Result<KernelResult, Fault> {
    if name.family.is_empty() {
        return Err(skip(Code::InvalidRow, "the row has no name"));
    }
    // An argument that is an absolute path leaves an empty part, and must not be copied.
    if series.name.contains("//") || series.name.contains(":/") {
        return Err(skip(Code::InvalidRow, "the name holds a path"));
    }
    if series.has_namesake {
        let message = format!("several benchmarks have the same name, {}", quote(&without_paths(&series.name)));
        return Err(Fault::new(Code::RepeatedName, message, "Give each its own with Name()."));
    }
    let described = rocprim::describe(name.family);
    let is_rocprim = described.is_some() || context.is_rocprim();
    let plain = || Described { job: name.family.to_owned(), settings: Vec::new(), tuning: String::new() };
    let Described { job, mut settings, tuning } = described.unwrap_or_else(plain);
    if is_rocprim {
        settings.extend(context.input_sizes());
    }
    Ok(KernelResult {
        inputs: inputs(name, &settings)?,
        outcome: outcome(series, &without_paths(&job))?,
        observed: match context.date().map(Time::from_tool).transpose() {
            Err(_) if options.observed_at.is_some() => None,
            stated => stated?,
        },
        operation: parts::named_operation(options.suite.as_deref().unwrap_or("gbench"), &job)?,
        implementation: implementation(&job, &tuning, options),
        protocol: protocol(name, context),
        machine: Machine::with(context.device()),
        benchmark: job,
    })
}

fn implementation(job: &str, tuning: &str, options: &Options) -> Draft<Implementation> {
    if tuning.is_empty() {
        return parts::benchmark_implementation(options, job, "cpp");
    }
    let tuned = format!("{job} {tuning}");
    match &options.implementation {
        Some(name) => {
            parts::named_implementation(options, &format!("{name} {tuning}"), &format!("{name}::{tuned}"), "cpp")
        }
        None => parts::benchmark_implementation(options, &tuned, "cpp"),
    }
}

fn inputs(name: &Name, settings: &[(String, String)]) -> Result<Inputs, Fault> {
    let mut request = Request::default();
    for (key, value) in settings {
        request.set(key, value)?;
    }
    for (position, argument) in name.arguments.iter().enumerate() {
        match argument.split_once(':') {
            Some((key, value)) if !argument.contains("::") => request.set(key, value)?,
            _ => request.set(&format!("arg{position}"), argument)?,
        }
    }
    if let Some(threads) = name.threads() {
        request.set(if request.axes.contains_key("threads") { "host_threads" } else { "threads" }, threads)?;
    }
    Inputs::of(&request)
}

fn protocol(name: &Name, context: &Context) -> Draft<Protocol> {
    let repeats = Some("By default, a repetition is as many iterations as take 0.5 s or more.");
    let host = ToolProtocol {
        name: "Google Benchmark host time",
        tool: TOOL,
        timer: "host_wall_clock",
        statistic: "median",
        notes: "Wall-clock time on the host, with any launch overhead. \
                Each sample is one repetition's mean over its iterations.",
    };
    let manual = ToolProtocol {
        name: "Google Benchmark manual time",
        timer: "manual_time",
        notes: "The time that the benchmark reported for itself, usually from GPU events. \
                Each sample is one repetition's mean over its iterations.",
        ..host
    };
    let usual = if name.is_manual() { manual } else { host };
    if name.threads().is_some_and(|threads| threads != "1") && context.may_divide_by_threads() {
        let name = format!("{} over threads", usual.name);
        let notes = format!("{} The time is divided by the number of threads, as before version 1.9.0.", usual.notes);
        return ToolProtocol { name: &name, notes: &notes, ..usual }.draft().label("repeats", repeats);
    }
    usual.draft().label("repeats", repeats)
}

fn outcome(series: &Series, benchmark: &str) -> Result<Outcome, Fault> {
    if series.repetitions.iter().any(|entry| entry.error_occurred.is_true()) {
        return results::outcome(Status::RuntimeError, "gbench", benchmark);
    }
    if series.repetitions.iter().any(|entry| entry.skipped.is_true()) {
        return Err(skip(Code::SkippedByTool, "the benchmark skipped itself"));
    }
    Ok(Outcome { timing: Some(series.timing()?), ..results::outcome(Status::Passed, "gbench", benchmark)? })
}
