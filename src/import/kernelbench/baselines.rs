//! `results/timing/<host>/baseline_time_torch*.json` in a checkout.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::checkout::Checkout;
use super::problem::{Problem, Problems};
use super::{COPYRIGHT, REPOSITORY};
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::import::builder::Builder;
use crate::import::input::{Content, Input};
use crate::import::row::{self, Row, skip};
use crate::manifest::Status;
use crate::text::token;

const TIMINGS: &str = "results/timing";

pub fn recognises(input: &Input) -> bool {
    match input.content {
        Content::Folder => Checkout::is_one(&input.path),
        _ => input.has_keys(&["num_trials"]) && (1..=4).any(|level| input.has_keys(&[&format!("level{level}")])),
    }
}

struct TimingFile {
    host: String,
    file: String,
    /// `torch.compile`'s backend and mode; none for eager.
    compiled: Vec<String>,
    input: Input,
    /// The line, the module's name and its statistics.
    entries: Vec<(usize, String, Value)>,
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    if !matches!(input.content, Content::Folder) {
        let remedy =
            "Import the checkout that was timed, with this file at results/timing/HOST/baseline_time_torch.json.";
        return Err(input.error(Fault::new(
            "NOT_A_CHECKOUT",
            "a timing file alone does not say which modules were timed",
            remedy,
        )));
    }
    let checkout = Checkout::open(&input.path)?;
    builder.default_time = builder.default_time.take().or_else(|| checkout.commit_time());
    builder.require(&[builder
        .default_time
        .is_none()
        .then_some("--observed-at TIME (the folder is not a git clone, so it has no date)")])?;
    if !checkout.has_history() {
        builder.report.warn(
            "without the checkout's whole git history, it was not checked whether a module changed after it was timed.",
        );
    }
    let attribution = format!("The KernelBench problems and their baseline timings: {COPYRIGHT}.");
    let source = builder.source("kernelbench", "KernelBench baseline timings", REPOSITORY, Some("MIT"), &attribution);
    let project = builder
        .batch
        .project("PyTorch", Some("https://github.com/pytorch/pytorch"))
        .map_err(|fault| input.error(fault))?;

    let files = timing_files(input)?;
    let mut hosts: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (file, device) in files
        .iter()
        .flat_map(|file| file.entries.iter().filter_map(move |entry| Some((file, entry.2["hardware"].as_str()?))))
    {
        hosts.entry(device).or_default().insert(&file.host);
    }
    let (current, mut problems) = (checkout.current()?, Problems::new(&checkout, &builder.batch.workspace.catalog));
    for file in &files {
        builder.file = file.input.name.clone();
        let then = checkout.when_timed(&format!("{TIMINGS}/{}/{}", file.host, file.file))?;
        let (commit, modules) =
            then.as_ref().map_or((None, &current), |(commit, modules)| (Some(commit.as_str()), modules));
        for (line, name, statistics) in &file.entries {
            let row =
                problems.get(modules, name, commit)?.and_then(|problem| row(file, name, &problem, statistics, &source));
            let row = row.map(|row| {
                // Two machines that report one device are still two machines.
                let shared = row.device.as_deref().is_some_and(|device| hosts[device].len() > 1);
                let machine = json!({"host": shared.then_some(&file.host)});
                Row { machine, implementation: row.implementation.label("project", Some(&project)), ..row }
            });
            builder.row(*line, row)?;
        }
    }
    Ok(())
}

fn timing_files(checkout: &Input) -> Result<Vec<TimingFile>> {
    let mut files = Vec::new();
    let walk = walkdir::WalkDir::new(checkout.path.join(TIMINGS)).min_depth(2).max_depth(2).sort_by_file_name();
    for entry in walk.into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let host = entry
            .path()
            .parent()
            .and_then(|folder| folder.file_name())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let file = entry.file_name().to_string_lossy().into_owned();
        let mode = file
            .to_lowercase()
            .strip_prefix("baseline_time_torch")
            .and_then(|rest| rest.strip_suffix(".json"))
            .map(str::to_owned);
        let compiled = match mode.as_deref().map(|mode| (mode, mode.strip_prefix("_compile_"))) {
            // That folder has other layouts, and names no host.
            _ if host == "old" => continue,
            Some(("", _)) => Vec::new(),
            Some((_, Some(rest))) => rest.splitn(2, '_').filter(|part| *part != "default").map(str::to_owned).collect(),
            _ => continue,
        };
        let input = Input::open(entry.path())?;
        let text = input.json()?;
        let levels = text.values()?.into_iter().flat_map(|value| value.entries());
        let entries = levels.flat_map(|(level, problems)| {
            problems
                .entries()
                .into_iter()
                .map(move |(name, statistics)| (statistics.line(), format!("{level}/{name}"), statistics.value()))
        });
        files.push(TimingFile { host, file, compiled, entries: entries.collect(), input });
    }
    Ok(files)
}

fn row(file: &TimingFile, name: &str, problem: &Problem, statistics: &Value, source: &str) -> Result<Row, Fault> {
    if !statistics.is_object() {
        return Err(skip("NO_MEASUREMENT", "the problem has no timing"));
    }
    let (title, mode, interface) = match file.compiled.join(" ") {
        eager if eager.is_empty() => ("PyTorch eager".to_owned(), "torch".to_owned(), "torch_eager".to_owned()),
        how => (
            format!("torch.compile ({how})"),
            format!("torch-compile-{}", how.replace(' ', "-")),
            token(&format!("torch compile {how}")),
        ),
    };
    let mut implementation =
        row::implementation(&title, json!({"language": "python", "symbol": "Model.forward", "interface": interface}));
    implementation.spec["source"] = problem.module.clone();
    implementation.spec["licensing"] = json!({"declared": "MIT", "concluded": "MIT"});
    let mut run = row::run(Status::Passed, source, &format!("{}/{}", file.host, file.file));
    run["sourceNative"]["externalId"] = format!("{}/{mode}/{name}", file.host).into();
    super::add_timing(&mut run, statistics)?;
    Ok(Row {
        benchmark: name.to_owned(),
        operation: problem.operation.clone(),
        workload: problem.workload.clone(),
        implementation,
        protocol: super::protocol(),
        device: statistics["hardware"].as_str().map(str::to_owned),
        machine: Value::Null,
        run,
        observed: None,
    })
}
