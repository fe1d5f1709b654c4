//! Chart geometry. Positions are percentages of the plot, so charts fit any width while their text
//! keeps its size. Templates draw the SVG.

use serde::Serialize;

use super::Site;
use crate::rank::{Group, Standing};
use crate::samples::Samples;
use crate::text::{clip, quantity};

/// Maps values to 0..=100.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    pub is_log: bool,
}

#[derive(Serialize)]
pub struct Tick {
    pub at: f64,
    pub text: String,
}

pub fn rounded(percent: f64) -> f64 {
    if percent.is_finite() { (percent * 10.0).round() / 10.0 + 0.0 } else { 50.0 }
}

impl Scale {
    /// Logarithmic when the values are positive and span `log_from` times or more.
    pub fn between(values: impl Iterator<Item = f64>, log_from: f64) -> Self {
        let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        Self { low, high, is_log: low > 0.0 && high / low >= log_from }
    }

    /// For results: from zero, or logarithmic over a wide range, and ending on round numbers.
    pub fn for_results(values: impl Iterator<Item = f64>) -> Self {
        let scale = Self::between(values, 30.0);
        let power = |value: f64| 10f64.powf(value.log10().floor());
        match scale.is_log {
            true => Self { low: power(scale.low), high: 10f64.powf(scale.high.log10().ceil()), ..scale },
            false => {
                let steps = [1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0].map(|step| step * power(scale.high));
                Self {
                    low: 0.0,
                    high: steps.into_iter().find(|step| *step >= scale.high).unwrap_or(scale.high),
                    ..scale
                }
            }
        }
    }

    pub fn at(self, value: f64) -> f64 {
        let warp = |value: f64| if self.is_log { value.ln() } else { value };
        rounded(100.0 * (warp(value) - warp(self.low)) / (warp(self.high) - warp(self.low)))
    }

    /// As `at`, measured from the top.
    pub fn down(self, value: f64) -> f64 {
        rounded(100.0 - self.at(value))
    }

    /// Gridlines for a vertical scale of results.
    pub fn ticks(self, unit: &str) -> Vec<Tick> {
        let decades = if self.is_log { (self.high / self.low).log10().round().min(600.0) as i32 } else { 0 };
        let values: Vec<_> = match self.is_log {
            true => {
                (0..=decades).step_by(decades as usize / 6 + 1).map(|decade| self.low * 10f64.powi(decade)).collect()
            }
            false => vec![0.0, self.high / 2.0, self.high],
        };
        let text = |value| if value == 0.0 { "0".into() } else { quantity::with_digits(value, unit, 2) };
        values.into_iter().map(|value| Tick { at: self.down(value), text: text(value) }).collect()
    }
}

/// Lines over two axes.
#[derive(Serialize)]
pub struct Plot {
    pub label: String,
    pub x: Vec<Tick>,
    pub y: Vec<Tick>,
    pub lines: Vec<Line>,
}

/// SVG path data in a box of 100 by 100.
#[derive(Serialize)]
pub struct Line {
    path: String,
    dots: String,
}

impl Line {
    pub fn through(points: &[(f64, f64)], as_steps: bool) -> Self {
        use std::fmt::Write;
        let (mut path, mut dots) = (String::new(), String::new());
        for (index, (x, y)) in points.iter().enumerate() {
            let _ = match index {
                0 => write!(path, "M{x} {y}"),
                _ if as_steps => write!(path, "H{x}V{y}"),
                _ => write!(path, "L{x} {y}"),
            };
            let _ = write!(dots, "M{x} {y}h0");
        }
        Self { path, dots }
    }
}

/// A group's runs as bars from zero, with their intervals.
#[derive(Serialize)]
pub struct Bars {
    height: usize,
    bars: Vec<Bar>,
}

#[derive(Serialize)]
struct Bar {
    y: usize,
    text: String,
    width: f64,
    interval: Option<[f64; 2]>,
    is_first: bool,
}

impl Bars {
    const MOST: usize = 12;
    const ROW_HEIGHT: usize = 34;

    pub fn new<'s>(site: &Site<'s>, group: &'s Group<'s>) -> Option<Self> {
        let runs = &group.ranked()[..group.size.min(Self::MOST)];
        let reach = |run: &Standing| run.parts.run.spec.interval().map_or(run.value, |[_, high]| high);
        let scale = Scale::between(runs.iter().map(reach).chain([0.0]), f64::INFINITY);
        let bar = |(index, run): (usize, &Standing)| Bar {
            y: index * Self::ROW_HEIGHT,
            text: format!("{} · {}", site.value(group, run.value), clip(run.parts.implementation.title(), 40)),
            width: scale.at(run.value).max(0.2),
            interval: run.parts.run.spec.interval().map(|ends| ends.map(|end| scale.at(end))),
            is_first: run.rank == Some(1),
        };
        (!runs.is_empty())
            .then(|| Self { height: runs.len() * Self::ROW_HEIGHT, bars: runs.iter().enumerate().map(bar).collect() })
    }
}

#[derive(Serialize)]
pub struct Histogram {
    low: String,
    high: String,
    width: f64,
    bins: Vec<Bin>,
}

#[derive(Serialize)]
struct Bin {
    x: f64,
    y: f64,
    height: f64,
    from: String,
    count: usize,
}

impl Histogram {
    pub fn new(samples: &Samples) -> Option<Self> {
        let values = samples.values();
        let (low, high) = (*values.first()?, *values.last()?);
        let bins = if high > low { (values.len().isqrt() + 1).min(24) } else { 1 };
        let step = (high - low) / bins as f64;
        let mut counts = vec![0; bins];
        values.iter().for_each(|value| counts[(((value - low) / step) as usize).min(bins - 1)] += 1);
        let tallest = *counts.iter().max()? as f64;
        let digits = quantity::digits_to_tell_apart((0..=bins).map(|index| low + step * index as f64), "ns");
        let time = |value| quantity::with_digits(value, "ns", digits);
        let bin = |(index, count): (usize, usize)| {
            // A bin with one outlier must still show.
            let height = rounded((100.0 * count as f64 / tallest).max(count.min(1) as f64));
            Bin {
                x: rounded(100.0 * index as f64 / bins as f64),
                y: rounded(100.0 - height),
                height,
                from: time(low + step * index as f64),
                count,
            }
        };
        Some(Self {
            low: time(low),
            high: time(high),
            width: rounded(94.0 / bins as f64),
            bins: counts.into_iter().enumerate().map(bin).collect(),
        })
    }
}
