/** The few figures that everything on the canvas is made of. */

import { css } from "./colours.js";

/** @import { Camera } from "./camera.js" */

export class Brush {
  #haloed = false;

  /** @param {CanvasRenderingContext2D} context @param {Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
    Object.assign(context, {
      lineCap: "round",
      lineJoin: "round",
      textAlign: "center",
      textBaseline: "middle",
    });
  }

  /** A share of a room's size, but at least this many CSS pixels.
   * @param {number} share @param {number} least */
  size(share, least) {
    return Math.max(this.camera.room * share, least * this.camera.ratio);
  }

  /** Whether a room is at least this many CSS pixels wide. @param {number} pixels */
  roomy(pixels) {
    return this.camera.room >= pixels * this.camera.ratio;
  }

  /** @param {number} x @param {number} y */
  sees(x, y) {
    const { width, height, pitch } = this.camera;
    return x > -pitch && y > -pitch && x < width + pitch && y < height + pitch;
  }

  /**
   * One figure on each tile.
   * @param {number[]} tiles @param {string} figure disc, square, diamond, cross or tick
   * @param {number} radius @param {string} fill @param {string} [edge] @param {number} [width]
   */
  figures(tiles, figure, radius, fill, edge = "", width = 1) {
    const { context, camera } = this;
    const specks = radius < 3 * camera.ratio && tiles.length > 300;
    context.beginPath();
    context.fillStyle = fill || edge;
    for (const tile of tiles) {
      const [x, y, r] = [camera.x(tile), camera.y(tile), radius];
      if (!this.sees(x, y)) continue;
      if (specks) context.fillRect(Math.round(x - r), Math.round(y - r), 2 * r, 2 * r);
      else if (figure === "square") context.rect(x - r, y - r, 2 * r, 2 * r);
      else if (figure === "disc") {
        context.moveTo(x + r, y);
        context.arc(x, y, r, 0, 2 * Math.PI);
      } else {
        for (const [pen, dx, dy] of OUTLINES[figure]) {
          context[pen ? "lineTo" : "moveTo"](x + dx * r, y + dy * r);
        }
      }
    }
    Object.assign(context, { strokeStyle: edge, lineWidth: width });
    if (fill) context.fill();
    if (edge) context.stroke();
  }

  /** Text that stays legible over lines and walls. @param {Parameters<Brush["write"]>} what */
  label(...what) {
    Object.assign(this.context, { strokeStyle: css("floor"), lineWidth: what[3] / 4 });
    this.#haloed = true;
    this.write(...what);
    this.#haloed = false;
  }

  /** Text centred on a point, shrunk to fit a width.
   * @param {string} text @param {number} x @param {number} y @param {number} size */
  write(text, x, y, size, fill = css("ink"), weight = 700, width = Number.POSITIVE_INFINITY) {
    const fitted = Math.min(size, width / (0.6 * text.length));
    this.context.font = `${weight} ${fitted.toFixed(1)}px Inter, system-ui, sans-serif`;
    this.context.fillStyle = fill;
    if (this.#haloed) this.context.strokeText(text, x, y + fitted * 0.05);
    this.context.fillText(text, x, y + fitted * 0.05);
  }
}

/** @type {Record<string, number[][]>} Each point: whether the pen is down, then x and y. */
// biome-ignore format: one figure a line
const OUTLINES = {
  diamond: [[0, 0, -1], [1, 1, 0], [1, 0, 1], [1, -1, 0], [1, 0, -1]],
  cross: [[0, -1, -1], [1, 1, 1], [0, 1, -1], [1, -1, 1]],
  tick: [[0, -1, 0], [1, -0.3, 0.7], [1, 1, -0.7]],
};
