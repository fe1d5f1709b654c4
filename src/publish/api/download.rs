//! `runs/ID.json`: a run's row with its manifests. Comments on these types are in the published schema.

use std::collections::BTreeSet;
use std::sync::Arc;

use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::{
    Attestation, Classification, Correction, Environment, Implementation, Manifest, Operation, Parts, Protocol, Run,
    Workload,
};
use kernelindex_core::physics::{EDITION, cache};
use kernelindex_core::rank::Placed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::repeated::Repeated;
use super::row::Row;
use super::{Publication, SCHEMA_VERSION, route};

/// The room in each download for notes that many runs share.
const SHARED_NOTE_BYTES: usize = 4000;
const NOTE_OVERHEAD: usize = 400;
pub(super) const CORRECTIONS: usize = 10;

/// `notes/ID.json`: every note on one manifest, oldest first.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NotesData {
    pub schema_version: u8,
    pub subject: Digest,
    pub attestations: Vec<Arc<Manifest<Attestation>>>,
}

/// Whoever holds it can recompute every digest and the comparison key.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(title = "kernelindex run")]
pub struct Download {
    #[serde(flatten)]
    pub row: Arc<Row>,
    /// Results of its group tie when they differ by less than this share of the smaller one. Absent if none is stated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resolution: Option<f64>,
    /// The 95% confidence interval of its primary value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
    pub attestations: Vec<Arc<Manifest<Attestation>>>,
    /// Addresses that hold the notes on its parts which are too many, too long or too widely shared to repeat for each run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_attestations: Vec<String>,
    /// What withdraws the run or one of its parts, with the reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<Arc<Manifest<Correction>>>,
    pub manifest: Manifests,
    pub physics: Option<Physics>,
}

/// What the row's sizes, work, share of peak and bound were worked out from, besides the run's parts.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Physics {
    /// Names the formulas and the figures of GPUs.
    pub edition: String,
    #[schemars(with = "Option<Manifest<Classification>>")]
    pub classification: Option<Repeated<Classification>>,
    /// The protocol's label of that name.
    pub cache: Option<String>,
}

/// A run with everything that it refers to.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Parts")]
pub struct Manifests {
    pub run: Arc<Manifest<Run>>,
    #[schemars(with = "Manifest<Protocol>")]
    pub protocol: Repeated<Protocol>,
    #[schemars(with = "Manifest<Environment>")]
    pub environment: Repeated<Environment>,
    #[schemars(with = "Manifest<Workload>")]
    pub workload: Repeated<Workload>,
    #[schemars(with = "Manifest<Implementation>")]
    pub implementation: Repeated<Implementation>,
    #[schemars(with = "Manifest<Operation>")]
    pub operation: Repeated<Operation>,
}

impl Manifests {
    pub fn parts(&self) -> Parts<'_> {
        Parts {
            run: &self.run,
            protocol: &self.protocol,
            environment: &self.environment,
            workload: &self.workload,
            implementation: &self.implementation,
            operation: &self.operation,
        }
    }
}

impl<'s> Publication<'s> {
    pub fn download(&self, run: Placed<'s>) -> Download {
        let parts = &run.standing.parts;
        let (attestations, more_attestations) =
            self.repeated_notes(parts.run.digest(), self.standings.catalog.notes(parts));
        let corrections = self.standings.catalog.corrections(parts.run).take(CORRECTIONS);
        let classification = self.standings.catalog.classification(parts.operation.digest());
        Download {
            row: self.row(run),
            resolution: run.group.resolution.0,
            interval: run.standing.interval,
            attestations,
            more_attestations,
            corrections: corrections.map(|correction| self.brief(correction)).collect(),
            manifest: Manifests {
                run: self.share(parts.run),
                protocol: self.repeated(parts.protocol),
                environment: self.repeated(parts.environment),
                workload: self.repeated(parts.workload),
                implementation: self.repeated(parts.implementation),
                operation: self.repeated(parts.operation),
            },
            physics: Some(Physics {
                edition: EDITION.clone(),
                classification: classification.map(|classification| self.repeated(classification)),
                cache: parts.protocol.metadata.label(cache::LABEL).map(str::to_owned),
            }),
        }
    }

    /// The notes that the download of `own` holds, oldest first, and the addresses of those that it has no room for.
    pub(super) fn repeated_notes(
        &self,
        own: Digest,
        mut notes: Vec<&Manifest<Attestation>>,
    ) -> (Vec<Arc<Manifest<Attestation>>>, Vec<String>) {
        let mut left_out = BTreeSet::new();
        let mut bytes = 0;
        notes.order_by_key(|note| note.spec.urgency());
        notes.retain(|note| {
            let subject = note.spec.subject.digest();
            if subject == own {
                return true;
            }
            bytes += note.spec.body.len() + NOTE_OVERHEAD;
            let is_linked = bytes > SHARED_NOTE_BYTES || self.is_widespread(note);
            if is_linked {
                left_out.insert(subject);
            }
            !is_linked
        });
        notes.order_by_key(|note| note.spec.stated_at.instant);
        let addresses = left_out.into_iter().map(|subject| route::json(&route::notes(subject)));
        (notes.into_iter().map(|note| self.share(note)).collect(), addresses.collect())
    }

    pub fn notes_data(&self, subject: Digest) -> NotesData {
        let mut notes: Vec<_> = self.standings.catalog.about::<Attestation>([subject]).collect();
        notes.order_by_key(|note| note.spec.stated_at.instant);
        let attestations = notes.into_iter().map(|note| self.share(note)).collect();
        NotesData { schema_version: SCHEMA_VERSION, subject, attestations }
    }
}
