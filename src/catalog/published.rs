//! When each run was published: history is replayed, and a digest is dated where it first appears.
//! Going by digest is what makes moving, reformatting and renaming change nothing.

use std::sync::Arc;

use foldhash::HashMap;
use jiff::Timestamp;

use crate::digest::Digest;
use crate::manifest::file::File;
use crate::manifest::{Document, Kind, Link, Ref};

/// The manifest files that one commit added or changed.
pub struct Arrival {
    pub time: Timestamp,
    pub files: Vec<Arc<File>>,
}

pub type Dates = HashMap<Digest, Timestamp>;

pub fn dates(history: &[Arrival]) -> Dates {
    let mut dates = Dates::default();
    // What each name meant at the time: in one file, and under `None` in the catalog.
    let mut names: HashMap<(Option<*const File>, &str, &str), Digest> = HashMap::default();
    let everything = || history.iter().flat_map(|arrival| &arrival.files).flat_map(|file| &file.documents);
    let uses_names = everything().any(Document::refers_by_name);
    for arrival in history {
        let files = arrival.files.iter();
        let mut documents: Vec<_> =
            files.flat_map(|file| file.documents.iter().map(|d| (Arc::as_ptr(file), d))).collect();
        documents.sort_by_key(|(_, document)| document.kind());
        for (file, document) in documents.into_iter().take_while(|(_, document)| document.kind() <= Kind::Run) {
            let target = |link: &Link<&Ref>| match link.target {
                Ref::Digest(digest) => Some(*digest),
                Ref::Name(name) => {
                    [Some(file), None].iter().find_map(|s| names.get(&(*s, link.kinds[0].noun(), name)).copied())
                }
            };
            let digest = if uses_names && document.refers_by_name() {
                let Some(targets) = document.links().iter().map(target).collect::<Option<Vec<_>>>() else { continue };
                document.relinked(&targets).digest()
            } else {
                document.digest()
            };
            if document.kind() == Kind::Run {
                dates.entry(digest).or_insert(arrival.time);
            } else if uses_names {
                names
                    .extend([Some(file), None].map(|scope| ((scope, document.kind().noun(), document.name()), digest)));
            }
        }
    }
    dates
}
