//! An operation's results against one axis. A chart holds only groups that agree on everything
//! else: environment, protocol, metric, and every other setting of the workload.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::chart::{Line, Plot, Scale, Tick};
use super::page::Link;
use super::{Site, workload_terms};
use crate::digest::Digest;
use crate::manifest::{AxisRole, Case, Dimension, Operation, Tensor};
use crate::rank::Group;
use crate::text::clip;

const LINES: usize = 8;
const POINTS: usize = 40;

pub struct Sweep<'s> {
    axis: &'s str,
    /// In order of the axis's value.
    points: Vec<(i64, &'s Group<'s>)>,
}

fn is_dense(tensor: &Tensor, strides: impl Iterator<Item = usize>) -> bool {
    let (mut step, stated) = (1i64, tensor.strides.as_deref().unwrap_or_default());
    let mut dense = |index: usize| {
        let size = tensor.shape[index].0;
        let fits = stated.get(index).is_some_and(|stride| stride.0 == step);
        if fits {
            step = step.saturating_mul(size);
        }
        fits
    };
    stated.len() == tensor.shape.len() && { strides }.all(&mut dense)
}

/// A workload with what follows from `axis` taken out. Two that are then equal differ in that axis alone.
fn without(operation: &Operation, case: &Case, axis: &str) -> Case {
    let mut rest = case.clone();
    let values = operation.complete(case.axis_values());
    let is_derived = |name: &str| {
        operation.axes.get(name).is_some_and(|a| a.role == AxisRole::Derived && a.derive(&values).is_some())
    };
    rest.axes.retain(|name, _| **name != *axis && !is_derived(name));
    for (name, tensor) in &mut rest.tensors {
        let declared = operation.argument(name).and_then(|argument| argument.tensor.as_ref());
        let is_fixed =
            |dimension: &Dimension| !matches!(dimension, Dimension::Axis(name) if !values.contains_key(&**name));
        if declared.is_some_and(|declared| declared.shape.iter().all(is_fixed)) {
            let rank = tensor.shape.len();
            // Dense strides follow from the shape; one number then stands for their order.
            if let Some(order) =
                [is_dense(tensor, (0..rank).rev()), is_dense(tensor, 0..rank)].iter().position(|dense| *dense)
            {
                tensor.strides = Some(vec![crate::manifest::Int(-1 - order as i64)]);
            }
            tensor.shape.iter_mut().for_each(|size| size.0 = 0);
        }
    }
    rest
}

/// `groups` are one operation's, with those of the same environment, protocol and metric together.
pub fn find<'s>(operation: &'s Operation, groups: &[&'s Group<'s>]) -> Vec<Sweep<'s>> {
    let conditions = |group: &Group<'s>| {
        let measure = group.measure().map(|measure| (measure.metric, measure.statistic, measure.unit));
        (group.setting().environment.digest(), group.setting().protocol.digest(), measure)
    };
    let mut sweeps = Vec::new();
    for alike in groups.chunk_by(|a, b| conditions(a) == conditions(b)).filter(|alike| alike.len() > 1) {
        let cases = || {
            alike
                .iter()
                .filter(|group| group.size > 0)
                .filter_map(|group| Some((group.setting().workload.spec.case()?, *group)))
        };
        let values: BTreeSet<_> = cases().flat_map(|(case, _)| case.axis_values()).collect();
        let mut varying: Vec<_> =
            values.iter().zip(values.iter().skip(1)).filter(|(a, b)| a.0 == b.0).map(|(a, _)| a.0).collect();
        varying.dedup();
        varying.retain(|axis| operation.axes.get(*axis).is_none_or(|axis| axis.role != AxisRole::Derived));
        let mut found = Vec::new();
        for axis in varying.into_iter().take(16) {
            let mut series: BTreeMap<Digest, Vec<_>> = BTreeMap::new();
            for (case, group) in cases() {
                let rest = serde_json::to_vec(&without(operation, case, axis)).expect("a workload is JSON");
                series
                    .entry(Digest::of_bytes(&rest))
                    .or_default()
                    .extend(case.axes.get(axis).map(|value| (value.0, group)));
            }
            for mut points in series.into_values() {
                points.sort_by_key(|(value, _)| *value);
                if points.len() > 1 && points.windows(2).all(|pair| pair[0].0 != pair[1].0) {
                    found.push(Sweep { axis, points });
                }
            }
        }
        // Where there are real sweeps, pairs are only where two of them cross.
        let least = if found.iter().any(|sweep| sweep.points.len() > 2) { 3 } else { 2 };
        found.retain(|sweep| sweep.points.len() >= least);
        found.sort_by_key(|sweep| (sweep.axis, alike.iter().position(|group| group.key == sweep.points[0].1.key)));
        let parts = |sweep: Sweep<'s>| {
            sweep.points.chunks(POINTS).map(|points| Sweep { points: points.to_vec(), ..sweep }).collect::<Vec<_>>()
        };
        sweeps.extend(found.into_iter().flat_map(parts));
    }
    sweeps
}

#[derive(Serialize)]
pub struct SweepView<'s> {
    axis: &'s str,
    /// What is held fixed.
    conditions: String,
    plot: Plot,
    implementations: Vec<Link<'s>>,
    /// Implementations that have no line.
    omitted: usize,
    /// The axis's value, and each implementation's best result at it.
    rows: Vec<(i64, Vec<String>)>,
}

impl<'s> SweepView<'s> {
    pub fn new(site: &Site<'s>, Sweep { axis, points }: &Sweep<'s>) -> Self {
        let (first, labels) = (points[0].1, site.labels(points[0].1));
        let mut best: Vec<_> = points
            .iter()
            .flat_map(|(_, group)| group.ranked())
            .map(|run| (run.rank, run.parts.implementation))
            .collect();
        best.sort_by_key(|(rank, implementation)| (implementation.digest(), *rank));
        best.dedup_by_key(|(_, implementation)| implementation.digest());
        best.sort_by_key(|(rank, _)| *rank);
        let omitted = best.split_off(best.len().min(LINES)).len();
        // By title, so that an implementation tends to keep its colour from chart to chart.
        best.sort_by(|a, b| super::natural(a.1.title(), b.1.title()));
        let result = |group: &Group, implementation: Digest| {
            let runs = group.ranked().iter().filter(|run| run.parts.implementation.digest() == implementation);
            runs.map(|run| run.value).min_by(|a, b| group.better.order(*a, *b))
        };
        let table: Vec<Vec<_>> =
            points.iter().map(|(_, group)| best.iter().map(|(_, i)| result(group, i.digest())).collect()).collect();

        let x = Scale::between(points.iter().map(|(value, _)| *value as f64), 8.0);
        let y = Scale::for_results(table.iter().flatten().flatten().copied());
        let line = |column: usize| {
            let point =
                |((value, _), row): (&(i64, _), &Vec<Option<f64>>)| Some((x.at(*value as f64), y.down(row[column]?)));
            Line::through(&points.iter().zip(&table).filter_map(point).collect::<Vec<_>>(), false)
        };
        let mut ticks: Vec<_> =
            points.iter().map(|(value, _)| Tick { at: x.at(*value as f64), text: value.to_string() }).collect();
        ticks.dedup_by(|next, kept| next.at - kept.at < 19.0);
        let scales = [(x.is_log, ", log x"), (y.is_log, ", log y")]
            .into_iter()
            .filter(|(is_log, _)| *is_log)
            .map(|(_, text)| text);
        let label = format!("{} against {axis}{}", labels.measure, scales.collect::<String>());

        let setting = first.setting();
        let last = workload_terms(&setting.operation.spec, points[points.len() - 1].1.setting().workload);
        let fixed =
            workload_terms(&setting.operation.spec, setting.workload).into_iter().filter(|term| last.contains(term));
        let conditions: Vec<_> =
            [labels.gpu.clone(), setting.protocol.title().to_owned()].into_iter().chain(fixed).collect();
        let cells = |group, row: &[Option<f64>]| {
            row.iter().map(|value| value.map_or("–".into(), |value| site.value(group, value))).collect()
        };
        Self {
            axis,
            conditions: clip(&conditions.join(" · "), 400).into_owned(),
            plot: Plot { label, x: ticks, y: y.ticks(first.unit()), lines: (0..best.len()).map(line).collect() },
            implementations: best.iter().map(|(_, implementation)| Link::implementation(implementation)).collect(),
            omitted,
            rows: points.iter().zip(&table).map(|((value, group), row)| (*value, cells(*group, row))).collect(),
        }
    }
}
