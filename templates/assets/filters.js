// The clauses for words, GPUs, dtypes, passes and filters: src/publish/search/filters.rs for the browser.

import { MISS, Test, miss, ofTest, order } from "./clause.js";
import { hasDigit, joined, quote, tokens } from "./lex.js";

/**
 * @typedef {import("./clause.js").Index} Index
 * @typedef {import("./clause.js").Clause} Clause
 * @typedef {{typed: string, terms: string[], version?: string}} Library
 * @typedef {{typed: string, names: string[], isFilter?: boolean}} Gpus
 */

export const FILTERS = ["gpu", "dtype", "shape", "primitive", "family", "project", "source", "evidence", "license", "deployable"];
const LEVELS = ["reported", "reproducible", "verified", "replicated"];

/** @type {(text: string, wanted: string[]) => boolean} */
function hasTokens(text, wanted) {
  const held = tokens(text);
  return wanted.length > 0 && wanted.every((token) => held.includes(token));
}

/** @param {string} value */
const withoutTorch = (value) => value.trim().replace(/^(torch\.)+/, "");

/** @type {(index: Index, kind: string, value: string) => string[] | undefined} */
export function meant(index, kind, value) {
  const meaning = index.vocabulary.phrases[joined(withoutTorch(value))];
  return meaning?.kind === kind ? meaning.values : undefined;
}

/** @type {(index: Index, name: string) => boolean} */
export const isAxis = (index, name) => ["axis", "setting"].some((kind) => index.under(`${kind}:${name}=`).length);

/** @type {(index: Index, text: string) => Test} */
export function wholeWord(index, text) {
  return new Test(index, text)
    .pricing(`w:${text}`, (rest) => (!rest || (!hasDigit(text) && /^\d+$/.test(rest))) && 0)
    .pricing("gpu:", (gpu) => hasTokens(gpu, tokens(text)) && 0)
    .pricing("setting:", (setting) => setting.slice(setting.indexOf("=") + 1) === text && 0);
}

/** @type {(index: Index, text: string) => Test} */
export function word(index, text) {
  const { length } = [...text];
  const isOpen = !/\d$/.test(text);
  const isPart = (/** @type {string} */ held) => isOpen && (length >= 4 ? held.includes(text) : length === 3 && held.startsWith(text));
  const test = new Test(index, text).pricing("w:", (held) => isPart(held) && order.partOfWord);
  for (const [term, cost] of wholeWord(index, text).costs) test.costs.set(term, cost);
  return test;
}

/** @type {(typed: string, test: Test) => Clause} */
export const named = (typed, test) => ofTest("workload", quote(typed), `has nothing called ${typed}`, test);

/** @type {(index: Index, text: string, isSaid: boolean) => Clause} */
export function leaning(index, text, isSaid) {
  const clause = ofTest("preference", isSaid ? `${quote(text)} first` : "", "", wholeWord(index, text));
  if (index.vocabulary.grammar.everyday.includes(text)) clause.ways.push({ tests: [], order: order.everyday });
  return clause;
}

/** @type {(index: Index, words: string[], test: (index: Index, text: string) => Test) => Clause} */
export function anyWord(index, words, test) {
  const ways = words.map((text) => ({ tests: [test(index, text)], order: 0 }));
  return { kind: "workload", says: words.map(quote).join(" or "), lack: `has nothing called ${words.join(" or ")}`, ways };
}

/** @type {(index: Index, words: string[], kind: import("./clause.js").Kind) => Clause} */
export function operation(index, words, kind) {
  const clause = named(words.join(" "), index.anyOf([`name:${words.join("")}`]));
  return { ...clause, kind, ways: [...clause.ways, ...mentions(index, words)] };
}

/** @type {(index: Index, subjects: {name: string, words: string[]}[], isEither: boolean) => Clause[]} */
export function primitives(index, subjects, isEither) {
  /** @type {Clause[]} */
  const each = subjects.map(({ name, words }) => {
    const ways = [{ tests: [index.anyOf([`primitive:${name}`])], order: 0 }, ...mentions(index, words)];
    return { kind: "workload", says: "", lack: `is no ${name}`, ways };
  });
  if (!each.length) return [];
  const says = subjects.map(({ name }) => name).join(isEither ? " or " : " with ");
  return [{ kind: "required", says, lack: "", ways: each.flatMap(({ ways }) => ways) }, ...(isEither || each.length === 1 ? [] : each)];
}

/** @type {(index: Index, wanted: Library[]) => Clause} */
export function libraries(index, wanted) {
  const ways = wanted.map(({ terms, version }) => {
    if (!version) return { tests: [index.anyOf(terms)], order: 0 };
    const isIt = (/** @type {string} */ held) => held.startsWith(version) && !/^\p{N}/u.test(held.slice(version.length));
    return { tests: [index.anyOf(terms), new Test(index, version).pricing("version:", (held) => (isIt(held) ? 0 : MISS * miss.otherValue))], order: 0 };
  });
  const names = wanted.map(({ typed, version }) => (version ? `${typed} ${version}` : typed));
  return { kind: "workload", says: names.map(quote).join(" or "), lack: `is no run of ${names.join(" or ")}`, ways };
}

/** @type {(architecture: string, id: string) => boolean} */
const isUnnamed = (architecture, id) => !id && architecture.startsWith("gfx");

/** @type {(index: Index, wanted: Gpus[]) => string[]} */
export function unnamedCard(index, wanted) {
  const notes = index.under("gpu:").flatMap((gpu) => {
    const [, architecture, id] = /\t([^\t]*) (\S*)$/.exec(gpu) ?? [];
    const card = isUnnamed(architecture, id) && wanted.find(({ names }) => index.vocabulary.gpus[names[0]] === architecture);
    return card ? `Runs that name only ${architecture} are taken for ${quote(card.typed)}, though other cards have it too.` : [];
  });
  return notes.slice(0, 1);
}

/** @type {(index: Index, words: string[]) => import("./clause.js").Way[]} */
export const mentions = (index, words) => [[words.join("")], words].map((each) => ({ tests: each.map((text) => word(index, text)), order: order.mention }));

/** @type {(index: Index, wanted: Gpus[]) => Clause} */
export function gpus(index, wanted) {
  const typed = wanted.map((each) => each.typed).join(" or ");
  const names = wanted.flatMap((each) => each.names);
  const test = new Test(index, typed).pricing("gpu:", (gpu) => {
    const [, architecture, id] = /\t([^\t]*) (\S*)$/.exec(gpu) ?? [];
    const hasWords = wanted.some((each) => (each.isFilter || !each.names.length) && hasTokens(gpu, tokens(each.typed)));
    if (names.includes(id) || names.includes(architecture) || hasWords) return 0;
    const isAlike = names.some((name) => index.vocabulary.gpus[name] === architecture);
    if (isAlike && isUnnamed(architecture, id)) return order.loose;
    return MISS * (isAlike ? miss.sameArchitecture : miss.otherGpu);
  });
  return ofTest("workload", `GPU ${typed}`, "states no GPU", test);
}

/** @type {(index: Index, wanted: string[][]) => Clause} */
export function dtypes(index, wanted) {
  const usual = wanted.map((names) => names[0]);
  const says = usual.join(" or ");
  const cost = (/** @type {string} */ held) => (usual.includes(held) ? 0 : MISS * (wanted.flat().includes(held) ? miss.samePrecision : miss.otherDtype));
  return ofTest("workload", says, "states no dtype", new Test(index, says).pricing("dtype:", cost));
}

/** @type {(index: Index, value: string) => Clause} */
export function dtypeFilter(index, value) {
  const clause = dtypes(index, [meant(index, "dtype", value) ?? [withoutTorch(value)]]);
  clause.ways.push({ tests: [index.anyOf([`tensor:${clause.says}`])], order: order.loose });
  return clause;
}

/** @type {(index: Index, wanted: string[]) => Clause} */
export function passes(index, wanted) {
  const says = wanted.join(" or ");
  const test = new Test(index, says).pricing("pass:", (held) => (wanted.includes(held) ? 0 : MISS * miss.otherValue));
  return ofTest("workload", `${says} pass`, "states no pass", test);
}

/** @type {(index: Index, name: string, values: string[]) => Clause} */
export function filter(index, name, values) {
  const test = new Test(index, "");
  for (let value of values) {
    if (name === "evidence" && !LEVELS.includes(value)) throw new Error(`evidence: takes one of ${LEVELS.join(", ")}.`);
    if (name === "deployable") {
      if (!["true", "yes", "false", "no"].includes(value)) throw new Error("deployable: takes true or false.");
      value = String(value === "true" || value === "yes");
    }
    if (name === "primitive") value = meant(index, "primitive", value)?.[0] ?? value;
    const isWhole = index.has(`${name}:${value}`);
    test.pricing(`${name}:`, (held) => (isWhole ? held === value : hasTokens(held, tokens(value))) && 0);
  }
  const either = values.join(" or ");
  return ofTest(["primitive", "family"].includes(name) ? "required" : "workload", `${name} ${either}`, `does not pass ${name}:${either}`, test);
}
