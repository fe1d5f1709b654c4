// Answers about serving, in a section of their own on the search page. `src/publish/search/serving/mod.rs` is its twin.

import { element, fetchOnce, messageOf, required } from "./dom.js";
import { hasDigit, joined, names } from "./lex.js";
import { choose, describe } from "./limit.js";
import { Question, holds, isFound } from "./serving-question.js";

/** @typedef {import("./limit.js").ServingRow} ServingRow */
/** @typedef {import("./clause.js").Vocabulary} Vocabulary */
/** @typedef {{name: string, json: string, mlperf: boolean, descriptions: string[]}} Model */
/** @typedef {{page: string, runs: ServingRow[]}} Sweep */
/** @typedef {{page: string, first: ServingRow, meeting: ServingRow[], objections: string[]}} Match */

const SHOWN = 20;
const QUERY_CHARS = 500;
const MODELS_NAMED = 5;
const section = required("#serving");
/** Counts queries, so that a slow answer does not replace a newer one. */
let asked = 0;

/** @type {(question: Question, sweep: Sweep) => Match[]} */
function answer(question, { page, runs }) {
  const fitting = runs.filter((row) => !row.ineligible.length && question.fits(row));
  return fitting.length ? [{ page, first: fitting[0], ...choose(fitting, question.limits) }] : [];
}

/** @param {Match} match */
function item({ page, first, meeting, objections }) {
  const [best] = meeting;
  const heading = element("a", { href: page }, `${first.model} on ${first.machine}`);
  const result = best && element("a", { href: `serving/runs/${encodeURIComponent(best.id)}.html` }, best.summary);
  return element(
    "article",
    { class: "note" },
    element("p", {}, element("b", {}, heading), ` · ${first.traffic}`),
    element("p", {}, result, best ? `: ${best.configuration}, ${best.load}` : "No run meets the limits."),
    ...(best?.caveats ?? []).map((caveat) => element("p", { class: "warn" }, element("small", { class: "warn" }, caveat))),
    objections.length > 0 && element("p", {}, element("small", {}, `Met by ${meeting.length}. Not met: ${objections.join("; ")}.`)),
    best?.citation ? element("p", {}, element("small", {}, best.citation)) : false,
  );
}

/**
 * The models that the words would fit, but for those about the machine, the stack and the requests.
 * @type {(words: string[], models: Model[]) => Model[]}
 */
function modelsNamed(words, models) {
  const naming = words.filter((word) => models.some((model) => holds(model.name, word)));
  if (naming.every((word) => word.length <= 2)) return [];
  return models.filter((model) => naming.every((word) => holds(model.name, word)));
}

/**
 * A word that no run has empties the answer only if it may be a name. This takes the others out of the question.
 * @type {(query: string, question: Question, models: Model[], vocabulary: Vocabulary) => string[]}
 */
function takeOrdinaryWords(query, question, models, { phrases }) {
  if (!question.isExplicit || !question.words.some((word) => models.some(({ name }) => holds(name, word)))) return [];
  const isPlain = (/** @type {string} */ word) => (phrases[joined(word)]?.kind ?? "filler") === "filler" && !hasDigit(word) && !names(query).includes(word);
  const ordinary = question.words.filter((word) => isPlain(word) && !models.some(({ name, descriptions }) => isFound(word, name, descriptions)));
  question.words = question.words.filter((word) => !ordinary.includes(word));
  return ordinary;
}

/** @type {(query: string, question: Question, models: Model[], vocabulary: Vocabulary) => Promise<Node[]>} */
async function nodes(query, question, models, vocabulary) {
  const leftOut = takeOrdinaryWords(query, question, models, vocabulary).map((word) => `“${word}”`);
  const { words, isExplicit, limits } = question;
  /** @param {Model} model */
  const mayFit = (model) =>
    words.every((word) => isFound(word, model.name, model.descriptions)) &&
    (isExplicit || words.some((word) => word.length > 2 && holds(model.name, word))) &&
    (model.mlperf || !question.wantsMlperf);
  /** @param {boolean} mlperf */
  async function search(mlperf) {
    /** @type {{sweeps: Sweep[]}[]} */
    const files = await Promise.all(models.filter((model) => model.mlperf === mlperf && mayFit(model)).map((model) => fetchOnce(model.json)));
    return files.flatMap((file) => file.sweeps).flatMap((sweep) => answer(question, sweep));
  }
  const [others, ofMlperf] = await Promise.all([search(false), search(true)]);
  const unknown = words.filter((word) => !models.some((model) => isFound(word, model.name, model.descriptions)));
  const fitsNone = !others.length && !ofMlperf.length;
  const named = fitsNone ? modelsNamed(words, models).slice(0, MODELS_NAMED) : [];
  if (fitsNone && !isExplicit && (!named.length || unknown.length)) return [];
  // MLPerf's figures may not stand beside others, whether those are of servers or of kernels.
  const matches = isExplicit && !others.length ? ofMlperf : others;
  matches.sort((a, b) => Number(!a.meeting.length) - Number(!b.meeting.length));
  const within = limits.length ? ` with ${limits.map(describe).join(" and ")}` : "";
  const apart = element("a", { href: `search.html?${new URLSearchParams({ q: `mlperf ${query}` })}` }, "shown apart");
  const all = element("a", { href: "serving/index.html" }, "all served models");
  const parts = [
    element("h2", {}, "Serving"),
    leftOut.length > 0 && element("p", { class: "warn" }, `Not understood, and left out: ${leftOut.join(", ")}.`),
    matches.length > 0 && element("p", { class: "muted" }, `The most output tokens a second${within}. Machines are not ranked against each other.`),
    fitsNone && element("p", {}, "No serving run matches. ", ...unknown.map((word) => `None has “${word}”. `), "See ", all, "."),
    ...named.map((model) => element("p", {}, "There are other runs of ", element("a", { href: model.json.replace(/json$/, "html") }, model.name), ".")),
    ...matches.slice(0, SHOWN).map(item),
    matches.length > SHOWN && element("p", {}, "There are more. Name a model or a GPU, or see ", all, "."),
    matches !== ofMlperf && ofMlperf.length > 0 && element("p", {}, "Results of the MLPerf® Inference benchmark fit, and are ", apart, "."),
  ];
  return parts.filter((part) => part !== false);
}

/**
 * Fills the section. For a question that is about serving alone, waits for that and gives true.
 * @type {(query: string, vocabulary: Vocabulary, hasPrimitive: boolean) => Promise<boolean>}
 */
export async function answerServing(query, vocabulary, hasPrimitive) {
  const turn = ++asked;
  const question = new Question(query.length > QUERY_CHARS ? "" : query, vocabulary.grammar);
  question.isExplicit ||= question.wantsRate && !hasPrimitive;
  section.replaceChildren();
  if (!question.isExplicit && !question.words.length) return false;
  section.setAttribute("aria-busy", "true");
  const filled = fetchOnce("serving/index.json")
    .then(({ models }) => (models.length ? nodes(query, question, models, vocabulary) : []))
    .catch((error) => (question.isExplicit ? [element("p", {}, messageOf(error))] : []))
    .then((found) => {
      if (turn !== asked) return true;
      section.replaceChildren(...found);
      section.setAttribute("aria-busy", "false");
      return found.length > 0;
    });
  return question.isExplicit && filled;
}
