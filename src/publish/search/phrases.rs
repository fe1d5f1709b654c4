//! Pieces to items: the longest phrases that the vocabulary knows, and the names of GPUs that it lacks.

use super::lex::{Piece, is_version, number, shape, spelled};
use super::{has_digit, joined};
use crate::api::index::{Meaning, Sense, Vocabulary};

const LONGEST_PHRASE: usize = 8;

pub enum Item<'i> {
    /// A phrase of the vocabulary, in the words that were typed.
    Phrase {
        meaning: &'i Meaning,
        words: Vec<String>,
    },
    /// A library with the version that follows its name.
    Release {
        meaning: &'i Meaning,
        words: Vec<String>,
        version: String,
    },
    /// A GPU that the vocabulary lacks, or a maker of GPUs.
    Device(String),
    /// Some other name that the vocabulary lacks.
    Name(String),
    /// The name of a size, as yet without a number.
    Size(String),
    Number(String),
    Version(String),
    Product(Vec<String>),
    Word(String),
    Pair {
        name: String,
        sign: char,
        value: String,
    },
}

impl Item<'_> {
    pub fn is(&self, sense: Sense) -> bool {
        matches!(self, Self::Phrase { meaning, .. } if meaning.kind == sense)
    }

    /// Whether it is a phrase, and one of these.
    pub fn is_among(&self, phrases: &[String]) -> bool {
        matches!(self, Self::Phrase { words, .. } if phrases.contains(&words.concat()))
    }
}

pub fn phrases<'i>(pieces: &[Piece], vocabulary: &'i Vocabulary) -> Vec<Item<'i>> {
    let mut items = Vec::new();
    let mut rest = pieces;
    while !rest.is_empty() {
        let (item, length) = first_item(rest, &items, vocabulary);
        let (item, length) = device(&item, length, rest, vocabulary).unwrap_or((item, length));
        items.push(item);
        rest = &rest[length..];
    }
    items
}

fn leading_words(pieces: &[Piece]) -> Vec<String> {
    let word = |piece: &Piece| if let Piece::Word(word) = piece { Some(word.clone()) } else { None };
    pieces.iter().take(LONGEST_PHRASE).map_while(word).collect()
}

/// With the number of pieces that it takes.
fn first_item<'i>(pieces: &[Piece], before: &[Item], vocabulary: &'i Vocabulary) -> (Item<'i>, usize) {
    let words = leading_words(pieces);
    if let Some(Piece::Pair { name, sign, value }) = pieces.get(words.len()) {
        // `hidden size=4096` has a name of two words.
        let name = words.iter().chain([name]).map(String::as_str).collect::<Vec<_>>().join("_");
        if words.is_empty() || vocabulary.sizes.contains_key(&joined(&name)) {
            return (Item::Pair { name, sign: *sign, value: value.clone() }, words.len() + 1);
        }
    }
    let has_subject = before.iter().any(|item| item.is(Sense::Primitive) || item.is(Sense::Model));
    let awaits_number = matches!(before, [.., Item::Size(_)]) && !matches!(before, [.., Item::Number(_), _]);
    for length in (1..=words.len()).rev() {
        let words = &words[..length];
        let key = words.concat().replace('.', "");
        // Two numbers are not one, whatever they spell together, and `cols 4090` names no GPU.
        if number(&key).is_some() && (key != words[0] || awaits_number) {
            continue;
        }
        let is_size = vocabulary.sizes.contains_key(&key);
        let is_numbered = matches!(pieces.get(length), Some(Piece::Word(next)) if number(next).is_some());
        let has_size = |item: &Item| match (item, vocabulary.sizes.get(&key)) {
            (Item::Phrase { meaning, .. }, Some(sizes)) => meaning.values.iter().any(|name| sizes.contains_key(name)),
            _ => false,
        };
        match vocabulary.phrases.get(&key) {
            // In `moe top 8` the filler is a size.
            Some(meaning) if meaning.kind == Sense::Filler && is_numbered && before.iter().any(has_size) => {
                return (Item::Size(words.join("_")), length);
            }
            // In `moe topk 8` the second primitive is a size of the first.
            Some(meaning) if !(is_size && has_subject && meaning.kind == Sense::Primitive) => {
                return (Item::Phrase { meaning, words: words.to_vec() }, length);
            }
            _ if is_size => return (Item::Size(words.join("_")), length),
            _ => {}
        }
    }
    let word = &words[0];
    let item = match shape(word) {
        _ if is_version(word) => Item::Version(word.clone()),
        _ if number(word).is_some() => Item::Number(spelled(word)),
        Some(sizes) if sizes.len() > 1 => Item::Product(sizes),
        _ => Item::Word(word.clone()),
    };
    (item, 1)
}

/// A maker or a series with what follows it, as in `rtx 4080 super`; or a known card with a suffix that makes it another.
/// `item` is the first of `pieces`, and takes `length` of them.
fn device<'i>(item: &Item, length: usize, pieces: &[Piece], vocabulary: &'i Vocabulary) -> Option<(Item<'i>, usize)> {
    let is_known = item.is(Sense::Gpu);
    if !is_known && !item.is(Sense::Maker) && !item.is(Sense::Series) {
        return None;
    }
    let words = leading_words(pieces);
    let mut end = length;
    while let Some(next) = words.get(end) {
        let (following, taken) = first_item(&pieces[end..], &[], vocabulary);
        if following.is(Sense::Gpu) && !is_known {
            // The maker or the series of a known card says nothing more.
            return Some(
                device(&following, taken, &pieces[end..], vocabulary)
                    .map_or((following, end + taken), |(item, taken)| (item, end + taken)),
            );
        }
        let is_model = match &following {
            Item::Number(_) => vocabulary.is(&words[end - 1], Sense::Series),
            Item::Word(word) => has_digit(word) && !has_digit(&words[..end].concat()),
            other => other.is(Sense::Series),
        };
        if !(vocabulary.grammar.suffixes.contains(next) || (is_model && !is_known)) {
            break;
        }
        end += 1;
    }
    (!is_known || end > length).then(|| (Item::Device(words[..end].join(" ")), end))
}
