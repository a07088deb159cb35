/** What Python has told the page about its options, events and stages. */

import { asset } from "./assets.js";

/**
 * @typedef {object} Kind a kind of event
 * @property {number} id its place in `kinds`
 * @property {string} name
 * @property {Map<string, number>} fields each field's place in the event
 * @property {string} rest the field that takes all remaining numbers
 * @property {[string, number] | null} site the file and line that yield it
 * @property {boolean} hasLine whether it lights a line of code
 * @property {Effect[]} effects
 * @property {Note | undefined} note
 * @property {Stage | undefined} stage the stage that it brings on, if it ends a step
 */

/** @type {Catalogue} */
export const catalogue = await (await asset("catalogue")).json();

export const ACTS = Object.keys(catalogue.acts);

export const options = new Map(
  Object.values(catalogue.acts).flatMap((act) => act.options.map((each) => [each.name, each])),
);

/** @type {Map<number, Kind>} */
export const kindByCode = new Map();
for (const [code, { name, fields, site }] of Object.entries(catalogue.kinds)) {
  const stage = catalogue.stages.find((each) => code in each.steps);
  const effects = stage?.steps[+code] ?? catalogue.stages.flatMap((s) => s.quiet[+code] ?? []);
  kindByCode.set(+code, {
    id: kindByCode.size,
    name,
    fields: new Map(fields.map((field, i) => [field.replace("*", ""), i + 1])),
    rest: fields.find((field) => field.startsWith("*"))?.slice(1) ?? "",
    site,
    hasLine: !!stage && (!!site || fields.includes("file")),
    effects,
    note: effects.find((effect) => effect.type === "Note"),
    stage,
  });
}
export const kinds = [...kindByCode.values()];

/** @param {Effect[]} effects */
export const stylesOf = (effects) =>
  effects.flatMap((effect) => (effect.type === "Paint" && effect.style) || []);

/** Each distinct style, from 1: a tile stores its style's place here. */
export const styles = [
  null,
  ...new Map(kinds.flatMap((k) => stylesOf(k.effects)).map((s) => [JSON.stringify(s), s])).values(),
];
