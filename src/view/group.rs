//! A group's page: its ranking and its record history.

use serde::Serialize;

use super::chart::{Bars, Line, Plot, Scale, Tick};
use super::lines::{Outcome, gap};
use super::page::{Link, Page, Paged, ROWS, page_count};
use super::row::{RecordEvent, Row, SCHEMA_VERSION};
use super::statements::Notes;
use super::{Site, route, run};
use crate::digest::{Digest, Id};
use crate::manifest::Better;
use crate::rank::{Evidence, Group, Placed, Profile, Record};
use crate::text::count;

/// The newest records of a history, and the unmeasured runs, that a page shows.
const SHOWN: usize = 40;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GroupData<'v> {
    schema_version: u8,
    id: Id,
    comparison_key: Digest,
    profile: Profile,
    better: Better,
    operation: Digest,
    workload: Digest,
    protocol: Digest,
    environment: Digest,
    group_size: usize,
    runs: Vec<Row<'v>>,
    record_events: Vec<RecordEvent<'v>>,
}

pub fn data<'v, 's>(site: &'v Site<'s>, group: &'s Group<'s>) -> GroupData<'v> {
    let setting = group.setting();
    GroupData {
        schema_version: SCHEMA_VERSION,
        id: group.key.id(),
        comparison_key: group.key,
        profile: group.profile,
        better: group.better,
        operation: setting.operation.digest(),
        workload: setting.workload.digest(),
        protocol: setting.protocol.digest(),
        environment: setting.environment.digest(),
        group_size: group.size,
        runs: group.all().map(|run| site.row(run)).collect(),
        record_events: group.records().map(RecordEvent::from).collect(),
    }
}

#[derive(Serialize)]
pub struct GroupView<'s> {
    id: Id,
    key: Digest,
    operation: Link<'s>,
    workload: String,
    gpu: String,
    measure: String,
    better: Better,
    profile: &'static str,
    size: String,
    first: Option<Outcome<'s>>,
    can_compare: bool,
    runs: Paged<RunLine<'s>>,
    bars: Option<Bars>,
    history: Vec<HistoryLine<'s>>,
    history_plot: Option<Plot>,
    /// Runs on the same workload and machine that measured nothing.
    unmeasured: Vec<Outcome<'s>>,
    more_unmeasured: Option<Link<'s>>,
    notes: Notes<'s>,
}

#[derive(Serialize)]
struct RunLine<'s> {
    id: Id,
    run: Outcome<'s>,
    spread: Option<String>,
    behind: Option<String>,
    evidence: Evidence,
    stale: bool,
    observed: String,
}

#[derive(Serialize)]
struct HistoryLine<'s> {
    date: String,
    run: Outcome<'s>,
    gain: Option<String>,
}

pub fn pages(group: &Group) -> usize {
    page_count(group.runs.len(), ROWS)
}

/// `unmeasured` are the groups without a metric that share this one's workload and environment.
pub fn page<'s>(
    site: &Site<'s>,
    group: &'s Group<'s>,
    unmeasured: &[&'s Group<'s>],
    page: usize,
) -> Page<'s, GroupView<'s>> {
    let (setting, labels, route) = (group.setting(), site.labels(group), route::group(group.key));
    let line = |standing: &'s crate::rank::Standing<'s>| RunLine {
        id: standing.digest().id(),
        run: site.outcome(Placed { group, standing }),
        spread: standing.rank.and_then(|_| run::spread(&standing.parts.run.spec, labels.digits)),
        behind: (standing.rank > Some(1)).then(|| gap(group, standing.value, group.runs[0].value)),
        evidence: standing.evidence,
        stale: standing.stale,
        observed: standing.observed().date().to_string(),
    };
    let mut records: Vec<_> = group.records().filter(|_| page == 1).collect();
    records.drain(..records.len().saturating_sub(SHOWN));
    let history = records.iter().rev().map(|record| HistoryLine {
        date: record.holder.standing.observed().date().to_string(),
        run: site.outcome(record.holder),
        gain: record.previous.map(|previous| gap(group, record.holder.standing.value, previous.value)),
    });
    let others = || unmeasured.iter().filter(|other| other.key != group.key && page == 1).flat_map(|other| other.all());
    let first = (group.size > 0).then(|| site.outcome(group.placed(0)));
    let best = first
        .as_ref()
        .map_or(String::new(), |first| format!("First is {} at {}. ", first.implementation.text, first.result.text));
    let view = GroupView {
        id: group.key.id(),
        key: group.key,
        operation: Link::operation(setting.operation),
        workload: labels.workload.clone(),
        gpu: labels.gpu.clone(),
        measure: labels.measure.clone(),
        better: group.better,
        profile: run::profile(group.profile),
        size: count(group.size, "ranked run"),
        first,
        can_compare: group.runs.len() > 1,
        runs: Paged::of(&group.runs, ROWS, &route, page, line),
        bars: Bars::new(site, group).filter(|_| page == 1),
        history: history.collect(),
        history_plot: history_plot(group, &records),
        unmeasured: others().take(SHOWN).map(|run| site.outcome(run)).collect(),
        more_unmeasured: others()
            .nth(SHOWN)
            .map(|run| Link::new("More runs without a measurement", route::group(run.group.key))),
        notes: site.notes(&site.attestations_on([setting.workload.digest(), setting.operation.digest()])),
    };
    let title = format!("{} on {}", setting.operation.title(), labels.gpu);
    let credits = site.credits([group].into_iter().chain(unmeasured.iter().copied()));
    Page::new(route::paged(&route, page), title, &format!("{best}{}: {}", view.size, labels.workload), credits, view)
}

fn history_plot(group: &Group, records: &[Record]) -> Option<Plot> {
    let [first, .., last] = records else { return None };
    let second = |record: &Record| record.holder.standing.observed().instant.as_millisecond() as f64;
    let x = Scale::between(records.iter().map(second), f64::INFINITY);
    let y = Scale::for_results(records.iter().map(|record| record.holder.standing.value));
    let points: Vec<_> =
        records.iter().map(|record| (x.at(second(record)), y.down(record.holder.standing.value))).collect();
    let tick =
        |record: &Record| Tick { at: x.at(second(record)), text: record.holder.standing.observed().date().to_string() };
    let label = format!("the record over time{}", if y.is_log { ", log y" } else { "" });
    Some(Plot {
        label,
        x: vec![tick(first), tick(last)],
        y: y.ticks(group.unit()),
        lines: vec![Line::through(&points, true)],
    })
}
