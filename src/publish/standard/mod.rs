//! The standard protocol: the jobs that `measure` can time, and what a kernel for one must do.
//!
//! `standard.yaml` holds the protocol and its operations as manifests. A [`Signature`] adds what a manifest cannot say of
//! an operation, and a [`Task`] is a signature with sizes and a dtype.

mod signature;
mod starter;
mod task;

use std::sync::LazyLock;

use kernelindex_core::catalog::resolve;
use kernelindex_core::manifest::file::File;
use kernelindex_core::manifest::{Document, Kind, Protocol};

pub use self::signature::{Dtype, Signature, Tolerances};
pub use self::task::{Order, Task};

/// Said wherever the protocol is offered, until `tests/measure/on_gpu.py` has passed on a GPU.
pub const UNTRIED: &str =
    "The GPU path of this command is untried: its checks are tested only on the CPU, and its timing only on traces.";

static DOCUMENTS: LazyLock<Vec<Document>> = LazyLock::new(|| {
    let file = File::parse(&"standard.yaml".into(), include_bytes!("standard.yaml"));
    resolve::outside(&file, &[]).expect("the built-in manifests are valid")
});

fn document(kind: Kind, name: &str) -> &'static Document {
    DOCUMENTS.iter().find(|document| document.kind() == kind && document.name() == name).expect("it is built in")
}

pub fn protocol() -> &'static Document {
    document(Kind::Protocol, "measure")
}

/// The least difference that the protocol can tell from noise, as a fraction.
pub fn minimum_effect() -> f64 {
    protocol().to::<Protocol>().and_then(|protocol| protocol.spec.minimum_effect()).expect("the protocol states it")
}
