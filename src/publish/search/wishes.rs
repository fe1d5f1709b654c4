//! Gathers what a query's items ask for, since one may change what another means.

use kernelindex_core::base::text::quote;

use super::clause::{Clause, Kind, Test};
use super::filters::{self, FILTERS, Gpus, Library, meant};
use super::phrases::Item;
use super::{has_digit, joined, lex};
use crate::api::index::{Index, Meaning, Sense};

/// A group has one value of each of these, so repeating one means either.
const EITHER: [&str; 5] = ["primitive", "family", "project", "source", "license"];

/// A primitive, and the words that named it.
pub struct Subject<'i> {
    pub name: &'i str,
    pub words: Vec<String>,
}

/// The title of an operation, such as `gelu`.
pub struct Titled<'i> {
    /// Those of the operations that have this title.
    pub primitives: &'i [String],
    pub words: Vec<String>,
}

#[derive(Default)]
pub struct Wishes<'i> {
    pub primitives: Vec<Subject<'i>>,
    pub operations: Vec<Titled<'i>>,
    pub models: Vec<String>,
    pub model_words: Vec<String>,
    pub roles: Vec<String>,
    pub libraries: Vec<Library<'i>>,
    pub gpus: Vec<Gpus>,
    pub dtypes: Vec<&'i [String]>,
    /// The values of `dtype:`.
    pub dtype_filters: Vec<String>,
    pub passes: Vec<&'i str>,
    /// Names with their values, for these two.
    pub filters: Vec<(String, Vec<String>)>,
    pub named: Vec<(String, String)>,
    pub shapes: Vec<Vec<String>>,
    pub products: Vec<Vec<String>>,
    pub numbers: Vec<String>,
    /// Such as `1mb`.
    pub amounts: Vec<String>,
    /// Those that depend on nothing else in the query.
    pub clauses: Vec<Clause<'i>>,
    /// Ordinary words that some runs have.
    pub words: Vec<String>,
    /// Ordinary words that none has.
    pub unknown: Vec<String>,
    pub notes: Vec<String>,
}

impl<'i> Wishes<'i> {
    /// The error is a sentence for the reader.
    pub fn add(&mut self, index: &'i Index, item: Item<'i>) -> Result<(), String> {
        match item {
            Item::Phrase { meaning, words } => self.phrase(index, meaning, words),
            Item::Release { meaning, words, version } => {
                self.libraries.push(Library { typed: words.join(" "), terms: &meaning.values, version: Some(version) });
            }
            Item::Device(typed) => self.gpus.push(Gpus { typed, names: Vec::new(), is_filter: false }),
            Item::Name(name) => self.lacking(&name),
            Item::Size(name) if filters::is_word(index, &name) => self.word(index, &name),
            Item::Size(name) => self.notes.push(format!("Left out {}, which has no number.", quote(&name))),
            Item::Number(number) => self.numbers.push(number),
            Item::Version(version) => {
                self.notes
                    .push(format!("Left out {}, since only a library's version can be asked for.", quote(&version)));
            }
            Item::Product(sizes) => self.products.push(sizes),
            Item::Word(word) => self.word(index, &word),
            Item::Pair { name, sign, value } => self.pair(index, name, sign, value)?,
        }
        Ok(())
    }

    fn phrase(&mut self, index: &'i Index, meaning: &'i Meaning, words: Vec<String>) {
        let typed = words.join(" ");
        let values = &meaning.values;
        if let Some(terms) = index.vocabulary.leanings.get(&words.concat()) {
            self.clauses.push(Clause::of_test(Kind::Preference, String::new(), "", Test::any_of(index, terms)));
        }
        match meaning.kind {
            Sense::Filler | Sense::Bound | Sense::Exclusion | Sense::Maker | Sense::Series => {}
            Sense::Name => self.lacking(&typed),
            Sense::Unanswerable => {
                self.notes.push(format!("Search finds the fastest runs, and cannot answer for {}.", quote(&typed)));
                self.clauses.push(Clause::unmet(format!("says nothing of {typed}")));
            }
            Sense::Software => self.word(index, &typed),
            Sense::Primitive => self.primitives.extend(values.first().map(|name| Subject { name, words })),
            Sense::Operation => self.operations.push(Titled { primitives: values, words }),
            Sense::Library => self.libraries.push(Library { typed, terms: values, version: None }),
            Sense::Gpu => {
                if !self.narrow_gpus(&typed, values) {
                    self.gpus.push(Gpus { typed, names: values.clone(), is_filter: false });
                }
            }
            Sense::Dtype => self.dtypes.push(values),
            Sense::Pass => {
                self.passes.extend(values.first().map(String::as_str).filter(|pass| !self.passes.contains(pass)))
            }
            Sense::Model => self.model(values, words),
            Sense::Role => {
                self.roles.extend(values.iter().cloned());
                self.primitives.push(Subject { name: "gemm", words });
            }
            Sense::Terms => self.clauses.push(filters::named(&typed, Test::any_of(index, values))),
        }
    }

    /// A name that is one of a family named before it takes that family's place, as in `Qwen/Qwen3-32B`.
    fn model(&mut self, names: &[String], words: Vec<String>) {
        if names.iter().all(|name| self.models.contains(name)) {
            self.models = names.to_vec();
            self.model_words = words;
        } else {
            self.models.extend(names.iter().cloned());
            self.model_words.extend(words);
        }
    }

    /// Whether the words say more of the GPU before them, as in `a100 80gb` or `hopper h100`, and name no second one.
    fn narrow_gpus(&mut self, typed: &str, fitting: &[String]) -> bool {
        let fits = |name: &String| fitting.contains(name);
        let Some(gpus) = self.gpus.last_mut().filter(|gpus| !gpus.is_filter && gpus.names.iter().any(fits)) else {
            return false;
        };
        gpus.names.retain(fits);
        gpus.typed += &format!(" {typed}");
        true
    }

    /// A word with a digit is a name. Any other only orders the answers, unless nothing else says what is wanted.
    fn word(&mut self, index: &'i Index, word: &str) {
        if index.vocabulary.gpu_details.get(word).is_some_and(|fitting| self.narrow_gpus(word, fitting)) {
            return;
        }
        let test = filters::whole_word(index, word);
        let is_device = has_digit(word) && test.costs.keys().any(|term| term.starts_with("gpu:"));
        if is_device && self.gpus.is_empty() {
            self.gpus.push(Gpus { typed: word.into(), names: Vec::new(), is_filter: false });
        } else if lex::bytes(word).is_some() && !is_device {
            self.amounts.push(word.into());
        } else {
            match (has_digit(word), test.costs.is_empty()) {
                (true, true) => self.lacking(word),
                (true, false) => self.clauses.push(filters::named(word, test)),
                (false, true) => self.unknown.push(word.into()),
                (false, false) => self.words.push(word.into()),
            }
        }
    }

    /// It may name a GPU, a dtype, a model or a library, so no answer that leaves it out is exact.
    pub fn lacking(&mut self, name: &str) {
        self.clauses.push(Clause::unmet(format!("nothing here is called {name}")));
        self.notes.push(format!("Nothing here is called {}.", quote(name)));
    }

    fn pair(&mut self, index: &'i Index, name: String, sign: char, value: String) -> Result<(), String> {
        let name = name.replace("licence", "license");
        match name.as_str() {
            "gpu" => {
                let names = meant(index, Sense::Gpu, &value).unwrap_or_default().to_vec();
                self.gpus.push(Gpus { typed: value, names, is_filter: true });
            }
            "dtype" => self.dtype_filters.push(value),
            "shape" => {
                let sizes = lex::shape(&value).ok_or("shape: takes sizes in brackets, as in shape:[2048,4096].")?;
                self.shapes.push(sizes);
            }
            "pass" => match meant(index, Sense::Pass, &value).and_then(<[_]>::first) {
                Some(pass) => self.passes.push(pass),
                None => self.clauses.push(filters::passes(index, &[&value])),
            },
            filter if sign == ':' && FILTERS.contains(&filter) => {
                match self.filters.iter_mut().find(|(earlier, _)| earlier == filter && EITHER.contains(&filter)) {
                    Some((_, values)) => values.push(value),
                    None => self.filters.push((name, vec![value])),
                }
            }
            _ if sign == '=' || index.vocabulary.sizes.contains_key(&joined(&name)) => self.named.push((name, value)),
            _ => return Err(filters::unknown_filter(&name)),
        }
        Ok(())
    }
}
