//! Rules for runs.

use super::Check;
use crate::catalog::Parts;
use crate::catalog::bound::Bound;
use crate::manifest::{Better, Manifest, Operation, Run, Status};
use crate::text::quantity::{self, exact, measure};

fn primary_field(run: &Run) -> String {
    match &run.timing {
        Some(timing) => format!("spec.timing.latencyNs.{}", timing.centre().map_or("median", |(_, name)| name)),
        None => "spec.measurements.0.value".into(),
    }
}

pub fn primary(check: &mut Check, run: &Run) {
    match run.primary() {
        _ if run.status != Status::Passed => {}
        None => check.error(
            if run.timing.is_some() { "spec.timing.latencyNs" } else { "spec.status" },
            "MISSING_PRIMARY_METRIC",
            "a passed run has no measurement to rank".into(),
            "Add `timing` with a `median` or `mean`, or `measurements`; or give the status of its failure.",
        ),
        Some(primary) if primary.value.0 <= 0.0 => check.error(
            &primary_field(run),
            "NOT_POSITIVE",
            format!("a passed run measures {} {}", primary.value, primary.unit),
            "Give the measured value. If this marks a failure, set `status` and leave the value out.",
        ),
        Some(_) => {}
    }
}

pub fn order(check: &mut Check, run: &Run) {
    const CHAINS: [&[&str]; 3] = [
        &["minimum", "p05", "p20", "median", "p80", "p95", "maximum"],
        &["minimum", "mean", "maximum"],
        &["minimum", "geomean", "maximum"],
    ];
    let Some(primary) = run.primary().or_else(|| run.timing.as_ref().map(|_| NO_CENTRE)) else { return };
    let value = |name: &str| match &run.timing {
        Some(timing) => {
            let l = &timing.latency_ns;
            let stated =
                [("minimum", l.minimum), ("p05", l.p05), ("median", l.median), ("mean", l.mean), ("p95", l.p95)];
            stated.into_iter().chain([("maximum", l.maximum)]).find(|(n, _)| *n == name)?.1.map(|value| value.0 as f64)
        }
        None => (run.measurements.iter().flatten())
            .filter(|other| *other.metric == *primary.metric && *other.unit == *primary.unit)
            .find(|other| *other.statistic == *name || (name.ends_with("imum") && *other.statistic == name[..3]))
            .map(|other| other.value.0),
    };
    let remedy = "Check each value and its unit.";
    for chain in CHAINS {
        let stated = chain.iter().filter_map(|name| Some((*name, value(name)?)));
        if let Some(((low, a), (high, b))) = stated.clone().zip(stated.skip(1)).find(|((_, a), (_, b))| a > b) {
            let unit = primary.unit;
            let message = format!("the {low} ({} {unit}) is above the {high} ({} {unit})", exact(a), exact(b));
            let field =
                if run.timing.is_some() { format!("spec.timing.latencyNs.{low}") } else { "spec.measurements".into() };
            return check.error(&field, "STATISTICS_OUT_OF_ORDER", message, remedy);
        }
    }
    if let Some([low, high]) = run.interval()
        && primary.value.0 > 0.0
        && !(low..=high).contains(&primary.value.0)
    {
        let message = format!("the interval [{low}, {high}] ns does not hold its centre, {} ns", primary.value);
        check.error("spec.timing.latencyNs.confidence95", "STATISTICS_OUT_OF_ORDER", message, remedy);
    }
}

/// Lets the other statistics of a timing be checked when it has no mean or median.
const NO_CENTRE: crate::manifest::Primary =
    crate::manifest::Primary { metric: "latency", statistic: "", unit: "ns", value: crate::manifest::Number(0.0) };

pub fn date(check: &mut Check, run: &Run) {
    if run.observed_at.date() > check.context.as_of {
        let message = format!("the run was observed on {}, which is after the build date", run.observed_at.date());
        check.warn("spec.observedAt", "OBSERVED_IN_FUTURE", message, "Check the date, or the build's --as-of.");
    }
}

pub fn one_operation(check: &mut Check, parts: &Parts) {
    let implemented = parts.implementation.spec.operation();
    if implemented != parts.operation.digest() {
        let other: &Manifest<Operation> = check.catalog.get(implemented);
        let message = format!(
            "the implementation computes the operation `{}` ({}), but the workload is for `{}` ({})",
            other.metadata.name,
            implemented.id(),
            parts.operation.metadata.name,
            parts.operation.digest().id(),
        );
        let remedy = "Name an implementation and a workload of the same operation.";
        check.error("spec.implementation", "OPERATION_MISMATCH", message, remedy);
    }
}

pub fn follows_protocol(check: &mut Check, parts: &Parts) {
    let (run, protocol) = (&parts.run.spec, parts.protocol);
    let Some(primary) = run.primary() else { return };
    let (name, expected) = (&protocol.metadata.name, &protocol.spec.measurement.primary_statistic);
    if *primary.statistic != **expected {
        let field = if run.timing.is_some() { "spec.timing.primaryStatistic" } else { "spec.measurements.0.statistic" };
        let message = format!(
            "the primary statistic is `{}`, but the protocol `{name}` ranks by `{expected}`",
            primary.statistic
        );
        check.error(
            field,
            "STATISTIC_MISMATCH",
            message,
            format!("Report the {expected}, or use the protocol that was followed."),
        );
    }
    match protocol.spec.better(primary.unit) {
        None => check.error(
            "spec.measurements.0.unit",
            "DIRECTION_UNKNOWN",
            format!(
                "`{}` is not a time or a size, and the protocol `{name}` does not say which way is better",
                primary.unit
            ),
            "Use a protocol with `measurement.better: higher` or `lower`.",
        ),
        Some(Better::Higher) if quantity::nanoseconds_in(primary.unit).is_some() => check.warn(
            "spec.protocol",
            "SLOWEST_FIRST",
            format!("the protocol `{name}` ranks higher values first, but this run measures a time"),
            "Use a protocol for times, or report the rate under `measurements`.",
        ),
        Some(_) => {}
    }
}

pub fn memory_bound(check: &mut Check, parts: &Parts) {
    let run = &parts.run.spec;
    if let Some((bound, primary)) = Bound::of(parts).filter(|bound| bound.share > 1.0).zip(run.primary()) {
        let time = measure(primary.value.0, primary.unit);
        let message = format!("{time} is less than this GPU needs to read the inputs: {}", bound.sum());
        let remedy = "Check the unit, the shapes, and that the timer waited for the GPU.";
        check.warn(&primary_field(run), "BELOW_MEMORY_BOUND", message, remedy);
    }
}
