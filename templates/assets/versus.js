// A query that sets two GPUs, projects or releases against each other, answered from their page under versus/.
// `src/publish/search/versus.rs` is its twin.

import { element, fetchOnce } from "./dom.js";

/** @typedef {{id: string, isGpu: boolean, versions: string[]}} Named */
/** @typedef {{a: string, b: string, gpuId: string | null, title: string, page: string}} Matchup */
/** @typedef {{sides: Named[], names: Record<string, string>, pages: Matchup[]}} Roster */
/** @typedef {import("./clause.js").Vocabulary} Vocabulary */
/** @typedef {{primitive: string, dtype: string, gpuId: string | null, verdict: string}} Part */
/** @typedef {{side: Named, version?: string}} Project */
/** @typedef {{projects: Project[], gpus: string[], primitives: Set<string>, dtypes: Set<string>, others: string[]}} Reading */

const LONGEST_PHRASE = 5;
const PAGES_SHOWN = 8;

/** @type {<T>(record: Record<string, T>, key: string) => T | undefined} */
const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);
/** @param {string} version */
const plain = (version) => version.toLowerCase().replace(/^v+/, "");

/** @type {(words: string[], vocabulary: Vocabulary, roster: Roster) => Reading} */
function read(words, vocabulary, roster) {
  const { signs, comparing } = vocabulary.grammar;
  /** @type {Reading} */
  const reading = { projects: [], gpus: [], primitives: new Set(), dtypes: new Set(), others: [] };
  const { projects, primitives } = reading;
  /** @param {string[]} some */
  function take(some) {
    const phrase = some.join("").replace(/[^\p{L}\p{N}]/gu, "");
    const side = roster.sides.find(({ id }) => id === own(roster.names, phrase));
    const { kind, values = [] } = own(vocabulary.phrases, phrase) ?? {};
    if (kind === "primitive") primitives.add(values[0]);
    else if (kind === "dtype") reading.dtypes.add(values[0].replace(/_e4m3|_e2m1/, ""));
    else if (kind === "filler") return true;
    else if (side?.isGpu) reading.gpus.push(side.id);
    else if (side) projects.push({ side });
    else return false;
    return true;
  }
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length && !take(words.slice(at, at + length))) length--;
    const word = words[at];
    const last = projects.at(-1);
    at += length || 1;
    if (length) continue;
    if (last && /^v*\d.*\./.test(word)) {
      if (last.version) projects.push({ side: last.side, version: word });
      else last.version = word;
    } else if (!signs.includes(word) && !comparing.includes(word)) reading.others.push(word);
  }
  for (const [first, second, merged] of vocabulary.merges) {
    if (!primitives.has(first) || !primitives.has(second)) continue;
    primitives.delete(first);
    primitives.delete(second);
    primitives.add(merged);
  }
  return reading;
}

/** @type {(project: Project, all: Project[]) => string} */
function nameOf({ side, version }, all) {
  const isRelease = all.every((other) => other.side === side);
  if (!version) return isRelease && side.versions.length ? `${side.id}@${side.versions.at(-1)}` : side.id;
  const longer = side.versions.filter((known) => plain(known).startsWith(`${plain(version)}.`));
  const known = side.versions.find((it) => plain(it) === plain(version)) ?? (longer.length === 1 ? longer[0] : version);
  return `${side.id}@${known}`;
}

/**
 * The two sides as `compare` takes them, and the GPU that two projects are on.
 * @type {(reading: Reading) => {sides: string[], gpu?: string} | undefined}
 */
function sidesOf({ projects, gpus }) {
  if (!projects.length) return gpus.length === 2 ? { sides: gpus } : undefined;
  if (gpus.length > 1 || projects.length > 2) return undefined;
  if (projects.length === 2) return { sides: projects.map((project) => nameOf(project, projects)), gpu: gpus[0] };
  const [{ side, version = "" }] = projects;
  const place = side.versions.findIndex((known) => plain(known) === plain(version));
  return place > 0 ? { sides: side.versions.slice(place - 1, place + 1).map((it) => `${side.id}@${it}`), gpu: gpus[0] } : undefined;
}

/** @type {(matchup: Matchup, reading: Reading, gpu?: string) => Promise<Node>} */
async function item({ title, page, gpuId }, { primitives, dtypes }, gpu) {
  /** @type {{verdict: string, parts: Part[]}} */
  const { verdict, parts } = await fetchOnce(page.replace(/html$/, "json"));
  const isNarrowed = primitives.size === 1 || dtypes.size === 1 || (gpu && !gpuId);
  /** @param {Part} part */
  const isAsked = (part) =>
    (primitives.size !== 1 || primitives.has(part.primitive)) && (dtypes.size !== 1 || dtypes.has(part.dtype)) && (!gpu || part.gpuId === gpu);
  /** @param {Part} part */
  const line = (part) => element("p", {}, `${part.primitive} ${part.dtype}${gpuId || !part.gpuId ? "" : ` ${part.gpuId}`}: `, element("b", {}, part.verdict));
  const asked = isNarrowed ? parts.filter(isAsked) : [];
  return element(
    "article",
    { class: "note" },
    element("p", {}, element("b", {}, element("a", { href: page }, title))),
    ...asked.map(line),
    isNarrowed && !asked.length ? element("p", {}, "They share no such job that was measured in the same way.") : false,
    element("p", isNarrowed ? { class: "muted" } : {}, isNarrowed ? `Over all that they share: ${verdict}` : verdict),
  );
}

/**
 * Undefined unless the query names two sides. `isWhole` says whether that answers all of it.
 * @type {(words: string[], vocabulary: Vocabulary) => Promise<{nodes: Node[], isWhole: boolean} | undefined>}
 */
export async function answerVersus(words, vocabulary) {
  /** @type {Roster} */
  const roster = await fetchOnce("versus/index.json");
  const reading = read(words, vocabulary, roster);
  const isWhole = !reading.others.length;
  const { sides, gpu } = sidesOf(reading) ?? {};
  if (!sides || sides[0] === sides[1] || (!isWhole && words.every((word) => word === "or" || !vocabulary.grammar.signs.includes(word)))) return undefined;
  const pages = roster.pages.filter(({ a, b, gpuId }) => sides.includes(a) && sides.includes(b) && (!gpu || !gpuId || gpuId === gpu));
  const nodes = await Promise.all(pages.slice(0, PAGES_SHOWN).map((page) => item(page, reading, gpu)));
  if (!nodes.length) {
    const command = `kernelindex compare ${sides.map((side) => JSON.stringify(side)).join(" ")}${gpu ? ` --gpu ${gpu}` : ""}`;
    nodes.push(element("p", {}, "No page compares these two, so they may share little or nothing. This command tells: ", element("code", {}, command)));
  }
  if (!isWhole) nodes.push(element("p", { class: "warn" }, `This comparison leaves out ${reading.others.map((word) => `“${word}”`).join(", ")}.`));
  return { nodes: [...nodes, element("p", {}, element("a", { href: "versus/index.html" }, "All comparisons"))], isWhole };
}
