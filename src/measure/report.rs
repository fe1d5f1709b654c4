//! What `measure` found, as `--json` prints it.

use kernelindex_core::author::device;
use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::quantity::{self, significant};
use kernelindex_core::base::text::{list, quote};
use kernelindex_core::manifest::{Number, Status};
use kernelindex_core::physics::gpu::{Device, Gpu};
use kernelindex_core::physics::roof::Roof;
use kernelindex_publish::api::SCHEMA_VERSION;
use kernelindex_publish::api::known::{KnownTime, Series, Setup, in_order};
use kernelindex_publish::known::{self, Question, Stock};
use kernelindex_publish::standard::{self, Dtype, Task};
use serde::Serialize;

use crate::bench::{Kernel, Measurement, Passed};
use crate::trial::STEADY;
use crate::verdict::Accuracy;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    schema_version: u8,
    /// Those of the one result. Of several, it has only the first status that is not `passed`.
    #[serde(flatten)]
    pub figures: Figures,
    pub results: Vec<Outcome>,
    pub notes: Vec<String>,
    /// From the catalog's root. None in a dry run.
    pub written: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub status: Status,
    pub median_ns: Option<Number>,
    pub baseline_ns: Option<Number>,
    /// The baseline's time over the kernel's.
    pub speedup: Option<Number>,
    pub share_of_peak: Option<Number>,
    /// What the index knew before.
    pub known: Vec<KnownTime>,
}

/// The result at one size.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    #[serde(flatten)]
    pub figures: Figures,
    primitive: &'static str,
    #[serde(with = "in_order")]
    sizes: Vec<(String, i64)>,
    dtype: Dtype,
    /// Null on the CPU.
    pub gpu: Option<String>,
    /// Why it did not pass.
    pub message: Option<String>,
    pub(crate) accuracy: Option<Accuracy>,
    /// Whether the speedup is too small to tell from noise.
    pub within_noise: bool,
    pub remarks: Vec<String>,
    /// This and the next three are of its record.
    pub run: Option<Id>,
    pub rank: Option<usize>,
    pub group_size: Option<usize>,
    /// In sentences.
    pub standing: Vec<String>,
    #[serde(skip)]
    pub(crate) task: Task,
    /// The kernel's, and then the baseline's.
    #[serde(skip)]
    pub(crate) times: Vec<TimeLine>,
}

pub(crate) struct TimeLine {
    pub title: String,
    pub median: f64,
    pub spread: f64,
    pub samples: usize,
    pub share: Option<f64>,
}

impl Figures {
    fn none(status: Status) -> Self {
        Self { status, median_ns: None, baseline_ns: None, speedup: None, share_of_peak: None, known: Vec::new() }
    }
}

impl Report {
    pub fn new(results: Vec<Outcome>, mut notes: Vec<String>, written: Vec<String>) -> Self {
        let failed = results.iter().map(|result| result.figures.status).find(|status| *status != Status::Passed);
        let figures = match &results[..] {
            [only] => only.figures.clone(),
            _ => Figures::none(failed.unwrap_or(Status::Passed)),
        };
        notes.push(standard::UNTRIED.into());
        Self { schema_version: SCHEMA_VERSION, figures, results, notes, written }
    }
}

impl Outcome {
    pub fn new(measurement: &Measurement, kernel: Option<&Kernel>) -> Self {
        let task = &measurement.task;
        let mut outcome = Self {
            figures: Figures::none(Status::Passed),
            primitive: &task.signature.primitive().name,
            sizes: task.sizes.clone(),
            dtype: task.dtype,
            gpu: measurement.setting.gpu.as_ref().map(|card| card.name.clone()),
            message: None,
            accuracy: None,
            within_noise: false,
            remarks: Vec::new(),
            run: None,
            rank: None,
            group_size: None,
            standing: Vec::new(),
            task: task.clone(),
            times: Vec::new(),
        };
        match measurement.subject() {
            Ok(passed) => outcome.add_times(measurement, passed, kernel),
            Err(failure) => (outcome.figures.status, outcome.message) = (failure.status, Some(failure.message.clone())),
        }
        outcome
    }

    fn add_times(&mut self, measurement: &Measurement, subject: &Passed, kernel: Option<&Kernel>) {
        let own = self.line(kernel.map_or_else(|| measurement.baseline_title(), Kernel::label), subject);
        (self.figures.median_ns, self.figures.share_of_peak) = (Some(Number(own.median)), own.share.map(Number));
        self.accuracy = Some(subject.accuracy);
        self.remarks = remarks(measurement, subject, &own);
        match &measurement.baseline {
            Some(Ok(_)) if kernel.is_none() => self.figures.baseline_ns = self.figures.median_ns,
            Some(Ok(baseline)) => {
                let baseline = self.line(measurement.baseline_title(), baseline);
                let speedup = baseline.median / own.median;
                let noise = standard::minimum_effect().max(own.spread + baseline.spread);
                self.within_noise = speedup.max(1.0 / speedup) - 1.0 < noise;
                (self.figures.baseline_ns, self.figures.speedup) =
                    (Some(Number(baseline.median)), Some(Number(speedup)));
                self.times.push(baseline);
            }
            Some(Err(failure)) => {
                self.remarks.push(format!("There is no speedup, since PyTorch's own failed. {}", failure.message))
            }
            None => {}
        }
        self.times.insert(0, own);
    }

    fn line(&self, title: String, passed: &Passed) -> TimeLine {
        // Whole nanoseconds, as in the record.
        let median = passed.trial.times(|sample| sample.busy).median().round();
        let share = self.roof().and_then(|roof| roof.share(&|name| self.task.size_or_usual(name), median));
        TimeLine { title, median, spread: passed.trial.spread(), samples: passed.trial.samples.len(), share }
    }

    fn roof(&self) -> Option<Roof> {
        let Task { signature, dtype, .. } = self.task;
        let operands = [None, signature.classification().output_dtype.as_deref()];
        Roof::plain(
            signature.primitive(),
            &self.task.settings(),
            dtype.word(),
            operands,
            Gpu::named(self.gpu.as_ref()?)?,
        )
    }

    /// Looks up the times that other runs and tables have for this job on this GPU.
    pub fn add_known(&mut self, stock: &dyn Stock) -> Result<()> {
        let Some(Ok(environment)) = self.gpu.as_deref().map(device::environment) else { return Ok(()) };
        let Task { signature, sizes, dtype, .. } = &self.task;
        let question = Question {
            primitive: self.primitive,
            sizes: &Vec::from_iter(sizes.iter().map(|(name, size)| (name.as_str(), *size))),
            dtype: dtype.word(),
            settings: Some(&self.task.settings()),
            variant: signature.variant(),
            gpu_id: &environment.spec.hardware.short_name(),
        };
        // All activations are one primitive, so only an operation's title tells GELU from ReLU.
        let function = if self.primitive == "activation" { signature.function } else { None };
        let is_same_function = |setup: &Setup, _: &Series| {
            let title = setup.words.operation.to_lowercase();
            function.is_none_or(|name| title.split(|c: char| !c.is_alphanumeric()).any(|word| word == name))
        };
        self.figures.known = known::times_among(&question, stock, &is_same_function)?;
        Ok(())
    }
}

fn remarks(measurement: &Measurement, Passed { trial, .. }: &Passed, own: &TimeLine) -> Vec<String> {
    let mut remarks = Vec::new();
    let span = trial.times(|sample| sample.span).median();
    if span > 2.0 * own.median {
        let span = quantity::measure(span, "ns");
        remarks.push(format!("From its first kernel to its last it takes {span}. The gaps between them do not count."));
    }
    if !trial.neighbours.is_empty() {
        let names = list(trial.neighbours.iter().map(|name| quote(name)), 5);
        remarks.push(format!(
            "A record holds only this file, and not {names}. Give --repository and --commit for the rest."
        ));
    }
    let Some(card) = &measurement.setting.gpu else { return remarks };
    if own.spread > STEADY {
        remarks.push(format!("Its median did not settle to within {}%.", significant(100.0 * STEADY, 1)));
    }
    if card.hip.is_some() {
        remarks.push("On AMD nothing checks that the GPU was idle and cool.".into());
    }
    if device::is_generic(&card.name) {
        remarks.push(format!("It is not recorded, since drivers give the name {} to many cards.", quote(&card.name)));
    }
    remarks
}
