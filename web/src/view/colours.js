/** The palette's colours as numbers, for the canvas. */

import { element } from "../dom.js";
import { SHADES } from "../trace/scene.js";

/** @typedef {number[]} Rgb */

export const dark = matchMedia("(prefers-color-scheme: dark)");
const TEAMS = ["cool", "warm", "rose", "good"];

/** @type {Map<string, Rgb>} */
const known = new Map();
dark.addEventListener("change", () => known.clear());

/** @param {string} css */
function resolved(css) {
  let rgb = known.get(css);
  if (!rgb) {
    const probe = document.body.appendChild(element("i", { style: `color: ${css}` }));
    rgb = (getComputedStyle(probe).color.match(/\d+/g) ?? []).map(Number);
    probe.remove();
    known.set(css, rgb);
  }
  return rgb;
}

/** @param {Rgb} a @param {Rgb} b @param {number} share how much of b */
export const mixed = (a, b, share) => a.map((part, i) => Math.round(part + (b[i] - part) * share));

/** A catalogue colour at one of its levels. @param {string} colour @returns {Rgb} */
export function rgb(colour, level = 0) {
  if (colour === "teams") return rgb(TEAMS[level % TEAMS.length]);
  if (colour === "hues") {
    return resolved(`hsl(${(level * 137.5) % 360} ${dark.matches ? "40% 32%" : "70% 82%"})`);
  }
  const ramp = colour.split(" ").map((name) => resolved(`var(--${name})`));
  const along = (level / (SHADES - 1)) * (ramp.length - 1);
  return mixed(ramp[Math.floor(along)], ramp[Math.ceil(along)], along % 1);
}

/** @param {string} colour */
export const css = (colour, level = 0) => `rgb(${rgb(colour, level).join()})`;

/** An opaque pixel of an ImageData. @param {Rgb} rgb */
export const pixel = ([r, g, b]) => ((255 << 24) | (b << 16) | (g << 8) | r) >>> 0;
