//! The workload for an operation and some axis values: the catalog's, or else a derived one.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{Batch, Draft};
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::manifest::*;
use crate::text::{choose, list, slug};

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub axes: BTreeMap<String, i64>,
    pub parameters: BTreeMap<String, String>,
    pub scalars: BTreeMap<String, f64>,
    pub comparator: Option<String>,
}

impl Request {
    /// Adds a parameter in its usual spelling, so that `1e-6` and `0.000001` are one workload. Plain
    /// decimals stay as written, since `9.10` may be a version.
    pub fn set_text(&mut self, key: &str, value: &str) {
        let value = match value.parse::<f64>() {
            Ok(number) if value.contains(['e', 'E']) && number.abs() <= MAX_INTEGER as f64 => {
                crate::text::quantity::exact(number)
            }
            _ if key == "dtype" => dtype::from_tool(value),
            _ => without_paths(value),
        };
        self.parameters.insert(key.to_owned(), value);
    }

    /// "m=128 n=64 dtype=bf16".
    pub fn summary(&self) -> String {
        let axes = self.axes.iter().map(|(name, value)| format!("{name}={value}"));
        axes.chain(self.parameters.iter().map(|(name, value)| format!("{name}={value}"))).collect::<Vec<_>>().join(" ")
    }

    /// A workload that states no tensors.
    pub fn spec(&self) -> Value {
        let parameters = Some(&self.parameters).filter(|parameters| !parameters.is_empty());
        let comparator = self.comparator.as_deref().unwrap_or(NOT_ASSERTED);
        json!({"axes": self.axes, "parameters": parameters, "tensors": {}, "correctness": {"comparator": comparator}})
    }
}

/// A path could give away a user or a machine. Its hash still tells two inputs apart.
pub fn without_paths(text: &str) -> String {
    let is_path = |word: &str| {
        let absolute = word.starts_with('/') && word.len() > 1;
        absolute
            || ["~/", "./", "../"].iter().any(|start| word.starts_with(start))
            || word.contains('\\')
            || word.contains(":/")
    };
    match text.split([' ', '=', '"', '\'', ',', '[', '(']).any(is_path) {
        true => format!("path-{}", Digest::of_bytes(text.as_bytes()).id()),
        false => text.to_owned(),
    }
}

/// An operation with the workloads that the catalog has for it.
pub struct Workloads<'w> {
    pub operation: Manifest<Operation>,
    known: Vec<(&'w Manifest<Workload>, &'w Case)>,
}

fn unfit(message: String, remedy: impl Into<String>) -> Fault {
    Fault::new("WORKLOAD_MISMATCH", message, remedy)
}

impl<'w> Workloads<'w> {
    pub fn of(batch: &Batch<'w>, operation: Digest) -> Self {
        let all = batch.workspace.catalog.all::<Workload>().filter(|workload| workload.spec.operation() == operation);
        let known = all.filter_map(|workload| Some((workload, workload.spec.case()?))).collect();
        Self { operation: batch.get::<Operation>(operation).clone(), known }
    }

    /// The workload of an operation that has exactly one.
    pub fn only(&self) -> Option<Digest> {
        if let [(workload, _)] = self.known[..] { Some(workload.digest()) } else { None }
    }

    pub fn pick(&self, batch: &mut Batch, request: &Request) -> Result<Digest, Fault> {
        let operation = &self.operation.spec;
        let axes = operation.complete(request.axes.iter().map(|(name, value)| (name.as_str(), *value)));
        let fits = |case: &Case| {
            let scalar = |name: &str| case.scalars.as_ref()?.get(name).map(|scalar| scalar.value.0);
            case.parameter_values().eq(request.parameters.iter().map(|(name, value)| (name.as_str(), value.as_str())))
                && operation.complete(case.axis_values()) == axes
                && request.scalars.iter().all(|(name, value)| scalar(name) == Some(*value))
                && request.comparator.as_ref().is_none_or(|comparator| *case.correctness.comparator == **comparator)
        };
        match self.known.iter().filter(|(_, case)| fits(case)).collect::<Vec<_>>()[..] {
            [(workload, _)] => Ok(workload.digest()),
            [] => batch.add(Kind::Case, self.derive(request, &axes)?),
            ref several => {
                let names = list(several.iter().map(|(workload, _)| &*workload.metadata.name), 8);
                Err(unfit(format!("several workloads have these axes: {names}"), "Name one with --workload."))
            }
        }
    }

    /// A value on which all the operation's workloads agree.
    fn agreed<T: PartialEq>(&self, value: impl Fn(&'w Case) -> T) -> Option<T> {
        let mut values = self.known.iter().map(|(_, case)| value(case));
        values.next().filter(|first| values.all(|other| other == *first))
    }

    fn derive(&self, request: &Request, axes: &BTreeMap<&str, i64>) -> Result<Draft, Fault> {
        let operation = &self.operation.spec;
        let mut declared: Vec<_> = operation.axes.keys().map(|name| &**name).collect();
        if !operation.has_signature() {
            declared.extend(self.known.iter().flat_map(|(_, case)| case.axes.keys()).map(|name| &**name));
            declared.sort_unstable();
            declared.dedup();
        }
        let is_new =
            |name: &&String| (operation.has_signature() || !declared.is_empty()) && !declared.contains(&name.as_str());
        if let Some(name) = request.axes.keys().find(is_new) {
            return Err(unfit(
                format!("the operation `{}` has no axis `{name}`", self.operation.metadata.name),
                choose(name, &declared),
            ));
        }
        let mut spec = request.spec();
        spec["operation"] = json!(self.operation.digest());
        spec["axes"] = json!(axes);
        spec["tensors"] = tensors(operation, axes)?.into();
        let scalars = self.scalars(request)?;
        spec["scalars"] = if scalars.is_empty() { Value::Null } else { scalars.into() };
        if let Some(correctness) = self.agreed(|case| &case.correctness).filter(|_| request.comparator.is_none()) {
            spec["correctness"] = json!(correctness);
        }
        Ok(draft(&self.operation.metadata.name, self.operation.title(), &request.summary(), spec))
    }

    fn scalars(&self, request: &Request) -> Result<Map<String, Value>, Fault> {
        let inputs = &self.operation.spec.inputs;
        let mut scalars = Map::new();
        for (name, scalar) in self.agreed(|case| &case.scalars).into_iter().flatten().flatten() {
            scalars.insert(name.to_string(), json!(scalar));
        }
        for (name, value) in &request.scalars {
            let declared = inputs.iter().find(|input| *input.name == **name).and_then(|input| input.scalar.as_ref());
            let Some(dtype) =
                declared.map(|scalar| json!(scalar.dtype)).or_else(|| scalars.get(name).map(|s| s["dtype"].clone()))
            else {
                return Err(unfit(
                    format!("the operation has no scalar `{name}`"),
                    "Use --parameter for other settings.",
                ));
            };
            scalars.insert(name.clone(), json!({"dtype": dtype, "value": value}));
        }
        let missing = inputs.iter().filter(|input| input.scalar.is_some() && !scalars.contains_key(&*input.name));
        match missing.map(|input| format!("--scalar {}=VALUE", input.name)).collect::<Vec<_>>() {
            flags if flags.is_empty() => Ok(scalars),
            flags => Err(unfit("a scalar input has no value".into(), format!("Add {}.", flags.join(" ")))),
        }
    }
}

/// A workload named after its operation, and after its settings where they are short enough.
pub fn draft(operation: &str, title: &str, settings: &str, spec: Value) -> Draft {
    let is_short = !settings.is_empty() && operation.len() + settings.len() < 80;
    let mut draft = Draft::new(settings, format!("{title} {settings}").trim(), spec);
    let ending = if is_short { slug(settings) } else { "case".into() };
    draft.metadata["name"] = format!("{}-{ending}", &operation[..operation.len().min(150)]).into();
    draft
}

/// The operation's input tensors at these axis values.
pub fn tensors(operation: &Operation, axes: &BTreeMap<&str, i64>) -> Result<Map<String, Value>, Fault> {
    let (mut tensors, mut missing) = (Map::new(), std::collections::BTreeSet::new());
    for (name, tensor) in operation.inputs.iter().filter_map(|input| Some((&input.name, input.tensor.as_ref()?))) {
        let size = |dimension: &Dimension| match dimension {
            Dimension::Size(size) => size.0,
            Dimension::Axis(axis) => {
                axes.get(&**axis).copied().unwrap_or_else(|| i64::from(missing.insert(format!("--axis {axis}=N"))))
            }
        };
        tensors.insert(
            name.to_string(),
            json!({"shape": tensor.shape.iter().map(size).collect::<Vec<_>>(), "dtype": tensor.dtype}),
        );
    }
    if missing.is_empty() {
        return Ok(tensors);
    }
    Err(unfit("an axis of the operation has no value".into(), format!("Add {}.", Vec::from_iter(missing).join(" "))))
}
