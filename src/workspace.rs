//! A catalog on disk, loaded: what every command starts from.

use std::path::Path;

use indicatif::ProgressBar;
use jiff::civil::Date;

use crate::catalog::published::{self, Dates};
use crate::catalog::{Catalog, Context};
use crate::config::Config;
use crate::diagnostic::{self, Diagnostic};
use crate::error::{Error, Result};
use crate::rank::Standings;
use crate::store::git::Git;
use crate::store::history::Log;
use crate::store::{self, records::Snapshot};

pub struct Workspace {
    pub config: Config,
    pub as_of: Date,
    pub snapshot: Snapshot,
    pub catalog: Catalog,
    pub warnings: Vec<Diagnostic>,
    /// Empty unless loaded with history.
    pub published: Dates,
}

impl Workspace {
    pub fn load(root: &Path, as_of: Date, progress: &ProgressBar) -> Result<Self> {
        Self::validate(store::config(root)?, Snapshot::read(root, None, progress)?, as_of)
    }

    /// Also dates each run. Git walks the history while the records are read.
    pub fn load_with_history(root: &Path, as_of: Date, progress: &ProgressBar) -> Result<Self> {
        let Some(git) = Git::open(root) else { return Self::load(root, as_of, progress) };
        std::thread::scope(|scope| {
            let log = scope.spawn(|| Log::read(&git));
            let mut workspace =
                Self::validate(store::config(root)?, Snapshot::read(root, Some(&git), progress)?, as_of)?;
            let log = log.join().expect("reading the log does not panic")?;
            workspace.published = published::dates(&log.arrivals(&git, &workspace.snapshot)?);
            Ok(workspace)
        })
    }

    pub fn validate(settings: (Config, Vec<Diagnostic>), snapshot: Snapshot, as_of: Date) -> Result<Self> {
        let (config, mut findings) = settings;
        let sound_settings = findings.is_empty();
        let context = Context { trust: &config.trust, as_of };
        let (catalog, mut found) = Catalog::build(&snapshot.files(), snapshot.artifacts(), context);
        findings.append(&mut found);
        diagnostic::sort(&mut findings);
        let Some(catalog) = catalog.filter(|_| sound_settings) else { return Err(Error::Invalid(findings)) };
        Ok(Self { config, as_of, snapshot, catalog, warnings: findings, published: Dates::default() })
    }

    pub fn standings(&self) -> Standings<'_> {
        Standings::new(&self.catalog, &self.config, self.as_of)
    }

    /// The warnings of validation and of ranking, in file order.
    pub fn findings(&self, standings: &Standings) -> Vec<Diagnostic> {
        let mut findings = [self.warnings.clone(), standings.findings()].concat();
        diagnostic::sort(&mut findings);
        findings
    }
}
