//! Which revisions made a project's kernels slower or faster lately. Its template is `changes.html`.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::grouped;
use kernelindex_core::base::text::count;
use kernelindex_core::rank::{History, Lineage, Placed, Standing, Step};
use kernelindex_publish::api::route;
use kernelindex_publish::wording;
use serde::Serialize;

use crate::Site;
use crate::view::page::Link;

/// Counted back from the project's newest run, so that the page does not change with the day of the build.
const DAYS: i64 = 30;
/// A smaller step is more likely noise than news.
const PERCENT: f64 = 5.0;
const SHOWN: usize = 20;

#[derive(Serialize)]
pub struct Changes<'s> {
    days: i64,
    percent: String,
    lines: Vec<ChangeLine<'s>>,
    omitted: usize,
}

/// One revision, with the step that says most about it.
#[derive(Serialize)]
struct ChangeLine<'s> {
    revision: Link<'s>,
    /// The revision before, and the date.
    context: String,
    /// "1 failed, 20 worse".
    tally: String,
    /// "of 24 results".
    compared: String,
    kernel: String,
    operation: Link<'s>,
    workload: String,
    gpu: String,
    before: String,
    after: Link<'s>,
    change: String,
    is_worse: bool,
}

/// The steps to one revision, in all the kernels and groups that it was measured in.
struct Moves<'s> {
    compared: usize,
    /// Those that are news, the worst first. It is never empty.
    steps: Vec<Step<'s>>,
}

/// `best` is one project's best run in each of its groups. `None` where no kernel has a second revision.
pub fn lately<'s>(site: &Site<'s>, best: &[Placed<'s>]) -> Option<Changes<'s>> {
    let catalog = site.standings.catalog;
    let histories = site.histories();
    let project_of = |run: &Standing| catalog.project_of(run.parts.implementation).map(|project| project.digest());
    let project = project_of(best.first()?.standing)?;
    let mut by_revision: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut newest = None;
    for history in best.iter().flat_map(|run| histories.of(run.group)) {
        if history.runs.first().is_some_and(|run| project_of(run) == Some(project)) {
            newest = newest.max(history.runs.iter().map(|run| run.observed().instant).max());
            for step in between_revisions(&histories.lineage, &history) {
                by_revision.entry(step.after.parts.implementation.revision_or_id()).or_default().push(step);
            }
        }
    }
    if by_revision.is_empty() {
        return None;
    }
    let since = newest?.checked_sub(SignedDuration::from_hours(24 * DAYS)).ok()?;
    let moves = |mut steps: Vec<Step<'s>>| {
        steps.retain(|step| step.after.observed().instant >= since);
        let compared = steps.len();
        steps.retain(|step| step.after.rank.is_none() || (loss(step).abs() >= PERCENT && !step.is_tied()));
        steps.order_by(|a, b| loss(b).total_cmp(&loss(a)));
        (!steps.is_empty()).then_some(Moves { compared, steps })
    };
    let mut all: Vec<_> = by_revision.into_values().filter_map(moves).collect();
    all.order_by(|a, b| {
        let (a, b) = (loss(&a.telling()), loss(&b.telling()));
        (b > 0.0).cmp(&(a > 0.0)).then(b.abs().total_cmp(&a.abs()))
    });
    Some(Changes {
        days: DAYS,
        percent: format!("{PERCENT}%"),
        lines: all.iter().take(SHOWN).map(|moves| moves.line(site)).collect(),
        omitted: all.len().saturating_sub(SHOWN),
    })
}

/// As a percentage. A failure is worse than any.
fn loss(step: &Step) -> f64 {
    if step.after.rank.is_some() { step.percent_worse() } else { f64::INFINITY }
}

/// A step to the first run of each revision. A failure is blamed only on the revision with which it began.
fn between_revisions<'s>(lineage: &Lineage, history: &History<'s>) -> Vec<Step<'s>> {
    let revision = |run: &Standing| run.parts.implementation.digest();
    let step = |pair: &[&'s Standing<'s>]| {
        let (last, after) = (pair[0], pair[1]);
        if revision(last) == revision(after) {
            return None;
        }
        // Of two revisions in no known order, the worse is named. A history has it first.
        if is_unordered(lineage, last, after) {
            return after.rank.map(|_| Step { group: history.group, before: after, after: last });
        }
        if last.rank.is_none() && after.rank.is_none() { None } else { history.step_to(lineage, after) }
    };
    history.runs.windows(2).filter_map(step).collect()
}

fn is_unordered(lineage: &Lineage, a: &Standing, b: &Standing) -> bool {
    lineage.order(&a.sighting(), &b.sighting()).is_eq()
}

impl<'s> Moves<'s> {
    /// Its worst loss, or else its largest gain.
    fn telling(&self) -> Step<'s> {
        self.steps[if loss(&self.steps[0]) > 0.0 { 0 } else { self.steps.len() - 1 }]
    }

    fn tally(&self) -> String {
        let failed = self.steps.iter().filter(|step| step.after.rank.is_none()).count();
        let better = self.steps.iter().filter(|step| loss(step) < 0.0).count();
        let counts = [(failed, "failed"), (self.steps.len() - failed - better, "worse"), (better, "better")];
        let stated = counts.into_iter().filter(|(number, _)| *number > 0);
        stated.map(|(number, word)| format!("{} {word}", grouped(number as u64))).collect::<Vec<_>>().join(", ")
    }

    fn line(&self, site: &Site<'s>) -> ChangeLine<'s> {
        let step @ Step { group, before, after } = self.telling();
        let labels = site.labels(group);
        let implementation = after.parts.implementation;
        let (other, date) = (before.parts.implementation.revision_or_id(), after.observed().date());
        let (change, result) = match after.rank {
            Some(_) => (wording::step(step), site.value(group, after.value)),
            None => ("failed".into(), after.why_unranked()),
        };
        ChangeLine {
            revision: Link::new(implementation.revision_or_id(), route::implementation(implementation.digest())),
            context: if is_unordered(&site.histories().lineage, before, after) {
                format!("against {other}, in no known order · {date}")
            } else {
                format!("after {other} · {date}")
            },
            tally: self.tally(),
            compared: format!("of {}", count(self.compared, "result")),
            kernel: implementation.kernel_name().into_owned(),
            operation: Link::new(after.parts.operation.title(), route::group_page(group)),
            workload: labels.workload.clone(),
            gpu: labels.gpu.clone(),
            before: site.value(group, before.value),
            after: Link::new(result, route::run(after.digest())),
            change,
            is_worse: loss(&step) > 0.0,
        }
    }
}
