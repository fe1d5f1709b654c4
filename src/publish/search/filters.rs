//! The clauses for words, primitives, GPUs, dtypes, passes, and the filters on runs.

use kernelindex_core::base::text::quote;
use kernelindex_core::rank::Evidence;

use super::clause::{Clause, Cost, Kind, Test, Way, miss, order};
use super::{has_digit, joined, tokens};
use crate::api::index::{Index, Sense};

pub const FILTERS: [&str; 10] =
    ["gpu", "dtype", "shape", "primitive", "family", "project", "source", "evidence", "license", "deployable"];

fn has_tokens(text: &str, wanted: &str) -> bool {
    let held = tokens(text);
    let wanted = tokens(wanted);
    !wanted.is_empty() && wanted.iter().all(|token| held.contains(token))
}

/// What the vocabulary makes of a filter's value, if it has this sense.
pub fn meant<'i>(index: &'i Index, sense: Sense, value: &str) -> Option<&'i [String]> {
    let meaning = index.vocabulary.phrases.get(&joined(value.trim_start_matches("torch.")))?;
    (meaning.kind == sense).then_some(&meaning.values)
}

/// Whether some workload has an axis or a setting of this name.
pub fn is_axis(index: &Index, name: &str) -> bool {
    ["axis", "setting"].iter().any(|kind| index.under(&format!("{kind}:{name}=")).next().is_some())
}

pub fn is_word(index: &Index, word: &str) -> bool {
    index.under(&format!("w:{word}")).any(|(_, rest)| rest.is_empty())
}

/// A word of a title or of a device's name, or a setting's value. `densenet` also finds `densenet121`.
pub fn whole_word<'i>(index: &'i Index, word: &str) -> Test<'i> {
    // `a10` must not find `a100`.
    let is_open = !has_digit(word);
    let is_value = |setting: &str| setting.split_once('=').is_some_and(|(_, value)| value == word);
    let is_rest = |rest: &str| rest.is_empty() || (is_open && rest.chars().all(|c| c.is_ascii_digit()));
    Test::new(word)
        .pricing(index, &format!("w:{word}"), |rest| is_rest(rest).then_some(Cost::FREE))
        .pricing(index, "gpu:", |gpu| has_tokens(gpu, word).then_some(Cost::FREE))
        .pricing(index, "setting:", |setting| is_value(setting).then_some(Cost::FREE))
}

/// The same, or else a part of a longer word.
pub fn word<'i>(index: &'i Index, word: &str) -> Test<'i> {
    let length = word.chars().count();
    let is_open = !word.ends_with(|c: char| c.is_ascii_digit());
    let is_part =
        |held: &str| is_open && ((length >= 4 && held.contains(word)) || (length == 3 && held.starts_with(word)));
    let mut test =
        Test::new(word).pricing(index, "w:", |held| is_part(held).then_some(Cost::order(order::PART_OF_WORD)));
    test.costs.extend(whole_word(index, word).costs);
    test
}

/// For a name that a run should have.
pub fn named<'i>(typed: &str, test: Test<'i>) -> Clause<'i> {
    Clause::of_test(Kind::Workload, quote(typed), &format!("has nothing called {typed}"), test)
}

/// Puts the groups that have a word first. `is_said` has the answer say so.
pub fn leaning<'i>(index: &'i Index, word: &String, is_said: bool) -> Clause<'i> {
    let says = if is_said { format!("{} first", quote(word)) } else { String::new() };
    let mut clause = Clause::of_test(Kind::Preference, says, "", whole_word(index, word));
    if index.vocabulary.grammar.everyday.contains(word) {
        clause.ways.push(Way::new(Vec::new(), order::EVERYDAY));
    }
    clause
}

pub fn any_word<'i>(index: &'i Index, words: &[String], test: fn(&'i Index, &str) -> Test<'i>) -> Clause<'i> {
    let says = words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" or ");
    let ways = words.iter().map(|word| Way::new(vec![test(index, word)], 0)).collect();
    Clause { kind: Kind::Workload, says, lack: format!("has nothing called {}", words.join(" or ")), ways }
}

/// The operations that have this title, and then those that mention it.
pub fn operation<'i>(index: &'i Index, words: &[String], kind: Kind) -> Clause<'i> {
    let mut clause = named(&words.join(" "), Test::any_of(index, &[format!("name:{}", words.concat())]));
    clause.ways.extend(mentions(index, words));
    Clause { kind, ..clause }
}

/// An answer is one of these primitives, each given with the words that named it. Unless they are alternatives, it is
/// exact only if it has them all, as a fused operation may.
pub fn primitives<'i>(index: &'i Index, subjects: &[(&str, &[String])], is_either: bool) -> Vec<Clause<'i>> {
    let ways = |(name, words): &(&str, &[String])| {
        [Way::new(vec![of_primitive(index, name)], 0)].into_iter().chain(mentions(index, words)).collect::<Vec<_>>()
    };
    let names: Vec<_> = subjects.iter().map(|(name, _)| *name).collect();
    let says = names.join(if is_either { " or " } else { " with " });
    let any =
        Clause { kind: Kind::Required, says, lack: String::new(), ways: subjects.iter().flat_map(ways).collect() };
    let each = |subject: &(&str, &[String])| Clause {
        kind: Kind::Workload,
        says: String::new(),
        lack: format!("is no {}", subject.0),
        ways: ways(subject),
    };
    match subjects.len() {
        0 => Vec::new(),
        2.. if !is_either => [any].into_iter().chain(subjects.iter().map(each)).collect(),
        _ => vec![any],
    }
}

/// One library that a query names.
pub struct Library<'i> {
    pub typed: String,
    /// Its runs have one of these.
    pub terms: &'i [String],
    pub version: Option<String>,
}

/// Any of them will do. `0.5` is also `0.5.14`, and another version is a near miss.
pub fn libraries<'i>(index: &'i Index, wanted: &[Library]) -> Clause<'i> {
    let way = |Library { terms, version, .. }: &Library| {
        let of_version = version.as_ref().map(|version| {
            let is_it = |held: &str| {
                held.strip_prefix(version.as_str()).is_some_and(|rest| !rest.starts_with(char::is_numeric))
            };
            Test::new(version)
                .pricing(index, "version:", |held| Some(Cost::miss(if is_it(held) { 0 } else { miss::OTHER_VALUE })))
        });
        Way::new([Test::any_of(index, terms)].into_iter().chain(of_version).collect(), 0)
    };
    let name =
        |library: &Library| library.version.iter().fold(library.typed.clone(), |name, it| format!("{name} {it}"));
    let names: Vec<_> = wanted.iter().map(name).collect();
    let says = names.iter().map(|name| quote(name)).collect::<Vec<_>>().join(" or ");
    let lack = format!("is no run of {}", names.join(" or "));
    Clause { kind: Kind::Workload, says, lack, ways: wanted.iter().map(way).collect() }
}

/// The ways in which a title mentions a phrase: joined, or word for word.
pub fn mentions<'i>(index: &'i Index, words: &[String]) -> [Way<'i>; 2] {
    let apart = words.iter().map(|each| word(index, each)).collect();
    [Way::new(vec![word(index, &words.concat())], order::MENTION), Way::new(apart, order::MENTION)]
}

pub fn of_primitive<'i>(index: &'i Index, name: &str) -> Test<'i> {
    Test::any_of(index, &[format!("primitive:{name}")])
}

/// One GPU that a query names.
#[derive(Clone)]
pub struct Gpus {
    pub typed: String,
    /// Short names and architectures. Without any, the typed words are looked for in the device's name.
    pub names: Vec<String>,
    pub is_filter: bool,
}

pub fn gpus<'i>(index: &'i Index, wanted: &[Gpus]) -> Clause<'i> {
    let typed = wanted.iter().map(|gpus| gpus.typed.as_str()).collect::<Vec<_>>().join(" or ");
    let names: Vec<_> = wanted.iter().flat_map(|gpus| &gpus.names).collect();
    let cost = |gpu: &str| {
        let (architecture, id) = gpu.rsplit('\t').next()?.rsplit_once(' ')?;
        let has_words = |gpus: &Gpus| (gpus.is_filter || gpus.names.is_empty()) && has_tokens(gpu, &gpus.typed);
        let is_alike = |name: &&String| index.vocabulary.gpus.get(*name).is_some_and(|its| its == architecture);
        Some(if names.iter().any(|name| *name == id || *name == architecture) || wanted.iter().any(has_words) {
            Cost::FREE
        } else if is_unnamed(architecture, id) && names.iter().any(is_alike) {
            Cost::order(order::LOOSE)
        } else if names.iter().any(is_alike) {
            Cost::miss(miss::SAME_ARCHITECTURE)
        } else {
            Cost::miss(miss::OTHER_GPU)
        })
    };
    let test = Test::new(&typed).pricing(index, "gpu:", cost);
    Clause::of_test(Kind::Workload, format!("GPU {typed}"), "states no GPU", test)
}

/// AMD's benchmarks often name only the architecture, which two or three cards share.
fn is_unnamed(architecture: &str, id: &str) -> bool {
    id.is_empty() && architecture.starts_with("gfx")
}

/// A note for a query that names a card whose runs may name only its architecture.
pub fn unnamed_card(index: &Index, wanted: &[Gpus]) -> Option<String> {
    let mut unnamed = index.under("gpu:").filter_map(|(_, gpu)| gpu.rsplit('\t').next()?.rsplit_once(' '));
    unnamed.find_map(|(architecture, id)| {
        let has_it = |name: &String| index.vocabulary.gpus.get(name).is_some_and(|its| its == architecture);
        let card = wanted.iter().find(|gpus| gpus.names.first().is_some_and(has_it) && is_unnamed(architecture, id))?;
        Some(format!(
            "Runs that name only {architecture} are taken for {}, though other cards have it too.",
            quote(&card.typed)
        ))
    })
}

/// Each of `wanted` is a dtype's usual spelling, then any precision that it is one layout of.
pub fn dtypes<'i>(index: &'i Index, wanted: &[&[String]]) -> Clause<'i> {
    let usual: Vec<_> = wanted.iter().filter_map(|names| names.first()).map(String::as_str).collect();
    let cost = |held: &str| match wanted.iter().any(|names| names.iter().any(|name| name == held)) {
        _ if usual.contains(&held) => Some(Cost::FREE),
        true => Some(Cost::miss(miss::SAME_PRECISION)),
        false => Some(Cost::miss(miss::OTHER_DTYPE)),
    };
    let says = usual.join(" or ");
    let test = Test::new(&says).pricing(index, "dtype:", cost);
    Clause::of_test(Kind::Workload, says, "states no dtype", test)
}

/// The filter also takes a dtype that only an index, a scale or the output has.
pub fn dtype_filter<'i>(index: &'i Index, value: &str) -> Clause<'i> {
    let typed = [kernelindex_core::manifest::dtype::from_tool(value)];
    let names = meant(index, Sense::Dtype, value).unwrap_or(&typed);
    let mut clause = dtypes(index, &[names]);
    clause.ways.push(Way::new(vec![Test::any_of(index, &[format!("tensor:{}", clause.says)])], order::LOOSE));
    clause
}

pub fn passes<'i>(index: &'i Index, wanted: &[&str]) -> Clause<'i> {
    let says = wanted.join(" or ");
    let cost = |held: &str| Some(Cost::miss(if wanted.contains(&held) { 0 } else { miss::OTHER_VALUE }));
    let test = Test::new(&says).pricing(index, "pass:", cost);
    Clause::of_test(Kind::Workload, format!("{says} pass"), "states no pass", test)
}

/// Any of a filter's values will do. One that says what is computed is never relaxed.
pub fn filter<'i>(index: &'i Index, name: &str, values: &[String]) -> Result<Clause<'i>, String> {
    let prefix = format!("{name}:");
    let mut test = Test::new("");
    for value in values {
        let value = match (name, value.as_str()) {
            ("evidence", level) if !Evidence::WORDS.contains(&level) => {
                return Err(format!("evidence: takes one of {}.", Evidence::WORDS.join(", ")));
            }
            ("deployable", "true" | "yes") => "true",
            ("deployable", "false" | "no") => "false",
            ("deployable", _) => return Err("deployable: takes true or false.".into()),
            ("primitive", _) => meant(index, Sense::Primitive, value).and_then(<[_]>::first).unwrap_or(value),
            (_, value) => value,
        };
        let is_whole = index.under(&prefix).any(|(_, held)| held == value);
        let passes = |held: &str| if is_whole { held == value } else { has_tokens(held, value) };
        test = test.pricing(index, &prefix, |held| passes(held).then_some(Cost::FREE));
    }
    let kind = if ["primitive", "family"].contains(&name) { Kind::Required } else { Kind::Workload };
    let values = values.join(" or ");
    Ok(Clause::of_test(kind, format!("{name} {values}"), &format!("does not pass {name}:{values}"), test))
}

pub fn unknown_filter(name: &str) -> String {
    let close = FILTERS.iter().map(|filter| (strsim::osa_distance(filter, name), filter)).min();
    let close = close.filter(|(slips, _)| *slips <= 2);
    let hint = close.map_or(String::new(), |(_, filter)| format!(" Did you mean {filter}:?"));
    let filters = FILTERS.join(":, ");
    format!("{} is not a filter.{hint} The filters are {filters}: and SIZE=N.", quote(&format!("{name}:")))
}
