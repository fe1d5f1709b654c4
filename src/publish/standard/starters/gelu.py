import torch.nn.functional as F
from torch import Tensor


def kernel(x: Tensor) -> Tensor:
    return F.gelu(x)
