//! Where a model's step goes: each need with its best known time and its floor, and their sum.
//!
//! A [`Reporter`] reads published types alone, so the command, the pages and the MCP tool give one report. `floor` has
//! the least time of a need, `text` the words, and `targets` what all reports together leave to be done.

mod floor;
mod memory;
pub mod rigs;
pub mod targets;
pub mod text;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::{Dtypes, Model, Number, WeightType};
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::{Deployment, Need, Step};

pub use self::memory::fit;
use crate::api::SCHEMA_VERSION;
use crate::api::known::KnownTime;
use crate::api::served_step::ServedStep;
use crate::api::step::{Beside, FloorBasis, StepReport, Sum, TimedNeed};
use crate::known::{self, Question, Stock};

/// The loads that pages show. The first is taken where none is stated.
pub const USUAL_STEPS: [Step; 4] = [
    Step::Decode { batch: 32, context: 4096 },
    Step::Decode { batch: 1, context: 4096 },
    Step::Decode { batch: 8, context: 32_768 },
    Step::Prefill { tokens: 4096 },
];

/// All that a report is about.
#[derive(Clone, Copy)]
pub struct Subject<'s> {
    pub title: &'s str,
    pub deployment: Deployment<'s>,
    pub gpu: &'static Gpu,
    pub step: Step,
    /// The model's serving runs, on any GPU.
    pub served: &'s [ServedStep],
}

/// Makes reports, and looks each job up once for all of them.
pub struct Reporter<'s> {
    stock: &'s dyn Stock,
    bests: Mutex<HashMap<JobKey, Option<Best>>>,
}

/// A need on a GPU, without its place in a model.
#[derive(PartialEq, Eq, Hash)]
struct JobKey {
    gpu_id: &'static str,
    primitive: &'static str,
    sizes: Vec<i64>,
    settings: Vec<&'static str>,
    variant: Option<&'static str>,
    dtypes: Vec<&'static str>,
}

#[derive(Clone)]
struct Best {
    time: Arc<KnownTime>,
    dtype: &'static str,
    within_noise: Vec<String>,
}

impl<'s> Reporter<'s> {
    pub fn new(stock: &'s dyn Stock) -> Self {
        Self { stock, bests: Mutex::default() }
    }

    /// Looks up a subject's needs ahead of its report, with a thread for each primitive. No two primitives share a
    /// file, so none is read twice. The threads are not the pool's, since they mostly wait for a site.
    pub fn read_ahead(&self, subject: &Subject) -> Result<()> {
        let mut by_primitive = BTreeMap::<_, Vec<_>>::new();
        for need in subject.deployment.needs(subject.step).map_err(Error::Usage)? {
            by_primitive.entry(need.primitive).or_default().push(need);
        }
        let look_up = |needs: &[Need]| needs.iter().try_for_each(|need| self.best(need, subject.gpu).map(drop));
        std::thread::scope(|scope| {
            let threads: Vec<_> = by_primitive.values().map(|needs| scope.spawn(|| look_up(needs))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("no lookup panics"))
        })
    }

    pub fn report(&self, subject: &Subject) -> Result<StepReport> {
        let Subject { deployment, gpu, step, .. } = *subject;
        let mut needs = self.needs(&deployment, gpu, step)?;
        let sum = Sum::of(&needs);
        for need in &mut needs {
            need.share_of_step = need.total_ns.zip(sum.total_ns).map(|(own, all)| Number(own.0 / all.0));
        }
        let floors = |needs: &mut dyn Iterator<Item = &TimedNeed>| {
            added(needs.map(|need| need.total_floor_ns)).unwrap_or(Number(0.0))
        };
        let (batch, context, prefill) = match step {
            Step::Decode { batch, context } => (Some(batch), Some(context), None),
            Step::Prefill { tokens } => (None, None, Some(tokens)),
        };
        let mut report = StepReport {
            schema_version: SCHEMA_VERSION,
            title: subject.title.into(),
            gpu_id: gpu.id,
            gpu: gpu.device,
            tp: deployment.tp,
            ep: deployment.ep,
            dtype: deployment.dtype(),
            batch,
            context,
            prefill,
            sum,
            savable_ns: added(needs.iter().map(|need| need.savable_ns)),
            total_floor_ns: floors(&mut needs.iter()),
            missing_floor_ns: floors(&mut needs.iter().filter(|need| need.known.is_none())),
            memory: fit(&deployment, gpu, step).map_err(Error::Usage)?,
            warnings: Vec::new(),
            left_out: deployment.left_out(),
            assumptions: deployment.assumptions(),
            served: self.beside(subject)?,
            needs,
        };
        let lacks = [text::missing(&report), text::nearer_load(&report)].into_iter().flatten();
        report.warnings = memory::warnings(subject, report.memory).into_iter().chain(lacks).collect();
        Ok(report)
    }

    fn needs(&self, deployment: &Deployment, gpu: &'static Gpu, step: Step) -> Result<Vec<TimedNeed>> {
        let needs = deployment.needs(step).map_err(Error::Usage)?;
        needs.iter().map(|need| Ok(timed(need, gpu, self.best(need, gpu)?))).collect()
    }

    fn best(&self, need: &Need, gpu: &'static Gpu) -> Result<Option<Best>> {
        let key = JobKey {
            gpu_id: gpu.id,
            primitive: need.primitive,
            sizes: need.sizes.iter().map(|(_, size)| *size).collect(),
            settings: need.settings.clone(),
            variant: need.variant,
            dtypes: need.dtypes.clone(),
        };
        let bests = || self.bests.lock().expect("no lookup panics");
        if let Some(best) = bests().get(&key) {
            return Ok(best.clone());
        }
        let best = self.look_up(need, gpu)?;
        bests().insert(key, best.clone());
        Ok(best)
    }

    fn look_up(&self, need: &Need, gpu: &Gpu) -> Result<Option<Best>> {
        let Need { primitive, sizes, settings, variant, .. } = need;
        for dtype in &need.dtypes {
            let question =
                Question { primitive, sizes, dtype, settings: Some(settings), variant: *variant, gpu_id: gpu.id };
            let mut times = known::times(&question, self.stock)?.into_iter();
            if let Some(time) = times.next() {
                let close = times.filter(|rival| rival.set == 0 && rival.within_noise);
                let within_noise = close.map(|rival| rival.maker.implementation).collect();
                return Ok(Some(Best { time: Arc::new(time), dtype, within_noise }));
            }
        }
        Ok(None)
    }

    /// The serving run on this GPU that is most like the subject. Its sum is made anew, at the run's own settings.
    fn beside(&self, subject: &Subject) -> Result<Option<Beside>> {
        let Subject { deployment: asked, gpu, step: Step::Decode { batch, context }, .. } = *subject else {
            return Ok(None);
        };
        let apart = |own: i64, other: i64| (own as f64 / other as f64).ln().abs();
        let distance = |run: &ServedStep| {
            let stated = run.dtype.as_deref().or(run.experts_dtype.map(WeightType::word));
            let is_other_dtype = stated.is_some_and(|dtype| !asked.dtype().starts_with(dtype));
            (is_other_dtype, run.tp != asked.tp, apart(run.batch, batch), apart(run.context, context), run.step_ns.0)
        };
        let mut runs: Vec<_> = subject.served.iter().filter(|run| run.gpu_id == gpu.id).collect();
        runs.order_by(|a, b| distance(a).partial_cmp(&distance(b)).unwrap_or(std::cmp::Ordering::Equal));
        for run in runs {
            let model = &as_served(asked.model, run);
            let step = Step::Decode { batch: run.batch, context: run.context };
            // A server whose cache cannot hold the whole batch runs a smaller one.
            if let Ok(deployment) = Deployment::new(model, run.tp, run.ep, run.dtype.as_deref())
                && fit(&deployment, gpu, step).is_ok_and(|memory| memory.fits)
            {
                let needs = self.needs(&deployment, gpu, step)?;
                let lacks = needs.iter().filter(|need| need.is_large_and_unknown()).map(|need| need.role).collect();
                return Ok(Some(Beside { run: run.clone(), sum: Sum::of(&needs), lacks }));
            }
        }
        Ok(None)
    }
}

/// With the cache and the experts that a server had.
fn as_served(model: &Model, run: &ServedStep) -> Model {
    let own = model.dtypes.clone().unwrap_or(Dtypes::NONE);
    let fp8_cache = if run.fp8_cache { Some(true) } else { own.fp8_cache };
    let dtypes = Dtypes { fp8_cache, experts: run.experts_dtype.or(own.experts), ..own };
    Model { dtypes: Some(dtypes), ..model.clone() }
}

fn timed(need: &Need, gpu: &'static Gpu, best: Option<Best>) -> TimedNeed {
    let (known, dtype, within_noise) = match best {
        Some(Best { time, dtype, within_noise }) => (Some(time), dtype, within_noise),
        None => (None, need.dtypes[0], Vec::new()),
    };
    let time = known.as_ref().map(|known| known.ns.0);
    let floor = floor::of(need, dtype, gpu, time);
    let reachable = floor.filter(|floor| floor.basis != FloorBasis::AtLeast);
    let in_step = |nanoseconds: f64| Number(nanoseconds * need.calls as f64);
    TimedNeed {
        role: need.role,
        primitive: need.primitive,
        sizes: need.sizes.iter().map(|(name, size)| ((*name).into(), *size)).collect(),
        settings: need.settings.clone(),
        variant: need.variant,
        dtype,
        is_small: need.is_small,
        calls: need.calls,
        known,
        within_noise,
        total_ns: time.map(in_step),
        share_of_step: None,
        floor_ns: floor.map(|floor| Number(floor.nanoseconds)),
        floor_basis: floor.map(|floor| floor.basis),
        limit: floor.map(|floor| floor.limit),
        total_floor_ns: floor.map(|floor| in_step(floor.nanoseconds)),
        savable_ns: time.zip(reachable).map(|(time, floor)| in_step((time - floor.nanoseconds).max(0.0))),
    }
}

/// `None` if there is nothing to add.
fn added(numbers: impl Iterator<Item = Option<Number>>) -> Option<Number> {
    numbers.flatten().reduce(|a, b| Number(a.0 + b.0))
}

impl TimedNeed {
    pub fn is_large_and_unknown(&self) -> bool {
        !self.is_small && self.known.is_none()
    }
}

impl Sum {
    pub fn of<'n>(needs: impl IntoIterator<Item = &'n TimedNeed>) -> Self {
        let needs: Vec<_> = needs.into_iter().collect();
        let total_ns = added(needs.iter().map(|need| need.total_ns));
        let doubt = |need: &&TimedNeed| Some(Number(need.total_ns?.0 * need.known.as_ref()?.error?.0));
        Self {
            total_ns,
            error: added(needs.iter().map(doubt)).zip(total_ns).map(|(doubt, total)| Number(doubt.0 / total.0)),
            missing: needs.iter().filter(|need| need.known.is_none()).count(),
        }
    }
}
