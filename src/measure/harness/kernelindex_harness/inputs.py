"""Draws a job's tensors from a seed, so that another process can draw the same ones."""

from __future__ import annotations

from typing import TypedDict

import torch
from torch import Tensor

# A large output is compared on a choice of its rows: this many, or as many as hold the elements below.
USUAL_ROWS = 256
USUAL_ELEMENTS = 1 << 21
MOST_ELEMENTS = 1 << 24


class TensorPlan(TypedDict):
    shape: list[int]
    # As PyTorch names it, such as `bfloat16`.
    dtype: str
    generator: str


class Job(TypedDict):
    name: str
    tensors: list[TensorPlan]
    scalars: list[float]
    outputShape: list[int]
    outputDtype: str
    allowsTf32: bool


def is_weight(plan: TensorPlan) -> bool:
    return plan["generator"].startswith("fixed")


def draw(job: Job, seed: int, place: torch.device, *, weights: bool) -> dict[int, Tensor]:
    """Either the weights or the activations, each under its position among the arguments."""
    source = torch.Generator(place).manual_seed(seed)
    plans = enumerate(job["tensors"])
    return {at: filled(job, plan, source) for at, plan in plans if is_weight(plan) == weights}


def filled(job: Job, plan: TensorPlan, source: torch.Generator) -> Tensor:
    shape, generator, dtype = plan["shape"], plan["generator"], getattr(torch, plan["dtype"])

    def uniform(*sizes: int) -> Tensor:
        return torch.rand(sizes, generator=source, dtype=torch.float32, device=source.device)

    if generator == "distinct_experts":
        experts = job["tensors"][1]["shape"][0]
        return uniform(shape[0], experts).topk(shape[1], dim=1).indices.contiguous()
    if generator == "shares":
        shares = uniform(*shape) + 0.25
        return (shares / shares.sum(dim=1, keepdim=True)).to(dtype)

    # PyTorch draws no 8-bit numbers.
    wide = dtype if dtype.itemsize > 1 else torch.bfloat16
    values = torch.randn(shape, generator=source, dtype=wide, device=source.device)
    if generator == "fixed_normal_over_root_k":
        values.mul_(shape[-1] ** -0.5)
    if generator == "shifted_scaled_rows":
        # Rows of mean 0 would let a kernel skip the mean.
        values.add_(2 * uniform(shape[0], 1) - 1)
    if generator.endswith("scaled_rows"):
        # Rows of deviation 1 would let a kernel skip the norm. The factors lie between 0.25 and 4.
        values.mul_(torch.exp2(4 * uniform(shape[0], 1) - 2))
    return values.to(dtype)


def as_rows(output: Tensor) -> Tensor:
    """An output as a matrix. Each element of a flat one is a row."""
    return output.reshape(-1, output.shape[-1] if output.dim() > 1 else 1)


def compared_rows(job: Job, seed: int) -> Tensor:
    """The rising numbers of the output's rows that are compared. The first and the last are always among them."""
    rows, width = as_rows(torch.empty(job["outputShape"], device="meta")).shape
    wanted = min(max(USUAL_ROWS, USUAL_ELEMENTS // width), max(2, MOST_ELEMENTS // width))
    if rows <= wanted:
        return torch.arange(rows, device="cpu")
    picked = torch.randint(rows, (wanted,), generator=torch.Generator("cpu").manual_seed(seed), device="cpu")
    distinct: Tensor = torch.cat([picked, torch.tensor([0, rows - 1], device="cpu")]).unique()
    return distinct
