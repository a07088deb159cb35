/** The one timeline: where it stands in the three acts, and how it moves. */

import { ACTS } from "./catalogue.js";
import { clamp } from "./dom.js";

/** @import { Trace } from "./trace/trace.js" */

export const END = Number.POSITIVE_INFINITY;

/** At normal speed an act takes at most this long, however large the maze. */
const LONGEST_ACT_SECONDS = 60;
const REST_SECONDS = 1.8;

export class Player {
  act = ACTS[0];
  /** The step asked for. The trace may not have reached it yet. */
  target = 1;
  playing = false;
  /** Whether playing goes on into the next act. */
  onwards = true;
  /** A multiple of the normal pace; "step" is one step a second. */
  speed = "1";
  /** @type {number[] | undefined} The first and last step to repeat. */ loop;
  /** @type {(trace: Trace, step: number) => boolean} Whether playing pauses at a step. */
  breaksAt = () => false;
  /** Seconds that have passed and are not yet spent on steps. */
  #credit = 0;

  /** @param {(act: string) => Trace[]} tracesOf the traces that play side by side in an act */
  constructor(tracesOf) {
    this.tracesOf = tracesOf;
  }

  /** The act's longest trace, which sets the pace. */
  get lead() {
    return this.tracesOf(this.act).reduce((a, b) => (b.steps > a.steps ? b : a));
  }

  get step() {
    return Math.min(this.target, this.lead.steps);
  }

  get atEnd() {
    return this.target >= this.lead.steps && this.tracesOf(this.act).every((trace) => trace.ending);
  }

  get finished() {
    return this.atEnd && this.act === ACTS.at(-1);
  }

  /** From 0 to 3: each act takes a third of the slider. */
  get place() {
    const { steps } = this.lead;
    return ACTS.indexOf(this.act) + (steps > 1 ? (this.step - 1) / (steps - 1) : +this.atEnd) * 0.999;
  }

  /** @param {number} place */
  scrub(place) {
    const index = clamp(Math.floor(place), 0, ACTS.length - 1);
    const share = (place - index) / 0.999;
    this.go(ACTS[index], 1, false);
    this.target = share >= 1 ? END : 1 + Math.round(share * Math.max(0, this.lead.steps - 1));
  }

  /** @param {string} act @param {number} target */
  go(act, target, playing = this.playing) {
    Object.assign(this, { act, target, playing });
    this.#credit = 0;
  }

  /** One step either way, into the neighbouring act at an end. @param {1 | -1} way */
  nudge(way) {
    const beside = ACTS[ACTS.indexOf(this.act) + way];
    const atEdge = way > 0 ? this.atEnd : this.step <= 1;
    if (atEdge && beside) this.go(beside, way > 0 ? 1 : END, false);
    else this.go(this.act, clamp(this.step + way, 1, Math.max(1, this.lead.steps)), false);
  }

  /** To this act's end or beginning or, from there, to the neighbouring act's. @param {1 | -1} way */
  jump(way) {
    const atEdge = way > 0 ? this.atEnd : this.step <= 1;
    const beside = ACTS[ACTS.indexOf(this.act) + way];
    this.go(atEdge && beside ? beside : this.act, way > 0 ? END : 1, false);
  }

  toggle() {
    if (this.playing) return this.go(this.act, Math.max(1, this.step), false);
    if (this.finished) this.go(ACTS[0], 1);
    else if (this.atEnd) this.nudge(1);
    this.playing = this.onwards = true;
  }

  /** @param {number} seconds since the last tick */
  tick(seconds) {
    const { lead } = this;
    if (!this.playing) return;
    this.#credit += seconds;
    const last = Math.min(lead.steps, this.loop?.[1] ?? END);
    const hurry = Number(this.speed) * Math.max(1, lead.duration / LONGEST_ACT_SECONDS);
    while (this.target < last) {
      const pace = lead.kind(lead.eventOf(this.target)).stage?.pace ?? 1;
      const cost = this.speed === "step" ? 1 : 1 / (pace * hurry);
      if (this.#credit < cost) return;
      this.#credit -= cost;
      if (this.breaksAt(lead, ++this.target)) return this.go(this.act, this.target, false);
    }
    if (this.atEnd || this.target >= (this.loop?.[1] ?? END)) this.#afterAct();
    else if (lead.waiting) this.go(this.act, END, false);
    else this.#credit = 0;
  }

  #afterAct() {
    const next = ACTS[ACTS.indexOf(this.act) + 1];
    if (!this.loop && !(next && this.onwards)) return this.go(this.act, END, false);
    if (this.#credit < REST_SECONDS / (Math.max(1, Number(this.speed)) || 1)) return;
    if (this.loop) this.go(this.act, this.loop[0]);
    else this.go(next, 1);
  }
}
