//! A kernel's line of revisions and its results over time, for the page of each revision.
//!
//! A page shows a window around its own revision, so the site grows linearly with their number.

use std::ops::Range;

use foldhash::HashMap;
use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::count;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::catalog::kernels::Kernel;
use kernelindex_core::manifest::{Implementation, Manifest, Time};
use kernelindex_core::rank::{self, Group, History, Placed, Standing, Step};
use kernelindex_publish::api::{Listing, route};
use kernelindex_publish::wording;
use serde::Serialize;

use crate::Site;
use crate::view::chart::{Join, Line, Plot, Point, Scale, Tick};
use crate::view::page::Link;

/// Revisions in a page's list, and runs in the table under a chart.
const NEIGHBOURS: usize = 9;
const CHARTS: usize = 6;
const POINTS: usize = 120;

/// The kernels of one operation.
pub struct Kernels<'s> {
    catalog: &'s Catalog,
    /// Oldest first.
    lines: HashMap<Kernel, Vec<Revision<'s>>>,
    /// Where each implementation is in its line.
    places: HashMap<Digest, usize>,
    /// By the index of their group, and without their failures.
    histories: HashMap<(usize, Kernel), History<'s>>,
}

struct Revision<'s> {
    implementation: &'s Manifest<Implementation>,
    first_run: Option<&'s Standing<'s>>,
    /// By a run or a table.
    first_measured: Option<&'s Time>,
}

#[derive(Serialize)]
pub struct LineView<'s> {
    /// "Revision 3 of 4".
    place: String,
    first: Link<'s>,
    /// Unless it is this one.
    latest: Option<Link<'s>>,
    /// Newest first.
    neighbours: Vec<Neighbour<'s>>,
}

#[derive(Serialize)]
struct Neighbour<'s> {
    link: Link<'s>,
    date: Option<String>,
    is_this: bool,
    is_withdrawn: bool,
}

#[derive(Serialize)]
pub struct Charts<'s> {
    shown: Vec<Chart<'s>>,
    omitted: usize,
}

#[derive(Serialize)]
struct Chart<'s> {
    workload: Link<'s>,
    /// The GPU, the measure and how many runs are drawn.
    about: String,
    /// This revision's result.
    result: String,
    /// Against the run before it.
    change: Option<String>,
    plot: Plot,
    values: Vec<Value<'s>>,
}

#[derive(Serialize)]
struct Value<'s> {
    date: String,
    revision: String,
    result: Link<'s>,
    change: Option<String>,
}

/// Up to `size` of `length` places, with `middle` as near their middle as may be.
fn window(length: usize, middle: usize, size: usize) -> Range<usize> {
    let start = middle.saturating_sub(size / 2).min(length.saturating_sub(size));
    start..length.min(start + size)
}

impl<'s> Revision<'s> {
    fn version(&self) -> &'s str {
        self.implementation.spec.project_revision.version.as_deref().unwrap_or_default()
    }

    fn link(&self) -> Link<'s> {
        Link::new(self.implementation.revision_or_id(), route::implementation(self.implementation.digest()))
    }
}

impl<'s> Kernels<'s> {
    pub fn new(site: &Site<'s>, listing: &Listing<'s>, runs: &HashMap<Digest, Vec<Placed<'s>>>) -> Self {
        let catalog = site.standings.catalog;
        let mut lines: HashMap<_, Vec<_>> = HashMap::default();
        for &implementation in &listing.implementations {
            let own = runs.get(&implementation.digest()).into_iter().flatten().map(|run| run.standing);
            let first_run = own.min_by_key(|run| run.observed().instant);
            let tables = site.tables().of(implementation.digest());
            let dates = tables.iter().map(|listed| &listed.table.parts.table.spec.observed_at);
            let first_measured = dates.chain(first_run.map(|run| run.observed())).min_by_key(|time| time.instant);
            let revision = Revision { implementation, first_run, first_measured };
            lines.entry(catalog.kernel(implementation)).or_default().push(revision);
        }
        let mut places = HashMap::default();
        for line in lines.values_mut() {
            // The lineage knows only the revisions that have runs.
            if line.iter().any(|revision| revision.first_run.is_none() && revision.first_measured.is_some()) {
                line.order_by_key(|revision| revision.first_measured.map(|time| time.instant));
                if line.iter().all(|revision| rank::is_release(revision.version())) {
                    line.order_by(|a, b| rank::order_releases(a.version(), b.version()));
                }
            } else {
                line.order_by(|a, b| match (a.first_run, b.first_run) {
                    (Some(a), Some(b)) => site.histories().lineage.order_revisions(&a.sighting(), &b.sighting()),
                    (a, b) => a.is_some().cmp(&b.is_some()),
                });
            }
            places.extend(line.iter().enumerate().map(|(place, revision)| (revision.implementation.digest(), place)));
        }
        let mut histories = HashMap::default();
        for &group in &listing.groups {
            let mut all = site.histories().of(group);
            all.iter_mut().for_each(|history| history.runs.retain(|run| run.rank.is_some()));
            histories.extend(all.into_iter().map(|history| ((group.index, history.kernel), history)));
        }
        Self { catalog, lines, places, histories }
    }

    /// The few revisions before this one, nearest first.
    pub fn earlier(&self, this: &Manifest<Implementation>) -> Vec<&'s Manifest<Implementation>> {
        let before = &self.lines[&self.catalog.kernel(this)][..self.places[&this.digest()]];
        before.iter().rev().take(NEIGHBOURS).map(|revision| revision.implementation).collect()
    }

    /// `None` for a kernel's only revision.
    pub fn line(&self, this: &Manifest<Implementation>) -> Option<LineView<'s>> {
        let line = &self.lines[&self.catalog.kernel(this)];
        let [first, .., latest] = &line[..] else { return None };
        let place = self.places[&this.digest()];
        let neighbour = |revision: &Revision<'s>| Neighbour {
            link: revision.link(),
            date: revision.first_measured.map(|time| time.date().to_string()),
            is_this: revision.implementation.digest() == this.digest(),
            is_withdrawn: self.catalog.is_withdrawn(revision.implementation.digest()),
        };
        Some(LineView {
            place: format!("Revision {} of {}", place + 1, line.len()),
            first: first.link(),
            latest: (place + 1 < line.len()).then(|| latest.link()),
            neighbours: line[window(line.len(), place, NEIGHBOURS)].iter().rev().map(neighbour).collect(),
        })
    }

    fn history(&self, run: Placed<'s>) -> &History<'s> {
        &self.histories[&(run.group.index, run.standing.kernel)]
    }

    /// `runs` are one revision's, group by group. The groups in which it changed most are drawn.
    pub fn charts(&self, site: &Site<'s>, runs: &[Placed<'s>]) -> Charts<'s> {
        let instant = |run: &Standing| run.observed().instant;
        let latest = |of_group: &[Placed<'s>]| {
            of_group.iter().copied().filter(|run| run.standing.rank.is_some()).max_by_key(|run| instant(run.standing))
        };
        let mut marks: Vec<_> = runs.chunk_by(|a, b| a.group.index == b.group.index).filter_map(latest).collect();
        marks.retain(|run| {
            let runs = &self.history(*run).runs;
            runs.iter().any(|other| {
                instant(other) != instant(run.standing)
                    || other.parts.implementation.digest() != run.standing.parts.implementation.digest()
            })
        });
        let size = |run: &Placed<'s>| {
            step_to(site, self.history(*run), run.standing).map_or(0.0, |step| step.percent_worse().abs())
        };
        let omitted = marks.len().saturating_sub(CHARTS);
        if omitted > 0 {
            marks.order_by(|a, b| size(b).total_cmp(&size(a)));
        }
        Charts { shown: marks.iter().take(CHARTS).map(|run| chart(site, self.history(*run), *run)).collect(), omitted }
    }
}

fn step_to<'s>(site: &Site<'s>, history: &History<'s>, run: &'s Standing<'s>) -> Option<Step<'s>> {
    history.step_to(&site.histories().lineage, run)
}

fn chart<'s>(site: &Site<'s>, history: &History<'s>, Placed { group, standing }: Placed<'s>) -> Chart<'s> {
    let labels = site.labels(group);
    let all = &history.runs;
    let place =
        all.partition_point(|run| site.histories().lineage.order(&run.sighting(), &standing.sighting()).is_lt());
    let mut drawn = all[window(all.len(), place, POINTS)].to_vec();
    drawn.order_by_key(|run| run.observed().instant);
    let change = |run: &'s Standing<'s>| step_to(site, history, run).map(wording::step);
    let value = |&run: &&'s Standing<'s>| Value {
        date: run.observed().date().to_string(),
        revision: run.parts.implementation.revision_or_id(),
        result: Link::new(site.value(group, run.value), route::run(run.digest())),
        change: change(run),
    };
    let of_all = if drawn.len() < all.len() { format!("{} of ", drawn.len()) } else { String::new() };
    Chart {
        workload: Link::new(labels.workload.clone(), route::group_page(group)),
        about: format!(
            "{} · {}, {} is better · {of_all}{}",
            labels.gpu,
            labels.measure,
            group.better,
            count(all.len(), "run")
        ),
        result: site.value(group, standing.value),
        change: change(standing),
        plot: plot(group, &drawn, standing),
        values: all[window(all.len(), place, NEIGHBOURS)].iter().rev().map(value).collect(),
    }
}

/// The second line is a single point, which marks this revision.
fn plot(group: &Group, runs: &[&Standing], this: &Standing) -> Plot {
    let time = |run: &Standing| run.observed().instant.as_millisecond() as f64;
    let x = Scale::between(runs.iter().map(|run| time(run)), f64::INFINITY);
    let y = Scale::for_results(runs.iter().map(|run| run.value).chain([this.value]));
    let point = |run: &Standing| Point { x: x.at(time(run)), y: y.down(run.value) };
    let tick = |run: &&Standing| Tick { at: x.at(time(run)), text: run.observed().date().to_string() };
    let points: Vec<_> = runs.iter().map(|run| point(run)).collect();
    Plot {
        label: format!("this kernel over time{}", if y.is_log { ", log y" } else { "" }),
        x: runs.first().into_iter().chain(runs.last()).map(tick).collect(),
        y: y.ticks(group.unit()),
        lines: vec![Line::through(&points, Join::Straight), Line::through(&[point(this)], Join::Straight)],
    }
}
