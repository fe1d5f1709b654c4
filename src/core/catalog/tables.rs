//! Each table with its points and its job, and what is wrong with those that do not fit together.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::Catalog;
use crate::base::code::Code;
use crate::base::digest::Digest;
use crate::base::finding::{Fault, Finding, Severity};
use crate::base::order::Order;
use crate::base::text::{count, quote};
use crate::manifest::file::File;
use crate::manifest::points::{Point, Points, PointsFile};
use crate::manifest::*;
use crate::physics::amounts::Amounts;
use crate::physics::floor::Floor;
use crate::physics::job::{Job, Unresolved};
use crate::physics::primitive::Primitive;
use crate::physics::roof::Roof;
use crate::physics::speed::Possibility;

/// A table with all that it refers to.
#[derive(Clone, Copy)]
pub struct Tabulated<'c> {
    pub parts: TableParts<'c>,
    pub points: &'c Arc<Points>,
    /// `None` while its operation's classification is retracted, and for a withdrawn table that does not fit the new one.
    pub reading: Option<&'c Reading>,
}

/// What a table's points mean.
pub struct Reading {
    pub primitive: &'static Primitive,
    /// What all its points share. It has no sizes.
    pub job: Job,
    amounts: Amounts,
    /// For each size of the primitive, its column, if it has one.
    columns: Vec<Option<usize>>,
    /// The places of the points that are faster than their bound, in order.
    pub past_bound: Vec<usize>,
    /// Those of them that are far faster. No known time rests on these.
    pub impossible: Vec<usize>,
}

impl Reading {
    /// The size at this place among the primitive's.
    pub fn size(&self, point: Point, place: usize) -> i64 {
        match self.columns[place] {
            Some(column) => point.sizes[column].into(),
            None => self.primitive.sizes[place].default.map_or(0, |default| default.0),
        }
    }

    pub fn size_named(&self, point: Point, name: &str) -> Option<i64> {
        // Names are a few letters, which a loop compares in less time than a call of `memcmp` takes.
        Some(self.size(point, self.primitive.sizes.iter().position(|size| size.name.bytes().eq(name.bytes()))?))
    }

    /// The least time that a point can take, with every benefit of the doubt.
    pub fn bound(&self, point: Point, hardware: &Hardware) -> Option<Floor> {
        self.job.bound_at(&self.amounts, &|name| self.size_named(point, name), hardware)
    }
}

pub(super) struct Content {
    points: Arc<Points>,
    reading: Option<Reading>,
}

impl Catalog {
    /// Every table, withdrawn or not, in path order.
    pub fn tables(&self) -> impl Iterator<Item = Tabulated<'_>> {
        self.all::<MeasurementTable>().filter_map(|table| self.table(table.digest()))
    }

    /// Those that are not withdrawn.
    pub fn standing_tables(&self) -> impl Iterator<Item = Tabulated<'_>> {
        self.tables().filter(|table| !self.is_table_withdrawn(table.parts.table))
    }

    pub fn table(&self, digest: Digest) -> Option<Tabulated<'_>> {
        let Content { points, reading } = self.tables.get(&digest)?;
        Some(Tabulated { parts: self.table_parts(self.get(digest)), points, reading: reading.as_ref() })
    }

    pub fn table_parts<'c>(&'c self, table: &'c Manifest<MeasurementTable>) -> TableParts<'c> {
        let [implementation, protocol, environment] = table.spec.parts();
        let implementation: &Manifest<Implementation> = self.get(implementation);
        let operation = self.get(implementation.spec.operation());
        TableParts {
            table,
            implementation,
            operation,
            protocol: self.get(protocol),
            environment: self.get(environment),
        }
    }

    /// The corrections that withdraw a table, or one of its parts.
    pub fn table_corrections(&self, table: &Manifest<MeasurementTable>) -> impl Iterator<Item = &Manifest<Correction>> {
        self.about([table.digest()].into_iter().chain(table.spec.parts()))
    }

    pub fn is_table_withdrawn(&self, table: &Manifest<MeasurementTable>) -> bool {
        self.table_corrections(table).next().is_some()
    }

    /// The notes that bear on a table, oldest first.
    pub fn table_notes(&self, parts: &TableParts) -> Vec<&Manifest<Attestation>> {
        let mut notes: Vec<_> =
            self.about::<Attestation>(parts.digests()).filter(|note| note.spec.touches_table(parts)).collect();
        notes.order_by_key(|note| note.spec.stated_at.instant);
        notes
    }

    pub fn roof(&self, table: &Tabulated) -> Option<Roof> {
        let Reading { job, amounts, .. } = table.reading?;
        let cache = self.cache_policies[&table.parts.protocol.digest()];
        Roof::measured(job, amounts, &table.parts.environment.spec, cache)
    }
}

/// The content of each table that has no fault, and a finding for each that has.
pub(super) fn of(catalog: &Catalog, files: &[&File]) -> (HashMap<Digest, Content>, Vec<Finding>) {
    let sheets = files.iter().filter_map(|file| file.points.as_ref());
    let by_path: HashMap<_, _> = sheets.map(|file| (&*file.path, file)).collect();
    let tables: Vec<_> = catalog.all::<MeasurementTable>().collect();
    let content = |table: &Manifest<MeasurementTable>| {
        let points = points_of(table, &by_path)?;
        match read(catalog, table, &points) {
            Err(_) if catalog.is_table_withdrawn(table) || awaits_classification(catalog, table) => {
                Ok(Content { points, reading: None })
            }
            reading => Ok(Content { reading: Some(reading?), points }),
        }
    };
    let outcomes: Vec<Result<_, Box<Finding>>> = tables.par_iter().map(|table| content(table)).collect();
    let mut contents = HashMap::default();
    let mut findings = unnamed(files);
    for (table, outcome) in tables.into_iter().zip(outcomes) {
        match outcome {
            Ok(content) => drop(contents.insert(table.digest(), content)),
            Err(finding) => findings.push(*finding),
        }
    }
    (contents, findings)
}

/// Whether the classification of a table's operation is retracted, which must come before another is stated.
fn awaits_classification(catalog: &Catalog, table: &Manifest<MeasurementTable>) -> bool {
    let operation = catalog.table_parts(table).operation.digest();
    catalog.classification(operation).is_none() && catalog.ever_about::<Classification>([operation]).next().is_some()
}

/// An error for each CSV file that no table names, unless a manifest that could not be read may.
fn unnamed(files: &[&File]) -> Vec<Finding> {
    let mut lost = files.iter().flat_map(|file| &file.lost);
    if lost.any(|lost| lost.kind.is_none_or(|kind| kind == Kind::MeasurementTable)) {
        return Vec::new();
    }
    let tables = files.iter().flat_map(|file| &file.documents).filter_map(Document::to::<MeasurementTable>);
    let named: HashSet<_> = tables.map(Manifest::points_path).collect();
    let remedy = "Turn a tool's output into manifests with `kernelindex import`, move logs and samples to \
                  records/artifacts/, or put this file beside its table's manifest.";
    let fault = Fault::new(Code::UnexpectedFile, "no MeasurementTable in this folder names this CSV file", remedy);
    let strays = files.iter().filter_map(|file| file.points.as_ref()).filter(|file| !named.contains(&*file.path));
    strays.map(|file| fault.clone().error(file.path.clone())).collect()
}

fn points_of(
    table: &Manifest<MeasurementTable>,
    files: &HashMap<&str, &PointsFile>,
) -> Result<Arc<Points>, Box<Finding>> {
    let stated = &table.spec.points;
    let Some(file) = files.get(&*table.points_path()).filter(|file| file.path.rsplit('/').next() == Some(&stated.file))
    else {
        let message = format!("there is no CSV file {} beside this manifest", quote(&stated.file));
        let fault = Fault::new(Code::UnknownReference, message, "Add the file, or correct its name.");
        return Err(table.origin.finding(Severity::Error, "spec.points.file", fault).into());
    };
    let (points, digest) = file.content.clone().map_err(|fault| fault.error(file.path.clone()))?;
    let expected = stated.count.0 as usize;
    let manifest = format!("the table `{}` at {}", table.metadata.name, table.origin);
    let remedy = format!(
        "Restore the file. If the table is not yet published and the change is meant, write `count: {}` and \
         `digest: {digest}` there.",
        points.len()
    );
    let fault = if points.len() != expected {
        let code = if points.len() < expected { Code::CutOff } else { Code::DigestMismatch };
        let message = format!("the file has {}, and {manifest} has {expected}", count(points.len(), "point"));
        Fault::new(code, message, remedy).on_line(points.line(expected.min(points.len() - 1)))
    } else if digest != stated.digest && points.ends_open {
        let message =
            format!("the file lacks the digest of {manifest}, and its last line has no end, as if it were cut");
        Fault::new(Code::CutOff, message, remedy).on_line(points.line(expected - 1))
    } else if digest != stated.digest {
        Fault::new(Code::DigestMismatch, format!("the file was altered: it lacks the digest of {manifest}"), remedy)
    } else {
        return Ok(points);
    };
    Err(fault.error(file.path.clone()).into())
}

fn read(catalog: &Catalog, table: &Manifest<MeasurementTable>, points: &Points) -> Result<Reading, Box<Finding>> {
    let parts = catalog.table_parts(table);
    let error = |field, fault| Box::new(table.origin.finding(Severity::Error, field, fault));
    let operation = parts.operation;
    let Some((classification, primitive)) =
        catalog.classification(operation.digest()).zip(catalog.primitive(operation.digest()))
    else {
        let message = format!("a table needs a primitive, and the operation `{}` has none", operation.metadata.name);
        let remedy = "Say which it is, with `kernelindex add classification`.";
        return Err(error("spec.implementation", Fault::new(Code::UnknownPrimitive, message, remedy)));
    };
    let columns = columns(primitive, points).map_err(|fault| fault.error(table.points_path()))?;
    let unresolved = |Unresolved { field, problem }| {
        let message = format!("for `{field}` of the classification at {}, {problem}", classification.origin);
        error("spec.parameters", Fault::new(Code::InvalidFormula, message, "Give the table that parameter."))
    };
    let (job, amounts) =
        Job::of_table(&operation.spec, &table.spec, &classification.spec, primitive).map_err(unresolved)?;
    let mut reading = Reading { primitive, job, amounts, columns, past_bound: Vec::new(), impossible: Vec::new() };
    for (index, point) in points.iter().enumerate() {
        let bound = reading.bound(point, &parts.environment.spec.hardware);
        let possibility = Possibility::of(bound.map_or(0.0, |bound| bound.nanoseconds() / point.nanoseconds as f64));
        if possibility != Possibility::Possible {
            reading.past_bound.push(index);
        }
        if possibility == Possibility::Impossible {
            reading.impossible.push(index);
        }
    }
    Ok(reading)
}

/// For each size of the primitive, its column. Only a size with a default may lack one.
pub fn columns(primitive: &Primitive, points: &Points) -> Result<Vec<Option<usize>>, Fault> {
    let name = &primitive.name;
    let names = primitive.sizes.iter().map(|size| &*size.name);
    let remedy = format!("Its sizes are: {}.", names.clone().collect::<Vec<_>>().join(", "));
    if let Some(unknown) = points.columns().iter().find(|column| !names.clone().any(|name| *name == ***column)) {
        return Err(Fault::new(Code::UnknownSize, format!("the primitive `{name}` has no size `{unknown}`"), remedy));
    }
    let mut columns = Vec::new();
    for size in &primitive.sizes {
        let column = points.columns().iter().position(|column| *column == size.name);
        if column.is_none() && size.default.is_none() {
            let message = format!("no column has the size `{}` of the primitive `{name}`", size.name);
            return Err(Fault::new(Code::MissingSize, message, remedy));
        }
        columns.push(column);
    }
    Ok(columns)
}
