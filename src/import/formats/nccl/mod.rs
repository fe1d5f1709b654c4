//! The text that the programs of nccl-tests print. Each row is two results: out of place, and in place.
//!
//! The JSON of `-J` is not read, and the text does not show `--average`.
//!
//! What the file holds is read as follows:
//!
//! - `Collective test starting: all_reduce_perf`, since June 2025: The operation `all_reduce`, which is classified.
//!   Without that line, `--benchmark` or the file's name names it.
//! - A row: Two workloads, with the `placement` `out-of-place` and `in-place`. `algbw` and `busbw` are kept, and not
//!   ranked.
//! - The list of ranks: The GPU, and the axes `gpus`, `nodes` and, for split communicators, `groups`.
//! - `#wrong` above 0: `incorrect_numerical`. Results with `N/A`, or with the older column `error`, get groups of their
//!   own.
//! - CUDA graphs, aggregated calls, blocking or events for each call: A protocol for each.
//! - `cputime`, a count of 0, GPUs of several kinds, or a row that NCCL's log broke into: A skip.

mod log;

use std::collections::{BTreeMap, BTreeSet};

use kernelindex_core::author::workload::Request;
use kernelindex_core::author::{Draft, Outcome};
use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::limits;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::samples::Centre;
use kernelindex_core::manifest::*;
use kernelindex_core::physics::gpu;

use self::log::Test;
use crate::format::{Format, Task, flags_of};
use crate::input::Input;
use crate::options::{FOR_KERNELS, Options};
use crate::parts::{self, Tool, ToolProtocol};
use crate::results::{self, Inputs, KernelResult, Machine, skip};
use crate::sink::Sink;

pub const FORMAT: Format = Format {
    recognises: |input| input.text().is_ok_and(|text| text.lines().any(log::is_settings)),
    takes: &[FOR_KERNELS, &["observed-at", "implementation"]],
    flags: flags_of::<Flags>,
    ..Format::new("nccl-tests", read)
};

#[derive(clap::Args)]
struct Flags {
    /// the collective, such as all_reduce, where the file does not name it
    #[arg(long, value_name = "NAME")]
    benchmark: Option<String>,
}

const MICROSECOND: f64 = 1e3;
const PROTOCOL: ToolProtocol = ToolProtocol {
    name: "nccl-tests",
    tool: Tool { name: "nccl-tests", repository: "https://github.com/NVIDIA/nccl-tests" },
    timer: "host_wall_clock",
    statistic: "mean",
    notes: "The host's time for a loop of calls until the streams are idle, over their number.",
};
const COMPARATOR: &str = "nccl_tests_validation";
const PLACEMENTS: [&str; 2] = ["out-of-place", "in-place"];
const NAMELESS: &str =
    "--benchmark NAME (the file has several tests and names no collective; if they differ, split it)";

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let text = input.text()?;
    if text.lines().nth(limits::LOG_LINES).is_some() {
        return Err(input.error(Fault::limit("the number of lines", limits::LOG_LINES, "Split the file.")));
    }
    let tests = log::tests(text);
    if tests.iter().map(|test| test.rows.len() * PLACEMENTS.len()).sum::<usize>() > limits::TABLE_RESULTS {
        return Err(input.error(Fault::limit("the number of results", limits::TABLE_RESULTS, "Split the file.")));
    }
    let given = task.flags::<Flags>().benchmark;
    let nameless = if given.is_some() { 0 } else { tests.iter().filter(|test| test.program.is_none()).count() };
    task.require(&[task.options.missing_suite(), (nameless > 1).then_some(NAMELESS)])?;
    let fallback =
        given.unwrap_or_else(|| parts::identifier(&input.path.file_stem().unwrap_or_default().to_string_lossy()));
    if nameless > 0 {
        let name = quote(&fallback);
        sink.warn(&format!(
            "the file does not name its collective, so it is called {name}; --benchmark gives another name."
        ));
    }
    for test in &tests {
        let program = test.program.unwrap_or(&fallback);
        let shared = Shared::of(test, program.split_once("_perf").map_or(program, |(name, _)| name), task.options);
        for &(line, row) in &test.rows {
            for place in 0..PLACEMENTS.len() {
                let result = shared.as_ref().map_err(Fault::clone).and_then(|shared| shared.result(row, place));
                if let Ok(result) = &result
                    && result.benchmark == "all_reduce"
                {
                    let classified = all_reduce()
                        .and_then(|spec| sink.classify(&result.operation, spec, Origin::line(&input.name, line)));
                    classified.map_err(|fault| input.error(fault.on_line(line)))?;
                }
                sink.result(line, result)?;
            }
        }
    }
    Ok(())
}

fn all_reduce() -> Result<Classification, Fault> {
    let sizes: BTreeMap<_, _> = read_json(&serde_json::json!({"gpus": "gpus", "elements": "elements"}))?;
    Ok(Classification::new(Ref::pending(), literal("all-reduce"), sizes))
}

/// What all the results of a test share.
struct Shared<'t> {
    test: &'t Test<'t>,
    collective: &'t str,
    options: &'t Options,
    device: &'t str,
    /// How the ranks are laid out.
    layout: Request,
    /// The columns that say what was run come first, and then as many for each placement.
    leading: usize,
    width: usize,
}

impl<'t> Shared<'t> {
    fn of(test: &'t Test, collective: &'t str, options: &'t Options) -> Result<Self, Fault> {
        if test.columns.contains(&"cputime") {
            let message = "with --report_cputime, the time is that of launching the calls";
            return Err(Fault::new(Code::NoMeasurement, message, "Run the test without it."));
        }
        let times: Vec<_> = (0..test.columns.len()).filter(|index| test.columns[*index] == "time").collect();
        let ([leading, second], Some(first)) = (&times[..], test.ranks.first()) else {
            let message = "the list of ranks or the header of the table is missing";
            return Err(Fault::new(Code::MissingColumn, message, "Import all that the test printed."));
        };
        if test.ranks.iter().any(|rank| rank.device != first.device) {
            return Err(skip(Code::OtherGpu, "the ranks ran on GPUs of several kinds"));
        }
        // The table is that of the first rank's group. The others run beside it, over the same links.
        let own = || test.ranks.iter().filter(|rank| rank.group == first.group);
        let groups = test.ranks.iter().map(|rank| rank.group).collect::<BTreeSet<_>>().len();
        let mut layout = Request::default();
        layout.axes.insert("gpus".into(), own().count() as i64);
        layout.axes.insert("nodes".into(), own().map(|rank| rank.host).collect::<BTreeSet<_>>().len() as i64);
        if groups > 1 {
            layout.axes.insert("groups".into(), groups as i64);
        }
        if let offset @ 1.. = test.setting("unalign:") {
            layout.axes.insert("misalignment".into(), offset.into());
        }
        Ok(Self { test, collective, options, device: first.device, layout, leading: *leading, width: second - leading })
    }

    /// `place` is an index into [`PLACEMENTS`].
    fn result(&self, row: &str, place: usize) -> Result<KernelResult, Fault> {
        let end = self.leading + PLACEMENTS.len() * self.width;
        let words: Vec<_> = row.split_whitespace().take(end).collect();
        let is_figure = |word: &&str| *word == "N/A" || word.parse::<f64>().is_ok();
        if words.len() < end || !words[self.leading..].iter().all(is_figure) {
            let remedy = "If NCCL's log broke into it, send that elsewhere with NCCL_DEBUG_FILE.";
            return Err(Fault::new(Code::InvalidRow, "the row is cut short", remedy));
        }
        let own = self.leading + place * self.width;
        let cell = |name: &str| {
            let mut columns = (0..self.leading).chain(own..own + self.width);
            columns.find(|index| self.test.columns.get(*index) == Some(&name)).map(|index| words[index])
        };
        let figure = |name: &str| cell(name).and_then(|word| word.parse::<f64>().ok());
        if figure("count") == Some(0.0) {
            return Err(skip(Code::NoMeasurement, "the size is too small to give each rank an element"));
        }
        // Before August 2022 a row had its largest error, and only the last lines judged that.
        if self.test.has_failed && cell("#wrong").is_none() {
            return Err(skip(Code::InvalidRow, "the test found wrong values, and does not say in which rows"));
        }
        let wrong = figure("#wrong");

        let mut request = self.layout.clone();
        for (column, setting) in [("size", "bytes"), ("count", "elements"), ("redop", "reduction"), ("root", "root")] {
            if let Some(value) = cell(column).filter(|value| !["none", "-1"].contains(value)) {
                request.set(setting, value)?;
            }
        }
        if let Some(name) = cell("type") {
            request.set_text("dtype", dtype(name));
        }
        request.set_text("placement", PLACEMENTS[place]);
        // Unchecked results get groups of their own, so that they never outrank checked ones.
        request.comparator = wrong.is_some().then(|| literal(COMPARATOR));

        let status = if wrong.is_some_and(|count| count != 0.0) { Status::IncorrectNumerical } else { Status::Passed };
        let mut outcome: Outcome = results::outcome(status, "nccl-tests", self.collective)?;
        if outcome.status == Status::Passed {
            outcome.timing = Some(Timing::new(Centre::Mean, results::nanoseconds(figure("time"), MICROSECOND)?));
            outcome.correctness = request.comparator.clone().map(Accuracy::new);
            outcome.add_metric("algorithm_gb_s", figure("algbw"));
            outcome.add_metric("bus_gb_s", figure("busbw"));
        }
        let mut machine = Machine::with(Some(self.device).filter(|name| !name.is_empty()));
        machine.count = Some(Int::new(self.test.ranks.len() as i64)?).filter(|count| count.0 > 1);
        Ok(KernelResult {
            benchmark: self.collective.to_owned(),
            operation: parts::named_operation(self.options.suite.as_deref().unwrap_or("nccl-tests"), self.collective)?,
            inputs: Inputs::of(&request)?,
            implementation: self.implementation()?,
            protocol: self.protocol(),
            machine,
            outcome,
            observed: None,
        })
    }

    fn implementation(&self) -> Result<Draft<Implementation>, Fault> {
        // AMD's port of the tests prints the same text.
        let is_amd = gpu::vendor(self.device) == "amd";
        let (library, language) = if is_amd { ("RCCL", "hip") } else { ("NCCL", "cuda") };
        let name = self.options.implementation.as_deref().unwrap_or(library);
        let title = self.test.version.as_ref().map_or(name.to_owned(), |version| format!("{name} {version}"));
        let mut draft = parts::named_implementation(self.options, &title, &parts::identifier(name), language);
        draft.spec.project_revision.version = parse_optional(self.test.version.as_deref())?;
        Ok(draft)
    }

    fn protocol(&self) -> Draft<Protocol> {
        let mut name = PROTOCOL.name.to_owned();
        let mut notes = PROTOCOL.notes.to_owned();
        if self.test.setting("graph:") > 0 {
            name += " from a CUDA graph";
            notes += " The loop is replayed from a CUDA graph.";
        }
        if let calls @ 2.. = self.test.setting("agg iters:") {
            name += &format!(" in groups of {calls}");
            notes += &format!(" Each {calls} calls are launched as one group.");
        }
        if let Some(blocking) = self.test.blocking {
            name += ", blocking";
            notes += match blocking {
                _ if blocking.contains("no barrier") => " The host waits for each call.",
                _ if blocking.contains("excludes barrier") => {
                    " The host waits for each group, and the ranks then meet untimed."
                }
                _ => " The host waits for each call, and the ranks then meet.",
            };
        }
        if self.test.columns.contains(&"i_min") {
            name += ", with events";
            notes += " A CUDA event is recorded between the calls.";
        }
        ToolProtocol { name: &name, notes: &notes, ..PROTOCOL }
            .draft()
            .label("repeats", Some("20 calls by default. The times of the processes are averaged by default."))
    }
}

/// The index's name for a type, where nccl-tests has C's or its own.
fn dtype(name: &str) -> &str {
    match name {
        "half" => "fp16",
        "float" => "fp32",
        "double" => "fp64",
        "f8e4m3" => "fp8_e4m3",
        "f8e5m2" => "fp8_e5m2",
        other => other,
    }
}
