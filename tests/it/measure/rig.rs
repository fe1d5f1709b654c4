//! A stand-in for a machine with a GPU: a Python that answers as the harness would, its traces, and `nvidia-smi`.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::{Catalog, Outcome};

/// The microseconds of the memset and the kernel of 30 calls of `aten::mm` with m=8944, n=2816 and k=1024 in bf16, as
/// they were recorded on an H100. The figures are from `Qwen_Qwen1.5-0.5B-Chat__1016005.json.gz` in AMD-AGI/TraceLens.
#[rustfmt::skip]
const RECORDED: [[f64; 2]; 30] = [
    [0.8, 85.727], [0.768, 84.224], [0.8, 84.736], [0.8, 82.047], [0.8, 84.128], [0.768, 82.303], [1.024, 83.359],
    [0.768, 83.168], [0.865, 84.159], [0.768, 83.712], [0.768, 82.976], [0.768, 81.663], [0.768, 85.024], [0.896, 83.04],
    [0.896, 84.255], [0.768, 81.632], [0.769, 84.703], [0.896, 82.495], [0.928, 85.535], [0.768, 82.303], [0.864, 83.551],
    [0.8, 81.472], [0.769, 84.959], [0.896, 82.56], [0.864, 84.96], [0.768, 84.672], [0.768, 85.856], [0.768, 82.912],
    [0.768, 84.48], [0.896, 83.2],
];
pub const JOB: &str = "--primitive gemm --size m=8944 n=2816 k=1024";
pub const HEALTHY: &str = "GPU-0a1b, 580.65.06, 1980, 2619, 41, 700.00, 700.00, 0x0000000000000004\n";
const MAIN_THREAD: u32 = 7;

const PYTHON: &str = r#"#!/bin/sh
while read -r line; do
  path=$(printf '%s' "$line" | sed -n 's/.*"path":"\([^"]*\)".*/\1/p')
  case $line in
    *'"survey"'*) facts='{"version": "2.13.0+cu130", "gpus": 1}' ;;
    *'"open"'*) facts=$(cat rig/card.json) ;;
    *'"load"'*) who=$(basename "$path" .py); facts=null ;;
    *'"call"'*) facts='{"threads": [1], "patched": [], "hasLastOutputChanged": false, "output": {"kind": "tensor",
      "shape": [8944, 2816], "dtype": "bfloat16", "device": "cuda:0", "hasDenseRows": true}}' ;;
    *'"keep"'*) facts='{"isFinite": true, "changedInputs": []}' ;;
    *'"end_round"'*) cp "rig/$who.json" "$path"; facts=null ;;
    *'"finish"'*) facts='{"changedInputs": [], "neighbours": []}' ;;
    *'"judge"'*) facts='{"errors": {"overall": 0.002, "worst": 0.004}, "rounding": {"overall": 0.001, "worst": 0.003}}' ;;
    *) facts=null ;;
  esac
  echo kernelindex: '{"facts":' $facts '}'
done
"#;
const SMI: &str = "#!/bin/sh\ncase $1 in --query-gpu=*) cat rig/cards.csv ;; *) cat rig/processes.csv ;; esac\n";

/// One timed call and the pause after it, as Kineto's events. Times are microseconds from the start of its range.
pub struct Call {
    pub number: usize,
    events: Vec<Value>,
}

impl Call {
    fn event(&mut self, category: &str, name: &str, thread: u32, [start, length]: [f64; 2], arguments: Value) {
        let start = 1e6 + 1e4 * self.number as f64 + start;
        let times = json!({"ts": start, "dur": length, "pid": 1, "tid": thread, "args": arguments});
        let mut event = json!({"ph": "X", "cat": category, "name": name});
        event.as_object_mut().unwrap().extend(times.as_object().unwrap().clone());
        self.events.push(event);
    }

    /// Calls of the runtime are numbered in order of time.
    fn correlation(&self, at: f64) -> Value {
        json!({"correlation": 10_000 * (self.number + 1) + at as usize})
    }

    pub fn launch(&mut self, name: &str, thread: u32, at: f64) {
        self.event("cuda_runtime", name, thread, [at, 1.0], self.correlation(at));
    }

    /// A kernel without the record of its launch at `launched`.
    pub fn work(&mut self, name: &str, launched: f64, run: [f64; 2]) {
        self.event("kernel", name, 0, run, self.correlation(launched));
    }

    pub fn kernel(&mut self, name: &str, launched: f64, run: [f64; 2]) {
        self.launch("cudaLaunchKernel", MAIN_THREAD, launched);
        self.work(name, launched, run);
    }

    pub fn copy(&mut self, name: &str, bytes: usize, launched: f64, run: [f64; 2]) {
        self.launch("cudaMemcpyAsync", MAIN_THREAD, launched);
        let mut arguments = self.correlation(launched);
        arguments["bytes"] = bytes.into();
        self.event(if name.starts_with("Memset") { "gpu_memset" } else { "gpu_memcpy" }, name, 0, run, arguments);
    }

    pub fn recorded(&mut self) {
        let [memset, kernel] = RECORDED[self.number];
        self.copy("Memset (Device)", 4, 10.0, [20.0, memset]);
        self.kernel("sm90_xmma_gemm_bf16bf16_bf16f32_f32_tn_n", 15.0, [25.0, kernel]);
    }
}

pub fn trace(fill: impl Fn(&mut Call)) -> String {
    let calls = (0..RECORDED.len()).flat_map(|number| {
        let mut call = Call { number, events: Vec::new() };
        call.event("user_annotation", "kernelindex sample", MAIN_THREAD, [0.0, 1000.0], json!({}));
        call.event("gpu_user_annotation", "kernelindex sample", 0, [20.0, 900.0], json!({}));
        fill(&mut call);
        call.launch("cudaDeviceSynchronize", MAIN_THREAD, 900.0);
        call.kernel("void at::native::vectorized_elementwise_kernel<FillFunctor>", 2000.0, [2010.0, 90.0]);
        call.events
    });
    json!({"traceEvents": Vec::from_iter(calls)}).to_string()
}

/// Gives a catalog an H100, on which the baseline runs as it was recorded and `kernel.py` does what `fill` says.
pub fn fit(catalog: Catalog, fill: impl Fn(&mut Call)) -> Catalog {
    for (name, script) in [("rig/python3", PYTHON), ("rig/nvidia-smi", SMI)] {
        catalog.write(name, script);
        std::fs::set_permissions(catalog.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    catalog.write("rig/card.json", r#"{"name": "NVIDIA H100 80GB HBM3", "uuid": "0a1b", "cuda": "13.0", "hip": null}"#);
    catalog.write("rig/cards.csv", HEALTHY).write("rig/processes.csv", "GPU-0a1b\nGPU-ffff\n");
    catalog.write("rig/baseline.json", trace(Call::recorded)).write("rig/kernel.json", trace(fill));
    catalog.write("kernel.py", "def kernel(x, w):\n    return x @ w.T  # <b>\n");
    catalog
}

pub fn measure(catalog: &Catalog, line: &str) -> Outcome {
    let path = format!("{}:{}", catalog.path("rig").display(), std::env::var("PATH").unwrap());
    Outcome::of(catalog.command(&format!("measure {line}")).env("PATH", path).env_remove("SOURCE_DATE_EPOCH"))
}
