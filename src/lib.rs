//! An index of GPU kernel benchmarks that lives in a git repository.
//!
//! Data flows one way, and each step takes the type that the step before made, so unvalidated data
//! cannot be ranked:
//!
//! ```text
//! store -> manifest -> catalog -> rank -> view -> render -> store
//! files    Document    Catalog    Standings views   bytes     site
//! ```
//!
//! `query` answers searches from views, `review` compares two catalogs, and `import` and `author`
//! write new manifests. The interface is the command line; the library offers only [`run`].

mod author;
mod catalog;
mod cli;
mod config;
mod diagnostic;
mod digest;
mod error;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod gpu;
mod import;
mod limits;
mod manifest;
mod preview;
#[cfg(test)]
mod properties;
mod query;
mod rank;
mod render;
mod review;
mod samples;
mod store;
mod text;
mod verify;
mod view;
mod workspace;

/// Runs the command line with this process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
