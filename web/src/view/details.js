/** What shows only when tiles are large: outlines, glyphs, values, and the axes. */

import { plain } from "../texts.js";
import { GROUND, shadeIn, styleIn } from "../trace/scene.js";
import { described } from "../trace/words.js";
import { css } from "./colours.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Brush } from "./brush.js" */

/** @param {Brush} brush @param {(tile: number) => void} visit */
function eachVisible({ camera }, visit) {
  const [top, bottom, left, right] = camera.visible();
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) visit(row * (camera.columns + 1) + column);
  }
}

/** @param {Brush} brush @param {Scene} scene */
export function drawOutlines(brush, { cells }) {
  const { context, camera } = brush;
  if (!brush.roomy(7)) return;
  if (!camera.lattice) {
    const [top, bottom, left, right] = camera.visible();
    const [width, height] = [camera.edge(camera.columns), camera.edge(camera.rows)];
    Object.assign(context, { fillStyle: css("wall"), globalAlpha: 0.13 });
    for (let i = left; i <= right + 1; i++)
      context.fillRect(camera.left + camera.edge(i), camera.top, 1, height);
    for (let i = top; i <= bottom + 1; i++)
      context.fillRect(camera.left, camera.top + camera.edge(i), width, 1);
    context.globalAlpha = 1;
  }
  const line = Math.min(brush.size(0.05, 1), 2.5 * camera.ratio);
  eachVisible(brush, (tile) => {
    const style = styleIn(cells[tile]);
    if (!style?.outline) return;
    // A doorway gets a small square of its own, because its thin strip would pass for a wall.
    const thin = camera.isThin(tile);
    const fill = thin ? css(style.fill, shadeIn(cells[tile])) : "";
    brush.figures(
      [tile],
      "square",
      thin ? camera.room * 0.2 : (camera.room - line) / 2,
      fill,
      css(style.outline),
      line,
    );
  });
}

/** @param {Brush} brush @param {Scene} scene */
export function drawValues(brush, scene) {
  const { camera } = brush;
  const { trace, cells, marks } = scene;
  const { room } = camera;
  if (!brush.roomy(16)) return;
  const covered = new Set(marks ? [marks.start, ...marks.exits, ...marks.treasures] : []);
  const [ink, numbered] = [css("ink"), brush.roomy(camera.lattice ? 52 : 22)];
  eachVisible(brush, (tile) => {
    if (camera.isThin(tile) || covered.has(tile)) return;
    const [x, y, cost] = [camera.x(tile), camera.y(tile), cells[tile] & GROUND];
    const noted = numbered ? scene.noteOn(tile) : -1;
    const patterns = noted < 0 ? [] : (trace.kind(noted).note?.values ?? []);
    const [centre, ...corners] = patterns
      .slice(0, brush.roomy(34) ? 3 : 1)
      .map((each) => plain(described(trace, noted, each)));
    const middle = centre ?? styleIn(cells[tile])?.glyph;
    if (middle)
      brush.label(
        middle,
        x,
        y + (corners.length ? room * 0.12 : 0),
        room * (corners.length || (brush.roomy(34) && centre) ? 0.34 : 0.5),
        ink,
        700,
        room * 0.85,
      );
    corners.forEach((words, i) => {
      brush.write(words, x + (i - 0.5) * room * 0.48, y - room * 0.28, room * 0.23, ink, 400, room * 0.44);
    });
    if (cost > 1 && middle)
      brush.write(String(cost), x + room * 0.36, y + room * 0.36, room * 0.22, ink, 400);
    else if (cost > 1) brush.write(String(cost), x, y, room * 0.42, ink, 400);
  });
}

/** @param {Brush} brush */
export function drawAxes(brush) {
  const { context, camera } = brush;
  const { margin, ratio, lattice } = camera;
  if (margin < 20 * ratio) return;
  context.clearRect(0, 0, camera.width, margin - 2);
  context.clearRect(0, 0, margin - 2, camera.height);
  const gaps = lattice ? [2, 4, 10, 20, 50, 100, 200, 500] : [1, 2, 5, 10, 20, 50, 100, 200, 500];
  const gap = gaps.find((each) => (each * camera.pitch) / 2 >= 44 * ratio) ?? 5000;
  const [x, y] = [Math.max(camera.left, margin) - 13 * ratio, Math.max(camera.top, margin) - 11 * ratio];
  const label = (/** @type {number} */ index, /** @type {number} */ x, /** @type {number} */ y) =>
    brush.write(String(index), x, y, 11 * ratio, css("muted"), 400, 22 * ratio);
  for (let i = lattice && gap < 10 ? 1 : 0; i < Math.max(camera.rows, camera.columns); i += gap) {
    const [across, down] = [camera.left + camera.middle(i), camera.top + camera.middle(i)];
    if (i < camera.columns && across >= margin && across < camera.width - 8) label(i, across, y);
    if (i < camera.rows && down >= margin && down < camera.height - 4) label(i, x, down);
  }
}
