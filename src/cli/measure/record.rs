//! Ranks what `measure` timed on a GPU, holds it against the known times, and writes its records.

use std::path::Path;

use kernelindex_core::author::Batch;
use kernelindex_core::author::add::{Accepted, Proposal};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding;
use kernelindex_core::base::text::count;
use kernelindex_core::catalog::settings::Settings;
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_core::store::additions::Writer;
use kernelindex_core::store::snapshot::{FOLDER, Snapshot};
use kernelindex_measure::bench::{Kernel, Measurement};
use kernelindex_measure::interrupt;
use kernelindex_measure::records::{self, Credit};
use kernelindex_measure::report::Outcome;
use kernelindex_net::source;
use kernelindex_publish::api::Publication;
use kernelindex_publish::known::Stock;
use kernelindex_publish::reader::{Reader, Source};
use kernelindex_publish::review::additions;
use kernelindex_publish::search::shelves::Shelves;

use crate::cli::add::{known, next_steps};
use crate::cli::index::IndexFlags;
use crate::cli::{flags, print, unfreed};

pub struct Recorder<'r> {
    root: &'r Path,
    site: Option<Box<dyn Source>>,
    has_catalog: bool,
    dry_run: bool,
}

#[derive(Default)]
pub struct Written {
    pub files: Vec<String>,
    /// What was written, and how to publish it.
    pub text: String,
}

impl<'r> Recorder<'r> {
    /// Finds what would keep a result from being written before any time is spent on the GPU.
    pub fn new(root: &'r Path, index: &IndexFlags, dry_run: bool) -> Result<Self> {
        let site = index.site(root)?.map(|site| source::open(&site)).transpose()?;
        let recorder = Self { root, site, has_catalog: root.join(FOLDER).is_dir(), dry_run };
        recorder.site.as_deref().map(|site| Reader::new(site).shelf_index()).transpose()?;
        recorder.workspace()?;
        Ok(recorder)
    }

    fn workspace(&self) -> Result<Workspace> {
        if self.has_catalog {
            return Workspace::load(self.root, flags::as_of(None)?, &print::progress("Reading"));
        }
        Workspace::validate(Settings::load(self.root)?, Snapshot::default(), flags::as_of(None)?)
    }

    /// Fills in the known times and the rank of each result.
    pub fn record(
        &self,
        measurements: &[Measurement],
        kernel: Option<&Kernel>,
        credit: &Credit,
        results: &mut [Outcome],
        notes: &mut Vec<String>,
    ) -> Result<Written> {
        let writer = (self.has_catalog && !self.dry_run).then(|| Writer::records(self.root)).transpose()?;
        let workspace = unfreed(self.workspace()?);
        let site = self.site.as_deref().map(Reader::new);
        // A site that has gone since the start must not cost the measurement.
        let mut site_error = None;
        let mut add_known = |stock: &dyn Stock| results.iter_mut().try_for_each(|result| result.add_known(stock));
        match &site {
            Some(site) => site_error = add_known(site).err(),
            None => add_known(&Shelves::new(&unfreed(workspace.standings())))?,
        }

        let mut batch = Batch::new(&workspace);
        let recorded = records::add(&mut batch, measurements, kernel, credit)?;
        let Some(addition) = recorded.addition else { return Ok(Written::default()) };
        let proposal = unfreed(Proposal::new(&batch, addition));
        let Accepted { standings, mut warnings } = proposal.accept(&workspace)?;
        let standings = unfreed(standings);
        let publication = Publication::new(&standings, &workspace.settings, &workspace.published);
        let mut review = additions::review(&publication, &|digest| workspace.catalog.find(digest).is_some());
        warnings.append(&mut review.flags);
        for (result, run) in results.iter_mut().zip(recorded.runs) {
            let Some(run) = run.and_then(|digest| standings.find(digest)) else { continue };
            let digest = run.standing.digest();
            (result.run, result.rank, result.group_size) = (Some(digest.id()), run.standing.rank, Some(run.group.size));
            result
                .standing
                .extend(review.placements.iter().filter(|it| it.digest == digest).map(|it| it.standing.clone()));
            match site.as_ref().map(|site| known::on_site(run, site)) {
                Some(Ok(text)) => result.standing.push(text.trim().into()),
                Some(Err(error)) => site_error = Some(error),
                None => {}
            }
        }
        notes.extend(site_error.map(|error| format!("The site could not be read: {}", error.to_string().trim_end())));

        let Some(writer) = writer else {
            notes.push(if self.dry_run { "Nothing was written, since this is a dry run." } else { NO_CATALOG }.into());
            return Ok(Written { files: Vec::new(), text: finding::text(&warnings) });
        };
        interrupt::check()?;
        writer.add(&proposal.files)?;
        let files: Vec<_> = proposal.files.iter().map(|file| format!("{FOLDER}/{}", file.path)).collect();
        let artifacts = count(files.len() - 1, "file");
        let text = format!("\nWrote {}, and {artifacts} of samples, logs and source.\n", files[0]);
        let text = finding::text(&warnings) + &text + &next_steps(self.root, &proposal.subject, &proposal.files);
        Ok(Written { files, text })
    }
}

const NO_CATALOG: &str = "Nothing was written, since there is no folder records/ here. To publish a result, measure in a \
                          clone of the index, or name one with --root.";
