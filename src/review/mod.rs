//! What a change does to the published catalog: `append_only` guards what is there, `additions`
//! places the new runs, and `report` writes both out.

pub mod additions;
pub mod append_only;
pub mod report;

use std::collections::BTreeSet;

use crate::config::{self, Trust};
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::text::quote;

/// Who may vouch for a rerun is for a maintainer to decide, so every change to that is flagged.
pub fn trust_changes(base: &Trust, head: &Trust) -> Vec<Diagnostic> {
    let names: BTreeSet<_> = base.runners.keys().chain(head.runners.keys()).collect();
    let change = |name: &String| match (base.runners.get(name), head.runners.get(name)) {
        (before, after) if before == after => None,
        (None, _) => Some(format!("the runner {} is added", quote(name))),
        (_, None) => Some(format!("the runner {} is removed", quote(name))),
        _ => Some(format!("the key of the runner {} is changed", quote(name))),
    };
    let (before, after) = (base.rerun_tolerance, head.rerun_tolerance);
    let tolerance = (before != after).then(|| format!("`rerun_tolerance` changes from {before} to {after}"));
    let remedy = "A maintainer should confirm this. It takes effect only after the merge.";
    let flag = |message| Fault::new("RUNNERS_CHANGED", message, remedy).finding(Severity::Warning, config::FILE);
    names.into_iter().filter_map(change).chain(tolerance).map(flag).collect()
}
