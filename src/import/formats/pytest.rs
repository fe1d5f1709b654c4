//! pytest-benchmark's JSON, whose times are seconds for one call.
//!
//! The file leaves out a function that raised, and does not say whether a test then passed.
//!
//! What the file holds is read as follows:
//!
//! - `tests/test_ops.py::test_norm[64]`: The operation `tests/test_ops.py::test_norm`. `--operation` makes several
//!   tests rivals.
//! - `params`: The workload. For one that is a function or another object, the test's id stands in, as `test_id`.
//! - `data`, which `--benchmark-json` writes: Percentiles and a confidence interval.
//! - A `timer` other than `perf_counter`, `monotonic` or `time`: A protocol of its own.

use kernelindex_core::author::workload::{Request, without_paths};
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::{clip, token};
use kernelindex_core::manifest::samples::{Centre, Samples};
use kernelindex_core::manifest::{Int, Protocol, Status, Time, Timing};
use serde::Deserialize;
use serde_json::Value;

use crate::format::{Format, Task};
use crate::input::fields::{Figure, Maybe, Object};
use crate::input::{Input, json};
use crate::options::{FOR_KERNELS, Options};
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| input.has_json(|file| file.has(&["machine_info", "benchmarks"])),
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    has_rivals: true,
    ..Format::new("pytest-benchmark", read)
};

const SECOND: f64 = 1e9;
const PROTOCOL: ToolProtocol = ToolProtocol {
    name: "pytest-benchmark",
    tool: Tool { name: "pytest-benchmark", repository: "https://github.com/ionelmc/pytest-benchmark" },
    timer: "host_wall_clock",
    statistic: "median",
    notes: "Wall-clock time on the host. Each sample is one round's mean over its calls. \
            Nothing waits for the GPU unless the function does.",
};
/// The functions of Python's `time` that read a wall clock in seconds.
const WALL_CLOCKS: [&str; 3] = ["perf_counter", "monotonic", "time"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Benchmark {
    /// pytest's id of the test: `tests/test_norm.py::test_forward[1024-half]`.
    fullname: Maybe<String>,
    /// What the brackets of the id hold.
    param: Maybe<String>,
    params: Maybe<serde_json::Map<String, Value>>,
    options: Object<Settings>,
    stats: Object<Stats>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    timer: Maybe<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stats {
    min: Figure,
    max: Figure,
    mean: Figure,
    median: Figure,
    rounds: Figure,
    /// Each round. `--benchmark-save` leaves them out.
    data: Maybe<Vec<f64>>,
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let files = input.json()?.values()?;
    task.require(&[task.options.missing_gpu(), task.options.missing_suite()])?;
    sink.warn(
        "pytest-benchmark does not wait for the GPU, so unless a function does, its time is only that of the launch.",
    );
    for file in files {
        let date = file.get("datetime").map(|date| date.value());
        for benchmark in file.list("benchmarks") {
            let result = benchmark.read::<Benchmark>().result(date.as_ref().and_then(Value::as_str), task.options);
            sink.result(benchmark.line(), result)?;
        }
    }
    Ok(())
}

impl Benchmark {
    fn result(&self, date: Option<&str>, options: &Options) -> Result<KernelResult, Fault> {
        let id = self.fullname.as_deref().unwrap_or_default();
        let test = without_paths(id.split_once('[').map_or(id, |(test, _)| test));
        if test.is_empty() {
            return Err(skip(Code::InvalidRow, "the benchmark has no name"));
        }
        let mut observed = match date.map(Time::from_tool).transpose() {
            Err(_) if options.observed_at.is_some() => None,
            stated => stated?,
        };
        // It is UTC also where it does not say so.
        if let Some(time) = &mut observed {
            time.is_zone_assumed = false;
        }
        let outcome = results::outcome(Status::Passed, "pytest-benchmark", &test)?;
        Ok(KernelResult {
            outcome: Outcome { timing: Some(self.stats.timing()?), ..outcome },
            inputs: self.inputs()?,
            operation: parts::named_operation(options.suite.as_deref().unwrap_or("pytest"), &test)?,
            implementation: parts::benchmark_implementation(options, &test, "python"),
            protocol: self.protocol(),
            machine: Machine::default(),
            observed,
            benchmark: test,
        })
    }

    fn inputs(&self) -> Result<Inputs, Fault> {
        let mut request = Request::default();
        let mut is_described = self.params.is_some();
        for (name, value) in self.params.iter().flatten() {
            // What JSON cannot hold is written as its `repr`. An address in that differs from run to run, and a
            // tensor's leaves out most of it.
            let text = json::text(value);
            let shown = text.strip_prefix("UNSERIALIZABLE[").and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
            if shown.is_empty() || shown.len() > 200 || shown.contains(" at 0x") || shown.contains("...") {
                is_described = false;
            } else if value.is_f64() {
                // A fractional parameter stays one kind of setting when a value happens to be whole.
                request.set_text(&token(name), shown);
            } else {
                request.set(name, shown)?;
            }
        }
        if !is_described && let Some(id) = &*self.param {
            request.set_text("test_id", id);
        }
        Inputs::of(&request)
    }

    fn protocol(&self) -> Draft<Protocol> {
        let timer = self.options.timer.as_deref().unwrap_or("perf_counter");
        let draft = if WALL_CLOCKS.contains(&timer.trim_start_matches("time.")) {
            PROTOCOL.draft()
        } else {
            let timer = token(&clip(timer, 40));
            let notes =
                format!("The timer `{timer}`, read as seconds. Each sample is one round's mean over its calls.");
            ToolProtocol {
                name: &format!("{} with {timer}", PROTOCOL.name),
                timer: "unstated",
                notes: &notes,
                ..PROTOCOL
            }
            .draft()
        };
        draft.label("repeats", Some("By default, as many rounds as take a second, and at least 5."))
    }
}

impl Stats {
    fn timing(&self) -> Result<Timing, Fault> {
        let time = |seconds: &Figure| results::nanoseconds(seconds.number(), SECOND);
        let mut timing = Timing::new(Centre::Median, time(&self.median)?);
        let rounds = self.data.as_deref().unwrap_or_default();
        if rounds.iter().all(|seconds| results::nanoseconds(Some(*seconds), SECOND).is_ok())
            && self.rounds.whole() == Some(rounds.len() as i64)
            && let Some(samples) = Samples::new(rounds.iter().map(|seconds| seconds * SECOND).collect())
        {
            return Ok(samples.timing(Centre::Median));
        }
        timing.samples = self.rounds.whole().and_then(|count| Int::new(count).ok());
        timing.latency_ns.mean = time(&self.mean).ok();
        timing.latency_ns.minimum = time(&self.min).ok();
        timing.latency_ns.maximum = time(&self.max).ok();
        Ok(timing)
    }
}
