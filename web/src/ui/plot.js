/** The plot panel, as SVG. */

import { element } from "../dom.js";
import { shown, text } from "../texts.js";

const [WIDTH, HEIGHT, LEFT, BELOW, MOST_POINTS] = [400, 150, 46, 20, 400];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {import("../trace/scene.js").Scene} scene @param {Plot} panel @param {number[]} all */
export function plot(scene, panel, all) {
  const { trace } = scene;
  const skip = Math.ceil(all.length / MOST_POINTS);
  const events = all.filter((_, i) => i % skip === 0 || i === all.length - 1);
  events.sort((a, b) => trace.value(a, panel.x) - trace.value(b, panel.x));
  const curves = Object.entries(panel.curves);
  const series = (/** @type {string} */ field) => events.map((event) => trace.value(event, field));
  const range = (/** @type {number[]} */ values) => [Math.min(...values), Math.max(...values)];
  const xs = series(panel.x);
  const [x0, x1] = range(xs);
  const [y0, y1] = range(curves.flatMap(([field]) => series(field)).filter(Number.isFinite));
  const x = (/** @type {number} */ value) => LEFT + ((value - x0) / (x1 - x0 || 1)) * (WIDTH - LEFT - 4);
  const y = (/** @type {number} */ value) => 8 + ((y1 - value) / (y1 - y0 || 1)) * (HEIGHT - BELOW - 14);
  const label = (
    /** @type {number} */ value,
    /** @type {number} */ x,
    /** @type {number} */ y,
    anchor = "end",
  ) => svg("text", { x, y, "text-anchor": anchor }, shown(value));

  const lines = curves.map(([field, pen]) => {
    const moves = series(field).map((value, i) =>
      Number.isFinite(value) ? `${i ? "H" : "M"}${x(xs[i])}${i ? "V" : " "}${y(value)}` : "",
    );
    const dashes = pen.dashed ? "5 4" : "none";
    return svg("path", {
      d: `${moves.join("")}h0`,
      stroke: `var(--${pen.colour})`,
      "stroke-dasharray": dashes,
    });
  });
  const marked = panel.cursor
    ? scene.events(panel.cursor[0]).map((event) => trace.value(event, panel.cursor?.[1] ?? ""))
    : [];
  const cursors = marked.map((value) =>
    svg("path", { class: "cursor", d: `M${x(Math.min(value, x1))} 0V${HEIGHT - BELOW}` }),
  );
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": text(panel.title) },
    svg("path", { class: "axes", d: `M${LEFT} 0V${HEIGHT - BELOW}H${WIDTH}` }),
    label(y1, LEFT - 6, y(y1) + 4),
    label(y0, LEFT - 6, y(y0) + 4),
    label(x0, LEFT, HEIGHT - 4, "start"),
    label(x1, WIDTH, HEIGHT - 4),
    ...cursors,
    ...lines,
  );
  const keys = curves.map(([, { colour, dashed, label }]) =>
    element(
      "li",
      {},
      element("i", {
        className: dashed ? "dashed" : "line",
        style: `--fill: var(--${colour}); --edge: var(--${colour})`,
      }),
      text(label),
    ),
  );
  const data = panel.setting ? { "data-setting": panel.setting, "data-range": `${x0} ${x1}` } : {};
  return element(
    "div",
    { className: "plot", ...data },
    chart,
    element("ul", { className: "legend" }, ...keys),
  );
}

/** Let a drag along a plot set its option. The plot itself is redrawn meanwhile.
 * @param {HTMLElement} holder @param {(changes: Settings) => void} change */
export function dragPlots(holder, change) {
  holder.addEventListener("pointerdown", (down) => {
    const chart = /** @type {Element} */ (down.target).closest("[data-setting]");
    if (!(chart instanceof HTMLElement)) return;
    const { left, width } = chart.getBoundingClientRect();
    const [x0, x1] = (chart.dataset.range ?? "").split(" ").map(Number);
    const follow = (/** @type {PointerEvent} */ { clientX }) => {
      const share = (((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - 4);
      change({
        [chart.dataset.setting ?? ""]: String(Math.ceil(x0 + Math.max(0, Math.min(1, share)) * (x1 - x0))),
      });
    };
    holder.setPointerCapture(down.pointerId);
    holder.onpointermove = follow;
    holder.onlostpointercapture = () => Object.assign(holder, { onpointermove: null });
    follow(down);
  });
}
