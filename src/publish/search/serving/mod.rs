//! Answers about serving, apart from those about kernels: for each sweep that a question fits, the run with the most
//! output tokens a second within its limits. `templates/assets/serving-search.js` does the same in the browser.

mod question;

use std::fmt::Write;

use kernelindex_core::base::error::Result;
use kernelindex_core::base::escape;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::{count, list, quote};

use self::question::{Question, holds, is_found};
use super::{has_digit, joined, lex};
use crate::api::index::{Sense, Vocabulary};
use crate::api::serving::found::{FoundSweep, ServingFound};
use crate::api::serving::limit::Choice;
use crate::api::serving::listing::{ModelEntry, ModelSweeps, ServingIndex, SweepData};

/// A longer query is left to the search for kernels, which refuses it.
const QUERY_CHARS: usize = 500;
const MODELS_NAMED: usize = 5;

#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub query: &'a str,
    pub vocabulary: &'a Vocabulary,
    /// Whether it names a primitive. Tokens a second are then a kernel's, and no server's.
    pub has_primitive: bool,
}

/// `None` for a query that is not about serving: it has no such word, and names no served model.
pub fn find(
    Asked { query, vocabulary, has_primitive }: Asked,
    limit: usize,
    index: &ServingIndex,
    sweeps_of: impl Fn(&ModelEntry) -> Result<ModelSweeps>,
) -> Result<Option<ServingFound>> {
    if index.models.is_empty() || query.chars().count() > QUERY_CHARS {
        return Ok(None);
    }
    let mut question = Question::read(query, &vocabulary.grammar);
    question.is_explicit |= question.wants_rate && !has_primitive;
    let has = |model: &ModelEntry, word: &String| is_found(word, &model.name, &model.descriptions);
    // A word that no run has empties the answer only if it may be a name.
    let names = lex::names(query);
    let is_ordinary = |word: &mut String| {
        let is_plain = vocabulary.phrases.get(&joined(word)).is_none_or(|meaning| meaning.kind == Sense::Filler);
        is_plain && !has_digit(word) && !names.contains(word) && !index.models.iter().any(|model| has(model, word))
    };
    let mut left_out = Vec::new();
    if question.is_explicit && question.words.iter().any(|word| index.models.iter().any(|it| holds(&it.name, word))) {
        left_out.extend(question.words.extract_if(.., is_ordinary).map(|word| quote(&word)));
    }
    let is_named = |model: &ModelEntry| question.words.iter().any(|word| word.len() > 2 && holds(&model.name, word));
    let may_fit = |model: &&ModelEntry| {
        question.words.iter().all(|word| has(model, word))
            && (question.is_explicit || is_named(model))
            && (model.mlperf || !question.wants_mlperf)
    };
    let mut matches = Vec::new();
    let mut of_mlperf = Vec::new();
    for model in index.models.iter().filter(may_fit) {
        let sweeps = sweeps_of(model)?.sweeps;
        let list = if model.mlperf { &mut of_mlperf } else { &mut matches };
        list.extend(sweeps.iter().filter_map(|sweep| answer(&question, sweep)));
    }
    let unknown: Vec<_> =
        question.words.iter().filter(|word| !index.models.iter().any(|model| has(model, word))).collect();
    let mut notes: Vec<_> = unknown.iter().map(|word| format!("No serving run has {}.", quote(word))).collect();
    if !left_out.is_empty() {
        notes.push(format!("Not understood, and left out: {}.", left_out.join(", ")));
    }
    if matches.is_empty() && of_mlperf.is_empty() {
        let named = models_named(&question, index);
        if !question.is_explicit && (named.is_empty() || !unknown.is_empty()) {
            return Ok(None);
        }
        if !named.is_empty() {
            notes.push(format!("Ask for the model alone to see the serving runs of {}.", list(named, MODELS_NAMED)));
        }
    }
    // MLPerf's figures may not stand beside others, whether those are of servers or of kernels.
    if question.is_explicit && matches.is_empty() {
        matches = of_mlperf;
    } else if !of_mlperf.is_empty() {
        notes.push("Results of the MLPerf® Inference benchmark also fit, and are shown apart: add `mlperf`.".into());
    }
    matches.order_by_key(|found| found.best.is_none());
    let more = matches.len() > limit;
    matches.truncate(limit);
    Ok(Some(ServingFound { only: question.is_explicit, limits: question.limits, matches, more, notes }))
}

/// The models that the question would fit, but for its words about the machine, the stack and the requests.
fn models_named<'i>(question: &Question, index: &'i ServingIndex) -> Vec<&'i str> {
    let names: Vec<_> = index.models.iter().map(|model| model.name.as_str()).collect();
    let words: Vec<_> = question.words.iter().filter(|word| names.iter().any(|name| holds(name, word))).collect();
    if words.iter().all(|word| word.len() <= 2) {
        return Vec::new();
    }
    names.into_iter().filter(|name| words.iter().all(|word| holds(name, word))).collect()
}

fn answer(question: &Question, sweep: &SweepData) -> Option<FoundSweep> {
    let runs: Vec<_> = sweep.runs.iter().filter(|row| row.ineligible.is_empty() && question.fits(row)).collect();
    let first = runs.first()?;
    let Choice { meeting, objections } = Choice::among(runs.iter().copied(), &question.limits);
    Some(FoundSweep {
        page: sweep.page.clone(),
        model: first.model.clone(),
        machine: first.machine.clone(),
        traffic: first.traffic.clone(),
        best: meeting.first().copied().cloned(),
        meeting: meeting.len(),
        objections,
    })
}

pub fn text(found: &ServingFound) -> String {
    let limits: Vec<_> = found.limits.iter().map(ToString::to_string).collect();
    let within = if limits.is_empty() { String::new() } else { format!(" with {}", limits.join(" and ")) };
    let mut out = String::new();
    if !found.matches.is_empty() {
        let _ = writeln!(
            out,
            "Serving: the most output tokens a second{within}. Machines are not ranked against each other."
        );
    } else if found.only {
        out += "No serving run matches.\n";
    }
    for sweep in &found.matches {
        let _ =
            writeln!(out, "\n{}", escape::line(&format!("{} on {} · {}", sweep.model, sweep.machine, sweep.traffic)));
        let mut lines = Vec::new();
        match &sweep.best {
            Some(best) => {
                lines.push(format!("{}: {}, {} (run {})", best.summary, best.configuration, best.load, best.id));
                lines.extend(best.caveats.iter().chain(&best.citation).cloned());
            }
            None => lines.push("No run meets the limits.".into()),
        }
        if !sweep.objections.is_empty() {
            lines.push(format!("Met by {}. Not met: {}.", count(sweep.meeting, "run"), sweep.objections.join("; ")));
        }
        for line in lines {
            let _ = writeln!(out, "  {}", escape::line(&line));
        }
    }
    if found.more {
        out += "\n... and more. Name a model or a GPU.\n";
    }
    for note in &found.notes {
        let _ = writeln!(out, "note: {}", escape::line(note));
    }
    out
}
