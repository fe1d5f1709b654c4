//! The tool `starter`: what a kernel must do, a file to start from, and the command that measures it.

use std::collections::BTreeMap;

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::manifest::shape_text;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::tools::{self, Question};
use crate::api::route::folder;
use crate::reader::Reader;
use crate::standard::{self, Order, Task};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Starter {
    /// gemm, attention, attention-decode, rmsnorm, layernorm, softmax, activation, gated-activation or moe.
    primitive: Option<String>,
    /// Such as {"rows": 2048, "cols": 4096}. Without them, small ones are chosen.
    sizes: Option<BTreeMap<String, i64>>,
    /// bf16, fp16, fp32, tf32 or fp8; bf16 unless stated.
    dtype: Option<String>,
    /// For attention.
    causal: Option<bool>,
    /// Which activation: gelu, silu, or for a gated one tanh-gelu too.
    function: Option<String>,
    /// In place of a primitive: the id of a group, whose job is taken.
    group: Option<String>,
}

impl Question for Starter {
    const TOOL: &str = "starter";
    const DESCRIPTION: &str = "To write a kernel: the function's signature, inputs and tolerances under the standard \
        protocol, a Python file to start from, and the shell command that checks, times and ranks it. It runs no code. \
        The `starter` of a target from the tool `model` is this tool's arguments.";

    fn answer(self, reader: &Reader) -> Result<Value> {
        let function = self.function.as_deref();
        let has_job = self.sizes.is_some() || self.dtype.is_some() || self.causal.is_some();
        let task = match (&self.primitive, &self.group) {
            (None, Some(group)) if !has_job => reader.task_of_group(tools::id(group, folder::GROUPS)?, function)?.0,
            (Some(primitive), None) => {
                let sizes = Vec::from_iter(self.sizes.into_iter().flatten());
                let is_causal = self.causal.unwrap_or_default();
                let order = Order { primitive, sizes: &sizes, dtype: self.dtype.as_deref(), is_causal, function };
                if sizes.is_empty() { order.example() } else { order.task() }.map_err(Error::Usage)?
            }
            _ => return Err(Error::usage("give either a `primitive` with its sizes, or a `group`.")),
        };
        let operation = task.signature.operation();
        let tensors = operation.arguments().filter_map(|argument| {
            let (shape, declared) = task.shape(argument).zip(argument.tensor.as_ref())?;
            Some(format!("{}: {} {}", argument.name, task.dtype_of(&declared.dtype), shape_text(&shape)))
        });
        Ok(json!({
            "job": task.words(),
            "signature": task.signature.call(),
            "computes": task.signature.meaning(),
            "tensors": Vec::from_iter(tensors),
            "errorLimits": task.dtype.limits(),
            "file": task.starter(),
            "command": task.command(),
            "advice": format!(
                "Save `file` as kernel.py, replace the function's body, and run `command` with --json. It exits with 1 \
                 unless the kernel passed. --dry-run writes no record, and --device cpu needs no GPU. {}",
                standard::UNTRIED
            ),
        }))
    }
}

/// The arguments with which this tool gives a task.
pub fn arguments(task: Result<Task, String>) -> Value {
    let Ok(task) = task else { return Value::Null };
    json!({
        "primitive": task.signature.primitive().name,
        "sizes": BTreeMap::from_iter(task.sizes.iter().cloned()),
        "dtype": task.dtype,
        "causal": task.is_causal.then_some(true),
        "function": task.signature.function,
    })
}
