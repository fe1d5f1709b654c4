//! Property tests, from a fixed seed.

use std::sync::Arc;

use kernelindex_core::base::digest::Digest;
use kernelindex_core::manifest::file::File;
use kernelindex_core::manifest::{API_VERSION, Document};
use kernelindex_core::yaml::write;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{SAMPLE, workspace};
use crate::fuzzing;

fn documents(text: &str) -> Vec<Document> {
    File::parse(&Arc::from("x.yaml"), text.as_bytes()).documents
}

fn manifest(kind: &str, spec: Value) -> Value {
    json!({"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": "n"}, "spec": spec})
}

/// Any text, and much that YAML could take for something else.
fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(?s).{0,12}",
        "[a-zA-Z0-9 :#,'\"\\[\\]{}&*!|>%@`~.\\\\\n\t-]{0,8}",
        "null|~|No|1e3|0x1F|12\\.10|<<|---|2026-01-01|>>>>>>> a"
    ]
}

fn spec() -> impl Strategy<Value = Value> {
    let variables = prop::collection::btree_map(text(), text(), 0..3);
    let environment = (text(), 1..1i64 << 53, 1e-300..1e300f64, any::<bool>(), variables).prop_map(
        |(product, bytes, watts, locked, variables)| {
            let settings = json!({"powerLimitWatts": watts, "clocksLocked": locked, "environmentVariables": variables});
            let hardware = json!({"vendor": "v", "product": product, "architecture": "a", "memoryBytes": bytes});
            manifest("ExecutionEnvironment", json!({"hardware": hardware, "software": {}, "settings": settings}))
        },
    );
    let numbers =
        prop::collection::vec(prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL | prop::num::f64::ZERO, 0..3);
    let run = (text(), 0..1i64 << 52, numbers).prop_map(|(id, median, values)| {
        let measurements: Vec<_> = values.iter().map(|value| json!({"metric": "m", "unit": "u", "statistic": "s", "value": value})).collect();
        let part = Digest::of_bytes(id.as_bytes());
        manifest("BenchmarkRun", json!({
            "implementationDigest": part, "workloadDigest": part, "protocolDigest": part, "environmentDigest": part,
            "status": "passed", "observedAt": "2026-08-01T12:00:00Z", "measurements": measurements,
            "timing": {"primaryStatistic": "median", "latencyNs": {"median": median}}, "sourceNative": {"source": "s", "externalId": id},
        }))
    });
    prop_oneof![environment, run]
}

/// The same value in another hand: `choices` picks key order, block or flow style, comments and spellings.
fn reformat(value: &Value, indent: usize, choices: &mut impl Iterator<Item = u8>) -> String {
    let choice = choices.next().unwrap_or(0);
    let quoted = |value: &Value| kernelindex_core::base::escape::json(&value.to_string());
    match value {
        Value::Object(map) if !map.is_empty() && (indent == 0 || !choice.is_multiple_of(3)) => {
            let mut entries: Vec<_> = map.iter().collect();
            entries.rotate_left(usize::from(choice) % map.len());
            let line = |(key, item): (&String, &Value)| {
                let item = match item.as_i64() {
                    Some(ns) if key == "median" && choice.is_multiple_of(2) => {
                        format!("{}.{:03} µs", ns / 1000, ns % 1000)
                    }
                    _ => reformat(item, indent + 1 + usize::from(choice % 4), choices),
                };
                format!(
                    "{}\n{:indent$}{}: {item}",
                    if choice.is_multiple_of(5) { " # remark\n" } else { "" },
                    "",
                    quoted(&json!(key))
                )
            };
            entries.into_iter().map(line).collect()
        }
        Value::Number(number) if number.is_i64() && choice.is_multiple_of(2) => format!("{number}.0"),
        Value::Bool(truth) if choice.is_multiple_of(2) => truth.to_string().to_uppercase(),
        other => quoted(other),
    }
}

fn leaves(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => map.iter().for_each(|(key, item)| {
            leaves(item, format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), found)
        }),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| leaves(item, format!("{pointer}/{index}"), found))
        }
        _ => found.push(pointer),
    }
}

/// A value, the reach of its interval on either side, and the day that it was observed.
type Measured = (i64, Option<(i64, i64)>, u8);

fn ties(a: &Measured, b: &Measured, effect: Option<f64>) -> bool {
    let has_spread = |run: &Measured| run.1.is_some_and(|reach| reach != (0, 0));
    let effect = effect.unwrap_or(if has_spread(a) && has_spread(b) { 0.0 } else { 0.02 });
    let ends = |run: &Measured| {
        let (below, above) = run.1?;
        let value = run.0 as f64;
        Some([(value - below as f64).max(value * 0.9), (value + above as f64).min(value * 1.1)])
    };
    let overlap =
        ends(a).zip(ends(b)).is_some_and(|([a_low, a_high], [b_low, b_high])| a_low <= b_high && b_low <= a_high);
    a.0 == b.0 || overlap || ((a.0 - b.0).abs() as f64 / a.0.min(b.0) as f64) < effect
}

/// Each run's rank, by comparing every pair.
fn naive_ranks(runs: &[Measured], higher: bool, effect: Option<f64>) -> Vec<usize> {
    let mut values: Vec<_> = runs.iter().map(|run| run.0).collect();
    values.sort_by_key(|value| if higher { -value } else { *value });
    values.dedup();
    let mut ranks = vec![0; runs.len()];
    let mut rank = 0;
    for value in values {
        let members = || runs.iter().zip(&ranks).filter(|(_, own)| **own == rank);
        let joins = rank > 0
            && runs
                .iter()
                .filter(|run| run.0 == value)
                .all(|run| members().all(|(member, _)| ties(run, member, effect)));
        rank += usize::from(!joins);
        (0..runs.len()).filter(|index| runs[*index].0 == value).for_each(|index| ranks[index] = rank);
    }
    ranks
}

const PROFILES: [&str; 4] = [
    include_str!("../../tests/it/fixtures/profile/trace.json"),
    include_str!("../../tests/it/fixtures/profile/tunableop.csv"),
    include_str!("../../tests/it/fixtures/profile/nsys.csv"),
    include_str!("../../tests/it/fixtures/profile/ncu.csv"),
];

const CONFIGURATION: &str = r#"{"architectures": ["Qwen3MoeForCausalLM"], "hidden_size": 512, "num_attention_heads": 8, "num_key_value_heads": 2,
    "head_dim": 96, "intermediate_size": 1280, "num_hidden_layers": 6, "vocab_size": 1001, "num_experts": 16,
    "num_experts_per_tok": 2, "moe_intermediate_size": 256}"#;
const ODD_SIZES: [i64; 8] = [-1, 0, 1, 7, 1000, 1 << 24, (1 << 31) - 1, (1 << 53) - 1];

const SEEDS: [&str; 16] = [
    SAMPLE,
    "rmsnorm gpu:t4 shape:[8,4096] tokens=9 evidence:reported",
    "serve tiny 3b on 2x l4 with p99 ttft under 0.5 s",
    CONFIGURATION,
    "n, s = 4, (2, 3)\ndef get_inputs():\n    x = torch.rand(n, *s).half()\n    return [x, x.T * 2]\n",
    include_str!("../../tests/it/fixtures/liger.csv"),
    include_str!("../../tests/it/fixtures/vllm.jsonl"),
    include_str!("../../tests/it/fixtures/sglang.jsonl"),
    include_str!("../../tests/it/fixtures/guidellm.json"),
    include_str!("../../tests/it/fixtures/mlperf.json"),
    include_str!("../../tests/it/fixtures/cutlass.csv"),
    include_str!("../../tests/it/fixtures/nvbench.json"),
    include_str!("../../tests/it/fixtures/gbench.json"),
    include_str!("../../tests/it/fixtures/nccl.txt"),
    include_str!("../../tests/it/fixtures/pytest.json"),
    include_str!("../../tests/it/fixtures/tileops/bench_results.xml"),
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_digest_survives_any_reformatting(manifest in spec(), choices in prop::collection::vec(any::<u8>(), 40), crlf in any::<bool>()) {
        let expected = Digest::of(&json!({"apiVersion": API_VERSION, "kind": manifest["kind"], "spec": manifest["spec"]}));
        let text = reformat(&manifest, 0, &mut choices.into_iter()).replace('\n', if crlf { "\r\n" } else { "\n" });
        prop_assert_eq!(documents(&text).iter().map(Document::digest).collect::<Vec<_>>(), [expected], "{}", text);
    }

    #[test]
    fn a_digest_changes_with_any_change_to_the_spec(manifest in spec(), pick in any::<Index>()) {
        let mut pointers = Vec::new();
        let mut changed = manifest.clone();
        leaves(&manifest["spec"], "/spec".into(), &mut pointers);
        let leaf = changed.pointer_mut(pick.get(&pointers).as_str()).unwrap();
        *leaf = match &*leaf {
            Value::Bool(truth) => json!(!truth),
            Value::Number(number) => number.as_i64().map_or_else(|| json!(number.as_f64().unwrap().next_up()), |whole| json!(whole ^ 1)),
            text if text == "passed" => json!("timeout"),
            Value::String(text) if text.starts_with("sha256:") => json!(Digest::of_bytes(text.as_bytes())),
            Value::String(text) if text.ends_with(":00Z") => json!(text.replace(":00Z", ":01Z")),
            other => json!(format!("{}x", other.as_str().unwrap())),
        };
        let [before, after] = [manifest, changed].map(|manifest| Document::from_json(&manifest).unwrap().digest());
        prop_assert_ne!(before, after);
    }

    #[test]
    fn what_is_written_reads_back_the_same(manifests in prop::collection::vec(spec(), 1..3), title in text()) {
        let titled = |mut manifest: Value| {
            manifest["metadata"]["title"] = json!(title);
            Document::from_json(&manifest).unwrap()
        };
        let written: Vec<_> = manifests.into_iter().map(titled).collect();
        let text = write::yaml(&written, "schema");
        let json = |documents: &[Document]| documents.iter().map(Document::to_json).collect::<Vec<_>>();
        prop_assert_eq!(json(&documents(&text)), json(&written), "{}", text);
    }

    #[test]
    fn ranking_ignores_order_and_agrees_with_a_naive_version(
        runs in prop::collection::vec((100..140i64, prop::option::weighted(0.8, (0..19i64, 0..19i64)), 1..5u8), 1..14),
        keys in prop::collection::vec(any::<u32>(), 15),
        (higher, native, effect) in (any::<bool>(), prop::bool::weighted(0.2), select(vec![None, None, Some(0.0), Some(0.02), Some(0.1)])),
    ) {
        let parts = SAMPLE[..SAMPLE.rfind("---").unwrap()].replace("minimumEffect: 0.01", &format!("minimumEffect: {}", json!(effect)));
        let parts = parts.replace("timer: cuda_events", &format!("timer: t\n    better: {}", if higher { "higher" } else { "lower" }));
        let file = |(index, (value, reach, day)): (usize, &Measured)| {
            let latency = json!({"median": value, "confidence95": reach.map(|(below, above)| [value - below, value + above])});
            manifest("BenchmarkRun", json!({
                "implementation": "i", "workload": "w", "protocol": "cuda-events-median", "environment": "e", "status": "passed",
                "timing": {"primaryStatistic": "median", "samples": index + 1, "latencyNs": latency},
                "observedAt": format!("2026-08-0{day}"), "sourceNative": native.then(|| json!({"source": "s"})),
            })).to_string()
        };
        let mut files: Vec<_> = keys.iter().zip(runs.iter().enumerate().map(file).chain([parts])).collect();
        let mut outcomes = Vec::new();
        for _ in 0..2 {
            let workspace = workspace(&files.iter().map(|(_, text)| text.as_bytes()).collect::<Vec<_>>()).unwrap();
            let standings = workspace.standings();
            let group = &standings.groups[0];
            let index = |run: &kernelindex_core::rank::Standing| run.parts.run.spec.primary().unwrap().samples.unwrap() as usize - 1;
            let ranks: Vec<_> = group.runs.iter().map(|run| (index(run), run.rank.unwrap())).collect();
            outcomes.push((ranks, group.records().map(|record| index(record.holder.standing)).collect::<Vec<_>>()));
            files.sort();
        }
        prop_assert_eq!(&outcomes[0], &outcomes[1]);
        let ((ranks, records), expected) = (&outcomes[0], naive_ranks(&runs, higher, effect));
        prop_assert!(ranks.iter().all(|(index, rank)| expected[*index] == *rank), "{:?} against {:?}", ranks, expected);
        let best_by = |day| runs.iter().filter(|run| run.2 <= day).map(|run| run.0).min_by_key(|value| if higher { -value } else { *value });
        let mut history: Vec<_> = (1..5).filter_map(best_by).collect();
        history.dedup();
        prop_assert_eq!(records.iter().map(|index| runs[*index].0).collect::<Vec<_>>(), history);
    }

    #[test]
    fn no_recipe_or_table_panics(language in select(&["yaml", "csv"][..]), place in any::<Index>(), cut in 0..9usize, insert in text()) {
        let mut bytes = fuzzing::example(language).as_bytes().to_vec();
        let start = place.index(bytes.len());
        bytes.splice(start..(start + cut).min(bytes.len()), insert.bytes());
        fuzzing::recipes(&bytes);
    }

    #[test]
    fn no_points_panic(edits in prop::collection::vec((any::<Index>(), 0..4usize, "[0-9a-z,;\t\r\n\" .-]{0,4}"), 0..4)) {
        let mut bytes = b"m,n,ns\n1,8,800\n2,8,900\n4,8,1100\n".to_vec();
        for (place, cut, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), insert.bytes());
        }
        fuzzing::points(&bytes);
    }

    #[test]
    fn no_profile_panics(seed in select(&PROFILES[..]), edits in prop::collection::vec((any::<Index>(), 0..9usize, "[0-9,.\"\n\\[\\]{}eé_-]{0,20}"), 0..4)) {
        let mut bytes = seed.as_bytes().to_vec();
        for (place, cut, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), insert.bytes());
        }
        fuzzing::profiles(&bytes);
    }

    #[test]
    fn no_configuration_panics(edits in prop::collection::vec((any::<Index>(), select(&ODD_SIZES[..])), 0..4)) {
        let mut keys: serde_json::Map<_, _> = serde_json::from_str(CONFIGURATION).unwrap();
        for (place, size) in edits {
            let place = place.index(keys.len());
            *keys.values_mut().nth(place).unwrap() = size.into();
        }
        fuzzing::configs(Value::from(keys).to_string().as_bytes());
    }

    #[test]
    fn no_input_panics(seed in select(&SEEDS[..]), edits in prop::collection::vec((any::<Index>(), 0..9usize, text()), 0..4), noise in any::<Vec<u8>>()) {
        let mut bytes = seed.as_bytes().to_vec();
        for (place, cut, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), insert.bytes());
        }
        (0..5).for_each(|reader| fuzzing::any(&[&[reader], &bytes[..]].concat()));
        fuzzing::any(&noise);
    }
}
