//! A person's or an agent's request for a model's report: names as people write them, and the defaults.

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::text::{choose, essence, list, quote, slug, suggest};
use kernelindex_core::manifest::{Model, Scalar, Slug};
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::{Deployment, Step};

use super::Reader;
use crate::api::model::{ModelData, ModelEntry};
use crate::api::served_step::{ServedStep, release_of};
use crate::api::step::StepReport;
use crate::known::Stock;
use crate::search::vocabulary;
use crate::step::{Reporter, Subject, USUAL_STEPS};

/// What may be stated besides the model.
#[derive(Clone, Copy, Default)]
pub struct Request<'r> {
    pub gpu: &'r str,
    pub tp: Option<i64>,
    pub ep: Option<i64>,
    pub dtype: Option<&'r str>,
    pub batch: Option<i64>,
    pub context: Option<i64>,
    pub prefill: Option<i64>,
}

impl Request<'_> {
    pub fn step(&self) -> Result<Step> {
        let Step::Decode { batch, context } = USUAL_STEPS[0] else { unreachable!("the first is a decode step") };
        match (self.prefill, self.batch.or(self.context)) {
            (None, _) => {
                Ok(Step::Decode { batch: self.batch.unwrap_or(batch), context: self.context.unwrap_or(context) })
            }
            (Some(tokens), None) => Ok(Step::Prefill { tokens }),
            (Some(_), Some(_)) => {
                Err(Error::usage("give either `prefill`, or `batch` and `context` for a decode step."))
            }
        }
    }
}

impl Reader<'_> {
    /// The model that someone means, and the dtype that the name states, as in `Qwen/Qwen3-32B-FP8`.
    pub fn model_named(&self, given: &str) -> Result<(ModelData, Option<&'static str>)> {
        let (name, dtype) = named(&self.models()?.models, given)?;
        Ok((self.model(&name)?, dtype))
    }

    /// `served` are the model's serving runs.
    pub fn report(&self, title: &str, model: &Model, served: &[ServedStep], request: &Request) -> Result<StepReport> {
        let ep = request.ep.unwrap_or(1);
        let deployment = Deployment::new(model, request.tp.unwrap_or(ep), ep, request.dtype).map_err(Error::Usage)?;
        let subject = Subject { title, deployment, step: request.step()?, gpu: self.gpu_named(request.gpu)?, served };
        let reporter = Reporter::new(self);
        reporter.read_ahead(&subject)?;
        reporter.report(&subject)
    }

    /// Of the cards that a name such as `h100` may mean, the one with the most primitives measured.
    pub fn gpu_named(&self, given: &str) -> Result<&'static Gpu> {
        let index = self.shelf_index()?;
        let is_id = |gpu: &&Gpu| essence(gpu.id) == essence(given);
        if let Some(gpu) = Gpu::named(given).or_else(|| Gpu::all().iter().find(is_id)) {
            return Ok(gpu);
        }
        let words = slug(given);
        let is_meant = |gpu: &&Gpu| {
            let own = format!("{}-{}", gpu.id, slug(gpu.device));
            let model = gpu.id.split('-').find(|word| word.contains(|c: char| c.is_ascii_digit()));
            words.split('-').any(|word| Some(word) == model)
                && words.split('-').all(|word| own.split('-').any(|own| own == word))
        };
        let shelves = |gpu: &&Gpu| index.shelves.iter().filter(|shelf| shelf.gpu_id == gpu.id).count();
        // `max_by_key` takes the last of equals.
        Gpu::all().iter().filter(is_meant).rev().max_by_key(shelves).ok_or_else(|| {
            let mut ids: Vec<_> = Gpu::all().iter().map(|gpu| gpu.id).collect();
            ids.dedup();
            Error::usage(format!("no GPU is named {}. {}", quote(given), choose(given, &ids)))
        })
    }
}

/// A part of a name is never taken for it, since its neighbour has other sizes. Only the count of active weights may
/// be left off, as in `Qwen3 235B`.
fn named(models: &[ModelEntry], given: &str) -> Result<(Slug, Option<&'static str>)> {
    let whole = |model: &ModelEntry| [&model.name, &model.title].iter().any(|name| essence(name) == essence(given));
    let aliases = vocabulary::model_aliases();
    let as_release = |model: &ModelEntry| {
        let is_active = |word: &str| word.starts_with('a') && word.ends_with('b') && word.len() > 2;
        let short = model.name.rsplit_once('-').filter(|(_, last)| is_active(last)).map(|(short, _)| short);
        let others = aliases.iter().filter(|(_, name)| **name == model.name).map(|(alias, _)| alias.as_str());
        [&*model.name].into_iter().chain(short).chain(others).find_map(|name| release_of(given, name))
    };
    let meant: Vec<_> = match models.iter().find(|model| whole(model)) {
        Some(model) => vec![(model, None)],
        None => models.iter().filter_map(|model| Some((model, as_release(model)?.dtype))).collect(),
    };
    if let [(model, dtype)] = meant[..]
        && let Ok(name) = Slug::parse(&model.name)
    {
        return Ok((name, dtype));
    }
    let names = || models.iter().map(|model| model.name.as_str());
    let words = slug(given);
    let alike: Vec<_> = names().filter(|name| words.split('-').all(|word| name.contains(word))).map(quote).collect();
    let advice = if models.is_empty() {
        "This index has no models. Give a config.json instead.".into()
    } else if alike.is_empty() {
        suggest(given, names(), &format!("Give a config.json, or one of: {}.", list(names(), 40)))
    } else {
        format!("There are: {}.", list(alike, 10))
    };
    Err(Error::usage(format!("no model is named {}. {advice}", quote(given))))
}
