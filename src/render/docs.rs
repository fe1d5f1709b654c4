//! The manual on the site, from the same files as `docs/`.

use serde::Serialize;

use super::markdown;
use crate::view::page::{Link, Page};
use crate::view::route;

macro_rules! manual {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../docs/", $name, ".md")))),*] };
}

const PAGES: &[(&str, &str)] = manual![
    "index",
    "contributing",
    "importing",
    "search",
    "ranking",
    "format",
    "data",
    "commands",
    "hosting",
    "limits",
    "performance",
    "architecture"
];

#[derive(Serialize)]
pub struct DocView {
    contents: Vec<Link<'static>>,
    html: String,
}

fn title(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_start_matches("# ").trim()
}

pub fn pages() -> impl Iterator<Item = Page<'static, DocView>> {
    let contents: Vec<_> = PAGES.iter().map(|(name, text)| Link::new(title(text), format!("docs/{name}"))).collect();
    PAGES.iter().map(move |(name, text)| {
        let opening: Vec<_> = text.lines().skip(2).take_while(|line| !line.trim().is_empty()).collect();
        let view = DocView { contents: contents.clone(), html: markdown::manual(text) };
        Page::new(
            route::html(format!("docs/{name}")),
            title(text),
            &opening.join(" ").replace(['`', '*'], ""),
            Vec::new(),
            view,
        )
    })
}
