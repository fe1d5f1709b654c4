//! A group's page: its ranking and its record history. Its runs are offered with it, since
//! their pages show the same setting.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use foldhash::HashMap;
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::text::{clip, count, list};
use kernelindex_core::manifest::{Attestation, Better, Manifest};
use kernelindex_core::rank::{Evidence, Group, Placed, Record};
use kernelindex_publish::api::how_to::{HowTo, ProtocolData};
use kernelindex_publish::api::pages::GroupData;
use kernelindex_publish::api::{Listing, route};
use kernelindex_publish::wording::{gap, tie, ties};
use serde::Serialize;

use super::fold::{Folding, ShownRun};
use super::run;
use super::run_facts::software;
use crate::Site;
use crate::files::{Files, each, each_number};
use crate::view::chart::{Bars, Join, Line, Plot, Point, Scale, Tick};
use crate::view::facts::Facts;
use crate::view::lines::Outcome;
use crate::view::page::{Link, Page, Paged, ROWS, page_count};
use crate::view::setting::SharedSetting;
use crate::view::statements::Notes;

/// The newest records of a history, and the unmeasured runs, that a page shows.
const SHOWN: usize = 40;
const FOLDED_WITH_BARS: usize = 6;
const NAME_CHARS: usize = 80;

#[derive(Serialize)]
struct GroupView<'s> {
    id: Id,
    key: Digest,
    operation: Link<'s>,
    workload: String,
    gpu: String,
    measure: String,
    better: Better,
    profile: &'static str,
    /// When two of its runs tie, if it has two.
    ties: Option<String>,
    size: String,
    first: Option<Outcome<'s>>,
    /// Whom the first run is tied with.
    tie: Option<String>,
    can_compare: bool,
    runs: Paged<RunLine<'s>>,
    /// Those of the two that have rows on this page.
    tables: Vec<RankingPart>,
    bars: Option<Bars>,
    history: Vec<HistoryLine<'s>>,
    history_plot: Option<Plot>,
    /// Runs on the same workload and machine that measured nothing.
    unmeasured: Vec<Outcome<'s>>,
    more_unmeasured: Option<Link<'s>>,
    notes: Notes<'s>,
    how_to: Option<HowToView>,
}

#[derive(Serialize)]
struct HowToView {
    facts: Facts<'static>,
    command: Option<String>,
    starter: Option<String>,
}

impl HowToView {
    fn new(group: &Group) -> Option<Self> {
        let mut protocol = ProtocolData::new(group.setting().protocol);
        let route = route::protocol(protocol.id);
        let own = HowTo::new(group)?;
        let (how_to, link) = if group.is_sample {
            (own, Some("timer, warm-up, repeats and cache"))
        } else {
            // The prose would be a tenth of each page, so it stands here only where the steps do not say it all.
            let is_linked = !protocol.leans_on_method() && protocol.method.take().is_some();
            (own.with(protocol), is_linked.then_some("in full"))
        };
        let mut facts = Facts::default();
        facts.directions(how_to.steps, how_to.script, how_to.source_command);
        if let Some(text) = link {
            facts.link("The method", Link::new(text, route));
        }
        Some(Self { facts, command: how_to.command, starter: how_to.starter })
    }
}

/// One of the two parts of a ranking: the runs in view, or those folded away.
#[derive(Serialize)]
struct RankingPart {
    is_folded: bool,
    /// What a folded one holds, on all pages.
    size: String,
}

#[derive(Serialize)]
struct RunLine<'s> {
    id: Id,
    run: Outcome<'s>,
    /// Its revision, and why it stands for its kernel.
    about: String,
    software: Option<String>,
    is_folded: bool,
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
    revision: Option<String>,
    gain: Option<String>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    each(&site.listings.operations, |listing| offer_groups(site, files, listing))
}

fn offer_groups<'s>(site: &Site<'s>, files: &Files, listing: &Listing<'s>) -> Result<()> {
    let place = |group: &Group| (group.setting().workload.digest(), group.setting().environment.digest());
    let mut unmeasured = HashMap::<_, Vec<_>>::default();
    for group in listing.groups.iter().filter(|group| group.measure().is_none()) {
        unmeasured.entry(place(group)).or_default().push(*group);
    }
    each(&listing.groups, |&group| {
        let setting = SharedSetting::default();
        each_number(0..group.runs.len(), &|index| run::offer(site, files, group.placed(index), &setting))?;
        files.advance(group.runs.len());

        let route = route::group(group.key);
        let unmeasured = unmeasured.get(&place(group)).map_or(&[][..], Vec::as_slice);
        files.json(&route::json(&route), || GroupData::new(site, group))?;
        if group.is_lone_sample() {
            return Ok(());
        }
        let folding = OnceLock::new();
        files.pages(&route, page_count(group.runs.len(), ROWS), "group.html", |number| {
            let folding = folding.get_or_init(|| Folding::new(group));
            let page = page(site, group, folding, unmeasured, number);
            Ok(if group.is_sample { page } else { page.with_setting(setting.get(site, group)?) })
        })
    })
}

/// A note on one run is left to that run's page, and remarked on in its line.
fn notes<'s>(site: &Site<'s>, group: &Group) -> Vec<&'s Manifest<Attestation>> {
    let mut notes = site.standings.catalog.notes_in_group(group.key);
    notes.retain(|note| site.standings.find(note.spec.subject.digest()).is_none());
    notes
}

/// Whose runs a note is about, unless the first run is among them.
fn rivals_touched(group: &Group, note: &Attestation) -> Option<String> {
    if note.touches(&group.runs[0].parts) {
        return None;
    }
    let touched = group.runs.iter().filter(|run| note.touches(&run.parts));
    let titles: BTreeSet<_> = touched.map(|run| clip(run.parts.implementation.title(), NAME_CHARS)).collect();
    Some(list(titles, 2))
}

/// `unmeasured` are the groups without a metric that share this one's workload and environment.
fn page<'s>(
    site: &Site<'s>,
    group: &'s Group<'s>,
    folding: &Folding<'s>,
    unmeasured: &[&'s Group<'s>],
    page: usize,
) -> Page<'s, GroupView<'s>> {
    let setting = group.setting();
    let labels = site.labels(group);
    let route = route::group(group.key);
    let line = |&ShownRun { standing, is_folded, role }: &ShownRun<'s>| RunLine {
        id: standing.digest().id(),
        run: site.outcome(Placed { group, standing }),
        about: list(standing.parts.implementation.revision_beside_title().as_deref().into_iter().chain(role), 2),
        software: software(&standing.parts.run.spec),
        is_folded,
        spread: standing.rank.and_then(|_| run::spread(&standing.parts.run.spec, labels.digits)),
        behind: (standing.rank > Some(1)).then(|| gap(group, standing.value, group.runs[0].value)),
        evidence: standing.evidence,
        stale: standing.stale,
        observed: standing.observed().date().to_string(),
    };
    let mut records: Vec<_> = if page == 1 { group.records().collect() } else { Vec::new() };
    records.drain(..records.len().saturating_sub(SHOWN));
    // A history of one record would only repeat the headline.
    if records.len() < 2 {
        records.clear();
    }
    let history = records.iter().rev().map(|record| HistoryLine {
        date: record.holder.standing.observed().date().to_string(),
        run: site.outcome(record.holder),
        revision: record.holder.standing.parts.implementation.revision_beside_title(),
        gain: record.previous.map(|previous| {
            let tie = if group.is_draw(record.holder.standing, previous) { ", a tie" } else { "" };
            gap(group, record.holder.standing.value, previous.value) + tie
        }),
    });
    let listed = if page == 1 { unmeasured } else { &[] };
    let others = || listed.iter().filter(|other| other.key != group.key).flat_map(|other| other.all());
    let first = (group.size > 0).then(|| site.outcome(group.placed(0)));
    let tie = tie(group, &group.runs[0]);
    let best = first.as_ref().map_or(String::new(), |first| {
        let tie = tie.as_ref().map_or(String::new(), |tie| format!(", {tie}"));
        format!("First is {} at {}{tie}. ", first.implementation.text, first.result.text)
    });
    let runs = Paged::of(&folding.runs, ROWS, &route, page, line);
    let tables = [false, true].into_iter().filter(|kind| runs.items.iter().any(|line| line.is_folded == *kind));
    let tables = tables.map(|is_folded| RankingPart { is_folded, size: count(folding.folded, "older run") }).collect();
    let notes = if page == 1 { notes(site, group) } else { Vec::new() };
    let view = GroupView {
        id: group.key.id(),
        key: group.key,
        operation: Link::operation(setting.operation),
        workload: labels.workload.clone(),
        gpu: labels.gpu.clone(),
        measure: labels.measure.clone(),
        better: group.better,
        profile: run::profile(group.profile),
        ties: (group.size > 1).then(|| ties(group.resolution)),
        size: count(group.size, "ranked run"),
        first,
        tie,
        can_compare: group.runs.len() > 1,
        runs,
        tables,
        // The bars are of the leading runs, which would all be one kernel's.
        bars: if page == 1 && folding.folded < FOLDED_WITH_BARS && needs_bars(group) {
            Bars::new(site, group)
        } else {
            None
        },
        history: history.collect(),
        history_plot: history_plot(group, &records),
        unmeasured: others().take(SHOWN).map(|run| site.outcome(run)).collect(),
        more_unmeasured: others()
            .nth(SHOWN)
            .map(|run| Link::new("More runs without a measurement", route::group_page(run.group))),
        how_to: if page == 1 { HowToView::new(group) } else { None },
        notes: site.notes_among_rivals(group.key, notes, |note| rivals_touched(group, note)),
    };
    let title = format!("{} on {}", setting.operation.title(), labels.gpu);
    let credits = site.credits([group].into_iter().chain(unmeasured.iter().copied()));
    Page::new(title, &format!("{best}{}: {}", view.size, labels.workload), credits, view)
}

/// A few plain values are told by their ratios in the table.
fn needs_bars(group: &Group) -> bool {
    let few = if group.is_sample { 4 } else { 2 };
    group.size > few || group.ranked().iter().any(|standing| standing.interval.is_some())
}

/// One step is told by its gain in the table.
fn history_plot(group: &Group, records: &[Record]) -> Option<Plot> {
    let [first, _, .., last] = records else { return None };
    let second = |record: &Record| record.holder.standing.observed().instant.as_millisecond() as f64;
    let x = Scale::between(records.iter().map(second), f64::INFINITY);
    let y = Scale::for_results(records.iter().map(|record| record.holder.standing.value));
    let points: Vec<_> = records
        .iter()
        .map(|record| Point { x: x.at(second(record)), y: y.down(record.holder.standing.value) })
        .collect();
    let tick =
        |record: &Record| Tick { at: x.at(second(record)), text: record.holder.standing.observed().date().to_string() };
    let label = format!("the record over time{}", if y.is_log { ", log y" } else { "" });
    Some(Plot {
        label,
        x: vec![tick(first), tick(last)],
        y: y.ticks(group.unit()),
        lines: vec![Line::through(&points, Join::Step)],
    })
}
