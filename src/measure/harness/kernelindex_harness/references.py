"""The right answers, in fp64 and from elementary steps, and how far an output is from them.

Each reference takes the numbers of the rows that are wanted, and then a kernel's arguments.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import torch
from torch import Tensor

# Large products are taken in pieces of this many rows, so that fp64 needs little more memory than the job.
PIECE = 2048


def times_transposed(left: Tensor, right: Tensor) -> Tensor:
    wide = left.double()
    return torch.cat([wide @ piece.double().T for piece in right.split(PIECE)], dim=1)


def rows_of(matrix: Tensor, rows: Tensor) -> Tensor:
    # PyTorch cannot index 8-bit floats on every device.
    return matrix.view(torch.uint8)[rows].view(matrix.dtype).double()


def gemm(rows: Tensor, x: Tensor, w: Tensor) -> Tensor:
    return times_transposed(rows_of(x, rows), w)


def batched_gemm(rows: Tensor, x: Tensor, w: Tensor) -> Tensor:
    items = rows // x.shape[1]
    return torch.cat([gemm(rows[items == item] % x.shape[1], x[item], w[item]) for item in items.unique().tolist()])


def softmax_rows(scores: Tensor) -> Tensor:
    powers = (scores - scores.amax(dim=1, keepdim=True)).exp()
    return powers / powers.sum(dim=1, keepdim=True)


def attention(rows: Tensor, q: Tensor, k: Tensor, v: Tensor, causal: bool) -> Tensor:
    _, heads, q_len, head_dim = q.shape
    # The queries that share one head of keys are neighbours.
    key_heads = rows // (q_len * heads // k.shape[1])
    queries, keys, values = q.reshape(-1, head_dim), k.flatten(0, 1), v.flatten(0, 1)
    results = []
    for head in key_heads.unique().tolist():
        for piece in rows[key_heads == head].split(PIECE):
            scores = times_transposed(queries[piece], keys[head]) / math.sqrt(head_dim)
            if causal:
                is_later = torch.arange(k.shape[2], device=q.device) > (piece % q_len)[:, None]
                scores = scores.masked_fill(is_later, -math.inf)
            results.append(softmax_rows(scores) @ values[head].double())
    return torch.cat(results)


def attention_decode(rows: Tensor, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return attention(rows, q.unsqueeze(2), k, v, causal=False)


def normalised(x: Tensor, eps: float) -> Tensor:
    return x / ((x * x).mean(dim=1, keepdim=True) + eps).sqrt()


def rmsnorm(rows: Tensor, x: Tensor, weight: Tensor, eps: float) -> Tensor:
    return normalised(rows_of(x, rows), eps) * weight.double()


def layernorm(rows: Tensor, x: Tensor, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    wide = rows_of(x, rows)
    return normalised(wide - wide.mean(dim=1, keepdim=True), eps) * weight.double() + bias.double()


def gelu(x: Tensor) -> Tensor:
    return x * (1 + torch.erf(x / math.sqrt(2))) / 2


def tanh_gelu(x: Tensor) -> Tensor:
    return x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2


def silu(x: Tensor) -> Tensor:
    return x / (1 + torch.exp(-x))


def gated(function: Callable[[Tensor], Tensor], both: Tensor) -> Tensor:
    gate, up = both.chunk(2, dim=1)
    return function(gate) * up


def moe(rows: Tensor, x: Tensor, w13: Tensor, w2: Tensor, ids: Tensor, weights: Tensor) -> Tensor:
    tokens, routes, shares = rows_of(x, rows), ids[rows], rows_of(weights, rows)
    out = torch.zeros_like(tokens)
    for expert in routes.unique().tolist():
        sent, slots = torch.where(routes == expert)
        inner = gated(silu, times_transposed(tokens[sent], w13[expert]))
        out[sent] += times_transposed(inner, w2[expert]) * shares[sent, slots, None]
    return out


BY_NAME: dict[str, Callable[..., Tensor]] = {
    "gemm": gemm,
    "batched-gemm": batched_gemm,
    "fp8-gemm": gemm,
    "attention": attention,
    "attention-decode": attention_decode,
    "rmsnorm": rmsnorm,
    "layernorm": layernorm,
    "softmax": lambda rows, x: softmax_rows(rows_of(x, rows)),
    "gelu": lambda rows, x: gelu(x[rows, None].double()),
    "silu": lambda rows, x: silu(x[rows, None].double()),
    "gated-silu": lambda rows, x: gated(silu, rows_of(x, rows)),
    "gated-gelu": lambda rows, x: gated(gelu, rows_of(x, rows)),
    "gated-tanh-gelu": lambda rows, x: gated(tanh_gelu, rows_of(x, rows)),
    "moe": moe,
}


def errors(output: Tensor, reference: Tensor) -> dict[str, float] | None:
    """The protocol's two errors, or None if the output is not finite. Rows of one element count as one row."""
    if reference.shape[1] == 1:
        output, reference = output.T, reference.T
    least = torch.finfo(torch.float64).tiny
    miss = (output.double() - reference).abs()
    row_rms = (reference * reference).mean(dim=1, keepdim=True).sqrt()
    found = {
        "overall": float(miss.norm() / (reference.norm() + least)),
        "worst": float((miss / (reference.abs() + row_rms + least)).max()),
    }
    return found if all(map(math.isfinite, found.values())) else None
