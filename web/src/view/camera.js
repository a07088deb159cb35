/** Where each tile lies on the canvas, in device pixels. */

import { clamp } from "../dom.js";

const LARGEST_ROOM = 96;

export class Camera {
  zoom = 1;
  /** The point of the maze at the canvas's centre, as fractions of its width and height. */
  centre = [0.5, 0.5];
  rows = 1;
  columns = 1;
  lattice = false;
  width = 1;
  height = 1;
  /** Device pixels in a CSS pixel. */
  ratio = 1;
  /** Room for the axes' labels. */
  margin = 0;
  /** The size of two tiles, of a wall between rooms, and of a room. */
  pitch = 2;
  thin = 1;
  room = 1;
  left = 0;
  top = 0;

  /** @param {Pick<Header, "rows" | "columns" | "lattice">} maze @param {number} width @param {number} height @param {number} ratio */
  fit({ rows, columns, lattice }, width, height, ratio) {
    if (rows !== this.rows || columns !== this.columns) this.reset();
    const margin = (Math.min(width, height) < 180 * ratio ? 2 : 24) * ratio;
    Object.assign(this, { rows, columns, lattice, width, height, ratio, margin });
    const pitches = (/** @type {number} */ tiles) => (lattice ? (tiles - 1) / 2 + 0.2 : tiles / 2);
    const largest = LARGEST_ROOM * ratio * (lattice ? 1 : 2);
    const [across, down] = [width - margin - 2, height - margin - 2];
    const fitting = Math.max(0.01, Math.min(across / pitches(columns), down / pitches(rows), largest));
    this.zoom = clamp(this.zoom, 1, Math.max(2, (1.5 * largest) / fitting));
    // Whole pixels keep every wall equally thick.
    const pitch = fitting * this.zoom;
    const unit = lattice ? 1 : 2;
    this.pitch = pitch > 10 ? Math.floor(pitch / unit) * unit : pitch;
    const wall = Math.max(1, Math.round(this.pitch * 0.13));
    this.thin = lattice ? Math.min(wall, this.pitch / 2) : this.pitch / 2;
    this.room = this.pitch - this.thin;
    [this.left, this.top] = [across, down].map((space, axis) => {
      const size = this.edge(axis ? rows : columns);
      const slack = Math.min(0.5, space / 2 / size);
      this.centre[axis] = clamp(this.centre[axis], slack, 1 - slack);
      return Math.round(margin + space / 2 - this.centre[axis] * size);
    });
  }

  reset() {
    this.zoom = 1;
    this.centre = [0.5, 0.5];
  }

  /** How far a row or column begins from the maze's edge. @param {number} index */
  edge(index) {
    return (index >> 1) * this.pitch + (index & 1) * this.thin;
  }

  /** The row or column at a distance from the maze's edge. @param {number} distance */
  index(distance) {
    const pair = Math.floor(distance / this.pitch);
    return 2 * pair + (distance - pair * this.pitch >= this.thin ? 1 : 0);
  }

  /** The middle of a row or column. @param {number} index */
  middle(index) {
    return this.edge(index) + (index & 1 ? this.room : this.thin) / 2;
  }

  /** @param {number} tile */
  x(tile) {
    return this.left + this.middle(tile % (this.columns + 1));
  }

  /** @param {number} tile */
  y(tile) {
    return this.top + this.middle(Math.floor(tile / (this.columns + 1)));
  }

  /** Whether a tile is one of a lattice's thin ones. @param {number} tile */
  isThin(tile) {
    const stride = this.columns + 1;
    return this.lattice && !((tile % stride) & Math.floor(tile / stride) & 1);
  }

  /** The tile under a point, or -1. A thin wall is as easy to hit as half a room.
   * @param {number} x @param {number} y */
  tileAt(x, y) {
    const reach = this.lattice ? Math.max(0, (this.pitch / 3 - this.thin) / 2) : 0;
    const index = (/** @type {number} */ distance) =>
      [this.index(distance - reach), this.index(distance + reach)].find((i) => !(i & 1)) ??
      this.index(distance);
    const [row, column] = [index(y - this.top), index(x - this.left)];
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * (this.columns + 1) + column : -1;
  }

  /** Pan as little as will bring a tile into view. @param {number} tile */
  reveal(tile) {
    const [x, y, inset] = [this.x(tile), this.y(tile), this.margin + this.room];
    this.pan(clamp(x, inset, this.width - inset) - x, clamp(y, inset, this.height - inset) - y);
  }

  /** The first and last rows, then columns, on the canvas. */
  visible() {
    const span = (/** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ count) =>
      [this.index(-from), this.index(size - from)].map((index) => clamp(index, 0, count - 1));
    return [...span(this.top, this.height, this.rows), ...span(this.left, this.width, this.columns)];
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.centre[0] -= dx / this.edge(this.columns);
    this.centre[1] -= dy / this.edge(this.rows);
  }

  /** Zoom, keeping one point still. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const { width, height, ratio, margin } = this;
    const [dx, dy] = [x - (width + margin - 2) / 2, y - (height + margin - 2) / 2];
    this.pan(-dx, -dy);
    const held = [...this.centre];
    this.zoom *= factor;
    this.fit(this, width, height, ratio);
    this.centre = held;
    this.pan(dx, dy);
  }
}
