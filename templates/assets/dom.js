// Building and fetching for the search and compare pages. Text only ever becomes text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const node = element("button", { type: "button" }, label);
  node.addEventListener("click", action);
  return node;
}

/**
 * A link to the page of a run, group or operation.
 * @param {string} folder
 * @param {string} id
 * @param {string} text
 */
export function link(folder, id, text) {
  return element("a", { href: `${folder}/${encodeURIComponent(id)}.html` }, text);
}

/**
 * `more` leads to the page that says the rest.
 * @type {(install: string | null | undefined, more: Node) => HTMLElement}
 */
export function howToGet(install, more) {
  const start = install ? ["To get it: ", element("code", {}, install), ". See "] : ["No command is known that installs what was measured. See "];
  return element("p", { class: "get" }, ...start, more, ".");
}

/** @param {string} selector */
export function required(selector) {
  const node = document.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return node;
}

/**
 * Fails with a sentence for the reader.
 * @template Content
 * @param {string} path
 * @param {(response: Response) => Promise<Content>} read
 * @param {string} [missing] What to say if there is no such file.
 */
export async function fetchFile(path, read, missing) {
  const failed = new Error(`${path} could not be downloaded. Check the connection, and try again.`);
  const response = await fetch(path).catch(() => Promise.reject(failed));
  if (!response.ok) throw response.status === 404 && missing ? new Error(missing) : failed;
  return read(response).catch(() => Promise.reject(failed));
}

/** @type {(path: string, missing?: string) => Promise<any>} */
export const fetchJson = (path, missing) => fetchFile(path, (response) => response.json(), missing);

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/**
 * Keeps what `load` got for the next query. A failure is not kept.
 * @param {string} path
 * @param {(path: string) => Promise<any>} load
 */
export function fetchOnce(path, load = fetchJson) {
  const download = downloads.get(path) ?? load(path);
  downloads.set(path, download);
  download.catch(() => downloads.delete(path));
  return download;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
