//! The list of work for kernel authors: the largest gaps to the floor, and the needs that nobody has measured.

use std::iter;
use std::sync::OnceLock;

use foldhash::HashSet;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::text::list;
use kernelindex_core::manifest::{Manifest, Model};
use kernelindex_publish::api::route;
use kernelindex_publish::api::step::{FloorBasis, Gap, Targets, Unmeasured};
use kernelindex_publish::known;
use kernelindex_publish::step::{rigs, text};
use kernelindex_publish::wording;
use serde::Serialize;

use super::{Shared, gpu_label, step};
use crate::files::Files;
use crate::view::page::{Link, Page};

const GAPS_OF_ALL_GPUS: usize = 25;
const GAPS_OF_ONE_GPU: usize = 10;

#[derive(Serialize)]
struct TargetsView {
    json: String,
    /// Of all GPUs, and then of each.
    gaps: Vec<GapList>,
    unmeasured: Vec<LackLine>,
    small: Vec<LackLine>,
}

#[derive(Serialize)]
struct GapList {
    gpu: Option<String>,
    lines: Vec<GapLine>,
}

#[derive(Serialize)]
struct GapLine {
    role: String,
    job: String,
    model: Link<'static>,
    setting: String,
    time: String,
    is_estimate: bool,
    kernel: String,
    floor: String,
    share: String,
}

#[derive(Serialize)]
struct LackLine {
    role: String,
    job: String,
    models: Link<'static>,
    gpus: String,
    /// What times PyTorch's own, where `measure` has a signature for it.
    command: Option<String>,
}

pub fn offer<'s>(shared: &Shared<'_, 's>, models: &[&'s Manifest<Model>], files: &Files) -> Result<()> {
    let targets = OnceLock::new();
    let targets = || targets.get_or_init(|| gather(shared, models));
    files.json(&route::json(route::TARGETS), targets)?;
    files.page(&route::html(route::TARGETS), "model_targets.html", || Ok(page(shared, targets())))
}

/// From each model on each GPU, at the degree that it would usually have there.
fn gather<'s>(shared: &Shared<'_, 's>, models: &[&'s Manifest<Model>]) -> Targets {
    let mut reports = Vec::new();
    for model in models {
        let placed = shared.place(model);
        for report in rigs::usual(&placed.rigs).iter().flat_map(|rig| shared.reports(&placed, rig)) {
            let page = route::html(route::model_on(&model.spec.name, report.gpu_id, report.tp));
            let page = format!("{page}#{}", step::anchor(report.step()));
            reports.push((report, page));
        }
    }
    Targets::new(&reports)
}

fn page<'s>(shared: &Shared<'_, 's>, targets: &Targets) -> Page<'s, TargetsView> {
    let mut seen = HashSet::default();
    let of_all = targets.gaps.iter().filter(|gap| seen.insert((&gap.model, &gap.role))).take(GAPS_OF_ALL_GPUS);
    let mut gaps = vec![GapList { gpu: None, lines: of_all.map(GapLine::new).collect() }];
    for gpu in &shared.gpus {
        let own = targets.gaps.iter().filter(|gap| gap.known.gpu_id == gpu.id).take(GAPS_OF_ONE_GPU);
        gaps.push(GapList { gpu: Some(gpu_label(gpu.id)), lines: own.map(GapLine::new).collect() });
    }
    gaps.retain(|list| !list.lines.is_empty());
    let lacks =
        |is_small| targets.unmeasured.iter().filter(|job| job.is_small == is_small).map(LackLine::new).collect();
    let view = TargetsView { json: route::json(route::TARGETS), gaps, unmeasured: lacks(false), small: lacks(true) };
    let description = "The kernels that are farthest from their GPU's limit where it costs a model most, and those that \
                       nobody has measured.";
    let credits = shared.credits(targets.gaps.iter().map(|gap| &*gap.known), iter::empty());
    Page::new("Where there is most to gain", description, credits, view)
}

impl GapLine {
    fn new(gap: &Gap) -> Self {
        let time = &gap.known;
        let is_estimate = time.error.is_some();
        let is_rough = is_estimate || gap.floor_basis == FloorBasis::Expected;
        Self {
            role: gap.role.clone(),
            job: wording::job(&time.setup.dtype, &time.primitive, &time.sizes, time.setup.variant.as_deref()),
            model: Link { text: gap.model.clone().into(), href: gap.page.clone() },
            setting: format!("{} × {}, {}", gap.tp, gpu_label(&time.gpu_id), gap.load),
            time: known::text::time(time),
            is_estimate,
            kernel: time.maker.implementation.clone(),
            floor: text::floor(gap.floor_ns.0, gap.floor_basis),
            share: text::roughly(is_rough, text::share(gap.savable_share.0)),
        }
    }
}

impl LackLine {
    fn new(job: &Unmeasured) -> Self {
        Self {
            role: job.role.clone(),
            job: wording::job(&job.dtype, &job.primitive, &job.sizes, job.variant.as_deref()),
            models: Link { text: list(&job.models, 3).into(), href: job.page.clone() },
            gpus: list(job.gpu_ids.iter().map(|id| gpu_label(id)), usize::MAX),
            command: job.task().ok().map(|task| format!("kernelindex measure {}", task.flags())),
        }
    }
}
