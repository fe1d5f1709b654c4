//! The JSON of search: the index, its vocabulary and its shards.
//!
//! Runs are stored in rank order, so that a reader picks the first that fits and never ranks.

use std::collections::BTreeMap;
use std::sync::Arc;

use kernelindex_core::base::digest::Id;
use kernelindex_core::rank::Evidence;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Raise it with any change that would make an older program misread the index or its shards.
pub const VERSION: u32 = 2;

/// `search/index.json`: enough to read a query, and to tell which shards may answer it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Index {
    pub schema_version: u8,
    pub search_version: u32,
    pub vocabulary: Vocabulary,
    pub examples: Vec<Example>,
    /// In order.
    pub terms: Vec<String>,
    /// Short titles first, since a word says more about them.
    pub shards: Vec<ShardEntry>,
}

/// What people's words mean. A phrase is keyed by its letters and digits alone, as in `rmsnorm`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Vocabulary {
    pub phrases: BTreeMap<String, Meaning>,
    pub grammar: Grammar,
    /// The size that a phrase names, in each primitive that has one.
    pub sizes: BTreeMap<String, BTreeMap<String, String>>,
    pub primitives: BTreeMap<String, Numbers>,
    /// Two primitives that one query names, and the one that they mean together.
    pub merges: Vec<[String; 3]>,
    /// The terms that a phrase prefers, and does not insist on.
    pub leanings: BTreeMap<String, Vec<String>>,
    /// Each GPU's architecture, by its short name.
    pub gpus: BTreeMap<String, String>,
    /// Words that narrow the GPU before them, such as `80gb`, with the GPUs that they fit.
    pub gpu_details: BTreeMap<String, Vec<String>>,
    pub models: BTreeMap<String, Vec<Need>>,
    pub reports: BTreeMap<String, ModelPages>,
}

impl Vocabulary {
    pub fn is(&self, phrase: &str, sense: Sense) -> bool {
        self.phrases.get(phrase).is_some_and(|meaning| meaning.kind == sense)
    }
}

/// The small words that shape a question. `words.toml` says what each list is for.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Grammar {
    pub spellings: BTreeMap<String, String>,
    pub articles: Vec<String>,
    pub after_negations: Vec<String>,
    pub phases: Vec<String>,
    pub everyday: Vec<String>,
    pub counts: BTreeMap<String, String>,
    pub before_counts: Vec<String>,
    pub suffixes: Vec<String>,
    pub signs: Vec<String>,
    pub comparing: Vec<String>,
    pub serving: Vec<String>,
    pub serving_filler: Vec<String>,
}

/// Where a model's reports are.
#[derive(Serialize, Deserialize)]
pub struct ModelPages {
    pub title: String,
    /// The degrees of tensor parallelism that have a page on each GPU, the usual one first.
    pub degrees: BTreeMap<String, Vec<i64>>,
}

#[derive(Serialize, Deserialize)]
pub struct Meaning {
    pub kind: Sense,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
}

/// What a meaning's values are.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sense {
    /// None: the phrase is passed over.
    Filler,
    /// None: it names something that the catalog may lack, and is no slip for another word.
    Name,
    /// None: before a number it asks for a range, which is refused. Elsewhere it is passed over.
    Bound,
    /// None: it rules out what follows it.
    Exclusion,
    /// None: it asks for something other than the fastest runs.
    Unanswerable,
    /// None, for these two: they start the name of a GPU that the vocabulary may lack. A number can follow a series.
    Maker,
    Series,
    /// None: a number after it is a version, of which search knows nothing.
    Software,
    Primitive,
    /// The title of some operations. Its values are their primitives.
    Operation,
    /// Terms, of which its runs have one.
    Library,
    /// Short names and architectures.
    Gpu,
    /// The usual spelling, then its precision.
    Dtype,
    Pass,
    Model,
    /// The places in a model that it may mean, as a need's `role` has them.
    Role,
    /// Terms, of which one must hold.
    Terms,
}

/// Which of a primitive's sizes are meant by numbers without names.
#[derive(Serialize, Deserialize)]
pub struct Numbers {
    /// By one number.
    pub lone: Vec<String>,
    /// By several, in order.
    pub shapes: Vec<Vec<String>>,
    pub title: String,
    /// All but the rare ones, each with what it is.
    pub sizes: Vec<[String; 2]>,
    /// The sizes that have no default.
    pub needed: Vec<String>,
    /// A size, and the one whose value it has unless it is stated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub implied: Vec<[String; 2]>,
}

/// A kernel that a model needs.
#[derive(Serialize, Deserialize)]
pub struct Need {
    pub role: String,
    pub tp: i64,
    pub primitive: String,
    pub sizes: BTreeMap<String, i64>,
    /// One that must be true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
}

/// A query that has an answer, and one group that matches it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Example {
    pub query: String,
    pub group: Id,
}

/// Written as its name and the gaps between its places, which are shorter than the places.
pub struct ShardEntry {
    pub name: String,
    /// Where in the index's `terms` each term of its groups and runs is, in order.
    pub places: Vec<usize>,
}

/// Some groups of one operation.
#[derive(Serialize, Deserialize)]
pub struct Shard {
    pub operation: String,
    pub id: Id,
    pub primitive: Option<String>,
    pub variant: Option<String>,
    /// The operation's, which hold for each group.
    pub terms: Vec<String>,
    /// Lists that many of its runs share.
    #[serde(rename = "runTerms")]
    pub run_terms: Vec<Arc<[String]>>,
    pub groups: Vec<IndexedGroup>,
}

#[derive(Serialize, Deserialize)]
pub struct IndexedGroup {
    pub id: Id,
    /// The shard's groups that measure one metric of one workload on one GPU are neighbours, and share this number.
    pub case: usize,
    pub workload: String,
    pub gpu: String,
    /// "mean latency".
    pub measure: String,
    pub protocol: String,
    /// Only where another group of the case differs in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<String>,
    pub size: usize,
    #[serde(rename = "isOnRunPage", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_run_page: bool,
    pub terms: Vec<String>,
    pub runs: Vec<IndexedRun>,
}

#[derive(Serialize, Deserialize)]
pub struct IndexedRun {
    pub id: Id,
    pub name: String,
    pub rank: Option<usize>,
    pub evidence: Evidence,
    #[serde(flatten)]
    pub words: RunWords,
    /// Places in its shard's `run_terms`: its implementation's terms, then its own.
    pub terms: [usize; 2],
}

/// What an answer says of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunWords {
    /// "2.66 ms".
    pub value: String,
    /// "51.7 TFLOP/s, 77% of peak fp32 arithmetic".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<String>,
    /// "tied with torch".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    /// The caveats and other notes that cast doubt on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<String>,
    /// The command that installs what was measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub install: Option<String>,
}

impl Index {
    /// In order. An index that was read may name places that it lacks, and those stand for nothing.
    pub fn terms_of<'i>(&'i self, shard: &'i ShardEntry) -> impl Iterator<Item = &'i String> + Clone {
        shard.places.iter().filter_map(|place| self.terms.get(*place))
    }

    /// The terms that start with `prefix`, each with the rest of it.
    pub fn under<'i>(&'i self, prefix: &str) -> impl Iterator<Item = (&'i str, &'i str)> {
        let start = self.terms.partition_point(|term| term.as_str() < prefix);
        self.terms[start..].iter().map_while(move |term| Some((term.as_str(), term.strip_prefix(prefix)?)))
    }
}

impl IndexedGroup {
    /// The first few runs other than the one at this place.
    pub fn rivals(&self, own: usize) -> impl Iterator<Item = &IndexedRun> {
        self.runs.iter().enumerate().filter(move |(at, _)| *at != own).map(|(_, run)| run).take(3)
    }
}

impl Shard {
    /// A shard that was read may name places that it lacks, and those stand for nothing.
    pub fn terms_of<'s>(&'s self, run: &'s IndexedRun) -> impl Iterator<Item = &'s String> + Clone {
        run.terms.iter().filter_map(|place| self.run_terms.get(*place)).flat_map(|terms| terms.iter())
    }
}

impl Serialize for ShardEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let before = [&0].into_iter().chain(&self.places);
        let gaps: Vec<_> = self.places.iter().zip(before).map(|(place, before)| place - before).collect();
        (&self.name, gaps).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ShardEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, gaps) = <(String, Vec<usize>)>::deserialize(deserializer)?;
        let mut places = Vec::with_capacity(gaps.len());
        for gap in gaps {
            places.push(gap.saturating_add(places.last().copied().unwrap_or(0)));
        }
        Ok(Self { name, places })
    }
}
