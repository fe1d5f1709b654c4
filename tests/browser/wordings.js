// Questions as people might word them, sensible or not, put together from a site's own vocabulary.

import { pick, random } from "./sweeps.js";

const KERNELS = ["rmsnorm", "RMS norm", "layer norm", "matmul", "GEMM", "softmax", "attention", "flash attention", "paged attention", "moe", "gelu", "conv2d", "cross entropy", "swiglu", "rope", "all reduce"];
const GPUS = ["on H100", "h200", "an A100 80GB", "A100s", "8 B200s", "8xH200", "rtx 3090", "RTX 4080 super", "hopper", "sm_90", "mi300x", "Radeon", "h900", "gpu:l4"];
const DTYPES = ["bf16", "fp16", "float32", "fp8", "w8a8", "torch.bfloat16", "int4", "dtype:int64"];
const NAMES = ["triton", "liger", "pytorch", "torch.compile", "cublas", "fa3", "sglang 0.5.14", "liger v0.2.1", "flashmla", "FooLib", "llama 3.1 8b", "qwen3-32b", "kimi k2", "gpt-oss-120b", "deepseek v3 qkv", "llama 9 tp=8"];
const CHATTER = ["please", "tell me the", "most efficient", "vanilla", "for production", "what is the best", "causal", "backward", "memory", "prefill", "slowest", "atention", "tall", "naïve", "?", "deployable:true", "seq > 4k"];
const NEGATIONS = ["not", "without", "w/o", "except", "no", "non-", "but not on"];

const size = () => pick([1, 16, 128, 1000, 2048, 4096, 8192, "4k", "4,096", "2^12", 32768]);
const SIZES = [
  () => `${size()}`,
  () => `${size()}x${size()}`,
  () => `${size()} x ${size()} x ${size()}`,
  () => `(${size()}, ${size()})`,
  () => `${pick(["hidden", "m", "n", "k", "seq", "batch", "heads", "vocab", "M=N=K", "eps"])}${pick(["=", " ", " size ", " of "])}${size()}`,
  () => `${size()} ${pick(["tokens", "rows", "columns", "experts", "gpus", "MB"])}`,
];

export function wordings(count, { phrases }) {
  const known = Object.keys(phrases);
  const maybe = (chance, make) => (random() < chance ? [make()] : []);
  const wording = () => [
    ...maybe(0.9, () => pick(KERNELS)),
    ...maybe(0.45, () => pick(GPUS)),
    ...maybe(0.3, () => pick(DTYPES)),
    ...maybe(0.35, () => pick(SIZES)()),
    ...maybe(0.15, () => pick(SIZES)()),
    ...maybe(0.25, () => pick(NAMES)),
    ...maybe(0.5, () => pick(CHATTER)),
    ...maybe(0.3, () => pick(known)),
    ...maybe(0.15, () => `${pick(NEGATIONS)} ${pick(pick([GPUS, DTYPES, NAMES, CHATTER]))}`),
  ];
  const shuffled = (parts) => parts.map((part) => [random(), part]).sort(([a], [b]) => a - b).map(([, part]) => part);
  return Array.from({ length: count }, () => shuffled(wording()).join(pick([" ", " ", ", "])) || "gemm");
}
