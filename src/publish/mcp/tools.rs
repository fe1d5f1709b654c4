//! The table of tools. A tool is a type of arguments that can answer itself.

use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::text::{clip, quote};
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{compare, find, group, model, rank, run, starter};
use crate::api::route;
use crate::reader::Reader;

/// Comments on its fields are in the schema that a client sees.
pub trait Question: DeserializeOwned + JsonSchema {
    const TOOL: &str;
    const DESCRIPTION: &str;

    fn answer(self, reader: &Reader) -> Result<Value>;
}

pub struct Tool {
    pub name: &'static str,
    description: &'static str,
    input_schema: fn() -> Schema,
    pub call: fn(&Reader, Value) -> Result<Value>,
}

pub static TOOLS: [Tool; 7] = [
    Tool::of::<find::Find>(),
    Tool::of::<run::Run>(),
    Tool::of::<group::Group>(),
    Tool::of::<model::Model>(),
    Tool::of::<rank::Rank>(),
    Tool::of::<compare::Compare>(),
    Tool::of::<starter::Starter>(),
];

impl Tool {
    pub const fn of<Q: Question>() -> Self {
        Self { name: Q::TOOL, description: Q::DESCRIPTION, input_schema: input_schema::<Q>, call: call::<Q> }
    }

    /// The tool as `tools/list` gives it.
    pub fn describe(&self) -> Value {
        json!({
            "name": self.name,
            "description": self.description,
            "inputSchema": (self.input_schema)(),
            "annotations": {"readOnlyHint": true},
        })
    }
}

/// Without the Rust type's own name and comment, which would only repeat the tool's.
fn input_schema<Q: Question>() -> Schema {
    let mut schema = schemars::schema_for!(Q);
    schema.remove("title");
    schema.remove("description");
    schema
}

fn call<Q: Question>(reader: &Reader, arguments: Value) -> Result<Value> {
    let wrong = |error: serde_json::Error| {
        Error::usage(format!("wrong arguments for `{}`: {}.", Q::TOOL, clip(&error.to_string(), 200)))
    };
    serde_json::from_value::<Q>(arguments).map_err(wrong)?.answer(reader)
}

/// An id, a digest, or the link to a page in `folder`.
pub fn id(text: &str, folder: &str) -> Result<Id> {
    let text = text.trim();
    let id = Id::parse(text).or(Digest::parse(text).map(|digest| digest.id())).or(route::id_in(text, folder));
    id.ok_or_else(|| {
        Error::usage(format!("{} is no id. Give the 16 hex digits that `find` answered with.", quote(text)))
    })
}
