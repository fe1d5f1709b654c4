//! Checks a Python function and times it beside PyTorch's own, under the standard protocol.
//!
//! 1. `plan` turns flags into tasks.
//! 2. A `process` runs the Python package in `harness/`, and `harness` has its commands and the facts that it answers with.
//! 3. A `trial` takes one function through the protocol. `samples` reads its times from the profiler's trace, `machine`
//!    asks what state the GPU is in, and `verdict` says which facts are a failure.
//! 4. The `bench` runs the trials of a kernel and of its baseline, and has the baseline's process judge both.
//! 5. `records` turns a measurement into manifests, and `report` into what is printed.
//!
//! This crate is a part of the program `kernelindex`, and promises nothing to other users.

pub mod bench;
mod harness;
pub mod interrupt;
mod machine;
pub mod plan;
mod process;
pub mod records;
pub mod report;
mod samples;
mod seeds;
pub mod text;
mod trial;
mod verdict;
