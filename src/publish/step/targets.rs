//! What all reports together leave to be done: the largest gaps to the floor, and the needs without a known time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::Number;

use super::text;
use crate::api::SCHEMA_VERSION;
use crate::api::step::{Gap, StepReport, Targets, TimedNeed, Unmeasured};

const GAPS_OF_A_GPU: usize = 25;
/// The share of a step's floor that its large needs without a known time may have.
const LACKING_SHARE: f64 = 0.02;
const UNMEASURED: usize = 500;

impl Targets {
    /// Each report comes with the address of its page. Those that do not fit their GPUs are passed over.
    pub fn new(reports: &[(StepReport, String)]) -> Self {
        let reports: Vec<_> = reports.iter().filter(|(report, _)| report.memory.fits).collect();
        Self { schema_version: SCHEMA_VERSION, gaps: gaps(&reports), unmeasured: unmeasured(&reports) }
    }
}

fn gaps(reports: &[&(StepReport, String)]) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for (report, page) in reports {
        if is_nearly_whole(report) {
            gaps.extend(report.needs.iter().filter_map(|need| gap(report, need, page)));
        }
    }
    gaps.order_by(|a, b| b.savable_share.0.total_cmp(&a.savable_share.0));
    let mut seen = HashSet::default();
    gaps.retain(|gap| seen.insert((gap.model.clone(), gap.role.clone(), gap.known.gpu_id.clone())));
    let mut counts = HashMap::<_, usize>::default();
    gaps.retain(|gap| {
        let count = counts.entry(gap.known.gpu_id.clone()).or_default();
        *count += 1;
        *count <= GAPS_OF_A_GPU
    });
    gaps
}

/// A share of a sum that lacks much of its step would be too high.
fn is_nearly_whole(report: &StepReport) -> bool {
    let lacking = report.needs.iter().filter(|need| need.is_large_and_unknown());
    let floor: Option<f64> = lacking.map(|need| Some(need.total_floor_ns?.0)).sum();
    floor.is_some_and(|floor| floor <= LACKING_SHARE * report.total_floor_ns.0)
}

fn gap(report: &StepReport, need: &TimedNeed, page: &str) -> Option<Gap> {
    let savable_ns = need.savable_ns.filter(|saving| saving.0 > 0.0)?;
    Some(Gap {
        model: report.title.clone(),
        tp: report.tp,
        load: text::step(report.step()),
        role: need.role.into(),
        calls: need.calls,
        known: need.known.clone()?,
        floor_ns: need.floor_ns?,
        floor_basis: need.floor_basis?,
        savable_ns,
        savable_share: Number(savable_ns.0 / report.sum.total_ns?.0),
        page: page.into(),
    })
}

fn unmeasured(reports: &[&(StepReport, String)]) -> Vec<Unmeasured> {
    let mut jobs = BTreeMap::new();
    let mut seen = HashSet::default();
    for (report, page) in reports {
        // A need that lacks a time at several loads is listed at the first.
        let is_new = |need: &&TimedNeed| need.known.is_none() && seen.insert((&report.title, report.gpu_id, need.role));
        for need in report.needs.iter().filter(is_new) {
            let job =
                jobs.entry((need.primitive, &need.sizes, need.variant, need.dtype)).or_insert_with(|| Unmeasured {
                    role: need.role.into(),
                    primitive: need.primitive.into(),
                    sizes: need.sizes.clone(),
                    settings: need.settings.iter().map(|name| name.to_string()).collect(),
                    variant: need.variant.map(str::to_owned),
                    dtype: need.dtype.into(),
                    is_small: need.is_small,
                    gpu_ids: Vec::new(),
                    models: Vec::new(),
                    page: page.clone(),
                });
            for (names, name) in [(&mut job.gpu_ids, report.gpu_id), (&mut job.models, &report.title)] {
                if !names.iter().any(|held| held == name) {
                    names.push(name.into());
                }
            }
        }
    }
    let mut jobs: Vec<_> = jobs.into_values().collect();
    jobs.order_by_key(|job| (job.is_small, Reverse(job.models.len() * job.gpu_ids.len())));
    jobs.truncate(UNMEASURED);
    jobs
}
