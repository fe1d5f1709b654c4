//! Reads a question about serving: its limits, its number of GPUs, and the words that a run must have.

use kernelindex_core::base::text::fold;
use kernelindex_core::manifest::serving::{END_TO_END, ITL, TPOT, TTFT};
use kernelindex_core::manifest::usual_statistic;

use crate::api::index::Grammar;
use crate::api::serving::ServingRow;
use crate::api::serving::limit::Limit;

/// Each is read as the word after it, whether it has spaces or hyphens.
const PHRASES: [(&str, &str); 9] = [
    ("time to first token", "ttft"),
    ("time per output token", "tpot"),
    ("inter token latency", "itl"),
    ("end to end", "e2e"),
    ("tokens per second", RATE),
    ("tokens a second", RATE),
    ("tokens/sec", RATE),
    ("tokens/s", RATE),
    ("tok/s", RATE),
];
const METRICS: [(&str, &str); 4] = [("ttft", TTFT), ("tpot", TPOT), ("itl", ITL), ("e2e", END_TO_END)];
/// What all ways of saying tokens a second are read as.
const RATE: &str = "tps";
/// A smaller number can only be part of a model's name; a larger one may be a GPU's, or a length.
const SMALL: u32 = 100;

#[derive(Default)]
pub struct Question {
    /// Whether it is about serving whatever its other words are.
    pub is_explicit: bool,
    pub wants_rate: bool,
    pub wants_mlperf: bool,
    pub limits: Vec<Limit>,
    pub gpus: Option<i64>,
    pub words: Vec<String>,
}

/// Runs of letters, and runs of digits: `llama3.1-8b` has five.
fn pieces(text: &str) -> Vec<String> {
    let letters: Vec<_> = fold(text).chars().filter(|c| *c != ',').collect();
    let runs =
        letters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric() && a.is_ascii_digit() == b.is_ascii_digit());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

pub fn holds(text: &str, word: &str) -> bool {
    let wanted = pieces(word);
    pieces(text).windows(wanted.len().max(1)).any(|window| window == wanted)
}

/// Whether a word is in a model's name, or in one of the descriptions of its runs.
pub fn is_found<'d>(word: &str, model: &str, descriptions: impl IntoIterator<Item = &'d String>) -> bool {
    let is_small = pieces(word).iter().all(|piece| piece.parse::<u32>().is_ok_and(|number| number < SMALL));
    holds(model, word) || (!is_small && descriptions.into_iter().any(|text| holds(text, word)))
}

fn number(text: &str) -> Option<f64> {
    let digits = text.replace(',', "");
    digits.chars().all(|c| c.is_ascii_digit() || c == '.').then(|| digits.parse().ok()).flatten()
}

fn milliseconds(word: &str) -> Option<f64> {
    word.strip_suffix("ms").and_then(number).or_else(|| Some((number(word.strip_suffix('s')?)? * 1e6).round() / 1e3))
}

fn words(query: &str) -> Vec<String> {
    let mut text = fold(query).replace('×', "x").replace('’', "'").replace(['<', '=', '≤', '?'], " ");
    for (phrase, word) in PHRASES {
        text = text.replace(phrase, word).replace(&phrase.replace(' ', "-"), word);
    }
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_end_matches([',', '.'])) {
        let (figure, ending) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
        let unit = match ending {
            "ms" | "msec" | "millisecond" | "milliseconds" => "ms",
            "s" | "sec" | "secs" | "second" | "seconds" => "s",
            "x" | "gpu" | "gpus" => "x",
            _ => "",
        };
        match words.last_mut() {
            Some(last) if !unit.is_empty() && figure.is_empty() && number(last).is_some() => last.push_str(unit),
            Some(last) if last == "tp" && number(word).is_some() => last.push_str(word),
            Some(last) if last == "a" && word == "single" => *last = "1x".into(),
            // `on 8 h200`.
            Some(last) if last == "on" && word.parse::<u32>().is_ok_and(|count| count < SMALL) => {
                words.push(format!("{word}x"));
            }
            _ if !unit.is_empty() && number(figure).is_some() => words.push(format!("{figure}{unit}")),
            _ => words.push(word.into()),
        }
    }
    words
}

/// Gives a limit the statistic that was named after its metric.
fn settle(limit: Option<&mut Limit>, statistic: &mut Option<String>) {
    if let Some(limit) = limit
        && let Some(statistic) = statistic.take()
    {
        limit.statistic = statistic;
    }
}

impl Question {
    pub fn read(query: &str, grammar: &Grammar) -> Self {
        let mut question = Self::default();
        // The metrics that wait for a time, as both do in `ttft and tpot under 500 ms`.
        let mut open: Vec<Limit> = Vec::new();
        let mut is_list = false;
        let mut statistic = None;
        // With its word, which counts as any other if no metric takes it.
        let mut value: Option<(f64, String)> = None;
        // The end settles a statistic that follows its limit, as an `and` does.
        for word in words(query).into_iter().chain(["and".into()]) {
            let is_percentile = word.strip_prefix('p').and_then(number).is_some();
            // A number without a unit is a limit only while a metric waits for one.
            let stated = if open.is_empty() { milliseconds(&word) } else { milliseconds(&word).or(number(&word)) };
            if let Some((_, name)) = METRICS.iter().find(|(own, _)| *own == word) {
                if !is_list {
                    open.clear();
                }
                let shared = open.last().map_or("p99", |limit| &limit.statistic).to_owned();
                open.push(Limit { metric: (*name).into(), statistic: statistic.take().unwrap_or(shared), value: 0.0 });
                is_list = true;
                question.is_explicit = true;
            } else if is_percentile || ["median", "mean", "average"].contains(&word.as_str()) {
                statistic = Some(usual_statistic(&word).replace('.', "_"));
            } else if let Some(stated) = stated {
                question.words.extend(value.replace((stated, word)).map(|(_, unused)| unused));
            } else if word == "and" {
                settle(open.last_mut().or(question.limits.last_mut()), &mut statistic);
            } else {
                is_list = false;
                question.add(&word, grammar);
            }
            if let Some((most, _)) = value.take_if(|_| !open.is_empty()) {
                settle(open.last_mut(), &mut statistic);
                question.limits.extend(open.drain(..).map(|limit| Limit { value: most, ..limit }));
            }
        }
        question.words.extend(value.map(|(_, unused)| unused));
        question
    }

    fn add(&mut self, word: &str, grammar: &Grammar) {
        self.wants_mlperf |= word == "mlperf";
        let is_mark = grammar.serving.iter().any(|mark| mark == word);
        self.is_explicit |= is_mark;
        self.wants_rate |= word == RATE;
        if is_mark || word == RATE {
            return;
        }
        // `8x` and `8xh200` count GPUs, but `8x7b` is a model's size.
        let counted = word.split_once('x').filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()));
        let word = match counted.and_then(|(count, rest)| Some((count.parse::<u32>().ok()?, rest))) {
            Some((count, rest)) => {
                self.gpus = Some(count.into());
                rest
            }
            None => word,
        };
        if !pieces(word).is_empty() && !grammar.serving_filler.iter().any(|filler| filler == word) {
            self.words.push(word.into());
        }
    }

    pub fn fits(&self, row: &ServingRow) -> bool {
        self.gpus.is_none_or(|gpus| gpus == row.total_accelerators)
            && self.words.iter().all(|word| is_found(word, &row.model, row.descriptions()))
    }
}
