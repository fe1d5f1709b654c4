//! A leaderboard's page. Entrants share a ranked table only if they attempted the same problems.

use foldhash::HashSet;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::times;
use kernelindex_core::base::text::{count, list};
use kernelindex_core::rank::leaderboard::{Board, Cohort, Duel, Member};
use kernelindex_publish::api::leaderboard::duel::DuelEntry;
use kernelindex_publish::api::leaderboard::placing::percent;
use kernelindex_publish::api::leaderboard::{CaveatData, EntrantData, LeaderboardData, ScoreData};
use kernelindex_publish::api::route;
use serde::Serialize;

use crate::Site;
use crate::view::page::{Page, Paged, Pager, page_count};
use crate::view::scores::{Caveats, Charted, FastChart, Heading, lead, short};

/// An entrant is named in up to four tables, and with the longest names these still fit a page.
const ENTRANTS: usize = 30;

/// A board with all that its pages list.
pub struct Scores<'b, 's> {
    pub board: &'b Board<'s>,
    pub cohorts: &'b [Cohort],
    pub duels: &'b [Duel<'b>],
    pub data: &'b LeaderboardData,
}

#[derive(Clone, Copy)]
struct Seated<'b> {
    member: &'b Member,
    data: &'b EntrantData,
    is_alone: bool,
}

#[derive(Serialize)]
pub struct BoardView {
    heading: Heading,
    problems: String,
    json: String,
    has_baseline: bool,
    same_problems: bool,
    tables: Vec<Scoreboard>,
    pager: Option<Pager>,
    duels: Vec<DuelLine>,
    caveats: Caveats,
}

/// The scores of entrants that are listed together.
#[derive(Serialize)]
struct Scoreboard {
    /// The problems that all in it attempted; `None` where each attempted others.
    problems: Option<String>,
    rows: Vec<EntrantLine>,
    /// Empty unless there are several.
    levels: Vec<u8>,
    chart: Option<FastChart>,
}

#[derive(Serialize)]
struct EntrantLine {
    anchor: String,
    name: String,
    /// The address of its project's page.
    project: Option<String>,
    /// "2", or "1–2" where it is open.
    place: Option<String>,
    ahead_of: usize,
    is_baseline: bool,
    kernels: Option<String>,
    /// What its figures do not show.
    remarks: Vec<String>,
    /// One that is about all its runs, and no other entrant's.
    caveat: Option<String>,
    score: Figures,
    levels: Vec<Option<Figures>>,
}

#[derive(Serialize)]
struct Figures {
    attempted: usize,
    passed: usize,
    wins: usize,
    compared: usize,
    geomean: String,
    /// For p of 0, 1 and 2.
    fast: Vec<String>,
}

#[derive(Serialize)]
struct DuelLine {
    names: [String; 2],
    shared: usize,
    both_passed: usize,
    better: [usize; 2],
    ties: usize,
    only_passed: [usize; 2],
    geomean: String,
    page: String,
}

fn ratio(ratio: Option<f64>) -> String {
    ratio.map_or("–".into(), times)
}

fn anchor(entrant: &EntrantData) -> String {
    format!("e{}", entrant.id)
}

impl Figures {
    fn new(score: &ScoreData) -> Self {
        Self {
            attempted: score.attempted,
            passed: score.passed,
            wins: score.wins,
            compared: score.compared,
            geomean: ratio(score.geomean_speedup),
            fast: match &score.fast_p {
                Some(shares) => shares.values().copied().map(percent).collect(),
                None => vec!["–".into(); 3],
            },
        }
    }
}

impl DuelLine {
    fn new(board: &Board, entry: &DuelEntry) -> Self {
        Self {
            names: entry.entrants.each_ref().map(|name| short(name)),
            shared: entry.shared,
            both_passed: entry.both_passed,
            better: entry.better,
            ties: entry.both_passed - entry.better.iter().sum::<usize>(),
            only_passed: entry.only_passed,
            geomean: entry.geomean_ratio.map_or("–".into(), |ratio| lead(board, ratio)),
            page: entry.page.clone(),
        }
    }
}

impl<'b, 's> Scores<'b, 's> {
    pub fn page_count(&self) -> usize {
        page_count(self.data.entrants.len(), ENTRANTS)
    }

    pub fn page(&self, site: &Site<'s>, number: usize) -> Page<'s, BoardView> {
        let members = self.cohorts.iter().flat_map(|cohort| &cohort.members);
        let seat = |(member, data): (&'b Member, &'b EntrantData)| Seated {
            member,
            data,
            is_alone: self.cohorts[data.cohort - 1].members.len() == 1,
        };
        let all: Vec<_> = members.zip(&self.data.entrants).map(seat).collect();
        let route = route::leaderboard(&self.board.id);
        let Paged { items: seated, pager } = Paged::of(&all, ENTRANTS, &route, number, |seated| *seated);
        let tables = seated.chunk_by(|a, b| a.data.cohort == b.data.cohort || (a.is_alone && b.is_alone));
        let here: HashSet<_> = seated.iter().map(|seated| seated.data.id).collect();
        let duels = self.duels.iter().zip(&self.data.head_to_head).filter(|(duel, _)| here.contains(&duel.owner.id));
        let mut duels: Vec<_> = duels.map(|(_, entry)| DuelLine::new(self.board, entry)).collect();
        duels.order_by_key(|duel| std::cmp::Reverse(duel.shared));
        let entry = &self.data.board;
        let view = BoardView {
            heading: Heading::new(site, self.board, entry),
            problems: count(entry.problems, "problem"),
            json: route::json(&route),
            has_baseline: entry.has_baseline,
            same_problems: self.data.same_problems,
            tables: tables.map(|seated| self.table(site, seated)).collect(),
            pager,
            duels,
            caveats: Caveats::new(&self.data.caveats),
        };
        let title = view.heading.title.clone();
        let description =
            format!("{} on {}, under {}.", count(entry.entrant_count, "entrant"), view.problems, entry.protocol);
        Page::new(title, &description, site.credits(self.board.groups.iter().copied()), view)
    }

    fn table(&self, site: &Site, seated: &[Seated<'b>]) -> Scoreboard {
        let mut levels: Vec<_> = seated.iter().flat_map(|seated| &seated.data.levels).map(|at| at.level).collect();
        levels.sort_unstable();
        levels.dedup();
        if levels.len() == 1 {
            levels.clear();
        }
        let charted = |seated: &Seated<'b>| Charted {
            name: &seated.data.name,
            anchor: anchor(seated.data),
            score: &seated.member.score,
        };
        Scoreboard {
            problems: (!seated[0].is_alone).then(|| count(seated[0].data.score.attempted, "problem")),
            rows: seated.iter().map(|seated| self.line(site, seated, &levels)).collect(),
            levels,
            chart: FastChart::new(seated.iter().filter(|seated| !seated.data.baseline).map(charted).collect()),
        }
    }

    fn line(&self, site: &Site, seated: &Seated, levels: &[u8]) -> EntrantLine {
        let entrant = seated.data;
        let mut remarks = Vec::new();
        if entrant.best_of > 1 {
            remarks.push(format!("best of {}", entrant.best_of));
        }
        if entrant.replaced_runs > 0 {
            remarks.push(format!("latest runs only, {} left out", count(entrant.replaced_runs, "earlier one")));
        }
        let uncompared = entrant.score.passed - entrant.score.compared;
        if self.board.has_baseline && uncompared > 0 {
            let known = entrant.score.fast_p.as_ref().map(|shares| shares["1"]);
            let most = known.map(|share| share + uncompared as f64 / entrant.score.attempted as f64);
            let range = most.map(|most| format!(", so fast_1 may be up to {}", percent(most))).unwrap_or_default();
            remarks.push(format!("no baseline for {uncompared} that it passed{range}"));
        }
        let is_own = |caveat: &&CaveatData| caveat.entrants.len() == 1 && caveat.entrants.contains(&entrant.name);
        let caveat = self.data.caveats.iter().filter(is_own).find(|caveat| caveat.runs == entrant.score.attempted);
        remarks.extend(entrant.doubts.iter().map(|(doubt, runs)| format!("{doubt} ({})", count(*runs, "run"))));
        let at_level =
            |level: &u8| entrant.levels.iter().find(|at| at.level == *level).map(|at| Figures::new(&at.score));
        let own = self.board.entrants.iter().find(|own| own.id == entrant.id).and_then(|own| own.attempts.first());
        let project = own.and_then(|own| site.standings.catalog.project_of(own.placed.standing.parts.implementation));
        EntrantLine {
            project: project.map(|project| route::html(route::project(project.digest()))),
            anchor: anchor(entrant),
            name: short(&entrant.name),
            place: seated.member.places.map(|places| places.to_string()),
            ahead_of: seated.member.ahead_of,
            is_baseline: entrant.baseline,
            kernels: (entrant.kernels.len() > 1).then(|| short(&list(&entrant.kernels, 2))),
            remarks,
            caveat: caveat.map(|caveat| caveat.summary.clone()),
            score: Figures::new(&entrant.score),
            levels: levels.iter().map(at_level).collect(),
        }
    }
}
