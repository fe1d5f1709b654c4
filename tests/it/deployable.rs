//! What is deployable, and the command that installs it.

use crate::support::*;

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

/// An implementation of the fixture's operation with one run. `rest` is the end of its spec.
fn kernel(name: &str, labels: &str, revision: &str, rest: &str) -> String {
    let spec = format!(
        "projectRevision: {{{revision}}}\noperation: scale\ncallable: {{language: python, symbol: {name}}}\n\
         support: {{hardwareArchitectures: [], dtypes: []}}\n{rest}"
    );
    let labelled = format!("  name: {name}\n  labels: {{{labels}}}\n");
    manifest("ImplementationRevision", name, &spec).replace(&format!("  name: {name}\n"), &labelled)
        + &run(&format!("{name}-run"), name, "median: 8 us")
}

/// Each case is a name, whether it is deployable, and what its page says.
fn assert_pages(catalog: &Catalog, cases: &[(&str, bool, &str)]) {
    let runs = catalog.named();
    for (name, is_deployable, told) in cases {
        let run = &runs[&format!("{name}-run")];
        assert_eq!(run["deployable"], *is_deployable, "{name}");
        let page = catalog.read(&format!("site/implementations/{}.html", run["implementationId"].as_str().unwrap()));
        assert_holds(&text_of(&page.replace("<dt>", " <dt>")), &[told]);
    }
}

#[test]
fn the_command_gives_the_measured_revision_or_it_is_not_deployable() {
    let at = |name, labels, revision: &str, install: &str| {
        let rest = format!("buildVariants: [{{name: usual, install: {{{install}}}}}]\nlicensing: {{concluded: MIT}}");
        kernel(name, labels, &format!("repository: 'https://example.org/k', {revision}"), &rest)
    };
    let (pip, commit) = ("kind: pip, package: k", format!("commit: '{COMMIT}'"));
    let catalog = Catalog::with(
        &[
            at("unpinned", "", "version: 1.2+cu13", pip),
            at("nightly", "", "version: 1.3.dev4", pip),
            at("early", "first_release: '1.3'", "version: '1.2'", pip),
            at("other", "", "version: '1.2'", "kind: pip, package: k, version: 1.2.5"),
            at("newest", "", "version: '1.2'", "kind: source, command: pip install k>=1.2"),
            at("exact", "", "version: '1.2'", "kind: source, command: pip install k==1.2"),
            at("cloned", "", &commit, pip),
            at("head", "", "version: '1.2'", "kind: git, repository: 'https://example.org/k'"),
        ]
        .concat(),
    );
    let lacking = "lacks a way to install the measured revision";
    assert_pages(
        &catalog,
        &[
            ("unpinned", true, "Install (usual) pip install k==1.2 "),
            ("nightly", false, "Install another revision (usual) pip install k "),
            ("early", false, "First release 1.3."),
            ("other", false, lacking),
            ("newest", false, lacking),
            ("exact", true, "pip install k==1.2"),
            ("cloned", true, &format!("checkout {COMMIT}")),
            ("head", false, lacking),
        ],
    );
}

#[test]
fn a_call_of_pytorch_is_deployable_and_a_fork_is_not() {
    let catalog = Catalog::with(
        &[
            manifest("SoftwareProject", "pytorch", "name: PyTorch"),
            kernel("eager", "project: pytorch", "", "licensing: {}"),
            kernel("dated", "project: pytorch", "version: 2.9.0+cu128", "licensing: {}"),
            kernel("fork", "project: pytorch", "repository: 'https://example.org/fork'", "licensing: {}"),
        ]
        .concat(),
    );
    assert_pages(
        &catalog,
        &[
            ("eager", true, "Install (pip) pip install torch "),
            ("dated", true, "pip install torch==2.9.0 "),
            ("fork", false, "lacks a way to install it, a concluded SPDX licence"),
        ],
    );
}
