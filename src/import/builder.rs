//! Rows to manifests, for every format: the GPU, names, de-duplication, validation and the report.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::input::Input;
use super::join::Join;
use super::options::Missing;
use super::report::Report;
use super::row::{Row, skip};
use super::{Format, Options, layout};
use crate::author::workload::draft as workload_draft;
use crate::author::{Batch, Draft, device};
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::manifest::*;
use crate::store::additions::NewFile;
use crate::text::{clip, quote, slug};
use crate::workspace::Workspace;

/// A file and a line of the input.
pub type Place = (Arc<str>, usize);

pub struct Builder<'w> {
    pub batch: Batch<'w>,
    pub options: &'w Options,
    pub report: Report,
    /// The folder under `records/`.
    pub folder: String,
    /// The file that rows are being read from.
    pub file: Arc<str>,
    /// The date of rows that state none.
    pub default_time: Option<Time>,
    format: &'static Format,
    progress: &'w ProgressBar,
    join: Join<'w>,
    runs: Vec<(Digest, Place)>,
    /// Manifests to write even if no run needs them.
    kept: Vec<Digest>,
    /// Runs by all but their date; filled when the first undated row comes.
    undated: Option<HashSet<Digest>>,
    benchmarks: Vec<String>,
}

impl<'w> Builder<'w> {
    pub fn new(
        workspace: &'w Workspace,
        input: &Input,
        format: &'static Format,
        options: &'w Options,
        progress: &'w ProgressBar,
    ) -> Result<Self> {
        let mut batch = Batch::new(workspace);
        Ok(Self {
            join: Join::new(&mut batch, options)?,
            batch,
            options,
            report: Report::new(format.name),
            folder: slug(options.suite.as_deref().unwrap_or(format.name)),
            file: input.name.clone(),
            default_time: options.observed_at.clone(),
            format,
            progress,
            runs: Vec::new(),
            kept: Vec::new(),
            undated: None,
            benchmarks: Vec::new(),
        })
    }

    /// One error for all the flags that are missing.
    pub fn require(&self, missing: &[Missing]) -> Result<()> {
        match missing.iter().flatten().map(|flag| format!("\n  {flag}")).collect::<String>() {
            flags if flags.is_empty() => Ok(()),
            flags => Err(Error::usage(format!("importing this {} file needs:{flags}", self.format.name))),
        }
    }

    /// Credits where results come from. Returns the slug for `sourceNative.source`.
    pub fn source(&mut self, name: &str, title: &str, url: &str, license: Option<&str>, attribution: &str) -> String {
        let draft = Draft::new(
            name,
            title,
            json!({"title": title, "url": url, "license": license, "attribution": attribution}),
        );
        self.batch.add_named(draft.document(Kind::Source).expect("built-in sources are valid"))
    }

    /// Takes one result of the input, or the reason why it is none.
    pub fn row(&mut self, line: usize, row: Result<Row, Fault>) -> Result<()> {
        let run = match row {
            Ok(row) => self.run(row)?,
            Err(fault) => Err(fault),
        };
        self.count(line, run)
    }

    /// Counts a run; `None` is one that is known to be there already. An ambiguous value or a
    /// limit is the whole file's fault, and stops the import.
    pub fn count(&mut self, line: usize, run: Result<Option<Document>, Fault>) -> Result<()> {
        self.report.read += 1;
        self.show_progress(self.report.read);
        let place = (self.file.clone(), line);
        match run {
            Ok(Some(run)) if self.batch.find(run.digest()).is_none() => self.runs.push((self.batch.adopt(run), place)),
            Ok(_) => self.report.existing += 1,
            Err(fault) if fault.code.starts_with("AMBIGUOUS") => return Err(fault.on_line(line).error(place.0).into()),
            Err(fault) => self.report.skip(&place, fault.code, &fault.message, &fault.remedy),
        }
        Ok(())
    }

    pub fn show_progress(&self, runs: usize) {
        self.progress.set_position(self.progress.position().max(runs as u64));
    }

    pub fn keep(&mut self, document: Document) {
        self.kept.push(self.batch.adopt(document));
    }

    /// The outer error is a flag that contradicts the file.
    fn run(&mut self, mut row: Row) -> Result<Result<Option<Document>, Fault>> {
        let is_new = !self.benchmarks.contains(&row.benchmark);
        if !self.options.only.is_empty() && !self.options.only.iter().any(|name| slug(name) == slug(&row.benchmark)) {
            return Ok(Err(skip("NOT_CHOSEN", format!("--only leaves out {}", quote(&row.benchmark)))));
        }
        if self.options.operation.is_some() && is_new {
            self.benchmarks.push(row.benchmark.clone());
            if let [first, .., last] = &self.benchmarks[..] {
                let several = format!("the file holds several benchmarks ({}, {})", quote(first), quote(last));
                if !self.format.rivals {
                    return Err(Error::usage(format!(
                        "{several}, which cannot all be one --operation. Pick one with --only NAME."
                    )));
                }
                self.report.warn("--operation ranks the file's benchmarks against each other; leave unrelated ones out with --only NAME.");
            }
        }
        if let Some((given, stated)) =
            self.options.gpu.as_ref().zip(row.device.as_ref()).filter(|(a, b)| !device::is_same(a, b))
        {
            return Err(Error::usage(format!(
                "--gpu says {}, but the file says {}. Drop the flag.",
                quote(given),
                quote(stated)
            )));
        }
        self.join.adapt_to_protocol(&self.batch, &mut row)?;
        Ok(self.manifests(row))
    }

    fn manifests(&mut self, row: Row) -> Result<Option<Document>, Fault> {
        let Row { operation, mut workload, implementation, protocol, device, machine, mut run, observed, .. } = row;
        run["environment"] = json!(self.environment(device, machine)?);
        run["protocol"] = json!(self.join.protocol.map_or_else(|| self.batch.add(Kind::Protocol, protocol), Ok)?);
        let own = self.batch.add(Kind::Operation, operation)?;
        let operation = self.join.operation().unwrap_or(own);
        let (name, title) = self
            .batch
            .find(operation)
            .map(|found| (found.name().to_owned(), found.metadata().title().to_owned()))
            .unwrap_or_default();
        workload["operation"] = json!(own);
        let summary = summary(&workload);
        let draft = workload_draft(&name, &title, &summary, workload);
        let workload = self.join.workload(&mut self.batch, draft.document(Kind::Case)?)?;
        run["workload"] = json!(workload);
        let label = implementation.title().to_owned();
        run["implementation"] = json!(self.implementation(implementation, operation, &name)?);

        let is_undated = observed.is_none();
        run["observedAt"] = json!(observed.unwrap_or_else(|| self.time_of_undated()));
        let run =
            Draft::new(&format!("{name} {label}"), &format!("{title} · {label}"), run).unique_document(Kind::Run)?;
        let catalog = &self.batch.workspace.catalog;
        let known = || catalog.all::<Run>().filter(|run| run.spec.source_native.is_some()).map(undated).collect();
        let repeated =
            is_undated && run.to().is_some_and(|run| !self.undated.get_or_insert_with(known).insert(undated(run)));
        Ok(Some(run).filter(|_| !repeated))
    }

    fn time_of_undated(&mut self) -> Time {
        let now = || {
            self.report.warn("the file has no date, so new runs are dated now; --observed-at sets another time.");
            Time::now()
        };
        self.default_time.get_or_insert_with(now).clone()
    }

    fn environment(&mut self, stated: Option<String>, machine: Value) -> Result<Digest, Fault> {
        let device = stated.or_else(|| self.options.gpu.clone());
        if let Some(environment) = self.join.environment {
            let hardware = &self.batch.get::<Environment>(environment).spec.hardware;
            return match device.filter(|device| !device::is_described(device, hardware)) {
                Some(other) => Err(skip(
                    "OTHER_GPU",
                    format!("it ran on {}, and --environment is {}", quote(&other), quote(&hardware.device())),
                )),
                None => Ok(environment),
            };
        }
        let device = device.filter(|name| !name.trim().is_empty());
        let device = device.ok_or_else(|| Fault::new("NO_GPU", "it does not name its GPU", "Give --gpu NAME."))?;
        let mut draft = device::environment(&device);
        merge(&mut draft.spec, machine);
        let digest = self.batch.add(Kind::Environment, draft)?;
        device::unknown(&device).into_iter().for_each(|warning| self.report.warn(&warning));
        Ok(digest)
    }

    fn implementation(&mut self, mut draft: Draft, operation: Digest, operation_name: &str) -> Result<Digest, Fault> {
        let named = self.options.implementation.as_ref().filter(|name| *name == draft.title());
        let existing = named.and_then(|name| self.batch.called(Kind::Implementation, name)?.to::<Implementation>());
        if let Some(existing) = existing.filter(|existing| existing.spec.operation() == operation) {
            return Ok(existing.digest());
        }
        if let Some(project) = &self.options.project {
            draft = draft.label("project", Some(&self.batch.project(project, None)?));
        }
        draft.spec["operation"] = json!(operation);
        draft.metadata["name"] =
            format!("{}-{}", &operation_name[..operation_name.len().min(100)], slug(draft.title())).into();
        self.batch.add(Kind::Implementation, draft)
    }

    /// Validates the runs with the catalog. One that breaks a rule, or needs a manifest that does, is skipped.
    pub fn finish(mut self) -> Result<(Report, Vec<NewFile>)> {
        let roots = self.runs.iter().map(|(run, _)| *run).chain(self.kept.iter().copied());
        let documents = self.batch.closure(roots);
        let (mut broken, mut doubts) = (HashMap::default(), HashMap::default());
        for (subject, finding) in self.batch.validate(&documents) {
            match subject {
                Some(subject) => {
                    let found = if finding.is_error() { &mut broken } else { &mut doubts };
                    found.entry(subject).or_insert(finding);
                }
                None => return Err(finding.into()),
            }
        }
        for document in &documents {
            let cause = self.batch.needs(document).iter().find_map(|need| broken.get(need)).cloned();
            broken.extend(cause.map(|cause| (document.digest(), cause)));
        }
        for (run, place) in &self.runs {
            match broken.get(run) {
                Some(cause) => self.report.skip(place, cause.code, &cause.message, ""),
                None => self.report.imported += 1,
            }
        }
        self.report.refuse_if_empty(&self.file)?;
        let roots = self.runs.iter().map(|(run, _)| *run).chain(self.kept).filter(|root| !broken.contains_key(root));
        let documents = self.batch.closure(roots);
        for (document, doubt) in
            documents.iter().filter_map(|document| Some((document, doubts.get(&document.digest())?)))
        {
            self.report.doubt(doubt.code, format!("{}: {}", document.describe(), doubt.message));
        }
        let files = layout::files(&self.batch, &self.folder, documents);
        self.report.files = files.iter().map(|file| format!("records/{}", file.path)).collect();
        Ok((self.report, files))
    }
}

fn undated(run: &Manifest<Run>) -> Digest {
    Digest::of(&Run { observed_at: Time::at(jiff::Timestamp::UNIX_EPOCH), ..run.spec.clone() })
}

fn merge(into: &mut Value, from: Value) {
    match from {
        Value::Object(map) => map.into_iter().for_each(|(key, value)| merge(&mut into[key], value)),
        Value::Null if into.is_object() => {}
        value => *into = value,
    }
}

/// "m=128 n=64 bf16", to name a workload by.
fn summary(workload: &Value) -> String {
    let entries = |field: &str| workload[field].as_object().into_iter().flatten();
    let axes = entries("axes").map(|(name, value)| format!("{name}={value}"));
    let parameters = entries("parameters").filter_map(|(_, value)| Some(clip(value.as_str()?, 24).into_owned()));
    axes.chain(parameters).collect::<Vec<_>>().join(" ")
}
