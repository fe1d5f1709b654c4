//! Search. The scripts in `templates/assets/` do the same in the browser, file for file and from the same
//! index; `tests/queries.json` holds both to one table of answers.
//!
//! Everything searchable is a *term*, such as `dtype:bf16`, `size:m=128` or `w:gelu`.
//!
//! 1. `lex` cuts a query into pieces. `read` makes items of them, with the vocabulary's `phrases` and with slips that
//!    it can `mend`.
//! 2. `wishes` gathers the items, and `parse` makes a `clause` of each thing asked for, with `filters` and `sizes`. A
//!    clause prices terms.
//! 3. `answer` finds the groups whose terms miss nothing, or else the nearest, `found` adds their rows, and
//!    `text` prints them.
//! 4. Where the query fixes one `job`, its known times come first. Where it names a model, a `lead` to its report does.
//! 5. Where it names two GPUs, projects or releases, `versus` compares them.
//!
//! These read only the published types, so they work from a built site too. `index` makes those from a
//! publication, with `terms`, `plan` and `vocabulary`, `shelves` makes those of the known times, and `roster` those
//! of comparisons.

mod answer;
mod clause;
mod filters;
pub mod found;
pub mod index;
mod job;
mod lead;
mod lex;
mod mend;
mod parse;
mod phrases;
pub mod plan;
mod read;
mod roster;
pub mod serving;
pub mod shelves;
mod sizes;
mod terms;
#[cfg(test)]
mod tests;
pub mod text;
mod versus;
pub(crate) mod vocabulary;
mod wishes;

use kernelindex_core::base::text::fold;

/// The runs of letters and digits in `text`, in lower case and without accents.
fn tokens(text: &str) -> Vec<String> {
    fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The vocabulary's key for a phrase.
fn joined(text: &str) -> String {
    tokens(text).concat()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
