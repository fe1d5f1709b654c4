//! The spec of each kind. `docs/format.md` describes the fields.

mod environment;
mod implementation;
mod operation;
mod project;
mod protocol;
mod run;
mod statement;
mod workload;

pub use self::environment::*;
pub use self::implementation::*;
pub use self::operation::*;
pub use self::project::*;
pub use self::protocol::*;
pub use self::run::*;
pub use self::statement::*;
pub use self::workload::*;
use super::{Text, record};
use crate::digest::Digest;

record! {
    /// A file, wherever it is kept, and the SHA-256 of its bytes.
    Artifact {
        uri: Text<2000>,
        digest: Digest,
    }
}

/// Implements [`super::Spec`] from a kind and the fields that refer to other manifests.
macro_rules! spec {
    ($name:ident: $kind:ident $(, $field:literal = $($path:ident).+ => $kinds:expr)* $(,)?) => {
        impl Spec for $name {
            fn kind(&self) -> Kind {
                Kind::$kind
            }

            fn links(&self) -> Vec<Link<&Ref>> {
                [$(Option::from(&self.$($path).+).map(|target| Link { field: $field, kinds: $kinds, target })),*]
                    .into_iter().filter_map(|link: Option<Link<&Ref>>| link).collect()
            }

            fn links_mut(&mut self) -> Vec<Link<&mut Ref>> {
                [$(Option::from(&mut self.$($path).+).map(|target| Link { field: $field, kinds: $kinds, target })),*]
                    .into_iter().filter_map(|link: Option<Link<&mut Ref>>| link).collect()
            }
        }
    };
}

use spec;
