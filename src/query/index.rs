//! The search index: a vocabulary and each shard's terms, then one shard for each operation.
//! Runs are stored in rank order, so that a reader picks the first that fits and never ranks.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde::Serialize;

use super::tokens;
use crate::digest::Id;
use crate::manifest::{Implementation, Manifest, Operation, dtype, shape_text};
use crate::rank::{Evidence, Group, Placed};
use crate::text::{clip, fold};
use crate::view::{Listings, Site};

/// An operation with more groups takes several shards.
const GROUPS_PER_SHARD: usize = 50;
pub const DEPLOYABLE: &str = "deployable:true";

pub struct Index<'s> {
    /// In order.
    pub terms: Vec<String>,
    /// Short titles first, since a word says more about them.
    pub shards: Vec<Shard<'s>>,
}

#[derive(Serialize)]
pub struct Shard<'s> {
    #[serde(skip)]
    pub name: String,
    /// Every term of its groups and runs, in order.
    #[serde(skip)]
    pub all_terms: Vec<String>,
    pub operation: &'s str,
    id: Id,
    /// The operation's, which hold for each group.
    pub terms: Vec<String>,
    pub groups: Vec<IndexedGroup<'s>>,
}

#[derive(Serialize)]
pub struct IndexedGroup<'s> {
    id: Id,
    workload: String,
    gpu: String,
    /// The metric and the protocol.
    measure: String,
    size: usize,
    pub terms: Vec<String>,
    pub runs: Vec<IndexedRun<'s>>,
}

#[derive(Serialize)]
pub struct IndexedRun<'s> {
    #[serde(skip)]
    pub placed: Placed<'s>,
    id: Id,
    name: &'s str,
    value: String,
    rank: Option<usize>,
    tied: bool,
    evidence: Evidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
    /// Its terms, as a list of lists: one list is shared by all runs of an implementation.
    terms: (Arc<[String]>, Vec<String>),
}

impl IndexedRun<'_> {
    pub fn terms(&self) -> impl Iterator<Item = &String> + Clone {
        self.terms.0.iter().chain(&self.terms.1)
    }
}

/// `search/index.json`.
#[derive(Serialize)]
pub struct Summary<'i> {
    dtypes: BTreeMap<&'static str, &'static str>,
    terms: &'i [String],
    /// Each shard's name, and its terms as gaps between their places in `terms`.
    shards: Vec<(&'i str, Vec<usize>)>,
}

fn words(text: &str) -> impl Iterator<Item = String> {
    tokens(text).into_iter().map(|word| format!("w:{word}"))
}

fn distinct(mut terms: Vec<String>) -> Vec<String> {
    terms.sort_unstable();
    terms.dedup();
    terms
}

fn operation_terms(operation: &Manifest<Operation>) -> Vec<String> {
    let metadata = &operation.metadata;
    let texts = [operation.title(), &metadata.name, &operation.spec.family].into_iter();
    let mut terms: Vec<_> =
        texts.chain(metadata.label_items("aliases")).chain(metadata.label_items("tags")).flat_map(words).collect();
    // So that `rmsnorm` finds `rms_norm`.
    let title = tokens(operation.title());
    let is_short_word = |word: &String| word.len() <= 7 && word.chars().all(char::is_alphabetic);
    terms.extend(
        title
            .windows(2)
            .take(3)
            .filter(|pair| pair.iter().all(is_short_word))
            .map(|pair| format!("w:{}", pair.concat())),
    );
    terms.push(format!("family:{}", operation.spec.family));
    distinct(terms)
}

fn group_terms(group: &Group) -> Vec<String> {
    let setting = group.setting();
    let hardware = &setting.environment.spec.hardware;
    // After the tab come more words that the GPU answers to.
    let (architecture, id) = hardware.gpu().map_or((&*hardware.architecture, ""), |gpu| (gpu.architecture, gpu.id));
    let mut terms = vec![format!("gpu:{}\t{architecture} {id}", hardware.device().replace('\t', " "))];
    terms.extend(group.measure().into_iter().flat_map(|measure| words(measure.metric)));
    if let Some(case) = setting.workload.spec.case() {
        let axes = setting.operation.spec.complete(case.axis_values());
        terms.extend(axes.iter().map(|(name, value)| format!("axis:{name}={value}")));
        let whole = case
            .scalars
            .iter()
            .flatten()
            .filter(|(_, scalar)| scalar.value.0.fract() == 0.0 && scalar.value.0.abs() < 1e15);
        terms.extend(whole.map(|(name, scalar)| format!("axis:{name}={}", scalar.value)));
        terms.extend(case.parameter_values().map(|(name, value)| format!("axis:{name}={}", fold(&clip(value, 60)))));
        terms.extend(case.dtypes().into_iter().map(|name| format!("dtype:{}", dtype::usual(name))));
        terms.extend(case.tensors.values().map(|tensor| format!("shape:{}", shape_text(&tensor.shape))));
    } else {
        let tensors = setting.operation.spec.inputs.iter().filter_map(|input| input.tensor.as_ref());
        terms.extend(tensors.map(|tensor| format!("dtype:{}", dtype::usual(&tensor.dtype))));
    }
    distinct(terms)
}

fn implementation_terms(site: &Site, implementation: &Manifest<Implementation>) -> Arc<[String]> {
    let spec = &implementation.spec;
    // The numbers in a title are versions and tile sizes, which would be taken for a workload's sizes.
    let mut terms: Vec<_> =
        words(implementation.title()).filter(|word| word[2..].starts_with(char::is_alphabetic)).collect();
    terms.extend(words(&spec.callable.language));
    if let Some(project) = site.standings.catalog.project_of(implementation) {
        terms.extend(words(&project.spec.name).chain([format!("project:{}", project.metadata.name)]));
    }
    let licenses = spec
        .license()
        .unwrap_or_default()
        .split([' ', '(', ')'])
        .filter(|part| !["", "OR", "AND", "WITH"].contains(part));
    terms.extend(licenses.map(|license| format!("license:{}", license.to_lowercase())));
    terms.push(format!("deployable:{}", spec.is_deployable()));
    distinct(terms).into()
}

fn shard<'s>(site: &Site<'s>, operation: &'s Manifest<Operation>, part: usize, groups: &[&'s Group<'s>]) -> Shard<'s> {
    let mut shared = HashMap::default();
    let mut index_group = |group: &&'s Group<'s>| {
        let (labels, mut seen, mut runs) = (site.labels(group), HashSet::default(), Vec::new());
        for placed in group.all().take(group.size) {
            let (standing, implementation) = (placed.standing, placed.standing.parts.implementation);
            let terms = shared
                .entry(implementation.digest())
                .or_insert_with(|| implementation_terms(site, implementation))
                .clone();
            let source = standing.parts.run.spec.source();
            // A run with the terms of one above it is never an answer.
            if seen.insert((terms.clone(), source, standing.evidence)) {
                let levels =
                    Evidence::WORDS[..=standing.evidence as usize].iter().map(|level| format!("evidence:{level}"));
                runs.push(IndexedRun {
                    placed,
                    id: standing.digest().id(),
                    name: implementation.title(),
                    value: site.value(group, standing.value),
                    rank: standing.rank,
                    tied: standing.tied,
                    evidence: standing.evidence,
                    remark: site.remark(standing),
                    terms: (terms, levels.chain(source.map(|slug| format!("source:{slug}"))).collect()),
                });
            }
        }
        let measure = format!("{} · {}", labels.measure, group.setting().protocol.title());
        IndexedGroup {
            id: group.key.id(),
            workload: labels.workload.clone(),
            gpu: labels.gpu.clone(),
            measure,
            size: group.size,
            terms: group_terms(group),
            runs,
        }
    };
    let (groups, terms): (Vec<_>, _) = (groups.iter().map(&mut index_group).collect(), operation_terms(operation));
    let inner = groups.iter().flat_map(|group| group.terms.iter().chain(group.runs.iter().flat_map(IndexedRun::terms)));
    let all_terms = distinct(inner.chain(&terms).collect::<HashSet<_>>().into_iter().cloned().collect());
    let id = operation.digest().id();
    Shard {
        name: if part == 0 { id.to_string() } else { format!("{id}.{part}") },
        all_terms,
        operation: operation.title(),
        id,
        terms,
        groups,
    }
}

impl<'s> Index<'s> {
    pub fn new(site: &Site<'s>, listings: &Listings<'s>) -> Self {
        let shards = listings.operations.par_iter().flat_map_iter(|(operation, groups)| {
            let ranked: Vec<_> = groups.iter().copied().filter(|group| group.size > 0).collect();
            ranked
                .chunks(GROUPS_PER_SHARD)
                .enumerate()
                .map(|(part, groups)| shard(site, operation, part, groups))
                .collect::<Vec<_>>()
        });
        let mut shards: Vec<_> = shards.collect();
        shards.sort_by_key(|shard| shard.operation.len());
        let terms: HashSet<_> = shards.iter().flat_map(|shard| &shard.all_terms).collect();
        Self { terms: distinct(terms.into_iter().cloned().collect()), shards }
    }

    pub fn summary(&self) -> Summary<'_> {
        let places: HashMap<_, _> = self.terms.iter().enumerate().map(|(place, term)| (term, place)).collect();
        let gaps = |shard: &Shard| {
            shard
                .all_terms
                .iter()
                .scan(0, |last, term| Some(places[term] - std::mem::replace(last, places[term])))
                .collect()
        };
        Summary {
            dtypes: dtype::ALIASES.into(),
            terms: &self.terms,
            shards: self.shards.par_iter().map(|shard| (shard.name.as_str(), gaps(shard))).collect(),
        }
    }
}
