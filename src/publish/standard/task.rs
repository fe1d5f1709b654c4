//! One job under the standard protocol: a signature with its sizes and dtype.

use std::collections::BTreeMap;

use kernelindex_core::author::workload::{checked_axes, tensors};
use kernelindex_core::base::text::{choose, essence, quote};
use kernelindex_core::manifest::*;
use kernelindex_core::physics::job::{FORWARD, Job};
use kernelindex_core::physics::primitive::Primitive;

use super::signature::{Dtype, Signature};
use crate::wording;

const LARGEST_SIZE: i64 = i32::MAX as i64;
/// No GPU holds a tensor with more.
const MOST_ELEMENTS: f64 = 1e12;

/// A task in someone's own words.
#[derive(Clone, Copy)]
pub struct Order<'o> {
    pub primitive: &'o str,
    pub sizes: &'o [(String, i64)],
    /// bf16 if it is not stated.
    pub dtype: Option<&'o str>,
    pub is_causal: bool,
    /// Which activation. The usual one if it is not stated.
    pub function: Option<&'o str>,
}

#[derive(Clone)]
pub struct Task {
    pub signature: &'static Signature,
    /// Those of its operation, in the primitive's order.
    pub sizes: Vec<(String, i64)>,
    pub dtype: Dtype,
    pub is_causal: bool,
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.signature.name == other.signature.name
            && (&self.sizes, self.dtype, self.is_causal) == (&other.sizes, other.dtype, other.is_causal)
    }
}

impl Order<'_> {
    /// A primitive by any of its names. An activation may be named by its function.
    pub fn primitive(&self) -> Result<&'static Primitive, String> {
        let given = essence(self.primitive);
        let is_meant = |signature: &&Signature| {
            let primitive = signature.primitive();
            essence(&primitive.name) == given
                || essence(signature.name) == given
                || primitive.words.iter().any(|word| essence(word) == given)
        };
        let found = Signature::all().iter().find(is_meant).map(Signature::primitive);
        found.ok_or_else(|| {
            format!(
                "`measure` has no signature for {}. {}",
                quote(self.primitive),
                choose(&given, &Signature::primitives())
            )
        })
    }

    pub fn dtype(&self) -> Result<Dtype, String> {
        let Some(given) = self.dtype else { return Ok(Dtype::Bf16) };
        let usual = dtype::from_tool(given);
        let word = if usual == "fp8_e4m3" { "fp8" } else { &usual };
        Dtype::parse(word)
            .map_err(|_| format!("`measure` cannot time {}. Use one of: {}.", quote(given), Dtype::WORDS.join(", ")))
    }

    /// The sizes may be missing.
    pub fn signature(&self) -> Result<&'static Signature, String> {
        let (primitive, dtype) = (self.primitive()?, self.dtype()?);
        let mut own: Vec<_> = Signature::all().iter().filter(|it| it.primitive().name == primitive.name).collect();
        let by_name = own.iter().find(|it| essence(it.name) == essence(self.primitive)).and_then(|it| it.function);
        if let Some(function) = self.function.or(by_name) {
            let functions: Vec<_> = own.iter().filter_map(|it| it.function).collect();
            own.retain(|it| it.function.is_some_and(|name| essence(name) == essence(function)));
            if functions.is_empty() {
                return Err(format!("{} has no choice of function. Leave that out.", primitive.name));
            } else if own.is_empty() {
                return Err(format!(
                    "{} has no function {}. Use one of: {}.",
                    primitive.name,
                    quote(function),
                    functions.join(", ")
                ));
            }
        }
        if self.sizes(primitive)?.get("batch").is_some_and(|batch| *batch != 1) {
            own.retain(|it| it.operation().axes.contains_key("batch"));
        }
        own.iter().copied().find(|it| it.dtypes.contains(&dtype)).ok_or_else(|| {
            let dtypes: Vec<_> = own[0].dtypes.iter().map(|dtype| dtype.word()).collect();
            format!("`measure` cannot time {} in {dtype}. Use one of: {}.", own[0].name, dtypes.join(", "))
        })
    }

    /// The stated sizes, under the primitive's own names.
    fn sizes(&self, primitive: &'static Primitive) -> Result<BTreeMap<&'static str, i64>, String> {
        let mut sizes = BTreeMap::new();
        for (given, value) in self.sizes {
            let by_word =
                || primitive.sizes.iter().find(|size| size.words.iter().any(|it| essence(it) == essence(given)));
            let Some(size) = primitive.size(given).or_else(by_word) else {
                let names: Vec<_> = primitive.sizes.iter().map(|size| &*size.name).collect();
                return Err(format!(
                    "{} has no size {}. Its sizes are: {}.",
                    primitive.name,
                    quote(given),
                    names.join(", ")
                ));
            };
            if sizes.insert(&*size.name, *value).is_some() {
                return Err(format!("the size `{}` is given under two names. Keep one.", size.name));
            }
        }
        Ok(sizes)
    }

    /// At sizes of the signature's own choice.
    pub fn example(&self) -> Result<Task, String> {
        let task = Task { is_causal: self.is_causal, ..self.signature()?.example(self.dtype()?) };
        task.check()?;
        Ok(task)
    }

    pub fn task(&self) -> Result<Task, String> {
        let signature = self.signature()?;
        let primitive = signature.primitive();
        let mut stated = self.sizes(primitive)?;
        for (name, like) in [("kv_heads", "heads"), ("kv_len", "q_len")] {
            if let Some(&value) = stated.get(like) {
                stated.entry(name).or_insert(value);
            }
        }
        let mut sizes = Vec::new();
        let mut missing = Vec::new();
        for size in &primitive.sizes {
            let (name, usual) = (&*size.name, size.default.map(|usual| usual.0));
            match stated.get(name).copied().or(usual) {
                None => missing.push(format!("{name}=N")),
                Some(value) if signature.operation().axes.contains_key(name) => sizes.push((name.to_owned(), value)),
                value if value == usual => {}
                _ => return Err(format!("`measure` has no signature with `{name}`. Leave that size out.")),
            }
        }
        if !missing.is_empty() {
            return Err(format!("{} needs more sizes. Add --size {}.", primitive.name, missing.join(" ")));
        }
        let task = Task { signature, sizes, dtype: self.dtype()?, is_causal: self.is_causal };
        task.check()?;
        Ok(task)
    }
}

impl Task {
    /// The same job as one that a model needs or another source timed. An activation's job does not say its function.
    pub fn like(
        primitive: &str,
        sizes: &[(String, i64)],
        dtype: &str,
        settings: &[&str],
        variant: Option<&str>,
    ) -> Result<Self, String> {
        let is_alike = |it: &&Signature| *it.primitive().name == *primitive && it.variant() == variant;
        let is_causal = settings.contains(&"causal");
        let function = Signature::all().iter().find(is_alike).and_then(|signature| signature.function);
        let task = Order { primitive, sizes, dtype: Some(dtype), is_causal, function }.task()?;
        if task.signature.variant() != variant || task.settings() != settings {
            return Err(format!("`measure` has no signature for this form of {primitive}."));
        }
        Ok(task)
    }

    pub fn of_job(job: &Job) -> Result<Self, String> {
        let (Some(primitive), Some(dtype), FORWARD) = (job.primitive, &job.exact_dtype, &*job.pass) else {
            return Err("`measure` times only the forward pass of a primitive, in a known dtype.".into());
        };
        let sizes: Vec<_> = job.sizes.iter().map(|(name, size)| (name.to_string(), *size)).collect();
        Self::like(&primitive.name, &sizes, dtype, &job.switches, job.variant.as_deref())
    }

    /// The task of a run that followed the standard protocol, on the very workload that `measure` gives it.
    pub fn of_parts(parts: &Parts) -> Option<Self> {
        if parts.protocol.digest() != super::protocol().digest() {
            return None;
        }
        let workload = &parts.workload.spec;
        let signature = Signature::all().iter().find(|it| it.documents()[0].digest() == workload.operation())?;
        let case = workload.case()?;
        let sizes = case.axis_values().filter(|(name, _)| signature.primitive().size(name).is_some());
        let sizes: Vec<_> = sizes.map(|(name, size)| (name.to_owned(), size)).collect();
        let order = Order {
            primitive: &signature.primitive().name,
            sizes: &sizes,
            dtype: Some(&case.tensors.get(&signature.operation().inputs[0].name)?.dtype),
            is_causal: case.scalars.iter().flatten().any(|(name, scalar)| &**name == "causal" && scalar.value.0 != 0.0),
            function: signature.function,
        };
        order.task().ok().filter(|task| task.case() == *case)
    }

    fn check(&self) -> Result<(), String> {
        if let Some((name, size)) = self.sizes.iter().find(|(_, size)| !(1..=LARGEST_SIZE).contains(size)) {
            return Err(format!("{name}={size} is out of range. Give 1 to {LARGEST_SIZE}."));
        }
        for (whole, part) in [("heads", "kv_heads"), ("intermediate", "tp")] {
            if self.size(whole).zip(self.size(part)).is_some_and(|(whole, part)| whole % part != 0) {
                return Err(format!("`{whole}` must be a multiple of `{part}`."));
            }
        }
        if self.size("topk") > self.size("experts") {
            return Err("`topk` must be at most `experts`.".into());
        }
        if self.is_causal && self.signature.operation().argument("causal").is_none() {
            return Err(format!("{} has no causal form. Leave that out.", self.signature.name));
        }
        if self.is_causal && self.size("q_len") != self.size("kv_len") {
            return Err("causal attention needs equal `q_len` and `kv_len`.".into());
        }
        let shapes = self.signature.operation().arguments().filter_map(|argument| self.shape(argument));
        if shapes.into_iter().any(|shape| shape.iter().map(|size| *size as f64).product::<f64>() > MOST_ELEMENTS) {
            return Err("at these sizes a tensor has more elements than any GPU holds.".into());
        }
        Ok(())
    }

    pub fn size(&self, name: &str) -> Option<i64> {
        self.sizes.iter().find(|(size, _)| size == name).map(|(_, value)| *value)
    }

    /// For the primitive's formulas, which may name a size that the operation lacks.
    pub fn size_or_usual(&self, name: &str) -> Option<i64> {
        self.size(name).or_else(|| Some(self.signature.primitive().size(name)?.default?.0))
    }

    /// The primitive's settings that are true.
    pub fn settings(&self) -> Vec<&'static str> {
        match self.signature.name {
            "moe" => vec!["gated"],
            _ if self.is_causal => vec!["causal"],
            _ => Vec::new(),
        }
    }

    fn axes(&self) -> BTreeMap<&str, i64> {
        self.signature.operation().complete(self.sizes.iter().map(|(name, size)| (name.as_str(), *size)))
    }

    /// `None` for a scalar.
    pub fn shape(&self, argument: &Argument) -> Option<Vec<i64>> {
        let axes = self.axes();
        let size = |dimension: &Dimension| match dimension {
            Dimension::Size(size) => size.0,
            Dimension::Axis(axis) => axes[&**axis],
        };
        Some(argument.tensor.as_ref()?.shape.iter().map(size).collect())
    }

    /// The dtype of a tensor that its operation declares in this way.
    pub fn dtype_of<'d>(&self, declared: &'d str) -> &'d str {
        if declared == "float" { self.dtype.word() } else { declared }
    }

    /// Its workload. Anyone who measures this task gets the same one, and so the same group.
    pub fn case(&self) -> Case {
        let (operation, axes) = (self.signature.operation(), self.axes());
        let mut tensors = tensors(operation, &axes).expect("each axis has a value");
        for (input, generator) in operation.inputs.iter().zip(self.signature.generators) {
            let tensor = tensors.get_mut(&input.name).expect("tensors come before scalars");
            tensor.dtype = Token::from_words(self.dtype_of(&tensor.dtype));
            tensor.data =
                Some(TensorData { generator: literal(generator), seed: None, parameters: None, artifact: None });
        }
        let value = Number(self.signature.eps.unwrap_or(f64::from(u8::from(self.is_causal))));
        let scalar = |it: &Argument| Some((it.name.clone(), ScalarValue { dtype: it.scalar.clone()?.dtype, value }));
        let mut case = Case::new(self.signature.documents()[0].digest().into(), literal("overall_and_worst_error"));
        case.correctness.max_relative_error = Some(Number(self.dtype.limits().worst));
        case.correctness.nan_policy = Some(SpecialValues::Reject);
        case.correctness.infinity_policy = Some(SpecialValues::Reject);
        Case {
            axes: checked_axes(&axes).expect("the sizes are in range"),
            scalars: unless_empty(operation.inputs.iter().filter_map(scalar).collect()),
            tensors,
            ..case
        }
    }

    /// "bf16 attention batch=1 heads=32 … (causal)".
    pub fn words(&self) -> String {
        let form = if self.is_causal { Some("causal") } else { self.signature.function };
        wording::job(self.dtype.word(), &self.signature.primitive().name, &self.sizes, form)
    }

    /// The flags of `measure` that give this task.
    pub fn flags(&self) -> String {
        let sizes: Vec<_> = self.sizes.iter().map(|(name, size)| format!("{name}={size}")).collect();
        let causal = if self.is_causal { " --causal" } else { "" };
        format!("{}{causal} --size {} --dtype {}", self.signature.flags(), sizes.join(" "), self.dtype)
    }

    pub fn command(&self) -> String {
        format!("kernelindex measure kernel.py:kernel {}", self.flags())
    }
}
