//! The page of each GPU, project and source. Its template is `profile.html`.

use std::collections::{BTreeMap, BTreeSet};

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::grouped;
use kernelindex_core::base::text::{clip, count, natural};
use kernelindex_core::manifest::{Environment, Hardware, Manifest, Project, Source};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::rank::leaderboard::Board;
use kernelindex_core::rank::{Group, Placed};
use kernelindex_publish::api::pages::{Detail, Entries};
use kernelindex_publish::api::route;
use serde::Serialize;

use super::changes::{Changes, lately};
use super::directory::{Directory, DirectoryItem};
use super::highlights::{self, Record, Sample};
use super::machines::{self, Machine};
use super::wins::{self, Tally};
use crate::Site;
use crate::files::{Files, each};
use crate::view::facts::Facts;
use crate::view::lines::GroupLine;
use crate::view::page::{Link, Page, Paged, ROWS, page_count, share};
use crate::view::steady;
use crate::view::tables::{self, Listed, TableSection};

/// The list ends after this many groups. Search and the pages of operations lead to the rest.
const LISTED: usize = 500;

const GPUS: Directory = Directory {
    route: route::GPUS,
    title: "GPUs",
    remark_heading: "Architecture",
    entries_key: Entries::Gpus,
    detail_key: Detail::Architecture,
};
const PROJECTS: Directory = Directory {
    route: route::PROJECTS,
    title: "Projects",
    remark_heading: "Repository",
    entries_key: Entries::Projects,
    detail_key: Detail::Repository,
};
const SOURCES: Directory = Directory {
    route: route::SOURCES,
    title: "Sources",
    remark_heading: "Licence",
    entries_key: Entries::Sources,
    detail_key: Detail::License,
};

#[derive(Clone, Copy)]
enum Subject<'s> {
    Gpu(&'s Hardware),
    Project(&'s Manifest<Project>),
    Source,
}

/// One GPU, project or source, with its best run in each group.
pub struct Overview<'s> {
    route: String,
    title: String,
    subject: Subject<'s>,
    /// For its directory.
    remark: String,
    facts: Facts<'s>,
    /// A GPU's environments.
    machines: Vec<Machine<'s>>,
    /// Of a GPU's projects, or a project's GPUs.
    tallies: Vec<Tally<'s>>,
    best: Vec<Placed<'s>>,
    pub runs: usize,
    /// By their places among the site's.
    pub tables: Vec<usize>,
}

#[derive(Serialize)]
struct TallyLine<'s> {
    link: Link<'s>,
    groups: String,
    contested: String,
    wins: String,
    ties: String,
}

#[derive(Serialize)]
struct OverviewView<'v, 's> {
    list: Link<'s>,
    /// This and the next three are on the first page only, so that a new run leaves the others as they are.
    totals: Option<String>,
    machines: &'v [Machine<'s>],
    tallies: Vec<TallyLine<'s>>,
    tables: Option<TableSection<'s>>,
    facts: &'v Facts<'s>,
    shows_gpu: bool,
    /// Whether it has more groups than are listed.
    is_cut: bool,
    changes: Option<Changes<'s>>,
    /// So are these four.
    samples: Vec<Sample>,
    record: Option<Record<'s>>,
    boards: Vec<Link<'s>>,
    comparisons: Vec<Link<'s>>,
    groups: Paged<GroupLine<'s>>,
}

pub fn offer_gpus(site: &Site, files: &Files) -> Result<()> {
    offer(site, files, &GPUS, &gpus(site))
}

pub fn offer_projects(site: &Site, files: &Files) -> Result<()> {
    offer(site, files, &PROJECTS, &projects(site))
}

pub fn offer_sources(site: &Site, files: &Files) -> Result<()> {
    offer(site, files, &SOURCES, &sources(site))
}

fn offer<'s>(site: &Site<'s>, files: &Files, directory: &Directory, overviews: &[Overview<'s>]) -> Result<()> {
    let entries: Vec<_> = overviews.iter().map(|overview| overview.entry(site)).collect();
    directory.offer(site, files, &entries)?;
    each(overviews, |overview| {
        files.pages(&overview.route, overview.pages(), "profile.html", |number| overview.page(site, directory, number))
    })
}

pub fn gpus<'s>(site: &Site<'s>) -> Vec<Overview<'s>> {
    let mut overviews = BTreeMap::new();
    for environment in site.standings.catalog.all::<Environment>() {
        let hardware = &environment.spec.hardware;
        let overview = overviews.entry(hardware.device()).or_insert_with(|| Overview::gpu(hardware));
        overview.machines.push(Machine::new(environment));
    }
    for tally in wins::tallies(site) {
        overviews.entry(tally.hardware.device()).and_modify(|gpu| gpu.tallies.push(tally));
    }
    for group in site.listings.groups() {
        if let Some(overview) = overviews.get_mut(&group.setting().environment.spec.hardware.device()) {
            for run in group.all() {
                overview.add(run);
            }
        }
    }
    for (place, table) in site.tables().all.iter().enumerate() {
        overviews.entry(table.gpu.clone()).and_modify(|gpu| gpu.tables.push(place));
    }
    by_title(overviews.into_values().collect())
}

fn projects<'s>(site: &Site<'s>) -> Vec<Overview<'s>> {
    let catalog = site.standings.catalog;
    let mut overviews: BTreeMap<_, _> =
        catalog.all::<Project>().map(|project| (project.digest(), Overview::project(project))).collect();
    for tally in wins::tallies(site) {
        overviews.entry(tally.project.digest()).and_modify(|project| project.tallies.push(tally));
    }
    for run in site.listings.groups().flat_map(Group::all) {
        if let Some(project) = catalog.project_of(run.standing.parts.implementation) {
            overviews.entry(project.digest()).and_modify(|overview| overview.add(run));
        }
    }
    for (place, listed) in site.tables().all.iter().enumerate() {
        if let Some(project) = catalog.project_of(listed.table.parts.implementation) {
            overviews.entry(project.digest()).and_modify(|overview| overview.tables.push(place));
        }
    }
    by_title(overviews.into_values().collect())
}

fn sources<'s>(site: &Site<'s>) -> Vec<Overview<'s>> {
    let described = site.standings.catalog.all::<Source>().map(|source| &*source.metadata.name);
    let used = site.listings.groups().flat_map(|group| &site.labels(group).sources).copied();
    let served = site.standings.serving.runs.iter().filter_map(|run| run.parts.run.spec.source());
    let tabulated = site.tables().all.iter().filter_map(Listed::source);
    let slugs: BTreeSet<_> = described.chain(used).chain(served).chain(tabulated).collect();
    let mut overviews: BTreeMap<_, _> = slugs.into_iter().map(|slug| (slug, Overview::source(site, slug))).collect();
    for run in site.listings.groups().flat_map(Group::all) {
        if let Some(slug) = run.standing.parts.run.spec.source() {
            overviews.entry(slug).and_modify(|overview| overview.add(run));
        }
    }
    for (place, table) in site.tables().all.iter().enumerate() {
        if let Some(slug) = table.source() {
            overviews.entry(slug).and_modify(|overview| overview.tables.push(place));
        }
    }
    displace_clashes(&mut overviews);
    by_title(overviews.into_values().collect())
}

/// `a.2` is also page 2 of `a`, and `index_` the page of `index`. Runs name only slugs, so a source with
/// a dot or an underscore has one page, to which only the directory links. It is the one to move.
fn displace_clashes(sources: &mut BTreeMap<&str, Overview>) {
    let is_slug = |name: &str| !name.contains(['.', '_']);
    let mut taken: BTreeSet<_> = SOURCES.addresses(sources.len()).collect();
    for (_, source) in sources.iter().filter(|(name, _)| is_slug(name)) {
        taken.extend((1..=source.pages()).map(|number| route::paged(&source.route, number)));
    }
    for (name, source) in sources {
        if !is_slug(name) && taken.contains(&route::html(&source.route)) {
            source.route = route::displaced_source(name);
        }
    }
}

fn by_title(mut overviews: Vec<Overview>) -> Vec<Overview> {
    overviews.order_by(|a, b| natural(&a.title, &b.title).then(a.route.cmp(&b.route)));
    for overview in &mut overviews {
        overview.machines.order_by(|a, b| natural(a.name, b.name));
    }
    overviews
}

impl<'s> TallyLine<'s> {
    fn new(subject: Subject, tally: &Tally<'s>) -> Self {
        let link = match subject {
            Subject::Gpu(_) => Link::new(&*tally.project.spec.name, route::project(tally.project.digest())),
            _ => Link::new(tally.hardware.device(), route::gpu(tally.hardware)),
        };
        let [groups, contested, wins, ties] =
            [tally.groups, tally.contested, tally.wins, tally.ties].map(|number| grouped(number as u64));
        Self { link, groups, contested, wins, ties }
    }
}

impl<'s> Overview<'s> {
    fn new(route: String, title: &str, remark: &str, facts: Facts<'s>) -> Self {
        Self {
            route,
            title: title.into(),
            subject: Subject::Source,
            remark: remark.into(),
            facts,
            machines: Vec::new(),
            tallies: Vec::new(),
            best: Vec::new(),
            runs: 0,
            tables: Vec::new(),
        }
    }

    fn gpu(hardware: &'s Hardware) -> Self {
        let (architecture, facts) = (machines::architecture(hardware), machines::facts(hardware));
        Self {
            subject: Subject::Gpu(hardware),
            ..Self::new(route::gpu(hardware), &hardware.device(), architecture, facts)
        }
    }

    fn project(project: &'s Manifest<Project>) -> Self {
        let mut facts = Facts::default();
        facts.maybe("About", project.metadata.description.as_deref()).fields(&project.spec).authors(&project.metadata);
        let repository = project.spec.repository.as_deref().unwrap_or_default().trim_start_matches("https://");
        Self {
            subject: Subject::Project(project),
            ..Self::new(route::project(project.digest()), &project.spec.name, &clip(repository, 80), facts)
        }
    }

    fn source(site: &Site<'s>, slug: &'s str) -> Self {
        let credit = site.credit(slug);
        let license = credit.license.unwrap_or("not stated");
        let mut facts = Facts::default();
        if let Some(source) = site.standings.catalog.source(slug) {
            facts.maybe("Address", source.spec.url.as_deref()).maybe("Credit", source.spec.attribution.as_deref());
        }
        let served = site.standings.serving.runs.iter().filter(|run| run.parts.run.spec.source() == Some(slug)).count();
        if served > 0 {
            facts.link("Serving", Link::new(count(served, "serving run"), route::SERVING));
        }
        facts.text("Licence", license).code("Slug", slug);
        Self::new(route::source(slug), &credit.source.text, license, facts)
    }

    /// Runs come group by group, best first.
    fn add(&mut self, run: Placed<'s>) {
        self.runs += 1;
        if self.best.last().is_none_or(|last| last.group.index != run.group.index) {
            self.best.push(run);
        }
    }

    /// The runs that its pages show.
    fn listed(&self) -> &[Placed<'s>] {
        share(&self.best, LISTED, 1)
    }

    fn pages(&self) -> usize {
        page_count(self.listed().len(), ROWS)
    }

    pub fn link(&self) -> Link<'s> {
        Link::new(self.title.clone(), &self.route)
    }

    fn own_tables<'t>(&self, site: &'t Site<'s>) -> Vec<&'t Listed<'s>> {
        self.tables.iter().map(|place| &site.tables().all[*place]).collect()
    }

    fn entry<'t>(&self, site: &'t Site<'s>) -> DirectoryItem<'t, 's> {
        let groups = self.best.iter().map(|run| run.group).collect();
        DirectoryItem {
            link: self.link(),
            remark: self.remark.clone(),
            groups,
            runs: self.runs,
            tables: self.own_tables(site),
        }
    }

    fn line(&self, site: &Site<'s>, run: Placed<'s>) -> GroupLine<'s> {
        let environment = &*run.standing.parts.environment.metadata.name;
        GroupLine { detail: (self.machines.len() > 1).then(|| environment.into()), ..site.group_line(run) }
    }

    fn page<'v>(
        &'v self,
        site: &Site<'s>,
        directory: &Directory,
        number: usize,
    ) -> Result<Page<'s, OverviewView<'v, 's>>> {
        let listed = self.listed();
        let best = steady::share(listed, number, |run| run.group.key);
        let lines = best.iter().map(|run| self.line(site, *run)).collect();
        let mut view = OverviewView {
            list: Link::new(directory.title, directory.route),
            totals: None,
            samples: Vec::new(),
            record: None,
            boards: Vec::new(),
            comparisons: Vec::new(),
            machines: &[],
            tallies: Vec::new(),
            tables: None,
            facts: &self.facts,
            shows_gpu: self.machines.len() != 1,
            groups: steady::paged(lines, listed.len(), &self.route, number),
            is_cut: listed.len() < self.best.len(),
            changes: (directory.route == route::PROJECTS && number == 1).then(|| lately(site, &self.best)).flatten(),
        };
        let tables = if number == 1 { self.own_tables(site) } else { Vec::new() };
        if number == 1 {
            let of_runs = format!("{} in {}", count(self.runs, "run"), count(self.best.len(), "group"));
            view.totals = Some(tables::totals_beside(self.runs, of_runs, &tables));
            view.tables = TableSection::new(&tables);
            view.machines = share(&self.machines, ROWS, 1);
            view.tallies.extend(self.tallies.iter().take(ROWS).map(|tally| TallyLine::new(self.subject, tally)));
            view.tallies.order_by(|a, b| natural(&a.link.text, &b.link.text));
            self.lead(site, &mut view)?;
        }
        let description =
            format!("{}: {}.", self.title, view.totals.as_deref().unwrap_or("its best run in each group"));
        let credited = if number == 1 { &self.best } else { best };
        Ok(Page::new(&self.title, &description, site.credits_with(credited.iter().map(|run| run.group), &tables), view))
    }

    /// Adds what the first page opens on.
    fn lead(&self, site: &Site<'s>, view: &mut OverviewView<'_, 's>) -> Result<()> {
        match self.subject {
            Subject::Gpu(hardware) => {
                let is_on_it =
                    |board: &Board| board.group().setting().environment.spec.hardware.device() == hardware.device();
                view.samples = highlights::samples(site, &hardware.short_name())?;
                view.boards = super::leaderboard::links(site, is_on_it);
                view.comparisons = super::versus::links(site, &hardware.short_name());
            }
            Subject::Project(project) => {
                let is_own = |run: &Placed| {
                    let own = site.standings.catalog.project_of(run.standing.parts.implementation);
                    own.is_some_and(|own| own.digest() == project.digest())
                };
                let is_entered = |board: &Board| {
                    board.entrants.iter().filter_map(|entrant| entrant.attempts.first()).any(|it| is_own(&it.placed))
                };
                view.record = Record::new(site, project, &self.tallies);
                view.boards = super::leaderboard::links(site, is_entered);
                view.comparisons = super::versus::links(site, &project.spec.name);
            }
            Subject::Source => {}
        }
        Ok(())
    }
}
