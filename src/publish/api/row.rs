//! A run as JSON, wherever it appears, and the events of a record history.
//!
//! A row stands in its download, its group, several lists and each export. It is made once, when it is first wanted,
//! and all of those share it. The rows of a group also share what they say about its workload and its GPU.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::manifest::{Better, Case, Measure, Number, Status, Time};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::physics::share::ShareNote;
use kernelindex_core::rank::{Evidence, Group, Placed, Profile, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::remark::Remark;
use super::{Publication, SCHEMA_VERSION};

/// A row stands on about five pages, so it leaves out axes, or parameters, that take more room than this.
const REPEATED_BYTES: usize = 2000;
/// What JSON adds to a name and its value, with room for a number.
const PAIR_OVERHEAD: usize = 12;

/// The number that a run is ranked by.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Primary {
    pub metric: String,
    pub statistic: String,
    pub unit: String,
    pub value: Number,
}

impl From<Measure<'_>> for Primary {
    fn from(Measure { metric, statistic, unit, value, .. }: Measure) -> Self {
        Self { metric: metric.into(), statistic: statistic.into(), unit: unit.into(), value: Number(value) }
    }
}

/// A run and its place in its group.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(title = "kernelindex row")]
pub struct Row {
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
    pub ineligible: Vec<String>,
    pub evidence: Evidence,
    pub stale: bool,
    pub warnings: BTreeSet<String>,
    pub published_at: Option<Time>,
    pub primary: Option<Primary>,
    pub better: Better,
    pub observed_at: Time,
    /// This and the next three are descriptions for people; they identify nothing.
    pub operation: Arc<str>,
    pub implementation: String,
    pub workload: Arc<str>,
    pub gpu: Arc<str>,
    pub deployable: bool,
    pub source: Option<String>,
    /// The licence of the source's data, not of the implementation.
    pub source_license: Option<String>,
    pub remarks: Vec<Remark>,
    /// The GPU's short name. Null for one that the index does not know.
    pub gpu_id: Option<Arc<str>>,
    pub primitive: Option<Arc<str>>,
    /// How the operation differs from its primitive's plain job.
    pub variant: Option<Arc<str>>,
    /// Under the primitive's names for them.
    pub sizes: Option<Arc<BTreeMap<String, i64>>>,
    pub dtype: Option<Arc<str>>,
    pub pass: Option<Arc<str>>,
    /// The least arithmetic and the fewest bytes of one call.
    pub flops: Option<Number>,
    pub bytes: Option<Number>,
    /// A fraction of what the GPU can do.
    pub share_of_peak: Option<Number>,
    /// No run can take less time than this.
    pub bound_ns: Option<Number>,
    /// This and the next four are the `id` of a line in `data/parts.jsonl`.
    pub operation_id: Id,
    pub workload_id: Id,
    pub implementation_id: Id,
    pub protocol_id: Id,
    pub environment_id: Id,
    /// The name of the implementation's project.
    pub project: Option<String>,
    /// The workload's own. Outside `data/`, this and the next are null where they are too long to repeat.
    pub axes: Option<Arc<BTreeMap<String, i64>>>,
    pub parameters: Option<Arc<BTreeMap<String, String>>>,
    /// How many times better than the group's baseline. Null without a baseline, or without a rank.
    pub speedup: Option<Number>,
    /// Why `shareOfPeak` is null though the work is known, or `AT_LEAST` where it is a lower limit.
    pub share_note: Option<ShareNote>,
}

/// What the lists of an operation and of an implementation say of a run: its result, its place and any doubt.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BriefRow {
    pub id: Id,
    pub comparison_key: Digest,
    pub rank: Option<usize>,
    pub group_size: usize,
    pub tied: bool,
    pub ineligible: Vec<String>,
    pub warnings: BTreeSet<String>,
    pub remarks: Vec<Remark>,
    pub primary: Option<Primary>,
    pub implementation: String,
    pub workload: Arc<str>,
    pub gpu: Arc<str>,
}

impl Row {
    pub fn brief(&self) -> BriefRow {
        BriefRow {
            id: self.id,
            comparison_key: self.comparison_key,
            rank: self.rank,
            group_size: self.group_size,
            tied: self.tied,
            ineligible: self.ineligible.clone(),
            warnings: self.warnings.clone(),
            remarks: self.remarks.clone(),
            primary: self.primary.clone(),
            implementation: self.implementation.clone(),
            workload: self.workload.clone(),
            gpu: self.gpu.clone(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordEvent {
    pub comparison_key: Digest,
    pub digest: Digest,
    pub previous_digest: Option<Digest>,
    pub observed_at: Time,
}

impl From<Record<'_>> for RecordEvent {
    fn from(Record { holder, previous, .. }: Record) -> Self {
        Self {
            comparison_key: holder.group.key,
            digest: holder.standing.digest(),
            previous_digest: previous.map(|previous| previous.digest()),
            observed_at: holder.standing.observed().clone(),
        }
    }
}

pub(crate) fn axes(case: Option<&Case>) -> BTreeMap<String, i64> {
    case.into_iter().flat_map(Case::axis_values).map(|(name, value)| (name.into(), value)).collect()
}

pub(crate) fn parameters(case: Option<&Case>) -> BTreeMap<String, String> {
    case.into_iter().flat_map(Case::parameter_values).map(|(name, value)| (name.into(), value.into())).collect()
}

/// Whether names and values of these lengths may be repeated in every row. It stops counting once past the limit.
fn is_short(mut lengths: impl Iterator<Item = usize>) -> bool {
    let mut bytes = 0;
    lengths.all(|length| {
        bytes += length + PAIR_OVERHEAD;
        bytes <= REPEATED_BYTES
    })
}

/// The values that are the same in every row of a group.
struct Common {
    operation: Arc<str>,
    workload: Arc<str>,
    gpu: Arc<str>,
    gpu_id: Option<Arc<str>>,
    primitive: Option<Arc<str>>,
    variant: Option<Arc<str>>,
    sizes: Option<Arc<BTreeMap<String, i64>>>,
    dtype: Option<Arc<str>>,
    pass: Arc<str>,
    axes: Option<Arc<BTreeMap<String, i64>>>,
    parameters: Option<Arc<BTreeMap<String, String>>>,
}

impl Common {
    fn new<'s>(publication: &Publication<'s>, group: &'s Group<'s>) -> Self {
        let setting = group.setting();
        let labels = publication.labels(group);
        let job = publication.standings.catalog.job(setting.workload);
        let sizes: BTreeMap<_, _> = job.sizes.iter().map(|(name, size)| ((*name).into(), *size)).collect();
        let case = setting.workload.spec.case();
        let axis_lengths = case.into_iter().flat_map(Case::axis_values).map(|(name, _)| name.len());
        let parameter_lengths =
            case.into_iter().flat_map(Case::parameter_values).map(|(name, value)| name.len() + value.len());
        Self {
            operation: setting.operation.title().into(),
            workload: labels.workload.as_str().into(),
            gpu: labels.gpu.as_str().into(),
            gpu_id: setting.environment.spec.hardware.gpu().map(|gpu| gpu.id.into()),
            primitive: job.primitive.map(|primitive| Arc::from(&*primitive.name)),
            variant: job.variant.as_deref().map(Arc::from),
            sizes: (!sizes.is_empty()).then(|| Arc::new(sizes)),
            dtype: job.dtype.as_deref().map(Arc::from),
            pass: Arc::from(&*job.pass),
            axes: is_short(axis_lengths).then(|| Arc::new(axes(case))),
            parameters: is_short(parameter_lengths).then(|| Arc::new(parameters(case))),
        }
    }
}

/// The rows of one group, in the order of its runs. Each is empty until it is wanted.
pub(super) struct GroupRows {
    common: Common,
    rows: Box<[OnceLock<Arc<Row>>]>,
}

impl<'s> Publication<'s> {
    pub fn row(&self, run: Placed<'s>) -> Arc<Row> {
        let group = run.group;
        let GroupRows { common, rows } = &**self.rows[group.index].get_or_init(|| {
            let rows = group.runs.iter().map(|_| OnceLock::new()).collect();
            Box::new(GroupRows { common: Common::new(self, group), rows })
        });
        let index = group.runs.element_offset(run.standing).expect("a run is placed in its own group");
        rows[index].get_or_init(|| Arc::new(self.new_row(run, common))).clone()
    }

    /// The row as `data/` has it, with its axes and parameters however long they are.
    pub fn whole_row(&self, run: Placed<'s>) -> Arc<Row> {
        let row = self.row(run);
        if row.axes.is_some() && row.parameters.is_some() {
            return row;
        }
        let case = run.standing.parts.workload.spec.case();
        Arc::new(Row { axes: Some(axes(case).into()), parameters: Some(parameters(case).into()), ..Row::clone(&row) })
    }

    fn new_row(&self, run: Placed<'s>, common: &Common) -> Row {
        let Placed { group, standing } = run;
        let parts = &standing.parts;
        let digest = standing.digest();
        let source = parts.run.spec.source();
        let license = source.and_then(|slug| self.standings.catalog.source(slug)?.spec.license.as_deref());
        let job = self.standings.catalog.job(parts.workload);
        let speed = self.standings.catalog.speed(parts);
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
            ineligible: standing.ineligible.iter().map(|reason| reason.code()).collect(),
            evidence: standing.evidence,
            stale: standing.stale,
            warnings: self.warnings(parts).map(|warning| warning.code.to_string()).collect(),
            published_at: self.published.get(&digest).copied().map(Time::at),
            primary: parts.run.spec.primary().map(Primary::from),
            better: group.better,
            observed_at: standing.observed().clone(),
            operation: common.operation.clone(),
            implementation: parts.implementation.title().into(),
            workload: common.workload.clone(),
            gpu: common.gpu.clone(),
            deployable: self.standings.catalog.is_deployable(parts.implementation),
            source: source.map(str::to_owned),
            source_license: license.map(str::to_owned),
            remarks: self.remarks(standing),
            gpu_id: common.gpu_id.clone(),
            primitive: common.primitive.clone(),
            variant: common.variant.clone(),
            sizes: common.sizes.clone(),
            dtype: common.dtype.clone(),
            pass: Some(common.pass.clone()),
            flops: job.work().flops.map(Number),
            bytes: job.work().bytes.map(Number),
            share_of_peak: speed.and_then(|speed| speed.share_of_peak()).map(Number),
            bound_ns: speed.and_then(|speed| speed.bound).map(|bound| Number(bound.nanoseconds())),
            operation_id: parts.operation.digest().id(),
            workload_id: parts.workload.digest().id(),
            implementation_id: parts.implementation.digest().id(),
            protocol_id: parts.protocol.digest().id(),
            environment_id: parts.environment.digest().id(),
            project: self.standings.catalog.project_of(parts.implementation).map(|it| it.spec.name.to_string()),
            axes: common.axes.clone(),
            parameters: common.parameters.clone(),
            speedup: speedup(run).map(Number),
            share_note: speed.and_then(|speed| speed.share_note()),
        }
    }
}

fn speedup(Placed { group, standing }: Placed) -> Option<f64> {
    standing.rank?;
    let speedup = group.better.gain(standing.value, group.baseline()?.value);
    speedup.is_finite().then_some(speedup)
}
