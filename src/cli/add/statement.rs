use serde_json::json;

use super::Written;
use crate::author::{Batch, Draft, misuse};
use crate::cli::flags::{duration, parsed};
use crate::error::Result;
use crate::manifest::{Action, Attestation, AttestationType, Correction, Kind, Nanos, Time};
use crate::text::escape;

#[derive(clap::Args)]
pub struct AddAttestation {
    /// A run, workload or operation: its name, digest or id
    #[arg(long, value_name = "NAME")]
    subject: String,
    /// reproduced, could_not_reproduce, environment_note, regression_observed or caveat
    #[arg(long = "type", value_name = "TYPE", value_parser = parsed::<AttestationType>)]
    kind: AttestationType,
    /// What you found, in Markdown
    #[arg(long, value_name = "TEXT", value_parser = filled, allow_hyphen_values = true)]
    body: String,
    #[arg(long, value_name = "NAME", value_parser = filled)]
    author: String,
    /// The time that you measured, as in 8.4us
    #[arg(long, value_name = "TIME", value_parser = duration)]
    observed: Option<Nanos>,
    /// Where your evidence is
    #[arg(long, value_name = "URL", value_parser = link)]
    evidence_url: Option<String>,
    /// [default: now]
    #[arg(long, value_name = "TIME", value_parser = parsed::<Time>)]
    stated_at: Option<Time>,
    /// Print the manifest, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(clap::Args)]
pub struct AddCorrection {
    /// A run; or an implementation, workload, protocol or environment, to retract all its runs
    #[arg(long, value_name = "NAME")]
    subject: String,
    /// Why; it is shown on the pages
    #[arg(long, value_name = "TEXT", value_parser = filled)]
    reason: String,
    /// The run that supersedes the subject
    #[arg(long, value_name = "RUN")]
    replacement: Option<String>,
    /// retract or supersede [default: supersede with --replacement, else retract]
    #[arg(long, value_parser = parsed::<Action>)]
    action: Option<Action>,
    /// [default: now]
    #[arg(long, value_name = "TIME", value_parser = parsed::<Time>)]
    stated_at: Option<Time>,
    /// Print the manifest, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

fn filled(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("it must not be empty") } else { Ok(text.to_owned()) }
}

fn link(text: &str) -> Result<String, &'static str> {
    escape::link(text).map(str::to_owned).ok_or("give an http(s) address")
}

impl AddAttestation {
    pub fn write(&self, batch: &mut Batch) -> Result<Written> {
        let subject = batch.named("--subject", &self.subject, Attestation::SUBJECTS)?;
        let spec = json!({
            "subject": subject,
            "type": self.kind,
            "body": self.body,
            "author": self.author,
            "statedAt": self.stated_at.clone().unwrap_or_else(Time::now),
            "evidenceUrl": self.evidence_url,
            "observedNs": self.observed,
        });
        let title = format!("Note on {}", subject.id());
        let note =
            Draft::new(&title, &title, spec).unique_document(Kind::Attestation).map_err(misuse("add attestation"))?;
        Ok(Written { manifest: batch.adopt(note), folder: "notes".into(), artifacts: Vec::new() })
    }
}

impl AddCorrection {
    pub fn write(&self, batch: &mut Batch) -> Result<Written> {
        let subject = batch.named("--subject", &self.subject, Correction::SUBJECTS)?;
        let replacement =
            self.replacement.as_ref().map(|run| batch.named("--replacement", run, &[Kind::Run])).transpose()?;
        let action = self.action.unwrap_or(if replacement.is_some() { Action::Supersede } else { Action::Retract });
        let stated_at = self.stated_at.clone().unwrap_or_else(Time::now);
        let spec = json!({"subject": subject, "action": action, "reason": self.reason, "statedAt": stated_at, "replacement": replacement});
        let title = format!("{} {}", if action == Action::Retract { "Retract" } else { "Supersede" }, subject.id());
        let correction =
            Draft::new(&title, &title, spec).unique_document(Kind::Correction).map_err(misuse("add correction"))?;
        Ok(Written { manifest: batch.adopt(correction), folder: "corrections".into(), artifacts: Vec::new() })
    }
}
