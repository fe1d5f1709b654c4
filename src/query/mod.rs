//! Search. `templates/assets/query.js` and `answer.js` do the same in the browser, from the same
//! index; `tests/queries.json` holds both to one table of answers.
//!
//! Everything searchable is a *term*, such as `dtype:bf16`, `axis:m=128` or `w:rmsnorm`. `parse`
//! turns each part of a query into a cost for each term that bears on it, zero being a match;
//! `answer` finds the groups whose terms cost nothing, or else the cheapest.

pub mod answer;
pub mod index;
pub mod parse;

use crate::text::fold;

/// The runs of letters and digits in `text`, in lower case and without accents.
fn tokens(text: &str) -> Vec<String> {
    fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
