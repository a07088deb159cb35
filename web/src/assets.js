/**
 * The files that the build made. Each is gzipped under a hashed name, so that it is
 * small on any host. In the single-file page their addresses are data: URLs.
 */

import { unpacked } from "./gzip.js";

/** @type {Record<string, {url: string, size: number}>} */
export const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

/**
 * An asset's gzipped bytes, whole.
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] told of each part that arrives
 */
export async function packedAsset(name, onBytes) {
  const { url, size } = manifest[name];
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (filled + part.value.length <= size) bytes.set(part.value, filled);
    filled += part.value.length;
    onBytes?.(part.value.length);
  }
  if (filled !== size) throw new Error(`${name}: ${filled} of ${size} bytes`);
  return bytes;
}

/** @param {string} name */
export async function asset(name) {
  return unpacked(await packedAsset(name));
}
