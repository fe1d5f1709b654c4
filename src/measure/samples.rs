//! The samples in one round's trace, and what ran between them.

use std::collections::BTreeSet;
use std::path::Path;

use indicatif::ProgressBar;
use kernelindex_core::base::limits;
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::Status;
use kernelindex_profile::stream::Stream;
use kernelindex_profile::trace::link::Launches;
use kernelindex_profile::trace::{self, GpuWork, Span, Trace};

use crate::verdict::{Attempt, fail, suspect};

/// The name of the range that the harness opens around each timed call.
const RANGE: &str = "kernelindex sample";
/// More than this, to or from the host in one call, is work that the host may have done.
const HOST_BYTES: u64 = 64 * 1024;
/// The harness's own kernels are all PyTorch's, and which of them copies an output depends on its layout.
const PYTORCH_KERNEL: &str = "at::native";
/// PyTorch adds these to the harness's own allocations once a kernel asks for deterministic algorithms.
const FILLING: [&str; 2] = ["aten::set_", "aten::fill_"];

/// One timed call, in nanoseconds.
#[derive(Default)]
pub struct Sample {
    /// During which any of its work was running.
    pub busy: u64,
    /// From the start of its first work to the end of its last.
    pub span: u64,
    pub kernels: BTreeSet<String>,
}

pub struct Round {
    pub samples: Vec<Sample>,
    /// The names of the operators, and of kernels that are not PyTorch's, that started outside every sample.
    pub between: BTreeSet<String>,
}

/// `calls` is how many were timed.
pub fn read(path: &Path, calls: usize, is_gpu: bool) -> Attempt<Round> {
    let trace = Stream::open(path, &ProgressBar::hidden()).and_then(|mut stream| trace::read(&mut stream, |_| false));
    let trace = trace
        .or_else(|error| fail(Status::IncompleteEvidence, format!("The profiler's trace cannot be read:\n{error}")))?;
    let mut ranges: Vec<_> = trace.annotations.iter().filter(|span| trace.name(span.name) == RANGE).collect();
    ranges.order_by_key(|range| range.start);
    if ranges.len() != calls || ranges.iter().any(|range| range.end <= range.start) {
        let message =
            format!("The trace has {} samples for {calls} calls. Leave PyTorch's profiler alone.", ranges.len());
        return suspect(message);
    }
    let ranges = Ranges(ranges);
    let outside = trace.operators.iter().filter(|operator| ranges.around(operator.start).is_none());
    let mut between =
        outside.map(|it| trace.name(it.name)).filter(|name| !FILLING.contains(name)).map(str::to_owned).collect();
    let samples = if is_gpu {
        on_gpu(&trace, &ranges, &mut between)?
    } else {
        let length = |range: &&Span| range.end.abs_diff(range.start).min(limits::KERNEL_NANOSECONDS);
        ranges.0.iter().map(length).map(|length| Sample { busy: length, span: length, ..Sample::default() }).collect()
    };
    Ok(Round { samples, between })
}

/// In order of time.
struct Ranges<'t>(Vec<&'t Span>);

impl Ranges<'_> {
    /// The sample that was open at a moment of the host's clock, on any thread.
    fn around(&self, moment: i64) -> Option<usize> {
        let latest = self.0.partition_point(|range| range.start <= moment).checked_sub(1)?;
        (moment <= self.0[latest].end).then_some(latest)
    }
}

/// Work belongs to the sample in which it was launched. The GPU's clock can be off the host's, so when it ran cannot say.
fn on_gpu(trace: &Trace, ranges: &Ranges, between: &mut BTreeSet<String>) -> Attempt<Vec<Sample>> {
    let launches = Launches::new(trace.launches.clone());
    // A range ends with a call that waits for the device, so the call after an unrecorded launch is still inside.
    let sample_of = |work: &GpuWork| ranges.around(launches.of(work).or_else(|| launches.after(work))?.start);
    let mut samples: Vec<Sample> = ranges.0.iter().map(|_| Sample::default()).collect();
    let mut stretches = vec![Vec::new(); samples.len()];
    let mut threads_between = BTreeSet::new();
    for work in trace.kernels.iter().chain(trace.copies.iter().map(|copy| &copy.work)) {
        match sample_of(work) {
            Some(sample) => stretches[sample].push([work.start, work.start.saturating_add_unsigned(work.duration)]),
            None => threads_between.extend(launches.of(work).map(|launch| launch.thread)),
        }
    }
    for kernel in &trace.kernels {
        let name = trace.name(kernel.name);
        match sample_of(kernel) {
            Some(sample) => _ = samples[sample].kernels.insert(name.to_owned()),
            None if !name.contains(PYTORCH_KERNEL) => _ = between.insert(name.to_owned()),
            None => {}
        }
    }
    // One thread is the harness's own, which flushes the cache.
    if threads_between.len() > 1 {
        return suspect(
            "Another thread launched work between its calls, where nothing is timed. Do all work in the call.",
        );
    }
    check_host_copies(trace, samples.len(), &sample_of)?;
    check_none_lost(trace, ranges)?;
    for (sample, stretches) in samples.iter_mut().zip(stretches) {
        [sample.busy, sample.span] = busy_and_span(stretches);
    }
    if samples.iter().any(|sample| sample.busy == 0) {
        let message = "The profiler saw no work on the GPU in a timed call. If the kernel does launch some, check that \
                       no other profiler is attached, and that this user may use the GPU's tracing.";
        return fail(Status::IncompleteEvidence, message);
    }
    Ok(samples)
}

fn check_host_copies(trace: &Trace, samples: usize, sample_of: &dyn Fn(&GpuWork) -> Option<usize>) -> Attempt<()> {
    let mut bytes = vec![0u64; samples];
    for copy in &trace.copies {
        // Kineto names a copy by its direction, as in "Memcpy HtoD (Pageable -> Device)", for CUDA and ROCm alike.
        let name = trace.name(copy.work.name);
        if let Some(sample) = sample_of(&copy.work)
            && (name.contains("HtoD") || name.contains("DtoH"))
        {
            bytes[sample] = bytes[sample].saturating_add(copy.bytes.unwrap_or_default());
        }
    }
    match bytes.into_iter().max() {
        Some(most) if most > HOST_BYTES => suspect(format!(
            "It copied {most} bytes to or from the host in one call, and the limit is {}. Do the work on the GPU.",
            limits::size(HOST_BYTES)
        )),
        _ => Ok(()),
    }
}

/// A kernel that is missing from the trace would make its sample too short.
fn check_none_lost(trace: &Trace, ranges: &Ranges) -> Attempt<()> {
    let seen: BTreeSet<_> = trace.kernels.iter().map(|kernel| kernel.correlation).collect();
    let mut timed = trace.launches.iter().filter(|launch| launch.is_kernel && ranges.around(launch.start).is_some());
    if trace.damaged_events > 0 || timed.any(|launch| !seen.contains(&launch.correlation)) {
        return fail(Status::IncompleteEvidence, "The profiler lost the record of a kernel. Measure it again.");
    }
    Ok(())
}

/// Work that overlaps, as on two streams, counts once.
fn busy_and_span(mut stretches: Vec<[i64; 2]>) -> [u64; 2] {
    stretches.sort_unstable();
    let Some(&[first, _]) = stretches.first() else { return [0, 0] };
    let (mut busy, mut reached) = (0, first);
    for [start, end] in stretches {
        if end > reached {
            busy += end.abs_diff(start.max(reached));
            reached = end;
        }
    }
    [busy, reached.abs_diff(first)].map(|time| time.min(limits::KERNEL_NANOSECONDS))
}
