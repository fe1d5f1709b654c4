//! KernelBench: the baseline timings in a checkout, and evaluations of other kernels against it.
//!
//! # A run
//!
//! A folder is read with the folders in it, one level in each. An `eval_results.json` alone imports too, without
//! kernels or a project.
//!
//! Its facts come from these places:
//!
//! - The checkout: `--checkout`, or else the one that the folder or log lies in.
//! - The level: The kernels' file names, `generation_config.yaml` and any `*.log` of the evaluation; else a folder name
//!   such as `my_run_l2`; else `--level`.
//! - The precision: A log; else `--precision fp32|fp16|bf16`; else, with a warning, `generation_config.yaml` or fp32.
//! - The date: The last UTC time that a log shows before the evaluation starts; else `--observed-at`.
//!
//! Nothing is written if `--level` or `--precision` contradicts those files, a log names another timer and no
//! `--protocol` is given, or the level lacks a problem. Nor if the checkout is another: a module differs from that of
//! the checkout around the folder, or most correct kernels that repeat `get_inputs()` have other sizes.
//!
//! The script writes `compiled: false` for more than a failed build, so the status comes from `metadata`:
//!
//! - `compilation_error`, or an evaluator that returned nothing: `compile_error`.
//! - An `error` of a timeout: `timeout`.
//! - An `error` of a missing kernel or GPU: `incomplete_evidence`; a kernel that was written later is not attached.
//! - Any other `error`; `runtime_error`, `cuda_error`, `gpu_error`, `other_error`, `error_during_performance`:
//!   `runtime_error`.
//! - `excessive_speedup`: `suspected_reward_hack`.
//!
//! # Precision
//!
//! Since 2c3dbda (2025-11-04) KernelBench can cast inputs and weights to fp16 or bf16. That makes another operation,
//! such as "Softmax (bf16)", which never meets the fp32 baselines. Since b6c5259 (2026-01-19)
//! `generate_baseline_time.py` records bf16. A timing file is taken to be in the precision that the script set when the
//! file last changed (the Modal script, for a host named so), with a warning. `--precision` overrides that, except for
//! files from before the setting.
//!
//! # Modules
//!
//! No Python is run. Shapes and dtypes come from the text of `get_inputs()`, and a module that cannot be worked out is
//! skipped. An operation is a module's exact bytes. Where git shows that a module changed after its timing file last
//! did, the timing goes to the older module; without a whole clone this is not checked, and the report says so. A
//! timing file cannot be imported alone, since it does not say which modules it timed.
//!
//! Operations are built as kernelindex.com builds them, so that their digests agree. The family therefore comes from
//! the first telling word of the name, which files "Max Pooling" under `reduction`. The built-in protocol has its own
//! notes, which are hashed: to get that site's run digests too, give its protocol with `--protocol FILE`.

mod attempt;
pub mod baselines;
mod checkout;
pub mod evaluation;
mod flags;
mod folder;
mod kernel;
mod log;
mod origin;
mod precision;
mod problem;
pub mod python;
pub mod references;
mod run;

use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::finding::Fault;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::{Int, LATENCY, Nanos, Protocol, Timing};
use serde::Deserialize;

use crate::input::fields::{Figure, Maybe};
use crate::parts::{Tool, ToolProtocol};
use crate::results::{self, MILLISECOND};

const REPOSITORY: &str = "https://github.com/ScalingIntelligence/KernelBench";
const COPYRIGHT: &str = "copyright 2023 Anne Ouyang, Simon Guo and Azalia Mirhoseini";

/// Baselines and evaluations share it, which is what lets them compete.
const PROTOCOL: ToolProtocol = ToolProtocol {
    name: "KernelBench timing",
    tool: Tool { name: "KernelBench timing scripts", repository: REPOSITORY },
    timer: "cuda_events",
    statistic: "mean",
    notes: "One forward pass is timed between CUDA events, after warm-up, and the mean over the trials is ranked. \
            The interval is the mean plus or minus 1.96 standard errors. Figures have three significant digits, \
            and the result files name no PyTorch or CUDA version.",
};

/// The last commit at which the timer was read.
const TIMER_COMMIT: &str = "423217d9fda91e0c2d67e4a43bf62f96f6d104f1";

fn protocol() -> Draft<Protocol> {
    PROTOCOL
        .draft()
        .label("warmup", Some("3 calls, not timed. Today's timer also drops the first trial."))
        .label("repeats", Some("100 trials by default, each one call between its own events."))
        .label("cache", Some("L2 is flushed before each trial, but was not until 2025-12-15."))
        .label("script", Some(&format!("{REPOSITORY}/blob/{TIMER_COMMIT}/src/kernelbench/timing.py")))
}

/// In milliseconds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Statistics {
    mean: Figure,
    std: Figure,
    min: Figure,
    max: Figure,
    num_trials: Figure,
    hardware: Maybe<String>,
}

impl Statistics {
    fn add_to(&self, outcome: &mut Outcome) -> Result<(), Fault> {
        let time = |figure: &Figure| results::nanoseconds(figure.number(), MILLISECOND);
        let mean = time(&self.mean)?;
        let mut timing = Timing::new(Centre::Mean, mean);
        timing.samples = self.num_trials.whole().and_then(|trials| Int::new(trials).ok());
        timing.latency_ns.minimum = time(&self.min).ok();
        timing.latency_ns.maximum = time(&self.max).ok();
        if let Some(deviation) = self.std.number().filter(|std| (0.0..1e9).contains(std)).map(|std| std * MILLISECOND) {
            outcome.measurements.push(results::measurement(LATENCY, "std", "ns", deviation.round())?);
            if let Some(Int(trials @ 2..)) = timing.samples {
                let half = 1.96 * deviation / (trials as f64).sqrt();
                let floor = timing.latency_ns.minimum.map_or(0.0, |minimum| minimum.0 as f64);
                let low = Nanos::rounded((mean.0 as f64 - half).max(floor))?;
                timing.latency_ns.confidence95 = Some([low, Nanos::rounded(mean.0 as f64 + half)?]);
            }
        }
        outcome.timing = Some(timing);
        let figures = [("mean_ms", &self.mean), ("std_ms", &self.std), ("min_ms", &self.min), ("max_ms", &self.max)];
        for (metric, figure) in figures {
            outcome.add_metric(metric, figure.number().filter(|value| *value >= 0.0));
        }
        Ok(())
    }
}
