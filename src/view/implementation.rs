//! An implementation's page, which answers "can I use this?", and its badge.

use std::collections::BTreeSet;

use serde::Serialize;

use super::facts::Facts;
use super::lines::GroupLine;
use super::page::{Link, Page, Paged, ROWS, page_count};
use super::row::{Row, SCHEMA_VERSION};
use super::statements::Withdrawal;
use super::{Site, route};
use crate::digest::{Digest, Id};
use crate::manifest::{Artifact, Implementation, Manifest, Operation};
use crate::rank::Placed;
use crate::text::count;

pub struct Subject<'l, 's> {
    pub implementation: &'s Manifest<Implementation>,
    pub runs: &'l [Placed<'s>],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ImplementationData<'v> {
    schema_version: u8,
    id: Id,
    digest: Digest,
    deployable: bool,
    manifest: &'v Manifest<Implementation>,
    runs: Vec<Row<'v>>,
}

#[derive(Serialize)]
pub struct ImplementationView<'s> {
    id: Id,
    operation: Link<'s>,
    description: Option<&'s str>,
    withdrawals: Vec<Withdrawal<'s>>,
    deployable: bool,
    /// What it lacks to be deployable.
    lacks: String,
    usage: Facts<'s>,
    details: Facts<'s>,
    runs: Paged<GroupLine<'s>>,
    badge: String,
    badge_text: String,
    badge_markdown: Option<String>,
}

#[derive(Serialize)]
pub struct Badge {
    message: String,
    is_first: bool,
    message_width: usize,
    width: usize,
    /// The middle of the message.
    x: usize,
}

impl<'s> Subject<'_, 's> {
    pub fn pages(&self) -> usize {
        page_count(self.runs.len(), ROWS)
    }

    pub fn data<'v>(&self, site: &'v Site<'s>) -> ImplementationData<'v> {
        ImplementationData {
            schema_version: SCHEMA_VERSION,
            id: self.implementation.digest().id(),
            digest: self.implementation.digest(),
            deployable: self.implementation.spec.is_deployable(),
            manifest: self.implementation,
            runs: self.runs.iter().map(|run| site.row(*run)).collect(),
        }
    }

    /// Being first counts only where another implementation was ranked too.
    pub fn badge(&self) -> Badge {
        const LABEL_WIDTH: usize = 80;
        let ranked = || self.runs.iter().filter(|run| run.standing.rank.is_some());
        let has_rival = |run: &&Placed| {
            run.group.ranked().iter().any(|other| other.parts.implementation.digest() != self.implementation.digest())
        };
        let contested: BTreeSet<_> = ranked().filter(has_rival).map(|run| run.group.index).collect();
        let won: BTreeSet<_> = ranked()
            .filter(|run| run.standing.rank == Some(1) && contested.contains(&run.group.index))
            .map(|run| run.group.index)
            .collect();
        let message = match (won.len(), ranked().count()) {
            (0, runs) => count(runs, "ranked run"),
            (wins, _) => format!("first in {wins} of {}", count(contested.len(), "group")),
        };
        let message_width = message.len() * 13 / 2 + 10;
        Badge {
            message,
            is_first: !won.is_empty(),
            message_width,
            width: LABEL_WIDTH + message_width,
            x: LABEL_WIDTH + message_width / 2,
        }
    }

    pub fn page(&self, site: &Site<'s>, page: usize) -> Page<'s, ImplementationView<'s>> {
        let (implementation, digest) = (self.implementation, self.implementation.digest());
        let (spec, route) = (&implementation.spec, route::implementation(digest));
        let operation: &Manifest<Operation> = site.standings.catalog.get(spec.operation());
        let needs = [
            (spec.has_source(), "public source"),
            (spec.is_installable(), "a way to install it"),
            (spec.license().is_some(), "a concluded SPDX licence"),
        ];
        let (badge, badge_text) = (route::badge(digest) + ".svg", self.badge().message);
        let links = site.permalink(&badge).zip(site.permalink(&route::html(route.as_str())));
        let title = format!("{} for {}", implementation.title(), operation.title());
        let description = format!("{title}: {badge_text}; {}.", spec.license().unwrap_or("no concluded licence"));
        let view = ImplementationView {
            id: digest.id(),
            operation: Link::operation(operation),
            description: implementation.metadata.description.as_deref(),
            withdrawals: site.withdrawals(site.standings.about([digest])),
            deployable: spec.is_deployable(),
            lacks: needs.iter().filter(|(has, _)| !has).map(|(_, what)| *what).collect::<Vec<_>>().join(", "),
            usage: usage(site, implementation),
            details: details(implementation),
            runs: Paged::of(self.runs, ROWS, &route, page, |run| site.group_line(*run)),
            badge_markdown: links.map(|(image, target)| format!("[![kernelindex]({image})]({target})")),
            badge,
            badge_text,
        };
        Page::new(
            route::paged(&route, page),
            title,
            &description,
            site.credits(self.runs.iter().map(|run| run.group)),
            view,
        )
    }
}

fn usage<'s>(site: &Site<'s>, implementation: &'s Manifest<Implementation>) -> Facts<'s> {
    let (spec, mut facts) = (&implementation.spec, Facts::default());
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
    facts.text("Source", spec.project_revision.repository.as_deref().or(reference).or(file).unwrap_or("not stated"));
    if let Some(file) = spec.source.as_ref().and_then(|source| site.standings.catalog.artifact(source.content_digest)) {
        facts.link("Source file", Link { text: "download".into(), href: route::artifact(file) });
    }
    facts.text("Revision", spec.revision().unwrap_or("not stated".into()));
    let stated = spec
        .licensing
        .concluded
        .as_ref()
        .or(spec.licensing.declared.as_ref())
        .map(|stated| format!("{stated} (as stated; not concluded as SPDX)"));
    facts.text("Licence", spec.license().map(str::to_owned).or(stated).unwrap_or("not stated".into()));
    for variant in spec.build_variants.iter().flatten() {
        match variant.install.command() {
            Some(command) => facts.code(format!("Install ({})", variant.name), command),
            None => facts.text("Install", &*variant.name).fields(&variant.install),
        };
        let requirements = variant.requirements.iter().flatten().map(|(name, version)| format!("{name} {version}"));
        facts.maybe("Requires", Some(requirements.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty()));
    }
    facts.maybe("Install", (!spec.is_installable()).then_some("not stated"));
    facts
}

fn details(implementation: &Manifest<Implementation>) -> Facts<'_> {
    let (spec, mut facts) = (&implementation.spec, Facts::default());
    facts.code("Name", &implementation.metadata.name).fields(&spec.callable).fields(&spec.support);
    spec.project_revision.commit.iter().for_each(|commit| _ = facts.code("Commit", commit));
    spec.project_revision.tree_digest.iter().for_each(|digest| _ = facts.code("Tree digest", digest));
    spec.source.iter().for_each(|source| _ = facts.fields(source));
    super::directory::describe_authors(&implementation.metadata, &mut facts);
    facts.code("Digest", implementation.digest());
    facts
}
