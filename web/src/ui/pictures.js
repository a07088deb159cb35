/** The view as a PNG, and a range of steps as a GIF. */

import { breathe, element } from "../dom.js";
import { plain } from "../texts.js";
import { sentence } from "../trace/words.js";
import { css } from "../view/colours.js";
import { View } from "../view/view.js";

/** @import { Trace } from "../trace/trace.js" */

const [GIF_WIDTH, MOST_FRAMES, CAPTION] = [720, 240, 52];

/** Draws traces side by side, as they are on screen, over the step's sentence. */
class Sheet {
  /** @param {View[]} shown @param {number} scale */
  constructor(shown, scale) {
    const { clientWidth, clientHeight } = shown[0].canvas;
    this.across = Math.min(2, shown.length);
    this.size = [clientWidth, clientHeight];
    this.scale = scale;
    this.traces = shown.flatMap((view) => view.scene?.trace ?? []);
    this.views = shown.map(({ camera }) => {
      const view = new View(element("canvas"));
      Object.assign(view.camera, camera, { centre: [...camera.centre] });
      return view;
    });
    const [width, height] = [clientWidth * this.across, clientHeight * Math.ceil(shown.length / 2)];
    this.canvas = element("canvas", {
      width: Math.round(width * scale),
      height: Math.round(height * scale + CAPTION * Math.max(1, scale)),
    });
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { willReadFrequently: true })
    );
  }

  /** @param {number} step */
  draw(step) {
    const { context, canvas, scale, size } = this;
    context.fillStyle = css("desk");
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const [i, trace] of this.traces.entries()) {
      const view = this.views[i].seek(trace, step);
      view.draw(size[0], size[1], scale);
      context.drawImage(view.canvas, (i % 2) * view.canvas.width, (i >> 1) * view.canvas.height);
    }
    const lead = this.traces.reduce((a, b) => (b.steps > a.steps ? b : a));
    this.#caption(plain(sentence(lead, Math.min(step, lead.steps))));
    return this;
  }

  /** @param {string} words */
  #caption(words) {
    const { context, canvas } = this;
    const unit = Math.max(1, this.scale);
    const room = canvas.width - 24 * unit;
    Object.assign(context, {
      font: `${14 * unit}px Inter, system-ui, sans-serif`,
      fillStyle: css("ink"),
      textAlign: "center",
    });
    const middle = Math.floor(words.length / 2);
    const space = words.indexOf(" ", middle);
    const cut = space < 0 || space > middle + 15 ? middle : space;
    const lines = context.measureText(words).width > room ? [words.slice(0, cut), words.slice(cut)] : [words];
    for (const [i, line] of lines.entries()) {
      context.fillText(line, canvas.width / 2, canvas.height - (CAPTION - 22 - 19 * i) * unit, room);
    }
  }
}

/** @param {View[]} views @param {number} step @returns {Promise<Blob>} */
export function png(views, step) {
  const { canvas } = new Sheet(views, 2).draw(step);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/**
 * A long range is sampled evenly.
 * @param {View[]} views @param {number} first @param {number} last
 * @param {(share: number) => boolean} progress returns whether to go on
 */
export async function gif(views, first, last, progress) {
  const { GIFEncoder, quantize, applyPalette } = await import("gifenc/dist/gifenc.esm.js");
  const sheet = new Sheet(
    views,
    Math.min(1, GIF_WIDTH / (views[0].canvas.clientWidth * Math.min(2, views.length))),
  );
  const { width, height } = sheet.canvas;
  const pixelsAt = (/** @type {number} */ share) =>
    sheet.draw(Math.round(first + (last - first) * share)).context.getImageData(0, 0, width, height).data;
  const samples = [0.1, 0.4, 0.7, 0.9, 1].map(pixelsAt);
  const palette = quantize(new Uint8Array(await new Blob(samples).arrayBuffer()), 255);
  const encoder = GIFEncoder();
  const frames = Math.min(MOST_FRAMES, last - first + 1);
  const unchanged = palette.length;
  /** @type {Uint8Array | undefined} */
  let before;
  for (let frame = 0; frame < frames; frame++) {
    if (!progress(frame / frames)) return;
    /** @type {Uint8Array} */
    const now = applyPalette(pixelsAt(frame / Math.max(1, frames - 1)), palette);
    const changes = now.slice();
    // What has not changed is left transparent, which makes the file many times smaller.
    for (let i = 0; before && i < now.length; i++) if (now[i] === before[i]) changes[i] = unchanged;
    const delay = frame === frames - 1 ? 2500 : Math.min(1000, Math.max(70, 12_000 / frames));
    const colours = frame ? {} : { palette: [...palette, [0, 0, 0]] };
    encoder.writeFrame(changes, width, height, {
      ...colours,
      delay,
      dispose: 1,
      transparent: true,
      transparentIndex: unchanged,
    });
    before = now;
    await breathe();
  }
  encoder.finish();
  return encoder.bytes();
}
