//! One step on a model's page: the bar of where it goes, the needs under it, and the same step on other GPUs.

use kernelindex_core::base::text::list;
use kernelindex_core::manifest::Slug;
use kernelindex_core::physics::needs::Step;
use kernelindex_publish::api::route;
use kernelindex_publish::api::step::{StepReport, Sum, TimedNeed};
use kernelindex_publish::step::text::{self, NeedWords};
use kernelindex_publish::wording;
use serde::Serialize;

use super::{Reports, gpu_label};
use crate::view::page::Link;

/// So many needs have a colour of their own in the bar. The rest share one.
const COLOURS: usize = 7;

#[derive(Serialize)]
pub struct StepView {
    anchor: String,
    load: String,
    setting: String,
    sum: Option<String>,
    is_estimate: bool,
    partly: Option<String>,
    saving: Option<String>,
    warnings: Vec<String>,
    memory: Option<String>,
    served: Option<Link<'static>>,
    served_caveats: Vec<String>,
    bar: Vec<Segment>,
    needs: Vec<NeedLine>,
    across: Vec<GpuLine>,
    command: String,
}

/// `start` and `width` are in per cent.
#[derive(Serialize)]
pub struct Segment {
    label: String,
    style: String,
    start: String,
    width: String,
}

#[derive(Serialize)]
struct NeedLine {
    #[serde(flatten)]
    words: NeedWords,
    style: Option<String>,
    /// The kernel, which links to its measurement.
    kernel: Option<Link<'static>>,
    within_noise: Option<String>,
    /// For a need without a known time.
    search: Option<String>,
}

#[derive(Serialize)]
struct GpuLine {
    link: Link<'static>,
    is_current: bool,
    sum: Option<String>,
    is_estimate: bool,
    /// In per cent of the longest.
    width: Option<String>,
    remark: Option<String>,
}

pub fn anchor(step: Step) -> String {
    match step {
        Step::Decode { batch, context } => format!("decode-{batch}-{context}"),
        Step::Prefill { tokens } => format!("prefill-{tokens}"),
    }
}

fn style(place: usize) -> String {
    if place < COLOURS { format!("s{}", place + 1) } else { "peak".into() }
}

fn per_cent(fraction: f64) -> String {
    format!("{:.1}", fraction * 100.0)
}

impl StepView {
    /// `all` are the model's reports at every rig.
    pub fn new(name: &Slug, report: &StepReport, all: &[Reports]) -> Self {
        let needs = report.longest_first();
        let load = match report.step() {
            Step::Decode { batch, context } => format!("--batch {batch} --context {context}"),
            Step::Prefill { tokens } => format!("--prefill {tokens}"),
        };
        let served = report.served.as_ref();
        Self {
            anchor: anchor(report.step()),
            load: text::step(report.step()),
            setting: text::setting(report),
            sum: text::sum(&report.sum),
            is_estimate: report.sum.error.is_some(),
            partly: text::partly(report),
            saving: text::saving(report),
            warnings: report.warnings.clone(),
            memory: report.memory.has_room().then(|| report.memory.words()),
            served: served.map(|beside| Link { text: text::served(beside).into(), href: beside.run.page.clone() }),
            served_caveats: served.map_or(Vec::new(), |beside| beside.run.caveats.clone()),
            bar: bar(&needs),
            needs: needs.iter().enumerate().map(|(place, need)| NeedLine::new(report, need, place)).collect(),
            across: across(name, report, all),
            command: format!("kernelindex model {name} --gpu {} --tp {} {load}", report.gpu_id, report.tp),
        }
    }
}

/// `needs` are the longest first.
pub fn bar(needs: &[&TimedNeed]) -> Vec<Segment> {
    let mut shares: Vec<_> = needs.iter().filter_map(|need| Some((need.role, need.share_of_step?.0))).collect();
    if shares.len() > COLOURS + 1 {
        let rest = shares.drain(COLOURS..).map(|(_, share)| share).sum();
        shares.push(("The rest", rest));
    }
    let mut end = 0.0;
    let segment = |(place, (role, share)): (usize, (&str, f64))| {
        let start = per_cent(end);
        end += share;
        Segment { label: format!("{role} {}", text::share(share)), style: style(place), start, width: per_cent(share) }
    };
    shares.into_iter().enumerate().map(segment).collect()
}

impl NeedLine {
    fn new(report: &StepReport, need: &TimedNeed, place: usize) -> Self {
        let known = need.known.as_deref();
        let query = || format!("{} gpu:{}", wording::job(need.dtype, need.primitive, &need.sizes, None), report.gpu_id);
        Self {
            words: need.words(),
            style: known.map(|_| style(place)),
            kernel: known.and_then(|known| {
                Some(Link {
                    text: known.maker.implementation.clone().into(),
                    href: known.sources.first()?.page.clone(),
                })
            }),
            within_noise: (!need.within_noise.is_empty()).then(|| list(&need.within_noise, 2)),
            search: known.is_none().then(|| route::search(&query())),
        }
    }
}

/// Sums of different needs must not be compared, so each GPU's is of the same ones: those that this GPU has a time for.
/// Small kernels are left out, since few GPUs have times of them.
fn across(name: &Slug, own: &StepReport, all: &[Reports]) -> Vec<GpuLine> {
    let is_compared = |need: &TimedNeed| !need.is_small && need.known.is_some();
    let others: Vec<_> =
        all.iter().flatten().filter(|other| (other.tp, other.step()) == (own.tp, own.step())).collect();
    if others.len() < 2 || !own.needs.iter().any(is_compared) {
        return Vec::new();
    }
    let outcome = |other: &&StepReport| -> (Option<Sum>, Option<String>) {
        let pairs: Vec<_> = own.needs.iter().zip(&other.needs).filter(|(own, _)| is_compared(own)).collect();
        let lacking: Vec<_> =
            pairs.iter().filter(|(_, need)| need.known.is_none()).map(|(_, need)| need.role).collect();
        if !other.memory.fits {
            return (None, Some("Does not fit".into()));
        }
        if !lacking.is_empty() {
            return (None, Some(format!("No time for: {}", list(lacking, 2))));
        }
        let retyped = pairs.iter().filter(|(own, need)| own.dtype != need.dtype);
        let retyped: Vec<_> = retyped.map(|(_, need)| format!("{} in {}", need.role, need.dtype)).collect();
        (Some(Sum::of(pairs.iter().map(|(_, need)| *need))), (!retyped.is_empty()).then(|| list(retyped, 2)))
    };
    let outcomes: Vec<_> = others.iter().map(outcome).collect();
    let total = |sum: &Option<Sum>| Some(sum.as_ref()?.total_ns?.0);
    let longest = outcomes.iter().filter_map(|(sum, _)| total(sum)).fold(0.0, f64::max);
    let line = |(other, (sum, remark)): (&&StepReport, (Option<Sum>, _))| GpuLine {
        link: Link::new(gpu_label(other.gpu_id), route::model_on(name, other.gpu_id, other.tp)),
        is_current: other.gpu_id == own.gpu_id,
        sum: sum.as_ref().and_then(text::sum),
        is_estimate: sum.is_some_and(|sum| sum.error.is_some()),
        width: total(&sum).map(|total| per_cent(total / longest)),
        remark,
    };
    others.iter().zip(outcomes).map(line).collect()
}
