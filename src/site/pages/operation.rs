//! An operation's page: the best run of each group, rooflines, charts, and what has not been measured.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::{clip, count, list};
use kernelindex_core::manifest::{Implementation, Manifest, Operation, Workload};
use kernelindex_core::rank::Group;
use kernelindex_publish::api::pages::OperationData;
use kernelindex_publish::api::{Listing, route};
use kernelindex_publish::wording::{summary, workload_terms};
use serde::{Serialize, Serializer};

use super::operation_facts::{classification, definition};
use crate::Site;
use crate::files::{Files, each};
use crate::view::environments::Environments;
use crate::view::facts::Facts;
use crate::view::lines::GroupLine;
use crate::view::page::{Credit, Link, Page, Paged, ROWS, page_count, share};
use crate::view::palette::Palette;
use crate::view::roofline::{self, Roofline, RooflineView};
use crate::view::statements::Notes;
use crate::view::sweep::{self, Sweep, SweepView};
use crate::view::tables::{self, Listed, TableSection};

const CHARTS: usize = 6;
/// Over all of an operation's pages. A grid of sizes has a chart for each of its rows, along each of its axes.
const MOST_CHARTS: usize = 120;
const ROOFLINES: usize = 8;
const COVERAGE_ROWS: usize = 60;
const COVERAGE_COLUMNS: usize = 16;

/// An operation with everything that its pages list.
struct Subject<'l, 's> {
    operation: &'s Manifest<Operation>,
    groups: &'l [&'s Group<'s>],
    implementations: &'l [&'s Manifest<Implementation>],
    tables: Vec<&'l Listed<'s>>,
    sweeps: Vec<Sweep<'s>>,
    omitted_sweeps: usize,
    rooflines: Vec<Roofline<'s>>,
    palette: Palette,
    environments: Environments,
    on_gpu: BTreeMap<&'l str, OnGpu<'l>>,
    /// Each workload's place in `workloads`.
    places: HashMap<Digest, usize>,
    credits: Vec<Credit<'s>>,
    /// Every workload, measured or not, with what sets it apart from the others.
    workloads: Vec<Labelled<'s>>,
    /// What all the workloads have in common.
    common: Vec<String>,
}

struct Labelled<'s> {
    workload: &'s Manifest<Workload>,
    label: String,
}

/// What an operation was measured with on one GPU.
#[derive(Default)]
struct OnGpu<'l> {
    /// By the label of the measure.
    protocols: BTreeMap<&'l str, BTreeSet<Digest>>,
    /// A ranked group for each workload.
    ranked: HashMap<Digest, &'l Group<'l>>,
}

struct CoverageRow {
    workload: String,
    /// For each GPU, the address of a group that has ranked runs on it.
    groups: Vec<Option<String>>,
}

/// As a pair, which is how catalogs' own templates read it.
impl Serialize for CoverageRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.workload, &self.groups).serialize(serializer)
    }
}

#[derive(Serialize)]
struct OperationView<'s> {
    id: Id,
    family: Link<'s>,
    description: Option<&'s str>,
    totals: String,
    common: String,
    groups: Paged<GroupLine<'s>>,
    omitted_groups: usize,
    tables: Option<TableSection<'s>>,
    sweeps: Paged<SweepView<'s>>,
    omitted_sweeps: usize,
    rooflines: Paged<RooflineView<'s>>,
    primitive: Option<Link<'s>>,
    classification: Facts<'s>,
    gpus: Vec<String>,
    coverage: Paged<CoverageRow>,
    /// The index's other GPUs.
    other_gpus: String,
    definition: Facts<'s>,
    implementations: Paged<Link<'s>>,
    notes: Notes<'s>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let mut workloads = HashMap::<_, Vec<_>>::default();
    for workload in site.standings.catalog.all::<Workload>() {
        workloads.entry(workload.spec.operation()).or_default().push(workload);
    }
    let gpus: BTreeSet<_> = site.listings.groups().map(|group| site.labels(group).gpu.as_str()).collect();
    each(&site.listings.operations, |listing| {
        let digest = listing.operation.digest();
        let route = route::operation(digest);
        if !files.wants(&route) {
            return Ok(());
        }
        files.json(&route::json(&route), || OperationData::new(site, listing))?;
        let subject = Subject::new(site, listing, workloads.get(&digest).map_or(&[], Vec::as_slice));
        files.pages(&route, subject.pages(), "operation.html", |number| Ok(subject.page(site, &gpus, number)))
    })
}

impl<'l, 's> Subject<'l, 's> {
    fn new(site: &'l Site<'s>, listing: &'l Listing<'s>, workloads: &[&'s Manifest<Workload>]) -> Self {
        let Listing { operation, groups, implementations, .. } = listing;
        let mut terms: Vec<_> =
            workloads.iter().map(|workload| (*workload, workload_terms(&operation.spec, workload))).collect();
        terms.order_by_key(|(workload, _)| {
            (workload.spec.case().map(|case| (&case.parameters, &case.axes)), workload.digest())
        });
        // An only workload keeps all its terms, or nothing would be left to describe it.
        let mut common = if terms.len() > 1 { terms[0].1.clone() } else { Vec::new() };
        for (_, own) in &terms {
            let own = BTreeSet::from_iter(own);
            common.retain(|term| own.contains(term));
        }
        let shared = BTreeSet::from_iter(&common);
        let describe = |(workload, mut own): (_, Vec<_>)| {
            own.retain(|term| !shared.contains(term));
            Labelled { workload, label: summary(own, workload) }
        };
        let mut workloads: Vec<_> = terms.into_iter().map(describe).collect();
        // Workloads that differ only in scalars, strides or tolerance would otherwise look the same.
        let mut uses: HashMap<String, usize> = HashMap::default();
        for Labelled { label, .. } in &workloads {
            *uses.entry(label.clone()).or_default() += 1;
        }
        for Labelled { workload, label } in workloads.iter_mut().filter(|labelled| uses[&labelled.label] > 1) {
            *label += &format!(" · variant {}", workload.digest().short());
        }
        let sweeps = sweep::find(&operation.spec, groups);
        let tables = site.tables().of(operation.digest());
        Self {
            operation,
            groups,
            implementations,
            omitted_sweeps: sweeps.len().saturating_sub(MOST_CHARTS),
            sweeps: sweep::longest(sweeps, MOST_CHARTS),
            rooflines: roofline::find(site, groups),
            palette: Palette::new(groups.iter().copied()),
            environments: Environments::new(groups.iter().copied()),
            on_gpu: Self::by_gpu(site, groups),
            places: workloads.iter().enumerate().map(|(place, one)| (one.workload.digest(), place)).collect(),
            credits: site.credits_with(groups.iter().copied(), &tables),
            tables,
            workloads,
            common,
        }
    }

    /// Beside tables, a list ends after one page. The primitive's pages have all the samples, by GPU and size.
    fn listed<'i, T>(&self, items: &'i [T], per_page: usize) -> &'i [T] {
        if self.tables.is_empty() { items } else { share(items, per_page, 1) }
    }

    fn pages(&self) -> usize {
        let counts = [
            page_count(self.listed(self.groups, ROWS).len(), ROWS),
            page_count(self.sweeps.len(), CHARTS),
            page_count(self.rooflines.len(), ROOFLINES),
            page_count(self.listed(&self.workloads, COVERAGE_ROWS).len(), COVERAGE_ROWS),
            page_count(self.implementations.len(), ROWS),
        ];
        counts.into_iter().max().unwrap_or(1)
    }

    fn by_gpu(site: &'l Site<'s>, groups: &[&'s Group<'s>]) -> BTreeMap<&'l str, OnGpu<'l>> {
        let mut by_gpu = BTreeMap::<_, OnGpu>::new();
        for group in groups {
            let setting = group.setting();
            let labels = site.labels(group);
            let on_gpu = by_gpu.entry(labels.gpu.as_str()).or_default();
            on_gpu.protocols.entry(&labels.measure).or_default().insert(setting.protocol.digest());
            if group.size > 0 {
                on_gpu.ranked.entry(setting.workload.digest()).or_insert(group);
            }
        }
        by_gpu
    }

    fn page(&self, site: &Site<'s>, all_gpus: &BTreeSet<&str>, page: usize) -> Page<'s, OperationView<'s>> {
        let operation = self.operation;
        let route = route::operation(self.operation.digest());
        let on_gpu = &self.on_gpu;
        let line = |group: &&'s Group<'s>| {
            let setting = group.setting();
            let mut line = site.group_line(group.placed(0));
            line.workload.text = self.workloads[self.places[&setting.workload.digest()]].label.clone().into();
            let rivals = on_gpu[line.gpu.as_str()].protocols[line.measure.as_str()].len();
            let details = [self.environments.label(group), (rivals > 1).then(|| setting.protocol.title())];
            line.detail = Some(details.into_iter().flatten().collect::<Vec<_>>().join(" · ").into());
            line
        };
        let columns = || on_gpu.iter().take(COVERAGE_COLUMNS);
        let covered = |Labelled { workload, label }: &Labelled| {
            let ranked = columns().map(|(_, on_gpu)| on_gpu.ranked.get(&workload.digest()));
            let groups = ranked.map(|group| group.map(|group| route::html(route::group_page(group)))).collect();
            CoverageRow { workload: label.clone(), groups }
        };
        let runs = self.groups.iter().map(|group| group.runs.len()).sum();
        let of_runs = format!(
            "{} of {} on {}",
            count(runs, "run"),
            count(self.workloads.len(), "workload"),
            count(on_gpu.len(), "GPU")
        );
        let has_table = |gpu: &str| self.tables.iter().any(|table| table.gpu == gpu);
        let family = site.standings.catalog.family(operation);
        let view = OperationView {
            id: operation.digest().id(),
            family: Link::new(family, route::records_in(family)),
            description: operation.metadata.description.as_deref(),
            common: clip(&self.common.join(" · "), 1000).into_owned(),
            groups: Paged::of(self.listed(self.groups, ROWS), ROWS, &route, page, line),
            omitted_groups: self.groups.len() - self.listed(self.groups, ROWS).len(),
            sweeps: Paged::of(&self.sweeps, CHARTS, &route, page, |sweep| {
                SweepView::new(site, sweep, &self.palette, &self.environments)
            }),
            omitted_sweeps: self.omitted_sweeps,
            rooflines: Paged::of(&self.rooflines, ROOFLINES, &route, page, |roofline| roofline.view(site)),
            primitive: site.standings.catalog.primitive(operation.digest()).map(Link::primitive),
            classification: classification(site.standings.catalog, operation),
            gpus: columns().map(|(gpu, _)| (*gpu).to_owned()).collect(),
            coverage: Paged::of(self.listed(&self.workloads, COVERAGE_ROWS), COVERAGE_ROWS, &route, page, covered),
            other_gpus: list(
                all_gpus.iter().filter(|gpu| !on_gpu.contains_key(**gpu) && !has_table(gpu)),
                COVERAGE_COLUMNS,
            ),
            definition: definition(operation),
            implementations: Paged::of(self.implementations, ROWS, &route, page, |implementation| {
                Link::implementation(implementation)
            }),
            notes: site.notes(operation.digest(), site.standings.catalog.about([operation.digest()]).collect()),
            tables: if page == 1 { TableSection::new(&self.tables) } else { None },
            totals: tables::totals_beside(runs, of_runs, &self.tables),
        };
        let description = format!("The fastest known kernels for {}: {}.", operation.title(), view.totals);
        Page::new(operation.title(), &description, self.credits.clone(), view)
    }
}
