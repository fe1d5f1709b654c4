//! A run's page.

use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};

use super::chart::Histogram;
use super::facts::Facts;
use super::lines::{gap, reason};
use super::page::{Link, Page};
use super::statements::{Notes, RerunLine, Withdrawal};
use super::{Site, route, words};
use crate::catalog::Parts;
use crate::catalog::bound::Bound;
use crate::digest::{Digest, Id};
use crate::manifest::{API_VERSION, Environment, Manifest, NOT_ASSERTED, Protocol, Run, Status, Time};
use crate::rank::{Evidence, Placed, Profile};
use crate::samples::Samples;
use crate::text::{count, escape, quantity};

/// A longer manifest is left to the download.
const MANIFEST_BYTES: usize = 20_000;

#[derive(Serialize)]
pub struct RunView<'s> {
    id: Id,
    implementation: Link<'s>,
    operation: Link<'s>,
    group: Link<'s>,
    gpu: String,
    status: String,
    passed: bool,
    evidence: Evidence,
    stale: Option<String>,
    withdrawals: Vec<Withdrawal<'s>>,
    warnings: Vec<&'s str>,
    /// "7.17 ms".
    value: Option<String>,
    /// "mean of 100".
    basis: String,
    spread: Option<String>,
    /// "Rank 2 of 5", or why there is none.
    standing: String,
    profile: &'static str,
    compare: Option<String>,
    context: Facts<'s>,
    measurements: Facts<'s>,
    source_metrics: Facts<'s>,
    histogram: Option<Histogram>,
    identity: Facts<'s>,
    verdict: &'static str,
    accuracy: Facts<'s>,
    artifacts: Facts<'s>,
    reruns: Vec<RerunLine<'s>>,
    notes: Notes<'s>,
    /// Prefilled GitHub addresses.
    add_note: Option<String>,
    report: Option<String>,
    manifest: Option<String>,
    digest: Digest,
    permalink: Option<String>,
    bibtex: String,
    published: Option<String>,
}

pub fn profile(profile: Profile) -> &'static str {
    match profile {
        Profile::StrictExact => "strict comparison",
        Profile::SourceNative => "source-native comparison",
    }
}

/// The interval or range of the primary value, whichever the run states.
pub fn spread(run: &Run, digits: i32) -> Option<String> {
    let primary = run.primary()?;
    let range = |label, low: f64, high: f64| {
        let digits = digits.max(quantity::digits_to_tell_apart([low, high].into_iter(), primary.unit));
        let [low, high] = [low, high].map(|end| quantity::with_digits(end, primary.unit, digits));
        let low = low
            .rsplit_once(' ')
            .filter(|(_, unit)| high.ends_with(&format!(" {unit}")))
            .map_or(&*low, |(number, _)| number);
        format!("{label} {low}–{high}")
    };
    let stated = |statistic: &str| {
        let mut same =
            run.measurements.iter().flatten().filter(|m| *m.metric == *primary.metric && *m.unit == *primary.unit);
        same.find(|measurement| *measurement.statistic == *statistic).map(|measurement| measurement.value.0)
    };
    let latency = run.timing.as_ref().map(|timing| &timing.latency_ns);
    (run.interval().map(|[low, high]| range("95% CI", low, high)))
        .or_else(|| Some(range("p05–p95", latency?.p05?.0 as f64, latency?.p95?.0 as f64)))
        .or_else(|| Some(range("p20–p80", stated("p20")?, stated("p80")?)))
        .or_else(|| Some(format!("std {}", quantity::measure(stated("std")?, primary.unit))))
        .or_else(|| Some(range("range", latency?.minimum?.0 as f64, latency?.maximum?.0 as f64)))
}

fn basis(run: &Run) -> String {
    let Some(primary) = run.primary() else { return String::new() };
    let actual =
        run.timing.as_ref().and_then(|timing| timing.centre()).map_or(primary.statistic, |(_, statistic)| statistic);
    let mut basis =
        words(&if primary.metric == "latency" { actual.to_owned() } else { format!("{actual} {}", primary.metric) });
    if let Some(samples) = run.sample_count() {
        basis += &format!(" of {}", quantity::grouped(samples as u64));
    }
    if actual != primary.statistic {
        basis += &format!(", standing in for the {}", words(primary.statistic));
    }
    basis
}

pub fn page<'s>(site: &Site<'s>, placed: Placed<'s>, samples: Option<&Samples>) -> Page<'s, RunView<'s>> {
    let Placed { group, standing } = placed;
    let (parts, labels, digest) = (&standing.parts, site.labels(group), standing.digest());
    let (run, path) = (&parts.run.spec, route::html(route::run(digest)));
    let title = format!("{} on {}", parts.implementation.title(), parts.operation.title());
    let value = run.primary().map(|primary| site.value(group, primary.value.0));
    let place = match standing.rank {
        Some(_) if group.size == 1 => "The only ranked run".into(),
        Some(rank) => format!(
            "{} {rank} of {}",
            if standing.tied { "Tied for rank" } else { "Rank" },
            quantity::grouped(group.size as u64)
        ),
        None => format!(
            "Not ranked ({})",
            standing.ineligible.iter().map(|code| reason(code)).collect::<Vec<_>>().join(", ")
        ),
    };
    let (basis, attestations, permalink) = (basis(run), site.attestations(parts), site.permalink(&path));
    let result = value.as_ref().map_or(String::new(), |value| format!("{value}, {basis}. "));
    let description = format!("{result}{place} on {}: {}", labels.gpu, labels.workload);
    let mut source_metrics = Facts::default();
    for (name, value) in run.source_native.iter().filter_map(|native| native.metrics.as_ref()).flatten() {
        source_metrics.text(&**name, value.to_string());
    }
    let mut accuracy = Facts::default();
    run.correctness.iter().for_each(|stated| _ = accuracy.fields(stated));
    let view = RunView {
        id: digest.id(),
        implementation: Link::implementation(parts.implementation),
        operation: Link::operation(parts.operation),
        group: Link::new(labels.workload.clone(), route::group(group.key)),
        gpu: labels.gpu.clone(),
        status: words(run.status.word()),
        passed: run.status == Status::Passed,
        evidence: standing.evidence,
        stale: standing
            .stale
            .then(|| format!("stale: over {} old", count(site.config.stale_after_days as usize, "day"))),
        withdrawals: site.withdrawals(site.standings.corrections(parts.run)),
        warnings: site
            .warnings(parts)
            .filter(|w| w.code != "DUPLICATE_RUN")
            .take(5)
            .map(|warning| warning.message.as_str())
            .collect(),
        value,
        basis,
        spread: spread(run, labels.digits),
        standing: place,
        profile: profile(group.profile),
        compare: group
            .ranked()
            .first()
            .filter(|first| first.digest() != digest)
            .map(|first| route::compare([digest, first.digest()])),
        context: context(placed),
        measurements: measurements(run),
        source_metrics,
        histogram: samples.and_then(Histogram::new),
        identity: identity(site, placed),
        verdict: verdict(parts),
        accuracy,
        artifacts: artifacts(site, run),
        reruns: site.reruns(standing),
        notes: site.notes(&attestations),
        add_note: add_note(site, digest, attestations.len()),
        report: site.config.repository.as_ref().and_then(|_| {
            let query = [
                ("template", "report-run.yml"),
                ("title", &format!("Problem with run {}", digest.id())),
                ("run", &digest.id().to_string()),
            ];
            site.on_github("issues/new", &query)
        }),
        manifest: manifest(parts),
        digest,
        bibtex: bibtex(&site.config.title, &title, parts.run, permalink.as_deref()),
        permalink,
        published: site.published.get(&digest).map(|time| Time::at(*time).date().to_string()),
    };
    Page::new(path, title, &description, run.source().map(|slug| site.credit(slug)).into_iter().collect(), view)
}

/// The run against first place, the baseline and the hardware.
fn context<'s>(Placed { group, standing }: Placed<'s>) -> Facts<'s> {
    let mut facts = Facts::default();
    if standing.rank.is_some() {
        let against = |other: &crate::rank::Standing| {
            let tie = if other.rank == standing.rank && other.value != standing.value { ", a tie" } else { "" };
            let word = if standing.value == other.value { "as" } else { "than" };
            format!("{} {word} {}{tie}", gap(group, standing.value, other.value), other.parts.implementation.title())
        };
        let baseline = |baseline: &crate::rank::Standing| {
            if baseline.digest() == standing.digest() { "this is the baseline".into() } else { against(baseline) }
        };
        facts.maybe("Against first place", (standing.rank > Some(1)).then(|| against(&group.runs[0])));
        facts.maybe("Against the baseline", group.baseline().map(baseline));
        facts.maybe("Noise", standing.within_noise.then_some("within noise of the rank above"));
        let share = |bound: Bound| format!("{}% of it: {}", quantity::significant(bound.share * 100.0, 2), bound.sum());
        facts.maybe("Memory bound", Bound::of(&standing.parts).map(share));
    }
    facts.text("Observed", standing.observed().date().to_string());
    facts
}

fn measurements(run: &Run) -> Facts<'_> {
    let mut facts = Facts::default();
    if let Some(timing) = &run.timing {
        let l = &timing.latency_ns;
        let stated = [
            ("Median", l.median),
            ("Mean", l.mean),
            ("Minimum", l.minimum),
            ("5th percentile", l.p05),
            ("95th percentile", l.p95),
        ];
        for (name, value) in stated.into_iter().chain([("Maximum", l.maximum), ("Median deviation", l.mad)]) {
            facts.maybe(name, value.map(|value| value.to_string()));
        }
        facts.maybe("Samples", timing.samples.map(|samples| quantity::grouped(samples.0 as u64)));
    }
    for measurement in run.measurements.iter().flatten() {
        let samples = measurement.sample_count.map_or(String::new(), |samples| format!(", n = {samples}"));
        let value = quantity::measure(measurement.value.0, &measurement.unit) + &samples;
        facts.text(words(&format!("{}, {}", measurement.metric, measurement.statistic)), value);
    }
    facts
}

fn identity<'s>(site: &Site<'s>, Placed { group, standing }: Placed<'s>) -> Facts<'s> {
    let (parts, mut facts) = (&standing.parts, Facts::default());
    facts.link("Implementation", Link::implementation(parts.implementation));
    match site.standings.catalog.project_of(parts.implementation) {
        Some(project) => facts.link("Project", Link::new(&*project.spec.name, route::project(project.digest()))),
        None => facts.text("Project", "not stated"),
    };
    facts.text("Revision", parts.implementation.spec.revision().unwrap_or("not stated".into()));
    facts.text("Workload", &*parts.workload.metadata.name).code("Comparison key", group.key);
    if let Some(native) = &parts.run.spec.source_native {
        facts.link("Source", site.credit(&native.source).source);
        facts.maybe("Benchmark", native.benchmark.as_deref()).maybe("External id", native.external_id.as_deref());
    }
    super::directory::describe_authors(&parts.run.metadata, &mut facts);
    facts.maybe("Description", parts.run.metadata.description.as_deref()).code("Digest", standing.digest());
    facts
}

fn verdict(parts: &Parts) -> &'static str {
    let run = &parts.run.spec;
    match (run.status, &run.correctness) {
        (Status::Passed, Some(stated)) if *stated.comparator != *NOT_ASSERTED => "The output was checked, and passed.",
        (Status::Passed, _) if parts.workload.spec.comparator() == NOT_ASSERTED => {
            "It ran to the end. No check of its output is recorded."
        }
        (Status::Passed, _) => "Reported as passing the workload's check; no error figures are given.",
        _ => "It did not pass.",
    }
}

fn artifacts<'s>(site: &Site<'s>, run: &'s Run) -> Facts<'s> {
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

/// GitHub's new-file page, holding an attestation. Its blanks fail the check until they are filled in.
fn add_note(site: &Site, run: Digest, existing: usize) -> Option<String> {
    site.config.repository.as_ref()?;
    let name = format!("note-{}-{}", run.id(), existing + 1);
    let text = format!(
        "apiVersion: {API_VERSION}\nkind: Attestation\nmetadata:\n  name: {name}\nspec:\n  subject: {run}\n  \
         type: reproduced # or could_not_reproduce, environment_note, regression_observed, caveat\n  \
         author:\n  statedAt: YYYY-MM-DD\n  body:\n"
    );
    site.on_github(
        &format!("new/{}", escape::query(&site.config.branch)),
        &[("filename", &format!("records/notes/{name}.yaml")), ("value", &text)],
    )
}

fn manifest(parts: &Parts) -> Option<String> {
    #[derive(Serialize)]
    struct Shown<'a> {
        run: &'a Manifest<Run>,
        protocol: &'a Manifest<Protocol>,
        environment: &'a Manifest<Environment>,
    }
    let shown = Shown { run: parts.run, protocol: parts.protocol, environment: parts.environment };
    // Tabs make each of many thousand pages smaller.
    let mut text = Serializer::with_formatter(Vec::with_capacity(4096), PrettyFormatter::with_indent(b"\t"));
    shown.serialize(&mut text).ok()?;
    String::from_utf8(text.into_inner()).ok().filter(|text| text.len() <= MANIFEST_BYTES)
}

fn bibtex(site: &str, title: &str, run: &Manifest<Run>, permalink: Option<&str>) -> String {
    let url = permalink.map_or(String::new(), |url| format!("  url = {{{url}}},\n"));
    format!(
        "@misc{{run-{},\n  title = {{{{{}}}}},\n  howpublished = {{{}}},\n  year = {{{}}},\n  note = {{{}}},\n{url}}}",
        run.digest().id(),
        escape::bibtex(title),
        escape::bibtex(site),
        run.spec.observed_at.date().year(),
        run.digest(),
    )
}
