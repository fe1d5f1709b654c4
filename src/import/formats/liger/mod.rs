//! Liger-Kernel's `all_benchmark_data.csv`.
//!
//! These hold for Liger-Kernel's scripts at ead96b61, of 2026-08-21. The file records no timer, and its times are
//! local.
//!
//! Each kind of row is timed in its own way:
//!
//! - `speed`: The median of Triton's `do_bench`.
//! - `speed` of `megatron_cross_entropy`: From 2026-06-15, the date of the rows that came with commit 80f19ad7: the
//!   median of five loop means from CUDA events, with no cache flush. It has a protocol of its own.
//! - `backward` of `megatron_*`: The forward pass runs inside the timer, as in `full`, so these rows are skipped.
//! - `memory`: The median of PyTorch's peak allocation, in MiB although the file says MB.
//!
//! Liger measures a new kernel before it releases it. Where a row's version lacks the kernel, the implementation gets
//! the label `first_release`, and is not deployable.

mod release;
mod script;

use kernelindex_core::author::workload::Request;
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::{quote, slug, token};
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::*;
use serde_json::Value;

use crate::format::{Format, Task};
use crate::input::csv::{Cells, Csv};
use crate::input::{Input, json};
use crate::options::FOR_KERNELS;
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| Csv::has_columns(input, &COLUMNS[..2]),
    takes: &[FOR_KERNELS, &["implementation"]],
    ..Format::new("liger", read)
};

const REPOSITORY: &str = "https://github.com/linkedin/Liger-Kernel";
const LICENSE: &str = "BSD-2-Clause";
const COLUMNS: [&str; 12] = [
    "kernel_name",
    "kernel_provider",
    "kernel_operation_mode",
    "metric_name",
    "metric_unit",
    "x_name",
    "x_value",
    "y_value_50",
    "extra_benchmark_config_str",
    "gpu_name",
    "timestamp",
    "liger_version",
];

const TOOL: Tool = Tool { name: "Liger-Kernel benchmark scripts", repository: REPOSITORY };
const SPEED: ToolProtocol = ToolProtocol {
    name: "Liger-Kernel speed",
    tool: TOOL,
    timer: "triton_do_bench",
    statistic: "median",
    notes: "The median time of a pass, with the 20th and 80th percentiles, which are not a confidence interval. \
            The file does not record the PyTorch, Triton or CUDA version.",
};
const LOOPED_SPEED: ToolProtocol = ToolProtocol {
    name: "Liger-Kernel speed in a loop",
    tool: TOOL,
    timer: "cuda_events",
    statistic: "median",
    notes: "The median of five loops, each timed as a whole and divided by its passes. The cache is not flushed.",
};
/// The one script that does not call `do_bench`, and the day of the rows that came with the loop, in commit 80f19ad7.
const LOOPED_KERNEL: &str = "megatron_cross_entropy";
const LOOPED_SINCE: jiff::civil::Date = jiff::civil::date(2026, 6, 15);
/// The scripts whose `backward` mode times the same calls as their `full` mode.
const FORWARD_IN_BACKWARD: [&str; 3] = ["megatron_cross_entropy", "megatron_rms_norm", "megatron_swiglu"];
const MEMORY: ToolProtocol = ToolProtocol {
    name: "Liger-Kernel memory",
    tool: TOOL,
    timer: "peak_allocated_memory",
    statistic: "median",
    notes: "The median of the peak GPU memory that PyTorch allocated during a pass.",
};

fn speed() -> Draft<Protocol> {
    SPEED
        .draft()
        .label("warmup", Some("About 25 ms of calls, which is do_bench's default."))
        .label("repeats", Some("As many calls as fit in 10 to 500 ms, as each script sets."))
        .label("cache", Some("do_bench flushes L2 before each timed call."))
        .label("script", Some(&script::address("utils.py")))
}

fn looped_speed() -> Draft<Protocol> {
    LOOPED_SPEED
        .draft()
        .label("warmup", Some("10 calls, not timed."))
        .label("repeats", Some("5 loops of 50 calls, each loop between one pair of events."))
        .label("cache", Some("L2 is never flushed."))
        .label("script", Some(&script::address("benchmark_megatron_cross_entropy.py")))
}

fn memory() -> Draft<Protocol> {
    MEMORY
        .draft()
        .label("warmup", Some("None."))
        .label("repeats", Some("10 passes, with PyTorch's record of the peak reset before each."))
        .label("script", Some(&script::address("utils.py")))
}

struct Provider {
    /// The start of its name.
    prefix: &'static str,
    project: &'static str,
    repository: &'static str,
}

const PROVIDERS: [Provider; 5] = [
    Provider { prefix: "liger", project: "Liger-Kernel", repository: REPOSITORY },
    Provider { prefix: "torch", project: "PyTorch", repository: "https://github.com/pytorch/pytorch" },
    Provider {
        prefix: "huggingface",
        project: "Hugging Face Transformers",
        repository: "https://github.com/huggingface/transformers",
    },
    Provider { prefix: "deepspeed", project: "DeepSpeed", repository: "https://github.com/deepspeedai/DeepSpeed" },
    Provider { prefix: "megatron", project: "Megatron-LM", repository: "https://github.com/NVIDIA/Megatron-LM" },
];

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let csv = Csv::with_columns(input, &COLUMNS)?;
    let attribution =
        "The Liger-Kernel benchmark suite and its published results: copyright 2024 LinkedIn Corporation.";
    let credit = Source {
        title: literal("Liger-Kernel benchmarks"),
        url: Some(literal(REPOSITORY)),
        license: Some(literal(LICENSE)),
        attribution: Some(literal(attribution)),
    };
    let source = sink.source("liger-kernel", credit);
    let providers: foldhash::HashSet<_> =
        csv.rows().map(|cells| (cells.text("kernel_provider"), title(cells))).collect();
    sink.state_kernels(&providers.iter().flat_map(|(provider, title)| [*provider, title]).collect::<Vec<_>>());
    for cells in csv.rows() {
        match result(cells, &source, task, sink) {
            Ok(attempt) if attempt.outcome.status != Status::Passed => {
                sink.unmeasured(cells.line, Ok(attempt), results::no_figure())?
            }
            result => sink.result(cells.line, result)?,
        }
    }
    Ok(())
}

fn result(cells: Cells, source: &str, task: &Task, sink: &mut dyn Sink) -> Result<KernelResult, Fault> {
    let cells = cells.complete()?;
    for column in ["kernel_name", "kernel_provider", "x_name", "x_value"] {
        if cells.text(column).is_empty() {
            return Err(skip(Code::InvalidRow, format!("`{column}` is empty")));
        }
    }
    let kernel = cells.text("kernel_name").to_lowercase();
    let mut outcome = results::outcome(Status::Passed, source, &kernel)?;
    let mut protocol = measure(cells, &mut outcome)?;
    let observed = Time::from_tool(cells.text("timestamp"))?;
    let is_timed = outcome.timing.is_some();
    if is_timed && kernel == LOOPED_KERNEL && observed.date() >= LOOPED_SINCE {
        protocol = looped_speed();
    }
    let is_backward = cells.text("kernel_operation_mode").eq_ignore_ascii_case("backward");
    if is_timed && is_backward && FORWARD_IN_BACKWARD.contains(&kernel.as_str()) {
        let message = "the `backward` times of the Megatron benchmarks include the forward pass, as `full` does";
        return Err(skip(Code::InvalidRow, message));
    }
    let operation = match &task.options.suite {
        Some(suite) => parts::named_operation(suite, &kernel)?,
        None => script::label(parts::named_operation("liger", &kernel)?, &kernel),
    };
    Ok(KernelResult {
        inputs: Inputs::of(&workload(cells)?)?,
        observed: Some(observed),
        operation,
        implementation: implementation(cells, &kernel, sink)?,
        benchmark: kernel,
        protocol,
        machine: Machine::with(Some(cells.text("gpu_name")).filter(|name| !name.is_empty())),
        outcome,
    })
}

/// The percentiles around the median by their names, if they were measured.
fn spread(cells: Cells, median: f64) -> Result<Vec<(&'static str, f64)>, Fault> {
    let low = cells.number("y_value_20")?.unwrap_or(0.0);
    let high = cells.number("y_value_80")?.unwrap_or(0.0);
    // Three equal values mean that no spread was measured.
    if low <= 0.0 || high <= 0.0 || (low == median && high == median) {
        return Ok(Vec::new());
    }
    if low > median || high < median {
        return Err(skip(Code::StatisticsOutOfOrder, "the median is not between the 20th and 80th percentiles"));
    }
    Ok(vec![("p20", low), ("p80", high)])
}

/// Adds the row's values to `outcome`, and returns the protocol they were taken by.
fn measure(cells: Cells, outcome: &mut Outcome) -> Result<Draft<Protocol>, Fault> {
    let metric = cells.text("metric_name").to_lowercase();
    let Ok(median) = results::positive(cells.number("y_value_50")?) else {
        outcome.status = results::UNMEASURED;
        return Ok(if metric == "memory" { memory() } else { speed() });
    };
    let spread = spread(cells, median)?;
    let unit = cells.text("metric_unit").to_lowercase();
    match (metric.as_str(), quantity::nanoseconds_in(&unit)) {
        ("speed", Some(factor)) => {
            outcome.timing = Some(Timing::new(Centre::Median, results::nanoseconds(Some(median), factor)?));
            for (statistic, value) in spread {
                outcome.measurements.push(results::measurement(LATENCY, statistic, "ns", (value * factor).round())?);
            }
            Ok(speed())
        }
        // The scripts divide bytes by 2^20 and label the result MB.
        ("memory", _) if unit == "mb" || unit == "mib" => {
            for (statistic, value) in [("median", median)].into_iter().chain(spread) {
                outcome.measurements.push(results::measurement("peak_memory", statistic, "mib", value)?);
            }
            Ok(memory())
        }
        _ => Err(skip(Code::UnknownUnit, format!("{} in {} is not a known measure", quote(&metric), quote(&unit)))),
    }
}

fn workload(cells: Cells) -> Result<Request, Fault> {
    let mut request = Request::default();
    let axis = cells.text("x_name");
    let value = cells.setting(cells.text("x_value"))?;
    request.set(axis, &value)?;
    let mode = cells.text("kernel_operation_mode").to_lowercase();
    request.set("pass", if mode.is_empty() { "unstated" } else { &mode })?;
    let cell = Some(cells.text("extra_benchmark_config_str")).filter(|cell| !cell.is_empty()).unwrap_or("{}");
    let Ok(Value::Object(config)) = serde_json::from_str(cell) else {
        return Err(skip(Code::InvalidRow, "the config cell is not a JSON object"));
    };
    for (name, setting) in &config {
        match json::text(setting) {
            // The swept setting is in the config too, as null or as it was before the sweep.
            text if token(name) == token(axis) && (setting.is_null() || text == value) => {}
            text if token(name) == token(axis) => request.set(&format!("config_{name}"), &text)?,
            text => request.set(name, &text)?,
        }
    }
    Ok(request)
}

/// The version is Liger's, and says nothing of the other providers.
fn version<'t>(cells: Cells<'t>) -> Option<&'t str> {
    let version = cells.text("liger_version");
    (!version.is_empty() && cells.text("kernel_provider").to_lowercase().starts_with("liger")).then_some(version)
}

fn title(cells: Cells) -> String {
    let provider = cells.text("kernel_provider").to_lowercase();
    version(cells).map_or_else(|| provider.clone(), |version| format!("{provider} {version}"))
}

fn implementation(cells: Cells, kernel: &str, sink: &mut dyn Sink) -> Result<Draft<Implementation>, Fault> {
    let provider = cells.text("kernel_provider").to_lowercase();
    let mut draft =
        parts::implementation(&title(cells), Callable::new(literal("python"), Some(Text::parse(&provider)?)));
    if provider.starts_with("liger") {
        draft.spec.project_revision.repository = Some(literal(REPOSITORY));
        draft.spec.project_revision.version = parse_optional(version(cells))?;
        // Pages pin this to the row's version, unless the label says that this release lacks the kernel.
        let install = Install { package: Some(literal("liger-kernel")), ..Install::new(InstallKind::Pip) };
        draft.spec.build_variants = Some(vec![BuildVariant { name: literal("pip"), install, requirements: None }]);
        draft.spec.licensing = Licensing::concluded(literal(LICENSE));
        draft = draft
            .label(FIRST_RELEASE, version(cells).and_then(|version| release::later_than(version, kernel, &provider)));
    }
    let known = PROVIDERS.iter().find(|known| provider.starts_with(known.prefix));
    let project = known.map(|known| sink.project(known.project, Some(known.repository))).transpose()?;
    let is_baseline = matches!(slug(&provider).as_str(), "torch" | "huggingface");
    Ok(draft.label("project", project.as_deref()).label("role", is_baseline.then_some("baseline")))
}
