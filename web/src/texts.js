/** Texts in the visitor's language. mazehunt/texts describes their blanks. */

import { asset } from "./assets.js";
import { element } from "./dom.js";

/** @typedef {(name: string, format: string) => unknown} Lookup */

const BLANK = /\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}/g;
const BOLD = "\u0001";
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @type {Map<string, string>} */
let texts = new Map();
export let language = "en";

/** Switch language, and relabel the elements that name their text. @param {string} code */
export async function speak(code) {
  texts = new Map(Object.entries(await (await asset(`texts-${code}`)).json()));
  language = code;
  document.documentElement.lang = code === "zh" ? "zh-Hans" : code;
  for (const each of document.querySelectorAll("[data-text], [data-label], [data-hint]")) {
    const { text: content, label, hint } = /** @type {HTMLElement} */ (each).dataset;
    if (content) each.replaceChildren(...rich(text(content)));
    if (label) for (const name of ["aria-label", "title"]) each.setAttribute(name, text(label));
    if (hint) each.setAttribute("placeholder", text(hint));
  }
}

/** @param {string} key */
export const hasText = (key) => texts.has(key);

/** @param {string} key */
export const template = (key) => texts.get(key) ?? key;

/** @param {string} key @param {Record<string, unknown>} [values] */
export function text(key, values = {}) {
  return filled(template(key), (name) => values[name]);
}

/** @param {Message} message */
export const told = ({ key, values }) => text(key, values);

/** @param {string} pattern @param {Lookup} lookup */
export function filled(pattern, lookup) {
  return pattern.replaceAll("**", BOLD).replace(BLANK, (_, name, format, one, many) => {
    const value = lookup(name, format ?? "");
    if (one !== undefined) return value === 1 ? one : many;
    return shown(value);
  });
}

/** @param {unknown} value @returns {string} */
export function shown(value) {
  if (typeof value === "number") return numbers.format(value);
  if (Array.isArray(value)) return `(${value.join(", ")})`;
  if (value instanceof Object) return told(/** @type {Message} */ (value));
  return String(value ?? "");
}

/** A filled text as nodes, with its bold parts. @param {string} sentence */
export function rich(sentence) {
  return sentence.split(BOLD).map((part, i) => (i % 2 ? element("b", {}, part) : part));
}

/** @param {string} sentence */
export const plain = (sentence) => sentence.replaceAll(BOLD, "");
