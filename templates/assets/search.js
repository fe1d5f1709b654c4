// The search page. The query lives in the address.

import { Index, Search } from "./answer.js";
import { button, element, fetchJson, link, messageOf, required } from "./dom.js";

/** @typedef {import("./answer.js").Hit} Hit */

const SCREENFUL = 20;
const [status, results, form] = [required("#status"), required("#results"), required("main form")];
const box = /** @type {HTMLInputElement} */ (required("main input"));

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();
/** @type {Index | undefined} */
let index;
/** Counts queries, so that a slow answer does not replace a newer one. */
let asked = 0;

/** @param {string} name */
function load(name) {
  const download = downloads.get(name) ?? fetchJson(`search/${encodeURIComponent(name)}.json`);
  downloads.set(name, download);
  download.catch(() => downloads.delete(name));
  return download;
}

/** @param {Hit} hit */
function row({ shard, group, fastest, deployable, differences }) {
  const small = (/** @type {string} */ text, className = "") => element("small", { class: className }, text);
  const usable = deployable && element("small", {}, "Best deployable: ", link("runs", deployable.id, `${deployable.name}, ${deployable.value}`));
  const workload = element("small", {}, link("groups", group.id, group.workload));
  return element(
    "tr",
    { "data-group": group.id, "data-run": fastest.id },
    element("td", {}, link("operations", shard.id, shard.operation), workload, ...differences.map((text) => small(text, "warn"))),
    element("td", {}, group.gpu, small(group.measure)),
    element("td", {}, fastest.name, small(`${fastest.evidence} evidence`), usable),
    element("td", { class: "n result" }, link("runs", fastest.id, fastest.value), fastest.remark && small(fastest.remark, "warn")),
    element("td", { class: "n rank" }, `${fastest.tied ? "=" : ""}${fastest.rank} of ${group.size}`),
  );
}

/**
 * @param {string} id
 * @param {Hit[]} hits
 */
function table(id, hits) {
  const headings = ["Workload", "GPU", "Best run", "Result", "Rank"].map((text, i) => element("th", { class: i > 2 ? "n" : "" }, text));
  return element("table", { id, class: "cards" }, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...hits.map(row)));
}

/**
 * @param {Search} search
 * @param {number} wanted
 * @returns {Promise<[string, ...Node[]]>} The status line and the results.
 */
async function answer(search, wanted) {
  await search.advance(wanted);
  const shown = search.matches.slice(0, wanted);
  const hasMore = search.unread.length > 0 || search.matches.length > wanted;
  const more = button(shown.length ? "Show more" : "Keep looking", async () => {
    await show(() => answer(search, shown.length + SCREENFUL));
    results.querySelectorAll("tbody tr")[shown.length]?.querySelector("a")?.focus();
  });
  const notes = search.notes.map((note) => `${note} `).join("");
  if (shown.length) {
    const count = `${hasMore ? "The first " : ""}${shown.length} matching group${shown.length === 1 ? "" : "s"}`;
    return [`${notes}${count}. Each is ranked on its own.`, table("matches", shown), ...(hasMore ? [more] : [])];
  }
  if (hasMore) return [`${notes}No match so far. More operations remain to be searched.`, more];
  const near = await search.near();
  if (!near.length) return [`${notes}Nothing in the index matches. Try fewer words or filters.`];
  const caution = element("p", { class: "muted" }, "These are other workloads, and their results do not carry over to yours.");
  return [`${notes}No exact match.`, element("h2", {}, "Nearest measured workloads"), caution, table("near", near)];
}

/** @param {() => Promise<[string, ...Node[]]>} work */
async function show(work) {
  const turn = ++asked;
  results.setAttribute("aria-busy", "true");
  const [message, ...nodes] = await work().catch((error) => /** @type {[string]} */ ([messageOf(error)]));
  if (turn !== asked) return;
  status.textContent = message.replace(/`([^`]*)`/g, "“$1”");
  results.replaceChildren(...nodes);
  results.setAttribute("aria-busy", "false");
}

function answerAddress() {
  const query = new URLSearchParams(location.search).get("q") ?? "";
  box.value = query;
  status.textContent = "Searching…";
  return show(async () => {
    const summary = await load("index");
    index ??= new Index(summary, load);
    return answer(new Search(index, query), SCREENFUL);
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  history.pushState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  answerAddress();
});
addEventListener("popstate", answerAddress);
answerAddress();
