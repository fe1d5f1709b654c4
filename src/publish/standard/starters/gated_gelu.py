import torch.nn.functional as F
from torch import Tensor


def kernel(x: Tensor) -> Tensor:
    gate, up = x.chunk(2, dim=-1)
    return F.gelu(gate) * up
