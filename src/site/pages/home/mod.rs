//! The home page: the question, an example of each thing that people come for, the ways in, and what is new.

mod showcase;

use std::cmp::Reverse;

use foldhash::HashSet;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::{self, grouped};
use kernelindex_core::base::text::{count, natural};
use kernelindex_core::manifest::ServingRun;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::Lead;
use kernelindex_publish::api::model::Measured;
use kernelindex_publish::api::pages::HomeData;
use kernelindex_publish::api::{Listing, route};
use serde::{Serialize, Serializer};

use self::showcase::Showcase;
use super::overview::{self, Overview};
use super::search::{self, ExampleLink};
use crate::Site;
use crate::files::Files;
use crate::view::lines::RecordLine;
use crate::view::page::{Link, Page};
use crate::view::records::Win;
use crate::view::tables;

const RECORDS: usize = 10;
/// The others are in the JSON.
const SHOWN_RECORDS: usize = 5;
const LINKS: usize = 16;

#[derive(Serialize)]
struct HomeView<'s> {
    totals: String,
    examples: Vec<ExampleLink>,
    showcase: Showcase,
    has_runs: bool,
    /// "7,000 points in 2 tables".
    tables: Option<String>,
    records: Vec<RecordLine<'s>>,
    primitives: Vec<Tag<'s>>,
    models: Vec<Link<'s>>,
    /// The way in to a catalog that has no classified operation.
    families: Vec<Tag<'s>>,
    gpus: Vec<Tag<'s>>,
    serving_runs: usize,
}

/// A link, and how much is behind it.
struct Tag<'s> {
    link: Link<'s>,
    count: String,
}

/// As a pair, which is how catalogs' own templates read it.
impl Serialize for Tag<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.link, &self.count).serialize(serializer)
    }
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let newest = newest(site);
    files
        .json(&route::json(route::HOME), || HomeData::new(site, &site.listings, newest.iter().map(|win| win.holder)))?;
    files.page(&route::html(route::HOME), "home.html", || page(site, &newest))
}

/// One record for each operation, so that a single import does not fill the list.
fn newest<'s>(site: &Site<'s>) -> Vec<Win<'s>> {
    let mut records = site.wins().to_vec();
    records.retain(|record| record.lead == Lead::Win && site.is_news(record));
    // The page asks what is fastest, so sizes come up only where there is nothing else.
    let is_size = |record: &Win| quantity::is_size(record.holder.group.unit());
    if !records.iter().all(is_size) {
        records.retain(|record| !is_size(record));
    }
    let mut seen = HashSet::default();
    let is_first = |record: &Win| seen.insert(record.holder.standing.parts.operation.digest());
    records.into_iter().filter(is_first).take(RECORDS).collect()
}

/// Those with the most groups and tables.
fn primitives<'s>(site: &Site<'s>) -> Vec<Tag<'s>> {
    let measured = Measured::new(site, &site.listings);
    let held = |primitive: &Primitive| measured.of(&primitive.name).len() + site.tables().of_primitive(primitive).len();
    let mut primitives: Vec<_> = Primitive::all().iter().map(|primitive| (primitive, held(primitive))).collect();
    primitives.retain(|(_, held)| *held > 0);
    primitives.order_by_key(|(_, held)| Reverse(*held));
    let tag = |(primitive, held)| Tag { link: Link::primitive(primitive), count: grouped(held as u64) };
    primitives.into_iter().take(LINKS).map(tag).collect()
}

fn models<'s>(site: &Site<'s>) -> Vec<Link<'s>> {
    let models = site.standings.catalog.models();
    let mut links: Vec<_> = models.map(|model| Link::new(model.title(), route::model(&model.spec.name))).collect();
    links.order_by(|a, b| natural(&a.text, &b.text));
    links.truncate(LINKS);
    links
}

/// Those with the most operations.
fn families<'s>(operations: &[Listing<'s>]) -> Vec<Tag<'s>> {
    let mut families: Vec<_> = operations.chunk_by(|a, b| a.family == b.family).collect();
    families.order_by_key(|members| Reverse(members.len()));
    let tag = |members: &[Listing<'s>]| {
        let family = members[0].family;
        let link = Link { text: family.into(), href: route::search(&format!("family:{family}")) };
        Tag { link, count: members.len().to_string() }
    };
    families.into_iter().take(LINKS).map(tag).collect()
}

fn page<'s>(site: &Site<'s>, newest: &[Win<'s>]) -> Result<Page<'s, HomeView<'s>>> {
    let mut gpus = overview::gpus(site);
    gpus.retain(|gpu| gpu.runs + gpu.tables.len() > 0);
    gpus.order_by_key(|gpu| Reverse(gpu.runs + gpu.tables.len()));
    let tables = Vec::from_iter(&site.tables().all);
    let totals = [
        count(site.standings.run_count(), "run"),
        count(site.listings.operations.len(), "operation"),
        count(gpus.len(), "GPU"),
    ];
    let tag = |gpu: &Overview<'s>| Tag { link: gpu.link(), count: grouped(gpu.runs as u64) };
    let view = HomeView {
        totals: totals.join(" · "),
        examples: search::examples(site),
        showcase: Showcase::new(site)?,
        has_runs: site.standings.run_count() > 0,
        tables: (!tables.is_empty()).then(|| tables::totals(&tables)),
        records: newest.iter().take(SHOWN_RECORDS).map(|record| site.record_line(record)).collect(),
        primitives: primitives(site),
        models: models(site),
        serving_runs: site.standings.catalog.all::<ServingRun>().count(),
        families: families(&site.listings.operations),
        gpus: gpus.iter().take(LINKS).map(tag).collect(),
    };
    Ok(Page::new(&site.settings.title, &site.settings.description, site.all_credits(), view))
}
