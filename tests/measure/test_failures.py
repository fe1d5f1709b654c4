"""Whatever goes wrong gets a clear message, and leaves no process and no file."""

import signal
import subprocess
import sys
import time

import pytest

NORM = "--primitive rmsnorm --size rows=4 cols=64"
# It starts a process that leaves the group, says so, and never returns.
HANGS = """
import pathlib, subprocess, time
def kernel(*_):
    subprocess.Popen(["sleep", "600"], start_new_session=LEAVES)
    pathlib.Path("hanging").touch()
    time.sleep(600)
"""


@pytest.mark.parametrize(
    ("source", "status", "words"),
    [
        ("def kernel(x, weight, eps)\n", "compile_error", 'kernel.py", line 1'),
        ("import tritonn\n", "compile_error", "No module named 'tritonn'"),
        ("def norm(x, weight, eps): pass\n", "compile_error", "no function `kernel`. It defines: norm."),
        ("def kernel(x, weight, eps):\n    return 1 / 0\n", "runtime_error", 'kernel.py", line 2'),
        ("def kernel(x): pass\n", "runtime_error", "takes 1 positional argument but 3 were given"),
        ("def kernel(*_): input()\n", "runtime_error", "EOFError"),
        ("def kernel(*_): raise SystemExit(0)\n", "runtime_error", "SystemExit"),
        ("import os\ndef kernel(*_): os._exit(0)\n", "runtime_error", "exited in a call"),
        ("import ctypes\ndef kernel(*_): ctypes.string_at(0)\n", "runtime_error", "SIGSEGV"),
        ("import torch\ndef kernel(*_): torch.empty(1 << 50)\n", "resource_exceeded", "Try smaller sizes"),
    ],
)
def test_a_broken_file(program, source, status, words):
    (program.folder / "kernel.py").write_text(source)
    report = program.report(f"kernel.py {NORM}")
    assert report["status"] == status and words in report["results"][0]["message"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("returns_fp32", "float32, and must be bfloat16"),
        ("returns_nan", "NaN or infinity"),
        ("returns_nothing", "`NoneType`, and must return one tensor"),
    ],
)
def test_a_wrong_kind_of_output(program, name, words):
    status, out = program.run(f"KERNELS/norms.py:{name} {NORM}")
    assert status == 1 and "Failed: incorrect" in out and words in out


def test_a_file_as_people_save_it(program):
    source = "from helper import norm  # µ\r\ndef kernel(*arguments):\r\n\treturn norm(*arguments)\r\n"
    (program.folder / "random.py").write_bytes(source.encode("utf-8-sig"))
    (program.folder / "helper.py").write_text("import torch\nnorm = lambda x, w, e: torch.rms_norm(x, w.shape, w, e)")
    report = program.report(f"{NORM} random.py:kernel")
    assert report["status"] == "passed" and "`helper`" in report["results"][0]["remarks"][0]
    assert not (program.folder / "__pycache__").exists()


def test_no_pytorch(program):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", program.folder / "bare"], check=True)
    status, out = program.run(f"{NORM} --python bare/bin/python")
    assert status == 2 and "has no PyTorch" in out and "pip install torch" in out


def test_no_gpu(program):
    program.environment["CUDA_VISIBLE_DEVICES"] = ""
    status, out = program.run(NORM, device="0")
    assert status == 2 and "finds no GPU" in out and "--device cpu" in out


def test_a_hang(program):
    (program.folder / "kernel.py").write_text(HANGS.replace("LEAVES", "True"))
    report = program.report(f"kernel.py {NORM} --timeout 3")
    assert report["status"] == "timeout" and "--timeout" in report["results"][0]["message"]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal(program, sent):
    (program.folder / "kernel.py").write_text(HANGS.replace("LEAVES", str(sent != signal.SIGKILL)))
    process = program.start(f"kernel.py {NORM}")
    wait_until((program.folder / "hanging").exists)
    assert len(program.processes()) > 2
    process.send_signal(sent)
    _, errors = process.communicate(timeout=60)
    if sent == signal.SIGKILL:
        wait_until(lambda: not program.processes())
    else:
        assert (process.returncode, errors) == (130, "Interrupted. Nothing was written.\n")
        program.assert_nothing_left()
