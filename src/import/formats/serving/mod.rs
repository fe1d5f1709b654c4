//! Serving results. A load generator's file becomes a `bench`, whichever tool wrote it; MLPerf's summary is apart.
//!
//! Only `--gpus` may be more than the file says, for several servers behind one router. Where a vLLM sweep varied the
//! parallel sizes, it is the most GPUs that were used: each run is filed under its own number.
//!
//! What each format reads:
//!
//! - `vllm`: One object, one a line, or a list. Lengths are the means that the run came to. The flags that `vllm bench
//!   sweep` varied are settings, or part of the workload if they shape the requests. A run with `spec_decode_*` figures
//!   has a speculative configuration. A ramped load and embeddings are skipped.
//! - `vllm`: deplodock's `*_benchmark.json`. It needs no flags. The date is the folder's, and the stack's version is
//!   its image's tag.
//! - `sglang`: The same. `server_info` gives the model, the version, the number of GPUs and the main settings, also for
//!   prefill and decode servers behind a router. Any other setting is kept if it differs between servers of one import.
//!   The range ratio is part of the workload.
//! - `guidellm`: `benchmarks.json`, from version 0.2. Figures are of its successful requests. Its "inter-token latency"
//!   is the TPOT of other tools, and is filed as that. A request that it stopped at its time limit is no failure.
//! - `mlperf`: `summary_results.json`. Closed, datacenter results in tokens a second that ran on accelerators. Limits
//!   are known for v5.1.
//! - `kernelindex`: An export's `serving_runs`. A run keeps its digest if its parts are in the export or the catalog.
//!   Otherwise an MLPerf run is rebuilt from its benchmark and scenario under a new digest, unless the catalog has that
//!   entry, and any other is skipped.
//!
//! A request that failed or gave no token counts in `error_rate`, and not in TTFT. If the text of SGLang's answers has
//! under 90% of the tokens that it counted, lengths and rates are estimated from the text, and the run says so.
//!
//! Times without a zone are taken as UTC. Requests a second are the answered ones over the duration. Standard
//! deviations are left out. A tool's goodput is kept as `request_goodput_rps`, which decides nothing, since the file
//! lacks its limits.

mod answers;
mod bench;
mod deplodock;
mod flags;
pub mod guidellm;
pub mod mlperf;
mod settings;
pub mod sglang;
mod sglang_server;
pub mod vllm;
mod vllm_sweep;

use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::limits;
use kernelindex_core::manifest::{Token, literal};
use kernelindex_core::physics::gpu;

use self::bench::Bench;
use self::flags::Flags;
use crate::format::Task;
use crate::input::folder::{JSON_ENDINGS, Listing};
use crate::input::json::{Json, Text};
use crate::input::{Content, Input};
use crate::results::skip;
use crate::sink::Sink;

/// The options that the load generators' formats take.
const OPTIONS: &[&[&str]] = &[&["gpu", "suite", "observed-at"]];

/// Reads one value of a file. `None` for a value that is no result of this tool.
type Reader = fn(Json, &Input) -> Option<Result<Bench, Fault>>;

/// A result, and where it stands.
struct Found {
    file: std::sync::Arc<str>,
    line: usize,
    bench: Result<Bench, Fault>,
}

/// A top-level value is one result, a list of them, or GuideLLM's report with its `benchmarks`.
fn results_of(json: Json) -> Vec<Json> {
    let benchmarks = json.list("benchmarks");
    if benchmarks.is_empty() { json.items() } else { benchmarks }
}

fn recognises(input: &Input, reader: Reader) -> bool {
    /// A folder is known by its first few files.
    const GLANCE: usize = 8;
    let holds_one = |file: &Input| {
        let rows = || file.abridged_json().and_then(Text::rows).into_iter().flatten().flatten();
        file.starts_as_json() && rows().flat_map(results_of).any(|json| reader(json, file).is_some())
    };
    match input.content {
        Content::Folder => Listing::of(&input.path, JSON_ENDINGS)
            .files
            .iter()
            .take(GLANCE)
            .any(|path| Input::open(path).is_ok_and(|file| holds_one(&file))),
        _ => holds_one(input),
    }
}

fn results_in(file: &Input, reader: Reader, found: &mut Vec<Found>) -> Result<()> {
    for row in file.abridged_json()?.rows()? {
        let values = match row {
            Ok(json) => results_of(json),
            Err(fault) => {
                found.push(Found { file: file.name.clone(), line: fault.at.line as usize, bench: Err(fault) });
                continue;
            }
        };
        for json in values {
            let other = || Err(skip(Code::InvalidRow, "this is no result of that tool"));
            found.push(Found {
                file: file.name.clone(),
                line: json.line(),
                bench: reader(json, file).unwrap_or_else(other),
            });
            if found.len() > limits::SERVING_RESULTS {
                let fault = Fault::limit("the number of results", limits::SERVING_RESULTS, "Import them in parts.");
                return Err(file.error(fault.on_line(json.line())));
            }
        }
    }
    Ok(())
}

/// Reads a file, or a sweep that was saved as a folder of files.
fn read(input: &Input, task: &Task, sink: &mut dyn Sink, reader: Reader) -> Result<()> {
    let mut found = Vec::new();
    let mut passed_over = Vec::new();
    if matches!(input.content, Content::Folder) {
        let listing = Listing::of(&input.path, JSON_ENDINGS);
        if listing.files.len() > limits::SERVING_RESULTS {
            let fault = Fault::limit("the number of JSON files", limits::SERVING_RESULTS, "Name a smaller folder.");
            return Err(input.error(fault));
        }
        for path in listing.files {
            results_in(&Input::open(&path)?, reader, &mut found)?;
        }
        passed_over = listing.passed_over;
    } else {
        results_in(input, reader, &mut found)?;
    }
    bench::tell_apart(found.iter_mut().filter_map(|found| Some(&mut found.bench.as_mut().ok()?.server)));
    let flags: Flags = task.flags();
    // Where some results are whole, one that lacks a flag is skipped rather than holding the others up.
    let benches = found.iter().filter_map(|found| found.bench.as_ref().ok());
    let fewest =
        benches.map(|bench| bench.missing(&flags, task.options)).min_by_key(|flags| flags.iter().flatten().count());
    task.require(&fewest.unwrap_or_default())?;
    for Found { file, line, bench } in found {
        sink.set_file(file.clone());
        if let Some(problem) = bench.as_ref().ok().and_then(|bench| bench.contradiction(&flags, task.options)) {
            return Err(Error::usage(problem));
        }
        let result = bench.and_then(|bench| bench.result(&flags, task.options));
        if let Some(run) = result.as_ref().ok().map(|result| &result.run.spec) {
            if let Some(share) =
                run.value(kernelindex_core::manifest::serving::ERROR_RATE, "reported").filter(|share| *share > 0.0)
            {
                let place = format!("{file} line {line}");
                sink.warn(&format!("{:.1}% of the requests at {place} failed, and its run says so.", share * 100.0));
            }
            let device = &run.topology.accelerator_model;
            if task.options.gpu.is_some() && gpu::Gpu::named(device).is_none() {
                let suggestion = kernelindex_core::author::device::suggestion(device);
                sink.warn(format!("the GPU is not in the table, so it is named as given. {suggestion}").trim_end());
            }
        }
        sink.serving_result(line, result)?;
    }
    passed_over.into_iter().try_for_each(|file| sink.pass_over(file))
}

/// The maker that any word of a device's name gives away.
fn vendor(device: &str) -> Option<Token> {
    device.split([' ', '-']).map(gpu::vendor).find(|vendor| *vendor != "unknown").map(literal)
}
