/** A Python that starts when first asked, and can be stopped and started again. */

import { transfer, wrap } from "comlink";
import { asset, manifest, packedAsset } from "../assets.js";

/** @import { Remote } from "comlink" */
/** @import { Api } from "./worker.js" */
/**
 * Starts a worker from its address, gives it the port, and returns the way to end it.
 * @typedef {(address: string, port: MessagePort, died: (reason: string) => void) => () => void} Host
 */

/** The loader never settles if the runtime is unsound, so it gets this long. */
const BOOT_MS = 60_000;

/** @type {Host} */
function plainWorker(address, port, died) {
  const worker = new Worker(address, { type: "module" });
  worker.onerror = (event) => died(event.message ?? "the worker failed");
  worker.postMessage(null, [port]);
  return () => worker.terminate();
}

/** A reply's JSON, with the byte arrays that follow it in their places. @param {(string | Uint8Array)[]} reply */
export function parsed(reply) {
  return JSON.parse(String(reply[0]), (_, value) =>
    typeof value?.blob === "number" ? reply[value.blob] : value,
  );
}

export class Python {
  /** @type {"off" | "loading" | "ready"} */ state = "off";
  /** How much of the runtime has arrived, from 0 to 1. */
  progress = 0;
  onchange = () => {};
  /** @type {Promise<Remote<Api>> | undefined} */ #remote;
  /** @type {Set<(reason: Error) => void>} */ #waiting = new Set();
  #end = () => {};

  /** @param {string[]} extras assets beyond the runtime */
  constructor(host = plainWorker, extras = []) {
    this.host = host;
    this.files = ["wasm", "glue", "core", ...extras];
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  ready() {
    this.#remote ??= this.#unlessEnded(this.#start());
    return this.#remote;
  }

  async #start() {
    const life = new AbortController();
    const { signal } = life;
    this.#end = () => life.abort();
    Object.assign(this, { state: "loading", progress: 0 });
    const total = this.files.reduce((sum, name) => sum + manifest[name].size, 0);
    const arrived = (/** @type {number} */ bytes) => {
      signal.throwIfAborted();
      this.progress += bytes / total;
      this.onchange();
    };
    const { port1, port2 } = new MessageChannel();
    /** @type {Remote<Api>} */
    const remote = wrap(port1);
    const worker = asset("worker").then(async (response) => {
      const address = `data:text/javascript,${encodeURIComponent(await response.text())}`;
      signal.throwIfAborted();
      signal.onabort = this.host(address, port2, (reason) => this.end(new Error(reason)));
    });
    const files = this.files.map(async (name) => {
      const bytes = await packedAsset(name, arrived);
      signal.throwIfAborted();
      await this.#unlessEnded(remote.prepare(name, transfer(bytes, [bytes.buffer])), BOOT_MS);
    });
    await Promise.all([worker, ...files]);
    signal.throwIfAborted();
    await this.#unlessEnded(remote.boot(), BOOT_MS);
    this.state = "ready";
    this.onchange();
    return remote;
  }

  /**
   * Ask mazehunt/browser.py. Any failure ends this Python, since its state is then unknown.
   * @param {string} name @param {unknown[]} values
   * @param {{blobs?: Uint8Array[], patience?: number}} [options] `patience` in milliseconds
   * @returns {Promise<any>}
   */
  async ask(name, values, { blobs = [], patience = 120_000 } = {}) {
    const remote = await this.ready();
    return parsed(await this.#unlessEnded(remote.call(name, JSON.stringify(values), blobs), patience));
  }

  /** Fail all that is waiting. The next request starts a new Python. @param {Error} reason */
  end(reason) {
    this.#end();
    this.#remote = undefined;
    this.state = "off";
    for (const fail of this.#waiting) fail(reason);
    this.#waiting.clear();
    this.onchange();
  }

  /** @template T @param {Promise<T>} work @param {number} [patience] @returns {Promise<T>} */
  #unlessEnded(work, patience) {
    return new Promise((resolve, reject) => {
      const fail = (/** @type {Error} */ error) => this.#waiting.has(reject) && this.end(error);
      const late = () => fail(new DOMException("Python did not answer.", "TimeoutError"));
      const timer = patience && setTimeout(late, patience);
      this.#waiting.add(reject);
      work.then(resolve, fail).finally(() => {
        clearTimeout(timer);
        this.#waiting.delete(reject);
        this.onchange();
      });
    });
  }
}
