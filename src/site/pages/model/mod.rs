//! A model's pages: where its step goes, with a page for each GPU and degree that it fits, and the targets of all.

pub mod step;
mod targets;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use foldhash::HashMap;
use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::{grouped, significant};
use kernelindex_core::base::text::natural;
use kernelindex_core::manifest::{Manifest, Model, Run};
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::{self, Deployment, TENSOR_PARALLEL};
use kernelindex_publish::api::known::KnownTime;
use kernelindex_publish::api::model::{Measured, ModelData, ModelsData};
use kernelindex_publish::api::route;
use kernelindex_publish::api::served_step::ServedStep;
use kernelindex_publish::api::step::StepReport;
use kernelindex_publish::step::rigs::{self, Rig};
use kernelindex_publish::step::{Reporter, Subject, USUAL_STEPS, text};
use kernelindex_publish::wording;
use serde::Serialize;

use self::step::StepView;
use crate::Site;
use crate::files::{Files, each};
use crate::view::facts::Facts;
use crate::view::page::{Choice, Credit, Link, Page};

const CAVEATS: usize = 12;

/// What the pages of all models share.
struct Shared<'a, 's> {
    site: &'a Site<'s>,
    gpus: Vec<&'static Gpu>,
    reporter: Reporter<'a>,
    /// The source of each run and table.
    sources: OnceLock<HashMap<Id, &'s str>>,
}

/// A model with the places that it has pages for.
struct Placed<'s> {
    model: &'s Manifest<Model>,
    rigs: Vec<Rig<'s>>,
    served: Vec<ServedStep>,
}

/// The reports on the usual steps at one rig.
type Reports = Vec<StepReport>;

#[derive(Serialize)]
struct ModelsView<'s> {
    models: Vec<ModelLine<'s>>,
    targets: String,
}

#[derive(Serialize)]
struct ModelLine<'s> {
    link: Link<'s>,
    shape: String,
}

#[derive(Serialize)]
struct ModelView<'s> {
    name: &'s str,
    json: String,
    targets: String,
    shape: String,
    gpus: Vec<Choice<'s>>,
    degrees: Vec<Choice<'s>>,
    steps: Vec<StepView>,
    /// How to read all of the steps.
    notes: Vec<String>,
    caveats: Vec<String>,
    /// In place of the steps, where there are none: why, and each need's role and sizes.
    obstacle: Option<String>,
    shapes: Vec<[String; 2]>,
    sizes: Facts<'s>,
    serving: Vec<Link<'s>>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let mut models: Vec<_> = site.standings.catalog.models().collect();
    models.order_by(|a, b| natural(&a.spec.name, &b.spec.name));
    files.json(&route::json(route::MODELS), || ModelsData::new(&models))?;
    files.page(&route::html(route::MODELS), "models.html", || Ok(directory(&models)))?;
    let gpus = rigs::gpus(site.standings);
    let shared = Shared { site, gpus, reporter: Reporter::new(site.shelves()), sources: OnceLock::new() };
    let measured = OnceLock::new();
    each(&models, |model| {
        let name = &model.spec.name;
        let route = route::model(name);
        if !files.wants(&route) {
            return Ok(());
        }
        files.json(&route::json(&route), || {
            ModelData::new(site, measured.get_or_init(|| Measured::new(site, &site.listings)), model)
        })?;
        let placed = shared.place(model);
        let reports = OnceLock::new();
        let reports =
            || reports.get_or_init(|| Vec::from_iter(placed.rigs.iter().map(|it| shared.reports(&placed, it))));
        files.page(&route::html(route), "model.html", || Ok(shared.first_page(&placed, reports())))?;
        for (at, Rig { deployment, gpu, .. }) in placed.rigs.iter().enumerate() {
            let address = route::html(route::model_on(name, gpu.id, deployment.tp));
            files.page(&address, "model.html", || Ok(shared.page(&placed, &reports()[at], reports())))?;
        }
        Ok(())
    })?;
    targets::offer(&shared, &models, files)
}

fn directory<'s>(models: &[&'s Manifest<Model>]) -> Page<'s, ModelsView<'s>> {
    let line = |model: &&'s Manifest<Model>| ModelLine {
        link: Link::new(model.title(), route::model(&model.spec.name)),
        shape: shape(&model.spec),
    };
    let description = "Where each language model's step goes: the kernels that it needs, the best known time of each, \
                       and how far that is from the GPU's limit.";
    let view = ModelsView { models: models.iter().map(line).collect(), targets: route::html(route::TARGETS) };
    Page::new("Models", description, Vec::new(), view)
}

/// "46.7 billion weights in 32 layers of width 4,096, 2 of 8 experts a token".
fn shape(model: &Model) -> String {
    let weights = needs::parameters(model).map(|count| {
        let (unit, word) = if count < 1e9 { (1e6, "million") } else { (1e9, "billion") };
        format!("{} {word} weights in ", significant(count / unit, 3))
    });
    let width = grouped(model.hidden.0 as u64);
    let mut shape = format!("{}{} layers of width {width}", weights.unwrap_or_default(), model.layers);
    if let Some(experts) = &model.experts {
        shape += &format!(", {} of {} experts a token", experts.topk, experts.count);
    }
    let kinds = [
        (model.latent_attention.is_some(), ", latent attention"),
        (model.linear_attention.is_some(), ", linear attention"),
        (model.compressed_attention.is_some(), ", compressed attention"),
    ];
    shape.extend(kinds.into_iter().filter(|(has, _)| *has).map(|(_, words)| words));
    shape
}

/// Each text once, in the order in which they first come.
fn distinct<T: PartialEq + Into<String>>(texts: impl Iterator<Item = T>) -> Vec<String> {
    let mut kept = Vec::new();
    for text in texts {
        if !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept.into_iter().map(Into::into).collect()
}

impl<'s> Shared<'_, 's> {
    fn place(&self, model: &'s Manifest<Model>) -> Placed<'s> {
        Placed { model, rigs: rigs::all(&model.spec, &self.gpus), served: self.site.served_steps(&model.spec) }
    }

    /// Empty for a record whose calls cannot be counted, which is the only fault that a catalog's own shelves leave.
    fn reports(&self, placed: &Placed, &Rig { deployment, gpu, .. }: &Rig) -> Reports {
        let subject = |step| Subject { title: placed.model.title(), deployment, gpu, step, served: &placed.served };
        USUAL_STEPS.into_iter().filter_map(|step| self.reporter.report(&subject(step)).ok()).collect()
    }

    /// On the GPU that lacks the fewest times. A model that fits none is shown on as many as possible of the largest.
    fn first_page(&self, placed: &Placed<'s>, all: &[Reports]) -> Page<'s, ModelView<'s>> {
        let usual = rigs::usual(&placed.rigs);
        let is_usual =
            |first: &StepReport| usual.iter().any(|it| (it.gpu.id, it.deployment.tp) == (first.gpu_id, first.tp));
        let lacks = |reports: &&Reports| {
            let missing = || reports.iter().flat_map(|report| &report.needs).filter(|need| need.known.is_none());
            (
                !reports[0].memory.has_room(),
                missing().filter(|need| need.is_large_and_unknown()).count(),
                missing().count(),
            )
        };
        if let Some(reports) = all.iter().filter(|reports| reports.first().is_some_and(is_usual)).min_by_key(lacks) {
            return self.page(placed, reports, all);
        }
        let widest = TENSOR_PARALLEL.iter().rev().find_map(|tp| Deployment::new(&placed.model.spec, *tp, 1, None).ok());
        let largest = self.gpus.iter().min_by_key(|gpu| Reverse(gpu.memory_gib));
        let rig = widest.zip(largest).map(|(deployment, gpu)| Rig { deployment, gpu, has_room: false });
        self.page(placed, &rig.map_or(Vec::new(), |rig| self.reports(placed, &rig)), all)
    }

    /// `own` are among `all`, unless the model fits nowhere.
    fn page(&self, placed: &Placed<'s>, own: &Reports, all: &[Reports]) -> Page<'s, ModelView<'s>> {
        let Placed { model, .. } = *placed;
        let name = model.title();
        let mut sizes = Facts::default();
        sizes.fields(&model.spec).authors(&model.metadata);
        let timed = own.iter().find(|report| report.sum.total_ns.is_some());
        let notes = timed.map(text::meaning).into_iter().chain(own.iter().flat_map(text::legend));
        let mut caveats = distinct(own.iter().flat_map(StepReport::caveats));
        caveats.truncate(CAVEATS);
        let mut view = ModelView {
            name,
            json: route::json(&route::model(&model.spec.name)),
            targets: route::html(route::TARGETS),
            shape: shape(&model.spec),
            gpus: Vec::new(),
            degrees: Vec::new(),
            steps: own.iter().map(|report| StepView::new(&model.spec.name, report, all)).collect(),
            notes: distinct(notes.chain(own.iter().flat_map(|report| report.assumptions.clone()))),
            caveats,
            obstacle: None,
            shapes: Vec::new(),
            sizes,
            serving: self.site.serving_links(&model.spec.name),
        };
        let Some(first) = own.first() else {
            (view.obstacle, view.shapes) = (Some(obstacle(&model.spec)), shapes(&model.spec));
            return Page::new(name, &format!("The kernels that {name} needs."), Vec::new(), view);
        };
        (view.gpus, view.degrees) = placed.choices(first);
        let known = own.iter().flat_map(|report| &report.needs).filter_map(|need| need.known.as_deref());
        let served = own.iter().filter_map(|report| report.served.as_ref()?.run.source.as_deref());
        let serving_sources = || self.site.standings.serving.runs.iter().filter_map(|run| run.parts.run.spec.source());
        let served = served.filter_map(|slug| serving_sources().find(|source| *source == slug));
        let title = format!("{name} on {}, tensor parallelism {}", first.gpu, first.tp);
        let description = format!("Where a step of {name} goes on {}, kernel by kernel.", text::setting(first));
        Page::new(title, &description, self.credits(known, served), view)
    }

    fn credits<'k>(
        &self,
        known: impl Iterator<Item = &'k KnownTime>,
        more: impl Iterator<Item = &'s str>,
    ) -> Vec<Credit<'s>> {
        let sources = self.sources.get_or_init(|| {
            let catalog = self.site.standings.catalog;
            let runs = catalog.all::<Run>().map(|run| (run.digest(), run.spec.source()));
            let tables = catalog.tables().map(|table| (table.parts.table.digest(), table.parts.table.spec.source()));
            runs.chain(tables).filter_map(|(digest, source)| Some((digest.id(), source?))).collect()
        });
        let slugs = known.filter_map(|known| sources.get(&known.sources.first()?.id).copied());
        BTreeSet::from_iter(slugs.chain(more)).into_iter().map(|slug| self.site.credit(slug)).collect()
    }
}

impl Placed<'_> {
    /// Links to the other GPUs, at this degree where the model fits them so, and to the other degrees on this GPU.
    fn choices(&self, current: &StepReport) -> (Vec<Choice<'static>>, Vec<Choice<'static>>) {
        let choice = |text: String, Rig { deployment, gpu, .. }: &Rig| Choice {
            link: Link::new(text, route::model_on(&self.model.spec.name, gpu.id, deployment.tp)),
            is_current: (gpu.id, deployment.tp) == (current.gpu_id, current.tp),
        };
        let gpu = |usual: &Rig| {
            let alike = self.rigs.iter().find(|it| (it.gpu.id, it.deployment.tp) == (usual.gpu.id, current.tp));
            choice(gpu_label(usual.gpu.id), alike.unwrap_or(usual))
        };
        let on_gpu = self.rigs.iter().filter(|rig| rig.gpu.id == current.gpu_id);
        let degrees = on_gpu.map(|rig| choice(rig.deployment.tp.to_string(), rig));
        (rigs::usual(&self.rigs).iter().map(gpu).collect(), degrees.collect())
    }
}

/// "H100 SXM".
fn gpu_label(id: &str) -> String {
    id.to_uppercase().replace('-', " ")
}

/// Why a model's page has no report.
fn obstacle(model: &Model) -> String {
    match Deployment::new(model, 1, 1, None).and_then(|deployment| deployment.needs(USUAL_STEPS[0])) {
        Ok(_) => "nothing is measured on a GPU that the index knows.".into(),
        Err(problem) => problem,
    }
}

fn shapes(model: &Model) -> Vec<[String; 2]> {
    let line = |need: needs::Need| {
        let sizes: Vec<_> = need.sizes.iter().map(|(name, size)| ((*name).to_owned(), *size)).collect();
        [need.role.into(), wording::job(need.dtypes[0], need.primitive, &sizes, need.variant)]
    };
    needs::of(model, 1).into_iter().map(line).collect()
}
