//! A primitive's pages: who is fastest at one job, whatever each source calls it.
//!
//! 1. A `slice` is the primitive on one GPU in one dtype. The primitive's own page shows its most contested slice,
//!    below its `lead`.
//! 2. A slice's groups fall into `series`, in each of which one size varies.
//! 3. A series is shown as `charts` and a table of `answers`, a row for each group.
//! 4. A job that several GPUs have also gets a page `across` them.
//!
//! Groups are never ranked against each other. A group is in one slice and one page across GPUs, and no page
//! shows another slice's results or counts, so a new run changes few files.

mod across;
mod answers;
mod charts;
mod lead;
mod series;
mod slice;

use std::cmp::Reverse;

use kernelindex_core::base::error::Result;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_publish::api::model::{Measured, Timed};
use kernelindex_publish::api::primitive::{PrimitiveData, PrimitivesData};
use kernelindex_publish::api::route;
use serde::Serialize;

use self::across::Across;
use self::lead::Lead;
use self::slice::{Slice, SliceView};
use crate::Site;
use crate::files::{Files, each};
use crate::view::facts::Facts;
use crate::view::page::{Link, Page, ROWS};
use crate::view::tables;

/// A primitive with all that its pages list.
struct Subject<'s> {
    primitive: &'static Primitive,
    /// By GPU, then dtype.
    slices: Vec<Slice<'s>>,
    across: Across<'s>,
    /// The lists of its tables, one for each GPU.
    tables: Vec<Link<'s>>,
}

#[derive(Serialize)]
struct PrimitiveView<'s> {
    primitive: Link<'s>,
    name: &'static str,
    summary: &'static str,
    json: String,
    slice: Option<SliceView<'s>>,
    tables: Vec<Link<'s>>,
    sizes: Facts<'s>,
    /// This and the next are on the primitive's own page only.
    lead: Option<Lead>,
    operations: Vec<Link<'s>>,
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let measured = Measured::new(site, &site.listings);
    files.json(&route::json(route::PRIMITIVES), || PrimitivesData::new(site.standings.catalog, &measured))?;
    files.page(&route::html(route::PRIMITIVES), "primitives.html", || {
        let description =
            "The jobs that GPU kernels do. Choose one, then a GPU, dtype and sizes, to see who is fastest.";
        Ok(Page::new("Primitives", description, Vec::new(), PrimitivesData::new(site.standings.catalog, &measured)))
    })?;
    each(Primitive::all(), |primitive| offer_one(site, files, primitive, measured.of(&primitive.name)))
}

fn offer_one<'s>(site: &Site<'s>, files: &Files, primitive: &'static Primitive, groups: &[Timed<'s>]) -> Result<()> {
    let route = route::primitive(primitive);
    if !files.wants(&route) {
        return Ok(());
    }
    files.json(&route::json(&route), || PrimitiveData::new(site, primitive, groups))?;
    let tables = tables::lists(&site.tables().of_primitive(primitive)).pop().map_or(Vec::new(), |lists| lists.gpus);
    let subject =
        Subject { primitive, slices: Slice::all(site, primitive, groups), across: Across::new(groups), tables };
    files.page(&route::html(route), "primitive.html", || subject.front_page(site))?;
    each(&subject.slices, |slice| {
        files.pages(&slice.route, slice.pages.len(), "primitive.html", |number| {
            Ok(subject.page(site, Some(slice), number))
        })
    })?;
    subject.across.offer(site, files, primitive)
}

impl<'s> Subject<'s> {
    fn front_page(&self, site: &Site<'s>) -> Result<Page<'s, PrimitiveView<'s>>> {
        let shown = self.slices.iter().min_by_key(|slice| Reverse(slice.interest()));
        let mut page = self.page(site, shown, 1);
        page.title = self.primitive.title.to_string();
        let is_this =
            |digest| site.standings.catalog.primitive(digest).is_some_and(|its| its.name == self.primitive.name);
        let operations = site.listings.operations.iter().map(|listing| listing.operation);
        page.view.operations =
            operations.filter(|operation| is_this(operation.digest())).take(ROWS).map(Link::operation).collect();
        page.view.lead = Lead::new(site, self.primitive)?;
        page.credits = site.credits_with(
            self.slices.iter().flat_map(Slice::groups).map(|timed| timed.group),
            &site.tables().of_primitive(self.primitive),
        );
        Ok(page)
    }

    fn page(&self, site: &Site<'s>, slice: Option<&Slice<'s>>, number: usize) -> Page<'s, PrimitiveView<'s>> {
        let primitive = self.primitive;
        let view = PrimitiveView {
            primitive: Link::primitive(primitive),
            name: &primitive.name,
            summary: &primitive.summary,
            json: route::json(&route::primitive(primitive)),
            slice: slice.map(|slice| slice.view(site, self, number)),
            tables: self.tables.clone(),
            sizes: sizes(primitive),
            lead: None,
            operations: Vec::new(),
        };
        let Some(slice) = slice else { return Page::new(&*primitive.title, &primitive.summary, Vec::new(), view) };
        let title = format!("{} on {} in {}", primitive.title, slice.gpu, slice.dtype);
        let description = format!("The fastest known kernels, size by size. {}", primitive.summary);
        Page::new(title, &description, site.credits(slice.groups().map(|timed| timed.group)), view)
    }
}

fn sizes(primitive: &'static Primitive) -> Facts<'static> {
    let mut facts = Facts::default();
    for size in &primitive.sizes {
        let default = size.default.map_or(String::new(), |default| format!("; {default} unless stated"));
        facts.text(&*size.name, format!("{}{default}", size.summary));
    }
    for switch in primitive.switches() {
        facts.text(&*switch.name, &*switch.summary);
    }
    for (label, formula) in [("Least FLOPs", &primitive.flops), ("Least elements moved", &primitive.elements_moved)] {
        if let Some(formula) = formula {
            facts.code(label, formula);
        }
    }
    facts
}
