// The known times of a job, in sets of rivals: src/publish/known/mod.rs and sets.rs for the browser.
// tests/browser/known.test.js holds both to the same answers.

import { Grid, mayHold } from "./grid.js";
import { share } from "./roof.js";
import * as stock from "./stock.js";

/**
 * @typedef {import("./grid.js").ShelvedTable} ShelvedTable
 * @typedef {{operationId: string, operation: string, protocolId: string, protocol: string, gpu: string, isArchitectureOnly: boolean, dtype: string, precision: string, settings: string[], variant: string | null, details: string[], terms: string[], roof: import("./roof.js").Roof | null}} Setup
 * @typedef {{id: string, group: string, rank: number, sizes: number[], ns: number, shareOfPeak: number | null}} ShelvedRun
 * @typedef {{setup: number, implementationId: string, implementation: string, project: string | null, call: string | null, install: string | null, caveats: string[], kernel: number, release: number, isSound: boolean, resolution: number | null, terms: string[], runs: ShelvedRun[], table: ShelvedTable | null}} Series
 * @typedef {{primitive: string, sizes: {name: string, default: number | null}[], setups: Setup[], series: Series[]}} Shelf
 * @typedef {{page: string, sizes: number[], ns: number}} Witness A measurement that a time rests on. Its sizes are in the shelf's order.
 * @typedef {object} KnownTime
 * @property {"run" | "table" | "estimate"} basis
 * @property {number} ns
 * @property {import("./grid.js").Miss} [miss] Only an estimate has one.
 * @property {number | null} shareOfPeak
 * @property {Witness[]} sources
 * @property {Setup} setup
 * @property {Series} series
 * @property {ShelvedRun} [run]
 */

/** The firmest first. */
const BASES = ["run", "table", "estimate"];
const ASSUMED_RESOLUTION = 0.02;

/**
 * Sorts by a list of keys, and keeps the order of equals.
 * @type {<Item>(items: Item[], keys: (item: Item) => (string | number | boolean)[]) => Item[]}
 */
export const orderByKeys = (items, keys) =>
  [...items].sort((a, b) => {
    const [own, other] = [keys(a), keys(b)];
    const at = own.findIndex((key, place) => key !== other[place]);
    return at < 0 ? 0 : own[at] < other[at] ? -1 : 1;
  });

/**
 * Cuts a list wherever `key` changes.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown[]} key
 */
function chunks(items, key) {
  /** @type {Item[][]} */
  const all = [];
  for (const [at, item] of items.entries()) {
    if (at && key(item).every((part, place) => part === key(items[at - 1])[place])) all[all.length - 1].push(item);
    else all.push([item]);
  }
  return all;
}

/** @type {(a: number[], b: number[]) => boolean} */
const areEqual = (a, b) => a.every((size, at) => size === b[at]);

/** @type {(shelf: Shelf, series: Series, table: ShelvedTable, sizes: number[]) => Promise<KnownTime[]>} */
async function inTable(shelf, series, table, sizes) {
  const named = new Map(shelf.sizes.map(({ name }, at) => [name, sizes[at]]));
  const places = shelf.sizes.map((size) => table.columns.findIndex(({ name }) => name === size.name));
  const allSizes = (/** @type {number[]} */ point) => places.map((place, at) => point[place] ?? shelf.sizes[at].default ?? 0);
  const target = table.columns.map(({ name }) => named.get(name) ?? NaN);
  if (!areEqual(allSizes(target), sizes) || target.some((size) => size >= 2 ** 32) || !mayHold(table, target)) return [];
  const found = new Grid(await stock.points(table), table).time(target);
  if (!found) return [];
  const { ns, miss, points } = found;
  const setup = shelf.setups[series.setup];
  const sources = points.map((point) => ({ page: `tables/${encodeURIComponent(table.id)}.html`, sizes: allSizes(point.sizes), ns: point.ns }));
  return [{ basis: miss ? "estimate" : "table", ns, miss, shareOfPeak: setup.roof && share(setup.roof, named, ns), sources, setup, series }];
}

/** @type {(shelf: Shelf, series: Series, sizes: number[]) => Promise<KnownTime[]>} */
async function lookUp(shelf, series, sizes) {
  /** @type {(run: ShelvedRun) => KnownTime} */
  const time = (run) => {
    const sources = [{ page: `runs/${encodeURIComponent(run.id)}.html`, sizes, ns: run.ns }];
    return { basis: "run", ns: run.ns, shareOfPeak: run.shareOfPeak, sources, setup: shelf.setups[series.setup], series, run };
  };
  const ofRuns = series.runs.filter((run) => areEqual(run.sizes, sizes)).map(time);
  return series.table ? [...ofRuns, ...(await inTable(shelf, series, series.table, sizes))] : ofRuns;
}

/**
 * In sets of rivals, each with its best time first. The first time of all is the one to quote.
 * @type {(shelf: Shelf, sizes: number[], isWanted: (setup: Setup, series: Series) => boolean) => Promise<KnownTime[][]>}
 */
export async function times(shelf, sizes, isWanted) {
  // A line is the releases of one project for one operation. Series without a release share a line, and are all taken.
  /** @param {Series} series */
  const line = ({ release, project, setup }) => (release ? [true, project ?? "", shelf.setups[setup].operationId] : [false, "", ""]);
  /** @param {Series} series */
  const preference = ({ release, isSound }) => [release > 0 && !isSound, -release];
  /** @param {Series[]} members */
  const ofFirstRelease = async (members) => {
    for (const release of chunks(orderByKeys(members, preference), preference)) {
      const found = (await Promise.all(release.map((series) => lookUp(shelf, series, sizes)))).flat();
      if (found.length) return found;
    }
    return [];
  };
  const wanted = shelf.series.filter((series) => isWanted(shelf.setups[series.setup], series));
  return arrange((await Promise.all(chunks(orderByKeys(wanted, line), line).map(ofFirstRelease))).flat());
}

/** @type {(candidates: KnownTime[]) => KnownTime[][]} */
function arrange(candidates) {
  /** @type {KnownTime[][]} */
  const sets = [];
  // Runs at one size may still differ in their workloads, and so be in several groups. Tables join the first.
  for (const time of orderByKeys(candidates, ({ series, run }) => [series.setup, !run, run?.group ?? ""])) {
    const rivals = sets.find(([other]) => other.setup === time.setup && (!time.run || other.run?.group === time.run.group));
    if (rivals) rivals.push(time);
    else sets.push([time]);
  }
  return orderByKeys(sets.map(bestOfEachKernel), (set) => [-set.length, !set[0].series.isSound, set[0].basis === "estimate"]);
}

/** @type {(set: KnownTime[]) => KnownTime[]} */
function bestOfEachKernel(set) {
  const firmest = orderByKeys(set, ({ basis, ns }) => [BASES.indexOf(basis), ns]);
  const kept = firmest.filter((time) => time === firmest.find(({ series }) => series.kernel === time.series.kernel));
  return orderByKeys(kept, ({ ns }) => [ns]);
}

/** @type {(rival: KnownTime, best: KnownTime) => boolean} */
export function isWithinNoise(rival, best) {
  if (rival.run && best.run) return rival.run.rank === best.run.rank;
  const margin = (/** @type {KnownTime} */ { miss, series }) => Math.max(miss?.p90 ?? 0, series.resolution ?? ASSUMED_RESOLUTION);
  return rival.ns < best.ns * (1 + Math.max(margin(rival), margin(best)));
}
