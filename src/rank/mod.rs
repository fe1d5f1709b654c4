//! The one ranking that pages, JSON, `find` and reviews all show. Pure: a catalog in, standings out.
//!
//! For each group: decide eligibility, derive `evidence`, sort and find `ties`, then walk the record history.

mod evidence;
mod ties;

use foldhash::HashMap;
use jiff::civil::Date;
use rayon::prelude::*;

pub use self::evidence::{Evidence, Verdict};
use crate::catalog::key::Members;
use crate::catalog::{Catalog, Parts};
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::digest::Digest;
use crate::manifest::*;

choice! {
    Profile { StrictExact = "strict_exact", SourceNative = "source_native" }
}

pub struct Standings<'c> {
    pub catalog: &'c Catalog,
    /// In order of key.
    pub groups: Vec<Group<'c>>,
    places: HashMap<Digest, (usize, usize)>,
    statements: Statements<'c>,
}

pub struct Group<'c> {
    /// Its place in [`Standings::groups`].
    pub index: usize,
    pub key: Digest,
    pub profile: Profile,
    pub better: Better,
    /// The eligible runs in display order, then the others, newest first.
    pub runs: Vec<Standing<'c>>,
    /// How many runs are eligible.
    pub size: usize,
    /// Each run that set a record, oldest first, with its rival: indices into `runs`.
    records: Vec<(usize, Option<usize>)>,
    baseline: Option<usize>,
}

pub struct Standing<'c> {
    pub parts: Parts<'c>,
    /// The primary value; zero without one.
    pub value: f64,
    pub rank: Option<usize>,
    pub tied: bool,
    pub within_noise: bool,
    pub ineligible: Vec<String>,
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
    /// The best other run that was observed before this one was beaten.
    pub rival: Option<&'s Standing<'s>>,
    pub is_current: bool,
}

/// Attestations, corrections and reruns, by the manifest that they are about.
struct Statements<'c>(HashMap<Digest, Vec<&'c Document>>);

impl<'c> Statements<'c> {
    fn new(catalog: &'c Catalog) -> Self {
        let mut about: HashMap<_, Vec<_>> = HashMap::default();
        for document in catalog.documents().iter().rev().take_while(|document| document.kind() > Kind::Run) {
            about.entry(document.links()[0].target.digest()).or_default().push(document);
        }
        about.values_mut().for_each(|list| list.sort_by_key(|document| document.digest()));
        Self(about)
    }

    fn about<S: Held>(&self, subjects: impl IntoIterator<Item = Digest>) -> impl Iterator<Item = &'c Manifest<S>> {
        subjects.into_iter().filter_map(|subject| self.0.get(&subject)).flatten().filter_map(|document| document.to())
    }

    fn corrections(&self, run: &Manifest<Run>) -> impl Iterator<Item = &'c Manifest<Correction>> {
        self.about([run.digest()].into_iter().chain(run.spec.parts()))
    }
}

impl<'c> Standings<'c> {
    pub fn new(catalog: &'c Catalog, config: &Config, as_of: Date) -> Self {
        let statements = Statements::new(catalog);
        let group = |(index, members)| Group { index, ..Group::new(members, catalog, &statements, config, as_of) };
        let groups: Vec<_> = catalog.groups().par_iter().enumerate().map(group).collect();
        let mut places = HashMap::default();
        places.reserve(groups.iter().map(|group| group.runs.len()).sum());
        for (g, group) in groups.iter().enumerate() {
            places.extend(group.runs.iter().enumerate().map(|(r, standing)| (standing.parts.run.digest(), (g, r))));
        }
        Self { catalog, groups, places, statements }
    }

    pub fn run_count(&self) -> usize {
        self.places.len()
    }

    pub fn ranked_count(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }

    pub fn find(&self, run: Digest) -> Option<Placed<'_>> {
        self.places.get(&run).map(|(group, run)| self.groups[*group].placed(*run))
    }

    pub fn corrections(&self, run: &Manifest<Run>) -> impl Iterator<Item = &'c Manifest<Correction>> {
        self.statements.corrections(run)
    }

    /// Statements of one kind about any of `subjects`.
    pub fn about<S: Held>(&self, subjects: impl IntoIterator<Item = Digest>) -> impl Iterator<Item = &'c Manifest<S>> {
        self.statements.about(subjects)
    }

    /// Warnings about signed reruns that do not count.
    pub fn findings(&self) -> Vec<Diagnostic> {
        let verdicts = self.groups.iter().flat_map(|group| &group.runs).flat_map(|standing| &standing.reruns);
        verdicts.filter_map(Verdict::finding).collect()
    }
}

fn ineligible(run: &Manifest<Run>, statements: &Statements) -> Vec<String> {
    let corrected = |action| statements.corrections(run).any(|correction| correction.spec.action == action);
    let reasons = [
        (run.spec.status != Status::Passed).then(|| format!("STATUS_{}", run.spec.status.word().to_uppercase())),
        corrected(Action::Retract).then(|| "RETRACTED".into()),
        corrected(Action::Supersede).then(|| "SUPERSEDED".into()),
        run.spec.primary().is_none().then(|| "MISSING_PRIMARY_METRIC".into()),
    ];
    reasons.into_iter().flatten().collect()
}

impl<'c> Group<'c> {
    fn new(
        members: &'c Members,
        catalog: &'c Catalog,
        statements: &Statements<'c>,
        config: &Config,
        as_of: Date,
    ) -> Self {
        let standing = |run: &'c Manifest<Run>| Standing {
            parts: catalog.parts(run),
            value: run.spec.primary().map_or(0.0, |primary| primary.value.0),
            rank: None,
            tied: false,
            within_noise: false,
            ineligible: ineligible(run, statements),
            evidence: Evidence::Reported,
            reruns: Vec::new(),
            stale: as_of.duration_since(run.spec.observed_at.date()).as_hours() / 24 > config.stale_after_days,
        };
        let mut runs: Vec<_> = members.runs.iter().map(|run| standing(run)).collect();
        let Parts { protocol, run, .. } = runs[0].parts;
        let better = run.spec.primary().and_then(|primary| protocol.spec.better(primary.unit)).unwrap_or(Better::Lower);
        evidence::derive(&mut runs, statements, better, &config.trust);

        runs.sort_by_key(|standing| (!standing.ineligible.is_empty(), standing.recency()));
        let size = runs.partition_point(|standing| standing.ineligible.is_empty());
        let native = runs[..size].iter().any(|standing| standing.parts.run.spec.source_native.is_some());
        let profile = if native { Profile::SourceNative } else { Profile::StrictExact };
        runs[..size].sort_by(|a, b| better.order(a.value, b.value));
        let results: Vec<_> =
            runs[..size].iter().map(|s| ties::Result::new(s.value, s.parts.run.spec.interval())).collect();
        for (standing, place) in runs.iter_mut().zip(ties::rank(&results, profile, protocol.spec.minimum_effect())) {
            (standing.rank, standing.tied, standing.within_noise) = (Some(place.rank), place.tied, place.within_noise);
        }
        runs[..size].sort_by_key(|standing| (standing.rank, std::cmp::Reverse(standing.evidence), standing.recency()));

        let baseline = runs[..size].iter().position(|standing| is_baseline(standing.parts.implementation));
        Self {
            index: 0,
            key: members.key,
            profile,
            better,
            records: records(&runs[..size], better),
            runs,
            size,
            baseline,
        }
    }

    pub fn ranked(&self) -> &[Standing<'c>] {
        &self.runs[..self.size]
    }

    /// The operation, workload, protocol and environment, which all its runs share.
    pub fn setting(&self) -> &Parts<'c> {
        &self.runs[0].parts
    }

    /// The metric, statistic and unit, which all its runs share. The value is the first run's.
    pub fn measure(&self) -> Option<Primary<'c>> {
        self.setting().run.spec.primary()
    }

    pub fn unit(&self) -> &'c str {
        self.measure().map_or("", |primary| primary.unit)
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
        self.records.iter().enumerate().map(|(index, (run, rival))| Record {
            holder: self.placed(*run),
            previous: index.checked_sub(1).map(|before| &self.runs[self.records[before].0]),
            rival: rival.map(|rival| &self.runs[rival]),
            is_current: index + 1 == self.records.len(),
        })
    }
}

impl Record<'_> {
    /// How many times better than its rival the record was.
    pub fn margin(&self) -> Option<f64> {
        Some(self.holder.group.better.gain(self.holder.standing.value, self.rival?.value))
    }
}

impl Standing<'_> {
    pub fn digest(&self) -> Digest {
        self.parts.run.digest()
    }

    pub fn observed(&self) -> &Time {
        &self.parts.run.spec.observed_at
    }

    /// Newer first, then by digest.
    fn recency(&self) -> impl Ord + use<> {
        (std::cmp::Reverse(self.observed().instant), self.digest())
    }
}

fn is_baseline(implementation: &Manifest<Implementation>) -> bool {
    implementation.metadata.label("role") == Some("baseline")
        || implementation.spec.callable.interface.as_deref() == Some("torch_eager")
}

fn records(eligible: &[Standing], better: Better) -> Vec<(usize, Option<usize>)> {
    let mut walk: Vec<_> = (0..eligible.len()).collect();
    walk.sort_by(|a, b| {
        let (a, b) = (&eligible[*a], &eligible[*b]);
        let by_time = a.observed().instant.cmp(&b.observed().instant);
        by_time.then(better.order(a.value, b.value)).then_with(|| a.digest().cmp(&b.digest()))
    });
    let by_value = |a: &usize, b: &usize| better.order(eligible[*a].value, eligible[*b].value);
    let mut records: Vec<(usize, Option<usize>)> = Vec::new();
    for at_once in walk.chunk_by(|a, b| eligible[*a].observed().instant == eligible[*b].observed().instant) {
        let previous = records.last().map(|(run, _)| *run);
        if previous.is_none_or(|previous| by_value(&at_once[0], &previous).is_lt()) {
            records.push((at_once[0], previous.into_iter().chain(at_once.get(1).copied()).min_by(by_value)));
        } else if let Some((_, rival)) = records.last_mut() {
            *rival = rival.iter().copied().chain([at_once[0]]).min_by(by_value);
        }
    }
    records
}
