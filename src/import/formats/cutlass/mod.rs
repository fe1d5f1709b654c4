//! The CUTLASS profiler's CSV, for GEMMs and convolutions.
//!
//! Rows with `use_pdl`, whose launches overlap, and rows averaged over several `--devices` get protocols of their own.
//! `not_verified` results get groups of their own. `--tags=gpu:NAME` stands in for `--gpu`. Grouped GEMMs, rank-k
//! updates, TRMM, SYMM and interleaved layouts are skipped.
//!
//! The columns leave out much of what a kernel computes. Each of these is read from its name, and is another operation:
//!
//! - `tf32gemm`, `f16gemm` or `bf16gemm` on fp32 operands: Multiplied in that type, which is the run's dtype.
//! - `s1688gemm` on fp32 operands; `FastF32`: Three tf32 products; several bf16 products.
//! - `fastaccum`: fp8 partial sums are not promoted.
//! - `ue8m0xe2m1`, `vs16`, `1x128f32xe4m3`, `epiVs16t`: Scale factors, by type and block. A scaled kernel whose name
//!   lacks them is skipped.
//! - `scl`, `sclzr`, `shfl`: The narrower operand has scales, has zero points too, or was reordered.
//! - `spgemm`: A is sparse.
//! - `xorgemm`, `andgemm`: Products of bits.
//! - `gz884gemm`; `c` or `h` in the layouts: Gauss's three products; a conjugated operand.
//!
//! The last three, like all complex types, get no count of FLOPs or bytes.
//!
//! A void C is read as a C of D's type that beta 0 leaves unread. `f8`, `f6` and `f4` become the type chosen at run
//! time. Each operation is classified as `gemm`, `conv2d` or `conv3d`. All in the list but tf32 are variants, as are
//! `dgrad` and `wgrad`, whose pass is `backward`.

mod conv;
mod gemm;
mod kernel;
mod primitive;
mod problem;

use foldhash::HashMap;
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::*;
use kernelindex_core::physics::gpu::Gpu;

use self::kernel::Kernel;
use crate::format::{Format, Task, flags_of};
use crate::input::Input;
use crate::input::csv::{Cells, Csv};
use crate::options::FOR_KERNELS;
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, KernelResult, Machine, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| Csv::has_columns(input, &COLUMNS[..2]),
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    flags: flags_of::<Flags>,
    ..Format::new("cutlass", read)
};

#[derive(clap::Args)]
struct Flags {
    /// keep every configuration, not only the best for each shape
    #[arg(long)]
    all: bool,
}

const REPOSITORY: &str = "https://github.com/NVIDIA/cutlass";
const PROTOCOL: ToolProtocol = ToolProtocol {
    name: "CUTLASS profiler",
    tool: Tool { name: "CUTLASS profiler", repository: REPOSITORY },
    timer: "cuda_events",
    statistic: "mean",
    notes: "The mean time of back-to-back launches, between two CUDA events.",
};
const COMPARATOR: &str = "cutlass_profiler_verification";
const COLUMNS: [&str; 6] = ["operationkind", "disposition", "provider", "operation", "status", "runtime"];
/// Columns that choose how a result is computed, not which. `--tags` adds columns of any other name.
const TUNING: &str = "split_k_mode split_k_slices raster_order swizzle_size use_pdl op_class stages \
    cta_m cta_n cta_k warps_m warps_n warps_k inst_m inst_n inst_k \
    cluster_m cluster_n cluster_k cluster_m_fallback cluster_n_fallback cluster_k_fallback";

/// A timed configuration, among those of one provider on one shape.
struct Attempt {
    contest: Digest,
    score: Score,
}

/// Lower is better. The digest settles a tie, whatever the order of the rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    time: Nanos,
    configuration: Digest,
}

impl Attempt {
    fn of(cells: Cells, result: &KernelResult) -> Option<Self> {
        let time = result.outcome.timing.as_ref()?.latency_ns.mean?;
        let provider = cells.text("provider").to_lowercase();
        Some(Self {
            contest: Digest::of(&(
                &result.operation.spec,
                &result.inputs.case,
                &result.protocol.spec,
                device(cells),
                provider,
            )),
            score: Score { time, configuration: configuration(&result.implementation.spec) },
        })
    }
}

/// The digest of the spec without its pending operation. It picks between two tied rows, so changing it changes imports.
fn configuration(spec: &Implementation) -> Digest {
    #[derive(serde::Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Configuration<'s> {
        project_revision: &'s ProjectRevision,
        callable: &'s Callable,
        support: &'s Support,
        licensing: &'s Licensing,
    }
    let Implementation { project_revision, callable, support, licensing, .. } = spec;
    Digest::of(&Configuration { project_revision, callable, support, licensing })
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let csv = Csv::with_columns(input, &COLUMNS)?;
    if csv.rows().all(|cells| device(cells).is_none()) {
        task.require(&[task.options.missing_gpu()])?;
    }
    sink.warn(
        "unless it was given --dist, the profiler filled the operands with small whole numbers. Those draw less power \
         than real data, so these times can flatter a kernel. The file does not say which it was.",
    );
    let mut tuning: Vec<_> = csv.header.iter().map(|name| name.to_lowercase().replace([' ', '-'], "_")).collect();
    tuning.retain(|name| TUNING.split(' ').any(|column| column == name));
    // Results are built twice, since holding a sweep's worth of them would cost far more.
    let best = if task.flags::<Flags>().all { HashMap::default() } else { best_scores(input, &csv, &tuning, sink) };
    let is_beaten = |attempt: Attempt| best.get(&attempt.contest).is_some_and(|best| *best != attempt.score);
    for cells in csv.rows() {
        let mut result = result(input, cells, &tuning, sink);
        if result.as_ref().is_ok_and(|result| Attempt::of(cells, result).is_some_and(is_beaten)) {
            let message = "another configuration is faster on this shape";
            result = Err(Fault::new(Code::SlowerConfiguration, message, "--all keeps every one."));
        }
        sink.result(cells.line, result)?;
    }
    Ok(())
}

fn best_scores(input: &Input, csv: &Csv, tuning: &[String], sink: &mut dyn Sink) -> HashMap<Digest, Score> {
    let mut best = HashMap::default();
    for cells in csv.rows() {
        if let Some(attempt) = result(input, cells, tuning, sink).ok().and_then(|result| Attempt::of(cells, &result)) {
            let score = best.entry(attempt.contest).or_insert(attempt.score);
            *score = attempt.score.min(*score);
        }
    }
    best
}

fn result(input: &Input, cells: Cells, tuning: &[String], sink: &mut dyn Sink) -> Result<KernelResult, Fault> {
    let cells = cells.complete()?;
    let read_problem = match cells.text("operationkind").to_lowercase().as_str() {
        kind if gemm::KINDS.contains(&kind) => gemm::read,
        kind if conv::KINDS.contains(&kind) => conv::read,
        kind => {
            let message = format!("only single GEMMs and convolutions are read, and this is {}", quote(kind));
            return Err(skip(Code::UnsupportedOperation, message));
        }
    };
    let status = status(cells)?;
    let problem = read_problem(cells, &Kernel::named(cells.text("operation")))?;
    let operation = problem.operation()?;
    sink.classify(&operation, primitive::classification(&problem)?, Origin::line(&input.name, cells.line))?;
    Ok(KernelResult {
        benchmark: operation.title().to_owned(),
        operation,
        implementation: implementation(cells, tuning, sink)?,
        // Unchecked results get groups of their own, so that they never outrank checked ones.
        inputs: problem.inputs(if is_verified(cells) { COMPARATOR } else { NOT_ASSERTED })?,
        protocol: protocol(cells),
        machine: Machine::with(device(cells)),
        outcome: outcome(cells, status, problem.family)?,
        observed: None,
    })
}

/// The profiler does not name its GPU, but `--tags=gpu:NAME` can.
fn device(cells: Cells<'_>) -> Option<&str> {
    ["gpu", "gpu_name", "device"].into_iter().map(|tag| cells.text(tag)).find(|name| Gpu::named(name).is_some())
}

fn protocol(cells: Cells) -> Draft<Protocol> {
    let mut name = PROTOCOL.name.to_owned();
    let mut notes = PROTOCOL.notes.to_owned();
    // With several `--devices`, each gets a column and `Runtime` is their mean.
    if !cells.text("runtime_1").is_empty() {
        name += " on several GPUs";
        notes += " Several GPUs each ran the whole problem at once, from CUDA graphs, and their times were averaged.";
    }
    if matches!(cells.text("use_pdl").to_lowercase().as_str(), "true" | "1") {
        name += " with PDL";
        notes += " With programmatic dependent launch, each launch may start before the last has ended.";
    }
    ToolProtocol { name: &name, notes: &notes, ..PROTOCOL }
        .draft()
        .label("warmup", Some("10 launches by default, not timed."))
        .label(
            "repeats",
            Some("100 launches by default, on operands of small whole numbers, which can run faster than real data."),
        )
        .label("cache", Some("L2 is not flushed. By default, launches rotate through copies of the operands."))
}

fn is_verified(cells: Cells) -> bool {
    cells.text("disposition").to_lowercase() != "not_verified"
}

/// `Status` says that the kernel ran; only `Disposition` says that its result was right.
fn status(cells: Cells) -> Result<Status, Fault> {
    let ran = cells.text("status").to_lowercase() == "success";
    match cells.text("disposition").to_lowercase().as_str() {
        "not_run" | "not_supported" | "invalid_problem" => {
            Err(skip(Code::SkippedByTool, "the profiler did not run this configuration"))
        }
        "incorrect" => Ok(Status::IncorrectNumerical),
        "failed" => Ok(Status::RuntimeError),
        _ if !ran => Ok(Status::RuntimeError),
        "passed" | "not_verified" => Ok(Status::Passed),
        other => Err(skip(Code::InvalidRow, format!("{} is not a known disposition", quote(other)))),
    }
}

fn outcome(cells: Cells, status: Status, benchmark: &str) -> Result<Outcome, Fault> {
    let mut outcome = results::outcome(status, "cutlass", benchmark)?;
    if outcome.status == Status::Passed {
        outcome.timing =
            Some(Timing::new(Centre::Mean, results::nanoseconds(cells.number("runtime")?, results::MILLISECOND)?));
        outcome.correctness = is_verified(cells).then(|| Accuracy::new(literal(COMPARATOR)));
        outcome.add_metric("gflops", cells.number("gflops")?);
    }
    Ok(outcome)
}

fn implementation(cells: Cells, tuning: &[String], sink: &mut dyn Sink) -> Result<Draft<Implementation>, Fault> {
    let callable = |symbol| Callable::new(literal("cuda"), Some(symbol));
    let provider = cells.text("provider");
    if !provider.eq_ignore_ascii_case("cutlass") {
        // A library that the profiler compares with is listed under the CUTLASS kernel's name, but did not run it.
        return Ok(parts::implementation(provider, callable(Text::parse(&provider.to_lowercase())?)));
    }
    let name = cells.text("operation");
    let slices = cells.setting(cells.text("split_k_slices"))?;
    let title = if matches!(slices.as_str(), "" | "1") { name.to_owned() } else { format!("{name} split-k {slices}") };
    let mut settings = Vec::new();
    for column in tuning {
        settings.push(Text::parse(&format!("{column} == {}", cells.setting(cells.text(column))?.to_lowercase()))?);
    }
    let mut draft = parts::implementation(&title, callable(parts::fit(name)));
    draft.spec.support.axes = Some(settings);
    draft.spec.project_revision.repository = Some(literal(REPOSITORY));
    draft.spec.licensing.declared = Some(literal("BSD-3-Clause"));
    Ok(draft.label("project", Some(&sink.project("CUTLASS", Some(REPOSITORY))?)))
}
