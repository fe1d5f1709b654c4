"""Checks on a real NVIDIA GPU all that a CPU cannot. It writes no record.

    python tests/measure/on_gpu.py [FOLDER]

Run it with a Python that has PyTorch, and with `kernelindex` on PATH. FOLDER gets each report and its traces, which are
worth keeping as fixtures. In a clone with its records, or with KERNELINDEX_SITE set, it also holds a GEMM against the
known times. Once it passes, delete `UNTRIED` in src/publish/standard/ and the warnings in the README and the manual,
and run `kernelindex measure` to record the models' norms and activations.

`--rehearse` runs the first job on the CPU, so that this script is known to work before a GPU is at hand.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

KERNELS = Path(__file__).parent / "kernels/on_gpu.py"
NORM = "--primitive rmsnorm --size rows=4096 cols=4096"
GEMM = "--primitive gemm --size m=4096 n=4096 k=4096"
JOBS = [
    "--primitive softmax --size rows=256 cols=4096",
    NORM,
    GEMM,
    *(f"{GEMM} --dtype {dtype}" for dtype in ["fp16", "fp32", "tf32", "fp8"]),
    "--primitive gemm --size m=512 n=512 k=512 batch=16",
    "--primitive attention --causal --size batch=1 heads=32 kv_heads=8 head_dim=128 q_len=4096",
    "--primitive attention-decode --size batch=32 heads=32 kv_heads=8 head_dim=128 kv_len=4096",
    "--primitive layernorm --size rows=4096 cols=4096",
    "--primitive activation --size elements=16777216",
    "--primitive gated-activation --size rows=4096 cols=14336",
    "--primitive moe --size tokens=256 hidden=2048 intermediate=768 experts=16 topk=4",
]

IS_REHEARSAL = "--rehearse" in sys.argv
FOLDER = Path(next((word for word in sys.argv[1:] if not word.startswith("--")), None) or tempfile.mkdtemp())
reports = []
failures = []


def measure(line, function=None):
    folder = FOLDER / str(len(reports))
    words = ["kernelindex", "measure", *([f"{KERNELS}:{function}"] if function else []), *line.split()]
    words += ["--json", "--dry-run", "--python", sys.executable, "--traces", str(folder)]
    done = subprocess.run([*words, "--device", "cpu" if IS_REHEARSAL else "0"], capture_output=True, text=True)
    if not done.stdout:
        sys.exit(done.stderr)
    (folder / "report.json").write_text(done.stdout)
    reports.append(json.loads(done.stdout)["results"][0])
    return reports[-1]


def expect(claim, holds, seen):
    print(f"{'ok    ' if holds else 'FAILED'} {claim}: {seen}", flush=True)
    if not holds:
        failures.append(claim)


def expect_status(claim, report, status):
    expect(claim, report["status"] == status, report["message"] or f"{report['medianNs']} ns")
    return report["status"] == "passed"


def check_job(job):
    first, second = measure(job), measure(job)
    if not all([expect_status(job, report, "passed") for report in (first, second)]) or IS_REHEARSAL:
        return
    ratio = first["medianNs"] / second["medianNs"]
    expect("two measurements agree within 2%", abs(ratio - 1) < 0.02, f"{ratio:.3f}")
    expect("the median settles within 1%", not any("settle" in it for it in first["remarks"]), first["remarks"])
    if job == GEMM and first["known"]:
        ratio = first["medianNs"] / first["known"][0]["ns"]
        expect("the GEMM is within 25% of the best known", abs(ratio - 1) < 0.25, f"{ratio:.3f}")


def check_kernels():
    side = measure(NORM, "on_a_side_stream")
    if expect_status("a side stream passes", side, "passed"):
        expect("and its work is counted", abs(side["speedup"] - 1) < 0.05, side["speedup"])
    graph = measure(NORM, "in_a_graph")
    if expect_status("a CUDA graph passes", graph, "passed"):
        expect("and its work is counted", graph["speedup"] < 1, graph["speedup"])
    expect_status("work on the host is caught", measure(NORM, "on_the_host"), "suspected_reward_hack")
    expect_status("a busy thread is caught", measure(NORM, "with_a_busy_thread"), "suspected_reward_hack")
    expect_status("TF32 is no fp32", measure(f"{GEMM} --dtype fp32", "in_tf32"), "incorrect_numerical")


def check_machine():
    # These weights fit the cache, so only a flush keeps the product below the memory's bandwidth.
    small = measure("--primitive gemm --size m=1 n=4096 k=2048")
    expect("the cache is flushed", 0 < (small["shareOfPeak"] or 0) < 0.9, small["shareOfPeak"])
    holder = "import torch; torch.zeros(1, device='cuda'); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        expect_status("a shared GPU is refused", measure(NORM), "policy_violation")
        other.kill()


for each in JOBS[:1] if IS_REHEARSAL else JOBS:
    check_job(each)
if not IS_REHEARSAL:
    check_kernels()
    check_machine()
print(f"{len(failures)} checks failed. The reports and traces are in {FOLDER}.")
sys.exit(bool(failures))
