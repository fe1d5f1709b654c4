//! How to measure for a group, in plain words, as far as its source states it.
//!
//! A protocol's fields say most of it. Its labels `warmup`, `repeats`, `cache`, `script` and `command` say what those
//! cannot, and an operation's labels `script` and `command` come before the protocol's.

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::quantity::{self, exact};
use kernelindex_core::base::text::{clip, count, list};
use kernelindex_core::manifest::*;
use kernelindex_core::rank::Group;
use serde::{Deserialize, Serialize};

use super::SCHEMA_VERSION;
use crate::standard::{Task, Tolerances};
use crate::wording::words;

pub const LABELS: [&str; 5] = ["warmup", "repeats", "cache", "script", "command"];
const SEE_METHOD: &str = "See the method.";
const NOT_STATED: &str = "Not stated by the source.";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HowTo {
    pub steps: Vec<Step>,
    /// The source's own script, as an address or a path, and its own command.
    pub script: Option<String>,
    pub source_command: Option<String>,
    /// What joins the group. Null where `add run` cannot, since it takes times only.
    pub command: Option<String>,
    /// For a group of the standard protocol: a Python file to start from, which `command` measures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starter: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub topic: String,
    pub text: String,
}

/// `protocols/ID.json`: the directions that all the groups of one protocol share.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ProtocolData {
    pub schema_version: u8,
    pub id: Id,
    /// The method in its author's words.
    pub method: Option<String>,
    pub steps: Vec<Step>,
    pub script: Option<String>,
    pub source_command: Option<String>,
}

fn steps<const N: usize>(stated: [(&str, Option<String>); N]) -> Vec<Step> {
    stated.into_iter().filter_map(|(topic, text)| Some(Step { topic: topic.into(), text: text? })).collect()
}

impl ProtocolData {
    pub fn new(protocol: &Manifest<Protocol>) -> Self {
        let method = &protocol.spec.measurement;
        let label = |key| protocol.metadata.label(key).map(str::to_owned);
        let notes = protocol.spec.comparability.as_ref().and_then(|rules| rules.notes.as_deref());
        let silent = || if notes.is_some() { SEE_METHOD.to_owned() } else { NOT_STATED.to_owned() };
        Self {
            schema_version: SCHEMA_VERSION,
            id: protocol.digest().id(),
            method: notes.map(str::to_owned),
            steps: steps([
                ("Timer", Some(timer(method))),
                ("Warm-up", Some(warm_up(method).or(label("warmup")).unwrap_or_else(silent))),
                ("Repeats", Some(repeats(method).or(label("repeats")).unwrap_or_else(silent))),
                ("Cache", Some(label("cache").or(regeneration(method)).unwrap_or_else(silent))),
                ("Outliers", method.outlier_policy.as_deref().map(str::to_owned)),
            ]),
            script: label("script").or_else(|| harness(&protocol.spec.harness)),
            source_command: label("command"),
        }
    }

    /// Whether a step leaves it to the method to say.
    pub fn leans_on_method(&self) -> bool {
        self.steps.iter().any(|step| step.text == SEE_METHOD)
    }
}

impl HowTo {
    /// What a group adds to its protocol's directions. `None` for a group whose runs measured nothing.
    pub fn new(group: &Group) -> Option<Self> {
        let parts = group.setting();
        let measured = group.measure()?;
        let label = |key| parts.operation.metadata.label(key).map(str::to_owned);
        let protocol_lacks = |key: &str| parts.protocol.metadata.label(key).is_none();
        let lacks_repeats = protocol_lacks("repeats") && repeats(&parts.protocol.spec.measurement).is_none();
        let mut script = label("script");
        if script.is_none() && protocol_lacks("script") {
            script = reference(parts.operation);
        }
        let task = Task::of_parts(parts);
        Some(Self {
            steps: steps([
                ("Inputs", Some(inputs(parts.workload))),
                ("Samples", if lacks_repeats { sample_count(group) } else { None }),
                ("Clocks", clocks(parts)),
                ("Statistic", Some(format!("Report the {} {}.", words(measured.statistic), words(measured.metric)))),
                ("Tolerance", Some(task.as_ref().map_or_else(|| tolerance(parts), standard_tolerance))),
            ]),
            script,
            source_command: label("command"),
            command: command_to_join(group),
            starter: task.map(|task| task.starter()),
        })
    }

    /// The whole directions, with the protocol's steps after the inputs.
    pub fn with(self, protocol: ProtocolData) -> Self {
        let method = protocol.method.map(|text| Step { topic: "Method".into(), text });
        let mut own = self.steps.into_iter();
        Self {
            steps: own.next().into_iter().chain(method).chain(protocol.steps).chain(own).collect(),
            script: self.script.or(protocol.script),
            source_command: self.source_command.or(protocol.source_command),
            command: self.command,
            starter: self.starter,
        }
    }
}

/// `None` unless the group ranks a plain time, which is all that `add run` takes.
pub fn command_to_join(group: &Group) -> Option<String> {
    let measured = group.measure()?;
    let is_time = measured.metric == LATENCY && measured.unit == "ns" && group.better == Better::Lower;
    is_time.then(|| command(group.setting()))
}

/// The words in capitals are for the contributor to replace.
pub fn command(parts: &Parts) -> String {
    if let Some(task) = Task::of_parts(parts) {
        return task.command();
    }
    format!(
        "kernelindex add run --workload {} --protocol {} --environment {} --implementation NAME --language LANGUAGE --time TIME",
        parts.workload.digest().id(),
        parts.protocol.digest().id(),
        parts.environment.digest().id()
    )
}

fn inputs(workload: &Manifest<Workload>) -> String {
    let case = match &workload.spec {
        Workload::Case(case) => case,
        Workload::Suite(suite) => {
            let aggregate = words(&suite.aggregation.statistic);
            return format!("Run each of the suite's {}, and take the {aggregate}.", count(suite.cases.len(), "case"));
        }
    };
    let tensor = |(name, tensor): (&Token, &Tensor)| {
        let filling = tensor.data.as_ref().map_or(String::new(), |data| format!(" ({})", words(&data.generator)));
        format!("{name}: {} {}{filling}", tensor.dtype, shape_text(&tensor.shape))
    };
    let mut terms: Vec<_> = case.tensors.iter().map(tensor).collect();
    if terms.is_empty() {
        terms.extend(case.axis_values().map(|(name, value)| format!("{name}={value}")));
    }
    terms.extend(case.scalars.iter().flatten().map(|(name, scalar)| format!("{name}={}", scalar.value)));
    terms.extend(case.parameter_values().map(|(name, value)| format!("{name}={}", clip(value, 80))));
    if terms.is_empty() { NOT_STATED.into() } else { clip(&list(terms, 40), 1000).into_owned() + "." }
}

fn timer(method: &Method) -> String {
    let mut text =
        words(&method.timer).replace("cuda", "CUDA").replace("cupti", "CUPTI").replace("do bench", "do_bench");
    for (is_included, what) in [(method.compile_included, "compiling"), (method.setup_included, "setup")] {
        if let Some(is_included) = is_included {
            text += &format!(", {} {what}", if is_included { "with" } else { "without" });
        }
    }
    text + "."
}

fn warm_up(method: &Method) -> Option<String> {
    let calls = method.warmup_iterations.map(|calls| count(calls.0 as usize, "call"));
    let time = method.warmup_duration.map(|time| time.to_string());
    let stated: Vec<_> = calls.into_iter().chain(time).collect();
    (!stated.is_empty()).then(|| format!("{}, not timed.", stated.join(" and ")))
}

fn repeats(method: &Method) -> Option<String> {
    let calls = method.measured_iterations.map(|calls| count(calls.0 as usize, "timed call"));
    let samples = method.samples.map(|samples| count(samples.0 as usize, "sample"));
    let stated: Vec<_> = calls.into_iter().chain(samples).collect();
    (!stated.is_empty()).then(|| stated.join(", ") + ".")
}

/// What the group's best run did, where the protocol does not say.
fn sample_count(group: &Group) -> Option<String> {
    let samples = group.setting().run.spec.primary()?.samples?;
    Some(format!("The first run here took {}.", count(samples as usize, "sample")))
}

fn regeneration(method: &Method) -> Option<String> {
    Some(format!("Inputs are renewed: {}.", words(method.input_regeneration.as_deref()?)))
}

fn clocks(parts: &Parts) -> Option<String> {
    let by_protocol = parts.protocol.spec.device_policy.as_ref().and_then(|policy| policy.clocks_locked);
    let is_locked =
        by_protocol.or(parts.environment.spec.settings.as_ref().and_then(|settings| settings.clocks_locked))?;
    Some(if is_locked { "Locked." } else { "Not locked." }.into())
}

fn standard_tolerance(task: &Task) -> String {
    let Tolerances { overall, worst } = task.dtype.limits();
    format!("The error against an fp64 reference is at most {overall} overall, and {worst} for any element.")
}

fn tolerance(parts: &Parts) -> String {
    let comparator = parts.workload.spec.comparator();
    let check = parts.protocol.spec.correctness.as_ref();
    let comparator = match check {
        _ if comparator != NOT_ASSERTED => comparator,
        Some(check) => &check.comparator,
        None => return "The source records no check of the output.".into(),
    };
    let mut text = format!("Check the output by {}", words(comparator));
    text.extend(check.map(|check| format!(" against {}", check.reference.trim_end_matches('.'))));
    if let Some(Case { correctness, .. }) = parts.workload.spec.case() {
        text.extend(correctness.max_absolute_error.map(|error| format!(", to {} absolute", exact(error.0))));
        text.extend(correctness.max_relative_error.map(|error| format!(", to {} relative", exact(error.0))));
        let percent = |ratio: Ratio| quantity::significant(ratio.0 * 100.0, 3);
        text.extend(correctness.required_matched_ratio.map(|ratio| format!(", on {}% of it", percent(ratio))));
    }
    text + "."
}

fn reference(operation: &Manifest<Operation>) -> Option<String> {
    let artifact = operation.spec.reference.as_ref()?.artifact.as_ref()?;
    kernelindex_core::base::escape::link(&artifact.uri).map(str::to_owned)
}

/// At the commit that is known.
fn harness(harness: &Harness) -> Option<String> {
    let repository = harness.repository.as_deref()?.trim_end_matches('/');
    Some(match &harness.commit {
        Some(commit) if repository.starts_with("https://github.com/") => format!("{repository}/tree/{commit}"),
        _ => repository.to_owned(),
    })
}
