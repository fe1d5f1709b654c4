//! A trace of PyTorch's profiler, which its library Kineto writes in Chrome's JSON format.
//!
//! `json` walks the file and hands over one `event` at a time, `collect` keeps the few kinds that matter as a
//! [`Trace`], and `link` finds what launched each kernel. Nothing here knows of primitives or of the index.

mod collect;
mod event;
mod json;
pub mod link;

use std::collections::BTreeMap;

pub use self::json::{read, starts};

/// Times are in nanoseconds.
#[derive(Default)]
pub struct Trace {
    /// The name of each of the machine's GPUs, by its number. It may be empty.
    pub devices: BTreeMap<i64, String>,
    pub kernels: Vec<GpuWork>,
    /// Copies and fills of memory.
    pub copies: Vec<MemoryCopy>,
    pub launches: Vec<Launch>,
    pub operators: Vec<Span>,
    /// The ranges that the program named with `record_function`.
    pub annotations: Vec<Span>,
    /// Events that are not valid JSON, and were left out.
    pub damaged_events: usize,
    names: Vec<Box<str>>,
    inputs: Vec<Inputs>,
}

/// Stands for a name, which the trace holds once however many events have it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NameId(u32);

/// Stands for [`Inputs`] in the same way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct InputsId(u32);

/// A thread of the host. The numbers only tell threads and processes apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thread {
    process: NameId,
    thread: NameId,
}

/// Something that ran on a GPU.
pub struct GpuWork {
    pub name: NameId,
    pub start: i64,
    pub duration: u64,
    pub device: Option<i32>,
    /// The number that it shares with its launch, or 0 if it has none.
    pub correlation: u64,
}

pub struct MemoryCopy {
    pub work: GpuWork,
    pub bytes: Option<u64>,
}

/// A call of the CUDA or HIP runtime or driver.
#[derive(Clone, Copy)]
pub struct Launch {
    pub thread: Thread,
    pub start: i64,
    pub correlation: u64,
    /// Whether it replays a graph, all of whose kernels then share this one launch.
    pub is_graph: bool,
    /// Whether it starts one kernel.
    pub is_kernel: bool,
}

/// A stretch of time on one thread of the host, such as a call of `aten::mm`.
pub struct Span {
    pub name: NameId,
    pub thread: Thread,
    pub start: i64,
    pub end: i64,
    /// `None` if they were not recorded, or not asked for.
    pub inputs: Option<InputsId>,
}

/// What `record_shapes=True` records of an operator's arguments. Each is the JSON of a list with an item for each
/// argument, or empty if the trace lacks it.
#[derive(Default)]
pub struct Inputs {
    pub dims: Box<str>,
    pub types: Box<str>,
    pub strides: Box<str>,
    pub values: Box<str>,
}

impl Trace {
    pub fn name(&self, id: NameId) -> &str {
        &self.names[id.0 as usize]
    }

    pub fn inputs(&self, id: InputsId) -> &Inputs {
        &self.inputs[id.0 as usize]
    }
}
