/** Lines over the maze: routes, stacks, trails and boxes. */

import { level } from "../trace/scene.js";
import { css, pixel, rgb } from "./colours.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {{pen: Pen, tiles: number[], levelAt: (point: number) => number, box?: boolean}} Polyline */

/** @param {Scene} scene @param {Stroke} shape @returns {Polyline[]} */
export function polylines(scene, shape) {
  const { trace } = scene;
  const { pen } = shape;
  const events = scene.events(shape.source);
  const shade = (/** @type {number} */ event) => level(pen.colour, trace.value(event, pen.shade));
  const line = (/** @type {number[]} */ tiles, /** @type {(i: number) => number} */ eventAt) => ({
    pen,
    tiles,
    levelAt: (/** @type {number} */ i) =>
      pen.shade ? shade(eventAt(i)) : pen.colour.includes(" ") ? level("", i / tiles.length) : 0,
  });
  if ("places" in shape) {
    return events.map((event) => {
      const [first, ...others] = shape.places.map((place) => trace.tiles(event, place));
      const tiles = others.length ? first.concat(...others) : first;
      return { ...line(tiles, () => event), box: shape.type === "Box" };
    });
  }
  const { place } = shape;
  if (shape.type === "Trail") {
    return events.map((event) => line(trail(scene, trace.tiles(event, place)[0]), () => event));
  }
  if (!place.includes(":") && events.length && trace.kind(events[0]).rest !== place) {
    return [line(events.map(trace.reader(() => place)), (i) => events[i])];
  }
  const [tiles, owners] = /** @type {number[][]} */ ([[], []]);
  for (const event of events) {
    for (const tile of trace.tiles(event, place)) owners[tiles.push(tile) - 1] = event;
  }
  return [line(tiles, (i) => owners[i])];
}

/** The tiles from the root of the notes' parents to this one. @param {Scene} scene @param {number} tile */
function trail(scene, tile) {
  const { trace } = scene;
  const tiles = [tile];
  const parentIn = trace.reader((kind) => kind.note?.parent ?? "");
  while (scene.noteOn(tile) >= 0 && tiles.length < scene.cells.length) {
    const parent = parentIn(scene.noteOn(tile));
    if (!(parent >= 0) || parent === tile) break;
    tiles.push(parent);
    tile = parent;
  }
  return tiles.reverse();
}

/** Plot long lines on small tiles point by point, which is much quicker than stroking.
 * @param {ImageData} image @param {Camera} camera @param {Polyline[]} lines */
export function plot({ data, width, height }, camera, lines) {
  const out = new Uint32Array(data.buffer);
  const stride = camera.columns + 1;
  const xs = new Int32Array(stride).map((_, column) => Math.floor(camera.left + camera.middle(column)));
  const ys = new Int32Array(camera.rows).map((_, row) => Math.floor(camera.top + camera.middle(row)));
  /** @param {Polyline} line */
  function plotLine({ pen, tiles, levelAt }) {
    let [shade, colour, x, y] = [-1, 0, 0, 0];
    for (let i = 0; i < tiles.length; i++) {
      if ((i & 255) === 0 && levelAt(i) !== shade) {
        shade = levelAt(i);
        colour = pixel(rgb(pen.colour, shade));
      }
      const row = (tiles[i] / stride) | 0;
      const toX = xs[tiles[i] - row * stride] ?? x;
      const toY = ys[row] ?? y;
      if (i === 0) [x, y] = [toX, toY];
      do {
        x += +(toX > x) - +(toX < x);
        y += +(toY > y) - +(toY < y);
        if (x >= 0 && x < width && y >= 0 && y < height) out[y * width + x] = colour;
      } while (x !== toX || y !== toY);
    }
  }
  lines.forEach(plotLine);
}

/** @param {Brush} brush @param {Polyline} line */
export function stroke(brush, { pen, tiles, levelAt, box }) {
  const { context, camera } = brush;
  const lane = pen.lanes && brush.roomy(6) ? camera.room * 0.16 : 0;
  const width = Math.min(brush.size(0.11, 1.5), 6 * camera.ratio) * pen.width;
  context.lineWidth = width;
  context.setLineDash(pen.dashed ? [width * 1.5, width * 2.2] : []);
  let [drawing, colour] = [false, -1];
  context.beginPath();
  if (box) {
    const [xs, ys] = [tiles.map((tile) => camera.x(tile)), tiles.map((tile) => camera.y(tile))];
    const [left, top] = [Math.min(...xs), Math.min(...ys)].map((least) => least - camera.room / 2);
    context.rect(left, top, Math.abs(xs[1] - xs[0]) + camera.room, Math.abs(ys[1] - ys[0]) + camera.room);
    context.strokeStyle = css(pen.colour);
  }
  for (let i = 1; i < tiles.length && !box; i++) {
    const [x0, y0, x1, y1] = [
      camera.x(tiles[i - 1]),
      camera.y(tiles[i - 1]),
      camera.x(tiles[i]),
      camera.y(tiles[i]),
    ];
    const short = Math.abs(x1 - x0) + Math.abs(y1 - y0) <= 2 * camera.pitch;
    if (short && !brush.sees(x0, y0) && !brush.sees(x1, y1)) {
      drawing = false;
      continue;
    }
    if (levelAt(i) !== colour) {
      context.stroke();
      context.beginPath();
      [drawing, colour] = [false, levelAt(i)];
      context.strokeStyle = css(pen.colour, colour);
    }
    if (!drawing)
      context.moveTo(.../** @type {[number, number]} */ (bend(camera, tiles, i - 1, lane).at(-1)));
    for (const [x, y] of bend(camera, tiles, i, lane)) context.lineTo(x, y);
    drawing = true;
  }
  context.stroke();
  context.setLineDash([]);
}

/** The points by which a line that keeps right passes its i-th tile: two if it turns back.
 * @param {Camera} camera @param {number[]} tiles @param {number} i @param {number} lane */
function bend(camera, tiles, i, lane) {
  const [x, y] = [camera.x(tiles[i]), camera.y(tiles[i])];
  if (!lane) return [[x, y]];
  const right = (/** @type {number} */ from) => {
    const dx = Math.sign(camera.x(tiles[from + 1]) - camera.x(tiles[from]));
    const dy = Math.sign(camera.y(tiles[from + 1]) - camera.y(tiles[from]));
    const length = Math.hypot(dx, dy) || 1;
    return [-dy / length, dx / length];
  };
  const [ax, ay] = right(Math.max(0, i - 1));
  const [bx, by] = right(Math.min(i, tiles.length - 2));
  const agreement = 1 + ax * bx + ay * by;
  if (agreement > 0.5) return [[x + (lane * (ax + bx)) / agreement, y + (lane * (ay + by)) / agreement]];
  return [
    [x + lane * ax, y + lane * ay],
    [x + lane * bx, y + lane * by],
  ];
}
