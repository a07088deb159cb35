/** The whole state as the address's fragment. docs/links.md gives the format. */

import { ACTS } from "./catalogue.js";
import { END } from "./player.js";
import { isSetting } from "./settings.js";

/** @typedef {{settings: Settings, act: string, step: number, playing: boolean}} State */

const VERSION = "1";

/** @param {State} state */
export function fragmentOf({ settings, act, step, playing }) {
  const where = { act, step: step === END ? "end" : String(step), ...(playing && { play: "1" }) };
  // The version comes last, so a link that was cut short is known by its absence.
  const query = new URLSearchParams({ ...settings, ...where, v: VERSION });
  return `#${query}`.replace(/%(3A|2C|7E)/g, decodeURIComponent);
}

/** @param {string} fragment @returns {State | Message} the state, or why there is none */
export function stateOf(fragment) {
  const {
    v,
    act = ACTS[0],
    step,
    play,
    ...settings
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (Number(v) > Number(VERSION)) return { key: "page.link-newer" };
  if (v !== VERSION) return { key: "page.link-cut" };
  const odd = Object.keys(settings).find((name) => !isSetting(name));
  const wrong = odd ?? (ACTS.includes(act) ? (/^(\d+|end)$/.test(step ?? "1") ? "" : "step") : "act");
  if (wrong) return { key: "page.link-odd", values: { name: wrong.slice(0, 40) } };
  const target = step === "end" ? END : Math.max(1, Number(step ?? 1));
  return { settings, act, step: target, playing: !!play || step === undefined };
}
