//! Rules for corrections and reruns.

use foldhash::HashMap;

use super::{Check, Found};
use crate::catalog::{Catalog, signature};
use crate::diagnostic::{Fault, Severity};
use crate::digest::Digest;
use crate::manifest::{Action, Correction, Kind, Manifest, Rerun};
use crate::text::quote;

const INVALID: &str = "INVALID_CORRECTION";

pub fn replacement(check: &mut Check, correction: &Correction) {
    match (correction.action, &correction.replacement) {
        (Action::Supersede, None) => {
            let remedy = "Add `replacement:` with the new run, or use `action: retract`.";
            check.error("spec.action", INVALID, "superseding needs a replacement".into(), remedy);
        }
        (Action::Retract, Some(_)) => {
            let remedy = "Remove `replacement`, or use `action: supersede`.";
            check.error("spec.replacement", INVALID, "a retraction has no replacement".into(), remedy);
        }
        _ => {}
    }
}

pub fn superseded_is_a_run(check: &mut Check, correction: &Correction) {
    let subject = check.catalog.find(correction.subject.digest()).filter(|subject| subject.kind() != Kind::Run);
    if let Some(subject) = subject.filter(|_| correction.action == Action::Supersede) {
        let message = format!("only a run can be superseded, and this is the {}", subject.describe());
        check.error("spec.subject", INVALID, message, "Use `action: retract`, which withdraws every run that uses it.");
    }
}

pub fn signature(check: &mut Check, rerun: &Rerun) {
    match signature::verify(rerun, check.context.trust) {
        Ok(Some(_)) => {}
        Ok(None) => check.warn(
            "spec.runner",
            "UNKNOWN_RUNNER",
            format!("the runner {} is not approved, so this rerun counts for nothing", quote(&rerun.runner)),
            "It counts once the runner's key is published under `[runners]` in kernelindex.toml.",
        ),
        Err(fault) => check.report(Severity::Error, "spec.signature", fault),
    }
}

/// Reports each correction that closes a loop, found by a depth-first walk without recursion.
pub fn supersession_cycles(catalog: &Catalog) -> Vec<Found> {
    let mut edges: HashMap<Digest, Vec<(Digest, &Manifest<Correction>)>> = HashMap::default();
    for correction in catalog.all::<Correction>() {
        let replacement = correction.spec.replacement.as_ref().map(|run| (run.digest(), correction));
        edges.entry(correction.spec.subject.digest()).or_default().extend(replacement);
    }
    let (mut on_path, mut found) = (HashMap::default(), Vec::new());
    for start in catalog.all::<Correction>().map(|correction| correction.spec.subject.digest()) {
        let mut path = vec![start];
        while let Some(&run) = path.last() {
            on_path.insert(run, true);
            match edges.get_mut(&run).and_then(Vec::pop) {
                None => drop(on_path.insert(path.pop().unwrap_or(run), false)),
                Some((next, correction)) if on_path.get(&next) == Some(&true) => {
                    let message = "this correction closes a loop of runs that supersede one another";
                    let fault =
                        Fault::new("SUPERSESSION_CYCLE", message, "Name a replacement that is not itself superseded.");
                    found.push((None, correction.origin.finding(Severity::Error, "spec.replacement", fault)));
                }
                Some((next, _)) => path.push(next),
            }
        }
    }
    found
}
