//! A run's page and its download.

use kernelindex_core::base::code::Code;
use kernelindex_core::base::decode::decode;
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::{clip, count};
use kernelindex_core::manifest::samples::Samples;
use kernelindex_core::manifest::{LATENCY, Run, Status, Time};
use kernelindex_core::physics::speed::Speed;
use kernelindex_core::rank::{Evidence, Placed, Profile};
use kernelindex_core::store::snapshot;
use kernelindex_publish::api::{how_to, route};
use kernelindex_publish::wording::{speed, words};
use serde::Serialize;

use super::run_facts;
use crate::Site;
use crate::files::Files;
use crate::view::chart::Histogram;
use crate::view::facts::Facts;
use crate::view::page::{Link, Page};
use crate::view::setting::SharedSetting;
use crate::view::statements::{Notes, RerunLine, Withdrawal};

#[derive(Serialize)]
struct RunView<'s> {
    id: Id,
    implementation: Link<'s>,
    operation: Link<'s>,
    group: Link<'s>,
    /// Where this page stands for its group's: the command that joins the group.
    join: Option<String>,
    gpu: String,
    status: String,
    passed: bool,
    evidence: Evidence,
    stale: Option<String>,
    withdrawals: Vec<Withdrawal<'s>>,
    reinstatements: Vec<Withdrawal<'s>>,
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
    /// "51.7 TFLOP/s, 77% of peak fp32 arithmetic".
    speed: Option<String>,
    /// Set where the result needs less precision than the workload states.
    precision: Option<&'static str>,
    physics: Facts<'s>,
    measurements: Facts<'s>,
    source_metrics: Facts<'s>,
    histogram: Option<Histogram>,
    identity: Facts<'s>,
    verdict: &'static str,
    accuracy: Facts<'s>,
    artifacts: Facts<'s>,
    reruns: Vec<RerunLine<'s>>,
    notes: Notes<'s>,
    /// The address of a prefilled issue on GitHub.
    report: Option<String>,
    digest: Digest,
    permalink: Option<String>,
    year: i16,
    /// That it was withdrawn and why, for whoever cites it.
    notice: Option<String>,
    published: Option<String>,
}

pub fn offer<'s>(site: &Site<'s>, files: &Files, run: Placed<'s>, setting: &SharedSetting) -> Result<()> {
    let route = route::run(run.standing.digest());
    if !files.wants(&route) {
        return Ok(());
    }
    files.json(&route::json(&route), || site.download(run))?;
    files.page(&route::html(route), "run.html", || {
        let samples = samples(site, &run.standing.parts.run.spec)?;
        Ok(page(site, run, samples.as_ref()).with_setting(setting.get(site, run.group)?))
    })
}

/// A run's raw samples, if they are published and agree with what it states.
fn samples(site: &Site, run: &Run) -> Result<Option<Samples>> {
    let file = run.raw_samples().and_then(|artifact| site.standings.catalog.artifact(artifact.digest));
    let Some(file) = file.filter(|file| file.is_text && !site.is_widely_shared(file.digest)) else { return Ok(None) };
    let Some(centre) = run.primary().and_then(|primary| primary.nanoseconds()) else { return Ok(None) };
    let bytes = snapshot::artifact(site.root, file)?;
    Ok(decode(&bytes).ok().and_then(|text| Samples::around(&text, centre)))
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
        let found = run.measures().find(|measure| measure.is_like(&primary) && measure.statistic == statistic);
        found.map(|measure| measure.value)
    };
    (primary.interval.map(|[low, high]| range("95% CI", low, high)))
        .or_else(|| Some(range("p05–p95", stated("p05")?, stated("p95")?)))
        .or_else(|| Some(range("p20–p80", stated("p20")?, stated("p80")?)))
        .or_else(|| Some(format!("std {}", quantity::measure(stated("std")?, primary.unit))))
        .or_else(|| Some(range("range", stated("minimum")?, stated("maximum")?)))
}

fn basis(run: &Run) -> String {
    let Some(primary) = run.primary() else { return String::new() };
    let mut basis = match primary.metric {
        LATENCY => words(primary.stated_as),
        metric => words(&format!("{} {metric}", primary.stated_as)),
    };
    if let Some(samples) = primary.samples {
        basis += &format!(" of {}", quantity::grouped(samples as u64));
    }
    if primary.stands_in() {
        basis += &format!(", standing in for the {}", words(primary.statistic));
    }
    basis
}

fn page<'s>(site: &Site<'s>, placed: Placed<'s>, samples: Option<&Samples>) -> Page<'s, RunView<'s>> {
    let Placed { group, standing } = placed;
    let parts = &standing.parts;
    let labels = site.labels(group);
    let digest = standing.digest();
    let run = &parts.run.spec;
    let path = route::html(route::run(digest));
    let title = format!(
        "{} for {} on {}: {}",
        parts.implementation.title(),
        parts.operation.title(),
        labels.gpu,
        clip(&labels.workload, 120)
    );
    let withdrawals = site.withdrawals(site.standings.catalog.corrections(parts.run));
    let notice = withdrawals.first().map(Withdrawal::sentence);
    let value = run.primary().map(|primary| site.value(group, primary.value));
    let place = match standing.rank {
        Some(_) if group.size == 1 => "The only ranked run".into(),
        Some(rank) => format!(
            "{} {rank} of {}",
            if standing.tied { "Tied for rank" } else { "Rank" },
            quantity::grouped(group.size as u64)
        ),
        None => format!("Not ranked ({})", standing.why_unranked()),
    };
    let basis = basis(run);
    let attestations = site.standings.catalog.notes(parts);
    let permalink = site.permalink(&path);
    let result = value.as_ref().map_or(String::new(), |value| format!("{value}, {basis}. "));
    let description = format!("{result}{place}.");
    let mut source_metrics = Facts::default();
    for (name, value) in run.source_native.iter().filter_map(|native| native.metrics.as_ref()).flatten() {
        source_metrics.text(&**name, value.to_string());
    }
    let mut accuracy = Facts::default();
    if let Some(stated) = &run.correctness {
        accuracy.fields(stated);
    }
    let run_speed = site.speed_if_ranked(standing);
    let view = RunView {
        id: digest.id(),
        implementation: Link::implementation(parts.implementation),
        operation: Link::operation(parts.operation),
        group: Link::new(labels.workload.clone(), route::group_page(group)),
        join: if group.is_lone_sample() && group.size > 0 { how_to::command_to_join(group) } else { None },
        gpu: labels.gpu.clone(),
        status: words(run.status.word()),
        passed: run.status == Status::Passed,
        evidence: standing.evidence,
        stale: standing
            .stale
            .then(|| format!("stale: over {} old", count(site.settings.stale_after_days as usize, "day"))),
        withdrawals,
        reinstatements: site.reinstatements(parts.digests()),
        warnings: site
            .warnings(parts)
            .filter(|w| w.code != Code::DuplicateRun)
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
            .map(|first| route::compare(digest, first.digest())),
        context: run_facts::context(placed),
        speed: run_speed.as_ref().and_then(speed::summary),
        precision: run_speed.filter(Speed::needs_lower_precision).map(|_| speed::LOWER_PRECISION),
        physics: run_facts::physics(site, parts),
        measurements: run_facts::measurements(run),
        source_metrics,
        histogram: samples.and_then(Histogram::new),
        identity: run_facts::identity(site, placed),
        verdict: run_facts::verdict(parts),
        accuracy,
        artifacts: run_facts::artifacts(site, run),
        reruns: site.reruns(standing),
        notes: site.notes(digest, attestations),
        report: (site.settings.repository.as_ref())
            .map(|repository| format!("{repository}/issues/new?template=report-run.yml&run={}", digest.id())),
        digest,
        year: run.observed_at.date().year(),
        notice,
        permalink,
        published: site.published.get(&digest).map(|time| Time::at(*time).date().to_string()),
    };
    Page::new(title, &description, run.source().map(|slug| site.credit(slug)).into_iter().collect(), view)
}
