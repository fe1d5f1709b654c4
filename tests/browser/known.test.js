// Known times in Chromium, against those of `find`. The measurements are made up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, serve } from "./harness.js";
import { importSweeps, questions } from "./sweeps.js";

const project = fileURLToPath(new URL("../..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "kernelindex-"));
const ESTIMATED = "bf16 gemm m=700 n=5000 k=4096 on h200";
let program, browser, site;

const run = (...words) => execFileSync(program, words, { cwd: root, encoding: "utf8", stdio: "pipe" });
const find = (...words) => run("find", "--site", "site", ...words);

before(async () => {
  const built = execFileSync("cargo", ["build", "--message-format=json"], { cwd: project, encoding: "utf8", maxBuffer: 1 << 28 });
  program = built.trim().split("\n").map(JSON.parse).findLast((message) => message.executable).executable;
  mkdirSync(join(root, "records"));
  importSweeps(root, run);
  // A caveat puts an older release in the place of Alpha's newest. Beta has no other, and is shown with it.
  for (const name of ["alpha", "beta"]) {
    const [{ implementationId }] = JSON.parse(run("find", "--json", `moe tokens=64 hidden=4096 intermediate=1536 experts=64 topk=8 h200 ${name}`)).known;
    run("add", "attestation", "--subject", implementationId, "--type", "caveat", "--body", "It ran without a graph.", "--author", "Lab");
  }
  run("build");
  [browser, site] = await Promise.all([launch(), serve(join(root, "site"))]);
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(root, { recursive: true });
});

const settled = (page) => page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });

async function open(t) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(problems, [])));
  await page.goto(`${site.url}search.html`);
  await settled(page);
  return page;
}

async function ask(page, query) {
  await page.$eval("main form input", (box, text) => {
    box.value = text;
    box.form.requestSubmit();
  }, query);
  await page.waitForFunction(() => document.querySelector("#status").textContent !== "Searching…");
  await settled(page);
}

/** What the scripts work out for a query, before it is put into words. */
function figures(page, query) {
  return page.evaluate(async (text) => {
    const load = (name) => import(new URL(name, document.querySelector("script[type=module]").src));
    const [{ Index }, { fetchOnce }, { parse }, { known }] = await Promise.all(["clause.js", "dom.js", "parse.js", "job.js"].map(load));
    const { job } = parse(text, new Index(await fetchOnce("search/index.json")));
    const sets = (job && (await known(job)))?.sets ?? [];
    const plain = ({ basis, ns, miss, shareOfPeak, sources }, set) => [set, basis, ns, miss?.p90, shareOfPeak?.toFixed(9), sources.map((source) => source.page + source.ns)];
    return sets.flatMap((times, set) => times.map((time) => plain(time, set)));
  }, query);
}

/** The page's known times, as the lines that `find` prints of them. */
function words(page) {
  return page.$$eval("#known :is(h2, .setup, .time, .grounds, li)", (nodes) =>
    nodes.flatMap((node) => {
      if (node.matches("h2")) return `${node.textContent}:`;
      if (!node.matches(".time")) return node.textContent.split(/ (?=Such estimates)/);
      const [time, maker] = node.querySelectorAll("a");
      const isMarked = time.textContent.startsWith("≈") === Boolean(node.querySelector(".estimate"));
      return isMarked ? `${time.textContent} ${maker.textContent} (${node.querySelector(".facts").textContent})` : "wrongly marked";
    }),
  );
}

function printed(query) {
  const lines = find(query).split("\n\n").find((block) => block.startsWith("Known time of")).split("\n");
  const plain = lines.map((line) => line.trim().replace(/ +/g, " ").replace(/^The first /, "It "));
  return plain.filter((line) => !/^(Its source is|Timed in other ways)/.test(line));
}

test("search gives the known times of `find`, in its figures and its words", async (t) => {
  const page = await open(t);
  const seen = { none: 0, run: 0, table: 0, estimate: 0, share: 0, apart: 0, scaled: 0, window: 0, caveat: 0, noise: 0 };
  const versions = new Set();
  for (const query of questions(300)) {
    const { known } = JSON.parse(find("--json", query));
    const plain = ({ set, basis, ns, error, shareOfPeak, sources }) => [set, basis, ns, error ?? undefined, shareOfPeak?.toFixed(9), sources.map((source) => source.page + source.ns)];
    assert.deepEqual(await figures(page, query), known.map(plain), query);
    await ask(page, query);
    const lines = known.length ? printed(query) : [];
    // The page puts the best time above its setup, and its rivals below its grounds.
    assert.deepEqual((await words(page)).sort(), lines.sort(), query);
    seen.none += !known.length;
    seen.scaled += lines.some((line) => line.includes("scaled up"));
    for (const time of known) {
      seen[time.basis]++;
      versions.add(time.version);
      const has = { share: time.shareOfPeak, apart: time.set, window: time.sizes.window, caveat: time.caveats.length, noise: time.withinNoise };
      for (const [name, value] of Object.entries(has)) seen[name] += Boolean(value);
    }
  }
  assert.ok(Object.values(seen).every((count) => count >= 3) && versions.size === 3, JSON.stringify(seen));
});

test("a table that is cut or altered gives no time, until it is whole again", async (t) => {
  const [{ sources }] = JSON.parse(find("--json", ESTIMATED)).known;
  const address = `tables/${sources[0].id}.csv`;
  const whole = readFileSync(join(root, "site", address), "utf8");
  const cuts = [whole.slice(0, -2), whole.replace(/.*\n$/, ""), "<!doctype html><p>Sign in\n", ""];
  for (const [body, hasHash] of [...cuts.map((cut) => [cut, false]), [whole.replace(/0\n$/, "1\n"), true]]) {
    const page = await open(t);
    if (!hasHash) await page.evaluate(() => Object.defineProperty(crypto, "subtle", { value: undefined }));
    // The route stays in place, since taking it away can strand other requests that are under way.
    const bodies = [body];
    await page.route(site.url + address, (route) => route.fulfill({ body: bodies.pop() ?? whole }));
    await ask(page, ESTIMATED);
    assert.match(await page.textContent("#known"), /^No known time can be given\. tables\/\w+\.csv is cut short or altered/);
    await ask(page, ESTIMATED);
    assert.ok(await page.isVisible("#known strong .estimate"));
  }
});

test("only a query that fixes a job loads the scripts and files of known times", async (t) => {
  const page = await open(t);
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /\/(known|tables\/|(job|grid|roof|stock|formula)\.js)/.test(name)).length);
  await ask(page, "bf16 gemm m=700 on h200");
  assert.equal(await fetched(), 0);
  await ask(page, ESTIMATED);
  assert.ok((await fetched()) > 0);
  await page.getByRole("button", { name: "Show the nearest ranked runs" }).click();
  await page.waitForSelector("#near");
  assert.ok(await page.isVisible("#known strong .estimate"));
});

test("no table is fetched for a size that it can neither have nor estimate", async (t) => {
  const page = await open(t);
  for (const query of ["gemm m=700 n=5001 k=4096 h200", "attention batch=1 heads=24 kv_heads=8 head_dim=128 seq=512 h200"]) await ask(page, query);
  const folders = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-2)));
  assert.ok(folders.includes("known") && !folders.includes("tables"));
});

test("an estimate leads to its table, whose page asks for a time", async (t) => {
  const page = await open(t);
  await ask(page, ESTIMATED);
  await Promise.all([page.waitForURL(/tables\//), page.click("#known strong a")]);
  await Promise.all([page.waitForURL(/search/), page.getByRole("button", { name: "Ask" }).click()]);
  await page.waitForSelector("#known .facts >> text=measured in a");
});
