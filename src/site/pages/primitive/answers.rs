//! A group as a row of a table: its fastest run, its rivals, and what sets it apart from the other rows.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::text::clip;
use kernelindex_core::rank::{Group, Standing};
use kernelindex_publish::api::model::Timed;
use kernelindex_publish::api::route;
use kernelindex_publish::wording::{gap, workload_terms};
use serde::Serialize;

use crate::Site;
use crate::view::environments::Environments;
use crate::view::page::Link;

pub const RIVALS: usize = 5;
const TITLE: usize = 80;

#[derive(Serialize)]
pub struct Answer<'s> {
    /// With an empty address where it leads nowhere.
    heading: Link<'s>,
    /// Leads to the group.
    time: Link<'s>,
    rate: Option<String>,
    share: Option<String>,
    has_share: bool,
    fastest: Cow<'s, str>,
    tied: bool,
    remark: Option<String>,
    conditions: String,
    rivals: Vec<Rival<'s>>,
    more_rivals: usize,
}

#[derive(Serialize)]
struct Rival<'s> {
    title: Cow<'s, str>,
    time: String,
    gap: String,
    remark: Option<String>,
}

/// How the groups of one table were measured.
pub struct Conditions {
    /// What they all share.
    pub common: String,
    /// The rest, by comparison key.
    own: BTreeMap<Digest, String>,
}

/// The workload's terms that the table does not already give, and in which its operation's rows differ.
fn differing_terms<'s>(groups: &[Timed<'s>], shown: impl Fn(&Timed<'s>) -> Vec<String>) -> Vec<Vec<String>> {
    let terms = |timed: &Timed<'s>| {
        let setting = timed.group.setting();
        let mut given = shown(timed);
        given.extend(timed.job.sizes.iter().map(|(size, _)| (*size).to_owned()));
        let mut terms = workload_terms(&setting.operation.spec, setting.workload);
        terms.retain(|term| term.split_once('=').is_none_or(|(name, _)| !given.iter().any(|given| given == name)));
        terms
    };
    let operation = |timed: &Timed| timed.group.setting().operation.digest();
    let mut all: Vec<_> = groups.iter().map(terms).collect();
    let mut rows = BTreeMap::<_, usize>::new();
    let mut uses = BTreeMap::<_, usize>::new();
    for (timed, terms) in groups.iter().zip(&all) {
        *rows.entry(operation(timed)).or_default() += 1;
        for term in terms {
            *uses.entry((operation(timed), term.clone())).or_default() += 1;
        }
    }
    for (timed, terms) in groups.iter().zip(&mut all) {
        terms.retain(|term| uses[&(operation(timed), term.clone())] < rows[&operation(timed)]);
    }
    all
}

impl Conditions {
    /// `shown` names the axes of a workload that its row's heading stands for.
    pub fn new<'s>(site: &Site<'s>, groups: &[Timed<'s>], shown: impl Fn(&Timed<'s>) -> Vec<String>) -> Self {
        let mut by_operation = BTreeMap::<_, Vec<_>>::new();
        for timed in groups {
            by_operation.entry(timed.group.setting().operation.digest()).or_default().push(timed.group);
        }
        // Two operations are told apart by their titles, without their environments.
        let environments: BTreeMap<_, _> =
            by_operation.into_iter().map(|(digest, groups)| (digest, Environments::new(groups.into_iter()))).collect();
        let describe = |(timed, terms): (&Timed<'s>, Vec<String>)| {
            let setting = timed.group.setting();
            let devices = timed.hardware().count.filter(|count| count.0 > 1);
            [
                clip(setting.operation.title(), TITLE).into_owned(),
                clip(&terms.join(" · "), 120).into_owned(),
                clip(setting.protocol.title(), TITLE).into_owned(),
                site.labels(timed.group).measure.clone(),
                devices.map_or(String::new(), |count| format!("{count} GPUs")),
                environments[&setting.operation.digest()].label(timed.group).unwrap_or_default().to_owned(),
            ]
        };
        let described: Vec<_> = groups.iter().zip(differing_terms(groups, shown)).map(describe).collect();
        let first = &described[0];
        let is_common: Vec<_> = (0..first.len()).map(|at| described.iter().all(|row| row[at] == first[at])).collect();
        let joined = |row: &[String], is_kept: &dyn Fn(usize) -> bool| {
            let kept = row.iter().enumerate().filter(|(at, text)| is_kept(*at) && !text.is_empty());
            Vec::from_iter(kept.map(|(_, text)| text.as_str())).join(" · ")
        };
        let own =
            groups.iter().zip(&described).map(|(timed, row)| (timed.group.key, joined(row, &|at| !is_common[at])));
        Self { common: joined(first, &|at| is_common[at]), own: own.collect() }
    }

    pub fn of(&self, group: &Group) -> String {
        self.own[&group.key].clone()
    }
}

impl<'s> Answer<'s> {
    pub fn new(site: &Site<'s>, timed: &Timed<'s>, heading: Link<'s>, conditions: &Conditions) -> Self {
        let group = timed.group;
        let best = &group.runs[0];
        let outcome = site.outcome(group.placed(0));
        let mut seen = BTreeSet::from([best.parts.implementation.digest()]);
        let mut others = group.ranked().iter().filter(|run| seen.insert(run.parts.implementation.digest()));
        let rival = |run: &'s Standing<'s>| Rival {
            title: clip(run.parts.implementation.title(), TITLE),
            time: site.value(group, run.value),
            gap: if group.is_draw(run, best) { "a tie".into() } else { gap(group, run.value, best.value) },
            remark: site.remark(run),
        };
        Self {
            heading,
            time: Link::new(outcome.result.text, route::group_page(group)),
            rate: outcome.rate,
            share: outcome.share,
            has_share: outcome.has_share,
            fastest: clip(best.parts.implementation.title(), TITLE),
            tied: outcome.tied,
            remark: outcome.remark,
            conditions: conditions.of(group),
            rivals: others.by_ref().take(RIVALS).map(rival).collect(),
            more_rivals: others.count(),
        }
    }

    pub fn without_rivals(self) -> Self {
        Self { more_rivals: self.more_rivals + self.rivals.len(), rivals: Vec::new(), ..self }
    }
}
