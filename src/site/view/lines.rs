//! Table rows that several pages share.

use std::borrow::Cow;

use kernelindex_core::physics::speed::Speed;
use kernelindex_core::rank::{Lead, Placed, Standing};
use kernelindex_publish::api::route;
use kernelindex_publish::wording;
use kernelindex_publish::wording::speed;
use serde::Serialize;

use super::page::Link;
use super::records::Win;
use crate::Site;

/// A run's result, linked to its page.
#[derive(Serialize)]
pub struct Outcome<'s> {
    /// "1", "=1" in a tie, or a dash.
    pub rank: String,
    pub tied: bool,
    pub implementation: Link<'s>,
    pub result: Link<'s>,
    /// "51.7 TFLOP/s", for a ranked run whose work is known.
    pub rate: Option<String>,
    /// "77%", or words in its place, such as "from cache".
    pub share: Option<String>,
    /// Whether `share` is a figure, which "of peak" may follow.
    pub has_share: bool,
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

/// A record, with its group.
#[derive(Serialize)]
pub struct RecordLine<'s> {
    date: String,
    group: GroupLine<'s>,
    /// "1.25× faster", than the rival.
    margin: String,
    rival: Link<'s>,
    is_current: bool,
    /// Whether a rival has drawn level since.
    is_tied: bool,
}

impl<'s> Site<'s> {
    /// A run's rate and share of peak. None is shown for a run without a rank, whose time is not to be relied on.
    pub fn speed_if_ranked(&self, standing: &Standing) -> Option<Speed> {
        if standing.rank.is_some() { self.standings.catalog.speed(&standing.parts) } else { None }
    }

    pub fn outcome(&self, run: Placed<'s>) -> Outcome<'s> {
        let result = self.result(run).unwrap_or_else(|| "details".into());
        let speed = self.speed_if_ranked(run.standing);
        Outcome {
            rank: rank(run.standing),
            tied: run.standing.tied,
            implementation: Link::implementation(run.standing.parts.implementation),
            result: Link::new(result, route::run(run.standing.digest())),
            rate: speed.as_ref().and_then(speed::rate),
            share: speed.as_ref().and_then(speed::brief_share),
            has_share: speed.is_some_and(|speed| speed.share_of_peak().is_some()),
            remark: self.remark(run.standing),
        }
    }

    pub fn record_line(&self, win: &Win<'s>) -> RecordLine<'s> {
        let Placed { group, standing } = win.holder;
        RecordLine {
            date: standing.observed().date().to_string(),
            group: self.group_line(win.holder),
            margin: wording::gap(group, standing.value, win.rival.value),
            rival: Link::new(win.rival.parts.implementation.title(), route::run(win.rival.digest())),
            is_current: win.lead != Lead::Behind,
            is_tied: win.lead == Lead::Tie,
        }
    }

    pub fn group_line(&self, run: Placed<'s>) -> GroupLine<'s> {
        let labels = self.labels(run.group);
        GroupLine {
            operation: Link::operation(run.standing.parts.operation),
            workload: Link::new(labels.workload.clone(), route::group_page(run.group)),
            gpu: labels.gpu.clone(),
            measure: labels.measure.clone(),
            size: run.group.size,
            run: self.outcome(run),
            detail: None,
        }
    }
}

/// "1", "=1" in a tie, or a dash.
fn rank(standing: &Standing) -> String {
    match standing.rank {
        Some(rank) if standing.tied => format!("={rank}"),
        Some(rank) => rank.to_string(),
        None => "–".into(),
    }
}
