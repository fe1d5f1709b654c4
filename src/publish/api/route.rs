//! Every address on the site, from its root.
//!
//! A *route* lacks an ending, since it stands for several files: [`html`], [`paged`] and [`json`]
//! make addresses of it. What has only one file is given as its address.

use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::escape;
use kernelindex_core::base::text::slug;
use kernelindex_core::manifest::Hardware;
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::Group;
use kernelindex_core::store::snapshot::ArtifactFile;

use super::known::ShelfName;

pub mod folder {
    pub const ARTIFACTS: &str = "artifacts/";
    pub const ASSETS: &str = "assets/";
    pub const BADGES: &str = "badges/";
    pub const DATA: &str = "data/";
    pub const DOCS: &str = "docs/";
    pub const GPUS: &str = "gpus/";
    pub const GROUPS: &str = "groups/";
    pub const IMPLEMENTATIONS: &str = "implementations/";
    pub const KNOWN: &str = "known/";
    pub const LEADERBOARDS: &str = "leaderboards/";
    pub const MODELS: &str = "models/";
    pub const NOTES: &str = "notes/";
    pub const OPERATIONS: &str = "operations/";
    pub const PRIMITIVES: &str = "primitives/";
    pub const PROJECTS: &str = "projects/";
    pub const PROTOCOLS: &str = "protocols/";
    pub const RECORDS: &str = "records/";
    pub const RUNS: &str = "runs/";
    pub const SCHEMAS: &str = "schemas/";
    pub const SEARCH: &str = "search/";
    pub const SERVING: &str = "serving/";
    pub const SOURCES: &str = "sources/";
    pub const TABLES: &str = "tables/";
    pub const VERSUS: &str = "versus/";
}

pub const HOME: &str = "index";
pub const OPERATIONS: &str = "operations/index";
pub const PRIMITIVES: &str = "primitives/index";
pub const LEADERBOARDS: &str = "leaderboards/index";
pub const MODELS: &str = "models/index";
/// No slug holds an underscore, so it is no model's.
pub const TARGETS: &str = "models/all_targets";
pub const GPUS: &str = "gpus/index";
pub const PROJECTS: &str = "projects/index";
pub const SOURCES: &str = "sources/index";
pub const SERVING: &str = "serving/index";
pub const RECORDS: &str = "records/index";
pub const RECORDS_BY_MARGIN: &str = "records/margin";
pub const CONTRIBUTING: &str = "docs/contributing";
pub const TABLES: &str = "tables/index";
pub const SHELVES: &str = "known/index";
pub const VERSUS: &str = "versus/index";
pub const SEARCH_INDEX: &str = "search/index";

pub const SEARCH: &str = "search.html";
pub const COMPARE: &str = "compare.html";
pub const NOT_FOUND: &str = "404.html";
pub const FEED: &str = "feed.xml";
pub const SITEMAP: &str = "sitemap.xml";
pub const LLMS: &str = "llms.txt";
pub const WEIGHTS: &str = "versus/weights.json";
pub const RUNS_JSONL: &str = "data/runs.jsonl";
pub const SERVING_RUNS: &str = "data/serving-runs.jsonl";
pub const RUNS_CSV: &str = "data/runs.csv";
pub const RUNS_PARQUET: &str = "data/runs.parquet";
pub const POINTS_PARQUET: &str = "data/points.parquet";
pub const RECORD_EVENTS: &str = "data/record-events.jsonl";
pub const MANIFESTS: &str = "data/manifests.jsonl";
pub const SERVING_SCHEMA: &str = "schemas/serving-download.schema.json";
pub const PARTS: &str = "data/parts.jsonl";
pub const RUN_SCHEMA: &str = "schemas/run.schema.json";
pub const ROW_SCHEMA: &str = "schemas/row.schema.json";
pub const PART_SCHEMA: &str = "schemas/part.schema.json";

/// With room for an ending, since a page links to hundreds of these.
fn by_id(folder: &str, id: Id) -> String {
    let mut route = String::with_capacity(folder.len() + 16 + ".html".len());
    route.push_str(folder);
    id.append_to(&mut route);
    route
}

pub fn run(digest: Digest) -> String {
    by_id(folder::RUNS, digest.id())
}

pub fn group(key: Digest) -> String {
    by_id(folder::GROUPS, key.id())
}

/// The page that shows a group. That of a lone sample would only repeat its run's, which stands for it.
pub fn group_page(of: &Group) -> String {
    if of.is_lone_sample() { run(of.runs[0].digest()) } else { group(of.key) }
}

pub fn table(id: Id) -> String {
    by_id(folder::TABLES, id)
}

/// The list of a primitive's tables on one GPU. A table has no primitive once its classification is retracted.
pub fn tables_on(primitive: Option<&Primitive>, hardware: &Hardware) -> String {
    format!("{}{}_{}", folder::TABLES, primitive.map_or("unclassified", |it| &it.name), device(hardware))
}

/// A table's CSV file.
pub fn points(id: Id) -> String {
    table(id) + ".csv"
}

pub fn shelf(ShelfName { primitive, gpu_id }: &ShelfName) -> String {
    format!("{}{primitive}_{gpu_id}", folder::KNOWN)
}

/// Whether a build could have made it. Any other name in a site's index might lead out of its folder.
pub fn is_shelf_name(ShelfName { primitive, gpu_id }: &ShelfName) -> bool {
    primitive.chars().chain(gpu_id.chars()).all(|c| c.is_ascii_alphanumeric() || c == '-')
}

pub fn operation(digest: Digest) -> String {
    by_id(folder::OPERATIONS, digest.id())
}

pub fn implementation(digest: Digest) -> String {
    by_id(folder::IMPLEMENTATIONS, digest.id())
}

/// Every note on one manifest.
pub fn notes(subject: Digest) -> String {
    by_id(folder::NOTES, subject.id())
}

pub fn protocol(id: Id) -> String {
    by_id(folder::PROTOCOLS, id)
}

pub fn project(digest: Digest) -> String {
    by_id(folder::PROJECTS, digest.id())
}

pub fn source(slug: &str) -> String {
    // No slug holds an underscore or a dot, so no two share a page.
    let name = if slug == "index" { "index_" } else { slug };
    format!("{}{name}", folder::SOURCES)
}

/// For a source whose name is no slug, when its usual address is another page's. No name holds a tilde.
pub fn displaced_source(name: &str) -> String {
    format!("{}{name}~source", folder::SOURCES)
}

/// The address holds a hash of the name, since two names may give one slug.
fn device(hardware: &Hardware) -> String {
    let name = hardware.device();
    format!("{}-{}", slug(&name), Digest::of_bytes(name.as_bytes()).short())
}

pub fn gpu(hardware: &Hardware) -> String {
    format!("{}{}", folder::GPUS, device(hardware))
}

pub fn primitive(primitive: &Primitive) -> String {
    format!("{}{}", folder::PRIMITIVES, primitive.name)
}

/// A primitive's results on one GPU, in one dtype, which is a token.
pub fn primitive_on(primitive: &Primitive, hardware: &Hardware, dtype: &str) -> String {
    format!("{}_{}_{dtype}", self::primitive(primitive), device(hardware))
}

/// One job of a primitive, on every GPU that has it.
pub fn primitive_across(primitive: &Primitive, job: Digest) -> String {
    format!("{}_{}", self::primitive(primitive), job.id())
}

pub fn model(name: &str) -> String {
    // No slug holds an underscore, so this one cannot clash with another.
    format!("{}{}", folder::MODELS, if name == "index" { "index_" } else { name })
}

/// A model's steps on one GPU, at one degree of tensor parallelism.
pub fn model_on(name: &str, gpu_id: &str, tp: i64) -> String {
    format!("{}_{gpu_id}_tp{tp}", model(name))
}

pub fn leaderboard(id: &str) -> String {
    format!("{}{id}", folder::LEADERBOARDS)
}

/// Two entrants of a board, head to head.
pub fn duel(board: &str, [first, second]: [Id; 2]) -> String {
    format!("{}/{first}-{second}", leaderboard(board))
}

/// Two GPUs, or two projects on a GPU. No slug holds an underscore.
pub fn versus(sides: [&str; 2], gpu_id: Option<&str>) -> String {
    let on = gpu_id.map_or(String::new(), |gpu_id| format!("_on_{:.60}", slug(gpu_id)));
    format!("{}{:.60}_vs_{:.60}{on}", folder::VERSUS, slug(sides[0]), slug(sides[1]))
}

pub fn versus_releases(project: &str, [older, newer]: [&str; 2]) -> String {
    format!("{}{:.60}_{:.60}_vs_{:.60}", folder::VERSUS, slug(project), slug(older), slug(newer))
}

/// All the steps between a project's releases.
pub fn releases(project: &str) -> String {
    format!("{}{}_releases", folder::VERSUS, slug(project))
}

pub fn records_on(hardware: &Hardware) -> String {
    format!("{}gpu-{}", folder::RECORDS, device(hardware))
}

/// The records of a ledger in another order. No family's name has an underscore.
pub fn by_margin(ledger: &str) -> String {
    if ledger == RECORDS { RECORDS_BY_MARGIN.into() } else { format!("{ledger}_by_margin") }
}

pub fn records_in(family: &str) -> String {
    format!("{}family-{family}", folder::RECORDS)
}

/// No device's slug holds an underscore.
pub fn records_on_in(hardware: &Hardware, family: &str) -> String {
    format!("{}_{family}", records_on(hardware))
}

/// Apart from kernel runs, whose JSON has other keys.
pub fn serving_run(id: Id) -> String {
    format!("{}runs/{id}", folder::SERVING)
}

pub fn serving_sweep(key: Digest) -> String {
    format!("{}sweeps/{}", folder::SERVING, key.id())
}

/// Whether it is the JSON at a route that [`serving_model`] could have made.
pub fn is_serving_model_json(address: &str) -> bool {
    let name =
        address.strip_prefix(folder::SERVING).and_then(|rest| rest.strip_prefix("models/")?.strip_suffix(".json"));
    name.is_some_and(|name| Id::parse(name.strip_suffix("-mlperf").unwrap_or(name)).is_some())
}

/// A model's MLPerf results have a page of their own.
pub fn serving_model(parts: &kernelindex_core::manifest::ServingParts) -> String {
    let apart = if parts.run.spec.is_mlperf() { "-mlperf" } else { "" };
    format!("{}models/{}{apart}", folder::SERVING, parts.model.digest().id())
}

pub fn doc(name: &str) -> String {
    format!("{}{name}", folder::DOCS)
}

/// As the search index lists it. An operation's shards count from 0.
pub fn shard_name(operation: Id, number: usize) -> String {
    if number == 0 { operation.to_string() } else { format!("{operation}.{number}") }
}

/// Whether [`shard_name`] could have made it. Any other name in a site's index might lead out of its folder.
pub fn is_shard_name(name: &str) -> bool {
    let (operation, number) = name.split_once('.').unwrap_or((name, "0"));
    Id::parse(operation).is_some() && number.parse::<usize>().is_ok()
}

pub fn shard(name: &str) -> String {
    format!("{}{name}", folder::SEARCH)
}

pub fn html(route: impl Into<String>) -> String {
    route.into() + ".html"
}

/// Page 1 of a list keeps the list's own address.
pub fn paged(route: &str, page: usize) -> String {
    if page == 1 { html(route) } else { format!("{route}.{page}.html") }
}

pub fn json(route: &str) -> String {
    [route, ".json"].concat()
}

/// A file of text under `data/`, compressed with Zstandard.
pub fn compressed(address: &str) -> String {
    format!("{address}.zst")
}

/// The route of a page or of its JSON.
pub fn without_ending(address: &str) -> &str {
    address.strip_suffix(".html").or(address.strip_suffix(".json")).unwrap_or(address)
}

/// The id in a link such as `https://example.org/runs/ID.html`, if it leads into `folder`.
pub fn id_in(link: &str, folder: &str) -> Option<Id> {
    Id::parse(without_ending(link).rsplit_once(folder)?.1)
}

pub fn badge(implementation: Digest) -> String {
    format!("{}{}.svg", folder::BADGES, implementation.id())
}

/// Its ending is one that no browser executes.
pub fn artifact(file: &ArtifactFile) -> String {
    format!("{}{}.{}", folder::ARTIFACTS, file.digest.hex(), if file.is_text { "txt" } else { "bin" })
}

pub fn schema(file_name: &str) -> String {
    format!("{}{file_name}", folder::SCHEMAS)
}

/// Named by a hash of its content, so that a browser never mixes the scripts of two deployments.
pub fn asset_folder(content: Digest) -> String {
    format!("{}{}", folder::ASSETS, content.short())
}

pub fn asset(content: Digest, file_name: &str) -> String {
    format!("{}/{file_name}", asset_folder(content))
}

/// One of the files, counted from 1, that a long sitemap is cut into.
pub fn sitemap_piece(number: usize) -> String {
    format!("sitemap-{number}.xml.gz")
}

pub fn is_sitemap(address: &str) -> bool {
    address == SITEMAP || address.starts_with("sitemap-")
}

pub fn is_page(address: &str) -> bool {
    address.ends_with(".html")
}

pub fn search(query: &str) -> String {
    format!("{SEARCH}?q={}", escape::query(query))
}

pub fn compare(run: Digest, other: Digest) -> String {
    format!("{COMPARE}?run={}&run={}", run.id(), other.id())
}

/// The file that a host gives for a path, which may name a folder.
pub fn served(path: &str) -> String {
    if path.is_empty() || path.ends_with('/') { html(format!("{path}{HOME}")) } else { path.to_owned() }
}

/// The way from a file back to the root.
pub fn root_from(address: &str) -> String {
    "../".repeat(address.matches('/').count())
}
