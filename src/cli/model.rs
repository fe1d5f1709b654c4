//! `model`: where a step of a language model goes.

use std::path::{Path, PathBuf};

use kernelindex_core::base::error::Result;
use kernelindex_core::base::limits;
use kernelindex_core::manifest::{self, Slug};
use kernelindex_core::physics::config;
use kernelindex_core::store;
use kernelindex_publish::reader::{Reader, Request};
use kernelindex_publish::step::text;

use super::index::IndexFlags;
use super::print;

#[derive(clap::Args)]
pub struct Model {
    /// A model of the index, as in "Qwen3 32B", or a config.json or its folder
    #[arg(value_name = "NAME|CONFIG", required = true)]
    model: Vec<String>,
    /// As in h200
    #[arg(long)]
    gpu: String,
    /// How many GPUs the model is split over [default: 1, or --ep]
    #[arg(long, value_name = "N")]
    tp: Option<i64>,
    /// How many groups of those GPUs the experts are dealt among [default: 1]
    #[arg(long, value_name = "N")]
    ep: Option<i64>,
    /// The weights' dtype, such as bf16, fp8 or nvfp4 [default: the model's own]
    #[arg(long)]
    dtype: Option<String>,
    /// The sequences of a decode step [default: 32]
    #[arg(long, value_name = "B")]
    batch: Option<i64>,
    /// The tokens of each of those sequences [default: 4096]
    #[arg(long, value_name = "C")]
    context: Option<i64>,
    /// Report on a prompt of this many tokens, and not on a decode step
    #[arg(long, value_name = "TOKENS", conflicts_with_all = ["batch", "context"])]
    prefill: Option<i64>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    index: IndexFlags,
}

impl Model {
    pub fn run(self, root: &Path) -> Result<()> {
        let Self { tp, ep, batch, context, prefill, .. } = self;
        let request = Request { gpu: &self.gpu, tp, ep, dtype: self.dtype.as_deref(), batch, context, prefill };
        let given = self.model.join(" ");
        let own = own_model(&given)?;
        self.index.with_source(root, &print::progress("Reading"), |source| {
            let reader = Reader::new(source);
            let report = match &own {
                Some(model) => reader.report(&given, model, &[], &request)?,
                None => {
                    let (data, dtype) = reader.model_named(&given)?;
                    let request = Request { dtype: request.dtype.or(dtype), ..request };
                    reader.report(data.manifest.title(), &data.manifest.spec, &data.served, &request)?
                }
            };
            if self.json { print::json(&report) } else { print::text(&text::of(&report, &|page| reader.link(page))) }
        })
    }
}

/// The model of a `config.json`. `None` where `given` is a model's name.
pub fn own_model(given: &str) -> Result<Option<manifest::Model>> {
    let Some(path) = configuration(given) else { return Ok(None) };
    let model = config::read(&store::read(&path, limits::MODEL_CONFIG_BYTES)?, Slug::from_words("config"));
    Ok(Some(model.map_err(|fault| fault.error(path.display().to_string()))?))
}

/// The file that is meant, if it is no model's name.
fn configuration(given: &str) -> Option<PathBuf> {
    let path = Path::new(given);
    if path.is_dir() {
        return Some(path.join("config.json")).filter(|file| file.exists());
    }
    (path.exists() || given.ends_with(".json")).then(|| path.into())
}
