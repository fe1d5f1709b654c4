//! `add`, and the steps that it shares with `sign`: validate, write, and say what comes next.

mod classification;
mod implementation;
pub mod known;
mod machine;
mod run;
mod statement;

use std::fmt::Write;
use std::path::Path;

use kernelindex_core::author::Batch;
use kernelindex_core::author::add::classification::{NewClassification, unclassified, unmeasurable};
use kernelindex_core::author::add::run::NewRun;
use kernelindex_core::author::add::statement::{NewAttestation, NewCorrection};
use kernelindex_core::author::add::{Accepted, Addition, Proposal};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::text::{clip, count};
use kernelindex_core::base::{escape, finding};
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_core::manifest::{Document, Kind, Run};
use kernelindex_core::physics::speed::Speed;
use kernelindex_core::rank::Standings;
use kernelindex_core::store::additions::{NewFile, Writer};
use kernelindex_core::store::snapshot::FOLDER;
use kernelindex_net::source;
use kernelindex_publish::api::Publication;
use kernelindex_publish::reader::Reader;
use kernelindex_publish::review::{additions, report};
use kernelindex_publish::search::shelves::Shelves;
use kernelindex_publish::wording::speed::percent;

use super::{flags, print, unfreed};

#[derive(clap::Subcommand)]
pub enum Add {
    /// Add a measurement, and see its rank
    Run(Box<run::AddRun>),
    /// Add a reproduction, a caveat or another note
    Attestation(Box<statement::AddAttestation>),
    /// Say which primitive an operation is, such as a GEMM or an RMS norm
    Classification(Box<classification::AddClassification>),
    /// Retract or supersede something published
    Correction(Box<statement::AddCorrection>),
}

impl Add {
    pub fn run(self, root: &Path) -> Result<()> {
        match self {
            Self::Run(flags) => {
                let source = flags.index.site(root)?.map(|site| source::open(&site)).transpose()?;
                let site = source.as_deref().map(Reader::new);
                publish_beside(root, flags.dry_run, site.as_ref(), |batch| NewRun::from(*flags).add_to(batch))
            }
            Self::Attestation(flags) => {
                publish(root, flags.dry_run, |batch| NewAttestation::from(*flags).add_to(batch))
            }
            Self::Classification(flags) => {
                publish(root, flags.dry_run, |batch| NewClassification::from(*flags).add_to(batch))
            }
            Self::Correction(flags) => publish(root, flags.dry_run, |batch| NewCorrection::from(*flags).add_to(batch)),
        }
    }
}

pub fn publish(root: &Path, dry_run: bool, add: impl FnOnce(&mut Batch) -> Result<Addition>) -> Result<()> {
    publish_beside(root, dry_run, None, add)
}

/// With a site, the addition may name that site's parts, and a run is held against the site's results.
fn publish_beside(
    root: &Path,
    dry_run: bool,
    upstream: Option<&Reader>,
    add: impl FnOnce(&mut Batch) -> Result<Addition>,
) -> Result<()> {
    let without_site = |_: &_| print::error("Nothing was written. With --local, the run is added without the site.\n");
    let offered = unfreed(upstream.map_or(Ok(Vec::new()), Reader::parts).inspect_err(without_site)?);
    let writer = (!dry_run).then(|| Writer::records(root)).transpose()?;
    let workspace = unfreed(Workspace::load(root, flags::as_of(None)?, &print::progress("Reading"))?);
    let mut batch = Batch::new(&workspace);
    batch.offer(&offered);
    let addition = add(&mut batch)?;
    if let Some(known) = workspace.catalog.find(addition.manifest) {
        let hint =
            if known.kind() == Kind::Run { " If you measured it again, say when with --observed-at." } else { "" };
        return print::text(&format!(
            "The catalog has this already, as the {} at {}.{hint}\n",
            known.describe(),
            escape::line(&known.origin().to_string())
        ));
    }
    let proposal = unfreed(Proposal::new(&batch, addition));
    let Accepted { standings, warnings: mut findings } = proposal
        .accept(&workspace)
        .inspect_err(|_| print::error("Nothing was written, because the new file would be invalid:\n"))?;
    let standings = unfreed(standings);
    let site = Publication::new(&standings, &workspace.settings, &workspace.published);
    let mut review = additions::review(&site, &|digest| workspace.catalog.find(digest).is_some());
    findings.append(&mut review.flags);

    let against = match (standings.find(proposal.subject.digest()), upstream) {
        (Some(run), Some(site)) => known::on_site(run, site)
            .and_then(|rank| Ok(rank + &known::remark(standings.catalog, run.standing.parts.run, site)?))
            .inspect_err(without_site)?,
        (Some(run), None) => {
            let before = unfreed(workspace.standings());
            known::remark(standings.catalog, run.standing.parts.run, &Shelves::new(&before))?
        }
        (None, _) => String::new(),
    };

    let files = &proposal.files;
    let mut out = String::new();
    match writer {
        Some(writer) => writer.add(files)?,
        None => out += &(String::from_utf8_lossy(&files[0].bytes) + "\n"),
    }
    out += &finding::text(&findings);
    for file in files {
        let _ = writeln!(out, "{} {FOLDER}/{}", if dry_run { "Would write" } else { "Wrote" }, file.path);
    }
    out.extend(
        review
            .placements
            .iter()
            .map(|placement| format!("\nRun {}: {}", placement.digest.id(), report::describe(placement))),
    );
    out += &against;
    out += &effect(&standings, &proposal.subject);
    if !dry_run {
        out += &next_steps(root, &proposal.subject, files);
    }
    print::text(&out)
}

/// What a classification does for its operation's runs, or what a run misses without one.
fn effect(standings: &Standings, subject: &Document) -> String {
    let catalog = standings.catalog;
    if let Some(run) = subject.to::<Run>() {
        let operation = catalog.parts(run).operation;
        if catalog.classification(operation.digest()).is_none() {
            return format!("\nnote: {}\n", unclassified(&operation.metadata.name, 1));
        }
        let note = unmeasurable(catalog.job(catalog.parts(run).workload));
        return note.map_or(String::new(), |note| format!("\nnote: {}\n", escape::line(&note)));
    }
    if subject.kind() != Kind::Classification {
        return String::new();
    }
    let groups = standings.groups.iter().filter(|group| Some(group.setting().operation.digest()) == subject.subject());
    let runs: Vec<_> = groups.flat_map(|group| &group.runs).collect();
    let speeds: Vec<_> = runs.iter().filter_map(|standing| catalog.speed(&standing.parts)).collect();
    let shares: Vec<_> = speeds.iter().filter_map(Speed::share_of_peak).collect();
    let highest = shares.iter().copied().reduce(f64::max);
    let highest = highest.map_or(String::new(), |share| format!(", the highest {}", percent(share)));
    let mut out =
        format!("\nIt covers {}: {} with a share of peak{highest}.\n", count(runs.len(), "run"), shares.len());
    let tables = catalog.tables().filter(|table| Some(table.parts.operation.digest()) == subject.subject());
    let past_bound: Vec<_> = tables.filter_map(|table| Some(table.reading?.past_bound.len())).collect();
    if !past_bound.is_empty() {
        let points = count(past_bound.iter().sum(), "point");
        out += &format!("It also covers {}, with {points} past the bound.\n", count(past_bound.len(), "table"));
    }
    if let Some(note) = runs.iter().find_map(|standing| unmeasurable(catalog.job(standing.parts.workload))) {
        out += &format!("note: {}\n", escape::line(&note));
    }
    let impossible = speeds.iter().filter(|speed| speed.is_impossible()).count();
    if impossible > 0 {
        out += &format!(
            "warning: it makes {} IMPOSSIBLE, and so unranked. Check the sizes and the dtype.\n",
            count(impossible, "run")
        );
    }
    out
}

pub fn next_steps(root: &Path, subject: &Document, files: &[NewFile]) -> String {
    let git = if root == Path::new(".") {
        "git".into()
    } else {
        format!("git -C {}", escape::shell(&root.to_string_lossy()))
    };
    let branch = format!("{}-{}", subject.kind().noun(), subject.digest().short());
    let paths: Vec<_> = files.iter().map(|file| format!("{FOLDER}/{}", file.path)).collect();
    let title = clip(subject.metadata().title(), 60);
    let message = if subject.kind() == Kind::Run { format!("Add {title}") } else { title.into_owned() };
    format!(
        "\nTo publish it, run these and open a pull request:\n  {git} switch -c {branch}\n  {git} add {}\n  {git} commit -m {}\n  {git} push -u origin {branch}\n",
        paths.join(" "),
        escape::shell(&message),
    )
}
