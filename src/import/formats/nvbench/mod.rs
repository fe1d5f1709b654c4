//! NVBench's `--json` and `--csv` output. Both are read into [`State`]s, whose times are seconds.
//!
//! The layout of 2021, without `meta`, is refused. Batch times have a warm cache and are left out, as are CPU-only
//! benchmarks.
//!
//! What the file holds is read as follows:
//!
//! - A benchmark called `base`, as most of CCCL's are: An operation named after the program: `cub.bench.reduce.sum`,
//!   whose `.base` and `.variant` builds compete. A Python script or a CSV needs `--benchmark NAME`.
//! - Another name in a CCCL program: The program's name and the benchmark's.
//! - Two benchmarks with one name and the same axis values: Skipped, as `repeated_name`.
//! - The skip reason `Unexpected error: …`: A run with the status `runtime_error`.
//! - `--disable-blocking-kernel` in the command line: Another protocol, since the host's delay counts.
//! - A mean clock under 90% of the GPU's default: A warning. Under 75%, where NVBench by default discards samples,
//!   another protocol, and the run keeps the share.
//! - `--profile` or `--run-once`: Refused: one launch, with no warm-up.
//! - A memory size within 2% of a like card's in the catalog or the file: That card's size, so that the two share
//!   groups.
//!
//! The CSV lacks the command line, the reason for a skip, and the card's memory and ECC state, so its runs have groups
//! of their own. It does not quote commas, and a row with one in a value is skipped. Its columns must stay in their
//! order: the first benchmark's axes stand before `Skipped`, and a later one's are told from results by what a skipped
//! state fills and by what tells its states apart. A column that could be either stops the import, unless it has one
//! whole or textual value: that is taken for an axis, with a warning.

mod columns;
mod csv;
mod json;
mod memory;

use kernelindex_core::author::workload::{Request, without_paths};
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::{Int, LATENCY, Protocol, Status, Timing};

use crate::format::{Format, Task, flags_of};
use crate::input::Input;
use crate::options::{FOR_KERNELS, Options};
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| json::recognises(input) || csv::recognises(input),
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    flags: flags_of::<Flags>,
    has_rivals: true,
    ..Format::new("nvbench", read)
};

#[derive(clap::Args)]
struct Flags {
    /// the name of one that is called `base`
    #[arg(long, value_name = "NAME")]
    benchmark: Option<String>,
}

const SECOND: f64 = 1e9;
const PROTOCOL: ToolProtocol = ToolProtocol {
    name: "NVBench cold",
    tool: Tool { name: "NVBench", repository: "https://github.com/NVIDIA/nvbench" },
    timer: "cuda_events",
    statistic: "mean",
    notes: "Cold measurements: the GPU time of single launches, with the L2 cache cleared before each.",
};
const NAMELESS: &str = "--benchmark NAME (the file calls its benchmark `base`, which does not say what it measures)";

fn labelled(protocol: &ToolProtocol) -> Draft<Protocol> {
    protocol
        .draft()
        .label("warmup", Some("One launch by default, not counted."))
        .label("cache", Some("L2 is flushed before each launch."))
}

/// One benchmark at one value of each of its axes, on one GPU.
struct State {
    names: Names,
    settings: Request,
    machine: Machine,
    protocol: Draft<Protocol>,
    /// `None` if the benchmark threw an exception.
    cold: Option<Cold>,
}

/// Only cold measurements are read: batches run with a warm cache, which is another protocol.
#[derive(Default)]
struct Cold {
    samples: Option<f64>,
    mean: Option<f64>,
    median: Option<f64>,
    minimum: Option<f64>,
    maximum: Option<f64>,
    deviation: Option<f64>,
    relative_deviation: Option<f64>,
    items_per_second: Option<f64>,
    bytes_per_second: Option<f64>,
    /// As a share of the default clock.
    throttled_clock: Option<f64>,
}

#[derive(Clone)]
struct Names {
    job: String,
    code: String,
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let read = if csv::recognises(input) { csv::read } else { json::read };
    read(input, &task.flags(), task, sink)
}

impl Names {
    /// CCCL builds a program for each algorithm, as `cub.bench.reduce.sum.base`, and uses the same few
    /// benchmark names in all of them, mostly `base`. There the program's name says what was measured.
    fn of(benchmark: &str, program: Option<&str>, flags: &Flags, task: &Task) -> Result<Self> {
        let both = |name: &str| Self { job: name.to_owned(), code: name.to_owned() };
        let is_nameless = benchmark == "base";
        if is_nameless && let Some(given) = &flags.benchmark {
            return Ok(both(given));
        }
        let program = program.unwrap_or_default();
        let algorithm = program.strip_suffix(".base").or(program.strip_suffix(".variant"));
        if let Some(algorithm) = algorithm.filter(|algorithm| is_nameless || algorithm.contains(".bench.")) {
            let part = if is_nameless { String::new() } else { format!(" {benchmark}") };
            return Ok(Self { job: format!("{algorithm}{part}"), code: format!("{program}{part}") });
        }
        // Scripts such as `reduce/sum.py` and `scan/sum.py` share a name, and their folders must not be copied.
        if is_nameless && !program.is_empty() && !program.ends_with(".py") {
            return Ok(both(program));
        }
        task.require(&[(is_nameless && task.options.operation.is_none()).then_some(NAMELESS)])?;
        Ok(both(benchmark))
    }
}

impl State {
    fn result(self, options: &Options) -> Result<KernelResult, Fault> {
        let Names { job, code } = self.names;
        let outcome = match &self.cold {
            Some(cold) => cold.outcome(&job)?,
            None => results::outcome(Status::RuntimeError, "nvbench", &without_paths(&job))?,
        };
        Ok(KernelResult {
            inputs: Inputs::of(&self.settings)?,
            outcome,
            operation: parts::named_operation(options.suite.as_deref().unwrap_or("nvbench"), &job)?,
            implementation: parts::benchmark_implementation(options, &code, "cuda"),
            protocol: self.protocol,
            machine: self.machine,
            observed: None,
            benchmark: job,
        })
    }
}

impl Cold {
    fn outcome(&self, benchmark: &str) -> Result<Outcome, Fault> {
        if self.mean.is_none() {
            return Err(results::skip(
                Code::NoMeasurement,
                "there is no cold GPU time; batch and CPU times are not read",
            ));
        }
        let time = |seconds| results::nanoseconds(seconds, SECOND);
        let mean = time(self.mean)?;
        let mut timing = Timing::new(Centre::Mean, mean);
        timing.samples = self.samples.filter(|count| *count >= 1.0).map(Int::from_float).transpose()?;
        timing.latency_ns.median = time(self.median).ok();
        timing.latency_ns.minimum = time(self.minimum).ok();
        timing.latency_ns.maximum = time(self.maximum).ok();

        let mut outcome = results::outcome(Status::Passed, "nvbench", &without_paths(benchmark))?;
        outcome.timing = Some(timing);
        let absolute = self.deviation.map(|seconds| seconds * SECOND);
        let deviation = absolute.or(self.relative_deviation.map(|share| share * mean.0 as f64));
        if let Some(deviation) = deviation.filter(|deviation| (0.0..1e15).contains(deviation)) {
            outcome.measurements.push(results::measurement(LATENCY, "std", "ns", deviation.round())?);
        }
        outcome.add_metric("items_per_second", self.items_per_second);
        outcome.add_metric("bytes_per_second", self.bytes_per_second);
        outcome.add_metric("relative_stdev", self.relative_deviation);
        outcome.add_metric("share_of_default_clock", self.throttled_clock);
        Ok(outcome)
    }
}
