/**
 * What a trace has drawn up to one step. Apart from the look of each tile, a scene
 * holds only event numbers; shapes and panels read their values from the trace.
 */

import { kindByCode, kinds, styles } from "../catalogue.js";
import { clamp } from "../dom.js";

/** @import { Kind } from "../catalogue.js" */
/** @import { Trace } from "./trace.js" */
/**
 * An effect made ready for one kind of event, whose numbers lie between `from` and `to`.
 * @typedef {(scene: Scene, numbers: ArrayLike<number>, from: number, to: number, event: number) => void} Apply
 */

// A cell is 16 bits: 7 of style, 5 of shade and 4 of ground cost.
export const GROUND = 15;
export const SHADES = 32;
/** Changes are tracked in patches of 2 ** PATCH_BITS consecutive cells. */
export const PATCH_BITS = 9;
export const styleIn = (/** @type {number} */ cell) => styles[cell >> 9];
export const shadeIn = (/** @type {number} */ cell) => (cell >> 4) % SHADES;

export class Scene {
  step = 0;
  /** @type {Stage[]} The stage on show, then any that adds to it. */
  stages = [];
  /** @type {Int32Array | undefined} For each tile, 1 + the event noted there. */
  notes;
  /** @type {Map<string, number[]>} */ stacks = new Map();
  /** @type {Map<string, Map<number, number>>} */ keyed = new Map();
  last = new Int32Array(kinds.length).fill(-1);
  tally = new Int32Array(kinds.length);
  /** The latest step's event that has a line in the source. */
  running = -1;

  /** @param {Trace} trace @param {Uint16Array} cells */
  constructor(trace, cells) {
    this.trace = trace;
    this.cells = cells;
    /** A flag for each patch that has changed since it was last painted. */
    this.touched = new Uint8Array((cells.length >> PATCH_BITS) + 1).fill(1);
    this.reach = (trace.header?.rows ?? 0) + (trace.header?.columns ?? 0);
  }

  /** @param {Trace} trace @param {Uint8Array} ground */
  static first(trace, ground) {
    return new Scene(trace, new Uint16Array(ground));
  }

  /** @returns {Scene} */
  copy() {
    return new Scene(this.trace, new Uint16Array(this.cells.length)).#become(this);
  }

  /** Take on another scene's state. Reusing the large arrays halves a seek's time.
   * @param {Scene} other @returns {Scene} */
  #become(other) {
    this.cells.set(other.cells);
    this.touched.fill(1);
    if (other.notes && this.notes) this.notes.set(other.notes);
    else if (this.notes) this.notes.fill(0);
    else this.notes = other.notes?.slice();
    return Object.assign(this, {
      step: other.step,
      stages: other.stages,
      running: other.running,
      stacks: new Map([...other.stacks].map(([name, events]) => [name, events.slice()])),
      keyed: new Map([...other.keyed].map(([name, events]) => [name, new Map(events)])),
      last: other.last.slice(),
      tally: other.tally.slice(),
    });
  }

  /** Go to any step: onwards from here, or else from a keyframe. @param {number} step */
  at(step) {
    const keyframe = /** @type {Scene} */ (this.trace.keyframes.findLast((k) => k.step <= step));
    const usable = this.step <= step && this.step >= keyframe.step - 1000;
    return (usable ? this : this.#become(keyframe)).advance(step);
  }

  /** @param {number} step */
  advance(step) {
    const { trace, last, tally } = this;
    const end = trace.ends[step];
    for (let event = trace.ends[this.step]; event < end; ) {
      const { first, ids, starts, numbers } = trace.blockOf(event);
      for (let i = event - first; i < ids.length && event < end; i++, event++) {
        const id = ids[i];
        last[id] = event;
        tally[id]++;
        for (const apply of applied[id]) apply(this, numbers, starts[i], starts[i + 1], event);
        const { stage, hasLine } = kinds[id];
        if (hasLine) this.running = event;
        if (stage && !this.stages.includes(stage)) this.#bringOn(stage);
      }
    }
    this.step = step;
    return this;
  }

  /** @param {Stage} stage */
  #bringOn(stage) {
    const lasting = this.stages.filter((each) => each.lasts);
    this.stages = stage.adds ? [...this.stages, stage] : [stage, ...lasting];
  }

  /** @param {Source} source @returns {number[]} */
  events(source) {
    if (typeof source === "string") {
      return this.stacks.get(source) ?? [...(this.keyed.get(source)?.values() ?? [])];
    }
    const ids = source.events.map((code) => kindByCode.get(code)?.id ?? -1);
    if (source.type === "Last") {
      return [Math.max(...ids.map((id) => this.last[id]))].filter((event) => event >= 0);
    }
    const { trace } = this;
    // Steps by line may lie between the events of one sentence, and after them.
    let step = this.step;
    while (trace.isLine(step)) step--;
    let before = step - 1;
    while (trace.isLine(before)) before--;
    const events = [];
    for (let event = trace.ends[before]; event < trace.ends[step]; event++) {
      if (ids.includes(trace.kind(event).id)) events.push(event);
    }
    return events;
  }

  /** @param {string} group */
  size(group) {
    return this.stacks.get(group)?.length ?? this.keyed.get(group)?.size ?? 0;
  }

  /** The latest event that lists local variables, or -1. */
  get locals() {
    return Math.max(-1, ...kinds.filter(({ fields }) => fields.has("locals")).map(({ id }) => this.last[id]));
  }

  /** The start, exits and treasures, unless the maze does not have them yet. */
  get marks() {
    const placed = this.stages.find((stage) => !stage.adds)?.marks;
    return placed ? this.trace.marks : placed === undefined ? this.trace.header?.marks : null;
  }

  /** The event noted on a tile, or -1. @param {number} tile */
  noteOn(tile) {
    return (this.notes?.[tile] ?? 0) - 1;
  }
}

/** A shade as one of the levels that a cell can hold.
 * @param {string} colour @param {number} shade */
export function level(colour, shade) {
  if (colour === "hues" || colour === "teams") return shade % (SHADES - 1);
  return Math.round(clamp(shade, 0, 1) * (SHADES - 1));
}

/** @param {Kind} kind @param {Effect} effect @returns {Apply} */
function prepared(kind, effect) {
  const place = (/** @type {unknown} */ field) => kind.fields.get(String(field)) ?? 0;
  switch (effect.type) {
    case "Ground": {
      const [cost, field] = [Number(effect.cost), place(effect.cost)];
      return onTiles(kind, effect.tiles, ~GROUND, (_, n, from) => (field ? n[from + field] : cost));
    }
    case "Paint": {
      const { style } = effect;
      const look = styles.map((each) => JSON.stringify(each)).indexOf(JSON.stringify(style)) << 9;
      const field = place(effect.shade);
      return onTiles(kind, effect.tiles, GROUND, (scene, n, from) => {
        if (!field || !style) return look;
        const shade = style.by_distance ? 1 - Math.exp(-n[from + field] / scene.reach) : n[from + field];
        return look | (level(style.fill, shade) << 4);
      });
    }
    case "Note": {
      const field = place(effect.tile);
      return (scene, n, from, _, event) => {
        scene.notes ??= new Int32Array(scene.cells.length);
        scene.notes[n[from + field]] = event + 1;
      };
    }
    case "Wipe":
      return (scene) => {
        scene.notes = undefined;
        scene.touched.fill(1);
        const { cells } = scene;
        for (let tile = 0; tile < cells.length; tile++) cells[tile] &= GROUND;
      };
    case "Put":
    case "Drop": {
      const { group, type } = effect;
      const [a, b] = effect.key.map(place);
      return ({ keyed }, n, from, _, event) => {
        const key = (a ? n[from + a] : 0) + (b ? n[from + b] * 2 ** 26 : 0);
        if (type === "Drop") keyed.get(group)?.delete(key);
        else if (!keyed.get(group)?.set(key, event)) keyed.set(group, new Map([[key, event]]));
      };
    }
    case "Push":
      return ({ stacks }, _n, _from, _to, event) => {
        if (!stacks.get(effect.group)?.push(event)) stacks.set(effect.group, [event]);
      };
    case "Pop": {
      const [count, field] = [Number(effect.count), place(effect.count)];
      return ({ stacks }, n, from) => {
        const stack = stacks.get(effect.group);
        for (let left = field ? n[from + field] : count; left > 0 && stack?.length; left--) {
          stack.pop();
        }
      };
    }
    case "Clear":
      return ({ stacks, keyed }) => stacks.delete(effect.group) || keyed.delete(effect.group);
  }
}

/**
 * An effect that rewrites part of each cell at a place.
 * @param {Kind} kind @param {string} place @param {number} kept the bits to leave alone
 * @param {(scene: Scene, numbers: ArrayLike<number>, from: number) => number} bits
 * @returns {Apply}
 */
function onTiles(kind, place, kept, bits) {
  const field = kind.fields.get(place);
  const many = place === kind.rest;
  return (scene, numbers, from, to, event) => {
    const { cells, touched } = scene;
    const written = bits(scene, numbers, from);
    if (!field) {
      for (const tile of scene.trace.tiles(event, place)) cells[tile] = (cells[tile] & kept) | written;
      touched.fill(1);
      return;
    }
    for (let i = from + field, end = many ? to : i + 1; i < end; i++) {
      const tile = numbers[i];
      cells[tile] = (cells[tile] & kept) | written;
      touched[tile >> PATCH_BITS] = 1;
    }
  };
}

const applied = kinds.map((kind) => kind.effects.map((effect) => prepared(kind, effect)));
