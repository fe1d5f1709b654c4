//! The table of page families. A family is one function, which offers each of its files.

mod artifacts;
mod changes;
mod directory;
mod docs;
mod exports;
mod feed;
mod fixed;
mod fold;
mod group;
mod highlights;
mod home;
mod implementation;
mod known;
mod leaderboard;
mod leaderboard_duel;
mod leaderboard_scores;
mod ledger;
mod machines;
mod model;
mod notes;
mod operation;
mod operation_facts;
mod overview;
mod primitive;
mod protocol;
mod revisions;
mod run;
mod run_facts;
mod schemas;
mod search;
mod serving;
pub mod sitemap;
mod source_code;
mod table;
mod versus;
mod wins;

use kernelindex_core::base::error::Result;
use kernelindex_publish::api::route::{self, folder};
use rayon::prelude::*;

use super::Site;
use super::files::Files;

struct PageFamily {
    /// Each of its addresses starts with one of these, so it is not asked for any other.
    prefixes: &'static [&'static str],
    offer: fn(&Site, &Files) -> Result<()>,
}

/// They are started in this order. The last four make the rows, in memory that the others have needed and given back.
/// The sitemap is not here, since it is made from the addresses of all these.
const FAMILIES: &[PageFamily] = &[
    PageFamily { prefixes: &[folder::VERSUS], offer: versus::offer },
    PageFamily { prefixes: &[folder::MODELS], offer: model::offer },
    PageFamily { prefixes: &[folder::TABLES], offer: table::offer },
    PageFamily { prefixes: &[route::OPERATIONS], offer: directory::offer_operations },
    PageFamily { prefixes: &[folder::PRIMITIVES], offer: primitive::offer },
    PageFamily { prefixes: &[folder::KNOWN], offer: known::offer },
    PageFamily { prefixes: &[folder::LEADERBOARDS], offer: leaderboard::offer },
    PageFamily { prefixes: &[folder::PROTOCOLS], offer: protocol::offer },
    PageFamily { prefixes: &[folder::NOTES], offer: notes::offer },
    PageFamily { prefixes: &[folder::SERVING], offer: serving::offer },
    PageFamily { prefixes: &[folder::GPUS], offer: overview::offer_gpus },
    PageFamily { prefixes: &[folder::PROJECTS], offer: overview::offer_projects },
    PageFamily { prefixes: &[folder::SOURCES], offer: overview::offer_sources },
    PageFamily { prefixes: &[folder::RECORDS], offer: ledger::offer },
    PageFamily { prefixes: &[route::HOME], offer: home::offer },
    PageFamily { prefixes: &[route::FEED], offer: feed::offer },
    PageFamily { prefixes: &[folder::SEARCH], offer: search::offer_index },
    PageFamily { prefixes: &[route::SEARCH, route::COMPARE], offer: search::offer_pages },
    PageFamily { prefixes: &[folder::DOCS], offer: docs::offer },
    PageFamily { prefixes: &[folder::SCHEMAS], offer: schemas::offer },
    PageFamily { prefixes: &[folder::ASSETS, route::NOT_FOUND, route::LLMS], offer: fixed::offer },
    PageFamily { prefixes: &[folder::ARTIFACTS], offer: artifacts::offer },
    PageFamily { prefixes: &[folder::DATA], offer: exports::offer },
    PageFamily { prefixes: &[folder::GROUPS, folder::RUNS], offer: group::offer },
    PageFamily { prefixes: &[folder::OPERATIONS], offer: operation::offer },
    PageFamily { prefixes: &[folder::IMPLEMENTATIONS, folder::BADGES], offer: implementation::offer },
];

/// The ways in which the addresses of all families start.
pub fn family_prefixes() -> impl Iterator<Item = &'static str> {
    FAMILIES.iter().flat_map(|family| family.prefixes).copied()
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let is_wanted = |family: &&PageFamily| family.prefixes.iter().any(|prefix| files.wants(prefix));
    FAMILIES.iter().filter(is_wanted).par_bridge().try_for_each(|family| (family.offer)(site, files))
}
