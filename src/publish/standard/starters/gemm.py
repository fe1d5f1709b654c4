import torch.nn.functional as F
from torch import Tensor


def kernel(x: Tensor, w: Tensor) -> Tensor:
    return F.linear(x, w)
