// A catalog of made-up tables and runs, with holes, noise, windows and several releases, and questions to ask of it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

let state = 24;
/** The same numbers on every run, from 0 up to 1. */
export const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
export const pick = (items) => items[Math.floor(random() * items.length)];
const powers = (least, most) => Array.from({ length: Math.log2(most / least) + 1 }, (_, step) => least * 2 ** step);
const product = (lists) => lists.reduce((all, list) => all.flatMap((sizes) => list.map((size) => [...sizes, size])), [[]]);

const ALPHA = { project: "Alpha", version: "1.9", protocol: "graph", dtype: "bf16", gpu: "h200", pace: 1, holes: 0.03, noise: 0.02 };
const MAKERS = [
  ALPHA,
  { ...ALPHA, version: "1.10", pace: 0.95, holes: 0.4 },
  { ...ALPHA, version: "1.10rc1", holes: 0.2, noise: 0.3 },
  { ...ALPHA, project: "Beta", pace: 1.01 },
  { ...ALPHA, project: "Gamma", pace: 1.5, noise: 0.1 },
  { ...ALPHA, project: "Gamma", protocol: "loop", pace: 0.9 },
  { ...ALPHA, dtype: "fp8_block", pace: 0.6 },
  { ...ALPHA, project: "Beta", dtype: "w4a16_int4", gpu: "h100-sxm" },
  { ...ALPHA, gpu: "h100-pcie", pace: 2 },
];

const JOBS = [
  {
    primitive: "gemm",
    axes: ["m", "n", "k"],
    grid: product([[...powers(1, 16), ...powers(512, 4096)], powers(1024, 65536), powers(1024, 8192)]),
    time: ([m, n, k]) => 3000 + (m * n * k) / 3e5 + (n * k) / 1500,
    ask: (size) => `gemm m=${size(1, 4096, 1)} n=${size(1024, 262144, 64)} k=${size(1024, 8192, 128)}`,
  },
  {
    primitive: "attention",
    settings: { causal: true },
    axes: ["batch", "heads", "kv_heads", "head_dim", "q_len", "kv_len", "window"],
    grid: product([powers(1, 8), [16, 32], [8], [128], powers(256, 8192), [0, 128]]).map((sizes) => sizes.toSpliced(4, 0, sizes[4])),
    time: ([batch, heads, , , length, , window]) => 6000 + (batch * heads * length * (window ? 600 : length + 500)) / 1500,
    ask: (size) => `attention batch=${size(1, 8, 1)} heads=${pick([16, 32, 32, 24])} kv_heads=8 head_dim=128 seq=${size(256, 8192, 1)} ${pick(["", "causal", "window=128", "causal=true"])}`,
  },
  {
    primitive: "attention-decode",
    axes: ["kv_len", "batch", "heads", "kv_heads", "head_dim", "window"],
    grid: product([powers(128, 16384), powers(1, 64), [32], [8], [128], [0, 1024]]),
    time: ([length, batch, , , , window]) => 5000 + batch * Math.min(length, window || length) * 1.3,
    ask: (size) => `decode attention batch=${size(1, 64, 1)} heads=32 kv_heads=8 head_dim=128 context=${size(128, 16384, 1)} ${pick(["", "", "window=1024", "window=512"])}`,
  },
  {
    primitive: "moe",
    settings: { gated: true },
    axes: ["tokens", "hidden", "intermediate", "experts", "topk", "tp", "ep"],
    grid: product([powers(1, 8192), [4096], [1536], [64], [8], [1, 2], [1, 4]]),
    time: ([tokens, , , , , tp, ep]) => (1e5 + tokens * 700) / tp / ep,
    ask: (size) => `moe tokens=${size(1, 8192, 1)} hidden=4096 intermediate=1536 experts=64 topk=8 ${pick(["", "", "tp=2", "ep=4"])}`,
  },
];

function recipe({ primitive, settings, axes }) {
  const protocol = (name) => ({ title: `By ${name}`, timer: "cuda_events", statistic: "median", notes: "L2 is flushed." });
  const entry = (kept) => ({
    where: { kept },
    as: kept,
    operation: primitive,
    axes: Object.fromEntries(axes.map((axis) => [axis, `$${axis}`])),
    parameters: { dtype: "$dtype" },
    implementation: { name: "<b>kernel</b>", project: "$project", version: "$version" },
    protocol: "$protocol",
    machine: { gpu: "$gpu" },
    observedAt: "2026-08-01",
    result: { value: "$value", unit: "ns" },
  });
  return {
    ...{ apiVersion: "kernelindex.dev/v1alpha1", kind: "Recipe", source: { name: "lab", title: "Lab" } },
    operations: { [primitive]: { title: `Made-up ${primitive}`, primitive, settings } },
    protocols: { graph: protocol("graph"), loop: protocol("loop") },
    tables: [entry("table"), entry("runs")],
  };
}

function rows({ axes, grid, time }) {
  return MAKERS.flatMap((maker) =>
    grid.flatMap((sizes, place) => {
      // A few points are far too fast. Whole multiples of 250 ns give times such as 12.25 µs, which test the rounding.
      const pace = random() < 0.005 ? 0.01 : maker.pace * (1 + maker.noise * random());
      const row = { ...maker, ...Object.fromEntries(axes.map((axis, at) => [axis, sizes[at]])), value: 250 * Math.ceil((time(sizes) * pace) / 250) };
      const isRun = place % 16 === 0 && maker.pace >= 1 && pace > 0.01;
      return [...(random() < maker.holes ? [] : [{ ...row, kept: "table" }]), ...(isRun ? [{ ...row, kept: "runs" }] : [])];
    }),
  );
}

/** `run` runs the program in `root`. */
export function importSweeps(root, run) {
  for (const job of JOBS) {
    writeFileSync(join(root, "recipe.yaml"), JSON.stringify(recipe(job)));
    writeFileSync(join(root, "sweep.json"), JSON.stringify(rows(job)));
    run("import", "sweep.json", "--recipe", "recipe.yaml");
  }
}

export function questions(count) {
  const size = (least, most, step) => (random() < 0.55 ? pick(powers(least, most)) : step * Math.round((least * (1.1 * (most / least)) ** random()) / step));
  const rest = ["bf16 on h200", "bf16 on h200", "h200", "h200", "h200 beta", "gpu:h200 project:gamma", "dtype:fp8 h200", "fp8_block h200", "h100", "h100 pcie"];
  const generated = Array.from({ length: count }, () => `${pick(JOBS).ask(size)} ${pick(rest)}`);
  const shapes = ["gemm 2048 h200", "matmul 600x2k x 4096 h200", "gemm [512,1024,1024] h200", "gemm m=1 1024 1024 h200", "gemm 1x1024x1024 on hopper"];
  const open = ["", "backward h200", "h200 or h100", "h200 m=16", "h200 stride=2", "h200 fp8 bf16", "h900", "h200 batch=2"];
  return [...generated, ...shapes, ...open.map((words) => `gemm m=1 n=1024 k=1024 ${words}`)];
}
