//! The flags of `import`, shared by every format.

use std::path::PathBuf;

use crate::cli::flags::{pair, parsed};
use crate::manifest::{Int, Number, Text, Time, Token};

#[derive(clap::Args, Default)]
pub struct Options {
    /// The format, if it is not to be detected
    #[arg(long, value_name = "FORMAT", value_parser = super::FORMATS.map(|format| format.name))]
    pub from: Option<String>,
    /// The GPU, as the driver names it, where the file does not
    #[arg(long, value_name = "NAME")]
    pub gpu: Option<String>,
    /// Whose benchmarks these are, so that they do not compete with a stranger's of the same name
    #[arg(long, value_name = "NAME")]
    pub suite: Option<String>,
    /// What was measured
    #[arg(long, value_name = "NAME")]
    pub implementation: Option<String>,
    /// The project that the implementations belong to
    #[arg(long, value_name = "NAME")]
    pub project: Option<String>,
    /// When it was measured, where the file does not say [default: now]
    #[arg(long, value_name = "TIME", value_parser = parsed::<Time>)]
    pub observed_at: Option<Time>,
    /// Read only this benchmark of the file; may be repeated
    #[arg(long, value_name = "BENCHMARK")]
    pub only: Vec<String>,

    /// File the results under this operation: a name in the catalog, or a manifest file
    #[arg(long, value_name = "NAME|FILE", help_heading = JOINING)]
    pub operation: Option<String>,
    /// The protocol that was followed
    #[arg(long, value_name = "NAME|FILE", help_heading = JOINING)]
    pub protocol: Option<String>,
    /// The machine that was used
    #[arg(long, value_name = "NAME|FILE", help_heading = JOINING)]
    pub environment: Option<String>,
    /// An axis of the operation that the file does not state
    #[arg(long, value_name = "NAME=N", value_parser = pair::<Int>, requires = "operation", help_heading = JOINING)]
    pub axis: Vec<(String, Int)>,
    /// A scalar input of the operation that the file does not state
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair::<Number>, requires = "operation", help_heading = JOINING)]
    pub scalar: Vec<(String, Number)>,
    /// Another setting of the workload that the file does not state, such as dtype=bf16
    #[arg(long, value_name = "NAME=TEXT", value_parser = pair::<Text<2000>>, requires = "operation", help_heading = JOINING)]
    pub parameter: Vec<(String, Text<2000>)>,
    /// An axis that the file calls something else
    #[arg(long, value_name = "OLD=NEW", value_parser = pair::<Token>, requires = "operation", help_heading = JOINING)]
    pub rename: Vec<(String, Token)>,
    /// A setting in the file that is no part of the workload, such as a block size
    #[arg(long, value_name = "NAME", requires = "operation", help_heading = JOINING)]
    pub ignore: Vec<String>,

    /// triton: what the cells are, such as ms, GB/s, TFLOPS or MB
    #[arg(long, value_name = "UNIT", help_heading = FORMAT)]
    pub unit: Option<String>,
    /// triton: how many leading columns are axes, or their names with commas [default: 1]
    #[arg(long, value_name = "N|NAMES", help_heading = FORMAT)]
    pub axes: Option<String>,
    /// triton: the benchmark's name [default: the file's]
    #[arg(long, value_name = "NAME", help_heading = FORMAT)]
    pub benchmark: Option<String>,
    /// kernelbench-eval: the KernelBench checkout that was evaluated against
    #[arg(long, value_name = "DIR", help_heading = FORMAT)]
    pub checkout: Option<PathBuf>,
    /// kernelbench-eval: the level of the problems
    #[arg(long, value_name = "N", help_heading = FORMAT)]
    pub level: Option<u8>,
    /// cutlass: keep every configuration, not only the best for each shape
    #[arg(long, help_heading = FORMAT)]
    pub all: bool,
}

const JOINING: &str = "Joining existing groups";
const FORMAT: &str = "For one format";

/// A flag that a file needs and was not given, with the reason.
pub type Missing = Option<&'static str>;

impl Options {
    pub fn missing_gpu(&self) -> Missing {
        (self.gpu.is_none() && self.environment.is_none()).then_some("--gpu NAME (the file does not name its GPU)")
    }

    pub fn missing_suite(&self) -> Missing {
        (self.suite.is_none() && self.operation.is_none())
            .then_some("--suite NAME (whose benchmarks these are) or --operation NAME")
    }
}
