// The index, and what it costs a list of terms to meet a clause: src/publish/search/clause.rs for the browser.
// A cost is one number: its miss times MISS, plus its order.

/**
 * @typedef {{kind: string, values?: string[]}} Meaning
 * @typedef {{role: string, tp: number, primitive: string, sizes: Record<string, number>, setting?: string}} Need
 * @typedef {"articles" | "afterNegations" | "phases" | "everyday" | "beforeCounts" | "suffixes" | "signs" | "comparing" | "serving" | "servingFiller"} WordList
 * @typedef {Record<WordList, string[]> & Record<"spellings" | "counts", Record<string, string>>} Grammar
 * @typedef {object} Vocabulary
 * @property {Grammar} grammar
 * @property {Record<string, Meaning>} phrases
 * @property {Record<string, Record<string, string>>} sizes
 * @property {Record<string, {lone: string[], shapes: string[][], title: string, sizes: string[][], needed: string[], implied?: string[][]}>} primitives
 * @property {string[][]} merges
 * @property {Record<string, string[]>} leanings
 * @property {Record<string, string>} gpus
 * @property {Record<string, string[]>} gpuDetails
 * @property {Record<string, Need[]>} models
 * @property {Record<string, {title: string, degrees: Record<string, number[]>}>} reports
 *
 * @typedef {{tests: Test[], order: number, role?: string}} Way
 * @typedef {"required" | "workload" | "size" | "numbers" | "preference" | "excluded"} Kind
 * @typedef {{kind: Kind, says: string, lack: string, ways: Way[]}} Clause
 * @typedef {{cost: number, way?: Way, taken: string[]}} Fit
 */

export const MISS = 2 ** 24;
export const miss = { samePrecision: 300, sameArchitecture: 500, otherDtype: 1500, otherGpu: 2000, otherSize: 2000, otherValue: 3000, excluded: 20000, otherRank: 20000, absent: 100000 };
export const order = { loose: 800, everyday: 1000, againstLeaning: 4800, partOfWord: 6400, mention: 12800 };

/** @param {number} cost */
export const missOf = (cost) => Math.floor(cost / MISS);
/** @param {number} cost */
export const distanceOf = (cost) => missOf(cost) + (cost % MISS);

export class Index {
  /** @param {{vocabulary: Vocabulary, terms: string[], shards: [string, number[]][]}} file */
  constructor({ vocabulary, terms, shards }) {
    // Without prototypes, `constructor` is a word like any other.
    for (const table of [vocabulary, vocabulary.grammar].flatMap(Object.values)) if (!Array.isArray(table)) Object.setPrototypeOf(table, null);
    this.vocabulary = vocabulary;
    this.terms = terms;
    /** @type {Map<string, string[]>} */
    this.byPrefix = new Map();
    this.shards = shards.map(([name, gaps]) => {
      let place = 0;
      return { name, terms: gaps.map((gap) => terms[(place += gap)]) };
    });
  }

  /**
   * The terms that start with `prefix`.
   * @param {string} prefix
   */
  under(prefix) {
    const found = this.byPrefix.get(prefix) ?? this.terms.filter((term) => term.startsWith(prefix));
    this.byPrefix.set(prefix, found);
    return found;
  }

  /** @param {string} term */
  has(term) {
    return this.under(term).includes(term);
  }

  /** @param {string[]} terms */
  anyOf(terms) {
    const test = new Test(this, "");
    for (const term of terms) test.costs.set(term, 0);
    return test;
  }
}

/** Takes one term: the cheapest that it has a price for. */
export class Test {
  /**
   * @param {Index} index
   * @param {string} wanted
   */
  constructor(index, wanted) {
    this.index = index;
    this.wanted = wanted;
    /** @type {Map<string, number>} */
    this.costs = new Map();
  }

  /**
   * @param {string} prefix
   * @param {(rest: string) => number | false} price
   */
  pricing(prefix, price) {
    for (const term of this.index.under(prefix)) {
      const cost = price(term.slice(prefix.length));
      if (cost !== false) this.costs.set(term, cost);
    }
    return this;
  }
}

/** @type {(kind: Kind, says: string, lack: string, test: Test) => Clause} */
export const ofTest = (kind, says, lack, test) => ({ kind, says, lack, ways: [{ tests: [test], order: 0 }] });

/** @type {(lack: string) => Clause} */
export const unmet = (lack) => ({ kind: "workload", says: "", lack, ways: [] });

/** @type {(way: Way, terms: string[], kept: string[]) => Fit | undefined} */
function byWay(way, terms, kept) {
  /** @type {Fit} */
  const fit = { cost: way.order, way, taken: [] };
  for (const { costs } of way.tests) {
    let least = Infinity;
    let cheapest = "";
    for (const term of terms) {
      const cost = costs.get(term) ?? Infinity;
      if (cost < least && !fit.taken.includes(term) && !kept.includes(term)) {
        least = cost;
        cheapest = term;
      }
    }
    if (!cheapest) return undefined;
    fit.cost += least;
    fit.taken.push(cheapest);
  }
  return fit;
}

/** @type {(clauses: Clause[], terms: string[]) => Fit[] | undefined} */
export function fits(clauses, terms) {
  /** @type {string[]} */
  const named = [];
  const all = [];
  for (const { kind, ways } of clauses) {
    /** @type {Fit | undefined} */
    let best;
    for (const way of ways) {
      const fit = byWay(way, terms, kind === "numbers" ? named : []);
      if (fit && (!best || fit.cost < best.cost)) best = fit;
    }
    if (kind === "excluded") best = { cost: best && !missOf(best.cost) ? miss.excluded * MISS : 0, taken: [] };
    if (!best && kind === "required") return undefined;
    best ??= { cost: kind === "preference" ? order.againstLeaning : miss.absent * MISS, taken: [] };
    if (kind === "size") named.push(...best.taken.slice(-1));
    all.push(best);
  }
  return all;
}

/** @param {Fit[]} all */
export const total = (all) => all.reduce((sum, fit) => sum + fit.cost, 0);
