//! What the pages of leaderboards share: a board's heading, its words, its caveats and the chart of fast_p.

use kernelindex_core::base::quantity;
use kernelindex_core::base::text::{clip, count, list};
use kernelindex_core::manifest::{Better, fields};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::rank::leaderboard::{Board, Score};
use kernelindex_publish::api::leaderboard::placing::percent;
use kernelindex_publish::api::leaderboard::{BoardEntry, CaveatData};
use kernelindex_publish::wording::{gap, words};
use serde::Serialize;

use super::chart::{Line, Plot, Point, Scale, Tick};
use super::palette::Style;
use crate::Site;

/// Names are cut to this, so that a page of them stays small.
const NAME_CHARS: usize = 70;
const CAVEATS: usize = 20;
const CHARTED_P: [f64; 9] = [0.0, 0.25, 0.5, 0.8, 1.0, 1.25, 1.5, 2.0, 3.0];
/// The style sheet has so many colours.
const LINES: usize = 8;

pub fn short(name: &str) -> String {
    clip(name, NAME_CHARS).into_owned()
}

/// The software, settings and host of a board's environment, on one line.
pub fn environment_detail(board: &Board) -> String {
    let environment = &board.group().setting().environment.spec;
    let stated = [fields::flatten(&environment.software), fields::flatten(&environment.settings)].concat();
    let host = environment.host.iter().map(|host| format!("host {host}"));
    let terms = stated.iter().filter(|(name, _)| !name.is_empty()).map(|(name, value)| format!("{name} {value}"));
    short(&list(host.chain(terms), 2))
}

/// "1.26× faster" or "42.0× slower", for a ratio that is above 1 where the first of two is better.
pub fn lead(board: &Board, ratio: f64) -> String {
    let group = board.group();
    // Two values whose gain is the ratio, whichever way is better.
    gap(group, group.better.gain(ratio, 1.0), 1.0)
}

/// The suite and the GPU, and whatever else tells it from other boards of the two.
pub fn title<'s>(site: &Site<'s>, board: &Board<'s>, entry: &BoardEntry) -> String {
    let gpu = |board: &Board| board.group().setting().environment.spec.hardware.device().into_owned();
    let mut alike: Vec<_> =
        site.boards().iter().filter(|it| it.suite == board.suite && gpu(it) == gpu(board)).collect();
    let marks: [&dyn Fn(&Board<'s>) -> String; 3] = [
        &|board| short(&site.labels(board.group()).measure),
        &|board| short(board.group().setting().protocol.title()),
        &environment_detail,
    ];
    let mut title = format!("{} on {}", short(&entry.title), short(&entry.gpu));
    for mark in marks {
        let (own, before) = (mark(board), alike.len());
        alike.retain(|other| mark(other) == own);
        if alike.len() < before && !own.is_empty() {
            title += &format!(", {own}");
        }
    }
    title
}

#[derive(Serialize)]
pub struct Heading {
    pub title: String,
    protocol: String,
    measure: String,
    detail: String,
    page: String,
    /// "faster", or for a measure that is no time "lower" or "higher".
    pub better: &'static str,
    is_time: bool,
}

impl Heading {
    pub fn new<'s>(site: &Site<'s>, board: &Board<'s>, entry: &BoardEntry) -> Self {
        let group = board.group();
        let is_time = quantity::nanoseconds_in(group.unit()).is_some() && group.better == Better::Lower;
        Self {
            title: title(site, board, entry),
            protocol: short(&entry.protocol),
            measure: short(&entry.measure),
            detail: environment_detail(board),
            page: entry.page.clone(),
            better: match group.better {
                _ if is_time => "faster",
                Better::Lower => "lower",
                Better::Higher => "higher",
            },
            is_time,
        }
    }
}

#[derive(Serialize)]
pub struct Caveats {
    items: Vec<Caveat>,
    omitted: usize,
    /// "3 caveats".
    count: String,
}

#[derive(Serialize)]
struct Caveat {
    kind: String,
    summary: String,
    /// "12 runs of torch, liger".
    reach: String,
    page: String,
}

impl Caveats {
    pub fn new(all: &[CaveatData]) -> Self {
        let caveat = |caveat: &CaveatData| Caveat {
            kind: words(caveat.r#type.word()),
            summary: caveat.summary.clone(),
            reach: match caveat.entrants.len() {
                ..=2 => format!("{} of {}", count(caveat.runs, "run"), short(&list(&caveat.entrants, 2))),
                entrants => format!("{} of {entrants} entrants", count(caveat.runs, "run")),
            },
            page: caveat.page.clone(),
        };
        Self {
            items: all.iter().take(CAVEATS).map(caveat).collect(),
            omitted: all.len().saturating_sub(CAVEATS),
            count: count(all.len(), "caveat"),
        }
    }
}

/// fast_p over p, as a chart and as its table.
#[derive(Serialize)]
pub struct FastChart {
    plot: Plot,
    p: Vec<String>,
    rows: Vec<FastLine>,
    /// How many more entrants have a line.
    omitted: usize,
}

#[derive(Serialize)]
struct FastLine {
    style: Style,
    name: String,
    /// Of its row in the table of scores.
    anchor: String,
    shares: Vec<String>,
}

pub struct Charted<'b> {
    pub name: &'b str,
    pub anchor: String,
    pub score: &'b Score,
}

impl FastChart {
    /// `None` if no entrant has a fast_p.
    pub fn new(mut entrants: Vec<Charted>) -> Option<Self> {
        entrants.retain(|entrant| entrant.score.fast(0.0).is_some());
        let omitted = entrants.len().saturating_sub(LINES);
        entrants.truncate(LINES);
        let across = Scale::between(CHARTED_P.into_iter(), f64::INFINITY);
        let up = Scale::between([0.0, 1.0].into_iter(), f64::INFINITY);
        let share = |entrant: &Charted, p: f64| entrant.score.fast(p).unwrap_or(0.0);
        let line = |(number, entrant): (usize, &Charted)| {
            let points = CHARTED_P.map(|p| Some(Point { x: across.at(p), y: up.down(share(entrant, p)) }));
            Line::with_gaps(&points, Style::numbered(number))
        };
        let plot = Plot {
            label: "fast_p against p".into(),
            x: [0.0, 1.0, 2.0, 3.0].map(|p| Tick { at: across.at(p), text: format!("p = {p}") }).into(),
            y: [0.0, 25.0, 50.0, 75.0, 100.0].map(|at| Tick { at: 100.0 - at, text: format!("{at}%") }).into(),
            lines: entrants.iter().enumerate().map(line).collect(),
        };
        let row = |(number, entrant): (usize, &Charted)| FastLine {
            style: Style::numbered(number),
            name: short(entrant.name),
            anchor: entrant.anchor.clone(),
            shares: CHARTED_P.iter().map(|p| percent(share(entrant, *p))).collect(),
        };
        let p = CHARTED_P.iter().map(f64::to_string).collect();
        (!entrants.is_empty()).then(|| Self { plot, p, rows: entrants.iter().enumerate().map(row).collect(), omitted })
    }
}
