// The compare page: compare.html?run=ID&run=ID.

import { EXPORTS, compare, label, letter } from "./comparison.js";
import { button, element, fetchJson, link, messageOf, required } from "./dom.js";

/**
 * @typedef {import("./comparison.js").Run} Run
 * @typedef {import("./comparison.js").Row} Row
 */

const MOST = 8;
const NAMED_FIELDS = 6;
const SUMMARISED = ["Result", "Ratio", "Rank in its own group"];
const [status, results, form] = [required("#status"), required("#results"), required("#add")];

/** An id, or the digest or address that holds one. */
const idOf = (/** @type {string} */ text) => /(?:^|runs\/|sha256:)([0-9a-f]{16})(?:$|\.|[0-9a-f]{48}$)/.exec(text.trim().toLowerCase())?.[1] ?? text;
const ids = [...new Set(new URLSearchParams(location.search).getAll("run").filter(Boolean).map(idOf))];

/** @param {string[]} runs */
const address = (runs) => `compare.html?${new URLSearchParams(runs.map((id) => ["run", id]))}`;

/**
 * @param {string} id
 * @returns {Promise<Run>}
 */
async function load(id) {
  if (!/^[0-9a-f]{16}$/.test(id)) throw new Error(`“${id.slice(0, 40)}” is not a run's id, which is 16 hex digits.`);
  return fetchJson(`runs/${id}.json`, `There is no run ${id} in this index.`);
}

/**
 * @param {string} name
 * @param {string} text
 */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** @type {(headings: string[], lines: HTMLElement[], className: string) => HTMLElement} */
function table(headings, lines, className) {
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col", class: text === "Result" ? "n" : "" }, text)));
  return element("table", { class: className }, element("thead", {}, head), element("tbody", {}, ...lines));
}

/**
 * A line for each run, so that the page grows down and not across.
 * @type {(runs: Run[], rows: Row[]) => HTMLElement}
 */
function summary(runs, rows) {
  const lines = runs.map((run, at) => {
    const stated = (/** @type {string} */ field) => rows.find((row) => row.field === field)?.values[at];
    const without = address(runs.filter((other) => other !== run).map((other) => other.id));
    const remove = element("a", { href: without, "aria-label": `Remove ${run.implementation}` }, "remove");
    return element(
      "tr",
      {},
      element("td", {}, element("b", {}, `${letter(runs, run)} `), run.implementation, element("small", {}, `${run.operation} · ${run.workload} · `, remove)),
      element("td", {}, run.gpu, element("small", {}, `Rank in its own group: ${stated("Rank in its own group")}`)),
      element("td", { class: "n result" }, link("runs", run.id, stated("Result") ?? ""), element("small", {}, stated("Measure")?.replace(/ in ns$/, ""))),
      element("td", { class: "ratio" }, stated("Ratio")),
    );
  });
  return table(["Run", "GPU", "Result", "Ratio"], lines, "cards");
}

/**
 * Each value once, with the letters of the runs that have it.
 * @type {(runs: Run[], rows: Row[]) => HTMLElement}
 */
function details(runs, rows) {
  const lines = rows.map(({ field, values, differs }) => {
    const holders = (/** @type {string} */ value) => runs.filter((_, at) => values[at] === value).map((run) => letter(runs, run));
    const cells = [...new Set(values)].map((value) => element("div", {}, differs && element("b", {}, `${holders(value).join(", ")} `), value));
    return element("tr", {}, element("th", { scope: "row" }, label(field)), element("td", {}, ...cells));
  });
  return table(["Field", "Value"], lines, "compare");
}

/** @param {Run[]} runs */
function show(runs) {
  const comparison = compare(runs);
  const rest = comparison.rows.filter(({ field }) => !SUMMARISED.includes(field));
  const exports = EXPORTS.map(({ label: format, ending, write }) => button(format, () => save(`comparison.${ending}`, write(runs, comparison))));
  const { mustMatch } = comparison;
  const unlike = mustMatch.slice(0, NAMED_FIELDS).map(label).join("; ") + (mustMatch.length > NAMED_FIELDS ? ` and ${mustMatch.length - NAMED_FIELDS} more below` : "");
  results.append(
    element("p", { class: "muted" }, unlike && `The fields that would have to match: ${unlike}.`),
    summary(runs, comparison.rows),
    element("h2", {}, "What differs"),
    details(runs, rest.filter((row) => row.differs)),
    element("details", {}, element("summary", {}, "Fields that are the same"), details(runs, rest.filter((row) => !row.differs))),
    element("p", { class: "actions" }, element("span", {}, "Export as"), ...exports),
  );
  status.replaceChildren(element("b", {}, comparison.verdict));
}

async function start() {
  status.textContent = "Loading…";
  const outcomes = await Promise.allSettled(ids.slice(0, MOST).map(load));
  const runs = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const problems = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [messageOf(outcome.reason)] : []));
  if (ids.length > MOST) problems.push("At most eight runs can be compared, so the rest are left out.");
  results.replaceChildren(...problems.map((problem) => element("p", { class: "alert" }, problem)));
  form.hidden = runs.length >= MOST;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = /** @type {HTMLInputElement} */ (required("#add input")).value;
    location.assign(address([...runs.map((run) => run.id), idOf(typed)]));
  });
  if (runs.length >= 2) return show(runs);
  const chosen = runs.length ? `So far there is one, ${runs[0].implementation}. ` : "";
  status.textContent = `Comparing takes two to eight runs. ${chosen}Tick them in a search or on a group's page, or add them here by id.`;
}

start()
  .catch(() => (status.textContent = "These runs could not be read. Reload the page to try again."))
  .finally(() => results.setAttribute("aria-busy", "false"));
