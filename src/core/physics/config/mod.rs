//! A transformer's `config.json`, as Hugging Face's `transformers` saves it, to a model.
//!
//! The file is read by its features, whatever its family. Every key must be either read or known to change no kernel,
//! so that a feature which the program does not know ends in a refusal and not in a wrong list of kernels.
//!
//! The features that are read, each with its keys and a model that has it:
//!
//! - Grouped-query attention, with norms of heads, partial RoPE, an output gate or sinks: `num_key_value_heads`,
//!   `head_dim`, `use_qk_norm`, `partial_rotary_factor`, `attn_output_gate`. Llama, Qwen3.
//! - A window in some or all layers, which may have heads of their own: `sliding_window`, `layer_types`,
//!   `max_window_layers`. gpt-oss, Gemma 4.
//! - Attention in chunks: `attention_chunk_size`. Llama 4.
//! - Latent attention, with a cache of 512 + 64: `kv_lora_rank`, `q_lora_rank`. DeepSeek V3, Kimi K2.5.
//! - Sparse latent attention: `index_topk`, `indexer_types`. DeepSeek V3.2, GLM-5.
//! - Compressed attention, and hyper-connections: `compress_ratios`, `hc_mult`. DeepSeek V4.
//! - Attention to chosen blocks: `sparse_attention_config`. MiniMax M3.
//! - The gated delta rule: `linear_num_value_heads`, `layer_types`. Qwen3.5.
//! - Experts, shared experts, and dense layers among them: `num_experts`, `n_shared_experts`, `first_k_dense_replace`,
//!   `moe_layer_freq`. Mixtral, DeepSeek V3.
//! - SiLU, clamped SiLU or GELU as the gate: `hidden_act`, `swiglu_limit`. gpt-oss, Gemma 4.
//! - Weights in fp8, MXFP8, int8, NVFP4, MXFP4 or int4, modules that are spared, and an fp8 cache:
//!   `quantization_config`. Kimi K2.5.

mod attention;
mod family;
mod keys;
mod mlp;
mod quantization;

use self::family::Family;
use self::keys::{Keys, items};
use crate::base::code::Code;
use crate::base::finding::Fault;
use crate::base::limits;
use crate::base::text::quote;
use crate::manifest::*;
use crate::yaml::tree::{self, Node, Parsed, Value};

/// The keys that a model for text and images may have beside its `text_config`, and the names that they are read by.
const OUTER_KEYS: [(&str, &str); 4] = [
    ("tie_word_embeddings", "tie_word_embeddings"),
    ("quantization_config", "quantization_config"),
    ("dtype", "dtype"),
    ("torch_dtype", "dtype"),
];

pub fn read(bytes: &[u8], name: Slug) -> Result<Model, Fault> {
    if bytes.len() as u64 > limits::MODEL_CONFIG_BYTES {
        let limit = limits::size(limits::MODEL_CONFIG_BYTES);
        return Err(Fault::limit("the size of a configuration", limit, "Name the model's config.json."));
    }
    let text = tree::decode(bytes)?;
    let file = parse(&text)?;
    let section = file.get("text_config").filter(|text| matches!(text.value, Value::Map(_))).unwrap_or(&file);
    let Some(stated) = architecture(section).or(architecture(&file)) else {
        let message = "the configuration gives no `architectures`";
        return Err(Fault::new(Code::MissingField, message, "Use the model's own config.json."));
    };
    let inner = stated.text().unwrap_or_default();
    let class = class(&file).and_then(Node::text);
    let Some(family) = Family::named(inner) else {
        return by_keys_alone(&file, section, class.unwrap_or(inner), name).map_err(|fault| {
            let message = format!("the architecture {} is not understood: {}", quote(inner), fault.message);
            let at = if fault.code == Code::MissingField { stated.at } else { fault.at };
            Fault::new(Code::UnsupportedArchitecture, message, fault.remedy).at(at)
        });
    };
    model(&keys(&file, section, Some(family))?, class.unwrap_or(&family.names[0]), name)
}

fn parse(text: &str) -> Result<Node<'_>, Fault> {
    let mut documents = Vec::new();
    tree::read(text, |parsed| {
        documents.push(parsed);
        documents.len() < 2
    });
    let is_alone = documents.len() == 1;
    match documents.into_iter().next() {
        Some(Parsed::Unreadable(_, fault)) => Err(fault),
        Some(Parsed::Document(node, repeats)) if is_alone && matches!(node.value, Value::Map(_)) => {
            repeats.into_iter().next().map_or(Ok(node), Err)
        }
        _ => Err(Fault::new(Code::Syntax, "a configuration is one JSON object", "Name the model's config.json.")),
    }
}

fn class<'a>(section: &'a Node<'a>) -> Option<&'a Node<'a>> {
    items(section.get("architectures")?).first().filter(|class| class.text().is_some())
}

/// The class, or else the model type.
fn architecture<'a>(section: &'a Node<'a>) -> Option<&'a Node<'a>> {
    class(section).or(section.get("model_type").filter(|name| name.text().is_some()))
}

fn keys<'a>(file: &'a Node<'a>, section: &'a Node<'a>, family: Option<&'static Family>) -> Result<Keys<'a>, Fault> {
    let mut keys = Keys::new(section, family)?;
    for (written, name) in OUTER_KEYS {
        if let Some(node) = file.get(written) {
            keys.imply(name, node.clone());
        }
    }
    keys.apply_family()?;
    Ok(keys)
}

/// A family that is not listed is read only if its file says that it generates text, with RMS norms and a gated MLP.
fn by_keys_alone(file: &Node, section: &Node, class: &str, name: Slug) -> Result<Model, Fault> {
    let keys = keys(file, section, None)?;
    let generates = class.ends_with("ForCausalLM") || class.ends_with("ForConditionalGeneration");
    // GELU is used both with a gate and without one.
    let is_gated = keys.get("hidden_act").is_some_and(|key| key.node.text() == Some("silu"));
    if !generates || !is_gated || section.get("rms_norm_eps").is_none() {
        let message = "nothing says that it is a decoder with RMS norms and SwiGLU";
        let remedy = "A family that is not listed needs a class that ends in `ForCausalLM`, an `rms_norm_eps`, and \
                      `silu` as its `hidden_act`.";
        return Err(Fault::new(Code::MissingField, message, remedy));
    }
    Ok(Model { by_keys_alone: Some(true), ..model(&keys, class, name)? })
}

fn model(keys: &Keys, class: &str, name: Slug) -> Result<Model, Fault> {
    let layers = keys.size("num_hidden_layers")?;
    if layers.0 as usize > limits::MODEL_LAYERS {
        let fault = Fault::limit("the number of layers", limits::MODEL_LAYERS, "Check `num_hidden_layers`.");
        return Err(fault.at(keys.required("num_hidden_layers")?.node.at));
    }
    let mut model = Model {
        name,
        architecture: Text::parse(class)?,
        layers,
        hidden: keys.size("hidden_size")?,
        vocab: keys.size("vocab_size")?,
        heads: keys.size("num_attention_heads")?,
        attention: None,
        latent_attention: None,
        compressed_attention: None,
        linear_attention: None,
        intermediate: None,
        experts: None,
        activation: activation(keys)?,
        norms: keys.optional("norms_per_layer")?,
        streams: keys.optional("hc_mult")?,
        tied_head: keys.if_on("tie_word_embeddings")?,
        dtypes: None,
        by_keys_alone: None,
    };
    let is_linear = attention::read(keys, &mut model)?;
    let has_experts = mlp::read(keys, &mut model)?;
    model.dtypes = quantization::read(keys, &model, &is_linear, &has_experts)?;
    keys.refuse_unread()?;
    if let Some(problem) = model.contradiction() {
        return Err(Fault::new(Code::InvalidValue, problem, "Use the model's own config.json."));
    }
    Ok(model)
}

fn activation(keys: &Keys) -> Result<Option<Activation>, Fault> {
    let silu = keys.get("swiglu_limit").map(|_| Activation::ClampedSilu);
    let Some(key) = keys.get("hidden_act") else { return Ok(silu) };
    match key.node.text() {
        Some("silu" | "swish") => Ok(silu),
        Some("swigluoai") => Ok(Some(Activation::ClampedSilu)),
        Some("gelu") => Ok(Some(Activation::Gelu)),
        Some("gelu_pytorch_tanh" | "gelu_new") => Ok(Some(Activation::TanhGelu)),
        _ => Err(key.not_understood()),
    }
}

/// How many layers have something, if any has.
fn count(layers: impl IntoIterator<Item = bool>) -> Option<Int<1>> {
    let count = layers.into_iter().filter(|has| *has).count() as i64;
    (count > 0).then_some(Int(count))
}

/// For each layer, whether it is the last of every `step`.
fn every(step: Int<1>, layers: usize) -> Vec<bool> {
    (1..=layers as i64).map(|place| place % step.0 == 0).collect()
}
