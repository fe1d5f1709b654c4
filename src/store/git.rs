//! Read-only calls to git. Only object names that git itself printed are passed back to it as revisions.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::error::{During, Error, Result};
use crate::text::{clip, quote};

pub struct Git {
    folder: PathBuf,
    pub sha256: bool,
    pub shallow: bool,
    /// The folder's path within its repository: empty, or ending in a slash.
    pub prefix: String,
}

/// A regular file in a commit. The path is from the folder that [`Git`] was opened in.
pub struct TreeFile<'a> {
    pub path: &'a str,
    pub blob: &'a str,
}

impl Git {
    /// `None` outside a repository, or without git.
    pub fn open(folder: &Path) -> Option<Self> {
        let git = Self { folder: folder.to_owned(), sha256: false, shallow: false, prefix: String::new() };
        let answer =
            git.run(&["rev-parse", "--show-object-format", "--is-shallow-repository", "--show-prefix"]).ok()?;
        let mut lines = answer.lines();
        let (format, shallow, prefix) = (lines.next()?, lines.next()?, lines.next().unwrap_or_default());
        Some(Self { sha256: format == "sha256", shallow: shallow == "true", prefix: prefix.into(), ..git })
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        // The settings below would change what is printed, or have git run another program.
        command.args(["--literal-pathspecs", "--no-replace-objects", "-c", "core.fsmonitor=false"]);
        command.args(["-c", "log.showSignature=false", "-c", "log.follow=false", "-c", "log.showRoot=true"]);
        // Hooks export these, and they would override the folder.
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env("GIT_FLUSH", "0");
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        let output = self.command(arguments).output().during("run git in", &self.folder)?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(Error::io(&format!("run git {} in", arguments[0]), &self.folder, clip(said.trim(), 300)));
        }
        Ok(String::from_utf8(output.stdout).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()))
    }

    /// The commit that a user's revision names.
    pub fn commit(&self, revision: &str) -> Result<String> {
        let named = format!("{revision}^{{commit}}");
        let found = self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &named]).ok();
        let found = found.map(|name| name.trim().to_owned()).filter(|name| name.bytes().all(|c| c.is_ascii_hexdigit()));
        found.ok_or_else(|| {
            let remedy =
                "Name a commit, branch or tag that this clone has, such as origin/main; `git fetch` may be needed.";
            Error::usage(format!("git does not know the revision {}. {remedy}", quote(revision)))
        })
    }

    /// A listing of `paths` in a commit, for [`tree_files`].
    pub fn tree(&self, commit: &str, paths: &[&str]) -> Result<String> {
        self.run(&[&["ls-tree", "-r", "-z", commit, "--"], paths].concat())
    }

    /// Reads blobs through one process. `visit` gets each one's index and, unless it is over `limit`, its bytes.
    pub fn blobs(&self, names: &[&str], limit: u64, mut visit: impl FnMut(usize, Option<&[u8]>)) -> Result<()> {
        if names.is_empty() {
            return Ok(());
        }
        let mut command = self.command(&["cat-file", "--batch", "--buffer"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().during("run git in", &self.folder)?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let outcome = std::thread::scope(|scope| {
            scope.spawn(move || input.write_all((names.join("\n") + "\n").as_bytes()));
            let (mut output, mut header, mut bytes) = (BufReader::new(output), String::new(), Vec::new());
            for (index, name) in names.iter().enumerate() {
                header.clear();
                bytes.clear();
                output.read_line(&mut header)?;
                let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<u64>().ok());
                let size = size.ok_or_else(|| std::io::Error::other(format!("the object {name} is missing")))?;
                let kept = if size > limit { 0 } else { size };
                output.by_ref().take(kept).read_to_end(&mut bytes)?;
                std::io::copy(&mut output.by_ref().take(size - kept + 1), &mut std::io::sink())?;
                visit(index, (size <= limit).then_some(&bytes));
            }
            Ok(())
        });
        outcome.and(child.wait().map(drop)).during("read git objects in", &self.folder)
    }
}

pub fn tree_files(listing: &str) -> impl Iterator<Item = TreeFile<'_>> {
    listing.split('\0').filter(|line| line.starts_with("100")).filter_map(|line| {
        let (header, path) = line.split_once('\t')?;
        Some(TreeFile { path, blob: header.rsplit_once(' ')?.1 })
    })
}
