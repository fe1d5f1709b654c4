//! Recomputes a downloaded run from its six manifests. Ranks and titles are not covered: ranks
//! depend on other runs, and titles are not hashed.

use serde_json::json;

use crate::catalog::key;
use crate::diagnostic::{Fault, Position};
use crate::digest::Digest;
use crate::manifest::read::Faults;
use crate::manifest::tree::{self, Node, Parsed, Value};
use crate::manifest::{Document, Implementation, Kind, Run, Workload, file};

const PARTS: [&str; 6] = ["run", "implementation", "workload", "protocol", "environment", "operation"];
const REMEDY: &str = "Download the run again.";

/// The run's digest, or each part that was altered.
pub fn download(bytes: &[u8]) -> Result<Digest, Vec<Fault>> {
    let text = tree::decode(bytes).map_err(|fault| vec![fault])?;
    let (mut nodes, mut faults) = (Vec::new(), Faults::default());
    tree::read(&text, |parsed| {
        match parsed {
            Parsed::Document(node, mut duplicates) => (nodes.push(node), faults.0.append(&mut duplicates)).0,
            Parsed::Unreadable(_, fault) => faults.0.push(fault),
        }
        faults.0.is_empty() && nodes.len() < 2
    });
    let digest = match &nodes[..] {
        _ if !faults.0.is_empty() => None,
        [top] if top.get("manifest").is_some() => check(top, &mut faults),
        _ => faults.add(
            Position::START,
            Fault::new("NOT_A_RUN", "this is not a run's download", "Use the JSON link on a run's page."),
        ),
    };
    digest.filter(|_| faults.0.is_empty()).ok_or(faults.0)
}

fn altered(message: String) -> Fault {
    Fault::new("ALTERED", message, REMEDY)
}

/// A manifest of the expected kind that refers by digest, as all do on the site.
fn manifest(node: Option<&Node>, noun: &str, faults: &mut Faults) -> Option<(Document, Position)> {
    let Some(node) = node else { return faults.add(Position::START, altered(format!("the {noun} is missing"))) };
    match file::document(&Default::default(), node, faults) {
        Some(document) if document.kind().noun() == noun && !document.refers_by_name() => Some((document, node.at)),
        _ => faults.add(
            node.at,
            altered(format!("the {noun} was altered: it is not a valid {noun} with digests for references")),
        ),
    }
}

fn check(top: &Node, faults: &mut Faults) -> Option<Digest> {
    let parts = PARTS.map(|noun| manifest(top.get("manifest").and_then(|parts| parts.get(noun)), noun, faults));
    let parts = parts.into_iter().collect::<Option<Vec<_>>>()?;
    let (run, implementation, workload) =
        (&parts[0].0.to::<Run>()?.spec, &parts[1].0.to::<Implementation>()?.spec, &parts[2].0.to::<Workload>()?.spec);
    let stated = top.get("digest").and_then(Node::text).and_then(Digest::parse);
    // The operation is vouched for by two parts; an altered one of those must not put the blame on it.
    let operation =
        [workload.operation(), implementation.operation()].into_iter().find(|digest| *digest == parts[5].0.digest());
    let expected = [stated].into_iter().chain(run.parts().map(Some)).chain([operation.or(Some(workload.operation()))]);
    for ((noun, (document, at)), expected) in
        PARTS.iter().zip(&parts).zip(expected).filter(|((_, (found, _)), expected)| Some(found.digest()) != *expected)
    {
        let expected = expected.map_or("none".into(), |digest| digest.to_string());
        faults.add::<()>(
            *at,
            altered(format!("the {noun} was altered: its digest is {}, and {expected} is stated", document.digest())),
        );
    }
    if !faults.0.is_empty() {
        return None;
    }
    if workload.operation() != implementation.operation() {
        return faults
            .add(parts[1].1, altered("the implementation and the workload belong to different operations".into()));
    }
    let digest = parts[0].0.digest();
    let derived = json!({"id": digest.id(), "comparisonKey": key::of(run, workload), "status": run.status, "primary": run.primary()});
    for (name, value) in derived.as_object()? {
        if !top.get(name).is_some_and(|stated| agrees(stated, &Node::from_json(value))) {
            faults.add::<()>(
                top.get(name).unwrap_or(top).at,
                altered(format!("`{name}` was altered: the manifests give {value}")),
            );
        }
    }
    if let Some(stated) = top.get("observedAt").filter(|stated| stated.text() != Some(&run.observed_at.to_string())) {
        faults.add::<()>(stated.at, altered(format!("`observedAt` was altered: the run says {}", run.observed_at)));
    }
    let Some(Value::List(attestations)) = top.get("attestations").map(|list| &list.value) else { return Some(digest) };
    for node in attestations {
        let subject = manifest(Some(node), Kind::Attestation.noun(), faults)?.0.links()[0].target.digest();
        if ![0, 2, 5].iter().any(|part| parts[*part].0.digest() == subject) {
            faults.add::<()>(node.at, altered("this attestation is about another run".into()));
        }
    }
    Some(digest)
}

/// Equal but for the order of keys and the spelling of numbers.
fn agrees(stated: &Node, derived: &Node) -> bool {
    let number = |text: &str| text.parse::<f64>().ok();
    match (&stated.value, &derived.value) {
        (Value::Null, Value::Null) => true,
        (Value::Scalar(a), Value::Scalar(b)) => a == b,
        (Value::Map(_), Value::Map(entries)) => entries.iter().all(|entry| {
            let same_number = |stated: &Node| {
                entry.key == "value" && stated.text().and_then(number) == entry.node.text().and_then(number)
            };
            stated.get(&entry.key).is_some_and(|stated| same_number(stated) || agrees(stated, &entry.node))
        }),
        _ => false,
    }
}
