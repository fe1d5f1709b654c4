//! What the shipped tables cost, how ten times the points scale, and how far the tables' estimates miss.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use indicatif::ProgressBar;
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_publish::known::trials::{self, Trial};

use crate::measure::{costs, interleave, ratio};
use crate::{full_build, ours, shipped};

const QUESTION: &str = "bf16 gemm m=300 n=5000 k=8192 on h200";

pub fn cost(scratch: &Path) {
    let without = scratch.join("without");
    fs::rename(shipped(scratch), &without).unwrap();
    let sources = fs::read_dir(without.join("records")).unwrap().map(|source| source.unwrap().path());
    for folder in sources.map(|source| source.join("tables")).filter(|folder| folder.is_dir()) {
        fs::remove_dir_all(folder).unwrap();
    }
    let root = shipped(scratch);
    let jobs = [
        ours("check, without the tables", &without, &["check"]),
        ours("check", &root, &["check"]),
        full_build("build, without the tables", &without),
        full_build("build", &root),
        ours("find --site, an estimate", &root, &["find", QUESTION, "--site", root.join("site").to_str().unwrap()]),
    ];
    let times = interleave(&jobs, 7);
    ratio("check, with / without", times[1] / times[0], "at most 2");
    ratio("build, with / without", times[3] / times[2], "at most 1.5, in 300 MiB");
    ratio("find --site / check", times[4] / times[1], "at most 0.1");
}

const RECIPE: &str = "apiVersion: kernelindex.dev/v1alpha1
kind: Recipe
source: {name: lab, title: Lab}
operations: {gemm: {title: GEMM, primitive: gemm}}
protocols: {events: {title: Events, timer: cuda_events, statistic: median, notes: Made up.}}
tables:
  - as: table
    operation: gemm
    axes: {m: $m, n: $n, k: $k}
    parameters: {dtype: bf16}
    implementation: {name: $kernel}
    protocol: events
    machine: {gpu: h200}
    observedAt: 2026-08-01
    result: {value: $time, unit: ns}
";

/// Made-up GEMMs: `tables` kernels, each at `rows` values of m and 400 pairs of n and k.
fn write_sweeps(root: &Path, tables: usize, rows: usize) {
    let sweeps = root.join("sweeps");
    fs::create_dir_all(root.join("records")).and_then(|()| fs::create_dir(&sweeps)).unwrap();
    for kernel in 0..tables {
        let mut csv = "kernel,m,n,k,time\n".to_owned();
        for (m, pair) in (1..=rows).flat_map(|m| (0..400).map(move |pair| (8 * m, pair))) {
            let (n, k) = (512 * (1 + pair / 20), 512 * (1 + pair % 20));
            writeln!(csv, "kernel-{kernel},{m},{n},{k},{}", 3000 + kernel + n * k * (200 + m) / 200_000).unwrap();
        }
        fs::write(sweeps.join(format!("{kernel}.csv")), csv).unwrap();
    }
    let recipe = root.join("recipe.yaml");
    fs::write(&recipe, RECIPE).unwrap();
    ours("import", root, &["import", sweeps.to_str().unwrap(), "--recipe", recipe.to_str().unwrap()]).run();
}

pub fn tenfold(scratch: &Path) {
    let mut jobs = Vec::new();
    for (tables, rows) in [(20, 20), (200, 20), (20, 200)] {
        let root = scratch.join(format!("{tables}-{rows}"));
        write_sweeps(&root, tables, rows);
        let label = format!("{tables} tables of {} points", 400 * rows);
        jobs.extend([
            ours(&format!("check, {label}"), &root, &["check"]),
            full_build(&format!("build, {label}"), &root),
        ]);
    }
    let costs = costs(&jobs, 5);
    for (index, (job, cost)) in jobs.iter().zip(&costs).enumerate().skip(2) {
        let (time, memory) = (cost.seconds / costs[index % 2].seconds, cost.mib / costs[index % 2].mib);
        println!("{}: {time:.1} times the time, {memory:.1} times the memory (target: at most 12)", job.label);
    }
}

/// Prints the errors of all trials, by primitive. It times nothing.
pub fn errors(_: &Path) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let workspace = Workspace::load(root, jiff::civil::Date::MAX, &ProgressBar::hidden()).unwrap();
    let mut by_subject = BTreeMap::<String, (usize, Vec<Trial>)>::new();
    for table in workspace.catalog.tables() {
        let Some(reading) = table.reading else { continue };
        let subject = match (&*reading.primitive.name, reading.job.exact_dtype.as_deref()) {
            ("gemm", Some("bf16")) => "`gemm` in bf16".into(),
            ("gemm", _) => "`gemm` in other dtypes".into(),
            (primitive, _) => format!("`{primitive}`"),
        };
        let (points, all) = by_subject.entry(subject).or_default();
        *points += table.points.len();
        let between = trials::interpolations(table.points, &trials::shelved(&table, reading)).into_iter();
        all.extend(between.flat_map(|(_, trials)| trials));
    }
    println!("| Primitive | Points | Trials | Median | 9 in 10 |\n|---|--:|--:|--:|--:|");
    for (subject, (points, all)) in by_subject {
        let Some(miss) = trials::summary(all.iter().copied()) else { continue };
        println!("| {subject} | {points} | {} | {:.1}% | {:.1}% |", all.len(), 100.0 * miss.median, 100.0 * miss.p90);
    }
}
