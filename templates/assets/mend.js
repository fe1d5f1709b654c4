// Words that nothing answers to, and what they may stand for: src/publish/search/mend.rs for the browser.

import { isNumber, quote } from "./lex.js";

/** @typedef {import("./clause.js").Vocabulary} Vocabulary */

const NAMES = ["gpu", "dtype", "pass", "model", "library", "terms"];
const JOBS = ["primitive", "operation"];

/**
 * Insertions, deletions, replacements and swaps of neighbours.
 * @type {(a: string[], b: string[]) => number}
 */
function slips(a, b) {
  const rows = [[...b.keys(), b.length]];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** @type {(word: string, options: string[], allowed: number) => string | undefined} */
export function closest(word, options, allowed) {
  const scored = [...options].sort().map((option) => ({ option, slips: slips([...option], [...word]) }));
  return scored.filter((each) => each.slips <= allowed).sort((a, b) => a.slips - b.slips)[0]?.option;
}

/** @type {(word: string, hasSubject: boolean, vocabulary: Vocabulary) => string | undefined} */
function slipFor(word, hasSubject, { phrases, sizes }) {
  const letters = [...word];
  const digits = (/** @type {string} */ text) => text.replace(/\D/g, "");
  const sorted = (/** @type {string} */ text) => [...text].sort().join("");
  const isLongEnough = (/** @type {string} */ known) => letters.length >= 6 || (letters.length >= 4 && !digits(word) && sorted(known) === sorted(word));
  const names = Object.keys(phrases).filter((name) => NAMES.includes(phrases[name].kind) || (!hasSubject && JOBS.includes(phrases[name].kind)));
  const options = [...names, ...Object.keys(sizes)].filter((known) => known.startsWith(letters[0]) && digits(known) === digits(word) && isLongEnough(known));
  return closest(word, options, letters.length >= 10 ? 2 : 1);
}

/** @type {(word: string, before: string, hasSubject: boolean, vocabulary: Vocabulary, notes: string[]) => string[]} */
export function mend(word, before, hasSubject, vocabulary, notes) {
  const { phrases, sizes, gpuDetails, grammar } = vocabulary;
  if (gpuDetails[word] || grammar.counts[word]) return [word];
  if (word.endsWith("s") && phrases[word.slice(0, -1)]?.kind === "gpu") return [...(grammar.counts[before] ? ["gpus"] : []), word.slice(0, -1)];
  const [, count = "", gpu] = /^([^x]*)x(.*)$/.exec(word) ?? [];
  if (isNumber(count) && (!gpu || phrases[gpu]?.kind === "gpu")) return [...(count === "1" ? [] : ["gpus", count]), gpu].filter(Boolean);
  const [, name, value] = /^(\D{2,}|[mnk])(\d.*)$/.exec(word) ?? [];
  if (sizes[name] && isNumber(value)) return [name, value];
  const meant = slipFor(word, hasSubject, vocabulary);
  if (meant) notes.push(`Read ${quote(word)} as ${quote(meant)}.`);
  return [meant ?? word];
}
