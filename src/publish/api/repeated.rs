//! A manifest as the downloads of many runs repeat it. Its JSON is made once for all of them.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use kernelindex_core::base::digest::Digest;
use kernelindex_core::manifest::{Held, Manifest, Metadata, Role, Spec, Text};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Publication, how_to};

/// A part with more labels, authors or references than this is repeated without them.
const METADATA_ITEMS: usize = 12;
/// Nor is a longer description repeated, or that of a statement.
const DESCRIPTION_BYTES: usize = 160;

pub struct Repeated<S> {
    manifest: Arc<Manifest<S>>,
    /// What is written, if it is the catalog's. `None` for one that was read from a site.
    json: Option<Arc<RawValue>>,
}

/// Each manifest that is no result, with its JSON once that has been wanted.
pub(super) type RepeatedJson = HashMap<Digest, OnceLock<Arc<RawValue>>>;

impl<S> std::ops::Deref for Repeated<S> {
    type Target = Manifest<S>;

    fn deref(&self) -> &Manifest<S> {
        &self.manifest
    }
}

impl<S: Spec> Serialize for Repeated<S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        match &self.json {
            Some(json) => json.serialize(serializer),
            None => self.manifest.serialize(serializer),
        }
    }
}

impl<'de, S> Deserialize<'de> for Repeated<S>
where
    Arc<Manifest<S>>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { manifest: Deserialize::deserialize(deserializer)?, json: None })
    }
}

impl Publication<'_> {
    pub(super) fn repeated<S: Held>(&self, part: &Manifest<S>) -> Repeated<S> {
        let all = self.repeated_json.get_or_init(|| {
            let parts = self.standings.catalog.documents().iter().filter(|it| it.role() != Role::Result);
            parts.map(|part| (part.digest(), OnceLock::new())).collect()
        });
        let json = all[&part.digest()]
            .get_or_init(|| serde_json::value::to_raw_value(&self.brief(part)).expect("a manifest is JSON").into());
        Repeated { manifest: self.share(part), json: Some(json.clone()) }
    }

    /// Without its directions, and with little other metadata. That is not hashed, and `data/` has it whole.
    pub(super) fn brief<S: Held>(&self, part: &Manifest<S>) -> Arc<Manifest<S>> {
        let metadata = if part.metadata.item_count() > METADATA_ITEMS {
            // Whether a note touches the run may depend on this label.
            let project = part.metadata.labels.as_ref().and_then(|labels| labels.get_key_value("project"));
            let labels = project.map(|(key, name)| [(key.clone(), name.clone())].into());
            Metadata { labels, ..part.metadata.without_items() }
        } else {
            part.metadata.without_labels(&how_to::LABELS)
        };
        let is_kept = |text: &Text<2000>| text.len() <= DESCRIPTION_BYTES && part.spec.kind().role() != Role::Statement;
        part.with_metadata(Metadata { description: part.metadata.description.clone().filter(is_kept), ..metadata })
    }
}
