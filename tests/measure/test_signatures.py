"""Each signature's baseline agrees with its reference, and a newcomer's two commands work."""

import os
import re
import subprocess
from pathlib import Path

import pytest

# Odd sizes, so that no mix-up of two of them goes unseen.
JOBS = [
    "gemm --size m=5 n=24 k=40",
    "gemm --size m=5 n=24 k=40 batch=3 --dtype fp16",
    "gemm --size m=5 n=32 k=48 --dtype fp8",
    "gemm --size m=5 n=24 k=40 --dtype tf32",
    "attention --size batch=2 heads=6 kv_heads=2 head_dim=16 q_len=9 --causal",
    "attention --size batch=2 heads=3 head_dim=16 q_len=9 kv_len=21 --dtype fp32",
    "attention-decode --size batch=3 heads=6 kv_heads=2 head_dim=16 kv_len=33",
    "layernorm --size rows=7 cols=300 --dtype fp32",
    "activation --size elements=1001 --dtype fp32",
    "silu --size elements=1001",
    "gated-activation --size rows=7 cols=50",
    "gated-activation --function gelu --size rows=7 cols=50 --dtype fp32",
    "gated-activation --function tanh-gelu --size rows=7 cols=50 --dtype fp32",
    "moe --size tokens=9 hidden=32 intermediate=48 experts=4 topk=2 tp=2",
]


@pytest.mark.parametrize("job", JOBS)
def test_a_baseline_passes(program, job):
    report = program.report(f"--primitive {job}")
    assert report["status"] == "passed", report["results"][0]["message"]
    assert report["medianNs"] == report["baselineNs"] > 0 and report["speedup"] is None
    accuracy = report["results"][0]["accuracy"]
    assert 0 < accuracy["errors"]["overall"] < accuracy["limits"]["overall"]


def test_rounding_alone_raises_a_limit(program):
    report = program.report("--primitive softmax --size rows=6 cols=393216 --dtype fp16")
    accuracy = report["results"][0]["accuracy"]
    assert report["status"] == "passed" and accuracy["limits"]["worst"] > 0.01


def test_the_manuals_two_commands(program):
    manual = (Path(__file__).parents[2] / "docs/measuring.md").read_text(encoding="utf-8")
    first, second = re.findall(r"^kernelindex measure (.*?)(?: > kernel.py| --device cpu)$", manual, re.MULTILINE)
    status, starter = program.run(first)
    assert status == 0 and second in starter
    (program.folder / "kernel.py").write_text(starter)
    status, out = program.run(second)
    assert status == 0, out
    for words in ["on the CPU", "Passed", "kernel.py:kernel", "F.rms_norm", "Speedup", "not recorded", "untried"]:
        assert words in out


def test_several_sizes_give_a_result_each(program):
    report = program.report("KERNELS/norms.py:fails_at_three_rows --primitive rmsnorm --size rows=2,3 hidden=1k")
    assert [(it["sizes"], it["status"]) for it in report["results"]] == [
        ({"rows": 2, "cols": 1024}, "passed"),
        ({"rows": 3, "cols": 1024}, "incorrect_shape"),
    ]
    assert (report["status"], report["medianNs"]) == ("incorrect_shape", None)
    first = report["results"][0]
    assert first["speedup"] == pytest.approx(first["baselineNs"] / first["medianNs"])
    assert (first["shareOfPeak"], first["known"], first["rank"]) == (None, [], None)


def test_the_script_for_a_real_gpu_runs(program):
    words = [os.environ["KERNELINDEX_PYTHON"], Path(__file__).parent / "on_gpu.py", "--rehearse", "kept"]
    done = subprocess.run(words, cwd=program.folder, env=program.environment, capture_output=True, text=True)
    assert done.returncode == 0 and "0 checks failed" in done.stdout, done.stderr
    assert list(program.folder.glob("kept/0/*/baseline-round-1.json"))
