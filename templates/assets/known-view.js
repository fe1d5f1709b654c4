// The known times that lead a search's answer.

import { element, howToGet, link } from "./dom.js";
import { known } from "./job.js";
import * as text from "./known-text.js";

export { whyUnknown } from "./job.js";

/**
 * @typedef {import("./known.js").KnownTime} KnownTime
 * @typedef {import("./job.js").Answer} Answer
 */

/**
 * As `known_time` in components.html, and a link to its table or run.
 * @param {KnownTime} time
 */
function figure(time) {
  const look = { class: "estimate", title: "Estimate" };
  return element("a", { href: time.sources[0].page }, element("span", time.miss ? look : {}, text.time(time)));
}

/** @param {KnownTime} time */
const maker = ({ series }) => link("implementations", series.implementationId, series.implementation);

/** @type {(time: KnownTime, best: KnownTime) => string} */
const facts = (time, best) => [text.BASIS[time.basis], text.share(time), time !== best && text.standing(time, best)].filter(Boolean).join(", ");

/** @param {KnownTime} time */
function caveats({ series: { caveats: lines } }) {
  return lines.length ? element("ul", { class: "doubts" }, ...lines.map((line) => element("li", {}, line))) : undefined;
}

/** @type {(headings: string[], rows: HTMLElement[], className: string) => HTMLElement} */
function table(headings, rows, className) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", {}, heading)));
  return element("table", { class: className }, element("thead", {}, head), element("tbody", {}, ...rows));
}

/** @type {(times: KnownTime[], best: KnownTime, heading: string) => HTMLElement} */
function list(times, best, heading) {
  /** @param {KnownTime} time */
  const row = (time) => {
    const who = element("td", {}, maker(time), element("small", { class: "facts" }, facts(time, best)), time === best && caveats(time));
    return element("tr", { class: "time" }, element("td", {}, figure(time)), who);
  };
  return table(["Time", heading], times.map(row), "times");
}

/** @type {(answer: Answer, best: KnownTime) => HTMLElement[]} */
function grounds(answer, best) {
  if (!best.miss) return [];
  /** @param {import("./known.js").Witness} point */
  const row = ({ sizes, ns }) => element("tr", {}, element("td", {}, text.sizes(answer.shelf, sizes)), element("td", { class: "n" }, text.duration(ns)));
  return [
    element("p", { class: "grounds" }, `It ${text.between(answer, best)}. ${text.error(best.miss)}`),
    element("details", {}, element("summary", {}, "The measured points"), table(["Sizes", "Time"], best.sources.map(row), "narrow")),
  ];
}

/**
 * Nothing if no time is known.
 * @type {(job: import("./parse.js").Job) => Promise<HTMLElement[]>}
 */
export async function describe(job) {
  const answer = await known(job);
  if (!answer) return [];
  const [[best, ...rivals], ...others] = answer.sets;
  const lead = element(
    "section",
    { class: "answer" },
    element("h2", {}, `Known time of ${text.job(answer)}`),
    element("p", { class: "time" }, element("strong", {}, figure(best)), " ", maker(best), " (", element("span", { class: "facts" }, facts(best, best)), ")"),
    element("p", { class: "muted setup" }, text.setup(best)),
    caveats(best),
    ...grounds(answer, best),
    rivals.length > 0 && list(rivals, best, "Rivals, timed in the same way"),
    howToGet(best.series.install, link("implementations", best.series.implementationId, "how to call it")),
    element("p", {}, element("a", { href: best.sources[0].page }, best.run ? "Its run" : "Its table, with charts"), " · ", element("a", { href: "docs/tables.html" }, "How times are known")),
  );
  if (!others.length) return [lead];
  const apart = others.flatMap((set) => [element("h3", { class: "setup" }, text.setup(set[0])), list(set, set[0], "Implementation")]);
  return [lead, element("p", { class: "muted" }, "Timed in other ways, so not to be compared with the above or with each other:"), ...apart];
}
