//! A row as typed columns, for `data/runs.csv` and `data/runs.parquet`.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use kernelindex_core::base::{digest, escape};
use kernelindex_core::manifest::{Number, Time};
use kernelindex_publish::api::row::Row;

use self::Cells::*;

pub struct Column {
    pub name: &'static str,
    pub cells: Cells,
}

/// A column's type, with the way to its value in a row.
#[derive(Clone, Copy)]
pub enum Cells {
    Boolean(fn(&Row) -> bool),
    Integer(fn(&Row) -> Option<usize>),
    Float(fn(&Row) -> Option<Number>),
    Instant(fn(&Row) -> Option<&Time>),
    Text(fn(&Row) -> Option<&str>),
    Id(fn(&Row) -> digest::Id),
    Digest(fn(&Row) -> digest::Digest),
    Words(fn(&Row) -> Vec<&str>),
    NamedIntegers(fn(&Row) -> Option<&BTreeMap<String, i64>>),
    NamedTexts(fn(&Row) -> Option<&BTreeMap<String, String>>),
}

impl Column {
    /// Appends its cell in the CSV.
    pub fn write_cell(&self, row: &Row, out: &mut String) {
        fn put(out: &mut String, value: Option<impl Display>) {
            if let Some(value) = value {
                write!(out, "{value}").expect("memory takes any write");
            }
        }
        match self.cells {
            Boolean(cell) => put(out, Some(cell(row))),
            Integer(cell) => put(out, cell(row)),
            Float(cell) => put(out, cell(row)),
            Instant(cell) => put(out, cell(row)),
            Text(cell) => out.push_str(&escape::cell(cell(row).unwrap_or_default())),
            Id(cell) => cell(row).append_to(out),
            Digest(cell) => put(out, Some(cell(row))),
            Words(cell) => out.push_str(&cell(row).join(" ")),
            NamedIntegers(cell) => put(out, cell(row).map(pairs)),
            NamedTexts(cell) => put(out, cell(row).map(pairs)),
        }
    }
}

/// `m=128 n=64`.
fn pairs(pairs: &BTreeMap<String, impl Display>) -> String {
    let mut text = String::with_capacity(64);
    for (name, value) in pairs {
        let space = if text.is_empty() { "" } else { " " };
        write!(text, "{space}{name}={value}").expect("memory takes any write");
    }
    escape::cell(&text).into_owned()
}

const fn column(name: &'static str, cells: Cells) -> Column {
    Column { name, cells }
}

/// The keys of a row, with `primary` spread over four columns. A new one goes last.
pub const COLUMNS: &[Column] = &[
    column("schemaVersion", Integer(|row| Some(row.schema_version.into()))),
    column("id", Id(|row| row.id)),
    column("digest", Digest(|row| row.digest)),
    column("comparisonKey", Digest(|row| row.comparison_key)),
    column("profile", Text(|row| Some(row.profile.word()))),
    column("status", Text(|row| Some(row.status.word()))),
    column("rank", Integer(|row| row.rank)),
    column("groupSize", Integer(|row| Some(row.group_size))),
    column("tied", Boolean(|row| row.tied)),
    column("withinNoise", Boolean(|row| row.within_noise)),
    column("ineligible", Words(|row| row.ineligible.iter().map(String::as_str).collect())),
    column("evidence", Text(|row| Some(row.evidence.word()))),
    column("stale", Boolean(|row| row.stale)),
    column("warnings", Words(|row| row.warnings.iter().map(String::as_str).collect())),
    column("publishedAt", Instant(|row| row.published_at.as_ref())),
    column("metric", Text(|row| Some(&row.primary.as_ref()?.metric))),
    column("statistic", Text(|row| Some(&row.primary.as_ref()?.statistic))),
    column("unit", Text(|row| Some(&row.primary.as_ref()?.unit))),
    column("value", Float(|row| Some(row.primary.as_ref()?.value))),
    column("better", Text(|row| Some(row.better.word()))),
    column("observedAt", Instant(|row| Some(&row.observed_at))),
    column("operation", Text(|row| Some(&row.operation))),
    column("implementation", Text(|row| Some(&row.implementation))),
    column("workload", Text(|row| Some(&row.workload))),
    column("gpu", Text(|row| Some(&row.gpu))),
    column("deployable", Boolean(|row| row.deployable)),
    column("source", Text(|row| row.source.as_deref())),
    column("sourceLicense", Text(|row| row.source_license.as_deref())),
    column("remarks", Words(|row| row.remarks.iter().map(|remark| remark.word()).collect())),
    column("gpuId", Text(|row| row.gpu_id.as_deref())),
    column("primitive", Text(|row| row.primitive.as_deref())),
    column("variant", Text(|row| row.variant.as_deref())),
    column("sizes", NamedIntegers(|row| row.sizes.as_deref())),
    column("dtype", Text(|row| row.dtype.as_deref())),
    column("pass", Text(|row| row.pass.as_deref())),
    column("flops", Float(|row| row.flops)),
    column("bytes", Float(|row| row.bytes)),
    column("shareOfPeak", Float(|row| row.share_of_peak)),
    column("boundNs", Float(|row| row.bound_ns)),
    column("operationId", Id(|row| row.operation_id)),
    column("workloadId", Id(|row| row.workload_id)),
    column("implementationId", Id(|row| row.implementation_id)),
    column("protocolId", Id(|row| row.protocol_id)),
    column("environmentId", Id(|row| row.environment_id)),
    column("project", Text(|row| row.project.as_deref())),
    column("axes", NamedIntegers(|row| row.axes.as_deref())),
    column("parameters", NamedTexts(|row| row.parameters.as_deref())),
    column("speedup", Float(|row| row.speedup)),
    column("shareNote", Text(|row| row.share_note.map(|note| note.word()))),
];
