//! Gives each kernel of a trace to the operation that it belongs to.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::count;

use crate::operators::{self, Meaning};
use crate::recording::{Gap, Operation, Profiler, Recording, Times, sum};
use crate::trace::link::{Launches, Nest};
use crate::trace::{GpuWork, NameId, Trace};

/// An operator calls this to put an operand into a layout that its kernel can take. That copy is no part of its job.
const COPY: &str = "aten::clone";

pub fn recording(mut trace: Trace) -> Recording {
    let launches = Launches::new(std::mem::take(&mut trace.launches));
    let nest = Nest::new(std::mem::take(&mut trace.operators));
    let names: HashSet<NameId> = nest.spans.iter().map(|span| span.name).collect();
    let mapped = names.into_iter().filter(|name| operators::is_mapped(trace.name(*name))).collect();
    let mut kernels = Kernels {
        trace: &trace,
        launches,
        nest,
        mapped,
        of_calls: Vec::new(),
        wrappers: HashSet::default(),
        loose: BTreeMap::new(),
    };
    trace.kernels.iter().for_each(|kernel| kernels.place(kernel));

    let mut recording = Recording::new(Profiler::PyTorch);
    recording.operations = kernels.calls();
    recording.operations.extend(kernels.others());
    recording.devices = devices(&trace);
    recording.kernel_calls = trace.kernels.len() as u64;
    recording.copy_ns = sum(trace.copies.iter().map(|copy| copy.work.duration));
    if trace.damaged_events > 0 {
        recording.notes.push(format!(
            "Left out {} that the profiler did not write as valid JSON. A kernel among them is missing from the totals.",
            count(trace.damaged_events, "event")
        ));
    }
    recording
}

/// On AMD, a kernel's number for its GPU is often not one of the list's. It still ran on one of the listed GPUs, so it
/// gets all their names, which are usually one.
fn devices(trace: &Trace) -> Vec<String> {
    let numbers: HashSet<_> = trace.kernels.iter().map(|kernel| kernel.device).collect();
    let listed: Option<Vec<_>> = numbers.into_iter().map(|number| trace.devices.get(&number?.into())).collect();
    let used = listed.unwrap_or_else(|| trace.devices.values().collect());
    BTreeSet::from_iter(used.into_iter().map(|name| name.trim().to_owned())).into_iter().collect()
}

/// A trace's kernels, sorted by what is known of their origin. A *call* is a span of an operator that is in the map,
/// and goes by its position in the nest.
struct Kernels<'t> {
    trace: &'t Trace,
    launches: Launches,
    nest: Nest,
    /// The names of the operators that are in the map.
    mapped: HashSet<NameId>,
    /// The kernels that belong to a call, each with that call.
    of_calls: Vec<(usize, &'t GpuWork)>,
    /// Calls that left a part of their work to another call within them.
    wrappers: HashSet<usize>,
    /// The durations of all other kernels, by the kernel's name and that of its innermost operator.
    loose: BTreeMap<(NameId, Option<NameId>, Gap), Vec<u64>>,
}

/// The calls of one operation.
#[derive(Default)]
struct Calls {
    durations: Vec<u64>,
    operators: BTreeSet<NameId>,
    time_by_kernel: BTreeMap<NameId, u64>,
}

impl<'t> Kernels<'t> {
    fn place(&mut self, kernel: &'t GpuWork) {
        let (operator, gap) = match self.launches.of(kernel) {
            None => (None, Gap::NoLaunch),
            Some(launch) if launch.is_graph => (None, Gap::Graph),
            Some(launch) => {
                let name = |position: usize| self.nest.spans[position].name;
                let mut around = self.nest.around(launch).peekable();
                let innermost = around.peek().copied().map(name);
                let within = around.take_while(|position| self.trace.name(name(*position)) != COPY);
                let mut calls = within.filter(|position| self.mapped.contains(&name(*position)));
                if let Some(nearest) = calls.next() {
                    self.of_calls.push((nearest, kernel));
                    self.wrappers.extend(calls);
                    return;
                }
                (innermost, if innermost.is_some() { Gap::NoPrimitive } else { Gap::NoOperator })
            }
        };
        self.loose.entry((kernel.name, operator, gap)).or_default().push(kernel.duration);
    }

    /// A call takes as long as all its kernels, since a library may split one product into several.
    fn calls(&mut self) -> Vec<Operation> {
        self.of_calls.order_by(|a, b| a.0.cmp(&b.0));
        let mut operations: Vec<(Meaning, Calls)> = Vec::new();
        // Both give a position in `operations`. The first saves reading the same arguments again.
        let mut by_arguments = HashMap::default();
        let mut by_meaning = HashMap::default();
        for kernels in self.of_calls.chunk_by(|a, b| a.0 == b.0) {
            let span = &self.nest.spans[kernels[0].0];
            let is_wrapper = self.wrappers.contains(&kernels[0].0);
            let position = *by_arguments.entry((span.name, span.inputs, is_wrapper)).or_insert_with(|| {
                let inputs = span.inputs.map(|inputs| self.trace.inputs(inputs));
                let mut meaning = operators::meaning(self.trace.name(span.name), inputs);
                // What is left of a wrapper's time is not the time of its whole job.
                if is_wrapper && meaning.task.is_ok() {
                    meaning.task = Err(Gap::NoSizes);
                }
                // Operators that do one job are reported together. Without sizes, nothing says that they do.
                let operator = meaning.task.is_err().then_some(span.name);
                *by_meaning.entry((meaning.clone(), operator)).or_insert_with(|| {
                    operations.push((meaning, Calls::default()));
                    operations.len() - 1
                })
            });
            let calls = &mut operations[position].1;
            calls.durations.push(sum(kernels.iter().map(|(_, kernel)| kernel.duration)));
            calls.operators.insert(span.name);
            for (_, kernel) in kernels {
                let time = calls.time_by_kernel.entry(kernel.name).or_default();
                *time = time.saturating_add(kernel.duration);
            }
        }
        operations.into_iter().map(|(meaning, calls)| self.operation(meaning, calls)).collect()
    }

    fn operation(&self, meaning: Meaning, calls: Calls) -> Operation {
        let (longest, _) = calls.time_by_kernel.into_iter().max_by_key(|(_, time)| *time).expect("a call has a kernel");
        Operation {
            name: self.trace.name(longest).into(),
            operators: calls.operators.into_iter().map(|name| self.trace.name(name).into()).collect(),
            primitive: Some(meaning.primitive),
            is_guess: meaning.is_guess,
            task: meaning.task,
            times: Times::of(calls.durations),
        }
    }

    fn others(self) -> impl Iterator<Item = Operation> {
        self.loose.into_iter().map(|((kernel, operator, gap), durations)| Operation {
            operators: operator.into_iter().map(|name| self.trace.name(name).into()).collect(),
            ..Operation::guessed(self.trace.name(kernel), gap, Times::of(durations))
        })
    }
}
