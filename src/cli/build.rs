use std::path::{Path, PathBuf};
use std::time::Instant;

use super::{flags, print};
use crate::diagnostic;
use crate::error::Result;
use crate::manifest::Time;
use crate::render::{Renderer, Theme};
use crate::store::output::{Output, Totals};
use crate::text::{count, quantity};
use crate::view::Site;
use crate::workspace::Workspace;

/// GitHub Pages serves at most 1 GB.
const PAGES_LIMIT: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Build {
    /// Where to write the site [default: site/ in the catalog]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The date to judge staleness by [default: SOURCE_DATE_EPOCH, else today]
    #[arg(long, value_name = "DATE", value_parser = flags::parsed::<Time>)]
    as_of: Option<Time>,
    /// The site's public address, for permalinks and the sitemap
    #[arg(long, value_name = "URL", value_parser = flags::address)]
    base_url: Option<String>,
    /// The catalog's address on GitHub, for links that add a note or report a run
    #[arg(long, value_name = "URL", value_parser = flags::address)]
    repository: Option<String>,
}

impl Build {
    pub fn run(self, root: &Path) -> Result<()> {
        // The process ends here, and freeing a large catalog piece by piece would only delay that.
        self.build(root).map(std::mem::forget)
    }

    pub fn folder(&self, root: &Path) -> PathBuf {
        self.out.clone().unwrap_or_else(|| if root == Path::new(".") { "site".into() } else { root.join("site") })
    }

    pub fn build(&self, root: &Path) -> Result<Workspace> {
        let (start, progress) = (Instant::now(), print::progress("Reading"));
        let folder = Output::place(&self.folder(root), root)?;
        let mut workspace = Workspace::load_with_history(root, flags::as_of(self.as_of.as_ref())?, &progress)?;
        workspace.config.base_url = self.base_url.clone().or(workspace.config.base_url);
        workspace.config.repository = self.repository.clone().or(workspace.config.repository);
        let (theme, standings) = (Theme::load(root, &workspace.config)?, workspace.standings());
        let site = Site::new(&standings, &workspace.config, &workspace.published);

        progress.set_message("Writing");
        let output = Output::open(folder)?;
        Renderer { site: &site, theme: &theme, output: &output, root, progress: &progress, pages: Default::default() }
            .render()?;
        let totals = output.finish()?;
        progress.finish_and_clear();

        print::error(
            &(diagnostic::text(&workspace.findings(&standings)) + &size_warning(totals.bytes).unwrap_or_default()),
        );
        let Totals { files, bytes, changed, removed } = totals;
        print::text(&format!(
            "Built {} in {} into {}: {}, {} MB, {} written, {} removed, in {:.2} s.\n",
            count(standings.run_count(), "run"),
            count(standings.groups.len(), "group"),
            self.folder(root).display(),
            count(files, "file"),
            quantity::significant(bytes as f64 / 1e6, 3),
            quantity::grouped(changed as u64),
            quantity::grouped(removed as u64),
            start.elapsed().as_secs_f64(),
        ))?;
        drop(site);
        drop(standings);
        Ok(workspace)
    }
}

fn size_warning(bytes: u64) -> Option<String> {
    let share = bytes * 100 / PAGES_LIMIT;
    (share >= 80).then(|| format!("warning: the site is {share}% of the 1 GB that GitHub Pages serves. docs/hosting.md says how to host a larger one.\n"))
}

#[test]
fn the_size_warning_starts_at_four_fifths() {
    assert_eq!(size_warning(799_999_999), None);
    assert!(size_warning(850_000_000).unwrap().contains("85% of the 1 GB"));
}
