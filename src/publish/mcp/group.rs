//! The tool `group`: a ranking, and how to measure for it.

use kernelindex_core::base::error::{Error, Result};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answer;
use super::tools::{self, Question};
use crate::api::download::Download;
use crate::api::how_to::HowTo;
use crate::api::pages::GroupData;
use crate::api::route::folder;
use crate::api::row::Row;
use crate::reader::Reader;
use crate::wording;

const SHOWN_RUNS: usize = 10;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// The group's id of 16 hex digits, its comparison key, or its link.
    id: String,
}

impl Question for Group {
    const TOOL: &str = "group";
    const DESCRIPTION: &str = "The ten best of some comparable runs, and how to measure a kernel so that it can be \
        compared with them: inputs, timer, warm-up, cache, tolerance, and the command that adds the result.";

    fn answer(self, reader: &Reader) -> Result<Value> {
        let (mut group, first) = read(reader, &self.id)?;
        let directions = reader.how_to(&mut group)?;
        let result = |row: &Row| {
            let mut result = answer::result(reader, row);
            result["quoted"]["sameCall"] = json!(group.calls.get(&row.id));
            result
        };
        let runs: Vec<_> = group.runs.iter().take(SHOWN_RUNS).map(|row| result(row)).collect();
        Ok(json!({
            "group": group.id,
            "link": reader.link(&group.page()),
            "better": group.better,
            "ties": wording::ties(group.resolution),
            "boundNs": first.row.bound_ns.map(|bound| bound.0.round()),
            "runs": runs,
            "moreRuns": group.runs.len().checked_sub(SHOWN_RUNS).filter(|more| *more > 0),
            "quoted": {
                "setting": answer::setting(&first),
                "caveats": answer::group_caveats(reader, &first)?,
                "howToMeasure": directions.as_ref().map(how_to),
            },
        }))
    }
}

/// With the download of its first run, which has its parts and the notes on them.
pub fn read(reader: &Reader, id: &str) -> Result<(GroupData, Download)> {
    let id = tools::id(id, folder::GROUPS)?;
    let group = reader.group_or(id, "No group has this id.")?;
    let first = group.runs.first().ok_or_else(|| Error::Io(format!("the site has no run in the group {id}.")))?;
    let first = reader.download(first.id)?;
    Ok((group, first))
}

fn how_to(how_to: &HowTo) -> Value {
    json!({
        "steps": Vec::from_iter(how_to.steps.iter().map(|step| format!("{}: {}", step.topic, step.text))),
        "sourceScript": how_to.script,
        "sourceCommand": how_to.source_command,
        "addResult": how_to.command,
        "starter": how_to.starter,
    })
}
