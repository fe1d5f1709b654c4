"""`kernelindex measure` on real PyTorch. The program is on PATH, and KERNELINDEX_PYTHON names a Python with PyTorch."""

import json
import os
import subprocess
from pathlib import Path

import pytest

KERNELS = Path(__file__).parent / "kernels"


class Program:
    def __init__(self, folder):
        self.folder = folder
        (folder / "records").mkdir()
        (folder / "tmp").mkdir()
        # Tests run side by side, so each keeps to one core.
        self.environment = {**os.environ, "TMPDIR": str(folder / "tmp"), "OMP_NUM_THREADS": "1"}
        self.environment.pop("KERNELINDEX_SITE", None)

    def start(self, line, device="cpu"):
        words = ["kernelindex", "measure", *line.replace("KERNELS", str(KERNELS)).split(), "--device", device]
        if "--python" not in line:
            words += ["--python", os.environ["KERNELINDEX_PYTHON"]]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(words, cwd=self.folder, env=self.environment, text=True, **pipes)

    def run(self, line, device="cpu"):
        process = self.start(line, device)
        out, errors = process.communicate(timeout=600)
        self.assert_nothing_left()
        return process.returncode, out + errors

    def report(self, line):
        status, out = self.run(f"{line} --json")
        assert status in (0, 1), out
        report = json.loads(out)
        assert (status == 0) == (report["status"] == "passed")
        return report

    def processes(self):
        """All that the program started have its environment."""
        mark = f"TMPDIR={self.folder}/tmp\0".encode()
        found = []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            try:
                found += [environment.parent.name] if mark in environment.read_bytes() else []
            except OSError:
                continue
        return found

    def assert_nothing_left(self):
        assert not self.processes()
        assert not list(self.folder.glob("records/*")) and not list(self.folder.glob("tmp/kernelindex-*"))


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)
