//! The flags of `measure` that say what to time.

use std::path::Path;

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::physics::needs::Step;
use kernelindex_measure::plan::{self, Plan, Wanted};
use kernelindex_publish::api::route::folder;
use kernelindex_publish::mcp;
use kernelindex_publish::reader::{Reader, Request};
use kernelindex_publish::standard::{Order, Signature, Task};

use crate::cli::index::IndexFlags;
use crate::cli::{model, print};

#[derive(clap::Args)]
#[command(next_help_heading = "The job")]
pub struct JobFlags {
    /// gemm, attention, attention-decode, rmsnorm, layernorm, softmax, activation, gated-activation or moe
    #[arg(long)]
    primitive: Option<String>,
    /// As in rows=2048 cols=4096. With a list, such as rows=1,32,4096, every combination is measured
    #[arg(long, value_name = "K=V", num_args = 1.., requires = "primitive")]
    size: Vec<String>,
    /// bf16, fp16, fp32, tf32 or fp8 [default: bf16]
    #[arg(long)]
    dtype: Option<String>,
    /// For attention in which a query sees no later key
    #[arg(long, requires = "primitive")]
    causal: bool,
    /// Which activation: gelu or silu; or for a gated one silu, gelu or tanh-gelu [default: the first]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Take the job from a group of the index
    #[arg(long, value_name = "ID", conflicts_with_all = ["primitive", "dtype", "model", "tp", "batch", "context", "prefill"])]
    group: Option<String>,
    /// Take the sizes that a model needs
    #[arg(long, value_name = "NAME|CONFIG", conflicts_with = "size")]
    model: Option<String>,
    /// How many GPUs that model is split over [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "size")]
    tp: Option<i64>,
    /// Only its decode step of this many sequences [default: the steps that its page shows]
    #[arg(long, value_name = "B", conflicts_with = "size")]
    batch: Option<i64>,
    /// Only its decode step with this many tokens in each sequence
    #[arg(long, value_name = "C", conflicts_with = "size")]
    context: Option<i64>,
    /// Only its prompt of this many tokens
    #[arg(long, value_name = "TOKENS", conflicts_with_all = ["size", "batch", "context"])]
    prefill: Option<i64>,
}

impl JobFlags {
    /// A file that follows `--size` is taken for one of its values.
    pub fn take_file(&mut self) -> Option<String> {
        self.size.pop_if(|last| last.contains(".py"))
    }

    fn order(&self) -> Option<Order<'_>> {
        let (dtype, function) = (self.dtype.as_deref(), self.function.as_deref());
        Some(Order { primitive: self.primitive.as_deref()?, sizes: &[], dtype, is_causal: self.causal, function })
    }

    fn step(&self) -> Result<Option<Step>> {
        let Self { batch, context, prefill, .. } = *self;
        batch
            .or(context)
            .or(prefill)
            .map(|_| Request { batch, context, prefill, ..Request::default() }.step())
            .transpose()
    }

    pub fn plan(&self, root: &Path, index: &IndexFlags, has_kernel: bool) -> Result<Plan> {
        let from_index = |plan: &dyn Fn(&Reader) -> Result<Plan>| {
            index.with_source(root, &print::progress("Reading"), |source| plan(&Reader::new(source)))
        };
        if let Some(group) = &self.group {
            let id = mcp::id(group, folder::GROUPS)?;
            return from_index(&|reader| Plan::of_group(id, self.function.as_deref(), reader));
        }
        let order = self.order();
        if order.is_none() && (has_kernel || self.function.is_some()) {
            return Err(no_primitive());
        }
        order.map(|order| order.signature()).transpose().map_err(Error::Usage)?;
        let wanted = Wanted { order, dtype: self.dtype.as_deref(), tp: self.tp, step: self.step()? };
        match (&self.model, order) {
            (Some(given), _) => match model::own_model(given)? {
                Some(own) => Plan::of_model(&own, &wanted),
                None => from_index(&|reader| {
                    let (data, dtype) = reader.model_named(given)?;
                    Plan::of_model(&data.manifest.spec, &Wanted { dtype: wanted.dtype.or(dtype), ..wanted })
                }),
            },
            (None, Some(order)) => Plan::of_sizes(order, &plan::combinations(&self.size)?),
            (None, None) => from_index(&|reader| Plan::of_small_needs(reader, &wanted)),
        }
    }

    /// For a starter file, which needs no sizes.
    pub fn first_task(&self, root: &Path, index: &IndexFlags) -> Result<Task> {
        match self.order() {
            Some(order) if self.size.is_empty() && self.model.is_none() => order.example().map_err(Error::Usage),
            _ => Ok(self.plan(root, index, true)?.tasks.swap_remove(0)),
        }
    }
}

fn no_primitive() -> Error {
    Error::usage(format!(
        "say what the kernel computes, with --primitive and one of: {}.",
        Signature::primitives().join(", ")
    ))
}
