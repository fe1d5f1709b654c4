//! The commands of the Python harness, and the facts that it answers with. `session.py` is the other side.

use std::path::Path;
use std::time::{Duration, Instant};

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::limits;
use kernelindex_core::base::text::{clip, count};
use kernelindex_core::manifest::Status;
use kernelindex_publish::standard::{Dtype, Task, Tolerances};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::process::{Process, Reply};
use crate::verdict::{Attempt, Stop, fail};

/// Importing PyTorch from a slow disk can take this long, whatever limit a kernel has.
const START_SECONDS: u64 = 300;

pub struct Harness {
    process: Process,
    limit: Duration,
    deadline: Instant,
    pub setting: Setting,
}

/// Where kernels run.
#[derive(Clone, Default)]
pub struct Setting {
    /// PyTorch's.
    pub version: String,
    /// As PyTorch names it: `cpu` or `cuda:0`.
    pub device: String,
    pub gpu: Option<Card>,
}

#[derive(Clone, Deserialize)]
pub struct Card {
    pub name: String,
    pub uuid: String,
    /// The version that PyTorch was built with. It has one of the two.
    pub cuda: Option<String>,
    pub hip: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Answer<T> {
    Facts(T),
    #[serde(rename_all = "camelCase")]
    Exception {
        text: String,
        is_out_of_memory: bool,
    },
}

#[derive(Deserialize)]
struct Survey {
    version: String,
    gpus: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Called {
    pub output: Output,
    /// Those of Python that were alive when the call returned.
    pub threads: Vec<u64>,
    /// The names that no longer mean what they did before the kernel's file was imported.
    pub patched: Vec<String>,
    /// Whether the output of the call before changed after that call had returned.
    pub has_last_output_changed: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Output {
    #[serde(rename_all = "camelCase")]
    Tensor {
        shape: Vec<i64>,
        dtype: String,
        device: String,
        has_dense_rows: bool,
    },
    /// A tensor with an attribute of its own, which has this name.
    Dressed {
        name: String,
    },
    Subclass {
        name: String,
    },
    Other {
        name: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Kept {
    pub is_finite: bool,
    /// By their positions among the arguments.
    pub changed_inputs: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    pub changed_inputs: Vec<usize>,
    /// The modules that the file imported from its own folder.
    pub neighbours: Vec<String>,
}

/// Each is `None` where it is not finite.
#[derive(Deserialize)]
pub struct Judged {
    pub errors: Option<Tolerances>,
    /// Those of the reference itself, once it is rounded to the output's dtype.
    pub rounding: Option<Tolerances>,
}

/// A step of the protocol, for a message: what was going on, and what an exception in it means.
#[derive(Clone, Copy)]
struct During(&'static str, Status);

const CALLING: During = During("in a call", Status::RuntimeError);
const CHECKING: During = During("while the output was saved", Status::RuntimeError);
const PROFILING: During = During("in the profiler", Status::IncompleteEvidence);

impl Harness {
    /// `gpu` is a device's number, or `None` for the CPU. `limit` is for each trial.
    pub fn start(python: &Path, gpu: Option<u32>, limit: Duration) -> Result<Self> {
        let (process, deadline) = (Process::start(python)?, Instant::now() + Duration::from_secs(START_SECONDS));
        let mut harness =
            Self { process, limit: Duration::from_secs(START_SECONDS), deadline, setting: Setting::default() };
        let starting = During("as it started", Status::RuntimeError);
        let python = python.display();
        let unfit = |stop| match stop {
            Stop::Error(error) => error,
            Stop::Failed(failure) if failure.message.contains("No module named 'torch'") => Error::Io(format!(
                "{python} has no PyTorch. Run `{python} -m pip install torch`, or name another Python with --python."
            )),
            Stop::Failed(failure) => Error::Io(format!(
                "{python} cannot run the harness, which needs Python 3.9 and PyTorch 2.5 or later. Name another with \
                 --python.\n{}",
                failure.message
            )),
        };
        let Survey { version, gpus } = harness.ask(json!({"do": "survey"}), starting).map_err(unfit)?;
        if let Some(index) = gpu.filter(|index| *index >= gpus) {
            return Err(Error::Io(match gpus {
                0 => format!(
                    "PyTorch {version} finds no GPU. To check a kernel and time it on the CPU, add --device cpu. If \
                     this machine has a GPU, install a build of PyTorch for it."
                ),
                _ => format!("there is no GPU {index}: PyTorch finds {}, counted from 0.", count(gpus as usize, "GPU")),
            }));
        }
        let card: Option<Card> = harness.ask(json!({"do": "open", "gpu": gpu}), starting).map_err(unfit)?;
        let device = gpu.map_or("cpu".into(), |index| format!("cuda:{index}"));
        harness.setting = Setting { version, device, gpu: gpu.and(card) };
        harness.limit = limit;
        Ok(harness)
    }

    /// Draws the weights, and starts the time limit anew.
    pub fn define(&mut self, task: &Task, seed: u64) -> Attempt<()> {
        self.deadline = Instant::now() + self.limit;
        let command = json!({"do": "define", "job": job(task), "seed": seed});
        self.ask(command, During("while the weights were drawn", Status::ResourceExceeded))
    }

    pub fn load(&mut self, path: &Path, function: &str) -> Attempt<()> {
        let command = json!({"do": "load", "path": path.to_string_lossy(), "function": function});
        self.ask(command, During("while the file was loaded", Status::CompileError))
    }

    pub fn call(&mut self, seed: u64, is_sample: bool) -> Attempt<Called> {
        self.ask(json!({"do": "call", "seed": seed, "is_sample": is_sample}), CALLING)
    }

    pub fn keep(&mut self, row_seed: u64, path: &Path) -> Attempt<Kept> {
        self.ask(json!({"do": "keep", "seed": row_seed, "path": path.to_string_lossy()}), CHECKING)
    }

    pub fn start_round(&mut self) -> Attempt<()> {
        self.ask(json!({"do": "start_round"}), PROFILING)
    }

    pub fn end_round(&mut self, trace: &Path) -> Attempt<()> {
        self.ask(json!({"do": "end_round", "path": trace.to_string_lossy()}), PROFILING)
    }

    pub fn finish(&mut self) -> Attempt<Finished> {
        self.ask(json!({"do": "finish"}), CHECKING)
    }

    pub fn judge(&mut self, input_seed: u64, row_seed: u64, path: &Path) -> Attempt<Judged> {
        // The reference's time is not the kernel's.
        self.deadline = Instant::now() + self.limit;
        let path = path.to_string_lossy();
        let command = json!({"do": "judge", "input_seed": input_seed, "row_seed": row_seed, "path": path});
        self.ask(command, During("while the reference was computed", Status::InvalidReference))
    }

    fn ask<T: DeserializeOwned>(&mut self, command: Value, During(when, status): During) -> Attempt<T> {
        let (status, message) = match self.process.ask(&command.to_string(), self.deadline)? {
            Reply::TooLong => {
                let limit = limits::size(limits::HARNESS_ANSWER_BYTES);
                (Status::IncompleteEvidence, format!("The harness's answer {when} is over the limit of {limit}."))
            }
            Reply::Answer(line) => match serde_json::from_slice(&line) {
                Ok(Answer::Facts(facts)) => return Ok(facts),
                Ok(Answer::Exception { text, is_out_of_memory: true }) => {
                    let message = format!("Memory ran out {when}. Try smaller sizes.\n{}", text.trim_end());
                    (Status::ResourceExceeded, message)
                }
                Ok(Answer::Exception { text, .. }) => {
                    (status, format!("Python raised an exception {when}:\n{}", text.trim_end()))
                }
                Err(cause) => {
                    let cause = cause.to_string();
                    (Status::IncompleteEvidence, format!("The harness's answer cannot be read: {}.", clip(&cause, 200)))
                }
            },
            Reply::Ended(exit) => (Status::RuntimeError, format!("Python crashed or exited {when}, with {exit}.")),
            Reply::Late => {
                let seconds = self.limit.as_secs();
                (Status::Timeout, format!("It was stopped {when}, at the limit of {seconds} s. --timeout raises that."))
            }
        };
        match self.process.last_words() {
            printed if printed.is_empty() => fail(status, message),
            printed => fail(status, format!("{message}\nThe last that it printed:\n{printed}")),
        }
    }
}

/// PyTorch's name for a dtype of a manifest.
pub fn torch_dtype(dtype: &str) -> &str {
    match dtype {
        "fp32" | "tf32" => "float32",
        "fp16" => "float16",
        "bf16" => "bfloat16",
        "fp8_e4m3" => "float8_e4m3fn",
        other => other,
    }
}

/// The shape and PyTorch's dtype of what a kernel must return.
pub fn wanted_output(task: &Task) -> (Vec<i64>, &'static str) {
    let output = &task.signature.operation().outputs[0];
    let (shape, declared) = task.shape(output).zip(output.tensor.as_ref()).expect("an output is a tensor");
    (shape, torch_dtype(task.dtype_of(&declared.dtype)))
}

/// The task's workload, as `inputs.Job` has it.
fn job(task: &Task) -> Value {
    let (case, inputs) = (task.case(), &task.signature.operation().inputs);
    let tensors = inputs.iter().filter_map(|input| case.tensors.get(&input.name)).map(|tensor| {
        let generator = tensor.data.as_ref().map(|data| &data.generator);
        json!({"shape": tensor.shape, "dtype": torch_dtype(&tensor.dtype), "generator": generator})
    });
    let scalars = case.scalars.iter().flatten().map(|(_, scalar)| match &*scalar.dtype {
        "bool" => json!(scalar.value.0 != 0.0),
        _ => json!(scalar.value.0),
    });
    let (shape, dtype) = wanted_output(task);
    json!({
        "name": task.signature.name,
        "tensors": Vec::from_iter(tensors),
        "scalars": Vec::from_iter(scalars),
        "outputShape": shape,
        "outputDtype": dtype,
        "allowsTf32": task.dtype == Dtype::Tf32,
    })
}
