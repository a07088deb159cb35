/** Keeps the traces that the page wants, and has Python record them, the most wanted first. */

import { MINE, settingsFor } from "../settings.js";
import { Trace } from "../trace/trace.js";
import { Python } from "./python.js";
import { sandboxed } from "./sandbox.js";

/** @typedef {{act: string, settings: Settings, trace: Trace, number: number, python?: Python}} Job */

/** How long the visitor's own code may run without yielding a slice. */
const OWN_CODE_MS = 12_000;
/** A worker that takes this long over one slice of a built-in has died without a word. */
const SLICE_MS = 20_000;
/** How long it may go on once nobody wants its result. */
const GRACE_MS = 400;

export class Studio {
  python = new Python();
  sandbox = new Python(sandboxed, ["library"]);
  /** The visitor's own code, set only by pressing Run. */
  approved = "";
  /** @type {Error | undefined} Why Python failed, until a retry. */ failure;
  /** Nothing is recorded, and Python is not fetched, until this is called. */
  wake = () => {};
  /** @type {Promise<void>} */
  awake = new Promise((resolve) => {
    this.wake = resolve;
  });
  /** @type {Map<string, Job>} */ #jobs = new Map();
  /** @type {Job[][]} Jobs by rank. Those of one rank take turns. */ #ranks = [];
  /** @type {Set<Python>} */ #busy = new Set();
  /** @type {Job[]} */ #lasting = [];
  #count = 0;

  /** @param {() => void} onchange */
  constructor(onchange) {
    this.onchange = onchange;
    this.python.onchange = this.sandbox.onchange = onchange;
  }

  /** The job for an act: the same one for as long as its settings stay the same.
   * @param {string} act @param {Settings} all */
  job(act, all) {
    const settings = settingsFor(act, all);
    if (Object.values(settings).includes(MINE)) settings.source = this.approved;
    const key = JSON.stringify([act, settings]);
    const job = this.#jobs.get(key) ?? { act, settings, trace: new Trace(), number: ++this.#count };
    if (settings.source === "") job.trace.append({ ending: { problem: { key: "page.press-run" } } });
    this.#jobs.set(key, job);
    return job;
  }

  /** Never forget this job. @param {Job} job */
  keep(job) {
    this.#lasting.push(job);
    return job;
  }

  /** Record these, and forget all others. @param {Job[][]} ranks @param {Job[]} kept not to record now */
  want(ranks, kept = []) {
    this.#ranks = ranks;
    const wanted = new Set([...ranks.flat(), ...kept, ...this.#lasting]);
    for (const job of this.#jobs.values()) if (!wanted.has(job)) this.forget(job);
    this.resume();
  }

  /** @param {Job} job */
  forget(job) {
    for (const [key, each] of this.#jobs) if (each === job) this.#jobs.delete(key);
    this.#release(job);
  }

  resume() {
    for (const python of [this.python, this.sandbox]) this.#pump(python);
  }

  /** The job that is being recorded or is next, if any. */
  get pending() {
    return this.#ranks.flat().find(({ trace }) => !trace.ending && !trace.waiting);
  }

  /** @param {Job} job */
  pythonFor(job) {
    return "source" in job.settings ? this.sandbox : this.python;
  }

  /** End a job: with its best result so far if it has one, or else where it is. @param {Job} job */
  stop(job) {
    if (job.python === this.python && job.trace.header?.stoppable && !job.trace.stopping) {
      job.trace.stopping = true;
      this.python.ask("stop", [job.number]).catch(() => {});
      return;
    }
    // The later acts would only do the cancelled work again.
    const cancelled = job.act === "generate" ? this.#ranks.flat() : [job];
    for (const each of cancelled) if (!each.trace.ending) this.#cancel(each);
    this.onchange();
  }

  /** Give a waiting run its input. It then is the job for these settings.
   * @param {Job} job @param {string} input @param {Settings} settings */
  async send(job, input, settings) {
    job.trace.waiting = false;
    this.#busy.add(this.python);
    const successor = this.job(job.act, settings);
    for (const [key, each] of this.#jobs) {
      if (each === job) this.#jobs.delete(key);
      if (each === successor) this.#jobs.set(key, Object.assign(job, { settings: successor.settings }));
    }
    await this.#record(this.python, job, () => this.python.ask("send", [job.number, input]));
    this.#busy.delete(this.python);
    this.resume();
  }

  /** Let this code run, afresh even if it has run before. @param {string} source */
  approve(source) {
    this.approved = source;
    for (const job of this.#jobs.values()) if ("source" in job.settings) this.forget(job);
  }

  /** The visitor's code may never give way, so only ending its Python is sure to stop it. */
  haltOwnCode() {
    for (const job of this.#jobs.values()) {
      if ("source" in job.settings && !job.trace.ending) this.#cancel(job);
    }
    if (this.sandbox.busy) this.#restartSandbox();
    this.onchange();
  }

  #restartSandbox() {
    this.sandbox.end(new DOMException("", "AbortError"));
    this.sandbox.ready().catch(() => {});
  }

  /** @param {Job} job */
  #cancel(job) {
    job.trace.append({ ending: { problem: { key: "page.stopped" } } });
    this.#release(job);
  }

  /** Ask the sandbox. If the visitor's code brings it down, the reply says so.
   * @param {string} name @param {unknown[]} values */
  askSandbox(name, values) {
    return this.sandbox
      .ask(name, values, { patience: 2.5 * OWN_CODE_MS })
      .catch((error) => ({ problem: downfall(error) }));
  }

  /** Start again after a failure. What was whole stays. */
  retry() {
    this.failure = undefined;
    for (const job of this.#jobs.values()) if (!job.trace.ending) this.forget(job);
  }

  /** @param {Job} job */
  #release(job) {
    const { python } = job;
    job.python = undefined;
    if (python?.state !== "ready") return;
    const stuck = python === this.sandbox && setTimeout(() => this.#restartSandbox(), GRACE_MS);
    python
      .ask("drop", [job.number])
      .catch(() => {})
      .finally(() => stuck && clearTimeout(stuck));
  }

  /** @param {Python} python */
  async #pump(python) {
    if (this.#busy.has(python)) return;
    this.#busy.add(python);
    await this.awake;
    for (let turn = 0; !(this.failure && python === this.python); turn++) {
      const open = (/** @type {Job} */ job) =>
        !job.trace.ending && !job.trace.waiting && this.pythonFor(job) === python;
      const rank = this.#ranks.map((jobs) => jobs.filter(open)).find((jobs) => jobs.length);
      if (!rank) break;
      const job = rank[turn % rank.length];
      const request = job.python ? [job.number] : [job.number, job.act, job.settings];
      const name = job.python ? "advance" : "begin";
      const patience = python === this.sandbox ? OWN_CODE_MS : job.python ? SLICE_MS : undefined;
      job.python = python;
      await this.#record(python, job, () => python.ask(name, request, { patience }));
    }
    this.#busy.delete(python);
  }

  /** @param {Python} python @param {Job} job @param {() => Promise<Slice>} nextSlice */
  async #record(python, job, nextSlice) {
    try {
      const slice = await nextSlice();
      if (job.python) job.trace.append(slice);
      if (slice.ending) job.python = undefined;
    } catch (error) {
      this.#lose(python, /** @type {Error} */ (error));
    }
    this.onchange();
  }

  /** @param {Python} python @param {Error} error */
  #lose(python, error) {
    if (python === this.python) this.failure = error;
    else {
      for (const lost of [...this.#jobs.values()].filter((job) => job.python === python)) {
        lost.python = undefined;
        // A job that was only waiting behind a cancelled one begins again.
        if (error.name !== "AbortError" || lost.trace.header)
          lost.trace.append({ ending: { problem: downfall(error) } });
      }
    }
  }
}

/** Why the sandbox ended. @param {Error} error @returns {Message} */
function downfall({ name }) {
  return {
    key: { TimeoutError: "page.own-code-hung", AbortError: "page.stopped" }[name] ?? "page.own-code-died",
  };
}
