//! The state of an NVIDIA GPU, as `nvidia-smi` reads it. Nothing is ever set.

use std::process::Command;

use kernelindex_core::manifest::Status;
use serde::Serialize;

use crate::harness::Card;
use crate::verdict::{Attempt, fail};

const FIELDS: &str = "uuid,driver_version,clocks.sm,clocks.mem,temperature.gpu,power.limit,power.default_limit,\
                      clocks_throttle_reasons.active";
/// The bits of `nvml.h` that spoil a measurement. Reaching the power cap, which is 0x4, is normal under load.
const SLOWDOWNS: [(u64, &str); 4] = [(0x20, "heat"), (0x40, "heat"), (0x80, "its power supply"), (0x8, "its hardware")];

/// A figure that the driver does not give is `None`.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub driver: String,
    clock_mhz: Option<f64>,
    memory_clock_mhz: Option<f64>,
    celsius: Option<f64>,
    power_limit_watts: Option<f64>,
    default_power_limit_watts: Option<f64>,
    throttle_reasons: Option<u64>,
    /// With the harness's own. In a container, their numbers cannot tell which that is.
    processes: usize,
}

impl Reading {
    /// `None` for a GPU of AMD's, of which nothing is read.
    pub fn of(card: &Card) -> Attempt<Option<Self>> {
        if card.hip.is_some() {
            return Ok(None);
        }
        let cards = query(&format!("--query-gpu={FIELDS}"))?;
        // A slice of MIG has a UUID of its own, which is not listed.
        let own = cards.iter().find(|cells| cards.len() == 1 || cells[0].ends_with(&card.uuid));
        let Some([uuid, driver, clock, memory_clock, celsius, limit, default_limit, reasons]) = own.map(Vec::as_slice)
        else {
            return unread("does not list this GPU");
        };
        let processes = query("--query-compute-apps=gpu_uuid")?.iter().filter(|cells| cells[0] == *uuid).count();
        let number = |cell: &str| cell.parse().ok().filter(|number: &f64| number.is_finite());
        Ok(Some(Self {
            driver: driver.clone(),
            clock_mhz: number(clock),
            memory_clock_mhz: number(memory_clock),
            celsius: number(celsius),
            power_limit_watts: number(limit),
            default_power_limit_watts: number(default_limit),
            throttle_reasons: u64::from_str_radix(reasons.trim_start_matches("0x"), 16).ok(),
            processes,
        }))
    }

    /// Fails if a time taken now would not be the GPU's own.
    pub fn check(&self) -> Attempt<()> {
        if self.processes > 1 {
            let message = "Another process is using this GPU, so its times would not count. Measure on an idle one, \
                           which --device picks by its number.";
            return fail(Status::PolicyViolation, message);
        }
        match SLOWDOWNS.iter().find(|(bit, _)| self.throttle_reasons.unwrap_or_default() & bit != 0) {
            Some((_, cause)) => fail(
                Status::PolicyViolation,
                format!("The GPU is slowed by {cause}, so its times would not count. Let it cool, and measure again."),
            ),
            None => Ok(()),
        }
    }

    /// The power limit, where someone has changed it.
    pub fn changed_power_limit(&self) -> Option<f64> {
        let (limit, default) = self.power_limit_watts.zip(self.default_power_limit_watts)?;
        ((limit - default).abs() >= 1.0).then_some(limit)
    }
}

/// Lines of cells. Each line has at least one.
fn query(flag: &str) -> Attempt<Vec<Vec<String>>> {
    match Command::new("nvidia-smi").args([flag, "--format=csv,noheader,nounits"]).output() {
        Ok(output) if output.status.success() => {
            let cells = |line: &str| line.split(',').map(|cell| cell.trim().to_owned()).collect();
            Ok(String::from_utf8_lossy(&output.stdout).lines().map(cells).collect())
        }
        Ok(output) => unread(&format!("failed, with {}", output.status)),
        Err(cause) => unread(&format!("cannot be run: {cause}")),
    }
}

fn unread<T>(problem: &str) -> Attempt<T> {
    let need = "It must tell whether the GPU is shared or slowed. Put the driver's own on PATH.";
    fail(Status::IncompleteEvidence, format!("nvidia-smi {problem}. {need}"))
}
