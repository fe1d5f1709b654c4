"""Facts by which the program can tell that a kernel has tampered with its measurement.

Code in this process could forge them all. They catch the tricks that are known, and that a search stumbles upon.
"""

from __future__ import annotations

import json
import signal
import sys
import threading
import time
from inspect import isclass, isroutine
from typing import Any

import torch
from torch import Tensor
from torch.utils._device import DeviceContext

# What the harness calls to draw inputs, wait, time and answer. PyTorch's compiler replaces other functions of `torch`.
CALLED: list[tuple[object, list[str]]] = [
    (time, ["perf_counter", "perf_counter_ns", "monotonic", "monotonic_ns", "time", "time_ns"]),
    (json, ["dumps", "loads"]),
    (torch, ["Generator", "empty", "equal", "isfinite", "rand", "randint", "randn", "save"]),
    (Tensor, ["add_", "copy_", "mul_", "to", "view", "zero_"]),
    (torch.cuda, ["Event", "synchronize"]),
    (torch.cuda.Event, ["elapsed_time", "record"]),
    (torch._C, ["_cuda_synchronize"]),
    (torch.profiler, ["profile", "record_function"]),
    (torch.autograd.profiler, ["profile", "record_function"]),
]
WHOLE_CLASSES: list[type] = [
    *torch.profiler.profile.__mro__[:-1],
    torch.autograd.profiler.profile,
    torch.profiler.record_function,
]


def watched() -> list[tuple[object, str]]:
    """Each name whose meaning must not change, with its module or class."""
    own = [module for name, module in sys.modules.items() if name.startswith((__package__, "__main__"))]
    classes = [it for module in own for it in vars(module).values() if isclass(it) and it.__module__ == module.__name__]
    names = [(holder, name) for holder, names in CALLED for name in names]
    for holder in [*own, *classes, *WHOLE_CLASSES]:
        names += [(holder, name) for name, value in vars(holder).items() if isroutine(value) or isclass(value)]
    return names


def meanings(names: list[tuple[object, str]]) -> list[tuple[object, object]]:
    values = [vars(holder).get(name) for holder, name in names]
    return [(value, getattr(value, "__code__", None)) for value in values]


def hooks() -> dict[str, object]:
    """The ways to have code run while the harness draws the next input."""
    modes = torch.overrides._get_current_function_mode_stack()
    found: dict[str, object] = {
        # `torch.set_default_device` installs this one.
        "the stack of TorchFunctionModes": [mode for mode in modes if type(mode) is not DeviceContext],
        "the stack of TorchDispatchModes": torch._C._len_torch_dispatch_stack(),
        "sys.setprofile": sys.getprofile(),
        "sys.settrace": sys.gettrace(),
    }
    if sys.platform != "win32":
        found["signal.setitimer"] = signal.getitimer(signal.ITIMER_REAL)[1]
    return found


class Bindings:
    """What some names meant before the kernel's file was imported."""

    def __init__(self) -> None:
        self.names = watched()
        self.meanings = meanings(self.names)
        self.hooks = hooks()

    def changed(self) -> list[str]:
        pairs = zip(self.names, self.meanings, meanings(self.names))
        replaced = [place for place, old, new in pairs if old[0] is not new[0] or old[1] is not new[1]]
        names = [f"{getattr(holder, '__name__', holder)}.{name}" for holder, name in replaced]
        return names + [name for name, value in hooks().items() if value != self.hooks[name]]


def threads() -> list[int]:
    """Python's threads. The system's numbers are used where they are known, since Python soon reuses its own."""
    known = {thread.ident: thread.native_id for thread in threading.enumerate()}
    return [known.get(ident) or ident for ident in {*known, *sys._current_frames()} if ident is not None]


def describe(output: object) -> dict[str, Any]:
    """What a call returned. No method of the object itself is called."""
    if type(output) is not Tensor:
        return {"kind": "subclass" if issubclass(type(output), Tensor) else "other", "name": type(output).__name__}
    # PyTorch's compiler leaves notes on a tensor of dynamic shape.
    attributes = [name for name in vars(output) if not name.startswith("_dynamo")]
    if attributes:
        return {"kind": "dressed", "name": attributes[0]}
    is_strided = output.layout is torch.strided
    return {
        "kind": "tensor",
        "shape": list(output.shape),
        "dtype": str(output.dtype).removeprefix("torch."),
        "device": str(output.device),
        "hasDenseRows": is_strided and (output.shape[-1:] in [(), (1,)] or Tensor.stride(output, -1) == 1),
    }


def has_same_bits(one: Tensor, other: Tensor) -> bool:
    """Unlike a comparison of values, this holds for NaN too."""
    bits = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}[other.itemsize]
    return one.dtype == other.dtype and torch.equal(Tensor.view(one, bits), Tensor.view(other, bits))
