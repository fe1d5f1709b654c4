//! New manifests beside a catalog: reusing what it has, keeping names distinct, validating, and making files.

use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::draft::{Draft, add_suffix};
use super::misuse;
use crate::base::digest::Digest;
use crate::base::error::{Error, Result};
use crate::base::finding::{Fault, Finding};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{count, essence, is_same_name, slug};
use crate::catalog::workspace::Workspace;
use crate::catalog::{Catalog, Context, admission, resolve};
use crate::manifest::file::File;
use crate::manifest::points::{Points, PointsFile};
use crate::manifest::*;
use crate::store;
use crate::store::additions::NewFile;

pub struct Batch<'w> {
    pub workspace: &'w Workspace,
    path: Arc<str>,
    candidates: Vec<Document>,
    index: HashMap<Digest, usize>,
    /// Of the tables among the candidates.
    points: HashMap<Digest, Arc<Points>>,
    /// Every name in use, by the noun of its kind.
    names: HashMap<(&'static str, String), Digest>,
    /// A site's manifests that the catalog lacks. One becomes a candidate when it is borrowed.
    pub(super) offered: Vec<&'w Document>,
    /// What is written with an addition though that does not refer to it, such as its operation's classification.
    pub(super) companions: Vec<Digest>,
}

impl<'w> Batch<'w> {
    pub fn new(workspace: &'w Workspace) -> Self {
        let all = workspace.catalog.documents().iter().chain(workspace.catalog.repeats());
        let names =
            all.map(|document| ((document.kind().noun(), document.name().to_owned()), document.digest())).collect();
        Self {
            workspace,
            path: UNWRITTEN.into(),
            candidates: Vec::new(),
            index: HashMap::default(),
            points: HashMap::default(),
            names,
            offered: Vec::new(),
            companions: Vec::new(),
        }
    }

    /// Lets flags name the manifests of a site too, but for those that were withdrawn there.
    pub fn offer(&mut self, documents: &'w [Document]) {
        let corrections = || documents.iter().filter(|document| document.kind() == Kind::Correction);
        let ever_corrected: HashSet<_> = corrections().filter_map(Document::subject).collect();
        let standing = corrections().filter(|correction| !ever_corrected.contains(&correction.digest()));
        let withdrawn: HashSet<_> = standing.filter_map(Document::subject).collect();
        let is_new = |document: &&Document| self.workspace.catalog.find(document.digest()).is_none();
        self.offered = documents.iter().filter(is_new).filter(|it| !withdrawn.contains(&it.digest())).collect();
    }

    /// Makes a candidate of a manifest that was offered, and of all that it refers to. An operation brings its
    /// classification, without which its runs would be held to no physical bound.
    pub(super) fn borrow(&mut self, digest: Digest) {
        let mut open = vec![digest];
        while let Some(digest) = open.pop() {
            let Some(place) = self.offered.iter().position(|document| document.digest() == digest) else { continue };
            let document = self.offered.swap_remove(place);
            self.adopt(document.clone());
            open.extend(document.links().iter().map(|link| link.target.digest()));
            let classifications = self.offered.iter().filter(|other| other.kind() == Kind::Classification);
            for classification in classifications.filter(|other| other.subject() == Some(digest)) {
                self.companions.push(classification.digest());
                open.push(classification.digest());
            }
        }
    }

    /// Has a candidate written with whatever is added.
    pub fn include(&mut self, digest: Digest) {
        self.companions.push(digest);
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

    pub fn add<S: Spec>(&mut self, draft: &Draft<S>) -> Result<Digest, Fault> {
        Ok(self.adopt(draft.document()?))
    }

    /// A name that is taken gets a suffix, or published references to it would become ambiguous.
    pub fn adopt(&mut self, mut document: Document) -> Digest {
        let digest = document.digest();
        let kind = document.kind();
        if self.find(digest).is_some() {
            return digest;
        }
        if self.called(kind, document.name()).is_some() {
            add_suffix(&mut document);
        }
        *document.origin_mut() = Origin::line(&self.path, self.candidates.len() + 1);
        self.names.insert((kind.noun(), document.name().to_owned()), digest);
        self.index.insert(digest, self.candidates.len());
        self.candidates.push(document);
        digest
    }

    pub fn adopt_table(&mut self, table: Document, points: Arc<Points>) -> Digest {
        self.points.insert(table.digest(), points);
        self.adopt(table)
    }

    /// The CSV file of a candidate, if it is a table.
    fn points_file(&self, document: &Document) -> Option<File> {
        let table = document.to::<MeasurementTable>()?;
        let content = Ok((self.points.get(&table.digest())?.clone(), table.spec.points.digest));
        Some(File { points: Some(PointsFile { path: table.points_path().into(), content }), ..File::default() })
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
        let spec = Project { repository: parse_optional(repository)?, ..Project::new(Text::clipped(name)) };
        let spelled = slug(&name.replace('+', " plus ").replace('#', " sharp "));
        let hashed = format!("{spelled:.80}-{}", Digest::of_bytes(essence(name).as_bytes()).short());
        let holder = |handle: &str| self.called(Kind::Project, handle)?.to::<Project>().map(|found| &found.spec.name);
        // `C`, `C++` and `C#` have one slug, and it may be any of them that has it already.
        let is_rival = |other: &Text<200>| slug(other) == slug(name) && !is_same_name(other, &spec.name);
        let plain = slug(name);
        let handle = if holder(&plain).is_some_and(|other| !is_rival(other)) {
            plain
        } else if holder(&spelled).is_some_and(is_rival) {
            hashed
        } else {
            spelled
        };
        Ok(self.add_named(Draft::new(&handle, name, spec).document()?))
    }

    /// What a flag means by `text`: a manifest file, or a name, digest or id in the catalog.
    pub fn named(&mut self, flag: &str, text: &str, kinds: &[Kind]) -> Result<Digest> {
        if !names_a_file(text) {
            let catalog = &self.workspace.catalog;
            let others = self.offered.iter().copied().chain(&self.candidates);
            let found = catalog.lookup(text, kinds).or_else(|_| catalog.lookup_beside(others, text, kinds));
            let digest = found.map_err(misuse(flag))?.digest();
            self.borrow(digest);
            return Ok(digest);
        }
        let file = File::parse(&text.into(), &store::read(Path::new(text), limits::MANIFEST_FILE_BYTES)?);
        let documents = resolve::outside(&file, &self.workspace.snapshot.files()).map_err(Error::Invalid)?;
        let wanted: Vec<_> =
            documents.iter().filter(|found| kinds.contains(&found.kind())).map(Document::digest).collect();
        let [digest] = wanted[..] else {
            let noun = kinds[0].noun();
            return Err(Error::usage(format!(
                "{flag}: {text} holds {}, and must hold one.",
                count(wanted.len(), noun)
            )));
        };
        for document in
            documents.into_iter().filter(|document| document.role() == Role::Part || document.digest() == digest)
        {
            self.adopt(document);
        }
        Ok(digest)
    }

    pub fn named_if_given(&mut self, flag: &str, text: Option<&str>, kinds: &[Kind]) -> Result<Option<Digest>> {
        text.map(|text| self.named(flag, text, kinds)).transpose()
    }

    /// What a manifest cannot be read without: its references, its project and its source.
    pub fn needs(&self, document: &Document) -> Vec<Digest> {
        let project = document.metadata().label("project").and_then(|name| self.called(Kind::Project, name));
        let source = document.source().and_then(|slug| self.called(Kind::Source, slug));
        let named = project.into_iter().chain(source).map(Document::digest);
        document.links().iter().map(|link| link.target.digest()).chain(named).collect()
    }

    /// The candidates among `roots` and what they need, by kind and then in the order they were added.
    pub fn closure(&self, roots: impl IntoIterator<Item = Digest>) -> Vec<Document> {
        let mut open: Vec<_> = roots.into_iter().collect();
        let mut seen = HashSet::default();
        while let Some(digest) = open.pop() {
            if let Some(index) = self.index.get(&digest).filter(|index| seen.insert(**index)) {
                open.extend(self.needs(&self.candidates[*index]));
            }
        }
        let mut order: Vec<_> = seen.into_iter().collect();
        order.order_by_key(|index| (self.candidates[*index].kind(), *index));
        order.into_iter().map(|index| self.candidates[index].clone()).collect()
    }

    /// The catalog as it would be with another file, and the findings that this brings.
    fn with(&self, file: &File, path: &str) -> (Option<Catalog>, Vec<Finding>) {
        let Workspace { snapshot, settings, as_of, .. } = self.workspace;
        let context = Context { trust: &settings.trust, as_of: *as_of };
        let points: Vec<_> = file.documents.iter().filter_map(|document| self.points_file(document)).collect();
        let files: Vec<_> = snapshot.files().into_iter().chain([file]).chain(&points).collect();
        let (catalog, mut findings) = Catalog::build(&files, Vec::new(), context);
        admission::judge(catalog.as_ref(), &mut findings, &|digest| self.workspace.catalog.find(digest).is_none());
        findings.retain(|finding| *finding.path == *path || finding.is_error());
        (catalog, findings)
    }

    pub fn validate_file(&self, path: &str, bytes: &[u8]) -> (Option<Catalog>, Vec<Finding>) {
        self.with(&File::parse(&path.into(), bytes), path)
    }

    /// The catalog as it would be with `documents`, unless they break a rule.
    pub fn catalog_with(&self, documents: &[Document]) -> Option<Catalog> {
        self.with(&File { documents: documents.to_vec(), ..File::default() }, &self.path).0
    }

    /// As [`Self::catalog_with`], with the findings that `documents` bring, and the candidate that each is about.
    pub fn validate(&self, documents: &[Document]) -> (Option<Catalog>, Vec<(Option<Digest>, Finding)>) {
        let (catalog, findings) = self.with(&File { documents: documents.to_vec(), ..File::default() }, &self.path);
        let subject = |finding: &Finding| {
            (finding.path == self.path).then(|| self.candidates[finding.at.line as usize - 1].digest())
        };
        (catalog, findings.into_iter().map(|finding| (subject(&finding), finding)).collect())
    }

    /// A file whose name ends in a hash of its content, so that two pull requests never add
    /// different files under one name. `stem` is from `records/`.
    pub fn file(&self, stem: &str, documents: &[Document]) -> NewFile {
        let schema = match &self.workspace.settings.base_url {
            Some(base) => format!("{base}/schemas/{}", schemas::ANY_KIND),
            None => format!("{}site/schemas/{}", "../".repeat(stem.split('/').count()), schemas::ANY_KIND),
        };
        let bytes = crate::yaml::write::yaml(documents, &schema).into_bytes();
        NewFile { path: format!("{stem}-{}.yaml", Digest::of_bytes(&bytes).short()), bytes }
    }

    /// The points of a table that this batch adopted, and beside them its manifest under the same name.
    pub fn table_files(&self, folder: &str, table: &Document) -> [NewFile; 2] {
        let name = &table.to::<MeasurementTable>().expect("it is a table").spec.points.file;
        let stem = format!("{folder}/{}", name.trim_end_matches(".csv"));
        let manifest = NewFile { path: format!("{stem}.yaml"), ..self.file(&stem, std::slice::from_ref(table)) };
        [NewFile { path: format!("{folder}/{name}"), bytes: self.points[&table.digest()].to_csv().into() }, manifest]
    }
}

pub fn names_a_file(text: &str) -> bool {
    let ending = Path::new(text).extension().map(|ending| ending.to_ascii_lowercase());
    text.contains(['/', '\\'])
        || (ending.is_some_and(|e| e == "yaml" || e == "yml" || e == "json") && Path::new(text).is_file())
}
