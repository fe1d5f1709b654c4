//! The standings with their settings and dates, and how each group and run is described.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::finding::Finding;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity;
use kernelindex_core::catalog::published::Dates;
use kernelindex_core::catalog::settings::Settings;
use kernelindex_core::manifest::{Attestation, Held, Manifest, Parts, Status};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::rank::{Group, Placed, Standings};

use super::repeated::RepeatedJson;
use super::row::GroupRows;
use crate::wording;

/// A note on more runs than this is published once, and linked from each.
const WIDESPREAD: usize = 100;

/// Everything that JSON, pages, searches and reviews are made from.
pub struct Publication<'s> {
    pub standings: &'s Standings<'s>,
    pub settings: &'s Settings,
    pub published: &'s Dates,
    labels: Vec<OnceLock<Labels<'s>>>,
    pub(super) rows: Vec<OnceLock<Box<GroupRows>>>,
    pub(super) repeated_json: OnceLock<RepeatedJson>,
    runs_by_note: OnceLock<HashMap<Digest, usize>>,
}

/// How a group is described, worked out once for all that mention it.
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

impl<'s> Labels<'s> {
    fn new(group: &'s Group<'s>) -> Self {
        let setting = group.setting();
        let hardware = &setting.environment.spec.hardware;
        let terms = wording::workload_terms(&setting.operation.spec, setting.workload);
        let mut values: Vec<_> = group.ranked().iter().map(|standing| standing.value).collect();
        values.order_by(f64::total_cmp);
        Self {
            workload: wording::summary(terms, setting.workload),
            gpu: match hardware.count.filter(|count| count.0 > 1) {
                Some(count) => format!("{count} × {}", hardware.device()),
                None => hardware.device().into_owned(),
            },
            measure: match group.measure() {
                Some(measure) => wording::words(&format!("{} {}", measure.statistic, measure.metric)),
                None => "no measurement".into(),
            },
            digits: quantity::digits_to_tell_apart(values.into_iter(), group.unit()),
            sources: group.runs.iter().filter_map(|standing| standing.parts.run.spec.source()).collect(),
        }
    }
}

impl<'s> Publication<'s> {
    pub fn new(standings: &'s Standings<'s>, settings: &'s Settings, published: &'s Dates) -> Self {
        Self {
            standings,
            settings,
            published,
            labels: standings.groups.iter().map(|_| OnceLock::new()).collect(),
            rows: standings.groups.iter().map(|_| OnceLock::new()).collect(),
            repeated_json: OnceLock::new(),
            runs_by_note: OnceLock::new(),
        }
    }

    pub fn group(&self, id: Id) -> Option<&'s Group<'s>> {
        let groups = &self.standings.groups;
        groups.binary_search_by_key(&id, |group| group.key.id()).ok().map(|index| &groups[index])
    }

    pub fn labels(&self, group: &'s Group<'s>) -> &Labels<'s> {
        self.labels[group.index].get_or_init(|| Labels::new(group))
    }

    /// A value in a group's unit.
    pub fn value(&self, group: &'s Group<'s>, value: f64) -> String {
        match group.measure() {
            Some(measure) => quantity::with_digits(value, measure.unit, self.labels(group).digits),
            None => "–".into(),
        }
    }

    /// A run's value. A failed run's number is no result, and must not catch the eye as one.
    pub fn result(&self, Placed { group, standing }: Placed<'s>) -> Option<String> {
        let has_result = standing.value > 0.0 && standing.parts.run.spec.status == Status::Passed;
        has_result.then(|| self.value(group, standing.value))
    }

    /// A workload's warnings bear on its runs too.
    pub fn warnings(&self, parts: &Parts) -> impl Iterator<Item = &'s Finding> {
        let catalog = self.standings.catalog;
        catalog.warnings(parts.run.digest()).iter().chain(catalog.warnings(parts.workload.digest()))
    }

    pub fn is_widespread(&self, note: &Manifest<Attestation>) -> bool {
        let runs_by_note = self.runs_by_note.get_or_init(|| {
            let mut counts = HashMap::default();
            let standings = self.standings.groups.iter().flat_map(|group| &group.runs);
            for note in standings.flat_map(|standing| self.standings.catalog.notes(&standing.parts)) {
                *counts.entry(note.digest()).or_default() += 1;
            }
            counts
        });
        runs_by_note.get(&note.digest()).is_some_and(|runs| *runs > WIDESPREAD)
    }

    /// The full address of a file, when the site has one.
    pub fn permalink(&self, address: &str) -> Option<String> {
        self.settings.base_url.as_ref().map(|base| format!("{base}/{address}"))
    }

    /// One of the catalog's manifests, for a JSON type to own without copying it.
    pub(super) fn share<S: Held>(&self, manifest: &Manifest<S>) -> Arc<Manifest<S>> {
        self.standings.catalog.find(manifest.digest()).and_then(S::within).expect("it is the catalog's").clone()
    }
}
