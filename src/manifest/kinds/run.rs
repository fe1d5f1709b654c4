//! One measurement.

use std::collections::BTreeMap;

use super::spec;
use crate::digest::Digest;
use crate::manifest::*;

record! {
    Run {
        implementation_digest: Ref,
        workload_digest: Ref,
        protocol_digest: Ref,
        environment_digest: Ref,
        status: Status,
        correctness: Option<Accuracy>,
        timing: Option<Timing>,
        /// Without `timing`, the first is the one that is ranked.
        measurements: Option<Vec<Measurement>>,
        source_native: Option<SourceNative>,
        evidence: Option<EvidenceFiles>,
        observed_at: Time,
    }

    Accuracy {
        comparator: Token,
        maximum_absolute_error: Option<NonNegative>,
        maximum_relative_error: Option<NonNegative>,
        matched_ratio: Option<Ratio>,
    }

    Timing {
        primary_statistic: Token,
        samples: Option<Int<1>>,
        latency_ns: Latency,
        raw_samples: Option<Artifact>,
    }

    Latency {
        median: Option<Nanos>,
        mean: Option<Nanos>,
        p05: Option<Nanos>,
        p95: Option<Nanos>,
        minimum: Option<Nanos>,
        maximum: Option<Nanos>,
        mad: Option<Nanos>,
        confidence95: Option<[Nanos; 2]>,
    }

    Measurement {
        metric: Token,
        unit: Token,
        statistic: Token,
        value: Number,
        sample_count: Option<Int<1>>,
    }

    SourceNative {
        source: Slug,
        benchmark: Option<Text<200>>,
        external_id: Option<Text<500>>,
        metrics: Option<BTreeMap<Token, Number>>,
    }

    EvidenceFiles {
        logs: Option<Artifact>,
        raw_samples: Option<Artifact>,
        harness: Option<HarnessRevision>,
    }

    HarnessRevision {
        repository: Text<2000>,
        commit: Commit,
    }
}

choice! {
    Status {
        Passed = "passed",
        IncorrectShape = "incorrect_shape",
        IncorrectDtype = "incorrect_dtype",
        IncorrectNumerical = "incorrect_numerical",
        CompileError = "compile_error",
        RuntimeError = "runtime_error",
        Timeout = "timeout",
        ResourceExceeded = "resource_exceeded",
        InvalidReference = "invalid_reference",
        PolicyViolation = "policy_violation",
        SuspectedRewardHack = "suspected_reward_hack",
        IncompleteEvidence = "incomplete_evidence",
        Revoked = "revoked",
    }
}

spec!(Run: Run,
    "spec.implementation" = implementation_digest => &[Kind::Implementation],
    "spec.workload" = workload_digest => Kind::WORKLOADS,
    "spec.protocol" = protocol_digest => &[Kind::Protocol],
    "spec.environment" = environment_digest => &[Kind::Environment],
);

/// The number that a run is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
pub struct Primary<'a> {
    pub metric: &'a str,
    pub statistic: &'a str,
    pub unit: &'a str,
    pub value: Number,
}

impl Timing {
    /// The ranked value, and which statistic it really is: the mean and the median stand in for each other.
    pub fn centre(&self) -> Option<(Nanos, &'static str)> {
        let mean = self.latency_ns.mean.map(|value| (value, "mean"));
        let median = self.latency_ns.median.map(|value| (value, "median"));
        if *self.primary_statistic == *"mean" { mean.or(median) } else { median.or(mean) }
    }
}

impl Run {
    pub fn primary(&self) -> Option<Primary<'_>> {
        Some(match &self.timing {
            Some(timing) => Primary {
                metric: "latency",
                statistic: &timing.primary_statistic,
                unit: "ns",
                value: Number(timing.centre()?.0.0 as f64),
            },
            None => {
                let first = self.measurements.as_ref()?.first()?;
                Primary { metric: &first.metric, statistic: &first.statistic, unit: &first.unit, value: first.value }
            }
        })
    }

    pub fn interval(&self) -> Option<[f64; 2]> {
        Some(self.timing.as_ref()?.latency_ns.confidence95?.map(|end| end.0 as f64))
    }

    pub fn sample_count(&self) -> Option<i64> {
        match &self.timing {
            Some(timing) => timing.samples,
            None => self.measurements.as_ref()?.first()?.sample_count,
        }
        .map(|count| count.0)
    }

    pub fn raw_samples(&self) -> Option<&Artifact> {
        let in_timing = self.timing.as_ref().and_then(|timing| timing.raw_samples.as_ref());
        in_timing.or_else(|| self.evidence.as_ref()?.raw_samples.as_ref())
    }

    /// The samples and logs that back the run, each with what it is.
    pub fn artifacts(&self) -> impl Iterator<Item = (&'static str, &Artifact)> {
        let evidence = self.evidence.as_ref();
        let samples =
            evidence.and_then(|files| files.raw_samples.as_ref()).filter(|file| Some(*file) != self.raw_samples());
        let logs = evidence.and_then(|files| files.logs.as_ref());
        let all = [("raw samples", self.raw_samples()), ("raw samples", samples), ("logs", logs)];
        all.into_iter().filter_map(|(what, artifact)| Some((what, artifact?)))
    }

    pub fn source(&self) -> Option<&str> {
        self.source_native.as_ref().map(|native| &*native.source)
    }

    /// The implementation, workload, protocol and environment.
    pub fn parts(&self) -> [Digest; 4] {
        [&self.implementation_digest, &self.workload_digest, &self.protocol_digest, &self.environment_digest]
            .map(Ref::digest)
    }
}
