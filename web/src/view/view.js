/** One trace on one canvas. A view has no globals, so several can race side by side. */

import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { css } from "./colours.js";
import { drawAxes, drawOutlines, drawValues } from "./details.js";
import { plot, polylines, stroke } from "./lines.js";
import { drawFurniture, drawMark } from "./marks.js";
import { Raster } from "./raster.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Trace } from "../trace/trace.js" */

export class View {
  /** @type {Scene | undefined} */ scene;
  /** @type {number[]} Tiles that the visitor is pointing at. */ pointed = [];
  /** Whether to draw even a lattice with square tiles, which are easier to edit. */
  square = false;
  /** @type {ImageData | undefined} */ #image;
  #raster = new Raster();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas, camera = new Camera()) {
    this.canvas = canvas;
    this.camera = camera;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** Go to a step, or to the trace's last if it has fewer. @param {Trace} trace @param {number} step */
  seek(trace, step) {
    const from = this.scene?.trace === trace ? this.scene : trace.keyframes[0]?.copy();
    this.scene = from?.at(Math.min(step, trace.steps));
    return this;
  }

  /** Draw the scene at a size in CSS pixels. */
  draw(
    width = this.canvas.clientWidth,
    height = this.canvas.clientHeight,
    ratio = Math.min(2, devicePixelRatio),
  ) {
    const { canvas, context, camera, scene } = this;
    const [across, down] = [width, height].map((size) => Math.max(1, Math.round(size * ratio)));
    if (this.#image?.width !== across || this.#image.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      this.#image = new ImageData(across, down);
    }
    if (!scene?.trace.header) return context.clearRect(0, 0, across, down);
    camera.fit({ ...scene.trace.header, ...(this.square && { lattice: false }) }, across, down, ratio);

    const shapes = scene.stages.flatMap((stage) => stage.shapes);
    const lines = shapes.flatMap((shape) => (shape.type === "Mark" ? [] : polylines(scene, shape)));
    const points = lines.reduce((sum, line) => sum + line.tiles.length, 0);
    const crowded = camera.pitch < 8 * ratio && points > 3000;
    const stroked = new Set(lines.filter((line) => !crowded || isCoarse(camera, line.tiles)));
    this.#raster.paint(this.#image, camera, scene);
    const fine = lines.filter((line) => !stroked.has(line));
    if (fine.length) plot(this.#image, camera, fine);
    context.putImageData(this.#image, 0, 0);

    const brush = new Brush(context, camera);
    drawOutlines(brush, scene);
    for (const line of stroked) stroke(brush, line);
    drawStanding(
      brush,
      scene,
      shapes.filter((shape) => shape.type === "Mark"),
    );
    brush.figures(this.pointed, "square", brush.size(0.5, 4), "", css("ink"), 2.5 * ratio);
    drawAxes(brush);
  }
}

/** All that stands on the tiles, lowest first. @param {Brush} brush @param {Scene} scene @param {Mark[]} marks */
function drawStanding(brush, scene, marks) {
  const { marks: furniture, trace } = scene;
  const taken = marks
    .filter(({ look }) => look === "taken")
    .flatMap(({ source, place }) => scene.events(source).flatMap((event) => trace.tiles(event, place)));
  for (const mark of marks) if (mark.look === "dot") drawMark(brush, scene, mark);
  drawValues(brush, scene);
  if (furniture) drawFurniture(brush, furniture, new Set(taken));
  for (const mark of marks) if (mark.look !== "taken" && mark.look !== "dot") drawMark(brush, scene, mark);
}

/** Whether a line leaps between distant tiles, so that it must be stroked.
 * @param {Camera} camera @param {number[]} tiles */
function isCoarse(camera, tiles) {
  const leap = (/** @type {number} */ i) =>
    Math.abs(camera.x(tiles[i]) - camera.x(tiles[i + 1])) +
    Math.abs(camera.y(tiles[i]) - camera.y(tiles[i + 1]));
  return [0, tiles.length >> 1, tiles.length - 2].some((i) => leap(i) > camera.pitch * 1.5);
}
