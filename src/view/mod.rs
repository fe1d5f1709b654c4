//! What each page says: one serializable struct per page family, with every number formatted.
//!
//! A [`row::Row`] is the one JSON form of a run, wherever it appears. `route` owns every address.

pub mod chart;
pub mod directory;
mod facts;
pub mod group;
pub mod home;
pub mod implementation;
pub mod ledger;
pub mod lines;
pub mod operation;
pub mod page;
pub mod route;
pub mod row;
pub mod run;
pub mod setting;
mod statements;
mod sweep;

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::catalog::published::Dates;
use crate::config::Config;
use crate::digest::Digest;
use crate::manifest::*;
use crate::rank::{Group, Placed, Standings};
use crate::text::{clip, quantity};

/// Everything that views are made from.
pub struct Site<'s> {
    pub standings: &'s Standings<'s>,
    pub config: &'s Config,
    pub published: &'s Dates,
    labels: Vec<OnceLock<Labels<'s>>>,
}

/// How a group is described, worked out once for all the pages that mention it.
pub struct Labels<'s> {
    pub workload: String,
    /// The device, with the number of them if there are several.
    pub gpu: String,
    /// "mean latency".
    pub measure: String,
    /// Enough to tell its runs' values apart.
    pub digits: i32,
    pub sources: BTreeSet<&'s str>,
}

impl<'s> Site<'s> {
    pub fn new(standings: &'s Standings<'s>, config: &'s Config, published: &'s Dates) -> Self {
        Self { standings, config, published, labels: standings.groups.iter().map(|_| OnceLock::new()).collect() }
    }

    pub fn labels(&self, group: &'s Group<'s>) -> &Labels<'s> {
        self.labels[group.index].get_or_init(|| {
            let setting = group.setting();
            let hardware = &setting.environment.spec.hardware;
            let mut values: Vec<_> = group.ranked().iter().map(|standing| standing.value).collect();
            values.sort_by(f64::total_cmp);
            Labels {
                workload: summary(workload_terms(&setting.operation.spec, setting.workload), setting.workload),
                gpu: match hardware.count.filter(|count| count.0 > 1) {
                    Some(count) => format!("{count} × {}", hardware.device()),
                    None => hardware.device().into_owned(),
                },
                measure: group
                    .measure()
                    .map_or("no measurement".into(), |m| words(&format!("{} {}", m.statistic, m.metric))),
                digits: quantity::digits_to_tell_apart(values.into_iter(), group.unit()),
                sources: group.runs.iter().filter_map(|standing| standing.parts.run.spec.source()).collect(),
            }
        })
    }

    /// A value in a group's unit.
    pub fn value(&self, group: &'s Group<'s>, value: f64) -> String {
        match group.measure() {
            Some(measure) => quantity::with_digits(value, measure.unit, self.labels(group).digits),
            None => "–".into(),
        }
    }
}

/// The groups and runs of each operation and implementation, in the order that pages list them.
pub struct Listings<'s> {
    /// By family, then title. Groups are ordered by what was measured, never by result.
    pub operations: Vec<(&'s Manifest<Operation>, Vec<&'s Group<'s>>)>,
    pub implementations: HashMap<Digest, Vec<&'s Manifest<Implementation>>>,
}

impl<'s> Listings<'s> {
    pub fn new(site: &Site<'s>) -> Self {
        let catalog = site.standings.catalog;
        let mut groups: HashMap<_, Vec<_>> = HashMap::default();
        site.standings
            .groups
            .iter()
            .for_each(|group| groups.entry(group.setting().operation.digest()).or_default().push(group));
        let mut operations: Vec<_> =
            catalog.all::<Operation>().map(|o| (o, groups.remove(&o.digest()).unwrap_or_default())).collect();
        operations.par_sort_by(|(a, _), (b, _)| {
            a.spec
                .family
                .cmp(&b.spec.family)
                .then_with(|| natural(a.title(), b.title()))
                .then(a.digest().cmp(&b.digest()))
        });
        operations.par_iter_mut().for_each(|(_, groups)| {
            groups.sort_by_cached_key(|group| {
                let (setting, labels) = (group.setting(), site.labels(group));
                let case = setting.workload.spec.case();
                let metric =
                    group.measure().map(|measure| (measure.metric != "latency", measure.metric, measure.statistic));
                let machine = (&labels.gpu, setting.environment.digest(), setting.protocol.digest());
                ((metric.is_none(), metric), machine, case.map(|case| (&case.parameters, &case.axes)), group.key)
            });
        });
        let mut implementations: HashMap<_, Vec<_>> = HashMap::default();
        catalog.all::<Implementation>().for_each(|i| implementations.entry(i.spec.operation()).or_default().push(i));
        implementations
            .par_iter_mut()
            .for_each(|(_, list)| list.sort_by(|a, b| natural(a.title(), b.title()).then(a.digest().cmp(&b.digest()))));
        Self { operations, implementations }
    }

    pub fn groups(&self) -> impl Iterator<Item = &'s Group<'s>> {
        self.operations.iter().flat_map(|(_, groups)| groups).copied()
    }

    pub fn implementations_of(&self, operation: &Manifest<Operation>) -> &[&'s Manifest<Implementation>] {
        self.implementations.get(&operation.digest()).map_or(&[], Vec::as_slice)
    }
}

/// The runs of some groups, by implementation.
pub fn runs_by_implementation<'s>(groups: &[&'s Group<'s>]) -> HashMap<Digest, Vec<Placed<'s>>> {
    let mut runs: HashMap<_, Vec<_>> = HashMap::default();
    groups
        .iter()
        .flat_map(|group| group.all())
        .for_each(|run| runs.entry(run.standing.parts.implementation.digest()).or_default().push(run));
    runs
}

/// A workload's axes in the order of the operation's shapes, then its parameters and dtypes.
fn workload_terms(operation: &Operation, workload: &Manifest<Workload>) -> Vec<String> {
    let case = match &workload.spec {
        Workload::Case(case) => case,
        Workload::Suite(suite) => return vec![format!("suite of {}", crate::text::count(suite.cases.len(), "case"))],
    };
    let dimensions =
        operation.inputs.iter().filter_map(|input| input.tensor.as_ref()).flat_map(|tensor| tensor.shape.iter());
    let mut rest: BTreeMap<_, _> = case.axis_values().collect();
    let in_shapes = dimensions
        .filter_map(|dimension| if let Dimension::Axis(axis) = dimension { rest.remove_entry(&**axis) } else { None });
    let axes = in_shapes.collect::<Vec<_>>().into_iter().chain(rest).map(|(name, value)| format!("{name}={value}"));
    let parameters = case
        .parameter_values()
        .filter(|(name, _)| *name != "dtype")
        .map(|(name, value)| format!("{name}={}", clip(value, 40)));
    axes.chain(parameters).chain(case.dtypes().into_iter().map(str::to_owned)).collect()
}

fn summary(terms: Vec<String>, workload: &Manifest<Workload>) -> String {
    if terms.is_empty() { workload.title().to_owned() } else { clip(&terms.join(" · "), 240).into_owned() }
}

/// `compile_error` as "compile error".
pub fn words(token: &str) -> String {
    clip(token, 100).replace('_', " ")
}

/// Orders text without regard to case, and the numbers in it by value.
pub fn natural(a: &str, b: &str) -> Ordering {
    fn parts(text: &str) -> impl Iterator<Item = &[u8]> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    }
    fn key(part: &[u8]) -> (u8, usize, &[u8]) {
        if part[0].is_ascii_digit() { (b'0', part.len(), part) } else { (part[0].to_ascii_lowercase(), 0, &[]) }
    }
    parts(a).map(key).cmp(parts(b).map(key))
}
