//! Pieces to the items that a query asks for. Each step here looks at an item's neighbours: to count GPUs, to tell a
//! name from an ordinary word, to find what is negated, and to give numbers their names.

use super::lex::{Piece, bytes};
use super::mend::mend;
use super::phrases::{Item, phrases};
use super::{filters, has_digit};
use crate::api::index::{Grammar, Index, Sense};

/// `names` are the words that were typed as names are. It notes each word that is taken for another. The error is a
/// sentence for the reader.
pub fn items<'i>(
    pieces: Vec<Piece>,
    names: &[String],
    index: &'i Index,
    notes: &mut Vec<String>,
) -> Result<Vec<Item<'i>>, String> {
    let grammar = &index.vocabulary.grammar;
    let mut all = phrases(&mended(respelled(pieces, grammar), index, notes), &index.vocabulary);
    check_no_range(&all)?;
    count_gpus(&mut all, grammar);
    find_names(&mut all, names, index);
    let (items, gaps) = without_filler(all, index);
    Ok(join_versions(name_numbers(items, &gaps, index)))
}

fn respelled(pieces: Vec<Piece>, grammar: &Grammar) -> Vec<Piece> {
    let respell = |piece: Piece| match &piece {
        Piece::Word(word) if let Some(words) = grammar.spellings.get(word) => {
            words.split(' ').map(|word| Piece::Word(word.into())).collect()
        }
        _ => vec![piece],
    };
    pieces.into_iter().flat_map(respell).collect()
}

fn is_strange(index: &Index, word: &str) -> bool {
    filters::whole_word(index, word).costs.is_empty() && !filters::is_axis(index, word) && bytes(word).is_none()
}

fn mended(pieces: Vec<Piece>, index: &Index, notes: &mut Vec<String>) -> Vec<Piece> {
    let vocabulary = &index.vocabulary;
    let items = phrases(&pieces, vocabulary);
    let is_subject = |item: &Item| item.is(Sense::Primitive) && !item.is_among(&vocabulary.grammar.phases);
    let has_subject = items.iter().any(is_subject);
    let is_mended =
        |word: &str| items.iter().any(|item| matches!(item, Item::Word(own) if own == word)) && is_strange(index, word);
    let mut mended = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Word(word) if is_mended(&word) => {
                let before = if let Some(Piece::Word(before)) = mended.last() { before.as_str() } else { "" };
                mended.extend(mend(&word, before, has_subject, vocabulary, notes).into_iter().map(Piece::Word));
            }
            _ => mended.push(piece),
        }
    }
    mended
}

/// Passing over `under` would answer with the very thing that the query rules out.
fn check_no_range(items: &[Item]) -> Result<(), String> {
    for (at, item) in items.iter().enumerate() {
        let Item::Phrase { words, .. } = item else { continue };
        // `seq over 8k` is a range, but `softmax over 4096 columns` and `4096 rows over 8 gpus` are not.
        let follows_a_name =
            matches!(items[..at], [.., Item::Size(_)]) && !matches!(items[..at], [.., Item::Number(_), _]);
        let is_numbered = matches!(items.get(at + 1), Some(Item::Number(_) | Item::Product(_)));
        if item.is(Sense::Bound) && is_numbered && (follows_a_name || words[0] != "over") {
            return Err("Search takes no range. Give one size, or none to see them all.".into());
        }
    }
    Ok(())
}

/// In `on 8 h200` and `eight gpus`, the number counts the GPUs. It is no other size, and no version of a model.
fn count_gpus(items: &mut [Item], grammar: &Grammar) {
    for at in 1..items.len() {
        let (Item::Number(typed) | Item::Word(typed)) = &items[at - 1] else { continue };
        let Some(count) = grammar.counts.get(typed) else { continue };
        let is_placed = at > 1 && items[at - 2].is_among(&grammar.before_counts);
        match &items[at] {
            Item::Size(name) if name == "gpus" => items[at - 1] = Item::Number(count.clone()),
            gpu if is_placed && (gpu.is(Sense::Gpu) || matches!(gpu, Item::Device(_))) => {
                items[at - 1] = Item::Pair { name: "gpus".into(), sign: '=', value: count.clone() };
            }
            _ => {}
        }
    }
}

/// An unknown word is a name if it was typed as one. It is a GPU's if it stands where that would, as in `on groq`,
/// and is no adjective or plural, as in `on huge inputs`.
fn find_names(items: &mut [Item], names: &[String], index: &Index) {
    let grammar = &index.vocabulary.grammar;
    for at in 0..items.len() {
        let Item::Word(word) = &items[at] else { continue };
        if !is_strange(index, word) || index.vocabulary.gpu_details.contains_key(word) {
            continue;
        }
        let place = items[..at].iter().rev().find(|item| !item.is_among(&grammar.articles));
        let is_placed = matches!(place, Some(Item::Phrase { words, .. }) if words == &["on"]);
        let is_described = matches!(items.get(at + 1), Some(Item::Word(_) | Item::Size(_)));
        if is_placed && (has_digit(word) || !(is_described || word.ends_with('s'))) {
            items[at] = Item::Device(word.clone());
        } else if names.contains(word) {
            items[at] = Item::Name(word.clone());
        }
    }
}

/// Also gives the places of the items that had filler before them. A negation is left standing right before each
/// item that it rules out, as in `not on an h100 or a b200`, and is dropped in `can not find`.
fn without_filler<'i>(all: Vec<Item<'i>>, index: &'i Index) -> (Vec<Item<'i>>, Vec<usize>) {
    let grammar = &index.vocabulary.grammar;
    let mut items: Vec<Item> = Vec::new();
    let mut gaps = Vec::new();
    for item in all {
        let leans =
            matches!(&item, Item::Phrase { words, .. } if index.vocabulary.leanings.contains_key(&words.concat()));
        if leans || !(item.is(Sense::Filler) || item.is(Sense::Bound)) {
            items.push(item);
            continue;
        }
        match &items[..] {
            [.., last] if last.is(Sense::Exclusion) => {
                let keeps_negation = item.is_among(&grammar.articles) || item.is_among(&grammar.after_negations);
                if !keeps_negation {
                    items.pop();
                }
            }
            [.., Item::Phrase { meaning, words }, _]
                if meaning.kind == Sense::Exclusion && item.is_among(&grammar.signs) =>
            {
                items.push(Item::Phrase { meaning, words: words.clone() });
            }
            _ => {}
        }
        gaps.push(items.len());
    }
    (items, gaps)
}

/// A small or dotted number after the name of a model or of software is its version, and no size. A model that has one
/// left over is not in the catalog, and its size in weights is a part of its name, as in `llama 5 70b`.
fn join_versions(items: Vec<Item>) -> Vec<Item> {
    let mut joined: Vec<Item> = Vec::new();
    for item in items {
        let version = |digits: usize| match &item {
            Item::Version(version) => Some(version.trim_start_matches('v').to_owned()),
            Item::Number(number) if number.len() <= digits || number.starts_with("0.") => Some(number.clone()),
            _ => None,
        };
        let weights = match &item {
            Item::Word(word) if has_digit(word) && word.ends_with('b') && bytes(word).is_none() => Some(word.clone()),
            _ => None,
        };
        let whole = match joined.last() {
            Some(Item::Phrase { meaning, words }) => match meaning.kind {
                Sense::Model | Sense::Name => {
                    version(1).or(weights).map(|rest| Item::Name(format!("{} {rest}", words.join(" "))))
                }
                Sense::Library => version(1).map(|version| Item::Release { meaning, words: words.clone(), version }),
                Sense::Software => version(3).map(|version| Item::Version(format!("{} {version}", words.join(" ")))),
                _ => None,
            },
            Some(Item::Name(name)) => version(1).or(weights).map(|rest| Item::Name(format!("{name} {rest}"))),
            _ => None,
        };
        if whole.is_some() {
            joined.pop();
        }
        joined.push(whole.unwrap_or(item));
    }
    joined
}

/// Pairs `batch 32` and `5000 columns`. Where names and numbers alternate, the two ends tell which way they pair.
/// `gaps` are the places of the items that had a filler before them.
fn name_numbers<'i>(items: Vec<Item<'i>>, gaps: &[usize], index: &Index) -> Vec<Item<'i>> {
    let name_at = |at: usize| match items.get(at) {
        Some(Item::Size(name)) => Some(name),
        // A source's own name for a size counts only where the word means nothing else.
        Some(Item::Word(name)) if filters::is_axis(index, name) && !filters::is_word(index, name) => Some(name),
        _ => None,
    };
    let number_at = |at: usize| if let Some(Item::Number(value)) = items.get(at) { Some(value) } else { None };
    // `4096 rows of 2048` counts rows, but `4096, batch of 8` does not count batches.
    let ends_a_count = |at: usize| {
        let is_plural = name_at(at).is_some_and(|name| name.len() > 2 && name.ends_with('s'));
        is_plural && !gaps.contains(&at) && gaps.contains(&(at + 1))
    };
    let pair_at = |at: usize| {
        let mut end = at;
        let mut is_counted = false;
        while !is_counted && number_at(end).is_some() && name_at(end + 1).is_some() {
            is_counted = ends_a_count(end + 1);
            end += 2;
        }
        let names_follow = is_counted || (end > at && number_at(end).is_none());
        let (name, value) =
            if names_follow { name_at(at + 1).zip(number_at(at)) } else { name_at(at).zip(number_at(at + 1)) }?;
        Some(Item::Pair { name: name.clone(), sign: '=', value: value.clone() })
    };
    let pairs: Vec<_> = (0..items.len()).map(pair_at).collect();
    let mut named = Vec::new();
    let mut remaining = items.into_iter().zip(pairs);
    while let Some((item, pair)) = remaining.next() {
        if pair.is_some() {
            remaining.next();
        }
        named.push(pair.unwrap_or(item));
    }
    named
}
