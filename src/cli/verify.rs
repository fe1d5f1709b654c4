use std::path::PathBuf;

use super::print;
use crate::error::{Error, Result};
use crate::limits;
use crate::store;

#[derive(clap::Args)]
pub struct Verify {
    /// Runs as the site serves them, at runs/ID.json
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let mut findings = Vec::new();
        for path in &self.files {
            let name = path.to_string_lossy();
            match crate::verify::download(&store::read(path, limits::MANIFEST_FILE_BYTES)?) {
                Ok(digest) => print::text(&format!("{}: intact, {digest}\n", crate::text::escape::line(&name)))?,
                Err(faults) => findings.extend(faults.into_iter().map(|fault| fault.error(&*name))),
            }
        }
        if findings.is_empty() { Ok(()) } else { Err(Error::Invalid(findings)) }
    }
}
