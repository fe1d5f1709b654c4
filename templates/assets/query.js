// A query to clauses, each with the cost of the terms that bear on it. This is src/query/parse.rs
// for the browser; tests/queries.json holds both to the same answers.

/**
 * @typedef {object} Clause
 * @property {string} kind A filter's name, "axis" or "word".
 * @property {string} name An axis's name; empty for a bare number.
 * @property {string} value
 * @property {Map<string, number>} costs Zero is a match.
 */

const FILTERS = ["gpu", "dtype", "shape", "family", "project", "source", "evidence", "license", "deployable"];
const EITHER = ["gpu", "family", "project", "source", "license"];
const LEVELS = ["reported", "reproducible", "verified", "replicated"];
const FLOATS = ["fp64", "fp32", "tf32", "fp16", "bf16", "fp8", "fp4"];
const MAX_CHARS = 500;
const MAX_CLAUSES = 20;
const OTHER_DTYPE = 1500;
const OTHER_GPU = 2000;
const OTHER_VALUE = 3000;
const OTHER_RANK = 20000;
export const ABSENT = 100000;

/** @param {Clause} clause */
export const isSoft = (clause) => ["gpu", "dtype", "shape", "axis"].includes(clause.kind);
/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} text */
const tokens = (text) => fold(text).split(/[^\p{Alphabetic}\p{N}]+/u).filter(Boolean);
/** @param {string} text */
const integer = (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : undefined);
/** @param {string} text */
const digits = (text) => text.replace(/\D/g, "");
/** @param {string} text */
const quote = (text) => `\`${text}\``;

/**
 * @param {string} text
 * @param {string[]} wanted
 */
function hasTokens(text, wanted) {
  const held = tokens(text);
  return wanted.length > 0 && wanted.every((token) => held.includes(token));
}

/**
 * Cuts at spaces outside quotes and brackets.
 * @param {string} query
 */
function split(query) {
  const parts = [""];
  let closer = "";
  for (const c of query.replace(/[“”]/g, '"')) {
    if (c === '"' && closer !== "]") closer = closer ? "" : c;
    else if (!closer && /\s/.test(c)) parts.push("");
    else {
      if (c === "[" && !closer) closer = "]";
      else if (c === closer) closer = "";
      parts[parts.length - 1] += c;
    }
  }
  if (closer) throw new Error(`The query lacks a closing ${closer}.`);
  /** @type {string[]} */
  const joined = [];
  for (const part of parts.filter(Boolean)) {
    const last = joined.at(-1);
    if (last && (/[:=]$/.test(last) || part.startsWith("="))) joined[joined.length - 1] += part;
    else joined.push(part);
  }
  return joined;
}

/** @param {string} text */
function sizes(text) {
  const parts = text.replace(/^\[(.*)\]$/, "$1").split(/[,x× ]/).filter(Boolean);
  return parts.length && parts.every((part) => /^\d{1,15}$/.test(part)) ? parts.map(Number) : undefined;
}

/**
 * @param {number} a
 * @param {number} b
 */
function distance(a, b) {
  if (a === b) return 0;
  return a > 0 && b > 0 ? 1 + Math.round(1000 * Math.abs(Math.log(a / b))) : OTHER_VALUE;
}

/**
 * Insertions, deletions, replacements and swaps of neighbours.
 * @param {string} first
 * @param {string} second
 */
function slips(first, second) {
  const [a, b] = [[...first], [...second]];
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

/**
 * The option with the fewest slips, if it has no more than `allowed`.
 * @param {string} word
 * @param {string[]} options
 * @param {number} allowed
 */
function closest(word, options, allowed) {
  const close = options.filter((option) => Math.abs([...option].length - [...word].length) <= allowed);
  const scored = close.sort().map((option) => ({ option, slips: slips(option, word) }));
  return scored.filter((each) => each.slips <= allowed).sort((a, b) => a.slips - b.slips)[0]?.option;
}

export class Vocabulary {
  /**
   * @param {string[]} terms
   * @param {Record<string, string>} dtypes Other spellings of dtypes, each with the usual one.
   */
  constructor(terms, dtypes) {
    this.terms = terms;
    this.dtypes = new Map(Object.entries(dtypes));
  }

  /**
   * What follows `prefix` in each term that starts with it.
   * @param {string} prefix
   */
  under(prefix) {
    return this.terms.filter((term) => term.startsWith(prefix)).map((term) => term.slice(prefix.length));
  }

  /**
   * @param {string} prefix
   * @param {(rest: string) => number | false} cost
   */
  costs(prefix, cost) {
    /** @type {Map<string, number>} */
    const costs = new Map();
    for (const rest of this.under(prefix)) {
      const found = cost(rest);
      if (found !== false) costs.set(prefix + rest, found);
    }
    return costs;
  }

  /**
   * @param {string} kind
   * @param {string} value
   * @returns {Clause}
   */
  filter(kind, value) {
    const [prefix, wanted] = [`${kind}:`, tokens(value)];
    /** @type {(rest: string) => number | false} */
    let cost = (rest) => rest === value && 0;
    if (kind === "gpu") cost = (gpu) => (hasTokens(gpu, wanted) ? 0 : OTHER_GPU);
    else if (kind === "dtype") {
      value = value.trim().replace(/^(torch\.)+/, "");
      value = this.dtypes.get(value) ?? value;
      cost = (dtype) => (dtype === value ? 0 : OTHER_DTYPE);
    } else if (kind === "shape") {
      const shape = sizes(value);
      if (!shape) throw new Error("shape: takes sizes in brackets, as in shape:[2048,4096].");
      value = `[${shape.join(", ")}]`;
      cost = (rest) => {
        const held = sizes(rest);
        return held?.length === shape.length ? held.reduce((sum, size, i) => sum + distance(size, shape[i]), 0) : OTHER_RANK;
      };
    } else if (kind === "evidence" && !LEVELS.includes(value)) throw new Error(`evidence: takes one of ${LEVELS.join(", ")}.`);
    else if (kind === "deployable") {
      if (!["true", "yes", "false", "no"].includes(value)) throw new Error("deployable: takes true or false.");
      value = String(value === "true" || value === "yes");
    } else if (!this.terms.includes(prefix + value)) cost = (rest) => hasTokens(rest, wanted) && 0;
    return { kind, name: "", value, costs: this.costs(prefix, cost) };
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {Clause}
   */
  axis(name, value) {
    const [prefix, number] = [name ? `axis:${name}=` : "axis:", integer(value)];
    if (number === undefined && this.under(prefix).every((rest) => integer(rest) !== undefined)) {
      throw new Error(`${quote(`${name}=`)} needs a whole number, as in ${name}=4096.`);
    }
    const costs = this.costs(prefix, (rest) => {
      const stated = name ? rest : rest.slice(rest.indexOf("=") + 1);
      const held = integer(stated);
      if (number !== undefined && held !== undefined) return distance(number, held);
      return stated === value ? 0 : OTHER_VALUE;
    });
    return { kind: "axis", name, value, costs };
  }

  /**
   * A free word may be a dtype, a GPU, a size or a setting's value as well as part of a name.
   * @param {string} word
   * @param {string[]} notes
   * @returns {Clause}
   */
  word(word, notes) {
    const [length, hasDigit, isOpen] = [[...word].length, /\d/.test(word), !/\d$/.test(word)];
    /** @param {string} held */
    const within = (held) => held === word || (isOpen && (length >= 4 ? held.includes(word) : length === 3 && held.startsWith(word)));
    const onGpu = this.costs("gpu:", (gpu) => hasTokens(gpu, [word]) && 0);
    const asValue = this.costs("axis:", (axis) => axis.slice(axis.indexOf("=") + 1) === word && 0);
    const matches = new Map([...this.costs("w:", (held) => within(held) && 0), ...onGpu, ...asValue]);
    const usual = this.dtypes.get(word) ?? word;
    const isDtype = FLOATS.includes(usual.split("_")[0]) || this.terms.includes(`dtype:${usual}`);
    /** @type {Clause} */
    let clause = { kind: "word", name: "", value: word, costs: new Map() };
    if (hasDigit && isDtype) clause = this.filter("dtype", word);
    else if (integer(word) !== undefined) clause = this.axis("", word);
    else if (hasDigit && onGpu.size) clause = this.filter("gpu", word);
    else if (!matches.size && length >= 4) {
      const options = this.under("w:").filter((held) => digits(held) === digits(word));
      const meant = closest(word, options, length >= 8 ? 2 : Number(!hasDigit || length >= 6));
      if (meant) {
        notes.push(`Read ${quote(word)} as ${quote(meant)}.`);
        return this.word(meant, notes);
      }
    }
    for (const term of matches.keys()) clause.costs.set(term, 0);
    return clause;
  }
}

/**
 * Fails with a sentence for the reader.
 * @param {string} query
 * @param {Vocabulary} vocabulary
 */
export function parse(query, vocabulary) {
  if ([...query].length > MAX_CHARS) throw new Error(`The query is longer than the limit of ${MAX_CHARS} characters.`);
  /** @type {Clause[]} */
  const clauses = [];
  /** @type {string[]} */
  const notes = [];
  for (const part of split(fold(query))) {
    const [, name, sign, value] = /^([^:=]*)([:=])(.*)$/s.exec(part) ?? [];
    if (!sign && part.startsWith("[")) clauses.push(vocabulary.filter("shape", part));
    else if (!sign) clauses.push(...tokens(part).map((word) => vocabulary.word(word, notes)));
    else if (!name || !value) throw new Error(`${quote(part)} is incomplete.`);
    else if (sign === "=" && name !== "gpu" && name !== "dtype") clauses.push(vocabulary.axis(name, value));
    else if (name === "model") clauses.push(...tokens(value).map((word) => vocabulary.word(word, notes)));
    else {
      const kind = name.replace("licence", "license");
      if (!FILTERS.includes(kind)) {
        const meant = closest(name, FILTERS, 2);
        const hint = meant ? ` Did you mean ${meant}:?` : "";
        throw new Error(`${quote(`${name}:`)} is not a filter.${hint} The filters are ${FILTERS.join(":, ")}: and AXIS=N.`);
      }
      const clause = vocabulary.filter(kind, value);
      const earlier = clauses.find((other) => other.kind === kind && EITHER.includes(kind));
      if (earlier) {
        earlier.value += ` or ${clause.value}`;
        for (const [term, cost] of clause.costs) if (cost === 0) earlier.costs.set(term, 0);
      } else clauses.push(clause);
    }
    if (clauses.length > MAX_CLAUSES) throw new Error(`The query has more than the limit of ${MAX_CLAUSES} parts.`);
  }
  if (!clauses.length) throw new Error("Type an operation or a filter, as in: rmsnorm gpu:h100.");
  return { clauses, notes };
}
