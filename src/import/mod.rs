//! Result files to manifests. Each format is one file and one row of [`FORMATS`]; it turns its input
//! into [`row::Row`]s, and the [`builder`] does the rest.

mod builder;
mod cutlass;
mod export;
mod gbench;
pub mod input;
mod join;
pub mod kernelbench;
mod layout;
mod liger;
mod nvbench;
mod options;
pub mod report;
mod row;
mod trace;
mod triton;

use indicatif::ProgressBar;

use self::builder::Builder;
use self::input::Input;
pub use self::options::Options;
use self::report::Report;
use crate::diagnostic::Fault;
use crate::error::Result;
use crate::store::additions::NewFile;
use crate::workspace::Workspace;

pub struct Format {
    pub name: &'static str,
    recognises: fn(&Input) -> bool,
    read: fn(&Input, &mut Builder) -> Result<()>,
    /// Whether its benchmarks are rival ways to do one job, so that `--operation` may cover several.
    rivals: bool,
}

const fn format(
    name: &'static str,
    recognises: fn(&Input) -> bool,
    read: fn(&Input, &mut Builder) -> Result<()>,
    rivals: bool,
) -> Format {
    Format { name, recognises, read, rivals }
}

pub const FORMATS: [Format; 9] = [
    format("kernelindex", export::recognises, export::read, false),
    format("kernelbench", kernelbench::baselines::recognises, kernelbench::baselines::read, false),
    format("kernelbench-eval", kernelbench::evaluation::recognises, kernelbench::evaluation::read, false),
    format("trace", trace::recognises, trace::read, false),
    format("nvbench", nvbench::recognises, nvbench::read, true),
    format("gbench", gbench::recognises, gbench::read, true),
    format("liger", liger::recognises, liger::read, false),
    format("cutlass", cutlass::recognises, cutlass::read, false),
    // Nothing marks a Triton CSV, so it must be named.
    format("triton", |_| false, triton::read, true),
];

/// What an import would do: the report, and the files to add under `records/`.
pub fn plan(
    workspace: &Workspace,
    input: &Input,
    options: &Options,
    progress: &ProgressBar,
) -> Result<(Report, Vec<NewFile>)> {
    let chosen =
        |format: &&Format| options.from.as_ref().map_or_else(|| (format.recognises)(input), |name| name == format.name);
    let Some(format) = FORMATS.iter().find(chosen) else {
        input.check_syntax()?;
        let names = FORMATS.map(|format| format.name).join(", ");
        let remedy = format!("A Triton CSV needs --from triton. The formats are: {names}.");
        return Err(input.error(Fault::new(
            "UNRECOGNISED_FORMAT",
            "this is not a result format that is recognised",
            remedy,
        )));
    };
    let mut builder = Builder::new(workspace, input, format, options, progress)?;
    (format.read)(input, &mut builder)?;
    builder.finish()
}
