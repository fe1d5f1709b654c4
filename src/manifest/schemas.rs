//! JSON Schemas for editors, generated from the types that read the manifests.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::read::SHORT_FORMS;
use super::*;

/// The schema of every kind at once, which written files point to.
pub const ANY_KIND: &str = "manifest.schema.json";

/// A generator for what may be written: optional fields may be left out, and references may be short.
fn generator() -> SchemaGenerator {
    SchemaSettings::draft2020_12().with_transform(RecursiveTransform(allow_short_forms)).into_generator()
}

fn allow_short_forms(schema: &mut Schema) {
    for (long, short) in SHORT_FORMS {
        let Some(properties) = schema.get_mut("properties").and_then(Value::as_object_mut) else { return };
        let Some(reference) = properties.get(long).filter(|_| !properties.contains_key(short)).cloned() else {
            continue;
        };
        properties.insert(short.into(), reference);
        properties[long]["pattern"] = "^sha256:[0-9a-f]{64}$".into();
        if let Some(required) = schema.get_mut("required").and_then(Value::as_array_mut) {
            required.retain(|name| name != long);
        }
        let either = json!({"oneOf": [{"required": [long]}, {"required": [short]}]});
        if let Value::Array(rules) = schema.ensure_object().entry("allOf").or_insert_with(|| json!([])) {
            rules.push(either);
        }
    }
}

/// The schema of a whole manifest of one kind.
pub fn envelope<S: JsonSchema>(kind: Kind, generator: &mut SchemaGenerator) -> Schema {
    schemars::json_schema!({
        "title": kind.word(),
        "type": "object",
        "properties": {
            "apiVersion": {"const": API_VERSION},
            "kind": {"const": kind.word()},
            "metadata": generator.subschema_for::<Metadata>(),
            "spec": generator.subschema_for::<S>(),
        },
        "required": ["apiVersion", "kind", "metadata", "spec"],
        "additionalProperties": false,
    })
}

type Describe = fn(Kind, &mut SchemaGenerator) -> Schema;

const KINDS: [(Kind, &str, Describe); 12] = [
    (Kind::Source, "source", envelope::<Source>),
    (Kind::Project, "software-project", envelope::<Project>),
    (Kind::Operation, "operation-spec", envelope::<Operation>),
    (Kind::Protocol, "benchmark-protocol", envelope::<Protocol>),
    (Kind::Environment, "execution-environment", envelope::<Environment>),
    (Kind::Case, "workload-case", envelope::<Case>),
    (Kind::Suite, "workload-suite", envelope::<Suite>),
    (Kind::Implementation, "implementation-revision", envelope::<Implementation>),
    (Kind::Run, "benchmark-run", envelope::<Run>),
    (Kind::Attestation, "attestation", envelope::<Attestation>),
    (Kind::Correction, "correction", envelope::<Correction>),
    (Kind::Rerun, "rerun", envelope::<Rerun>),
];

impl<S: Spec + JsonSchema> JsonSchema for Manifest<S> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("{}Manifest", S::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let kinds = KINDS.iter().filter(|(kind, ..)| kind.noun().eq_ignore_ascii_case(&S::schema_name()));
        let schemas: Vec<_> = kinds.map(|(kind, _, describe)| describe(*kind, generator)).collect();
        schemars::json_schema!({"anyOf": schemas})
    }
}

fn standalone(describe: impl FnOnce(&mut SchemaGenerator) -> Schema) -> Schema {
    let mut generator = generator();
    let mut schema = describe(&mut generator);
    schema.insert("$schema".into(), "https://json-schema.org/draft/2020-12/schema".into());
    schema.insert("$defs".into(), generator.take_definitions(true).into());
    schema
}

/// Each schema with its file name.
pub fn all() -> Vec<(String, Schema)> {
    let any = standalone(|generator| {
        // Choosing by `kind` lets an editor report one kind's errors, not twelve.
        let rule = |(kind, _, describe): &(Kind, &str, Describe)| json!({"if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]}, "then": describe(*kind, generator)});
        schemars::json_schema!({
            "title": "kernelindex manifest",
            "type": "object",
            "properties": {"kind": {"enum": Kind::WORDS}},
            "required": ["kind"],
            "allOf": (KINDS.iter().map(rule).collect::<Vec<_>>()),
        })
    });
    let each = KINDS.map(|(kind, stem, describe)| (format!("{stem}.schema.json"), standalone(|g| describe(kind, g))));
    [(ANY_KIND.to_owned(), any)].into_iter().chain(each).collect()
}
