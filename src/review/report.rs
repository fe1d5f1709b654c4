//! The outcome of `check`, as text, Markdown or JSON.

use std::fmt::Write;

use serde::Serialize;

use super::additions::{EXPLAINED, Placement};
use super::append_only::MetadataEdit;
use crate::diagnostic::{self, Diagnostic};
use crate::manifest::fields::Difference;
use crate::text::{clip, count, escape, list};
use crate::view::row::Row;

/// Rows in a terminal, and in a Markdown table. With cells clipped, a summary stays under GitHub's 1 MiB.
const TEXT_ROWS: usize = 20;
const TABLE_ROWS: usize = EXPLAINED;
const SUMMARY_BYTES: usize = 900_000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'v, 's> {
    pub diagnostics: Vec<Diagnostic>,
    /// What a valid catalog holds, in words.
    #[serde(skip)]
    pub totals: Option<String>,
    #[serde(flatten)]
    pub change: Option<Change<'v, 's>>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Change<'v, 's> {
    /// The commit that was compared with.
    pub base: String,
    pub added: Vec<Row<'v>>,
    pub placements: Vec<Placement<'s>>,
    pub metadata_edits: Vec<MetadataEdit>,
    /// Whether a file differs from the base. People are shown only the warnings in those that do.
    #[serde(skip)]
    pub touched: foldhash::HashSet<std::sync::Arc<str>>,
}

fn unlike(difference: &Difference) -> String {
    let [here, there] = difference.sides();
    format!("{}: {here} here, {there} there", difference.field)
}

fn edited(difference: &Difference) -> String {
    let [now, was] = difference.sides();
    format!("{} was {was} and is {now}", difference.field)
}

/// One added run, for a terminal.
pub fn describe(placement: &Placement) -> String {
    let mut out = format!("{}\n  {}\n", escape::line(&placement.heading), escape::line(&placement.standing));
    if let Some(nearest) = &placement.nearest_group {
        let _ = writeln!(out, "  The nearest group is {}. It differs in:", escape::line(&nearest.description));
        for difference in nearest.differences.iter().take(TEXT_ROWS) {
            let _ = writeln!(out, "    {}", escape::line(&unlike(difference)));
        }
        out += &rest(nearest.differences.len(), TEXT_ROWS, "field");
    }
    out
}

fn rest(total: usize, shown: usize, noun: &str) -> String {
    if total > shown {
        format!("\n... and {}.\n", count(total - shown, &format!("more {noun}")))
    } else {
        String::new()
    }
}

impl Report<'_, '_> {
    pub fn failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// The findings that concern the author of this change.
    pub fn findings(&self) -> Vec<Diagnostic> {
        let concerns = |finding: &&Diagnostic| {
            finding.is_error() || self.change.as_ref().is_none_or(|change| change.touched.contains(&finding.path))
        };
        self.diagnostics.iter().filter(concerns).cloned().collect()
    }

    fn verdict(&self) -> String {
        let added = self.change.as_ref().filter(|_| self.totals.is_some());
        let added = added.map(|change| {
            format!("{} added since {}", count(change.added.len(), "run"), &change.base[..change.base.len().min(12)])
        });
        let tally = Some(diagnostic::tally(&self.findings())).filter(|tally| !tally.is_empty());
        let parts: Vec<_> = [self.totals.clone(), added, tally].into_iter().flatten().collect();
        format!("{}: {}.", if self.failed() { "Failed" } else { "Passed" }, parts.join("; "))
    }

    pub fn text(&self) -> String {
        let mut out = diagnostic::text(&self.findings());
        if let Some(change) = &self.change {
            for placement in change.placements.iter().take(TEXT_ROWS) {
                out += &format!("Added: {}", describe(placement));
            }
            out += &rest(change.added.len(), TEXT_ROWS, "added run");
            for edit in change.metadata_edits.iter().take(TEXT_ROWS) {
                let line = format!(
                    "Metadata edited: {} in {}: {}",
                    edit.manifest,
                    edit.path,
                    list(edit.differences.iter().map(edited), 5)
                );
                let _ = writeln!(out, "{}", escape::line(&line));
            }
            out += &rest(change.metadata_edits.len(), TEXT_ROWS, "metadata edit");
        }
        out + &self.verdict() + "\n"
    }

    pub fn markdown(&self) -> String {
        let mut out = format!("## kernelindex check\n\n**{}**\n", self.verdict());
        let findings = self.findings();
        let finding = |f: &Diagnostic| {
            [format!("{} {}", f.severity.word(), f.code), f.place(), f.message.clone(), f.remedy.clone()]
        };
        let rows = diagnostic::first(&findings, TABLE_ROWS / 2).into_iter().map(finding);
        table(&mut out, "Findings", ["Finding", "Where", "What", "What to do"], rows, findings.len());
        if let Some(change) = &self.change {
            let added = |placement: &Placement| {
                let nearest = placement.nearest_group.as_ref();
                let nearest = nearest
                    .map(|group| format!("{}. {}", group.description, list(group.differences.iter().map(unlike), 8)));
                [placement.heading.clone(), placement.standing.clone(), nearest.unwrap_or_default()]
            };
            let rows = change.placements.iter().map(added);
            table(&mut out, "Added runs", ["Run", "Standing", "Nearest group"], rows, change.added.len());
            let edit = |edit: &MetadataEdit| {
                [edit.manifest.clone(), edit.path.to_string(), list(edit.differences.iter().map(edited), 5)]
            };
            table(
                &mut out,
                "Metadata edits",
                ["Manifest", "File", "Edit"],
                change.metadata_edits.iter().map(edit),
                change.metadata_edits.len(),
            );
        }
        out
    }
}

fn table<const N: usize>(
    out: &mut String,
    title: &str,
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    total: usize,
) {
    if total == 0 {
        return;
    }
    let _ = writeln!(out, "\n### {title}\n\n| {} |\n{}|", columns.join(" | "), "|---".repeat(N));
    let mut shown = 0;
    for row in rows.take(TABLE_ROWS) {
        if out.len() > SUMMARY_BYTES {
            break;
        }
        let _ = writeln!(out, "| {} |", row.map(|cell| escape::markdown(&clip(&cell, 1200))).join(" | "));
        shown += 1;
    }
    *out += &rest(total, shown, "row");
}
