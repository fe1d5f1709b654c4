//! An answer to a query: what `find --json` prints, and all that its text is made from.

use std::sync::Arc;

use kernelindex_core::base::digest::{Digest, Id};
use serde::{Deserialize, Serialize};

use super::index::RunWords;
use super::known::KnownTime;
use super::row::Row;
use super::serving::found::ServingFound;
use super::versus::Comparison;

#[derive(Default, Serialize, Deserialize)]
pub struct Found {
    /// How each part of the query was read.
    pub understood: Vec<String>,
    /// Where the query fixes a primitive, its sizes and a GPU.
    pub known: Vec<KnownTime>,
    /// The reports on the models that the query names.
    pub models: Vec<ModelLead>,
    pub matches: Vec<FoundGroup>,
    /// Whether a limit left matches out.
    pub more: bool,
    /// Only without a match.
    pub near: Vec<FoundGroup>,
    /// Words that were taken for others, or not understood.
    pub notes: Vec<String>,
    /// Queries that have an answer, when this one has none.
    pub examples: Vec<String>,
    /// For a query about whole models behind a server.
    pub serving: Option<ServingFound>,
    /// For a query that sets two GPUs, projects or releases against each other.
    pub comparison: Option<Comparison>,
}

/// What to ask the command `model`, and the page that is nearest to that.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ModelLead {
    pub name: String,
    pub title: String,
    pub gpu_id: Option<String>,
    pub tp: Option<i64>,
    pub page: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FoundGroup {
    pub comparison_key: Digest,
    pub fastest: Arc<Row>,
    pub fastest_deployable: Option<Arc<Row>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<String>,
    /// What the query's model needs it for.
    pub role: Option<String>,
    /// Whether it measures the same workload on the same GPU as the group before it, in another way.
    pub same_workload: bool,
    /// The addresses of its page and of its primitive's, from the site's root.
    pub page: String,
    pub primitive_page: Option<String>,
    pub words: GroupWords,
    /// What a run must name to join the group.
    pub workload_id: Id,
    pub protocol_id: Id,
    pub environment_id: Id,
}

/// For people; they identify nothing.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GroupWords {
    pub workload: String,
    pub measure: String,
    pub protocol: String,
    pub environment: Option<String>,
    pub fastest: RunWords,
    /// The best of the other runs, each with its result.
    pub rivals: Vec<String>,
    pub fastest_deployable: Option<RunWords>,
}
