// The table of a search's answers, and the runs that are ticked in it.

import { shareWorkload } from "./answer.js";
import { element, howToGet, link, required } from "./dom.js";

/** @typedef {import("./answer.js").Hit} Hit */

/** Ticks are kept for the tab, so that they outlast a query, a visit to a run and a step back. */
const TICKS = `ticked ${location.pathname}`;
/** @returns {Set<string>} */
const readTicks = () => new Set(JSON.parse(sessionStorage.getItem(TICKS) ?? "[]"));
let ticked = readTicks();
const RIVALS = 3;

function showTicked() {
  const compare = /** @type {HTMLAnchorElement} */ (required("#ticked a"));
  required("#ticked").hidden = !ticked.size;
  compare.href = `compare.html?${new URLSearchParams([...ticked].map((id) => ["run", id]))}`;
  compare.textContent = ticked.size > 1 ? `Compare the ${ticked.size} ticked runs` : "Tick another run to compare, here or in another search";
  for (const box of document.querySelectorAll("input")) box.checked = ticked.has(box.value);
  sessionStorage.setItem(TICKS, JSON.stringify([...ticked]));
}

/** @param {Hit} hit */
function tick({ fastest, group }) {
  const box = element("input", { type: "checkbox", value: fastest.id, "aria-label": `Compare ${fastest.name} on ${group.gpu}` });
  box.checked = ticked.has(fastest.id);
  box.addEventListener("change", () => {
    if (box.checked) ticked.add(fastest.id);
    else ticked.delete(fastest.id);
    showTicked();
  });
  return box;
}

/** @type {(text?: string | null, className?: string) => HTMLElement | undefined} */
const small = (text, className = "") => (text ? element("small", { class: className }, text) : undefined);

/** @param {import("./answer.js").Run} run */
function doubts({ doubts: lines }) {
  const label = lines?.length === 1 ? "1 caveat" : `${lines?.length} caveats`;
  return lines && element("details", { class: "caveats" }, element("summary", {}, label), ...lines.map((line) => small(line)));
}

/** @type {(group: import("./answer.js").Group, text: string) => HTMLElement} */
const groupLink = (group, text) => (group.isOnRunPage ? link("runs", group.runs[0].id, text) : link("groups", group.id, text));

/** @type {(hit: Hit, at: number, hits: Hit[]) => HTMLElement} */
function row(hit, at, hits) {
  const { shard, group, fastest, deployable, role } = hit;
  const isRepeat = shareWorkload(hit, hits[at - 1]);
  const ways = hits.filter((other) => shareWorkload(hit, other)).length;
  const subject = isRepeat
    ? [element("small", {}, groupLink(group, "The same workload, measured another way"))]
    : [
        link("operations", shard.id, shard.operation),
        shard.primitive ? element("span", { class: "muted" }, " · ", link("primitives", shard.primitive, `all ${shard.primitive}`)) : undefined,
        small(shard.variant && `Variant: ${shard.variant}`),
        element("small", {}, groupLink(group, group.workload)),
        small(role && `Has the sizes of ${role}`),
        small(ways > 1 ? `Measured in ${ways} ways, which are not ranked against each other.` : ""),
      ];
  const usable = deployable && element("small", {}, "Best deployable: ", link("runs", deployable.id, `${deployable.name}, ${deployable.value}`), deployable.remark && ` (${deployable.remark})`);
  const [rate, share] = fastest.speed?.split(", ") ?? [];
  return element(
    "tr",
    { "data-group": group.id, "data-run": fastest.id, class: shareWorkload(hit, hits[at + 1]) ? "continued" : "" },
    element("td", {}, ...subject, ...hit.differences.map((text) => small(text, "warn"))),
    element("td", {}, group.gpu, small([group.measure, group.protocol, group.environment].filter(Boolean).join(" · "))),
    element("td", {}, element("label", {}, tick(hit), fastest.name), small(fastest.tie), small(`${fastest.evidence} evidence`), usable, doubts(fastest)),
    element("td", { class: "n result" }, link("runs", fastest.id, fastest.value), small(rate), small(share), small(fastest.remark, "warn")),
    element("td", { class: "n rank" }, `${fastest.tie ? "=" : ""}${fastest.rank} of ${group.size}`),
  );
}

/** @type {(id: string, hits: Hit[]) => HTMLElement} */
export function table(id, hits) {
  const headings = ["Workload", "GPU and method", "Best run", "Result", "Rank"].map((text, i) => element("th", { class: i > 2 ? "n" : "" }, text));
  return element("table", { id, class: "cards found" }, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...hits.map(row)));
}

/**
 * The first match as an answer: its best run, that run's rivals, and how to get it.
 * @param {Hit} hit
 */
export function lead({ shard, group, fastest }) {
  /** @param {import("./answer.js").Run} run */
  const rival = (run) => element("tr", {}, element("td", {}, link("runs", run.id, run.value)), element("td", {}, run.name));
  const rivals = group.runs.filter((run) => run !== fastest).slice(0, RIVALS);
  const head = element("thead", {}, element("tr", {}, element("th", {}, "Result"), element("th", {}, "Rivals, measured in the same way")));
  const facts = [fastest.speed, fastest.tie, `rank ${fastest.rank} of ${group.size}`].filter(Boolean).join(", ");
  return element(
    "section",
    { class: "answer" },
    element("h2", {}, `${shard.operation} on ${group.gpu}`, small(group.workload), small(shard.variant && `Variant: ${shard.variant}`)),
    element("p", {}, element("strong", {}, link("runs", fastest.id, fastest.value)), ` ${fastest.name} (${facts})`, small(fastest.remark, "warn")),
    doubts(fastest),
    rivals.length > 0 && element("table", { class: "times" }, head, element("tbody", {}, ...rivals.map(rival))),
    howToGet(fastest.install, link("runs", fastest.id, "its run")),
  );
}

required("#ticked button").addEventListener("click", () => {
  ticked.clear();
  showTicked();
});
// A page that comes back from the browser's cache has missed what was ticked since.
addEventListener("pageshow", () => {
  ticked = readTicks();
  showTicked();
});
showTicked();
