//! A query to clauses.
//!
//! Only what was clearly named restricts the answer: a primitive or an operation, a size, a dtype, a pass, a GPU, a
//! model, a library or a filter. All but the first may be relaxed, which makes an answer a near miss that says so.
//! Other words only order the answers.

use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::quote;
use kernelindex_core::physics::job::FORWARD;

use super::clause::{Clause, Cost, Kind, Test};
use super::filters::{self, meant};
use super::job::{self, Job, Stated};
use super::lex::{self, Piece};
use super::phrases::Item;
use super::sizes::Sizes;
use super::wishes::{Subject, Titled, Wishes};
use super::{joined, lead, read};
use crate::api::found::ModelLead;
use crate::api::index::{Index, Need, Sense};

const MAX_CHARS: usize = 500;
const MAX_PARTS: usize = 20;

pub struct Query<'i> {
    pub clauses: Vec<Clause<'i>>,
    /// Words that were taken for others, or not understood.
    pub notes: Vec<String>,
    pub job: Option<Job<'i>>,
    pub models: Vec<ModelLead>,
    /// Whether it names a primitive, and so is about kernels.
    pub has_primitive: bool,
}

impl Query<'_> {
    /// How each thing that it asks for was read.
    pub fn understood(&self) -> Vec<String> {
        self.clauses.iter().map(|clause| clause.says.clone()).filter(|says| !says.is_empty()).collect()
    }
}

fn is_switch(value: &str) -> bool {
    ["true", "false"].contains(&value)
}

/// The error is a sentence for the reader.
pub fn parse<'i>(query: &str, index: &'i Index) -> Result<Query<'i>, String> {
    if query.chars().count() > MAX_CHARS {
        return Err(format!("The query is longer than the limit of {MAX_CHARS} characters."));
    }
    let pieces = lex::pieces(query)?;
    if pieces.is_empty() {
        return Err("Type an operation or a filter, with any GPU, dtype and sizes.".into());
    }
    let signs = &index.vocabulary.grammar.signs;
    let is_either = pieces.iter().any(|piece| matches!(piece, Piece::Word(word) if signs.contains(word)));
    let mut wishes = Wishes::default();
    let items = read::items(pieces, &lex::names(query), index, &mut wishes.notes)?;
    if items.iter().filter(|item| !matches!(item, Item::Word(_))).count() > MAX_PARTS {
        return Err(format!("The query has more than the limit of {MAX_PARTS} parts."));
    }
    let mut is_negated = false;
    for item in items {
        let negates = item.is(Sense::Exclusion);
        if is_negated && !negates {
            wishes.clauses.extend(exclusion(index, item)?);
        } else {
            wishes.add(index, item)?;
        }
        is_negated = negates;
    }
    wishes.query(index, is_either)
}

/// What a query of this one item would insist on, turned round. `None` if nothing here has it anyway.
fn exclusion<'i>(index: &'i Index, item: Item<'i>) -> Result<Option<Clause<'i>>, String> {
    let mut alone = Wishes::default();
    alone.add(index, item)?;
    let wanted = alone.query(index, false)?.clauses.into_iter().find(|clause| !clause.says.is_empty());
    Ok(wanted.map(|Clause { says, ways, .. }| Clause {
        kind: Kind::Excluded,
        lack: format!("has {says}, which was ruled out"),
        says: format!("not {says}"),
        ways,
    }))
}

impl<'i> Wishes<'i> {
    /// Those of the models that the query names.
    fn needs<'n>(&'n self, index: &'n Index) -> impl Iterator<Item = &'n Need> {
        self.models.iter().filter_map(|name| index.vocabulary.models.get(name)).flatten()
    }

    /// DeepSeek's attention is MLA, whether or not the query says so.
    fn imply_latent_attention(&mut self, index: &Index) {
        let is_needed = |primitive: &str| self.needs(index).any(|need| need.primitive == primitive);
        let is_latent = is_needed("mla") && !is_needed("attention");
        if is_latent && self.primitives.iter().any(|subject| subject.name.starts_with("attention")) {
            self.primitives.push(Subject { name: "mla", words: vec!["mla".into()] });
        }
    }

    /// `qkv` names a projection of each kind of attention, and the models have only some.
    fn narrow_roles(&mut self, index: &Index) {
        let own: Vec<_> =
            self.roles.iter().filter(|role| self.needs(index).any(|need| need.role == **role)).cloned().collect();
        if !own.is_empty() {
            self.roles = own;
        }
    }

    /// `mla` and `decode` are one primitive, wherever they stand.
    fn merge_primitives(&mut self, index: &'i Index) {
        for [first, second, merged] in &index.vocabulary.merges {
            let has = |name: &str| self.primitives.iter().any(|subject| subject.name == name);
            if has(first) && has(second) {
                let parts = self.primitives.extract_if(.., |subject| subject.name == first || subject.name == second);
                let words = parts.flat_map(|subject| subject.words).collect();
                self.primitives.push(Subject { name: merged, words });
            }
        }
        self.primitives.order_by_key(|subject| subject.name);
        self.primitives.dedup_by_key(|subject| subject.name);
    }

    /// With a model, `tp=8` or `8 gpus` says how the model is split.
    fn take_degree(&mut self, index: &Index) -> Option<i64> {
        let degree = |(at, (name, value)): (usize, &(String, String))| {
            let is_degree = ["tp", "tensorparallel", "gpus"].contains(&&*joined(name));
            self.needs(index).find(|need| is_degree && need.tp.to_string() == *value).map(|need| (at, need.tp))
        };
        let (at, tp) = self.named.iter().enumerate().find_map(degree)?;
        self.named.remove(at);
        Some(tp)
    }

    /// Beside another primitive or a model, `prefill` and `decode` say when it runs, and name no attention.
    fn drop_phases(&mut self, index: &Index) {
        let is_phase =
            |subject: &Subject| subject.words.iter().all(|word| index.vocabulary.grammar.phases.contains(word));
        if !self.models.is_empty() || !self.primitives.iter().all(is_phase) {
            self.primitives.retain(|subject| !is_phase(subject));
        }
    }

    /// `1mb` is a number of elements, for a primitive that counts them. Without a dtype, an element has two bytes.
    fn count_elements(&mut self, sizes: &Sizes) {
        let bits = self.dtypes.first().and_then(|names| names.last()?.trim_matches(char::is_alphabetic).parse().ok());
        for amount in std::mem::take(&mut self.amounts) {
            if !self.primitives.is_empty() && sizes.has("elements") {
                let elements = lex::bytes(&amount).unwrap_or_default() * 8.0 / bits.unwrap_or(16.0);
                self.notes.push(format!(
                    "Read {} as {elements} elements of {} bits.",
                    quote(&amount),
                    bits.unwrap_or(16.0)
                ));
                self.named.push(("elements".into(), elements.to_string()));
            } else {
                self.lacking(&amount);
            }
        }
    }

    /// A GEMM of `4096x4096`, with no other size, multiplies two such matrices.
    fn take_square(&mut self, sizes: &Sizes) {
        let is_alone = sizes.primitives == ["gemm"] && self.named.is_empty() && self.numbers.is_empty();
        if is_alone && matches!(&self.products[..], [sides] if sides.len() == 2 && sides[0] == sides[1]) {
            self.numbers.extend(self.products.remove(0).pop());
        }
    }

    /// The clauses for titles of operations and for ordinary words. These say what is wanted only if nothing else does.
    fn word_clauses(&mut self, index: &'i Index) -> Vec<Clause<'i>> {
        let mut clauses = Vec::new();
        let mut operations = std::mem::take(&mut self.operations);
        let mut has_subject = !self.primitives.is_empty() || !self.models.is_empty();
        operations.order_by_key(|operation| std::cmp::Reverse(operation.words.concat().len()));
        for Titled { primitives, words } in operations {
            if !has_subject {
                clauses.push(filters::operation(index, &words, Kind::Required));
                has_subject = true;
            } else if self.primitives.iter().any(|subject| primitives.iter().any(|name| name == subject.name)) {
                clauses.push(filters::operation(index, &words, Kind::Workload));
            } else {
                self.words.push(words.concat());
            }
        }
        let mut unknown = std::mem::take(&mut self.unknown);
        if !has_subject && !self.words.is_empty() {
            clauses.push(filters::any_word(index, &self.words, filters::whole_word));
        } else if !has_subject && !unknown.is_empty() {
            // One of these is likely what is asked for, so no answer without it is exact.
            let parts: Vec<_> = unknown.extract_if(.., |word| !filters::word(index, word).costs.is_empty()).collect();
            if parts.is_empty() {
                self.lacking(&std::mem::take(&mut unknown).join(" "));
            } else {
                clauses.push(filters::any_word(index, &parts, filters::word));
            }
        }
        if has_subject || self.words.len() > 1 {
            clauses.extend(self.words.iter().map(|word| filters::leaning(index, word, has_subject)));
        }
        if !unknown.is_empty() {
            let words: Vec<_> = unknown.iter().map(|word| quote(word)).collect();
            self.notes.push(format!("Not understood, and left out: {}.", words.join(", ")));
        }
        clauses
    }

    /// `is_either` says that several primitives or libraries are alternatives, as in `fa2 vs fa3`.
    fn query(mut self, index: &'i Index, is_either: bool) -> Result<Query<'i>, String> {
        self.merge_primitives(index);
        self.drop_phases(index);
        self.imply_latent_attention(index);
        self.merge_primitives(index);
        self.narrow_roles(index);
        let tp = self.take_degree(index);
        let sizes = Sizes { index, primitives: self.primitives.iter().map(|subject| subject.name).collect() };
        sizes.count_tokens(&mut self.named, !self.models.is_empty());
        self.count_elements(&sizes);
        self.take_square(&sizes);
        let subjects: Vec<_> = self.primitives.iter().map(|subject| (subject.name, &subject.words[..])).collect();
        let mut clauses = filters::primitives(index, &subjects, is_either);
        let first_filter = clauses.len();
        clauses.extend(self.word_clauses(index));
        clauses.append(&mut self.clauses);
        let libraries = self.libraries.chunks(if is_either { usize::MAX } else { 1 });
        clauses.extend(libraries.map(|either| filters::libraries(index, either)));
        for (name, values) in &self.filters {
            clauses.push(filters::filter(index, name, values)?);
        }
        let mut job_filters: Vec<_> = (first_filter..clauses.len()).collect();
        clauses.extend(self.dtype_filters.iter().map(|value| filters::dtype_filter(index, value)));
        if !self.models.is_empty() {
            clauses.push(sizes.models(&self.models, &self.model_words, &self.roles, tp));
        }
        for (name, value) in &self.named {
            if is_switch(value) {
                job_filters.push(clauses.len());
            }
            clauses.push(sizes.named(name, value)?);
        }
        clauses.extend(self.shapes.iter().map(|shape| sizes.shape(shape)));
        clauses.extend(self.products.iter().map(|product| sizes.product(product)));
        if !self.numbers.is_empty() {
            let named: Vec<_> = self.named.iter().map(|(name, _)| name.as_str()).collect();
            clauses.push(sizes.bare(&self.numbers, &named));
        }
        if !self.dtypes.is_empty() {
            clauses.push(filters::dtypes(index, &self.dtypes));
        }
        if !self.passes.is_empty() {
            clauses.push(filters::passes(index, &self.passes));
        }
        if !self.gpus.is_empty() {
            clauses.push(filters::gpus(index, &self.gpus));
            self.notes.extend(filters::unnamed_card(index, &self.gpus));
        }
        let usual = Test::new("").pricing(index, "order:", |order| order.parse().ok().map(Cost::order));
        clauses.push(Clause::of_test(Kind::Preference, String::new(), "", usual));
        let gpus = self.gpus.first().map_or(&[][..], |gpus| &gpus.names);
        let models = lead::leads(&index.vocabulary, &self.models, gpus, tp);
        let (job, has_primitive) = (self.job(index, job_filters), !self.primitives.is_empty());
        Ok(Query { clauses, notes: self.notes, models, job, has_primitive })
    }

    /// `None` unless the query leaves nothing about the job open, but for its dtype and its settings.
    fn job(&self, index: &'i Index, filters: Vec<usize>) -> Option<Job<'i>> {
        let ([Subject { name: primitive, .. }], [gpu]) = (&self.primitives[..], &self.gpus[..]) else { return None };
        if !self.models.is_empty() || self.passes.iter().any(|pass| *pass != FORWARD) {
            return None;
        }
        let dtype = match (&self.dtypes[..], &self.dtype_filters[..]) {
            ([], []) => &[],
            ([dtype], []) => *dtype,
            ([], [value]) => meant(index, Sense::Dtype, value)?,
            _ => return None,
        };
        let named: Vec<_> = self.named.iter().filter(|(_, value)| !is_switch(value)).cloned().collect();
        let lists = self.shapes.iter().chain(&self.products).chain([&self.numbers]).map(Vec::as_slice).collect();
        let sizes = job::sizes(index, primitive, &Stated { named: &named, lists })?;
        let architectures = gpu.names.iter().filter_map(|name| index.vocabulary.gpus.get(name)).collect();
        let names_cards =
            !gpu.names.is_empty() && gpu.names.iter().all(|name| index.vocabulary.gpus.contains_key(name));
        Some(Job { primitive, sizes, dtype, gpu: gpu.clone(), names_cards, architectures, filters })
    }
}
