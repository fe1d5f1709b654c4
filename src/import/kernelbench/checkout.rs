//! The problem modules of a checkout, now or as they were when a timing file was written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::diagnostic::Fault;
use crate::error::Result;
use crate::limits;
use crate::manifest::Time;
use crate::store;
use crate::store::git::{Git, tree_files};

const PROBLEMS: &str = "KernelBench";

pub struct Checkout {
    root: PathBuf,
    /// With the commit that is checked out.
    git: Option<(Git, String)>,
    committed: Files,
}

/// Modules by `level1/1_Name.py`. `None` is one over the size limit.
pub type Files = BTreeMap<String, Option<Vec<u8>>>;

impl Checkout {
    pub fn is_one(root: &Path) -> bool {
        root.join(PROBLEMS).is_dir()
    }

    pub fn open(root: &Path) -> Result<Self> {
        if !Self::is_one(root) {
            let remedy = "Name the top folder of a clone of ScalingIntelligence/KernelBench.";
            return Err(Fault::new("NOT_A_CHECKOUT", "this has no KernelBench/ folder of problems", remedy)
                .error(root.to_string_lossy())
                .into());
        }
        // A copy inside some other repository has no history of its own.
        let git = Git::open(root)
            .filter(|git| git.prefix.is_empty())
            .and_then(|git| git.commit("HEAD").ok().map(|head| (git, head)));
        let committed = git.as_ref().map(|(git, head)| files_at(git, head)).transpose()?.unwrap_or_default();
        Ok(Self { root: root.to_owned(), git, committed })
    }

    pub fn has_history(&self) -> bool {
        self.git.as_ref().is_some_and(|(git, _)| !git.shallow)
    }

    pub fn commit_time(&self) -> Option<Time> {
        let (git, head) = self.git.as_ref()?;
        let seconds = git.run(&["log", "-1", "--format=%ct", head, "--"]).ok()?;
        jiff::Timestamp::from_second(seconds.trim().parse().ok()?).ok().map(Time::at)
    }

    /// The modules in the working tree.
    pub fn current(&self) -> Result<Files> {
        let mut files = Files::new();
        for entry in walkdir::WalkDir::new(self.root.join(PROBLEMS)).min_depth(2).max_depth(2).into_iter().flatten() {
            let level = entry.path().parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
            let name = format!("{level}/{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_file() && name.ends_with(".py") {
                let fits = entry.metadata().is_ok_and(|found| found.len() <= limits::PYTHON_FILE_BYTES);
                let bytes = fits.then(|| store::read(entry.path(), limits::PYTHON_FILE_BYTES)).transpose()?;
                // Git on Windows converts line endings on checkout, and the digest is of what it holds.
                let plain = |bytes: &Option<Vec<u8>>| {
                    bytes.iter().flatten().copied().filter(|byte| *byte != b'\r').collect::<Vec<_>>()
                };
                let committed = self.committed.get(&name).filter(|committed| plain(committed) == plain(&bytes));
                files.insert(name, committed.cloned().unwrap_or(bytes));
            }
        }
        Ok(files)
    }

    /// The commit that last changed a timing file, and the modules then. `None` without history, or
    /// for a file with uncommitted results, which were taken on the working tree.
    pub fn when_timed(&self, timings: &str) -> Result<Option<(String, Files)>> {
        let Some((git, head)) = self.git.as_ref().filter(|_| self.has_history()) else { return Ok(None) };
        let blob = tree_files(&git.tree(head, &[timings])?).next().map(|file| file.blob.to_owned());
        let mut committed = String::new();
        git.blobs(blob.as_deref().as_slice(), limits::IMPORT_FILE_BYTES, |_, bytes| {
            committed = crate::text::decode::decode(bytes.unwrap_or_default()).unwrap_or_default().into_owned();
        })?;
        if !committed
            .split_whitespace()
            .eq(store::read_text(&self.root.join(timings), limits::IMPORT_FILE_BYTES)?.split_whitespace())
        {
            return Ok(None);
        }
        // A file that was only moved was not timed again.
        let changes =
            git.run(&["log", "--follow", "-M100%", "--diff-filter=AMC", "--format=%H", head, "--", timings])?;
        changes.lines().next().map(|commit| Ok((commit.to_owned(), files_at(git, commit)?))).transpose()
    }

    /// The commit to cite for a module's bytes, and whether the module has changed since.
    pub fn cite(&self, name: &str, bytes: &[u8], timed_at: Option<&str>) -> Result<Option<(String, bool)>> {
        let Some((git, head)) = &self.git else { return Ok(None) };
        if self.committed.get(name).is_some_and(|committed| committed.as_deref() == Some(bytes)) {
            return Ok(Some((head.clone(), false)));
        }
        let path = format!("{PROBLEMS}/{name}");
        timed_at
            .map(|commit| Ok((git.run(&["log", "-1", "--format=%H", commit, "--", &path])?.trim().to_owned(), true)))
            .transpose()
    }
}

fn files_at(git: &Git, commit: &str) -> Result<Files> {
    let listing = git.tree(commit, &[PROBLEMS])?;
    let (names, blobs): (Vec<_>, Vec<_>) = tree_files(&listing)
        .filter(|file| file.path.ends_with(".py"))
        .map(|file| (&file.path[PROBLEMS.len() + 1..], file.blob))
        .unzip();
    let mut files = Files::new();
    git.blobs(&blobs, limits::PYTHON_FILE_BYTES, |index, bytes| {
        drop(files.insert(names[index].to_owned(), bytes.map(<[u8]>::to_vec)))
    })?;
    Ok(files)
}
