//! The workload, protocol and environment of a group, which its page and its runs' pages all show.

use serde::Serialize;

use super::Site;
use super::facts::Facts;
use super::page::Link;
use super::route;
use crate::manifest::{Case, Workload, fields, shape_text};
use crate::rank::Group;

#[derive(Serialize)]
pub struct Setting<'s> {
    workload: Facts<'s>,
    protocol: Facts<'s>,
    environment: Facts<'s>,
}

impl<'s> Setting<'s> {
    pub fn new(site: &Site<'s>, group: &'s Group<'s>) -> Self {
        let parts = group.setting();
        let (mut workload, mut protocol, mut environment) = (Facts::default(), Facts::default(), Facts::default());
        match &parts.workload.spec {
            Workload::Case(case) => describe(case, &mut workload).fields(&case.correctness),
            Workload::Suite(suite) => {
                workload
                    .text("Aggregate", format!("{} of {}", suite.aggregation.statistic, suite.aggregation.metric))
                    .fields(&suite.correctness);
                suite.cases.iter().fold(&mut workload, |facts, case| {
                    facts.text(format!("Case {}", case.external_id), pairs(&case.axes))
                })
            }
        };
        protocol.text("Name", parts.protocol.title()).fields(&parts.protocol.spec);
        let gpu = Link::new(site.labels(group).gpu.clone(), route::gpu(&parts.environment.spec.hardware));
        environment.link("GPU", gpu).fields(&parts.environment.spec);
        Self { workload, protocol, environment }
    }
}

fn pairs(value: &impl Serialize) -> String {
    fields::flatten(value).into_iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(", ")
}

fn describe<'f, 's>(case: &'s Case, facts: &'f mut Facts<'s>) -> &'f mut Facts<'s> {
    for (name, value) in case.axis_values() {
        facts.text(name, value.to_string());
    }
    for (name, value) in case.parameter_values() {
        facts.text(name, value);
    }
    for (name, tensor) in &case.tensors {
        let details = [
            Some(format!("{} {}", tensor.dtype, shape_text(&tensor.shape))),
            tensor.strides.as_ref().map(|strides| format!("strides {}", shape_text(strides))),
            tensor.alignment_bytes.map(|bytes| format!("aligned to {bytes} B")),
            tensor.data.as_ref().map(pairs),
        ];
        facts.code(&**name, details.into_iter().flatten().collect::<Vec<_>>().join(", "));
    }
    for (name, scalar) in case.scalars.iter().flatten() {
        facts.code(&**name, format!("{} {}", scalar.dtype, scalar.value));
    }
    facts
}
