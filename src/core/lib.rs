//! Records: reading, validating, ranking and writing them.
//!
//! ```text
//! files -> Document -> Catalog -> Standings
//! store    manifest    catalog    rank
//! ```
//!
//! - `base`: Digests, findings and their codes, errors, limits, decoding, escaping and number formats.
//! - `yaml`: Text to a tree that knows its positions, and a value to text.
//! - `manifest`: The kinds, a file for each, values that validate as they parse, and a run's measures.
//! - `physics`: GPUs, primitives, the least time that a job takes, and a model's jobs from its `config.json`.
//! - `store`: Files and git. It parses each manifest file as it reads it, and knows nothing that spans files.
//! - `recipe`: A recipe as data, and its schema.
//! - `catalog`: Settings, loading, names, comparison keys, kernels, rules and dates of publication.
//! - `rank`: Eligibility, ties, evidence, records, trends and leaderboards.
//! - `author`: Typed drafts, and the one way to add records.
//!
//! This crate is a part of the program `kernelindex`, and promises nothing to other users.

pub mod author;
pub mod base;
pub mod catalog;
pub mod manifest;
pub mod physics;
pub mod rank;
pub mod recipe;
pub mod store;
pub mod yaml;
