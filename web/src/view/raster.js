/**
 * The tiles as pixels. The work follows the size of the canvas, not of the maze, so a
 * million tiles cost no more than a thousand, and panning no more than playing.
 */

import { clamp } from "../dom.js";
import { GROUND, PATCH_BITS, shadeIn, styleIn } from "../trace/scene.js";
import { dark, mixed, pixel, rgb } from "./colours.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Camera } from "./camera.js" */

/** Each cell's pixel, and a quarter of it, worked out when first needed. */
const pixels = new Uint32Array(1 << 16);
const quarters = new Int32Array(1 << 16);
dark.addEventListener("change", () => [pixels, quarters].map((table) => table.fill(0)));

/** @param {number} cell */
function pixelFor(cell) {
  const [cost, style] = [cell & GROUND, styleIn(cell)];
  const paint = style && rgb(style.fill, shadeIn(cell));
  const terrain = Math.max(0, cost - 1) / (style ? 22 : 11);
  pixels[cell] = pixel(mixed(paint ?? rgb(cost ? "floor" : "wall"), rgb("terrain"), terrain));
  return pixels[cell];
}

/** Keeps the last picture, so that under a still camera only rows that changed are painted. */
export class Raster {
  #pixels = new Uint32Array();
  #framing = "";

  /** @param {ImageData} image @param {Camera} camera @param {Scene} scene */
  paint(image, camera, { cells, touched }) {
    const framing = JSON.stringify([camera, dark.matches]);
    if (framing !== this.#framing) {
      const size = image.width * image.height;
      this.#pixels = this.#pixels.length === size ? this.#pixels.fill(0) : new Uint32Array(size);
      this.#framing = framing;
      touched.fill(1);
    }
    // A row's look depends on the rows beside it.
    const patchAt = (/** @type {number} */ row) => (Math.max(0, row) * (camera.columns + 1)) >> PATCH_BITS;
    const changed = (/** @type {number} */ row) =>
      touched.subarray(patchAt(row - 1), patchAt(row + 2) + 1).includes(1);
    paintTiles(this.#pixels, camera, cells, changed);
    touched.fill(0);
    new Uint32Array(image.data.buffer).set(this.#pixels);
  }
}

/** @param {Uint32Array} out @param {Camera} camera @param {Uint16Array} cells @param {(row: number) => boolean} changed */
function paintTiles(out, camera, cells, changed) {
  const { width, height, left, top, rows, columns, lattice } = camera;
  const [x0, x1] = [Math.max(0, left), Math.min(width, Math.round(left + camera.edge(columns)))];
  const [y0, y1] = [Math.max(0, top), Math.min(height, Math.round(top + camera.edge(rows)))];
  const far = camera.pitch < 3;
  const columnAt = new Int32Array(width).map((_, x) =>
    clamp(camera.index(x - left + 0.5), 0, columns - (far ? 2 : 1)),
  );
  // Seen from afar, dark walls would drown the paint and the routes.
  pixels[0] = pixel(mixed(rgb("wall"), rgb("floor"), clamp(1.2 - camera.pitch / camera.ratio / 10, 0, 0.62)));
  quarters[0] = 0;
  const rock = pixel(rgb("rock"));
  /** @param {number} row @param {number} column */
  function pixelAt(row, column) {
    const tile = row * (columns + 1) + column;
    let cell = cells[tile];
    if (lattice && !cell && row & column & 1) return rock;
    // A bare doorway between two rooms of one look takes that look.
    const across = row & 1 ? 1 : columns + 1;
    if (lattice && cell === 1 && (row ^ column) & 1 && cells[tile - across] === cells[tile + across]) {
      cell |= cells[tile + across] & ~GROUND;
    }
    return pixels[cell] || pixelFor(cell);
  }
  let above = -1;
  for (let y = y0; y < y1; y++) {
    const row = Math.min(camera.index(y - top + 0.5), rows - (far && rows > 1 ? 2 : 1));
    if (!changed(row)) continue;
    const line = out.subarray(y * width, (y + 1) * width);
    if (row === above) out.copyWithin(y * width, (y - 1) * width, y * width);
    else if (far) blendRow(line, x0, x1, columnAt, cells, row * (columns + 1), columns + 1);
    else sharpRow(line, x0, x1, columnAt, (column) => pixelAt(row, column));
    above = row;
  }
}

/**
 * @param {Uint32Array} line @param {number} x0 @param {number} x1 @param {Int32Array} columnAt
 * @param {(column: number) => number} pixelAt
 */
function sharpRow(line, x0, x1, columnAt, pixelAt) {
  for (let x = x0, colour = 0; x < x1; x++) {
    if (x === x0 || columnAt[x] !== columnAt[x - 1]) colour = pixelAt(columnAt[x]);
    line[x] = colour;
  }
}

/**
 * Tiles smaller than pixels are averaged two by two, or a lattice would shimmer.
 * @param {Uint32Array} line @param {number} x0 @param {number} x1 @param {Int32Array} columnAt
 * @param {Uint16Array} cells @param {number} first @param {number} stride
 */
function blendRow(line, x0, x1, columnAt, cells, first, stride) {
  for (let x = x0; x < x1; x++) {
    const tile = first + columnAt[x];
    const a = cells[tile];
    const b = cells[tile + 1];
    const c = cells[tile + stride];
    const d = cells[tile + stride + 1];
    const upper = (quarters[a] || quarterOf(a)) + (quarters[b] || quarterOf(b));
    line[x] = (upper + (quarters[c] || quarterOf(c)) + (quarters[d] || quarterOf(d))) | 0xff000000;
  }
}

/** @param {number} cell */
function quarterOf(cell) {
  quarters[cell] = ((pixels[cell] || pixelFor(cell)) >> 2) & 0x3f3f3f;
  return quarters[cell];
}
