//! Manifests to YAML that a reviewer can read: short lists and mappings stay on one line, and
//! text is quoted wherever any YAML version could take it for something else.

use serde_json::Value;

use super::Document;
use crate::text::escape;

const LINE: usize = 100;

/// `schema` is the address or path that editors fetch the JSON Schema from.
pub fn yaml(documents: &[Document], schema: &str) -> String {
    let mut out = String::new();
    for (index, document) in documents.iter().enumerate() {
        out.push_str(if index == 0 { "" } else { "---\n" });
        out.push_str(&format!("# yaml-language-server: $schema={schema}\n"));
        block(&document.to_json(), 0, false, &mut out);
    }
    out
}

/// `continued` says that the first line is already begun, by a list's dash.
fn block(value: &Value, indent: usize, mut continued: bool, out: &mut String) {
    let mut begin = |out: &mut String| {
        if !std::mem::take(&mut continued) {
            out.extend(std::iter::repeat_n(' ', indent));
        }
    };
    let items = value.as_array().into_iter().flatten().map(|item| (None, item));
    let entries = value.as_object().into_iter().flatten().map(|(key, item)| (Some(key), item));
    for (key, item) in items.chain(entries) {
        begin(out);
        let lead = key.map_or_else(|| "-".into(), |key| text(key) + ":");
        out.push_str(&lead);
        // The envelope's own parts always get lines of their own.
        let room = if indent == 0 { 0 } else { LINE.saturating_sub(indent + lead.len()) };
        match inline(item, room) {
            Some(line) => out.extend([" ", &line, "\n"]),
            None => {
                out.push(if key.is_some() { '\n' } else { ' ' });
                block(item, indent + 2, key.is_none(), out);
            }
        }
    }
}

fn inline(value: &Value, room: usize) -> Option<String> {
    let flat = |item: &Value| !item.is_object();
    let line = match value {
        Value::String(value) => return Some(text(value)),
        Value::Array(items) if items.iter().all(flat) => {
            format!("[{}]", items.iter().map(|item| inline(item, room)).collect::<Option<Vec<_>>>()?.join(", "))
        }
        Value::Object(map) if map.values().all(flat) => {
            let entry = |(key, item): (&String, _)| Some(format!("{}: {}", text(key), inline(item, room)?));
            format!("{{{}}}", map.iter().map(entry).collect::<Option<Vec<_>>>()?.join(", "))
        }
        Value::Array(_) | Value::Object(_) => return None,
        other => return Some(other.to_string()),
    };
    (line.len() <= room.max(2)).then_some(line)
}

fn text(text: &str) -> String {
    const RESERVED: [&str; 11] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf"];
    let plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_alphanumeric() || " _-./:()+=·".contains(c))
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text));
    if plain { text.to_owned() } else { escape::json(&Value::from(text).to_string()) }
}
