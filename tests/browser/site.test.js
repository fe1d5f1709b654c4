// The site in Chromium: the imported records, and a few made-up runs for what they lack.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Ajv from "ajv/dist/2020.js";
import axe from "axe-core";
import { launch, serve } from "./harness.js";

const project = fileURLToPath(new URL("../..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "kernelindex-"));
const HOSTILE = "=1+1 <img src=x> | [a](b)";
let program, browser, site, rows;

const run = (...words) => execFileSync(program, words, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
const read = (name) => readFileSync(join(root, "site", name), "utf8");
const lines = (name) => read(name).trim().split("\n").map(JSON.parse);
const short = (digest) => digest.slice(7, 23);

before(async () => {
  const built = execFileSync("cargo", ["build", "--message-format=json"], { cwd: project, encoding: "utf8", maxBuffer: 1 << 28 });
  program = built.trim().split("\n").map(JSON.parse).findLast((message) => message.executable).executable;
  for (const folder of ["kernelbench", "liger", "models"]) cpSync(join(project, "records", folder), join(root, "records", folder), { recursive: true });
  cpSync(join(project, "tests/it/fixtures/parts.yaml"), join(root, "records/parts.yaml"));
  writeFileSync(join(root, "samples.txt"), Array.from({ length: 200 }, (_, n) => `${5000 + ((n * n) % 397)} ns\n`).join(""));
  const add = (...words) => run("add", "run", "--workload", "rows-64", "--protocol", "events", "--environment", "t4", ...words);
  add("--implementation", "plain", "--time", "9us", "--observed-at", "2026-01-01");
  add("--implementation", HOSTILE, "--language", "cuda", "--time", "7us", "--observed-at", "2026-02-01");
  add("--implementation", "tuned", "--samples", "samples.txt", "--observed-at", "2026-04-01");
  const wrong = /Run (\w{16})/.exec(add("--implementation", "plain", "--time", "1us", "--observed-at", "2026-03-01"))[1];
  run("add", "correction", "--subject", wrong, "--reason", "The timer did not wait.");
  run("add", "attestation", "--subject", "rows-64", "--type", "caveat", "--author", "tester", "--body", "It fits the [cache](https://example.org).");
  run("build");
  rows = lines("data/runs.jsonl");
  [browser, site] = await Promise.all([launch(), serve(join(root, "site"))]);
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(root, { recursive: true });
});

/** A page on which any error, refusal by the security policy or request to another host fails the test. */
async function open(t, path, options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const [page, problems] = [await context.newPage(), []];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load") && problems.push(message.text()));
  page.on("request", (request) => /^(file:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || problems.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(problems, [])));
  await page.goto(new URL(path, site.url).href);
  return page;
}

const settled = (page) => page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });
const status = async (page) => (await settled(page)) && page.textContent("#status");

async function download(page, click) {
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Presses Tab until the wanted element has the focus, and then `key`. */
async function reach(page, locator, key = "Enter") {
  const target = await locator.first().elementHandle();
  for (let presses = 0; !(await target.evaluate((node) => node === document.activeElement)); presses++) {
    assert.ok(presses < 200, "the keyboard does not reach it");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

/** One address of each kind of page. */
function kinds() {
  const liger = rows.find((row) => row.operation.startsWith("fused_moe") && row.groupSize > 1);
  const [tuned, retracted] = [rows.find((row) => row.implementation === "tuned"), rows.find((row) => row.rank === null)];
  const { run: manifest, workload } = JSON.parse(read(`runs/${liger.id}.json`)).manifest;
  const lists = ["gpus", "projects", "sources"].flatMap((list) => [`${list}/index.html`, JSON.parse(read(`${list}/index.json`))[list][0].page]);
  const board = JSON.parse(read(`leaderboards/${JSON.parse(read("leaderboards/index.json")).leaderboards[0].id}.json`));
  const boards = [board.page, board.headToHead[0].page];
  return [
    ...["index", "404", "operations/index", "records/index", "records/margin", "docs/index", "docs/format", "docs/contributing"].map((page) => `${page}.html`),
    ...[rows.find((row) => row.source === "kernelbench"), tuned, retracted].map((row) => `runs/${row.id}.html`),
    ...[liger, tuned].map((row) => `groups/${short(row.comparisonKey)}.html`),
    `operations/${short(workload.spec.operationSpecDigest)}.html`,
    `implementations/${short(manifest.spec.implementationDigest)}.html`,
    `protocols/${liger.protocolId}.html`,
    `notes/${tuned.workloadId}.html`,
    ...lists,
    ...["primitives/index", "primitives/rmsnorm", "primitives/all-reduce", "models/index"].map((page) => `${page}.html`),
    JSON.parse(read("models/index.json")).models[0].page,
    `primitives/${readdirSync(join(root, "site/primitives")).find((name) => /^gemm_[0-9a-f]{16}\.html$/.test(name))}`,
    "leaderboards/index.html",
    ...boards,
    "search.html?q=layer_norm",
    "search.html?q=rms_norm+h%3D3000",
    `compare.html?run=${liger.id}&run=${tuned.id}`,
  ];
}

for (const width of [1200, 375]) {
  test(`by keyboard at ${width} px: search, operation, run, download and compare`, async (t) => {
    const page = await open(t, "gpus/index.html", { viewport: { width, height: 800 } });
    await page.keyboard.press("/");
    await page.keyboard.type("square matrix multiplication gpu:h100-sxm\n");
    await page.waitForURL(/search\.html\?q=square/);
    assert.match(await status(page), /matching groups\./);
    await reach(page, page.getByRole("link", { name: "Square matrix multiplication", exact: true }).first());
    await page.waitForURL(/operations\//);
    await reach(page, page.getByRole("link", { name: "2.66 ms" }));
    await page.waitForURL(/runs\//);
    assert.match(await page.textContent(".answer"), /2\.66 ms, mean of 100/);
    writeFileSync(join(root, "run.json"), await download(page, () => reach(page, page.getByRole("link", { name: "Download JSON" }))));
    assert.match(run("verify", "run.json"), /intact/);

    await reach(page, page.getByRole("link", { name: /rank 1 of 2/i }));
    await page.waitForURL(/groups\//);
    for (const box of await page.getByRole("checkbox").all()) await reach(page, box, "Space");
    await reach(page, page.getByRole("button", { name: "Compare the ticked runs" }));
    await page.waitForURL(/compare\.html\?run=\w+&run=\w+/);
    assert.match(await status(page), /^No winner: PyTorch eager and torch\.compile \(inductor\) tie\./);
    assert.match(await page.locator(".ratio").last().textContent(), /^\d\.\d+× slower than A, and tied with it$/);
  });
}

test("compare names a winner only within a group, and exports text as text", async (t) => {
  const same = rows.filter((row) => row.operation === "Row scaling");
  const page = await open(t, `compare.html?${same.map((row) => `run=${row.id}`).join("&")}`);
  assert.match(await status(page), /^tuned wins/);
  assert.equal(await page.locator("#results img").count(), 0);
  const exported = (name) => download(page, () => page.getByRole("button", { name }).click());
  assert.ok((await exported("CSV")).includes(`"'${HOSTILE} (`));
  assert.ok((await exported("Markdown")).includes("=1+1 \\<img src=x\\> \\| \\[a\\](b)"));
  assert.equal(JSON.parse(await exported("JSON")).winner, same[0].id);

  const hosts = rows.filter((row) => row.operation === "HingeLoss" && row.implementation === "PyTorch eager");
  await page.goto(`${site.url}compare.html?run=${hosts[0].id}`);
  assert.match(await status(page), /two to eight runs/);
  await page.fill("#add input", `${site.url}runs/${hosts[1].id}.html`);
  await Promise.all([page.waitForURL(/&run=/), page.keyboard.press("Enter")]);
  assert.match(await status(page), /^No winner.*need the same environment\.$/);
  assert.match(await page.textContent("#results p"), /have to match: Environment: form factor\.$/);
  assert.match((await page.locator(".ratio").allTextContents()).join(), /slower than [AB], on another machine: not a ranking/);
});

test("bad input and failed downloads give a plain message", async (t) => {
  const page = await open(t, `compare.html?run=0000000000000000&run=../index&run=${rows[0].id}`);
  await settled(page);
  assert.deepEqual(await page.locator(".alert").allTextContents(), ["There is no run 0000000000000000 in this index.", "“../index” is not a run's id, which is 16 hex digits."]);
  await page.goto(`${site.url}compare.html?${rows.slice(0, 9).map((row) => `run=${row.id}`).join("&")}`);
  await settled(page);
  assert.match(await page.textContent(".alert"), /At most eight/);
  for (const [pattern, answer] of [["**/search/index.json", (route) => route.abort()], [/search\/\w{16}/, (route) => route.fulfill({ body: "<html>" })]]) {
    await page.route(pattern, answer);
    await page.goto(`${site.url}search.html?q=softmax`);
    assert.match(await status(page), /could not be downloaded/);
    await page.unroute(pattern);
  }
  await page.press("main input", "Enter");
  await page.waitForSelector("#matches");
});

test("citations copy with the date of access", async (t) => {
  const page = await open(t, `runs/${rows[0].id}.html`);
  const copied = async (name) => {
    await page.getByRole("button", { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const text = await copied("Copy as text");
  assert.ok(text.includes(page.url()) && text.includes(rows[0].digest) && /Accessed \d{4}-\d\d-\d\d\.$/.test(text), text);
  assert.match(await copied("Copy as BibTeX"), /^@misc\{[^]*url = \{http[^]*urldate = \{\d{4}-\d\d-\d\d\},\n\}$/);
});

test("the prefilled note fails until its blanks are filled in", async (t) => {
  const folder = join(root, "hosted");
  cpSync(join(project, "tests/it/fixtures/parts.yaml"), join(folder, "records/parts.yaml"));
  const hosted = (...words) => run(...words, "--root", folder);
  const added = hosted("add", "run", "--workload", "rows-64", "--protocol", "events", "--environment", "t4", "--implementation", "plain", "--time", "9us");
  const address = `runs/${/Run (\w{16})/.exec(added)[1]}.html`;
  hosted("build", "--repository", "https://github.com/team/index");
  const page = await open(t, "index.html");
  await page.goto(pathToFileURL(join(folder, "site", address)).href);
  const link = new URL(await page.getByRole("link", { name: "Add a reproduction or note" }).getAttribute("href"));
  assert.equal(link.origin + link.pathname, "https://github.com/team/index/new/main");

  const [file, note] = [join(folder, link.searchParams.get("filename")), link.searchParams.get("value")];
  mkdirSync(dirname(file));
  writeFileSync(file, note);
  assert.throws(() => hosted("check"), { status: 1 });
  writeFileSync(file, note.replace("author:", "author: tester").replace("body:", "body: I got *the same*."));
  hosted("build");
  assert.match(readFileSync(join(folder, "site", address), "utf8"), /I got <em>the same<\/em>/);
});

test("a contributor's text stays text in BibTeX", async (t) => {
  const page = await open(t, `runs/${rows[0].id}.html`);
  await page.route("**/runs/*.html", async (route) => {
    const body = (await (await route.fetch()).text()).replace("<cite>", () => "<cite>}\\input 5% $");
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.reload();
  assert.match(await page.textContent("details pre"), /title = \{\{\\textbraceright\{\}\\textbackslash\{\}input 5\\% \\\$/);
});

test("a run's manifests are fetched when they are unfolded", async (t) => {
  const page = await open(t, `runs/${rows[0].id}.html`);
  await page.click("#manifests summary");
  assert.equal(JSON.parse(await page.textContent("#manifests pre:not(:empty)")).run.kind, "BenchmarkRun");
});

for (const [colorScheme, width] of [["light", 1200], ["dark", 1200], ["light", 375], ["dark", 375]]) {
  test(`every kind of page is accessible and fits: ${colorScheme}, ${width} px`, async (t) => {
    const page = await open(t, "index.html", { colorScheme, viewport: { width, height: 800 } });
    for (const path of kinds()) {
      await page.goto(site.url + path);
      if (path.includes("?")) await settled(page);
      await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${path}: ${id}: ${nodes[0].html}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${path} is too wide`);
    }
  });
}

test("pages work from disk and without JavaScript", async (t) => {
  const page = await open(t, "index.html", { javaScriptEnabled: false });
  for (const path of kinds().filter((path) => path !== "404.html")) {
    await page.goto(new URL(path, pathToFileURL(join(root, "site/"))).href);
    assert.equal(await page.$eval("body", (body) => getComputedStyle(body).fontSize), "15px", path);
    assert.match(await page.innerText("main"), path.includes("?") ? /needs JavaScript/ : /[^]{60}/, path);
  }
});

test("a GPU and sizes are chosen by links alone, and no labels of a chart overlap on a phone", async (t) => {
  const page = await open(t, "primitives/rmsnorm.html", { javaScriptEnabled: false, viewport: { width: 375, height: 800 } });
  const overlaps = await page.$$eval(".plot", (plots) =>
    plots.map((plot) => {
      const boxes = [...plot.querySelectorAll("text.x")].map((label) => label.getBoundingClientRect());
      return boxes.some((box, index) => index > 0 && box.left < boxes[index - 1].right);
    }),
  );
  assert.ok(overlaps.length > 0 && !overlaps.includes(true), String(overlaps));
  const other = page.locator('nav[aria-label="GPU"] a:not([aria-current])').first();
  const gpu = await other.innerText();
  await other.click();
  assert.equal(await page.innerText('nav[aria-label="GPU"] [aria-current]'), gpu);
  assert.match(await page.innerText(".answers"), /\d GB\/s/);
});

test("the scripts are under 70 KB gzipped", () => {
  const folder = join("assets", readdirSync(join(root, "site/assets"))[0]);
  const sizes = readdirSync(join(root, "site", folder)).filter((name) => name.endsWith(".js")).map((name) => gzipSync(read(join(folder, name))).length);
  assert.ok(sizes.length > 3 && sizes.reduce((a, b) => a + b) < 70000, String(sizes));
});

test("downloads and manifests meet the published schemas", () => {
  const compile = (name) => new Ajv({ strict: false, validateFormats: false }).compile(JSON.parse(read(`schemas/${name}.schema.json`)));
  const [isRun, isManifest, manifests] = [compile("run"), compile("manifest"), lines("data/manifests.jsonl")];
  for (const row of rows) assert.ok(isRun(JSON.parse(read(`runs/${row.id}.json`))), JSON.stringify(isRun.errors));
  for (const manifest of manifests) assert.ok(isManifest(manifest), JSON.stringify(isManifest.errors));
  const manifest = manifests.find(({ kind }) => kind === "BenchmarkRun");
  const changed = (spec) => isManifest(JSON.parse(JSON.stringify({ ...manifest, spec: { ...manifest.spec, ...spec } })));
  assert.deepEqual([{ workloadDigest: undefined, workload: "a-name" }, { workloadDigest: undefined }, { staus: 1 }].map(changed), [true, false, false]);
});

test("`serve` reloads the page when a file changes", async (t) => {
  run("init", "preview");
  const server = spawn(program, ["serve", "--port", "0", "--root", join(root, "preview")], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  let said = "";
  while (!said.includes("http://")) said += await once(server.stdout, "data");
  const page = await open(t, /http:\S+/.exec(said)[0]);
  writeFileSync(join(root, "preview/kernelindex.toml"), 'title = "Changed"');
  await page.waitForSelector(".brand >> text=Changed");
});
