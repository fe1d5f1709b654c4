import torch.nn.functional as F
from torch import Tensor


def kernel(x: Tensor, weight: Tensor, eps: float) -> Tensor:
    return F.rms_norm(x, weight.shape, weight, eps)
