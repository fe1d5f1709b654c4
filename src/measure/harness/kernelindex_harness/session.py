"""The commands of the harness. Each public method is one, and returns facts for the program to judge."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from . import candidate, guards, inputs, references
from .device import Cpu, Gpu

# The program finds the samples in a trace by this name.
SAMPLE = "kernelindex sample"


@dataclass
class Call:
    seed: int
    activations: dict[int, Tensor]
    output: Tensor
    # The output as it was when the call returned.
    snapshot: Tensor


class Session:
    device: Cpu | Gpu
    job: inputs.Job
    weights: dict[int, Tensor]
    prepared: dict[int, object] | None
    last: Call | None = None

    def survey(self) -> dict[str, Any]:
        return {"version": str(torch.__version__), "gpus": torch.cuda.device_count()}

    def open(self, gpu: int | None) -> dict[str, Any] | None:
        self.device = Cpu() if gpu is None else Gpu(gpu)
        torch.set_grad_enabled(False)
        return self.device.describe()

    def define(self, job: inputs.Job, seed: int) -> None:
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = job["allowsTf32"]
        # The last job's tensors are freed first.
        self.job, self.weight_seed, self.last, self.prepared, self.weights = job, seed, None, None, {}
        self.weights = inputs.draw(job, seed, self.device.place, weights=True)

    def load(self, path: str, function: str) -> None:
        self.path = Path(path)
        self.bindings = guards.Bindings()
        module = candidate.load(self.path)
        self.kernel = candidate.function(module, function)
        self.prepared = candidate.prepared(module, self.weights)

    def call(self, seed: int, is_sample: bool) -> dict[str, Any]:
        has_changed = self._has_output_changed()
        self.last = None
        activations = inputs.draw(self.job, seed, self.device.place, weights=False)
        arguments = self._arguments({**(self.prepared or self.weights), **activations})
        self.device.flush()
        self.device.synchronise()
        with torch.profiler.record_function(SAMPLE) if is_sample else nullcontext():
            output = self.kernel(*arguments)
            self.device.synchronise()
        described = guards.describe(output)
        if described.get("hasDenseRows") and output.device == self.device.place:
            snapshot = torch.empty(output.shape, dtype=output.dtype, device=output.device).copy_(output)
            self.last = Call(seed, activations, output, snapshot)
        return {
            "output": described,
            "threads": guards.threads(),
            "patched": self.bindings.changed(),
            "hasLastOutputChanged": has_changed,
        }

    def keep(self, seed: int, path: str) -> dict[str, Any]:
        """Saves some rows of the last call's output, for a process that has run none of the kernel's code."""
        assert self.last is not None
        rows = inputs.compared_rows(self.job, seed).to(self.device.place)
        torch.save(inputs.as_rows(self.last.snapshot)[rows].cpu(), path)
        fresh = inputs.draw(self.job, self.last.seed, self.device.place, weights=False)
        return {
            "isFinite": bool(torch.isfinite(self.last.snapshot).all()),
            "changedInputs": changed(self.last.activations, fresh),
        }

    def start_round(self) -> None:
        self.profiler = torch.profiler.profile(activities=self.device.activities)
        self.profiler.start()

    def end_round(self, path: str) -> None:
        self.device.synchronise()
        self.profiler.stop()
        self.profiler.export_chrome_trace(path)

    def finish(self) -> dict[str, Any]:
        # `prepare` may repack the weights in place.
        fresh = {} if self.prepared else inputs.draw(self.job, self.weight_seed, self.device.place, weights=True)
        return {"changedInputs": changed(self.weights, fresh), "neighbours": candidate.neighbours(self.path)}

    def judge(self, input_seed: int, row_seed: int, path: str) -> dict[str, Any]:
        """The errors of an output that `keep` saved, and those of the reference when it is rounded to that dtype."""
        place = self.device.place
        output = torch.load(path, weights_only=True).to(place)
        arguments = self._arguments({**self.weights, **inputs.draw(self.job, input_seed, place, weights=False)})
        reference = references.BY_NAME[self.job["name"]](inputs.compared_rows(self.job, row_seed).to(place), *arguments)
        assert output.shape == reference.shape
        return {
            "errors": references.errors(output, reference),
            "rounding": references.errors(reference.to(getattr(torch, self.job["outputDtype"])), reference),
        }

    def _arguments(self, tensors: dict[int, object]) -> list[object]:
        return [*(tensors[at] for at in sorted(tensors)), *self.job["scalars"]]

    def _has_output_changed(self) -> bool:
        return self.last is not None and not guards.has_same_bits(self.last.output, self.last.snapshot)


def changed(used: dict[int, Tensor], fresh: dict[int, Tensor]) -> list[int]:
    """The positions of the arguments that are no longer as they were drawn."""
    return [at for at, tensor in fresh.items() if not guards.has_same_bits(used[at], tensor)]
