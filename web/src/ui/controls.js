/** The controls for the act's options, built from the catalogue. */

import { catalogue, options } from "../catalogue.js";
import { button, byId, element, fill } from "../dom.js";
import { applies, lanesOf, MINE, settingOf } from "../settings.js";
import { hasText, language, plain, rich, text, told } from "../texts.js";

/** @import { App } from "../app.js" */

/** @param {string} name @param {string} choice */
export const choiceLabel = (name, choice) => text(`${name}.${choice || "auto"}`);

/** @param {string} label @param {HTMLElement[]} inputs */
export const field = (label, ...inputs) =>
  element("label", { className: "field" }, element("span", {}, label), ...inputs);

/** A menu of an option's choices, with a beginner's few first. @param {Choice} option */
export function menu({ name, choices, lead }) {
  const items = choices.map((choice) => element("option", { value: choice }, choiceLabel(name, choice)));
  const rest = lead ? [element("optgroup", { label: text("page.more-choices") }, ...items.splice(lead))] : [];
  return element(
    "select",
    { name },
    ...items,
    ...rest,
    hasText(`${name}.${MINE}`) && element("option", { value: MINE, hidden: true }, choiceLabel(name, MINE)),
  );
}

/** @param {App} app @param {Choice} option */
function control(app, option) {
  const { name, bounds, step } = option;
  const input = bounds
    ? element("input", {
        name,
        type: "number",
        min: bounds[0],
        max: bounds[1],
        step: step < 1 ? "any" : step,
        placeholder: text("page.auto"),
      })
    : menu(option);
  input.onchange = () => {
    if (!input.reportValidity()) return;
    app.change({
      [name]: bounds && input.value ? String(Number(input.value)) : input.value || option.default,
    });
  };
  const label = field(text(`option.${name}`), input);
  if (name !== "seed") return label;
  const reroll = () => app.change({ seed: String(Math.floor(Math.random() * 100_000)) });
  return element(
    "div",
    { className: "pair" },
    label,
    button("↻", reroll, { "aria-label": text("page.reroll"), title: text("page.reroll") }),
  );
}

/** @param {App} app */
export function mountControls(app) {
  const [main, extra, more] = [byId("controls"), byId("more-controls"), byId("more")];
  const generateInstead = byId("generate-instead");
  /** @type {Map<Choice, HTMLElement>} */
  let built = new Map();
  let builtFor = "";
  /** @type {unknown[]} */
  let shownFor = [];

  more.onclick = () => {
    byId("more-row").hidden = !byId("more-row").hidden;
    more.setAttribute("aria-expanded", String(!byId("more-row").hidden));
  };
  generateInstead.onclick = () => app.open(catalogue.opening);

  app.on("frame", () => {
    const { settings } = app;
    const { act } = app.player;
    const { header } = app.jobsOf(act)[0].trace;
    const now = [settings, act, header, language];
    if (now.every((part, i) => part === shownFor[i])) return;
    shownFor = now;
    if (builtFor !== act + language) build(act);
    for (const [option, holder] of built) update(option, holder, header?.unavailable ?? {});
    generateInstead.hidden = !(settings.maze && act === "generate");
    fill(
      byId("notes"),
      (header?.notes ?? []).map((note) => element("p", {}, ...rich(told(note)))),
    );
  });

  /** @param {string} act */
  function build(act) {
    const own = catalogue.acts[act].options.filter((option) => !option.hidden);
    const borrowed = catalogue.acts[act].borrowed.flatMap((name) => options.get(name) ?? []);
    built = new Map([...own, ...borrowed].map((option) => [option, control(app, option)]));
    builtFor = act + language;
    main.replaceChildren();
    extra.replaceChildren();
    for (const [option, holder] of built) {
      const leads = own.includes(option) ? !option.more : option === borrowed[0];
      (leads ? main : extra).append(holder);
    }
  }

  /** @param {Choice} option @param {HTMLElement} holder @param {Record<string, Message>} unavailable */
  function update(option, holder, unavailable) {
    const { settings } = app;
    const idle = !!settings.maze && catalogue.acts.generate.options.includes(option);
    const lanes = lanesOf(app.player.act, settings);
    holder.hidden =
      idle || !applies(option, settings) || (lanes.length > 0 && lanes.every((lane) => option.name in lane));
    const input = /** @type {HTMLInputElement} */ (holder.querySelector("input, select"));
    const value = settingOf(settings, option.name);
    // What the visitor is typing stays until the setting itself changes.
    if (input.dataset.value !== value) input.value = input.dataset.value = value;
    for (const item of holder.querySelectorAll("option")) {
      const reason = unavailable[`${option.name}.${item.value}`];
      item.disabled = !!reason;
      item.title = reason ? plain(told(reason)) : "";
      item.textContent =
        choiceLabel(option.name, item.value) + (reason && !item.selected ? ` — ${item.title}` : "");
    }
  }
}
