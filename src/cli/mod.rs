//! The command line: one short file for each command, which wires the steps together and prints.

mod add;
mod build;
mod check;
mod compare;
mod digest;
mod find;
pub mod flags;
mod import;
mod index;
mod init;
mod mcp;
mod measure;
mod model;
mod print;
mod profile;
mod serve;
mod sign;
mod verify;

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// An index of GPU kernel benchmarks that lives in a git repository.
#[derive(Parser)]
#[command(name = "kernelindex", version, max_term_width = 110)]
#[command(
    after_help = "Exit status: 0 fine, warnings included; 1 the input is invalid; 2 wrong usage or an I/O failure."
)]
struct Arguments {
    /// The catalog: the folder that holds records/
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validate, digest and rank the records, and write the site
    Build(build::Build),
    /// Validate the records; with --base, review the change too
    Check(check::Check),
    /// Write a run, a note, a classification or a correction from flags
    #[command(subcommand)]
    Add(add::Add),
    /// Turn a benchmark tool's results into manifests
    Import(Box<import::Import>),
    /// Print the fastest known kernels for a workload
    Find(find::Find),
    /// Say which kernels in a profiler's trace are slower than the best known
    Profile(profile::Profile),
    /// Check a Python function, time it beside PyTorch's own, and record both
    Measure(Box<measure::Measure>),
    /// Show where a language model's step goes on a GPU, kernel by kernel
    Model(model::Model),
    /// Compare two GPUs, projects or releases; or this catalog with a site
    Compare(compare::Compare),
    /// Answer a coding agent: an MCP server on standard input and output
    Mcp(mcp::Mcp),
    /// Preview the site on 127.0.0.1, following each change
    Serve(serve::Serve),
    /// Print the digest, kind and name of each manifest in some files
    Digest(digest::Digests),
    /// Recompute the digests and the key of downloaded runs, or of runs at their addresses
    Verify(verify::Verify),
    /// Vouch for a rerun with an SSH key
    Sign(sign::Sign),
    /// Start another catalog, with its settings and workflows
    Init(init::Init),
}

/// For what a command holds until the process ends. Freeing a large catalog piece by piece would only delay that.
fn unfreed<T>(value: T) -> ManuallyDrop<T> {
    ManuallyDrop::new(value)
}

pub fn run() -> ExitCode {
    let Arguments { root, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // The message repeats the arguments, which may be a contributor's text.
            print::error(&error.render().to_string());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let outcome = match command {
        Command::Build(command) => command.run(&root),
        Command::Check(command) => command.run(&root),
        Command::Add(command) => command.run(&root),
        Command::Import(command) => command.run(&root),
        Command::Find(command) => command.run(&root),
        Command::Profile(command) => command.run(&root),
        Command::Measure(command) => command.run(&root),
        Command::Model(command) => command.run(&root),
        Command::Compare(command) => command.run(&root),
        Command::Mcp(command) => command.run(&root),
        Command::Serve(command) => command.run(&root),
        Command::Digest(command) => command.run(&root),
        Command::Verify(command) => command.run(),
        Command::Sign(command) => command.run(&root),
        Command::Init(command) => command.run(&root),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print::error(&error.to_string());
            ExitCode::from(error.exit_status())
        }
    }
}
