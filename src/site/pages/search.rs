//! The search index, and the pages whose scripts search and compare.

use kernelindex_core::base::error::Result;
use kernelindex_publish::api::route;
use kernelindex_publish::search::index::Indexer;
use kernelindex_publish::search::plan::{self, Plan};
use serde::Serialize;

use crate::Site;
use crate::files::{Files, each};
use crate::view::page::Page;

/// Links to a group that answers it, which works from disk. Where search works, `site.js` makes it lead there.
#[derive(Serialize)]
pub struct ExampleLink {
    text: String,
    href: String,
    search: String,
}

pub fn examples(site: &Site) -> Vec<ExampleLink> {
    let links = plan::examples(site.standings).into_iter().map(|example| ExampleLink {
        href: route::html(route::group_page(site.group(example.group).expect("an example is made from a group"))),
        search: route::search(&example.query),
        text: example.query,
    });
    links.collect()
}

pub fn offer_index<'s>(site: &Site<'s>, files: &Files) -> Result<()> {
    let indexer = Indexer::new(site);
    let offer_shard =
        |plan: &Plan<'s>| files.json(&route::json(&route::shard(&plan.name)), || indexer.make_shard(plan));
    each(&indexer.plans, offer_shard)?;
    files.json(&route::json(route::SEARCH_INDEX), || indexer.index())
}

pub fn offer_pages(site: &Site, files: &Files) -> Result<()> {
    let credits = || site.all_credits();
    files.page(route::SEARCH, "search.html", || {
        Ok(Page::new("Search", "Find the fastest known kernel for a workload.", credits(), examples(site)))
    })?;
    files.page(route::COMPARE, "compare.html", || {
        Ok(Page::new("Compare runs", "Runs side by side, with their differences marked.", credits(), ()))
    })
}
