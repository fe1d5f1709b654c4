from functools import cache

import torch
from torch import Tensor


@cache
def unit_scale(device: torch.device) -> Tensor:
    return torch.ones((), dtype=torch.float32, device=device)


def kernel(x: Tensor, w: Tensor) -> Tensor:
    scale = unit_scale(x.device)
    return torch._scaled_mm(x, w.t(), scale_a=scale, scale_b=scale, out_dtype=torch.bfloat16)
