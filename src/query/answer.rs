//! The groups that match a query, or else the nearest. Groups are never ordered by speed.

use super::index::{DEPLOYABLE, Index, IndexedGroup, IndexedRun, Shard};
use super::parse::{ABSENT, Clause};
use crate::rank::Placed;

/// How many shards are searched for near misses, and how many of those are given.
const NEAR_SHARDS: usize = 12;
const NEAR_GROUPS: usize = 10;

pub struct Hit<'s> {
    /// The best run of its group that passes the filters.
    pub fastest: Placed<'s>,
    /// The best deployable one, where that is another.
    pub deployable: Option<Placed<'s>>,
    pub differences: Vec<String>,
    cost: u32,
}

pub struct Answer<'s> {
    pub matches: Vec<Hit<'s>>,
    /// Only without a match.
    pub near: Vec<Hit<'s>>,
}

/// What `terms` cost under all the clauses; `None` if one that cannot be relaxed fails.
fn cost<'t>(clauses: &[Clause], terms: impl Iterator<Item = &'t String> + Clone) -> Option<u32> {
    let least = |clause: &Clause| terms.clone().filter_map(|term| clause.costs.get(term.as_str())).min().copied();
    clauses.iter().map(|clause| least(clause).or(clause.is_soft().then_some(ABSENT))).sum()
}

fn difference(clause: &Clause, group: &IndexedGroup) -> Option<String> {
    let costs: Vec<_> = group
        .terms
        .iter()
        .filter_map(|term| Some((*clause.costs.get(term.as_str())?, term.split_once(':')?.1)))
        .collect();
    let (Clause { kind, name, value, .. }, least) = (clause, costs.iter().map(|(cost, _)| *cost).min());
    let mut nearest = costs.iter().filter(|(cost, _)| Some(*cost) == least).map(|(_, stated)| *stated);
    Some(match (*kind, nearest.clone().next()) {
        _ if least == Some(0) => return None,
        ("axis", None) => format!("has no axis {}", if name.is_empty() { value } else { name }),
        ("axis", Some(axis)) => format!("{}, not {value}", axis.replacen('=', " is ", 1)),
        ("gpu", Some(gpu)) => format!("GPU is {}, not {value}", gpu.split('\t').next()?),
        ("dtype", Some(_)) => format!("dtype is {}, not {value}", nearest.collect::<Vec<_>>().join(" and ")),
        (_, Some(_)) => format!("{kind} is {}, not {value}", nearest.next()?),
        (_, None) => format!("states no {kind}"),
    })
}

fn hits<'i, 's>(clauses: &'i [Clause], shard: &'i Shard<'s>) -> impl Iterator<Item = Hit<'s>> + 'i {
    shard.groups.iter().filter_map(move |group| {
        let cost = |run: &IndexedRun| cost(clauses, shard.terms.iter().chain(&group.terms).chain(run.terms()));
        let least = group.runs.iter().filter_map(cost).min()?;
        let mut fitting = group.runs.iter().filter(|run| cost(run) == Some(least));
        let is_deployable = |run: &&IndexedRun| run.terms().any(|term| term == DEPLOYABLE);
        let fastest = fitting.next()?;
        let deployable = fitting.find(is_deployable).filter(|_| !is_deployable(&fastest)).map(|run| run.placed);
        let is_unmet = |clause: &&Clause| {
            !shard.terms.iter().chain(fastest.terms()).any(|term| clause.costs.contains_key(term.as_str()))
        };
        let unmet = clauses.iter().filter(|clause| least > 0 && clause.is_soft()).filter(is_unmet);
        Some(Hit {
            fastest: fastest.placed,
            deployable,
            differences: unmet.filter_map(|clause| difference(clause, group)).collect(),
            cost: least,
        })
    })
}

pub fn answer<'s>(index: &Index<'s>, clauses: &[Clause]) -> Answer<'s> {
    // A shard's cost is the least that any of its groups could have. Whole words beat parts of words.
    let words = || clauses.iter().filter(|clause| clause.kind == "word");
    let partial = |shard: &Shard| {
        words().filter(|clause| shard.all_terms.binary_search(&format!("w:{}", clause.value)).is_err()).count()
    };
    let mut shards: Vec<_> =
        index.shards.iter().filter_map(|shard| Some((cost(clauses, shard.all_terms.iter())?, shard))).collect();
    shards.sort_by_cached_key(|(cost, shard)| (*cost, partial(shard)));

    let exact = shards.iter().take_while(|(cost, _)| *cost == 0);
    let matches: Vec<_> = exact.flat_map(|(_, shard)| hits(clauses, shard)).filter(|hit| hit.cost == 0).collect();
    let searched = shards.iter().take(if matches.is_empty() { NEAR_SHARDS } else { 0 });
    // A group that has nothing in common with the query is not near it.
    let mut near: Vec<_> = searched
        .flat_map(|(_, shard)| hits(clauses, shard))
        .filter(|hit| hit.cost < ABSENT * clauses.len() as u32)
        .collect();
    near.sort_by_key(|hit| hit.cost);
    near.truncate(NEAR_GROUPS);
    Answer { matches, near }
}
