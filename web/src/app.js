/**
 * The page's state. Data flows one way: settings → Python → traces → player → whatever
 * listens for "frame". "settings" is announced when they change, and then "opened" if all did.
 */

import { fragmentOf, stateOf } from "./address.js";
import { ACTS, catalogue } from "./catalogue.js";
import { END, Player } from "./player.js";
import { Studio } from "./python/studio.js";
import { lanesOf, raceOf, sameRun, settingsFor, tidy } from "./settings.js";
import { notify } from "./ui/notice.js";

/** @import { State } from "./address.js" */
/** @import { Job } from "./python/studio.js" */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Browsers limit how often the address may change. */
const ADDRESS_MS = 400;
/** When several steps pass in each frame, tables and code change only this often. */
const READING_MS = 250;

// Settings that go when what they belong to changes.
const OF_ONE_RUN = { work: "", keys: "", clicks: "" };
const OF_ONE_MAZE = { published: "", example: "" };

export class App extends EventTarget {
  /** @type {Settings} */ settings = {};
  studio = new Studio(() => this.refresh());
  player = new Player((act) => this.jobsOf(act).map((job) => job.trace));
  editing = false;
  /** @type {Assignment | undefined} */ assignment;
  /** Whether the page is on screen. An embed that is not does nothing. */
  visible = true;
  /** Until then, an unfinished trace is not drawn: the old picture is less of a jolt. */
  holdUntil = 0;
  /** Whether this frame may leave tables and code as they are. */
  skimming = false;
  #readAt = 0;
  /** @type {Map<string, Job[]>} */ #jobs = new Map();
  /** @type {Job | undefined} */ #mazeJob;
  #frame = 0;
  #drawnAt = 0;
  /** Whether anything but the player has changed since the last drawing. */
  #stale = false;
  #reframed = false;
  #addressTimer = 0;
  #plannedAct = "";
  /** Takes down the notice about the last link. */
  #dismiss = () => {};

  /** The jobs on show in an act: the lanes of its race, or else just one. @param {string} act */
  jobsOf(act) {
    return /** @type {Job[]} */ (this.#jobs.get(act));
  }

  /** The job that makes the maze for the later acts, whatever races in the first. */
  get mazeJob() {
    return /** @type {Job} */ (this.#mazeJob);
  }

  /** @returns {State} */
  get state() {
    const { act, step, target, atEnd, playing } = this.player;
    // A run that ended on the clock is repeated by the work that it did.
    const work = this.jobsOf("collect").map(({ trace }) => String(trace.ending?.work ?? ""));
    const lanes = lanesOf("collect", this.settings).map((lane, i) =>
      work[i] ? { ...lane, work: work[i] } : lane,
    );
    /** @type {Settings} */
    const done = lanes.length ? { race: raceOf("collect", lanes) } : work[0] ? { work: work[0] } : {};
    const settings = { ...this.settings, ...done };
    return { settings, act, step: atEnd || target === END ? END : Math.max(step, target), playing };
  }

  /** @param {string} type @param {() => unknown} listener */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /** Show the address's state. A damaged link leaves the opening hunt and a message. */
  async followAddress() {
    const { hash } = location;
    this.#dismiss();
    const opening = { settings: catalogue.opening, act: ACTS[0], step: 1, playing: true };
    const refuse = (/** @type {Message} */ reason) => {
      this.#dismiss = notify({ key: "page.link-damaged", values: { reason } });
      this.#show(opening);
    };
    const state = hash.length > 1 ? stateOf(hash) : opening;
    if ("key" in state) return refuse(state);
    this.#show(state);
    if (state === opening) return;
    const shown = this.settings;
    const all = Object.assign({}, ...ACTS.map((act) => settingsFor(act, shown)));
    await this.studio.awake;
    const { problem } = await this.ask("check", [all]);
    if (problem && this.settings === shown) refuse(problem);
  }

  /** Ask the page's Python. If it fails, the page says so and the reply is empty.
   * @param {string} name @param {unknown[]} values @param {Uint8Array[]} [blobs] */
  async ask(name, values, blobs) {
    try {
      return await this.studio.python.ask(name, values, { blobs });
    } catch (error) {
      this.studio.failure = /** @type {Error} */ (error);
      this.refresh();
      return {};
    }
  }

  /** Ask the Python that may run these settings: the sandbox, if they hold the visitor's code.
   * @param {Settings} settings @param {string} name @param {unknown[]} values */
  askAbout(settings, name, values) {
    if (!("source" in settings)) return this.ask(name, values);
    return this.studio.askSandbox(name, values);
  }

  /** Go to other settings altogether, leaving these for the Back button.
   * @param {Settings} link settings, with the act and step as a link has them */
  open(link) {
    this.bookmark();
    const state = stateOf(`#${new URLSearchParams({ ...link, v: "1" })}`);
    if (!("key" in state)) this.#show(state);
    this.writeAddress();
  }

  /** Let the Back button return to this state. */
  bookmark() {
    this.writeAddress();
    history.pushState(null, "", location.href);
  }

  /**
   * Change some settings.
   * @param {Settings} changes
   * @param {"replay" | "end" | "stay"} [then] where the timeline goes
   */
  change(changes, then = "replay") {
    const { player } = this;
    const alters = (/** @type {string} */ act) =>
      then !== "stay" && !sameRun(act, this.settings, { ...this.settings, ...changes });
    const stale = { ...(alters("collect") && OF_ONE_RUN), ...(alters("generate") && OF_ONE_MAZE) };
    this.settings = tidy({ ...this.settings, ...stale, ...changes });
    if (then === "end" || (then === "replay" && (this.editing || calm.matches))) {
      player.go(player.act, END, false);
    } else if (then === "replay") {
      player.go(player.act, 1, true);
      player.onwards = false;
    }
    this.holdUntil = then !== "replay" || this.editing ? performance.now() + 300 : 0;
    this.plan();
  }

  /** @param {State} state */
  #show({ settings, act, step, playing }) {
    const still = playing && calm.matches;
    this.settings = tidy(settings);
    this.editing = false;
    this.studio.approve("");
    this.player.go(act, still && step === 1 ? END : step, playing && !still);
    this.player.onwards = !settings.example && !settings.lesson;
    const loop = settings.loop?.match(/^(\d+)-(\d+)$/);
    this.player.loop = loop ? loop.slice(1).map((step) => Math.max(1, +step)) : undefined;
    this.plan();
    this.dispatchEvent(new Event("opened"));
  }

  /** Find the jobs for the settings, and have them recorded. */
  plan() {
    this.#mazeJob = this.studio.job(ACTS[0], this.settings);
    for (const act of ACTS) {
      const lanes = lanesOf(act, this.settings);
      const each = lanes.length
        ? lanes.map((lane) => ({ ...this.settings, work: "", ...lane }))
        : [this.settings];
      this.#jobs.set(
        act,
        each.map((settings) => this.studio.job(act, settings)),
      );
    }
    this.#prioritise();
    this.dispatchEvent(new Event("settings"));
    this.refresh();
  }

  /** Whether the act on show is recorded as far as a step. @param {number} step */
  #caughtUp(step) {
    return this.jobsOf(this.player.act).every(
      ({ trace }) => trace.ending || trace.waiting || trace.steps >= step,
    );
  }

  /** Resolves once the act on show is recorded, or after this long. @param {number} patience */
  recorded(patience) {
    const deadline = performance.now() + patience;
    return new Promise((resolve) => {
      const look = () => {
        if (!this.#caughtUp(END) && performance.now() < deadline) return;
        this.removeEventListener("frame", look);
        resolve(undefined);
      };
      this.addEventListener("frame", look);
      setTimeout(look, patience + 1);
    });
  }

  /** The maze comes first, then the act on show. While editing, nothing else may delay it. */
  #prioritise() {
    const { act } = this.player;
    const maze = this.mazeJob;
    const others = ACTS.filter((other) => other !== act).map((other) => this.jobsOf(other));
    const first = this.editing ? [] : [[maze]];
    this.#plannedAct = act;
    this.studio.want([...first, this.jobsOf(act), ...(this.editing ? [] : others)], [maze, ...others.flat()]);
  }

  /** Draw at the next frame. */
  refresh() {
    this.#stale = true;
    this.#awaitFrame();
  }

  /** Draw only the picture again, because the camera has moved. */
  reframe() {
    this.#reframed = true;
    this.#awaitFrame();
  }

  #awaitFrame() {
    this.#frame ||= requestAnimationFrame((time) => this.#draw(time));
    this.#addressTimer ||= window.setTimeout(() => this.writeAddress(), ADDRESS_MS);
  }

  /** @param {number} time */
  #draw(time) {
    const { player } = this;
    this.#frame = 0;
    if (!this.visible) return;
    const { act, target, playing } = player;
    player.tick(Math.min(0.1, (time - this.#drawnAt) / 1000));
    this.#stale ||= player.act !== act || player.target !== target || player.playing !== playing;
    const racing = player.playing && player.target > target + 1 && player.target < player.lead.steps;
    this.skimming = !this.#stale || (racing && time - this.#readAt < READING_MS);
    if (!this.skimming) this.#readAt = time;
    this.#drawnAt = time;
    if (player.act !== this.#plannedAct) this.#prioritise();
    const held = performance.now() < this.holdUntil && !this.#caughtUp(player.target);
    if ((this.#stale || this.#reframed) && !held) {
      this.#stale = this.#reframed = false;
      this.dispatchEvent(new Event("frame"));
    }
    if (player.playing || held) this.#awaitFrame();
  }

  /** Bring the address up to date now. It otherwise follows within a moment. */
  writeAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = 0;
    const fragment = fragmentOf(this.state);
    if (fragment !== location.hash && !this.settings.embed) history.replaceState(null, "", fragment);
  }
}
