//! Writing new manifests, for `add`, `sign` and `import`.
//!
//! A [`Batch`] collects candidates, reuses what the catalog has, keeps names distinct, validates the
//! result with the catalog, and lays it out as new files.

pub mod device;
pub mod workload;

use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde_json::{Value, json};

use crate::catalog::{Catalog, Context, resolve};
use crate::diagnostic::{Diagnostic, Fault};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::limits;
use crate::manifest::file::File;
use crate::manifest::*;
use crate::store::{self, additions::NewFile};
use crate::text::{clip, slug};
use crate::workspace::Workspace;

/// The path in findings about candidates, whose line is then the candidate's number.
const CANDIDATES: &str = "~new";

/// A manifest in the making.
#[derive(Clone, Debug)]
pub struct Draft {
    pub metadata: Value,
    pub spec: Value,
}

impl Draft {
    /// `name` may be any text.
    pub fn new(name: &str, title: &str, spec: Value) -> Self {
        Self { metadata: json!({"name": slug(name), "title": clip(title, 200)}), spec }
    }

    pub fn label(mut self, key: &str, value: Option<&str>) -> Self {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            self.metadata["labels"][key] = clip(value, 200).into();
        }
        self
    }

    pub fn describe(mut self, description: Option<&str>) -> Self {
        self.metadata["description"] = json!(description.map(|text| clip(text, 2000)));
        self
    }

    pub fn title(&self) -> &str {
        self.metadata["title"].as_str().unwrap_or_default()
    }

    pub fn document(self, kind: Kind) -> Result<Document, Fault> {
        let mut manifest = json!({"apiVersion": API_VERSION, "kind": kind});
        (manifest["metadata"], manifest["spec"]) = (self.metadata, self.spec);
        Document::from_json(&manifest)
    }

    /// With the start of its digest after its name, for kinds that have many alike.
    pub fn unique_document(self, kind: Kind) -> Result<Document, Fault> {
        let mut document = self.document(kind)?;
        add_suffix(&mut document);
        Ok(document)
    }
}

fn add_suffix(document: &mut Document) {
    let name = format!("{}-{}", &document.name()[..document.name().len().min(180)], document.digest().short());
    document.editorial().0.name = Name::parse(&name).expect("a name with a suffix is a name");
}

/// A fault in what the flags asked for.
pub fn misuse(flag: &str) -> impl Fn(Fault) -> Error {
    move |fault| Error::usage(format!("{flag}: {fault}"))
}

pub struct Batch<'w> {
    pub workspace: &'w Workspace,
    path: Arc<str>,
    candidates: Vec<Document>,
    index: HashMap<Digest, usize>,
    /// Every name in use, by the noun of its kind.
    names: HashMap<(&'static str, String), Digest>,
}

impl<'w> Batch<'w> {
    pub fn new(workspace: &'w Workspace) -> Self {
        let all = workspace.catalog.documents().iter().chain(workspace.catalog.repeats());
        let names =
            all.map(|document| ((document.kind().noun(), document.name().to_owned()), document.digest())).collect();
        Self { workspace, path: CANDIDATES.into(), candidates: Vec::new(), index: HashMap::default(), names }
    }

    pub fn find(&self, digest: Digest) -> Option<&Document> {
        self.workspace.catalog.find(digest).or_else(|| self.candidate(digest))
    }

    fn candidate(&self, digest: Digest) -> Option<&Document> {
        self.index.get(&digest).map(|index| &self.candidates[*index])
    }

    /// For a digest that this batch handed out.
    pub fn get<S: Held>(&self, digest: Digest) -> &Manifest<S> {
        self.find(digest).and_then(Document::to).expect("the batch holds it")
    }

    pub fn called(&self, kind: Kind, name: &str) -> Option<&Document> {
        self.find(*self.names.get(&(kind.noun(), name.to_owned()))?)
    }

    pub fn add(&mut self, kind: Kind, draft: Draft) -> Result<Digest, Fault> {
        Ok(self.adopt(draft.document(kind)?))
    }

    /// A name that is taken gets a suffix, or published references to it would become ambiguous.
    pub fn adopt(&mut self, mut document: Document) -> Digest {
        let (digest, kind) = (document.digest(), document.kind());
        if self.find(digest).is_some() {
            return digest;
        }
        if self.called(kind, document.name()).is_some() {
            add_suffix(&mut document);
        }
        *document.editorial().1 = Origin::line(&self.path, self.candidates.len() + 1);
        self.names.insert((kind.noun(), document.name().to_owned()), digest);
        self.index.insert(digest, self.candidates.len());
        self.candidates.push(document);
        digest
    }

    /// Projects and sources are referred to by name, so one that is there already is reused. Returns the name.
    pub fn add_named(&mut self, document: Document) -> String {
        if self.called(document.kind(), document.name()).is_some() {
            return document.name().to_owned();
        }
        let digest = self.adopt(document);
        self.find(digest).map(|found| found.name().to_owned()).unwrap_or_default()
    }

    pub fn project(&mut self, name: &str, repository: Option<&str>) -> Result<String, Fault> {
        let draft = Draft::new(name, name, json!({"name": clip(name, 200), "repository": repository}));
        Ok(self.add_named(draft.document(Kind::Project)?))
    }

    /// What a flag means by `text`: a manifest file, or a name, digest or id in the catalog.
    pub fn named(&mut self, flag: &str, text: &str, kinds: &[Kind]) -> Result<Digest> {
        if !names_a_file(text) {
            return self.workspace.catalog.lookup(text, kinds).map(Document::digest).map_err(misuse(flag));
        }
        let file = File::parse(&text.into(), &store::read(Path::new(text), limits::MANIFEST_FILE_BYTES)?);
        let documents = resolve::outside(&file, &self.workspace.snapshot.files()).map_err(Error::Invalid)?;
        let wanted: Vec<_> =
            documents.iter().filter(|found| kinds.contains(&found.kind())).map(Document::digest).collect();
        let [digest] = wanted[..] else {
            let noun = kinds[0].noun();
            return Err(Error::usage(format!(
                "{flag}: {text} holds {}, and must hold one.",
                crate::text::count(wanted.len(), noun)
            )));
        };
        for document in
            documents.into_iter().filter(|document| document.kind() < Kind::Run || document.digest() == digest)
        {
            self.adopt(document);
        }
        Ok(digest)
    }

    /// What a manifest cannot be read without: its references, its project and its source.
    pub fn needs(&self, document: &Document) -> Vec<Digest> {
        let project = document.metadata().label("project").and_then(|name| self.called(Kind::Project, name));
        let source = document.to::<Run>().and_then(|run| self.called(Kind::Source, run.spec.source()?));
        let named = project.into_iter().chain(source).map(Document::digest);
        document.links().iter().map(|link| link.target.digest()).chain(named).collect()
    }

    /// The candidates among `roots` and what they need, by kind and then in the order they were added.
    pub fn closure(&self, roots: impl IntoIterator<Item = Digest>) -> Vec<Document> {
        let (mut open, mut seen): (Vec<_>, HashSet<usize>) = (roots.into_iter().collect(), HashSet::default());
        while let Some(digest) = open.pop() {
            if let Some(index) = self.index.get(&digest).filter(|index| seen.insert(**index)) {
                open.extend(self.needs(&self.candidates[*index]));
            }
        }
        let mut order: Vec<_> = seen.into_iter().collect();
        order.sort_by_key(|index| (self.candidates[*index].kind(), *index));
        order.into_iter().map(|index| self.candidates[index].clone()).collect()
    }

    /// The catalog as it would be with another file, and the findings that this brings.
    fn with(&self, file: &File, path: &str) -> (Option<Catalog>, Vec<Diagnostic>) {
        let Workspace { snapshot, config, as_of, .. } = self.workspace;
        let context = Context { trust: &config.trust, as_of: *as_of };
        let (catalog, mut findings) = Catalog::build(&[snapshot.files(), vec![file]].concat(), Vec::new(), context);
        findings.retain(|finding| *finding.path == *path || finding.is_error());
        (catalog, findings)
    }

    pub fn validate_file(&self, path: &str, bytes: &[u8]) -> (Option<Catalog>, Vec<Diagnostic>) {
        self.with(&File::parse(&path.into(), bytes), path)
    }

    /// The findings that adding `documents` would bring, each with the candidate that it is about.
    pub fn validate(&self, documents: &[Document]) -> Vec<(Option<Digest>, Diagnostic)> {
        let (_, findings) = self.with(&File { documents: documents.to_vec(), ..File::default() }, &self.path);
        let subject = |finding: &Diagnostic| {
            (finding.path == self.path).then(|| self.candidates[finding.at.line as usize - 1].digest())
        };
        findings.into_iter().map(|finding| (subject(&finding), finding)).collect()
    }

    /// A file whose name ends in a hash of its content, so that two pull requests never add
    /// different files under one name. `stem` is from `records/`.
    pub fn file(&self, stem: &str, documents: &[Document]) -> NewFile {
        let schema = match &self.workspace.config.base_url {
            Some(base) => format!("{base}/schemas/{}", schemas::ANY_KIND),
            None => format!("{}site/schemas/{}", "../".repeat(stem.split('/').count()), schemas::ANY_KIND),
        };
        let bytes = write::yaml(documents, &schema).into_bytes();
        NewFile { path: format!("{stem}-{}.yaml", Digest::of_bytes(&bytes).short()), bytes }
    }
}

pub fn names_a_file(text: &str) -> bool {
    let ending = Path::new(text).extension().map(|ending| ending.to_ascii_lowercase());
    text.contains(['/', '\\'])
        || (ending.is_some_and(|e| e == "yaml" || e == "yml" || e == "json") && Path::new(text).is_file())
}
