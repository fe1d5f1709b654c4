//! Entry points for `cargo fuzz` and the property tests. Each must return, whatever the bytes.

use std::path::Path;
use std::sync::Arc;

use indicatif::ProgressBar;

use crate::import::input::Input;
use crate::manifest::file::File;
use crate::manifest::{self, Scalar};
use crate::query::{answer::answer, index::Index, parse::parse};
use crate::store::records::{Entry, Snapshot};
use crate::view::{self, Listings, Site};
use crate::workspace::Workspace;

pub const SAMPLE: &str = concat!(
    include_str!("../scaffold/example.yaml"),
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

pub(crate) fn workspace(files: &[&[u8]]) -> crate::error::Result<Workspace> {
    let entry = |(index, bytes): (usize, &&[u8])| Entry::parse(format!("records/{index:04}.yaml").into(), None, bytes);
    Workspace::validate(
        Default::default(),
        Snapshot { entries: files.iter().enumerate().map(entry).collect() },
        jiff::civil::date(2026, 9, 1),
    )
}

/// The first byte picks the reader, and the rest is its input.
pub fn any(bytes: &[u8]) {
    let readers = [scalars, query, python, manifests, results];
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
    let _ = manifest::Formula::parse(text)
        .map(|formula| manifest::formula::evaluate(&formula, &|name| Some(name.len() as i64)));
    let _ = crate::samples::Samples::parse(text, Some(1e3))
        .map(|samples| (samples.timing("median"), view::chart::Histogram::new(&samples)));
    let _ = (crate::config::Config::parse(bytes), crate::render::markdown::note(text));
}

pub fn query(bytes: &[u8]) {
    static CATALOG: std::sync::LazyLock<Workspace> =
        std::sync::LazyLock::new(|| workspace(&[SAMPLE.as_bytes()]).expect("valid"));
    let standings = CATALOG.standings();
    let site = Site::new(&standings, &CATALOG.config, &CATALOG.published);
    let index = Index::new(&site, &Listings::new(&site));
    let _ = parse(&String::from_utf8_lossy(bytes), &index.terms).map(|query| answer(&index, &query.clauses));
}

pub fn python(bytes: &[u8]) {
    let _ = crate::import::kernelbench::python::signature(&String::from_utf8_lossy(bytes));
}

/// Whatever is accepted also reads back the same once written, and can be ranked and shown.
pub fn manifests(bytes: &[u8]) {
    let _ = crate::verify::download(bytes);
    let path = Arc::from("records/x.yaml");
    let mut read = File::parse(&path, bytes).documents;
    // Names are resolved before anything is written.
    read.retain(|document| !document.refers_by_name());
    let again = File::parse(&path, manifest::write::yaml(&read, "schema").as_bytes()).documents;
    assert!(read.iter().map(manifest::Document::to_json).eq(again.iter().map(manifest::Document::to_json)));
    let Ok(workspace) = workspace(&[bytes]) else { return };
    let standings = workspace.standings();
    let site = Site::new(&standings, &workspace.config, &workspace.published);
    Index::new(&site, &Listings::new(&site));
    for group in &standings.groups {
        let _ = (view::group::page(&site, group, &[], 1), view::setting::Setting::new(&site, group));
        group.all().for_each(|run| drop(view::run::page(&site, run, None)));
    }
}

/// Every importer, on the same bytes. Whatever one would write must be a valid catalog. Traces look
/// for definitions, and evaluations for modules, in the folder that `KERNELINDEX_FUZZ_FOLDER` names.
pub fn results(bytes: &[u8]) {
    let folder = std::env::var_os("KERNELINDEX_FUZZ_FOLDER").unwrap_or_else(|| "/nonexistent".into());
    let only = std::env::var("KERNELINDEX_FUZZ_FORMAT").ok();
    let Ok(input) = Input::from_bytes(&Path::new(&folder).join("results"), bytes) else { return };
    let empty = workspace(&[]).expect("valid");
    for format in crate::import::FORMATS.iter().filter(|format| only.as_ref().is_none_or(|only| only == format.name)) {
        let text = |text: &str| Some(text.to_owned());
        let options = crate::import::Options {
            from: text(format.name),
            gpu: text("t4").filter(|_| matches!(format.name, "triton" | "gbench" | "cutlass")),
            suite: text("suite"),
            unit: text("ms"),
            implementation: text("kernel"),
            checkout: Some(folder.clone().into()),
            level: Some(1),
            ..Default::default()
        };
        if let Ok((_, files)) = crate::import::plan(&empty, &input, &options, &ProgressBar::hidden()) {
            let written = workspace(&files.iter().map(|file| &file.bytes[..]).collect::<Vec<_>>());
            assert!(written.is_ok(), "{}: {:?}", format.name, written.err());
        }
    }
}
