//! `tests/queries.json` against some of the shipped records. The browser tests hold the site to the same table.

use std::path::Path;

use indicatif::ProgressBar;
use kernelindex_core::catalog::workspace::Workspace;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::found::find;
use super::index::Indexer;
use super::text;
use crate::api::Publication;
use crate::api::found::Found;

#[derive(Deserialize)]
struct Queries {
    /// How the paths of the records that it is about begin.
    records: Vec<String>,
    queries: Vec<Map<String, Value>>,
}

fn copy_records(starts: &[String], root: &Path) {
    let records = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../records");
    for entry in walkdir::WalkDir::new(&records).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let name = entry.path().strip_prefix(&records).unwrap().to_string_lossy().replace('\\', "/");
        if starts.iter().any(|start| name.starts_with(start)) {
            let copy = root.join("records").join(name);
            std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
            std::fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// What a case may say of an answer. All but the first five are about its first group.
fn facts(found: &Found) -> Value {
    let first = found.matches.first().or(found.near.first());
    let row = first.map(|group| &group.fastest);
    let mut facts = json!({
        "answer": if found.matches.is_empty() { if found.near.is_empty() { "none" } else { "near" } } else { "exact" },
        "matches": found.matches.len(),
        "near": found.near.len(),
        "note": found.notes.first(),
        "understood": found.understood.join(" · "),
        "operation": row.map(|row| &row.operation),
        "primitive": row.map(|row| &row.primitive),
        "variant": row.map(|row| &row.variant),
        "gpu": row.map(|row| &row.gpu_id),
        "dtype": row.map(|row| &row.dtype),
        "pass": row.map(|row| &row.pass),
        "metric": row.and_then(|row| row.primary.as_ref()).map(|primary| &primary.metric),
        "fastest": row.map(|row| &row.implementation),
        "deployable": first.and_then(|group| group.fastest_deployable.as_ref()).map(|row| &row.implementation),
        "differences": first.map(|group| &group.differences),
        "role": first.map(|group| &group.role),
    });
    for (name, size) in row.and_then(|row| row.sizes.as_deref()).into_iter().flatten() {
        facts[name] = json!(size);
    }
    facts
}

/// How the answer to a case is not what the table says.
fn faults(case: &Map<String, Value>, answer: &Result<Found, String>) -> Vec<String> {
    let (printed, facts) = match answer {
        Ok(found) => (text::of(found), facts(found)),
        Err(message) => (message.clone(), Value::Null),
    };
    let fault = |(key, expected): (&String, &Value)| {
        let is_right = match key.as_str() {
            "query" => true,
            "error" | "prints" => answer.is_err() == (key == "error") && printed.contains(expected.as_str()?),
            _ => answer.is_ok() && facts[key] == *expected,
        };
        let start: String = printed.lines().take(4).collect::<Vec<_>>().join(" / ");
        (!is_right).then(|| format!("{}: {key} is {}, not {expected}: {start}", case["query"], facts[key]))
    };
    case.iter().filter_map(fault).collect()
}

#[test]
fn the_table_of_queries_is_answered() {
    let table = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/queries.json")).unwrap();
    let table: Queries = serde_json::from_slice(&table).unwrap();
    let root = tempfile::tempdir().unwrap();
    copy_records(&table.records, root.path());
    let workspace = Workspace::load(root.path(), jiff::civil::date(2027, 1, 1), &ProgressBar::hidden()).unwrap();
    let standings = workspace.standings();
    let publication = Publication::new(&standings, &workspace.settings, &workspace.published);
    let indexer = Indexer::new(&publication);
    let index = indexer.index();

    let check = |case: &Map<String, Value>| {
        let limit = if case.contains_key("matches") { usize::MAX } else { 3 };
        let answer = find(case["query"].as_str().unwrap(), limit, &index, &indexer);
        faults(case, &answer.map_err(|error| error.to_string()))
    };
    let faults: Vec<_> = table.queries.par_iter().flat_map_iter(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    assert!(index.examples.len() > 2);
    for example in &index.examples {
        let found = find(&example.query, usize::MAX, &index, &indexer).unwrap();
        assert!(found.matches.iter().any(|group| group.comparison_key.id() == example.group), "{}", example.query);
        assert_eq!(found.notes, [""; 0]);
    }
}

/// Each line has a question, whether its answer is exact, and the primitive, GPU and other facts of the first answer.
/// A dash is any, and a bar parts alternatives.
#[test]
#[ignore = "needs KERNELINDEX_TEST_DATA, and loads all the shipped records"]
fn outside_questions_are_answered() {
    let folder = std::env::var_os("KERNELINDEX_TEST_DATA").expect("KERNELINDEX_TEST_DATA");
    let table = std::fs::read_to_string(Path::new(&folder).join("queries.tsv")).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let workspace = Workspace::load(&root, jiff::civil::date(2027, 1, 1), &ProgressBar::hidden()).unwrap();
    let standings = workspace.standings();
    let publication = Publication::new(&standings, &workspace.settings, &workspace.published);
    let indexer = Indexer::new(&publication);
    let index = indexer.index();

    let cases: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).skip(1).collect();
    assert!(cases.len() > 20);
    let mut faults = Vec::new();
    for case in cases {
        let cells: Vec<_> = case.split('\t').collect();
        let facts = facts(&find(cells[0], 1, &index, &indexer).unwrap());
        let columns = ["answer", "primitive", "gpu"].into_iter().zip(cells[1..].iter().copied());
        for (key, expected) in columns.chain(cells[4].split(' ').filter_map(|fact| fact.split_once('='))) {
            let found = facts[key].to_string().replace('"', "");
            let is_right = |wanted: &str| {
                let is_usual = found == "null" && ["forward", "1"].contains(&wanted);
                wanted == "-" || wanted == found || is_usual || (key == "dtype" && found.starts_with(wanted))
            };
            if !expected.split('|').any(is_right) {
                faults.push(format!("{}: {key} is {found}, not {expected}", cells[0]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
