//! Entry points for `cargo fuzz` and the property tests. Each must return, whatever the bytes.

#[cfg(test)]
mod properties;

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use clap::{Args, Command, FromArgMatches};
use indicatif::ProgressBar;
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_core::manifest::file::File;
use kernelindex_core::manifest::points::Points;
use kernelindex_core::manifest::{self, Scalar};
use kernelindex_core::physics::config;
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::{self, Deployment};
use kernelindex_core::store::additions::NewFile;
use kernelindex_core::store::snapshot::{RecordFile, Snapshot};
use kernelindex_import::Arguments;
use kernelindex_import::input::Input;
use kernelindex_profile::report::Report;
use kernelindex_profile::stream::Stream;
use kernelindex_publish::api::Publication;
use kernelindex_publish::api::route::folder;
use kernelindex_publish::search::found::find;
use kernelindex_publish::search::index::Indexer;
use kernelindex_publish::step::USUAL_STEPS;
use kernelindex_site::{Site, Theme, view};

use crate::embedded::BUILT_IN;

pub const SAMPLE: &str = concat!(
    include_str!("../../templates/scaffold/example.yaml"),
    "---\n{apiVersion: kernelindex.dev/v1alpha1, kind: WorkloadCase, metadata: {name: w}, spec: {operation: rmsnorm-h4096,\n",
    "  axes: {tokens: 8}, parameters: {pass: full}, tensors: {x: {shape: [8, 4096], dtype: bf16}}, correctness: {comparator: c}}}\n",
    "---\n{apiVersion: kernelindex.dev/v1alpha1, kind: ExecutionEnvironment, metadata: {name: e},\n",
    "  spec: {hardware: {vendor: nvidia, product: Tesla T4, architecture: sm_75}, software: {}}}\n",
    "---\n{apiVersion: kernelindex.dev/v1alpha1, kind: ImplementationRevision, metadata: {name: i}, spec: {operation: rmsnorm-h4096,\n",
    "  projectRevision: {}, callable: {language: cuda}, support: {hardwareArchitectures: [], dtypes: []}, licensing: {}}}\n",
    "---\n{apiVersion: kernelindex.dev/v1alpha1, kind: BenchmarkRun, metadata: {name: r}, spec: {implementation: i, workload: w,\n",
    "  protocol: cuda-events-median, environment: e, status: passed, observedAt: 2026-08-01T12:00:00Z,\n",
    "  timing: {primaryStatistic: median, latencyNs: {median: 8.12 us, confidence95: [8100, 8200]}}}}\n",
);

/// Without a serving run, no query is read as a question about serving.
const SERVED: &str = concat!(
    include_str!("../../tests/it/fixtures/serving.yaml"),
    "---\n{apiVersion: kernelindex.dev/v1alpha1, kind: ServingRun, metadata: {name: s}, spec: {model: tiny, configuration: eager,\n",
    "  workload: load-4, topology: {acceleratorModel: NVIDIA L4, acceleratorsPerNode: 2, nodeCount: 1}, qualityPolicy: exact_model,\n",
    "  harness: {name: sender, version: '1'}, status: valid, observedAt: 2026-08-01T12:00:00Z,\n",
    "  measurements: [{metric: ttft_ms, statistic: p99, unit: ms, value: 200}]}}\n",
);

/// A folder without templates or artifacts.
const NOWHERE: &str = "/nonexistent";
static THEME: std::sync::LazyLock<Theme> = std::sync::LazyLock::new(|| {
    Theme::load(Path::new(NOWHERE), &Default::default(), &BUILT_IN).expect("the built-in theme")
});

pub(crate) fn workspace(files: &[&[u8]]) -> kernelindex_core::base::error::Result<Workspace> {
    let entry =
        |(index, bytes): (usize, &&[u8])| RecordFile::parse(format!("records/{index:04}.yaml").into(), None, bytes);
    Workspace::validate(
        Default::default(),
        Snapshot { entries: files.iter().enumerate().map(entry).collect() },
        jiff::civil::date(2026, 9, 1),
    )
}

/// What an import would write must be a valid catalog.
fn assert_valid(files: &[NewFile]) {
    let entry = |file: &NewFile| RecordFile::parse(format!("records/{}", file.path).into(), None, &file.bytes);
    let snapshot = Snapshot { entries: files.iter().map(entry).collect() };
    let written = Workspace::validate(Default::default(), snapshot, jiff::civil::date(2026, 9, 1));
    assert!(written.is_ok(), "{:?}", written.err());
}

/// The first byte picks the reader, and the rest is its input.
pub fn any(bytes: &[u8]) {
    let readers = [scalars, query, python, manifests, results, recipes, points, profiles, configs];
    if let Some((first, rest)) = bytes.split_first() {
        readers[usize::from(*first) % readers.len()](rest);
    }
}

pub fn scalars(bytes: &[u8]) {
    /// What is accepted reads back the same from its JSON.
    fn check<T: Scalar + serde::Serialize + PartialEq + std::fmt::Debug>(text: &str) {
        if let Ok(value) = T::parse(text) {
            assert_eq!(T::parse(serde_json::to_string(&value).expect("JSON").trim_matches('"')), Ok(value));
        }
    }
    let text = &String::from_utf8_lossy(bytes);
    [
        check::<manifest::Nanos>,
        check::<manifest::Int>,
        check::<manifest::Number>,
        check::<manifest::Time>,
        check::<manifest::Ref>,
    ]
    .iter()
    .for_each(|check| check(text));
    let _ = manifest::Formula::parse(text).map(|formula| formula.evaluate(&|name| Some(name.len() as i64)));
    let _ = kernelindex_core::manifest::samples::Samples::parse(text, Some(1e3))
        .map(|samples| (samples.timing(manifest::samples::Centre::Median), view::chart::Histogram::new(&samples)));
    let _ = (kernelindex_core::catalog::settings::Settings::parse(bytes), kernelindex_site::markdown::note(text));
}

pub fn query(bytes: &[u8]) {
    static CATALOG: std::sync::LazyLock<Workspace> =
        std::sync::LazyLock::new(|| workspace(&[SAMPLE.as_bytes(), SERVED.as_bytes()]).expect("valid"));
    let standings = CATALOG.standings();
    let publication = Publication::new(&standings, &CATALOG.settings, &CATALOG.published);
    let indexer = Indexer::new(&publication);
    static INDEX: std::sync::OnceLock<kernelindex_publish::api::index::Index> = std::sync::OnceLock::new();
    let index = INDEX.get_or_init(|| indexer.index());
    if let Ok(found) = find(&String::from_utf8_lossy(bytes), usize::MAX, index, &indexer) {
        kernelindex_publish::search::text::of(&found);
    }
}

pub fn python(bytes: &[u8]) {
    let _ = kernelindex_import::formats::kernelbench::python::signature(&String::from_utf8_lossy(bytes));
}

/// The CSV file of a table. What is accepted has a plain form that reads back the same, and a fault is on a line.
pub fn points(bytes: &[u8]) {
    match Points::parse(bytes) {
        Ok(points) => {
            let plain = points.to_csv();
            assert_eq!(Points::parse(plain.as_bytes()).map(|again| again.to_csv()), Ok(plain));
        }
        Err(fault) => assert!(fault.at.line as usize <= bytes.len() + 1, "{fault}"),
    }
}

/// Whatever is accepted also reads back the same once written, and can be ranked and shown.
pub fn manifests(bytes: &[u8]) {
    let _ = kernelindex_publish::verify::download(bytes);
    let _ = serde_json::from_slice::<kernelindex_publish::api::download::Download>(bytes);
    let path = Arc::from("records/x.yaml");
    let mut read = File::parse(&path, bytes).documents;
    // Names are resolved before anything is written.
    read.retain(|document| !document.refers_by_name());
    let again = File::parse(&path, kernelindex_core::yaml::write::yaml(&read, "schema").as_bytes()).documents;
    assert!(read.iter().map(manifest::Document::to_json).eq(again.iter().map(manifest::Document::to_json)));
    let Ok(workspace) = workspace(&[bytes]) else { return };
    let standings = workspace.standings();
    let publication = Publication::new(&standings, &workspace.settings, &workspace.published);
    let site = Site::new(publication, &THEME, Path::new(NOWHERE));
    let folders =
        [folder::RUNS, folder::GROUPS, folder::OPERATIONS, folder::IMPLEMENTATIONS, folder::SERVING, folder::SEARCH];
    for address in site.addresses().expect("listing reads no file") {
        if folders.iter().any(|folder| address.starts_with(folder)) {
            assert!(matches!(site.render(&address), Ok(Some(_))), "{address}");
        }
    }
}

/// Every importer, on the same bytes. Whatever one would write must be a valid catalog. Traces look
/// for definitions, and evaluations for modules, in the folder that `KERNELINDEX_FUZZ_FOLDER` names.
pub fn results(bytes: &[u8]) {
    let folder = std::env::var_os("KERNELINDEX_FUZZ_FOLDER").unwrap_or_else(|| "/nonexistent".into());
    let only = std::env::var("KERNELINDEX_FUZZ_FORMAT").ok();
    let Ok(input) = Input::from_bytes(&Path::new(&folder).join("results"), bytes) else { return };
    let empty = workspace(&[]).expect("valid");
    let mut command = Arguments::augment_args(Command::new("import"));
    for format in
        kernelindex_import::FORMATS.iter().filter(|format| only.as_ref().is_none_or(|only| only == format.name))
    {
        let mut words = vec!["import", "--from", format.name];
        words.extend("--name model --suite suite --unit ms --implementation kernel --level 1 --gpus 2".split(' '));
        if matches!(format.name, "triton" | "pytest-benchmark" | "gbench" | "cutlass" | "vllm" | "sglang" | "guidellm")
        {
            words.extend(["--gpu", "t4"]);
        }
        if matches!(format.name, "vllm" | "guidellm") {
            words.extend(["--stack", "server@1"]);
        }
        let words = words.into_iter().map(OsStr::new).chain([OsStr::new("--checkout"), &folder]);
        let arguments =
            Arguments::from_arg_matches(&command.try_get_matches_from_mut(words).expect("valid")).expect("valid");
        if let Ok(kernelindex_import::Plan { files, .. }) =
            kernelindex_import::plan(&empty, &input, &arguments, &ProgressBar::hidden())
        {
            assert_valid(&files);
        }
    }
}

/// Whatever is read as a profiler's file can be shown in each form.
pub fn profiles(bytes: &[u8]) {
    let Ok(recording) = Stream::new(Path::new("trace"), bytes).and_then(kernelindex_profile::read) else { return };
    let report = Report::new(recording, Gpu::named("t4"), None).expect("without an index, nothing is read");
    assert!(report.unattributed_ns <= report.total_kernel_ns);
    serde_json::to_string(&report).expect("JSON");
    kernelindex_profile::text::of(&report);
    kernelindex_profile::page::of(&report, "trace", &THEME).expect("the built-in template");
}

/// Whatever is read as a model's `config.json` gives the needs of a step, or a reason why it has none.
pub fn configs(bytes: &[u8]) {
    let Ok(model) = config::read(bytes, manifest::Slug::from_words("model")) else { return };
    needs::parameters(&model);
    for deployment in [1, 8].into_iter().filter_map(|tp| Deployment::new(&model, tp, 1, None).ok()) {
        for need in USUAL_STEPS.into_iter().flat_map(|step| deployment.needs(step).unwrap_or_default()) {
            assert!(need.sizes.iter().all(|(_, size)| *size >= 0), "{} has {:?}", need.role, need.sizes);
        }
    }
}

/// The manual's example of a recipe, or of its table.
fn example(language: &str) -> &'static str {
    let blocks = include_str!("../../docs/recipes.md").split("```");
    blocks.filter_map(|block| block.strip_prefix(language)).next().expect("the manual has the example")
}

/// The bytes as a recipe, and as a table of any format, each with the manual's example of the other. The
/// table is read both as runs and as points.
pub fn recipes(bytes: &[u8]) {
    let empty = workspace(&[]).expect("valid");
    let of_points = example("yaml").replace("  - where:", "  - as: table\n    where:");
    let pairs =
        [(bytes, example("csv").as_bytes()), (example("yaml").as_bytes(), bytes), (of_points.as_bytes(), bytes)];
    for (recipe, table) in pairs {
        let Ok(recipe) = kernelindex_core::recipe::RecipeFile::parse(&"recipe.yaml".into(), recipe) else { continue };
        let Ok(input) = Input::from_bytes(Path::new("results"), table) else { continue };
        if let Ok(plan) = kernelindex_import::plan_by_recipe(&empty, &input, &recipe) {
            assert_valid(&plan.files);
        }
    }
}
