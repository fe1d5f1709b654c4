//! Definitions as operations, solutions as implementations, and a trace's workload.

use foldhash::HashMap;
use serde_json::{Map, Value, json};

use crate::author::{Draft, workload};
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::Result;
use crate::import::input::Input;
use crate::import::input::json::{self, number, whole};
use crate::import::row::{self, skip};
use crate::manifest::{Kind, Operation, dtype};
use crate::text::{quote, slug, token};

pub struct Described {
    pub draft: Draft,
    /// Whether the file is in SOL-ExecBench's dialect.
    pub is_sol: bool,
}

/// Every definition by its name, and every solution by its definition's name and its own.
#[derive(Default)]
pub struct Library(HashMap<(String, Option<String>), Vec<Described>>);

impl Library {
    pub fn add(&mut self, file: &Input) -> Result<()> {
        if !file.has_keys(&["name"]) {
            return Ok(());
        }
        for value in file.json()?.values()?.into_iter().map(|value| value.value()) {
            let name = json::text(&value["name"]);
            let (key, described) = match value["definition"].as_str() {
                Some(of) if value["spec"].is_object() => {
                    let is_sol = value["spec"].get("languages").is_some();
                    ((of.to_owned(), Some(name)), Described { draft: solution(&value), is_sol })
                }
                _ if value["axes"].is_object() && value["inputs"].is_object() => {
                    let is_sol = value.get("custom_inputs_entrypoint").is_some();
                    ((name, None), Described { draft: definition(&value), is_sol })
                }
                _ => continue,
            };
            let known = self.0.entry(key).or_default();
            match known.iter_mut().find(|known| Digest::of(&known.draft.spec) == Digest::of(&described.draft.spec)) {
                Some(same) => same.is_sol &= described.is_sol,
                None => known.push(described),
            }
        }
        Ok(())
    }

    fn one(&self, definition: &str, solution: Option<&str>) -> Result<Option<&Described>, Fault> {
        match self.0.get(&(definition.to_owned(), solution.map(str::to_owned))).map(Vec::as_slice) {
            Some([_, _, ..]) => Err(skip(
                "CONFLICTING_FILES",
                format!("two different files describe {}", quote(solution.unwrap_or(definition))),
            )),
            found => Ok(found.and_then(<[_]>::first)),
        }
    }

    pub fn definition(&self, name: &str) -> Result<&Described, Fault> {
        let remedy = "Put its JSON file beside the trace, or import the folder that holds both.";
        self.one(name, None)?
            .ok_or_else(|| Fault::new("NO_DEFINITION", format!("the definition {} was not found", quote(name)), remedy))
    }

    pub fn solution(&self, definition: &str, name: &str) -> Result<Option<&Described>, Fault> {
        self.one(definition, Some(name))
    }
}

fn entries(value: &Value) -> impl Iterator<Item = (String, &Value)> {
    value.as_object().into_iter().flatten().map(|(name, value)| (name.to_lowercase(), value))
}

fn definition(definition: &Value) -> Draft {
    let axis = |(name, axis): (String, &Value)| {
        let mut declared = match axis["type"].as_str() {
            Some("const") => json!({"role": "constant", "value": whole(&axis["value"])}),
            Some("expr") => {
                json!({"role": "derived", "expression": axis["expression"].as_str().map(str::to_lowercase)})
            }
            _ => json!({"role": "variable"}),
        };
        declared["type"] = "integer".into();
        (name, declared)
    };
    let argument = |(name, argument): (String, &Value)| {
        let dtype = dtype::from_tool(&json::text(&argument["dtype"]));
        match argument["shape"].as_array().filter(|shape| !shape.is_empty()) {
            Some(shape) => json!({"name": name, "tensor": {"shape": shape, "dtype": dtype}}),
            None => json!({"name": name, "scalar": {"dtype": dtype}}),
        }
    };
    let name = json::text(&definition["name"]);
    let reference =
        |code: &str| json!({"uri": format!("definition:{}", slug(&name)), "digest": Digest::of_bytes(code.as_bytes())});
    let spec = json!({
        "family": slug(definition["op_type"].as_str().unwrap_or("other")),
        "axes": entries(&definition["axes"]).map(axis).collect::<Map<_, _>>(),
        "inputs": entries(&definition["inputs"]).map(argument).collect::<Value>(),
        "outputs": entries(&definition["outputs"]).map(argument).collect::<Value>(),
        "semantics": {"mutation": "none", "determinism": "unspecified"},
        "reference": {"language": "python", "artifact": definition["reference"].as_str().map(reference)},
    });
    let tags: Vec<_> = definition["tags"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    Draft::new(&name, &name, spec).describe(definition["description"].as_str()).label("tags", Some(&tags.join(",")))
}

pub fn unseen_solution(name: &str) -> Draft {
    let mut draft = row::implementation(name, json!({"language": "unknown"}));
    // A solution's name is its only version, and two solutions may share all their other fields.
    draft.spec["projectRevision"] = json!({"version": row::fit(name, 100)});
    draft
}

/// A solution states no licence, so none is recorded.
fn solution(solution: &Value) -> Draft {
    let (mut draft, spec) = (unseen_solution(&json::text(&solution["name"])), &solution["spec"]);
    let language = spec["language"].as_str().or(spec["languages"][0].as_str()).unwrap_or("unknown");
    let entry = spec["entry_point"].as_str().and_then(|entry| entry.split_once("::"));
    let file = entry.and_then(|(path, _)| path.rsplit(['/', '\\']).next());
    draft.spec["callable"] =
        json!({"language": token(language), "path": file, "symbol": entry.map(|(_, symbol)| symbol)});
    let sources: Vec<_> = solution["sources"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|file| [&file["path"], &file["content"]].map(json::text))
        .collect();
    if !sources.is_empty() {
        draft.spec["projectRevision"]["treeDigest"] = json!(Digest::of(&sources));
    }
    if let Some(author) = solution["author"].as_str() {
        draft.metadata["authors"] = json!([{"name": crate::text::clip(author, 200)}]);
    }
    draft
        .describe(solution["description"].as_str())
        .label("role", (solution["author"] == "baseline").then_some("baseline"))
}

pub fn workload(definition: &Draft, stated: &Value, comparator: &str) -> Result<Value, Fault> {
    let document = definition.clone().document(Kind::Operation)?;
    let operation = &document.to::<Operation>().expect("it was built as one").spec;
    let axis = |(name, value): (String, &Value)| {
        Ok((whole(value).ok_or_else(|| skip("INVALID_ROW", "an axis is not a whole number"))?, name))
    };
    let axes: Vec<_> = entries(&stated["axes"]).map(axis).collect::<Result<_, Fault>>()?;
    let axes = operation.complete(axes.iter().map(|(value, name)| (name.as_str(), *value)));
    let tensors = workload::tensors(operation, &axes).map_err(|fault| skip(fault.code, fault.message))?;
    let mut spec = json!({"axes": axes, "tensors": tensors, "correctness": {"comparator": comparator}});

    for (name, input) in entries(&stated["inputs"]) {
        let kind = token(&json::text(&input["type"]));
        let scalar = operation.argument(&name).and_then(|argument| argument.scalar.as_ref());
        let value = number(&input["value"]).or(input["value"].as_bool().map(f64::from));
        match (scalar, value) {
            (Some(scalar), Some(value)) => spec["scalars"][&name] = json!({"dtype": scalar.dtype, "value": value}),
            _ if kind == "random" => {}
            // Stored inputs make another workload. A hash stands for their path, which must not be copied.
            _ => spec["parameters"][format!("{name}_data")] = format!("{kind} {}", Digest::of(input).id()).into(),
        }
        if let Some(tensor) = spec["tensors"].get_mut(&name) {
            tensor["data"] = json!({"generator": kind});
        }
    }
    for (name, value) in entries(&stated["tolerance"]).filter(|(_, value)| value.is_number() || value.is_boolean()) {
        match name.as_str() {
            "max_atol" => spec["correctness"]["maxAbsoluteError"] = value.clone(),
            "max_rtol" => spec["correctness"]["maxRelativeError"] = value.clone(),
            "required_matched_ratio" | "required_match_ratio" => {
                spec["correctness"]["requiredMatchedRatio"] = value.clone()
            }
            _ => {
                spec["parameters"][token(&format!("tolerance_{name}"))] =
                    number(value).map_or_else(|| value.to_string(), |n| n.to_string()).into()
            }
        }
    }
    Ok(spec)
}
