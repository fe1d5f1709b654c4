//! The modules of each crate form layers, and each uses only those beneath it. Cargo keeps the crates in order.

use std::path::Path;

use crate::support::tree;

const CRATES: [(&str, &[&str]); 2] = [
    ("core", &["base", "yaml", "manifest", "physics", "store", "recipe", "catalog", "rank", "author"]),
    (
        "publish",
        &[
            "wording", "standard", "api", "verify", "known", "step", "versus", "search", "reader", "upstream", "mcp",
            "review",
        ],
    ),
];

/// The layers that some source names, as in `crate::rank::Group` or `crate::{rank, store}`.
fn used<'s>(source: &'s str, layers: &[&str]) -> Vec<&'s str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split(';').next().unwrap().split(|c| !is_name(c))),
            None => names.extend(rest.split(|c| !is_name(c)).next()),
        }
    }
    names.retain(|name| layers.contains(name));
    names
}

#[test]
fn each_module_uses_only_those_beneath_it() {
    let mut checked = 0;
    for (name, layers) in CRATES {
        let place = |module: &str| {
            layers.iter().position(|layer| *layer == module).unwrap_or_else(|| panic!("{module} is no layer of {name}"))
        };
        for (path, bytes) in tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)) {
            let Some((folder, _)) = path.split_once('/') else { continue };
            for module in used(str::from_utf8(&bytes).unwrap(), layers) {
                assert!(place(module) <= place(folder), "src/{name}/{path} uses {module}");
                checked += 1;
            }
        }
    }
    assert!(checked > 300);
}

/// The importers' modules, of which some are single files. `lib.rs` stands above them all.
const IMPORT: [&str; 12] = [
    "input",
    "family",
    "results",
    "options",
    "parts",
    "sink",
    "format",
    "formats",
    "recipe",
    "arguments",
    "report",
    "builder",
];

#[test]
fn formats_and_the_builder_meet_only_in_the_sink() {
    let place = |module: &str| {
        IMPORT.iter().position(|layer| *layer == module).unwrap_or_else(|| panic!("{module} is no layer of import"))
    };
    let mut checked = 0;
    for (path, bytes) in tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/import")) {
        let Some(stem) = path.strip_suffix(".rs").filter(|stem| *stem != "lib") else { continue };
        let stem = stem.trim_end_matches("/mod");
        let own = stem.split('/').next().unwrap();
        let source = str::from_utf8(&bytes).unwrap();
        // Neither `super` nor a re-export of `lib.rs` may hide which module is meant.
        assert!(!source.contains(&"super::".repeat(stem.split('/').count())), "src/import/{path} must write crate::");
        for rest in source.split("crate::").skip(1) {
            assert!(IMPORT.iter().chain(&["{"]).any(|name| rest.starts_with(name)), "src/import/{path} uses lib.rs");
        }
        for module in used(source, &IMPORT) {
            let names_a_format = own == "builder" && ["input", "formats", "recipe", "arguments"].contains(&module);
            assert!(place(module) <= place(own) && !names_a_format, "src/import/{path} uses {module}");
            checked += 1;
        }
    }
    assert!(checked > 150);
}
