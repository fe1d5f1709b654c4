//! A few times as bars of one scale. The caller sees to it that they may be compared.

use kernelindex_publish::api::known::KnownTime;
use kernelindex_publish::known::text;
use serde::Serialize;

use super::chart::rounded;

#[derive(Serialize)]
pub struct Bar {
    pub label: String,
    pub detail: Option<String>,
    /// The time in words. An estimate's has its ≈ and its error.
    pub time: String,
    pub href: Option<String>,
    pub is_estimate: bool,
    /// Whether it is drawn in colour.
    pub is_marked: bool,
    /// Its time, until [`scaled`] makes that a percentage of the longest.
    pub length: f64,
}

impl Bar {
    pub fn known(known: &KnownTime) -> Self {
        Self {
            label: known.maker.implementation.clone(),
            detail: text::share(known),
            time: text::time(known),
            href: known.sources.first().map(|source| source.page.clone()),
            is_estimate: known.error.is_some(),
            is_marked: true,
            length: known.ns.0,
        }
    }
}

pub fn scaled(bars: impl IntoIterator<Item = Bar>) -> Vec<Bar> {
    let mut bars = Vec::from_iter(bars);
    let longest = bars.iter().map(|bar| bar.length).fold(f64::MIN_POSITIVE, f64::max);
    for bar in &mut bars {
        bar.length = rounded(100.0 * bar.length / longest);
    }
    bars
}
