//! Makes the search index and its shards from a publication.

use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::Result;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::manifest::Parts;
use kernelindex_core::rank::Group;
use rayon::prelude::*;

use super::found::Library;
use super::plan::{self, Plan};
use super::shelves::Shelves;
use super::terms::{self, Measured};
use super::vocabulary;
use crate::api::index::{Index, IndexedGroup, IndexedRun, RunWords, Shard, ShardEntry, VERSION};
use crate::api::pages::GroupData;
use crate::api::serving::listing::{ModelEntry, ModelRuns, ModelSweeps, ServingIndex};
use crate::api::{Publication, SCHEMA_VERSION};
use crate::known::Stock;
use crate::wording;
use crate::wording::speed;

/// Makes any one shard when asked. The index is made without them, so a query pays only for those that it reads.
pub struct Indexer<'p, 's> {
    publication: &'p Publication<'s>,
    /// In the order of the index.
    pub plans: Vec<Plan<'s>>,
    served: OnceLock<Vec<ModelRuns<'s>>>,
    shelves: OnceLock<Shelves<'s>>,
    /// Those of each operation, workload, environment and implementation that has a ranked run.
    terms: HashMap<Digest, Arc<[String]>>,
}

/// The distinct lists of terms among one shard's runs.
#[derive(Default)]
struct TermLists {
    in_order: Vec<Arc<[String]>>,
    places: HashMap<Arc<[String]>, usize>,
}

impl TermLists {
    fn place(&mut self, terms: &Arc<[String]>) -> usize {
        *self.places.entry(terms.clone()).or_insert_with(|| {
            self.in_order.push(terms.clone());
            self.in_order.len() - 1
        })
    }
}

/// What a run's terms come from.
#[derive(Clone, Copy)]
enum Part {
    Operation,
    Workload,
    Environment,
    Implementation,
}

impl Part {
    const ALL: [Self; 4] = [Self::Operation, Self::Workload, Self::Environment, Self::Implementation];

    fn digest(self, parts: &Parts) -> Digest {
        match self {
            Self::Operation => parts.operation.digest(),
            Self::Workload => parts.workload.digest(),
            Self::Environment => parts.environment.digest(),
            Self::Implementation => parts.implementation.digest(),
        }
    }

    fn terms(self, catalog: &Catalog, parts: &Parts) -> Arc<[String]> {
        match self {
            Self::Operation => terms::of_operation(catalog, parts.operation).into(),
            Self::Workload => terms::of_workload(catalog, &parts.operation.spec, parts.workload).into(),
            Self::Environment => [terms::of_hardware(&parts.environment.spec.hardware)].into(),
            Self::Implementation => terms::of_implementation(catalog, parts.implementation),
        }
    }
}

impl<'p, 's> Indexer<'p, 's> {
    pub fn new(publication: &'p Publication<'s>) -> Self {
        let standings = publication.standings;
        let mut used = HashMap::default();
        for standing in standings.groups.iter().flat_map(Group::ranked) {
            used.extend(Part::ALL.map(|part| (part.digest(&standing.parts), (part, &standing.parts))));
        }
        let terms = used.into_par_iter().map(|(digest, (part, parts))| (digest, part.terms(standings.catalog, parts)));
        Self {
            publication,
            served: OnceLock::new(),
            shelves: OnceLock::new(),
            plans: plan::plans(standings),
            terms: terms.collect(),
        }
    }

    pub fn index(&self) -> Index {
        let standings = self.publication.standings;
        let own: Vec<_> = self.plans.par_iter().map(|plan| self.own_terms(plan)).collect();
        let of_tables = terms::of_tables(standings.catalog);
        let every = self.terms.values().flat_map(|terms| terms.iter()).chain(own.iter().flatten()).chain(&of_tables);
        let terms = terms::distinct(every.collect::<HashSet<_>>().into_iter().cloned().collect());
        let places: HashMap<_, _> = terms.iter().enumerate().map(|(place, term)| (term, place)).collect();
        let entry = |(plan, own): (&Plan, &Vec<String>)| {
            let runs = plan.groups().flat_map(Group::ranked);
            let parts: HashSet<_> = runs.flat_map(|run| Part::ALL.map(|part| part.digest(&run.parts))).collect();
            let held = parts.iter().flat_map(|digest| self.terms[digest].iter()).chain(own);
            let mut places: Vec<_> = held.map(|term| places[term]).collect();
            places.sort_unstable();
            places.dedup();
            ShardEntry { name: plan.name.clone(), places }
        };
        let shards = self.plans.par_iter().zip(&own).map(entry).collect();
        let vocabulary = vocabulary::gather(&terms, standings);
        Index {
            schema_version: SCHEMA_VERSION,
            search_version: VERSION,
            vocabulary,
            examples: plan::examples(standings),
            terms,
            shards,
        }
    }

    /// The terms of its groups and runs that come from none of their parts.
    fn own_terms(&self, plan: &Plan<'s>) -> Vec<String> {
        let catalog = self.publication.standings.catalog;
        let measured: HashSet<_> = plan.groups().map(|group| Measured::new(catalog, group)).collect();
        let runs = plan.groups().flat_map(Group::ranked);
        let runs: HashSet<_> = runs.map(|run| (run.evidence, run.parts.run.spec.source())).collect();
        let of_runs = runs.into_iter().flat_map(|(evidence, source)| terms::of_run(evidence, source).to_vec());
        measured.iter().flat_map(Measured::terms).chain(of_runs).collect()
    }

    pub fn make_shard(&self, plan: &Plan<'s>) -> Shard {
        let digest = plan.operation.digest();
        let classification = self.publication.standings.catalog.classification(digest).map(|it| &it.spec);
        let mut groups = Vec::new();
        let mut lists = TermLists::default();
        for (case, members) in plan.cases.iter().enumerate() {
            let environment = |group: &Group| group.setting().environment.digest();
            let has_several = members.iter().any(|group| environment(group) != environment(members[0]));
            for group in members {
                let environment = has_several.then(|| group.setting().environment.title().into());
                groups.push(self.make_group(group, case, environment, &mut lists));
            }
        }
        Shard {
            operation: plan.operation.title().into(),
            id: digest.id(),
            primitive: classification.map(|classification| classification.primitive.to_string()),
            variant: classification.and_then(|classification| classification.variant.as_deref().map(str::to_owned)),
            terms: self.terms[&digest].to_vec(),
            run_terms: lists.in_order,
            groups,
        }
    }

    fn make_group(
        &self,
        group: &'s Group<'s>,
        case: usize,
        environment: Option<String>,
        lists: &mut TermLists,
    ) -> IndexedGroup {
        let publication = self.publication;
        let catalog = publication.standings.catalog;
        let mut seen = HashSet::default();
        let mut runs = Vec::new();
        for standing in group.ranked() {
            let parts = &standing.parts;
            let shared = &self.terms[&parts.implementation.digest()];
            let source = parts.run.spec.source();
            // A run with the terms of one above it is never an answer.
            if seen.insert((shared, source, standing.evidence)) {
                runs.push(IndexedRun {
                    id: standing.digest().id(),
                    name: parts.implementation.title().into(),
                    rank: standing.rank,
                    evidence: standing.evidence,
                    words: RunWords {
                        value: publication.value(group, standing.value),
                        speed: catalog.speed(parts).as_ref().and_then(speed::summary),
                        tie: wording::tie(group, standing),
                        remark: publication.remark(standing),
                        doubts: wording::doubts(catalog.notes(parts)),
                        install: parts.implementation.install_command(),
                    },
                    terms: [lists.place(shared), lists.place(&terms::of_run(standing.evidence, source))],
                });
            }
        }
        let setting = group.setting();
        let labels = publication.labels(group);
        let shared = [setting.workload.digest(), setting.environment.digest()].map(|digest| &self.terms[&digest]);
        let measured = Measured::new(catalog, group);
        IndexedGroup {
            id: group.key.id(),
            case,
            workload: workload(catalog, setting, &labels.workload),
            gpu: labels.gpu.clone(),
            measure: labels.measure.clone(),
            protocol: setting.protocol.title().into(),
            environment,
            size: group.size,
            is_on_run_page: group.is_lone_sample(),
            terms: shared.into_iter().flat_map(|terms| terms.iter().cloned()).chain(measured.terms()).collect(),
            runs,
        }
    }
}

impl<'s> Indexer<'_, 's> {
    fn served_models(&self) -> &[ModelRuns<'s>] {
        self.served.get_or_init(|| self.publication.served_models())
    }
}

impl Library for Indexer<'_, '_> {
    fn stock(&self) -> &dyn Stock {
        self.shelves.get_or_init(|| Shelves::new(self.publication.standings))
    }

    fn shard(&self, name: &str) -> Result<Shard> {
        Ok(self.make_shard(self.plans.iter().find(|plan| plan.name == name).expect("the index is this indexer's")))
    }

    fn serving_index(&self) -> Result<ServingIndex> {
        Ok(ServingIndex::new(self.served_models()))
    }

    fn sweeps(&self, model: &ModelEntry) -> Result<ModelSweeps> {
        let own = self.served_models().iter().find(|own| crate::api::route::json(&own.route) == model.json);
        Ok(own.expect("the index is this indexer's").data())
    }

    fn group(&self, id: Id) -> Result<GroupData> {
        Ok(GroupData::new(self.publication, self.publication.group(id).expect("the index is this indexer's")))
    }
}

/// Under the primitive's names, then whatever else the source states. `own` is the source's description.
fn workload(catalog: &Catalog, setting: &Parts, own: &str) -> String {
    let job = catalog.job(setting.workload);
    if job.sizes.is_empty() {
        return own.into();
    }
    let sizes = speed::sizes(job);
    let repeats_size = |term: &str| {
        let Some((name, value)) = term.split_once('=') else { return false };
        let is_axis = setting.workload.spec.case().is_some_and(|case| case.axis_values().any(|axis| axis.0 == name));
        (is_axis && job.sizes.iter().any(|(_, size)| size.to_string() == value)) || job.switches.contains(&name)
    };
    let others = own.split(" · ").filter(|term| !repeats_size(term));
    let mut terms: Vec<_> = [sizes.as_str()].into_iter().chain(others).collect();
    if !own.contains("pass=") && &*job.pass != kernelindex_core::physics::job::FORWARD {
        terms.push(&job.pass);
    }
    terms.join(" · ")
}
