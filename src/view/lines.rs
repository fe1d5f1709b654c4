//! Table rows that several pages share.

use std::borrow::Cow;

use serde::Serialize;

use super::page::Link;
use super::{Site, route, words};
use crate::manifest::Better;
use crate::rank::{Group, Placed, Standing};
use crate::text::quantity;

/// A run's result, linked to its page.
#[derive(Serialize)]
pub struct Outcome<'s> {
    /// "1", "=1" in a tie, or a dash.
    pub rank: String,
    pub implementation: Link<'s>,
    pub result: Link<'s>,
    /// Why it is not ranked, or what to bear in mind.
    pub remark: Option<String>,
}

/// A group, with one of its runs.
#[derive(Serialize)]
pub struct GroupLine<'s> {
    pub operation: Link<'s>,
    pub workload: Link<'s>,
    pub gpu: String,
    pub measure: String,
    pub size: usize,
    pub run: Outcome<'s>,
    /// What else tells this group from its neighbours.
    pub detail: Option<Cow<'s, str>>,
}

/// `STATUS_COMPILE_ERROR` as "compile error".
pub fn reason(code: &str) -> String {
    match code {
        "MISSING_PRIMARY_METRIC" => "no measurement".into(),
        other => words(&other.trim_start_matches("STATUS_").to_lowercase()),
    }
}

/// How a value compares with another, in words that fit the unit: "1.25× faster", "2.00× lower".
pub fn gap(group: &Group, value: f64, other: f64) -> String {
    let gain = group.better.gain(value, other);
    let is_time = quantity::nanoseconds_in(group.unit()).is_some() && group.better == Better::Lower;
    let word = match (is_time, value < other) {
        (true, true) => "faster",
        (true, false) => "slower",
        (false, true) => "lower",
        (false, false) => "higher",
    };
    if value == other { "the same".into() } else { format!("{} {word}", quantity::times(gain.max(1.0 / gain))) }
}

impl<'s> Site<'s> {
    pub fn outcome(&self, Placed { group, standing }: Placed<'s>) -> Outcome<'s> {
        let result = match group.measure() {
            // A failed run's number is no result, and must not catch the eye as one.
            Some(_) if standing.parts.run.spec.status == crate::manifest::Status::Passed => {
                self.value(group, standing.value)
            }
            _ => "details".into(),
        };
        Outcome {
            rank: standing.rank.map_or("–".into(), |rank| format!("{}{rank}", if standing.tied { "=" } else { "" })),
            implementation: Link::implementation(standing.parts.implementation),
            result: Link::new(result, route::run(standing.digest())),
            remark: self.remark(standing),
        }
    }

    pub fn remark(&self, standing: &Standing) -> Option<String> {
        let doubtful = self.warnings(&standing.parts).any(|warning| warning.code == "BELOW_MEMORY_BOUND");
        let remarks = [doubtful.then_some("below the memory bound"), standing.within_noise.then_some("within noise")];
        standing
            .ineligible
            .first()
            .map(|code| reason(code))
            .or_else(|| remarks.into_iter().flatten().next().map(str::to_owned))
    }

    pub fn group_line(&self, run: Placed<'s>) -> GroupLine<'s> {
        let labels = self.labels(run.group);
        GroupLine {
            operation: Link::operation(run.standing.parts.operation),
            workload: Link::new(labels.workload.clone(), route::group(run.group.key)),
            gpu: labels.gpu.clone(),
            measure: labels.measure.clone(),
            size: run.group.size,
            run: self.outcome(run),
            detail: None,
        }
    }
}
