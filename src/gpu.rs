//! The GPUs that the index knows: how a device name splits, and how fast its memory can be.
//!
//! `docs/ranking.md` says where the figures come from and how sure they are.

pub struct Gpu {
    /// A short name for the command line. Variants of one card share it.
    pub id: &'static str,
    /// The name that the driver reports.
    pub device: &'static str,
    /// The start of `device`; the rest is the form factor.
    pub product: &'static str,
    pub architecture: &'static str,
    /// The larger of the nominal bandwidth and the peak that the memory clock allows, in decimal GB/s.
    pub ceiling_gb_s: u32,
    /// The last cache level.
    pub cache_mib: u32,
}

const fn gpu(
    id: &'static str,
    device: &'static str,
    product: &'static str,
    architecture: &'static str,
    ceiling_gb_s: u32,
    cache_mib: u32,
) -> Gpu {
    Gpu { id, device, product, architecture, ceiling_gb_s, cache_mib }
}

pub const GPUS: &[Gpu] = &[
    gpu("h100-sxm", "NVIDIA H100 80GB HBM3", "NVIDIA H100", "sm_90", 3352, 50),
    gpu("h100-pcie", "NVIDIA H100 PCIe", "NVIDIA H100", "sm_90", 2039, 50),
    gpu("h100-nvl", "NVIDIA H100 NVL", "NVIDIA H100", "sm_90", 3938, 60),
    gpu("h200", "NVIDIA H200", "NVIDIA H200", "sm_90", 4814, 60),
    gpu("h200-nvl", "NVIDIA H200 NVL", "NVIDIA H200", "sm_90", 4814, 60),
    gpu("b200", "NVIDIA B200", "NVIDIA B200", "sm_100", 8000, 126),
    gpu("gb200", "NVIDIA GB200", "NVIDIA GB200", "sm_100", 8000, 130),
    gpu("a100-sxm-40", "NVIDIA A100-SXM4-40GB", "NVIDIA A100", "sm_80", 1555, 40),
    gpu("a100-sxm-80", "NVIDIA A100-SXM4-80GB", "NVIDIA A100", "sm_80", 2039, 40),
    gpu("a100-pcie-40", "NVIDIA A100-PCIE-40GB", "NVIDIA A100", "sm_80", 1555, 40),
    gpu("a100-pcie-80", "NVIDIA A100 80GB PCIe", "NVIDIA A100", "sm_80", 1935, 40),
    gpu("l40s", "NVIDIA L40S", "NVIDIA L40S", "sm_89", 864, 96),
    gpu("l4", "NVIDIA L4", "NVIDIA L4", "sm_89", 300, 48),
    gpu("a10g", "NVIDIA A10G", "NVIDIA A10G", "sm_86", 600, 6),
    gpu("t4", "Tesla T4", "Tesla T4", "sm_75", 320, 4),
    gpu("v100-16", "Tesla V100-SXM2-16GB", "Tesla V100", "sm_70", 900, 6),
    gpu("v100-16", "Tesla V100-PCIE-16GB", "Tesla V100", "sm_70", 900, 6),
    gpu("v100-32", "Tesla V100-SXM2-32GB", "Tesla V100", "sm_70", 900, 6),
    gpu("v100-32", "Tesla V100-PCIE-32GB", "Tesla V100", "sm_70", 900, 6),
    gpu("v100s", "Tesla V100S-PCIE-32GB", "Tesla V100S", "sm_70", 1134, 6),
    gpu("rtx-3090", "NVIDIA GeForce RTX 3090", "NVIDIA GeForce RTX 3090", "sm_86", 936, 6),
    gpu("rtx-4090", "NVIDIA GeForce RTX 4090", "NVIDIA GeForce RTX 4090", "sm_89", 1008, 72),
    gpu("rtx-5090", "NVIDIA GeForce RTX 5090", "NVIDIA GeForce RTX 5090", "sm_120", 1792, 96),
    gpu("mi300x", "AMD Instinct MI300X", "AMD Instinct MI300X", "gfx942", 5300, 256),
    gpu("mi300x", "AMD Instinct MI300X VF", "AMD Instinct MI300X", "gfx942", 5300, 256),
    gpu("mi300x", "AMD Instinct MI300X HF", "AMD Instinct MI300X", "gfx942", 5300, 256),
    gpu("mi325x", "AMD Instinct MI325X", "AMD Instinct MI325X", "gfx942", 6000, 256),
    gpu("mi325x", "AMD Instinct MI325X VF", "AMD Instinct MI325X", "gfx942", 6000, 256),
    gpu("mi355x", "AMD Instinct MI355X", "AMD Instinct MI355X", "gfx950", 8000, 256),
    gpu("mi355x", "AMD Instinct MI355X VF", "AMD Instinct MI355X", "gfx950", 8000, 256),
];

impl Gpu {
    /// Matches a whole device name or id. A part would confuse L4 with L40S, or a card with its MIG slice.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = &name.split_whitespace().collect::<Vec<_>>().join(" ");
        GPUS.iter().find(|gpu| gpu.device.eq_ignore_ascii_case(name) || gpu.id.eq_ignore_ascii_case(name))
    }

    /// The card that an environment describes. A bare `NVIDIA H100` could be three, so it is none.
    pub fn described(product: &str, form_factor: Option<&str>) -> Option<&'static Self> {
        GPUS.iter().find(|gpu| match form_factor {
            None => gpu.device.eq_ignore_ascii_case(product),
            Some(form) => {
                gpu.product.eq_ignore_ascii_case(product)
                    && gpu.form_factor().is_some_and(|known| known.eq_ignore_ascii_case(form))
            }
        })
    }

    pub fn form_factor(&self) -> Option<&'static str> {
        self.device.get(self.product.len() + 1..)
    }
}

/// The maker that a device name gives away.
pub fn vendor(device: &str) -> &'static str {
    match device.split_whitespace().next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "nvidia" | "tesla" | "quadro" | "geforce" | "grid" | "titan" => "nvidia",
        "amd" | "radeon" | "instinct" => "amd",
        "intel" | "intel(r)" => "intel",
        "apple" => "apple",
        _ => "unknown",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_whole() {
        let a100 = Gpu::named("nvidia a100-sxm4-80gb").unwrap();
        assert_eq!((a100.product, a100.form_factor()), ("NVIDIA A100", Some("SXM4-80GB")));
        assert_eq!(Gpu::described("NVIDIA H100", Some("PCIe")).unwrap().ceiling_gb_s, 2039);
        assert!(Gpu::described("NVIDIA H100", None).is_none());
        assert_eq!(Gpu::named(" Tesla\u{a0}T4").unwrap().id, "t4");
        assert!(Gpu::named("NVIDIA L40").is_none());
        assert!(Gpu::named("NVIDIA H100 80GB HBM3 MIG 3g.40gb").is_none());
        assert!(GPUS.iter().all(|gpu| gpu.device.starts_with(gpu.product)));
    }
}
