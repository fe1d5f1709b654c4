//! Manifests: the envelope, the kinds, and YAML in and out.
//!
//! `file` takes text through `tree` (syntax) and `read` (types) to [`Document`]s; `write` goes back.

pub mod dtype;
pub mod fields;
pub mod file;
pub mod formula;
mod kinds;
mod numbers;
mod origin;
pub mod read;
pub mod schemas;
mod time;
pub mod tree;
mod words;
pub mod write;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

pub use self::kinds::*;
pub use self::numbers::*;
pub use self::origin::Origin;
pub use self::read::Scalar;
pub(crate) use self::read::{choice, record, schema};
pub use self::time::Time;
pub use self::words::*;
use crate::digest::Digest;

pub const API_VERSION: &str = "kernelindex.dev/v1alpha1";

choice! {
    /// In an order where each kind refers only to those before it.
    Kind {
        Source = "Source",
        Project = "SoftwareProject",
        Operation = "OperationSpec",
        Protocol = "BenchmarkProtocol",
        Environment = "ExecutionEnvironment",
        Case = "WorkloadCase",
        Suite = "WorkloadSuite",
        Implementation = "ImplementationRevision",
        Run = "BenchmarkRun",
        Attestation = "Attestation",
        Correction = "Correction",
        Rerun = "Rerun",
    }
}

impl Kind {
    pub const WORKLOADS: &[Self] = &[Self::Case, Self::Suite];

    /// The word that messages, flags and folders use.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Source => "source",
            Self::Project => "project",
            Self::Operation => "operation",
            Self::Protocol => "protocol",
            Self::Environment => "environment",
            Self::Case | Self::Suite => "workload",
            Self::Implementation => "implementation",
            Self::Run => "run",
            Self::Attestation => "attestation",
            Self::Correction => "correction",
            Self::Rerun => "rerun",
        }
    }
}

record! {
    /// Editorial: none of it counts in a digest.
    Metadata {
        name: Name,
        title: Option<Text<200>>,
        description: Option<Text<2000>>,
        labels: Option<BTreeMap<Token, Text<200>>>,
        authors: Option<Vec<Author>>,
        source_refs: Option<Vec<SourceRef>>,
    }

    Author {
        name: Option<Text<200>>,
        github: Option<Text<100>>,
    }

    SourceRef {
        url: Text<2000>,
    }
}

impl Metadata {
    pub fn title(&self) -> &str {
        self.title.as_deref().filter(|title| !title.trim().is_empty()).unwrap_or(&self.name)
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.labels.as_ref()?.get(key).map(|value| value.trim())
    }

    /// The items of a comma-separated label.
    pub fn label_items(&self, key: &str) -> impl Iterator<Item = &str> {
        self.label(key).unwrap_or_default().split(',').map(str::trim).filter(|item| !item.is_empty())
    }
}

/// A field that refers to another manifest.
pub struct Link<R> {
    pub field: &'static str,
    pub kinds: &'static [Kind],
    pub target: R,
}

pub trait Spec: Serialize + Clone + Send + Sync + 'static {
    fn kind(&self) -> Kind;
    fn links(&self) -> Vec<Link<&Ref>>;
    fn links_mut(&mut self) -> Vec<Link<&mut Ref>>;
}

#[derive(Clone, Debug)]
pub struct Manifest<S> {
    pub metadata: Metadata,
    pub spec: S,
    pub origin: Origin,
    digest: OnceLock<Digest>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<'a, S> {
    api_version: &'static str,
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    metadata: Option<&'a Metadata>,
    spec: &'a S,
}

impl<S: Spec> Manifest<S> {
    fn new(metadata: Metadata, spec: S, origin: Origin) -> Arc<Self> {
        Arc::new(Self { metadata, spec, origin, digest: OnceLock::new() })
    }

    fn envelope<'a>(&'a self, metadata: Option<&'a Metadata>) -> Envelope<'a, S> {
        Envelope { api_version: API_VERSION, kind: self.spec.kind(), metadata, spec: &self.spec }
    }

    /// Meaningful once every reference is a digest.
    pub fn digest(&self) -> Digest {
        *self.digest.get_or_init(|| Digest::of(&self.envelope(None)))
    }

    pub fn title(&self) -> &str {
        self.metadata.title()
    }

    fn relinked(&self, targets: &[Digest]) -> Arc<Self> {
        let mut spec = self.spec.clone();
        for (link, target) in spec.links_mut().into_iter().zip(targets) {
            *link.target = Ref::Digest(*target);
        }
        Self::new(self.metadata.clone(), spec, self.origin.clone())
    }
}

impl<S: Spec> Serialize for Manifest<S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        self.envelope(Some(&self.metadata)).serialize(serializer)
    }
}

/// A spec type that a [`Document`] may hold.
pub trait Held: Spec {
    fn within(document: &Document) -> Option<&Arc<Manifest<Self>>>;
}

macro_rules! documents {
    ($($name:ident),*) => {
        /// A manifest of any kind. Cloning shares it.
        #[derive(Clone, Debug, Serialize)]
        #[serde(untagged)]
        pub enum Document { $($name(Arc<Manifest<$name>>)),* }

        $(impl Held for $name {
            fn within(document: &Document) -> Option<&Arc<Manifest<Self>>> {
                let Document::$name(manifest) = document else { return None };
                Some(manifest)
            }
        })*

        impl Document {
            pub fn kind(&self) -> Kind {
                match self { $(Self::$name(manifest) => manifest.spec.kind()),* }
            }

            pub fn metadata(&self) -> &Metadata {
                match self { $(Self::$name(manifest) => &manifest.metadata),* }
            }

            pub fn origin(&self) -> &Origin {
                match self { $(Self::$name(manifest) => &manifest.origin),* }
            }

            pub fn digest(&self) -> Digest {
                match self { $(Self::$name(manifest) => manifest.digest()),* }
            }

            pub fn links(&self) -> Vec<Link<&Ref>> {
                match self { $(Self::$name(manifest) => manifest.spec.links()),* }
            }

            /// The parts that may change without changing the digest.
            pub fn editorial(&mut self) -> (&mut Metadata, &mut Origin) {
                match self {
                    $(Self::$name(manifest) => {
                        let manifest = Arc::make_mut(manifest);
                        (&mut manifest.metadata, &mut manifest.origin)
                    })*
                }
            }

            /// The same manifest with its references, in the order of `links`, replaced.
            pub fn relinked(&self, targets: &[Digest]) -> Self {
                match self { $(Self::$name(manifest) => Self::$name(manifest.relinked(targets))),* }
            }
        }
    };
}

documents!(
    Source,
    Project,
    Operation,
    Protocol,
    Environment,
    Workload,
    Implementation,
    Run,
    Attestation,
    Correction,
    Rerun
);

impl Document {
    pub fn name(&self) -> &str {
        &self.metadata().name
    }

    pub fn to<S: Held>(&self) -> Option<&Manifest<S>> {
        S::within(self).map(|manifest| &**manifest)
    }

    pub fn refers_by_name(&self) -> bool {
        self.links().iter().any(|link| matches!(link.target, Ref::Name(_)))
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("a manifest is JSON")
    }

    /// "run `name`", for messages.
    pub fn describe(&self) -> String {
        format!("{} `{}`", self.kind().noun(), self.name())
    }
}
