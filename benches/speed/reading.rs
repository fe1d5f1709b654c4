//! Importing an export, and refusing files that are past a limit.

use std::fs;
use std::path::{Path, PathBuf};

use crate::catalog::{Catalog, Shape};
use crate::measure::{Job, interleave, ratio};
use crate::{BINARY, full_build, ours, oversized};

/// What a process may allocate while it refuses a file.
const MEMORY_CAP_KIB: usize = 512 * 1024;

/// `KERNELINDEX_EXPORT` names a real export to time as well.
pub fn import(scratch: &Path) {
    let generate = |runs: usize| {
        let path = scratch.join(format!("{runs}.jsonl.zst"));
        fs::write(&path, zstd::encode_all(Catalog::new(runs, Shape::Usual).export().as_bytes(), 3).unwrap()).unwrap();
        (format!("{runs} generated runs"), path)
    };
    let real = std::env::var_os("KERNELINDEX_EXPORT").map(|path| ("the real export".to_owned(), PathBuf::from(path)));
    let mut times = Vec::new();
    for (index, (label, export)) in [generate(2000), generate(20_000)].into_iter().chain(real).enumerate() {
        let root = scratch.join(index.to_string());
        fs::create_dir_all(root.join("records")).unwrap();
        let import =
            ours(&format!("import, {label}"), &root, &["import", export.to_str().unwrap(), "--suite", "export"]);
        let pair =
            interleave(&[import.without(root.join("records/export")), full_build("build of the result", &root)], 7);
        ratio("import / build", pair[0] / pair[1], "at most 2");
        times.push(pair[0]);
    }
    ratio("ten times the runs / the time", times[1] / times[0], "about 10");
}

pub fn limits(scratch: &Path) {
    let job = |(index, case): (usize, oversized::Oversized)| {
        let root = scratch.join(index.to_string());
        fs::create_dir_all(root.join("records/artifacts")).unwrap();
        fs::create_dir_all(root.join(case.path).parent().unwrap()).unwrap();
        fs::write(root.join(case.path), &case.bytes).unwrap();
        fs::write(root.join("recipe.yaml"), oversized::recipe()).unwrap();
        let script =
            format!("ulimit -d {MEMORY_CAP_KIB}; cd \"$1\"; \"$0\" {} 2>&1; test $? = {}", case.command, case.status);
        Job::new(case.limit, "sh", &["-c", &script, BINARY, root.to_str().unwrap()])
    };
    interleave(&oversized::all().into_iter().enumerate().map(job).collect::<Vec<_>>(), 3);
}
