//! Environments from a device name, or from `nvidia-smi`.

use serde_json::json;

use super::Draft;
use crate::error::{Error, Result};
use crate::gpu::{self, GPUS, Gpu};
use crate::manifest::Hardware;
use crate::text::{quote, suggest};

/// An environment that states the hardware alone.
pub fn environment(device: &str) -> Draft {
    let (device, hardware) = match Gpu::named(device) {
        Some(gpu) => (
            gpu.device,
            json!({"product": gpu.product, "architecture": gpu.architecture, "formFactor": gpu.form_factor()}),
        ),
        None => (device.trim(), json!({"product": device.trim(), "architecture": "unknown"})),
    };
    let mut draft = Draft::new(device, device, json!({"hardware": hardware, "software": {}}));
    draft.spec["hardware"]["vendor"] = gpu::vendor(device).into();
    draft
}

pub fn is_same(a: &str, b: &str) -> bool {
    let full = |name| Gpu::named(name).map_or(str::trim(name), |gpu| gpu.device);
    full(a).eq_ignore_ascii_case(full(b))
}

pub fn is_described(device: &str, hardware: &Hardware) -> bool {
    is_same(device, &hardware.device())
}

/// A warning for a device that the table lacks.
pub fn unknown(device: &str) -> Option<String> {
    let hint = suggest(device, GPUS.iter().flat_map(|gpu| [gpu.device, gpu.id]), "");
    let warning = format!(
        "the GPU {} is not in the table: its architecture is `unknown`, and the memory bound is not checked.",
        quote(device)
    );
    Gpu::named(device).is_none().then(|| format!("{warning} {hint}").trim_end().to_owned())
}

pub struct Detected {
    pub device: String,
    pub driver: String,
}

/// The GPU of this machine. `index` picks one where it has several kinds.
pub fn detect(index: Option<u32>) -> Result<Detected> {
    let mut command = std::process::Command::new("nvidia-smi");
    command
        .args(["--query-gpu=name,driver_version", "--format=csv,noheader"])
        .args(index.map(|index| format!("--id={index}")));
    let failed = |cause: String| Error::Io(format!("nvidia-smi {cause}. Name the GPU with --gpu instead."));
    let output = command.output().map_err(|cause| failed(format!("cannot be run: {cause}")))?;
    let said = String::from_utf8_lossy(&output.stdout);
    let mut lines: Vec<_> =
        said.lines().filter(|line| !line.trim().is_empty()).map(|line| line.rsplit_once(',')).collect();
    lines.dedup();
    match lines[..] {
        [Some((device, driver))]
            if output.status.success() && driver.trim().starts_with(|c: char| c.is_ascii_digit()) =>
        {
            Ok(Detected { device: device.trim().into(), driver: driver.trim().into() })
        }
        [Some(_), Some(_), ..] if output.status.success() => Err(Error::usage(
            "this machine has different GPUs. Pick one with --device INDEX, as `nvidia-smi -L` numbers them.",
        )),
        _ => Err(failed(format!(
            "did not report a GPU: {}",
            quote((said.into_owned() + &String::from_utf8_lossy(&output.stderr)).trim())
        ))),
    }
}
