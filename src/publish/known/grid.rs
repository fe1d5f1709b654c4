//! A time from one table: its point at some sizes, or an estimate from the points on either side.
//!
//! The points are walked in the order of their sizes, one column at a time. A column takes the wanted size if the
//! columns after it then give a time. Otherwise it takes the nearest size below and the nearest above that do. So the
//! points need not fill a whole grid.

use std::ops::Range;

use kernelindex_core::manifest::points::Points;
use kernelindex_core::physics::primitive::Scale;

use crate::api::known::{Between, Miss, ShelvedTable};

/// No estimate is given where more than one in ten miss by more than this.
pub const LARGEST_ERROR: f64 = 0.25;
/// How many times a measured size a time may be scaled to. The error grows with that, so each has its own trials.
pub(super) const SCALINGS: [u32; 2] = [2, FARTHEST_SCALING];
const FARTHEST_SCALING: u32 = 4;
/// How many measured sizes are tried on each side, where the nearest lack points.
const NEIGHBOURS: usize = 6;

pub struct Grid<'t> {
    points: &'t Points,
    table: &'t ShelvedTable,
}

pub struct Found {
    pub nanoseconds: f64,
    /// `None` for a measured point.
    pub miss: Option<Miss>,
    /// By their place in the file.
    pub points: Vec<usize>,
}

/// A time before its error is known.
pub(super) struct Guess {
    pub nanoseconds: f64,
    /// A bit for each column that was interpolated.
    pub columns: u32,
    /// The least of [`SCALINGS`] that reaches the wanted size, or 1 within the table.
    scaled_by: u32,
    points: Vec<usize>,
}

/// What a walk may do in each column.
#[derive(Clone, Copy)]
pub(super) enum Walk {
    /// Take the wanted size, or else estimate.
    Free,
    /// Estimate in these columns as if the wanted size had not been measured, and in no others.
    Without(u32),
}

/// The points that share one size in a column.
#[derive(Clone)]
struct Level {
    size: u32,
    ranks: Range<usize>,
}

/// Whether a table may have a time at these sizes, as far as can be told without its points.
pub fn may_hold(table: &ShelvedTable, target: &[u32]) -> bool {
    table.columns.iter().zip(target).all(|(column, size)| {
        let may_scale = column.between.and_then(|between| between.scales_from).is_some_and(|from| column.most >= from);
        let most = column.most.saturating_mul(if may_scale { FARTHEST_SCALING } else { 1 });
        *size >= column.least
            && *size <= most
            && (column.may_estimate(*size) || column.exact_sizes.as_ref().is_none_or(|sizes| sizes.contains(size)))
            && column.same_as.is_none_or(|other| target.get(other) == Some(size))
    })
}

/// Which of an error's bands a time is in.
pub fn band(nanoseconds: f64) -> usize {
    [1e4, 1e5, 1e6].iter().filter(|limit| nanoseconds >= **limit).count()
}

impl<'t> Grid<'t> {
    /// The points must have the table's columns.
    pub fn new(points: &'t Points, table: &'t ShelvedTable) -> Self {
        Self { points, table }
    }

    /// `target` has a size for each column.
    pub fn time(&self, target: &[u32]) -> Option<Found> {
        if !may_hold(self.table, target) {
            return None;
        }
        let Guess { nanoseconds, columns, scaled_by, points } = self.guess(target, Walk::Free)?;
        let miss_in = |columns: u32, scaled_by: u32| {
            let errors =
                self.table.errors.iter().find(|errors| (errors.columns, errors.scaled_by) == (columns, scaled_by))?;
            Some(errors.bands[band(nanoseconds)])
        };
        let miss = match (columns, scaled_by) {
            (0, 1) => return Some(Found { nanoseconds, miss: None, points }),
            (0, _) | (_, 1) => miss_in(columns, scaled_by)?,
            _ => {
                let (between, beyond) = (miss_in(columns, 1)?, miss_in(0, scaled_by)?);
                Miss { median: between.median.max(beyond.median), p90: between.p90.max(beyond.p90) }
            }
        };
        (miss.p90 <= LARGEST_ERROR).then(|| Found { nanoseconds: nanoseconds.round(), miss: Some(miss), points })
    }

    pub(super) fn guess(&self, target: &[u32], walk: Walk) -> Option<Guess> {
        self.walk(0..self.points.len(), 0, target, walk)
    }

    /// `ranks` are the points, in the order of their sizes, that agree in all columns before this one.
    fn walk(&self, ranks: Range<usize>, column: usize, target: &[u32], walk: Walk) -> Option<Guess> {
        let Some(facts) = self.table.columns.get(column) else { return self.measured(ranks.start) };
        if facts.same_as.is_some() {
            return self.walk(ranks, column + 1, target, walk);
        }
        let size = target[column];
        let equal = self.with_size(ranks.clone(), column, size);
        let (may_match, may_estimate) = match walk {
            Walk::Free => (true, facts.may_estimate(size)),
            Walk::Without(columns) => (columns & (1 << column) == 0, columns & (1 << column) != 0),
        };
        let onward = |level: Level| Some((level.size, self.walk(level.ranks, column + 1, target, walk)?));
        if may_match
            && !equal.is_empty()
            && let Some(guess) = self.walk(equal.clone(), column + 1, target, walk)
        {
            return Some(guess);
        }
        if !may_estimate {
            return None;
        }
        let between = facts.between?;
        let below = |end: usize| {
            let size = (end > ranks.start).then(|| self.size(end - 1, column))?;
            Some(Level { size, ranks: self.first_from(ranks.start..end, column, size.into())..end })
        };
        let above = |start: usize| {
            let size = (start < ranks.end).then(|| self.size(start, column))?;
            Some(Level { size, ranks: start..self.first_from(start..ranks.end, column, u64::from(size) + 1) })
        };
        let lower = std::iter::successors(below(equal.start), |level| below(level.ranks.start));
        let (low_size, low) = lower.take(NEIGHBOURS).find_map(onward)?;
        let higher = std::iter::successors(above(equal.end), |level| above(level.ranks.end));
        let is_near = |level: &Level| f64::from(level.size) <= f64::from(low_size) * between.widest_gap;
        match (higher.take(NEIGHBOURS).take_while(is_near).find_map(onward), walk) {
            (Some(high), _) => Some(interpolate(between.scale, size, (low_size, low), high, column)),
            (None, Walk::Free) => scale(between, size, (low_size, low)),
            (None, Walk::Without(_)) => None,
        }
    }

    fn measured(&self, rank: usize) -> Option<Guess> {
        let index = self.points.at_rank(rank);
        if self.table.impossible.binary_search(&index).is_ok() {
            return None;
        }
        let nanoseconds = self.points.get(index).nanoseconds as f64;
        Some(Guess { nanoseconds, columns: 0, scaled_by: 1, points: vec![index] })
    }

    #[inline]
    fn size(&self, rank: usize, column: usize) -> u32 {
        self.points.get(self.points.at_rank(rank)).sizes[column]
    }

    /// Those of `ranks` that have this size. If there are none, the empty range where they would be.
    fn with_size(&self, ranks: Range<usize>, column: usize, size: u32) -> Range<usize> {
        let start = self.first_from(ranks.clone(), column, size.into());
        start..self.first_from(start..ranks.end, column, u64::from(size) + 1)
    }

    /// The first of some ranks that has at least this size, or else their end.
    fn first_from(&self, Range { mut start, mut end }: Range<usize>, column: usize, least: u64) -> usize {
        while start < end {
            let middle = start.midpoint(end);
            if u64::from(self.size(middle, column)) < least { start = middle + 1 } else { end = middle }
        }
        start
    }
}

fn interpolate(scale: Scale, size: u32, (from, low): (u32, Guess), (to, high): (u32, Guess), column: usize) -> Guess {
    let [size, from, to] = [size, from, to].map(f64::from);
    let nanoseconds = match scale {
        Scale::Linear => low.nanoseconds + (high.nanoseconds - low.nanoseconds) * (size - from) / (to - from),
        Scale::Logarithmic => {
            low.nanoseconds * (high.nanoseconds / low.nanoseconds).powf((size / from).ln() / (to / from).ln())
        }
    };
    Guess {
        nanoseconds,
        columns: low.columns | high.columns | (1 << column),
        scaled_by: low.scaled_by.max(high.scaled_by),
        points: [low.points, high.points].concat(),
    }
}

fn scale(between: Between, size: u32, (from, low): (u32, Guess)) -> Option<Guess> {
    let factor = f64::from(size) / f64::from(from);
    let scaled_by = SCALINGS.into_iter().find(|most| factor <= f64::from(*most))?;
    (from >= between.scales_from?).then_some(Guess { nanoseconds: low.nanoseconds * factor, scaled_by, ..low })
}
