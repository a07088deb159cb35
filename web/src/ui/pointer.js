/** Pointing at the maze by mouse, touch or keys: inspecting, panning, zooming and tools. */

import { byId, clamp } from "../dom.js";
import { plain } from "../texts.js";
import { tileReport } from "../trace/words.js";

/** @import { View } from "../view/view.js" */
/**
 * What a press on a tile does. It returns what a drag from there does, or nothing to pan.
 * @typedef {{move: (tile: number) => void, end: () => void}} Drag
 * @typedef {(view: View, tile: number) => Drag | undefined} Tool
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Pointer {
  /** @type {Tool | undefined} */ tool;
  /** @type {Set<(view: View, tile: number) => void>} Told of a press that did not drag. */
  taps = new Set();
  /** @type {View | undefined} */ #view;
  #tile = -1;
  /** @type {Drag | undefined} */ #drag;
  /** @type {Map<number, number[]>} */ #touches = new Map();
  #travel = 0;
  #exploring = false;
  #byKeys = false;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {View} view */
  watch(view) {
    const { canvas, camera } = view;
    const point = (/** @type {MouseEvent} */ { offsetX, offsetY }) => [
      offsetX * camera.ratio,
      offsetY * camera.ratio,
    ];
    const under = (/** @type {MouseEvent} */ event) => camera.tileAt(point(event)[0], point(event)[1]);

    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#touches.set(event.pointerId, point(event));
      this.#travel = this.#touches.size > 1 ? Number.POSITIVE_INFINITY : 0;
      this.#letGo();
      this.#pointAt(view, under(event));
      if (!this.#travel && !event.button && this.#tile >= 0) this.#drag = this.tool?.(view, this.#tile);
    };
    canvas.onpointermove = (event) => {
      this.#byKeys = false;
      if (this.#touches.has(event.pointerId) && !this.#drag) this.#glide(view, event.pointerId, point(event));
      else this.#pointAt(view, under(event));
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const tapped = this.#touches.delete(event.pointerId) && this.#travel < 8 && event.type === "pointerup";
      if (tapped && !this.#drag) this.#tap(view);
      this.#letGo();
    };
    canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.#pointAt(view, -1);
    // Reached by Tab, the maze takes the arrow keys. After a click they still step the timeline.
    canvas.onfocus = () => {
      this.#exploring = canvas.matches(":focus-visible");
    };
    canvas.onblur = () => {
      this.#letGo();
      this.#pointAt(view, -1);
    };
    canvas.onwheel = (event) => {
      // Where the page itself scrolls, a plain wheel is for scrolling.
      const scrolls = this.app.settings.embed || document.documentElement.scrollHeight > innerHeight + 1;
      if (scrolls && !event.ctrlKey) return;
      event.preventDefault();
      camera.zoomBy(Math.exp(-clamp(event.deltaY, -100, 100) / 300), point(event)[0], point(event)[1]);
      this.app.reframe();
    };
    canvas.onkeydown = (event) => this.#key(view, event) && event.preventDefault();
    canvas.onkeyup = ({ key }) => key === "Shift" && this.#letGo();
  }

  /** Say what is known about the tile pointed at. */
  report() {
    const [tip, view] = [byId("tip"), this.#view];
    tip.hidden = !view?.scene || this.#tile < 0;
    if (!view?.scene || tip.hidden) return;
    const { camera, canvas } = view;
    const words = plain(tileReport(view.scene, this.#tile));
    if (tip.textContent !== words) tip.textContent = words;
    const quiet = !this.#byKeys || this.app.player.playing || byId("spoken").textContent === words;
    if (!quiet) byId("spoken").textContent = words;
    const { left, top } = canvas.getBoundingClientRect();
    const x = left + camera.x(this.#tile) / camera.ratio - tip.offsetWidth / 2;
    const y = top + (camera.y(this.#tile) - camera.room / 2) / camera.ratio - tip.offsetHeight - 8;
    tip.style.translate = `${clamp(x, 4, innerWidth - tip.offsetWidth - 4)}px ${Math.max(4, y)}px`;
  }

  /** @param {View} view @param {number} tile */
  #pointAt(view, tile) {
    if (view === this.#view && tile === this.#tile) return;
    if (this.#view) this.#view.pointed = [];
    [this.#view, this.#tile] = [view, tile];
    view.pointed = tile < 0 ? [] : [tile];
    if (tile >= 0) this.#drag?.move(tile);
    this.app.refresh();
  }

  /** @param {View} view */
  #tap(view) {
    if (this.#tile >= 0) for (const listener of this.taps) listener(view, this.#tile);
  }

  #letGo() {
    this.#drag?.end();
    this.#drag = undefined;
  }

  /** One finger pans; two also zoom. @param {View} view @param {number} id @param {number[]} to */
  #glide({ camera }, id, [x, y]) {
    const [fromX, fromY] = this.#touches.get(id) ?? [x, y];
    const other = [...this.#touches].find(([each]) => each !== id)?.[1];
    this.#touches.set(id, [x, y]);
    this.#travel += Math.hypot(x - fromX, y - fromY) / camera.ratio;
    if (other) {
      const [ox, oy] = other;
      camera.zoomBy(
        Math.hypot(x - ox, y - oy) / (Math.hypot(fromX - ox, fromY - oy) || 1),
        (x + ox) / 2,
        (y + oy) / 2,
      );
    }
    camera.pan((x - fromX) / this.#touches.size, (y - fromY) / this.#touches.size);
    this.app.reframe();
  }

  /** Arrows move a cursor, Enter presses, and Shift with arrows drags.
   * @param {View} view @param {KeyboardEvent} event @returns whether the key was used */
  #key(view, { key, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented }) {
    const { camera, scene } = view;
    const zoom = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 }[key];
    if (!scene || ctrlKey || metaKey || altKey || defaultPrevented) return false;
    const here = this.#tile >= 0 && this.#view === view ? this.#tile : (scene.marks?.start ?? 0);
    if (zoom !== undefined) camera.zoomBy(zoom, camera.x(here), camera.y(here));
    else if (key === "Enter") {
      this.#pointAt(view, here);
      const drag = this.tool?.(view, here);
      if (drag) drag.end();
      else this.#tap(view);
    } else if (key in ARROWS && (this.tool || this.#exploring)) {
      if (shiftKey) this.#drag ??= this.tool?.(view, here);
      const [row, column] = scene.trace.position(here).map((index, axis) => index + ARROWS[key][axis]);
      this.#pointAt(
        view,
        clamp(row, 0, camera.rows - 1) * (camera.columns + 1) + clamp(column, 0, camera.columns - 1),
      );
      camera.reveal(this.#tile);
      byId("spoken").textContent = plain(tileReport(scene, this.#tile));
    } else return false;
    this.#byKeys = true;
    this.app.refresh();
    return true;
  }
}
