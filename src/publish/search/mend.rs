//! Words that nothing answers to, and what they may stand for: a plural, a count of GPUs, a size with its number, or a slip.

use kernelindex_core::base::text::quote;

use super::has_digit;
use super::lex::number;
use crate::api::index::{Sense, Vocabulary};

/// The words to read in its place. `before` is the word before it, and `has_subject` says that the query names a job.
pub fn mend(
    word: &str,
    before: &str,
    has_subject: bool,
    vocabulary: &Vocabulary,
    notes: &mut Vec<String>,
) -> Vec<String> {
    let words = |words: &[&str]| words.iter().filter(|word| !word.is_empty()).map(|word| word.to_string()).collect();
    if vocabulary.gpu_details.contains_key(word) || vocabulary.grammar.counts.contains_key(word) {
        return words(&[word]);
    }
    // `h100s`, and `8 h100s`.
    if let Some(gpu) = word.strip_suffix('s').filter(|gpu| vocabulary.is(gpu, Sense::Gpu)) {
        return words(&[if vocabulary.grammar.counts.contains_key(before) { "gpus" } else { "" }, gpu]);
    }
    // `8xh100`.
    if let Some((count, gpu)) = word.split_once('x').filter(|(count, _)| number(count).is_some())
        && (gpu.is_empty() || vocabulary.is(gpu, Sense::Gpu))
    {
        return if count == "1" { words(&[gpu]) } else { words(&["gpus", count, gpu]) };
    }
    // `tp8` and `m16`. After another single letter, a number is more likely a GPU's, as in `h20`.
    let (name, value) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    if vocabulary.sizes.contains_key(name) && (name.len() > 1 || "mnk".contains(name)) && number(value).is_some() {
        return words(&[name, value]);
    }
    let Some(meant) = closest(word, has_subject, vocabulary) else { return words(&[word]) };
    notes.push(format!("Read {} as {}.", quote(word), quote(meant)));
    words(&[meant])
}

/// A word is only ever taken for a name that would restrict the answer, and for a job's name only where the query has
/// none. A slip in the digits is more likely another thing: h100 and h200, fp16 and bf16.
fn closest<'v>(word: &str, has_subject: bool, vocabulary: &'v Vocabulary) -> Option<&'v str> {
    let length = word.chars().count();
    let letters = |text: &str| {
        let mut letters: Vec<_> = text.chars().collect();
        letters.sort_unstable();
        letters
    };
    let digits = |text: &str| text.matches(|c: char| c.is_ascii_digit()).collect::<String>();
    let is_comparable = |known: &&str| {
        known.chars().next() == word.chars().next()
            && digits(known) == digits(word)
            // Among short words, one other letter makes another word.
            && (length >= 6 || (length >= 4 && !has_digit(word) && letters(known) == letters(word)))
    };
    let is_wanted = |sense: Sense| match sense {
        Sense::Primitive | Sense::Operation => !has_subject,
        Sense::Gpu | Sense::Dtype | Sense::Pass | Sense::Model | Sense::Library | Sense::Terms => true,
        _ => false,
    };
    let names = vocabulary.phrases.iter().filter(|(_, meaning)| is_wanted(meaning.kind)).map(|(name, _)| name);
    let known = names.chain(vocabulary.sizes.keys()).map(String::as_str).filter(is_comparable);
    let (slips, meant) = known.map(|known| (strsim::osa_distance(known, word), known)).min()?;
    (slips <= if length >= 10 { 2 } else { 1 }).then_some(meant)
}
