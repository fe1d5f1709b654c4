//! One job of each primitive that stands for it, where a page has room for a single answer.

use std::collections::{BTreeMap, BTreeSet};

use kernelindex_core::base::error::Result;
use kernelindex_publish::api::known::{KnownTime, Shelf};
use kernelindex_publish::api::route;
use kernelindex_publish::known::{self, Question};
use kernelindex_publish::search::plan::{USUAL_DTYPES, USUAL_SIZE};
use kernelindex_publish::search::shelves::Shelves;
use kernelindex_publish::wording;

use crate::Site;

/// A job that so many GPUs have is common, and more do not make it more typical.
const ENOUGH_GPUS: usize = 3;

/// A plain forward pass that some run measured.
pub struct Typical {
    primitive: String,
    dtype: String,
    settings: Vec<String>,
    sizes: Vec<(String, i64)>,
}

impl Typical {
    /// By the name of the primitive.
    pub fn of_each(shelves: &Shelves) -> BTreeMap<String, Self> {
        let mut by_primitive = BTreeMap::<_, Vec<_>>::new();
        for name in shelves.index().shelves {
            by_primitive.entry(name.primitive.clone()).or_default().extend(shelves.get(&name).map(|shelf| &**shelf));
        }
        by_primitive.into_iter().filter_map(|(name, shelves)| Some((name, Self::among(&shelves)?))).collect()
    }

    /// The shelves are of one primitive. A usual dtype counts first, then many GPUs, usual sizes and many runs.
    pub fn among(shelves: &[&Shelf]) -> Option<Self> {
        let mut jobs = BTreeMap::<_, (BTreeSet<&str>, usize)>::new();
        for shelf in shelves {
            for series in &shelf.series {
                let words = &shelf.setups[series.setup].words;
                if words.variant.is_some() || !series.is_sound {
                    continue;
                }
                for run in &series.runs {
                    let (gpus, runs) = jobs.entry((&words.dtype, &words.settings, &run.sizes)).or_default();
                    gpus.insert(&shelf.name.gpu_id);
                    *runs += 1;
                }
            }
        }
        let ((dtype, settings, sizes), _) = jobs.into_iter().max_by_key(|((dtype, _, sizes), (gpus, runs))| {
            let usual_dtype = USUAL_DTYPES.iter().rev().position(|usual| usual == dtype);
            let usual_sizes = sizes.iter().filter(|size| **size == USUAL_SIZE).count();
            (gpus.len().min(ENOUGH_GPUS), usual_dtype, usual_sizes, *runs)
        })?;
        Some(Self {
            primitive: shelves[0].name.primitive.clone(),
            dtype: dtype.clone(),
            settings: settings.clone(),
            sizes: shelves[0].sizes.iter().map(|size| size.name.clone()).zip(sizes.iter().copied()).collect(),
        })
    }

    pub fn times(&self, site: &Site, gpu_id: &str) -> Result<Vec<KnownTime>> {
        let sizes: Vec<_> = self.sizes.iter().map(|(name, size)| (name.as_str(), *size)).collect();
        let settings: Vec<_> = self.settings.iter().map(String::as_str).collect();
        let question = Question {
            primitive: &self.primitive,
            sizes: &sizes,
            dtype: &self.dtype,
            settings: Some(&settings),
            variant: None,
            gpu_id,
        };
        known::times(&question, site.shelves())
    }

    /// "bf16 gemm m=4096 n=4096 k=4096", which search reads as this job.
    pub fn words(&self) -> String {
        let job = wording::job(&self.dtype, &self.primitive, &self.sizes, None);
        [&[job], &self.settings[..]].concat().join(" ")
    }

    pub fn search(&self, gpu_id: &str) -> String {
        route::search(&format!("{} on {gpu_id}", self.words()))
    }
}
