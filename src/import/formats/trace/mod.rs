//! FlashInfer-Bench and SOL-ExecBench traces, with the definitions and solutions that they name.
//!
//! A FlashInfer-Bench worker logs "Falling back to CUDA events" only once. The warning therefore covers the traces with
//! the same GPU and library versions, in any file of the import, up to a pause of a day after it or half an hour before
//! it.
//!
//! SOL-ExecBench logs "Clocks locked: yes" only under `--lock-clocks`. Such traces rank apart from those that do not
//! say. Those that it refused to run for want of locked clocks are skipped.

mod definition;
mod entry;
mod fallback;
mod library;
mod method;
mod workload;

use kernelindex_core::base::code::Code;
use kernelindex_core::base::error::{Error, Result};

use self::entry::{Context, Trace};
use self::fallback::Fallbacks;
use self::library::Library;
use crate::format::{Format, Task};
use crate::input::folder::{JSON_ENDINGS, Listing};
use crate::input::json::Json;
use crate::input::{Content, Input};
use crate::options::FOR_KERNELS;
use crate::results::skip;
use crate::sink::Sink;

pub const FORMAT: Format =
    Format { recognises, takes: &[FOR_KERNELS, &["observed-at", "implementation"]], ..Format::new("trace", read) };

const KEYS: &[&str] = &["definition", "workload"];

/// A damaged trace is one too, so that it is reported and not passed over.
fn is_trace(input: &Input) -> bool {
    input.has_json(|value| value.items().into_iter().any(|entry| entry.has(KEYS)))
        || (input.mentions(KEYS) && input.check_syntax().is_err())
}

fn recognises(input: &Input) -> bool {
    match input.content {
        Content::Folder => Listing::of(&input.path, JSON_ENDINGS)
            .files
            .iter()
            .any(|path| Input::open(path).is_ok_and(|file| is_trace(&file))),
        _ => is_trace(input),
    }
}

fn read(input: &Input, task: &Task, sink: &mut dyn Sink) -> Result<()> {
    let is_folder = matches!(input.content, Content::Folder);
    let listing =
        if is_folder { Listing::of(&input.path, JSON_ENDINGS) } else { Listing::beside(&input.path, JSON_ENDINGS) };
    let mut library = Library::default();
    let mut traces = Vec::new();
    for path in listing.files {
        let opened = Input::open(&path);
        if opened.as_ref().is_ok_and(is_trace) {
            traces.push(path);
            continue;
        }
        match opened.and_then(|file| library.add(&file)) {
            Ok(()) => {}
            // In a folder that was asked for, every file counts. A neighbour may be anything.
            Err(Error::Invalid(findings))
                if !is_folder || findings.iter().all(|finding| finding.code == Code::EmptyFile) => {}
            Err(error) => return Err(error),
        }
    }
    let default_time = task.options.observed_at.as_ref().map_or_else(jiff::Timestamp::now, |time| time.instant);
    let mut context = Context { library, fallbacks: Fallbacks::default(), default_time };
    // Each file is opened again for each pass, so that a data set is never in memory as a whole.
    let each_trace = |visit: &mut dyn FnMut(&Input) -> Result<()>| {
        if is_folder { traces.iter().try_for_each(|path| visit(&Input::open(path)?)) } else { visit(input) }
    };
    each_trace(&mut |file| note_fallbacks(file, &mut context))?;
    context.fallbacks.spread();
    if context.fallbacks.is_mixed() {
        sink.warn(
            "one machine fell back to CUDA events in some sittings only; the others are filed as their dates imply.",
        );
    }
    each_trace(&mut |file| read_trace(file, &context, sink))?;
    if is_folder {
        listing.passed_over.into_iter().try_for_each(|file| sink.pass_over(file))?;
    }
    Ok(())
}

fn note_fallbacks(input: &Input, context: &mut Context) -> Result<()> {
    for entry in input.json()?.rows()?.into_iter().flatten().flat_map(Json::items) {
        let trace: Trace = entry.read();
        context.fallbacks.note(trace.stamp(context.default_time), trace.warns_of_fallback());
    }
    Ok(())
}

fn read_trace(input: &Input, context: &Context, sink: &mut dyn Sink) -> Result<()> {
    sink.set_file(input.name.clone());
    for value in input.json()?.rows()? {
        match value {
            Ok(value) => {
                for entry in value.items() {
                    let result = entry.read::<Trace>().result(context, sink);
                    sink.result(entry.line(), result)?;
                }
            }
            Err(fault) => sink.result(fault.at.line as usize, Err(skip(Code::InvalidRow, fault.message)))?,
        }
    }
    Ok(())
}
