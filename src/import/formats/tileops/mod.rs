//! TileOPs' nightly `bench_results.xml`.
//!
//! 1. The report has a test case for each workload, with the times of each implementation under its tag.
//! 2. `meta.json` names the commit, the machine and the version of each library.
//! 3. The report has no sizes, so each case is looked up in the manifests of that commit.
//!
//! The report is JUnit XML, plain or compressed with zstd. `meta.json` must be beside it; `june-bench_results.xml`
//! looks for `june-meta.json` first. It gives the commit, the machine and each library's version.
//!
//! A case `test_…[LABEL-DTYPE]` takes its sizes from the workload of that label in the checkout's `src/tileops/manifest/`. A
//! clone is read at the commit that was measured, and a plain folder as it is, with a warning. A case that no workload
//! fits, or that failed, is skipped. One that TileOPs skipped counts as one run.
//!
//! A model-labelled table, `src/import/formats/tileops/operations.yaml`, gives each operation a title and names the
//! dimensions of its shapes. An operation that it lacks keeps TileOPs' name, with its shapes as parameters. Defaults of
//! the signature are not copied, since benchmarks override some: a reduction without `dim` runs along the last axis,
//! not all.
//!
//! What we assume of the timer, from `benchmarks/timing.py` and `benchmark_base.py` at `52dbc08`:
//!
//! - `TAG_device_busy_ms`: The median time during which a kernel of the call ran, by CUPTI, after an L2 flush. Gaps,
//!   copies and memsets are left out. This is the ranked time.
//! - `TAG_device_busy_p10_ms`, `_p90_ms`: Percentiles of the same samples. They are kept, and are no confidence interval.
//! - `TAG_latency_ms`: From the start of the first kernel to the end of the last, kept as `time_with_gaps`.
//! - `TAG_timing`: `cupti`, or `cuda-events` after a fallback. These are two protocols.
//! - `baseline_*`: A copy of the first rival, which is not read.
//! - `TAG_flops`, `TAG_bytes`: TileOPs' estimates, which are not used. For MoE they count every expert.
//!
//! The baseline is PyTorch's own operator in eager mode. A `torch…` tag that times other work is ranked, but is no
//! baseline: an unfused reference, a stand-in in fp32 or on unpacked weights, or a backward time that includes the
//! forward pass. FlashInfer's paged decode is skipped where the workload has a soft cap, which the benchmark does not
//! pass to it.
//!
//! A `meta.json` with a `run_id` is from the nightly job, which stops unless the GPU's clock is 1,500 MHz. The
//! environment says so.

mod baseline;
mod checkout;
mod library;
mod meta;
mod operation;
mod script;
mod workload;

use std::path::PathBuf;

use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::*;

use self::checkout::{Manifests, Stated};
use self::meta::Meta;
use self::operation::Description;
use self::script::Scripts;
use crate::format::{Format, Task, flags_of};
use crate::input::Input;
use crate::input::junit::{self, TestCase, Verdict};
use crate::options::FOR_KERNELS;
use crate::parts::{Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, MILLISECOND, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: junit::is_report,
    takes: &[FOR_KERNELS],
    flags: flags_of::<Flags>,
    ..Format::new("tileops", read)
};

#[derive(clap::Args)]
struct Flags {
    /// the checkout that was measured
    #[arg(long, value_name = "DIR")]
    checkout: Option<PathBuf>,
}

const REPOSITORY: &str = "https://github.com/tile-ai/TileOPs";
const LICENSE: &str = "MIT";
const TOOL: Tool = Tool { name: "TileOPs benchmarks", repository: REPOSITORY };

/// What all rows of a report share.
struct Night {
    meta: Meta,
    manifests: Manifests,
    scripts: Scripts,
    source: String,
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let cases = junit::cases(input)?;
    if cases.iter().all(|case| tags(case).is_empty()) {
        let remedy = "Import TileOPs' bench_results.xml. Other JUnit reports, such as test_results.xml, hold no times.";
        return Err(input.error(Fault::new(Code::NothingToImport, "no test case has a `device_busy_ms`", remedy)));
    }
    let Some(checkout) = &task.flags::<Flags>().checkout else {
        return task.require(&[Some("--checkout DIR (a clone of tile-ai/TileOPs, whose manifests hold the sizes)")]);
    };
    let meta = Meta::beside(input)?;
    sink.state_commit(&meta.commit)?;
    if meta.machine().device.is_none() {
        task.require(&[task.options.missing_gpu()])?;
    }
    let manifests = Manifests::read(checkout, &meta.commit, sink)?;
    let credit = Source {
        title: literal("TileOPs nightly benchmarks"),
        url: Some(literal(REPOSITORY)),
        license: Some(literal(LICENSE)),
        attribution: Some(literal("The TileOPs benchmark suite and its nightly results: copyright Tile-AI.")),
    };
    let scripts = Scripts::new(&cases, &manifests);
    let night = Night { meta, manifests, scripts, source: sink.source("tileops", credit) };
    for case in &cases {
        let tags = tags(case);
        if tags.is_empty() {
            let untimed = || skip(Code::NoMeasurement, format!("{} has no times", quote(&case.name)));
            sink.result(case.line, passed(case).and_then(|()| Err(untimed())))?;
        }
        for tag in tags {
            let result = night.result(case, tag, task, sink);
            sink.result(case.line, result)?;
        }
    }
    Ok(())
}

/// The implementations that a case timed. `baseline` is a copy of one of the others.
fn tags(case: &TestCase) -> Vec<&str> {
    let tags = case.properties.keys().filter_map(|name| name.strip_suffix("_device_busy_ms"));
    tags.filter(|tag| *tag != "baseline").collect()
}

/// A failure does not say which implementation was at fault, so it becomes no one's run.
fn passed(case: &TestCase) -> Result<(), Fault> {
    match case.verdict {
        Verdict::Passed => Ok(()),
        Verdict::Skipped => Err(skip(Code::SkippedByTool, format!("TileOPs skipped {}", quote(&case.name)))),
        Verdict::Failed => Err(skip(Code::NoMeasurement, format!("{} failed", quote(&case.name)))),
    }
}

/// As `bench_gqa_decode_paged.py` does at 52dbc08.
fn ignores_soft_cap(tag: &str, stated: &Stated) -> bool {
    let cap = stated.settings.get("softcap").and_then(|cap| cap.parse::<f64>().ok());
    tag == "flashinfer"
        && stated.operation == "GroupedQueryAttentionDecodePagedWithKVCacheFwdOp"
        && cap.is_some_and(|cap| cap > 0.0)
}

impl Night {
    fn result(&self, case: &TestCase, tag: &str, task: &Task, sink: &mut dyn Sink) -> Result<KernelResult, Fault> {
        passed(case)?;
        let stated = self.manifests.find(case)?;
        if ignores_soft_cap(tag, &stated) {
            return Err(skip(
                Code::WorkloadMismatch,
                "the benchmark does not pass the workload's soft cap to FlashInfer",
            ));
        }
        let description = Description::of(&stated);
        let timed = Timed { case, tag };
        let mut outcome = timed.outcome(&self.source, stated.operation)?;
        outcome.evidence = Some(EvidenceFiles {
            logs: None,
            raw_samples: None,
            harness: Some(HarnessRevision { repository: literal(REPOSITORY), commit: self.meta.commit.clone() }),
        });
        let operation = description.draft(task.options.suite.as_deref())?;
        Ok(KernelResult {
            benchmark: stated.operation.to_owned(),
            operation: self.scripts.label(operation, stated.operation, &self.meta.commit),
            inputs: Inputs::of(&workload::request(&stated, description.family)?)?,
            implementation: library::implementation(case, tag, stated.operation, &self.meta, sink)?,
            protocol: self.protocol(timed.text("timing").unwrap_or_default())?,
            machine: self.meta.machine(),
            outcome,
            observed: case.timestamp.as_deref().map(Time::from_tool).transpose()?,
        })
    }

    fn protocol(&self, timer: &str) -> Result<Draft<Protocol>, Fault> {
        let (name, timer, sample) = match timer {
            "cupti" => (
                "TileOPs kernel time",
                "cupti",
                "A sample is the time during which at least one kernel of a call was running, from CUPTI's records. \
                 Launches, gaps between kernels, copies and memsets do not count.",
            ),
            "cuda-events" => (
                "TileOPs event time",
                "cuda_events",
                "CUPTI failed, so a sample is the time between CUDA events on either side of a call.",
            ),
            other => return Err(skip(Code::InvalidRow, format!("the timer {} is not known", quote(other)))),
        };
        let notes = format!(
            "{sample} The L2 cache is flushed before each call, and there is no CUDA graph. About {} ms of warm-up \
             and {} ms of timing give 10 to 200 samples, taken in two passes over the implementations in opposite \
             orders. The 10th and 90th percentiles are not a confidence interval. Few outputs are checked here; \
             TileOPs tests its own kernels in another suite.",
            self.meta.warmup_ms(),
            self.meta.repeat_ms()
        );
        let warmup = format!("About {} ms of calls, not timed.", self.meta.warmup_ms());
        let repeats = format!("As many calls as fit in about {} ms, from 10 to 200.", self.meta.repeat_ms());
        let script = format!("{REPOSITORY}/blob/{}/benchmarks/timing.py", self.meta.commit);
        Ok(ToolProtocol { name, tool: TOOL, timer, statistic: "median", notes: &notes }
            .draft()
            .label("warmup", Some(&warmup))
            .label("repeats", Some(&repeats))
            .label("cache", Some("L2 is flushed before each call."))
            .label("script", Some(&script)))
    }
}

/// One implementation's properties in a case.
struct Timed<'c> {
    case: &'c TestCase,
    tag: &'c str,
}

impl Timed<'_> {
    fn text(&self, name: &str) -> Option<&str> {
        self.case.properties.get(&format!("{}_{name}", self.tag)).map(|value| value.trim())
    }

    fn number(&self, name: &str) -> Option<f64> {
        self.text(name)?.parse().ok()
    }

    fn time(&self, name: &str) -> Result<Nanos, Fault> {
        results::nanoseconds(self.number(name), MILLISECOND)
    }

    /// TileOPs' counts of FLOPs and bytes are left out: some are more than the GPU could have done.
    fn outcome(&self, source: &str, operation: &str) -> Result<Outcome, Fault> {
        let median = self.time("device_busy_ms")?;
        let mut outcome = results::outcome(Status::Passed, source, operation)?;
        let samples = self.text("n_samples").and_then(|count| Int::parse(count).ok());
        outcome.timing = Some(Timing { samples, ..Timing::new(Centre::Median, median) });
        if let (Ok(low), Ok(high)) = (self.time("device_busy_p10_ms"), self.time("device_busy_p90_ms")) {
            if low.0 > median.0 || high.0 < median.0 {
                let message = "the median is not between the 10th and 90th percentiles";
                return Err(skip(Code::StatisticsOutOfOrder, message));
            }
            outcome.measurements.push(results::measurement(LATENCY, "p10", "ns", low.0 as f64)?);
            outcome.measurements.push(results::measurement(LATENCY, "p90", "ns", high.0 as f64)?);
        }
        if let Ok(span) = self.time("latency_ms") {
            outcome.measurements.push(results::measurement("time_with_gaps", "median", "ns", span.0 as f64)?);
        }
        outcome.add_metric("kernels", self.number("n_kernels"));
        if let Some(native) = &mut outcome.source_native {
            native.external_id = Some(Text::clipped(&self.case.name));
        }
        Ok(outcome)
    }
}
