//! The groups that match a query, or else the nearest. Groups are never ordered by speed.
//!
//! A shard's terms are those of all its groups, so none of them can cost less than the shard does. A match is
//! therefore given as soon as no unread shard could hold a better one.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use foldhash::HashSet;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;

use super::clause::{Clause, Cost, Fit, Kind, fits, miss, total};
use super::terms::DEPLOYABLE;
use crate::api::index::{Index, IndexedGroup, Shard};

/// How many shards are searched for near misses, and how many of those are given.
const NEAR_SHARDS: usize = 12;
const NEAR_GROUPS: usize = 10;

pub struct Hit {
    pub shard: Arc<Shard>,
    /// The shard's place in the index, and the group's in the shard.
    place: (usize, usize),
    /// The best run of the group that passes the filters, by its place in the group.
    pub fastest: usize,
    /// The best deployable one, where that is another.
    pub deployable: Option<usize>,
    pub differences: Vec<String>,
    pub role: Option<String>,
    cost: Cost,
}

impl Hit {
    pub fn group(&self) -> &IndexedGroup {
        &self.shard.groups[self.place.1]
    }

    pub fn has_workload_of(&self, other: &Self) -> bool {
        self.place.0 == other.place.0 && self.group().case == other.group().case
    }
}

#[derive(Default)]
pub struct Answer {
    pub matches: Vec<Hit>,
    /// Whether the limit left a match out.
    pub more: bool,
    /// Only without a match.
    pub near: Vec<Hit>,
}

struct Search<'q> {
    clauses: &'q [Clause<'q>],
    /// The terms that some clause has a price for.
    priced: HashSet<&'q str>,
}

/// How a group falls short of a clause.
fn differences(clause: &Clause, fit: &Fit) -> Vec<String> {
    let Some(way) = fit.way else { return vec![clause.lack.clone()] };
    let missed = way.tests.iter().zip(&fit.taken).filter(|(test, term)| test.costs[**term].miss > 0);
    let sentences = missed.filter_map(|(test, term)| {
        let stated = match term.split_once(':')? {
            ("size" | "axis" | "setting", stated) => stated.replacen('=', " is ", 1),
            ("gpu", gpu) => format!("GPU is {}", gpu.split('\t').next()?),
            (kind, stated) => format!("{kind} is {stated}"),
        };
        Some(format!("{stated}, not {}", test.wanted))
    });
    sentences.collect()
}

impl<'q> Search<'q> {
    fn fits<'t>(&self, terms: impl Iterator<Item = &'t String>) -> Option<Vec<Fit<'q, 't>>> {
        let priced: Vec<_> = terms.map(String::as_str).filter(|term| self.priced.contains(term)).collect();
        fits(self.clauses, &priced)
    }

    fn hit(&self, shard: &Arc<Shard>, place: (usize, usize)) -> Option<Hit> {
        let group = &shard.groups[place.1];
        let fit = |(at, run)| Some((at, self.fits(shard.terms.iter().chain(&group.terms).chain(shard.terms_of(run)))?));
        let mut runs: Vec<_> = group.runs.iter().enumerate().filter_map(fit).collect();
        let least = runs.iter().map(|(_, fits)| total(fits).miss).min()?;
        runs.retain(|(_, fits)| total(fits).miss == least);
        let (fastest, fits) = runs.first()?;
        let deployable =
            runs.iter().map(|(at, _)| *at).find(|at| shard.terms_of(&group.runs[*at]).any(|term| term == DEPLOYABLE));
        let unmet = self.clauses.iter().zip(fits).filter(|(_, fit)| fit.cost.miss > 0);
        Some(Hit {
            shard: shard.clone(),
            place,
            fastest: *fastest,
            deployable: deployable.filter(|at| at != fastest),
            differences: unmet.flat_map(|(clause, fit)| differences(clause, fit)).collect(),
            role: fits.iter().filter(|fit| fit.cost.miss == 0).find_map(|fit| fit.way?.role.clone()),
            cost: total(fits),
        })
    }
}

/// At most `limit` matches, and the rest of the last one's workload. `load` gives the shard of a name, and is asked
/// once for each that bears on those.
pub fn answer(
    index: &Index,
    clauses: &[Clause],
    limit: usize,
    mut load: impl FnMut(&str) -> Result<Shard>,
) -> Result<Answer> {
    let mut answer = Answer::default();
    let asked =
        clauses.iter().filter(|clause| ![Kind::Preference, Kind::Excluded].contains(&clause.kind)).count() as u32;
    let excludes = clauses.iter().any(|clause| clause.kind == Kind::Excluded);
    // A group that has nothing in common with the query is not near it.
    let is_related = |cost: Cost| cost.miss < miss::ABSENT * asked.max(excludes.into());
    let tests = clauses.iter().flat_map(|clause| &clause.ways).flat_map(|way| &way.tests);
    let search = Search { clauses, priced: tests.flat_map(|test| test.costs.keys().copied()).collect() };
    let bound = |(at, shard)| {
        let fits = search.fits(index.terms_of(shard))?;
        // What one group of a shard is ruled out for, another may lack.
        let counted = clauses.iter().zip(fits).filter(|(clause, _)| clause.kind != Kind::Excluded);
        Some((counted.fold(Cost::FREE, |sum, (_, fit)| sum + fit.cost), at))
    };
    let mut bounds: Vec<_> = index.shards.iter().enumerate().filter_map(bound).collect();
    bounds.retain(|(cost, _)| is_related(*cost));
    bounds.sort_unstable();

    let mut loaded = BTreeMap::new();
    let mut hits = |at: usize| -> Result<Vec<Hit>> {
        let shard: &Arc<Shard> = match loaded.entry(at) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Arc::new(load(&index.shards[at].name)?)),
        };
        Ok((0..shard.groups.len()).filter_map(|group| search.hit(shard, (at, group))).collect())
    };

    let mut unread: VecDeque<_> = bounds.iter().copied().filter(|(cost, _)| cost.miss == 0).collect();
    let mut waiting = BTreeMap::<(Cost, (usize, usize)), Hit>::new();
    loop {
        let is_due =
            |(cost, place): &(Cost, (usize, usize))| unread.front().is_none_or(|next| (*cost, place.0) < *next);
        if let Some(first) = waiting.first_entry().filter(|first| is_due(first.key())) {
            let hit = first.remove();
            if answer.matches.len() >= limit && !answer.matches.last().is_some_and(|last| hit.has_workload_of(last)) {
                answer.more = true;
                return Ok(answer);
            }
            answer.matches.push(hit);
        } else if let Some((_, at)) = unread.pop_front() {
            let matches = hits(at)?.into_iter().filter(|hit| hit.cost.miss == 0);
            waiting.extend(matches.map(|hit| ((hit.cost, hit.place), hit)));
        } else {
            break;
        }
    }
    if answer.matches.is_empty() {
        bounds.order_by_key(|(cost, at)| (cost.distance(), *at));
        for (_, at) in bounds.into_iter().take(NEAR_SHARDS) {
            answer.near.extend(hits(at)?.into_iter().filter(|hit| is_related(hit.cost)));
        }
        answer.near.order_by_key(|hit| (hit.cost.distance(), hit.place));
        answer.near.truncate(NEAR_GROUPS);
    }
    Ok(answer)
}
