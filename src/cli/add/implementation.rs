//! The flags of `add run` that name or describe the implementation.

use std::path::PathBuf;

use kernelindex_core::author::add::implementation::{ImplementationChoice, NewImplementation, NewRevision};
use kernelindex_core::manifest::{Commit, Token};

use crate::cli::flags::{address, license, parsed};

#[derive(clap::Args)]
#[command(next_help_heading = "The implementation (a new one needs --language)")]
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
    /// The commit that was measured. Without --language, this makes a revision of a kernel in the catalog
    #[arg(long, value_name = "HASH", value_parser = parsed::<Commit>)]
    commit: Option<Commit>,
    /// The release that was measured
    #[arg(long)]
    version: Option<String>,
    /// Its source file, to publish with it
    #[arg(long, value_name = "FILE")]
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

impl From<ImplementationFlags> for ImplementationChoice {
    fn from(flags: ImplementationFlags) -> Self {
        let Some(language) = flags.language else {
            let ImplementationFlags { implementation: name, commit, version, source, .. } = flags;
            return Self::known(NewRevision { name, commit, version, source });
        };
        Self::New(Box::new(NewImplementation {
            name: flags.implementation,
            language,
            repository: flags.repository,
            commit: flags.commit,
            version: flags.version,
            source: flags.source,
            license: flags.license,
            install: flags.install,
            project: flags.project,
            is_baseline: flags.baseline,
        }))
    }
}
