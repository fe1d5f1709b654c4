import torch
from torch import Tensor


def kernel(x: Tensor) -> Tensor:
    return torch.softmax(x, dim=-1)
