//! The runs that share a comparison key, in order.

use std::cmp::Reverse;

use foldhash::HashSet;
use jiff::civil::Date;

use super::contender::Contender;
use super::eligibility::{self, Reason};
use super::evidence::{self, Evidence, Verdict};
use super::ties::{self, Resolution};
use super::{history, tie_notes};
use crate::base::digest::Digest;
use crate::base::order::Order;
use crate::catalog::Catalog;
use crate::catalog::kernels::Kernel;
use crate::catalog::key::Members;
use crate::catalog::settings::Settings;
use crate::manifest::{Better, Manifest, Parts, Quantity, Run, Time, choice};

choice! {
    /// Whether any ranked run of a group was imported. It has no bearing on ranks.
    Profile { StrictExact = "strict_exact", SourceNative = "source_native" }
}

pub struct Group<'c> {
    /// Its place among the groups of the standings.
    pub index: usize,
    pub key: Digest,
    pub profile: Profile,
    pub better: Better,
    pub resolution: Resolution,
    /// The eligible runs, best first, then the others, newest first.
    pub runs: Vec<Standing<'c>>,
    /// How many runs are eligible.
    pub size: usize,
    /// Whether its operation has tables. Such groups come in thousands, as samples of those, so their pages are brief.
    pub is_sample: bool,
    measure: Option<Quantity<'c>>,
    /// The runs that set a record, oldest first.
    holders: Vec<usize>,
    baseline: Option<usize>,
}

pub struct Standing<'c> {
    pub parts: Parts<'c>,
    pub kernel: Kernel,
    /// The primary value; zero without one.
    pub value: f64,
    pub interval: Option<[f64; 2]>,
    pub rank: Option<usize>,
    pub tied: bool,
    /// Whether it cannot be told from the next better value, whichever rank that has.
    pub within_noise: bool,
    /// The call that it times, if a note says that another kernel of its group times the very same one.
    pub call: Option<&'c str>,
    pub ineligible: Vec<Reason>,
    pub evidence: Evidence,
    pub reruns: Vec<Verdict<'c>>,
    pub stale: bool,
}

/// A run together with its group.
#[derive(Clone, Copy)]
pub struct Placed<'s> {
    pub group: &'s Group<'s>,
    pub standing: &'s Standing<'s>,
}

/// A run that was strictly better than all before it in its group.
#[derive(Clone, Copy)]
pub struct Record<'s> {
    pub holder: Placed<'s>,
    pub previous: Option<&'s Standing<'s>>,
    /// The run that set the next record.
    pub successor: Option<&'s Standing<'s>>,
}

/// How a run stands against its best rival.
#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    /// It is first, and beats the rival.
    Win,
    /// It is first, but does not.
    Tie,
    Behind,
}

impl<'c> Group<'c> {
    pub(super) fn new(
        index: usize,
        members: &'c Members,
        catalog: &'c Catalog,
        settings: &Settings,
        as_of: Date,
        operations_with_tables: &HashSet<Digest>,
    ) -> Self {
        let mut runs: Vec<_> = members.runs.iter().map(|run| Standing::new(run, catalog, settings, as_of)).collect();
        let Parts { protocol, run, .. } = runs[0].parts;
        let measure = run.spec.quantity();
        let better = measure.and_then(|quantity| protocol.spec.better(quantity.unit)).unwrap_or(Better::Lower);
        evidence::derive(&mut runs, catalog, better, &settings.trust);

        runs.order_by_key(|standing| (!standing.ineligible.is_empty(), standing.recency()));
        let size = runs.partition_point(|standing| standing.ineligible.is_empty());
        let resolution = tie_notes::resolution(catalog, &runs);
        let eligible = &mut runs[..size];
        tie_notes::name_calls(catalog, eligible);
        let is_native = eligible.iter().any(|standing| standing.parts.run.spec.source_native.is_some());
        let profile = if is_native { Profile::SourceNative } else { Profile::StrictExact };
        eligible.order_by(|a, b| better.order(a.value, b.value));
        let places = ties::rank(&Vec::from_iter(eligible.iter().map(Standing::contender)), resolution);
        for (standing, place) in eligible.iter_mut().zip(places) {
            standing.rank = Some(place.rank);
            standing.tied = place.tied;
            standing.within_noise = place.within_noise;
        }
        // The best value leads a tie. The sort is stable, so of equal values and evidence the newer run stays first.
        eligible.order_by(|a, b| better.order(a.value, b.value).then(b.evidence.cmp(&a.evidence)));

        let baseline = eligible.iter().position(|standing| is_baseline(catalog, &standing.parts));
        let holders = history::holders(eligible, better);
        let is_sample = operations_with_tables.contains(&runs[0].parts.operation.digest());
        Self { index, key: members.key, profile, better, resolution, runs, size, is_sample, measure, holders, baseline }
    }

    pub fn is_lone_sample(&self) -> bool {
        self.is_sample && self.runs.len() == 1
    }

    pub fn ranked(&self) -> &[Standing<'c>] {
        &self.runs[..self.size]
    }

    /// The operation, workload, protocol and environment, which all its runs share.
    pub fn setting(&self) -> &Parts<'c> {
        &self.runs[0].parts
    }

    /// The metric, statistic and unit, which all its runs share.
    pub fn measure(&self) -> Option<Quantity<'c>> {
        self.measure
    }

    pub fn unit(&self) -> &'c str {
        self.measure().map_or("", |quantity| quantity.unit)
    }

    /// Whether two ranked runs tie, judged between the two alone: their difference may be noise, or they are rivals
    /// that make one call. Their ranks also depend on the runs around them.
    pub fn are_tied(&self, a: &Standing, b: &Standing) -> bool {
        let is_one_call = a.call.is_some() && a.call == b.call && a.kernel != b.kernel;
        is_one_call || self.resolution.is_noise(&a.contender(), &b.contender())
    }

    /// Whether one ranked run is better than another for certain. Every win rests on this.
    pub fn beats(&self, run: &Standing, other: &Standing) -> bool {
        run.rank < other.rank && !self.are_tied(run, other)
    }

    /// Whether neither of two ranked runs beats the other.
    pub fn is_draw(&self, a: &Standing, b: &Standing) -> bool {
        !self.beats(a, b) && !self.beats(b, a)
    }

    /// `None` if no ranked run is a rival.
    pub fn lead(&self, run: &Standing, is_rival: impl Fn(&Standing) -> bool) -> Option<Lead> {
        let rival = self.ranked().iter().find(|other| is_rival(other))?;
        Some(match run.rank {
            Some(1) if self.beats(run, rival) => Lead::Win,
            Some(1) => Lead::Tie,
            _ => Lead::Behind,
        })
    }

    /// Whether a run has a worse rank than the next better value, though it cannot be told from that. It happens where
    /// a chain of small steps is cut.
    pub fn is_near_rank_above(&self, run: &Standing) -> bool {
        let ranked = self.ranked();
        run.within_noise && ranked[ranked.partition_point(|other| other.rank < run.rank)].value == run.value
    }

    /// The other runs of a run's rank, best first.
    pub fn tied_with(&self, standing: &Standing) -> impl Iterator<Item = &Standing<'c>> {
        let ranked = self.ranked();
        let tie = &ranked[ranked.partition_point(|other| other.rank < standing.rank)..];
        tie.iter().take_while(|other| other.rank == standing.rank).filter(|other| other.digest() != standing.digest())
    }

    /// The best ranked run of a baseline implementation.
    pub fn baseline(&self) -> Option<&Standing<'c>> {
        self.baseline.map(|index| &self.runs[index])
    }

    pub fn placed(&self, index: usize) -> Placed<'_> {
        Placed { group: self, standing: &self.runs[index] }
    }

    pub fn all(&self) -> impl Iterator<Item = Placed<'_>> {
        (0..self.runs.len()).map(|index| self.placed(index))
    }

    /// Oldest first.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.holders.iter().enumerate().map(|(index, holder)| Record {
            holder: self.placed(*holder),
            previous: self.holders[..index].last().map(|before| &self.runs[*before]),
            successor: self.holders.get(index + 1).map(|next| &self.runs[*next]),
        })
    }
}

impl<'c> Standing<'c> {
    /// A run that has no rank yet.
    fn new(run: &'c Manifest<Run>, catalog: &'c Catalog, settings: &Settings, as_of: Date) -> Self {
        let primary = run.spec.primary();
        let age_in_days = as_of.duration_since(run.spec.observed_at.date()).as_hours() / 24;
        let parts = catalog.parts(run);
        Self {
            parts,
            kernel: catalog.kernel(parts.implementation),
            value: primary.map_or(0.0, |primary| primary.value),
            interval: primary.and_then(|primary| primary.interval),
            rank: None,
            tied: false,
            within_noise: false,
            call: None,
            ineligible: eligibility::reasons(catalog, run),
            evidence: Evidence::Reported,
            reruns: Vec::new(),
            stale: age_in_days > settings.stale_after_days,
        }
    }

    #[inline]
    pub fn digest(&self) -> Digest {
        self.parts.run.digest()
    }

    pub fn observed(&self) -> &Time {
        &self.parts.run.spec.observed_at
    }

    /// Whether its interval reaches further than a tie counts it.
    pub fn has_wide_interval(&self) -> bool {
        self.interval.is_some_and(|interval| ties::is_wide(self.value, interval))
    }

    /// Why it has no rank, in words.
    pub fn why_unranked(&self) -> String {
        self.ineligible.iter().map(|reason| reason.words()).collect::<Vec<_>>().join(", ")
    }

    fn contender(&self) -> Contender<'c> {
        Contender { value: self.value, interval: self.interval, call: self.call }
    }

    /// Newer first, then by digest.
    fn recency(&self) -> impl Ord + use<> {
        (Reverse(self.observed().instant), self.digest())
    }
}

/// Whether a run is one to measure others by. With a caveat of its own, it may not have done their work.
pub(super) fn is_baseline(catalog: &Catalog, parts: &Parts) -> bool {
    parts.implementation.is_named_baseline()
        && !catalog
            .notes(parts)
            .iter()
            .any(|note| note.spec.singles_out(parts.run.digest(), parts.implementation.digest()))
}
