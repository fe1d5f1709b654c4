"""All that differs between a GPU and the CPU."""

from __future__ import annotations

import ctypes
import sys
from typing import Any

import torch
from torch.profiler import ProfilerActivity

LEAST_FLUSH_BYTES = 256 << 20


class Cpu:
    """For trying a kernel out. Its times are never recorded, so its cache is left alone."""

    def __init__(self) -> None:
        self.place = torch.device("cpu")
        self.activities = [ProfilerActivity.CPU]

    def describe(self) -> dict[str, Any] | None:
        return None

    def flush(self) -> None:
        pass

    def synchronise(self) -> None:
        pass


class Gpu:
    """A device of CUDA, or of ROCm, which PyTorch also calls `cuda`."""

    def __init__(self, index: int) -> None:
        self.place = torch.device("cuda", index)
        self.activities = [ProfilerActivity.CPU, ProfilerActivity.CUDA]
        torch.cuda.set_device(self.place)
        self.properties = torch.cuda.get_device_properties(self.place)
        size = max(LEAST_FLUSH_BYTES, 2 * self.properties.L2_cache_size)
        self.filler = torch.empty(size, dtype=torch.uint8, device=self.place)
        self.driver = (
            None if torch.version.hip else ctypes.CDLL("nvcuda" if sys.platform == "win32" else "libcuda.so.1")
        )

    def describe(self) -> dict[str, Any] | None:
        return {
            "name": self.properties.name,
            "uuid": str(self.properties.uuid),
            "cuda": torch.version.cuda,
            "hip": torch.version.hip,
        }

    def flush(self) -> None:
        if self.driver is not None:
            # A kernel may have pinned lines in the cache. This fails, harmlessly, on a GPU that cannot pin any.
            self.driver.cuCtxResetPersistingL2Cache()
        self.filler.zero_()

    def synchronise(self) -> None:
        torch.cuda.synchronize(self.place)
