//! Which groups go into which shard, and the example queries.

use std::cmp::Reverse;

use foldhash::HashMap;
use kernelindex_core::base::order::Order;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::manifest::{Environment, Manifest, Operation};
use kernelindex_core::physics::gpu::{Device, Gpu};
use kernelindex_core::physics::job::FORWARD;
use kernelindex_core::rank::{Group, Standings};
use rayon::prelude::*;

use super::tokens;
use crate::api::index::Example;
use crate::api::route;

/// A shard ends where the GPU or the dtype changes, which most queries narrow on, once it has the fewer groups.
const FEWEST_GROUPS: usize = 24;
const MOST_GROUPS: usize = 96;
/// Other dtypes follow these.
pub const USUAL_DTYPES: [&str; 4] = ["bf16", "fp16", "fp8", "fp32"];
const EXAMPLES: usize = 4;
const EXAMPLE_SIZES: usize = 3;
/// An example with this size reads as a question that anyone might have.
pub const USUAL_SIZE: i64 = 4096;

/// What goes into one shard.
pub struct Plan<'s> {
    pub name: String,
    pub operation: &'s Manifest<Operation>,
    /// Each is the groups that measure one metric of one workload on one GPU, the most contested first.
    pub cases: Vec<Vec<&'s Group<'s>>>,
}

impl<'s> Plan<'s> {
    pub fn groups(&self) -> impl Iterator<Item = &'s Group<'s>> {
        self.cases.iter().flatten().copied()
    }
}

/// Operations with short titles come first, since a word says more about them.
pub fn plans<'s>(standings: &'s Standings<'s>) -> Vec<Plan<'s>> {
    let catalog = standings.catalog;
    let gpu = |environment: &'s Manifest<Environment>| {
        let hardware = &environment.spec.hardware;
        let device = hardware.device();
        let place = Gpu::all().iter().position(|gpu| gpu.device == device).unwrap_or(Gpu::all().len());
        (environment.digest(), (place, device, hardware.count.map_or(1, |count| count.0)))
    };
    let gpus: HashMap<_, _> = catalog.all::<Environment>().map(gpu).collect();
    let mut by_operation: HashMap<_, Vec<_>> = HashMap::default();
    for group in standings.groups.iter().filter(|group| group.size > 0) {
        by_operation.entry(group.setting().operation.digest()).or_default().push(group);
    }
    let mut operations: Vec<_> = by_operation.into_values().collect();
    operations.order_by_key(|groups| {
        let operation = groups[0].setting().operation;
        (operation.title().len(), operation.digest())
    });

    let keyed = |group: &'s Group<'s>| {
        let setting = group.setting();
        let job = catalog.job(setting.workload);
        let dtype = job.dtype.as_deref();
        let usual = USUAL_DTYPES.iter().position(|usual| Some(*usual) == dtype).unwrap_or(USUAL_DTYPES.len());
        let block = (&gpus[&setting.environment.digest()], usual, dtype);
        let own = setting.workload.spec.case().map(|case| (&case.axes, &case.parameters));
        let case = (&job.sizes, own, setting.workload.digest(), group.measure().map(|measure| measure.metric));
        Keyed { block, case, group }
    };
    let of_operation = |groups: Vec<&'s Group<'s>>| cut(groups.into_iter().map(keyed).collect());
    operations.into_par_iter().flat_map_iter(of_operation).collect()
}

struct Keyed<'s, B, C> {
    block: B,
    case: C,
    group: &'s Group<'s>,
}

/// The shards of one operation.
fn cut<'s, B: Ord, C: Ord>(mut groups: Vec<Keyed<'s, B, C>>) -> Vec<Plan<'s>> {
    groups.order_by(|a, b| {
        let within = |group: &Group| (Reverse(group.size), group.key);
        (&a.block, &a.case).cmp(&(&b.block, &b.case)).then_with(|| within(a.group).cmp(&within(b.group)))
    });
    let operation = groups[0].group.setting().operation;
    let mut plans = Vec::<Plan>::new();
    let mut held = 0;
    for block in groups.chunk_by(|a, b| a.block == b.block) {
        for (at, case) in block.chunk_by(|a, b| a.case == b.case).enumerate() {
            let room = if at == 0 { FEWEST_GROUPS } else { MOST_GROUPS };
            if plans.is_empty() || held >= room {
                let name = route::shard_name(operation.digest().id(), plans.len());
                plans.push(Plan { name, operation, cases: Vec::new() });
                held = 0;
            }
            held += case.len();
            plans.last_mut().expect("one was begun").cases.push(case.iter().map(|keyed| keyed.group).collect());
        }
    }
    plans
}

/// One for each of the most measured primitives, from a plain and contested group, so that each has an answer.
pub fn examples(standings: &Standings) -> Vec<Example> {
    let catalog = standings.catalog;
    let mut by_subject: HashMap<_, Vec<_>> = HashMap::default();
    for group in standings.groups.iter().filter(|group| group.size > 0) {
        let setting = group.setting();
        let primitive = catalog.job(setting.workload).primitive;
        let subject = primitive.map_or_else(|| catalog.family(setting.operation), |primitive| &primitive.name);
        by_subject.entry((primitive.is_none(), subject)).or_default().push(group);
    }
    let mut subjects: Vec<_> = by_subject.into_iter().collect();
    subjects.order_by_key(|((is_family, subject), groups)| (*is_family, Reverse(groups.len()), *subject));
    let merit = |group: &&Group| {
        let job = catalog.job(group.setting().workload);
        let is_time = kernelindex_core::base::quantity::nanoseconds_in(group.unit()).is_some();
        let is_plain = (job.variant.is_none(), is_time, &*job.pass == FORWARD);
        let is_usual = (job.dtype.as_deref() == Some(USUAL_DTYPES[0]), group.size > 1);
        let usual_sizes = job.sizes.iter().filter(|(_, size)| *size == USUAL_SIZE).count();
        (is_plain, is_usual, usual_sizes, group.size, group.key)
    };
    let best = subjects.into_iter().take(EXAMPLES).filter_map(|(_, groups)| groups.into_iter().max_by_key(merit));
    best.map(|group| Example { query: asking_for(catalog, group), group: group.key.id() }).collect()
}

/// "fastest bf16 gemm on H200 with m 4096, n 4096, k 4096".
fn asking_for(catalog: &Catalog, group: &Group) -> String {
    let setting = group.setting();
    let job = catalog.job(setting.workload);
    let gpu = setting.environment.spec.hardware.gpu();
    let place = gpu.map_or(String::new(), |gpu| format!(" on {}", gpu.id.to_uppercase().replace('-', " ")));
    let Some(primitive) = job.primitive else { return format!("family:{}{place}", catalog.family(setting.operation)) };
    let dtype = job.dtype.as_deref().filter(|dtype| USUAL_DTYPES.contains(dtype));
    let dtype = dtype.map_or(String::new(), |dtype| format!("{dtype} "));
    let mut largest = job.sizes.clone();
    if largest.iter().any(|(_, value)| *value == USUAL_SIZE) {
        largest.retain(|(_, value)| *value == USUAL_SIZE);
    }
    largest.order_by_key(|(_, value)| Reverse(*value));
    largest.truncate(EXAMPLE_SIZES);
    let stated = job.sizes.iter().filter(|size| size.1 > 1 && largest.contains(size));
    let sizes: Vec<_> = stated.map(|(name, value)| format!("{name} {value}")).collect();
    let sizes = if sizes.is_empty() { String::new() } else { format!(" with {}", sizes.join(", ")) };
    format!("fastest {dtype}{}{place}{sizes}", tokens(&primitive.name).join(" "))
}
