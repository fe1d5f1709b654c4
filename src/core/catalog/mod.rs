//! The catalog: every manifest, with references resolved and every rule met. Immutable once built.
//!
//! 1. `resolve` turns names into digests and finds references that lead nowhere.
//! 2. `statements` works out which notes, classifications and corrections stand.
//! 3. `key` sorts the runs into groups, and `jobs` gives each workload its sizes and its work.
//! 4. `tables` joins each table to its points.
//! 5. `rules` runs the table of checks.

pub mod admission;
mod jobs;
pub mod kernels;
pub mod key;
mod names;
pub mod published;
pub mod resolve;
mod rules;
pub mod serving;
pub mod settings;
pub mod signature;
mod statements;
pub mod tables;
pub mod workspace;

use std::sync::OnceLock;

use foldhash::HashMap;
use jiff::civil::Date;

use self::resolve::Resolved;
use self::settings::Trust;
use self::statements::Statements;
use crate::base::digest::Digest;
use crate::base::finding::{self, Fault, Finding};
use crate::base::order::Order;
use crate::manifest::file::File;
use crate::manifest::*;
use crate::physics::cache::CachePolicy;
use crate::physics::job::Job;
use crate::store::snapshot::ArtifactFile;

/// What validation depends on besides the manifests.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub trust: &'a Trust,
    pub as_of: Date,
}

pub struct Catalog {
    resolved: Resolved,
    statements: Statements,
    groups: Vec<key::Members>,
    /// By workload.
    jobs: HashMap<Digest, Job>,
    tables: HashMap<Digest, tables::Content>,
    /// By protocol.
    cache_policies: HashMap<Digest, CachePolicy>,
    /// By implementation.
    kernels: OnceLock<HashMap<Digest, kernels::Kernel>>,
    artifacts: HashMap<Digest, ArtifactFile>,
    warnings: HashMap<Digest, Vec<Finding>>,
}

impl Catalog {
    /// Every finding, in file order, and the catalog if none of them is an error.
    pub fn build(files: &[&File], artifacts: Vec<ArtifactFile>, context: Context) -> (Option<Self>, Vec<Finding>) {
        let (resolved, mut findings) = resolve::resolve(files);
        findings.extend(files.iter().flat_map(|file| file.findings.iter().cloned()));
        let artifacts = artifacts.into_iter().rev().map(|file| (file.digest, file)).collect();
        let statements = Statements::new(&resolved.documents);
        let mut catalog = Self {
            resolved,
            statements,
            groups: Vec::new(),
            jobs: HashMap::default(),
            tables: HashMap::default(),
            cache_policies: HashMap::default(),
            kernels: OnceLock::new(),
            artifacts,
            warnings: HashMap::default(),
        };
        let (groups, (jobs, mut unresolved)) = rayon::join(|| key::group(&catalog), || jobs::of(&catalog));
        catalog.groups = groups;
        catalog.jobs = jobs;
        catalog.cache_policies = jobs::cache_policies(&catalog);
        findings.append(&mut unresolved);
        let (tables, mut unfit) = tables::of(&catalog, files);
        catalog.tables = tables;
        findings.append(&mut unfit);
        for rules::Found { subject, finding } in rules::check(&catalog, context) {
            if let Some(subject) = subject {
                catalog.warnings.entry(subject).or_default().push(finding.clone());
            }
            findings.push(finding);
        }
        finding::sort(&mut findings);
        if findings.iter().any(Finding::is_error) { (None, findings) } else { (Some(catalog), findings) }
    }

    /// Each distinct manifest, by kind and then in path order.
    pub fn documents(&self) -> &[Document] {
        &self.resolved.documents
    }

    /// Later copies of a spec, which may give it more names.
    pub fn repeats(&self) -> &[Document] {
        &self.resolved.repeats
    }

    pub fn all<S: Held>(&self) -> impl Iterator<Item = &Manifest<S>> {
        self.documents().iter().filter_map(Document::to)
    }

    /// Those that are not retracted.
    pub fn models(&self) -> impl Iterator<Item = &Manifest<Model>> {
        self.all::<Model>().filter(|model| !self.is_withdrawn(model.digest()))
    }

    pub fn resolved(&self) -> &Resolved {
        &self.resolved
    }

    #[inline]
    pub fn find(&self, digest: Digest) -> Option<&Document> {
        self.resolved.find(digest)
    }

    /// For a digest that a manifest of this catalog refers to.
    pub fn get<S: Held>(&self, digest: Digest) -> &Manifest<S> {
        self.find(digest).and_then(Document::to).expect("references were resolved")
    }

    pub fn parts<'c>(&'c self, run: &'c Manifest<Run>) -> Parts<'c> {
        let [implementation, workload, protocol, environment] = run.spec.parts();
        let workload: &Manifest<Workload> = self.get(workload);
        Parts {
            run,
            protocol: self.get(protocol),
            environment: self.get(environment),
            workload,
            implementation: self.get(implementation),
            operation: self.get(workload.spec.operation()),
        }
    }

    /// The runs that share each comparison key, in order of key.
    pub fn groups(&self) -> &[key::Members] {
        &self.groups
    }

    pub fn project_of(&self, implementation: &Manifest<Implementation>) -> Option<&Manifest<Project>> {
        self.resolved.projects.get(&implementation.digest()).map(|project| self.get(*project))
    }

    pub fn source(&self, slug: &str) -> Option<&Manifest<Source>> {
        self.resolved.sources.get(slug).map(|source| self.get(*source))
    }

    pub fn artifact(&self, digest: Digest) -> Option<&ArtifactFile> {
        self.artifacts.get(&digest)
    }

    #[inline]
    pub fn warnings(&self, digest: Digest) -> &[Finding] {
        self.warnings.get(&digest).map_or(&[], Vec::as_slice)
    }

    /// What a person means by `text`: a name, a digest, or the id in an address.
    pub fn lookup(&self, text: &str, kinds: &[Kind]) -> Result<&Document, Fault> {
        self.lookup_beside(std::iter::empty(), text, kinds)
    }

    /// The same, among its own manifests and some others.
    pub fn lookup_beside<'d>(
        &'d self,
        others: impl Iterator<Item = &'d Document> + Clone,
        text: &str,
        kinds: &[Kind],
    ) -> Result<&'d Document, Fault> {
        let text = text.trim().to_ascii_lowercase();
        let digest = Digest::parse(&text);
        let id = crate::base::digest::Id::parse(&text);
        let of_kind = || {
            self.documents()
                .iter()
                .chain(self.repeats())
                .chain(others.clone())
                .filter(|found| kinds.contains(&found.kind()))
        };
        let fits = |found: &&Document| {
            found.name() == text || digest == Some(found.digest()) || id == Some(found.digest().id())
        };
        let mut found: Vec<_> = of_kind().filter(fits).collect();
        found.order_by_key(|found| found.digest());
        found.dedup_by_key(|found| found.digest());
        match found[..] {
            [one] => Ok(self.find(one.digest()).unwrap_or(one)),
            [] => Err(resolve::unknown(&text, kinds, of_kind().map(Document::name))),
            _ => Err(resolve::ambiguous(&text, &found)),
        }
    }
}
