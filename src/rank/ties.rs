//! Dense ranks with ties, in O(n log n).
//!
//! A run joins the tie before it only if it ties with every member, so a chain of small steps does
//! not tie its two ends. Equal values always tie, so they join or stay out together.

use super::Profile;

#[derive(Clone, Copy, Debug)]
pub struct Result {
    value: f64,
    reach: Reach,
}

/// The highest low end and the lowest high end of some intervals. Two sets of intervals all
/// overlap each other exactly when their reaches do.
#[derive(Clone, Copy, Debug)]
struct Reach {
    low: f64,
    high: f64,
}

impl Reach {
    fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

impl Result {
    pub fn new(value: f64, interval: Option<[f64; 2]>) -> Self {
        // A run without an interval overlaps nothing.
        let [low, high] = interval.unwrap_or([f64::INFINITY, f64::NEG_INFINITY]);
        Self { value, reach: Reach { low, high } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub rank: usize,
    pub tied: bool,
    pub within_noise: bool,
}

fn is_close(a: f64, b: f64, minimum_effect: f64) -> bool {
    (a - b).abs() / a.min(b) < minimum_effect
}

/// `sorted` is best first, and its values are positive.
pub fn rank(sorted: &[Result], profile: Profile, minimum_effect: f64) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::with_capacity(sorted.len());
    // The values in the open tie, each with the reach of the tie up to it.
    let mut tie: Vec<Result> = Vec::new();
    let mut above: Option<Result> = None;
    for equals in sorted.chunk_by(|a, b| a.value == b.value) {
        let block = equals.iter().fold(equals[0], |block, run| Result { reach: block.reach.and(run.reach), ..block });
        // Members close in value tie anyway, and come last. The others must all overlap.
        let far = tie.partition_point(|member| !is_close(member.value, block.value, minimum_effect));
        let joins = profile == Profile::StrictExact
            && !tie.is_empty()
            && (far == 0 || tie[far - 1].reach.overlaps(block.reach));
        if !joins {
            tie.clear();
        }
        tie.push(Result { reach: tie.last().map_or(block.reach, |last| last.reach.and(block.reach)), ..block });
        let rank = places.last().map_or(0, |last| last.rank) + usize::from(!joins);
        let near = |run: &Result| {
            above.is_some_and(|a| is_close(a.value, run.value, minimum_effect) || a.reach.overlaps(run.reach))
        };
        places.extend(equals.iter().map(|run| Place {
            rank,
            tied: false,
            within_noise: profile == Profile::SourceNative && near(run),
        }));
        above = Some(block);
    }
    for tie in places.chunk_by_mut(|a, b| a.rank == b.rank).filter(|tie| tie.len() > 1) {
        tie.iter_mut().for_each(|place| place.tied = true);
    }
    places
}
