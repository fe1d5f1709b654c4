//! What the site publishes for programs: its JSON and its addresses.
//!
//! A [`Publication`] borrows the standings and makes the JSON types. Those share manifests and rows through
//! `Arc`, and read back from what they write, so that a program needs no catalog to use them.

pub mod download;
pub mod found;
pub mod how_to;
pub mod index;
pub mod known;
pub mod leaderboard;
mod listings;
pub mod model;
pub mod pages;
pub mod part;
pub mod primitive;
mod publication;
pub mod remark;
pub mod repeated;
pub mod route;
pub mod row;
pub mod served_step;
pub mod serving;
pub mod step;
pub mod table;
pub mod versus;

pub use self::listings::{Listing, Listings};
pub use self::publication::Publication;

/// The version of the site's JSON. Adding a key does not change it.
pub const SCHEMA_VERSION: u8 = 1;
