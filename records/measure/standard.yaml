# The protocol of `kernelindex measure`, and the operations that it times.
#
# Every `spec` here is hashed, so a change to one starts new groups. The program holds this file, so that it can write
# whole records in any catalog, and records/measure/ has a copy.

- apiVersion: kernelindex.dev/v1alpha1
  kind: BenchmarkProtocol
  metadata:
    name: measure
    title: The standard protocol of kernelindex measure
    labels:
      repeats: Rounds of 30, until the median's 95% interval is within 1%, or for 300 samples or 15 s. At least 10.
      cache: L2 is flushed before each call.
  spec:
    harness: {name: kernelindex measure, version: "1"}
    measurement:
      timer: pytorch_profiler_busy_time
      synchronization: device
      compileIncluded: false
      setupIncluded: false
      warmupIterations: 10
      warmupDuration: 200 ms
      inputRegeneration: every_call
      outlierPolicy: None is dropped.
      primaryStatistic: median
    correctness:
      comparator: overall_and_worst_error
      reference: >-
        an fp64 reference that another process computes, for 3 untimed and 8 timed calls. The overall error is |out -
        ref| / |ref| in the L2 norm, and the worst is the largest |out - ref| / (|ref| + the row's RMS). Their limits
        are 2e-5 and 2e-4 for fp32, 1.5e-3 and 1e-2 for tf32 and fp16, and 1e-2 and 5e-2 for bf16 and fp8, or twice the
        error of rounding the reference if that is more
    devicePolicy: {clocksLocked: false}
    comparability:
      family: kernelindex_measure
      minimumEffect: 0.02
      notes: >-
        A sample is the time during which any kernel, copy or memset that one call launched was running, on any stream,
        as PyTorch's profiler records it. Gaps between kernels and time on the host do not count. Before each call the
        activations are drawn anew, the cache is flushed by zeroing 256 MiB or twice its size, and the device is
        synchronised. Weights stay fixed, and may be repacked beforehand. Nothing is recorded from a GPU that is shared,
        or slowed by heat or by its hardware.

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-gemm, title: Linear layer GEMM (measure)}
  spec:
    family: gemm
    axes:
      m: &size {role: variable, type: integer, minimum: 1}
      'n': *size
      k: *size
    inputs:
      - {name: x, tensor: {shape: [m, k], dtype: float, layout: contiguous}}
      - {name: w, tensor: {shape: ['n', k], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [m, 'n'], dtype: float}}
    semantics:
      expression: out = x @ transpose(w)
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-gemm}
  spec:
    subject: measure-gemm
    primitive: gemm
    sizes: {m: m, 'n': 'n', k: k}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-batched-gemm, title: Batched GEMM (measure)}
  spec:
    family: gemm
    axes:
      m: *size
      'n': *size
      k: *size
      batch: *size
    inputs:
      - {name: x, tensor: {shape: [batch, m, k], dtype: float, layout: contiguous}}
      - {name: w, tensor: {shape: [batch, 'n', k], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [batch, m, 'n'], dtype: float}}
    semantics:
      expression: out[b] = x[b] @ transpose(w[b])
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-batched-gemm}
  spec:
    subject: measure-batched-gemm
    primitive: gemm
    sizes: {m: m, 'n': 'n', k: k, batch: batch}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-fp8-gemm, title: Linear layer GEMM in fp8 (measure)}
  spec:
    family: gemm
    axes:
      m: *size
      'n': *size
      k: *size
    inputs:
      - {name: x, tensor: {shape: [m, k], dtype: fp8_e4m3, layout: contiguous}}
      - {name: w, tensor: {shape: ['n', k], dtype: fp8_e4m3, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [m, 'n'], dtype: bf16}}
    semantics:
      expression: out = x @ transpose(w), with both scales 1
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-fp8-gemm}
  spec:
    subject: measure-fp8-gemm
    primitive: gemm
    sizes: {m: m, 'n': 'n', k: k}
    outputDtype: bf16
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-attention, title: Attention (measure)}
  spec:
    family: attention
    axes:
      batch: *size
      heads: *size
      kv_heads: *size
      head_dim: *size
      q_len: *size
      kv_len: *size
    inputs:
      - {name: q, tensor: {shape: [batch, heads, q_len, head_dim], dtype: float, layout: contiguous}}
      - {name: k, tensor: {shape: [batch, kv_heads, kv_len, head_dim], dtype: float, layout: contiguous}}
      - {name: v, tensor: {shape: [batch, kv_heads, kv_len, head_dim], dtype: float, layout: contiguous}}
      - {name: causal, scalar: {dtype: bool}}
    outputs:
      - {name: out, tensor: {shape: [batch, heads, q_len, head_dim], dtype: float}}
    semantics:
      expression: >-
        out = softmax(q @ transpose(k) / sqrt(head_dim)) @ v. Query head h uses key and value head h // (heads /
        kv_heads). If causal, query i sees keys 0 to i.
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-attention}
  spec:
    subject: measure-attention
    primitive: attention
    sizes: {batch: batch, heads: heads, kv_heads: kv_heads, head_dim: head_dim, q_len: q_len, kv_len: kv_len}
    settings: {causal: causal}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-attention-decode, title: Decode attention (measure)}
  spec:
    family: attention
    axes:
      batch: *size
      heads: *size
      kv_heads: *size
      head_dim: *size
      kv_len: *size
    inputs:
      - {name: q, tensor: {shape: [batch, heads, head_dim], dtype: float, layout: contiguous}}
      - {name: k, tensor: {shape: [batch, kv_heads, kv_len, head_dim], dtype: float, layout: contiguous}}
      - {name: v, tensor: {shape: [batch, kv_heads, kv_len, head_dim], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [batch, heads, head_dim], dtype: float}}
    semantics:
      expression: >-
        out = softmax(q @ transpose(k) / sqrt(head_dim)) @ v. Query head h uses key and value head h // (heads /
        kv_heads).
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-attention-decode}
  spec:
    subject: measure-attention-decode
    primitive: attention-decode
    sizes: {batch: batch, heads: heads, kv_heads: kv_heads, head_dim: head_dim, kv_len: kv_len}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-rmsnorm, title: RMSNorm (measure)}
  spec:
    family: rmsnorm
    axes:
      rows: *size
      cols: *size
    inputs:
      - {name: x, tensor: {shape: [rows, cols], dtype: float, layout: contiguous}}
      - {name: weight, tensor: {shape: [cols], dtype: float, layout: contiguous}}
      - {name: eps, scalar: {dtype: fp32}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: out = x / sqrt(mean(x * x) + eps) * weight, along each row
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-rmsnorm}
  spec:
    subject: measure-rmsnorm
    primitive: rmsnorm
    sizes: {rows: rows, cols: cols}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-layernorm, title: LayerNorm (measure)}
  spec:
    family: layernorm
    axes:
      rows: *size
      cols: *size
    inputs:
      - {name: x, tensor: {shape: [rows, cols], dtype: float, layout: contiguous}}
      - {name: weight, tensor: {shape: [cols], dtype: float, layout: contiguous}}
      - {name: bias, tensor: {shape: [cols], dtype: float, layout: contiguous}}
      - {name: eps, scalar: {dtype: fp32}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: out = (x - mean(x)) / sqrt(mean((x - mean(x))^2) + eps) * weight + bias, along each row
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-layernorm}
  spec:
    subject: measure-layernorm
    primitive: layernorm
    sizes: {rows: rows, cols: cols}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-softmax, title: Softmax (measure)}
  spec:
    family: softmax
    axes:
      rows: *size
      cols: *size
    inputs:
      - {name: x, tensor: {shape: [rows, cols], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: out = exp(x) / sum(exp(x)), along each row
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-softmax}
  spec:
    subject: measure-softmax
    primitive: softmax
    sizes: {rows: rows, cols: cols}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-gelu, title: GELU (measure)}
  spec:
    family: activation
    axes:
      elements: *size
    inputs:
      - {name: x, tensor: {shape: [elements], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [elements], dtype: float}}
    semantics:
      expression: out = x * (1 + erf(x / sqrt(2))) / 2
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-gelu}
  spec:
    subject: measure-gelu
    primitive: activation
    sizes: {elements: elements}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-silu, title: SiLU (measure)}
  spec:
    family: activation
    axes:
      elements: *size
    inputs:
      - {name: x, tensor: {shape: [elements], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [elements], dtype: float}}
    semantics:
      expression: out = x / (1 + exp(-x))
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-silu}
  spec:
    subject: measure-silu
    primitive: activation
    sizes: {elements: elements}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-gated-silu, title: SiLU and multiply (measure)}
  spec:
    family: activation
    axes:
      rows: *size
      cols: *size
      both: {role: derived, type: integer, expression: 2 * cols}
    inputs:
      - {name: x, tensor: {shape: [rows, both], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: >-
        out = silu(x[:, :cols]) * x[:, cols:]
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-gated-silu}
  spec:
    subject: measure-gated-silu
    primitive: gated-activation
    sizes: {rows: rows, cols: cols}
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-gated-gelu, title: GELU and multiply (measure)}
  spec:
    family: activation
    axes:
      rows: *size
      cols: *size
      both: {role: derived, type: integer, expression: 2 * cols}
    inputs:
      - {name: x, tensor: {shape: [rows, both], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: >-
        out = gelu(x[:, :cols]) * x[:, cols:]
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-gated-gelu}
  spec:
    subject: measure-gated-gelu
    primitive: gated-activation
    sizes: {rows: rows, cols: cols}
    variant: with GELU
    elementsMoved: 3 * rows * cols
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-gated-tanh-gelu, title: Tanh GELU and multiply (measure)}
  spec:
    family: activation
    axes:
      rows: *size
      cols: *size
      both: {role: derived, type: integer, expression: 2 * cols}
    inputs:
      - {name: x, tensor: {shape: [rows, both], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [rows, cols], dtype: float}}
    semantics:
      expression: >-
        out = gelu_tanh(x[:, :cols]) * x[:, cols:]
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-gated-tanh-gelu}
  spec:
    subject: measure-gated-tanh-gelu
    primitive: gated-activation
    sizes: {rows: rows, cols: cols}
    variant: with the tanh form of GELU
    elementsMoved: 3 * rows * cols
    statedAt: 2027-01-01

- apiVersion: kernelindex.dev/v1alpha1
  kind: OperationSpec
  metadata: {name: measure-moe, title: Mixture of experts (measure)}
  spec:
    family: moe
    axes:
      tokens: *size
      hidden: *size
      intermediate: *size
      experts: *size
      topk: *size
      tp: *size
      inner: {role: derived, type: integer, expression: intermediate / tp}
      gate_up: {role: derived, type: integer, expression: 2 * inner}
    inputs:
      - {name: x, tensor: {shape: [tokens, hidden], dtype: float, layout: contiguous}}
      - {name: w13, tensor: {shape: [experts, gate_up, hidden], dtype: float, layout: contiguous}}
      - {name: w2, tensor: {shape: [experts, hidden, inner], dtype: float, layout: contiguous}}
      - {name: ids, tensor: {shape: [tokens, topk], dtype: int64, layout: contiguous}}
      - {name: weights, tensor: {shape: [tokens, topk], dtype: float, layout: contiguous}}
    outputs:
      - {name: out, tensor: {shape: [tokens, hidden], dtype: float}}
    semantics:
      expression: >-
        out[t] = sum over j of weights[t, j] * w2[e] @ (silu(w13[e, :inner] @ x[t]) * (w13[e, inner:] @ x[t])), where e
        = ids[t, j]. Each token goes to topk different experts, picked evenly at random.
      mutation: none
      determinism: unspecified
- apiVersion: kernelindex.dev/v1alpha1
  kind: Classification
  metadata: {name: measure-moe}
  spec:
    subject: measure-moe
    primitive: moe
    sizes: {tokens: tokens, hidden: hidden, intermediate: intermediate, experts: experts, topk: topk, tp: tp}
    settings: {gated: true}
    statedAt: 2027-01-01
