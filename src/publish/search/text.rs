//! An answer as plain text, made from the answer alone.

use kernelindex_core::base::escape;
use kernelindex_core::base::text::count;

use crate::api::found::{Found, FoundGroup};
use crate::api::index::RunWords;
use crate::api::row::Row;
use crate::known;

pub fn of(found: &Found) -> String {
    let leads = found.models.iter().map(|lead| format!("{}\n", escape::line(&super::lead::text(lead))));
    let gap = if found.models.is_empty() { "" } else { "\n" };
    let has_more = !found.known.is_empty() || !found.matches.is_empty() || found.serving.is_some();
    let rest = match found.comparison.as_ref().map(crate::versus::text::of) {
        Some(comparison) if has_more => format!("{}\n{comparison}", of_runs(found)),
        Some(comparison) => comparison,
        None => of_runs(found),
    };
    format!("{}{gap}{rest}", String::from_iter(leads))
}

fn of_runs(found: &Found) -> String {
    match &found.serving {
        None => of_kernels(found),
        Some(serving) if serving.only => super::serving::text(serving),
        Some(serving) if found.known.is_empty() && found.matches.is_empty() && found.near.is_empty() => {
            format!("No kernel matches.\n{}", super::serving::text(serving))
        }
        Some(serving) if found.matches.is_empty() => {
            format!("{}\n{}", super::serving::text(serving), of_kernels(found))
        }
        Some(serving) => format!("{}\n{}", of_kernels(found), super::serving::text(serving)),
    }
}

fn of_kernels(found: &Found) -> String {
    let mut lines = found.notes.clone();
    if !found.understood.is_empty() {
        lines.push(format!("Understood as: {}", found.understood.join(" · ")));
    }
    if !found.known.is_empty() {
        lines.push(String::new());
        lines.extend(known::text::lines(&found.known));
        lines.push(String::new());
    }
    // Beside a known time, runs at other sizes are only a pointer to where a new run can be ranked.
    let near = if found.known.is_empty() { &found.near[..] } else { &found.near[..found.near.len().min(1)] };
    lines.push(if !found.matches.is_empty() {
        let first = if found.more { "The first " } else { "" };
        format!("{first}{}. Each is ranked on its own.", count(found.matches.len(), "matching group"))
    } else if !found.known.is_empty() {
        let nearest = if near.is_empty() { "" } else { " The nearest that has one, whose result does not carry over:" };
        format!("No ranked run has exactly this workload.{nearest}")
    } else if !found.near.is_empty() {
        "No exact match. The nearest measured workloads, whose results do not carry over:".into()
    } else if !found.models.is_empty() {
        "No ranked run matches.".into()
    } else {
        "Nothing in the index matches.".into()
    });
    for groups in [&found.matches[..], near] {
        for workload in groups.chunk_by(|_, next| next.same_workload) {
            lines.push(String::new());
            lines.extend(of_workload(workload));
        }
    }
    if let Some(page) = found.matches.first().or(found.near.first()).and_then(|group| group.primitive_page.as_ref()) {
        lines.extend([String::new(), format!("The site has charts and other GPUs at {page}")]);
    }
    if found.more {
        lines.extend([String::new(), "There are more. Narrow the query, or use --json.".into()]);
    }
    if !found.examples.is_empty() {
        lines.push("These have answers:".into());
        lines.extend(found.examples.iter().map(|example| format!("  {example}")));
    }
    lines.iter().map(|line| format!("{}\n", escape::line(line))).collect()
}

/// The groups that measure one workload on one GPU.
fn of_workload(groups: &[FoundGroup]) -> Vec<String> {
    let first = &groups[0];
    let row = &first.fastest;
    let mut lines = vec![format!("{} · {} · {}", row.operation, first.words.workload, row.gpu)];
    lines.extend(row.variant.iter().map(|variant| format!("  variant: {variant}")));
    lines.extend(first.role.iter().map(|role| format!("  has the sizes of: {role}")));
    lines.extend(first.differences.iter().map(|difference| format!("  differs: {difference}")));
    if groups.len() > 1 {
        lines.push(format!("  Measured in {} ways, which are not ranked against each other.", groups.len()));
    }
    for group in groups {
        let words = &group.words;
        let environment = words.environment.as_ref().map_or(String::new(), |title| format!(" · {title}"));
        lines.push(format!("  {} · {}{environment}", words.measure, words.protocol));
        lines.extend(of_run("best", &group.fastest, &words.fastest, &[]));
        lines.extend(words.fastest.install.as_ref().map(|command| format!("    to get it: {command}")));
        lines.extend(words.rivals.iter().map(|rival| format!("    rival: {rival}")));
        if let Some((row, deployable)) = group.fastest_deployable.as_ref().zip(words.fastest_deployable.as_ref()) {
            lines.extend(of_run("best deployable", row, deployable, &words.fastest.doubts));
        }
        lines.push(format!(
            "    to join: add run --workload {} --protocol {} --environment {}",
            group.workload_id, group.protocol_id, group.environment_id
        ));
    }
    lines
}

/// `said` are the doubts that stand above it already.
fn of_run(label: &str, row: &Row, words: &RunWords, said: &[String]) -> Vec<String> {
    let speed = words.speed.as_ref().map_or(String::new(), |speed| format!(" ({speed})"));
    let rank =
        format!("rank {}{} of {}", if row.tied { "=" } else { "" }, row.rank.unwrap_or_default(), row.group_size);
    let place = [Some(rank), words.tie.clone(), Some(row.evidence.to_string()), words.remark.clone()];
    let place = place.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let result = format!("    {label}: {}{speed}  {}  ({place})  run {}", words.value, row.implementation, row.id);
    let doubts = words.doubts.iter().filter(|doubt| !said.contains(doubt)).map(|doubt| format!("    {doubt}"));
    [result].into_iter().chain(doubts).collect()
}
