/** Files in: their text, or a picture's grey pixels. */

import { catalogue } from "../catalogue.js";
import { element } from "../dom.js";

/** @typedef {{name: string, text?: string, size?: number[], grey?: Uint8Array, problem?: Message}} Content */

/** @param {File} file @returns {Promise<Content>} */
export async function contentOf(file) {
  const { name } = file;
  const { bytes, pixels } = catalogue.limits;
  const refused = (/** @type {string} */ key, limit = 0) => ({
    name,
    problem: { key, values: { name, limit } },
  });
  if (file.size > bytes) return refused("page.file-too-large", Math.floor(bytes / 1e6));
  const address = URL.createObjectURL(file);
  try {
    if (!file.type.startsWith("image/")) return { name, text: await file.text() };
    // Loading reads only the header, so a picture that is too large is never decoded.
    const image = element("img", { src: address });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const size = [image.naturalWidth, image.naturalHeight];
    if (size[0] * size[1] > pixels) return refused("page.picture-too-large", pixels);
    return { name, size, grey: greyOf(image, size) };
  } catch {
    return refused("page.file-unreadable");
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @param {HTMLImageElement} image @param {number[]} size */
function greyOf(image, [width, height]) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    element("canvas", { width, height }).getContext("2d")
  );
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let i = 0; i < grey.length; i++)
    grey[i] = (77 * data[4 * i] + 150 * data[4 * i + 1] + 29 * data[4 * i + 2]) >> 8;
  return grey;
}
