/** Building and finding elements. Text only ever enters the page as text nodes. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties] those with a dash, and `style`, are attributes
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "style") made.setAttribute(name, String(value));
    else Object.assign(made, { [name]: value });
  }
  made.append(...children.filter((child) => child !== false && child != null));
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] the element's type
 */
export function byId(id, _tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));
}

/**
 * @param {Node | string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [properties]
 */
export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

/**
 * Replace the children, unless the new ones look the same. That keeps a selection, and
 * spares a screen reader the repeat.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  const fresh = /** @type {HTMLElement} */ (parent.cloneNode());
  fresh.append(...children);
  if (!fresh.isEqualNode(parent)) parent.replaceChildren(...fresh.childNodes);
}

/** @param {EventTarget | null} target @returns whether keys typed there are its own */
export function takesText(target) {
  const fields = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";
  return target instanceof Element && !!target.closest(`${fields}, .cm-editor`);
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/** Let the browser draw and take input before going on. */
export function breathe() {
  return new Promise((resume) => setTimeout(resume));
}

/** @param {string} name @param {BlobPart} content @param {string} [type] */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
