//! Raw timing samples: reading a file of them, and their statistics.

use serde_json::{Value, json};

use crate::diagnostic::Fault;
use crate::limits;
use crate::manifest::{MAX_INTEGER, split_unit};
use crate::text::{quantity, quote};

/// Positive times in nanoseconds, in rising order. Never empty.
pub struct Samples(Vec<f64>);

const FORM: &str = "Write one time a line, as in `8.12 us`, or a JSON list of numbers.";

impl Samples {
    pub fn new(mut nanoseconds: Vec<f64>) -> Option<Self> {
        nanoseconds.sort_by(f64::total_cmp);
        (!nanoseconds.is_empty()).then_some(Self(nanoseconds))
    }

    /// Reads a time a line, under an optional heading, or a JSON list. `unit` is the nanoseconds in
    /// a bare number; a heading such as `latency_ms` or `time (us)` gives it too.
    pub fn parse(text: &str, mut unit: Option<f64>) -> Result<Self, Fault> {
        let is_list = text.trim_start().starts_with('[');
        if is_list && !text.trim_end().ends_with(']') {
            return Err(
                Fault::new("INVALID_SAMPLES", "the list of samples is cut off", FORM).on_line(text.lines().count())
            );
        }
        let (mut times, mut first) = (Vec::new(), true);
        for (index, line) in text.lines().enumerate() {
            let line = line.split('#').next().unwrap_or_default();
            let cells =
                line.split(|c| is_list && matches!(c, '[' | ']' | ',')).map(|cell| cell.trim().trim_matches('"'));
            for cell in cells.filter(|cell| !cell.is_empty()) {
                let fault = |problem: &str, remedy| {
                    Fault::new("INVALID_SAMPLES", format!("{} {problem}", quote(cell)), remedy).on_line(index + 1)
                };
                if std::mem::take(&mut first) && !is_list && is_heading(cell) {
                    let stated = cell.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
                    let stated = stated.and_then(|word| quantity::nanoseconds_in(&word.to_lowercase()));
                    if stated.zip(unit).is_some_and(|(stated, given)| stated != given) {
                        return Err(fault("names another unit than --unit does", "Drop the flag, or correct it."));
                    }
                    unit = unit.or(stated);
                    continue;
                }
                let (number, own_unit) = split_unit(cell);
                let factor = match (number.parse::<f64>(), own_unit) {
                    _ if cell.contains(',') => {
                        return Err(fault("is ambiguous: a comma may mark decimals, thousands or columns", FORM));
                    }
                    (Err(_), _) | (_, Some(Err(_))) => return Err(fault("is not a time", FORM)),
                    (Ok(_), Some(Ok(factor))) => factor,
                    (Ok(_), None) => {
                        unit.ok_or_else(|| fault("has no unit", "Give one with --unit ns, us, ms or s."))?
                    }
                };
                let time = number.parse::<f64>().unwrap_or_default() * factor;
                if !(0.5..=MAX_INTEGER as f64).contains(&time) {
                    return Err(fault("is not a possible time", "Remove failed samples, and check the unit."));
                }
                if times.len() == limits::SAMPLES {
                    return Err(
                        Fault::limit("the number of samples", limits::SAMPLES, "Take fewer.").on_line(index + 1)
                    );
                }
                times.push(time);
            }
        }
        Self::new(times).ok_or_else(|| Fault::new("INVALID_SAMPLES", "the file holds no samples", FORM))
    }

    /// For an artifact, whose bare numbers may be in any unit: the reading that has `centre` as its
    /// median or mean, to 5%. If there is none, the file does not show this run.
    pub fn around(text: &str, centre: f64) -> Option<Self> {
        let agrees =
            |samples: &Self| [samples.median(), samples.mean()].iter().any(|own| (own / centre - 1.0).abs() < 0.05);
        [1.0, 1e3, 1e6, 1e9].into_iter().filter_map(|unit| Self::parse(text, Some(unit)).ok()).find(agrees)
    }

    pub fn values(&self) -> &[f64] {
        &self.0
    }

    /// Interpolates between neighbours, as NumPy does by default.
    fn quantile(&self, q: f64) -> f64 {
        let place = q * (self.0.len() - 1) as f64;
        let (below, above) = (self.0[place.floor() as usize], self.0[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    pub fn mean(&self) -> f64 {
        (self.0.iter().sum::<f64>() / self.0.len() as f64).clamp(self.0[0], self.0[self.0.len() - 1])
    }

    /// A 95% interval for the mean (Student's t) or the median (order statistics). Fewer than six
    /// samples cannot bound a median at that level, and get no interval.
    fn interval(&self, statistic: &str) -> Option<[f64; 2]> {
        let n = Some(self.0.len() as f64).filter(|n| *n >= 6.0)?;
        if statistic == "mean" {
            let mean = self.mean();
            let variance = self.0.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (n - 1.0);
            // The series for t in powers of 1/df; within 0.1% from five degrees of freedom.
            let t = [1.959_964, 2.372_272, 2.822_499, 2.555_85, 1.589_53]
                .iter()
                .rev()
                .fold(0.0, |sum, term| sum / (n - 1.0) + term);
            let half = t * (variance / n).sqrt();
            return Some([(mean - half).max(self.0[0]), mean + half]);
        }
        // The most samples that may be cut from each end while Binomial(n, 1/2) leaves 2.5% below.
        let (mut log_term, mut below, mut cut) = (-n * 2f64.ln(), 0.0, 0);
        loop {
            below += log_term.exp();
            log_term += ((n - cut as f64) / (cut as f64 + 1.0)).ln();
            if below + log_term.exp() > 0.025 {
                return Some([self.0[cut], self.0[self.0.len() - 1 - cut]]);
            }
            cut += 1;
        }
    }

    /// A run's `timing`.
    pub fn timing(&self, statistic: &str) -> Value {
        let whole = |time: f64| time.round() as i64;
        let median = self.median();
        let mut latency = json!({"median": whole(median), "mean": whole(self.mean())});
        if let Some(deviations) =
            Self::new(self.0.iter().map(|time| (time - median).abs()).collect()).filter(|_| self.0.len() > 1)
        {
            for (name, q) in [("minimum", 0.0), ("p05", 0.05), ("p95", 0.95), ("maximum", 1.0)] {
                latency[name] = whole(self.quantile(q)).into();
            }
            latency["mad"] = whole(deviations.median()).into();
            latency["confidence95"] = json!(self.interval(statistic).map(|ends| ends.map(whole)));
        }
        json!({"primaryStatistic": statistic, "samples": self.0.len(), "latencyNs": latency})
    }

    /// The artifact that is kept: each time with its unit, in rising order, and nothing else of the file.
    pub fn artifact(&self) -> String {
        self.0.iter().map(|time| format!("{} ns\n", (time * 1000.0).round() / 1000.0)).collect()
    }
}

fn is_heading(cell: &str) -> bool {
    let failure = ["nan", "inf", "infinity", "null", "none"].contains(&cell.to_lowercase().as_str());
    cell.starts_with(char::is_alphabetic) && !failure && !cell.contains([',', ';', '\t'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_agree_with_the_tables() {
        let upto = |n: u32| Samples::new((1..=n).map(f64::from).collect()).unwrap();
        assert_eq!(upto(5).interval("median"), None);
        assert_eq!(upto(6).interval("median"), Some([1.0, 6.0]));
        assert_eq!(upto(10).interval("median"), Some([2.0, 9.0]));
        assert_eq!(upto(100).interval("median"), Some([40.0, 61.0]));
        // t(9) = 2.2622, and the standard error is 0.95743.
        let [low, high] = upto(10).interval("mean").unwrap();
        assert!((low - 3.3341).abs() < 1e-3 && (high - 7.6659).abs() < 1e-3);
    }

    #[test]
    fn files_are_read_or_refused() {
        let read = |text, unit| Samples::parse(text, unit).map(|samples| samples.0).map_err(|fault| fault.at.line);
        assert_eq!(read("time (us)\n2\n\n1 # warm\n", None), Ok(vec![1000.0, 2000.0]));
        assert_eq!(read("[2,\n 1]", Some(1.0)), Ok(vec![1.0, 2.0]));
        assert_eq!(read("1 ms\n2\n", None), Err(2));
        assert_eq!(read("NaN\n2\n", Some(1.0)), Err(1));
        assert_eq!(read("1\n8,12\n", Some(1.0)), Err(2));
        assert_eq!(read("1\n-1\n", Some(1.0)), Err(2));
    }
}
