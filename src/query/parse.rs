//! A query to clauses, each with the cost of the terms that bear on it.

use foldhash::HashMap;

use super::tokens;
use crate::manifest::dtype;
use crate::rank::Evidence;
use crate::text::{fold, quote};

const FILTERS: [&str; 9] =
    ["gpu", "dtype", "shape", "family", "project", "source", "evidence", "license", "deployable"];
/// A group has one value of each of these, so repeating one means either.
const EITHER: [&str; 5] = ["gpu", "family", "project", "source", "license"];
const MAX_CHARS: usize = 500;
const MAX_CLAUSES: usize = 20;

/// Costs, in thousandths of a factor of e in size.
const OTHER_DTYPE: u32 = 1500;
const OTHER_GPU: u32 = 2000;
const OTHER_VALUE: u32 = 3000;
const OTHER_RANK: u32 = 20_000;
pub const ABSENT: u32 = 100_000;

pub struct Clause<'t> {
    /// A filter's name, `axis` or `word`.
    pub kind: &'static str,
    /// An axis's name; empty for a bare number, which may be any axis.
    pub name: String,
    pub value: String,
    pub costs: HashMap<&'t str, u32>,
}

impl Clause<'_> {
    /// Whether it describes the workload, so that a near miss is worth showing.
    pub fn is_soft(&self) -> bool {
        matches!(self.kind, "gpu" | "dtype" | "shape" | "axis")
    }
}

pub struct Query<'t> {
    pub clauses: Vec<Clause<'t>>,
    /// Words that were taken for others.
    pub notes: Vec<String>,
}

/// Cuts at spaces outside quotes and brackets.
fn split(query: &str) -> Result<Vec<String>, String> {
    let (mut parts, mut closer) = (vec![String::new()], None);
    for c in query.chars() {
        match (c, closer) {
            ('"' | '“' | '”', None) => closer = Some('"'),
            ('"' | '“' | '”', Some('"')) => closer = None,
            (c, None) if c.is_whitespace() => parts.push(String::new()),
            _ => {
                closer = match (c, closer) {
                    ('[', None) => Some(']'),
                    (']', Some(']')) => None,
                    _ => closer,
                };
                parts.last_mut().into_iter().for_each(|part| part.push(c));
            }
        }
    }
    if let Some(closer) = closer {
        return Err(format!("The query lacks a closing {closer}."));
    }
    parts.retain(|part| !part.is_empty());
    // `m = 128` and `gpu: h100` are one part each.
    parts.dedup_by(|next, part| {
        let joins = part.ends_with([':', '=']) || next.starts_with('=');
        if joins {
            part.push_str(next);
        }
        joins
    });
    Ok(parts)
}

fn integer(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    text.parse().ok().filter(|_| digits.len() <= 15 && digits.bytes().all(|c| c.is_ascii_digit()))
}

fn sizes(text: &str) -> Option<Vec<i64>> {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let sizes = inner
        .split([',', 'x', '×', ' '])
        .filter(|size| !size.is_empty())
        .map(|size| integer(size).filter(|size| *size >= 0));
    sizes.collect::<Option<Vec<_>>>().filter(|sizes| !sizes.is_empty())
}

fn distance(a: i64, b: i64) -> u32 {
    match a == b {
        true => 0,
        false if a > 0 && b > 0 => 1 + (1000.0 * (a as f64 / b as f64).ln().abs()).round() as u32,
        false => OTHER_VALUE,
    }
}

fn has_tokens(text: &str, wanted: &[String]) -> bool {
    let held = tokens(text);
    !wanted.is_empty() && wanted.iter().all(|token| held.contains(token))
}

struct Vocabulary<'t>(&'t [String]);

impl<'t> Vocabulary<'t> {
    /// The terms that start with `prefix`, each with the rest of it.
    fn under(&self, prefix: &str) -> impl Iterator<Item = (&'t str, &'t str)> {
        let start = self.0.partition_point(|term| term.as_str() < prefix);
        self.0[start..].iter().map_while(move |term| Some((term.as_str(), term.strip_prefix(prefix)?)))
    }

    fn costs(&self, prefix: &str, cost: impl Fn(&str) -> Option<u32>) -> HashMap<&'t str, u32> {
        self.under(prefix).filter_map(|(term, rest)| Some((term, cost(rest)?))).collect()
    }

    fn filter(&self, kind: &'static str, value: &str) -> Result<Clause<'t>, String> {
        let (mut value, prefix) = (value.to_owned(), format!("{kind}:"));
        let wanted = tokens(&value);
        match kind {
            "dtype" => value = dtype::from_tool(&value),
            "evidence" if !Evidence::WORDS.contains(&value.as_str()) => {
                return Err(format!("evidence: takes one of {}.", Evidence::WORDS.join(", ")));
            }
            "deployable" if matches!(value.as_str(), "true" | "yes") => value = "true".into(),
            "deployable" if matches!(value.as_str(), "false" | "no") => value = "false".into(),
            "deployable" => return Err("deployable: takes true or false.".into()),
            _ => {}
        }
        let costs = match kind {
            "gpu" => self.costs(&prefix, |gpu| Some(if has_tokens(gpu, &wanted) { 0 } else { OTHER_GPU })),
            "dtype" => self.costs(&prefix, |dtype| Some(if dtype == value { 0 } else { OTHER_DTYPE })),
            "shape" => {
                let wanted = sizes(&value).ok_or("shape: takes sizes in brackets, as in shape:[2048,4096].")?;
                value = crate::manifest::shape_text(&wanted);
                let gap = |shape: Vec<i64>| shape.iter().zip(&wanted).map(|(a, b)| distance(*a, *b)).sum();
                self.costs(&prefix, |shape| {
                    Some(sizes(shape).filter(|shape| shape.len() == wanted.len()).map_or(OTHER_RANK, gap))
                })
            }
            _ if self.under(&prefix).any(|(_, rest)| rest == value) => {
                self.costs(&prefix, |rest| (rest == value).then_some(0))
            }
            _ => self.costs(&prefix, |rest| has_tokens(rest, &wanted).then_some(0)),
        };
        Ok(Clause { kind, name: String::new(), value, costs })
    }

    fn axis(&self, name: &str, value: &str) -> Result<Clause<'t>, String> {
        let (prefix, number) = (if name.is_empty() { "axis:".into() } else { format!("axis:{name}=") }, integer(value));
        if number.is_none() && !self.under(&prefix).any(|(_, rest)| integer(rest).is_none()) {
            return Err(format!("{} needs a whole number, as in {name}=4096.", quote(&format!("{name}="))));
        }
        let costs = self.costs(&prefix, |rest| {
            let stated = if name.is_empty() { rest.split_once('=')?.1 } else { rest };
            Some(
                number
                    .zip(integer(stated))
                    .map_or(if stated == value { 0 } else { OTHER_VALUE }, |(a, b)| distance(a, b)),
            )
        });
        Ok(Clause { kind: "axis", name: name.into(), value: value.into(), costs })
    }

    /// A free word may be a dtype, a GPU, a size or a setting's value as well as part of a name.
    fn word(&self, word: &str, notes: &mut Vec<String>) -> Result<Clause<'t>, String> {
        let (length, has_digit) = (word.chars().count(), word.contains(|c: char| c.is_ascii_digit()));
        // `a10` must not find `a100`, so a word that ends in a digit matches only whole.
        let is_open = !word.ends_with(|c: char| c.is_ascii_digit());
        let within = |held: &str| {
            held == word
                || (is_open && ((length >= 4 && held.contains(word)) || (length == 3 && held.starts_with(word))))
        };
        let mut matches = self.costs("w:", |held| within(held).then_some(0));
        let usual = dtype::usual(word);
        let on_gpu = self.costs("gpu:", |gpu| has_tokens(gpu, &[word.to_owned()]).then_some(0));
        let mut clause = match () {
            () if has_digit
                && (dtype::float_bytes(usual).is_some() || self.under("dtype:").any(|(_, held)| held == usual)) =>
            {
                self.filter("dtype", word)?
            }
            () if has_digit && !on_gpu.is_empty() && integer(word).is_none() => self.filter("gpu", word)?,
            () if integer(word).is_some() => self.axis("", word)?,
            () => Clause { kind: "word", name: String::new(), value: word.into(), costs: HashMap::default() },
        };
        matches.extend(on_gpu);
        matches.extend(self.costs("axis:", |axis| axis.split_once('=').filter(|(_, value)| *value == word).map(|_| 0)));
        // A slip in a word with digits is more likely another thing: h100 and h200, fp16 and bf16.
        if matches.is_empty() && clause.kind == "word" && length >= 4 {
            let digits = |text: &str| text.matches(|c: char| c.is_ascii_digit()).collect::<String>();
            let allowed = if length >= 8 { 2 } else { usize::from(!has_digit || length >= 6) };
            let slips = |held: &str| {
                let comparable = held.chars().count().abs_diff(length) <= allowed && digits(held) == digits(word);
                comparable.then(|| strsim::osa_distance(held, word)).filter(|slips| *slips <= allowed)
            };
            let close: Vec<_> = self.under("w:").filter_map(|(_, held)| Some((slips(held)?, held))).collect();
            if let Some((_, meant)) = close.into_iter().min() {
                notes.push(format!("Read {} as {}.", quote(word), quote(meant)));
                return self.word(meant, notes);
            }
        }
        clause.costs.extend(matches);
        Ok(clause)
    }
}

fn unknown_filter(name: &str) -> String {
    let close = FILTERS
        .iter()
        .map(|filter| (strsim::osa_distance(filter, name), filter))
        .min()
        .filter(|(slips, _)| *slips <= 2);
    let hint = close.map_or(String::new(), |(_, filter)| format!(" Did you mean {filter}:?"));
    format!(
        "{} is not a filter.{hint} The filters are {}: and AXIS=N.",
        quote(&format!("{name}:")),
        FILTERS.join(":, ")
    )
}

/// `terms` is the index's vocabulary. The error is a sentence for the reader.
pub fn parse<'t>(query: &str, terms: &'t [String]) -> Result<Query<'t>, String> {
    if query.chars().count() > MAX_CHARS {
        return Err(format!("The query is longer than the limit of {MAX_CHARS} characters."));
    }
    let (vocabulary, mut clauses, mut notes) = (Vocabulary(terms), Vec::<Clause>::new(), Vec::new());
    for part in split(&fold(query))? {
        match part.find([':', '=']).map(|at| (&part[..at], &part[at..=at], &part[at + 1..])) {
            Some((name, _, value)) if name.is_empty() || value.is_empty() => {
                return Err(format!("{} is incomplete.", quote(&part)));
            }
            Some((name, "=", value)) if !["gpu", "dtype"].contains(&name) => {
                clauses.push(vocabulary.axis(name, value)?)
            }
            // A tag such as `model:llama` is searched as its words.
            Some(("model", _, value)) => clauses.extend(
                tokens(value).iter().map(|word| vocabulary.word(word, &mut notes)).collect::<Result<Vec<_>, _>>()?,
            ),
            Some((name, _, value)) => {
                let kind = FILTERS
                    .iter()
                    .find(|filter| **filter == name.replace("licence", "license"))
                    .ok_or_else(|| unknown_filter(name))?;
                let clause = vocabulary.filter(kind, value)?;
                match clauses.iter_mut().find(|earlier| earlier.kind == *kind && EITHER.contains(kind)) {
                    Some(earlier) => {
                        earlier.value += &format!(" or {}", clause.value);
                        earlier.costs.extend(clause.costs.into_iter().filter(|(_, cost)| *cost == 0));
                    }
                    None => clauses.push(clause),
                }
            }
            None if part.starts_with('[') => clauses.push(vocabulary.filter("shape", &part)?),
            None => clauses.extend(
                tokens(&part).iter().map(|word| vocabulary.word(word, &mut notes)).collect::<Result<Vec<_>, _>>()?,
            ),
        }
        if clauses.len() > MAX_CLAUSES {
            return Err(format!("The query has more than the limit of {MAX_CLAUSES} parts."));
        }
    }
    if clauses.is_empty() {
        Err("Type an operation or a filter, as in: rmsnorm gpu:h100.".into())
    } else {
        Ok(Query { clauses, notes })
    }
}
