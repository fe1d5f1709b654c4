//! The manifest files that each first-parent commit brought in, from one `git log`.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use jiff::Timestamp;

use super::git::Git;
use super::records::{self, Role, Snapshot};
use crate::catalog::published::Arrival;
use crate::error::Result;
use crate::limits;
use crate::manifest::file::File;

pub struct Log(String);

impl Log {
    /// Empty when there is no whole history to read: a shallow one would give wrong dates.
    pub fn read(git: &Git) -> Result<Self> {
        if git.shallow || git.commit("HEAD").is_err() {
            return Ok(Self(String::new()));
        }
        let walk = ["log", "--first-parent", "--diff-merges=first-parent", "--reverse", "--format=%ct"];
        let changes = ["--raw", "--no-renames", "--no-abbrev", "--no-color", "--no-ext-diff", "--relative", "-z"];
        // A path argument would have git compare every tree twice; other paths are dropped below.
        git.run(&[&walk[..], &changes, &["HEAD", "--"]].concat()).map(Self)
    }

    /// Each commit's time with the blobs of the manifest files that it added or changed, oldest first.
    fn commits(&self) -> Vec<(Timestamp, Vec<&str>)> {
        let mut commits: Vec<(Timestamp, Vec<&str>)> = Vec::new();
        let mut fields = self.0.split('\0').map(str::trim_ascii_start);
        while let Some(field) = fields.next() {
            let Some(change) = field.strip_prefix(':') else {
                let time = field.trim().parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
                commits.extend(time.map(|time| (time, Vec::new())));
                continue;
            };
            let path = fields.next().unwrap_or_default();
            let is_record = path.strip_prefix(records::FOLDER).is_some_and(|rest| rest.starts_with('/'));
            let mut parts = change.split(' ');
            if let (Some(mode), Some(blob), Some((_, blobs))) = (parts.nth(1), parts.nth(1), commits.last_mut())
                && mode.starts_with("100")
                && is_record
                && Role::of(path) == Role::Manifest
            {
                blobs.push(blob);
            }
        }
        commits
    }

    /// Only file versions that `head` does not hold are fetched and parsed.
    pub fn arrivals(&self, git: &Git, head: &Snapshot) -> Result<Vec<Arrival>> {
        let commits = self.commits();
        if commits.is_empty() {
            return Ok(Vec::new());
        }
        let held = head.entries.iter().filter(|entry| entry.artifact.is_none());
        let mut files: HashMap<_, _> =
            held.filter_map(|entry| Some((entry.blob.as_deref()?, entry.file.clone()))).collect();
        let older = commits.iter().flat_map(|(_, blobs)| blobs).filter(|blob| !files.contains_key(**blob));
        let older: Vec<_> = older.copied().collect::<HashSet<_>>().into_iter().collect();
        let path = Arc::from(records::FOLDER);
        git.blobs(&older, limits::MANIFEST_FILE_BYTES, |index, bytes| {
            files.insert(older[index], Arc::new(File::parse(&path, bytes.unwrap_or_default())));
        })?;
        let arrival =
            |(time, blobs): (_, Vec<&str>)| Arrival { time, files: blobs.iter().map(|b| files[b].clone()).collect() };
        Ok(commits.into_iter().map(arrival).collect())
    }
}
