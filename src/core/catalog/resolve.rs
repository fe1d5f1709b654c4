//! Names to digests. Each kind is taken after the kinds that it may refer to.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::names::{NAMESAKES, Names};
use crate::base::code::Code;
use crate::base::digest::Digest;
use crate::base::finding::{Fault, Finding, Severity};
use crate::base::order::Order;
use crate::base::text::{list, quote, suggest};
use crate::manifest::file::{File, Lost};
use crate::manifest::{Document, Kind, Link, Ref, Scalar};

/// A suggestion compares a name with every other, so only the first unknown names get one.
const SUGGESTIONS: usize = 200;
/// Corrections in a row, each of which retracts the one before.
const CHAIN_LENGTH: usize = 16;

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
    #[inline]
    pub fn find(&self, digest: Digest) -> Option<&Document> {
        self.index.get(&digest).map(|index| &self.documents[*index])
    }
}

/// A manifest as written, with the index of its file.
type Written<'a> = (usize, &'a Document);

struct Resolver<'a> {
    written: Vec<Written<'a>>,
    trust_digests: bool,
    lost: Vec<&'a Lost>,
    /// Kinds with a manifest whose digest cannot be known.
    uncertain: HashSet<Option<Kind>>,
    /// Names that something refers to. Only these are indexed.
    wanted: HashSet<String>,
    names: Names<'a>,
    unsound: HashSet<Digest>,
    suggested: AtomicUsize,
    done: Resolved,
}

pub fn resolve(files: &[&File]) -> (Resolved, Vec<Finding>) {
    run(files, false)
}

/// The manifests of a file from outside the catalog, in file order, with names looked up in it and
/// then in `others`. Digests are taken as stated.
pub fn outside(file: &File, others: &[&File]) -> Result<Vec<Document>, Vec<Finding>> {
    let Some(path) = file.documents.iter().find(|found| found.refers_by_name()).map(|found| &found.origin().path)
    else {
        return if file.findings.is_empty() { Ok(file.documents.clone()) } else { Err(file.findings.clone()) };
    };
    let (resolved, mut findings) = run(&[&[file], others].concat(), true);
    let mut documents: Vec<_> = resolved.documents.into_iter().chain(resolved.repeats).collect();
    documents.retain(|document| Arc::ptr_eq(&document.origin().path, path));
    documents.order_by_key(|document| document.origin().at);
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
    crate::base::finding::sort(&mut findings);
    Err(findings)
}

fn run(files: &[&File], trust_digests: bool) -> (Resolved, Vec<Finding>) {
    let written: Vec<_> =
        files.iter().enumerate().flat_map(|(index, file)| file.documents.iter().map(move |doc| (index, doc))).collect();
    let lost: Vec<_> = files.iter().flat_map(|file| &file.lost).collect();
    let mut by_kind: HashMap<Kind, Vec<Written>> = HashMap::default();
    for &(file, document) in &written {
        by_kind.entry(document.kind()).or_default().push((file, document));
    }
    let mut resolver = Resolver {
        wanted: written.par_iter().flat_map_iter(|(_, document)| names_in(document)).collect(),
        uncertain: lost.iter().map(|lost| lost.kind).collect(),
        names: Names::default(),
        unsound: HashSet::default(),
        suggested: AtomicUsize::new(0),
        done: Resolved::default(),
        written,
        trust_digests,
        lost,
    };
    resolver.done.index.reserve(resolver.written.len());
    let mut findings = Vec::new();
    for kind in Kind::in_dependency_order() {
        resolver.take(kind, by_kind.remove(&kind).unwrap_or_default(), &mut findings);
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
    /// Takes the manifests of one kind. Where one may name another, those that fail wait for a further round.
    fn take(&mut self, kind: Kind, mut waiting: Vec<Written<'a>>, findings: &mut Vec<Finding>) {
        for round in 1.. {
            let outcomes: Vec<_> = waiting.par_iter().map(|item| self.link(*item)).collect();
            let is_last = !kind.refers_to_itself() || round == CHAIN_LENGTH || outcomes.iter().all(Result::is_err);
            for (item, outcome) in std::mem::take(&mut waiting).into_iter().zip(outcomes) {
                if outcome.is_ok() || is_last {
                    self.admit(item, outcome, findings);
                } else {
                    waiting.push(item);
                }
            }
            if waiting.is_empty() {
                return;
            }
        }
    }

    fn link(&self, (file, document): Written) -> Result<Document, Vec<Finding>> {
        let links = document.links();
        let mut targets = Vec::with_capacity(links.len());
        let mut findings = Vec::new();
        for link in &links {
            let target = match link.target {
                Ref::Digest(digest) if self.trust_digests => Ok(*digest),
                Ref::Digest(digest) => self.by_digest(*digest, link.kinds),
                Ref::Name(name) if link.first != link.kinds && self.may_name(file, name, link.first) => {
                    self.by_name(file, name, link.first)
                }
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

    fn may_name(&self, file: usize, name: &str, kinds: &[Kind]) -> bool {
        !self.names.meanings(file, name, kinds).is_empty()
    }

    fn by_name(&self, file: usize, name: &str, kinds: &[Kind]) -> Result<Digest, Failure> {
        let lost = |lost: &&Lost| {
            lost.kind.is_none_or(|kind| kinds.contains(&kind))
                && lost.name.as_deref().is_none_or(|lost| lost == name || crate::manifest::Name::parse(lost).is_err())
        };
        let meanings = self.names.meanings(file, name, kinds);
        if meanings.iter().any(|meaning| !meaning.is_sound) {
            return Err(None);
        }
        match meanings.iter().map(|meaning| &meaning.document).collect::<Vec<_>>()[..] {
            [] => {}
            [one] => return Ok(one.digest()),
            ref several => return Err(Some(ambiguous(name, several))),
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
        let searched = if affordable { &self.written[..] } else { &[] };
        searched.iter().map(|(_, document)| *document)
    }

    fn is_uncertain(&self, kinds: &[Kind]) -> bool {
        self.uncertain.contains(&None) || kinds.iter().any(|kind| self.uncertain.contains(&Some(*kind)))
    }

    fn admit(
        &mut self,
        (file, written): Written<'a>,
        outcome: Result<Document, Vec<Finding>>,
        findings: &mut Vec<Finding>,
    ) {
        let sound = outcome.is_ok();
        let document = outcome.unwrap_or_else(|mut faults| {
            findings.append(&mut faults);
            written.clone()
        });
        if self.wanted.contains(written.name()) {
            self.names.define(file, written.name(), &document, sound);
        }
        findings.extend(self.label(file, &document));
        if !sound {
            if document.refers_by_name() {
                self.uncertain.insert(Some(document.kind()));
            } else {
                self.unsound.insert(document.digest());
            }
            self.done.unsound.push(document);
        } else if self.done.index.contains_key(&document.digest()) {
            self.done.repeats.push(document);
        } else {
            self.done.index.insert(document.digest(), self.done.documents.len());
            self.done.documents.push(document);
        }
    }

    /// The two references that are never hashed: an implementation's project, and a source's slug.
    fn label(&mut self, file: usize, document: &Document) -> Option<Finding> {
        let error = |field, fault| Some(document.origin().finding(Severity::Error, field, fault));
        if document.kind() == Kind::Source {
            let first = *self.done.sources.entry(document.name().to_owned()).or_insert(document.digest());
            if first == document.digest() {
                return None;
            }
            let other = self.done.find(first)?;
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
    Fault::new(Code::UnknownReference, message, suggest(text, names, &otherwise))
}

pub fn ambiguous(name: &str, found: &[&Document]) -> Fault {
    let each = found.iter().map(|found| format!("{} at {} ({})", found.kind().noun(), found.origin(), found.digest()));
    let message = format!("the name {} fits more than one manifest: {}", quote(name), list(each, NAMESAKES));
    Fault::new(Code::AmbiguousName, message, "Refer to one by its digest, or rename the newer one.")
}

/// For a reference that fits a manifest which it cannot refer to.
fn wrong_kind(found: &Document, kinds: &[Kind]) -> Fault {
    if kinds.contains(&found.kind()) {
        let message =
            format!("this refers to the {} at {}, whose own subject is not settled", found.describe(), found.origin());
        let remedy =
            format!("Mend that one. Corrections cannot retract each other in a loop, or over {CHAIN_LENGTH} in a row.");
        return Fault::new(Code::InvalidCorrection, message, remedy);
    }
    let message =
        format!("this refers to the {} at {}, which is no {}", found.describe(), found.origin(), nouns(kinds));
    Fault::new(Code::WrongKind, message, format!("Refer to the {} that is meant.", nouns(kinds)))
}
