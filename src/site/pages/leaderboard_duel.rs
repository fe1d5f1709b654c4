//! Head to head: two entrants on each workload that both ran, and the largest gains and losses.

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::{clip, count, natural};
use kernelindex_core::rank::Placed;
use kernelindex_core::rank::leaderboard::{Attempt, Board, Duel, Meeting};
use kernelindex_publish::api::leaderboard::BoardEntry;
use kernelindex_publish::api::leaderboard::duel::{DuelData, route_of};
use kernelindex_publish::api::route;
use serde::Serialize;

use crate::Site;
use crate::files::Files;
use crate::view::page::{Page, Paged, ROWS, page_count};
use crate::view::scores::{Caveats, Heading, lead, short};

/// How many gains, and how many losses, are singled out.
const EXTREMES: usize = 5;
const WORKLOAD_CHARS: usize = 160;

#[derive(Serialize)]
struct DuelView {
    heading: Heading,
    names: [String; 2],
    json: String,
    shared: String,
    both_passed: usize,
    better: [usize; 2],
    ties: usize,
    only_passed: [usize; 2],
    neither_passed: usize,
    /// "1.26× faster".
    overall: Option<String>,
    /// The first's gains, then its losses. On the first page only.
    extremes: [Vec<MeetingLine>; 2],
    /// Those that only one of the two passed. On the first page only.
    one_sided: Vec<MeetingLine>,
    workloads: Paged<MeetingLine>,
    caveats: Caveats,
}

#[derive(Serialize)]
struct MeetingLine {
    operation: String,
    workload: String,
    group: String,
    /// A value, or why there is none.
    results: [String; 2],
    remarks: [String; 2],
    ratio: String,
    is_tie: bool,
}

struct Subject<'b, 's> {
    site: &'b Site<'s>,
    board: &'b Board<'s>,
    entry: &'b BoardEntry,
    data: DuelData,
    /// In the order of their operations and sizes.
    meetings: Vec<&'b Meeting<'b>>,
    route: String,
}

pub fn offer<'s>(site: &Site<'s>, files: &Files, board: &Board<'s>, entry: &BoardEntry, duel: &Duel) -> Result<()> {
    let route = route_of(board, duel);
    if !files.wants(&route) {
        return Ok(());
    }
    let mut meetings: Vec<_> = duel.meetings.iter().collect();
    meetings.order_by(|a, b| {
        let [a, b] = [a, b].map(|meeting| board.problems[meeting.attempts[0].problem].setting);
        let [sizes_a, sizes_b] = [a, b].map(|of| of.workload.spec.case().map(|case| (&case.parameters, &case.axes)));
        natural(&a.operation.metadata.name, &b.operation.metadata.name)
            .then_with(|| sizes_a.cmp(&sizes_b))
            .then_with(|| a.workload.digest().cmp(&b.workload.digest()))
    });
    let subject = Subject { site, board, entry, data: site.duel(board, duel), meetings, route };
    files.json(&route::json(&subject.route), || &subject.data)?;
    let pages = page_count(subject.meetings.len(), ROWS);
    files.pages(&subject.route, pages, "leaderboard_duel.html", |number| Ok(subject.page(number)))
}

impl<'s> Subject<'_, 's> {
    fn page(&self, number: usize) -> Page<'s, DuelView> {
        let summary = &self.data.summary;
        let passes_alone: usize = summary.only_passed.iter().sum();
        let has_extremes = number == 1 && self.meetings.len() > EXTREMES;
        let is_one_sided = |meeting: &&&Meeting| meeting.attempts.iter().filter(|it| it.value().is_some()).count() == 1;
        let one_sided = self.meetings.iter().filter(is_one_sided).take(if has_extremes { ROWS } else { 0 });
        let view = DuelView {
            heading: Heading::new(self.site, self.board, self.entry),
            names: summary.entrants.each_ref().map(|name| short(name)),
            json: route::json(&self.route),
            shared: count(summary.shared, "workload"),
            both_passed: summary.both_passed,
            better: summary.better,
            ties: summary.both_passed - summary.better.iter().sum::<usize>(),
            only_passed: summary.only_passed,
            neither_passed: summary.shared - summary.both_passed - passes_alone,
            overall: summary.geomean_ratio.map(|ratio| lead(self.board, ratio)),
            extremes: [0, 1].map(|side| if has_extremes { self.largest_gains(side) } else { Vec::new() }),
            workloads: Paged::of(&self.meetings, ROWS, &self.route, number, |meeting| self.line(meeting)),
            one_sided: one_sided.map(|meeting| self.line(meeting)).collect(),
            caveats: Caveats::new(&self.data.caveats),
        };
        let [first, second] = &view.names;
        let title = format!("{first} against {second}: {}", view.heading.title);
        let description = format!("{first} and {second} on the {} that both ran.", view.shared);
        Page::new(title, &description, self.site.credits(self.board.groups.iter().copied()), view)
    }

    fn largest_gains(&self, side: usize) -> Vec<MeetingLine> {
        let margin = |meeting: &Meeting| meeting.ratio().map_or(0.0, |ratio| ratio.ln().abs());
        let mut won: Vec<_> = self.meetings.iter().filter(|meeting| meeting.better() == Some(side)).collect();
        won.order_by(|a, b| margin(b).total_cmp(&margin(a)));
        won.into_iter().take(EXTREMES).map(|meeting| self.line(meeting)).collect()
    }

    fn line(&self, meeting: &Meeting) -> MeetingLine {
        let site = self.site;
        let group_of = |attempt: &Attempt| &site.standings.groups[attempt.placed.group.index];
        // A failure without a figure is in another group than the times of its workload.
        let shown = meeting.attempts.into_iter().find(|attempt| attempt.value().is_some());
        let group = group_of(shown.unwrap_or(meeting.attempts[0]));
        let result = |attempt: &Attempt| match attempt.value() {
            Some(value) => site.value(group, value),
            None => attempt.placed.standing.why_unranked(),
        };
        let remark = |attempt: &Attempt| {
            let Placed { standing, .. } = attempt.placed;
            let doubts = attempt.value().map(|_| site.doubts(standing)).unwrap_or_default();
            let best_of = (attempt.best_of > 1).then(|| format!("best of {}", attempt.best_of));
            let latest = (attempt.replaced > 0).then(|| "latest run".to_owned());
            let remarks = best_of.into_iter().chain(latest).chain(doubts.into_iter().map(str::to_owned));
            remarks.collect::<Vec<_>>().join(", ")
        };
        MeetingLine {
            operation: short(group.setting().operation.title()),
            workload: clip(&site.labels(group).workload, WORKLOAD_CHARS).into_owned(),
            group: route::html(route::group_page(group)),
            results: meeting.attempts.map(result),
            remarks: meeting.attempts.map(remark),
            ratio: meeting.ratio().map_or("–".into(), |ratio| lead(self.board, ratio)),
            is_tie: meeting.ratio().is_some() && meeting.better().is_none(),
        }
    }
}
