//! What is published about the records, and the answers that are made from it.
//!
//! `known`, `step` and `search` answer from what `api` publishes, `reader` takes that back from a site, and `mcp` offers it to agents.
//! `standard` is the protocol of `measure`.
//! `versus` compares two GPUs, projects or releases, and `upstream` a catalog with a site.
//! `review` compares two catalogs, and `verify` checks one download. `wording` has the phrases that they share with pages.
//!
//! This crate is a part of the program `kernelindex`, and promises nothing to other users.

pub mod api;
pub mod known;
pub mod mcp;
pub mod reader;
pub mod review;
pub mod search;
pub mod standard;
pub mod step;
pub mod upstream;
pub mod verify;
pub mod versus;
pub mod wording;
