//! The JSON beside the pages of groups, operations and implementations, the directories and the home page.

use std::collections::BTreeMap;
use std::sync::Arc;

use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::manifest::{Better, Implementation, Manifest, Operation};
use kernelindex_core::physics::share::Gauge;
use kernelindex_core::rank::{Contender, Group, Placed, Profile, Resolution};
use serde::{Deserialize, Serialize};

use super::how_to::HowTo;
use super::row::{BriefRow, RecordEvent, Row};
use super::{Listing, Listings, Publication, SCHEMA_VERSION, route};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GroupData {
    pub schema_version: u8,
    pub id: Id,
    pub comparison_key: Digest,
    pub profile: Profile,
    pub better: Better,
    pub operation: Digest,
    pub workload: Digest,
    pub protocol: Digest,
    pub environment: Digest,
    pub group_size: usize,
    pub runs: Vec<Arc<Row>>,
    pub record_events: Vec<RecordEvent>,
    pub how_to_measure: Option<HowTo>,
    /// The confidence interval of each ranked run that has one, which decides its ties.
    pub intervals: BTreeMap<Id, [f64; 2]>,
    /// What gives any time in this group its share of peak.
    pub gauge: Option<Gauge>,
    #[serde(default)]
    pub resolution: Resolution,
    /// The call of each ranked run that shares it with a rival.
    #[serde(default)]
    pub calls: BTreeMap<Id, String>,
    /// Whether the page of its only run stands for its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_run_page: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OperationData {
    pub schema_version: u8,
    pub id: Id,
    pub digest: Digest,
    pub manifest: Arc<Manifest<Operation>>,
    pub groups: Vec<Best>,
    pub implementations: Vec<Digest>,
}

/// A group, with its best run if any is ranked.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Best {
    pub id: Id,
    pub comparison_key: Digest,
    pub fastest: Option<BriefRow>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ImplementationData {
    pub schema_version: u8,
    pub id: Id,
    pub digest: Digest,
    pub deployable: bool,
    pub manifest: Arc<Manifest<Implementation>>,
    pub runs: Vec<BriefRow>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HomeData {
    pub schema_version: u8,
    pub title: String,
    pub runs: usize,
    pub ranked: usize,
    pub groups: usize,
    pub operations: usize,
    pub newest_records: Vec<Arc<Row>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DirectoryData {
    pub schema_version: u8,
    #[serde(flatten)]
    pub entries: Entries,
}

/// The key says what is listed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Entries {
    Operations(Vec<DirectoryEntry>),
    Gpus(Vec<DirectoryEntry>),
    Projects(Vec<DirectoryEntry>),
    Sources(Vec<DirectoryEntry>),
}

#[derive(Serialize, Deserialize)]
pub struct DirectoryEntry {
    pub title: String,
    pub page: String,
    #[serde(flatten)]
    pub detail: Detail,
    pub tables: usize,
    pub groups: usize,
    pub runs: usize,
}

/// The one key in which the directories' entries differ.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Detail {
    Family(String),
    Architecture(String),
    Repository(String),
    License(String),
}

impl GroupData {
    /// The address of the page that shows it.
    pub fn page(&self) -> String {
        route::html(match self.runs.first() {
            Some(only) if self.is_on_run_page => route::run(only.digest),
            _ => route::group(self.comparison_key),
        })
    }

    /// Best first.
    pub fn ranked(&self) -> impl Iterator<Item = (&Row, Contender<'_>)> {
        self.runs.iter().filter(|row| row.rank.is_some()).filter_map(|row| {
            let interval = self.intervals.get(&row.id).copied();
            let call = self.calls.get(&row.id).map(String::as_str);
            Some((&**row, Contender { value: row.primary.as_ref()?.value.0, interval, call }))
        })
    }

    pub fn new<'s>(publication: &Publication<'s>, group: &'s Group<'s>) -> Self {
        let setting = group.setting();
        Self {
            schema_version: SCHEMA_VERSION,
            id: group.key.id(),
            comparison_key: group.key,
            profile: group.profile,
            better: group.better,
            operation: setting.operation.digest(),
            workload: setting.workload.digest(),
            protocol: setting.protocol.digest(),
            environment: setting.environment.digest(),
            group_size: group.size,
            runs: group.all().map(|run| publication.row(run)).collect(),
            record_events: group.records().map(RecordEvent::from).collect(),
            how_to_measure: HowTo::new(group),
            intervals: group.ranked().iter().filter_map(|run| Some((run.digest().id(), run.interval?))).collect(),
            gauge: group
                .runs
                .iter()
                .find_map(|run| publication.standings.catalog.speed(&run.parts))
                .and_then(|speed| speed.gauge),
            resolution: group.resolution,
            calls: group.ranked().iter().filter_map(|run| Some((run.digest().id(), run.call?.into()))).collect(),
            is_on_run_page: group.is_lone_sample(),
        }
    }
}

impl OperationData {
    pub fn new<'s>(publication: &Publication<'s>, listing: &Listing<'s>) -> Self {
        let best = |group: &&'s Group<'s>| Best {
            id: group.key.id(),
            comparison_key: group.key,
            fastest: (group.size > 0).then(|| publication.row(group.placed(0)).brief()),
        };
        Self {
            schema_version: SCHEMA_VERSION,
            id: listing.operation.digest().id(),
            digest: listing.operation.digest(),
            manifest: publication.share(listing.operation),
            groups: listing.groups.iter().map(best).collect(),
            implementations: listing.implementations.iter().map(|implementation| implementation.digest()).collect(),
        }
    }
}

impl ImplementationData {
    pub fn new<'s>(
        publication: &Publication<'s>,
        implementation: &Manifest<Implementation>,
        runs: &[Placed<'s>],
    ) -> Self {
        Self {
            schema_version: SCHEMA_VERSION,
            id: implementation.digest().id(),
            digest: implementation.digest(),
            deployable: publication.standings.catalog.is_deployable(implementation),
            manifest: publication.share(implementation),
            runs: runs.iter().map(|run| publication.row(*run).brief()).collect(),
        }
    }
}

impl HomeData {
    pub fn new<'s>(
        publication: &Publication<'s>,
        listings: &Listings<'s>,
        newest: impl Iterator<Item = Placed<'s>>,
    ) -> Self {
        Self {
            schema_version: SCHEMA_VERSION,
            title: publication.settings.title.clone(),
            runs: publication.standings.run_count(),
            ranked: publication.standings.ranked_count(),
            groups: publication.standings.groups.len(),
            operations: listings.operations.len(),
            newest_records: newest.map(|run| publication.row(run)).collect(),
        }
    }
}
