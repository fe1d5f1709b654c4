//! The JSON of a model's report: where one step goes. And that of the targets, which are drawn from all reports.

use std::sync::Arc;

use kernelindex_core::manifest::{Number, choice};
use kernelindex_core::physics::floor::Limit;
use serde::{Deserialize, Serialize};

use super::known::{KnownTime, in_order};
use super::served_step::ServedStep;
use crate::standard::Task;

/// One step of a model on one of its GPUs. No text in it is a contributor's, but for `title` and what is in `known`,
/// `withinNoise` and `served`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepReport {
    pub schema_version: u8,
    pub title: String,
    pub gpu_id: &'static str,
    pub gpu: &'static str,
    pub tp: i64,
    pub ep: i64,
    /// That of most of the weights.
    pub dtype: &'static str,
    pub batch: Option<i64>,
    pub context: Option<i64>,
    pub prefill: Option<i64>,
    #[serde(flatten)]
    pub sum: Sum,
    /// What the needs would save together at their floors.
    pub savable_ns: Option<Number>,
    /// The floor of the step, as far as its needs have one.
    pub total_floor_ns: Number,
    /// The part of that floor that belongs to needs without a known time.
    pub missing_floor_ns: Number,
    pub memory: Fit,
    /// What a reader must know before trusting the sum.
    pub warnings: Vec<String>,
    /// What is no need at all, such as sampling.
    pub left_out: Vec<String>,
    pub assumptions: Vec<String>,
    pub served: Option<Beside>,
    /// In the order of a layer.
    pub needs: Vec<TimedNeed>,
}

/// The known times of some needs, added up.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sum {
    /// `None` if no need has a known time.
    pub total_ns: Option<Number>,
    /// Where it holds estimates: the fraction that it is off by if each of them errs in full, and in one direction.
    pub error: Option<Number>,
    /// How many needs it leaves out, since they have no known time.
    pub missing: usize,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    pub weights_bytes: u64,
    pub cache_bytes: u64,
    pub gpu_bytes: u64,
    pub fits: bool,
}

/// A serving run, and the sum of kernels at that run's own settings.
#[derive(Serialize)]
pub struct Beside {
    pub run: ServedStep,
    #[serde(flatten)]
    pub sum: Sum,
    /// The roles of the needs that this sum lacks, other than small kernels.
    pub lacks: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TimedNeed {
    pub role: &'static str,
    pub primitive: &'static str,
    #[serde(with = "in_order")]
    pub sizes: Vec<(String, i64)>,
    /// The primitive's settings that are true.
    pub settings: Vec<&'static str>,
    pub variant: Option<&'static str>,
    /// That of the known time, or else the likeliest.
    pub dtype: &'static str,
    /// Whether it is a norm, RoPE or an activation.
    pub is_small: bool,
    pub calls: i64,
    /// Of one call.
    pub known: Option<Arc<KnownTime>>,
    /// The rivals that cannot be told from it.
    pub within_noise: Vec<String>,
    pub total_ns: Option<Number>,
    /// A fraction of the sum.
    pub share_of_step: Option<Number>,
    /// Of one call.
    pub floor_ns: Option<Number>,
    pub floor_basis: Option<FloorBasis>,
    pub limit: Option<Limit>,
    pub total_floor_ns: Option<Number>,
    /// Over all calls. `None` without a known time, or where the floor is unknown or only a lower limit.
    pub savable_ns: Option<Number>,
}

choice! {
    /// Whether a floor counts all the work, the work that even routing is expected to give, or only a part of it.
    FloorBasis { Whole = "whole", Expected = "expected", AtLeast = "at_least" }
}

/// `models/all_targets.json`: the work for kernel authors.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Targets {
    pub schema_version: u8,
    /// The largest first.
    pub gaps: Vec<Gap>,
    /// Small kernels last, and before that the most widely needed first.
    pub unmeasured: Vec<Unmeasured>,
}

/// A need that is far from its floor, at the load where that costs most.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    /// The model's title.
    pub model: String,
    pub tp: i64,
    /// In words.
    pub load: String,
    pub role: String,
    pub calls: i64,
    pub known: Arc<KnownTime>,
    /// Of one call.
    pub floor_ns: Number,
    pub floor_basis: FloorBasis,
    pub savable_ns: Number,
    /// The same as a fraction of the step.
    pub savable_share: Number,
    pub page: String,
}

/// A job that models need, and that has no known time on some GPUs.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Unmeasured {
    pub role: String,
    pub primitive: String,
    #[serde(with = "in_order")]
    pub sizes: Vec<(String, i64)>,
    pub settings: Vec<String>,
    pub variant: Option<String>,
    pub dtype: String,
    pub is_small: bool,
    pub gpu_ids: Vec<String>,
    /// Their titles.
    pub models: Vec<String>,
    /// A report that lacks it.
    pub page: String,
}

impl Unmeasured {
    /// The task that would give it a time, or why `measure` has none.
    pub fn task(&self) -> Result<Task, String> {
        let settings: Vec<_> = self.settings.iter().map(String::as_str).collect();
        Task::like(&self.primitive, &self.sizes, &self.dtype, &settings, self.variant.as_deref())
    }
}
