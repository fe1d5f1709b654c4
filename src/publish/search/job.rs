//! The one job that a query fixes, if it does, and its known times.

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;

use super::clause::{Clause, fits, total};
use super::filters::Gpus;
use super::lex::{number, spelled};
use super::{joined, tokens};
use crate::api::index::Index;
use crate::api::known::{Between, Column, KnownTime, Series, Setup, Shelf, ShelfIndex};
use crate::known::{self, Question, Stock};

/// Without a dtype in the query, the first of these that has a time is taken, and then any other.
const USUAL_DTYPES: [&str; 2] = ["bf16", "fp16"];

/// A query's one primitive, with all its sizes, on its one GPU.
pub struct Job<'i> {
    pub primitive: &'i str,
    pub sizes: Vec<(&'i str, i64)>,
    /// The usual spelling, then any precision that it is one layout of. Empty if the query names none.
    pub dtype: &'i [String],
    pub gpu: Gpus,
    /// Whether the GPU's words name cards that the index knows, and no architecture.
    pub names_cards: bool,
    /// Those of its cards. Some shelves are known by that alone.
    pub architectures: Vec<&'i String>,
    /// The places of the query's clauses that say whose times are wanted, or with which settings.
    pub filters: Vec<usize>,
}

/// The numbers of a query, as they were typed.
pub struct Stated<'q> {
    pub named: &'q [(String, String)],
    /// Shapes, products such as `64x128`, and last the numbers without names.
    pub lists: Vec<&'q [String]>,
}

fn whole(text: &str) -> Option<i64> {
    number(&spelled(text)).filter(|value| value.fract() == 0.0 && *value < 2f64.powi(53)).map(|value| value as i64)
}

/// `None` unless each number has one meaning, and each size without a default has a number.
pub fn sizes<'i>(index: &'i Index, primitive: &str, stated: &Stated) -> Option<Vec<(&'i str, i64)>> {
    let usual = index.vocabulary.primitives.get(primitive)?;
    let mut sizes = Vec::<(&str, i64)>::new();
    for (name, value) in stated.named {
        sizes.push((index.vocabulary.sizes.get(&joined(name))?.get(primitive)?, whole(value)?));
    }
    for numbers in stated.lists.iter().filter(|numbers| !numbers.is_empty()) {
        let lists = if numbers.len() == 1 { std::slice::from_ref(&usual.lone) } else { &usual.shapes };
        let is_open = |name: &&String| sizes.iter().all(|(taken, _)| taken != name);
        let mut open = lists.iter().map(|list| list.iter().filter(is_open).collect::<Vec<_>>());
        // One number fills several sizes only where the query has no other, as in `gemm 4096`.
        let is_square = numbers.len() == 1 && sizes.is_empty();
        let names = open.find(|names| names.len() == numbers.len() || (is_square && !names.is_empty()))?;
        for (name, value) in names.into_iter().zip(numbers.iter().cycle()) {
            sizes.push((name, whole(value)?));
        }
    }
    let value = |sizes: &[(&str, i64)], name: &str| sizes.iter().find(|(size, _)| *size == name).map(|(_, it)| *it);
    for [name, other] in &usual.implied {
        if value(&sizes, name).is_none() {
            sizes.extend(value(&sizes, other).map(|value| (name.as_str(), value)));
        }
    }
    let is_settled = sizes.iter().all(|(name, size)| value(&sizes, name) == Some(*size));
    (is_settled && usual.needed.iter().all(|name| value(&sizes, name).is_some())).then_some(sizes)
}

/// `fp8_e4m3` is what `fp8` means, and `fp4_e2m1` what `fp4` does.
fn exact_name(dtype: &str) -> String {
    dtype.replace("_e4m3", "").replace("_e2m1", "")
}

impl Job<'_> {
    pub fn known(&self, clauses: &[Clause], stock: &dyn Stock) -> Result<Vec<KnownTime>> {
        let shelves = stock.shelf_index()?;
        let Some(gpu_id) = self.gpu_id(&shelves) else { return Ok(Vec::new()) };
        let Some(shelf) = stock.shelf(self.primitive, gpu_id)? else { return Ok(Vec::new()) };
        let is_wanted = |setup: &Setup, series: &Series| {
            let terms: Vec<_> = setup.terms.iter().chain(&series.terms).map(String::as_str).collect();
            let is_met =
                |place: &usize| fits(&clauses[*place..=*place], &terms).is_some_and(|fits| total(&fits).miss == 0);
            self.filters.iter().all(is_met)
        };
        for dtype in self.dtypes(&shelf) {
            let question = Question {
                primitive: self.primitive,
                sizes: &self.sizes,
                dtype,
                settings: None,
                variant: None,
                gpu_id,
            };
            let times = known::times_among(&question, stock, &is_wanted)?;
            if !times.is_empty() {
                return Ok(times);
            }
        }
        Ok(Vec::new())
    }

    /// Why there is no known time, where the GPU has tables of the primitive in this dtype.
    pub fn why_unknown(&self, stock: &dyn Stock) -> Result<Option<String>> {
        let shelves = stock.shelf_index()?;
        let Some(gpu_id) = self.gpu_id(&shelves) else { return Ok(None) };
        let Some(shelf) = stock.shelf(self.primitive, gpu_id)? else { return Ok(None) };
        let Some(&dtype) = self.dtypes(&shelf).first() else { return Ok(None) };
        let has_dtype =
            |series: &&Series| shelf.setups.get(series.setup).is_some_and(|setup| setup.words.dtype == dtype);
        let tables = shelf.series.iter().filter(has_dtype).filter_map(|series| series.table.as_ref());
        let reason = |(name, size): &(&str, i64)| {
            let columns: Vec<_> =
                tables.clone().flat_map(|table| &table.columns).filter(|it| it.name == *name).collect();
            let [least, most] = [columns.iter().map(|it| it.least).min()?, columns.iter().map(|it| it.most).max()?];
            let Some(size) = u32::try_from(*size).ok().filter(|size| (least..=most).contains(size)) else {
                return Some(format!("{name}={size} is outside the measured {least} to {most}"));
            };
            let is_open = |it: &&Column| {
                it.may_estimate(size) || it.exact_sizes.as_ref().is_none_or(|sizes| sizes.contains(&size))
            };
            match columns.iter().find_map(|column| column.between) {
                _ if columns.iter().any(is_open) => None,
                Some(Between { multiple_of, .. }) => Some(format!(
                    "{name}={size} is no multiple of {multiple_of}, and libraries change kernels for such sizes"
                )),
                None => Some(format!("{name}={size} was not measured, and that size is never estimated")),
            }
        };
        let reason = self.sizes.iter().filter_map(reason).min();
        let reason =
            reason.unwrap_or("no table that fits the question has close enough points around these sizes".into());
        Ok(tables.clone().next().map(|_| format!("No time is estimated in {dtype}: {reason}.")))
    }

    /// Of the cards that share a name, as three do `h100`, the first that has a shelf. An architecture, or a word of
    /// an unknown device's name, must fit only one.
    fn gpu_id<'s>(&self, index: &'s ShelfIndex) -> Option<&'s str> {
        let Gpus { typed, names, .. } = &self.gpu;
        let words = tokens(typed);
        let has_words = |id: &str| words.iter().all(|word| tokens(id).contains(word));
        let is_meant = |id: &&str| {
            if names.is_empty() {
                has_words(id)
            } else {
                names.iter().chain(self.architectures.iter().copied()).any(|name| name == id)
            }
        };
        let shelves = index.shelves.iter().filter(|shelf| shelf.primitive == self.primitive);
        let meant: Vec<_> = shelves.map(|shelf| shelf.gpu_id.as_str()).filter(is_meant).collect();
        if meant.len() > 1 && !self.names_cards {
            return None;
        }
        meant.into_iter().min_by_key(|id| names.iter().position(|name| name == id).unwrap_or(names.len()))
    }

    /// The shelf's dtypes that the query can mean, the likeliest first. `fp4` may mean `nvfp4`, but not the reverse.
    fn dtypes<'s>(&self, shelf: &'s Shelf) -> Vec<&'s str> {
        let mut held: Vec<_> = shelf.setups.iter().map(|setup| &setup.words).collect();
        if let Some(typed) = self.dtype.first() {
            let exact = exact_name(typed);
            held.retain(|words| words.dtype == exact || words.precision == *typed);
        }
        let mut dtypes: Vec<_> = held.into_iter().map(|words| words.dtype.as_str()).collect();
        let place = |dtype: &str| USUAL_DTYPES.iter().position(|usual| *usual == dtype).unwrap_or(USUAL_DTYPES.len());
        dtypes.order_by_key(|dtype| (!self.dtype.iter().any(|typed| typed == dtype), place(dtype), *dtype));
        dtypes.dedup();
        dtypes
    }
}
