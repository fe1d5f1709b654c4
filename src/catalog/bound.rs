//! The memory bound: the time that a GPU needs just to read a workload's inputs.

use super::Parts;
use crate::gpu::Gpu;
use crate::limits::MIB;
use crate::manifest::{Tensor, dtype};
use crate::text::quantity::{self, measure};

pub struct Bound {
    gpu: &'static Gpu,
    input_bytes: f64,
    devices: i64,
    pub nanoseconds: f64,
    /// The bound over the run's time: above 1 is faster than possible.
    pub share: f64,
}

impl Bound {
    /// `None` when there is nothing sure to say: an unknown GPU, a result that is not a time, an
    /// integer tensor (indices may select only part of the input), or inputs that fit the cache.
    pub fn of(parts: &Parts) -> Option<Self> {
        let hardware = &parts.environment.spec.hardware;
        let primary = parts.run.spec.primary().filter(|primary| primary.value.0 > 0.0)?;
        let time = primary.value.0 * quantity::nanoseconds_in(primary.unit)?;
        let (gpu, operation) = (hardware.gpu()?, &parts.operation.spec);
        let mut input_bytes = 0.0;
        for (name, tensor) in &parts.workload.spec.case()?.tensors {
            let bytes = elements(tensor) * dtype::float_bytes(&tensor.dtype)?;
            if !operation.has_signature() || operation.inputs.iter().any(|input| input.name == *name) {
                input_bytes += bytes;
            }
        }
        let devices = hardware.count.map_or(1, |count| count.0);
        let uncached = input_bytes / devices as f64 - cache_bytes(gpu);
        // One GB/s is one byte a nanosecond.
        let nanoseconds = uncached / f64::from(gpu.ceiling_gb_s);
        (uncached > 0.0 && uncached.is_finite()).then_some(Self {
            gpu,
            input_bytes,
            devices,
            nanoseconds,
            share: nanoseconds / time,
        })
    }

    /// The sum, written out.
    pub fn sum(&self) -> String {
        let shared = if self.devices > 1 { format!(" / {} devices", self.devices) } else { String::new() };
        format!(
            "({} of inputs{shared} − {} of cache) / {} GB/s = {}",
            measure(self.input_bytes, "bytes"),
            measure(cache_bytes(self.gpu), "bytes"),
            quantity::grouped(self.gpu.ceiling_gb_s.into()),
            measure(self.nanoseconds.round(), "ns"),
        )
    }
}

fn cache_bytes(gpu: &Gpu) -> f64 {
    (u64::from(gpu.cache_mib) * MIB) as f64
}

/// A broadcast or overlapping view holds fewer elements than its shape says.
fn elements(tensor: &Tensor) -> f64 {
    let dense = tensor.shape.iter().map(|size| size.0 as f64).product::<f64>();
    let Some(strides) = tensor.strides.as_ref().filter(|strides| strides.len() == tensor.shape.len()) else {
        return dense;
    };
    let reach: f64 =
        tensor.shape.iter().zip(strides).map(|(size, step)| (size.0 - 1).max(0) as f64 * step.0.abs() as f64).sum();
    dense.min(reach + 1.0)
}
