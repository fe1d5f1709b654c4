//! The manual on the site, from the same files as `docs/`.

use kernelindex_core::base::error::Result;
use kernelindex_publish::api::route;
use serde::Serialize;

use crate::files::Files;
use crate::theme::ManualPages;
use crate::view::page::{Link, Page};
use crate::{Site, markdown};

#[derive(Serialize)]
struct DocView {
    contents: Vec<(&'static str, Vec<Link<'static>>)>,
    html: String,
}

fn title(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_start_matches("# ").trim()
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let manual = site.theme.built_in.manual;
    for (name, text) in manual.iter().flat_map(|(_, pages)| *pages) {
        files.page(&route::html(route::doc(name)), "doc.html", || Ok(page(text, manual)))?;
    }
    Ok(())
}

fn page(text: &str, manual: &[(&'static str, ManualPages)]) -> Page<'static, DocView> {
    let links =
        |pages: ManualPages| pages.iter().map(|(name, text)| Link::new(title(text), route::doc(name))).collect();
    let contents = manual.iter().map(|(heading, pages)| (*heading, links(pages))).collect();
    let opening: Vec<_> = text.lines().skip(2).take_while(|line| !line.trim().is_empty()).collect();
    let description = opening.join(" ").replace(['`', '*'], "");
    Page::new(title(text), &description, Vec::new(), DocView { contents, html: markdown::manual(text) })
}
