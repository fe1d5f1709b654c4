//! The comparison key: runs are compared only where it is equal.

use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;
use serde::Serialize;

use super::Catalog;
use crate::digest::Digest;
use crate::manifest::{Held, Manifest, Run, Workload};

#[derive(Serialize)]
struct Key {
    v: u8,
    operation: Digest,
    workload: Digest,
    protocol: Digest,
    environment: Digest,
    correctness: Digest,
    metric: String,
}

pub fn metric(run: &Run) -> String {
    run.primary().map_or("none".into(), |primary| format!("{}:{}:{}", primary.metric, primary.statistic, primary.unit))
}

pub fn of(run: &Run, workload: &Workload) -> Digest {
    let [_, workload_digest, protocol, environment] = run.parts();
    Digest::of(&Key {
        v: 1,
        operation: workload.operation(),
        workload: workload_digest,
        protocol,
        environment,
        correctness: workload.correctness_digest(),
        metric: metric(run),
    })
}

pub struct Members {
    pub key: Digest,
    pub runs: Vec<Arc<Manifest<Run>>>,
}

/// Runs are gathered by what the key is made from, so that each key is hashed once.
pub(super) fn group(catalog: &Catalog) -> Vec<Members> {
    let mut gathered: HashMap<_, Vec<_>> = HashMap::default();
    for run in catalog.documents().iter().filter_map(Run::within) {
        let [_, setting @ ..] = run.spec.parts();
        let metric = run.spec.primary().map(|primary| (primary.metric, primary.statistic, primary.unit));
        gathered.entry((setting, metric)).or_default().push(run.clone());
    }
    let members = |(([workload, ..], _), runs): (([Digest; 3], _), Vec<Arc<Manifest<Run>>>)| Members {
        key: of(&runs[0].spec, &catalog.get::<Workload>(workload).spec),
        runs,
    };
    let mut groups: Vec<_> = gathered.into_par_iter().map(members).collect();
    groups.sort_unstable_by_key(|group| group.key);
    groups
}
