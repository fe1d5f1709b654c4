//! Notes, corrections and reruns, as pages show them.

use serde::Serialize;

use super::page::Link;
use super::{Site, route, words};
use crate::manifest::{Action, Attestation, AttestationType, Document, Kind, Manifest};
use crate::rank::Standing;
use crate::text::{escape, quantity};

/// Notes past this many bytes are left to the JSON, to keep the page small.
const NOTE_BYTES: usize = 30_000;
const STATEMENTS: usize = 20;

#[derive(Serialize)]
pub struct Notes<'s> {
    items: Vec<Note<'s>>,
    /// How many more there are.
    omitted: usize,
    /// How many of all cast doubt on the result.
    doubts: usize,
}

#[derive(Serialize)]
struct Note<'s> {
    kind: String,
    /// "run", "workload" or "operation".
    about: &'static str,
    author: &'s str,
    date: String,
    /// Markdown.
    body: &'s str,
    observed: Option<String>,
    evidence: Option<&'s str>,
    is_link: bool,
}

#[derive(Serialize)]
pub struct Withdrawal<'s> {
    heading: String,
    reason: &'s str,
    date: String,
    replacement: Option<Link<'s>>,
}

#[derive(Serialize)]
pub struct RerunLine<'s> {
    runner: &'s str,
    result: Link<'s>,
    objection: Option<&'static str>,
}

impl<'s> Site<'s> {
    fn noun_of(&self, subject: &crate::manifest::Ref) -> &'static str {
        self.standings.catalog.find(subject.digest()).map_or(Kind::Run, Document::kind).noun()
    }

    pub fn notes(&self, attestations: &[&'s Manifest<Attestation>]) -> Notes<'s> {
        let mut bytes = 0;
        let fits = |attestation: &&&Manifest<Attestation>| {
            bytes +=
                attestation.spec.body.len() + attestation.spec.evidence_url.as_ref().map_or(0, |url| url.len()) + 200;
            bytes <= NOTE_BYTES
        };
        let note = |attestation: &&'s Manifest<Attestation>| {
            let spec = &attestation.spec;
            Note {
                kind: words(spec.r#type.word()),
                about: self.noun_of(&spec.subject),
                author: &spec.author,
                date: spec.stated_at.date().to_string(),
                body: &spec.body,
                observed: spec.observed_ns.map(|time| time.to_string()),
                evidence: spec.evidence_url.as_deref(),
                is_link: spec.evidence_url.as_deref().and_then(escape::link).is_some(),
            }
        };
        let items: Vec<_> = attestations.iter().take_while(fits).map(note).collect();
        let is_doubt = |kind| !matches!(kind, AttestationType::Reproduced | AttestationType::EnvironmentNote);
        Notes {
            omitted: attestations.len() - items.len(),
            doubts: attestations.iter().filter(|a| is_doubt(a.spec.r#type)).count(),
            items,
        }
    }

    pub fn withdrawals(
        &self,
        corrections: impl Iterator<Item = &'s Manifest<crate::manifest::Correction>>,
    ) -> Vec<Withdrawal<'s>> {
        let withdrawal = |correction: &'s Manifest<crate::manifest::Correction>| {
            let spec = &correction.spec;
            let verb = if spec.action == Action::Retract { "retracted" } else { "superseded" };
            Withdrawal {
                heading: format!("This {} was {verb}", self.noun_of(&spec.subject)),
                reason: &spec.reason,
                date: spec.stated_at.date().to_string(),
                replacement: spec
                    .replacement
                    .as_ref()
                    .map(|run| Link::new("the run that replaces it", route::run(run.digest()))),
            }
        };
        corrections.take(STATEMENTS / 2).map(withdrawal).collect()
    }

    pub fn reruns(&self, standing: &'s Standing<'s>) -> Vec<RerunLine<'s>> {
        let line = |verdict: &'s crate::rank::Verdict<'s>| {
            let digest = verdict.rerun.spec.rerun.digest();
            let primary = self.standings.find(digest).and_then(|rerun| rerun.standing.parts.run.spec.primary());
            let result =
                primary.map_or("no measurement".into(), |primary| quantity::measure(primary.value.0, primary.unit));
            RerunLine {
                runner: &verdict.rerun.spec.runner,
                result: Link::new(result, route::run(digest)),
                objection: verdict.objection,
            }
        };
        standing.reruns.iter().take(STATEMENTS).map(line).collect()
    }
}
