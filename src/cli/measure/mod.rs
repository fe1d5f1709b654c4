//! `measure`: checks a Python function, times it beside PyTorch's own, and records both.

mod job;
mod record;

use std::path::{Path, PathBuf};
use std::time::Duration;

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::manifest::{Commit, Status, Text, Token};
use kernelindex_measure::bench::{Bench, Kernel};
use kernelindex_measure::plan::Plan;
use kernelindex_measure::records::Credit;
use kernelindex_measure::report::{Outcome, Report};
use kernelindex_measure::text;

use self::job::JobFlags;
use self::record::{Recorder, Written};
use super::flags::{license, parsed};
use super::index::IndexFlags;
use super::print;

const USUAL_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const RECORD: &str = "The record";

#[derive(clap::Args)]
#[command(after_help = "To start:\n  kernelindex measure --template --primitive rmsnorm > kernel.py\n  \
                        kernelindex measure kernel.py:kernel --primitive rmsnorm --size rows=64 cols=4096")]
pub struct Measure {
    /// The kernel. Without it, PyTorch's own is measured alone
    #[arg(value_name = "FILE.py:FUNCTION")]
    kernel: Option<String>,
    /// Print a starter file, and measure nothing
    #[arg(long)]
    template: bool,
    /// A GPU's number, or `cpu` to try a kernel out without one
    #[arg(long, value_name = "N|cpu", value_parser = device, default_value = "0")]
    device: Device,
    /// The Python that has PyTorch
    #[arg(long, value_name = "PATH", default_value = USUAL_PYTHON)]
    python: PathBuf,
    /// The most that one function may take at one size, compiling included
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Keep the profiler's traces in this folder
    #[arg(long, value_name = "DIR")]
    traces: Option<PathBuf>,
    /// Measure and rank, and write no record
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    index: IndexFlags,
    #[command(flatten)]
    job: JobFlags,

    /// The kernel's name. Files that are measured under one name are its revisions
    #[arg(long, value_parser = parsed::<Text<200>>, requires = "kernel", help_heading = RECORD)]
    name: Option<Text<200>>,
    /// Such as triton or cuda
    #[arg(long, value_parser = parsed::<Token>, default_value = "python", help_heading = RECORD)]
    language: Token,
    /// The kernel's licence, as an SPDX expression such as MIT
    #[arg(long, value_name = "SPDX", value_parser = license, requires = "kernel", help_heading = RECORD)]
    license: Option<String>,
    /// Where its code is public
    #[arg(long, value_name = "URL", value_parser = parsed::<Text<2000>>, requires = "kernel", help_heading = RECORD)]
    repository: Option<Text<2000>>,
    #[arg(long, value_parser = parsed::<Commit>, requires = "repository", help_heading = RECORD)]
    commit: Option<Commit>,
    /// Who measured it
    #[arg(long, value_name = "NAME", value_parser = parsed::<Text<200>>, help_heading = RECORD)]
    author: Option<Text<200>>,
}

/// A GPU's number, or `None` for the CPU.
#[derive(Clone, Copy)]
struct Device(Option<u32>);

fn device(text: &str) -> Result<Device, String> {
    match text.trim().to_lowercase().as_str() {
        "cpu" => Ok(Device(None)),
        "cuda" | "gpu" => Ok(Device(Some(0))),
        other => match other.trim_start_matches("cuda:").parse() {
            Ok(index) => Ok(Device(Some(index))),
            Err(_) => Err("give `cpu`, or a GPU's number, as in 0 or cuda:0".into()),
        },
    }
}

impl Measure {
    pub fn run(mut self, root: &Path) -> Result<()> {
        let given = self.kernel.take().or_else(|| self.job.take_file());
        if self.template {
            return print::text(&self.job.first_task(root, &self.index)?.starter());
        }
        let kernel = given.as_deref().map(Kernel::read).transpose()?;
        let Plan { tasks, mut notes } = self.job.plan(root, &self.index, kernel.is_some())?;
        let recorder = self.device.0.map(|_| Recorder::new(root, &self.index, self.dry_run)).transpose()?;

        let mut bench = Bench::new(self.python, self.device.0, Duration::from_secs(self.timeout.into()), self.traces);
        let progress = print::progress("Measuring");
        progress.set_length(tasks.len() as u64);
        let mut measurements = Vec::new();
        for task in progress.wrap_iter(tasks.iter()) {
            progress.set_message(format!("Measuring {}", task.words()));
            let measurement = bench.measure(task, kernel.as_ref())?;
            let is_hopeless = measurement.is_hopeless();
            measurements.push(measurement);
            if is_hopeless && measurements.len() < tasks.len() {
                notes.push("The other sizes were not tried.".into());
                break;
            }
        }
        drop((bench, progress));

        let mut results: Vec<_> = measurements.iter().map(|it| Outcome::new(it, kernel.as_ref())).collect();
        let Self { name, language, repository, commit, author, .. } = self;
        let credit =
            Credit { name, language, license: self.license.as_deref().map(Text::clipped), repository, commit, author };
        let written = match recorder {
            Some(recorder) => recorder.record(&measurements, kernel.as_ref(), &credit, &mut results, &mut notes),
            None => {
                notes.push(
                    "A time on the CPU is only a trial: it is not recorded, ranked or held against any GPU's.".into(),
                );
                Ok(Written::default())
            }
        };
        // The times are shown even if they could not be written.
        let files = written.as_ref().map_or(Vec::new(), |written| written.files.clone());
        let report = Report::new(results, notes, files);
        if self.json { print::json(&report) } else { print::text(&text::of(&report)) }?;
        let written = written?;
        if !self.json {
            print::text(&written.text)?;
        }
        if report.figures.status == Status::Passed { Ok(()) } else { Err(Error::Invalid(Vec::new())) }
    }
}
