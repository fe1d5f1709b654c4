//! `eval_results.json`: attempts at the problems of one level. Its times are milliseconds.

use serde_json::{Value, json};

use super::checkout::Checkout;
use super::problem::{Problem, Problems};
use super::{COPYRIGHT, REPOSITORY};
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::import::Options;
use crate::import::builder::Builder;
use crate::import::input::Input;
use crate::import::input::json::whole;
use crate::import::row::{self, Row, skip};
use crate::manifest::Status;
use crate::text::quote;

pub fn recognises(input: &Input) -> bool {
    input.has_keys(&["compiled", "correctness", "runtime"])
}

fn device(entry: &Value) -> Option<&str> {
    entry["runtime_stats"]["hardware"].as_str().or(entry["metadata"]["hardware"].as_str())
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let (text, options) = (input.json()?, builder.options);
    let problems = text.values()?.into_iter().flat_map(|value| value.entries());
    let entries: Vec<_> = problems
        .flat_map(|(number, entries)| entries.items().into_iter().map(move |entry| (number.clone(), entry)))
        .collect();
    let devices: std::collections::BTreeSet<_> =
        entries.iter().filter_map(|(_, entry)| device(&entry.value()).map(str::to_owned)).collect();
    builder.require(&[
        options.checkout.is_none().then_some("--checkout DIR (the KernelBench clone that was evaluated against)"),
        options.level.is_none().then_some("--level N (the level of the problems)"),
        options.implementation.is_none().then_some("--implementation NAME (who or what wrote the kernels)"),
        options.missing_gpu().filter(|_| devices.is_empty()),
    ])?;
    let (Some(folder), Some(level), Some(name)) = (&options.checkout, options.level, &options.implementation) else {
        return Ok(());
    };

    let attribution =
        format!("Submitted results on the KernelBench problems, which are {COPYRIGHT}, under the MIT licence.");
    let source = builder.source("kernelbench-eval", "KernelBench evaluations", REPOSITORY, None, &attribution);
    let checkout = Checkout::open(folder)?;
    let (modules, mut problems) = (checkout.current()?, Problems::new(&checkout, &builder.batch.workspace.catalog));
    builder
        .report
        .warn("the file names no revision, so its results are tied to the modules as the checkout has them now.");
    for (number, entry) in entries {
        let start = format!("level{level}/{}_", number.trim());
        let problem = match modules.keys().filter(|module| module.starts_with(&start)).collect::<Vec<_>>()[..] {
            [module] => problems.get(&modules, module, None)?.map(|problem| (module, problem)),
            _ => Err(skip(
                "NO_MODULE",
                format!("level {level} of the checkout has no single problem {}", quote(&number)),
            )),
        };
        let row = problem.and_then(|(module, problem)| row(&entry.value(), module, &problem, name, &source, options));
        // An attempt that failed early names no GPU, but the file is one evaluation on one machine.
        let only_device = devices.first().filter(|_| devices.len() == 1).cloned();
        builder.row(entry.line(), row.map(|row| Row { device: row.device.or(only_device), ..row }))?;
    }
    Ok(())
}

fn status(entry: &Value) -> Result<Status, Fault> {
    let (metadata, invalid) =
        (&entry["metadata"], || skip("INVALID_ROW", "the entry does not say whether it compiled and was correct"));
    let has = |key| metadata.get(key).is_some();
    Ok(match (entry["compiled"].as_bool().ok_or_else(invalid)?, entry["correctness"].as_bool().ok_or_else(invalid)?) {
        (true, true) if metadata["excessive_speedup"] == true => Status::SuspectedRewardHack,
        (true, true) => Status::Passed,
        // The harness also reports `compiled: false` when it dies while running a kernel.
        _ if has("runtime_error") || has("cuda_error") || has("other_error") => Status::RuntimeError,
        (false, _) => Status::CompileError,
        _ if metadata["correctness_issue"].as_str().is_some_and(|issue| issue.to_lowercase().contains("shape")) => {
            Status::IncorrectShape
        }
        _ => Status::IncorrectNumerical,
    })
}

fn row(
    entry: &Value,
    module: &str,
    problem: &Problem,
    name: &str,
    source: &str,
    options: &Options,
) -> Result<Row, Fault> {
    let (status, sample) = (status(entry)?, whole(&entry["sample_id"]).unwrap_or(0));
    let mut run = row::run(status, source, module);
    if matches!(status, Status::Passed | Status::SuspectedRewardHack) {
        let statistics = if entry["runtime_stats"].get("mean").is_some() {
            entry["runtime_stats"].clone()
        } else {
            json!({"mean": entry["runtime"]})
        };
        super::add_timing(&mut run, &statistics)
            .or_else(|fault| if status == Status::Passed { Err(fault) } else { Ok(()) })?;
        run["correctness"] = json!({"comparator": "kernelbench_allclose"});
    }
    let title = if sample == 0 { name.to_owned() } else { format!("{name} sample {sample}") };
    Ok(Row {
        benchmark: module.to_owned(),
        operation: problem.operation.clone(),
        workload: problem.workload.clone(),
        implementation: row::named_implementation(
            options,
            &title,
            &format!("{}::sample_{sample}", row::identifier(name)),
            "python",
        ),
        protocol: super::protocol(),
        device: device(entry).map(str::to_owned),
        machine: Value::Null,
        run,
        observed: None,
    })
}
