// What a query was understood as, in menus and fields. Changing one writes a new query, so the address still says it all.

import { element, required } from "./dom.js";

/**
 * @typedef {import("./clause.js").Index} Index
 * @typedef {import("./parse.js").Asked} Asked
 */

const form = /** @type {HTMLFormElement} */ (required("#controls"));
const fields = required("#sizes");
const menu = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (required(`#controls [name=${name}]`));
/** @type {string[]} The parts of the query that have no control. */
let rest = [];

/**
 * Each choice is the words that ask for it, and its label.
 * @param {Index} index
 * @returns {Record<string, string[][]>}
 */
function choices(index) {
  const { primitives, phrases } = index.vocabulary;
  const held = (/** @type {string} */ prefix) => index.under(prefix).map((term) => term.slice(prefix.length));
  /** @param {string} term */
  const gpu = (term) => {
    const [, device, architecture, id] = /^(.*)\t(.*) (\S*)$/.exec(term) ?? [];
    return [id || (architecture.startsWith("gfx") ? architecture : `gpu:"${device.replaceAll('"', "")}"`), device.replace("NVIDIA ", "")];
  };
  return {
    primitive: held("primitive:").map((name) => [name, primitives[name].title]).sort((a, b) => a[1].localeCompare(b[1])),
    gpu: held("gpu:").map(gpu),
    dtype: held("dtype:").filter((name) => phrases[name.replaceAll("_", "")]?.kind === "dtype").map((name) => [name, name]),
  };
}

/** @type {(index: Index, asked?: Asked) => void} */
export function showControls(index, asked) {
  for (const [name, all] of Object.entries(choices(index))) {
    const chosen = asked?.menus[name] ?? "";
    const typed = all.some(([value]) => value === chosen) || !chosen ? [] : [[chosen, chosen]];
    menu(name).replaceChildren(...[["", "Any"], ...typed, ...all].map(([value, label]) => new Option(label, value)));
    menu(name).value = chosen;
  }
  // The fields stay while their primitive does, so that the keyboard keeps its place.
  const primitive = menu("primitive").value;
  if (fields.dataset.primitive !== primitive) {
    /** @param {string[]} size */
    const field = ([name, summary]) => element("label", { title: summary }, name, element("input", { name, inputmode: "numeric", placeholder: "any" }));
    const sizes = index.vocabulary.primitives[primitive]?.sizes ?? [];
    const meanings = element("dl", {}, ...sizes.flatMap(([name, summary]) => [element("dt", {}, name), element("dd", {}, summary)]));
    fields.replaceChildren(...sizes.map(field), ...(sizes.length ? [element("details", {}, element("summary", {}, "What the sizes mean"), meanings)] : []));
    fields.dataset.primitive = primitive;
  }
  for (const input of fields.querySelectorAll("input")) {
    if (input !== document.activeElement) input.value = String(asked?.sizes.get(input.name) ?? "");
  }
  rest = asked?.rest ?? [];
  form.hidden = false;
}

/**
 * A size that a newly chosen primitive lacks is dropped.
 * @param {Index} index
 */
export function queryOfControls({ vocabulary }) {
  const [primitive, gpu, dtype] = ["primitive", "gpu", "dtype"].map((name) => menu(name).value);
  const own = (vocabulary.primitives[primitive]?.sizes ?? []).map(([name]) => name);
  const stated = [...fields.querySelectorAll("input")].filter(({ name, value }) => own.includes(name) && value.trim());
  const sizes = stated.map(({ name, value }) => `${name}=${value.replace(/\s/g, "")}`);
  return [dtype, primitive, ...sizes, gpu && `on ${gpu}`, ...rest].filter(Boolean).join(" ");
}
