// The groups that match a query, or else the nearest: src/query/answer.rs for the browser.
// Shards list runs in rank order, so nothing is ranked here.

import { ABSENT, Vocabulary, isSoft, parse } from "./query.js";

/**
 * @typedef {import("./query.js").Clause} Clause
 * @typedef {{id: string, name: string, value: string, rank: number, tied: boolean, evidence: string, remark?: string, terms: string[][]}} Run
 * @typedef {{id: string, workload: string, gpu: string, measure: string, size: number, terms: string[], runs: Run[]}} Group
 * @typedef {{id: string, operation: string, terms: string[], groups: Group[]}} Shard
 * @typedef {{shard: Shard, group: Group, fastest: Run, deployable?: Run, differences: string[], cost: number}} Hit
 * @typedef {{dtypes: Record<string, string>, terms: string[], shards: [string, number[]][]}} Summary
 */

const NEAR_SHARDS = 12;
const NEAR_GROUPS = 10;
/** Shards are fetched a few at a time, and only so many before the reader is asked. */
const SHARDS_AT_ONCE = 4;
const SHARDS_PER_STEP = 48;

/**
 * What some terms cost under all the clauses; infinite if one that cannot be relaxed fails.
 * @param {Clause[]} clauses
 * @param {string[]} terms
 */
function cost(clauses, terms) {
  let sum = 0;
  for (const clause of clauses) {
    let least = Infinity;
    for (const term of terms) least = Math.min(least, clause.costs.get(term) ?? Infinity);
    sum += least === Infinity && isSoft(clause) ? ABSENT : least;
    if (sum === Infinity) break;
  }
  return sum;
}

/**
 * @param {Clause} clause
 * @param {Group} group
 * @returns {string[]} One sentence, or none if the group meets the clause.
 */
function difference({ kind, name, value, costs }, group) {
  const least = Math.min(...group.terms.map((term) => costs.get(term) ?? Infinity));
  const nearest = group.terms.filter((term) => costs.get(term) === least).map((term) => term.slice(term.indexOf(":") + 1));
  if (least === 0) return [];
  if (!nearest.length) return [kind === "axis" ? `has no axis ${name || value}` : `states no ${kind}`];
  if (kind === "axis") return [`${nearest[0].replace("=", " is ")}, not ${value}`];
  if (kind === "gpu") return [`GPU is ${nearest[0].split("\t")[0]}, not ${value}`];
  return [`${kind} is ${kind === "dtype" ? nearest.join(" and ") : nearest[0]}, not ${value}`];
}

/**
 * @param {Clause[]} clauses
 * @param {Shard} shard
 * @returns {Hit[]}
 */
function hits(clauses, shard) {
  return shard.groups.flatMap((group) => {
    const costs = group.runs.map((run) => cost(clauses, [...shard.terms, ...group.terms, ...run.terms.flat()]));
    const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
    if (least === Infinity) return [];
    const fitting = group.runs.filter((_, index) => costs[index] === least);
    const [fastest, deployable] = [fitting[0], fitting.find((run) => run.terms[0].includes("deployable:true"))];
    const elsewhere = [...shard.terms, ...fastest.terms.flat()];
    const unmet = clauses.filter((clause) => least > 0 && isSoft(clause) && !elsewhere.some((term) => clause.costs.has(term)));
    const differences = unmet.flatMap((clause) => difference(clause, group));
    return [{ shard, group, fastest, deployable: deployable === fastest ? undefined : deployable, differences, cost: least }];
  });
}

export class Index {
  /**
   * @param {Summary} summary
   * @param {(name: string) => Promise<Shard>} load
   */
  constructor(summary, load) {
    this.vocabulary = new Vocabulary(summary.terms, summary.dtypes);
    this.load = load;
    this.shards = summary.shards.map(([name, gaps]) => {
      let place = 0;
      return { name, terms: gaps.map((gap) => summary.terms[(place += gap)]) };
    });
  }
}

/** One query, answered a screenful at a time. */
export class Search {
  /**
   * @param {Index} index
   * @param {string} query
   */
  constructor(index, query) {
    const { clauses, notes } = parse(query, index.vocabulary);
    const words = clauses.filter((clause) => clause.kind === "word").map((clause) => `w:${clause.value}`);
    const scored = index.shards.flatMap(({ name, terms }) => {
      const least = cost(clauses, terms);
      return least === Infinity ? [] : [{ name, cost: least, partial: words.filter((word) => !terms.includes(word)).length }];
    });
    this.index = index;
    this.clauses = clauses;
    this.notes = notes;
    this.shards = scored.sort((a, b) => a.cost - b.cost || a.partial - b.partial);
    /** Shards that may hold a match and have not been read. */
    this.unread = this.shards.filter((shard) => shard.cost === 0);
    /** @type {Hit[]} */
    this.matches = [];
  }

  /** @param {{name: string}[]} shards */
  async read(shards) {
    const loaded = await Promise.all(shards.map((shard) => this.index.load(shard.name)));
    return loaded.flatMap((shard) => hits(this.clauses, shard));
  }

  /**
   * Reads on until `matches` has `wanted` groups, there are no more, or one step's shards are spent.
   * @param {number} wanted
   */
  async advance(wanted) {
    for (let read = 0; this.unread.length && this.matches.length < wanted && read < SHARDS_PER_STEP; read += SHARDS_AT_ONCE) {
      const found = await this.read(this.unread.slice(0, SHARDS_AT_ONCE));
      this.matches.push(...found.filter((hit) => hit.cost === 0));
      this.unread.splice(0, SHARDS_AT_ONCE);
    }
  }

  /** For a query without a match. */
  async near() {
    const found = await this.read(this.shards.slice(0, NEAR_SHARDS));
    const related = found.filter((hit) => hit.cost < ABSENT * this.clauses.length);
    return related.sort((a, b) => a.cost - b.cost).slice(0, NEAR_GROUPS);
  }
}
