//! Keeps the events that matter, in a few dozen bytes each.

use foldhash::HashMap;
use kernelindex_core::base::code::Code;
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::limits;
use kernelindex_core::base::quantity::grouped;

use super::event::{Category, Event, nanoseconds};
use super::{GpuWork, Inputs, InputsId, Launch, MemoryCopy, NameId, Span, Thread, Trace};
use crate::stream::RECORD_LESS;

/// What a text costs beyond its bytes: its place in a map and in a list.
const TEXT_OVERHEAD: usize = 128;

pub struct Collector {
    pub trace: Trace,
    wants_inputs: fn(&str) -> bool,
    /// By their JSON, so that a name is decoded only once.
    names: HashMap<Box<str>, NameId>,
    /// The answer of `wants_inputs` for each name.
    is_wanted: Vec<bool>,
    inputs: HashMap<Box<str>, InputsId>,
    /// Reused for each key of `inputs`.
    key: String,
    events: usize,
    text_bytes: usize,
}

impl Collector {
    pub fn new(wants_inputs: fn(&str) -> bool) -> Self {
        Self {
            trace: Trace::default(),
            wants_inputs,
            names: HashMap::default(),
            is_wanted: Vec::new(),
            inputs: HashMap::default(),
            key: String::new(),
            events: 0,
            text_bytes: 0,
        }
    }

    pub fn add(&mut self, event: &Event) -> Result<(), Fault> {
        let category = event.category.unwrap_or(Category::Other);
        // Only a "complete" event has a duration.
        if category == Category::Other || event.phase != "\"X\"" {
            return Ok(());
        }
        let start = nanoseconds(event.start).ok_or_else(|| no_time("ts"))?;
        let duration = nanoseconds(event.duration).ok_or_else(|| no_time("dur"));
        let correlation = event.correlation.parse().unwrap_or(0);
        match category {
            Category::Kernel | Category::Copy => {
                let duration = u64::try_from(duration?).ok().filter(|duration| *duration <= limits::KERNEL_NANOSECONDS);
                let work = GpuWork {
                    name: self.name(event.name),
                    start,
                    duration: duration.ok_or_else(|| no_time("dur"))?,
                    device: event.device.parse().ok(),
                    correlation,
                };
                if category == Category::Kernel {
                    self.trace.kernels.push(work);
                } else {
                    self.trace.copies.push(MemoryCopy { work, bytes: event.bytes.parse().ok() });
                }
            }
            Category::Launch if correlation != 0 => {
                let thread = self.thread(event);
                let is_graph = event.name.contains("GraphLaunch");
                let is_kernel = event.name.contains("Launch") && event.name.contains("Kernel");
                self.trace.launches.push(Launch { thread, start, correlation, is_graph, is_kernel });
            }
            Category::Operator | Category::Annotation => {
                let name = self.name(event.name);
                let has_inputs = self.is_wanted[name.0 as usize] && !event.dims.is_empty();
                let inputs = has_inputs.then(|| self.inputs(event));
                // An operator that was still running when the recording ended can have any duration.
                let end = start.saturating_add(duration.unwrap_or(0));
                let thread = self.thread(event);
                let Trace { operators, annotations, .. } = &mut self.trace;
                let spans = if category == Category::Operator { operators } else { annotations };
                spans.push(Span { name, thread, start, end, inputs });
            }
            Category::Launch | Category::Other => {}
        }
        self.events += 1;
        if self.events > limits::TRACE_EVENTS {
            let limit = grouped(limits::TRACE_EVENTS as u64);
            return Err(Fault::limit("the number of kernels, launches and operators", limit, RECORD_LESS));
        }
        if self.text_bytes as u64 > limits::TRACE_TEXT_BYTES {
            let limit = limits::size(limits::TRACE_TEXT_BYTES);
            return Err(Fault::limit("the text of distinct names and shapes", limit, RECORD_LESS));
        }
        Ok(())
    }

    /// One trace may write the same thread as a number and as text.
    fn thread(&mut self, event: &Event) -> Thread {
        Thread {
            process: self.name(event.process.trim_matches('"')),
            thread: self.name(event.thread.trim_matches('"')),
        }
    }

    fn name(&mut self, json: &str) -> NameId {
        if let Some(id) = self.names.get(json) {
            return *id;
        }
        let id = NameId(self.trace.names.len() as u32);
        let name: Box<str> = serde_json::from_str(json).unwrap_or_else(|_| json.into());
        self.text_bytes += json.len() + TEXT_OVERHEAD;
        self.is_wanted.push((self.wants_inputs)(&name));
        self.trace.names.push(name);
        self.names.insert(json.into(), id);
        id
    }

    fn inputs(&mut self, event: &Event) -> InputsId {
        let Event { dims, types, strides, values, .. } = *event;
        self.key.clear();
        self.key.extend([dims, "\0", types, "\0", strides, "\0", values]);
        if let Some(id) = self.inputs.get(self.key.as_str()) {
            return *id;
        }
        let id = InputsId(self.trace.inputs.len() as u32);
        self.text_bytes += self.key.len() + TEXT_OVERHEAD;
        let inputs = Inputs { dims: dims.into(), types: types.into(), strides: strides.into(), values: values.into() };
        self.trace.inputs.push(inputs);
        self.inputs.insert(self.key.as_str().into(), id);
        id
    }
}

fn no_time(key: &str) -> Fault {
    let message = format!("this event's `{key}` is no possible number of microseconds");
    Fault::new(Code::InvalidDuration, message, "Record the trace again, or remove the event.")
}
