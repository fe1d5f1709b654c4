//! One manifest from what a command was told, with what it needs, as a file that is checked before it is written.

pub mod classification;
pub mod implementation;
pub mod machine;
pub mod rerun;
pub mod result;
pub mod run;
pub mod statement;

use super::Batch;
use crate::base::digest::Digest;
use crate::base::error::{Error, Result};
use crate::base::finding::{Finding, Severity};
use crate::base::text::slug;
use crate::catalog::Catalog;
use crate::catalog::workspace::Workspace;
use crate::manifest::{Artifact, Document, Text};
use crate::rank::Standings;
use crate::store::additions::NewFile;
use crate::store::snapshot::FOLDER;

/// A manifest that a command has put in its batch.
pub struct Addition {
    pub manifest: Digest,
    /// Under `records/`.
    pub folder: String,
    pub artifacts: Vec<NewFile>,
}

/// An addition as files, and the catalog as it would be with them.
pub struct Proposal {
    pub subject: Document,
    /// The manifests, and then the artifacts.
    pub files: Vec<NewFile>,
    path: String,
    catalog: Option<Catalog>,
    findings: Vec<Finding>,
}

pub struct Accepted<'p> {
    pub standings: Standings<'p>,
    pub warnings: Vec<Finding>,
}

impl Proposal {
    pub fn new(batch: &Batch, addition: Addition) -> Self {
        let subject = batch.find(addition.manifest).expect("the batch holds it").clone();
        let stem = format!("{}/{}", addition.folder, slug(subject.name()));
        let roots = batch.companions.iter().copied().chain([addition.manifest]);
        let file = batch.file(&stem, &batch.closure(roots));
        // Read back as any other file, so that what is checked is what is written, and findings have its lines.
        let path = format!("{FOLDER}/{}", file.path);
        let (catalog, findings) = batch.validate_file(&path, &file.bytes);
        let files = [file].into_iter().chain(addition.artifacts).collect();
        Self { subject, files, path, catalog, findings }
    }

    pub fn accept<'p>(&'p self, workspace: &'p Workspace) -> Result<Accepted<'p>> {
        let mut findings = self.findings.clone();
        let Some(catalog) = &self.catalog else { return Err(Error::Invalid(findings)) };
        let standings = Standings::new(catalog, &workspace.settings, workspace.as_of);
        // A rerun that would count for nothing is not worth publishing.
        let uncounted = standings.findings().into_iter().filter(|finding| *finding.path == *self.path);
        findings.extend(uncounted.map(|finding| Finding { severity: Severity::Error, ..finding }));
        if findings.iter().any(Finding::is_error) {
            return Err(Error::Invalid(findings));
        }
        Ok(Accepted { standings, warnings: findings })
    }
}

/// Adds a text file to `artifacts`. Its name is its digest, so two pull requests cannot clash.
pub fn attach(artifacts: &mut Vec<NewFile>, bytes: Vec<u8>) -> Artifact {
    let digest = Digest::of_bytes(&bytes);
    let path = format!("artifacts/{}/{}.txt", &digest.short()[..2], digest.id());
    let uri = Text::clipped(&format!("{FOLDER}/{path}"));
    artifacts.push(NewFile { path, bytes });
    Artifact { uri, digest }
}
