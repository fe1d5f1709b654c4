// Reads a question about serving. `src/publish/search/serving/question.rs` is its twin.

import { usual } from "./limit.js";

const PHRASES = { ttft: /time[ -]to[ -]first[ -]token/g, tpot: /time[ -]per[ -]output[ -]token/g, itl: /inter[ -]token[ -]latency/g, e2e: /end[ -]to[ -]end/g, tps: /tokens[ -](per|a)[ -]second|tokens\/s(ec)?|tok\/s/g };
const METRICS = new Map([["ttft", "ttft_ms"], ["tpot", "tpot_ms"], ["itl", "itl_ms"], ["e2e", "e2e_latency_ms"]]);
const UNITS = { ms: /^(ms|msec|milliseconds?)$/, s: /^(s|secs?|seconds?)$/, x: /^(x|gpus?)$/ };
const SMALL = 100;

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} text */
const pieces = (text) => [...(fold(text).replaceAll(",", "").match(/\d+|\p{L}+/gu) ?? [])];
/** @type {(text: string, word: string) => boolean} */
export const holds = (text, word) => ` ${pieces(text).join(" ")} `.includes(` ${pieces(word).join(" ")} `);
/** @type {(word: string, model: string, descriptions: string[]) => boolean} */
export const isFound = (word, model, descriptions) =>
  holds(model, word) || (!pieces(word).every((piece) => Number(piece) < SMALL) && descriptions.some((text) => holds(text, word)));
/** @param {string} text */
const number = (text) => (/^[\d.,]*\d[\d.,]*$/.test(text) ? Number(text.replaceAll(",", "")) : NaN);

/** @param {string} word */
function milliseconds(word) {
  if (word.endsWith("ms")) return number(word.slice(0, -2));
  return word.endsWith("s") ? Math.round(number(word.slice(0, -1)) * 1e6) / 1e3 : NaN;
}

/** @param {string} query */
function wordsOf(query) {
  let text = fold(query).replaceAll("×", "x").replaceAll("’", "'").replace(/[<=≤?]/g, " ");
  for (const [word, phrase] of Object.entries(PHRASES)) text = text.replace(phrase, word);
  /** @type {string[]} */
  const words = [];
  for (const word of text.split(/\s+/).filter(Boolean).map((word) => word.replace(/[,.]+$/, ""))) {
    const figure = word.replace(/\p{L}.*/u, "");
    const [unit] = Object.entries(UNITS).find(([, ending]) => ending.test(word.slice(figure.length))) ?? [];
    if (unit && !figure && number(words.at(-1) ?? "") >= 0) words[words.length - 1] += unit;
    else if (words.at(-1) === "tp" && number(word) >= 0) words[words.length - 1] += word;
    else if (words.at(-1) === "a" && word === "single") words[words.length - 1] = "1x";
    else if (words.at(-1) === "on" && /^\d+$/.test(word) && Number(word) < SMALL) words.push(`${word}x`);
    else words.push(unit && number(figure) >= 0 ? figure + unit : word);
  }
  return words;
}

export class Question {
  isExplicit = false;
  wantsRate = false;
  wantsMlperf = false;
  /** @type {import("./limit.js").Figure[]} */
  limits = [];
  /** @type {number | undefined} */
  gpus;
  /** @type {string[]} */
  words = [];

  /**
   * @param {string} query
   * @param {import("./clause.js").Grammar} grammar
   */
  constructor(query, grammar) {
    /** @type {import("./limit.js").Figure[]} */
    let open = [];
    let isList = false;
    let statistic = "";
    let stated;
    /** @param {{statistic: string}} [limit] */
    function settle(limit) {
      if (!limit || !statistic) return;
      limit.statistic = statistic;
      statistic = "";
    }
    for (const word of [...wordsOf(query), "and"]) {
      const value = open.length && number(word) >= 0 ? number(word) : milliseconds(word);
      const metric = METRICS.get(word);
      if (metric) {
        if (!isList) open = [];
        open.push({ metric, statistic: open.at(-1)?.statistic ?? "p99", value: 0 });
        settle(open.at(-1));
        isList = this.isExplicit = true;
      } else if ((word[0] === "p" && number(word.slice(1)) >= 0) || ["median", "mean", "average"].includes(word)) {
        statistic = usual(word).replace(".", "_");
      } else if (value >= 0) {
        if (stated) this.words.push(stated.word);
        stated = { value, word };
      } else if (word === "and") {
        settle(open.at(-1) ?? this.limits.at(-1));
      } else {
        isList = false;
        this.add(word, grammar);
      }
      if (open.length && stated) {
        settle(open.at(-1));
        for (const limit of open.splice(0)) this.limits.push({ ...limit, value: stated.value });
        stated = undefined;
      }
    }
    if (stated) this.words.push(stated.word);
  }

  /** @type {(word: string, grammar: import("./clause.js").Grammar) => void} */
  add(word, { serving, servingFiller }) {
    this.wantsMlperf ||= word === "mlperf";
    this.isExplicit ||= serving.includes(word);
    this.wantsRate ||= word === "tps";
    if (serving.includes(word) || word === "tps") return;
    const counted = /^(\d+)x(?!\d)(.*)/.exec(word);
    if (counted) this.gpus = Number(counted[1]);
    const rest = counted ? counted[2] : word;
    if (pieces(rest).length && !servingFiller.includes(rest)) this.words.push(rest);
  }

  /** @param {import("./limit.js").ServingRow} row */
  fits(row) {
    const descriptions = [row.machine, row.stack, row.configuration, row.traffic];
    return (this.gpus ?? row.totalAccelerators) === row.totalAccelerators && this.words.every((word) => isFound(word, row.model, descriptions));
  }
}
