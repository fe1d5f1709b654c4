//! The files for programs: `data/`, `schemas/` and the sitemaps.

use rayon::prelude::*;
use serde::Serialize;

use super::Renderer;
use crate::error::Result;
use crate::manifest::schemas;
use crate::rank::Placed;
use crate::text::escape;
use crate::view::row::{Download, RecordEvent, Row};

/// Items that one thread serialises at a time, and how many such pieces are held at once.
const PIECE: usize = 128;
const PIECES: usize = 16;
/// The sitemap protocol's limit for one file.
const SITEMAP_URLS: usize = 50_000;

pub fn line(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *out, value).expect("views are JSON");
    out.push(b'\n');
}

fn text(value: impl ToString) -> String {
    escape::cell(&value.to_string()).into_owned()
}

fn optional(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

type Column = (&'static str, fn(&Row) -> String);

/// The keys of a row, with `primary` spread over four columns.
const COLUMNS: [Column; 28] = [
    ("schemaVersion", |row| row.schema_version.to_string()),
    ("id", |row| row.id.to_string()),
    ("digest", |row| row.digest.to_string()),
    ("comparisonKey", |row| row.comparison_key.to_string()),
    ("profile", |row| row.profile.word().into()),
    ("status", |row| row.status.word().into()),
    ("rank", |row| optional(row.rank)),
    ("groupSize", |row| row.group_size.to_string()),
    ("tied", |row| row.tied.to_string()),
    ("withinNoise", |row| row.within_noise.to_string()),
    ("ineligible", |row| row.ineligible.join(" ")),
    ("evidence", |row| row.evidence.word().into()),
    ("stale", |row| row.stale.to_string()),
    ("warnings", |row| Vec::from_iter(row.warnings.iter().copied()).join(" ")),
    ("publishedAt", |row| optional(row.published_at.as_ref())),
    ("metric", |row| optional(row.primary.map(|primary| primary.metric))),
    ("statistic", |row| optional(row.primary.map(|primary| primary.statistic))),
    ("unit", |row| optional(row.primary.map(|primary| primary.unit))),
    ("value", |row| optional(row.primary.map(|primary| primary.value))),
    ("better", |row| row.better.word().into()),
    ("observedAt", |row| row.observed_at.to_string()),
    ("operation", |row| text(row.operation)),
    ("implementation", |row| text(row.implementation)),
    ("workload", |row| text(row.workload)),
    ("gpu", |row| text(row.gpu)),
    ("deployable", |row| row.deployable.to_string()),
    ("source", |row| optional(row.source)),
    ("sourceLicense", |row| optional(row.source_license.map(text))),
];

impl<'s> Renderer<'_, 's> {
    /// Writes `items` in order, serialising a bounded number of them at a time on the pool.
    fn stream<T: Sync>(
        &self,
        path: &str,
        header: &str,
        items: &[T],
        write: impl Fn(&mut Vec<u8>, &[T]) + Sync,
    ) -> Result<()> {
        self.output.stream(path, |file| {
            file.write_all(header.as_bytes())?;
            for batch in items.chunks(PIECE * PIECES) {
                let piece = |items| {
                    let mut bytes = Vec::with_capacity(PIECE * 1024);
                    write(&mut bytes, items);
                    bytes
                };
                batch
                    .par_chunks(PIECE)
                    .map(piece)
                    .collect::<Vec<_>>()
                    .iter()
                    .try_for_each(|bytes| file.write_all(bytes))?;
            }
            Ok(())
        })
    }

    pub(super) fn exports(&self) -> Result<()> {
        let (site, groups) = (self.site, &self.site.standings.groups);
        let runs: Vec<Placed> = groups.iter().flat_map(|group| group.all()).collect();
        self.stream("data/runs.jsonl", "", &runs, |out, runs| runs.iter().for_each(|run| line(out, &site.row(*run))))?;
        self.stream("data/runs.csv", &(COLUMNS.map(|(name, _)| name).join(",") + "\n"), &runs, |out, runs| {
            let mut table = csv::Writer::from_writer(out);
            for row in runs.iter().map(|run| site.row(*run)) {
                table.write_record(COLUMNS.iter().map(|(_, cell)| cell(&row))).expect("memory takes any write");
            }
        })?;
        let events = |out: &mut Vec<u8>, group: &crate::rank::Group| {
            group.records().for_each(|record| line(out, &RecordEvent::from(record)))
        };
        self.stream("data/record-events.jsonl", "", groups, |out, groups| {
            groups.iter().for_each(|group| events(out, group))
        })?;
        // By digest within each kind, so that moving a file changes nothing.
        let mut manifests: Vec<_> = site.standings.catalog.documents().iter().collect();
        manifests.sort_by_cached_key(|document| (document.kind(), document.digest().id()));
        self.stream("data/manifests.jsonl", "", &manifests, |out, manifests| {
            manifests.iter().for_each(|manifest| line(out, manifest))
        })
    }

    pub(super) fn schemas(&self) -> Result<()> {
        let download =
            schemars::generate::SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<Download>();
        for (name, schema) in schemas::all().into_iter().chain([("run.schema.json".to_owned(), download)]) {
            self.json(&format!("schemas/{}", name.trim_end_matches(".json")), &schema)?;
        }
        Ok(())
    }

    /// A sitemap needs full addresses, so there is none without a base URL.
    pub(super) fn sitemaps(&self) -> Result<()> {
        let Some(base) = self.site.config.base_url.as_deref().map(escape::xml) else { return Ok(()) };
        let mut pages = std::mem::take(&mut *self.pages.lock().expect("no writer panics"));
        pages.par_sort_unstable();
        let write = |name: &str, [list, item]: [&str; 2], paths: &[String]| {
            self.output.stream(name, |file| {
                writeln!(file, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{list} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">")?;
                paths.iter().try_for_each(|path| writeln!(file, "<{item}><loc>{base}/{path}</loc></{item}>"))?;
                writeln!(file, "</{list}>")
            })
        };
        if pages.len() <= SITEMAP_URLS {
            return write("sitemap.xml", ["urlset", "url"], &pages);
        }
        let names: Vec<_> =
            (1..=pages.len().div_ceil(SITEMAP_URLS)).map(|number| format!("sitemap-{number}.xml")).collect();
        names
            .iter()
            .zip(pages.chunks(SITEMAP_URLS))
            .try_for_each(|(name, pages)| write(name, ["urlset", "url"], pages))?;
        write("sitemap.xml", ["sitemapindex", "sitemap"], &names)
    }
}
