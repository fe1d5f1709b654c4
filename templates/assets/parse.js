// A query to clauses: src/publish/search/parse.rs for the browser. The browser tests hold both to the same answers.

import { Test, ofTest } from "./clause.js";
import * as filters from "./filters.js";
import { bytes, joined, names, number, pieces, quote } from "./lex.js";
import { is } from "./phrases.js";
import { items } from "./read.js";
import { Sizes } from "./sizes.js";
import { Wishes } from "./wishes.js";

/**
 * @typedef {import("./clause.js").Index} Index
 * @typedef {import("./clause.js").Clause} Clause
 * @typedef {object} Job A query's one primitive, with all its sizes, on its one GPU.
 * @property {string} primitive
 * @property {Map<string, number>} sizes
 * @property {string[]} dtype The usual spelling, then any precision that it is one layout of. Empty if the query names none.
 * @property {filters.Gpus} gpu
 * @property {boolean} namesCards Whether the GPU's words name cards that the index knows, and no architecture.
 * @property {string[]} architectures Those of its cards. Some shelves are known by that alone.
 * @property {Clause[]} filters The clauses that say whose times are wanted, or with which settings.
 *
 * @typedef {object} Asked A query as the page's controls show it.
 * @property {Record<string, string>} menus The words for its primitive, its GPU and its dtype.
 * @property {Map<string, number>} sizes
 * @property {string[]} rest Its other parts, in words that mean the same when they are read again.
 */

const MAX_CHARS = 500;
const MAX_PARTS = 20;
const MAX_MODELS = 8;

/** @param {{value: string}} named */
const isSwitch = ({ value }) => value === "true" || value === "false";

/**
 * As `sizes` in src/publish/search/job.rs: nothing, unless each number has one meaning. Some sizes may be missing.
 * @type {(index: Index, primitive: string, named: {name: string, value: string}[], lists: string[][]) => Map<string, number> | undefined}
 */
function statedSizes({ vocabulary }, primitive, named, lists) {
  const usual = vocabulary.primitives[primitive];
  /** @type {Map<string, number>} */
  const sizes = new Map();
  /** @type {(name: string | undefined, text: string) => boolean} */
  const take = (name, text) => {
    const value = number(text) ?? NaN;
    if (!name || !Number.isInteger(value) || (sizes.get(name) ?? value) !== value) return false;
    sizes.set(name, value);
    return true;
  };
  if (!usual || !named.every(({ name, value }) => take(vocabulary.sizes[joined(name)]?.[primitive], value))) return undefined;
  for (const numbers of lists.filter(({ length }) => length)) {
    const open = (numbers.length === 1 ? [usual.lone] : usual.shapes).map((list) => list.filter((name) => !sizes.has(name)));
    // One number fills several sizes only where the query has no other, as in `gemm 4096`.
    const isSquare = numbers.length === 1 && !sizes.size;
    const names = open.find(({ length }) => length === numbers.length || (isSquare && length));
    if (!names?.every((name, at) => take(name, numbers[at % numbers.length]))) return undefined;
  }
  return sizes;
}

class Query extends Wishes {
  implyLatentAttention() {
    const needed = this.models.flatMap((name) => this.index.vocabulary.models[name]).map(({ primitive }) => primitive);
    const isLatent = needed.includes("mla") && !needed.includes("attention");
    if (isLatent && this.primitives.some(({ name }) => name.startsWith("attention"))) this.primitives.push({ name: "mla", words: ["mla"] });
  }

  narrowRoles() {
    const needs = this.models.flatMap((name) => this.index.vocabulary.models[name]);
    const own = this.roles.filter((role) => needs.some((need) => need.role === role));
    if (own.length) this.roles = own;
  }

  mergePrimitives() {
    let subjects = this.primitives;
    for (const [first, second, name] of this.index.vocabulary.merges) {
      if (![first, second].every((part) => subjects.some((subject) => subject.name === part))) continue;
      const parts = subjects.filter((subject) => subject.name === first || subject.name === second);
      subjects = [...subjects.filter((subject) => !parts.includes(subject)), { name, words: parts.flatMap((part) => part.words) }];
    }
    this.primitives = [...new Set(subjects.map(({ name }) => name))].sort().flatMap((name) => subjects.find((subject) => subject.name === name) ?? []);
  }

  takeDegree() {
    const degrees = this.models.flatMap((name) => this.index.vocabulary.models[name]).map(({ tp }) => String(tp));
    const at = this.named.findIndex(({ name, value }) => ["tp", "tensorparallel", "gpus"].includes(joined(name)) && degrees.includes(value));
    return at < 0 ? undefined : Number(this.named.splice(at, 1)[0].value);
  }

  dropPhases() {
    /** @param {{words: string[]}} subject */
    const isPhase = ({ words }) => words.every((word) => this.index.vocabulary.grammar.phases.includes(word));
    if (this.models.length || !this.primitives.every(isPhase)) this.primitives = this.primitives.filter((subject) => !isPhase(subject));
  }

  /** @param {Sizes} sizes */
  countElements(sizes) {
    const bits = Number(this.dtypes[0]?.at(-1)?.replace(/^\p{L}+|\p{L}+$/gu, "")) || 16;
    for (const amount of this.amounts) {
      if (this.primitives.length && sizes.called("elements").length) {
        const elements = (Number(bytes(amount)) * 8) / bits;
        this.notes.push(`Read ${quote(amount)} as ${elements} elements of ${bits} bits.`);
        this.named.push({ name: "elements", value: String(elements) });
      } else this.lacking(amount);
    }
  }

  takeSquare() {
    const isAlone = this.primitives.length === 1 && this.primitives[0].name === "gemm" && !this.named.length && !this.numbers.length;
    const [sides = [], other] = this.products;
    if (isAlone && !other && sides.length === 2 && sides[0] === sides[1]) [this.numbers, this.products] = [[sides[0]], []];
  }

  wordClauses() {
    const { index } = this;
    const clauses = [];
    let hasSubject = this.primitives.length > 0 || this.models.length > 0;
    for (const { primitives, words } of this.operations.sort((a, b) => b.words.join("").length - a.words.join("").length)) {
      if (!hasSubject) clauses.push(filters.operation(index, words, "required"));
      else if (this.primitives.some(({ name }) => primitives.includes(name))) clauses.push(filters.operation(index, words, "workload"));
      else this.words.push(words.join(""));
      hasSubject = true;
    }
    let { unknown } = this;
    if (!hasSubject && this.words.length) clauses.push(filters.anyWord(index, this.words, filters.wholeWord));
    else if (!hasSubject && unknown.length) {
      const parts = unknown.filter((word) => filters.word(index, word).costs.size);
      if (parts.length) clauses.push(filters.anyWord(index, parts, filters.word));
      else this.lacking(unknown.join(" "));
      unknown = parts.length ? unknown.filter((word) => !parts.includes(word)) : [];
    }
    if (hasSubject || this.words.length > 1) clauses.push(...this.words.map((word) => filters.leaning(index, word, hasSubject)));
    if (unknown.length) this.notes.push(`Not understood, and left out: ${unknown.map(quote).join(", ")}.`);
    return clauses;
  }

  /** @param {boolean} isEither */
  settle(isEither) {
    const { index } = this;
    this.mergePrimitives();
    this.dropPhases();
    this.implyLatentAttention();
    this.mergePrimitives();
    this.narrowRoles();
    const { primitives } = this;
    const tp = this.takeDegree();
    const sizes = new Sizes(index, primitives.map(({ name }) => name));
    sizes.countTokens(this.named, this.models.length > 0);
    this.countElements(sizes);
    this.takeSquare();
    const clauses = filters.primitives(index, primitives, isEither);
    const libraries = isEither && this.libraries.length ? [this.libraries] : this.libraries.map((library) => [library]);
    const jobFilters = [...this.wordClauses(), ...this.independent, ...libraries.map((either) => filters.libraries(index, either))];
    jobFilters.push(...this.filters.map(({ name, values }) => filters.filter(index, name, values)));
    clauses.push(...jobFilters, ...this.dtypeFilters.map((value) => filters.dtypeFilter(index, value)));
    if (this.models.length) clauses.push(sizes.models(this.models, this.modelWords, this.roles, tp));
    for (const named of this.named) {
      const clause = sizes.named(named.name, named.value);
      clauses.push(clause);
      if (isSwitch(named)) jobFilters.push(clause);
    }
    clauses.push(...this.shapes.map((each) => sizes.shape(each)), ...this.products.map((each) => sizes.product(each)));
    if (this.numbers.length) clauses.push(sizes.bare(this.numbers, this.named.map(({ name }) => name)));
    if (this.dtypes.length) clauses.push(filters.dtypes(index, this.dtypes));
    if (this.passes.length) clauses.push(filters.passes(index, this.passes));
    if (this.gpus.length) clauses.push(filters.gpus(index, this.gpus));
    this.notes.push(...filters.unnamedCard(index, this.gpus));
    clauses.push(ofTest("preference", "", "", new Test(index, "").pricing("order:", Number)));
    return { clauses, tp, leads: this.leads(tp), job: primitives.length === 1 ? this.job(primitives[0].name, jobFilters) : undefined };
  }

  /**
   * As src/publish/search/lead.rs: for each model that the query names, the report that is nearest to its GPU and degree.
   * @type {(tp: number | undefined) => {title: string, page: string}[]}
   */
  leads(tp) {
    return this.models.slice(0, MAX_MODELS).map((name) => {
      const { title, degrees } = this.index.vocabulary.reports[name];
      const gpu = this.gpus[0]?.names.find((id) => Object.hasOwn(degrees, id));
      const place = gpu ? `_${gpu}_tp${degrees[gpu].find((degree) => degree === tp) ?? degrees[gpu][0]}` : "";
      return { title, page: `models/${name === "index" ? "index_" : name}${place}.html` };
    });
  }

  /**
   * Nothing, unless the query leaves nothing about the job open, but for its dtype and its settings.
   * @type {(primitive: string, jobFilters: Clause[]) => Job | undefined}
   */
  job(primitive, jobFilters) {
    const dtypes = [...this.dtypes, ...this.dtypeFilters.map((value) => filters.meant(this.index, "dtype", value))];
    if (this.gpus.length !== 1 || dtypes.length > 1 || this.models.length || this.passes.some((pass) => pass !== "forward")) return undefined;
    const dtype = dtypes.length ? dtypes[0] : [];
    const named = this.named.filter((each) => !isSwitch(each));
    const sizes = statedSizes(this.index, primitive, named, [...this.shapes, ...this.products, this.numbers]);
    const usual = this.index.vocabulary.primitives[primitive];
    for (const [name, other] of usual.implied ?? []) {
      const value = sizes?.get(name) ?? sizes?.get(other);
      if (value !== undefined) sizes?.set(name, value);
    }
    if (!usual.needed.every((name) => sizes?.has(name))) return undefined;
    const [gpu] = this.gpus;
    const namesCards = gpu.names.length > 0 && gpu.names.every((name) => name in this.index.vocabulary.gpus);
    const architectures = gpu.names.flatMap((name) => this.index.vocabulary.gpus[name] ?? []);
    return dtype && sizes && { primitive, sizes, dtype, gpu, namesCards, architectures, filters: jobFilters };
  }

  /**
   * `others` are the query's parts that are no primitive, GPU, dtype or size.
   * @type {(others: string[], isEither: boolean) => Asked}
   */
  asked(others, isEither) {
    const { index, primitives } = this;
    const primitive = primitives.map(({ name }) => name).join(isEither ? " or " : " ");
    /** @param {filters.Gpus} gpu */
    const gpuWords = ({ names: [only, other], typed, isFilter }) => (only && !other ? only : isFilter ? `gpu:"${typed}"` : typed);
    const fields = (index.vocabulary.primitives[primitive]?.sizes ?? []).map(([name]) => name);
    const own = this.named.filter(({ name }) => fields.includes(index.vocabulary.sizes[joined(name)]?.[primitive]));
    const sizes = statedSizes(index, primitive, own, [...this.shapes, ...this.products, this.numbers]);
    const lists = [...this.shapes.map((list) => `[${list}]`), ...this.products.map((list) => list.join("x")), ...this.numbers];
    const named = this.named.filter((each) => !sizes || !own.includes(each)).map(({ name, value }) => `${name}=${value}`);
    const menus = { primitive, gpu: this.gpus.map(gpuWords).join(" or "), dtype: this.dtypes.map(([name]) => name).join(" or ") };
    return { menus, sizes: sizes ?? new Map(), rest: [...named, ...(sizes ? [] : lists), ...others] };
  }
}

/** @type {(index: Index, item: import("./phrases.js").Item) => Clause[]} */
function exclusion(index, item) {
  const alone = new Query(index);
  alone.add(item);
  const wanted = alone.settle(false).clauses.find(({ says }) => says);
  return wanted ? [{ kind: "excluded", says: `not ${wanted.says}`, lack: `has ${wanted.says}, which was ruled out`, ways: wanted.ways }] : [];
}

/** @param {import("./phrases.js").Item} item */
function wordsOf({ words, version, device, lacking, size, number: figure, product, word, name, sign, value }) {
  const pair = name && `${name}${sign}${/\s/.test(value ?? "") ? `"${value}"` : value}`;
  return [words?.join(" "), version, device, lacking, size, figure, product?.join("x"), word, pair].filter(Boolean).join(" ");
}

/** @type {(index: Index, item: import("./phrases.js").Item) => boolean} */
function hasControl(index, item) {
  const { word = "", name = "" } = item;
  const isPair = Boolean(name) && name !== "pass" && (["gpu", "shape"].includes(name) || !filters.FILTERS.includes(name));
  const isDetail = word in index.vocabulary.gpuDetails || bytes(word) !== undefined;
  return is(item, "primitive", "gpu", "dtype") || Boolean(item.device ?? item.number ?? item.product ?? item.size) || isPair || isDetail;
}

/**
 * Fails with a sentence for the reader.
 * @param {string} query
 * @param {Index} index
 */
export function parse(query, index) {
  if ([...query].length > MAX_CHARS) throw new Error(`The query is longer than the limit of ${MAX_CHARS} characters.`);
  const cut = pieces(query);
  if (!cut.length) throw new Error("Type an operation or a filter, with any GPU, dtype and sizes.");
  const isEither = cut.some(({ word = "" }) => index.vocabulary.grammar.signs.includes(word));
  const wishes = new Query(index);
  const { notes } = wishes;
  const read = items(cut, names(query), index, notes);
  if (read.filter(({ word }) => !word).length > MAX_PARTS) throw new Error(`The query has more than the limit of ${MAX_PARTS} parts.`);
  const others = [];
  for (const [at, item] of read.entries()) {
    const isNegated = is(read[at - 1], "exclusion") && !is(item, "exclusion");
    if (isNegated) wishes.independent.push(...exclusion(index, item));
    else wishes.add(item);
    if (isNegated || !hasControl(index, item)) others.push(wordsOf(item));
  }
  const { clauses, job, leads, tp } = wishes.settle(isEither);
  if (tp) others.push(`tp=${tp}`);
  if (isEither && wishes.libraries.length > 1) others.splice(others.indexOf(wordsOf(read.findLast((item) => is(item, "library")) ?? {})), 0, "or");
  const understood = clauses.map(({ says }) => says).filter(Boolean);
  return { clauses, job, leads, notes, understood, hasPrimitive: wishes.primitives.length > 0, asked: wishes.asked(others, isEither) };
}
