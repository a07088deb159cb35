/**
 * Where a visitor's own code runs. Python there can do whatever JavaScript can, so its
 * worker is started by a frame with no origin (hence no storage and no way into the
 * page) whose policy, which the worker inherits, allows no network.
 */

import { element } from "../dom.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const RELAY = `addEventListener("message", ({ data, ports }) => {
  new Worker(data, { type: "module" }).postMessage(null, [...ports]);
}, { once: true });`;

/** @type {import("./python.js").Host} */
export function sandboxed(address, port) {
  const frame = element("iframe", {
    hidden: true,
    sandbox: "allow-scripts",
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`,
    onload: () => frame.contentWindow?.postMessage(address, "*", [port]),
  });
  document.body.append(frame);
  return () => frame.remove();
}
