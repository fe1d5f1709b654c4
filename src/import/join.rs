//! `--operation`, `--protocol` and `--environment`: results enter groups that exist, but only where
//! nothing that the file states contradicts them.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde_json::Value;

use super::Options;
use super::row::{Row, skip};
use crate::author::workload::{Request, Workloads};
use crate::author::{Batch, device};
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::manifest::*;
use crate::text::{quote, token};

/// The statistic of a file that does not say what its numbers are. The protocol then does.
pub const UNSTATED: &str = "reported";

pub struct Join<'w> {
    options: &'w Options,
    workloads: Option<Workloads<'w>>,
    pub protocol: Option<Digest>,
    pub environment: Option<Digest>,
    /// The file's own timer for each metric.
    timers: HashMap<String, Value>,
}

impl<'w> Join<'w> {
    pub fn new(batch: &mut Batch<'w>, options: &'w Options) -> Result<Self> {
        let mut named =
            |flag, text: &Option<String>, kind| text.as_ref().map(|text| batch.named(flag, text, &[kind])).transpose();
        let operation = named("--operation", &options.operation, Kind::Operation)?;
        let protocol = named("--protocol", &options.protocol, Kind::Protocol)?;
        let environment = named("--environment", &options.environment, Kind::Environment)?;
        let hardware = environment.map(|environment| &batch.get::<Environment>(environment).spec.hardware);
        if let Some((_, hardware)) =
            options.gpu.as_ref().zip(hardware).filter(|(gpu, hardware)| !device::is_described(gpu, hardware))
        {
            return Err(Error::usage(format!(
                "--gpu contradicts --environment, which is {}. Drop one.",
                quote(&hardware.device())
            )));
        }
        let workloads = operation.map(|operation| Workloads::of(batch, operation));
        Ok(Self { options, workloads, protocol, environment, timers: HashMap::default() })
    }

    pub fn operation(&self) -> Option<Digest> {
        self.workloads.as_ref().map(|workloads| workloads.operation.digest())
    }

    /// Ranks a row by the statistic that the protocol names, if the file has it.
    pub fn adapt_to_protocol(&mut self, batch: &Batch, row: &mut Row) -> Result<()> {
        let Some(protocol) = self.protocol else { return Ok(()) };
        let method = &batch.get::<Protocol>(protocol).spec.measurement;
        let (wanted, own) = (&*method.primary_statistic, &row.protocol.spec["measurement"]);
        let refuse = |problem: String| Err(Error::usage(format!("--protocol does not fit this file: {problem}.")));
        let is_timed = row.run["timing"].is_object();
        let first = &row.run["measurements"][0];
        if !is_timed && !first.is_object() {
            return Ok(());
        }
        let metric = if is_timed { "latency" } else { first["metric"].as_str().unwrap_or_default() }.to_owned();
        if *self.timers.entry(metric.clone()).or_insert_with(|| own["timer"].clone()) != own["timer"] {
            return refuse(
                "its results were taken with different timers. Import each kind on its own, with --only".into(),
            );
        }
        let better = own["better"].as_str().unwrap_or("lower");
        if method.better.unwrap_or(Better::Lower).word() != better {
            return refuse(format!("for {metric}, {better} is better, and the protocol ranks the other way"));
        }
        match (is_timed, first["statistic"].as_str()) {
            (true, _) if row.run["timing"]["primaryStatistic"] == wanted => {}
            (true, _) if matches!(wanted, "mean" | "median") && row.run["timing"]["latencyNs"][wanted].is_number() => {
                row.run["timing"]["primaryStatistic"] = wanted.into();
                // The interval was the other statistic's.
                row.run["timing"]["latencyNs"]["confidence95"] = Value::Null;
            }
            (false, Some(stated)) if stated == wanted || stated == UNSTATED => {
                row.run["measurements"][0]["statistic"] = wanted.into()
            }
            _ => return refuse(format!("it ranks by the {wanted}, which the file does not give")),
        }
        Ok(())
    }

    /// The workload to file a row under, given the one that the file describes.
    pub fn workload(&self, batch: &mut Batch, own: Document) -> Result<Digest, Fault> {
        let stated = own.to::<Workload>().map(|workload| &workload.spec);
        let (Some(workloads), Some(stated)) =
            (&self.workloads, stated.filter(|s| Some(s.operation()) != self.operation()))
        else {
            return Ok(batch.adopt(own));
        };
        let Some(stated) = stated.case() else { return Ok(batch.adopt(own)) };
        let digest =
            workloads.pick(batch, &self.request(stated, &workloads.operation.spec)?).map_err(|fault| Fault {
                remedy: format!("{} --rename OLD=NEW and --ignore NAME adapt the file's names.", fault.remedy),
                ..fault
            })?;
        let mut tensors: Vec<_> =
            batch.get::<Workload>(digest).spec.case().iter().flat_map(|case| case.tensors.values()).collect();
        for (name, tensor) in stated.tensors.iter().filter(|_| workloads.operation.spec.has_signature()) {
            let Some(index) = tensors
                .iter()
                .position(|other| other.shape == tensor.shape && dtype::satisfies(&tensor.dtype, &other.dtype))
            else {
                let message =
                    format!("the operation has no input like `{name}`, {} {}", tensor.dtype, shape_text(&tensor.shape));
                return Err(skip("WORKLOAD_MISMATCH", message));
            };
            tensors.swap_remove(index);
        }
        Ok(digest)
    }

    fn request(&self, stated: &Case, operation: &Operation) -> Result<Request, Fault> {
        let Options { axis, scalar, parameter, rename, ignore, .. } = self.options;
        let key = |name: &str| {
            let renamed = rename.iter().find(|(old, _)| old == name).map_or(name, |(_, new)| new);
            (!ignore.iter().any(|ignored| token(ignored) == name)).then(|| renamed.to_owned())
        };
        let mut request = Request {
            axes: stated.axis_values().filter_map(|(name, value)| Some((key(name)?, value))).collect(),
            parameters: stated
                .parameter_values()
                .filter_map(|(name, value)| Some((key(name)?, value.to_owned())))
                .collect(),
            scalars: stated
                .scalars
                .iter()
                .flatten()
                .filter_map(|(name, scalar)| Some((key(name)?, scalar.value.0)))
                .collect(),
            comparator: None,
        };
        let mut given = Request::default();
        parameter.iter().for_each(|(name, value)| given.set_text(name, value));
        supply("--axis", &mut request.axes, axis.iter().map(|(name, value)| (name.clone(), value.0)))?;
        supply("--scalar", &mut request.scalars, scalar.iter().map(|(name, value)| (name.clone(), value.0)))?;
        supply("--parameter", &mut request.parameters, given.parameters)?;
        // A signature fixes the dtype, so the file's must be the same, and is then said already.
        if let Some(stated) = request.parameters.get("dtype").filter(|_| operation.has_signature()) {
            let mut tensors = operation.inputs.iter().filter_map(|input| input.tensor.as_ref());
            if !tensors.any(|tensor| dtype::usual(&tensor.dtype) == stated) {
                return Err(skip("WORKLOAD_MISMATCH", format!("it is {stated}, and the operation has no such input")));
            }
            request.parameters.remove("dtype");
        }
        Ok(request)
    }
}

/// Adds what a flag gives to what the file states, unless the two disagree.
fn supply<V: Clone + PartialEq>(
    flag: &str,
    stated: &mut BTreeMap<String, V>,
    given: impl IntoIterator<Item = (String, V)>,
) -> Result<(), Fault> {
    for (name, value) in given {
        if *stated.entry(name.clone()).or_insert(value.clone()) != value {
            return Err(skip("WORKLOAD_MISMATCH", format!("the file gives another value for {flag} {name}")));
        }
    }
    Ok(())
}
