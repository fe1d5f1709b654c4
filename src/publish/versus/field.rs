//! One side's best time for each job on a shelf.

use std::cmp::Ordering;

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::Number;

use crate::api::known::{Series, Setup, Shelf, ShelfSize, ShelvedRun, ShelvedTable, Witness};
use crate::api::route::{self, folder};
use crate::known::Stock;

/// A series with its setup.
#[derive(Clone, Copy)]
pub struct Member<'s> {
    pub setup: &'s Setup,
    pub series: &'s Series,
}

/// A run, or a point of a table.
#[derive(Clone, Copy)]
pub struct Time<'s> {
    pub nanoseconds: f64,
    /// A place among its field's members.
    pub member: usize,
    pub run: Option<&'s ShelvedRun>,
    /// Where its sizes start among those of its field.
    start: usize,
}

/// What two times of one job at one size must also share to be a pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Venue {
    pub case: Option<Id>,
    pub protocol: Id,
    pub environment: Option<Id>,
}

#[derive(Default)]
pub struct Field<'s> {
    pub names: &'s [ShelfSize],
    pub members: Vec<Member<'s>>,
    /// In the order of job, sizes and venue, with one time for each.
    pub times: Vec<Time<'s>>,
    /// How many points were left out as impossible.
    pub impossible: usize,
    sizes: Vec<i64>,
    parts_environments: bool,
}

pub fn members(shelf: &Shelf) -> Vec<Member<'_>> {
    shelf.series.iter().filter_map(|series| Some(Member { setup: shelf.setups.get(series.setup)?, series })).collect()
}

impl<'s> Field<'s> {
    /// With `parts_environments`, each environment keeps a time of its own.
    pub fn gather(
        shelf: &'s Shelf,
        members: Vec<Member<'s>>,
        parts_environments: bool,
        stock: &dyn Stock,
    ) -> Result<Self> {
        let mut all = Self { names: &shelf.sizes, members, parts_environments, ..Self::default() };
        for member in 0..all.members.len() {
            let series = all.members[member].series;
            for run in series.runs.iter().filter(|run| run.sizes.len() == shelf.sizes.len() && run.ns.0 > 0.0) {
                all.times.push(Time { nanoseconds: run.ns.0, member, run: Some(run), start: all.sizes.len() });
                all.sizes.extend(&run.sizes);
            }
            if let Some(table) = &series.table {
                all.add_points(member, table, stock)?;
            }
        }
        let mut times = std::mem::take(&mut all.times);
        // Each table's points are in order already, and the sort merges such stretches.
        times.order_by(|a, b| all.order(a, b));
        let (mut best, mut sizes) = (Vec::new(), Vec::new());
        for rivals in times.chunk_by(|a, b| all.order(a, b).is_eq()) {
            let time = all.best(rivals);
            best.push(Time { start: sizes.len(), ..time });
            sizes.extend_from_slice(all.sizes(&time));
        }
        Ok(Self { times: best, sizes, ..all })
    }

    fn add_points(&mut self, member: usize, table: &ShelvedTable, stock: &dyn Stock) -> Result<()> {
        let points = stock.points(table)?;
        let column = |size: &ShelfSize| table.columns.iter().position(|column| column.name == size.name);
        let columns: Vec<_> = self.names.iter().map(|size| (column(size), size.default.unwrap_or_default())).collect();
        for index in (0..points.len()).map(|rank| points.at_rank(rank)) {
            if table.impossible.binary_search(&index).is_ok() {
                self.impossible += 1;
                continue;
            }
            let point = points.get(index);
            self.times.push(Time { nanoseconds: point.nanoseconds as f64, member, run: None, start: self.sizes.len() });
            self.sizes.extend(columns.iter().map(|(column, usual)| column.map_or(*usual, |at| point.sizes[at].into())));
        }
        Ok(())
    }

    fn order(&self, a: &Time, b: &Time) -> Ordering {
        if a.member == b.member && a.run.is_none() && b.run.is_none() {
            return self.sizes(a).cmp(self.sizes(b));
        }
        self.job(a).cmp(&self.job(b)).then_with(|| self.venue(a).cmp(&self.venue(b)))
    }

    /// The fastest of each project's newest release. A time that a caveat singles out counts only where all are such.
    fn best(&self, rivals: &[Time<'s>]) -> Time<'s> {
        if let [only] = rivals {
            return *only;
        }
        let series = |time: &Time| self.members[time.member].series;
        let any_is_sound = rivals.iter().any(|time| series(time).is_sound);
        let eligible = || rivals.iter().filter(|time| series(time).is_sound == any_is_sound);
        let is_outdated = |own: &Series| {
            let is_newer = |other: &Series| other.release > own.release && other.maker.project == own.maker.project;
            own.release > 0 && eligible().map(series).any(is_newer)
        };
        let current = eligible().filter(|time| !is_outdated(series(time)));
        // A run and a point may be one measurement, and the run has a page.
        let by_time =
            |a: &&Time, b: &&Time| a.nanoseconds.total_cmp(&b.nanoseconds).then(b.run.is_some().cmp(&a.run.is_some()));
        *current.min_by(by_time).expect("a newest release is not outdated")
    }

    pub fn sizes(&self, time: &Time) -> &[i64] {
        &self.sizes[time.start..][..self.names.len()]
    }

    pub fn job(&self, time: &Time) -> (Id, &[i64]) {
        (self.members[time.member].setup.job_id, self.sizes(time))
    }

    pub fn venue(&self, time: &Time) -> Venue {
        let words = &self.members[time.member].setup.words;
        Venue {
            case: time.run.and_then(|run| run.case),
            protocol: words.protocol_id,
            environment: self.parts_environments.then_some(words.environment_id),
        }
    }

    /// Where a time is published.
    pub fn witness(&self, time: &Time) -> Witness {
        let (id, page) = match (time.run, &self.members[time.member].series.table) {
            (Some(run), _) => (run.id, format!("{}{}", folder::RUNS, run.id)),
            (None, table) => {
                table.as_ref().map(|table| (table.id, route::table(table.id))).expect("a point has a table")
            }
        };
        let sizes = self.names.iter().zip(self.sizes(time)).filter(|(size, value)| size.default != Some(**value));
        let sizes = sizes.map(|(size, value)| (size.name.clone(), *value)).collect();
        Witness { id, page: route::html(page), sizes, ns: Number(time.nanoseconds) }
    }
}
