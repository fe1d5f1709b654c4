// The known times of the one job that a query fixes: src/publish/search/job.rs for the browser.

import { fits, missOf, total } from "./clause.js";
import { orderByKeys, times } from "./known.js";
import { tokens } from "./lex.js";
import * as stock from "./stock.js";

/**
 * @typedef {import("./parse.js").Job} Job
 * @typedef {import("./known.js").Shelf} Shelf
 * @typedef {{shelf: Shelf, sizes: number[], sets: import("./known.js").KnownTime[][]}} Answer The sizes are in the shelf's order.
 */

/** Without a dtype in the query, the first of these that has a time is taken, and then any other. */
const USUAL_DTYPES = ["bf16", "fp16"];

/**
 * Of the cards that share a name, as three do `h100`, the first that has a shelf. An architecture, or a word of an
 * unknown device's name, must fit only one.
 * @param {Job} job
 */
async function gpuId({ primitive, gpu: { typed, names }, namesCards, architectures }) {
  const words = tokens(typed);
  const isMeant = (/** @type {string} */ id) => (names.length ? [...names, ...architectures].includes(id) : words.every((word) => tokens(id).includes(word)));
  const { shelves } = await stock.shelfIndex();
  const meant = shelves.filter((shelf) => shelf.primitive === primitive).map((shelf) => shelf.gpuId).filter(isMeant);
  return meant.length > 1 && !namesCards ? undefined : orderByKeys(meant, (id) => [!names.includes(id), names.indexOf(id)]).at(0);
}

/**
 * The shelf's dtypes that the query can mean, the likeliest first. `fp4` may mean `nvfp4`, but not the reverse.
 * @type {(job: Job, shelf: Shelf) => string[]}
 */
function dtypes(job, { setups }) {
  const [typed] = job.dtype;
  const exact = typed?.replaceAll("_e4m3", "").replaceAll("_e2m1", "");
  const held = new Set(setups.filter(({ dtype, precision }) => !typed || dtype === exact || precision === typed).map(({ dtype }) => dtype));
  return orderByKeys([...held], (dtype) => [!job.dtype.includes(dtype), !USUAL_DTYPES.includes(dtype), USUAL_DTYPES.indexOf(dtype), dtype]);
}

/** @type {(job: Job) => Promise<Answer | undefined>} */
export async function known(job) {
  const id = await gpuId(job);
  if (!id) return undefined;
  const shelf = await stock.shelf(job.primitive, id);
  const sizes = shelf.sizes.map((size) => job.sizes.get(size.name) ?? size.default ?? NaN);
  /** @param {string[]} terms */
  const meetsFilters = (terms) =>
    job.filters.every((clause) => {
      const found = fits([clause], terms);
      return found && !missOf(total(found));
    });
  for (const dtype of dtypes(job, shelf)) {
    const sets = await times(shelf, sizes, (setup, series) => setup.dtype === dtype && setup.variant === null && meetsFilters([...setup.terms, ...series.terms]));
    if (sets.length) return { shelf, sizes, sets };
  }
  return undefined;
}

/**
 * Why there is no known time, where the GPU has tables of the primitive in this dtype.
 * @type {(job: Job) => Promise<string | undefined>}
 */
export async function whyUnknown(job) {
  const id = await gpuId(job);
  if (!id) return undefined;
  const shelf = await stock.shelf(job.primitive, id);
  const [dtype] = dtypes(job, shelf);
  const tables = shelf.series.flatMap(({ setup, table }) => (table && shelf.setups[setup].dtype === dtype ? [table] : []));
  const reasons = [...job.sizes].flatMap(([name, size]) => {
    const columns = tables.flatMap((table) => table.columns).filter((column) => column.name === name);
    if (!columns.length) return [];
    const [least, most] = [Math.min(...columns.map((column) => column.least)), Math.max(...columns.map((column) => column.most))];
    if (size < least || size > most) return `${name}=${size} is outside the measured ${least} to ${most}`;
    if (columns.some(({ between, exactSizes }) => (between && size % between.multipleOf === 0) || (exactSizes?.includes(size) ?? true))) return [];
    const multiple = columns.find(({ between }) => between)?.between?.multipleOf;
    return multiple ? `${name}=${size} is no multiple of ${multiple}, and libraries change kernels for such sizes` : `${name}=${size} was not measured, and that size is never estimated`;
  });
  const reason = reasons.sort()[0] ?? "no table that fits the question has close enough points around these sizes";
  return tables.length ? `No time is estimated in ${dtype}: ${reason}.` : undefined;
}
