//! Measurements as manifests: the kernel's run and its baseline's, with their samples, source and log.

use kernelindex_core::author::add::{Addition, attach};
use kernelindex_core::author::{Batch, Draft, Outcome, References, device, misuse, workload};
use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::clip;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::*;
use kernelindex_core::store::additions::NewFile;
use kernelindex_publish::standard::{self, Task};
use serde_json::json;

use crate::bench::{Kernel, Measurement, Passed};
use crate::harness::Card;

const PYTORCH: &str = "https://github.com/pytorch/pytorch";

/// What its author says of a kernel.
pub struct Credit {
    pub name: Option<Text<200>>,
    pub language: Token,
    pub license: Option<Text<200>>,
    pub repository: Option<Text<2000>>,
    pub commit: Option<Commit>,
    pub author: Option<Text<200>>,
}

/// The records of some measurements.
pub struct Recorded {
    /// `None` if none of them may be recorded.
    pub addition: Option<Addition>,
    /// For each measurement, the run of its subject.
    pub runs: Vec<Option<Digest>>,
}

impl Measurement {
    /// The GPU that a record would name. Nothing is recorded of the CPU, of a failure, or of a card without a name.
    pub(crate) fn recorded_card(&self) -> Option<&Card> {
        self.subject().as_ref().ok()?;
        self.setting.gpu.as_ref().filter(|card| !device::is_generic(&card.name))
    }

    pub fn is_recorded(&self) -> bool {
        self.recorded_card().is_some()
    }

    /// "PyTorch 2.13.0 F.rms_norm".
    pub(crate) fn baseline_title(&self) -> String {
        let release = self.setting.version.split('+').next().unwrap_or_default();
        format!("PyTorch {release} {}", self.task.signature.baseline)
    }
}

pub fn add(
    batch: &mut Batch,
    measurements: &[Measurement],
    kernel: Option<&Kernel>,
    credit: &Credit,
) -> Result<Recorded> {
    let mut writer = Writer { batch, credit, artifacts: Vec::new(), observed_at: Time::now() };
    let runs = measurements.iter().map(|measurement| writer.add(measurement, kernel).map_err(misuse("measure")));
    let runs: Vec<_> = runs.collect::<Result<_>>()?;
    let mut artifacts = writer.artifacts;
    // Every size has the same source.
    let mut seen = std::collections::BTreeSet::new();
    artifacts.retain(|file| seen.insert(file.path.clone()));
    let first = runs.iter().flatten().next();
    let addition = first.map(|run| Addition { manifest: *run, folder: "measure/runs".into(), artifacts });
    Ok(Recorded { addition, runs })
}

struct Writer<'w, 'b> {
    batch: &'w mut Batch<'b>,
    credit: &'w Credit,
    artifacts: Vec<NewFile>,
    observed_at: Time,
}

impl Writer<'_, '_> {
    fn add(&mut self, measurement: &Measurement, kernel: Option<&Kernel>) -> Result<Option<Digest>, Fault> {
        let Some(card) = measurement.recorded_card() else { return Ok(None) };
        let operation = self.operation(&measurement.task);
        let mut subject = None;
        if let Some(Ok(passed)) = &measurement.baseline {
            let implementation = self.baseline(measurement, operation)?;
            subject = Some(self.run(measurement, card, passed, implementation)?);
        }
        if let (Some(kernel), Some(Ok(passed))) = (kernel, &measurement.kernel) {
            let implementation = self.kernel(kernel, operation)?;
            subject = Some(self.run(measurement, card, passed, implementation)?);
        }
        Ok(subject)
    }

    fn operation(&mut self, task: &Task) -> Digest {
        let [operation, classification] = task.signature.documents();
        if self.batch.workspace.catalog.classification(operation.digest()).is_none() {
            let classification = self.batch.adopt(classification.clone());
            self.batch.include(classification);
        }
        self.batch.adopt(operation.clone())
    }

    fn baseline(&mut self, measurement: &Measurement, operation: Digest) -> Result<Digest, Fault> {
        let project = self.batch.project("PyTorch", Some(PYTORCH))?;
        let callable = Callable::new(literal("python"), Some(literal(measurement.task.signature.baseline)));
        let mut spec = Implementation::new(operation.into(), callable);
        spec.project_revision.repository = Some(literal(PYTORCH));
        spec.project_revision.version = Some(Text::parse(&measurement.setting.version)?);
        let title = measurement.baseline_title();
        let draft = Draft::new(&format!("{title} {}", measurement.task.signature.name), &title, spec);
        self.batch.add(&draft.label("project", Some(&project)).label("role", Some("baseline")))
    }

    fn kernel(&mut self, kernel: &Kernel, operation: Digest) -> Result<Digest, Fault> {
        let Credit { name, language, license, repository, commit, author } = self.credit;
        let source = SourceFile {
            content_digest: attach(&mut self.artifacts, kernel.source.clone()).digest,
            file_name: Some(Text::clipped(&kernel.file_name())),
            size_bytes: Some(Int::new(kernel.source.len() as i64)?),
        };
        // Two people's `kernel.py:kernel` must not pass for revisions of one kernel.
        let unnamed = format!("{} {}", kernel.label(), source.content_digest.short());
        let mut spec = Implementation::new(
            operation.into(),
            Callable::new(language.clone(), Some(Text::parse(&kernel.function)?)),
        );
        spec.callable.path = Some(Text::clipped(&kernel.file_name()));
        spec.source = Some(source);
        spec.licensing = license.clone().map(Licensing::concluded).unwrap_or_default();
        (spec.project_revision.repository, spec.project_revision.commit) = (repository.clone(), commit.clone());
        if repository.is_some() && commit.is_some() {
            let install =
                Install { repository: repository.clone(), commit: commit.clone(), ..Install::new(InstallKind::Git) };
            spec.build_variants = Some(vec![BuildVariant { name: literal("default"), install, requirements: None }]);
        }
        self.batch.add(&Draft::titled(name.as_deref().unwrap_or(&unnamed), spec).by(author.clone()))
    }

    /// The card's name, which has any slice of MIG in it, and a changed power limit. Versions would splinter groups.
    fn environment(&mut self, card: &Card, passed: &Passed) -> Result<Digest, Fault> {
        let mut draft = device::environment(&card.name)?;
        if let Some(watts) = passed.trial.readings.iter().find_map(|reading| reading.changed_power_limit()) {
            let power_limit_watts = Some(Number::new(watts.round())?);
            draft.spec.settings = Some(DeviceSettings { power_limit_watts, ..DeviceSettings::default() });
            draft = Draft::titled(&format!("{} at {} W", draft.title(), watts.round()), draft.spec.clone());
        }
        device::add(self.batch, &draft)
    }

    fn run(
        &mut self,
        measurement: &Measurement,
        card: &Card,
        passed: &Passed,
        implementation: Digest,
    ) -> Result<Digest, Fault> {
        let task = &measurement.task;
        let [operation, _] = task.signature.documents();
        let sizes = task.sizes.iter().map(|(name, size)| format!(" {name}={size}"));
        let settings =
            format!("{}{}{}", task.dtype, String::from_iter(sizes), if task.is_causal { " causal" } else { "" });
        let references = References {
            implementation,
            workload: self.batch.add(&workload::draft(operation.metadata(), &settings, task.case())?)?,
            protocol: self.batch.adopt(standard::protocol().clone()),
            environment: self.environment(card, passed)?,
        };
        let mut spec = self.outcome(measurement, passed)?.run(references, self.observed_at.clone());
        let driver = passed.trial.readings.first().map(|reading| Text::clipped(&reading.driver));
        spec.software = RunSoftware::stated(driver, card.cuda.as_deref().map(Text::clipped));
        let kernel = self.batch.get::<Implementation>(implementation);
        let title = format!("{} on {}", kernel.title(), task.words());
        let run = Draft::new(&kernel.metadata.name, &title, spec).by(self.credit.author.clone()).unique_document()?;
        let run = self.batch.adopt(run);
        self.batch.include(run);
        Ok(run)
    }

    fn outcome(&mut self, measurement: &Measurement, Passed { trial, accuracy }: &Passed) -> Result<Outcome, Fault> {
        let times = trial.times(|sample| sample.busy);
        let raw_samples = Some(attach(&mut self.artifacts, times.artifact().into_bytes()));
        let mut correctness = Accuracy::new(measurement.task.case().correctness.comparator);
        // Where rounding alone raised the limit, the error stands only in the log, beside that limit.
        if accuracy.errors.worst <= measurement.task.dtype.limits().worst {
            correctness.maximum_relative_error = Some(Number::new(accuracy.errors.worst)?);
        }
        // It has no path, host name or serial number.
        let log = json!({
            "seed": measurement.secret.to_string(),
            "pytorch": measurement.setting.version,
            "accuracy": accuracy,
            "medianSpanNs": trial.times(|sample| sample.span).median(),
            "kernels": Vec::from_iter(trial.samples[0].kernels.iter().take(20).map(|name| clip(name, 200))),
            "importedBeside": trial.neighbours,
            "gpuBeforeAndAfter": trial.readings,
        });
        let logs = Some(attach(&mut self.artifacts, format!("{log:#}\n").into_bytes()));
        Ok(Outcome {
            correctness: Some(correctness),
            timing: Some(Timing { raw_samples, ..times.timing(Centre::Median) }),
            evidence: Some(EvidenceFiles { logs, raw_samples: None, harness: None }),
            ..Outcome::new(Status::Passed)
        })
    }
}
