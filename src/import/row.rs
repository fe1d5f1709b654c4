//! One result as a format reads it, and the pieces that formats build it from.

use serde_json::{Value, json};

use super::Options;
use crate::author::Draft;
use crate::author::workload::Request;
pub use crate::author::workload::without_paths;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::manifest::{MAX_INTEGER, Status, Time};
use crate::text::{clip, quote, slug, token};

/// The specs lack their references, which the builder fills in.
#[derive(Clone)]
pub struct Row {
    /// The file's name for what was measured.
    pub benchmark: String,
    pub operation: Draft,
    pub workload: Value,
    pub implementation: Draft,
    pub protocol: Draft,
    /// The GPU, if the file names it.
    pub device: Option<String>,
    /// More of the environment's spec.
    pub machine: Value,
    pub run: Value,
    pub observed: Option<Time>,
}

/// Why a row is left out. The report counts by `code`.
pub fn skip(code: &'static str, message: impl Into<String>) -> Fault {
    Fault::new(code, message, "")
}

/// A measured value. Tools write a failure as -1, 0, null, NaN or an empty cell.
pub fn positive(value: Option<f64>) -> Result<f64, Fault> {
    value
        .filter(|value| value.is_finite() && *value > 0.0)
        .ok_or_else(|| skip("NO_MEASUREMENT", "the value is missing, zero, negative or not a number"))
}

/// A measured time in whole nanoseconds, given the nanoseconds in its unit.
pub fn nanoseconds(value: Option<f64>, unit: f64) -> Result<i64, Fault> {
    let time = (positive(value)? * unit).round();
    if (1.0..=MAX_INTEGER as f64).contains(&time) {
        Ok(time as i64)
    } else {
        Err(skip("NO_MEASUREMENT", "the time is under a nanosecond, or absurdly long"))
    }
}

pub fn measurement(metric: &str, statistic: &str, unit: &str, value: f64) -> Value {
    json!({"metric": metric, "unit": unit, "statistic": statistic, "value": crate::manifest::Number::<0>(value)})
}

/// The start of a run's spec.
pub fn run(status: Status, source: &str, benchmark: &str) -> Value {
    json!({"status": status, "sourceNative": {"source": source, "benchmark": clip(benchmark, 200)}})
}

/// Keeps the source's own figures beside a run, less any that are not numbers.
pub fn add_metrics<'a>(run: &mut Value, metrics: impl IntoIterator<Item = (&'a str, Option<f64>)>) {
    for (name, value) in metrics {
        if let Some(value) = value.filter(|value| value.is_finite()) {
            run["sourceNative"]["metrics"][name] = value.into();
        }
    }
}

impl Request {
    /// Adds a setting as a tool wrote it: an axis if it is whole, else a parameter.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let (key, value) = (token(name), value.trim());
        if self.axes.contains_key(&key) || self.parameters.contains_key(&key) {
            return Err(skip("INVALID_ROW", format!("two settings would both be named {}", quote(&key))));
        }
        match value.parse::<f64>() {
            Ok(whole) if whole.fract() == 0.0 && whole.abs() <= MAX_INTEGER as f64 => {
                self.axes.insert(key, whole as i64);
            }
            _ => self.set_text(&key, value),
        }
        Ok(())
    }
}

/// A name as it is hashed. Unlike a slug, it keeps `c++` apart from `c`.
pub fn identifier(name: &str) -> String {
    without_paths(&crate::text::fold(name.trim()))
}

/// An operation that a format knows by name alone. Names are not hashed, so the expression carries them.
pub fn named_operation(suite: &str, benchmark: &str) -> Draft {
    let (suite, name) = (identifier(suite), without_paths(benchmark));
    let expression = format!("The benchmark \"{name}\" of the suite \"{suite}\".");
    let semantics = json!({"expression": expression, "mutation": "none", "determinism": "unspecified"});
    let spec = json!({"family": family(&name), "axes": {}, "inputs": [], "outputs": [], "semantics": semantics});
    Draft::new(&format!("{suite} {name}"), &format!("{name} ({suite})"), spec)
}

/// An implementation that a format knows by name alone. The suite or project keeps two people's `triton` apart.
pub fn named_implementation(options: &Options, title: &str, symbol: &str, language: &str) -> Draft {
    let scope = options.project.as_ref().or(options.suite.as_ref()).map(|scope| identifier(scope));
    let symbol = scope.into_iter().chain([without_paths(symbol)]).collect::<Vec<_>>().join("::");
    implementation(&without_paths(title), json!({"language": language, "symbol": fit(&symbol, 200)}))
}

/// Shortens text that is hashed, without making two long texts equal.
pub fn fit(text: &str, limit: usize) -> String {
    match clip(text, limit) {
        short if short == text => text.to_owned(),
        _ => format!("{}{}", clip(text, limit - 16), Digest::of_bytes(text.as_bytes()).id()),
    }
}

pub fn implementation(title: &str, callable: Value) -> Draft {
    let support = json!({"hardwareArchitectures": [], "dtypes": []});
    Draft::new(title, title, json!({"projectRevision": {}, "callable": callable, "support": support, "licensing": {}}))
}

pub fn protocol(name: &str, harness: [&str; 2], timer: &str, statistic: &str, notes: &str) -> Draft {
    let spec = json!({
        "harness": {"name": harness[0], "repository": harness[1]},
        "measurement": {"timer": timer, "primaryStatistic": statistic},
        "comparability": {"family": token(name), "notes": notes},
    });
    Draft::new(name, name, spec)
}

/// Each family with the words that mark it. A word after `=` must stand alone.
const FAMILIES: [(&str, &[&str]); 17] = [
    ("attention", &["attention"]),
    ("layernorm", &["layernorm"]),
    ("rmsnorm", &["rmsnorm"]),
    ("groupnorm", &["groupnorm"]),
    ("batchnorm", &["batchnorm"]),
    ("instancenorm", &["instancenorm"]),
    ("normalization", &["norm"]),
    ("gemm", &["gemm", "matmul", "matrix", "bmm", "linear"]),
    ("conv", &["=conv", "conv1d", "conv2d", "conv3d", "convtranspose", "convolution"]),
    ("softmax", &["softmax"]),
    ("pooling", &["pool"]),
    ("cross-entropy", &["crossentropy"]),
    ("kl-divergence", &["kldiv"]),
    ("loss", &["loss"]),
    ("scan", &["cumsum", "cumprod"]),
    ("reduction", &["=sum", "=mean", "=min", "=max", "=argmin", "=argmax"]),
    ("activation", &["elu", "glu", "sigmoid", "tanh", "swish", "silu", "mish", "softplus", "softsign"]),
];

/// The family of the first word that marks one.
pub fn family_of_words<'a>(words: impl IntoIterator<Item = &'a str>) -> &'static str {
    let of_word = |word: &str| {
        let word = word.to_lowercase();
        let marks = |mark: &&str| mark.strip_prefix('=').map_or_else(|| word.contains(*mark), |whole| word == whole);
        FAMILIES.iter().find(|(_, words)| words.iter().any(marks)).map(|(family, _)| *family)
    };
    words.into_iter().find_map(of_word).unwrap_or("other")
}

/// For names such as `fused_linear_cross_entropy`, which end in what they are.
fn family(name: &str) -> &'static str {
    let name = slug(name).replace("-norm", "norm").replace("cross-entropy", "crossentropy").replace("kl-div", "kldiv");
    family_of_words(name.replace("jsd", "loss").rsplit('-'))
}
