//! The one ranking that pages, JSON, `find` and reviews all show. Pure: a catalog in, standings out.
//!
//! For each `group`: decide `eligibility`, derive `evidence`, sort and find `ties`, then walk the record
//! `history`. Ties take a `contender` for each result, and heed the group's `tie_notes`.
//! A `serving` run has a place on or behind a `frontier` instead.

mod contender;
mod eligibility;
mod evidence;
mod frontier;
mod group;
mod history;
pub mod leaderboard;
mod lineage;
mod serving;
mod tie_notes;
mod ties;
mod trend;
pub mod trial;
pub mod warm_cache;

use foldhash::HashMap;
use jiff::civil::Date;
use rayon::prelude::*;

pub use self::contender::Contender;
pub use self::evidence::{Evidence, Verdict};
pub use self::group::{Group, Lead, Placed, Profile, Record, Standing};
pub use self::lineage::{Lineage, PublishedAt, Sighting, is_release, order_releases};
pub use self::serving::{Frontiers, Served};
pub use self::ties::Resolution;
pub use self::trend::{Histories, History, Step, Trend, percent_worse};
use crate::base::digest::Digest;
use crate::base::finding::{self, Finding};
use crate::base::text::count;
use crate::catalog::Catalog;
use crate::catalog::settings::Settings;
use crate::catalog::workspace::Workspace;

pub struct Standings<'c> {
    pub catalog: &'c Catalog,
    /// In order of key.
    pub groups: Vec<Group<'c>>,
    pub serving: Frontiers<'c>,
    seats: HashMap<Digest, Seat>,
}

/// Where a run is, as indices.
struct Seat {
    group: usize,
    run: usize,
}

impl<'c> Standings<'c> {
    pub fn new(catalog: &'c Catalog, settings: &Settings, as_of: Date) -> Self {
        let with_tables = catalog.tables().map(|table| table.parts.operation.digest()).collect();
        let group = |(index, members)| Group::new(index, members, catalog, settings, as_of, &with_tables);
        let groups: Vec<_> = catalog.groups().par_iter().enumerate().map(group).collect();
        let mut seats = HashMap::default();
        seats.reserve(groups.iter().map(|group| group.runs.len()).sum());
        for group in &groups {
            for (run, standing) in group.runs.iter().enumerate() {
                seats.insert(standing.digest(), Seat { group: group.index, run });
            }
        }
        Self { catalog, groups, serving: Frontiers::new(catalog), seats }
    }

    pub fn run_count(&self) -> usize {
        self.seats.len()
    }

    /// "12 runs in 5 groups, and 3 serving runs".
    pub fn size(&self) -> String {
        let mut kernels = format!("{} in {}", count(self.run_count(), "run"), count(self.groups.len(), "group"));
        let points: Vec<_> = self.catalog.tables().map(|table| table.points.len()).collect();
        if !points.is_empty() {
            kernels += &format!(", {} in {}", count(points.iter().sum(), "point"), count(points.len(), "table"));
        }
        match self.serving.runs.len() {
            0 => kernels,
            served => format!("{kernels}, and {}", count(served, "serving run")),
        }
    }

    pub fn ranked_count(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }

    pub fn find(&self, run: Digest) -> Option<Placed<'_>> {
        self.seats.get(&run).map(|seat| self.groups[seat.group].placed(seat.run))
    }

    /// Warnings about signed reruns that do not count.
    pub fn findings(&self) -> Vec<Finding> {
        let verdicts = self.groups.iter().flat_map(|group| &group.runs).flat_map(|standing| &standing.reruns);
        verdicts.filter_map(Verdict::finding).collect()
    }
}

impl Workspace {
    pub fn standings(&self) -> Standings<'_> {
        Standings::new(&self.catalog, &self.settings, self.as_of)
    }

    /// The warnings of validation and of ranking, in file order.
    pub fn findings(&self, standings: &Standings) -> Vec<Finding> {
        let mut findings = [self.warnings.clone(), standings.findings()].concat();
        finding::sort(&mut findings);
        findings
    }
}
