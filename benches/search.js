// Measures search on a built site: gzipped bytes before the first answer, and the time of a query
// once its files are loaded. Usage: node benches/search.js SITE

import { launch, serve } from "../tests/browser/harness.js";

const QUERIES = [
  "rmsnorm",
  "gpu:h100",
  "fused softmax gpu:a100 dtype:bf16 deployable:true",
  "atention tokens=128 license:mit",
  "hidden=4096",
  "shape:[100,4000]",
  "gemm tokens=3000 gpu:b200",
  "project:warp dtype:fp16 tokens=999",
  "gpu:h200 dtype:fp32 tokens=16 license:apache-2.0 project:eager deployable:false",
];

const site = await serve(process.argv[2]);
const browser = await launch();
console.log("KB gzipped  requests  ms once loaded  query");
for (const query of QUERIES) {
  const page = await (await browser.newContext()).newPage();
  site.sent.length = 0;
  await page.goto(`${site.url}search.html?q=${encodeURIComponent(query)}`);
  await page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });
  const [bytes, requests] = [site.sent.reduce((sum, size) => sum + size, 0), site.sent.length];
  const time = await page.evaluate(async () => {
    const results = document.querySelector("#results");
    const times = [];
    for (let round = 0; round < 7; round++) {
      const start = performance.now();
      const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(results, { childList: true, attributeFilter: ["aria-busy"] }));
      document.querySelector("main form").requestSubmit();
      await drawn;
      while (results.getAttribute("aria-busy") !== "false") await new Promise((resolve) => setTimeout(resolve));
      results.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[3];
  });
  console.log(`${(bytes / 1000).toFixed(0).padStart(10)}${String(requests).padStart(10)}${time.toFixed(0).padStart(16)}  ${query}`);
}
await browser.close();
site.close();
