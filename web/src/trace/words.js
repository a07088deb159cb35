/** Events in words: templates filled from their fields, and each step's sentence. */

import { catalogue } from "../catalogue.js";
import { filled, hasText, shown, template, text, told } from "../texts.js";
import { GROUND, styleIn } from "./scene.js";
import { stopsIn } from "./trace.js";

/** @import { Scene } from "./scene.js" */
/** @import { Trace } from "./trace.js" */

const LONGEST_LIST = 14;

/** @param {Trace} trace @param {number} value @param {string} format @returns {string} */
export function formatted(trace, value, format) {
  const treasures = trace.marks?.treasures.length ?? 0;
  switch (format) {
    case "tile":
      return value < 0 ? "–" : shown(trace.position(value));
    case "stop": {
      if (value >= 1 && value <= treasures) return String(value);
      const tile = trace.header?.stops[value] ?? -1;
      if (value === 0 || tile === trace.marks?.start) return text("page.start");
      return text(tile < 0 ? "page.anywhere" : "page.exit");
    }
    case "mask":
      return value.toString(2).padStart(treasures, "0");
    case "set":
      return `{${stopsIn(value).join(", ")}}`;
    case "percent":
      return `${(100 * value).toFixed(value > 0 && value < 0.001 ? 3 : 1)}%`;
    case "word":
      return text(catalogue.words[value] ?? "");
    case "text":
      return trace.strings[value] ?? "";
    default:
      return shown(value);
  }
}

/** @param {Trace} trace @param {number} event @param {string} pattern */
export function described(trace, event, pattern) {
  return filled(pattern, (field, format) => {
    const values = trace.values(event, field);
    if (!format && values.length === 1) return values[0];
    const words = (/** @type {number[]} */ some) => some.map((v) => formatted(trace, v, format));
    const long = values.length > LONGEST_LIST;
    const parts = long ? [...words(values.slice(0, 6)), "…", ...words(values.slice(-3))] : words(values);
    return parts.join(" → ");
  });
}

/** What a step did or, at the end of a run that failed, why. @param {Trace} trace @param {number} step */
export function sentence(trace, step) {
  if (step === trace.steps && trace.ending?.problem) return told(trace.ending.problem);
  if (!step) return "";
  const event = trace.eventOf(step);
  const { name } = trace.kind(event);
  const own = `say.${trace.header?.algorithm}.${name}`;
  return described(trace, event, template(hasText(own) ? own : `say.${name}`));
}

/** What is known about one tile. @param {Scene} scene @param {number} tile */
export function tileReport(scene, tile) {
  const { trace, marks } = scene;
  const cost = scene.cells[tile] & GROUND;
  const treasure = marks?.treasures.indexOf(tile) ?? -1;
  const value = marks?.values[treasure] ?? 1;
  const noted = scene.noteOn(tile);
  const tip = noted >= 0 && trace.kind(noted).note?.tip;
  const label = styleIn(scene.cells[tile])?.label;
  return [
    `${shown(trace.position(tile))} ${text(cost ? "page.floor" : "page.wall")}`,
    cost > 1 && text("page.costs", { cost }),
    tile === marks?.start && text("page.start"),
    marks?.exits.includes(tile) && text("page.exit"),
    treasure >= 0 && text("page.treasure-number", { number: treasure + 1 }),
    value > 1 && text("page.worth", { value }),
    label && text(label),
    tip && described(trace, noted, template(tip)),
  ]
    .filter(Boolean)
    .join(" · ");
}
