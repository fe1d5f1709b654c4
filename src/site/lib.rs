//! The site. Each family in the table of `pages` offers its files, as an address and a way to make
//! the bytes; `files` lists them, makes the one that is wanted, or writes them all.
//!
//! `view` holds what several pages show, and `theme` the templates.

mod compact;
mod files;
pub mod markdown;
mod pages;
mod rehearsal;
mod theme;
pub mod view;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use foldhash::HashMap;
use indicatif::ProgressBar;
use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::error::Result;
use kernelindex_core::manifest::Run;
use kernelindex_core::rank::Histories;
use kernelindex_core::rank::leaderboard::{self, Board};
use kernelindex_core::store::output::Output;
use kernelindex_publish::api::{Listings, Publication, route};
use kernelindex_publish::reader::Source;
use kernelindex_publish::search::shelves::Shelves;

use self::files::{Files, Task};
pub use self::pages::family_prefixes;
use self::pages::sitemap;
pub use self::rehearsal::obstacles;
pub use self::theme::{BuiltIn, Theme};
use self::view::tables::Tables;
use self::view::typical::Typical;

/// A publication with all else that its pages are made from.
pub struct Site<'s> {
    publication: Publication<'s>,
    listings: Listings<'s>,
    theme: &'s Theme,
    /// The catalog's folder, for its artifacts.
    root: &'s Path,
    uses_of_samples: OnceLock<HashMap<Digest, usize>>,
    histories: OnceLock<Histories<'s>>,
    shelves: OnceLock<Shelves<'s>>,
    tables: OnceLock<Tables<'s>>,
    typical: OnceLock<BTreeMap<String, Typical>>,
    boards: OnceLock<Vec<Board<'s>>>,
    wins: OnceLock<Vec<view::records::Win<'s>>>,
}

impl<'s> std::ops::Deref for Site<'s> {
    type Target = Publication<'s>;

    fn deref(&self) -> &Publication<'s> {
        &self.publication
    }
}

impl<'s> Site<'s> {
    pub fn new(publication: Publication<'s>, theme: &'s Theme, root: &'s Path) -> Self {
        Self {
            listings: Listings::new(&publication),
            publication,
            theme,
            root,
            uses_of_samples: OnceLock::new(),
            histories: OnceLock::new(),
            shelves: OnceLock::new(),
            tables: OnceLock::new(),
            typical: OnceLock::new(),
            boards: OnceLock::new(),
            wins: OnceLock::new(),
        }
    }

    fn shelves(&self) -> &Shelves<'s> {
        self.shelves.get_or_init(|| Shelves::new(self.standings))
    }

    fn tables(&self) -> &Tables<'s> {
        self.tables.get_or_init(|| Tables::new(self.standings.catalog))
    }

    fn typical(&self, primitive: &str) -> Option<&Typical> {
        self.typical.get_or_init(|| Typical::of_each(self.shelves())).get(primitive)
    }

    /// Those that have a page.
    fn boards(&self) -> &[Board<'s>] {
        self.boards.get_or_init(|| {
            leaderboard::boards(self.standings).into_iter().filter(|board| board.is_published).collect()
        })
    }

    fn histories(&self) -> &Histories<'s> {
        let published = self.published;
        self.histories.get_or_init(|| Histories::new(self.standings, Box::new(|run| published.get(&run).copied())))
    }

    /// Whether more than a few runs name these samples. They then describe none of them, and are only linked.
    fn is_widely_shared(&self, samples: Digest) -> bool {
        let uses = self.uses_of_samples.get_or_init(|| {
            let mut uses = HashMap::default();
            for artifact in self.standings.catalog.all::<Run>().filter_map(|run| run.spec.raw_samples()) {
                *uses.entry(artifact.digest).or_default() += 1;
            }
            uses
        });
        uses.get(&samples).is_some_and(|runs| *runs > 4)
    }

    /// Writes every file, across the thread pool. Each is dropped once it is written.
    pub fn build(&self, output: &Output, progress: &ProgressBar) -> Result<()> {
        progress.set_length(self.standings.run_count() as u64);
        progress.set_position(0);
        let files = Files::new(self, Task::Write { output, progress });
        pages::offer(self, &files)?;
        sitemap::offer(self, &files, files.noted())
    }

    /// Makes every file and keeps none, to learn whether a build would fail.
    pub fn rehearse(&self) -> Result<()> {
        pages::offer(self, &Files::new(self, Task::Rehearse))
    }

    /// The address of every file, in no order.
    pub fn addresses(&self) -> Result<Vec<String>> {
        let files = Files::new(self, Task::List);
        pages::offer(self, &files)?;
        sitemap::offer(self, &files, files.noted())?;
        Ok(files.noted())
    }

    /// The bytes that a build writes at `address`, if it writes any.
    pub fn render(&self, address: &str) -> Result<Option<Vec<u8>>> {
        let files = Files::new(self, Task::Render(address));
        if route::is_sitemap(address) {
            sitemap::offer(self, &files, self.addresses()?)?;
        } else {
            pages::offer(self, &files)?;
        }
        Ok(files.rendered())
    }
}

/// A catalog is read as the site that it would build.
impl Source for Site<'_> {
    fn file(&self, address: &str) -> Result<Option<Vec<u8>>> {
        self.render(address)
    }

    fn link(&self, address: &str) -> String {
        self.permalink(address).unwrap_or_else(|| address.into())
    }
}
