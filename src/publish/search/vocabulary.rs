//! Gathers the vocabulary from `words.toml`, the tables of primitives and GPUs, and the catalog's models.

use std::collections::BTreeMap;

use kernelindex_core::catalog::Catalog;
use kernelindex_core::manifest::{Manifest, Model, Operation, Project, ServedModel, dtype};
use kernelindex_core::physics::gpu::Gpu;
use kernelindex_core::physics::needs::{self, TENSOR_PARALLEL};
use kernelindex_core::physics::peaks::Precision;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::Standings;
use serde::Deserialize;

use super::{has_digit, joined, terms, tokens};
use crate::api::index::{Grammar, Meaning, ModelPages, Need, Numbers, Sense, Vocabulary};
use crate::step::rigs;

type Lists = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    filler: Vec<String>,
    names: Vec<String>,
    unanswerable: Vec<String>,
    makers: Vec<String>,
    series: Vec<String>,
    software: Vec<String>,
    grammar: Grammar,
    primitives: Lists,
    libraries: Lists,
    bounds: Vec<String>,
    exclusions: Vec<String>,
    merges: Vec<[String; 3]>,
    passes: Lists,
    dtypes: Lists,
    gpus: Lists,
    gpu_details: Lists,
    models: BTreeMap<String, String>,
    roles: Lists,
    terms: Lists,
    leanings: Lists,
    lone: Lists,
    shapes: BTreeMap<String, Vec<Vec<String>>>,
    implied: BTreeMap<String, Vec<[String; 2]>>,
}

fn words() -> Words {
    toml::from_str(include_str!("words.toml")).expect("the table of words is valid")
}

/// Other names for GPUs and projects, each with the short names or the terms that it means.
pub fn synonyms() -> Lists {
    let Words { gpus, libraries, .. } = words();
    gpus.into_iter().chain(libraries).collect()
}

/// Other names that models go by, each with the model's own.
pub fn model_aliases() -> BTreeMap<String, String> {
    words().models
}

/// `terms` are all that the catalog's runs and tables have, in order.
pub fn gather(terms: &[String], standings: &Standings) -> Vocabulary {
    let catalog = standings.catalog;
    let models: BTreeMap<_, _> =
        catalog.models().map(|model| (model.spec.name.to_string(), needs(&model.spec))).collect();
    let words = words();
    let mut vocabulary = Vocabulary::default();
    let is_held = |term: String| terms.binary_search(&term).is_ok();
    // Where a phrase has two meanings, the later stands.
    add_libraries(&mut vocabulary, &words, catalog);
    let served = served_words(catalog).into_iter().filter(|word| !is_held(format!("w:{word}")));
    for name in served.chain(words.names.iter().cloned()) {
        define(&mut vocabulary, &name, Sense::Name, []);
    }
    for name in models.keys() {
        let others = words.models.iter().filter(|(_, model)| *model == name).map(|(other, _)| other.clone());
        for phrase in model_phrases(name).into_iter().chain(others) {
            define(&mut vocabulary, &phrase, Sense::Model, [name.as_str()]);
        }
    }
    // A whole name means that model alone, though it may also begin a later one's, as `deepseek v3` does.
    for name in models.keys() {
        vocabulary.phrases.insert(joined(name), Meaning { kind: Sense::Model, values: vec![name.clone()] });
    }
    add_roles(&mut vocabulary, &words, models.values().flatten());
    add_dtypes(&mut vocabulary, &words, terms.iter().filter_map(|term| term.strip_prefix("dtype:")));
    add_gpus(&mut vocabulary, &words);
    add_primitives(&mut vocabulary, &words);
    for (pass, phrases) in &words.passes {
        for phrase in phrases {
            define(&mut vocabulary, phrase, Sense::Pass, [pass.as_str()]);
        }
    }
    for (phrase, terms) in &words.terms {
        define(&mut vocabulary, phrase, Sense::Terms, terms.iter().map(String::as_str));
    }
    let plain = [
        (&words.filler, Sense::Filler),
        (&words.bounds, Sense::Bound),
        (&words.exclusions, Sense::Exclusion),
        (&words.unanswerable, Sense::Unanswerable),
        (&words.makers, Sense::Maker),
        (&words.series, Sense::Series),
        (&words.software, Sense::Software),
    ];
    for (phrases, sense) in plain {
        for phrase in phrases {
            define(&mut vocabulary, phrase, sense, []);
        }
    }
    add_operations(&mut vocabulary, catalog, &|name| is_held(format!("name:{name}")));
    let Words { merges, leanings, grammar, .. } = words;
    Vocabulary { merges, leanings, grammar, models, reports: reports(standings), ..vocabulary }
}

/// A project goes by its name, and by the first part of one such as `Liger-Kernel`.
fn add_libraries(vocabulary: &mut Vocabulary, words: &Words, catalog: &Catalog) {
    for project in catalog.all::<Project>() {
        let (name, term) = (&project.spec.name, format!("project:{}", project.metadata.name));
        let start = name.split_once('-').map(|(start, _)| start).filter(|start| start.len() > 3 && !name.contains(' '));
        for phrase in start.into_iter().chain([&**name]) {
            define(vocabulary, phrase, Sense::Library, [term.as_str()]);
        }
    }
    for (phrase, terms) in &words.libraries {
        define(vocabulary, phrase, Sense::Library, terms.iter().map(String::as_str));
    }
}

/// A title is left out if it has another meaning, or would swallow a phrase that has one, as `FP8 GEMM` would.
fn add_operations(vocabulary: &mut Vocabulary, catalog: &Catalog, is_held: &dyn Fn(&str) -> bool) {
    let is_taken = |words: &[String], is_whole: bool| {
        let sense = vocabulary.phrases.get(&words.concat()).map(|meaning| meaning.kind);
        let is_small_word = matches!(sense, None | Some(Sense::Filler | Sense::Exclusion));
        if is_whole { sense.is_some() || vocabulary.sizes.contains_key(&words.concat()) } else { !is_small_word }
    };
    let mut titles = Vec::new();
    for operation in catalog.all::<Operation>() {
        let words = terms::title_words(operation);
        let mut stretches = (1..=words.len()).flat_map(|length| words.windows(length));
        let name = words.concat();
        let is_word = name.len() > 2 && name.starts_with(char::is_alphabetic);
        if is_word && is_held(&name) && !stretches.any(|stretch| is_taken(stretch, stretch.len() == words.len())) {
            titles.push((name, catalog.primitive(operation.digest())));
        }
    }
    for (name, primitive) in titles {
        define(vocabulary, &name, Sense::Operation, primitive.map(|primitive| &*primitive.name));
    }
}

fn reports(standings: &Standings) -> BTreeMap<String, ModelPages> {
    let gpus = rigs::gpus(standings);
    let pages = |model: &Manifest<Model>| {
        let rigs = rigs::all(&model.spec, &gpus);
        let mut degrees = BTreeMap::<_, Vec<_>>::new();
        for rig in rigs::usual(&rigs).iter().chain(&rigs) {
            let own = degrees.entry(rig.gpu.id.to_owned()).or_default();
            if !own.contains(&rig.deployment.tp) {
                own.push(rig.deployment.tp);
            }
        }
        (model.spec.name.to_string(), ModelPages { title: model.title().into(), degrees })
    };
    standings.catalog.models().map(pages).collect()
}

/// The words in served models' names, such as `coder`, which are no slips for the words of kernels.
fn served_words(catalog: &Catalog) -> Vec<String> {
    let words = catalog.all::<ServedModel>().flat_map(|served| tokens(&served.spec.model));
    words.filter(|word| word.len() > 3 && !has_digit(word)).collect()
}

fn needs(model: &Model) -> Vec<Need> {
    let mut all = Vec::new();
    for tp in TENSOR_PARALLEL {
        // Search cannot ask for one variant, and another is no answer.
        for need in needs::of(model, tp).into_iter().filter(|need| need.variant.is_none()) {
            // A size that the model does not fix has its usual value, if it has one.
            let declared = Primitive::named(need.primitive).into_iter().flat_map(|primitive| &primitive.sizes);
            let usual = declared.filter_map(|size| Some((size.name.to_string(), size.default?.0)));
            let sizes = usual.chain(need.sizes.iter().map(|(name, value)| ((*name).into(), *value))).collect();
            let setting = need.settings.first().map(|setting| (*setting).to_owned());
            all.push(Need { role: need.role.into(), tp, primitive: need.primitive.into(), sizes, setting });
        }
    }
    all
}

/// Adds to the phrase's values, if it has this sense already.
fn define<'a>(vocabulary: &mut Vocabulary, phrase: &str, kind: Sense, values: impl IntoIterator<Item = &'a str>) {
    let meaning = vocabulary.phrases.entry(joined(phrase)).or_insert(Meaning { kind, values: Vec::new() });
    if meaning.kind != kind {
        *meaning = Meaning { kind, values: Vec::new() };
    }
    for value in values {
        if !meaning.values.iter().any(|held| held == value) {
            meaning.values.push(value.into());
        }
    }
}

/// Each projection goes by the name that its model's page gives it, and by any in the table.
fn add_roles<'a>(vocabulary: &mut Vocabulary, words: &Words, needs: impl Iterator<Item = &'a Need>) {
    for Need { role, .. } in needs {
        // What follows a comma only says in which layers.
        let name = role.split(',').next().unwrap_or(role);
        let short = name.strip_suffix("projection").map(|start| [name.to_owned(), format!("{start}proj")]);
        for phrase in short.iter().flatten().chain(words.roles.get(name).into_iter().flatten()) {
            define(vocabulary, phrase, Sense::Role, [role.as_str()]);
        }
    }
}

fn add_primitives(vocabulary: &mut Vocabulary, words: &Words) {
    for primitive in Primitive::all() {
        let name = &*primitive.name;
        let others = words.primitives.get(name).into_iter().flatten().map(String::as_str);
        // `flash mla` is one library's kernel.
        let own =
            primitive.words.iter().map(|word| &**word).filter(|word| !words.libraries.contains_key(&joined(word)));
        for phrase in own.chain(others).chain([name]) {
            define(vocabulary, phrase, Sense::Primitive, [name]);
        }
        let called = primitive.sizes.iter().flat_map(|size| size.words.iter().map(move |word| (&**word, size)));
        for (phrase, size) in called.chain(primitive.sizes.iter().map(|size| (&*size.name, size))) {
            vocabulary.sizes.entry(joined(phrase)).or_default().insert(name.into(), size.name.to_string());
        }
        let common = primitive.sizes.iter().filter(|size| size.rare != Some(true));
        let described = common.clone().map(|size| [size.name.to_string(), size.summary.to_string()]).collect();
        let sizes: Vec<_> = common.map(|size| size.name.to_string()).collect();
        let usual = || words.lone["default"].iter().filter(|size| sizes.contains(size)).take(1).cloned().collect();
        let lone = words.lone.get(name).cloned().unwrap_or_else(usual);
        let shapes = words.shapes.get(name).cloned().unwrap_or_else(|| vec![sizes]);
        let needed = primitive.sizes.iter().filter(|size| size.default.is_none()).map(|size| size.name.to_string());
        let implied = words.implied.get(name).cloned().unwrap_or_default();
        vocabulary.primitives.insert(
            name.into(),
            Numbers {
                lone,
                shapes,
                title: primitive.title.to_string(),
                sizes: described,
                needed: needed.collect(),
                implied,
            },
        );
    }
}

fn add_dtypes<'a>(vocabulary: &mut Vocabulary, words: &Words, used: impl Iterator<Item = &'a str>) {
    let mut add = |phrase: &str, usual: &str| {
        let precision = Precision::of(usual).map(Precision::word);
        define(vocabulary, phrase, Sense::Dtype, [usual].into_iter().chain(precision));
    };
    for usual in used.filter(|usual| has_digit(usual)) {
        add(usual, usual);
    }
    for usual in Precision::WORDS {
        add(usual, usual);
    }
    for (alias, usual) in dtype::ALIASES {
        add(alias, usual);
        add(usual, usual);
    }
    for (usual, phrases) in &words.dtypes {
        for phrase in phrases.iter().chain([usual]) {
            add(phrase, usual);
        }
    }
}

fn add_gpus(vocabulary: &mut Vocabulary, words: &Words) {
    vocabulary.gpu_details = words.gpu_details.clone();
    for gpu in Gpu::all() {
        vocabulary.gpus.insert(gpu.id.into(), gpu.architecture.into());
        for phrase in gpu_phrases(gpu) {
            define(vocabulary, &phrase, Sense::Gpu, [gpu.id]);
        }
        define(vocabulary, gpu.architecture, Sense::Gpu, [gpu.architecture, gpu.id]);
        let after_model = [gpu.id, gpu.device].map(|name| tokens(name).into_iter().skip_while(|word| !has_digit(word)));
        let details = after_model.into_iter().flat_map(|words| words.skip(1));
        for detail in details.filter(|word| word.contains(char::is_alphabetic)) {
            vocabulary.gpu_details.entry(detail).or_default().push(gpu.id.into());
        }
    }
    for (phrase, names) in &words.gpus {
        let members =
            Gpu::all().iter().filter(|gpu| names.iter().any(|name| name == gpu.architecture)).map(|gpu| gpu.id);
        define(vocabulary, phrase, Sense::Gpu, names.iter().map(String::as_str).chain(members));
    }
}

/// Each stretch of its names that holds the model's number, and is more than a number: `rtx 3090`, `a100 sxm`.
fn gpu_phrases(gpu: &Gpu) -> Vec<String> {
    let mut phrases = Vec::new();
    let short = tokens(gpu.id);
    for words in [gpu.id, gpu.device].map(tokens) {
        let Some(model) = words.iter().position(|word| has_digit(word)) else { continue };
        // What follows the number in a device's name is a detail, which other cards may share in another order.
        let last = if words == short { words.len() - 1 } else { model };
        for start in 0..=model {
            phrases.extend((model..=last).map(|end| words[start..=end].concat()));
        }
    }
    phrases.retain(|phrase| phrase.contains(char::is_alphabetic));
    phrases
}

/// The family, with any of its version and any of its size: `llama`, `llama 3`, `llama 70b`, `llama 3.1 70b`.
fn model_phrases(name: &str) -> Vec<String> {
    let words = tokens(name);
    let is_size = |word: &String| word.ends_with('b') && has_digit(word);
    let (version, size) = words.split_at(words.iter().position(is_size).unwrap_or(words.len()));
    let family = version.first().map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned());
    let heads = family.into_iter().chain((1..=version.len()).map(|end| version[..end].concat()));
    let phrases = heads.flat_map(|head| (0..=size.len()).map(move |end| head.clone() + &size[..end].concat()));
    phrases.chain([words.concat()]).filter(|phrase| phrase.contains(char::is_alphabetic)).collect()
}
