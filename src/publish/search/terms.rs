//! The terms that an operation, a workload, a GPU, an implementation and a run each answer to.

use std::sync::Arc;

use kernelindex_core::base::quantity;
use kernelindex_core::base::text::{clip, fold};
use kernelindex_core::catalog::Catalog;
use kernelindex_core::catalog::tables::Reading;
use kernelindex_core::manifest::{
    Hardware, Implementation, Manifest, Operation, TableParts, Workload, dtype, shape_text,
};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::physics::job::{FORWARD, Job};
use kernelindex_core::physics::peaks::Precision;
use kernelindex_core::rank::{Evidence, Group};

use super::clause::order;
use super::{joined, tokens};

pub const DEPLOYABLE: &str = "deployable:true";

fn words(text: &str) -> impl Iterator<Item = String> {
    // A number is a size, and never part of a name.
    tokens(text).into_iter().filter(|word| word.contains(char::is_alphabetic)).map(|word| format!("w:{word}"))
}

pub fn distinct(mut terms: Vec<String>) -> Vec<String> {
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// `flashattention3` for `FlashAttention-3`.
fn compounds(title: &str) -> impl Iterator<Item = String> {
    let is_name = |piece: &&str| piece.starts_with(char::is_alphabetic) && piece.contains(['-', '.']);
    title.split_whitespace().filter(is_name).map(|piece| format!("w:{}", joined(piece)))
}

/// Those of an operation's title, without what it says in brackets.
pub fn title_words(operation: &Manifest<Operation>) -> Vec<String> {
    tokens(operation.title().split(" (").next().unwrap_or_default())
}

pub fn of_operation(catalog: &Catalog, operation: &Manifest<Operation>) -> Vec<String> {
    let metadata = &operation.metadata;
    let family = catalog.family(operation);
    let classification = catalog.classification(operation.digest()).map(|classification| &classification.spec);
    let variant = classification.and_then(|classification| classification.variant.as_deref());
    let texts = [operation.title(), &metadata.name, family].into_iter().chain(variant);
    let mut terms: Vec<_> =
        texts.chain(metadata.label_items("aliases")).chain(metadata.label_items("tags")).flat_map(words).collect();
    // So that `maxpool` finds `max_pool`.
    let title = tokens(operation.title());
    let is_short_word = |word: &String| word.len() <= 7 && word.chars().all(char::is_alphabetic);
    let pairs = title.windows(2).take(3).filter(|pair| pair.iter().all(is_short_word));
    terms.extend(pairs.map(|pair| format!("w:{}", pair.concat())));
    terms.extend([format!("family:{family}"), format!("name:{}", title_words(operation).concat())]);
    terms.extend(classification.map(|classification| format!("primitive:{}", classification.primitive)));
    distinct(terms)
}

/// A `size:` has the primitive's name, and an `axis:` is one more that only the source names. A `setting:` is found
/// by its name alone, so that a number without one takes no size twice.
pub fn of_workload(catalog: &Catalog, operation: &Operation, workload: &Manifest<Workload>) -> Vec<String> {
    let job = catalog.job(workload);
    let mut terms = vec![format!("pass:{}", job.pass)];
    terms.extend(job.dtype.iter().map(|dtype| format!("dtype:{dtype}")));
    let Some(case) = workload.spec.case() else {
        let tensors = operation.inputs.iter().filter_map(|input| input.tensor.as_ref());
        terms.extend(tensors.map(|tensor| format!("dtype:{}", dtype::usual(&tensor.dtype))));
        return distinct(terms);
    };
    terms.extend(job.sizes.iter().map(|(name, value)| format!("size:{name}={value}")));
    terms.extend(of_switches(job));
    let axes = operation.complete(case.axis_values()).into_iter().map(|(name, value)| (name, value as f64));
    let scalars = case.scalars.iter().flatten().map(|(name, scalar)| (&**name, scalar.value.0));
    for (name, value) in axes.chain(scalars) {
        let mut equal = job.sizes.iter().filter(|(_, size)| *size as f64 == value);
        let is_axis = value.fract() == 0.0 && equal.clone().next().is_none();
        if !equal.any(|(size, _)| *size == name) {
            terms.push(format!("{}:{name}={value}", if is_axis { "axis" } else { "setting" }));
        }
    }
    let parameters = case.parameter_values().filter(|(name, _)| !["dtype", "pass"].contains(name));
    terms.extend(parameters.map(|(name, value)| format!("setting:{name}={}", fold(&clip(value, 60)))));
    for name in case.dtypes() {
        let usual = dtype::usual(name);
        let is_the_jobs = job.dtype.as_deref() == Some(Precision::of(name).map_or(usual, |it| it.word()));
        terms.push(format!("{}:{usual}", if is_the_jobs { "dtype" } else { "tensor" }));
    }
    terms.extend(case.tensors.values().map(|tensor| format!("shape:{}", shape_text(&tensor.shape))));
    distinct(terms)
}

pub fn of_switches(job: &Job) -> impl Iterator<Item = String> {
    let switches = job.primitive.iter().flat_map(|primitive| primitive.switches());
    switches.map(|switch| format!("setting:{}={}", switch.name, job.switches.contains(&&*switch.name)))
}

/// What the catalog's tables answer to, so that a query understands words that no run has.
pub fn of_tables(catalog: &Catalog) -> Vec<String> {
    let mut terms = Vec::new();
    let mut seen = foldhash::HashSet::default();
    for table in catalog.tables() {
        let TableParts { operation, implementation, environment, .. } = table.parts;
        if seen.insert(implementation.digest()) {
            terms.extend(of_operation(catalog, operation));
            terms.extend_from_slice(&of_implementation(catalog, implementation));
        }
        terms.push(of_hardware(&environment.spec.hardware));
        terms.extend_from_slice(&of_run(Evidence::Reported, table.parts.table.spec.source()));
        if let Some(Reading { job, .. }) = table.reading {
            terms.extend(of_switches(job).chain(job.exact_dtype.iter().map(|dtype| format!("dtype:{dtype}"))));
        }
    }
    terms
}

/// After the tab come the architecture and the short name.
pub fn of_hardware(hardware: &Hardware) -> String {
    let gpu = hardware.gpu();
    let architecture = gpu.map_or(&*hardware.architecture, |gpu| gpu.architecture);
    format!("gpu:{}\t{architecture} {}", hardware.device().replace('\t', " "), gpu.map_or("", |gpu| gpu.id))
}

/// What a group answers to beyond its operation, workload and GPU.
#[derive(PartialEq, Eq, Hash)]
pub struct Measured<'c> {
    metric: &'c str,
    /// The plain job comes before variants, time before anything else, forward before backward, and the usual before the rare.
    order: u32,
}

impl<'c> Measured<'c> {
    pub fn new(catalog: &Catalog, group: &Group<'c>) -> Self {
        let job = catalog.job(group.setting().workload);
        let mut order = match &*job.pass {
            FORWARD => 0,
            "backward" => order::BACKWARD,
            _ => order::OTHER_PASS,
        };
        if job.primitive.is_none() || job.variant.is_some() {
            order += order::VARIANT;
        }
        let declared = job.primitive.iter().flat_map(|primitive| &primitive.sizes);
        if declared.zip(&job.sizes).any(|(size, (_, value))| size.default.is_some_and(|usual| usual.0 != *value)) {
            order += order::UNUSUAL_SIZE;
        }
        if job.primitive.is_some_and(|it| &*it.name == "gemm")
            && ["m", "n"].iter().any(|size| job.size(size) == Some(1))
        {
            order += order::VECTOR;
        }
        if job.dtype.as_deref().is_some_and(|dtype| !["bf16", "fp16"].contains(&dtype)) {
            order += order::RARE_DTYPE;
        }
        if quantity::nanoseconds_in(group.unit()).is_none() {
            order += order::NOT_TIME;
        }
        Self { metric: group.measure().map_or("", |measure| measure.metric), order }
    }

    pub fn terms(&self) -> impl Iterator<Item = String> {
        words(self.metric).chain([format!("order:{}", self.order)])
    }
}

pub fn of_implementation(catalog: &Catalog, implementation: &Manifest<Implementation>) -> Arc<[String]> {
    let spec = &implementation.spec;
    // The numbers in a title are versions and tile sizes, which would be taken for a workload's sizes.
    let mut terms: Vec<_> =
        words(implementation.title()).filter(|word| word[2..].starts_with(char::is_alphabetic)).collect();
    terms.extend(compounds(implementation.title()).chain(words(&spec.callable.language)));
    if let Some(project) = catalog.project_of(implementation) {
        terms.extend(words(&project.spec.name).chain([format!("project:{}", project.metadata.name)]));
    }
    terms.extend(
        spec.project_revision.version.as_ref().map(|it| format!("version:{}", fold(it).trim_start_matches('v'))),
    );
    let licenses = implementation
        .license()
        .unwrap_or_default()
        .split([' ', '(', ')'])
        .filter(|part| !["", "OR", "AND", "WITH"].contains(part));
    terms.extend(licenses.map(|license| format!("license:{}", license.to_lowercase())));
    terms.push(format!("deployable:{}", catalog.is_deployable(implementation)));
    distinct(terms).into()
}

/// A run answers to its own level of evidence and to those below it.
pub fn of_run(evidence: Evidence, source: Option<&str>) -> Arc<[String]> {
    let levels = Evidence::WORDS[..=evidence as usize].iter().map(|level| format!("evidence:{level}"));
    levels.chain(source.map(|slug| format!("source:{slug}"))).collect()
}
