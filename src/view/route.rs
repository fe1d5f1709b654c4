//! Every address on the site, from its root and without an ending.

use crate::catalog::ArtifactFile;
use crate::digest::Digest;
use crate::manifest::Hardware;
use crate::text::slug;

pub const HOME: &str = "index";
pub const OPERATIONS: &str = "operations/index";
pub const GPUS: &str = "gpus/index";
pub const PROJECTS: &str = "projects/index";
pub const SOURCES: &str = "sources/index";
pub const RECORDS: &str = "records/index";
pub const RECORDS_BY_MARGIN: &str = "records/margin";
pub const CONTRIBUTING: &str = "docs/contributing";

pub fn run(digest: Digest) -> String {
    format!("runs/{}", digest.id())
}

pub fn group(key: Digest) -> String {
    format!("groups/{}", key.id())
}

pub fn operation(digest: Digest) -> String {
    format!("operations/{}", digest.id())
}

pub fn implementation(digest: Digest) -> String {
    format!("implementations/{}", digest.id())
}

pub fn project(digest: Digest) -> String {
    format!("projects/{}", digest.id())
}

pub fn badge(implementation: Digest) -> String {
    format!("badges/{}", implementation.id())
}

pub fn source(slug: &str) -> String {
    // No slug holds an underscore, so this one cannot clash with another.
    if slug == "index" { "sources/index_".into() } else { format!("sources/{slug}") }
}

/// The address holds a hash of the name, since two names may give one slug.
fn device(hardware: &Hardware) -> String {
    let name = hardware.device();
    format!("{}-{}", slug(&name), Digest::of_bytes(name.as_bytes()).short())
}

pub fn gpu(hardware: &Hardware) -> String {
    format!("gpus/{}", device(hardware))
}

pub fn records_on(hardware: &Hardware) -> String {
    format!("records/gpu-{}", device(hardware))
}

pub fn records_in(family: &str) -> String {
    format!("records/family-{family}")
}

/// With an ending, which is one that no browser executes.
pub fn artifact(file: &ArtifactFile) -> String {
    format!("artifacts/{}.{}", &file.digest.to_string()[7..], if file.is_text { "txt" } else { "bin" })
}

pub fn html(route: impl Into<String>) -> String {
    route.into() + ".html"
}

/// Page 1 of a list keeps the list's own address.
pub fn paged(route: &str, page: usize) -> String {
    if page == 1 { html(route) } else { format!("{route}.{page}.html") }
}

pub fn compare(runs: [Digest; 2]) -> String {
    format!("compare.html?run={}&run={}", runs[0].id(), runs[1].id())
}

/// The way from a file back to the root.
pub fn root_from(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}
