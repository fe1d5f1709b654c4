//! A catalog as git holds it at a commit, without a checkout.

use super::git::{Git, tree_files};
use super::records::{self, Entry, Role, Snapshot};
use crate::config::{self, Config};
use crate::error::Result;
use crate::limits;

pub struct Revision {
    pub commit: String,
    listing: String,
}

impl Revision {
    pub fn open(git: &Git, commit: String) -> Result<Self> {
        Ok(Self { listing: git.tree(&commit, &[records::FOLDER])?, commit })
    }

    /// Settings that were invalid then fall back to their defaults, which approve no runner.
    pub fn config(git: &Git, commit: &str) -> Result<Config> {
        let mut config = Config::default();
        let listing = git.tree(commit, &[config::FILE])?;
        let blob: Vec<_> =
            tree_files(&listing).filter(|file| file.path == config::FILE).map(|file| file.blob).collect();
        git.blobs(&blob, limits::SETTINGS_FILE_BYTES, |_, bytes| config = Config::parse(bytes.unwrap_or_default()).0)?;
        Ok(config)
    }

    /// Shares every file that `head` has unchanged, so the cost follows the size of the change.
    pub fn snapshot(&self, git: &Git, head: &Snapshot) -> Result<Snapshot> {
        let wanted = |path: &str| matches!(Role::of(path), Role::Manifest | Role::Artifact);
        let (mut entries, mut changed) = (Vec::with_capacity(head.entries.len()), Vec::new());
        // Git lists a tree in path order too, so the two lists are walked side by side.
        let mut rest = head.entries.iter().peekable();
        for file in tree_files(&self.listing).filter(|file| wanted(file.path)) {
            while rest.next_if(|entry| *entry.path < *file.path).is_some() {}
            match rest.peek().filter(|entry| *entry.path == *file.path && entry.blob.as_deref() == Some(file.blob)) {
                Some(entry) => entries.push((*entry).clone()),
                None => changed.push(file),
            }
        }
        let blobs: Vec<_> = changed.iter().map(|file| file.blob).collect();
        git.blobs(&blobs, limits::ARTIFACT_BYTES, |index, bytes| {
            entries.extend(bytes.map(|bytes| Entry::parse(changed[index].path.into(), None, bytes)));
        })?;
        if !changed.is_empty() {
            entries.sort_by(|a, b| a.path.cmp(&b.path));
        }
        Ok(Snapshot { entries })
    }
}
