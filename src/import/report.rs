//! What an import read, imported, found already there and skipped, counted in runs.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use serde::Serialize;

use super::builder::Place;
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::text::{count, escape, list, quantity::grouped};

const WARNINGS: usize = 20;
const LINES_SHOWN: usize = 8;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub format: &'static str,
    pub read: usize,
    pub imported: usize,
    pub existing: usize,
    pub skipped: BTreeMap<String, usize>,
    pub skipped_rows: Vec<SkippedRow>,
    pub warnings: Vec<String>,
    pub files: Vec<String>,
    /// Warnings of validation: the first of each code, and how many there were.
    #[serde(skip)]
    doubts: BTreeMap<&'static str, (usize, String)>,
    /// The first skip's message, for each reason.
    #[serde(skip)]
    examples: BTreeMap<String, String>,
}

#[derive(Serialize)]
pub struct SkippedRow {
    reason: String,
    path: Arc<str>,
    line: usize,
}

impl Report {
    pub(super) fn new(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    pub(super) fn skip(&mut self, (path, line): &Place, code: &str, message: &str, remedy: &str) {
        let reason = code.to_lowercase();
        *self.skipped.entry(reason.clone()).or_default() += 1;
        self.examples.entry(reason.clone()).or_insert_with(|| format!("{message}. {remedy}").trim_end().to_owned());
        self.skipped_rows.push(SkippedRow { reason, path: path.clone(), line: *line });
    }

    pub(super) fn warn(&mut self, warning: &str) {
        if self.warnings.len() < WARNINGS && !self.warnings.iter().any(|known| known == warning) {
            self.warnings.push(warning.to_owned());
        }
    }

    pub(super) fn doubt(&mut self, code: &'static str, message: String) {
        self.doubts.entry(code).or_insert((0, message)).0 += 1;
    }

    /// A file that gives nothing is refused, with the reasons.
    pub(super) fn refuse_if_empty(&self, path: &Arc<str>) -> Result<()> {
        if self.imported + self.existing > 0 {
            return Ok(());
        }
        let reasons: Vec<_> = self
            .skipped
            .iter()
            .map(|(reason, n)| format!("{} skipped: {}", grouped(*n as u64), self.examples[reason]))
            .collect();
        let fault = match self.skipped_rows.first() {
            Some(first) => Fault::new("NOTHING_TO_IMPORT", "none of the results can be imported", reasons.join(" "))
                .on_line(first.line),
            None => Fault::new(
                "NOTHING_TO_IMPORT",
                format!("no {} results were found", self.format),
                "Check the file, and --from.",
            ),
        };
        Err(fault.error(self.skipped_rows.first().map_or(path, |first| &first.path).clone()).into())
    }

    pub fn finished(mut self) -> Self {
        let doubts = std::mem::take(&mut self.doubts).into_iter();
        self.warnings.extend(
            doubts.map(|(code, (n, first))| format!("{code} on {}; the first is {first}", count(n, "manifest"))),
        );
        self
    }

    pub fn text(&self, dry_run: bool) -> String {
        let [imported, existing, skipped] =
            [self.imported, self.existing, self.skipped_rows.len()].map(|n| grouped(n as u64));
        let mut out = format!(
            "Read {} as {}: {imported} imported, {existing} already present, {skipped} skipped.\n",
            count(self.read, "run"),
            self.format
        );
        for (reason, n) in &self.skipped {
            let mut file = None;
            let places =
                self.skipped_rows.iter().filter(|row| row.reason == *reason).map(|row| match file.replace(&row.path) {
                    Some(same) if *same == row.path => row.line.to_string(),
                    _ => format!("{} line {}", escape::line(&row.path), row.line),
                });
            let example = escape::line(&self.examples[reason]);
            let _ = writeln!(
                out,
                "  {} skipped, {reason}: {example}\n    at {}",
                grouped(*n as u64),
                list(places, LINES_SHOWN)
            );
        }
        for warning in &self.warnings {
            let _ = writeln!(out, "warning: {}", escape::line(warning));
        }
        let _ = match (self.files.len(), dry_run) {
            (0, _) => writeln!(out, "Nothing to write."),
            (n, true) => writeln!(out, "Would write {}: {}", count(n, "file"), list(&self.files, 3)),
            (n, false) => writeln!(out, "Wrote {}: {}", count(n, "file"), list(&self.files, 3)),
        };
        out
    }
}
