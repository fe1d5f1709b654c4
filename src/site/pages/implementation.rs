//! An implementation's page, which says how fast it is and how to use it, and its badge.

use std::sync::OnceLock;

use foldhash::HashMap;
use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::count;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::manifest::{
    Artifact, Attestation, FIRST_RELEASE, Implementation, Installation, Manifest, Operation,
};
use kernelindex_core::physics::job::FORWARD;
use kernelindex_core::rank::{Lead, Placed};
use kernelindex_publish::api::pages::ImplementationData;
use kernelindex_publish::api::{Listing, route};
use serde::Serialize;

use super::revisions::{Charts, Kernels, LineView};
use super::source_code::SourceCode;
use crate::Site;
use crate::files::{Files, each};
use crate::view::facts::Facts;
use crate::view::lines::GroupLine;
use crate::view::page::{Credit, Link, Page, Paged, ROWS, page_count, share};
use crate::view::statements::{Notes, Withdrawal};
use crate::view::tables::{Listed, TableSection};

struct Subject<'l, 's> {
    implementation: &'s Manifest<Implementation>,
    runs: &'l [Placed<'s>],
    /// Those of them that its pages list. The samples of tables end after one page.
    listed: &'l [Placed<'s>],
    tables: &'l [&'l Listed<'s>],
    kernels: &'l Kernels<'s>,
    /// This and the credits are the same on each of its pages.
    badge: Badge,
    credits: Vec<Credit<'s>>,
}

#[derive(Serialize)]
struct ImplementationView<'s> {
    id: Id,
    operation: Link<'s>,
    description: Option<&'s str>,
    withdrawals: Vec<Withdrawal<'s>>,
    /// The run that shows it best.
    headline: Option<GroupLine<'s>>,
    deployable: bool,
    is_retracted: bool,
    /// What it lacks to be deployable.
    lacks: String,
    usage: Facts<'s>,
    details: Facts<'s>,
    notes: Notes<'s>,
    runs: Paged<GroupLine<'s>>,
    omitted_runs: usize,
    tables: Option<TableSection<'s>>,
    revision: Option<String>,
    line: Option<LineView<'s>>,
    charts: Option<Charts<'s>>,
    source: Option<SourceCode<'s>>,
    badge: String,
    badge_text: String,
    badge_markdown: String,
}

#[derive(Serialize)]
struct Badge {
    message: String,
    is_first: bool,
    message_width: usize,
    width: usize,
    /// The middle of the message.
    x: usize,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    each(&site.listings.operations, |listing| offer_implementations(site, files, listing))
}

fn offer_implementations<'s>(site: &Site<'s>, files: &Files, listing: &Listing<'s>) -> Result<()> {
    let catalog = site.standings.catalog;
    let mut runs_of: HashMap<_, Vec<_>> = HashMap::default();
    for run in listing.groups.iter().flat_map(|group| group.all()) {
        runs_of.entry(run.standing.parts.implementation.digest()).or_default().push(run);
    }
    let kernels = OnceLock::new();
    each(&listing.implementations, |&implementation| {
        let digest = implementation.digest();
        let route = route::implementation(digest);
        let runs = runs_of.get(&digest).map_or(&[][..], Vec::as_slice);
        if !files.wants(&route) && !files.wants(&route::badge(digest)) {
            return Ok(());
        }
        let kernels = kernels.get_or_init(|| Kernels::new(site, listing, &runs_of));
        let tables = &site.tables().of(digest);
        let listed = if runs.first().is_some_and(|run| run.group.is_sample) { share(runs, ROWS, 1) } else { runs };
        let subject = Subject {
            implementation,
            runs,
            listed,
            tables,
            kernels,
            badge: Badge::new(catalog, implementation, runs, tables),
            credits: site.credits_with(runs.iter().map(|run| run.group), tables),
        };
        files.json(&route::json(&route), || ImplementationData::new(site, implementation, runs))?;
        files.templated(&route::badge(digest), "badge.svg", || &subject.badge)?;
        files.pages(&route, page_count(listed.len(), ROWS), "implementation.html", |number| subject.page(site, number))
    })
}

impl Badge {
    /// Being first counts only where another kernel was ranked too, and a tie is named. `runs` come group by group.
    fn new(catalog: &Catalog, implementation: &Manifest<Implementation>, runs: &[Placed], tables: &[&Listed]) -> Self {
        const LABEL_WIDTH: usize = 80;
        let bests = runs.chunk_by(|a, b| a.group.index == b.group.index).map(|own| own[0]);
        let lead = |Placed { group, standing }| group.lead(standing, |other| other.kernel != standing.kernel);
        let leads: Vec<_> = bests.filter(|best| best.standing.rank.is_some()).filter_map(lead).collect();
        let [wins, ties] = [Lead::Win, Lead::Tie].map(|kind| leads.iter().filter(|lead| **lead == kind).count());
        let contested = count(leads.len(), "group");
        let message = match (wins, ties) {
            _ if catalog.is_retracted(implementation) => "retracted".into(),
            _ if runs.is_empty() && !tables.is_empty() => {
                count(tables.iter().filter(|table| !table.is_withdrawn).count(), "table")
            }
            (0, 0) => count(runs.iter().filter(|run| run.standing.rank.is_some()).count(), "ranked run"),
            (0, _) => format!("tied for first in {ties} of {contested}"),
            (_, 0) => format!("first in {wins} of {contested}"),
            _ => format!("first in {wins} of {contested}, tied in {ties}"),
        };
        let message_width = message.len() * 13 / 2 + 10;
        Badge {
            message,
            is_first: wins > 0,
            message_width,
            width: LABEL_WIDTH + message_width,
            x: LABEL_WIDTH + message_width / 2,
        }
    }
}

impl<'s> Subject<'_, 's> {
    /// Its best rank among rivals, in a time where it has one.
    fn headline(&self, catalog: &Catalog) -> Option<Placed<'s>> {
        let merit = |run: &Placed| {
            let is_backward = &*catalog.job(run.standing.parts.workload).pass != FORWARD;
            (quantity::is_size(run.group.unit()), run.group.size == 1, run.standing.rank, is_backward)
        };
        self.runs.iter().copied().filter(|run| run.standing.rank.is_some()).min_by_key(merit)
    }

    fn usage(&self, site: &Site<'s>) -> Facts<'s> {
        let Implementation { callable, source, .. } = &self.implementation.spec;
        let mut facts = installation(site, self.implementation);
        // Without its source, a symbol is often only what a benchmark called it, and so is one with `::` in Python.
        let is_callable =
            |symbol: &&str| source.is_some() && !(&*callable.language == "python" && symbol.contains("::"));
        let mut notes = site.standings.catalog.about::<Attestation>([self.implementation.digest()]);
        let call = notes.find_map(|note| note.spec.call.as_deref()).or(callable.symbol.as_deref().filter(is_callable));
        let of_runs = self.runs.iter().map(|run| (run.standing.parts.operation, run.standing.parts.protocol));
        let of_tables = self.tables.iter().map(|listed| (listed.table.parts.operation, listed.table.parts.protocol));
        let script = of_runs
            .chain(of_tables)
            .find_map(|(operation, protocol)| operation.metadata.label("script").or(protocol.metadata.label("script")));
        match (call, script) {
            (Some(call), _) => facts.code("How to call it", call),
            (None, Some(_)) => facts.text("How to call it", "Not stated. See the benchmark that timed it"),
            (None, None) if source.is_some() => facts.text("How to call it", "Not stated. See its source"),
            (None, None) => {
                facts.text("How to call it", "Not known: the index has neither its code nor its benchmark's")
            }
        };
        facts.maybe("Timed in", script);
        facts
    }

    fn page(&self, site: &Site<'s>, page: usize) -> Result<Page<'s, ImplementationView<'s>>> {
        let implementation = self.implementation;
        let digest = self.implementation.digest();
        let spec = &implementation.spec;
        let route = route::implementation(digest);
        let operation: &Manifest<Operation> = site.standings.catalog.get(spec.operation());
        let badge = route::badge(digest);
        let badge_text = self.badge.message.clone();
        let address = |address: &str| site.permalink(address).unwrap_or_else(|| format!("SITE/{address}"));
        let badge_markdown =
            format!("[![kernelindex]({})]({})", address(&badge), address(&route::html(route.as_str())));
        let is_first_page = page == 1;
        let earlier = self.kernels.earlier(implementation);
        let title = format!("{} for {}", implementation.title(), operation.title());
        let description =
            format!("{title}: {badge_text}; {}.", implementation.license().unwrap_or("no concluded licence"));
        let view = ImplementationView {
            id: digest.id(),
            operation: Link::operation(operation),
            description: implementation.metadata.description.as_deref(),
            withdrawals: site.withdrawals(site.standings.catalog.about([digest])),
            headline: self.headline(site.standings.catalog).map(|run| site.group_line(run)),
            deployable: site.standings.catalog.is_deployable(implementation),
            is_retracted: site.standings.catalog.is_retracted(implementation),
            lacks: implementation.lacks().join(", "),
            usage: self.usage(site),
            details: details(implementation),
            notes: site.notes(digest, site.standings.catalog.about([digest]).collect()),
            runs: Paged::of(self.listed, ROWS, &route, page, |run| site.group_line(*run)),
            omitted_runs: self.runs.len() - self.listed.len(),
            tables: if is_first_page { TableSection::new(self.tables) } else { None },
            revision: implementation.revision_beside_title(),
            line: self.kernels.line(implementation),
            charts: is_first_page.then(|| self.kernels.charts(site, self.runs)),
            source: if is_first_page { SourceCode::new(site, implementation, &earlier)? } else { None },
            badge_markdown,
            badge,
            badge_text,
        };
        Ok(Page::new(title, &description, self.credits.clone(), view))
    }
}

fn installation<'s>(site: &Site<'s>, implementation: &'s Manifest<Implementation>) -> Facts<'s> {
    let spec = &implementation.spec;
    let mut facts = Facts::default();
    if let Some(project) = site.standings.catalog.project_of(implementation) {
        facts.link("Project", Link::new(&*project.spec.name, route::project(project.digest())));
    }
    // An implementation that is its operation's reference has that reference's address.
    let reference = site
        .standings
        .catalog
        .get::<Operation>(spec.operation())
        .spec
        .reference
        .as_ref()
        .and_then(|r| r.artifact.as_ref());
    let is_same =
        |artifact: &&Artifact| spec.source.as_ref().is_some_and(|source| source.content_digest == artifact.digest);
    let reference = reference.filter(is_same).map(|artifact| &*artifact.uri);
    let file =
        spec.source.as_ref().map(|source| source.file_name.as_deref().unwrap_or("one file, known by its digest"));
    let stated = spec.project_revision.repository.as_deref().or(reference).or(file);
    facts.text("Source", stated.or(implementation.repository()).unwrap_or("not stated"));
    if let Some(file) = spec.source.as_ref().and_then(|source| site.standings.catalog.artifact(source.content_digest)) {
        facts.link("Source file", Link { text: "download".into(), href: route::artifact(file) });
    } else {
        facts.maybe("Source file", spec.source_url());
    }
    facts.text("Revision", spec.revision().unwrap_or("not stated".into()));
    let stated = spec
        .licensing
        .concluded
        .as_ref()
        .or(spec.licensing.declared.as_ref())
        .map(|stated| format!("{stated} (as stated; not concluded as SPDX)"));
    facts.text("Licence", implementation.license().map(str::to_owned).or(stated).unwrap_or("not stated".into()));
    let unreleased = |first| format!("{first}. The version that was measured was released without this kernel");
    facts.maybe("First release", implementation.metadata.label(FIRST_RELEASE).map(unreleased));
    let installations = implementation.installations();
    for Installation { variant, gives_revision } in &installations {
        let label = if *gives_revision { "Install" } else { "Install another revision" };
        match variant.install.command() {
            Some(command) => facts.code(format!("{label} ({})", variant.name), command),
            None => facts.text(label, variant.name.to_string()).fields(&variant.install),
        };
        let requirements = variant.requirements.iter().flatten().map(|(name, version)| format!("{name} {version}"));
        facts.maybe("Requires", Some(requirements.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty()));
    }
    facts.maybe("Install", installations.is_empty().then_some("not stated"));
    facts
}

fn details(implementation: &Manifest<Implementation>) -> Facts<'_> {
    let spec = &implementation.spec;
    let mut facts = Facts::default();
    facts.code("Name", &implementation.metadata.name).fields(&spec.callable).fields(&spec.support);
    if let Some(commit) = &spec.project_revision.commit {
        facts.code("Commit", commit);
    }
    if let Some(digest) = &spec.project_revision.tree_digest {
        facts.code("Tree digest", digest);
    }
    if let Some(source) = &spec.source {
        facts.fields(source);
    }
    facts.authors(&implementation.metadata);
    facts.code("Digest", implementation.digest());
    facts
}
