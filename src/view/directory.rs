//! The pages of GPUs, projects and sources, and the lists of those and of operations.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::facts::Facts;
use super::lines::GroupLine;
use super::page::{Credit, Link, Page, Paged, ROWS, page_count, share};
use super::row::SCHEMA_VERSION;
use super::{Listings, Site, natural, route};
use crate::manifest::{Environment, Metadata, Project, Source};
use crate::rank::{Group, Placed};
use crate::text::{count, quantity::grouped};

const LIST_ROWS: usize = 300;

/// One GPU, project or source, with its best run in each group.
pub struct Profile<'s> {
    route: String,
    title: String,
    /// Its kind, or its licence: the list's second column.
    remark: String,
    facts: Facts<'s>,
    best: Vec<Placed<'s>>,
    runs: usize,
}

#[derive(Serialize)]
pub struct ProfileView<'v, 's> {
    list: Link<'s>,
    totals: String,
    facts: &'v Facts<'s>,
    groups: Paged<GroupLine<'s>>,
}

/// A list of operations, GPUs, projects or sources.
pub struct Directory<'s> {
    pub route: &'static str,
    title: &'static str,
    remark_heading: &'static str,
    entries: Vec<Entry<'s>>,
    pub profiles: Vec<Profile<'s>>,
}

#[derive(Clone, Serialize)]
pub struct Entry<'s> {
    pub link: Link<'s>,
    remark: String,
    groups: usize,
    pub runs: usize,
    #[serde(skip)]
    shown: Vec<&'s Group<'s>>,
}

#[derive(Serialize)]
pub struct DirectoryView<'s> {
    json: String,
    remark_heading: &'static str,
    total: String,
    entries: Paged<Entry<'s>>,
}

pub fn describe_authors<'s>(metadata: &'s Metadata, facts: &mut Facts<'s>) {
    let authors =
        metadata.authors.iter().flatten().filter_map(|author| author.name.as_deref().or(author.github.as_deref()));
    facts.maybe("Authors", Some(authors.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty()));
    for reference in metadata.source_refs.iter().flatten().take(5) {
        facts.text("See", &*reference.url);
    }
}

impl<'s> Profile<'s> {
    fn new(route: String, title: &str, remark: &str, facts: Facts<'s>) -> Self {
        Self { route, title: title.into(), remark: remark.into(), facts, best: Vec::new(), runs: 0 }
    }

    /// Runs come group by group, best first.
    fn add(&mut self, run: Placed<'s>) {
        self.runs += 1;
        if self.best.last().is_none_or(|last| last.group.index != run.group.index) {
            self.best.push(run);
        }
    }

    pub fn pages(&self) -> usize {
        page_count(self.best.len(), ROWS)
    }

    pub fn page<'v>(&'v self, site: &Site<'s>, list: &Directory, page: usize) -> Page<'s, ProfileView<'v, 's>> {
        let totals = format!("{} in {}", count(self.runs, "run"), count(self.best.len(), "group"));
        let groups = Paged::of(&self.best, ROWS, &self.route, page, |run| site.group_line(*run));
        let credits = site.credits(share(&self.best, ROWS, page).iter().map(|run| run.group));
        let description = format!("{}: {totals}.", self.title);
        let view = ProfileView { list: Link::new(list.title, list.route), totals, facts: &self.facts, groups };
        Page::new(route::paged(&self.route, page), &self.title, &description, credits, view)
    }
}

impl<'s> Directory<'s> {
    fn of(
        route: &'static str,
        title: &'static str,
        remark_heading: &'static str,
        profiles: impl Iterator<Item = Profile<'s>>,
    ) -> Self {
        let mut profiles: Vec<_> = profiles.collect();
        profiles.sort_by(|a, b| natural(&a.title, &b.title).then(a.route.cmp(&b.route)));
        let entry = |profile: &Profile<'s>| Entry {
            link: Link::new(profile.title.clone(), profile.route.as_str()),
            remark: profile.remark.clone(),
            groups: profile.best.len(),
            runs: profile.runs,
            shown: profile.best.iter().map(|run| run.group).collect(),
        };
        Self { route, title, remark_heading, entries: profiles.iter().map(entry).collect(), profiles }
    }

    pub fn operations(listings: &Listings<'s>) -> Self {
        let entries = listings.operations.iter().map(|(operation, groups)| Entry {
            link: Link::operation(operation),
            remark: operation.spec.family.to_string(),
            groups: groups.len(),
            runs: groups.iter().map(|group| group.runs.len()).sum(),
            shown: groups.clone(),
        });
        Self {
            route: route::OPERATIONS,
            title: "Operations",
            remark_heading: "Family",
            entries: entries.collect(),
            profiles: Vec::new(),
        }
    }

    pub fn gpus(site: &Site<'s>, listings: &Listings<'s>) -> Self {
        let mut profiles = BTreeMap::new();
        for hardware in site.standings.catalog.all::<Environment>().map(|environment| &environment.spec.hardware) {
            profiles.entry(hardware.device()).or_insert_with(|| {
                let (mut facts, gpu) = (Facts::default(), hardware.gpu());
                let architecture = gpu.map_or(&*hardware.architecture, |gpu| gpu.architecture);
                facts.text("Architecture", architecture);
                facts.maybe("Bandwidth ceiling", gpu.map(|gpu| format!("{} GB/s", grouped(gpu.ceiling_gb_s.into()))));
                facts.maybe("Last-level cache", gpu.map(|gpu| format!("{} MiB", gpu.cache_mib)));
                facts.link("History", Link::new("records on this GPU", route::records_on(hardware)));
                Profile::new(route::gpu(hardware), &hardware.device(), architecture, facts)
            });
        }
        for group in listings.groups() {
            let profile = profiles.entry(group.setting().environment.spec.hardware.device());
            profile.and_modify(|profile| group.all().for_each(|run| profile.add(run)));
        }
        Self::of(route::GPUS, "GPUs", "Architecture", profiles.into_values())
    }

    pub fn projects(site: &Site<'s>, listings: &Listings<'s>) -> Self {
        let catalog = site.standings.catalog;
        let profile = |project: &'s crate::manifest::Manifest<Project>| {
            let mut facts = Facts::default();
            facts.maybe("About", project.metadata.description.as_deref()).fields(&project.spec);
            describe_authors(&project.metadata, &mut facts);
            let repository = project.spec.repository.as_deref().unwrap_or_default().trim_start_matches("https://");
            (
                project.digest(),
                Profile::new(
                    route::project(project.digest()),
                    &project.spec.name,
                    &crate::text::clip(repository, 80),
                    facts,
                ),
            )
        };
        let mut profiles: BTreeMap<_, _> = catalog.all::<Project>().map(profile).collect();
        for run in listings.groups().flat_map(Group::all) {
            if let Some(project) = catalog.project_of(run.standing.parts.implementation) {
                profiles.entry(project.digest()).and_modify(|profile| profile.add(run));
            }
        }
        Self::of(route::PROJECTS, "Projects", "Repository", profiles.into_values())
    }

    pub fn sources(site: &Site<'s>, listings: &Listings<'s>) -> Self {
        let catalog = site.standings.catalog;
        let used = listings.groups().flat_map(|group| &site.labels(group).sources).copied();
        let slugs: BTreeSet<_> = catalog.all::<Source>().map(|source| &*source.metadata.name).chain(used).collect();
        let profile = |slug: &'s str| {
            let (Credit { source, license, .. }, mut facts) = (site.credit(slug), Facts::default());
            if let Some(Source { url, attribution, .. }) = catalog.source(slug).map(|source| &source.spec) {
                facts.maybe("Address", url.as_deref()).maybe("Credit", attribution.as_deref());
            }
            facts.text("Licence", license.unwrap_or("not stated")).code("Slug", slug);
            (slug, Profile::new(route::source(slug), &source.text, license.unwrap_or("not stated"), facts))
        };
        let mut profiles: BTreeMap<_, _> = slugs.into_iter().map(profile).collect();
        for run in listings.groups().flat_map(Group::all) {
            run.standing
                .parts
                .run
                .spec
                .source()
                .and_then(|slug| profiles.get_mut(slug))
                .into_iter()
                .for_each(|profile| profile.add(run));
        }
        Self::of(route::SOURCES, "Sources", "Licence", profiles.into_values())
    }

    pub fn entries(&self) -> &[Entry<'s>] {
        &self.entries
    }

    pub fn pages(&self) -> usize {
        page_count(self.entries.len(), LIST_ROWS)
    }

    /// The whole list, under its title in lower case.
    pub fn data(&self) -> serde_json::Value {
        let entry = |entry: &Entry| {
            let remark = self.remark_heading.to_lowercase().replace("licence", "license");
            serde_json::json!({"title": entry.link.text, "page": entry.link.href, remark: entry.remark, "groups": entry.groups, "runs": entry.runs})
        };
        serde_json::json!({"schemaVersion": SCHEMA_VERSION, self.title.to_lowercase(): self.entries.iter().map(entry).collect::<Vec<_>>()})
    }

    pub fn page(&self, site: &Site<'s>, page: usize) -> Page<'s, DirectoryView<'s>> {
        let view = DirectoryView {
            json: format!("{}.json", self.route),
            remark_heading: self.remark_heading,
            total: grouped(self.entries.len() as u64),
            entries: Paged::of(&self.entries, LIST_ROWS, self.route, page, |entry| Entry {
                shown: Vec::new(),
                link: entry.link.clone(),
                remark: entry.remark.clone(),
                ..*entry
            }),
        };
        let credits =
            site.credits(share(&self.entries, LIST_ROWS, page).iter().flat_map(|entry| &entry.shown).copied());
        Page::new(
            route::paged(self.route, page),
            self.title,
            &format!("{} in this index: {}.", self.title, view.total),
            credits,
            view,
        )
    }
}
