//! The JSON of known times: the files under `known/` that an answer is made from, and the answer.

use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::manifest::{Number, choice};
use kernelindex_core::physics::primitive::Scale;
use kernelindex_core::physics::roof::Roof;
use kernelindex_core::rank::Resolution;
use serde::{Deserialize, Serialize};

/// `known/index.json`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShelfIndex {
    pub schema_version: u8,
    pub shelves: Vec<ShelfName>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShelfName {
    pub primitive: String,
    /// A GPU's short name. Hardware that the index does not know has its architecture, or else a slug of its name.
    pub gpu_id: String,
}

/// `known/PRIMITIVE_GPU.json`: every eligible time of a primitive's forward pass on one GPU.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shelf {
    pub schema_version: u8,
    #[serde(flatten)]
    pub name: ShelfName,
    /// All the primitive's sizes. Lists of sizes here are in this order.
    pub sizes: Vec<ShelfSize>,
    pub setups: Vec<Setup>,
    pub series: Vec<Series>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShelfSize {
    pub name: String,
    pub default: Option<i64>,
    /// Whether an answer leaves it out while it has its default.
    pub is_rare: bool,
}

/// What was computed, how and where. Two times at one size are rivals only if they share all of it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    #[serde(flatten)]
    pub words: SetupWords,
    /// Equal for the setups of one operation, dtype, settings and details, on any shelf.
    pub job_id: Id,
    /// The terms that its operation and its settings answer to in a search.
    pub terms: Vec<String>,
    /// `None` without a table, or where the peak or the work is unknown.
    pub roof: Option<Roof>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SetupWords {
    pub operation_id: Id,
    pub operation: String,
    pub protocol_id: Id,
    pub protocol: String,
    pub environment_id: Id,
    pub gpu: String,
    /// Whether the source names no more than the architecture. A share of peak is then a lower limit.
    pub is_architecture_only: bool,
    /// With what sets its arithmetic apart, as in `fp8_block`.
    pub dtype: String,
    /// Without that, as in `fp8`.
    pub precision: String,
    /// The primitive's settings that are true.
    pub settings: Vec<String>,
    pub variant: Option<String>,
    /// The source's other parameters, as `name=value`.
    pub details: Vec<String>,
}

/// One implementation's times under one setup: a table, or some runs.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    /// A place in the shelf's `setups`.
    pub setup: usize,
    #[serde(flatten)]
    pub maker: Maker,
    /// Equal for the revisions of one kernel, within a shelf.
    pub kernel: usize,
    /// Higher for a newer version of the project. 0 without a project or a version.
    pub release: usize,
    /// Whether no caveat singles it out.
    pub is_sound: bool,
    pub resolution: Resolution,
    /// The terms that its implementation and its source answer to in a search.
    pub terms: Vec<String>,
    pub runs: Vec<ShelvedRun>,
    pub table: Option<ShelvedTable>,
}

/// Whose times they are, and what is noted of them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Maker {
    pub implementation_id: Id,
    pub implementation: String,
    pub project: Option<String>,
    pub version: Option<String>,
    /// What it calls, if a note says so. Rivals with one call never beat each other.
    pub call: Option<String>,
    /// The command that installs it.
    pub install: Option<String>,
    /// The caveats and other notes that cast doubt on it.
    pub caveats: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShelvedRun {
    pub id: Id,
    pub group: Id,
    pub rank: usize,
    /// Only where its job and sizes were also measured with other inputs or by another measure, to tell those apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<Id>,
    pub sizes: Vec<i64>,
    pub ns: Number,
    pub share_of_peak: Option<Number>,
}

/// All that an estimate needs to know of a table, besides its points.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShelvedTable {
    pub id: Id,
    /// Of `tables/ID.csv`.
    pub digest: Digest,
    pub count: usize,
    pub columns: Vec<Column>,
    /// The points that are far faster than their GPU allows, by their place in the file, from 0.
    pub impossible: Vec<usize>,
    pub errors: Vec<Errors>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub name: String,
    pub least: u32,
    pub most: u32,
    /// An earlier column that it equals in every point, so that the two move as one.
    pub same_as: Option<usize>,
    /// `None` for a size that must be a measured one.
    pub between: Option<Between>,
    /// Its measured sizes at which no estimate is allowed, unless there are too many to list. With these, most
    /// questions that the table cannot answer are told without reading its points.
    pub exact_sizes: Option<Vec<u32>>,
}

/// Where a size may be estimated.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Between {
    pub scale: Scale,
    /// The largest factor between the two measured sizes on either side.
    pub widest_gap: f64,
    pub multiple_of: u32,
    /// A time may be scaled up from a measured size of at least this.
    pub scales_from: Option<u32>,
}

/// How far a table's estimates missed the points that were left out of it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Errors {
    /// A bit for each column that was interpolated, the lowest for the first.
    pub columns: u32,
    /// The most times that a measured size was scaled up, or 1. Trials that scale interpolate no column.
    pub scaled_by: u32,
    /// For estimates below 10 µs, below 100 µs, below 1 ms, and the rest.
    pub bands: [Miss; 4],
}

/// Fractions of the true time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub median: f64,
    /// Nine estimates in ten missed by no more.
    pub p90: f64,
}

choice! {
    /// What a known time rests on, the firmest first.
    Basis { Run = "run", Table = "table", Estimate = "estimate" }
}

/// One implementation's time for a job.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KnownTime {
    pub basis: Basis,
    pub ns: Number,
    /// For an estimate: nine in ten such estimates from its table missed by no more than this fraction.
    pub error: Option<Number>,
    /// And half of them by no more than this one.
    pub typical_error: Option<Number>,
    #[serde(flatten)]
    pub maker: Maker,
    #[serde(flatten)]
    pub setup: SetupWords,
    pub gpu_id: String,
    pub primitive: String,
    #[serde(with = "in_order")]
    pub sizes: Vec<(String, i64)>,
    pub share_of_peak: Option<Number>,
    /// The run or the point, or the points that an estimate lies between.
    pub sources: Vec<Witness>,
    /// Counts from 0. The times of one set are rivals, and those of different sets must not be compared.
    pub set: usize,
    /// Whether it is a rival of its set's first time that cannot be told from that one.
    pub within_noise: bool,
    /// The least difference that its protocol can tell from noise, as a fraction.
    pub resolution: Number,
}

/// A measurement that a known time rests on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Witness {
    /// Of the run or the table.
    pub id: Id,
    /// Its address, from the site's root.
    pub page: String,
    #[serde(with = "in_order")]
    pub sizes: Vec<(String, i64)>,
    pub ns: Number,
}

impl Column {
    pub fn may_estimate(&self, size: u32) -> bool {
        self.between.is_some_and(|between| size.is_multiple_of(between.multiple_of))
    }
}

impl KnownTime {
    /// The fraction by which another time must differ from this one to be told from it.
    pub fn margin(&self) -> f64 {
        self.error.map_or(0.0, |error| error.0).max(self.resolution.0)
    }
}

/// Named sizes as a JSON object that keeps the primitive's order.
pub mod in_order {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(sizes: &[(String, i64)], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(sizes.iter().map(|(name, size)| (name, size)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, i64)>, D::Error> {
        let sizes = serde_json::Map::deserialize(deserializer)?.into_iter();
        let whole = |(name, size): (String, serde_json::Value)| Some((name, size.as_i64()?));
        sizes.map(whole).collect::<Option<_>>().ok_or_else(|| D::Error::custom("a size is no whole number"))
    }
}
