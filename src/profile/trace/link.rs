//! From a kernel to its launch, and from a launch to the operators that were running.
//!
//! Events also have an `External id`, which seems to link a kernel to its operator directly. It is not used, since
//! some versions of Kineto fill it with the number of the launch, which may be that of an unrelated operator.

use kernelindex_core::base::order::Order;

use super::{GpuWork, Launch, Span};

/// Real operators nest about ten deep. This bounds the work for a file in which they nest without end.
const DEEPEST: usize = 200;

/// Launches, in order of correlation and then of time.
pub struct Launches(Vec<Launch>);

impl Launches {
    pub fn new(mut launches: Vec<Launch>) -> Self {
        launches.order_by(|a, b| (a.correlation, a.start).cmp(&(b.correlation, b.start)));
        // Each process counts for itself. Where traces were merged, a number that several used links nothing.
        let is_shared = |pair: &&[Launch; 2]| {
            pair[0].correlation == pair[1].correlation && pair[0].thread.process != pair[1].thread.process
        };
        let shared: Vec<u64> = launches.array_windows().filter(is_shared).map(|[first, _]| first.correlation).collect();
        launches.retain(|launch| shared.binary_search(&launch.correlation).is_err());
        Self(launches)
    }

    /// Of several launches with the work's number, this is the last that came before it.
    pub fn of(&self, work: &GpuWork) -> Option<&Launch> {
        let split = self.0.partition_point(|it| (it.correlation, it.start) <= (work.correlation, work.start));
        let (before, after) = self.0.split_at(split);
        // The GPU's clock can be behind the host's, so that work seems to start before its launch.
        before.last().into_iter().chain(after.first()).find(|launch| launch.correlation == work.correlation)
    }

    /// The first call that was recorded after the work was launched. Kineto leaves out some calls of the driver, such
    /// as `cuGraphLaunch`, but every call takes the next number.
    pub fn after(&self, work: &GpuWork) -> Option<&Launch> {
        self.0.get(self.0.partition_point(|launch| launch.correlation <= work.correlation))
    }
}

/// Spans, each of which knows the one that it started within.
pub struct Nest {
    /// By thread and start, and the longer first.
    pub spans: Vec<Span>,
    parents: Vec<Option<u32>>,
}

impl Nest {
    pub fn new(mut spans: Vec<Span>) -> Self {
        spans.order_by(|a, b| (a.thread, a.start, b.end).cmp(&(b.thread, b.start, a.end)));
        let mut parents = Vec::with_capacity(spans.len());
        let mut open: Vec<u32> = Vec::new();
        for (position, span) in spans.iter().enumerate() {
            let is_over = |outer: &mut u32| {
                let outer = &spans[*outer as usize];
                outer.thread != span.thread || outer.end <= span.start
            };
            while open.pop_if(is_over).is_some() {}
            parents.push(open.last().copied());
            open.push(position as u32);
        }
        Self { spans, parents }
    }

    /// The positions of the spans in which a launch started, from the innermost outwards.
    pub fn around(&self, launch: &Launch) -> impl Iterator<Item = usize> {
        let Launch { thread, start, .. } = *launch;
        let latest = self.spans.partition_point(|span| (span.thread, span.start) <= (thread, start)).checked_sub(1);
        std::iter::successors(latest, |position| self.parents[*position].map(|parent| parent as usize))
            .take(DEEPEST)
            .filter(move |position| self.spans[*position].thread == thread && start < self.spans[*position].end)
    }
}
