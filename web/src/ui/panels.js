/** A scene's counters, legend and panels, as elements. */

import { kindByCode, stylesOf } from "../catalogue.js";
import { clamp, element } from "../dom.js";
import { plain, shown, text } from "../texts.js";
import { SHADES } from "../trace/scene.js";
import { described, formatted } from "../trace/words.js";
import { css } from "../view/colours.js";
import { plot } from "./plot.js";

/** @import { Scene } from "../trace/scene.js" */

const [MOST_ROWS, MOST_COLUMNS, MOST_COUNTERS] = [16, 9, 4];

/** @param {Scene} scene @param {number} event @param {string} pattern */
const words = (scene, event, pattern) => plain(described(scene.trace, event, pattern));

/** @param {Scene} scene */
export function counters(scene) {
  /** @param {Counter} counter */
  function reading(counter) {
    if (counter.type === "Size") return shown(scene.size(counter.group));
    if (counter.type === "Count") {
      return shown(counter.events.reduce((sum, code) => sum + scene.tally[kindByCode.get(code)?.id ?? 0], 0));
    }
    const event = scene.events(counter.source).at(-1);
    return event === undefined ? "" : words(scene, event, counter.text);
  }
  const all = scene.stages.toReversed().flatMap((stage) => stage.counters);
  return all
    .map((counter) => ({ counter, value: reading(counter) }))
    .filter(({ value }) => value)
    .slice(0, scene.stages.length > 1 ? 3 : MOST_COUNTERS)
    .map(({ counter, value }) => {
      const style = "colour" in counter && counter.colour ? `color: var(--${counter.colour})` : "";
      return element("div", {}, element("strong", { style }, value), text(counter.label));
    });
}

/** @param {Scene} scene */
export function legend(scene) {
  /** @type {Map<string, HTMLElement>} */
  const keys = new Map();
  /** @type {Map<string, string>} */
  const looks = new Map();
  /** @param {string} label @param {string} look @param {string} colour */
  function add(label, look, colour, edge = "", glyph = "") {
    const distinct = colour === "hues" || colour === "teams";
    const stops = [0, 1, 2].map((i) =>
      distinct ? `${css(colour, i)} ${i * 33}% ${i * 33 + 33}%` : css(colour, (i * (SHADES - 1)) / 2),
    );
    const fill = `linear-gradient(90deg, ${stops})`;
    const style = `--fill: ${fill}; --edge: ${css(edge || colour)}`;
    const swatch = element("i", { className: look, style, "aria-hidden": true }, glyph);
    // Of two keys that look alike, the later is the one on top.
    const key = looks.get(label) ?? look + style + glyph;
    looks.set(label, key);
    if (label) keys.set(key, element("li", {}, swatch, text(label)));
  }
  for (const { steps, quiet, shapes } of scene.stages) {
    for (const style of stylesOf([steps, quiet].flatMap(Object.values).flat())) {
      add(style.label, "tile", style.fill, style.outline, style.glyph);
    }
    for (const shape of shapes) {
      if (shape.type === "Mark")
        add(shape.label, shape.look, shape.colour, "", shape.look === "cross" ? "✕" : "");
      else add(shape.pen.label, shape.pen.dashed ? "dashed" : "line", shape.pen.colour);
    }
  }
  if (scene.marks?.treasures.length) add("page.treasure", "diamond", "gold", "gold-edge");
  return [...keys.values()];
}

/** @param {Scene} scene */
export function panels(scene) {
  return scene.stages
    .flatMap((stage) => stage.panels)
    .flatMap((panel) => {
      const events = scene.events(panel.source);
      if (!events.length && panel.type !== "Rows") return [];
      return section(text(panel.title), text(panel.hint), body(scene, panel, events));
    });
}

/** @param {string} title @param {string} hint @param {Element} content */
export function section(title, hint, content) {
  const heading = element(
    "div",
    { className: "heading" },
    element("h2", {}, title),
    element("span", {}, hint),
  );
  return element("section", {}, heading, content);
}

/** @param {(string | Node)[]} headings @param {HTMLElement[]} rows */
export function grid(headings, rows, className = "") {
  const heads = headings.map((heading) => element(heading ? "th" : "td", {}, heading));
  return element(
    "table",
    { className },
    element("thead", {}, element("tr", {}, ...heads)),
    element("tbody", {}, ...rows),
  );
}

/** @param {Scene} scene @param {Panel} panel @param {number[]} events */
function body(scene, panel, events) {
  if (panel.type === "Rows") return list(scene, panel, events);
  if (panel.type === "Table") return table(scene, panel, events);
  return panel.type === "Bars" ? bars(scene, panel, events) : plot(scene, panel, events);
}

/** @param {Scene} scene @param {Rows} panel @param {number[]} events */
function list(scene, { columns, order, limit }, events) {
  const { trace } = scene;
  const keys = order.map((field) => ({
    read: trace.reader(() => field.replace("-", "")),
    sign: field[0] === "-" ? -1 : 1,
  }));
  /** @param {number} a @param {number} b */
  function compare(a, b) {
    for (const { read, sign } of keys) {
      const difference = read(a) - read(b);
      if (difference) return sign * difference;
    }
    return a - b;
  }
  let first = events.slice(-limit).reverse();
  if (order.length) {
    first = [];
    for (const event of events) {
      if (first.length < limit || compare(event, first[limit - 1]) < 0) {
        first = [...first, event].sort(compare).slice(0, limit);
      }
    }
  }
  // Empty rows keep the panels below from jumping.
  const rows = Array.from({ length: limit }, (_, i) => {
    const cells = Object.values(columns).map((pattern) =>
      element("td", {}, i < first.length ? words(scene, first[i], pattern) : "\u00a0"),
    );
    return element("tr", { className: i === 0 && first.length ? "marked" : "" }, ...cells);
  });
  return grid(
    Object.keys(columns).map((key) => text(key)),
    rows,
    "list",
  );
}

/** @param {Scene} scene @param {Table} panel @param {number[]} events */
function table(scene, panel, events) {
  const { trace } = scene;
  const axes = [panel.row, panel.column].map((axis) => axis.split(":"));
  const newest = events.reduce((a, b) => Math.max(a, b));
  const [rows, columns] = axes.map(([field], axis) => {
    const all = [...new Set(events.map((event) => trace.value(event, field)))].sort((a, b) => a - b);
    const most = axis ? MOST_COLUMNS : MOST_ROWS;
    const from = clamp(all.indexOf(trace.value(newest, field)) - most + 3, 0, Math.max(0, all.length - most));
    return all.slice(from, from + most);
  });
  /** @param {number[]} some @param {string} row @param {string} column */
  const byCell = (some, row, column) =>
    new Map(
      some.map((event) => [
        trace.value(event, row.split(":")[0]) * 2 ** 26 + trace.value(event, column.split(":")[0]),
        event,
      ]),
    );
  const filled = byCell(events, panel.row, panel.column);
  const [marked, related] = [panel.marked, panel.related].map(
    (lit) => lit && byCell(scene.events(lit[0]), lit[1], lit[2]),
  );
  const lines = rows.map((row) => {
    const cells = columns.map((column) => {
      const key = row * 2 ** 26 + column;
      const event = filled.get(key);
      const className = marked?.has(key) ? "marked" : related?.has(key) ? "related" : "";
      return element("td", { className }, event === undefined ? "·" : words(scene, event, panel.text));
    });
    return element("tr", {}, element("th", { scope: "row" }, formatted(trace, row, axes[0][1])), ...cells);
  });
  return grid(
    ["", ...columns.map((column) => formatted(trace, column, axes[1][1]))],
    lines,
    rows.length > 10 ? "tight" : "",
  );
}

/** @param {Scene} scene @param {Bars} panel @param {number[]} events */
function bars(scene, panel, events) {
  const { trace } = scene;
  const longest = Math.max(...events.map((event) => trace.value(event, panel.value))) || 1;
  const each = events.map((event) =>
    element(
      "div",
      {
        className: trace.value(event, panel.good) ? "good" : "",
        style: `--share: ${trace.value(event, panel.value) / longest}`,
      },
      element("span", {}, words(scene, event, panel.name)),
      element("span", {}, words(scene, event, panel.text)),
    ),
  );
  return element("div", { className: "bars" }, ...each);
}
