/** One act's recording: append-only, and complete in itself. */

import { kindByCode, kinds } from "../catalogue.js";
import { clamp } from "../dom.js";
import { GROUND, Scene } from "./scene.js";
import { unpack } from "./unpack.js";

/** @import { Kind } from "../catalogue.js" */
/**
 * @typedef {object} Block the events of one slice
 * @property {number} first the number of its first event
 * @property {Uint16Array} ids each event's kind
 * @property {Uint32Array} starts where each event begins in `numbers`
 * @property {Float64Array | Int32Array} numbers
 */

/** @type {Block} */
const NO_BLOCK = {
  first: 0,
  ids: new Uint16Array(),
  starts: new Uint32Array(),
  numbers: new Int32Array(),
};

export class Trace {
  /** @type {Header | undefined} */ header;
  /** @type {Ending | undefined} */ ending;
  /** @type {Block[]} */ blocks = [];
  /** @type {string[]} */ strings = [];
  /** @type {Scene[]} */ keyframes = [];
  /** @type {Trace | undefined} The maze that a generator made, with nothing drawn on it. */
  made;
  events = 0;
  steps = 0;
  /** How long it plays at normal speed, in seconds. */
  duration = 0;
  /** Whether the run is waiting for the visitor's input. */
  waiting = false;
  /** Whether it has been asked for its best result so far. */
  stopping = false;
  /** `ends[n]` is how many events steps 1 to n hold. */
  ends = new Uint32Array(1024);
  /** @type {Scene | undefined} */ #tail;
  #sinceKeyframe = 0;
  #recent = NO_BLOCK;

  get marks() {
    return this.ending?.marks ?? this.header?.marks;
  }

  /** @param {Slice} slice */
  append({ header, ground, events, strings, waiting, ending }) {
    if (header && ground) {
      this.header = header;
      this.#tail = Scene.first(this, ground);
      this.keyframes.push(this.#tail.copy());
    }
    for (const string of strings ?? []) this.strings.push(string);
    if (events?.length) this.#add(unpack(events));
    this.waiting = !!waiting;
    this.ending = ending;
    if (this.#tail && this.header?.marks === null && ending?.marks) {
      this.made = new Trace();
      const bare = new Uint8Array(this.#tail.cells);
      for (let tile = 0; tile < bare.length; tile++) bare[tile] &= GROUND;
      this.made.append({ header: { ...this.header, marks: ending.marks }, ground: bare });
    }
    if (ending) this.#tail = undefined;
  }

  /** @param {Pick<Block, "numbers" | "starts">} events */
  #add({ numbers, starts }) {
    const tail = /** @type {Scene} */ (this.#tail);
    const ids = new Uint16Array(starts.length - 1);
    this.blocks.push({ first: this.events, ids, starts, numbers });
    if (this.steps + ids.length >= this.ends.length) {
      const ends = new Uint32Array(2 * (this.steps + ids.length));
      ends.set(this.ends);
      this.ends = ends;
    }
    // Larger keyframes lie further apart, to save memory, but never too far for a quick seek.
    const spacing = clamp(0.6 * tail.cells.length, 20_000, 1_300_000);
    for (let i = 0; i < ids.length; i++) {
      const kind = kindByCode.get(numbers[starts[i]]);
      if (!kind) throw new Error(`Unknown event ${numbers[starts[i]]}`);
      ids[i] = kind.id;
      this.events++;
      this.#sinceKeyframe += starts[i + 1] - starts[i];
      if (!kind.stage) continue;
      this.ends[++this.steps] = this.events;
      this.duration += 1 / kind.stage.pace;
      if (this.#sinceKeyframe > spacing) {
        this.keyframes.push(tail.advance(this.steps).copy());
        this.#sinceKeyframe = 0;
      }
    }
    tail.advance(this.steps);
  }

  /** @param {number} event */
  blockOf(event) {
    const { first, ids } = this.#recent;
    if (event >= first && event < first + ids.length) return this.#recent;
    let [low, high] = [0, this.blocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.blocks[middle].first <= event) low = middle;
      else high = middle - 1;
    }
    this.#recent = this.blocks[low];
    return this.#recent;
  }

  /** @param {number} event */
  kind(event) {
    const { first, ids } = this.blockOf(event);
    return kinds[ids[event - first]];
  }

  /** The event that ends a step. @param {number} step */
  eventOf(step) {
    return this.ends[step] - 1;
  }

  /** Whether a step is one line of code, not one sentence of the algorithm's. @param {number} step */
  isLine(step) {
    return step > 0 && this.kind(this.eventOf(step)).fields.has("locals");
  }

  /** @param {number} event @param {string} field */
  value(event, field) {
    const { first, ids, starts, numbers } = this.blockOf(event);
    const place = kinds[ids[event - first]].fields.get(field);
    return place ? numbers[starts[event - first] + place] : Number.NaN;
  }

  /** `value`, for reading one field of very many events. @param {(kind: Kind) => string} fieldOf */
  reader(fieldOf) {
    const places = new Uint8Array(kinds.map((kind) => kind.fields.get(fieldOf(kind)) ?? 0));
    return (/** @type {number} */ event) => {
      const { first, ids, starts, numbers } = this.blockOf(event);
      const place = places[ids[event - first]];
      return place ? numbers[starts[event - first] + place] : -1;
    };
  }

  /** All that a field holds: one number, or any number for a `*` field.
   * @param {number} event @param {string} field */
  values(event, field) {
    const { first, ids, starts, numbers } = this.blockOf(event);
    const { fields, rest } = kinds[ids[event - first]];
    const from = starts[event - first] + (fields.get(field) ?? 0);
    const values = new Array(field === rest ? starts[event - first + 1] - from : 1);
    for (let i = 0; i < values.length; i++) values[i] = numbers[from + i]; // spreading is far slower
    return /** @type {number[]} */ (values);
  }

  /** The tiles that a place names. @param {number} event @param {string} place */
  tiles(event, place) {
    const [field, format] = place.split(":");
    const values = this.values(event, field);
    if (!format || format === "tile")
      return values.includes(-1) ? values.filter((tile) => tile >= 0) : values;
    const stops = format === "stop" ? values : values.flatMap(stopsIn);
    return stops.map((stop) => this.header?.stops[stop] ?? -1).filter((tile) => tile >= 0);
  }

  /** @param {number} tile @returns {[number, number]} */
  position(tile) {
    const stride = (this.header?.columns ?? 0) + 1;
    return [Math.floor(tile / stride), tile % stride];
  }
}

/** The stops whose bits are set: bit 0 is treasure 1. @param {number} mask */
export function stopsIn(mask) {
  return [...mask.toString(2)].reverse().flatMap((bit, i) => (bit === "1" ? [i + 1] : []));
}
