// Gathers what a query's items ask for: src/publish/search/wishes.rs for the browser.

import { ofTest, unmet } from "./clause.js";
import * as filters from "./filters.js";
import { bytes, hasDigit, joined, quote, shape } from "./lex.js";
import { closest } from "./mend.js";

/** @typedef {import("./clause.js").Index} Index */

const EITHER = ["primitive", "family", "project", "source", "license"];

export class Wishes {
  /** @type {{name: string, words: string[]}[]} */ primitives = [];
  /** @type {{primitives: string[], words: string[]}[]} */ operations = [];
  /** @type {filters.Library[]} */ libraries = [];
  /** @type {string[]} */ models = [];
  /** @type {string[]} */ modelWords = [];
  /** @type {string[]} */ roles = [];
  /** @type {filters.Gpus[]} */ gpus = [];
  /** @type {string[][]} */ dtypes = [];
  /** @type {string[]} */ dtypeFilters = [];
  /** @type {string[]} */ passes = [];
  /** @type {{name: string, values: string[]}[]} */ filters = [];
  /** @type {{name: string, value: string}[]} */ named = [];
  /** @type {string[][]} */ shapes = [];
  /** @type {string[][]} */ products = [];
  /** @type {string[]} */ numbers = [];
  /** @type {string[]} */ amounts = [];
  /** @type {import("./clause.js").Clause[]} */ independent = [];
  /** @type {string[]} */ words = [];
  /** @type {string[]} */ unknown = [];
  /** @type {string[]} */ notes = [];

  /** @param {Index} index */
  constructor(index) {
    this.index = index;
  }

  /** @param {import("./phrases.js").Item} item */
  add({ meaning, words = [], version, device, lacking, size, number, product, word, name = "", sign = "", value = "" }) {
    if (meaning && version) this.libraries.push({ typed: words.join(" "), terms: meaning.values ?? [], version });
    else if (meaning) this.phrase(meaning, words);
    else if (device) this.gpus.push({ typed: device, names: [] });
    else if (lacking) this.lacking(lacking);
    else if (size && this.index.has(`w:${size}`)) this.word(size);
    else if (size) this.notes.push(`Left out ${quote(size)}, which has no number.`);
    else if (number) this.numbers.push(number);
    else if (version) this.notes.push(`Left out ${quote(version)}, since only a library's version can be asked for.`);
    else if (product) this.products.push(product);
    else if (word) this.word(word);
    else this.pair(name.replaceAll("licence", "license"), sign, value);
  }

  /** @type {(meaning: import("./clause.js").Meaning, words: string[]) => void} */
  phrase({ kind, values = [] }, words) {
    const { index } = this;
    const typed = words.join(" ");
    const leaning = index.vocabulary.leanings[words.join("")];
    if (leaning) this.independent.push(ofTest("preference", "", "", index.anyOf(leaning)));
    if (kind === "name") this.lacking(typed);
    else if (kind === "software") this.word(typed);
    else if (kind === "primitive") this.primitives.push({ name: values[0], words });
    else if (kind === "operation") this.operations.push({ primitives: values, words });
    else if (kind === "library") this.libraries.push({ typed, terms: values });
    else if (kind === "gpu" && !this.narrowGpus(typed, values)) this.gpus.push({ typed, names: values });
    else if (kind === "dtype") this.dtypes.push(values);
    else if (kind === "pass" && !this.passes.includes(values[0])) this.passes.push(values[0]);
    else if (kind === "terms") this.independent.push(filters.named(typed, index.anyOf(values)));
    else if (kind === "model") this.model(values, words);
    else if (kind === "role") {
      this.roles.push(...values);
      this.primitives.push({ name: "gemm", words });
    } else if (kind === "unanswerable") {
      this.notes.push(`Search finds the fastest runs, and cannot answer for ${quote(typed)}.`);
      this.independent.push(unmet(`says nothing of ${typed}`));
    }
  }

  /** @type {(names: string[], words: string[]) => void} */
  model(names, words) {
    const isNarrower = names.every((name) => this.models.includes(name));
    this.models = isNarrower ? names : [...this.models, ...names];
    this.modelWords = isNarrower ? words : [...this.modelWords, ...words];
  }

  /** @type {(typed: string, fitting?: string[]) => boolean} */
  narrowGpus(typed, fitting = []) {
    const last = this.gpus.at(-1);
    const names = last?.names.filter((name) => fitting.includes(name));
    if (!last || last.isFilter || !names?.length) return false;
    last.names = names;
    last.typed += ` ${typed}`;
    return true;
  }

  /** @param {string} word */
  word(word) {
    if (this.narrowGpus(word, this.index.vocabulary.gpuDetails[word])) return;
    const test = filters.wholeWord(this.index, word);
    const isDevice = hasDigit(word) && [...test.costs.keys()].some((term) => term.startsWith("gpu:"));
    if (isDevice && !this.gpus.length) this.gpus.push({ typed: word, names: [] });
    else if (bytes(word) !== undefined && !isDevice) this.amounts.push(word);
    else if (!hasDigit(word)) (test.costs.size ? this.words : this.unknown).push(word);
    else if (test.costs.size) this.independent.push(filters.named(word, test));
    else this.lacking(word);
  }

  /** @param {string} name */
  lacking(name) {
    this.independent.push(unmet(`nothing here is called ${name}`));
    this.notes.push(`Nothing here is called ${quote(name)}.`);
  }

  /** @type {(name: string, sign: string, value: string) => void} */
  pair(name, sign, value) {
    const { index } = this;
    if (name === "gpu") this.gpus.push({ typed: value, names: filters.meant(index, "gpu", value) ?? [], isFilter: true });
    else if (name === "dtype") this.dtypeFilters.push(value);
    else if (name === "shape") {
      const sizes = shape(value);
      if (!sizes) throw new Error("shape: takes sizes in brackets, as in shape:[2048,4096].");
      this.shapes.push(sizes);
    } else if (name === "pass") {
      const pass = filters.meant(index, "pass", value);
      if (pass) this.passes.push(pass[0]);
      else this.independent.push(filters.passes(index, [value]));
    } else if (sign === ":" && filters.FILTERS.includes(name)) {
      const earlier = this.filters.find((filter) => filter.name === name && EITHER.includes(name));
      if (earlier) earlier.values.push(value);
      else this.filters.push({ name, values: [value] });
    } else if (sign === "=" || index.vocabulary.sizes[joined(name)]) this.named.push({ name, value });
    else {
      const meant = closest(name, filters.FILTERS, 2);
      const hint = meant ? ` Did you mean ${meant}:?` : "";
      throw new Error(`${quote(`${name}:`)} is not a filter.${hint} The filters are ${filters.FILTERS.join(":, ")}: and SIZE=N.`);
    }
  }
}
