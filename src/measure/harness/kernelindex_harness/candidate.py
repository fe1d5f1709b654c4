"""Loads a kernel's file."""

from __future__ import annotations

import sys
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any

from torch import Tensor

MODULE = "kernelindex_candidate"


def load(path: Path) -> ModuleType:
    """Runs the file's source, and never a cached copy. It may import the files beside it."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    sys.dont_write_bytecode = True
    sys.path.append(str(path.parent))
    exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    return module


def function(module: ModuleType, name: str) -> Any:
    found = getattr(module, name, None)
    if not callable(found):
        own = [key for key, value in vars(module).items() if isfunction(value) and value.__module__ == MODULE]
        raise LookupError(f"the file has no function `{name}`. It defines: {', '.join(own) or 'none'}.")
    return found


def prepared(module: ModuleType, weights: dict[int, Tensor]) -> dict[int, object] | None:
    """What the file's `prepare` makes of the weights, or None if it has no such function."""
    if not weights or not callable(getattr(module, "prepare", None)):
        return None
    result = module.prepare(*weights.values())
    results = [result] if len(weights) == 1 else result
    if not isinstance(results, (tuple, list)) or len(results) != len(weights):
        raise TypeError(f"`prepare` must return {len(weights)} values, one for each weight.")
    return dict(zip(weights, results))


def neighbours(path: Path) -> list[str]:
    """The modules that were imported from beside the file. A record does not hold their source."""
    files = {name: vars(module).get("__file__") for name, module in list(sys.modules.items()) if module is not None}
    own = {name: [str(path.parent / f"{name}.py"), str(path.parent / name / "__init__.py")] for name in files}
    return sorted(name for name, file in files.items() if file in own[name])
