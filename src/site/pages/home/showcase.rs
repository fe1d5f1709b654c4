//! One example of each thing that people come for, worked out from the catalog. One that it cannot give is left out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity;
use kernelindex_core::physics::job::FORWARD;
use kernelindex_core::physics::needs;
use kernelindex_core::rank::{Group, Standing};
use kernelindex_publish::api::known::KnownTime;
use kernelindex_publish::api::route;
use kernelindex_publish::api::step::{FloorBasis, StepReport};
use kernelindex_publish::api::versus::Contest;
use kernelindex_publish::search::plan::USUAL_SIZE;
use kernelindex_publish::step::{self, Reporter, Subject, USUAL_STEPS, rigs};
use kernelindex_publish::versus::{self, Request};
use kernelindex_publish::{known, wording};
use serde::Serialize;

use crate::Site;
use crate::pages::model::step::{Segment, bar};
use crate::view::bars::{self, Bar};
use crate::view::page::Link;
use crate::view::tilt::{Lean, Tilt};

const BARS: usize = 4;
const LARGE_GAP: f64 = 1.5;

#[derive(Serialize)]
pub struct Showcase {
    size: Option<Example>,
    model: Option<ModelExample>,
    versus: Option<VersusExample>,
    trace: Option<Example>,
    kernel: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    question: Link<'static>,
    bars: Vec<Bar>,
}

#[derive(Serialize)]
struct ModelExample {
    question: Link<'static>,
    sum: Option<String>,
    is_estimate: bool,
    partly: Option<String>,
    parts: Vec<Segment>,
}

#[derive(Serialize)]
struct VersusExample {
    question: Link<'static>,
    verdict: String,
    tilt: Tilt,
}

impl Showcase {
    pub fn new(site: &Site) -> Result<Self> {
        let gpus = most_measured(site);
        let usual = gpus.first().map_or("", String::as_str);
        let report = fullest_report(site, usual);
        Ok(Self {
            size: size(site, usual)?,
            model: report.as_ref().map(|(name, report)| model(name, report)),
            versus: versus(site, &gpus)?,
            trace: trace(site),
            kernel: report.and_then(|(_, report)| kernel(&report)),
        })
    }
}

/// The ids of the GPUs, those with the most runs and tables first.
fn most_measured(site: &Site) -> Vec<String> {
    let mut held = BTreeMap::<_, usize>::new();
    for name in site.shelves().index().shelves {
        let series = site.shelves().get(&name).into_iter().flat_map(|shelf| &shelf.series);
        *held.entry(name.gpu_id).or_default() += series.map(|it| it.runs.len().max(1)).sum::<usize>();
    }
    let mut gpus = Vec::from_iter(held);
    gpus.order_by_key(|(_, held)| Reverse(*held));
    gpus.into_iter().map(|(id, _)| id).collect()
}

/// The typical job with the fewest sizes in which one kernel beats another.
fn size(site: &Site, gpu_id: &str) -> Result<Option<Example>> {
    let mut contests = Vec::new();
    for name in site.shelves().index().shelves.iter().filter(|name| name.gpu_id == gpu_id) {
        let Some(typical) = site.typical(&name.primitive) else { continue };
        let mut times = typical.times(site, gpu_id)?;
        times.retain(|time| time.set == 0);
        times.truncate(BARS);
        let runs = site.shelves().get(name).map_or(0, |shelf| shelf.series.iter().map(|it| it.runs.len()).sum());
        if !times.is_empty() {
            contests.push((typical, times, runs));
        }
    }
    let is_decided = |times: &[KnownTime]| times[1..].iter().any(|rival| !rival.within_noise);
    let Some((typical, times, _)) =
        contests.into_iter().max_by_key(|(_, times, runs)| (is_decided(times), Reverse(times[0].sizes.len()), *runs))
    else {
        return Ok(None);
    };
    let bar =
        |(place, time): (usize, &KnownTime)| Bar { is_marked: place == 0 || time.within_noise, ..Bar::known(time) };
    let text = format!("{} on {}", typical.words(), times[0].setup.gpu);
    Ok(Some(Example {
        question: Link { text: text.into(), href: typical.search(gpu_id) },
        bars: bars::scaled(times.iter().enumerate().map(bar)),
    }))
}

/// The usual step of the model that lacks the fewest large times on this GPU, and of those the largest dense one.
fn fullest_report<'s>(site: &Site<'s>, gpu_id: &str) -> Option<(&'s str, StepReport)> {
    let gpu = rigs::gpus(site.standings).into_iter().find(|gpu| gpu.id == gpu_id)?;
    let reporter = Reporter::new(site.shelves());
    let reports = site.standings.catalog.models().filter_map(|model| {
        let rig = *rigs::usual(&rigs::all(&model.spec, &[gpu])).first()?;
        let subject =
            Subject { title: model.title(), deployment: rig.deployment, gpu, step: USUAL_STEPS[0], served: &[] };
        let report = reporter.report(&subject).ok().filter(|report| report.sum.total_ns.is_some())?;
        let lacks = report.needs.iter().filter(|need| need.is_large_and_unknown()).count();
        let weights = needs::parameters(&model.spec).unwrap_or_default() as u64;
        Some(((lacks, model.spec.experts.is_some(), Reverse(weights), model.digest()), &*model.spec.name, report))
    });
    reports.min_by_key(|(demerit, ..)| *demerit).map(|(_, name, report)| (name, report))
}

fn model(name: &str, report: &StepReport) -> ModelExample {
    let text = format!("{} on {}, {}", report.title, step::text::setting(report), step::text::step(report.step()));
    ModelExample {
        question: Link::new(text, route::model_on(name, report.gpu_id, report.tp)),
        sum: step::text::sum(&report.sum),
        is_estimate: report.sum.error.is_some(),
        partly: step::text::partly(report),
        parts: bar(&report.longest_first()),
    }
}

/// Of the first comparison that has a winner, among those of the most measured GPUs.
fn versus(site: &Site, gpus: &[String]) -> Result<Option<VersusExample>> {
    const TRIED: usize = 4;
    let roster = site.shelves().own_roster();
    let place = |id: &String| gpus.iter().position(|gpu| gpu == id).unwrap_or(gpus.len());
    let mut matchups = Vec::from_iter(&roster.pages);
    matchups.order_by_key(|it| (it.kind != Contest::Gpus, place(&it.a) + place(&it.b)));
    let mut tried = Vec::new();
    for matchup in matchups.into_iter().take(TRIED) {
        let comparison = versus::compare_all(&[Request::from(matchup).understand(roster)?], site.shelves())?.remove(0);
        let has_winner = comparison.figures.winner.is_some();
        tried.push((matchup, comparison));
        if has_winner {
            break;
        }
    }
    let Some((matchup, comparison)) = tried.pop() else { return Ok(None) };
    let mut parts = Vec::from_iter(&comparison.parts);
    parts.order_by(|a, b| b.share.0.total_cmp(&a.share.0));
    let leans = parts.into_iter().take(BARS).map(|part| Lean {
        detail: String::new(),
        ..Lean::new(versus::text::part_name(&comparison, part), &part.figures, &comparison)
    });
    let ends = [&comparison.a, &comparison.b].map(|side| format!("{} faster", versus::text::short(&side.name)));
    Ok(Some(VersusExample {
        question: Link { text: matchup.title.replace("NVIDIA ", "").into(), href: matchup.page.clone() },
        tilt: Tilt::new(ends, leans),
        verdict: comparison.figures.verdict.clone(),
    }))
}

/// A baseline that a deployable kernel beats, as a call in a trace might be beaten. Both are runs of one group.
fn trace(site: &Site) -> Option<Example> {
    let catalog = site.standings.catalog;
    let merit = |group: &Group| {
        let (best, baseline) = (group.ranked().first()?, group.baseline()?);
        let job = catalog.job(best.parts.workload);
        let is_plain = job.primitive.is_some() && job.dtype.is_some() && job.variant.is_none() && &*job.pass == FORWARD;
        let is_clear = is_plain
            && group.unit() == "ns"
            && baseline.rank > best.rank
            && !group.is_draw(best, baseline)
            && catalog.is_deployable(best.parts.implementation)
            && [best, baseline].iter().all(|run| site.remark(run).is_none());
        let is_large = baseline.value > LARGE_GAP * best.value;
        let usual_sizes = job.sizes.iter().filter(|(_, size)| *size == USUAL_SIZE).count();
        is_clear.then_some((is_large, usual_sizes, group.size, group.key))
    };
    let (_, group) =
        site.standings.groups.iter().filter_map(|it| Some((merit(it)?, it))).max_by_key(|(merit, _)| *merit)?;
    let (best, baseline) = (group.ranked().first()?, group.baseline()?);
    let bar = |run: &Standing, detail: String| Bar {
        label: run.parts.implementation.title().into(),
        detail: Some(detail),
        time: site.value(group, run.value),
        href: Some(route::html(route::run(run.digest()))),
        is_estimate: false,
        is_marked: run.digest() == best.digest(),
        length: run.value,
    };
    let job = catalog.job(best.parts.workload);
    let sizes: Vec<_> = job.sizes.iter().map(|(name, size)| (name.to_string(), *size)).collect();
    let words = wording::job(job.dtype.as_deref()?, &job.primitive?.name, &sizes, None);
    let text = format!("{words} on {}", site.labels(group).gpu);
    let lead = wording::gap(group, best.value, baseline.value);
    Some(Example {
        question: Link::new(text, route::group_page(group)),
        bars: bars::scaled([bar(baseline, "the baseline".into()), bar(best, lead)]),
    })
}

/// The need of a step in which most can be saved: its best known time, and its floor.
fn kernel(report: &StepReport) -> Option<Example> {
    let whole = report.needs.iter().filter(|need| need.floor_basis == Some(FloorBasis::Whole));
    let savings = whole.filter_map(|need| Some((need.savable_ns?.0, need)));
    let (_, need) = savings.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (best, floor) = (need.known.as_deref()?, need.floor_ns?.0);
    let limit = Bar {
        label: "The floor".into(),
        detail: Some("what the hardware allows".into()),
        time: quantity::with_digits(floor, "ns", 3),
        href: None,
        is_estimate: false,
        is_marked: false,
        length: floor,
    };
    Some(Example {
        question: Link::new(known::text::job(best), route::TARGETS),
        bars: bars::scaled([Bar { detail: Some("the time to beat".into()), ..Bar::known(best) }, limit]),
    })
}
