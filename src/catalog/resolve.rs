//! Names to digests. Kinds are taken in order, since each refers only to those before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::digest::Digest;
use crate::manifest::file::{File, Lost};
use crate::manifest::{Document, Kind, Link, Ref, Scalar};
use crate::text::{list, quote, suggest};

/// A suggestion compares a name with every other, so only the first unknown names get one.
const SUGGESTIONS: usize = 200;
/// Enough namesakes to tell that a name is ambiguous, and to list some.
const NAMESAKES: usize = 8;

#[derive(Default)]
pub struct Resolved {
    /// Manifests whose references all hold, each spec once.
    pub documents: Vec<Document>,
    pub repeats: Vec<Document>,
    /// The others. One that holds no name still has a digest.
    pub unsound: Vec<Document>,
    /// The project of each implementation that names one.
    pub projects: HashMap<Digest, Digest>,
    pub sources: HashMap<String, Digest>,
    index: HashMap<Digest, usize>,
}

impl Resolved {
    pub fn find(&self, digest: Digest) -> Option<&Document> {
        self.index.get(&digest).map(|index| &self.documents[*index])
    }
}

/// A manifest as written, with the index of its file.
type Written<'a> = (usize, &'a Document);

/// Manifests of one name, each with whether it is sound.
type Namesakes = Vec<(Document, bool)>;

struct Resolver<'a> {
    written: Vec<Written<'a>>,
    trust_digests: bool,
    lost: Vec<&'a Lost>,
    /// Kinds with a manifest whose digest cannot be known.
    uncertain: HashSet<Option<Kind>>,
    /// Names that something refers to. Only these are indexed.
    wanted: HashSet<String>,
    /// By file, and under `None` for the whole catalog.
    names: HashMap<(Option<usize>, &'a str), Namesakes>,
    unsound: HashSet<Digest>,
    suggested: AtomicUsize,
    done: Resolved,
}

pub fn resolve(files: &[&File]) -> (Resolved, Vec<Diagnostic>) {
    run(files, false)
}

/// The manifests of a file from outside the catalog, in file order, with names looked up in it and
/// then in `others`. Digests are taken as stated.
pub fn outside(file: &File, others: &[&File]) -> Result<Vec<Document>, Vec<Diagnostic>> {
    let Some(path) = file.documents.iter().find(|found| found.refers_by_name()).map(|found| &found.origin().path)
    else {
        return if file.findings.is_empty() { Ok(file.documents.clone()) } else { Err(file.findings.clone()) };
    };
    let (resolved, mut findings) = run(&[&[file], others].concat(), true);
    let mut documents: Vec<_> = resolved.documents.into_iter().chain(resolved.repeats).collect();
    documents.retain(|document| Arc::ptr_eq(&document.origin().path, path));
    documents.sort_by_key(|document| document.origin().at);
    if documents.len() == file.documents.len() && file.findings.is_empty() {
        return Ok(documents);
    }
    // The cause may lie in the catalog, in a manifest that this file names.
    if findings.iter().any(|finding| finding.path == *path) || !file.findings.is_empty() {
        findings.retain(|finding| finding.path == *path);
    } else {
        findings.extend(others.iter().flat_map(|other| other.findings.iter().cloned()));
    }
    findings.extend(file.findings.iter().cloned());
    crate::diagnostic::sort(&mut findings);
    Err(findings)
}

fn run(files: &[&File], trust_digests: bool) -> (Resolved, Vec<Diagnostic>) {
    let written: Vec<_> =
        files.iter().enumerate().flat_map(|(index, file)| file.documents.iter().map(move |doc| (index, doc))).collect();
    let lost: Vec<_> = files.iter().flat_map(|file| &file.lost).collect();
    let mut tiers = vec![Vec::new(); Kind::WORDS.len()];
    written.iter().for_each(|item| tiers[item.1.kind() as usize].push(*item));
    let mut resolver = Resolver {
        wanted: written.par_iter().flat_map_iter(|(_, document)| names_in(document)).collect(),
        uncertain: lost.iter().map(|lost| lost.kind).collect(),
        names: HashMap::default(),
        unsound: HashSet::default(),
        suggested: AtomicUsize::new(0),
        done: Resolved::default(),
        written,
        trust_digests,
        lost,
    };
    resolver.done.index.reserve(resolver.written.len());
    let mut findings = Vec::new();
    for tier in tiers {
        let outcomes: Vec<_> = tier.par_iter().map(|item| resolver.link(*item)).collect();
        for (item, outcome) in tier.into_iter().zip(outcomes) {
            resolver.admit(item, outcome, &mut findings);
        }
    }
    (resolver.done, findings)
}

fn project_label(document: &Document) -> Option<String> {
    let label = (document.kind() == Kind::Implementation).then(|| document.metadata().label("project"));
    label.flatten().map(str::to_lowercase)
}

fn names_in(document: &Document) -> impl Iterator<Item = String> {
    let name = |link: Link<&Ref>| if let Ref::Name(name) = link.target { Some(name.to_string()) } else { None };
    document.links().into_iter().filter_map(name).chain(project_label(document))
}

/// Why a reference does not hold. `None` when its target is at fault and has its own finding.
type Failure = Option<Fault>;

impl<'a> Resolver<'a> {
    fn link(&self, (file, document): Written) -> Result<Document, Vec<Diagnostic>> {
        let links = document.links();
        let (mut targets, mut findings) = (Vec::with_capacity(links.len()), Vec::new());
        for link in &links {
            let target = match link.target {
                Ref::Digest(digest) if self.trust_digests => Ok(*digest),
                Ref::Digest(digest) => self.by_digest(*digest, link.kinds),
                Ref::Name(name) => self.by_name(file, name, link.kinds),
            };
            match target {
                Ok(digest) => targets.push(digest),
                Err(fault) => findings.extend(fault.map(|f| document.origin().finding(Severity::Error, link.field, f))),
            }
        }
        if targets.len() < links.len() {
            return Err(findings);
        }
        let named = links.iter().any(|link| matches!(link.target, Ref::Name(_)));
        let linked = if named { document.relinked(&targets) } else { document.clone() };
        // Hash here, on the pool.
        linked.digest();
        Ok(linked)
    }

    fn by_digest(&self, digest: Digest, kinds: &[Kind]) -> Result<Digest, Failure> {
        match self.done.find(digest) {
            Some(found) if kinds.contains(&found.kind()) => return Ok(digest),
            Some(found) => return Err(Some(wrong_kind(found, kinds))),
            None if self.unsound.contains(&digest) || self.is_uncertain(kinds) => return Err(None),
            None => {}
        }
        let later = self.others().find(|other| !other.refers_by_name() && other.digest() == digest);
        Err(Some(later.map_or_else(|| unknown(&digest.to_string(), kinds, []), |found| wrong_kind(found, kinds))))
    }

    fn by_name(&self, file: usize, name: &str, kinds: &[Kind]) -> Result<Digest, Failure> {
        let lost = |lost: &&Lost| {
            lost.kind.is_none_or(|kind| kinds.contains(&kind))
                && lost.name.as_deref().is_none_or(|lost| lost == name || crate::manifest::Name::parse(lost).is_err())
        };
        for scope in [Some(file), None] {
            let namesakes = self.names.get(&(scope, name)).into_iter().flatten();
            let found: Vec<_> = namesakes.filter(|(found, _)| kinds.contains(&found.kind())).collect();
            match found[..] {
                [] => {}
                [(one, true)] => return Ok(one.digest()),
                _ if found.iter().any(|(_, sound)| !sound) => return Err(None),
                _ => return Err(Some(ambiguous(name, &found.iter().map(|(found, _)| found).collect::<Vec<_>>()))),
            }
        }
        if self.lost.iter().any(lost) {
            return Err(None);
        }
        Err(Some(match self.others().find(|other| other.name() == name) {
            Some(found) => wrong_kind(found, kinds),
            None => {
                unknown(name, kinds, self.others().filter(|other| kinds.contains(&other.kind())).map(Document::name))
            }
        }))
    }

    /// Every manifest, to explain a bad reference by; none once too many have been explained.
    fn others(&self) -> impl Iterator<Item = &'a Document> {
        let affordable = self.written.len() < 5000 || self.suggested.fetch_add(1, Ordering::Relaxed) < SUGGESTIONS;
        self.written.iter().take(if affordable { usize::MAX } else { 0 }).map(|(_, document)| *document)
    }

    fn is_uncertain(&self, kinds: &[Kind]) -> bool {
        self.uncertain.contains(&None) || kinds.iter().any(|kind| self.uncertain.contains(&Some(*kind)))
    }

    fn admit(
        &mut self,
        (file, written): Written<'a>,
        outcome: Result<Document, Vec<Diagnostic>>,
        findings: &mut Vec<Diagnostic>,
    ) {
        let sound = outcome.is_ok();
        let document = outcome.unwrap_or_else(|mut faults| {
            findings.append(&mut faults);
            written.clone()
        });
        if self.wanted.contains(written.name()) {
            for scope in [Some(file), None] {
                let namesakes = self.names.entry((scope, written.name())).or_default();
                let alike = || namesakes.iter().filter(|(other, _)| other.kind() == document.kind());
                if alike().count() < NAMESAKES && !alike().any(|(other, _)| other.digest() == document.digest()) {
                    namesakes.push((document.clone(), sound));
                }
            }
        }
        findings.extend(self.label(file, &document));
        if !sound {
            if document.refers_by_name() {
                self.uncertain.insert(Some(document.kind()));
            } else {
                self.unsound.insert(document.digest());
            }
            self.done.unsound.push(document);
        } else if *self.done.index.entry(document.digest()).or_insert(self.done.documents.len())
            < self.done.documents.len()
        {
            self.done.repeats.push(document);
        } else {
            self.done.documents.push(document);
        }
    }

    /// The two references that are never hashed: an implementation's project, and a source's slug.
    fn label(&mut self, file: usize, document: &Document) -> Option<Diagnostic> {
        let error = |field, fault| Some(document.origin().finding(Severity::Error, field, fault));
        if document.kind() == Kind::Source {
            let first = *self.done.sources.entry(document.name().to_owned()).or_insert(document.digest());
            let other = self.done.find(first).filter(|_| first != document.digest())?;
            let fault = ambiguous(document.name(), &[other, document]);
            return error("metadata.name", Fault { remedy: "Keep one source of this name.".into(), ..fault });
        }
        match self.by_name(file, &project_label(document)?, &[Kind::Project]) {
            Ok(project) if self.done.find(document.digest()).is_none() => {
                self.done.projects.insert(document.digest(), project);
                None
            }
            Ok(_) => None,
            Err(fault) => error("metadata.labels.project", fault?),
        }
    }
}

fn nouns(kinds: &[Kind]) -> String {
    let mut nouns: Vec<_> = kinds.iter().map(|kind| kind.noun()).collect();
    nouns.dedup();
    nouns.join(" or ")
}

pub fn unknown<'n>(text: &str, kinds: &[Kind], names: impl IntoIterator<Item = &'n str>) -> Fault {
    let names: Vec<_> = names.into_iter().collect();
    let (what, otherwise) = match (Digest::parse(text), names.len()) {
        (Some(_), _) => (
            "has the digest",
            "Add that manifest, or refer to it by name. Any edit to a spec changes its digest.".into(),
        ),
        (None, 1..=8) => ("is named", format!("The catalog has: {}.", names.join(", "))),
        (None, _) => ("is named", "Check the name, or add that manifest under records/.".to_owned()),
    };
    let message = format!("no {} {what} {}", nouns(kinds), quote(text));
    Fault::new("UNKNOWN_REFERENCE", message, suggest(text, names, &otherwise))
}

pub fn ambiguous(name: &str, found: &[&Document]) -> Fault {
    let each = found.iter().map(|found| format!("{} at {} ({})", found.kind().noun(), found.origin(), found.digest()));
    let message = format!("the name {} fits more than one manifest: {}", quote(name), list(each, NAMESAKES));
    Fault::new("AMBIGUOUS_NAME", message, "Refer to one by its digest, or rename the newer one.")
}

fn wrong_kind(found: &Document, kinds: &[Kind]) -> Fault {
    let message =
        format!("this refers to the {} at {}, which is no {}", found.describe(), found.origin(), nouns(kinds));
    Fault::new("WRONG_KIND", message, format!("Refer to the {} that is meant.", nouns(kinds)))
}
