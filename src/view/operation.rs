//! An operation's page: the best run of each group, charts, and what has not been measured.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use serde::Serialize;

use super::facts::Facts;
use super::lines::GroupLine;
use super::page::{Link, Page, Paged, ROWS, page_count};
use super::row::{Row, SCHEMA_VERSION};
use super::statements::Notes;
use super::sweep::{self, Sweep, SweepView};
use super::{Site, route, summary, workload_terms};
use crate::digest::{Digest, Id};
use crate::manifest::{Implementation, Manifest, Operation, Workload, shape_text};
use crate::rank::Group;
use crate::text::count;

const CHARTS: usize = 6;
const COVERAGE_ROWS: usize = 60;
const COVERAGE_COLUMNS: usize = 16;

/// An operation with everything that its pages list.
pub struct Subject<'l, 's> {
    operation: &'s Manifest<Operation>,
    groups: &'l [&'s Group<'s>],
    implementations: &'l [&'s Manifest<Implementation>],
    sweeps: Vec<Sweep<'s>>,
    /// Every workload, measured or not, with what sets it apart from the others.
    workloads: Vec<(&'s Manifest<Workload>, String)>,
    /// What all the workloads have in common.
    common: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OperationData<'v> {
    schema_version: u8,
    id: Id,
    digest: Digest,
    manifest: &'v Manifest<Operation>,
    groups: Vec<Best<'v>>,
    implementations: Vec<Digest>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Best<'v> {
    id: Id,
    comparison_key: Digest,
    fastest: Option<Row<'v>>,
}

#[derive(Serialize)]
pub struct OperationView<'s> {
    id: Id,
    family: Link<'s>,
    description: Option<&'s str>,
    totals: String,
    common: String,
    groups: Paged<GroupLine<'s>>,
    sweeps: Paged<SweepView<'s>>,
    gpus: Vec<String>,
    /// A workload, and for each of `gpus` a group that has ranked runs on it.
    coverage: Paged<(String, Vec<Option<String>>)>,
    /// The index's other GPUs.
    other_gpus: String,
    definition: Facts<'s>,
    implementations: Paged<Link<'s>>,
    notes: Notes<'s>,
}

impl<'l, 's> Subject<'l, 's> {
    pub fn new(
        operation: &'s Manifest<Operation>,
        groups: &'l [&'s Group<'s>],
        implementations: &'l [&'s Manifest<Implementation>],
        workloads: &[&'s Manifest<Workload>],
    ) -> Self {
        let mut terms: Vec<_> =
            workloads.iter().map(|workload| (*workload, workload_terms(&operation.spec, workload))).collect();
        terms.sort_by_key(|(workload, _)| {
            (workload.spec.case().map(|case| (&case.parameters, &case.axes)), workload.digest())
        });
        let mut common = terms.first().filter(|_| terms.len() > 1).map(|(_, first)| first.clone()).unwrap_or_default();
        common.retain(|term| terms.iter().all(|(_, own)| own.contains(term)));
        let describe = |(workload, mut own): (_, Vec<_>)| {
            own.retain(|term| !common.contains(term));
            (workload, summary(own, workload))
        };
        let mut workloads: Vec<_> = terms.into_iter().map(describe).collect();
        // Workloads that differ only in scalars, strides or tolerance would otherwise look the same.
        let mut uses: HashMap<String, usize> = HashMap::default();
        workloads.iter().for_each(|(_, label)| *uses.entry(label.clone()).or_default() += 1);
        for (workload, label) in workloads.iter_mut().filter(|(_, label)| uses[label] > 1) {
            *label += &format!(" · variant {}", workload.digest().short());
        }
        Self { sweeps: sweep::find(&operation.spec, groups), operation, groups, implementations, workloads, common }
    }

    pub fn pages(&self) -> usize {
        let lists = [
            (self.groups.len(), ROWS),
            (self.sweeps.len(), CHARTS),
            (self.workloads.len(), COVERAGE_ROWS),
            (self.implementations.len(), ROWS),
        ];
        lists.into_iter().map(|(items, per_page)| page_count(items, per_page)).max().unwrap_or(1)
    }

    pub fn data<'v>(&self, site: &'v Site<'s>) -> OperationData<'v> {
        let best = |group: &&'s Group<'s>| Best {
            id: group.key.id(),
            comparison_key: group.key,
            fastest: (group.size > 0).then(|| site.row(group.placed(0))),
        };
        OperationData {
            schema_version: SCHEMA_VERSION,
            id: self.operation.digest().id(),
            digest: self.operation.digest(),
            manifest: self.operation,
            groups: self.groups.iter().map(best).collect(),
            implementations: self.implementations.iter().map(|implementation| implementation.digest()).collect(),
        }
    }

    pub fn page(&self, site: &Site<'s>, all_gpus: &BTreeSet<String>, page: usize) -> Page<'s, OperationView<'s>> {
        let (operation, route) = (self.operation, route::operation(self.operation.digest()));
        let labels: HashMap<_, _> = self.workloads.iter().map(|(workload, label)| (workload.digest(), label)).collect();
        // For each GPU: its environments, its protocols by metric, and a ranked group for each workload.
        let mut on_gpu: BTreeMap<&str, (BTreeSet<_>, BTreeSet<_>, HashMap<_, _>)> = BTreeMap::new();
        for group in self.groups {
            let (setting, labels) = (group.setting(), site.labels(group));
            let (environments, protocols, measured) = on_gpu.entry(&labels.gpu).or_default();
            environments.insert(setting.environment.digest());
            protocols.insert((&labels.measure, setting.protocol.digest()));
            if group.size > 0 {
                measured.entry(setting.workload.digest()).or_insert(group.key);
            }
        }
        let line = |group: &&'s Group<'s>| {
            let (setting, mut line) = (group.setting(), site.group_line(group.placed(0)));
            line.workload.text = labels[&setting.workload.digest()].clone().into();
            let (environments, protocols, _) = &on_gpu[line.gpu.as_str()];
            let rivals = protocols.iter().filter(|(measure, _)| **measure == line.measure).count();
            let details = [
                (environments.len() > 1).then(|| &*setting.environment.metadata.name),
                (rivals > 1).then(|| setting.protocol.title()),
            ];
            line.detail = Some(details.into_iter().flatten().collect::<Vec<_>>().join(" · ").into());
            line
        };
        let columns = || on_gpu.iter().take(COVERAGE_COLUMNS);
        let covered = |(workload, label): &(&Manifest<Workload>, String)| {
            (
                label.clone(),
                columns()
                    .map(|(_, (.., measured))| {
                        measured.get(&workload.digest()).map(|key| route::html(route::group(*key)))
                    })
                    .collect(),
            )
        };
        let runs = self.groups.iter().map(|group| group.runs.len()).sum();
        let totals = format!(
            "{} of {} on {}",
            count(runs, "run"),
            count(self.workloads.len(), "workload"),
            count(on_gpu.len(), "GPU")
        );
        let view = OperationView {
            id: operation.digest().id(),
            family: Link::new(&*operation.spec.family, route::records_in(&operation.spec.family)),
            description: operation.metadata.description.as_deref(),
            common: crate::text::clip(&self.common.join(" · "), 1000).into_owned(),
            groups: Paged::of(self.groups, ROWS, &route, page, line),
            sweeps: Paged::of(&self.sweeps, CHARTS, &route, page, |sweep| SweepView::new(site, sweep)),
            gpus: columns().map(|(gpu, _)| (*gpu).to_owned()).collect(),
            coverage: Paged::of(&self.workloads, COVERAGE_ROWS, &route, page, covered),
            other_gpus: crate::text::list(
                all_gpus.iter().filter(|gpu| !on_gpu.contains_key(gpu.as_str())),
                COVERAGE_COLUMNS,
            ),
            definition: definition(operation),
            implementations: Paged::of(self.implementations, ROWS, &route, page, |implementation| {
                Link::implementation(implementation)
            }),
            notes: site.notes(&site.attestations_on([operation.digest()])),
            totals,
        };
        let description = format!("The fastest known kernels for {}: {}.", operation.title(), view.totals);
        Page::new(
            route::paged(&route, page),
            operation.title(),
            &description,
            site.credits(self.groups.iter().copied()),
            view,
        )
    }
}

fn definition(operation: &Manifest<Operation>) -> Facts<'_> {
    let (spec, mut facts) = (&operation.spec, Facts::default());
    facts.code("Name", &operation.metadata.name).maybe("Computes", spec.semantics.expression.as_deref());
    for (role, arguments) in [("Input", &spec.inputs), ("Output", &spec.outputs)] {
        for argument in arguments {
            let tensor = argument.tensor.as_ref().map(|tensor| {
                format!(
                    "{} {} {}",
                    tensor.dtype,
                    shape_text(&tensor.shape),
                    tensor.layout.map_or("", |layout| layout.word())
                )
            });
            let scalar = argument.scalar.as_ref().map(|scalar| scalar.dtype.to_string());
            facts.code(format!("{role} {}", argument.name), tensor.or(scalar).unwrap_or_default().trim_end());
        }
    }
    for (name, axis) in &spec.axes {
        let rules = [
            axis.value.map(|value| format!("= {value}")),
            axis.expression.as_ref().map(|formula| format!("= {formula}")),
            axis.minimum.map(|least| format!("≥ {least}")),
            axis.maximum.map(|most| format!("≤ {most}")),
        ];
        if let rules @ [_, ..] = &rules.into_iter().flatten().collect::<Vec<_>>()[..] {
            facts.code(format!("Axis {name}"), rules.join(", "));
        }
    }
    facts
        .text("Mutation", super::words(spec.semantics.mutation.word()))
        .text("Determinism", spec.semantics.determinism.word());
    facts.maybe("Reference", spec.reference.as_ref().and_then(|reference| Some(&*reference.artifact.as_ref()?.uri)));
    facts
        .maybe("Also called", operation.metadata.label("aliases"))
        .maybe("Tags", operation.metadata.label("tags").map(|tags| tags.replace(',', ", ")));
    super::directory::describe_authors(&operation.metadata, &mut facts);
    facts.code("Digest", operation.digest());
    facts
}
