/** What stands on the tiles: the start, exits and treasures, and an algorithm's marks. */

import { plain } from "../texts.js";
import { level } from "../trace/scene.js";
import { described } from "../trace/words.js";
import { css } from "./colours.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Brush } from "./brush.js" */

/** @param {Brush} brush @param {Marks} marks @param {Set<number>} taken */
export function drawFurniture(brush, { start, exits, treasures, values, guards }, taken) {
  const { camera } = brush;
  const disc = Math.min(brush.size(0.41, 5), 22 * camera.ratio);
  brush.figures(guards.flat(), "disc", brush.size(0.06, 1), css("bad"));
  for (const [tiles, letter, colour] of /** @type {const} */ ([
    [exits, "E", "exit"],
    [[start], "S", "start"],
  ])) {
    brush.figures([...tiles], "disc", disc, css(colour));
    if (disc < 6 * camera.ratio) continue;
    for (const tile of tiles) brush.write(letter, camera.x(tile), camera.y(tile), disc * 1.05, css("paper"));
  }

  const crowded = treasures.length > 60;
  const full = Math.min(brush.size(crowded ? 0.34 : 0.46, crowded ? 1 : 5), 24 * camera.ratio);
  const richest = values.reduce((most, value) => Math.max(most, value), 1);
  const radius = (/** @type {number} */ value) =>
    richest > 1 ? full * (0.5 + 0.65 * Math.sqrt(value / richest)) : full;
  /** @type {Map<number, number[]>} Tiles by value, negative once taken: each set is one path. */
  const sets = new Map();
  treasures.forEach((tile, i) => {
    const key = taken.has(tile) ? -values[i] : values[i];
    if (!sets.get(key)?.push(tile)) sets.set(key, [tile]);
  });
  for (const [key, tiles] of sets) {
    const [fill, edge] = key < 0 ? ["floor", "muted"] : ["gold", "gold-edge"];
    brush.figures(tiles, "diamond", radius(Math.abs(key)), css(fill), css(edge), camera.ratio * 1.2);
  }
  if (full < (crowded ? 12 : 7) * camera.ratio) return;
  treasures.forEach((tile, i) => {
    const [x, y, r] = [camera.x(tile), camera.y(tile), radius(values[i])];
    if (!brush.sees(x, y)) return;
    brush.write(String(i + 1), x, y, r * 0.95, taken.has(tile) ? css("muted") : "#2a1c00", 700, r * 1.3);
    if (richest > 1) brush.label(`×${values[i]}`, x + r * 0.95, y - r * 0.8, full * 0.62);
  });
}

/** @param {Brush} brush @param {Scene} scene @param {Mark} mark */
export function drawMark(brush, scene, { source, place, look, colour, text, shade }) {
  const { trace } = scene;
  const { camera } = brush;
  const events = scene.events(source);
  const alike = shade || text ? events.map((event) => [event]) : [events];
  const line = Math.min(brush.size(0.08, 1.5), 4 * camera.ratio);
  const lift = Math.min(brush.size(0.66, 11), 34 * camera.ratio);
  for (const some of alike) {
    const tiles = some.flatMap((event) => trace.tiles(event, place));
    const ink = css(colour, shade ? level(colour, trace.value(some[0], shade)) : 0);
    const paper = css("paper");
    const body = text ? brush.size(0.36, 8) : brush.size(0.27, 5);
    if (look === "agent") brush.figures(tiles, "disc", body, ink, paper, line);
    if (look === "ring") brush.figures(tiles, "disc", brush.size(0.56, 4), "", ink, line);
    if (look === "dot") brush.figures(tiles, "disc", brush.size(0.15, 1.5), ink);
    if (look === "cross") brush.figures(tiles, "cross", brush.size(0.2, 2), "", ink, line);
    if (look === "square") brush.figures(tiles, "square", brush.size(0.3, 2.5), ink, paper, line / 2);
    if (!text || (look === "badge" && !brush.roomy(9) && events.length > 30)) continue;
    const words = plain(described(trace, some[0], text));
    for (const tile of tiles) {
      const [x, y] = [camera.x(tile), camera.y(tile)];
      if (look === "agent" || look === "square") brush.write(words, x, y, body * 1.1, paper, 700, body * 1.6);
      else if (brush.sees(x, y))
        badge(brush, words, x, y - lift > camera.margin + lift / 2 ? y - lift : y + lift, ink);
    }
  }
}

/** @param {Brush} brush @param {string} words @param {number} x @param {number} y @param {string} ink */
function badge(brush, words, x, y, ink) {
  const { context, camera } = brush;
  const size = Math.min(brush.size(0.34, 10), 16 * camera.ratio);
  const width = size * (0.62 * words.length + 0.8);
  context.beginPath();
  context.roundRect(x - width / 2, y - size * 0.7, width, size * 1.4, size * 0.7);
  context.fillStyle = ink;
  context.fill();
  brush.write(words, x, y, size, css("paper"));
}
