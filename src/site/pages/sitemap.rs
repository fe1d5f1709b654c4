//! The sitemap. It needs full addresses, so there is none without a base URL.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::escape;
use kernelindex_publish::api::route;
use rayon::prelude::*;

use crate::Site;
use crate::files::Files;

/// The sitemap protocol's limit for one file.
const URLS: usize = 50_000;
/// A longer list goes into gzipped pieces, which the protocol allows.
const PLAIN_URLS: usize = 10_000;

/// The names of a file's XML elements.
struct Elements {
    list: &'static str,
    item: &'static str,
}

const PAGES: Elements = Elements { list: "urlset", item: "url" };
const PIECES: Elements = Elements { list: "sitemapindex", item: "sitemap" };

pub fn offer(site: &Site, files: &Files, mut addresses: Vec<String>) -> Result<()> {
    let Some(base) = site.settings.base_url.as_deref().map(escape::xml) else { return Ok(()) };
    addresses.retain(|address| route::is_page(address) && address != route::NOT_FOUND);
    addresses.par_sort_unstable();
    if addresses.len() <= PLAIN_URLS {
        return files.stream(route::SITEMAP, |out| write(out, &base, PAGES, &addresses));
    }
    let mut pieces = Vec::new();
    for pages in addresses.chunks(URLS) {
        let piece = route::sitemap_piece(pieces.len() + 1);
        files.stream(&piece, |out| {
            let mut text = Vec::new();
            write(&mut text, &base, PAGES, pages)?;
            let mut encoder = GzEncoder::new(out, Compression::fast());
            encoder.write_all(&text)?;
            encoder.try_finish()
        })?;
        pieces.push(piece);
    }
    files.stream(route::SITEMAP, |out| write(out, &base, PIECES, &pieces))
}

fn write(
    out: &mut dyn Write,
    base: &str,
    Elements { list, item }: Elements,
    addresses: &[String],
) -> std::io::Result<()> {
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>")?;
    writeln!(out, "<{list} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">")?;
    for address in addresses {
        writeln!(out, "<{item}><loc>{base}/{address}</loc></{item}>")?;
    }
    writeln!(out, "</{list}>")
}
