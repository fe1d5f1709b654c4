//! Reads a site's JSON back into the types that wrote it. The site is not trusted.
//!
//! A [`Source`] gives files: a URL, a folder, or a catalog that makes them when asked. A [`Reader`] takes those
//! that one answer needs, within one budget of time and size, and `decode` says what is wrong with a bad one.

pub mod decode;
mod model;
mod stock;
mod task;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::limits;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::points::Points;
use kernelindex_core::manifest::{Attestation, Document, Manifest, Slug};
use rayon::prelude::*;

use self::decode::Published;
pub use self::model::Request;
use self::stock::Kept;
use crate::api::download::{Download, NotesData};
use crate::api::found::Found;
use crate::api::how_to::{HowTo, ProtocolData};
use crate::api::index::{Index, Shard};
use crate::api::known::{Shelf, ShelfIndex};
use crate::api::model::{ModelData, ModelsData};
use crate::api::pages::GroupData;
use crate::api::part::Part;
use crate::api::route::{self, folder};
use crate::api::serving::ServingDownload;
use crate::api::serving::listing::{ModelEntry, ModelSweeps, ServingIndex};
use crate::api::step::Targets;
use crate::api::versus::Roster;
use crate::known::Stock;
use crate::search::found::{self, Library};

const NO_SITE: &str = "Give the top of a built site: the folder that holds index.html.";
const CHANGED: &str = "The site may be changing; try again.";

/// Where a site's files come from.
pub trait Source: Sync {
    /// `None` if the site has no such file.
    fn file(&self, address: &str) -> Result<Option<Vec<u8>>>;
    /// Where a person finds it.
    fn link(&self, address: &str) -> String;
}

/// Made anew for each answer, so that nothing is kept from a site that has since been deployed again.
pub struct Reader<'a> {
    source: &'a dyn Source,
    start: Instant,
    bytes: AtomicU64,
    shelf_index: Kept<ShelfIndex>,
    shelves: Kept<Shelf>,
    points: Kept<Points>,
    roster: Kept<Roster>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        let (bytes, shelf_index, shelves, points, roster) = Default::default();
        Self { source, start: Instant::now(), bytes, shelf_index, shelves, points, roster }
    }

    /// Where a person finds the file at `address`.
    pub fn link(&self, address: &str) -> String {
        self.source.link(address)
    }

    pub fn find(&self, query: &str, limit: usize) -> Result<Found> {
        let index: Index = self.read(&route::json(route::SEARCH_INDEX), NO_SITE)?;
        found::find(query, limit, &index, self)
    }

    pub fn download(&self, id: Id) -> Result<Download> {
        let address = route::json(&format!("{}{id}", folder::RUNS));
        let download: Download = self.read(&address, "No run has this id.")?;
        self.check_id(&address, download.manifest.run.digest().id(), id)?;
        Ok(download)
    }

    pub fn serving_download(&self, id: Id) -> Result<ServingDownload> {
        let address = route::json(&route::serving_run(id));
        let download: ServingDownload = self.read(&address, "No serving run has this id.")?;
        self.check_id(&address, download.manifest.run.digest().id(), id)?;
        Ok(download)
    }

    /// Every note that touches a run, with those that its download only links to.
    pub fn notes(&self, download: &Download) -> Result<Vec<Arc<Manifest<Attestation>>>> {
        let parts = download.manifest.parts();
        let mut notes = download.attestations.clone();
        // Addresses are made here, and the site's own only say which are needed.
        for subject in parts.digests() {
            let address = route::json(&route::notes(subject));
            if download.more_attestations.contains(&address) {
                let all: NotesData = self.read(&address, CHANGED)?;
                notes.retain(|note| note.spec.subject.digest() != subject);
                notes.extend(all.attestations.into_iter().filter(|note| note.spec.touches(&parts)));
            }
        }
        Ok(notes)
    }

    /// `if_absent` says what it means that there is no such group.
    pub fn group_or(&self, id: Id, if_absent: &str) -> Result<GroupData> {
        self.group_if_any(id)?.ok_or_else(|| self.absent(&group_address(id), if_absent))
    }

    pub fn group_if_any(&self, id: Id) -> Result<Option<GroupData>> {
        let address = group_address(id);
        let Some(bytes) = self.bytes_if_any(&address)? else { return Ok(None) };
        let group: GroupData = decode::published(&bytes, &self.link(&address))?;
        self.check_id(&address, group.comparison_key.id(), id)?;
        Ok(Some(group))
    }

    /// Every manifest that is no result.
    pub fn parts(&self) -> Result<Vec<Document>> {
        let address = route::compressed(route::PARTS);
        let link = self.link(&address);
        let bytes = decode::zstandard(&self.bytes(&address, NO_SITE)?, &link)?;
        let lines: Vec<_> = bytes.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()).collect();
        let read = |line: &&[u8]| {
            let Part { id, manifest, .. } = decode::json(line, &link)?;
            self.check_id(&address, manifest.digest().id(), id)?;
            Ok(manifest)
        };
        lines.par_iter().map(read).collect()
    }

    /// A group's directions, with those of its protocol.
    pub fn how_to(&self, group: &mut GroupData) -> Result<Option<HowTo>> {
        let Some(own) = group.how_to_measure.take() else { return Ok(None) };
        let protocol: ProtocolData = self.read(&route::json(&route::protocol(group.protocol.id())), CHANGED)?;
        Ok(Some(own.with(protocol)))
    }

    pub fn models(&self) -> Result<ModelsData> {
        self.read(&route::json(route::MODELS), NO_SITE)
    }

    pub fn model(&self, name: &Slug) -> Result<ModelData> {
        self.read(&route::json(&route::model(name)), CHANGED)
    }

    pub fn targets(&self) -> Result<Targets> {
        self.read(&route::json(route::TARGETS), NO_SITE)
    }

    /// For a name in an index that no build makes.
    fn stray(&self, index: &str, name: &str) -> Error {
        Error::Io(format!("{} names {}, which is no file of a site.", self.link(&route::json(index)), quote(name)))
    }

    fn check_id(&self, address: &str, found: Id, wanted: Id) -> Result<()> {
        if found == wanted {
            return Ok(());
        }
        Err(Error::Io(format!("{} holds {found}, and not what its address says.", self.link(address))))
    }

    fn read<T: Published>(&self, address: &str, if_absent: &str) -> Result<T> {
        decode::published(&self.bytes(address, if_absent)?, &self.link(address))
    }

    fn bytes(&self, address: &str, if_absent: &str) -> Result<Vec<u8>> {
        self.bytes_if_any(address)?.ok_or_else(|| self.absent(address, if_absent))
    }

    fn absent(&self, address: &str, meaning: &str) -> Error {
        Error::Io(format!("{} was not found. {meaning}", self.link(address)))
    }

    fn bytes_if_any(&self, address: &str) -> Result<Option<Vec<u8>>> {
        self.check_budget()?;
        let bytes = self.source.file(address)?;
        self.bytes.fetch_add(bytes.as_ref().map_or(0, Vec::len) as u64, Ordering::Relaxed);
        Ok(bytes)
    }

    /// An index may lead to any number of files, each within its own limits.
    fn check_budget(&self) -> Result<()> {
        let limit = if self.start.elapsed().as_secs() >= limits::ANSWER_SECONDS {
            format!("{} seconds", limits::ANSWER_SECONDS)
        } else if self.bytes.load(Ordering::Relaxed) > limits::ANSWER_BYTES {
            limits::size(limits::ANSWER_BYTES)
        } else {
            return Ok(());
        };
        let rows = self.link(route::RUNS_PARQUET);
        Err(Error::Io(format!("this answer takes more than the limit of {limit}. Narrow the query, or read {rows}.")))
    }
}

fn group_address(id: Id) -> String {
    route::json(&format!("{}{id}", folder::GROUPS))
}

impl Library for Reader<'_> {
    fn stock(&self) -> &dyn Stock {
        self
    }

    fn shard(&self, name: &str) -> Result<Shard> {
        if !route::is_shard_name(name) {
            return Err(self.stray(route::SEARCH_INDEX, name));
        }
        self.read(&route::json(&route::shard(name)), CHANGED)
    }

    fn group(&self, id: Id) -> Result<GroupData> {
        self.group_or(id, CHANGED)
    }

    fn serving_index(&self) -> Result<ServingIndex> {
        self.read(&route::json(route::SERVING), CHANGED)
    }

    fn sweeps(&self, model: &ModelEntry) -> Result<ModelSweeps> {
        if !route::is_serving_model_json(&model.json) {
            return Err(self.stray(route::SERVING, &model.json));
        }
        self.read(&model.json, CHANGED)
    }
}
