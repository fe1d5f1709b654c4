//! The records ledger: newest first, by margin, and for each GPU and family.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::lines::{GroupLine, gap};
use super::page::{Link, Page, Paged, ROWS, page_count, share};
use super::{Listings, Site, route};
use crate::manifest::Environment;
use crate::rank::Record;
use crate::text::count;

/// Links to GPUs and families on a ledger's first page; each also has a page that links to its ledger.
const FILTERS: usize = 60;

pub struct Ledger<'s> {
    pub route: String,
    title: String,
    pub records: Vec<Record<'s>>,
}

pub struct Ledgers<'s> {
    /// The first is every record, newest first.
    pub all: Vec<Ledger<'s>>,
    gpus: Vec<Link<'s>>,
    families: Vec<Link<'s>>,
}

#[derive(Serialize)]
pub struct RecordLine<'s> {
    date: String,
    group: GroupLine<'s>,
    /// Over the best other run while it stood.
    margin: Option<String>,
    is_current: bool,
}

#[derive(Serialize)]
pub struct LedgerView<'s> {
    total: String,
    gpus: Vec<Link<'s>>,
    families: Vec<Link<'s>>,
    records: Paged<RecordLine<'s>>,
}

pub fn line<'s>(site: &Site<'s>, record: &Record<'s>) -> RecordLine<'s> {
    let holder = record.holder;
    let margin = |rival: &crate::rank::Standing| {
        let is_tie = rival.rank == holder.standing.rank;
        if is_tie { "a tie".into() } else { gap(holder.group, holder.standing.value, rival.value) }
    };
    RecordLine {
        date: holder.standing.observed().date().to_string(),
        group: site.group_line(holder),
        margin: record.rival.map(margin),
        is_current: record.is_current,
    }
}

impl<'s> Ledgers<'s> {
    pub fn new(site: &Site<'s>, listings: &Listings<'s>) -> Self {
        let mut newest: Vec<_> = listings.groups().flat_map(|group| group.records()).collect();
        newest.sort_by_cached_key(|record| Reverse(record.holder.standing.observed().instant));
        let mut widest: Vec<_> = newest.iter().filter(|record| record.rival.is_some()).copied().collect();
        // The bits of positive numbers sort as the numbers do.
        widest.sort_by_cached_key(|record| Reverse(record.margin().unwrap_or(1.0).to_bits()));

        let hardware = site.standings.catalog.all::<Environment>().map(|environment| &environment.spec.hardware);
        let mut gpus: BTreeMap<_, _> =
            hardware.map(|hardware| (hardware.device(), (route::records_on(hardware), Vec::new()))).collect();
        let families = listings.operations.iter().map(|(operation, _)| &*operation.spec.family);
        let mut families: BTreeMap<_, _> =
            families.map(|family| (family.into(), (route::records_in(family), Vec::new()))).collect();
        for record in &newest {
            let parts = &record.holder.standing.parts;
            gpus.entry(parts.environment.spec.hardware.device()).and_modify(|(_, records)| records.push(*record));
            families.entry((*parts.operation.spec.family).into()).and_modify(|(_, records)| records.push(*record));
        }
        let mut all = vec![
            Ledger { route: route::RECORDS.into(), title: "Records".into(), records: newest },
            Ledger { route: route::RECORDS_BY_MARGIN.into(), title: "Records by margin".into(), records: widest },
        ];
        let [gpus, families] = [("on", gpus), ("in", families)].map(|(word, ledgers)| {
            let links = ledgers
                .iter()
                .take(FILTERS)
                .map(|(name, (route, _))| Link::new(name.clone(), route.as_str()))
                .collect();
            all.extend(ledgers.into_iter().map(|(name, (route, records))| Ledger {
                route,
                title: format!("Records {word} {name}"),
                records,
            }));
            links
        });
        Self { all, gpus, families }
    }

    pub fn page(&self, site: &Site<'s>, ledger: &Ledger<'s>, page: usize) -> Page<'s, LedgerView<'s>> {
        let on_first = |links: &[Link<'s>]| if page == 1 { links.to_vec() } else { Vec::new() };
        let view = LedgerView {
            total: count(ledger.records.len(), "record"),
            gpus: on_first(&self.gpus),
            families: on_first(&self.families),
            records: Paged::of(&ledger.records, ROWS, &ledger.route, page, |record| line(site, record)),
        };
        let credits = site.credits(share(&ledger.records, ROWS, page).iter().map(|record| record.holder.group));
        Page::new(
            route::paged(&ledger.route, page),
            &ledger.title,
            "Each run that was the best of its group when it was observed.",
            credits,
            view,
        )
    }
}

impl Ledger<'_> {
    pub fn pages(&self) -> usize {
        page_count(self.records.len(), ROWS)
    }
}
