use std::path::Path;

use super::{flags, print};
use crate::catalog::{Catalog, Context, resolve, signature};
use crate::config::{self, Config};
use crate::diagnostic::{self, Diagnostic, Severity};
use crate::error::{Error, Result};
use crate::manifest::{Rerun, Time};
use crate::rank::Standings;
use crate::review::append_only::{self, Side};
use crate::review::report::{Change, Report};
use crate::review::{self, additions};
use crate::store::git::Git;
use crate::store::revision::Revision;
use crate::store::{self, records::Snapshot};
use crate::text::count;
use crate::view::Site;

#[derive(clap::Args)]
pub struct Check {
    /// Also review what the working tree changes since it branched from this revision
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// The date to judge staleness by [default: SOURCE_DATE_EPOCH, else today]
    #[arg(long, value_name = "DATE", value_parser = flags::parsed::<Time>)]
    as_of: Option<Time>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// For a GitHub job summary
    Markdown,
    /// Text, and GitHub annotations
    Github,
}

/// The published side of a review.
struct Base {
    commit: String,
    config: Config,
    /// The settings where the branch began, to tell what it changes itself.
    branched_config: Config,
    snapshot: Snapshot,
}

/// Reads the working tree, and beside it the base.
fn read(root: &Path, revision: Option<&str>) -> Result<(Snapshot, Option<Base>)> {
    let progress = print::progress("Reading");
    let Some(revision) = revision else { return Ok((Snapshot::read(root, None, &progress)?, None)) };
    let git = Git::open(root)
        .ok_or_else(|| Error::usage(format!("--base needs git, and {} is not in a git repository.", root.display())))?;
    let tip = git.commit(revision)?;
    let open = || {
        // What the base gained after this branch left it is not something that the branch removes.
        let fork =
            git.run(&["merge-base", &tip, "HEAD"]).map_or_else(|_| tip.clone(), |commit| commit.trim().to_owned());
        Ok((Revision::config(&git, &tip)?, Revision::config(&git, &fork)?, Revision::open(&git, fork)?))
    };
    let (opened, head): (Result<_>, _) = std::thread::scope(|scope| {
        let opening = scope.spawn(open);
        let head = Snapshot::read(root, Some(&git), &progress);
        (opening.join().expect("reading a revision does not panic"), head)
    });
    let ((config, branched_config, revision), head) = (opened?, head?);
    let snapshot = revision.snapshot(&git, &head)?;
    Ok((head, Some(Base { commit: revision.commit, config, branched_config, snapshot })))
}

impl Check {
    pub fn run(self, root: &Path) -> Result<()> {
        let ((own, mut findings), as_of) = (store::config(root)?, flags::as_of(self.as_of.as_ref())?);
        let (head, base) = read(root, self.base.as_deref())?;
        // Runners come from the base, so that a pull request cannot approve itself.
        let config = Config { trust: base.as_ref().map_or(&own, |base| &base.config).trust.clone(), ..own.clone() };
        let ((catalog, mut found), published) = rayon::join(
            || Catalog::build(&head.files(), head.artifacts(), Context { trust: &config.trust, as_of }),
            || base.as_ref().map(|base| resolve::resolve(&base.snapshot.files()).0),
        );
        findings.append(&mut found);
        let standings = catalog.as_ref().map(|catalog| Standings::new(catalog, &config, as_of));
        findings.extend(standings.iter().flat_map(Standings::findings));
        let dates = Default::default();
        let site = standings.as_ref().map(|standings| Site::new(standings, &config, &dates));

        let change = base.as_ref().zip(published.as_ref()).map(|(base, published)| {
            let broken = if catalog.is_none() { resolve::resolve(&head.files()).0 } else { Default::default() };
            let resolved = catalog.as_ref().map_or(&broken, Catalog::resolved);
            let sides = [Side { snapshot: &base.snapshot, resolved: published }, Side { snapshot: &head, resolved }];
            findings.extend(append_only::violations(&sides[0], &sides[1]));
            findings.extend(review::trust_changes(&base.branched_config.trust, &own.trust));
            findings.extend(
                catalog
                    .iter()
                    .filter(|_| own.trust != base.branched_config.trust)
                    .flat_map(|catalog| broken_by(&own, catalog)),
            );
            let mut additions = site
                .as_ref()
                .map(|site| additions::review(site, &|digest| published.find(digest).is_some()))
                .unwrap_or_default();
            findings.append(&mut additions.flags);
            let is_touched = |path: &str| {
                path == config::FILE
                    || head.get(path).zip(base.snapshot.get(path)).is_none_or(|(a, b)| a.blob != b.blob)
            };
            Change {
                base: base.commit.clone(),
                added: site
                    .iter()
                    .flat_map(|site| additions.placements.iter().map(|placement| site.row(placement.run)))
                    .collect(),
                placements: additions.placements,
                metadata_edits: append_only::metadata_edits(published, resolved),
                touched: findings
                    .iter()
                    .filter(|finding| is_touched(&finding.path))
                    .map(|finding| finding.path.clone())
                    .collect(),
            }
        });
        diagnostic::sort(&mut findings);
        let totals = standings
            .as_ref()
            .map(|s| format!("{} in {}", count(s.run_count(), "run"), count(s.groups.len(), "group")));
        let outcome = self.print(root, &Report { diagnostics: findings, totals, change });
        // The process ends here, and freeing a large catalog piece by piece would only delay that.
        drop(site);
        std::mem::forget(standings);
        std::mem::forget((catalog, published, head, base));
        outcome
    }

    fn print(&self, root: &Path, report: &Report) -> Result<()> {
        if self.format == Format::Github {
            print::raw(&diagnostic::annotations(
                &report.findings(),
                &Git::open(root).map(|git| git.prefix).unwrap_or_default(),
            ))?;
        }
        match self.format {
            Format::Text | Format::Github => print::text(&report.text())?,
            Format::Markdown => print::text(&report.markdown())?,
            Format::Json => print::json(report)?,
        }
        if report.failed() { Err(Error::Invalid(Vec::new())) } else { Ok(()) }
    }
}

/// Signatures that the changed runners would refuse once they take effect.
fn broken_by(config: &Config, catalog: &Catalog) -> Vec<Diagnostic> {
    let refusal = |rerun: &crate::manifest::Manifest<Rerun>| {
        Some(rerun.origin.finding(
            Severity::Error,
            "spec.signature",
            signature::verify(&rerun.spec, &config.trust).err()?,
        ))
    };
    catalog.all::<Rerun>().filter_map(refusal).collect()
}
