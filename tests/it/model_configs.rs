//! Reading a model's `config.json` by its features, and the needs of a step. The configurations here are made up.

use kernelindex_core::base::finding::Fault;
use kernelindex_core::manifest::{Model, Slug};
use kernelindex_core::physics::config;
use kernelindex_core::physics::needs::{self, Deployment, Need, Step};
use serde_json::{Value, json};

use crate::support::*;

const DECODE: Step = Step::Decode { batch: 4, context: 1000 };
const PREFILL: Step = Step::Prefill { tokens: 1000 };

/// A small decoder of some class, with some keys added or changed.
pub fn configuration(class: &str, changes: Value) -> Value {
    let mut keys = json!({
        "architectures": [class], "hidden_size": 1024, "num_attention_heads": 16, "num_key_value_heads": 4, "head_dim": 64,
        "intermediate_size": 2560, "num_hidden_layers": 12, "vocab_size": 5000, "hidden_act": "silu", "rms_norm_eps": 1e-6,
    });
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    keys
}

fn try_read(configuration: &Value) -> Result<Model, Fault> {
    config::read(format!("{configuration:#}").as_bytes(), Slug::from_words("tiny"))
}

fn read(class: &str, changes: Value) -> Model {
    try_read(&configuration(class, changes)).unwrap()
}

fn refusal(class: &str, changes: Value) -> String {
    try_read(&configuration(class, changes)).unwrap_err().to_string()
}

fn line(need: &Need) -> String {
    let sizes: Vec<_> = need.sizes.iter().map(|(name, size)| format!("{name}={size}")).collect();
    format!("{}: {} x {} {} {}", need.role, need.calls, need.primitive, need.dtypes.join("/"), sizes.join(" "))
}

fn lines(deployment: Deployment, step: Step) -> String {
    let needs = deployment.needs(step).unwrap();
    for need in &needs {
        assert_eq!(needs.iter().filter(|other| other.role == need.role).count(), 1, "{}", need.role);
    }
    needs.iter().map(|need| line(need) + "\n").collect()
}

fn step(model: &Model, tp: i64, step: Step) -> String {
    lines(Deployment::new(model, tp, 1, None).unwrap(), step)
}

fn latent(changes: Value) -> Value {
    let mut keys = json!({
        "kv_lora_rank": 512, "q_lora_rank": 768, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128,
        "n_routed_experts": 32, "num_experts_per_tok": 4, "moe_intermediate_size": 512, "n_shared_experts": 2,
        "first_k_dense_replace": 2,
    });
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    keys
}

#[test]
fn a_decode_step_lists_each_kernel_with_its_calls() {
    let model = read("LlamaForCausalLM", json!({}));
    let expected = "\
        Norm: 25 x rmsnorm bf16 rows=4 cols=1024\n\
        QKV projection: 12 x gemm bf16 m=4 n=768 k=1024 batch=1\n\
        Rotary embedding: 12 x rope bf16 tokens=4 heads=8 kv_heads=2 head_dim=64\n\
        Decode attention: 12 x attention-decode bf16 batch=4 heads=8 kv_heads=2 head_dim=64 kv_len=1000 window=0\n\
        Output projection: 12 x gemm bf16 m=4 n=1024 k=512 batch=1\n\
        Gate and up projection: 12 x gemm bf16 m=4 n=2560 k=1024 batch=1\n\
        Gated activation: 12 x gated-activation bf16 rows=4 cols=1280\n\
        Down projection: 12 x gemm bf16 m=4 n=1024 k=1280 batch=1\n\
        All-reduce: 24 x all-reduce bf16 gpus=2 elements=4096\n\
        Head: 1 x gemm bf16 m=4 n=2500 k=1024 batch=1\n";
    assert_eq!(step(&model, 2, DECODE), expected);
    assert_holds(
        &step(&model, 1, PREFILL),
        &["m=1000 n=1536", "q_len=1000 kv_len=1000", "Head: 1 x gemm bf16 m=1 n=5000"],
    );
    let parameters = 12 * 1024 * (1536 + 1024 + 3 * 2560) + 2 * 5000 * 1024;
    assert_eq!(needs::parameters(&model), Some(f64::from(parameters)));
    let memory = Deployment::new(&model, 2, 1, None).unwrap().memory(DECODE).unwrap();
    assert_eq!([memory.weights, memory.cache], [parameters, 12 * 4 * 1000 * 2 * 2 * 64 * 2].map(f64::from));
}

#[test]
fn a_deployment_that_does_not_fit_the_model_says_why() {
    let dense = read("LlamaForCausalLM", json!({}));
    let mixture = read("DeepseekV3ForCausalLM", latent(json!({"n_routed_experts": 6})));
    let error = |model, tp, ep, dtype| Deployment::new(model, tp, ep, dtype).err().unwrap();
    assert_eq!(
        error(&dense, 3, 1, None),
        "the 16 query heads cannot be split 3 ways. Without ep, tp may be 1, 2, 4, 8, 16."
    );
    assert_holds(&error(&dense, 0, 1, None), &["tp=0 is out of range"]);
    assert_holds(&error(&dense, 2, 2, None), &["has no experts"]);
    assert_holds(&error(&dense, 1, 1, Some("fp7")), &["`fp7` is no dtype", "fp8_block"]);
    assert_holds(&error(&mixture, 2, 4, None), &["ep=4 does not divide tp=2"]);
    assert_holds(&error(&mixture, 4, 4, None), &["the 6 experts cannot be split 4 ways"]);
    let deployment = Deployment::new(&dense, 1, 1, None).unwrap();
    assert_holds(&deployment.needs(Step::Prefill { tokens: i64::MAX }).unwrap_err(), &["out of range"]);
    assert_holds(&deployment.needs(Step::Decode { batch: 0, context: 1 }).unwrap_err(), &["a batch of 0"]);
}

#[test]
fn the_sizes_of_a_model_for_images_are_those_of_its_text_config() {
    let mut text = configuration("", json!({"model_type": "qwen3_vl_text"}));
    text["architectures"] = Value::Null;
    let file = json!({
        "architectures": ["Qwen3VLForConditionalGeneration"], "tie_word_embeddings": true, "text_config": text,
        "vision_config": {"hidden_size": 384, "depth": 3},
    });
    let model = try_read(&file).unwrap();
    assert_eq!((&*model.architecture, model.tied_head), ("Qwen3VLForConditionalGeneration", Some(true)));
    assert_holds(
        &step(&model, 1, DECODE),
        &["m=4 n=1536 k=1024", "Query and key norm: 12 x rmsnorm bf16 rows=80 cols=64"],
    );
    assert_holds(&Deployment::new(&model, 1, 1, None).unwrap().left_out().join(", "), &["encoders of images"]);
}

#[test]
fn only_some_layers_may_have_a_window() {
    let windows = |class, changes| {
        let model = read(class, changes);
        model.attention.unwrap().window_layers.map(|layers| layers.0)
    };
    let qwen = json!({"sliding_window": 256, "use_sliding_window": true, "max_window_layers": 9});
    assert_eq!(windows("Qwen2ForCausalLM", qwen), Some(3));
    assert_eq!(windows("Qwen2ForCausalLM", json!({"sliding_window": 256, "max_window_layers": 9})), None);
    assert_eq!(windows("MistralForCausalLM", json!({"sliding_window": 256})), Some(12));
    assert_eq!(windows("Gemma3ForCausalLM", json!({"sliding_window": 256})), Some(10));
    assert_holds(&refusal("LlamaForCausalLM", json!({"sliding_window": 256})), &["does not say which layers"]);
    let types = ["sliding_attention", "sliding_attention", "full_attention"].repeat(4);
    let changes = json!({
        "layer_types": types, "sliding_window": 96, "num_local_experts": 8, "num_experts_per_tok": 2, "experts_per_token": 2,
        "quantization_config": {"quant_method": "mxfp4", "modules_to_not_convert": ["model.layers.*.mlp.router"]},
    });
    let model = read("GptOssForCausalLM", changes);
    assert_holds(
        &step(&model, 1, DECODE),
        &[
            "QKV projection: 12 x gemm bf16",
            "Decode attention: 4 x attention-decode bf16 batch=4 heads=16 kv_heads=4 head_dim=64 kv_len=1000 window=0",
            "with a window: 8 x attention-decode bf16 batch=4 heads=16 kv_heads=4 head_dim=64 kv_len=1000 window=96",
            "Experts: 12 x moe w4a8_mxfp4/w4a16_mxfp4 tokens=4 hidden=1024 intermediate=2560 experts=8 topk=2 tp=1 ep=1",
        ],
    );
    let cache = Deployment::new(&model, 1, 1, None).unwrap().memory(DECODE).unwrap().cache;
    assert_eq!(cache, f64::from(4 * (4 * 1000 + 8 * 96) * 4 * 128 * 2));
}

#[test]
fn chunks_are_short_sequences_and_experts_may_alternate() {
    let changes = json!({
        "attention_chunk_size": 384, "num_local_experts": 8, "num_experts_per_tok": 1, "interleave_moe_layer_step": 3,
        "intermediate_size_mlp": 4096,
    });
    let model = read("Llama4ForCausalLM", changes);
    assert_holds(
        &step(&model, 1, PREFILL),
        &[
            "Rotary embedding: 9 x",
            "Prefill attention: 3 x",
            "in chunks: 18 x attention bf16 batch=1 heads=16 kv_heads=4 head_dim=64 q_len=384",
            "in the last chunk: 9 x attention bf16 batch=1 heads=16 kv_heads=4 head_dim=64 q_len=232",
            "Gate and up projection: 8 x gemm bf16 m=1000 n=8192",
            "Shared expert's gate and up projection: 4 x gemm bf16 m=1000 n=5120",
        ],
    );
    assert_holds(&step(&model, 1, DECODE), &["head_dim=64 kv_len=232 window=0"]);
}

#[test]
fn layers_with_a_window_may_have_other_heads_and_an_mlp_may_stand_beside_experts() {
    let changes = json!({
        "global_head_dim": 128, "num_global_key_value_heads": 2, "attention_k_eq_v": true, "sliding_window": 64,
        "enable_moe_block": true, "num_experts": 16, "top_k_experts": 4, "moe_intermediate_size": 256, "hidden_act": null,
    });
    let model = read("Gemma4ForCausalLM", changes);
    assert_holds(
        &step(&model, 2, DECODE),
        &[
            "Norm: 85 x",
            "QKV projection: 2 x gemm bf16 m=4 n=1280",
            "QKV projection, layers with a window: 10 x gemm bf16 m=4 n=768",
            "Down projection: 12 x",
            "Experts: 12 x",
            "All-reduce: 36 x",
        ],
    );
    let shapes = needs::of(&model, 1);
    let activation = shapes.iter().find(|need| need.primitive == "gated-activation").unwrap();
    assert_eq!(activation.variant, Some("with the tanh form of GELU"));
}

#[test]
fn latent_attention_is_listed_as_servers_fuse_it() {
    let fp8 = json!({"quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]}});
    let model = read("DeepseekV3ForCausalLM", latent(fp8));
    let decode = lines(Deployment::new(&model, 4, 2, None).unwrap(), DECODE);
    assert_holds(
        &decode,
        &[
            "Query and KV down projection: 12 x gemm fp8_block m=4 n=1344 k=1024",
            "Queries into the latent: 12 x gemm bf16 m=4 n=512 k=128 batch=4",
            "Decode attention: 12 x mla-decode bf16 batch=4 heads=4 kv_len=1000",
            "Gate and up projection: 2 x gemm fp8_block",
            "Router: 10 x gemm bf16 m=4 n=32",
            "experts=32 topk=4 tp=2 ep=2",
            "Shared expert's down projection: 10 x gemm fp8_block m=4 n=1024 k=256",
            "Head: 1 x gemm bf16",
        ],
    );
    assert!(!decode.contains("KV up projection"));
    assert_holds(
        &step(&model, 4, PREFILL),
        &["KV up projection: 12 x gemm fp8_block m=1000 n=1024 k=512", "12 x mla bf16"],
    );
    let as_asked = |dtype| lines(Deployment::new(&model, 1, 1, Some(dtype)).unwrap(), DECODE);
    assert!(!as_asked("bfloat16").contains("fp8"));
    assert_eq!(as_asked("fp8"), step(&model, 1, DECODE));
    assert_holds(&as_asked("nvfp4"), &["moe nvfp4", "Router: 10 x gemm bf16", "mla-decode bf16"]);
}

#[test]
fn a_record_that_does_not_count_its_dense_layers_has_shapes_but_no_calls() {
    let mut model = read("DeepseekV3ForCausalLM", latent(json!({})));
    let shapes = needs::of(&model, 2);
    model.experts.as_mut().unwrap().layers = None;
    assert_eq!(needs::of(&model, 2), shapes);
    let error = Deployment::new(&model, 2, 1, None).unwrap().needs(DECODE).unwrap_err();
    assert_holds(&error, &["does not say how many of its layers have experts", "import that file again"]);
}

#[test]
fn linear_attention_takes_the_place_of_most_layers() {
    let changes = json!({
        "linear_num_key_heads": 4, "linear_num_value_heads": 12, "linear_key_head_dim": 32, "linear_value_head_dim": 48,
        "linear_conv_kernel_dim": 4,
    });
    assert_holds(
        &step(&read("Qwen3_5ForCausalLM", changes), 2, DECODE),
        &[
            "QKV projection: 3 x gemm bf16 m=4 n=1280",
            "kv_heads=2 head_dim=16",
            "input projection: 9 x gemm bf16 m=4 n=704 k=1024",
            "9 x causal-conv1d-decode bf16 batch=4 channels=416 kernel=4",
            "9 x linear-attention-decode bf16 batch=4 heads=6 key_dim=32 value_dim=48 heads_per_key=3",
            "Linear attention's output projection: 9 x gemm bf16 m=4 n=1024 k=288",
        ],
    );
}

#[test]
fn sparse_and_compressed_attention_are_blocks() {
    let indexer = json!({"index_topk": 256, "index_n_heads": 8, "index_head_dim": 64, "index_topk_freq": 4});
    let sparse = step(&read("GlmMoeDsaForCausalLM", latent(indexer)), 2, DECODE);
    assert_holds(&sparse, &["block: 4 x dsa-block-decode bf16 batch=4 heads=8 kv_len=1000", "without an indexer: 8 x"]);
    assert!(!sparse.contains("Output projection"));
    let changes = json!({
        "compress_ratios": [0, 4, 128, 4, 0], "num_hidden_layers": 4, "hc_mult": 4, "num_key_value_heads": 1, "o_groups": 4,
        "qk_rope_head_dim": 64, "q_lora_rank": 256, "o_lora_rank": 128, "sliding_window": 32, "index_topk": 64,
        "index_n_heads": 8, "index_head_dim": 32, "n_routed_experts": 8, "num_experts_per_tok": 2,
        "moe_intermediate_size": 512, "expert_dtype": "fp4",
        "quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]},
    });
    assert_holds(
        &step(&read("DeepseekV4ForCausalLM", changes), 2, PREFILL),
        &[
            "4 x mhc-pre",
            "2 x csa-block fp8_block",
            "out_groups=2 out_rank=128 window=32 ratio=128",
            "ratio=0",
            "moe w4a8_mxfp4",
        ],
    );
    let marks = [0, 1, 1];
    let changes = json!({
        "num_hidden_layers": 3, "num_local_experts": 8, "num_experts_per_tok": 2, "dense_intermediate_size": 4096,
        "moe_layer_freq": marks,
        "sparse_attention_config": {
            "use_sparse_attention": true, "sparse_attention_freq": marks, "sparse_disable_index_value": marks,
            "sparse_num_index_heads": 4, "sparse_index_dim": 32, "sparse_block_size": 16, "sparse_topk_blocks": 8,
        },
    });
    assert_holds(
        &step(&read("MiniMaxM3ForCausalLM", changes), 1, DECODE),
        &[
            "QKV projection: 1 x",
            "2 x msa-block-decode",
            "block_size=16 topk=8",
            "Gate and up projection: 1 x gemm bf16 m=4 n=8192",
        ],
    );
}

#[test]
fn modules_that_are_not_quantised_keep_their_dtype() {
    let with = |quantization: Value| {
        configuration("DeepseekV3ForCausalLM", latent(json!({"quantization_config": quantization})))
    };
    let dtypes = |quantization| serde_json::to_value(try_read(&with(quantization)).unwrap().dtypes).unwrap();
    let int4 = json!({
        "quant_method": "compressed-tensors",
        "config_groups": {"all": {"targets": ["Linear"], "weights": {"type": "int", "num_bits": 4, "group_size": 64}}},
        "ignore": ["lm_head", "re:.*self_attn.*", "re:.*mlp\\.(up|gate|down)_proj", "re:.*mlp.gate$"],
    });
    assert_eq!(dtypes(int4), json!({"sharedExperts": "int4", "experts": "int4"}));
    let nvfp4 =
        |spared| json!({"quant_algo": "NVFP4", "kv_cache_scheme": {"type": "float", "num_bits": 8}, "ignore": spared});
    let spared =
        ["model.layers.0*", "model.layers.1.*", "*.self_attn*", "*.mlp.shared_experts*", "visual.blocks.3.mlp"];
    assert_eq!(dtypes(nvfp4(&spared[..])), json!({"experts": "nvfp4", "fp8Cache": true}));
    let refused = |quantization| try_read(&with(quantization)).unwrap_err().to_string();
    assert_holds(
        &refused(nvfp4(&["model.layers.5.self_attn.o_proj"])),
        &["attention with different dtypes", "--dtype"],
    );
    assert_holds(&refused(nvfp4(&["re:model.layers.[0-3].mlp"])), &["the choice of layers"]);
    let sparse = json!({"quant_method": "compressed-tensors", "sparsity_config": {"sparsity_structure": "2:4"}});
    assert_holds(&refused(sparse), &["`sparsity_config` is not understood"]);
    assert_holds(&refused(json!({"quant_method": "bitsandbytes"})), &["`bitsandbytes`"]);
    assert_holds(&refused(json!({"quant_method": "fp8", "weight_block_size": [32, 32]})), &["blocks of this size"]);
}

#[test]
fn what_is_not_understood_is_named() {
    let cases = [
        (json!({"ssm_state_size": 16, "conv_kernel": 4}), "`ssm_state_size`"),
        (json!({"attn_logit_softcapping": 30}), "the key `attn_logit_softcapping` is not understood"),
        (json!({"hidden_act": "relu2"}), "`relu2` as `hidden_act` is not understood"),
        (json!({"layer_types": vec!["conv"; 12]}), "`conv` as `layer_types`"),
        (json!({"layer_types": ["full_attention"]}), "does not list all 12 layers"),
        (json!({"index_topk": 512}), "the key `index_topk`"),
        (json!({"is_causal": false}), "`false` as `is_causal`"),
        (json!({"num_key_value_heads": 5}), "does not divide the 16 query heads"),
        (json!({"num_hidden_layers": 1_000_000}), "the number of layers is over the limit"),
        (json!({"num_experts": 4, "n_routed_experts": 8}), "They mean the same"),
        (latent(json!({"kv_lora_rank": 256})), "`256` as `kv_lora_rank`"),
        (latent(json!({"num_experts_per_tok": 33})), "only 32 experts"),
    ];
    for (changes, words) in cases {
        assert_holds(&refusal("LlamaForCausalLM", changes), &[words]);
    }
    let harmless =
        json!({"_name_or_path": "x", "pad_token_id": 3, "tool_version": "1", "new_switch": false, "other": null});
    assert_eq!(read("LlamaForCausalLM", harmless), read("LlamaForCausalLM", json!({})));
    for (bytes, words) in [(&b"[1]"[..], "one JSON object"), (b"", "one JSON object"), (b"{\"a\": [", "not valid")] {
        assert_holds(&config::read(bytes, Slug::from_words("tiny")).unwrap_err().message, &[words]);
    }
}

#[test]
fn a_family_that_is_not_listed_is_read_only_if_its_keys_say_everything() {
    let model = read("WrenForCausalLM", json!({}));
    assert_eq!(step(&model, 1, DECODE), step(&read("LlamaForCausalLM", json!({})), 1, DECODE));
    assert_holds(&Deployment::new(&model, 1, 1, None).unwrap().assumptions().concat(), &["by its keys alone"]);
    assert_holds(&refusal("WrenForCausalLM", json!({"gated_mlp": false})), &["`WrenForCausalLM`", "`gated_mlp`"]);
    assert_holds(&refusal("WrenForCausalLM", json!({"hidden_act": "gelu"})), &["RMS norms and SwiGLU"]);
    assert_holds(&refusal("WrenForMaskedLM", json!({})), &["`WrenForMaskedLM` is not understood"]);
    let catalog = Catalog::empty();
    catalog.write("config.json", configuration("WrenForCausalLM", json!({})).to_string());
    catalog.ok("import config.json --name Wren").says("by its keys alone");
}

/// `MODEL_CONFIGS` names the folder `model_configs` of ai-dynamo/aiconfigurator at 095f58a5.
#[test]
#[ignore = "needs the configurations that aiconfigurator holds"]
fn aiconfigurator_checkout() {
    let files = tree(std::path::Path::new(&std::env::var("MODEL_CONFIGS").expect("MODEL_CONFIGS")));
    let mut models = std::collections::BTreeMap::new();
    let mut refused = 0;
    for (path, bytes) in &files {
        let Some(name) = path.strip_suffix("_config.json").filter(|name| !name.ends_with("hf_quant")) else { continue };
        match config::read(bytes, Slug::from_words(name)) {
            Ok(model) => {
                let billions = needs::parameters(&model).unwrap() / 1e9;
                println!("{name}: {billions:.2} B, {}", serde_json::to_string(&model.dtypes).unwrap());
                for tp in [1, 2] {
                    assert_each([DECODE, PREFILL], |load| step(&model, tp, *load).contains("Head: 1 x"));
                }
                models.insert(name.split_once("--").unwrap().1, billions);
            }
            Err(fault) => {
                println!("{name}: {}", fault.message);
                refused += 1;
            }
        }
    }
    assert_eq!([models.len(), refused], [73, 13]);
    // Their makers' counts, which some round and some take with an encoder of images.
    let published = [
        ("Meta-Llama-3.1-8B", 8.03),
        ("Meta-Llama-3.1-70B", 70.6),
        ("Meta-Llama-3.1-405B", 405.0),
        ("Mixtral-8x7B-v0.1", 46.7),
        ("Qwen3-32B", 32.8),
        ("Qwen3-30B-A3B", 30.5),
        ("Qwen3-235B-A22B", 235.0),
        ("Qwen3-Coder-480B-A35B-Instruct", 480.0),
        ("DeepSeek-V3", 671.0),
        ("DeepSeek-V3.2", 671.0),
        ("DeepSeek-V4-Flash", 284.0),
        ("DeepSeek-V4-Pro", 1600.0),
        ("Kimi-K2.5", 1040.0),
        ("MiniMax-M2.7", 229.0),
        ("MiniMax-M3", 428.0),
        ("gpt-oss-120b", 116.8),
        ("gpt-oss-20b", 20.9),
        ("Llama-4-Maverick-17B-128E-Instruct", 400.0),
        ("gemma-4-26B-A4B", 25.2),
        ("Qwen3.5-27B", 27.0),
        ("Qwen3.5-35B-A3B", 35.0),
        ("Qwen3.5-122B-A10B", 122.0),
        ("Qwen3.5-397B-A17B", 397.0),
        ("GLM-5", 744.0),
        ("MiMo-V2-Flash", 309.0),
    ];
    for (name, billions) in published {
        assert!((models[name] / billions - 1.0).abs() < 0.02, "{name} has {} B", models[name]);
    }
}
