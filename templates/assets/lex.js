// A query to pieces, and the ways in which numbers are written: src/publish/search/lex.rs for the browser.

/** @typedef {{word?: string, name?: string, sign?: string, value?: string}} Piece */

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} text */
export const tokens = (text) => fold(text).split(/[^\p{Alphabetic}\p{N}]+/u).filter(Boolean);
/** @param {string} text */
export const joined = (text) => tokens(text).join("");
/** @param {string} text */
export const quote = (text) => `\`${text}\``;

/** @param {string} text */
export function number(text) {
  const [, figures, unit] = /^(-?\d[\d.e+-]*)([km]?)$/.exec(text) ?? [];
  const value = Number(figures) * (unit === "k" ? 2 ** 10 : unit === "m" ? 2 ** 20 : 1);
  return Math.abs(value) < 1e15 ? value : undefined;
}

/** @param {string} text */
export const isNumber = (text) => number(text) !== undefined;
/** @param {string} text */
export const spelled = (text) => (Number.isInteger(number(text)) ? String(number(text)) : text);

/** @param {string} text */
export const hasDigit = (text) => /\d/.test(text);

/** @param {string} text */
export function bytes(text) {
  const [, figures = "", unit] = /^(.*?)([kmg]i?b|bytes)$/.exec(text) ?? [];
  return isNumber(figures) ? Number(number(figures)) * 1024 ** "bkmg".indexOf(unit[0]) : undefined;
}

/** @param {string} text */
const isValue = (text) => isNumber(text) && /^0\.|[ekm]/.test(text);
/** @param {string} word */
export const isVersion = (word) => /^v*\d+\./.test(word) && !isValue(word) && bytes(word) === undefined;

/**
 * The words that were typed as names are, with capital and small letters.
 * @param {string} query
 */
export function names(query) {
  const words = (/** @type {string} */ text) => text.split(/[^\p{Alphabetic}\p{N}]+/u).filter(Boolean);
  if (!words(query).some((word) => /^\p{Lowercase}+$/u.test(word))) return [];
  const isName = (/** @type {string} */ word, /** @type {number} */ at) => /\p{Lowercase}/u.test(word) && /\p{Uppercase}/u.test(at ? word : word.slice(1));
  return query.split(/[.?!]/).flatMap((sentence) => words(sentence).filter(isName)).map(fold);
}

/** @param {string} part */
function writtenOut(part) {
  if (part === "w/o") return "without";
  if (part === "w/") return "with";
  return part.endsWith("n't") ? "not" : part.replace(/'(s|m|re|ve|d|ll)$/, "");
}

/** @param {string} text */
export function shape(text) {
  const sizes = text.replace(/^\[(.*)\]$/s, "$1").split(/[,x ]/).filter(Boolean);
  const isSize = (/** @type {string} */ size) => Number.isInteger(number(size)) && Number(number(size)) >= 0;
  return sizes.length && sizes.every(isSize) ? sizes.map(spelled) : undefined;
}

/** @param {string} query */
function split(query) {
  const chars = [...query];
  const parts = [];
  let part = "";
  let closer = "";
  for (const [at, c] of chars.entries()) {
    const after = chars.slice(at + 1).join("");
    const groupsThousands = /(^|[^\d,]),*\d{1,3}(,\d{3})*$/.test(chars.slice(0, at).join("")) && /^\d{3}(,\d{3})*,*([^\d,]|$)/.test(after);
    if (c === closer) {
      closer = "";
      if (c !== '"') part += "]";
    } else if (closer) part += c;
    else if (c === '"') closer = c;
    else if (c === "[" || (c === "(" && /^[\d ]*,[\d, ]*\)/.test(after))) {
      closer = c === "[" ? "]" : ")";
      part += "[";
    } else if (c === "," && (part.startsWith("shape:") || groupsThousands)) part += c;
    else if (/[\s,;?()]/.test(c)) {
      parts.push(part);
      part = "";
    } else part += c;
  }
  if (closer) throw new Error(`The query lacks a closing ${closer}.`);
  /** @type {string[]} */
  const whole = [];
  const isFactor = (/** @type {string} */ text) => shape(text.replaceAll(",", ""));
  const all = [...parts, part].filter(Boolean);
  for (const [at, typed] of all.entries()) {
    const next = typed === "by" && isFactor(all[at - 1] ?? "") && isFactor(all[at + 1] ?? "") ? "x" : typed;
    const last = whole.at(-1);
    const isAmount = isNumber(last ?? "") && /^([kmg]i?b|bytes)$/.test(next);
    const isProduct = last && isFactor(last) && (next === "x" || (last.endsWith("x") && isFactor(next)));
    if (last && (/[:=]$/.test(last) || next.startsWith("=") || isProduct || isAmount)) whole[whole.length - 1] += next;
    else whole.push(next);
  }
  return whole;
}

/** @param {string} text */
function plain(text) {
  const bare = text.replaceAll(",", "");
  const [, base, power] = /^([^^]*)\^(\d+)$/.exec(bare) ?? [];
  if (base === "2" && Number(power) < 50) return String(2 ** Number(power));
  if ([2, 3].includes(Number(power)) && isNumber(base)) return Array(Number(power)).fill(base).join("x");
  return isNumber(bare) || shape(bare) ? bare : text;
}

/**
 * @param {string} query
 * @returns {Piece[]}
 */
export function pieces(query) {
  const words = (/** @type {string} */ text) => (text.match(/(?:[\p{Alphabetic}\p{N}]|(?<=\d)\.(?=\d))+/gu) ?? []).map((word) => ({ word }));
  const typed = query.replace(/[“”]/g, '"').replaceAll("’", "'").replaceAll("×", "x").replaceAll("²", "^2").replaceAll("³", "^3");
  const bounded = typed.replace(/>=|≥/g, " at least ").replace(/<=|≤/g, " at most ").replaceAll(">", " above ").replaceAll("<", " below ");
  return split(fold(bounded)).flatMap(/** @returns {Piece | Piece[]} */ (part) => {
    if (part.startsWith("[")) return { name: "shape", sign: ":", value: part };
    const [, name, sign, value] = /^([^:=]*)([:=])(.*)$/s.exec(part) ?? [];
    if (sign) {
      if (!name || !value) throw new Error(`${quote(part)} is incomplete.`);
      const chain = sign === "=" ? value.split("=") : [value];
      const last = chain.pop() ?? "";
      return [name, ...chain.filter(Boolean)].flatMap(/** @returns {Piece | Piece[]} */ (each) => {
        if (each === "model" && sign === ":") return words(last);
        return { name: each, sign, value: each === "shape" ? last : plain(last) };
      });
    }
    const text = plain(writtenOut(part).replaceAll("*", "x"));
    if (isValue(text) || (text.includes("x") && shape(text))) return { word: text };
    return words((part.includes("*") ? part : text).replace(/^torch\.(?!compile$)/, ""));
  });
}
