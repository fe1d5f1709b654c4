//! What a primitive's own page opens on: its typical job, and the best known time of that on each GPU.

use std::collections::BTreeMap;

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_publish::api::known::KnownTime;
use kernelindex_publish::known::text;
use serde::Serialize;

use crate::Site;
use crate::view::bars::{self, Bar};

const GPUS: usize = 8;

#[derive(Serialize)]
pub struct Lead {
    job: String,
    /// The job on the first GPU, for the reader to change.
    query: String,
    /// How all of them were timed.
    setup: String,
    bars: Vec<Bar>,
    has_caveats: bool,
}

impl Lead {
    /// Times that were taken in different ways must not share a chart, so it has those of the way with most GPUs.
    pub fn new(site: &Site, primitive: &Primitive) -> Result<Option<Self>> {
        let Some(typical) = site.typical(&primitive.name) else { return Ok(None) };
        let mut by_way = BTreeMap::<_, BTreeMap<String, KnownTime>>::new();
        for shelf in site.shelves().index().shelves.iter().filter(|shelf| shelf.primitive == *primitive.name) {
            for time in typical.times(site, &shelf.gpu_id)? {
                let way = (time.setup.operation_id, time.setup.protocol_id, time.setup.details.clone());
                by_way.entry(way).or_default().entry(shelf.gpu_id.clone()).or_insert(time);
            }
        }
        let Some(best) = by_way.into_values().max_by_key(BTreeMap::len) else { return Ok(None) };
        let mut times = Vec::from_iter(best.into_values());
        times.order_by(|a, b| a.ns.0.total_cmp(&b.ns.0));
        times.truncate(GPUS);
        let bar = |time: &KnownTime| {
            let facts = [Some(time.maker.implementation.clone()), text::share(time)];
            let detail = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            Bar { label: time.setup.gpu.replace("NVIDIA ", ""), detail: Some(detail), ..Bar::known(time) }
        };
        Ok(Some(Self {
            job: typical.words(),
            query: format!("{} on {}", typical.words(), times[0].gpu_id),
            setup: text::setup(&times[0]),
            has_caveats: times.iter().any(|time| !time.maker.caveats.is_empty()),
            bars: bars::scaled(times.iter().map(bar)),
        }))
    }
}
