//! The records ledger, newest first or by margin: whole, and for each GPU, each family and both together.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::grouped;
use kernelindex_core::base::text::count;
use kernelindex_core::manifest::{Environment, Hardware};
use kernelindex_core::physics::gpu::Device;
use kernelindex_publish::api::route;
use serde::Serialize;

use crate::Site;
use crate::files::{Files, each};
use crate::view::lines::RecordLine;
use crate::view::page::{Choice, Link, Page, Paged, ROWS, page_count, share};
use crate::view::records::Win;
use crate::view::steady;

/// Links to GPUs, and to families, on a ledger's first page.
const CHOICES: usize = 100;

/// The JSON has every record. The ledger of the newest ends after this many.
const NEWEST: usize = 1000;
/// The others would each repeat that one, and end sooner.
const SELECTED: usize = 50;

/// How a ledger is ordered, and what it is narrowed to.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Filter<'s> {
    is_by_margin: bool,
    gpu: Option<Cow<'s, str>>,
    family: Option<&'s str>,
}

struct Ledger<'s> {
    route: String,
    title: String,
    filter: Filter<'s>,
    records: Vec<Win<'s>>,
}

type Ledgers<'s> = BTreeMap<Filter<'s>, Ledger<'s>>;

#[derive(Serialize)]
struct LedgerView<'s> {
    /// This and the filters are on the first page only.
    total: Option<String>,
    gpus: Vec<Choice<'s>>,
    families: Vec<Choice<'s>>,
    is_filtered: bool,
    /// The same records in each order.
    orders: Vec<Choice<'s>>,
    records: Paged<RecordLine<'s>>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let newest = site.wins();
    let mut ledgers = filtered(site, newest);
    let is_ordered = |ledger: &&Ledger| ledger.route == route::RECORDS || !ledger.records.is_empty();
    let reordered: Vec<_> = ledgers.values().filter(is_ordered).map(by_margin).collect();
    ledgers.extend(reordered.into_iter().map(|ledger| (ledger.filter.clone(), ledger)));
    let all: Vec<_> = ledgers.values().collect();
    each(&all, |ledger| {
        let pages = page_count(ledger.listed().len(), ROWS);
        files.pages(&ledger.route, pages, "records.html", |number| Ok(ledger.page(site, &ledgers, number)))
    })
}

fn by_margin<'s>(newest: &Ledger<'s>) -> Ledger<'s> {
    let filter = Filter { is_by_margin: true, ..newest.filter.clone() };
    let mut ledger = Ledger::new(route::by_margin(&newest.route), format!("{} by margin", newest.title), filter);
    ledger.records.extend(&newest.records);
    // The bits of positive numbers sort as the numbers do.
    ledger.records.order_by_key(|record| Reverse(record.margin().to_bits()));
    ledger
}

fn filtered<'s>(site: &Site<'s>, records: &[Win<'s>]) -> Ledgers<'s> {
    let catalog = site.standings.catalog;
    let mut ledgers = Ledgers::new();
    open(&mut ledgers, None, None);
    // The page of each GPU and of each operation links to a ledger, even an empty one.
    for environment in catalog.all::<Environment>() {
        open(&mut ledgers, Some(&environment.spec.hardware), None);
    }
    for listing in &site.listings.operations {
        open(&mut ledgers, None, Some(listing.family));
    }
    for record in records {
        let parts = &record.holder.standing.parts;
        for hardware in [None, Some(&parts.environment.spec.hardware)] {
            for family in [None, Some(catalog.family(parts.operation))] {
                open(&mut ledgers, hardware, family).records.push(*record);
            }
        }
    }
    ledgers
}

fn open<'l, 's>(
    ledgers: &'l mut Ledgers<'s>,
    gpu: Option<&'s Hardware>,
    family: Option<&'s str>,
) -> &'l mut Ledger<'s> {
    ledgers.entry(Filter { is_by_margin: false, gpu: gpu.map(Device::device), family }).or_insert_with_key(|filter| {
        let (route, title) = match (gpu, family) {
            (None, None) => (route::RECORDS.into(), "Records".into()),
            (Some(gpu), None) => (route::records_on(gpu), format!("Records on {}", gpu.device())),
            (None, Some(family)) => (route::records_in(family), format!("Records in {family}")),
            (Some(gpu), Some(family)) => {
                (route::records_on_in(gpu, family), format!("Records in {family} on {}", gpu.device()))
            }
        };
        Ledger::new(route, title, filter.clone())
    })
}

impl<'s> Ledger<'s> {
    fn new(route: String, title: String, filter: Filter<'s>) -> Self {
        Self { route, title, filter, records: Vec::new() }
    }

    /// The records that its pages show.
    fn listed(&self) -> &[Win<'s>] {
        share(&self.records, if self.route == route::RECORDS { NEWEST } else { SELECTED }, 1)
    }

    fn choice(&self, other: &Self, name: Option<Cow<'s, str>>) -> Choice<'s> {
        Choice { link: Link::new(name.unwrap_or("All".into()), &other.route), is_current: other.filter == self.filter }
    }

    /// The ledgers of this one's family.
    fn gpu_choices(&self, ledgers: &Ledgers<'s>) -> Vec<Choice<'s>> {
        let gpus = ledgers
            .keys()
            .filter(|it| it.family.is_none() && it.is_by_margin == self.filter.is_by_margin)
            .take(CHOICES);
        let others = gpus.filter_map(|filter| ledgers.get(&Filter { family: self.filter.family, ..filter.clone() }));
        others.map(|other| self.choice(other, other.filter.gpu.clone())).collect()
    }

    /// The ledgers of this one's GPU.
    fn family_choices(&self, ledgers: &Ledgers<'s>) -> Vec<Choice<'s>> {
        let following = ledgers.range(Filter { family: None, ..self.filter.clone() }..).map(|(_, other)| other);
        let is_alike = |other: &&Self| Filter { family: self.filter.family, ..other.filter.clone() } == self.filter;
        let others = following.take_while(is_alike).filter(|other| !other.records.is_empty());
        others.take(CHOICES).map(|other| self.choice(other, other.filter.family.map(Cow::from))).collect()
    }

    fn page(&self, site: &Site<'s>, ledgers: &Ledgers<'s>, number: usize) -> Page<'s, LedgerView<'s>> {
        let listed = self.listed();
        let records = steady::share(listed, number, |record| record.holder.standing.digest());
        let lines = records.iter().map(|record| site.record_line(record)).collect();
        let orders = [(false, "Newest"), (true, "Largest margin")];
        let order = |(is_by_margin, name): (bool, &'s str)| {
            Some(self.choice(ledgers.get(&Filter { is_by_margin, ..self.filter.clone() })?, Some(name.into())))
        };
        let mut view = LedgerView {
            total: None,
            gpus: Vec::new(),
            families: Vec::new(),
            is_filtered: self.filter.gpu.is_some() || self.filter.family.is_some(),
            orders: orders.into_iter().filter_map(order).collect(),
            records: steady::paged(lines, listed.len(), &self.route, number),
        };
        if number == 1 {
            let total = count(self.records.len(), "record");
            view.total = Some(if listed.len() < self.records.len() {
                format!("The first {} of {total}", grouped(listed.len() as u64))
            } else {
                total
            });
            view.gpus = self.gpu_choices(ledgers);
            view.families = self.family_choices(ledgers);
        }
        let credits = site.credits(records.iter().map(|record| record.holder.group));
        Page::new(&self.title, "Each run that led its group, and beat its rivals beyond noise.", credits, view)
    }
}
