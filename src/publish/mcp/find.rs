//! The tool `find`: the best runs for a question.

use kernelindex_core::base::error::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answer::{self, unless_empty};
use super::serving;
use super::tools::Question;
use crate::api::found::FoundGroup;
use crate::api::index::RunWords;
use crate::api::route;
use crate::api::row::Row;
use crate::reader::Reader;

const USUAL_GROUPS: usize = 5;
const MOST_GROUPS: usize = 20;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Find {
    /// As an engineer would ask: "bf16 gemm 4096x4096x4096 on h100", "rmsnorm hidden 4096 b200", "llama 3.1 8b attention".
    query: String,
    /// How many groups to give: 5 unless stated, and at most 20.
    limit: Option<usize>,
}

impl Question for Find {
    const TOOL: &str = "find";
    const DESCRIPTION: &str = "The fastest known GPU kernels for an operation, sizes, dtype, GPU or model. Given a \
        primitive, all its sizes and a GPU, it leads with the `known` times there, measured or estimated. It gives the \
        best run of each matching group, with its share of the hardware's peak and its caveats. Without an exact \
        match it gives the nearest measured workloads under `near`, whose results do not carry over. A question \
        such as \"serve qwen3 coder with p99 ttft under 2 s\" is answered under `serving`.";

    fn answer(self, reader: &Reader) -> Result<Value> {
        let limit = self.limit.unwrap_or(USUAL_GROUPS).clamp(1, MOST_GROUPS);
        let found = reader.find(&self.query, limit)?;
        let groups = |groups: &[FoundGroup]| Vec::from_iter(groups.iter().take(limit).map(|it| group(reader, it)));
        let advice = if !found.known.is_empty() {
            "Answer from `known`, whose first time is the best. Times of different `set`s must not be compared. One with \
             the basis `estimate` was not measured: say so, and give its error. Each group of runs is ranked on its own."
        } else if !found.models.is_empty() {
            "For where a model's step goes, call `model` with the `arguments` under `models`. Any groups here are \
             single kernels that it needs, and each is ranked on its own."
        } else if found.comparison.is_some() {
            "Answer from `comparison`. Any groups of runs are each ranked on their own."
        } else if !found.matches.is_empty() {
            "Each group is ranked on its own: do not compare across groups."
        } else if !found.near.is_empty() {
            "No exact match. These are the nearest measured workloads, and their results do not carry over."
        } else if found.serving.as_ref().is_some_and(|serving| !serving.matches.is_empty()) {
            "Only whole models behind a server match."
        } else {
            "Nothing in the index matches."
        };
        Ok(json!({
            "advice": advice,
            "known": unless_empty(&Vec::from_iter(found.known.iter().take(MOST_GROUPS).map(|it| answer::known(reader, it)))),
            "models": unless_empty(&Vec::from_iter(found.models.iter().map(|lead| json!({
                "link": reader.link(&lead.page),
                "quoted": {"arguments": {"name": lead.name, "gpu": lead.gpu_id, "tensorParallel": lead.tp}},
            })))),
            "comparison": found.comparison.as_ref().map(|comparison| super::compare::described(reader, comparison)),
            "matches": groups(&found.matches),
            "more": found.more || found.matches.len() > limit,
            "near": unless_empty(&groups(&found.near)),
            "serving": found.serving.as_ref().map(|found| serving::found(reader, found)),
            "link": reader.link(&route::search(&self.query)),
            "quoted": {
                "understood": found.understood,
                "notes": unless_empty(&found.notes),
                "queriesWithAnswers": unless_empty(&found.examples),
            },
        }))
    }
}

fn group(reader: &Reader, group: &FoundGroup) -> Value {
    let row = &group.fastest;
    let words = &group.words;
    let deployable = group.fastest_deployable.as_ref().zip(words.fastest_deployable.as_ref());
    json!({
        "group": group.comparison_key.id(),
        "link": reader.link(&group.page),
        "quoted": {
            "operation": row.operation,
            "variant": row.variant,
            "workload": words.workload,
            "gpu": row.gpu,
            "measure": words.measure,
            "protocol": words.protocol,
            "environment": words.environment,
            "roleInModel": group.role,
            "differences": unless_empty(&group.differences),
            "rivals": unless_empty(&words.rivals),
        },
        "best": result(reader, row, &words.fastest),
        "bestDeployable": deployable.map(|(row, words)| result(reader, row, words)),
    })
}

fn result(reader: &Reader, row: &Row, words: &RunWords) -> Value {
    let mut result = answer::result(reader, row);
    result["speed"] = json!(words.speed);
    result["quoted"]["install"] = json!(words.install);
    result["quoted"]["tie"] = json!(words.tie);
    result["quoted"]["caveats"] = json!(unless_empty(&words.doubts));
    result
}
