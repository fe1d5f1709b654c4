//! The list of leaderboards, and the files of each: its pages, its JSON and its head-to-head pages.

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::natural;
use kernelindex_core::rank::leaderboard::{Board, KERNELBENCH};
use kernelindex_publish::api::leaderboard::{BoardEntry, LeaderboardsData};
use kernelindex_publish::api::{SCHEMA_VERSION, route};
use serde::Serialize;

use super::{leaderboard_duel, leaderboard_scores};
use crate::Site;
use crate::files::{Files, each};
use crate::view::page::{Link, Page, Paged, ROWS, page_count};
use crate::view::scores::{self, environment_detail, short};

#[derive(Serialize)]
struct BoardsView {
    boards: Paged<BoardLine>,
}

#[derive(Serialize)]
struct BoardLine {
    /// The suite, on the first of its lines.
    heading: Option<String>,
    gpu: String,
    /// What tells its environment from another with the same GPU.
    detail: String,
    protocol: String,
    measure: String,
    problems: usize,
    entrants: usize,
    page: String,
}

struct Listed<'b> {
    entry: BoardEntry,
    board: &'b Board<'b>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let boards = site.boards();
    let mut listed: Vec<_> = boards.iter().map(|board| Listed { entry: site.board_entry(board), board }).collect();
    listed.order_by(|a, b| order(&a.entry, &b.entry));
    files.json(&route::json(route::LEADERBOARDS), || LeaderboardsData {
        schema_version: SCHEMA_VERSION,
        leaderboards: listed.iter().map(|listed| listed.entry.clone()).collect(),
    })?;
    let pages = page_count(listed.len(), ROWS);
    files.pages(route::LEADERBOARDS, pages, "leaderboards.html", |number| Ok(directory(&listed, number)))?;
    each(boards, |board| offer_board(site, files, board))
}

/// Links to some of the boards.
pub fn links<'s>(site: &Site<'s>, is_wanted: impl Fn(&Board<'s>) -> bool) -> Vec<Link<'static>> {
    let link = |board| Link::new(scores::title(site, board, &site.board_entry(board)), route::leaderboard(&board.id));
    let mut links: Vec<_> = site.boards().iter().filter(|board| is_wanted(board)).take(ROWS).map(link).collect();
    links.order_by(|a, b| natural(&a.text, &b.text));
    links
}

fn order(a: &BoardEntry, b: &BoardEntry) -> std::cmp::Ordering {
    let is_other = |entry: &BoardEntry| !entry.suite.starts_with(KERNELBENCH);
    (is_other(a), &a.suite)
        .cmp(&(is_other(b), &b.suite))
        .then_with(|| natural(&a.gpu, &b.gpu))
        .then_with(|| (&a.measure, &a.protocol, &a.id).cmp(&(&b.measure, &b.protocol, &b.id)))
}

fn offer_board<'s>(site: &Site<'s>, files: &Files, board: &Board<'s>) -> Result<()> {
    let route = route::leaderboard(&board.id);
    if !files.wants(&route) {
        return Ok(());
    }
    let cohorts = board.cohorts();
    let duels = board.duels();
    let data = site.leaderboard(board, &cohorts, &duels);
    files.json(&route::json(&route), || &data)?;
    let scores = leaderboard_scores::Scores { board, cohorts: &cohorts, duels: &duels, data: &data };
    files.pages(&route, scores.page_count(), "leaderboard.html", |number| Ok(scores.page(site, number)))?;
    each(&duels, |duel| leaderboard_duel::offer(site, files, board, &data.board, duel))
}

fn directory(listed: &[Listed], number: usize) -> Page<'static, BoardsView> {
    let mut above = None;
    let line = |Listed { entry, board }: &Listed| BoardLine {
        heading: (above.replace(entry.suite.clone()).as_ref() != Some(&entry.suite)).then(|| short(&entry.title)),
        gpu: short(&entry.gpu),
        detail: environment_detail(board),
        protocol: short(&entry.protocol),
        measure: short(&entry.measure),
        problems: entry.problems,
        entrants: entry.entrant_count,
        page: entry.page.clone(),
    };
    let boards = Paged::of(listed, ROWS, route::LEADERBOARDS, number, line);
    let description =
        "How each project or kernel generator does across a suite's problems, on one GPU, measured in one way.";
    Page::new("Leaderboards", description, Vec::new(), BoardsView { boards })
}
