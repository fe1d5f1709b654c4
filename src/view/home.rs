//! The home page, and the feed of new records.

use std::cmp::Reverse;

use serde::Serialize;

use super::directory::Directory;
use super::ledger::{self, RecordLine};
use super::page::{Link, Page};
use super::row::{Row, SCHEMA_VERSION};
use super::{Listings, Site, route};
use crate::digest::Digest;
use crate::manifest::Time;
use crate::rank::Record;
use crate::text::{count, escape, quantity::grouped};

const RECORDS: usize = 10;
const LINKS: usize = 24;
const FEED_ENTRIES: usize = 50;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HomeData<'v> {
    schema_version: u8,
    title: &'v str,
    runs: usize,
    ranked: usize,
    groups: usize,
    operations: usize,
    newest_records: Vec<Row<'v>>,
}

#[derive(Serialize)]
pub struct HomeView<'s> {
    totals: String,
    examples: Vec<Link<'s>>,
    records: Vec<RecordLine<'s>>,
    families: Vec<(Link<'s>, usize)>,
    gpus: Vec<(Link<'s>, String)>,
}

/// One record for each operation, so that a single import does not fill the list.
fn newest<'s>(records: &[Record<'s>]) -> Vec<Record<'s>> {
    // The page asks what is fastest, so sizes come up only where there is nothing else.
    let is_size = |record: &Record| crate::text::quantity::is_size(record.holder.group.unit());
    let only_sizes = records.iter().all(is_size);
    let is_wanted = |record: &Record| only_sizes || !is_size(record);
    let mut seen = foldhash::HashSet::default();
    let is_first = |record: &&Record| {
        record.is_current && is_wanted(record) && seen.insert(record.holder.standing.parts.operation.digest())
    };
    records.iter().filter(is_first).take(RECORDS).copied().collect()
}

pub fn data<'v, 's>(site: &'v Site<'s>, listings: &Listings<'s>, records: &[Record<'s>]) -> HomeData<'v> {
    HomeData {
        schema_version: SCHEMA_VERSION,
        title: &site.config.title,
        runs: site.standings.run_count(),
        ranked: site.standings.ranked_count(),
        groups: site.standings.groups.len(),
        operations: listings.operations.len(),
        newest_records: newest(records).into_iter().map(|record| site.row(record.holder)).collect(),
    }
}

fn search(query: String) -> Link<'static> {
    Link { href: format!("search.html?q={}", escape::query(&query)), text: query.into() }
}

pub fn page<'s>(
    site: &Site<'s>,
    listings: &Listings<'s>,
    gpus: &Directory<'s>,
    records: &[Record<'s>],
) -> Page<'s, HomeView<'s>> {
    let newest = newest(records);
    let families = listings.operations.chunk_by(|a, b| a.0.spec.family == b.0.spec.family);
    let mut families: Vec<_> = families.map(|same| (&*same[0].0.spec.family, same.len())).collect();
    families.sort_by_key(|(_, operations)| Reverse(*operations));
    // Examples come from the catalog, so that each has an answer.
    let example = |record: &Record| {
        let parts = &record.holder.standing.parts;
        let (gpu, (axis, value)) = (
            parts.environment.spec.hardware.gpu()?,
            parts.workload.spec.case()?.axis_values().max_by_key(|axis| axis.1)?,
        );
        Some(format!("{} gpu:{} {axis}={value}", parts.operation.spec.family, gpu.id))
            .filter(|query| !query.starts_with("other"))
    };
    let mut examples: Vec<_> = newest.iter().filter_map(example).collect();
    examples.dedup_by(|a, b| a.split(' ').next() == b.split(' ').next());
    let sizes = [
        (site.standings.run_count(), "run"),
        (site.standings.groups.len(), "group"),
        (listings.operations.len(), "operation"),
        (gpus.entries().len(), "GPU"),
    ];
    let view = HomeView {
        totals: sizes.map(|(n, noun)| count(n, noun)).join(" · "),
        examples: examples.into_iter().take(3).map(search).collect(),
        records: newest.iter().map(|record| ledger::line(site, record)).collect(),
        families: families
            .into_iter()
            .take(LINKS)
            .map(|(family, n)| (Link { text: family.into(), ..search(format!("family:{family}")) }, n))
            .collect(),
        gpus: gpus.entries().iter().take(LINKS).map(|entry| (entry.link.clone(), grouped(entry.runs as u64))).collect(),
    };
    Page::new(
        route::html(route::HOME),
        &site.config.title,
        &site.config.description,
        site.credits(listings.groups()),
        view,
    )
}

#[derive(Serialize)]
pub struct Feed<'s> {
    id: String,
    updated: Time,
    entries: Vec<FeedEntry<'s>>,
}

#[derive(Serialize)]
struct FeedEntry<'s> {
    digest: Digest,
    link: String,
    updated: Time,
    record: RecordLine<'s>,
    credit: Option<super::page::Credit<'s>>,
}

/// Records by when they were published, since that is when they are news.
pub fn feed<'s>(site: &Site<'s>, records: &[Record<'s>]) -> Feed<'s> {
    let time = |record: &Record| {
        site.published
            .get(&record.holder.standing.digest())
            .copied()
            .unwrap_or(record.holder.standing.observed().instant)
    };
    let mut records: Vec<_> = records.iter().collect();
    records.sort_by_cached_key(|record| Reverse(time(record)));
    let entry = |record: &&Record<'s>| {
        let run = record.holder.standing.parts.run;
        let path = route::html(route::run(run.digest()));
        FeedEntry {
            digest: run.digest(),
            link: site.permalink(&path).unwrap_or(path),
            updated: Time::at(time(record)),
            record: ledger::line(site, record),
            credit: run.spec.source().map(|slug| site.credit(slug)),
        }
    };
    Feed {
        id: site
            .permalink("feed.xml")
            .unwrap_or_else(|| format!("urn:kernelindex:{}", crate::text::slug(&site.config.title))),
        updated: Time::at(records.first().map_or(jiff::Timestamp::UNIX_EPOCH, |record| time(record))),
        entries: records.iter().take(FEED_ENTRIES).map(entry).collect(),
    }
}
