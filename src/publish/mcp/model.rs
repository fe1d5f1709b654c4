//! The tool `model`: where a model's step goes, the kernels that it needs, and the targets over all models.

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::text::list;
use kernelindex_core::manifest::Slug;
use kernelindex_core::physics::config;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answer::{self, rounded, unless_empty};
use super::starter;
use super::tools::Question;
use crate::api::known::KnownTime;
use crate::api::model::{ModelData, NeedData};
use crate::api::route;
use crate::api::step::{Gap, StepReport, Unmeasured};
use crate::reader::{Reader, Request};
use crate::standard::Task;
use crate::step::text;
use crate::wording;

const SHOWN_GROUPS: usize = 3;
const SHOWN_TARGETS: usize = 15;
const LARGEST_GAPS: usize = 8;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Model {
    /// Such as "Llama 3.1 8B". Leave it out to list the models.
    name: Option<String>,
    /// In place of a name: the text of a model's config.json.
    config: Option<String>,
    /// Such as "h200". With it, the answer is the report on one step.
    gpu: Option<String>,
    /// The number of GPUs that each layer is split over; 1 unless stated.
    #[serde(alias = "tp")]
    tensor_parallel: Option<i64>,
    /// The groups of those GPUs that the experts are dealt among; 1 unless stated.
    #[serde(alias = "ep")]
    expert_parallel: Option<i64>,
    /// Of the weights, such as "fp8"; the model's own unless stated.
    dtype: Option<String>,
    /// The sequences of a decode step; 32 unless stated.
    batch: Option<i64>,
    /// The tokens of each of those sequences; 4096 unless stated.
    context: Option<i64>,
    /// In place of a decode step: the tokens of one prompt.
    prefill: Option<i64>,
    /// True for the largest gaps to the floor over all models, and the needs that nobody has measured. Only `gpu` may go with it.
    targets: Option<bool>,
}

impl Question for Model {
    const TOOL: &str = "model";
    const DESCRIPTION: &str = "Where a decode step or a prefill of a language model goes on a GPU: each kernel that it \
        needs with its calls, best known time, share of the step, physical floor and what reaching that would save. \
        Without a GPU it gives only the kernels' sizes, and without a name it lists the models. With `targets` it \
        gives the kernels that are most worth writing or measuring.";

    fn answer(self, reader: &Reader) -> Result<Value> {
        let Self { tensor_parallel: tp, expert_parallel: ep, batch, context, prefill, .. } = self;
        let has_load = ep.or(batch).or(context).or(prefill).is_some() || self.dtype.is_some();
        if self.targets == Some(true) {
            if has_load || tp.is_some() || self.name.is_some() || self.config.is_some() {
                return Err(Error::usage("`targets` is over all models, so only `gpu` may go with it."));
            }
            return targets(reader, self.gpu.as_deref());
        }
        let request = |gpu| Request { gpu, tp, ep, dtype: self.dtype.as_deref(), batch, context, prefill };
        match (self.name.as_deref(), &self.config, self.gpu.as_deref()) {
            (Some(_), Some(_), _) => Err(Error::usage("give either `name` or `config`.")),
            (None, None, _) => {
                let names: Vec<_> = reader.models()?.models.into_iter().map(|model| model.name).collect();
                Ok(json!({"link": reader.link(&route::html(route::MODELS)), "quoted": {"models": names}}))
            }
            (Some(name), None, None) if !has_load => shapes(reader, &reader.model_named(name)?.0, tp.unwrap_or(1)),
            (_, _, None) => Err(Error::usage("a report needs a `gpu`, such as \"h200\".")),
            (Some(name), None, Some(gpu)) => {
                let (ModelData { manifest, served, .. }, dtype) = reader.model_named(name)?;
                let request = Request { dtype: self.dtype.as_deref().or(dtype), ..request(gpu) };
                let mut answer = report(reader, &reader.report(manifest.title(), &manifest.spec, &served, &request)?);
                answer["link"] = reader.link(&route::html(route::model(&manifest.spec.name))).into();
                Ok(answer)
            }
            (None, Some(text), Some(gpu)) => {
                let model =
                    config::read(text.as_bytes(), Slug::from_words("config")).map_err(|it| it.error("config"))?;
                Ok(report(reader, &reader.report("config", &model, &[], &request(gpu))?))
            }
        }
    }
}

/// The command's JSON, with what contributors wrote moved under `quoted`.
fn report(reader: &Reader, report: &StepReport) -> Value {
    let mut answer = json!(report);
    for (at, need) in report.needs.iter().enumerate() {
        let own = &mut answer["needs"][at];
        own["withinNoise"] = Value::Null;
        own["shareOfStep"] = json!(need.share_of_step.map(|share| rounded(share.0)));
        if let Some(time) = &need.known {
            own["known"] = known(reader, time);
            own["known"]["quoted"]["withinNoise"] = json!(unless_empty(&need.within_noise));
        }
    }
    answer["title"] = Value::Null;
    answer["served"] = json!(report.served.as_ref().map(|beside| json!({
        "stepNs": beside.run.step_ns,
        "totalNs": beside.sum.total_ns,
        "link": reader.link(&beside.run.page),
        "quoted": {"summary": text::served(beside), "caveats": unless_empty(&beside.run.caveats)},
    })));
    answer["total"] = json!(text::sum(&report.sum));
    answer["advice"] = json!([vec![text::meaning(report)], text::legend(report)].concat());
    answer["quoted"] = json!({"model": report.title, "caveats": unless_empty(&report.caveats())});
    answer
}

/// Without what would repeat for every need.
fn known(reader: &Reader, time: &KnownTime) -> Value {
    let mut known = answer::known(reader, time);
    for key in ["between", "set", "withinNoise"] {
        known[key] = Value::Null;
    }
    known["quoted"]["caveats"] = Value::Null;
    known
}

fn task_of(known: &KnownTime) -> Result<Task, String> {
    let settings: Vec<_> = known.setup.settings.iter().map(String::as_str).collect();
    Task::like(&known.primitive, &known.sizes, &known.setup.dtype, &settings, known.setup.variant.as_deref())
}

fn targets(reader: &Reader, gpu: Option<&str>) -> Result<Value> {
    let wanted = gpu.map(|name| reader.gpu_named(name)).transpose()?;
    let is_wanted = |id: &String| wanted.is_none_or(|gpu| gpu.id == id);
    let targets = reader.targets()?;
    let gap = |gap: &Gap| {
        json!({
            "savableShare": rounded(gap.savable_share.0),
            "savableNs": gap.savable_ns,
            "tensorParallel": gap.tp,
            "calls": gap.calls,
            "known": known(reader, &gap.known),
            "floorNs": gap.floor_ns,
            "floorBasis": gap.floor_basis,
            "link": reader.link(&gap.page),
            "starter": starter::arguments(task_of(&gap.known)),
            "quoted": {"model": gap.model, "role": gap.role, "load": gap.load, "caveats": unless_empty(&gap.known.maker.caveats)},
        })
    };
    let lack = |job: &Unmeasured| {
        let words = wording::job(&job.dtype, &job.primitive, &job.sizes, job.variant.as_deref());
        json!({
            "link": reader.link(&job.page),
            "starter": starter::arguments(job.task()),
            "quoted": {"job": words, "role": job.role, "gpuIds": job.gpu_ids, "models": job.models},
        })
    };
    let gaps = targets.gaps.iter().filter(|gap| is_wanted(&gap.known.gpu_id));
    // The largest gaps are often in dtypes that `measure` lacks, so the last places go to those that it has.
    let is_shown = |(at, gap): &(usize, &Gap)| *at < LARGEST_GAPS || task_of(&gap.known).is_ok();
    let gaps = gaps.enumerate().filter(is_shown).map(|(_, gap)| gap);
    let unmeasured = targets.unmeasured.iter().filter(|job| job.gpu_ids.iter().any(is_wanted));
    Ok(json!({
        "advice": "`gaps` are ordered by the share of a model's step that a kernel at its floor would save. No kernel \
                   quite reaches its floor, and one whose `floorBasis` is `expected` is an estimate.",
        "gaps": Vec::from_iter(gaps.take(SHOWN_TARGETS).map(gap)),
        "unmeasured": Vec::from_iter(unmeasured.take(SHOWN_TARGETS).map(lack)),
        "link": reader.link(&route::html(route::TARGETS)),
    }))
}

/// The needs of any step, with the groups that measure them on any GPU.
fn shapes(reader: &Reader, model: &ModelData, degree: i64) -> Result<Value> {
    let needs: Vec<_> = model.needs.iter().filter(|need| need.tensor_parallel == degree).map(shape).collect();
    if needs.is_empty() {
        let mut degrees: Vec<_> = model.needs.iter().map(|need| need.tensor_parallel.to_string()).collect();
        degrees.dedup();
        let known = list(degrees, 10);
        return Err(Error::usage(format!("this model has no needs at {degree}. `tensorParallel` may be: {known}.")));
    }
    Ok(json!({
        "advice": "Give a `gpu` for the time of each need, and their sum.",
        "link": reader.link(&route::html(route::model(&model.manifest.spec.name))),
        "tensorParallel": degree,
        "needs": needs,
        "quoted": {"model": model.manifest.title()},
    }))
}

fn shape(need: &NeedData) -> Value {
    let sizes: Vec<_> = need.sizes.iter().map(|(name, size)| format!("{name}={size}")).collect();
    json!({
        "role": need.role,
        "primitive": need.primitive,
        "sizes": sizes.join(" "),
        "measuredGroups": need.groups.len(),
        "groups": Vec::from_iter(need.groups.iter().take(SHOWN_GROUPS).map(|key| key.id())),
    })
}
