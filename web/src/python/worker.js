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

const api = {
  /** @param {Record<string, Uint8Array<ArrayBuffer>>} files gzipped */
  async boot(files) {
    // The loader asks for two files by address; nothing else is ever fetched.
    const wasm = unpacked(files.wasm, "application/wasm");
    const core = unpacked(files.core);
    Object.assign(globalThis, {
      fetch: async (/** @type {URL} */ url) => {
        if (!String(url).startsWith(HOME)) throw new TypeError("There is no network here.");
        return String(url).endsWith(".wasm") ? wasm : core;
      },
    });
    // Not by way of a Blob: WebKit cannot read one in a worker that has no origin.
    const glue = unpacked(files.glue)
      .text()
      .then((text) => import(`data:text/javascript,${encodeURIComponent(text)}`));
    // The loader only logs a module that will not compile, and then never settles.
    const unsound = new Promise((_, reject) => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiateStreaming(...given);
        instance.catch(reject);
        return instance;
      };
    });
    const loading = loadPyodide({
      indexURL: HOME,
      createPyodideModule: async (settings) => (await glue).default(settings),
      lockFileContents: JSON.stringify({ info: { abi_version: ABI_VERSION }, packages: {} }),
    });
    const pyodide = await Promise.race([loading, unsound.then(() => loading)]);
    if (files.library) {
      const library = await unpacked(files.library).arrayBuffer();
      pyodide.FS.writeFile("/lib/library.zip", new Uint8Array(library));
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
