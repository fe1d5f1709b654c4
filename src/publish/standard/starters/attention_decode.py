import torch.nn.functional as F
from torch import Tensor


def kernel(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return F.scaled_dot_product_attention(q.unsqueeze(2), k, v, enable_gqa=q.shape[1] != k.shape[1]).squeeze(2)
