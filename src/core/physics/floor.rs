//! The least time that a job takes on a GPU: the longer of moving its bytes and doing its arithmetic.
//!
//! There are two floors. [`Floor::at_peak`] is for readers, and a run's share of peak is measured against it.
//! [`Floor::bound`] is for trust, and gives every benefit of the doubt.
//!
//! For the bound, the cache may hold inputs at the start and outputs at the end, every element may be of the narrowest
//! type, and the arithmetic may use the fastest unit that its dtype allows at the boost clock. For fp32 that is the
//! 16-bit unit. An unknown or unstated dtype counts as 4 bits, or any fewer that its name holds, on the fastest unit of
//! all.
//!
//! Any other pass is held to the forward one's bound. So is a backward pass of plain products, attention, experts,
//! norms and activations, but not of a loss, which may have done its work beforehand. A job without formulas must still
//! read its inputs, less one cache; that is not applied to workloads with integer tensors, which may select only part
//! of their input. Work is divided among an environment's devices.

use super::clock;
use super::gpu::{Device, Gpu};
use super::job::{Job, Work};
use super::peaks::Peak;
use super::roof::Rates;
use crate::base::limits::MIB;
use crate::base::quantity::{self, measure};
use crate::manifest::{Environment, Hardware, choice};

/// No kernel is over sooner. One that does next to nothing takes about five times as long.
pub const LEAST_NANOSECONDS: f64 = 250.0;
/// No GPU's last cache is more than this many times as fast as its memory.
const CACHE_SPEEDUP: u32 = 16;

choice! {
    /// Which of a GPU's two limits a job meets first.
    Limit { Memory = "memory", Compute = "compute" }
}

#[derive(Clone, Copy)]
pub struct Floor {
    pub gpu: &'static Gpu,
    /// Whether `gpu` only stands in for hardware that is known by its architecture.
    pub is_fastest_like: bool,
    devices: f64,
    transfer: Option<Transfer>,
    arithmetic: Option<Arithmetic>,
    /// The least duration of a kernel, for a bound that counts it. Otherwise zero.
    least: f64,
}

#[derive(Clone, Copy)]
struct Transfer {
    bytes: f64,
    /// Follows the bytes in the sum.
    what: &'static str,
    /// Bytes that need not cross the memory bus.
    cached: f64,
    gb_s: u32,
}

impl Transfer {
    fn nanoseconds(&self, devices: f64) -> f64 {
        // One GB/s is one byte a nanosecond.
        (self.bytes / devices - self.cached) / f64::from(self.gb_s)
    }
}

#[derive(Clone, Copy)]
struct Arithmetic {
    flops: f64,
    peak: Peak,
    clock: Clock,
}

/// The clock that a peak holds at.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Nominal,
    /// In MHz. The peak is scaled to it.
    Stated(f64),
    /// One is stated, but the index does not know the nominal one, so the peak is not the true one.
    Unscaled,
}

/// As a data sheet prints it: "82.6", "2,500".
fn rate(Peak { tflops, .. }: Peak) -> String {
    if tflops.fract() == 0.0 { quantity::grouped(tflops as u64) } else { tflops.to_string() }
}

impl Floor {
    fn on(hardware: &Hardware) -> Option<Self> {
        let known = hardware.gpu();
        Some(Self {
            is_fastest_like: known.is_none(),
            devices: hardware.count.map_or(1.0, |count| count.0 as f64),
            ..Self::on_one(known.or_else(|| Gpu::fastest_like(hardware))?)
        })
    }

    fn on_one(gpu: &'static Gpu) -> Self {
        Self { gpu, is_fastest_like: false, devices: 1.0, transfer: None, arithmetic: None, least: 0.0 }
    }

    /// At the full bandwidth and the dtype's own peak. `None` without formulas, or without that peak.
    pub(super) fn at_peak(environment: &Environment, job: &Job) -> Option<Self> {
        let work = job.work();
        let mut floor = Self::on(&environment.hardware)?;
        floor.transfer = work.bytes.map(|bytes| floor.over_the_bus(bytes, "to move", 0.0));
        if let Some(flops) = work.flops {
            let (peak, clock) = floor.peak_for(job, clock::stated(environment))?;
            floor.arithmetic = Some(Arithmetic { flops, peak, clock });
        }
        floor.if_any()
    }

    /// The peak of the job's own dtype, at a clock in MHz if one is stated.
    fn peak_for(&self, job: &Job, stated: Option<f64>) -> Option<(Peak, Clock)> {
        let mut peak = self.gpu.peaks.of(job.precision?)?;
        let clock = match (stated, self.gpu.clock_of(peak.precision)) {
            (None, _) => Clock::Nominal,
            (Some(_), None) => Clock::Unscaled,
            (Some(stated), Some(nominal)) => {
                peak.tflops = (peak.tflops * stated / nominal * 10.0).round() / 10.0;
                Clock::Stated(stated)
            }
        };
        Some((peak, clock))
    }

    pub(super) fn rates_in(environment: &Environment, job: &Job) -> Option<Rates> {
        Some(Self::on(&environment.hardware)?.rates(job, clock::stated(environment)))
    }

    pub(super) fn rates_of(gpu: &'static Gpu, job: &Job) -> Rates {
        Self::on_one(gpu).rates(job, None)
    }

    fn rates(&self, job: &Job, clock: Option<f64>) -> Rates {
        let peak = self.peak_for(job, clock).filter(|(_, clock)| *clock != Clock::Unscaled);
        Rates {
            flops_per_ns: peak.map(|(peak, _)| peak.tflops * 1e3 * self.devices),
            bytes_per_ns: f64::from(self.gpu.ceiling_gb_s) * self.devices,
            cache_bytes: self.cache_bytes() * self.devices,
        }
    }

    /// The same, had it this many bytes to move.
    pub(super) fn moving(self, bytes: f64) -> Self {
        Self { transfer: Some(self.over_the_bus(bytes, "to move", 0.0)), ..self }
    }

    /// For `work`, which is all or part of the least that `job` does. The cache may hold inputs at the start and outputs
    /// at the end, and the arithmetic may be done at the highest peak that the dtype allows.
    pub(super) fn bound(hardware: &Hardware, job: &Job, work: Work, input_bytes: Option<f64>) -> Option<Self> {
        let mut floor = Self::on(hardware)?;
        let cache = floor.cache_bytes();
        floor.transfer = match work.bytes {
            Some(bytes) => Some(floor.over_the_bus(bytes, "to move", 2.0 * cache)),
            None => input_bytes.map(|bytes| floor.over_the_bus(bytes, "of inputs", cache)),
        };
        // An operation without a primitive may be less than a kernel, such as one instruction.
        if job.primitive.is_some() {
            floor.least = LEAST_NANOSECONDS;
            floor.transfer = floor.transfer.map(|bus| {
                let gb_s = bus.gb_s * CACHE_SPEEDUP;
                let cache = Transfer { what: "through the cache", cached: 0.0, gb_s, ..bus };
                if cache.nanoseconds(floor.devices) > bus.nanoseconds(floor.devices) { cache } else { bus }
            });
        }
        let peak = match job.narrowest {
            Some(precision) => floor.gpu.peaks.highest_for(precision),
            // A unit for fewer than 4 bits is faster in proportion.
            None => {
                floor.gpu.peaks.highest().map(|peak| Peak { tflops: peak.tflops * 4.0 / job.fewest_bits(), ..peak })
            }
        };
        floor.arithmetic = work.flops.zip(peak).map(|(flops, peak)| Arithmetic { flops, peak, clock: Clock::Nominal });
        floor.if_any()
    }

    fn over_the_bus(&self, bytes: f64, what: &'static str, cached: f64) -> Transfer {
        Transfer { bytes, what, cached, gb_s: self.gpu.ceiling_gb_s }
    }

    fn cache_bytes(&self) -> f64 {
        (u64::from(self.gpu.cache_mib) * MIB) as f64
    }

    /// How many times over one device's bytes would fill its cache.
    pub(super) fn caches_filled(&self) -> f64 {
        self.transfer.map_or(0.0, |transfer| transfer.bytes / self.devices / self.cache_bytes())
    }

    /// Whether the arithmetic is the limit, at a clock whose peak the index cannot work out.
    pub(super) fn has_unknown_peak(&self) -> bool {
        self.limit() == Limit::Compute && self.arithmetic.is_some_and(|arithmetic| arithmetic.clock == Clock::Unscaled)
    }

    /// " at 1,500 MHz" where the peak is scaled to a stated clock, and otherwise empty.
    pub fn at_clock(&self) -> String {
        match self.arithmetic {
            Some(Arithmetic { clock: Clock::Stated(mhz), .. }) => format!(" at {} MHz", quantity::grouped(mhz as u64)),
            _ => String::new(),
        }
    }

    fn if_any(self) -> Option<Self> {
        let time = self.nanoseconds();
        (time > 0.0 && time.is_finite()).then_some(self)
    }

    fn transfer_time(&self) -> f64 {
        self.transfer.map_or(0.0, |transfer| transfer.nanoseconds(self.devices))
    }

    fn arithmetic_time(&self) -> f64 {
        // One TFLOP/s is a thousand operations a nanosecond.
        self.arithmetic.map_or(0.0, |arithmetic| arithmetic.flops / self.devices / (arithmetic.peak.tflops * 1e3))
    }

    pub fn nanoseconds(&self) -> f64 {
        self.transfer_time().max(self.arithmetic_time()).max(self.least)
    }

    /// Whether the work is so small, or so little known, that the least duration of any kernel is all that holds.
    pub fn is_least_duration(&self) -> bool {
        self.nanoseconds() == self.least
    }

    pub fn limit(&self) -> Limit {
        if self.arithmetic_time() > self.transfer_time() { Limit::Compute } else { Limit::Memory }
    }

    pub fn devices(&self) -> f64 {
        self.devices
    }

    /// The peak that the arithmetic is timed at.
    pub fn peak(&self) -> Option<Peak> {
        self.arithmetic.map(|arithmetic| arithmetic.peak)
    }

    /// The sum for the limit that is met, written out, with `digits` significant digits in its result.
    pub fn sum(&self, digits: i32) -> String {
        if self.is_least_duration() {
            return format!("{}, as for any kernel", quantity::measure(self.least, "ns"));
        }
        let shared = if self.devices > 1.0 { format!(" / {} devices", self.devices) } else { String::new() };
        let quotient = match (self.limit(), self.arithmetic, self.transfer) {
            (Limit::Compute, Some(Arithmetic { flops, peak, .. }), _) => {
                let clock = self.at_clock();
                format!("{}{shared} / {} TFLOP/s in {}{clock}", quantity::flops(flops), rate(peak), peak.precision)
            }
            (_, _, Some(Transfer { bytes, what, cached, gb_s })) => {
                let moved = format!("{} {what}{shared}", measure(bytes, "bytes"));
                let moved =
                    if cached > 0.0 { format!("({moved} − {} of cache)", measure(cached, "bytes")) } else { moved };
                format!("{moved} / {} GB/s", quantity::grouped(gb_s.into()))
            }
            (_, _, None) => unreachable!("a floor above zero has the term that it meets"),
        };
        let card = if self.is_fastest_like {
            format!(" on the {}, the fastest {} card", self.gpu.device, self.gpu.architecture)
        } else {
            String::new()
        };
        format!("{quotient} = {}{card}", quantity::with_digits(self.nanoseconds(), "ns", digits))
    }
}
