//! KernelBench: the baseline timings in a checkout, and evaluations of other kernels against it.

pub mod baselines;
mod checkout;
pub mod evaluation;
mod problem;
pub mod python;

use serde_json::{Value, json};

use super::input::json::{number, whole};
use super::row;
use crate::author::Draft;
use crate::diagnostic::Fault;

const REPOSITORY: &str = "https://github.com/ScalingIntelligence/KernelBench";
const COPYRIGHT: &str = "copyright 2023 Anne Ouyang, Simon Guo and Azalia Mirhoseini";
const MILLISECOND: f64 = 1e6;

/// Baselines and evaluations share it, which is what lets them compete.
fn protocol() -> Draft {
    let notes = "One forward pass is timed between CUDA events, after warm-up, and the mean over the trials is ranked. \
                 The interval is the mean plus or minus 1.96 standard errors. Figures have three significant digits, \
                 and the result files name no PyTorch or CUDA version.";
    row::protocol("KernelBench timing", ["KernelBench timing scripts", REPOSITORY], "cuda_events", "mean", notes)
}

/// Adds `{mean, std, min, max, num_trials}`, in milliseconds, to a run.
fn add_timing(run: &mut Value, statistics: &Value) -> Result<(), Fault> {
    let stated = |name: &str| number(&statistics[name]);
    let time = |name| row::nanoseconds(stated(name), MILLISECOND);
    let (mean, minimum) = (time("mean")?, time("min").ok());
    let trials = whole(&statistics["num_trials"]).filter(|trials| *trials > 0);
    let deviation = stated("std").filter(|std| (0.0..1e9).contains(std)).map(|std| std * MILLISECOND);
    let interval = deviation.zip(trials.filter(|trials| *trials > 1)).map(|(deviation, trials)| {
        let half = 1.96 * deviation / (trials as f64).sqrt();
        [((mean as f64 - half).round() as i64).max(minimum.unwrap_or(0)), (mean as f64 + half).round() as i64]
    });
    let latency = json!({"mean": mean, "minimum": minimum, "maximum": time("max").ok(), "confidence95": interval});
    run["timing"] = json!({"primaryStatistic": "mean", "samples": trials, "latencyNs": latency});
    run["measurements"] =
        json!(deviation.map(|deviation| [row::measurement("latency", "std", "ns", deviation.round())]));
    let metrics = [("mean_ms", "mean"), ("std_ms", "std"), ("min_ms", "min"), ("max_ms", "max")];
    row::add_metrics(run, metrics.map(|(metric, name)| (metric, stated(name).filter(|value| *value >= 0.0))));
    Ok(())
}
