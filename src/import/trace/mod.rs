//! FlashInfer-Bench and SOL-ExecBench traces, with the definitions and solutions that they name.

mod definition;

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use serde_json::{Value, json};

use self::definition::Library;
use super::builder::Builder;
use super::input::json::{self, number};
use super::input::{Content, Input};
use super::row::{self, Row, skip};
use crate::author::Draft;
use crate::diagnostic::Fault;
use crate::error::{Error, Result};
use crate::manifest::{Scalar, Status, Time};
use crate::text::{quote, token};

const FALLBACK: &str = "Falling back to CUDA events";

fn is_trace(input: &Input) -> bool {
    input.has_keys(&["definition", "workload"])
}

/// The JSON files in a folder, in name order.
fn files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = walkdir::WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().filter_entry(visible);
    let is_json = |path: &PathBuf| {
        path.extension().is_some_and(|e| e.eq_ignore_ascii_case("json") || e.eq_ignore_ascii_case("jsonl"))
    };
    walk.flatten().map(walkdir::DirEntry::into_path).filter(|path| is_json(path) && path.is_file()).collect()
}

pub fn recognises(input: &Input) -> bool {
    match input.content {
        Content::Folder => files(&input.path, 8).iter().any(|path| Input::open(path).is_ok_and(|file| is_trace(&file))),
        _ => is_trace(input),
    }
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let is_folder = matches!(input.content, Content::Folder);
    let paths = if is_folder { files(&input.path, 8) } else { files(input.path.parent().unwrap_or(Path::new("")), 1) };
    let (mut library, mut traces) = (Library::default(), Vec::new());
    for path in paths {
        match Input::open(&path)
            .and_then(|file| if is_trace(&file) { Ok(true) } else { library.add(&file).map(|()| false) })
        {
            Ok(true) => traces.push(path),
            Ok(false) => {}
            // In a folder that was asked for, every file counts. A neighbour may be anything.
            Err(Error::Invalid(findings))
                if !is_folder || findings.iter().all(|finding| finding.code == "EMPTY_FILE") => {}
            Err(error) => return Err(error),
        }
    }
    if !is_folder {
        return read_trace(input, &library, builder);
    }
    traces.iter().try_for_each(|path| read_trace(&Input::open(path)?, &library, builder))
}

fn read_trace(input: &Input, library: &Library, builder: &mut Builder) -> Result<()> {
    let text = input.json()?;
    builder.file = input.name.clone();
    // The warning is logged once a process, so one line with it speaks for the whole file.
    let fell_back = input.text()?.contains(FALLBACK);
    for entry in text.rows()? {
        match entry {
            Ok(list) => list.items().into_iter().try_for_each(|entry| {
                let row = row(&entry.value(), fell_back, library, builder);
                builder.row(entry.line(), row)
            })?,
            Err(fault) => builder.row(fault.at.line as usize, Err(skip("INVALID_ROW", fault.message)))?,
        }
    }
    Ok(())
}

fn row(trace: &Value, fell_back: bool, library: &Library, builder: &mut Builder) -> Result<Row, Fault> {
    let evaluation = &trace["evaluation"];
    let (Some(name), Some(solution), true) =
        (trace["definition"].as_str(), trace["solution"].as_str(), evaluation.is_object())
    else {
        return Err(skip("NO_EVALUATION", "the line is a workload, without a result"));
    };
    let definition = library.definition(name)?;
    let found = library.solution(name, solution)?;
    if found.is_none() {
        builder
            .report
            .warn(&format!("no file describes the solution {}, so it is known by name alone.", quote(solution)));
    }
    let is_sol = trace["workload"]["tolerance"].is_object() || found.map_or(definition.is_sol, |found| found.is_sol);
    let (source, comparator) =
        if is_sol { ("sol-execbench", "sol_execbench_eval") } else { ("flashinfer-bench", "flashinfer_bench_eval") };
    let protocol = protocol(is_sol, fell_back, evaluation.get("log").is_none() && evaluation.get("log_file").is_some());

    let mut run = row::run(status(&evaluation["status"])?, source, name);
    let error = |name: &str| number(&evaluation["correctness"][name]).filter(|error| *error >= 0.0);
    if evaluation["correctness"].is_object() {
        run["correctness"] = json!({"comparator": comparator, "maximumAbsoluteError": error("max_absolute_error"), "maximumRelativeError": error("max_relative_error")});
    }
    if run["status"] == "passed" {
        let figure = |name: &str| number(&evaluation["performance"][name]).filter(|figure| *figure > 0.0);
        let statistic = if is_sol { "median" } else { "mean" };
        run["timing"] = json!({"primaryStatistic": statistic, "latencyNs": {statistic: row::nanoseconds(figure("latency_ms"), 1e6)?}});
        row::add_metrics(
            &mut run,
            ["latency_ms", "reference_latency_ms", "speedup_factor"].map(|name| (name, figure(name))),
        );
    }
    let environment = &evaluation["environment"];
    Ok(Row {
        benchmark: name.to_owned(),
        operation: definition.draft.clone(),
        workload: definition::workload(&definition.draft, &trace["workload"], comparator)?,
        implementation: found.map_or_else(|| definition::unseen_solution(solution), |found| found.draft.clone()),
        protocol,
        device: environment["hardware"].as_str().or(environment["device"].as_str()).map(str::to_owned),
        machine: software(&environment["libs"]),
        run,
        observed: evaluation["timestamp"].as_str().map(Time::from_tool).transpose()?,
    })
}

fn status(status: &Value) -> Result<Status, Fault> {
    match json::text(status) {
        hack if hack.eq_ignore_ascii_case("REWARD_HACK") => Ok(Status::SuspectedRewardHack),
        other => {
            Status::parse(&other).map_err(|_| skip("INVALID_ROW", format!("{} is not a known status", quote(&other))))
        }
    }
}

fn protocol(is_sol: bool, fell_back: bool, is_early: bool) -> Draft {
    let (harness, statistic, notes) = match is_sol {
        true => (
            ["SOL-ExecBench", "https://github.com/NVIDIA/SOL-ExecBench"],
            "median",
            "The median of the timed iterations.",
        ),
        false => (
            ["FlashInfer-Bench", "https://github.com/flashinfer-ai/flashinfer-bench"],
            "mean",
            "The mean of each trial's median.",
        ),
    };
    let (label, timer) = match (fell_back, is_sol || is_early) {
        (true, _) => (" with CUDA events", "cuda_events"),
        (false, true) => ("", "unstated"),
        (false, false) => (" with CUPTI", "cupti"),
    };
    row::protocol(&format!("{}{label}", harness[0]), harness, timer, statistic, notes)
}

fn software(libraries: &Value) -> Value {
    let is_version =
        |text: &&str| text.len() <= 100 && text.chars().all(|c| c.is_ascii_alphanumeric() || ".+-_".contains(c));
    let versions = libraries
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(name, version)| Some((token(name), version.as_str().filter(is_version)?)));
    let mut versions: HashMap<_, _> = versions.collect();
    let framework = versions.remove("torch").map(|version| json!({"name": "pytorch", "version": version}));
    let toolkit = versions.remove("cuda");
    json!({"software": {"framework": framework, "cudaToolkit": toolkit, "libraries": (Some(versions).filter(|rest| !rest.is_empty()))}})
}
