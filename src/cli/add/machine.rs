use serde_json::json;

use crate::author::{Batch, device, misuse};
use crate::cli::flags::{pair, parsed};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::gpu::{GPUS, Gpu};
use crate::manifest::{Environment, Kind, Text, Token};
use crate::text::{quote, slug, suggest};

#[derive(clap::Args)]
#[command(next_help_heading = "The machine (each detail that is stated makes another group)")]
#[command(group = clap::ArgGroup::new("machine").required(true))]
pub struct MachineFlags {
    /// The GPU, as the driver names it or by a short name such as h100-sxm
    #[arg(long, value_name = "NAME", group = "machine")]
    gpu: Option<String>,
    /// Ask nvidia-smi for the GPU and the driver version
    #[arg(long, group = "machine")]
    nvidia_smi: bool,
    /// An environment in the catalog, or a manifest file
    #[arg(long, value_name = "NAME|FILE", group = "machine", conflicts_with_all = ["architecture", "driver", "cuda", "framework", "host"])]
    environment: Option<String>,
    /// Which GPU nvidia-smi is asked about
    #[arg(long, value_name = "INDEX", conflicts_with_all = ["gpu", "environment"])]
    device: Option<u32>,
    /// The architecture of a GPU that is not known yet, such as sm_86
    #[arg(long, value_name = "NAME", value_parser = parsed::<Token>)]
    architecture: Option<Token>,
    /// The driver version
    #[arg(long, value_name = "VERSION")]
    driver: Option<String>,
    /// The CUDA toolkit version
    #[arg(long, value_name = "VERSION")]
    cuda: Option<String>,
    /// The framework, as in pytorch=2.9.0
    #[arg(long, value_name = "NAME=VERSION", value_parser = pair::<Text<100>>)]
    framework: Option<(String, Text<100>)>,
    /// A public label for this machine, to rank it apart from others with the same GPU
    #[arg(long, value_name = "LABEL")]
    host: Option<String>,
}

impl MachineFlags {
    pub fn pick(&self, batch: &mut Batch) -> Result<Digest> {
        let (name, driver) = match (&self.environment, &self.gpu) {
            (Some(environment), _) => return batch.named("--environment", environment, &[Kind::Environment]),
            (None, Some(gpu)) => (gpu.clone(), None),
            (None, None) => device::detect(self.device).map(|found| (found.device, Some(found.driver)))?,
        };
        let mut draft = device::environment(&name);
        let catalog = &batch.workspace.catalog;
        let seen = catalog
            .all::<Environment>()
            .map(|environment| &environment.spec.hardware)
            .find(|hardware| device::is_described(&name, hardware));
        match (Gpu::named(&name), &self.architecture, seen) {
            (Some(gpu), Some(stated), _) if *gpu.architecture != **stated => {
                return Err(Error::usage(format!(
                    "--architecture: the {} is {}. Drop the flag.",
                    gpu.device, gpu.architecture
                )));
            }
            (Some(_), ..) => {}
            (None, Some(stated), _) => draft.spec["hardware"]["architecture"] = json!(stated),
            (None, None, Some(seen)) => {
                draft.spec["hardware"] = json!({"vendor": seen.vendor, "product": seen.product, "architecture": seen.architecture, "formFactor": seen.form_factor});
            }
            // A name from the driver is no slip.
            (None, None, None) if self.nvidia_smi => {}
            (None, None, None) => {
                let hint = suggest(&name, GPUS.iter().flat_map(|gpu| [gpu.device, gpu.id]), "");
                let message = format!("--gpu: {} is not a known GPU. {hint}", quote(&name));
                return Err(Error::usage(format!(
                    "{} To add it as a new one, give its --architecture.",
                    message.trim_end()
                )));
            }
        }
        let driver = self.driver.clone().or(driver);
        let framework = self.framework.as_ref().map(|(name, version)| json!({"name": name, "version": version}));
        draft.spec["software"] = json!({"driver": driver, "cudaToolkit": self.cuda, "framework": framework});
        draft.spec["host"] = json!(self.host);
        let details = [
            self.host.clone(),
            driver.map(|version| format!("driver {version}")),
            self.cuda.as_ref().map(|version| format!("cuda {version}")),
        ];
        draft.metadata["name"] = slug(
            &[draft.title().to_owned()].into_iter().chain(details.into_iter().flatten()).collect::<Vec<_>>().join(" "),
        )
        .into();
        batch.add(Kind::Environment, draft).map_err(misuse("--gpu"))
    }
}
