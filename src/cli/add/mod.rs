//! `add`, and the steps that it shares with `sign`: validate, write, and say what comes next.

mod implementation;
mod machine;
mod run;
mod statement;

use std::fmt::Write;
use std::path::Path;

use super::{flags, print};
use crate::author::Batch;
use crate::diagnostic::{self, Diagnostic};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::manifest::{Document, Kind};
use crate::rank::Standings;
use crate::review::{additions, report};
use crate::store::additions::{NewFile, Writer};
use crate::store::records::FOLDER;
use crate::text::{clip, escape, slug};
use crate::view::Site;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Add {
    /// Add a measurement, and see its rank
    Run(Box<run::AddRun>),
    /// Add a reproduction, a caveat or another note
    Attestation(Box<statement::AddAttestation>),
    /// Retract or supersede something published
    Correction(Box<statement::AddCorrection>),
}

impl Add {
    pub fn run(self, root: &Path) -> Result<()> {
        match self {
            Self::Run(command) => publish(root, command.dry_run, |batch| command.write(batch)),
            Self::Attestation(command) => publish(root, command.dry_run, |batch| command.write(batch)),
            Self::Correction(command) => publish(root, command.dry_run, |batch| command.write(batch)),
        }
    }
}

pub struct Written {
    pub manifest: Digest,
    /// Under `records/`.
    pub folder: String,
    pub artifacts: Vec<NewFile>,
}

/// An artifact's file and the reference to it. Its name is its digest, so two pull requests cannot clash.
fn artifact(bytes: Vec<u8>, ending: &str) -> (NewFile, serde_json::Value) {
    let digest = Digest::of_bytes(&bytes);
    let path = format!("artifacts/{}/{}.{ending}", &digest.short()[..2], digest.id());
    let reference = serde_json::json!({"uri": format!("{FOLDER}/{path}"), "digest": digest});
    (NewFile { path, bytes }, reference)
}

pub fn publish(root: &Path, dry_run: bool, write: impl FnOnce(&mut Batch) -> Result<Written>) -> Result<()> {
    let writer = (!dry_run).then(|| Writer::records(root)).transpose()?;
    let workspace = Workspace::load(root, flags::as_of(None)?, &print::progress("Reading"))?;
    let mut batch = Batch::new(&workspace);
    let Written { manifest, folder, artifacts } = write(&mut batch)?;
    if let Some(known) = workspace.catalog.find(manifest) {
        return print::text(&format!(
            "The catalog has this already, as the {} at {}.\n",
            known.describe(),
            escape::line(&known.origin().to_string())
        ));
    }
    let documents = batch.closure([manifest]);
    let Some(subject) = batch.find(manifest) else { return Ok(()) };
    let file = batch.file(&format!("{folder}/{}", slug(subject.name())), &documents);
    // Read back as any other file, so that what is checked is what is written, and findings have its lines.
    let path = format!("{FOLDER}/{}", file.path);
    let (catalog, mut findings) = batch.validate_file(&path, &file.bytes);
    let standings = catalog.as_ref().map(|catalog| Standings::new(catalog, &workspace.config, workspace.as_of));
    // A rerun that would count for nothing is not worth publishing.
    let uncounted = standings.iter().flat_map(Standings::findings).filter(|finding| *finding.path == *path);
    findings.extend(uncounted.map(|finding| Diagnostic { severity: diagnostic::Severity::Error, ..finding }));
    let Some(standings) = standings.filter(|_| !findings.iter().any(Diagnostic::is_error)) else {
        print::error("Nothing was written, because the new file would be invalid:\n");
        return Err(Error::Invalid(findings));
    };
    let site = Site::new(&standings, &workspace.config, &workspace.published);
    let mut review = additions::review(&site, &|digest| workspace.catalog.find(digest).is_some());
    findings.extend(review.flags.drain(..).filter(|flag| flag.code != "CORRECTION"));

    let shown = if dry_run { String::from_utf8_lossy(&file.bytes).into_owned() + "\n" } else { String::new() };
    let files: Vec<_> = [file].into_iter().chain(artifacts).collect();
    writer.map(|writer| writer.add(&files)).transpose()?;
    let mut out = shown + &diagnostic::text(&findings);
    for file in &files {
        let _ = writeln!(out, "{} {FOLDER}/{}", if dry_run { "Would write" } else { "Wrote" }, file.path);
    }
    out.extend(
        review.placements.iter().map(|placement| {
            format!("\nRun {}: {}", placement.run.standing.digest().id(), report::describe(placement))
        }),
    );
    print::text(&(out + &if dry_run { String::new() } else { next_steps(root, subject, &files) }))
}

fn next_steps(root: &Path, subject: &Document, files: &[NewFile]) -> String {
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
