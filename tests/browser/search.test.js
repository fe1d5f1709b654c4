// Search in Chromium, on the records that tests/queries.json is about.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Search } from "../../templates/assets/answer.js";
import { Index } from "../../templates/assets/clause.js";
import { parse } from "../../templates/assets/parse.js";
import { launch, serve } from "./harness.js";
import { wordings } from "./wordings.js";

const project = fileURLToPath(new URL("../..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "kernelindex-"));
const table = JSON.parse(readFileSync(join(project, "tests/queries.json"), "utf8"));
let program, browser, site, rows;

const run = (...words) => execFileSync(program, words, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });

before(async () => {
  const built = execFileSync("cargo", ["build", "--message-format=json"], { cwd: project, encoding: "utf8", maxBuffer: 1 << 28 });
  program = built.trim().split("\n").map(JSON.parse).findLast((message) => message.executable).executable;
  for (const folder of table.records) cpSync(join(project, "records", folder), join(root, "records", folder), { recursive: true });
  run("build");
  const groups = readdirSync(join(root, "site/groups")).filter((name) => name.endsWith(".json"));
  const runs = groups.flatMap((name) => JSON.parse(readFileSync(join(root, "site/groups", name), "utf8")).runs);
  rows = new Map(runs.map((row) => [row.id, row]));
  [browser, site] = await Promise.all([launch(), serve(join(root, "site"))]);
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(root, { recursive: true });
});

const settled = (page) => page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });

async function open(t, path) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(problems, [])));
  await page.goto(new URL(path, site.url).href);
  return page;
}

async function ask(page, query) {
  await page.$eval("main form input", (box, text) => {
    box.value = text;
    box.form.requestSubmit();
  }, query);
  await settled(page);
}

async function showAll(page) {
  while (await page.locator("#results button").count()) await page.click("#results button").then(() => settled(page));
}

/** The runs and differences of each line of the two tables, and what stands above them. */
function shown(page) {
  return page.evaluate(() => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const texts = (selector, within) => all(selector, within).map((node) => node.textContent.trim().replace(/“(.*?)”/g, "`$1`"));
    const line = (row) => ({
      fastest: row.dataset.run,
      deployable: row.cells[2].querySelector("a")?.href.slice(-21, -5),
      differences: texts(".warn", row.cells[0]),
      role: texts("small", row.cells[0]).find((text) => text.startsWith("Has the sizes of "))?.slice(17),
    });
    const [matches, near] = ["matches", "near"].map((id) => all(`#${id} tbody tr`).map(line));
    return { matches, near, notes: texts("#remarks .warn"), understood: texts("#understood span"), status: texts("#status")[0] };
  });
}

/** As `facts` in src/publish/search/tests.rs. */
function facts({ matches, near, notes, understood }) {
  const first = matches[0] ?? near[0];
  const row = rows.get(first?.fastest);
  return {
    ...row,
    ...row?.sizes,
    ...first,
    answer: matches.length ? "exact" : near.length ? "near" : "none",
    matches: matches.length,
    near: near.length,
    note: notes[0],
    understood: understood.join(" · "),
    gpu: row?.gpuId,
    metric: row?.primary.metric,
    fastest: row?.implementation,
    deployable: rows.get(first?.deployable)?.implementation,
  };
}

test("search gives the table's answers", async (t) => {
  const page = await open(t, "search.html");
  await settled(page);
  for (const { query, error, prints, ...expected } of table.queries) {
    await ask(page, query);
    if (expected.matches) await showAll(page);
    const answer = await shown(page);
    if (error) assert.ok(answer.status.includes(error), `${query}: ${answer.status}`);
    if (error || expected.answer === "none") assert.ok(await page.isVisible("#examples a >> nth=0"), query);
    else if (prints) assert.ok((await page.textContent("#results")).includes(prints.replace(/, $/, "")), query);
    const found = facts(answer);
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key] ?? null])), expected, query);
  }
});

test("search lists the same groups as `find`, in the same order", async (t) => {
  const page = await open(t, "search.html");
  await settled(page);
  const line = (group) => ({ fastest: group.fastest.id, deployable: group.fastestDeployable?.id, differences: group.differences ?? [], role: group.role ?? undefined });
  for (const query of ["layer norm 4096", "qwen", "fp8 matmul 5000 b200", "triton attention causal"]) {
    await ask(page, query);
    await showAll(page);
    const { matches, near, understood } = await shown(page);
    const found = JSON.parse(run("find", "--json", query));
    assert.deepEqual({ matches, near, understood }, { matches: found.matches.map(line), near: found.near.map(line), understood: found.understood }, query);
  }
});

/** What the MCP tool `find` answers to each query. One server spares a start for each. */
function askServer(queries) {
  const call = (query, id) => JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "find", arguments: { query, limit: 2 } } });
  const input = `${queries.map(call).join("\n")}\n`;
  const output = execFileSync(program, ["mcp", "--site", "site"], { cwd: root, input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output.trim().split("\n").map((line) => JSON.parse(line).result);
}

test("the scripts and the program answer thousands of made-up questions alike", async () => {
  const files = new Map();
  const load = async (name) => files.get(name) ?? files.set(name, JSON.parse(readFileSync(join(root, `site/search/${name}.json`), "utf8"))).get(name);
  const index = new Index(await load("index"));
  const queries = wordings(3000, index.vocabulary);
  const seen = { exact: 0, near: 0, refused: 0, noted: 0 };
  const apart = [];
  for (const [at, { isError, content }] of askServer(queries).entries()) {
    const query = queries[at];
    if (isError) {
      seen.refused++;
      assert.throws(() => parse(query, index), ({ message }) => content[0].text.replaceAll('\\"', '"').includes(message), query);
      continue;
    }
    const found = JSON.parse(content[0].text);
    if (found.comparison || found.serving) continue;
    const search = new Search(index, parse(query, index), load);
    while (search.matches.length < 2 && !search.isSpent) await search.advance(2);
    const hits = search.matches.length ? search.matches : await search.near();
    const groups = found.near ?? found.matches;
    // The page asks for the note on a job's missing time apart, as it comes from other files.
    const notes = (found.quoted.notes ?? []).slice(0, search.job ? search.notes.length : undefined);
    const theirs = [found.quoted.understood, notes, found.matches.length > 0, groups.map(({ best, quoted }) => [best.run, quoted.differences ?? []])];
    const ours = [search.understood, search.notes, search.matches.length > 0, hits.slice(0, 2).map((hit) => [hit.fastest.id, hit.differences])];
    if (JSON.stringify(ours) !== JSON.stringify(theirs)) apart.push(`${query}\n  ${JSON.stringify(ours)}\n  ${JSON.stringify(theirs)}`);
    seen[found.matches.length ? "exact" : "near"]++;
    seen.noted += notes.length > 0;
  }
  assert.equal(apart.length, 0, apart.slice(0, 20).join("\n"));
  for (const [kind, count] of Object.entries(seen)) assert.ok(count >= 20, `${kind}: ${count}`);
});

test("the menus and fields show the question, and a change to one asks again", async (t) => {
  const page = await open(t, "search.html?q=quick+bf16+rms+norm,+hidden+size+8192,+A100");
  await settled(page);
  const values = () => page.$eval("#controls", (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value)));
  assert.deepEqual(await values(), { primitive: "rmsnorm", gpu: "a100", dtype: "bf16", cols: "8192" });
  assert.match(await page.innerText("#first"), /Rivals[^]*(To get it|install)/);
  await page.fill("#sizes [name=cols]", "2048");
  await page.press("#sizes [name=cols]", "Enter");
  await page.waitForSelector("#understood >> text=cols=2048");
  await page.getByLabel("Kernel").selectOption("layernorm");
  await page.waitForSelector("#understood >> text=layernorm");
  await settled(page);
  const { primitive, cols, gpu } = facts(await shown(page));
  assert.deepEqual([primitive, cols, gpu], ["layernorm", 2048, "a100-sxm-80"]);
  assert.match(await page.title(), /layernorm cols=2048/);
});

test("a search loads only the shards that it needs", async (t) => {
  const page = await open(t, "search.html?q=hingeloss");
  await settled(page);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/search/")).length);
  assert.equal(fetched, 2);
});

test("going back returns to the same place among the same answers", async (t) => {
  const page = await open(t, "search.html?q=rmsnorm");
  await settled(page);
  await page.click("#results button").then(() => settled(page));
  const link = page.locator("#matches .result a").nth(35);
  const place = () => page.evaluate(() => [scrollY, document.querySelectorAll("#matches tbody tr").length]);
  await link.scrollIntoViewIfNeeded();
  const left = await place();
  assert.ok(left[0] > 500);
  await Promise.all([page.waitForURL(/runs\//), link.click()]);
  await page.goBack();
  await settled(page);
  assert.deepEqual(await place(), left);
  await ask(page, "cumprod");
  assert.match(page.url(), /q=cumprod$/);
  await page.goBack();
  await page.waitForSelector("td >> text=RMSNorm");
});

test("runs from two searches, on two GPUs, can be compared", async (t) => {
  const page = await open(t, "search.html");
  await settled(page);
  for (const gpu of ["h100 sxm", "h100 pcie"]) {
    await ask(page, `hingeloss ${gpu}`);
    await page.getByRole("checkbox").check();
    // A tick outlasts a visit to its run.
    await Promise.all([page.waitForURL(/runs\//), page.click("#matches .result a")]);
    await page.goBack();
    await settled(page);
  }
  await Promise.all([page.waitForURL(/compare/), page.getByRole("link", { name: "Compare the 2 ticked runs" }).click()]);
  await settled(page);
  assert.match(await page.textContent("#results"), /× slower than A, on another machine: not a ranking/);
  await page.goBack();
  await page.getByRole("button", { name: "Clear" }).click();
  await page.reload();
  await settled(page);
  assert.equal(await page.getByRole("checkbox").isChecked(), false);
});

test("examples lead to a search, and from disk to a group", async (t) => {
  const page = await open(t, "index.html");
  const onDisk = pathToFileURL(join(root, "site/index.html")).href;
  for (const [address, leadsTo] of [[`${site.url}index.html`, "#matches"], [onDisk, "table.ranking"]]) {
    await page.goto(address);
    await page.locator("a[data-search]").first().click();
    await page.waitForSelector(leadsTo);
  }
});

test("a question that names a model leads to the report that find names", async (t) => {
  const page = await open(t, "search.html");
  for (const query of ["qwen3 32b decode step on h200", "llama 3.1 70b h100 tp=8", "deepseek v3 on t4", "llama", "rmsnorm"]) {
    await ask(page, query);
    const pages = await page.$$eval("#reports a", (links) => links.map((link) => link.getAttribute("href")));
    assert.deepEqual(pages, JSON.parse(run("find", query, "--json", "--site", "site")).models.map((lead) => lead.page), query);
  }
  await ask(page, "qwen3 32b on h200");
  await page.click("#reports a");
  await page.getByRole("link", { name: "prefill of 4,096 tokens" }).click();
  assert.match(await page.locator(".step:visible h2 small").innerText(), /NVIDIA H200.*prefill/);
});
