use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::{flags, print};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::query::answer::{Answer, Hit, answer};
use crate::query::index::Index;
use crate::query::parse::parse;
use crate::rank::Placed;
use crate::text::{count, escape};
use crate::view::row::Row;
use crate::view::{Listings, Site};
use crate::workspace::Workspace;

/// Groups that the text form prints; the JSON has all.
const SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Find {
    /// Words and filters, as in: rmsnorm gpu:h100 dtype:bf16 tokens=2048
    #[arg(value_name = "QUERY", required = true)]
    query: Vec<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Found<'v> {
    comparison_key: Digest,
    fastest: Row<'v>,
    fastest_deployable: Option<Row<'v>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    differences: &'v [String],
}

impl Find {
    pub fn run(self, root: &Path) -> Result<()> {
        let workspace = Workspace::load_with_history(root, flags::as_of(None)?, &print::progress("Reading"))?;
        let standings = workspace.standings();
        let site = Site::new(&standings, &workspace.config, &workspace.published);
        let index = Index::new(&site, &Listings::new(&site));
        let query = parse(&self.query.join(" "), &index.terms).map_err(Error::Usage)?;
        let answer = answer(&index, &query.clauses);
        if !self.json {
            return print::text(
                &(query.notes.iter().map(|note| format!("{note}\n")).collect::<String>() + &text(&site, &answer)),
            );
        }
        let [matches, near] = [&answer.matches, &answer.near].map(|hits| {
            let found = hits.iter().map(|hit| Found {
                comparison_key: hit.fastest.group.key,
                fastest: site.row(hit.fastest),
                fastest_deployable: hit.deployable.map(|run| site.row(run)),
                differences: &hit.differences,
            });
            found.collect::<Vec<_>>()
        });
        print::json(&serde_json::json!({"matches": matches, "near": near, "notes": query.notes}))
    }
}

fn text<'s>(site: &Site<'s>, Answer { matches, near }: &Answer<'s>) -> String {
    let mut out = match (matches.len(), near.len()) {
        (0, 0) => "Nothing in the index matches.\n".to_owned(),
        (0, _) => "No exact match. The nearest measured workloads, whose results do not carry over:\n".to_owned(),
        (n, _) => format!("{}. Each is ranked on its own.\n", count(n, "matching group")),
    };
    let run = |label: &str, run: Placed<'s>| {
        let outcome = site.outcome(run);
        let remark = outcome.remark.map_or(String::new(), |remark| format!(", {remark}"));
        let place = format!("rank {} of {}, {}{remark}", outcome.rank, run.group.size, run.standing.evidence);
        format!(
            "{label}: {}  {}  ({place})  run {}",
            outcome.result.text,
            outcome.implementation.text,
            run.standing.digest().id()
        )
    };
    for Hit { fastest, deployable, differences, .. } in matches.iter().take(SHOWN).chain(near) {
        let labels = site.labels(fastest.group);
        let heading = format!(
            "{} · {} · {} · {}",
            fastest.standing.parts.operation.title(),
            labels.workload,
            labels.gpu,
            labels.measure
        );
        let _ = writeln!(out, "\n{}", escape::line(&heading));
        let differs = differences.iter().map(|difference| format!("differs: {difference}"));
        for line in differs.chain([run("best", *fastest)]).chain(deployable.map(|best| run("best deployable", best))) {
            let _ = writeln!(out, "  {}", escape::line(&line));
        }
        let [_, workload, protocol, environment] = fastest.standing.parts.run.spec.parts().map(|part| part.id());
        let _ =
            writeln!(out, "  to join: add run --workload {workload} --protocol {protocol} --environment {environment}");
    }
    if matches.len() > SHOWN {
        let _ =
            writeln!(out, "\n... and {}. Narrow the query, or use --json.", count(matches.len() - SHOWN, "more group"));
    }
    out
}
