//! A problem module as an operation and its one workload.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;
use serde_json::{Map, Value, json};

use super::REPOSITORY;
use super::checkout::{Checkout, Files};
use super::python::{self, Signature};
use crate::author::Draft;
use crate::catalog::Catalog;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::Result;
use crate::import::row::{self, skip};
use crate::limits;
use crate::manifest::{NOT_ASSERTED, Number, Operation};
use crate::text::{decode::decode, quote, token};

pub struct Problem {
    pub operation: Draft,
    pub workload: Value,
    /// An implementation's `source`.
    pub module: Value,
}

/// Each module's bytes are read once, and are one operation wherever and whenever they appear.
pub struct Problems<'a> {
    checkout: &'a Checkout,
    published: HashMap<Digest, Draft>,
    read: HashMap<Digest, Result<Rc<Problem>, Fault>>,
}

impl<'a> Problems<'a> {
    pub fn new(checkout: &'a Checkout, catalog: &Catalog) -> Self {
        let published = catalog.all::<Operation>().filter_map(|operation| {
            let module = operation.spec.reference.as_ref()?.artifact.as_ref()?.digest;
            Some((module, Draft { metadata: json!(operation.metadata), spec: json!(operation.spec) }))
        });
        Self {
            checkout,
            published: published.collect::<Vec<_>>().into_iter().rev().collect(),
            read: HashMap::default(),
        }
    }

    /// `name` is `level1/1_Name.py`; `timed_at` is the commit that `files` are from.
    pub fn get(&mut self, files: &Files, name: &str, timed_at: Option<&str>) -> Result<Result<Rc<Problem>, Fault>> {
        let bytes = match files.get(name) {
            Some(Some(bytes)) => bytes,
            Some(None) => {
                return Ok(Err(Fault::limit(
                    &format!("the size of {}", quote(name)),
                    limits::size(limits::PYTHON_FILE_BYTES),
                    "",
                )));
            }
            None => {
                return Ok(Err(skip(
                    "NO_MODULE",
                    format!("the checkout had no module {} when this was timed", quote(name)),
                )));
            }
        };
        let digest = Digest::of_bytes(bytes);
        if !self.read.contains_key(&digest) {
            let cited = self.checkout.cite(name, bytes, timed_at)?;
            let signature = decode(bytes).and_then(|text| python::signature(&text));
            let problem = signature.map(|signature| describe(name, bytes, &signature, cited)).map(|mut problem| {
                problem.operation = self.published.get(&digest).cloned().unwrap_or(problem.operation);
                Rc::new(problem)
            });
            let explain =
                |fault: Fault| Fault { message: format!("{name}:{}: {}", fault.at.line, fault.message), ..fault };
            self.read.insert(digest, problem.map_err(explain));
        }
        Ok(self.read[&digest].clone())
    }
}

fn describe(name: &str, bytes: &[u8], signature: &Signature, cited: Option<(String, bool)>) -> Problem {
    let (level, file) = name.split_once('/').unwrap_or(("", name));
    let (number, stem) = file.trim_end_matches(".py").split_once('_').unwrap_or(("", file));
    let words: Vec<_> = stem.split('_').filter(|word| !word.is_empty()).collect();

    let (mut axes, mut inputs, mut tensors) = (BTreeMap::new(), Vec::new(), Map::new());
    for input in &signature.inputs {
        // Two constants that differ only in letter case cannot both be an axis.
        let mut dimension = |size: &python::Size| match size.name.as_deref().map(token) {
            Some(axis) if axis != "out" && *axes.entry(axis.clone()).or_insert(size.value) == size.value => json!(axis),
            _ => json!(size.value),
        };
        let (shape, dtype) = (&input.tensor.shape, input.tensor.dtype);
        let name = input.name.as_deref().map(token).filter(|name| name != "out" && !tensors.contains_key(name));
        let name = name.unwrap_or_else(|| format!("input_{}", input.position));
        inputs.push(json!({"name": name, "tensor": {"shape": shape.iter().map(&mut dimension).collect::<Value>(), "dtype": dtype}}));
        tensors.insert(name, json!({"shape": shape.iter().map(|size| size.value).collect::<Value>(), "dtype": dtype}));
    }
    let settings = signature
        .settings
        .iter()
        .map(|(name, value)| (token(name), *value))
        .filter(|(name, _)| !axes.contains_key(name));
    let scalar =
        |value: f64| json!({"dtype": if value.fract() == 0.0 { "int32" } else { "fp32" }, "value": Number::<0>(value)});
    let scalars: Map<_, _> = settings.map(|(name, value)| (name, scalar(value))).collect();

    let digest = Digest::of_bytes(bytes);
    let uri = cited.as_ref().map_or_else(
        || format!("kernelbench:{name}"),
        |(commit, _)| format!("{REPOSITORY}/blob/{commit}/KernelBench/{name}"),
    );
    let declared = axes.keys().map(String::as_str).chain(["out"]);
    let spec = json!({
        "family": if level == "level3" { "model" } else { row::family_of_words(words.iter().copied()) },
        "axes": declared.map(|axis| (axis.to_owned(), json!({"role": "variable", "type": "integer"}))).collect::<Map<_, _>>(),
        "inputs": inputs,
        // The output's shape and type are known only by running the module.
        "outputs": [{"name": "out", "tensor": {"shape": ["out"], "dtype": "float"}}],
        "semantics": {"mutation": "none", "determinism": "unspecified"},
        "reference": {"language": "python", "artifact": {"uri": uri, "digest": digest}},
    });
    let level = level.trim_start_matches("level");
    let (suffix, caveat) = match cited {
        Some((_, true)) => (" (earlier version)", " This is the module as it was when timed; it has changed since."),
        _ => ("", ""),
    };
    let title = words.join(" ") + suffix;
    let operation = Draft::new(&format!("kernelbench-l{level}-{number}-{title}"), &title, spec)
        .describe(Some(&format!("KernelBench level {level}, problem {number}.{caveat}")))
        .label("tags", Some(&format!("kernelbench,level{level}")));
    Problem {
        operation,
        workload: json!({
            "axes": axes,
            "tensors": tensors,
            "scalars": Some(scalars).filter(|scalars| !scalars.is_empty()),
            "correctness": {"comparator": NOT_ASSERTED},
        }),
        module: json!({"contentDigest": digest, "fileName": file, "sizeBytes": bytes.len()}),
    }
}
