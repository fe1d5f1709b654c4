//! Measures one task: the kernel in a process of its own, then the baseline in another, which judges them both.
//!
//! No code of the kernel's runs where the reference is computed, so a kernel cannot find it or bend the comparison.
//! Only one process uses the GPU at a time.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use kernelindex_core::author::device;
use kernelindex_core::base::decode::decode;
use kernelindex_core::base::error::{During, Error, Result};
use kernelindex_core::base::text::slug;
use kernelindex_core::base::{limits, quantity};
use kernelindex_core::physics::amounts::Amounts;
use kernelindex_core::physics::job::Job;
use kernelindex_core::physics::speed::Possibility;
use kernelindex_core::store;
use kernelindex_publish::standard::Task;

use crate::harness::{Harness, Setting};
use crate::process;
use crate::seeds::Seeds;
use crate::trial::{Runner, Trial};
use crate::verdict::{self, Accuracy, Attempt, Failure, Stop, suspect};

/// The function of a starter file.
const USUAL_FUNCTION: &str = "kernel";

/// A function in a Python file.
pub struct Kernel {
    path: PathBuf,
    pub function: String,
    /// The file as it was before it ran.
    pub source: Vec<u8>,
}

pub struct Bench {
    python: PathBuf,
    /// `None` for the CPU.
    gpu: Option<u32>,
    limit: Duration,
    /// Where to leave the profiler's traces.
    traces: Option<PathBuf>,
    /// A process that has run only baselines, and can take the next.
    idle: Option<Harness>,
}

pub struct Measurement {
    pub(crate) task: Task,
    pub(crate) setting: Setting,
    pub(crate) secret: u64,
    /// `None` where the baseline was measured alone.
    pub(crate) kernel: Option<Result<Passed, Failure>>,
    /// `None` where the kernel failed before it.
    pub(crate) baseline: Option<Result<Passed, Failure>>,
}

pub(crate) struct Passed {
    pub trial: Trial,
    pub accuracy: Accuracy,
}

impl Kernel {
    /// From `FILE.py:FUNCTION`, or `FILE.py` alone.
    pub fn read(given: &str) -> Result<Self> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let (file, function) =
            given.rsplit_once(':').filter(|(_, name)| is_name(name)).unwrap_or((given, USUAL_FUNCTION));
        let source = store::read(Path::new(file), limits::KERNEL_FILE_BYTES)?;
        decode(&source).map_err(|fault| fault.error(file))?;
        let path = std::path::absolute(file).during("read", Path::new(file))?;
        Ok(Self { path, function: function.into(), source })
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// "norm.py:kernel".
    pub fn label(&self) -> String {
        format!("{}:{}", self.file_name(), self.function)
    }

    /// The source that is recorded must be the one that ran.
    fn check_unchanged(&self) -> Result<()> {
        if fs::read(&self.path).is_ok_and(|now| now == self.source) {
            return Ok(());
        }
        Err(Error::Io(format!(
            "{} changed while it was measured, so nothing was written. Measure it again.",
            self.file_name()
        )))
    }
}

impl Bench {
    pub fn new(python: PathBuf, gpu: Option<u32>, limit: Duration, traces: Option<PathBuf>) -> Self {
        Self { python, gpu, limit, traces, idle: None }
    }

    pub fn measure(&mut self, task: &Task, kernel: Option<&Kernel>) -> Result<Measurement> {
        let folder = process::folder()?;
        let measurement = self.measure_in(folder.path(), task, kernel)?;
        if let Some(traces) = &self.traces {
            copy_traces(folder.path(), &traces.join(slug(&task.words())))?;
        }
        Ok(measurement)
    }

    fn measure_in(&mut self, folder: &Path, task: &Task, kernel: Option<&Kernel>) -> Result<Measurement> {
        let mut seeds = Seeds::new();
        let (secret, weight_seed) = (seeds.secret, seeds.draw());
        let mut run = |harness: &mut Harness, name: &str, file: &Path, function: &str| {
            let defined = harness.define(task, weight_seed);
            let runner = Runner { harness, task, seeds: &mut seeds, folder: folder.join(name) };
            settle(defined.and_then(|()| runner.run(file, function)))
        };
        let measurement =
            |setting, kernel, baseline| Measurement { task: task.clone(), setting, secret, kernel, baseline };

        let mut own = None;
        if let Some(kernel) = kernel {
            self.idle = None;
            let mut harness = self.start()?;
            let trial = run(&mut harness, "kernel", &kernel.path, &kernel.function)?;
            kernel.check_unchanged()?;
            match trial {
                Ok(trial) => own = Some(trial),
                Err(failure) => return Ok(measurement(harness.setting.clone(), Some(Err(failure)), None)),
            }
        }

        let mut harness = self.idle.take().map_or_else(|| self.start(), Ok)?;
        let setting = harness.setting.clone();
        let file = folder.join("baseline.py");
        fs::write(&file, task.signature.code).during("write", &file)?;
        let baseline = match run(&mut harness, "baseline", &file, USUAL_FUNCTION)? {
            Ok(trial) => settle(judge(&mut harness, task, trial, None))?,
            Err(failure) => Err(failure),
        };
        let kernel = match (own, &baseline) {
            (None, Ok(_)) => {
                self.idle = Some(harness);
                None
            }
            (None, Err(_)) => None,
            (Some(trial), Ok(baseline)) => Some(settle(judge(&mut harness, task, trial, Some(&baseline.trial)))?),
            (Some(trial), Err(_)) => {
                // A failure may have ended the process.
                drop(harness);
                let mut harness = self.start()?;
                Some(settle(harness.define(task, weight_seed).and_then(|()| judge(&mut harness, task, trial, None)))?)
            }
        };
        Ok(measurement(setting, kernel, Some(baseline)))
    }

    fn start(&self) -> Result<Harness> {
        Harness::start(&self.python, self.gpu, self.limit)
    }
}

impl Measurement {
    /// The kernel's outcome, or the baseline's where that was measured alone.
    pub(crate) fn subject(&self) -> &Result<Passed, Failure> {
        self.kernel.as_ref().or(self.baseline.as_ref()).expect("one of them ran")
    }

    /// Whether the same failure awaits every other task.
    pub fn is_hopeless(&self) -> bool {
        use kernelindex_core::manifest::Status::{CompileError, Timeout};
        self.kernel
            .as_ref()
            .is_some_and(|own| own.as_ref().is_err_and(|it| [CompileError, Timeout].contains(&it.status)))
    }
}

/// Tells a task's failure from the command's error.
fn settle<T>(attempt: Attempt<T>) -> Result<Result<T, Failure>> {
    match attempt {
        Ok(value) => Ok(Ok(value)),
        Err(Stop::Failed(failure)) => Ok(Err(failure)),
        Err(Stop::Error(error)) => Err(error),
    }
}

fn judge(harness: &mut Harness, task: &Task, trial: Trial, baseline: Option<&Trial>) -> Attempt<Passed> {
    if let Some(baseline) = baseline {
        verdict::of_work_between(&trial.between, &baseline.between)?;
    }
    let mut accuracy = Accuracy::default();
    let first = trial.first_outputs.iter().enumerate().map(|(at, output)| (format!("call {}", at + 1), output));
    let timed =
        trial.timed_outputs.iter().map(|output| ("a timed call, though not of the first calls,".into(), output));
    for (which, output) in first.chain(timed) {
        let judged = harness.judge(output.input_seed, output.row_seed, &output.path)?;
        verdict::of_errors(&judged, task, &which, &mut accuracy)?;
    }
    if let Some(card) = &harness.setting.gpu {
        check_possible(task, &card.name, trial.times(|sample| sample.busy).median())?;
    }
    Ok(Passed { trial, accuracy })
}

fn check_possible(task: &Task, gpu: &str, nanoseconds: f64) -> Attempt<()> {
    let Ok(environment) = device::environment(gpu) else { return Ok(()) };
    let primitive = task.signature.primitive();
    let job = Job::of_primitive(primitive, task.dtype.word(), [None, None]);
    let amounts = Amounts::plain(primitive, &task.settings());
    match job.bound_at(&amounts, &|name| task.size_or_usual(name), &environment.spec.hardware) {
        Some(bound) if Possibility::of(bound.nanoseconds() / nanoseconds) == Possibility::Impossible => {
            let [time, least] = [nanoseconds, bound.nanoseconds()].map(|time| quantity::measure(time, "ns"));
            suspect(format!("Its time of {time} is impossible, since this GPU needs at least {least} for the job."))
        }
        _ => Ok(()),
    }
}

fn copy_traces(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to).during("write", to)?;
    for name in ["kernel", "baseline"] {
        let rounds = (1..).map(|round| format!("round-{round}.json"));
        for round in rounds.take_while(|round| from.join(name).join(round).exists()) {
            let copy = to.join(format!("{name}-{round}"));
            fs::copy(from.join(name).join(round), &copy).during("write", &copy)?;
        }
    }
    Ok(())
}
