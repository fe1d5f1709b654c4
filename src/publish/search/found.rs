//! Answers a query from whatever can give a site's files.

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::escape;
use kernelindex_core::base::text::clip;
use rayon::prelude::*;

use super::answer::{Hit, answer};
use super::parse::{Query, parse};
use super::serving::Asked;
use super::versus::Compared;
use crate::api::found::{Found, FoundGroup, GroupWords};
use crate::api::index::{Index, Shard};
use crate::api::pages::GroupData;
use crate::api::route;
use crate::api::serving::listing::{ModelEntry, ModelSweeps, ServingIndex};
use crate::known::Stock;

/// Gives the files that an index leads to. Only those that bear on an answer are asked for.
pub trait Library: Sync {
    /// The files under `known/` and `tables/`.
    fn stock(&self) -> &dyn Stock;
    /// `search/NAME.json`.
    fn shard(&self, name: &str) -> Result<Shard>;
    /// `groups/ID.json`.
    fn group(&self, id: Id) -> Result<GroupData>;
    /// `serving/index.json`.
    fn serving_index(&self) -> Result<ServingIndex>;
    /// The file at a served model's `json`.
    fn sweeps(&self, model: &ModelEntry) -> Result<ModelSweeps>;
}

/// About `limit` matches at most: the groups of one workload stay together.
pub fn find(query: &str, limit: usize, index: &Index, library: &impl Library) -> Result<Found> {
    let parsed = parse(query, index);
    let has_primitive = parsed.as_ref().is_ok_and(|parsed| parsed.has_primitive);
    let asked = Asked { query, vocabulary: &index.vocabulary, has_primitive };
    let serving = super::serving::find(asked, limit, &library.serving_index()?, |model| library.sweeps(model))?;
    if serving.as_ref().is_some_and(|found| found.only) {
        return Ok(Found { serving, ..Found::default() });
    }
    let comparison = match super::versus::find(query, &index.vocabulary, library.stock())? {
        Some(Compared { comparison, is_whole: true }) => {
            return Ok(Found { comparison: Some(comparison), ..Found::default() });
        }
        compared => compared.map(|compared| compared.comparison),
    };
    match find_kernels(parsed, limit, index, library) {
        // A served model's name may be no word that kernels are known by.
        Err(Error::Usage(problem)) if serving.is_some() || comparison.is_some() => {
            Ok(Found { serving, comparison, notes: vec![problem], ..Found::default() })
        }
        kernels => Ok(Found { serving, comparison, ..kernels? }),
    }
}

fn find_kernels(parsed: Result<Query, String>, limit: usize, index: &Index, library: &impl Library) -> Result<Found> {
    let examples: Vec<_> = index.examples.iter().map(|example| example.query.clone()).collect();
    let with_example = |message: String| match examples.first() {
        Some(example) => Error::Usage(format!("{message} A query that works: {}", escape::line(&clip(example, 200)))),
        None => Error::Usage(message),
    };
    let mut query = parsed.map_err(with_example)?;
    let answer = answer(index, &query.clauses, limit, |name| library.shard(name))?;
    let known = match &query.job {
        Some(job) => job.known(&query.clauses, library.stock())?,
        None => Vec::new(),
    };
    if let Some(job) = &query.job
        && known.is_empty()
        && answer.matches.is_empty()
    {
        query.notes.extend(job.why_unknown(library.stock())?);
    }
    let is_empty = known.is_empty() && query.models.is_empty() && answer.matches.is_empty() && answer.near.is_empty();
    Ok(Found {
        understood: query.understood(),
        known,
        models: query.models,
        matches: groups(&answer.matches, library)?,
        more: answer.more,
        near: groups(&answer.near, library)?,
        notes: query.notes,
        examples: if is_empty { examples } else { Vec::new() },
        serving: None,
        comparison: None,
    })
}

fn groups(hits: &[Hit], library: &impl Library) -> Result<Vec<FoundGroup>> {
    let found = |(at, hit): (usize, &Hit)| {
        let group = hit.group();
        let data = library.group(group.id)?;
        let row = |run: usize| {
            let id = group.runs[run].id;
            let changed =
                || Error::Io(format!("the search index names the run {id}, which its group lacks; try again"));
            data.runs.iter().find(|row| row.id == id).cloned().ok_or_else(changed)
        };
        Ok(FoundGroup {
            comparison_key: data.comparison_key,
            fastest: row(hit.fastest)?,
            fastest_deployable: hit.deployable.map(row).transpose()?,
            differences: hit.differences.clone(),
            role: hit.role.clone(),
            same_workload: hits[..at].last().is_some_and(|before| hit.has_workload_of(before)),
            page: data.page(),
            primitive_page: hit
                .shard
                .primitive
                .as_ref()
                .map(|name| route::html(format!("{}{name}", route::folder::PRIMITIVES))),
            words: GroupWords {
                workload: group.workload.clone(),
                measure: group.measure.clone(),
                protocol: group.protocol.clone(),
                environment: group.environment.clone(),
                fastest: group.runs[hit.fastest].words.clone(),
                rivals: group.rivals(hit.fastest).map(|run| format!("{}  {}", run.words.value, run.name)).collect(),
                fastest_deployable: hit.deployable.map(|run| group.runs[run].words.clone()),
            },
            workload_id: data.workload.id(),
            protocol_id: data.protocol.id(),
            environment_id: data.environment.id(),
        })
    };
    hits.par_iter().enumerate().map(found).collect()
}
