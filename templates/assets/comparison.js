// Runs side by side, as data: the rows, the verdict and the exports. The ranks are the site's.

/**
 * @typedef {object} Run A run's download; only the keys that are used here.
 * @property {string} id
 * @property {string} comparisonKey
 * @property {string} implementation
 * @property {string} operation
 * @property {string} workload
 * @property {string} gpu
 * @property {string} better
 * @property {string} status
 * @property {string} evidence
 * @property {string} observedAt
 * @property {number | null} rank
 * @property {number} groupSize
 * @property {number} [resolution]
 * @property {[number, number]} [interval]
 * @property {string[]} ineligible
 * @property {string[]} warnings
 * @property {string | null} source
 * @property {string | null} sourceLicense
 * @property {{metric: string, statistic: string, unit: string, value: number} | null} primary
 * @property {Record<string, {spec: object}>} manifest
 *
 * @typedef {{field: string, values: string[], differs: boolean}} Row
 * @typedef {{verdict: string, winner: string | null, mustMatch: string[], rows: Row[]}} Comparison
 */

/** The parts that make up a comparison key. */
const SETTING = ["operation", "workload", "protocol", "environment"];

/**
 * @param {unknown} value
 * @param {string} path
 * @returns {[string, string][]}
 */
function flatten(value, path) {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return [[path, `[${value.join(", ")}]`]];
  if (typeof value !== "object" || value === null) return [[path, String(value)]];
  // Two runs may list their measurements in different orders, so those go by what they measure.
  const nameOf = (/** @type {string} */ key, /** @type {any} */ item) => (path === "run.measurements" ? `${item.statistic} ${item.metric} in ${item.unit}` : key);
  return Object.entries(value).flatMap(([key, item]) => flatten(item, `${path}.${nameOf(key, item)}`));
}

/**
 * "Protocol: warmup iterations" for `protocol.measurement.warmupIterations`. Exports keep the path.
 * @param {string} field
 */
export function label(field) {
  const [part, ...keys] = field.split(".");
  if (!keys.length) return field;
  const named = keys.filter((key) => !/^(measurements?|hardware|software|value)$/.test(key));
  const word = (/** @type {string} */ key) => (/^\d+$/.test(key) ? String(Number(key) + 1) : key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  return `${part[0].toUpperCase()}${part.slice(1)}: ${(named.length ? named : keys).map(word).join(" ")}`;
}

/** @param {Run} run */
function result({ primary }) {
  if (!primary) return "none";
  if (primary.unit !== "ns") return `${Number(primary.value.toPrecision(6))} ${primary.unit}`;
  const step = Math.max(0, Math.min(3, Math.floor(Math.log10(primary.value) / 3))) || 0;
  return `${Number((primary.value / 1000 ** step).toPrecision(6))} ${["ns", "µs", "ms", "s"][step]}`;
}

/** @type {(run: Run, other: Run, part: string) => boolean} */
const share = (run, other, part) => JSON.stringify(run.manifest[part].spec) === JSON.stringify(other.manifest[part].spec);
/** @param {Run} run */
const measure = ({ primary }) => (primary ? `${primary.statistic} ${primary.metric} in ${primary.unit}` : "none");

/** @type {(run: Run) => number} */
const value = (run) => run.primary?.value ?? NaN;

/** Both as in `core/rank/ties.rs`. */
const ASSUMED_RESOLUTION = 0.02;
const WIDEST_REACH = 0.1;

/**
 * Whether neither of two ranked runs of one group beats the other: the twin of `Group::is_draw`. Their ranks may still
 * differ, where a chain of small steps was cut between them.
 * @type {(a: Run, b: Run) => boolean}
 */
function isDraw(a, b) {
  const low = (/** @type {Run} */ run) => Math.max(run.interval?.[0] ?? Infinity, value(run) * (1 - WIDEST_REACH));
  const high = (/** @type {Run} */ run) => Math.min(run.interval?.[1] ?? -Infinity, value(run) * (1 + WIDEST_REACH));
  const least = a.resolution ?? ([a, b].every((run) => low(run) < high(run)) ? 0 : ASSUMED_RESOLUTION);
  const isClose = Math.abs(value(a) - value(b)) / Math.min(value(a), value(b)) < least;
  return a.rank === b.rank || isClose || (low(a) <= high(b) && low(b) <= high(a));
}

/**
 * A run's value against the best of those that did the same work and were measured in the same way.
 * @type {(run: Run, runs: Run[]) => string}
 */
function ratio(run, runs) {
  const isPeer = (/** @type {Run} */ other) => other.rank && measure(other) === measure(run) && ["workload", "protocol"].every((part) => share(run, other, part));
  const peers = runs.filter(isPeer).sort((a, b) => (run.better === "higher" ? value(b) - value(a) : value(a) - value(b)));
  if (!run.rank) return "none: not ranked";
  if (peers.length < 2) return "none: no other has its workload and method";
  const [best] = peers;
  if (run === best) return "1×";
  const times = Math.max(value(run) / value(best), value(best) / value(run));
  const worse = run.better === "higher" ? "lower" : run.primary?.unit === "ns" ? "slower" : "higher";
  const gap = times === 1 ? "the same as" : times < 1.001 ? "within 0.1% of" : `${times.toFixed(times < 1.01 ? 3 : 2)}× ${worse} than`;
  if (run.comparisonKey !== best.comparisonKey) return `${gap} ${letter(runs, best)}, on another machine: not a ranking`;
  return `${gap} ${letter(runs, best)}${isDraw(run, best) ? ", and tied with it" : ""}`;
}

/** @type {(runs: Run[], run: Run) => string} */
export const letter = (runs, run) => "ABCDEFGH"[runs.indexOf(run)];

/** @type {(run: Run, runs: Run[]) => Map<string, string>} */
function fields(run, runs) {
  const { manifest } = run;
  const isReference = (/** @type {string} */ path) => /^(workload\.operationSpec|implementation\.operation\.spec|run\.\w+)Digest$/.test(path);
  const specs = ["run", "implementation", ...SETTING].flatMap((part) => flatten(manifest[part].spec, part));
  return new Map([
    ["Result", result(run)],
    ["Ratio", ratio(run, runs)],
    ["Measure", measure(run)],
    ["Rank in its own group", run.rank ? `${run.rank} of ${run.groupSize}` : `not ranked: ${run.ineligible.join(", ")}`],
    ["Operation", run.operation],
    ["Workload", run.workload],
    ["GPU", run.gpu],
    ["Evidence", run.evidence],
    ["Warnings", run.warnings.join(", ") || "none"],
    ["Source", `${run.source ?? "contributed"}${run.sourceLicense ? ` (${run.sourceLicense})` : ""}`],
    ["Comparison key", run.comparisonKey],
    ...specs.filter(([path, value]) => !isReference(path) && value !== "[]"),
  ]);
}

/**
 * @param {Run[]} runs
 * @returns {Pick<Comparison, "verdict" | "winner">}
 */
function judge(runs) {
  const ranked = runs.filter((run) => run.rank !== null);
  const best = ranked.filter((run) => ranked.every((other) => Number(run.rank) < Number(other.rank) || isDraw(run, other)));
  if (ranked.length < 2) return { verdict: "No winner: fewer than two of these runs are eligible for ranking.", winner: null };
  if (best.length > 1) return { verdict: `No winner: ${best.map((run) => run.implementation).join(" and ")} tie.`, winner: null };
  return { verdict: `${best[0].implementation} wins, at ${result(best[0])}.`, winner: best[0].id };
}

/**
 * @param {Run[]} runs
 * @returns {Comparison}
 */
export function compare(runs) {
  const columns = runs.map((run) => fields(run, runs));
  const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))].map((field) => {
    const values = columns.map((column) => column.get(field) ?? "not stated");
    return { field, values, differs: new Set(values).size > 1 };
  });
  const partOf = (/** @type {Row} */ row) => ["run", "implementation", ...SETTING].indexOf(row.field.split(".")[0]);
  rows.sort((a, b) => partOf(a) - partOf(b));
  if (runs.every((run) => run.comparisonKey === runs[0].comparisonKey)) return { ...judge(runs), mustMatch: [], rows };

  const unlike = SETTING.filter((part) => !runs.every((run) => share(run, runs[0], part)));
  const mustMatch = rows.filter((row) => row.differs && (row.field === "Measure" || partOf(row) >= 2)).map((row) => row.field);
  const parts = [...unlike, ...(mustMatch.includes("Measure") ? ["measure"] : [])].join(", ");
  return { verdict: `No winner: these runs are in different groups. To be comparable, they would need the same ${parts}.`, winner: null, mustMatch, rows };
}

/**
 * @param {Run[]} runs
 * @param {Comparison} comparison
 */
function grid(runs, { rows }) {
  const lines = rows.map((row) => [row.field, ...row.values, row.differs ? "yes" : ""]);
  const heading = ["Field", ...runs.map((run) => `${run.implementation} (${letter(runs, run)}, ${run.id})`), "Differs"];
  return [heading, ...lines].map((cells) => cells.map((cell) => cell.replace(/[\p{Cc}\u2028\u2029]/gu, " ")));
}

/** @param {string} text */
const markdownText = (text) => text.replace(/\p{Cc}/gu, " ").replace(/[\\`*_[\]|~#!$:<>&@]/g, "\\$&");
/** A leading apostrophe keeps a spreadsheet from running a cell as a formula. */
const csvCell = (/** @type {string} */ text) => `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** @type {{label: string, ending: string, write: (runs: Run[], comparison: Comparison) => string}[]} */
export const EXPORTS = [
  {
    label: "Markdown",
    ending: "md",
    write(runs, comparison) {
      const [heading, ...lines] = grid(runs, comparison).map((cells) => `| ${cells.map(markdownText).join(" | ")} |`);
      return [`Verdict: ${markdownText(comparison.verdict)}`, "", heading, `${"|---".repeat(runs.length + 2)}|`, ...lines, ""].join("\n");
    },
  },
  { label: "CSV", ending: "csv", write: (runs, comparison) => grid(runs, comparison).map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("") },
  { label: "JSON", ending: "json", write: (runs, comparison) => `${JSON.stringify({ ...comparison, runs }, null, 2)}\n` },
];
