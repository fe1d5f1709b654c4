use std::path::PathBuf;

use serde_json::json;

use super::artifact;
use crate::author::{Batch, Draft, misuse, names_a_file};
use crate::cli::flags::{address, parsed};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::limits;
use crate::manifest::{Commit, Implementation, Kind, Manifest, Operation, Token};
use crate::store::{self, additions::NewFile};
use crate::text::{quote, slug, suggest};

#[derive(clap::Args)]
#[command(next_help_heading = "The implementation (--language makes it a new one)")]
pub struct ImplementationFlags {
    /// One in the catalog, a manifest file, or a name for a new one
    #[arg(long, value_name = "NAME|FILE")]
    implementation: String,
    /// What it is written in, such as triton or cuda
    #[arg(long, value_parser = parsed::<Token>)]
    language: Option<Token>,
    /// The repository that holds it
    #[arg(long, value_name = "URL", value_parser = address, requires = "language")]
    repository: Option<String>,
    /// The commit that was measured
    #[arg(long, value_name = "HASH", value_parser = parsed::<Commit>, requires = "language")]
    commit: Option<Commit>,
    /// The release that was measured
    #[arg(long, requires = "language")]
    version: Option<String>,
    /// Its source file, to publish with it
    #[arg(long, value_name = "FILE", requires = "language")]
    source: Option<PathBuf>,
    /// Its licence, as an SPDX expression
    #[arg(long, value_name = "SPDX", value_parser = license, requires = "language")]
    license: Option<String>,
    /// The command that installs it [default: a clone of --repository at --commit]
    #[arg(long, value_name = "COMMAND", requires = "language")]
    install: Option<String>,
    /// The project that it belongs to
    #[arg(long, value_name = "NAME", requires = "language")]
    project: Option<String>,
    /// Show other runs' speedups against it
    #[arg(long, requires = "language")]
    baseline: bool,
}

fn license(text: &str) -> Result<String, String> {
    let hint = || {
        suggest(
            text,
            spdx::identifiers::LICENSES.iter().map(|license| license.name),
            "Write one such as MIT or Apache-2.0.",
        )
    };
    if crate::manifest::is_license(text) {
        Ok(text.to_owned())
    } else {
        Err(format!("this is not an SPDX licence expression. {}", hint()))
    }
}

impl ImplementationFlags {
    pub fn pick(
        &self,
        batch: &mut Batch,
        operation: &Manifest<Operation>,
        artifacts: &mut Vec<NewFile>,
    ) -> Result<Digest> {
        let name = &self.implementation;
        if let Some(language) = &self.language {
            return self.create(batch, operation, language, artifacts);
        }
        let catalog = &batch.workspace.catalog;
        let own: Vec<_> =
            catalog.all::<Implementation>().filter(|found| found.spec.operation() == operation.digest()).collect();
        let titled: Vec<_> = own.iter().filter(|found| slug(found.title()) == slug(name)).collect();
        match (&titled[..], catalog.lookup(name, &[Kind::Implementation])) {
            _ if names_a_file(name) => batch.named("--implementation", name, &[Kind::Implementation]),
            ([one], _) => Ok(one.digest()),
            ([_, _, ..], _) => {
                let each = titled.iter().map(|found| {
                    format!(
                        "{} ({})",
                        found.digest().id(),
                        found.spec.revision().unwrap_or(found.metadata.name.to_string())
                    )
                });
                Err(Error::usage(format!(
                    "--implementation: {} has several revisions. Name one by its id: {}.",
                    quote(name),
                    crate::text::list(each, 8)
                )))
            }
            (_, Ok(found)) if own.iter().any(|own| own.digest() == found.digest()) => Ok(found.digest()),
            (_, Err(fault)) if fault.code == "AMBIGUOUS_NAME" => Err(misuse("--implementation")(fault)),
            _ => {
                let hint = suggest(name, own.iter().flat_map(|found| [found.title(), &found.metadata.name]), "");
                let message = format!("--implementation: the operation has none named {}. {hint}", quote(name));
                Err(Error::usage(format!("{} To add it as a new one, give its --language.", message.trim_end())))
            }
        }
    }

    fn create(
        &self,
        batch: &mut Batch,
        operation: &Manifest<Operation>,
        language: &Token,
        artifacts: &mut Vec<NewFile>,
    ) -> Result<Digest> {
        let name = &self.implementation;
        let mut spec = json!({
            "projectRevision": {"repository": self.repository, "commit": self.commit, "version": self.version},
            "operation": operation.digest(),
            // Names are not hashed, so the symbol is what tells two kernels of one commit apart.
            "callable": {"language": language, "symbol": name},
            "support": {"hardwareArchitectures": [], "dtypes": []},
            "licensing": {"declared": self.license, "concluded": self.license},
        });
        if let Some(path) = &self.source {
            let bytes = store::read(path, limits::ARTIFACT_BYTES)?;
            let (size, file_name) = (bytes.len(), path.file_name().unwrap_or_default().to_string_lossy());
            let (file, reference) = artifact(bytes, "txt");
            spec["source"] = json!({"contentDigest": reference["digest"], "fileName": file_name, "sizeBytes": size});
            artifacts.push(file);
        }
        if self.install.is_some() || (self.repository.is_some() && self.commit.is_some()) {
            let kind = if self.install.is_some() { "source" } else { "git" };
            let install =
                json!({"kind": kind, "repository": self.repository, "commit": self.commit, "command": self.install});
            spec["buildVariants"] = json!([{"name": "default", "install": install}]);
        }
        let project = self
            .project
            .as_ref()
            .map(|name| batch.project(name, self.repository.as_deref()))
            .transpose()
            .map_err(misuse("--project"))?;
        let draft = Draft::new(name, name, spec)
            .label("project", project.as_deref())
            .label("role", self.baseline.then_some("baseline"));
        batch.add(Kind::Implementation, draft).map_err(misuse("--implementation"))
    }
}
