//! An index of GPU kernel benchmarks that lives in a git repository.
//!
//! This crate is the command line. The work is done by the seven crates in the folders beside this file, which
//! `docs/architecture.md` describes. The library offers only [`run`].

mod cli;
mod embedded;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;

/// Runs the command line with this process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
