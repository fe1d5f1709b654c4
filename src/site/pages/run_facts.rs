//! The sections of a run's page that list facts.

use kernelindex_core::base::quantity;
use kernelindex_core::manifest::{NOT_ASSERTED, Parts, Place, Run, Status};
use kernelindex_core::physics::floor::Floor;
use kernelindex_core::rank::{Placed, Standing};
use kernelindex_publish::api::route;
use kernelindex_publish::wording::{gap_to, same_call, speed, tie, words};

use crate::Site;
use crate::view::facts::Facts;
use crate::view::page::Link;

/// The run against first place and the baseline.
pub fn context<'s>(Placed { group, standing }: Placed<'s>) -> Facts<'s> {
    let mut facts = Facts::default();
    if standing.rank.is_some() {
        let against = |other: &Standing| {
            let remark = if group.is_draw(standing, other) && other.value != standing.value { ", a tie" } else { "" };
            format!("{} {}{remark}", gap_to(group, standing.value, other.value), other.parts.implementation.title())
        };
        let baseline = |baseline: &Standing| {
            if baseline.digest() == standing.digest() { "this is the baseline".into() } else { against(baseline) }
        };
        facts.maybe("Against first place", (standing.rank > Some(1)).then(|| against(&group.runs[0])));
        facts.maybe("Tie", tie(group, standing));
        facts.maybe("Against the baseline", group.baseline().map(baseline));
        facts.maybe("Noise", group.is_near_rank_above(standing).then_some("within noise of the rank above"));
        facts.maybe("Call", same_call(standing));
        let wide = "wide: only 10% on each side of the value counts for a tie";
        facts.maybe("Interval", standing.has_wide_interval().then_some(wide));
    }
    facts.text("Observed", standing.observed().date().to_string());
    facts.maybe("Measured with", software(&standing.parts.run.spec));
    facts
}

/// What the run does, and how close it comes to what its GPU can do, with the sums.
pub fn physics<'s>(site: &Site<'s>, parts: &Parts) -> Facts<'s> {
    let catalog = site.standings.catalog;
    let job = catalog.job(parts.workload);
    let mut facts = Facts::default();
    if let Some(primitive) = job.primitive {
        facts.link("Primitive", Link::primitive(primitive)).maybe("Variant", job.variant.as_deref());
        facts.maybe("Sizes", Some(speed::sizes(job)).filter(|sizes| !sizes.is_empty()));
    }
    let Some(speed) = catalog.speed(parts) else { return facts };
    let with_rate = |amount: String, rate: Option<String>| Some(format!("{amount}, at {}", rate?));
    facts.maybe(
        "Arithmetic",
        speed.work.flops.and_then(|flops| with_rate(quantity::flops(flops), speed::arithmetic(&speed))),
    );
    let moved = |bytes| with_rate(quantity::measure(bytes, "bytes"), speed::bandwidth(&speed));
    facts.maybe("Data moved", speed.work.sure_bytes().and_then(moved));
    let range =
        |(least, most)| format!("{} to {}", quantity::measure(least, "bytes"), quantity::measure(most, "bytes"));
    facts.maybe("Data moved", speed.work.bytes.zip(speed.work.most_bytes).map(range));
    facts.maybe("Share of peak", speed::why_no_share(&speed));
    facts.maybe("Time at peak", speed.at_peak.map(|floor| floor.sum(3)));
    facts.maybe("Precision", speed.needs_lower_precision().then_some(speed::LOWER_PRECISION));
    let is_told = |bound: &Floor| speed.at_peak.is_some_and(|floor| floor.nanoseconds() == bound.nanoseconds());
    if let Some(bound) = speed.bound.filter(|bound| speed.nanoseconds < bound.nanoseconds() || !is_told(bound)) {
        let digits = quantity::digits_to_tell_apart([speed.nanoseconds, bound.nanoseconds()].into_iter(), "ns");
        facts.text("Least possible time", bound.sum(digits));
    }
    facts
}

pub fn measurements(run: &Run) -> Facts<'_> {
    let mut facts = Facts::default();
    // One figure is the headline's.
    if run.measures().count() < 2 {
        return facts;
    }
    let (timed, listed): (Vec<_>, Vec<_>) = run.measures().partition(|measure| measure.place == Place::Timing);
    for measure in &timed {
        facts.text(statistic_label(measure.statistic), quantity::measure(measure.value, measure.unit));
    }
    let samples = timed.first().and_then(|measure| measure.samples);
    facts.maybe("Samples", samples.map(|samples| quantity::grouped(samples as u64)));
    for measure in listed {
        let samples = measure.samples.map_or(String::new(), |samples| format!(", n = {samples}"));
        let value = quantity::measure(measure.value, measure.unit) + &samples;
        facts.text(words(&format!("{}, {}", measure.metric, measure.statistic)), value);
    }
    facts
}

fn statistic_label(statistic: &str) -> &str {
    match statistic {
        "median" => "Median",
        "mean" => "Mean",
        "minimum" => "Minimum",
        "p05" => "5th percentile",
        "p95" => "95th percentile",
        "maximum" => "Maximum",
        "mad" => "Median deviation",
        other => other,
    }
}

pub fn identity<'s>(site: &Site<'s>, Placed { group, standing }: Placed<'s>) -> Facts<'s> {
    let parts = &standing.parts;
    let mut facts = Facts::default();
    facts.link("Implementation", Link::implementation(parts.implementation));
    match site.standings.catalog.project_of(parts.implementation) {
        Some(project) => facts.link("Project", Link::new(&*project.spec.name, route::project(project.digest()))),
        None => facts.text("Project", "not stated"),
    };
    let implementation = &parts.implementation.spec;
    // A version alone may be that of the last release before the kernel was written, so it names no revision.
    let is_version = implementation.project_revision.commit.is_none() && implementation.revision().is_some();
    let label = if is_version { "Version" } else { "Revision" };
    facts.text(label, implementation.revision().unwrap_or("not stated".into()));
    facts.code("Comparison key", group.key);
    if let Some(native) = &parts.run.spec.source_native {
        facts.link("Source", site.credit(&native.source).source);
        facts.maybe("Benchmark", native.benchmark.as_deref()).maybe("External id", native.external_id.as_deref());
    }
    facts.authors(&parts.run.metadata);
    facts.maybe("Description", parts.run.metadata.description.as_deref());
    facts
}

pub fn verdict(parts: &Parts) -> &'static str {
    let run = &parts.run.spec;
    match (run.status, &run.correctness) {
        (Status::Passed, Some(stated)) if *stated.comparator != *NOT_ASSERTED => "The output was checked, and passed.",
        (Status::Passed, _) if parts.workload.spec.comparator() == NOT_ASSERTED => {
            "No check of its output is recorded."
        }
        (Status::Passed, _) => "Reported as passing the workload's check; no error figures are given.",
        _ => "It did not pass.",
    }
}

pub fn artifacts<'s>(site: &Site<'s>, run: &'s Run) -> Facts<'s> {
    let mut facts = Facts::default();
    for (what, artifact) in run.artifacts() {
        match site.standings.catalog.artifact(artifact.digest) {
            Some(file) => facts.link(
                what,
                Link {
                    text: format!("download ({})", quantity::measure(file.size as f64, "bytes")).into(),
                    href: route::artifact(file),
                },
            ),
            None => facts.text(what, &*artifact.uri),
        };
        facts.code("its digest", artifact.digest);
    }
    if let Some(harness) = run.evidence.as_ref().and_then(|evidence| evidence.harness.as_ref()) {
        facts.text("harness", &*harness.repository).code("its commit", &harness.commit);
    }
    facts
}

/// "driver 580.65, CUDA 13.0", as a run states them.
pub fn software(run: &Run) -> Option<String> {
    let software = run.software.as_ref()?;
    let driver = software.driver.as_deref().map(|version| format!("driver {version}"));
    let cuda = software.cuda_toolkit.as_deref().map(|version| format!("CUDA {version}"));
    [driver, cuda].into_iter().flatten().reduce(|driver, cuda| format!("{driver}, {cuda}"))
}
