/** Settings are flat strings. Python's are the catalogue's options; the rest are the page's. */

import { catalogue, options } from "./catalogue.js";

const PAGE_SETTINGS = "maze work race example lesson published embed loop lines code kind assignment".split(
  " ",
);
const namesOf = (/** @type {string} */ act) => catalogue.acts[act].options.map(({ name }) => name);

/** The choice that stands for the visitor's own code. */
export const MINE = "mine";

/** @param {string} name */
export const isSetting = (name) => options.has(name) || PAGE_SETTINGS.includes(name);

/** @param {Settings} settings @param {string} name */
export const settingOf = (settings, name) => settings[name] ?? options.get(name)?.default ?? "";

/** Whether an option has any effect under these settings. @param {Choice} option @param {Settings} settings */
export const applies = ({ when }, settings) =>
  Object.entries(when).every(([name, values]) => values.includes(settingOf(settings, name)));

/** The settings without defaults, and without what a drawn maze makes idle. @param {Settings} settings */
export function tidy(settings) {
  const idle = settings.maze ? namesOf("generate") : [];
  if (settings.maze && settings.race?.startsWith("generate")) idle.push("race");
  const says = (/** @type {string[]} */ [name, value]) =>
    value && value !== options.get(name)?.default && !idle.includes(name);
  return Object.fromEntries(Object.entries(settings).filter(says));
}

/** Only what decides an act's trace. @param {string} act @param {Settings} settings */
export function settingsFor(act, settings) {
  const names = ["maze", ...namesOf("generate"), ...namesOf(act), ...catalogue.acts[act].borrowed];
  if (act === "collect") names.push("work");
  const given = tidy(settings);
  /** @type {Settings} */
  const chosen = Object.fromEntries(names.filter((n) => n in given).map((n) => [n, given[n]]));
  return settings.lines === act ? { ...chosen, lines: "on" } : chosen;
}

/** @param {string} act @param {Settings} a @param {Settings} b */
export const sameRun = (act, a, b) =>
  JSON.stringify(settingsFor(act, a)) === JSON.stringify(settingsFor(act, b));

/** The lanes of a race, if there is one in this act. It is kept as `act~name:value,name:value~...`.
 * @param {string} act @param {Settings} settings @returns {Settings[]} */
export function lanesOf(act, { race = "" }) {
  const [raced, ...lanes] = race.split("~");
  const pairs = (/** @type {string} */ lane) => lane.split(",").map((pair) => pair.split(":"));
  const known = (/** @type {string[]} */ [name, value]) => isSetting(name) && value !== undefined;
  return raced === act ? lanes.slice(0, 4).map((lane) => Object.fromEntries(pairs(lane).filter(known))) : [];
}

/** @param {string} act @param {Settings[]} lanes */
export function raceOf(act, lanes) {
  const written = lanes.map((lane) =>
    Object.entries(lane)
      .map((pair) => pair.join(":"))
      .join(),
  );
  return lanes.length ? [act, ...written].join("~") : "";
}
