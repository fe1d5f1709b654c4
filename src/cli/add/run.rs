use std::path::PathBuf;

use serde_json::{Value, json};

use super::implementation::ImplementationFlags;
use super::machine::MachineFlags;
use super::{Written, artifact};
use crate::author::workload::{Request, Workloads};
use crate::author::{Batch, Draft, misuse};
use crate::cli::flags::{duration, pair, parsed, time_unit};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::limits;
use crate::manifest::*;
use crate::samples::Samples;
use crate::store::{self, additions::NewFile};
use crate::text::slug;

#[derive(clap::Args)]
pub struct AddRun {
    /// What was computed: a name in the catalog, or a manifest file
    #[arg(long, value_name = "NAME|FILE", required_unless_present = "workload")]
    operation: Option<String>,
    /// The value of an axis; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = pair::<Int>)]
    axis: Vec<(String, Int)>,
    /// The value of a scalar input
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair::<Number>)]
    scalar: Vec<(String, Number)>,
    /// A setting that is not a whole number, such as dtype=bf16
    #[arg(long, value_name = "NAME=TEXT", value_parser = pair::<Text<2000>>)]
    parameter: Vec<(String, Text<2000>)>,
    /// How the output was checked [default: as for the operation's other workloads]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Token>)]
    comparator: Option<Token>,
    /// The exact workload, in place of axis values
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["axis", "scalar", "parameter", "comparator"])]
    workload: Option<String>,
    /// How it was measured
    #[arg(long, value_name = "NAME|FILE")]
    protocol: String,
    /// Print the manifests and the rank, and write nothing
    #[arg(long)]
    pub dry_run: bool,

    /// The protocol's statistic, with a unit, as in 8.12us
    #[arg(long, value_name = "TIME", value_parser = duration, conflicts_with = "samples", help_heading = RESULT)]
    time: Option<Nanos>,
    /// How many samples --time was taken over
    #[arg(long, value_name = "N", value_parser = parsed::<Int<1>>, requires = "time", help_heading = RESULT)]
    sample_count: Option<Int<1>>,
    /// Raw samples: a time a line, or a JSON list
    #[arg(long, value_name = "FILE", help_heading = RESULT)]
    samples: Option<PathBuf>,
    /// The unit of bare numbers in --samples
    #[arg(long, value_name = "UNIT", value_parser = time_unit, requires = "samples", help_heading = RESULT)]
    unit: Option<f64>,
    /// How it ended, such as incorrect_numerical or timeout
    #[arg(long, value_parser = parsed::<Status>, default_value = "passed", help_heading = RESULT)]
    status: Status,
    /// When it was measured [default: now]
    #[arg(long, value_name = "TIME", value_parser = parsed::<Time>, help_heading = RESULT)]
    observed_at: Option<Time>,
    /// Who measured it
    #[arg(long, value_name = "NAME", help_heading = RESULT)]
    author: Option<String>,

    #[command(flatten)]
    implementation: ImplementationFlags,
    #[command(flatten)]
    machine: MachineFlags,
}

const RESULT: &str = "The result";

/// Refuses a name that is given two values.
fn distinct<T, V: PartialEq>(
    flag: &str,
    pairs: &[(String, T)],
    value: impl Fn(&T) -> V,
) -> Result<std::collections::BTreeMap<String, V>> {
    let map: std::collections::BTreeMap<_, _> =
        pairs.iter().map(|(name, given)| (name.clone(), value(given))).collect();
    match pairs.iter().find(|(name, given)| map[name] != value(given)) {
        Some((name, _)) => Err(Error::usage(format!("{flag} gives `{name}` two values."))),
        None => Ok(map),
    }
}

impl AddRun {
    pub fn write(&self, batch: &mut Batch) -> Result<Written> {
        let mut artifacts = Vec::new();
        let workload = self.workload(batch)?;
        let operation =
            batch.find(batch.get::<Workload>(workload).spec.operation()).and_then(Document::to::<Operation>).cloned();
        let operation =
            operation.ok_or_else(|| Error::usage("--workload: its operation is not in the catalog or the file."))?;
        let protocol = batch.named("--protocol", &self.protocol, &[Kind::Protocol])?;
        let mut spec = self.result(batch.get(protocol), &mut artifacts)?;
        let implementation = self.implementation.pick(batch, &operation, &mut artifacts)?;
        let environment = self.machine.pick(batch)?;
        for (field, digest) in [
            ("implementation", implementation),
            ("workload", workload),
            ("protocol", protocol),
            ("environment", environment),
        ] {
            spec[field] = json!(digest);
        }
        spec["status"] = json!(self.status);
        spec["observedAt"] = json!(self.observed_at.clone().unwrap_or_else(Time::now));
        let kernel = batch.get::<Implementation>(implementation);
        let mut draft =
            Draft::new(&kernel.metadata.name, &format!("{} on {}", kernel.title(), operation.title()), spec);
        draft.metadata["authors"] = json!(self.author.as_ref().map(|name| [json!({"name": name})]));
        let run = draft.unique_document(Kind::Run).map_err(misuse("add run"))?;
        Ok(Written {
            manifest: batch.adopt(run),
            folder: format!("runs/{}", slug(&operation.metadata.name)),
            artifacts,
        })
    }

    fn workload(&self, batch: &mut Batch) -> Result<Digest> {
        let operation = self
            .operation
            .as_ref()
            .map(|operation| batch.named("--operation", operation, &[Kind::Operation]))
            .transpose()?;
        let (Some(operation), None) = (operation, &self.workload) else {
            let workload = batch.named("--workload", self.workload.as_deref().unwrap_or_default(), Kind::WORKLOADS)?;
            if operation.is_some_and(|operation| operation != batch.get::<Workload>(workload).spec.operation()) {
                return Err(Error::usage("--workload belongs to another operation than --operation."));
            }
            return Ok(workload);
        };
        let mut request = Request {
            axes: distinct("--axis", &self.axis, |value| value.0)?,
            parameters: Default::default(),
            scalars: distinct("--scalar", &self.scalar, |value| value.0)?,
            comparator: self.comparator.as_ref().map(Token::to_string),
        };
        distinct("--parameter", &self.parameter, Text::to_string)?
            .iter()
            .for_each(|(name, value)| request.set_text(name, value));
        let workloads = Workloads::of(batch, operation);
        let is_empty = request.axes.is_empty()
            && request.parameters.is_empty()
            && request.scalars.is_empty()
            && request.comparator.is_none();
        match workloads.only().filter(|_| is_empty) {
            Some(workload) => Ok(workload),
            None => workloads.pick(batch, &request).map_err(misuse("--operation")),
        }
    }

    /// The measurement's part of the run's spec.
    fn result(&self, protocol: &Manifest<Protocol>, artifacts: &mut Vec<NewFile>) -> Result<Value> {
        let statistic = &*protocol.spec.measurement.primary_statistic;
        let is_central = matches!(statistic, "mean" | "median");
        let refuse =
            |problem: String| Err(Error::usage(format!("the protocol `{}` {problem}.", protocol.metadata.name)));
        match (self.time, &self.samples) {
            (None, None) if self.status == Status::Passed => {
                Err(Error::usage("give the result, with --time TIME or --samples FILE."))
            }
            (None, None) => Ok(json!({})),
            _ if protocol.spec.measurement.better == Some(Better::Higher) => {
                refuse("ranks higher values first, so it is not for times".into())
            }
            (Some(time), _) if is_central => Ok(
                json!({"timing": {"primaryStatistic": statistic, "samples": self.sample_count, "latencyNs": {statistic: time}}}),
            ),
            (Some(time), _) => Ok(
                json!({"measurements": [{"metric": "latency", "unit": "ns", "statistic": statistic, "value": time, "sampleCount": self.sample_count}]}),
            ),
            (None, Some(_)) if !is_central => {
                refuse(format!("ranks by `{statistic}`, which --samples cannot work out. Give it with --time"))
            }
            (None, Some(path)) => {
                let text = store::read_text(path, limits::ARTIFACT_BYTES)?;
                let samples = Samples::parse(&text, self.unit).map_err(|fault| fault.error(path.to_string_lossy()))?;
                let (file, reference) = artifact(samples.artifact().into_bytes(), "txt");
                let mut timing = samples.timing(statistic);
                timing["rawSamples"] = reference;
                artifacts.push(file);
                Ok(json!({"timing": timing}))
            }
        }
    }
}
