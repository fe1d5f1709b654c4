// The compare page: compare.html?run=ID&run=ID.

import { EXPORTS, compare } from "./comparison.js";
import { button, element, fetchJson, link, messageOf, required } from "./dom.js";

/** @typedef {import("./comparison.js").Run} Run */

const MOST = 8;
const NAMED_FIELDS = 6;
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

/**
 * @param {Run[]} runs
 * @param {import("./comparison.js").Row[]} rows
 */
function table(runs, rows) {
  const heading = (/** @type {Run} */ run) => {
    const without = address(runs.filter((other) => other !== run).map((other) => other.id));
    const remove = element("a", { href: without, "aria-label": `Remove ${run.implementation}` }, "remove");
    return element("th", { scope: "col" }, link("runs", run.id, run.implementation), " · ", remove);
  };
  const lines = rows.map(({ field, values, differs }) => {
    const name = element("th", { scope: "row" }, differs && element("b", { title: "differs" }, "≠ "), field);
    return element("tr", { class: differs ? "differs" : "" }, name, ...values.map((value) => element("td", {}, value)));
  });
  const head = element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Field"), ...runs.map(heading)));
  return element("div", { class: "scroll", tabindex: "0" }, element("table", { class: "compare" }, head, element("tbody", {}, ...lines)));
}

/** @param {Run[]} runs */
function show(runs) {
  const comparison = compare(runs);
  const isShown = (/** @type {import("./comparison.js").Row} */ row) => row.differs || !row.field.includes(".");
  const exports = EXPORTS.map(({ label, ending, write }) => button(label, () => save(`comparison.${ending}`, write(runs, comparison))));
  const { mustMatch } = comparison;
  const unlike = mustMatch.slice(0, NAMED_FIELDS).join(", ") + (mustMatch.length > NAMED_FIELDS ? ` and ${mustMatch.length - NAMED_FIELDS} more below` : "");
  results.append(
    element("p", { class: "muted" }, unlike ? `The fields that would have to match: ${unlike}.` : "Rows that differ are marked ≠."),
    table(runs, comparison.rows.filter(isShown)),
    element("details", {}, element("summary", {}, "Fields that are the same"), table(runs, comparison.rows.filter((row) => !isShown(row)))),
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
  status.textContent = `Comparing takes two to eight runs. ${chosen}Tick them on a group's page, or add them here by id.`;
}

start()
  .catch(() => (status.textContent = "These runs could not be read. Reload the page to try again."))
  .finally(() => results.setAttribute("aria-busy", "false"));
