//! What is said later about published manifests: notes, corrections and signed reruns.

use super::spec;
use crate::manifest::*;

record! {
    Attestation {
        /// A run; or a workload or operation, to show on all its runs.
        subject: Ref,
        r#type: AttestationType,
        /// Markdown.
        body: Text<10_000>,
        author: Text<200>,
        stated_at: Time,
        evidence_url: Option<Text<2000>>,
        observed_ns: Option<Nanos>,
    }

    Correction {
        /// A run; or an implementation, workload, protocol or environment, to retract all its runs.
        subject: Ref,
        action: Action,
        reason: Text<2000>,
        stated_at: Time,
        /// The run that supersedes the subject.
        replacement: Option<Ref>,
    }

    Rerun {
        run: Ref,
        rerun: Ref,
        /// A name under `[runners]` in kernelindex.toml.
        runner: Text<100>,
        signature: Text<4000>,
    }
}

choice! {
    AttestationType {
        Reproduced = "reproduced",
        CouldNotReproduce = "could_not_reproduce",
        EnvironmentNote = "environment_note",
        RegressionObserved = "regression_observed",
        Caveat = "caveat",
    }

    Action { Retract = "retract", Supersede = "supersede" }
}

impl Attestation {
    pub const SUBJECTS: &[Kind] = &[Kind::Run, Kind::Case, Kind::Suite, Kind::Operation];
}

impl Correction {
    pub const SUBJECTS: &[Kind] =
        &[Kind::Run, Kind::Implementation, Kind::Case, Kind::Suite, Kind::Protocol, Kind::Environment];
}

spec!(Attestation: Attestation, "spec.subject" = subject => Attestation::SUBJECTS);
spec!(Correction: Correction,
    "spec.subject" = subject => Correction::SUBJECTS,
    "spec.replacement" = replacement => &[Kind::Run],
);
spec!(Rerun: Rerun, "spec.run" = run => &[Kind::Run], "spec.rerun" = rerun => &[Kind::Run]);
