import torch
import torch.nn.functional as F
from torch import Tensor


def kernel(x: Tensor, w13: Tensor, w2: Tensor, ids: Tensor, weights: Tensor) -> Tensor:
    out = torch.zeros_like(x, dtype=torch.float32)
    for expert in ids.unique().tolist():
        tokens, slots = torch.where(ids == expert)
        gate, up = F.linear(x[tokens], w13[expert]).chunk(2, dim=-1)
        result = F.linear(F.silu(gate) * up, w2[expert])
        out.index_add_(0, tokens, result.float() * weights[tokens, slots, None])
    return out.to(x.dtype)
