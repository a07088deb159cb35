/** Compare: two to four runs of one act, side by side on the timeline. */

import { catalogue, options } from "../catalogue.js";
import { button, byId, element } from "../dom.js";
import { applies, lanesOf, MINE, raceOf, settingOf } from "../settings.js";
import { language, text } from "../texts.js";
import { formatted } from "../trace/words.js";
import { choiceLabel, field, menu } from "./controls.js";
import { grid, section } from "./panels.js";

/** @import { App } from "../app.js" */

/** What a lane sets, apart from the act's first option.
 * @param {string} act @param {Settings} lane @param {Settings} settings */
function particulars(act, lane, settings) {
  return Object.entries(lane).flatMap(([name, value]) => {
    const option = options.get(name);
    const plain = option === catalogue.acts[act].options[0] || `${name}:${value}` === "variant:tour";
    if (!option || plain || !applies(option, { ...settings, ...lane })) return [];
    const choice = option.bounds ? value : choiceLabel(name, value);
    return name === "variant" ? choice : `${text(`option.${name}`)}: ${choice}`;
  });
}

/** @param {string} act @param {Settings} lane @param {Settings} settings */
export function laneName(act, lane, settings) {
  const [[first], all] = [catalogue.acts[act].options, { ...settings, ...lane }];
  const chosen = applies(first, all) ? [choiceLabel(first.name, settingOf(all, first.name))] : [];
  return [...chosen, ...particulars(act, lane, settings)].join(", ");
}

/** @param {App} app */
export function raceTable({ player, settings }) {
  const traces = player.tracesOf(player.act);
  const names = [...new Set(traces.flatMap((trace) => Object.keys(trace.ending?.figures ?? {})))];
  const rows = lanesOf(player.act, settings).map((lane, i) => {
    const cells = names.map((name) => {
      const value = traces[i].ending?.figures?.[name];
      return element(
        "td",
        {},
        value === undefined ? "–" : formatted(traces[i], value, name === "gap" ? "percent" : ""),
      );
    });
    return element("tr", {}, element("th", { scope: "row" }, laneName(player.act, lane, settings)), ...cells);
  });
  return section(
    text("page.results"),
    "",
    grid(["", ...names.map((name) => text(`figure.${name}`))], rows, "results"),
  );
}

/** @param {App} app @param {import("./board.js").Board} board */
export function mountCompare(app, board) {
  const [toggle, row] = [byId("compare"), byId("compare-row")];
  const race = (/** @type {Settings[]} */ lanes) => app.change({ race: raceOf(app.player.act, lanes) });
  let builtFor = "";

  toggle.onclick = () => {
    const { act } = app.player;
    const { races, options: choices } = catalogue.acts[act];
    if (lanesOf(act, app.settings).length) return race([]);
    const own = choices.find(({ name }) => app.settings[name] === MINE);
    const variant = settingOf(app.settings, "variant");
    const fitting =
      races.find(({ lanes }) => lanes.some((lane) => settingOf(lane, "variant") === variant)) ?? races[0];
    race(own ? [{ [own.name]: MINE }, { [own.name]: own.default }] : fitting.lanes);
  };

  app.on("frame", () => {
    const { act } = app.player;
    const { settings } = app;
    const lanes = lanesOf(act, settings);
    const [first] = catalogue.acts[act].options;
    const key = [act, settings.race, settings[first.name], language].join();
    toggle.hidden = act === "generate" && !!settings.maze;
    if (key === builtFor) return;
    builtFor = key;
    toggle.setAttribute("aria-pressed", String(lanes.length > 0));
    row.hidden = !lanes.length;
    const { races } = catalogue.acts[act];
    /** @type {Settings} The harder hunts have no strategies to choose among. */
    const plainly = act === "collect" ? { variant: "tour" } : {};
    const presets = element("select", {}, ...races.map(({ label }) => element("option", {}, text(label))));
    const preset = races.findIndex((each) => raceOf(act, each.lanes) === settings.race);
    presets.append(element("option", { hidden: true }, text("page.own-race")));
    presets.selectedIndex = preset < 0 ? races.length : preset;
    presets.onchange = () => race(races[presets.selectedIndex].lanes);
    const unused = first.choices.find((choice) =>
      lanes.every((lane) => settingOf({ ...settings, ...lane }, first.name) !== choice),
    );
    const add = button(text("page.add-lane"), () =>
      race([...lanes, { ...plainly, [first.name]: unused ?? first.default }]),
    );
    add.disabled = lanes.length >= 4;
    row.replaceChildren(field(text("page.race"), presets), add);
    for (const [i, lane] of lanes.entries()) {
      const choice = Object.assign(menu(first), { value: settingOf({ ...settings, ...lane }, first.name) });
      choice.onchange = () => race(lanes.with(i, { ...plainly, [first.name]: choice.value }));
      const remove = button("✕", () => race(lanes.toSpliced(i, 1)), {
        "aria-label": text("page.remove-lane"),
        hidden: lanes.length < 3,
      });
      const details = particulars(act, lane, settings);
      const title = applies(first, { ...settings, ...lane }) ? choice : element("div", {}, details.shift());
      board.lanes[i].caption.replaceChildren(
        field(String(i + 1), title),
        element("small", {}, details.join(", ")),
        remove,
      );
    }
  });
}
