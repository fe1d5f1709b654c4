//! What all pages share: a title, credits, links and paging.

use std::borrow::Cow;
use std::collections::BTreeSet;

use kernelindex_core::base::text::clip;
use kernelindex_core::manifest::{Implementation, Manifest, Operation};
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::Group;
use kernelindex_publish::api::route;
use serde::Serialize;

use super::tables::Listed;
use crate::Site;
use crate::theme::Fragment;

/// Rows of a long list on one page.
pub const ROWS: usize = 100;
/// More sources than this are credited by a link to their list.
const CREDITS: usize = 30;

pub struct Page<'s, V> {
    pub title: String,
    /// For search engines and link previews.
    pub description: String,
    pub credits: Vec<Credit<'s>>,
    pub view: V,
    /// On the pages of a group and of its runs.
    pub setting: Option<Fragment>,
}

impl<'s, V> Page<'s, V> {
    pub fn new(title: impl Into<String>, description: &str, credits: Vec<Credit<'s>>, view: V) -> Self {
        let description = clip(description, 300).into_owned();
        Self { title: title.into(), description, credits, view, setting: None }
    }

    pub fn with_setting(self, setting: Fragment) -> Self {
        Self { setting: Some(setting), ..self }
    }
}

/// A link within the site, from its root.
#[derive(Clone, Serialize)]
pub struct Link<'s> {
    pub text: Cow<'s, str>,
    pub href: String,
}

impl<'s> Link<'s> {
    pub fn new(text: impl Into<Cow<'s, str>>, route: impl Into<String>) -> Self {
        Self { text: text.into(), href: route::html(route) }
    }

    pub fn primitive(primitive: &'static Primitive) -> Self {
        Self::new(&*primitive.title, route::primitive(primitive))
    }

    pub fn operation(operation: &'s Manifest<Operation>) -> Self {
        Self::new(operation.title(), route::operation(operation.digest()))
    }

    pub fn implementation(implementation: &'s Manifest<Implementation>) -> Self {
        Self::new(implementation.title(), route::implementation(implementation.digest()))
    }
}

/// One of a row of links, of which one leads to the page itself.
#[derive(Serialize)]
pub struct Choice<'s> {
    #[serde(flatten)]
    pub link: Link<'s>,
    pub is_current: bool,
}

#[derive(Clone, Serialize)]
pub struct Credit<'s> {
    pub source: Link<'s>,
    pub license: Option<&'s str>,
    pub attribution: Option<Cow<'s, str>>,
}

impl<'s> Site<'s> {
    pub fn credit(&self, slug: &'s str) -> Credit<'s> {
        let source = self.standings.catalog.source(slug).map(|source| &source.spec);
        Credit {
            source: Link::new(source.map_or(slug, |source| &source.title), route::source(slug)),
            license: source.and_then(|source| source.license.as_deref()),
            attribution: source.and_then(|source| Some(clip(source.attribution.as_deref()?, 400))),
        }
    }

    /// The sources of the runs in some groups.
    pub fn credits(&self, groups: impl IntoIterator<Item = &'s Group<'s>>) -> Vec<Credit<'s>> {
        self.credits_with(groups, &[])
    }

    /// The same, and the sources of some tables.
    pub fn credits_with(
        &self,
        groups: impl IntoIterator<Item = &'s Group<'s>>,
        tables: &[&Listed<'s>],
    ) -> Vec<Credit<'s>> {
        let of_runs = groups.into_iter().flat_map(|group| &self.labels(group).sources).copied();
        self.credits_of(of_runs.chain(tables.iter().filter_map(|table| table.source())).collect())
    }

    pub fn credits_of(&self, slugs: BTreeSet<&'s str>) -> Vec<Credit<'s>> {
        let mut credits: Vec<_> = slugs.iter().take(CREDITS).map(|slug| self.credit(slug)).collect();
        if slugs.len() > CREDITS {
            credits.push(Credit {
                source: Link::new("other sources", route::SOURCES),
                license: None,
                attribution: None,
            });
        }
        credits
    }

    /// The sources of all runs and tables.
    pub fn all_credits(&self) -> Vec<Credit<'s>> {
        self.credits_with(self.listings.groups(), &Vec::from_iter(&self.tables().all))
    }
}

#[derive(Clone, Serialize)]
pub struct Pager {
    pub page: usize,
    pub pages: usize,
    pub previous: Option<String>,
    pub next: Option<String>,
    pub first: String,
    pub last: String,
}

impl Pager {
    /// A list of one page needs none.
    pub fn new(route: &str, page: usize, pages: usize) -> Option<Self> {
        (pages > 1 && page <= pages).then(|| Self {
            page,
            pages,
            previous: (page > 1).then(|| route::paged(route, page - 1)),
            next: (page < pages).then(|| route::paged(route, page + 1)),
            first: route::paged(route, 1),
            last: route::paged(route, pages),
        })
    }
}

/// One page's share of a list.
#[derive(Serialize)]
pub struct Paged<T> {
    pub items: Vec<T>,
    pub pager: Option<Pager>,
}

/// How many pages a list takes; an empty one still has a page.
pub fn page_count(items: usize, per_page: usize) -> usize {
    items.div_ceil(per_page).max(1)
}

/// The items on a page, counted from 1.
pub fn share<T>(items: &[T], per_page: usize, page: usize) -> &[T] {
    items.chunks(per_page).nth(page - 1).unwrap_or_default()
}

impl<T> Paged<T> {
    pub fn of<'i, I>(items: &'i [I], per_page: usize, route: &str, page: usize, view: impl FnMut(&'i I) -> T) -> Self {
        let pager = Pager::new(route, page, page_count(items.len(), per_page));
        Self { items: share(items, per_page, page).iter().map(view).collect(), pager }
    }
}
