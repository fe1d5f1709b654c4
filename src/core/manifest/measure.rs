//! A run's results in one form, whether it states them under `timing` or under `measurements`.
//! No other code that reads a run tells the two apart.

use super::{Latency, Measurement, Nanos, Run, Timing};

pub const LATENCY: &str = "latency";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure<'a> {
    pub metric: &'a str,
    pub statistic: &'a str,
    pub unit: &'a str,
    pub value: f64,
    /// The 95% confidence interval of `value`.
    pub interval: Option<[f64; 2]>,
    pub samples: Option<i64>,
    /// The statistic that `value` is written under.
    pub stated_as: &'a str,
    pub place: Place,
}

/// What a measure is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quantity<'a> {
    pub metric: &'a str,
    pub statistic: &'a str,
    pub unit: &'a str,
}

/// Where in a run's spec a measure is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Timing,
    Measurement(usize),
}

impl Measure<'_> {
    /// Whether a mean stands in for a median here, or the reverse.
    pub fn stands_in(&self) -> bool {
        usual_statistic(self.stated_as) != usual_statistic(self.statistic)
    }

    /// Whether two measures are statistics of one quantity in one unit.
    pub fn is_like(&self, other: &Measure) -> bool {
        self.metric == other.metric && self.unit == other.unit
    }

    /// The value, if it is a time.
    pub fn nanoseconds(&self) -> Option<f64> {
        Some(self.value * crate::base::quantity::nanoseconds_in(self.unit)?)
    }

    /// The field that a finding about the value points to.
    pub fn value_field(&self) -> String {
        match self.place {
            Place::Timing => format!("spec.timing.latencyNs.{}", self.stated_as),
            Place::Measurement(index) => format!("spec.measurements.{index}.value"),
        }
    }
}

impl Latency {
    fn statistics(&self) -> [(&'static str, Option<Nanos>); 7] {
        [
            ("median", self.median),
            ("mean", self.mean),
            ("minimum", self.minimum),
            ("p05", self.p05),
            ("p95", self.p95),
            ("maximum", self.maximum),
            ("mad", self.mad),
        ]
    }
}

impl Timing {
    fn measures(&self) -> impl Iterator<Item = Measure<'_>> {
        self.latency_ns.statistics().into_iter().filter_map(|(statistic, time)| Some(self.measure(statistic, time?)))
    }

    fn measure(&self, statistic: &'static str, time: Nanos) -> Measure<'_> {
        Measure {
            metric: LATENCY,
            statistic,
            unit: "ns",
            value: time.0 as f64,
            interval: None,
            samples: self.samples.map(|count| count.0),
            stated_as: statistic,
            place: Place::Timing,
        }
    }

    /// Each stands in for the other.
    fn mean_or_median(&self, prefers_mean: bool) -> Option<Measure<'_>> {
        let mean = || Some(self.measure("mean", self.latency_ns.mean?));
        let median = || Some(self.measure("median", self.latency_ns.median?));
        if prefers_mean { mean().or_else(median) } else { median().or_else(mean) }
    }

    /// The mean or the median, whichever the timing names.
    pub fn centre(&self) -> Option<Measure<'_>> {
        self.mean_or_median(*self.primary_statistic == *"mean")
    }

    pub fn interval(&self) -> Option<[f64; 2]> {
        self.latency_ns.confidence95.map(|ends| ends.map(|end| end.0 as f64))
    }
}

/// The spelling that `timing` has for a statistic.
pub fn usual_statistic(statistic: &str) -> &str {
    match statistic {
        "min" => "minimum",
        "max" => "maximum",
        "p5" => "p05",
        "p50" => "median",
        "average" | "avg" => "mean",
        other => other,
    }
}

impl Measurement {
    fn measure(&self, index: usize) -> Measure<'_> {
        Measure {
            metric: &self.metric,
            statistic: &self.statistic,
            unit: &self.unit,
            value: self.value.0,
            interval: None,
            samples: self.sample_count.map(|count| count.0),
            stated_as: &self.statistic,
            place: Place::Measurement(index),
        }
    }
}

impl Run {
    /// Every figure that the run states, as it is written.
    pub fn measures(&self) -> impl Iterator<Item = Measure<'_>> {
        let listed = self.measurements.iter().flatten().enumerate().map(|(index, stated)| stated.measure(index));
        self.timing.iter().flat_map(Timing::measures).chain(listed)
    }

    /// The figure that the run is ranked by: the statistic that its timing names, or else its first measurement.
    pub fn primary(&self) -> Option<Measure<'_>> {
        let Some(timing) = &self.timing else { return self.measures().next() };
        let wanted = usual_statistic(&timing.primary_statistic);
        let (stated, value) = match wanted {
            "mean" | "median" => timing.mean_or_median(wanted == "mean").map(|stated| (stated, stated.value))?,
            _ => {
                let named = self.measures().find(|m| m.metric == LATENCY && usual_statistic(m.statistic) == wanted)?;
                (named, named.nanoseconds()?)
            }
        };
        // An interval around the centre says nothing of a percentile.
        let interval = timing.interval().filter(|[low, high]| (*low..=*high).contains(&value));
        Some(Measure { statistic: &timing.primary_statistic, unit: "ns", value, interval, ..stated })
    }

    /// What the run is grouped by. A timing that lacks the statistic that it names is still in that group.
    pub fn quantity(&self) -> Option<Quantity<'_>> {
        if let Some(Measure { metric, statistic, unit, .. }) = self.primary() {
            return Some(Quantity { metric, statistic, unit });
        }
        let timing = self.timing.as_ref().filter(|timing| timing.centre().is_some())?;
        Some(Quantity { metric: LATENCY, statistic: &timing.primary_statistic, unit: "ns" })
    }

    /// The field that names the statistic that the run is ranked by.
    pub fn statistic_field(&self) -> &'static str {
        if self.timing.is_some() { "spec.timing.primaryStatistic" } else { "spec.measurements.0.statistic" }
    }

    /// The field to point to when a run's result is missing.
    pub fn result_field(&self) -> &'static str {
        match (&self.timing, &self.measurements) {
            (Some(_), _) => "spec.timing.latencyNs",
            (None, Some(_)) => "spec.measurements",
            (None, None) => "spec.status",
        }
    }
}
