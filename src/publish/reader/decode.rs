//! From a site's bytes to a published type, or to the reason why they are not one.

use std::io::Read;

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::text::clip;
use kernelindex_core::base::{escape, limits};
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::api::SCHEMA_VERSION;
use crate::api::download::{Download, NotesData};
use crate::api::how_to::ProtocolData;
use crate::api::index::{self, Index, Shard};
use crate::api::known::{Shelf, ShelfIndex};
use crate::api::model::{ModelData, ModelsData};
use crate::api::pages::GroupData;
use crate::api::serving::ServingDownload;
use crate::api::serving::listing::{ModelSweeps, ServingIndex};
use crate::api::step::Targets;
use crate::api::versus::{Roster, Weights};

pub trait Published: DeserializeOwned {
    /// Whether it states the version that this program writes.
    fn is_current(&self) -> bool;
}

impl Published for Index {
    fn is_current(&self) -> bool {
        self.schema_version == SCHEMA_VERSION && self.search_version == index::VERSION
    }
}

impl Published for Shard {
    /// Its index speaks for it.
    fn is_current(&self) -> bool {
        true
    }
}

impl Published for Download {
    fn is_current(&self) -> bool {
        self.row.schema_version == SCHEMA_VERSION
    }
}

impl Published for ServingDownload {
    fn is_current(&self) -> bool {
        self.row.schema_version == SCHEMA_VERSION
    }
}

macro_rules! with_schema_version {
    ($($published:ty),*) => {
        $(impl Published for $published {
            fn is_current(&self) -> bool {
                self.schema_version == SCHEMA_VERSION
            }
        })*
    };
}

with_schema_version!(
    GroupData,
    NotesData,
    ModelsData,
    ModelData,
    Targets,
    ProtocolData,
    ServingIndex,
    ModelSweeps,
    Roster,
    Weights,
    ShelfIndex,
    Shelf
);

/// `link` names the file in an error.
pub fn published<T: Published>(bytes: &[u8], link: &str) -> Result<T> {
    let value: T = json(bytes, link)?;
    if value.is_current() { Ok(value) } else { Err(other_version(link, "it says so")) }
}

pub fn json<T: DeserializeOwned>(bytes: &[u8], link: &str) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        // The message may repeat the site's text.
        let detail = escape::line(&clip(&error.to_string(), 160)).into_owned();
        match error.classify() {
            Category::Data => other_version(link, &detail),
            Category::Eof => Error::Io(format!("{link} is cut short. Try again.")),
            _ if String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim_start().starts_with('<') => {
                Error::Io(format!("{link} is a web page, not JSON. The address may be wrong, or may need a login."))
            }
            Category::Syntax | Category::Io => Error::Io(format!("{link} is not JSON: {detail}.")),
        }
    })
}

/// What a file that is compressed with Zstandard holds, within the limit of any file of a site.
pub fn zstandard(bytes: &[u8], link: &str) -> Result<Vec<u8>> {
    let limit = limits::SITE_FILE_BYTES;
    let mut unpacked = Vec::new();
    zstd::Decoder::new(bytes)
        .and_then(|decoder| decoder.take(limit + 1).read_to_end(&mut unpacked))
        .map_err(|error| Error::Io(format!("{link} is cut short, or is no Zstandard file: {error}. Try again.")))?;
    if unpacked.len() as u64 > limit {
        return Err(Error::Io(format!("{link} holds more than the limit of {}.", limits::size(limit))));
    }
    Ok(unpacked)
}

fn other_version(link: &str, detail: &str) -> Error {
    Error::Io(format!(
        "{link} is from another version of kernelindex ({detail}). Use the version that built the site, or build it again."
    ))
}

#[test]
fn a_compressed_file_that_is_cut_or_too_large_is_refused() {
    let packed = |length: u64| zstd::encode_all(std::io::repeat(b'a').take(length), 1).unwrap();
    let refusal = |bytes: &[u8]| zstandard(bytes, "parts").unwrap_err().to_string();
    assert_eq!(zstandard(&packed(3), "parts").unwrap(), b"aaa");
    assert!(refusal(&packed(3)[..8]).contains("is cut short"));
    assert!(refusal(&packed(limits::SITE_FILE_BYTES + 1)).contains("more than the limit of 32 MiB"));
}
