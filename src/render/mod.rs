//! Views to bytes. Pages are rendered and written one at a time across the thread pool.

mod data;
mod docs;
pub mod markdown;
mod theme;

use std::path::Path;
use std::sync::Mutex;

use foldhash::{HashMap, HashSet};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use self::theme::Fragment;
pub use self::theme::Theme;
use crate::catalog::ArtifactFile;
use crate::error::Result;
use crate::manifest::{Implementation, Manifest, Run, Workload};
use crate::rank::Group;
use crate::samples::Samples;
use crate::store::output::Output;
use crate::store::records;
use crate::view::directory::Directory;
use crate::view::ledger::Ledgers;
use crate::view::page::Page;
use crate::view::setting::Setting;
use crate::view::{self, Listings, Site, route};

pub struct Renderer<'r, 's> {
    pub site: &'r Site<'s>,
    pub theme: &'r Theme,
    pub output: &'r Output,
    /// The catalog's folder, for its artifacts.
    pub root: &'r Path,
    pub progress: &'r ProgressBar,
    /// Every page so far, for the sitemap.
    pub pages: Mutex<Vec<String>>,
}

impl<'s> Renderer<'_, 's> {
    pub fn render(&self) -> Result<()> {
        let listings = Listings::new(self.site);
        self.progress.set_length(self.site.standings.run_count() as u64);
        self.progress.set_position(0);
        let parts: [&(dyn Fn() -> Result<()> + Sync); 6] = [
            &|| self.operations(&listings),
            &|| self.lists(&listings),
            &|| self.exports(),
            &|| self.search(&listings),
            &|| self.fixed_files(),
            &|| self.artifacts(),
        ];
        parts.par_iter().try_for_each(|part| part())?;
        self.sitemaps()
    }

    fn page<V: Serialize>(&self, template: &str, page: &Page<V>, setting: Option<&Fragment>) -> Result<()> {
        if self.site.config.base_url.is_some() && page.path != theme::NOT_FOUND {
            self.pages.lock().expect("no writer panics").push(page.path.clone());
        }
        self.output.write(&page.path, &self.theme.page(template, page, setting)?)
    }

    fn json(&self, route: &str, data: &impl Serialize) -> Result<()> {
        let mut bytes = Vec::with_capacity(8192);
        data::line(&mut bytes, data);
        self.output.write(&format!("{route}.json"), &bytes)
    }

    /// Each operation with its groups, runs and implementations, which share most of what they read.
    fn operations(&self, listings: &Listings<'s>) -> Result<()> {
        let (site, mut workloads) = (self.site, HashMap::<_, Vec<_>>::default());
        site.standings
            .catalog
            .all::<Workload>()
            .for_each(|workload| workloads.entry(workload.spec.operation()).or_default().push(workload));
        let gpus = listings
            .groups()
            .map(|group| &site.labels(group).gpu)
            .collect::<HashSet<_>>()
            .into_iter()
            .cloned()
            .collect();
        listings.operations.par_iter().try_for_each(|(operation, groups)| {
            let place = |group: &Group| (group.setting().workload.digest(), group.setting().environment.digest());
            let mut unmeasured = HashMap::<_, Vec<_>>::default();
            groups
                .iter()
                .filter(|group| group.measure().is_none())
                .for_each(|group| unmeasured.entry(place(group)).or_default().push(*group));
            groups
                .par_iter()
                .try_for_each(|group| self.group(group, unmeasured.get(&place(group)).map_or(&[], Vec::as_slice)))?;

            let (implementations, runs) =
                (listings.implementations_of(operation), view::runs_by_implementation(groups));
            implementations.par_iter().try_for_each(|implementation| {
                let subject = view::implementation::Subject {
                    implementation,
                    runs: runs.get(&implementation.digest()).map_or(&[], Vec::as_slice),
                };
                self.json(&route::implementation(implementation.digest()), &subject.data(site))?;
                self.output.write(
                    &(route::badge(implementation.digest()) + ".svg"),
                    &self.theme.file("badge.svg", &subject.badge())?,
                )?;
                (1..=subject.pages())
                    .try_for_each(|page| self.page("implementation.html", &subject.page(site, page), None))
            })?;

            let subject = view::operation::Subject::new(
                operation,
                groups,
                implementations,
                workloads.get(&operation.digest()).map_or(&[], Vec::as_slice),
            );
            self.json(&route::operation(operation.digest()), &subject.data(site))?;
            (1..=subject.pages())
                .try_for_each(|page| self.page("operation.html", &subject.page(site, &gpus, page), None))
        })
    }

    fn group(&self, group: &'s Group<'s>, unmeasured: &[&'s Group<'s>]) -> Result<()> {
        let site = self.site;
        let setting = self.theme.fragment("setting.html", &Setting::new(site, group))?;
        (0..group.runs.len()).into_par_iter().with_min_len(16).try_for_each(|index| {
            let run = group.placed(index);
            self.page(
                "run.html",
                &view::run::page(site, run, self.samples(run.standing.parts.run)?.as_ref()),
                Some(&setting),
            )?;
            self.json(&route::run(run.standing.digest()), &site.download(run))
        })?;
        self.progress.inc(group.runs.len() as u64);
        self.json(&route::group(group.key), &view::group::data(site, group))?;
        let pages = (1..=view::group::pages(group)).into_par_iter();
        pages.try_for_each(|page| {
            self.page("group.html", &view::group::page(site, group, unmeasured, page), Some(&setting))
        })
    }

    /// A run's raw samples, if they are published and agree with what it states.
    fn samples(&self, run: &Manifest<Run>) -> Result<Option<Samples>> {
        let file = run.spec.raw_samples().and_then(|artifact| self.site.standings.catalog.artifact(artifact.digest));
        let Some((file, (centre, _))) =
            file.filter(|file| file.is_text).zip(run.spec.timing.as_ref().and_then(|timing| timing.centre()))
        else {
            return Ok(None);
        };
        let bytes = records::artifact(self.root, file)?;
        Ok(crate::text::decode::decode(&bytes).ok().and_then(|text| Samples::around(&text, centre.0 as f64)))
    }

    fn lists(&self, listings: &Listings<'s>) -> Result<()> {
        let site = self.site;
        let ledgers = Ledgers::new(site, listings);
        let pages = ledgers
            .all
            .par_iter()
            .flat_map(|ledger| (1..=ledger.pages()).into_par_iter().map(move |page| (ledger, page)));
        pages.try_for_each(|(ledger, page)| self.page("records.html", &ledgers.page(site, ledger, page), None))?;

        let lists = [
            Directory::gpus(site, listings),
            Directory::projects(site, listings),
            Directory::sources(site, listings),
            Directory::operations(listings),
        ];
        for list in &lists {
            self.json(list.route, &list.data())?;
            (1..=list.pages()).try_for_each(|page| self.page("directory.html", &list.page(site, page), None))?;
            let pages = list
                .profiles
                .par_iter()
                .flat_map(|profile| (1..=profile.pages()).into_par_iter().map(move |page| (profile, page)));
            pages.try_for_each(|(profile, page)| self.page("profile.html", &profile.page(site, list, page), None))?;
        }
        let records = &ledgers.all[0].records;
        self.json(route::HOME, &view::home::data(site, listings, records))?;
        self.page("home.html", &view::home::page(site, listings, &lists[0], records), None)?;
        self.output.write("feed.xml", &self.theme.file("feed.xml", &view::home::feed(site, records))?)
    }

    fn search(&self, listings: &Listings<'s>) -> Result<()> {
        let index = crate::query::index::Index::new(self.site, listings);
        self.json("search/index", &index.summary())?;
        index.shards.into_par_iter().try_for_each(|shard| self.json(&format!("search/{}", shard.name), &shard))?;
        let credits = self.site.credits(listings.groups());
        let page = |path: &str, title, description| {
            self.page(path, &Page::new(path.into(), title, description, credits.clone(), ()), None)
        };
        page("search.html", "Search", "Find the fastest known kernel for a workload.")?;
        page("compare.html", "Compare runs", "Runs side by side, with their differences marked.")
    }

    fn fixed_files(&self) -> Result<()> {
        self.theme.assets().try_for_each(|(path, text)| self.output.write(&path, text.as_bytes()))?;
        for page in docs::pages() {
            self.page("doc.html", &page, None)?;
        }
        self.page(
            theme::NOT_FOUND,
            &Page::new(theme::NOT_FOUND.into(), "Page not found", "There is no page at this address.", Vec::new(), ()),
            None,
        )?;
        self.output.write("llms.txt", &self.theme.file("llms.txt", &())?)?;
        self.schemas()
    }

    /// Only the files that a run or an implementation refers to.
    fn artifacts(&self) -> Result<()> {
        let catalog = self.site.standings.catalog;
        let evidence = catalog.all::<Run>().flat_map(|run| run.spec.artifacts()).map(|(_, artifact)| artifact.digest);
        let sources = catalog
            .all::<Implementation>()
            .filter_map(|implementation| Some(implementation.spec.source.as_ref()?.content_digest));
        let digests: HashSet<_> =
            evidence.chain(sources).filter(|digest| catalog.artifact(*digest).is_some()).collect();
        let publish =
            |file: &ArtifactFile| self.output.write(&route::artifact(file), &records::artifact(self.root, file)?);
        digests.into_par_iter().filter_map(|digest| catalog.artifact(digest)).try_for_each(publish)
    }
}
