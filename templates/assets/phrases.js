// Pieces to items: src/publish/search/phrases.rs for the browser.

import { hasDigit, isNumber, isVersion, joined, shape, spelled } from "./lex.js";

/**
 * @typedef {import("./clause.js").Vocabulary} Vocabulary
 * @typedef {import("./lex.js").Piece} Piece
 * @typedef {object} Known What an item is, besides a word or a pair. A library's phrase may have a `version` too.
 * @property {import("./clause.js").Meaning} [meaning]
 * @property {string[]} [words]
 * @property {string} [device] A GPU that the vocabulary lacks.
 * @property {string} [lacking] Some other name that it lacks.
 * @property {string} [size]
 * @property {string} [number]
 * @property {string} [version]
 * @property {string[]} [product]
 * @typedef {Piece & Known} Item
 */

const LONGEST_PHRASE = 8;

/** @type {(item: Item | undefined, ...kinds: string[]) => boolean} */
export const is = (item, ...kinds) => kinds.includes(item?.meaning?.kind ?? "");
/** @type {(item: Item | undefined, phrases: string[]) => boolean} */
export const isAmong = (item, phrases) => phrases.includes(item?.words?.join("") ?? "");

/** @param {Piece[]} pieces */
function leadingWords(pieces) {
  const words = [];
  for (const { word } of pieces.slice(0, LONGEST_PHRASE)) {
    if (!word) break;
    words.push(word);
  }
  return words;
}

/** @type {(pieces: Piece[], before: Item[], vocabulary: Vocabulary) => [Item, number]} */
function firstItem(pieces, before, vocabulary) {
  const words = leadingWords(pieces);
  const pair = pieces[words.length];
  if (pair?.name) {
    const name = [...words, pair.name].join("_");
    if (!words.length || vocabulary.sizes[joined(name)]) return [{ ...pair, name }, words.length + 1];
  }
  const hasSubject = before.some((item) => is(item, "primitive", "model"));
  const awaitsNumber = before.at(-1)?.size && !before.at(-2)?.number;
  for (let length = words.length; length > 0; length--) {
    const phrase = words.slice(0, length);
    const key = phrase.join("").replaceAll(".", "");
    if (isNumber(key) && (key !== phrase[0] || awaitsNumber)) continue;
    const meaning = vocabulary.phrases[key];
    const isSize = key in vocabulary.sizes;
    const isOwnSize = isSize && isNumber(pieces[length]?.word ?? "") && before.some((item) => item.meaning?.values?.some((name) => vocabulary.sizes[key][name]));
    const yields = meaning?.kind === "filler" ? isOwnSize : isSize && hasSubject && meaning?.kind === "primitive";
    if (meaning && !yields) return [{ meaning, words: phrase }, length];
    if (isSize) return [{ size: phrase.join("_") }, length];
  }
  const [word] = words;
  if (isVersion(word)) return [{ version: word }, 1];
  if (isNumber(word)) return [{ number: spelled(word) }, 1];
  const product = shape(word) ?? [];
  return [product.length > 1 ? { product } : { word }, 1];
}

/** @type {(item: Item, length: number, pieces: Piece[], vocabulary: Vocabulary) => [Item, number]} */
function withDevice(item, length, pieces, vocabulary) {
  const isKnown = is(item, "gpu");
  if (!is(item, "gpu", "maker", "series")) return [item, length];
  const words = leadingWords(pieces);
  let end = length;
  for (; end < words.length; end++) {
    const [following, taken] = firstItem(pieces.slice(end), [], vocabulary);
    if (is(following, "gpu") && !isKnown) {
      const [card, own] = withDevice(following, taken, pieces.slice(end), vocabulary);
      return [card, end + own];
    }
    const isNumbered = following.number && vocabulary.phrases[words[end - 1]]?.kind === "series";
    const isModel = isNumbered || (hasDigit(following.word ?? "") && !words.slice(0, end).some(hasDigit)) || is(following, "series");
    if (!vocabulary.grammar.suffixes.includes(words[end]) && !(isModel && !isKnown)) break;
  }
  return !isKnown || end > length ? [{ device: words.slice(0, end).join(" ") }, end] : [item, length];
}

/** @type {(pieces: Piece[], vocabulary: Vocabulary) => Item[]} */
export function phrases(pieces, vocabulary) {
  /** @type {Item[]} */
  const found = [];
  for (let at = 0; at < pieces.length; ) {
    const rest = pieces.slice(at);
    const [item, length] = withDevice(...firstItem(rest, found, vocabulary), rest, vocabulary);
    found.push(item);
    at += length;
  }
  return found;
}
