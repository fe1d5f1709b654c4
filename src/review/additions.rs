//! Where each added run stands, and what a reviewer should look at twice.

use foldhash::HashMap;
use serde::Serialize;

use crate::catalog::key;
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::digest::Digest;
use crate::manifest::fields::{Difference, differences};
use crate::manifest::{Correction, Run};
use crate::rank::{Group, Placed, Standing};
use crate::text::{count, quantity, quote};
use crate::view::{Site, lines};

/// A new record this many times better than the old is flagged.
const LARGE_GAIN: f64 = 3.0;
/// Finding the nearest group is a search, so a bulk import gets it only for the runs that a report shows.
pub const EXPLAINED: usize = 200;
/// Groups that are compared field by field, out of those that share the most parts.
const NEIGHBOURS: usize = 40;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Placement<'s> {
    #[serde(skip)]
    pub run: Placed<'s>,
    digest: Digest,
    /// What ran, where, and its result.
    pub heading: String,
    /// In a sentence.
    pub standing: String,
    /// The best published run that now ranks below it.
    displaces: Option<Digest>,
    /// How many times better it is than that run.
    gain: Option<f64>,
    pub nearest_group: Option<Nearest>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Nearest {
    comparison_key: Digest,
    pub description: String,
    /// `this` is the added run's value.
    pub differences: Vec<Difference>,
}

#[derive(Default)]
pub struct Additions<'s> {
    pub placements: Vec<Placement<'s>>,
    pub flags: Vec<Diagnostic>,
}

pub fn review<'s>(site: &Site<'s>, is_published: &(dyn Fn(Digest) -> bool + Sync)) -> Additions<'s> {
    let (catalog, mut additions) = (site.standings.catalog, Additions::default());
    let mut published: HashMap<usize, Vec<&Standing>> = HashMap::default();
    for run in catalog
        .all::<Run>()
        .filter(|run| !is_published(run.digest()))
        .filter_map(|run| site.standings.find(run.digest()))
    {
        let Placed { group, standing } = run;
        let rivals = published
            .entry(group.index)
            .or_insert_with(|| group.ranked().iter().filter(|run| is_published(run.digest())).collect());
        let displaced =
            rivals.get(rivals.partition_point(|rival| rival.rank <= standing.rank)).filter(|_| standing.rank.is_some());
        let is_alone = standing.rank.is_some() && group.size == 1 && additions.placements.len() < EXPLAINED;
        additions.flags.extend(rivals.first().and_then(|best| suspicion(run, best)));
        additions.placements.push(Placement {
            run,
            digest: standing.digest(),
            heading: heading(site, run),
            standing: sentence(site, run, displaced.copied()),
            displaces: displaced.map(|rival| rival.digest()),
            gain: displaced.map(|rival| group.better.gain(standing.value, rival.value)),
            nearest_group: is_alone.then(|| nearest(site, group, is_published)).flatten(),
        });
    }
    for correction in catalog.all::<Correction>().filter(|correction| !is_published(correction.digest())) {
        let subject = correction.spec.subject.digest();
        let affected =
            catalog.all::<Run>().filter(|run| run.digest() == subject || run.spec.parts().contains(&subject));
        let affected = if site.standings.find(subject).is_some() { 1 } else { affected.count() };
        let described = catalog.find(subject).map(|subject| subject.describe()).unwrap_or_default();
        let (action, reason) = (correction.spec.action, quote(&correction.spec.reason));
        let message = format!(
            "this correction {action}s the {described}, which takes {} out of the ranking: {reason}",
            count(affected, "run")
        );
        let fault =
            Fault::new("CORRECTION", message, "Check that its author may withdraw this, and that the reason holds.");
        additions.flags.push(correction.origin.finding(Severity::Warning, "spec.subject", fault));
    }
    additions
}

fn heading<'s>(site: &Site<'s>, Placed { group, standing }: Placed<'s>) -> String {
    let (parts, labels) = (&standing.parts, site.labels(group));
    let (kernel, operation) = (parts.implementation.title(), parts.operation.title());
    format!("{kernel} on {operation} · {} · {}: {}", labels.workload, labels.gpu, site.value(group, standing.value))
}

fn sentence<'s>(site: &Site<'s>, Placed { group, standing }: Placed<'s>, displaced: Option<&Standing>) -> String {
    let Some(rank) = standing.rank else {
        return format!(
            "Not ranked: {}.",
            standing.ineligible.iter().map(|code| lines::reason(code)).collect::<Vec<_>>().join(", ")
        );
    };
    let against = |other: &Standing| {
        let title = other.parts.implementation.title();
        format!("{title} ({}): {}.", site.value(group, other.value), lines::gap(group, standing.value, other.value))
    };
    let mut sentence = format!("Rank {rank} of {}{}.", group.size, if standing.tied { ", tied" } else { "" });
    if rank > 1 {
        sentence += &format!(" Behind {}", against(&group.runs[0]));
    }
    if let Some(displaced) = displaced {
        sentence += &format!(" Displaces {}", against(displaced));
    }
    sentence + if group.size == 1 { " It is alone in its group." } else { "" }
}

fn suspicion(Placed { group, standing }: Placed, best: &Standing) -> Option<Diagnostic> {
    standing.rank?;
    let gain = group.better.gain(standing.value, best.value);
    let gap = lines::gap(group, standing.value, best.value);
    let old = format!("the published best, {}", quantity::measure(best.value, group.unit()));
    // Within about three times of a thousand, a million or a billion.
    let thousands = gain.log10().abs() / 3.0;
    let fault = match () {
        () if thousands.round() >= 1.0 && (thousands - thousands.round()).abs() < 0.16 => Fault::new(
            "UNIT_SLIP",
            format!("this run is {gap} than {old}, which looks like a slip of the unit"),
            "Check for ns, us, ms or s.",
        ),
        () if gain > LARGE_GAIN => Fault::new(
            "LARGE_GAIN",
            format!("this new record is {gap} than {old}"),
            "Check that it does the same work, and that its output was verified.",
        ),
        () => return None,
    };
    let field = if standing.parts.run.spec.timing.is_some() { "spec.timing.latencyNs" } else { "spec.measurements" };
    Some(standing.parts.run.origin.finding(Severity::Warning, field, fault))
}

/// The published group of the same operation, or else of its family, that differs in the fewest fields.
fn nearest<'s>(site: &Site<'s>, group: &'s Group<'s>, is_published: &dyn Fn(Digest) -> bool) -> Option<Nearest> {
    let this = group.setting();
    let unlike = |other: &Group| {
        let parts = this.run.spec.parts().into_iter().zip(other.setting().run.spec.parts()).skip(1);
        (other.setting().operation.digest() != this.operation.digest(), parts.filter(|(a, b)| a != b).count())
    };
    let related = site.standings.groups.iter().filter(|other| {
        other.index != group.index && other.setting().operation.spec.family == this.operation.spec.family
    });
    let mut related: Vec<_> =
        related.filter(|other| other.ranked().iter().any(|run| is_published(run.digest()))).collect();
    related.sort_by_cached_key(|other| unlike(other));
    let compare = |other: &'s Group<'s>| {
        let that = other.setting();
        let metric = |run: &Run| serde_json::json!({"metric": key::metric(run)});
        let mut found = [
            differences("operation", &this.operation.spec, &that.operation.spec),
            differences("workload", &this.workload.spec, &that.workload.spec),
            differences("protocol", &this.protocol.spec, &that.protocol.spec),
            differences("environment", &this.environment.spec, &that.environment.spec),
            differences("run", &metric(&this.run.spec), &metric(&that.run.spec)),
        ]
        .concat();
        found.retain(|difference| difference.field != "workload.operationSpecDigest");
        (other, found)
    };
    let (other, differences) = related
        .into_iter()
        .take(NEIGHBOURS)
        .map(compare)
        .min_by_key(|(other, found)| (unlike(other).0, found.len()))?;
    let labels = site.labels(other);
    let description = format!(
        "{} · {} · {} (group {})",
        other.setting().operation.title(),
        labels.workload,
        labels.gpu,
        other.key.id()
    );
    Some(Nearest { comparison_key: other.key, description, differences })
}
