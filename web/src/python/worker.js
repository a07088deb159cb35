/**
 * Python, off the main thread. The runtime arrives as bytes, so the same worker serves
 * the site, the single file and the sandbox, which has no network.
 */

import { expose, transfer } from "comlink";
import { loadPyodide } from "pyodide";
import { unpacked } from "../gzip.js";

const HOME = "https://runtime.invalid/";

/** @type {(name: string, json: string, ...blobs: unknown[]) => any} */
let call;
/** @type {(bytes: Uint8Array) => unknown} */
let asBytes;

/** @type {Record<string, (bytes: Uint8Array<ArrayBuffer>) => unknown>} What each gzipped file becomes. */
const PREPARING = {
  wasm: (bytes) => WebAssembly.compileStreaming(unpacked(bytes, "application/wasm")),
  // Not by way of a Blob: WebKit cannot read one in a worker that has no origin.
  glue: async (bytes) => import(`data:text/javascript,${encodeURIComponent(await unpacked(bytes).text())}`),
  core: (bytes) => unpacked(bytes).arrayBuffer(),
  library: (bytes) => unpacked(bytes).arrayBuffer(),
};
/** @type {Record<string, any>} */
const parts = {};

const api = {
  /** Take one file, while the others are still on their way.
   * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  async prepare(name, bytes) {
    parts[name] = await PREPARING[name](bytes);
  },

  async boot() {
    // The loader asks for two files by address, and the WebAssembly is compiled already.
    Object.assign(globalThis, {
      fetch: async (/** @type {URL} */ url) => {
        if (!String(url).startsWith(HOME)) throw new TypeError("There is no network here.");
        return new Response(String(url).endsWith(".zip") ? parts.core : null);
      },
    });
    /** @type {import("pyodide").PyodideAPI} */
    const pyodide = await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (parts.wasm), imports);
        // The loader only logs a module that will not start, and then never settles.
        instance.catch(reject);
        return { module: parts.wasm, instance: await instance };
      };
      loadPyodide({
        indexURL: HOME,
        createPyodideModule: parts.glue.default,
        lockFileContents: JSON.stringify({ info: { abi_version: ABI_VERSION }, packages: {} }),
      }).then(resolve, reject);
    });
    if (parts.library) {
      pyodide.FS.writeFile("/lib/library.zip", new Uint8Array(parts.library));
      pyodide.pyimport("sys").path.append("/lib/library.zip");
    }
    call = pyodide.pyimport("mazehunt.browser").call;
    asBytes = pyodide.pyimport("operator").methodcaller("to_bytes");
  },

  /** @param {string} name @param {string} json @param {Uint8Array[]} blobs */
  call(name, json, blobs) {
    const proxies = blobs.map((blob) => asBytes(blob));
    const reply = call(name, json, ...proxies);
    /** @type {[string, ...Uint8Array[]]} */
    const [text, ...arrays] = reply.toJs();
    for (const proxy of [reply, ...proxies]) proxy.destroy();
    return transfer(
      [text, ...arrays],
      arrays.map((array) => array.buffer),
    );
  },
};

/** @typedef {typeof api} Api */

// The page hands over a private port, so code in the sandbox cannot address the page.
addEventListener("message", ({ ports }) => expose(api, ports[0]), { once: true });
