// The groups that match a query, or else the nearest: src/publish/search/answer.rs for the browser.
// Shards list runs in rank order, so nothing is ranked here.

import { distanceOf, fits, miss, missOf, total } from "./clause.js";

/**
 * @typedef {{id: string, name: string, value: string, rank: number, evidence: string, speed?: string, tie?: string, remark?: string, doubts?: string[], install?: string, terms: number[]}} Run
 * @typedef {{id: string, case: number, workload: string, gpu: string, measure: string, protocol: string, environment?: string, size: number, isOnRunPage?: boolean, terms: string[], runs: Run[]}} Group
 * @typedef {{id: string, operation: string, primitive: string | null, variant: string | null, terms: string[], runTerms: string[][], groups: Group[]}} Shard
 * @typedef {{name: string, cost: number, at: number}} Bound The least that a shard's groups can cost, and its place in the index.
 * @typedef {{shard: Shard, group: Group, fastest: Run, deployable?: Run, differences: string[], role?: string, cost: number, at: number}} Hit
 */

const NEAR_SHARDS = 12;
const NEAR_GROUPS = 10;
/** Shards are fetched a few at a time, and only so many before the reader is asked. */
const SHARDS_AT_ONCE = 3;
const SHARDS_PER_STEP = 48;

/** @typedef {{cost: number, at: number}} Placed */
/** @type {(a: Placed, b: Placed) => number} */
const byCost = (a, b) => a.cost - b.cost || a.at - b.at;
/** @type {(a: Placed, b: Placed) => number} */
const byDistance = (a, b) => distanceOf(a.cost) - distanceOf(b.cost) || a.at - b.at;
/** @type {(a: Hit, b?: Hit) => boolean} */
export const shareWorkload = (a, b) => a.at === b?.at && a.group.case === b.group.case;

/** @type {(clause: import("./clause.js").Clause, fit: import("./clause.js").Fit) => string[]} */
function differences(clause, { cost, way, taken }) {
  if (!missOf(cost)) return [];
  if (!way) return [clause.lack];
  return way.tests.flatMap(({ costs, wanted }, at) => {
    if (!missOf(costs.get(taken[at]) ?? 0)) return [];
    const [, kind, stated] = /^(\w+):([^\t]*)/.exec(taken[at]) ?? [];
    if (["size", "axis", "setting"].includes(kind)) return `${stated.replace("=", " is ")}, not ${wanted}`;
    return `${kind === "gpu" ? "GPU" : kind} is ${stated}, not ${wanted}`;
  });
}

/** One query, answered a screenful at a time. */
export class Search {
  /** @type {Hit[]} In their final order. */
  matches = [];
  /** @type {Hit[]} Matches that an unread shard may yet come before. */
  waiting = [];

  /**
   * @param {import("./clause.js").Index} index
   * @param {ReturnType<import("./parse.js").parse>} query
   * @param {(name: string) => Promise<Shard>} load
   */
  constructor(index, { clauses, job, leads, notes, understood }, load) {
    this.clauses = clauses;
    this.job = job;
    this.leads = leads;
    this.notes = notes;
    this.understood = understood;
    this.load = load;
    /** @type {Set<string>} */
    this.priced = new Set();
    const tests = new Set(clauses.flatMap(({ ways }) => ways).flatMap((way) => way.tests));
    for (const { costs } of tests) for (const term of costs.keys()) this.priced.add(term);
    const isCounted = clauses.map(({ kind }) => kind !== "excluded");
    const asked = clauses.filter(({ kind }, at) => kind !== "preference" && isCounted[at]).length || Number(isCounted.includes(false));
    this.isRelated = (/** @type {Placed} */ { cost }) => missOf(cost) < miss.absent * asked;
    const bounds = index.shards.flatMap(({ name, terms }, at) => {
      const found = fits(clauses, this.pricedOf(terms));
      return found ? [{ name, cost: total(found.filter((_, place) => isCounted[place])), at }] : [];
    });
    this.bounds = bounds.filter(this.isRelated).sort(byCost);
    this.unread = this.bounds.filter(({ cost }) => !missOf(cost));
  }

  /** @param {string[]} terms */
  pricedOf(terms) {
    return terms.filter((term) => this.priced.has(term));
  }

  /** @type {(bound: Bound) => Promise<Hit[]>} */
  async hits({ name, at }) {
    const shard = await this.load(name);
    return shard.groups.flatMap((group) => {
      const shared = this.pricedOf([...shard.terms, ...group.terms]);
      /** @type {Map<string, ReturnType<fits>>} Most runs have no term that the query prices, and so fit alike. */
      const known = new Map();
      const runs = group.runs.flatMap((run) => {
        const own = this.pricedOf(run.terms.flatMap((place) => shard.runTerms[place]));
        const key = own.join("\n");
        const found = known.get(key) ?? fits(this.clauses, [...shared, ...own]);
        known.set(key, found);
        return found ? [{ run, found, cost: total(found) }] : [];
      });
      const least = runs.reduce((lowest, { cost }) => Math.min(lowest, missOf(cost)), Infinity);
      const fitting = runs.filter(({ cost }) => missOf(cost) === least);
      if (!fitting.length) return [];
      const { run: fastest, found, cost } = fitting[0];
      const deployable = fitting.find(({ run }) => shard.runTerms[run.terms[0]].includes("deployable:true"))?.run;
      return {
        ...{ shard, group, fastest, cost, at },
        deployable: deployable === fastest ? undefined : deployable,
        differences: this.clauses.flatMap((clause, place) => differences(clause, found[place])),
        role: found.find((fit) => !missOf(fit.cost) && fit.way?.role)?.way?.role,
      };
    });
  }

  get isSpent() {
    return !this.unread.length && !this.waiting.length;
  }

  /**
   * Reads on until `matches` has `wanted` groups, there are no more, or one step's shards are spent.
   * @param {number} wanted
   */
  async advance(wanted) {
    for (let read = 0; this.unread.length && this.matches.length < wanted && read < SHARDS_PER_STEP; read++) {
      // The first shard often answers alone. A download that fails is reported when its turn comes.
      if (read) for (const { name } of this.unread.slice(0, SHARDS_AT_ONCE)) this.load(name).catch(() => {});
      const found = await this.hits(this.unread[0]);
      this.unread.shift();
      this.waiting = [...this.waiting, ...found.filter(({ cost }) => !missOf(cost))].sort(byCost);
      const [next] = this.unread;
      const due = this.waiting.filter((hit) => !next || byCost(hit, next) < 0).length;
      this.matches.push(...this.waiting.splice(0, due));
    }
  }

  /** For a query without a match. */
  async near() {
    const found = await Promise.all([...this.bounds].sort(byDistance).slice(0, NEAR_SHARDS).map((bound) => this.hits(bound)));
    return found.flat().filter(this.isRelated).sort(byDistance).slice(0, NEAR_GROUPS);
  }
}
