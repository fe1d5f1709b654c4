//! A query that sets two GPUs, projects or releases against each other. `templates/assets/versus.js` is its twin.

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::text::{fold, list, quote};

use super::joined;
use crate::api::index::{Sense, Vocabulary};
use crate::api::versus::{Comparison, Named, Roster};
use crate::known::Stock;
use crate::versus::{self, Request};

const LONGEST_PHRASE: usize = 5;

/// What a query asks to compare.
#[derive(Default)]
struct Reading<'i> {
    /// Each with the version that follows it.
    projects: Vec<(&'i Named, Option<String>)>,
    /// As they were typed.
    gpus: Vec<String>,
    primitives: Vec<&'i str>,
    dtypes: Vec<&'i str>,
    others: Vec<String>,
}

pub struct Compared {
    pub comparison: Comparison,
    /// Whether it answers all of the query. If not, that is searched for as well.
    pub is_whole: bool,
}

/// `None` unless the query names two sides.
pub fn find(query: &str, vocabulary: &Vocabulary, stock: &dyn Stock) -> Result<Option<Compared>> {
    let folded = fold(query);
    let words = folded.split(|c: char| c.is_whitespace() || ",;?!()@".contains(c));
    let words: Vec<_> = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()).collect();
    let signs: Vec<_> = words.iter().filter(|word| is_among(&vocabulary.grammar.signs, word)).collect();
    if signs.is_empty() {
        return Ok(None);
    }
    let roster = stock.roster()?;
    let reading = Reading::new(&words, vocabulary, &roster);
    // With sizes or other words, `or` asks for the runs of either.
    if !reading.others.is_empty() && signs.iter().all(|sign| **sign == "or") {
        return Ok(None);
    }
    let Some((sides, gpu)) = reading.sides() else { return Ok(None) };
    fn only<'i>(all: &[&'i str]) -> Option<&'i str> {
        if let [one] = all { Some(one) } else { None }
    }
    let request = Request {
        sides: [&sides[0], &sides[1]],
        gpu,
        primitive: only(&reading.primitives),
        dtype: only(&reading.dtypes),
    };
    let mut comparison = match versus::compare(&request, stock) {
        Err(Error::Usage(_)) if !reading.others.is_empty() => return Ok(None),
        other => other?,
    };
    if !reading.others.is_empty() {
        let others = list(reading.others.iter().map(|word| quote(word)), 10);
        comparison.notes.push(format!("This comparison leaves out {others}."));
    }
    Ok(Some(Compared { comparison, is_whole: reading.others.is_empty() }))
}

fn is_among(words: &[String], word: &str) -> bool {
    words.iter().any(|known| known == word)
}

impl<'i> Reading<'i> {
    fn new(mut words: &[&str], vocabulary: &'i Vocabulary, roster: &'i Roster) -> Self {
        let mut reading = Self::default();
        while let [word, ..] = words {
            let mut lengths = (1..=words.len().min(LONGEST_PHRASE)).rev();
            let length = lengths.find(|length| reading.take(&words[..*length], vocabulary, roster));
            let is_filler = is_among(&vocabulary.grammar.signs, word) || is_among(&vocabulary.grammar.comparing, word);
            if length.is_none() && !reading.take_version(word) && !is_filler {
                reading.others.push((*word).into());
            }
            words = &words[length.unwrap_or(1)..];
        }
        for [first, second, merged] in &vocabulary.merges {
            if [first, second].iter().all(|name| reading.primitives.contains(&name.as_str())) {
                reading.primitives.retain(|name| name != first && name != second && name != merged);
                reading.primitives.push(merged);
            }
        }
        reading
    }

    /// Whether these words are a side, a primitive, a dtype or filler.
    fn take(&mut self, words: &[&str], vocabulary: &'i Vocabulary, roster: &'i Roster) -> bool {
        let phrase = joined(&words.concat());
        let side = roster.names.get(&phrase).and_then(|id| roster.sides.iter().find(|side| side.id == *id));
        let meaning = vocabulary.phrases.get(&phrase);
        let add = |all: &mut Vec<&'i str>| {
            let first = meaning.and_then(|meaning| meaning.values.first()).map(String::as_str);
            all.extend(first.filter(|first| !all.contains(first)));
        };
        match (side, meaning.map(|meaning| meaning.kind)) {
            (_, Some(Sense::Primitive)) => add(&mut self.primitives),
            (_, Some(Sense::Dtype)) => add(&mut self.dtypes),
            (_, Some(Sense::Filler)) => {}
            (Some(side), _) if side.is_gpu => self.gpus.push(words.join(" ")),
            (Some(side), _) => self.projects.push((side, None)),
            _ => return false,
        }
        true
    }

    /// A second version after one project's name is another release of it.
    fn take_version(&mut self, word: &str) -> bool {
        let is_version = word.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
        match self.projects.last_mut() {
            Some((_, version @ None)) if is_version => *version = Some(word.into()),
            Some(&mut (project, _)) if is_version => self.projects.push((project, Some(word.into()))),
            _ => return false,
        }
        true
    }

    /// The two sides as `compare` takes them, and the GPU that two projects are on.
    fn sides(&self) -> Option<([String; 2], Option<&str>)> {
        let name = |(project, version): &(&Named, Option<String>)| match version {
            Some(version) => format!("{}@{version}", project.id),
            None => project.id.clone(),
        };
        let gpu = self.gpus.first().map(String::as_str);
        match (&self.projects[..], &self.gpus[..]) {
            ([], [a, b]) => Some(([a.clone(), b.clone()], None)),
            ([a, b], [] | [_]) => Some(([name(a), name(b)], gpu)),
            // As in "did vllm 0.31.0 get slower", which asks about the release before it.
            ([(project, Some(version))], [] | [_]) => {
                let is_it = |own: &String| fold(own).trim_start_matches('v') == version.trim_start_matches('v');
                let steps = project.versions.windows(2).find(|step| is_it(&step[1]))?;
                Some(([0, 1].map(|step| format!("{}@{}", project.id, steps[step])), gpu))
            }
            _ => None,
        }
    }
}
