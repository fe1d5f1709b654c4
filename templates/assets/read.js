// Pieces to the items that a query asks for: src/publish/search/read.rs for the browser.

import { isAxis, wholeWord } from "./filters.js";
import { bytes, hasDigit } from "./lex.js";
import { mend } from "./mend.js";
import { is, isAmong, phrases } from "./phrases.js";

/**
 * @typedef {import("./clause.js").Index} Index
 * @typedef {import("./lex.js").Piece} Piece
 * @typedef {import("./phrases.js").Item} Item
 */

/** @type {(index: Index, word: string) => boolean} */
const isStrange = (index, word) => !wholeWord(index, word).costs.size && !isAxis(index, word) && bytes(word) === undefined;

/** @type {(pieces: Piece[], index: Index, notes: string[]) => Piece[]} */
function mended(pieces, index, notes) {
  const { vocabulary } = index;
  const list = phrases(pieces, vocabulary);
  const hasSubject = list.some((item) => is(item, "primitive") && !isAmong(item, vocabulary.grammar.phases));
  /** @type {Piece[]} */
  const all = [];
  for (const piece of pieces) {
    const { word } = piece;
    if (word && list.some((item) => item.word === word) && isStrange(index, word)) {
      all.push(...mend(word, all.at(-1)?.word ?? "", hasSubject, vocabulary, notes).map((each) => ({ word: each })));
    } else all.push(piece);
  }
  return all;
}

/** @param {Item[]} list */
function checkNoRange(list) {
  for (const [at, item] of list.entries()) {
    const followsAName = list[at - 1]?.size && !list[at - 2]?.number;
    const isNumbered = list[at + 1]?.number || list[at + 1]?.product;
    if (is(item, "bound") && isNumbered && (followsAName || item.words?.[0] !== "over")) {
      throw new Error("Search takes no range. Give one size, or none to see them all.");
    }
  }
}

/** @type {(list: Item[], index: Index) => Item[]} */
function countGpus(list, { vocabulary: { grammar } }) {
  return list.map((item, at) => {
    const count = grammar.counts[item.number ?? item.word ?? ""];
    const next = list[at + 1];
    if (count && next?.size === "gpus") return { number: count };
    const isPlaced = isAmong(list[at - 1], grammar.beforeCounts) && (is(next, "gpu") || next?.device);
    return count && isPlaced ? { name: "gpus", sign: "=", value: count } : item;
  });
}

/** @type {(list: Item[], names: string[], index: Index) => Item[]} */
function findNames(list, names, index) {
  const { grammar, gpuDetails } = index.vocabulary;
  return list.map((item, at) => {
    const { word } = item;
    if (!word || !isStrange(index, word) || gpuDetails[word]) return item;
    const isPlaced = list.slice(0, at).findLast((each) => !isAmong(each, grammar.articles))?.words?.join(" ") === "on";
    const isDescribed = list[at + 1]?.word || list[at + 1]?.size;
    if (isPlaced && (hasDigit(word) || !(isDescribed || word.endsWith("s")))) return { device: word };
    return names.includes(word) ? { lacking: word } : item;
  });
}

/** @type {(list: Item[], index: Index) => [Item[], number[]]} */
function withoutFiller(list, { vocabulary: { grammar, leanings } }) {
  /** @type {Item[]} */
  const kept = [];
  const gaps = [];
  for (const item of list) {
    if (!is(item, "filler", "bound") || leanings[item.words?.join("") ?? ""]) {
      kept.push(item);
      continue;
    }
    if (is(kept.at(-1), "exclusion")) {
      if (!isAmong(item, [...grammar.articles, ...grammar.afterNegations])) kept.pop();
    } else if (is(kept.at(-2), "exclusion") && isAmong(item, grammar.signs)) kept.push(kept[kept.length - 2]);
    gaps.push(kept.length);
  }
  return [kept, gaps];
}

/** @type {(list: Item[], gaps: number[], index: Index) => Item[]} */
function nameNumbers(list, gaps, index) {
  const nameAt = (/** @type {number} */ at) => {
    const { size, word } = list[at] ?? {};
    return word && isAxis(index, word) && !index.has(`w:${word}`) ? word : size;
  };
  const named = [];
  for (let at = 0; at < list.length; at++) {
    let end = at;
    let isCounted = false;
    while (!isCounted && list[end]?.number && nameAt(end + 1)) {
      isCounted = /..s$/.test(nameAt(end + 1) ?? "") && !gaps.includes(end + 1) && gaps.includes(end + 2);
      end += 2;
    }
    const namesFollow = isCounted || (end > at && !list[end]?.number);
    const name = nameAt(namesFollow ? at + 1 : at);
    const value = list[namesFollow ? at : at + 1]?.number;
    named.push(name && value ? { name, sign: "=", value } : list[at]);
    if (name && value) at++;
  }
  return named;
}

/** @type {(list: Item[]) => Item[]} */
function joinVersions(list) {
  /** @type {Item[]} */
  const joined = [];
  for (const item of list) {
    const { number = "", word = "" } = item;
    /** @param {number} digits */
    const version = (digits) => item.version?.replace(/^v+/, "") ?? (number.length <= digits || number.startsWith("0.") ? number : "");
    const rest = version(1) || (hasDigit(word) && word.endsWith("b") && bytes(word) === undefined ? word : "");
    const last = joined.at(-1) ?? {};
    const typed = last.lacking ?? last.words?.join(" ");
    /** @type {Item | undefined} */
    let whole;
    if ((is(last, "model", "name") || last.lacking) && rest) whole = { lacking: `${typed} ${rest}` };
    else if (is(last, "library") && !last.version && version(1)) whole = { ...last, version: version(1) };
    else if (is(last, "software") && version(3)) whole = { version: `${typed} ${version(3)}` };
    if (whole) joined.pop();
    joined.push(whole ?? item);
  }
  return joined;
}

/** @type {(pieces: Piece[], names: string[], index: Index, notes: string[]) => Item[]} */
export function items(pieces, names, index, notes) {
  const { spellings } = index.vocabulary.grammar;
  const respelled = pieces.flatMap((piece) => spellings[piece.word ?? ""]?.split(" ").map((word) => ({ word })) ?? piece);
  const all = phrases(mended(respelled, index, notes), index.vocabulary);
  checkNoRange(all);
  return joinVersions(nameNumbers(...withoutFiller(findNames(countGpus(all, index), names, index), index), index));
}
