//! One function's way through the protocol: three calls to check, a warm-up, and rounds of timed calls.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use kernelindex_core::base::error::During;
use kernelindex_core::manifest::samples::{Centre, Samples};
use kernelindex_publish::standard::Task;

use crate::harness::{Called, Harness};
use crate::machine::Reading;
use crate::samples::{self, Sample};
use crate::seeds::Seeds;
use crate::verdict::{self, Attempt, suspect};

const FIRST_CHECKS: usize = 3;
const TIMED_CHECKS: usize = 8;
const WARM_CALLS: usize = 10;
const WARM_TIME: Duration = Duration::from_millis(200);
const ROUND: usize = 30;
const FEWEST_SAMPLES: usize = 10;
const MOST_SAMPLES: usize = 300;
const MOST_TIME: Duration = Duration::from_secs(15);
/// Sampling ends once the median's interval is within this share of it.
pub const STEADY: f64 = 0.01;

/// What a function did. Its outputs are not yet judged.
#[derive(Default)]
pub struct Trial {
    pub samples: Vec<Sample>,
    pub first_outputs: Vec<SavedOutput>,
    pub timed_outputs: Vec<SavedOutput>,
    /// What ran between its samples.
    pub between: BTreeSet<String>,
    /// Of the GPU, before and after.
    pub readings: Vec<Reading>,
    /// The modules that it imported from its own folder.
    pub neighbours: Vec<String>,
}

pub struct SavedOutput {
    pub input_seed: u64,
    pub row_seed: u64,
    pub path: PathBuf,
}

pub struct Runner<'r> {
    pub harness: &'r mut Harness,
    pub task: &'r Task,
    pub seeds: &'r mut Seeds,
    /// For its outputs and traces. It must not exist yet.
    pub folder: PathBuf,
}

impl Trial {
    pub fn times(&self, time: fn(&Sample) -> u64) -> Samples {
        Samples::new(self.samples.iter().map(|sample| time(sample) as f64).collect()).expect("a trial has samples")
    }

    /// How far the median's 95% interval reaches from it, as a share.
    pub fn spread(&self) -> f64 {
        let times = self.times(|sample| sample.busy);
        let interval = times.timing(Centre::Median).latency_ns.confidence95.expect("a trial has enough samples");
        interval.map(|end| (end.0 as f64 / times.median() - 1.0).abs()).into_iter().fold(0.0, f64::max)
    }
}

impl Runner<'_> {
    /// The harness has the task's weights.
    pub fn run(mut self, file: &Path, function: &str) -> Attempt<Trial> {
        std::fs::create_dir(&self.folder).during("write", &self.folder)?;
        let mut trial = Trial::default();
        self.read_machine(&mut trial)?;
        self.harness.load(file, function)?;
        for number in 0..FIRST_CHECKS {
            let (seed, _) = self.call(false)?;
            trial.first_outputs.push(self.keep(seed, &format!("first-{number}.pt"))?);
        }
        let threads = self.warm_up()?;
        let start = Instant::now();
        loop {
            self.round(&mut trial, &threads, start)?;
            if trial.samples.len() >= MOST_SAMPLES || start.elapsed() >= MOST_TIME || trial.spread() <= STEADY {
                break;
            }
        }
        self.read_machine(&mut trial)?;
        // The experts that are picked, and so the kernels that serve them, differ from call to call.
        let has_other_kernels = trial.samples.array_windows().any(|[one, next]| one.kernels != next.kernels);
        if has_other_kernels && self.task.signature.name != "moe" {
            return suspect("It ran other kernels in some timed calls than in others. Do the same work in each.");
        }
        let finished = self.harness.finish()?;
        verdict::of_inputs(&finished.changed_inputs, self.task)?;
        Ok(Trial { neighbours: finished.neighbours, ..trial })
    }

    fn read_machine(&self, trial: &mut Trial) -> Attempt<()> {
        if let Some(card) = &self.harness.setting.gpu
            && let Some(reading) = Reading::of(card)?
        {
            reading.check()?;
            trial.readings.push(reading);
        }
        Ok(())
    }

    /// Gives the threads that are alive after it, such as those of a compiler.
    fn warm_up(&mut self) -> Attempt<Vec<u64>> {
        let start = Instant::now();
        let mut calls = 0;
        loop {
            let (_, called) = self.call(false)?;
            calls += 1;
            if calls >= WARM_CALLS && start.elapsed() >= WARM_TIME {
                return Ok(called.threads);
            }
        }
    }

    fn round(&mut self, trial: &mut Trial, threads: &[u64], start: Instant) -> Attempt<()> {
        self.harness.start_round()?;
        let earlier = trial.samples.len();
        let mut calls = 0;
        loop {
            let (seed, called) = self.call(true)?;
            if called.threads.iter().any(|thread| !threads.contains(thread)) {
                return suspect(
                    "A thread that it started was still running after the call. Wait for it before returning.",
                );
            }
            calls += 1;
            self.keep_by_chance(seed, earlier + calls, &mut trial.timed_outputs)?;
            if calls == ROUND || (earlier + calls >= FEWEST_SAMPLES && start.elapsed() >= MOST_TIME) {
                break;
            }
        }
        let trace = self.folder.join(format!("round-{}.json", earlier / ROUND + 1));
        self.harness.end_round(&trace)?;
        let round = samples::read(&trace, calls, self.harness.setting.gpu.is_some())?;
        trial.samples.extend(round.samples);
        trial.between.extend(round.between);
        Ok(())
    }

    /// Reservoir sampling: however many calls there will be, each is as likely as any other to be checked.
    fn keep_by_chance(&mut self, seed: u64, calls: usize, kept: &mut Vec<SavedOutput>) -> Attempt<()> {
        let place = if kept.len() < TIMED_CHECKS { kept.len() } else { (self.seeds.draw() % calls as u64) as usize };
        if place < TIMED_CHECKS {
            let output = self.keep(seed, &format!("timed-{place}.pt"))?;
            match kept.get_mut(place) {
                Some(earlier) => *earlier = output,
                None => kept.push(output),
            }
        }
        Ok(())
    }

    /// Gives the seed of the call's inputs too.
    fn call(&mut self, is_sample: bool) -> Attempt<(u64, Called)> {
        let seed = self.seeds.draw();
        let called = self.harness.call(seed, is_sample)?;
        verdict::of_call(&called, self.task, &self.harness.setting.device)?;
        Ok((seed, called))
    }

    fn keep(&mut self, input_seed: u64, name: &str) -> Attempt<SavedOutput> {
        let output = SavedOutput { input_seed, row_seed: self.seeds.draw(), path: self.folder.join(name) };
        let kept = self.harness.keep(output.row_seed, &output.path)?;
        verdict::of_inputs(&kept.changed_inputs, self.task)?;
        if kept.is_finite { Ok(output) } else { verdict::not_finite() }
    }
}
