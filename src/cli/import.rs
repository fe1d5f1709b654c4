use std::path::{Path, PathBuf};

use super::{flags, print};
use crate::error::Result;
use crate::import::input::Input;
use crate::import::{self, Options};
use crate::store::additions::Writer;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Import {
    /// A result file, a folder of traces, or a KernelBench checkout
    path: PathBuf,
    /// Report what would be imported, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

impl Import {
    pub fn run(self, root: &Path) -> Result<()> {
        let input = Input::open(&self.path)?;
        let writer = (!self.dry_run).then(|| Writer::records(root)).transpose()?;
        let workspace = Workspace::load(root, flags::as_of(None)?, &print::progress("Reading"))?;
        let (report, files) = import::plan(&workspace, &input, &self.options, &print::counter("Importing"))?;
        if let Some(writer) = writer.filter(|_| !files.is_empty()) {
            writer.add(&files)?;
        }
        let report = report.finished();
        if self.json { print::json(&report) } else { print::text(&report.text(self.dry_run)) }
    }
}
