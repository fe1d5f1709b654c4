// The search page. The query lives in the address, and the reader's place among its answers in the history.

import { Search, shareWorkload } from "./answer.js";
import { Index } from "./clause.js";
import { queryOfControls, showControls } from "./controls.js";
import { button, element, fetchOnce, messageOf, required } from "./dom.js";
import { parse } from "./parse.js";
import { lead, table } from "./results.js";
import { answerServing } from "./serving-search.js";

/** @typedef {{nodes: Node[], hasTime: boolean, why?: string}} Known What is shown of the known times of a query's job. */
/** @typedef {{message: string, nodes?: Node[], known?: Known, search?: Search}} Screen */

const SCREENFUL = 20;
const siteTitle = document.title;
const status = required("#status");
const results = required("#results");
const box = /** @type {HTMLInputElement} */ (required("main form input"));

/** @type {Index | undefined} */
let index;
/** Counts queries, so that a slow answer does not replace a newer one. */
let asked = 0;

/** @param {string} name */
const load = (name) => fetchOnce(`search/${encodeURIComponent(name)}.json`);
/** @param {object} place */
const remember = (place) => history.replaceState({ ...history.state, ...place }, "");
/** @param {string} text */
const quoted = (text) => text.replace(/`([^`]*)`/g, "“$1”");

/**
 * Their scripts are loaded only for a query that fixes a job. If they cannot be had, the runs are still shown.
 * @type {(search: Search) => Promise<Known | undefined>}
 */
async function knownOf({ job }) {
  if (!job) return undefined;
  try {
    const { describe, whyUnknown } = await import("./known-view.js");
    const nodes = await describe(job);
    return { nodes, hasTime: nodes.length > 0, why: nodes.length ? undefined : await whyUnknown(job) };
  } catch (error) {
    return { nodes: [element("p", { class: "alert" }, `No known time can be given. ${messageOf(error)}`)], hasTime: false };
  }
}

/** @type {(search: Search, wanted: number, hasTime?: boolean) => Promise<Screen>} */
async function screen(search, wanted, hasTime) {
  const { matches } = search;
  const shown = matches.filter((hit, at) => at < wanted || shareWorkload(hit, matches[wanted - 1]));
  const hasMore = !search.isSpent || matches.length > shown.length;
  const more = button(shown.length ? "Show more" : "Keep looking", async () => {
    remember({ wanted: shown.length + SCREENFUL });
    await show(search, shown.length + SCREENFUL);
    results.querySelectorAll("tbody tr")[shown.length]?.querySelector("a")?.focus();
  });
  if (shown.length) {
    const count = `${hasMore ? "The first " : ""}${shown.length} matching group${shown.length === 1 ? "" : "s"}`;
    return { search, message: `${count}. Each is ranked on its own.`, nodes: [table("matches", shown), ...(hasMore ? [more] : [])] };
  }
  if (hasMore) return { search, message: "No match so far. More operations remain to be searched.", nodes: [more] };
  const noRun = "No ranked run has exactly this workload.";
  // Beside a known time, runs at other sizes are only a pointer, and their many shards wait until they are asked for.
  if (hasTime && !history.state?.wantsNear) {
    const nearest = button("Show the nearest ranked runs", async () => {
      remember({ wantsNear: true });
      await show(search, wanted);
      results.querySelector("a")?.focus();
    });
    return { search, message: noRun, nodes: search.bounds.length ? [nearest] : [] };
  }
  const near = await search.near();
  if (!near.length) return { search, message: hasTime || search.leads.length ? noRun : "Nothing in the index matches. Choose from the menus, or try an example." };
  const caution = element("p", { class: "muted" }, "These are other workloads, and their results do not carry over to yours.");
  return { search, message: hasTime ? noRun : "No exact match.", nodes: [element("h2", {}, "Nearest measured workloads"), caution, table("near", near)] };
}

/** @param {Screen} shown */
function paint({ message, nodes = [], known, search }) {
  const parts = search?.understood.map((part) => element("span", {}, quoted(part))) ?? [];
  required("#understood").replaceChildren(...(parts.length ? [element("b", {}, "Understood as"), ...parts] : []));
  const leads = (search?.leads ?? []).map(({ title, page }) => element("a", { href: page }, title));
  required("#reports").replaceChildren(...(leads.length ? [element("b", {}, "See where a step goes, kernel by kernel:"), ...leads] : []));
  required("#examples").hidden = nodes.length > 0 || leads.length > 0 || Boolean(known?.hasTime);
  required("#known").replaceChildren(...(known?.nodes ?? []));
  const [first] = search?.matches ?? [];
  required("#first").replaceChildren(...(first && !known?.hasTime ? [lead(first)] : []));
  const why = known?.why && !first ? [known.why] : [];
  const notes = [...(search?.notes ?? []), ...why].map((note) => element("span", { class: "warn" }, `${quoted(note)} `));
  required("#remarks").replaceChildren(...notes);
  status.replaceChildren(quoted(message));
  results.replaceChildren(...nodes);
}

/**
 * Shows the first answer as soon as it is known, and then the rest.
 * @type {(search: Search, wanted: number) => Promise<void>}
 */
async function show(search, wanted) {
  const turn = ++asked;
  results.setAttribute("aria-busy", "true");
  try {
    const steps = search.matches.length ? [wanted] : [1, wanted];
    const coming = knownOf(search);
    for (const step of steps) {
      const [known] = await Promise.all([coming, search.advance(step)]);
      const next = await screen(search, wanted, known?.hasTime);
      if (turn !== asked) return;
      paint({ ...next, known });
      if (!search.matches.length || search.matches.length >= wanted || search.isSpent) break;
    }
  } catch (error) {
    if (turn !== asked) return;
    paint({ message: messageOf(error) });
  }
  results.setAttribute("aria-busy", "false");
}

/** @param {string} message */
function finish(message, hasAnswer = false) {
  paint({ message, nodes: hasAnswer ? [element("div")] : [] });
  results.setAttribute("aria-busy", "false");
}

/**
 * Its script is loaded only for a query that has a word such as `vs`.
 * @type {(query: string, index: Index) => Promise<{nodes: Node[], isWhole: boolean} | undefined>}
 */
async function comparisonOf(query, { vocabulary }) {
  const words = query.toLowerCase().split(/[\s,;?!()@]+/).map((word) => word.replace(/\.+$/, "")).filter(Boolean);
  if (!words.some((word) => vocabulary.grammar.signs.includes(word))) return undefined;
  return import("./versus.js").then(({ answerVersus }) => answerVersus(words, vocabulary)).catch(() => undefined);
}

/** @type {(query: string, index: Index) => ReturnType<parse> | Error} */
function tryToParse(query, known) {
  try {
    return parse(query, known);
  } catch (error) {
    return new Error(messageOf(error));
  }
}

async function answerAddress() {
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const { wanted = SCREENFUL, top } = history.state ?? {};
  const turn = ++asked;
  box.value = query;
  document.title = query.trim() ? `${query} · ${siteTitle}` : siteTitle;
  status.textContent = "Searching…";
  results.setAttribute("aria-busy", "true");
  required("#versus").replaceChildren();
  try {
    index ??= new Index(await load("index"));
  } catch (error) {
    return finish(messageOf(error));
  }
  const known = index;
  if (turn !== asked) return;
  const parsed = tryToParse(query, known);
  const read = parsed instanceof Error ? undefined : parsed;
  showControls(known, read?.asked);
  const isServing = await answerServing(query, known.vocabulary, read?.hasPrimitive ?? false);
  const versus = isServing ? undefined : await comparisonOf(query, known);
  if (turn !== asked) return;
  required("#controls").hidden = isServing || Boolean(versus?.isWhole);
  required("#versus").replaceChildren(...(versus?.nodes ?? []));
  if (isServing) return finish("This is a question about serving.", true);
  if (versus?.isWhole) return finish("This is a comparison.", true);
  if (parsed instanceof Error) return finish(parsed.message);
  await show(new Search(known, parsed, load), wanted);
  if (top) scrollTo(0, top);
}

/** @param {string} query */
function ask(query) {
  remember({ top: scrollY });
  history.pushState({}, "", `?${new URLSearchParams({ q: query })}`);
  answerAddress();
}

required("main form").addEventListener("submit", (event) => {
  event.preventDefault();
  ask(box.value);
});
required("#controls").addEventListener("submit", (event) => event.preventDefault());
required("#controls").addEventListener("change", () => index && ask(queryOfControls(index)));
// The browser would restore the place before there are answers to scroll to.
history.scrollRestoration = "manual";
for (const leaving of ["click", "scrollend"]) addEventListener(leaving, () => results.ariaBusy === "false" && remember({ top: scrollY }));
addEventListener("popstate", answerAddress);
answerAddress();
