//! A Model Context Protocol server on standard input and output. Its tools only read.
//!
//! `rpc` carries requests and their replies, `protocol` says what each method means, and `tools` is the table of what
//! an agent can ask. `answer` holds what all answers share.

mod answer;
mod compare;
mod find;
mod group;
mod model;
mod protocol;
mod rank;
mod rpc;
mod run;
mod serving;
mod starter;
mod tools;

use kernelindex_core::base::error::Result;

pub use self::answer::known;
pub use self::tools::{Question, Tool, id};
use crate::reader::Source;

/// Answers each request in turn, until standard input ends. `print` writes whole lines to standard output.
/// `more_tools` are those of crates that use this one.
pub fn serve(source: &dyn Source, more_tools: &[Tool], print: fn(&str) -> Result<()>) -> Result<()> {
    let tools: Vec<_> = tools::TOOLS.iter().chain(more_tools).collect();
    rpc::serve(std::io::stdin().lock(), print, &|method, params| protocol::respond(source, &tools, method, params))
}
