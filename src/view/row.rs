//! A run as JSON: a line of `data/runs.jsonl`, and the download that adds its manifests.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::Site;
use crate::catalog::Parts;
use crate::digest::{Digest, Id};
use crate::manifest::{Attestation, Better, Manifest, Primary, Status, Time};
use crate::rank::{Evidence, Placed, Profile, Record};

/// The version of the site's JSON. Keys are only ever added.
pub const SCHEMA_VERSION: u8 = 1;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Row<'v> {
    pub schema_version: u8,
    pub id: Id,
    pub digest: Digest,
    pub comparison_key: Digest,
    pub profile: Profile,
    pub status: Status,
    /// Dense, from 1. Null for a run that is not eligible.
    pub rank: Option<usize>,
    /// The number of eligible runs in the group.
    pub group_size: usize,
    pub tied: bool,
    pub within_noise: bool,
    pub ineligible: &'v [String],
    pub evidence: Evidence,
    pub stale: bool,
    pub warnings: BTreeSet<&'static str>,
    pub published_at: Option<Time>,
    pub primary: Option<Primary<'v>>,
    pub better: Better,
    pub observed_at: &'v Time,
    /// This and the next three are descriptions for people; they identify nothing.
    pub operation: &'v str,
    pub implementation: &'v str,
    pub workload: &'v str,
    pub gpu: &'v str,
    pub deployable: bool,
    pub source: Option<&'v str>,
    /// The licence of the source's data, not of the implementation.
    pub source_license: Option<&'v str>,
}

/// Whoever holds it can recompute every digest and the comparison key.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "kernelindex run")]
pub struct Download<'v> {
    #[serde(flatten)]
    pub row: Row<'v>,
    pub attestations: Vec<&'v Manifest<Attestation>>,
    pub manifest: Parts<'v>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordEvent<'v> {
    comparison_key: Digest,
    digest: Digest,
    previous_digest: Option<Digest>,
    observed_at: &'v Time,
}

impl<'v> From<Record<'v>> for RecordEvent<'v> {
    fn from(Record { holder, previous, .. }: Record<'v>) -> Self {
        Self {
            comparison_key: holder.group.key,
            digest: holder.standing.digest(),
            previous_digest: previous.map(|previous| previous.digest()),
            observed_at: holder.standing.observed(),
        }
    }
}

impl<'s> Site<'s> {
    pub fn row(&self, Placed { group, standing }: Placed<'s>) -> Row<'_> {
        let (parts, labels, digest) = (&standing.parts, self.labels(group), standing.digest());
        let source = parts.run.spec.source();
        Row {
            schema_version: SCHEMA_VERSION,
            id: digest.id(),
            digest,
            comparison_key: group.key,
            profile: group.profile,
            status: parts.run.spec.status,
            rank: standing.rank,
            group_size: group.size,
            tied: standing.tied,
            within_noise: standing.within_noise,
            ineligible: &standing.ineligible,
            evidence: standing.evidence,
            stale: standing.stale,
            warnings: self.warnings(parts).map(|warning| warning.code).collect(),
            published_at: self.published.get(&digest).copied().map(Time::at),
            primary: parts.run.spec.primary(),
            better: group.better,
            observed_at: standing.observed(),
            operation: parts.operation.title(),
            implementation: parts.implementation.title(),
            workload: &labels.workload,
            gpu: &labels.gpu,
            deployable: parts.implementation.spec.is_deployable(),
            source,
            source_license: source.and_then(|slug| self.standings.catalog.source(slug)?.spec.license.as_deref()),
        }
    }

    pub fn download(&self, run: Placed<'s>) -> Download<'_> {
        Download {
            row: self.row(run),
            attestations: self.attestations(&run.standing.parts),
            manifest: run.standing.parts,
        }
    }

    /// A workload's warnings bear on its runs too.
    pub fn warnings(&self, parts: &Parts) -> impl Iterator<Item = &'s crate::diagnostic::Diagnostic> {
        let catalog = self.standings.catalog;
        catalog.warnings(parts.run.digest()).iter().chain(catalog.warnings(parts.workload.digest()))
    }

    /// On the run, its workload or its operation; oldest first.
    pub fn attestations(&self, parts: &Parts) -> Vec<&'s Manifest<Attestation>> {
        self.attestations_on([parts.run.digest(), parts.workload.digest(), parts.operation.digest()])
    }

    pub fn attestations_on(&self, subjects: impl IntoIterator<Item = Digest>) -> Vec<&'s Manifest<Attestation>> {
        let mut found: Vec<_> = self.standings.about::<Attestation>(subjects).collect();
        found.sort_by_key(|attestation| attestation.spec.stated_at.instant);
        found
    }
}
