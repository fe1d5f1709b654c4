//! Whole builds, and what a rebuild writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::catalog::Shape;
use crate::measure::{Job, interleave, ratio};
use crate::{full_build, generated, hugo, ours};

fn files(folder: &Path) -> BTreeMap<PathBuf, fs::Metadata> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    entries.map(|entry| (entry.path().to_owned(), fs::metadata(entry.path()).unwrap())).collect()
}

fn print_size(label: &str, folder: &Path) {
    let sizes: Vec<_> = files(folder).values().map(fs::Metadata::len).collect();
    println!("{label}: {} files, {:.0} MB", sizes.len(), sizes.iter().sum::<u64>() as f64 / 1e6);
}

fn copy(site: &Path, to: PathBuf) -> Job {
    Job::new("cp -r of the site", "cp", &["-r", site.to_str().unwrap(), to.to_str().unwrap()]).without(to)
}

/// Builds over the last site, and says how many files that wrote.
fn count_writes(change: &str, root: &Path) {
    let before = files(&root.join("site"));
    Job { clear: None, ..full_build("rebuild", root) }.run();
    let is_written = |(path, now): &(PathBuf, fs::Metadata)| {
        before.get(path).is_none_or(|old| old.modified().unwrap() != now.modified().unwrap())
    };
    let written = files(&root.join("site")).into_iter().filter(is_written).count();
    println!("{change}: {written} of {} files written (target: under 150)", before.len());
}

pub fn against_hugo(scratch: &Path) {
    let (_, root) = generated(scratch, "catalog", 10_000, Shape::Usual);
    let site = root.join("site");
    let mut jobs = vec![full_build("build, 10,000 runs", &root), copy(&site, scratch.join("copy"))];
    jobs[0].run();
    jobs.extend(hugo::job(&site, &scratch.join("hugo")));
    let times = interleave(&jobs, 7);
    ratio("build / copy", times[0] / times[1], "at most 3");
    match times.get(2) {
        Some(hugo) => ratio("Hugo / build", hugo / times[0], "at least 7"),
        None => println!("Hugo is not on PATH, so it was not timed."),
    }
    print_size("our site", &site);
    print_size("Hugo's pages", &scratch.join("hugo/public"));
}

pub fn shipped(scratch: &Path) {
    let root = crate::shipped(scratch);
    let site = root.join("site");
    let jobs = [
        full_build("build of the shipped records", &root),
        copy(&site, scratch.join("copy")),
        ours("check", &root, &["check"]),
        ours("find --site", &root, &["find", "bf16 gemm 4096 on h200", "--site", site.to_str().unwrap()]),
    ];
    let times = interleave(&jobs, 7);
    ratio("build / copy", times[0] / times[1], "at most 2.5");
    ratio("find --site / check", times[3] / times[2], "at most 0.2");
    print_size("the site", &site);
    // One from each twentieth of the table, so that each large source has its turn.
    let rows = zstd::decode_all(fs::File::open(site.join("data/runs.jsonl.zst")).unwrap()).unwrap();
    let rows = String::from_utf8(rows).unwrap();
    let rows = rows.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let firsts: Vec<_> = rows.filter(|row| row["rank"] == 1 && row["primary"]["metric"] == "latency").collect();
    for row in firsts.iter().step_by(firsts.len().div_ceil(20)) {
        let id = |part: &str| row[format!("{part}Id")].as_str().unwrap();
        let time = format!("{}ns", (row["primary"]["value"].as_f64().unwrap() * 0.99).round());
        let mut add = vec!["add", "run", "--implementation", "newcomer", "--language", "cuda", "--time", &time];
        add.extend(["--workload", id("workload"), "--protocol", id("protocol"), "--environment", id("environment")]);
        ours("add", &root, &add).run();
        count_writes(&format!("a new record in {} on {}", row["operation"], row["gpu"]), &root);
    }
}

pub fn shapes(scratch: &Path) {
    let (catalog, usual) = generated(scratch, "usual", 10_000, Shape::Usual);
    let (_, one_group) = generated(scratch, "group", 10_000, Shape::OneGroup);
    let (_, named) = generated(scratch, "named", 10_000, Shape::ByName);
    let history = scratch.join("history");
    catalog.write(&history);
    catalog.commit(&history, 5000);
    let jobs = [("usual", usual), ("one group", one_group), ("5,000 commits", history), ("references by name", named)];
    let times = interleave(&jobs.map(|(label, root)| full_build(label, &root)), 11);
    ratio("one group / usual", times[1] / times[0], "at most 1.5");
    ratio("history / usual", times[2] / times[0], "at most 1.2");
}

pub fn rebuild(scratch: &Path) {
    let (catalog, root) = generated(scratch, "catalog", 10_000, Shape::Usual);
    full_build("build", &root).run();
    interleave(&[Job { clear: None, ..full_build("rebuild, nothing changed", &root) }], 5);
    count_writes("nothing changed", &root);
    catalog.write_extra_run(&root);
    count_writes("one run added", &root);
}

pub fn large(scratch: &Path) {
    let (_, small) = generated(scratch, "small", 10_000, Shape::Usual);
    let (_, large) = generated(scratch, "large", 100_000, Shape::Usual);
    let times = interleave(&[full_build("build, 10,000 runs", &small), full_build("build, 100,000 runs", &large)], 3);
    ratio("100,000 / 10,000", times[1] / times[0], "at most 12");
}
