//! A kernelindex.com catalog export: lines of `{table, row}`, whose rows hold whole manifests.

use std::io::{BufRead, Read};

use foldhash::HashMap;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::builder::Builder;
use super::input::{Content, Input, json};
use super::row::skip;
use crate::author::Draft;
use crate::catalog::key;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::limits;
use crate::manifest::{Document, Kind, Run, Workload};
use crate::text::clip;

/// Lines are parsed on the pool, this many bytes at a time.
const BATCH_BYTES: usize = 4 << 20;

pub fn recognises(input: &Input) -> bool {
    matches!(input.content, Content::Stream { .. }) || input.has_keys(&["table", "row"])
}

#[derive(Deserialize)]
struct Line<'a> {
    table: String,
    #[serde(borrow)]
    row: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RunRow<'a> {
    #[serde(borrow)]
    manifest: RunManifests<'a>,
    #[serde(default)]
    id: Value,
    run_digest: String,
    comparison_key: String,
    supersedes_id: Option<Value>,
    retracted_at: Option<String>,
    retraction_reason: Option<Value>,
}

#[derive(Deserialize)]
struct RunManifests<'a> {
    run: Value,
    #[serde(borrow)]
    protocol: &'a RawValue,
    #[serde(borrow)]
    environment: &'a RawValue,
}

struct Exported {
    run: Document,
    id: String,
    key: Option<Digest>,
    supersedes: Option<String>,
    retraction: Option<(String, String)>,
}

enum Parsed<'a> {
    /// With the text of its protocol and environment, which many runs repeat.
    Run(Box<Exported>, [&'a str; 2]),
    Workload(Document),
    /// A row that needs others before it is a manifest.
    Linked(String, Value),
    Ignored,
}

#[derive(Default)]
struct Tables {
    runs: Vec<(usize, Result<Box<Exported>, Fault>)>,
    parts: Vec<Document>,
    seen: foldhash::HashSet<Box<str>>,
    linked: HashMap<String, Vec<Value>>,
}

pub fn read(input: &Input, builder: &mut Builder) -> Result<()> {
    let options = builder.options;
    if [&options.operation, &options.protocol, &options.environment, &options.gpu].iter().any(|flag| flag.is_some()) {
        return Err(Error::usage(
            "an export keeps its digests, so --operation, --protocol, --environment and --gpu do not apply.",
        ));
    }
    let mut tables = read_tables(input, builder)?;
    if let [source] = tables.linked.get("sources").map_or(&[][..], Vec::as_slice) {
        builder.folder = crate::text::slug(options.suite.as_deref().unwrap_or(&json::text(&source["slug"])));
    }
    link(&mut tables, builder);
    tables.parts.into_iter().for_each(|part| builder.keep(part));

    let runs = || tables.runs.iter().filter_map(|(_, run)| run.as_deref().ok());
    let batch = &builder.batch;
    let keyed = |exported: &Exported| {
        let run = &exported.run.to::<Run>()?.spec;
        Some(key::of(run, &batch.find(run.parts()[1])?.to::<Workload>()?.spec))
    };
    let wrong_key = |(_, run): &(usize, Result<Box<Exported>, Fault>)| {
        run.as_ref().is_ok_and(|run| keyed(run).is_some_and(|key| Some(key) != run.key))
    };
    let wrong_keys: Vec<_> = tables.runs.par_iter().map(wrong_key).collect();
    let ids: HashMap<_, _> = runs().map(|run| (run.id.clone(), run.run.digest())).collect();
    for ((line, run), wrong_key) in tables.runs.into_iter().zip(wrong_keys) {
        let run = run.and_then(|run| {
            if wrong_key { Err(skip("DIGEST_MISMATCH", "the comparison key is not the stated one")) } else { Ok(run) }
        });
        let run = run.and_then(|run| {
            // A run whose retraction cannot be recorded must not come in without it.
            corrections(&run, &ids)?.into_iter().for_each(|correction| builder.keep(correction));
            Ok(Some(run.run))
        });
        builder.count(line, run)?;
    }
    Ok(())
}

fn read_tables(input: &Input, builder: &mut Builder) -> Result<Tables> {
    check_size(input)?;
    let (mut tables, mut number) = (Tables::default(), 0);
    let (mut stream, _) = input.stream()?;
    let (mut cut_off, mut bytes) = (None, Vec::new());
    loop {
        bytes.clear();
        let filled = stream
            .by_ref()
            .take(BATCH_BYTES as u64)
            .read_to_end(&mut bytes)
            .and_then(|_| stream.read_until(b'\n', &mut bytes));
        filled.map_err(|cause| input.error(damaged(cause)))?;
        if bytes.is_empty() {
            return cut_off.map_or(Ok(tables), |fault| Err(input.error(fault)));
        }
        let text = crate::text::decode::decode(&bytes).map_err(|fault| {
            let line = number + fault.at.line as usize;
            input.error(fault.on_line(line))
        })?;
        let lines: Vec<_> = text
            .lines()
            .enumerate()
            .map(|(index, line)| (number + index + 1, line))
            .filter(|(_, line)| !line.trim().is_empty())
            .collect();
        number += text.lines().count();
        builder.show_progress(tables.runs.len());
        for (line, parsed) in lines.par_iter().map(|(line, text)| (*line, parse(text))).collect::<Vec<_>>() {
            cut_off =
                parsed.as_ref().err().filter(|fault| fault.code == "CUT_OFF").map(|fault| fault.clone().on_line(line));
            match parsed {
                Ok(Parsed::Run(run, shared)) => {
                    let new = shared
                        .into_iter()
                        .filter(|text| !tables.seen.contains(*text) && tables.seen.insert((*text).into()));
                    let new: Vec<_> =
                        new.filter_map(|text| Document::from_json(&serde_json::from_str(text).ok()?).ok()).collect();
                    tables.parts.extend(new);
                    tables.runs.push((line, Ok(run)));
                }
                Ok(Parsed::Workload(workload)) => tables.parts.push(workload),
                Ok(Parsed::Linked(table, row)) => tables.linked.entry(table).or_default().push(row),
                Ok(Parsed::Ignored) => {}
                Err(fault) if fault.code == "INVALID_PART" => {
                    builder.report.warn(&format!("line {line} is left out: {}", fault.message))
                }
                Err(fault) => tables.runs.push((line, Err(fault))),
            }
        }
        if tables
            .runs
            .iter()
            .filter(|(_, run)| run.as_ref().is_err_and(|fault| fault.code == "SYNTAX"))
            .nth(limits::FINDINGS_PER_FILE)
            .is_some()
        {
            return Err(input.error(Fault::limit(
                "the number of lines that are not JSON",
                limits::FINDINGS_PER_FILE,
                "Check that this is an export.",
            )));
        }
    }
}

fn damaged(cause: std::io::Error) -> Fault {
    Fault::new("CUT_OFF", format!("the compressed file is cut off or damaged: {cause}"), "Download it again.")
}

/// A pass that keeps nothing, so that a file past a limit is refused before it costs memory.
fn check_size(input: &Input) -> Result<()> {
    let (mut stream, limit) = input.stream()?;
    let (mut total, mut line) = (0, Vec::new());
    for number in 1.. {
        line.clear();
        let read = stream.by_ref().take(limits::EXPORT_LINE_BYTES + 1).read_until(b'\n', &mut line);
        total += read.map_err(|cause| input.error(damaged(cause)))? as u64;
        let remedy = "Check that this is a catalog export; decompress it first if it is.";
        let fault = match line.len() as u64 {
            0 => break,
            length if length > limits::EXPORT_LINE_BYTES => {
                Fault::limit("the length of a line", limits::size(limits::EXPORT_LINE_BYTES), remedy)
            }
            _ if total > limit => Fault::limit("the decompressed size", limits::size(limit), remedy),
            _ if number > limits::EXPORT_LINES => Fault::limit("the number of lines", limits::EXPORT_LINES, remedy),
            _ => continue,
        };
        return Err(input.error(fault.on_line(number)));
    }
    Ok(())
}

fn parse(text: &str) -> Result<Parsed<'_>, Fault> {
    let Line { table, row } = serde_json::from_str(text).map_err(|error| json::syntax(&error))?;
    let value = || serde_json::from_str::<Value>(row.get()).map_err(|error| json::syntax(&error));
    Ok(match table.as_str() {
        "benchmark_runs" => {
            let row: RunRow = serde_json::from_str(row.get())
                .map_err(|error| Fault { code: "INVALID_ROW", ..json::syntax(&error) })?;
            let run = manifest(&row.manifest.run)?;
            if run.kind() != Kind::Run || Some(run.digest()) != Digest::parse(&row.run_digest) {
                return Err(skip("DIGEST_MISMATCH", "the run's digest is not the stated one"));
            }
            let reason = row
                .retraction_reason
                .as_ref()
                .map_or_else(|| "Retracted at the source, without a reason.".into(), json::text);
            let exported = Exported {
                run,
                id: json::text(&row.id),
                key: Digest::parse(&row.comparison_key),
                supersedes: row.supersedes_id.as_ref().map(json::text),
                retraction: row.retracted_at.map(|time| (time, reason)),
            };
            Parsed::Run(Box::new(exported), [row.manifest.protocol.get(), row.manifest.environment.get()])
        }
        "workloads" => {
            Parsed::Workload(manifest(&value()?["manifest"]).map_err(|fault| Fault { code: "INVALID_PART", ..fault })?)
        }
        "sources" | "projects" | "operations" | "operation_aliases" | "implementations" => {
            Parsed::Linked(table, value()?)
        }
        "serving_runs" => return Err(skip("SERVING_RUN", "serving runs are not supported yet")),
        _ => Parsed::Ignored,
    })
}

/// An exported manifest refers by digest only.
fn manifest(value: &Value) -> Result<Document, Fault> {
    Document::from_json(value).and_then(|document| match document.refers_by_name() {
        true => Err(skip("INVALID_ROW", "a manifest refers to another by name")),
        false => Ok(document),
    })
}

/// Turns what rows say by id into sources and labels.
fn link(tables: &mut Tables, builder: &mut Builder) {
    let mut rows = |table: &str| tables.linked.remove(table).unwrap_or_default();
    let mut problems = Vec::new();
    for row in rows("sources") {
        let (title, policy) = (json::text(&row["name"]), &row["policy"]);
        let spec = json!({"title": clip(&title, 200), "url": policy["url"], "license": policy["license"], "attribution": policy["attribution"]});
        match Draft::new(&json::text(&row["slug"]), &title, spec).document(Kind::Source) {
            Ok(source) => drop(builder.batch.add_named(source)),
            Err(fault) => problems.push(fault),
        }
    }
    let project = |row: Value| {
        Some((
            json::text(&row["id"]),
            builder.batch.add_named(manifest(&row["manifest"]).ok().filter(|m| m.kind() == Kind::Project)?),
        ))
    };
    let projects: HashMap<_, _> = rows("projects").into_iter().filter_map(project).collect();
    let mut aliases: HashMap<_, Vec<_>> = HashMap::default();
    for row in rows("operation_aliases") {
        aliases.entry(json::text(&row["operationId"])).or_default().push(row["alias"].clone());
    }
    for mut row in [rows("operations"), rows("implementations")].concat() {
        let labels = [
            ("aliases", aliases.get(&json::text(&row["id"])).map(|aliases| commas(aliases))),
            ("tags", row["tags"].as_array().map(|tags| commas(tags))),
            ("project", projects.get(&json::text(&row["projectId"])).cloned()),
        ];
        if let Some(metadata) = row
            .pointer_mut("/manifest/metadata")
            .filter(|m| m.is_object() && (m["labels"].is_null() || m["labels"].is_object()))
        {
            for (key, value) in
                labels.into_iter().filter_map(|(key, value)| Some((key, value.filter(|value| !value.is_empty())?)))
            {
                metadata["labels"][key] = value.into();
            }
        }
        manifest(&row["manifest"]).map_or_else(|fault| problems.push(fault), |part| tables.parts.push(part));
    }
    for fault in problems {
        builder.report.warn(&format!("a source, operation or implementation is left out: {}", fault.message));
    }
}

/// As many whole items as a label can hold.
fn commas(items: &[Value]) -> String {
    let items = items.iter().filter_map(Value::as_str);
    let label = items
        .fold(String::new(), |label, item| if label.len() + item.len() < 200 { label + "," + item } else { label });
    label.trim_start_matches(',').to_owned()
}

fn corrections(exported: &Exported, ids: &HashMap<String, Digest>) -> Result<Vec<Document>, Fault> {
    let run = exported.run.digest();
    let retraction = exported.retraction.as_ref().map(
        |(time, reason)| json!({"subject": run, "action": "retract", "reason": clip(reason, 2000), "statedAt": time}),
    );
    let supersession = exported.supersedes.as_ref().and_then(|id| ids.get(id)).map(|old| {
        let time = exported.run.to::<Run>().map(|run| &run.spec.observed_at);
        json!({"subject": old, "action": "supersede", "reason": "Superseded at the source.", "statedAt": time, "replacement": run})
    });
    let document = |spec: Value| {
        let title = format!("{} {}", json::text(&spec["action"]), run.id());
        Draft::new(&title, &title, spec).document(Kind::Correction)
    };
    retraction.into_iter().chain(supersession).map(document).collect()
}
