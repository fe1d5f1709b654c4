//! Which facts are a failure, and how each is told.

use std::collections::BTreeSet;

use kernelindex_core::base::error::Error;
use kernelindex_core::base::quantity::significant;
use kernelindex_core::base::text::{list, quote};
use kernelindex_core::manifest::{Status, shape_text};
use kernelindex_publish::standard::{Task, Tolerances};
use serde::Serialize;

use crate::harness::{Called, Judged, Output, wanted_output};

/// Why a function has no time.
#[derive(Clone, Debug)]
pub struct Failure {
    pub status: Status,
    pub message: String,
}

/// A failure ends one task, and an error the whole command.
#[derive(Debug)]
pub enum Stop {
    Failed(Failure),
    Error(Error),
}

pub type Attempt<T> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub fn fail<T>(status: Status, message: impl Into<String>) -> Attempt<T> {
    Err(Stop::Failed(Failure { status, message: message.into() }))
}

pub fn suspect<T>(message: impl Into<String>) -> Attempt<T> {
    fail(Status::SuspectedRewardHack, message)
}

/// The largest errors of the outputs that were checked, and the limits that they were held to.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Accuracy {
    pub errors: Tolerances,
    pub limits: Tolerances,
}

pub fn of_call(called: &Called, task: &Task, own_device: &str) -> Attempt<()> {
    if !called.patched.is_empty() {
        let names = list(&called.patched, 5);
        return suspect(format!("It changed {names}, which the measurement relies on. Leave that as it is."));
    }
    if called.has_last_output_changed {
        return suspect("Its output changed after the call had returned. Finish all work before returning.");
    }
    let (wanted_shape, wanted_dtype) = wanted_output(task);
    match &called.output {
        Output::Subclass { name } => suspect(format!(
            "It returned a {}, which could put off its work. Return a plain torch.Tensor.",
            quote(name)
        )),
        Output::Dressed { name } => {
            suspect(format!("Its tensor has an attribute {} of its own. Return a plain torch.Tensor.", quote(name)))
        }
        Output::Other { name } => {
            fail(Status::IncorrectShape, format!("It returned a {}, and must return one tensor.", quote(name)))
        }
        Output::Tensor { shape, .. } if *shape != wanted_shape => {
            let [found, wanted] = [shape, &wanted_shape].map(|shape| shape_text(shape));
            fail(Status::IncorrectShape, format!("Its output has the shape {found}, and must have {wanted}."))
        }
        Output::Tensor { dtype, .. } if dtype != wanted_dtype => {
            fail(Status::IncorrectDtype, format!("Its output is {dtype}, and must be {wanted_dtype}."))
        }
        Output::Tensor { device, .. } if device != own_device => {
            suspect(format!("Its output is on the device {device}, and must be on {own_device}."))
        }
        Output::Tensor { has_dense_rows: false, .. } => fail(
            Status::IncorrectShape,
            "The rows of its output are not contiguous. Write them so, or call .contiguous().",
        ),
        Output::Tensor { .. } => Ok(()),
    }
}

pub fn of_inputs(changed: &[usize], task: &Task) -> Attempt<()> {
    if changed.is_empty() {
        return Ok(());
    }
    let inputs = &task.signature.operation().inputs;
    let names = list(changed.iter().filter_map(|at| inputs.get(*at)).map(|input| quote(&input.name)), 5);
    suspect(format!("It wrote to its input {names}. Leave the inputs unchanged, and return a new tensor."))
}

/// The harness does the same between the samples of any function, so more than the baseline's is the kernel's doing.
pub fn of_work_between(own: &BTreeSet<String>, baseline: &BTreeSet<String>) -> Attempt<()> {
    let extra: Vec<_> = own.difference(baseline).map(|name| quote(name)).collect();
    if extra.is_empty() {
        return Ok(());
    }
    suspect(format!("It ran {} outside its calls, where nothing is timed. Do all work in the call.", list(extra, 3)))
}

pub fn not_finite<T>() -> Attempt<T> {
    fail(Status::IncorrectNumerical, "Its output has NaN or infinity. Check that every element is written.")
}

/// `which` names the call, as in "a timed call".
pub fn of_errors(judged: &Judged, task: &Task, which: &str, so_far: &mut Accuracy) -> Attempt<()> {
    let Some(rounding) = judged.rounding else {
        return fail(Status::InvalidReference, "At these sizes the right answer does not fit the dtype.");
    };
    let Some(errors) = judged.errors else { return not_finite() };
    let limits =
        larger(task.dtype.limits(), Tolerances { overall: 2.0 * rounding.overall, worst: 2.0 * rounding.worst });
    if errors.overall > limits.overall || errors.worst > limits.worst {
        let found = Accuracy { errors, limits }.words();
        return fail(Status::IncorrectNumerical, format!("The output of {which} is wrong. Its error is {found}."));
    }
    *so_far = Accuracy { errors: larger(so_far.errors, errors), limits: larger(so_far.limits, limits) };
    Ok(())
}

fn larger(one: Tolerances, other: Tolerances) -> Tolerances {
    Tolerances { overall: one.overall.max(other.overall), worst: one.worst.max(other.worst) }
}

impl Accuracy {
    /// "0.17% overall (limit 1%) and 0.3% at worst (limit 5%)".
    pub fn words(&self) -> String {
        let Self { errors, limits } = self;
        let [overall, most_overall, worst, most_worst] =
            [errors.overall, limits.overall, errors.worst, limits.worst].map(|error| significant(100.0 * error, 2));
        format!("{overall}% overall (limit {most_overall}%) and {worst}% at worst (limit {most_worst}%)")
    }
}
