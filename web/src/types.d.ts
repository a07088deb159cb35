// The shapes of what Python sends. mazehunt/catalogue/primitives.py explains each.

type Settings = Record<string, string>;
type Message = { key: string; values?: Record<string, unknown> };

type Style = { fill: string; label: string; outline: string; glyph: string; by_distance: boolean };
type Pen = { colour: string; label: string; width: number; dashed: boolean; lanes: boolean; shade: string };
type Source = string | { type: "Now" | "Last"; events: number[] };

type Note = { type: "Note"; tile: string; tip: string; values: string[]; parent: string };
type Effect =
  | { type: "Ground"; tiles: string; cost: number | string }
  | { type: "Paint"; tiles: string; style: Style | null; shade: string }
  | Note
  | { type: "Wipe" }
  | { type: "Put" | "Drop"; group: string; key: string[] }
  | { type: "Push" | "Clear"; group: string }
  | { type: "Pop"; group: string; count: number | string };

type Mark = {
  type: "Mark";
  source: Source;
  place: string;
  look: string;
  colour: string;
  label: string;
  text: string;
  shade: string;
};
type Stroke =
  | { type: "Line" | "Box"; source: Source; places: string[]; pen: Pen }
  | { type: "Chain" | "Trail"; source: Source; place: string; pen: Pen };
type Shape = Stroke | Mark;

type Counter =
  | { type: "Count"; label: string; events: number[] }
  | { type: "Size"; label: string; group: string }
  | { type: "Figure"; label: string; source: Source; text: string; colour: string };

type Titled = { title: string; hint: string; source: Source };
type Cells = [Source, string, string] | null;
type Rows = Titled & { type: "Rows"; columns: Record<string, string>; order: string[]; limit: number };
type Table = Titled & {
  type: "Table";
  row: string;
  column: string;
  text: string;
  marked: Cells;
  related: Cells;
};
type Bars = Titled & { type: "Bars"; name: string; value: string; text: string; good: string };
type Plot = Titled & {
  type: "Plot";
  x: string;
  curves: Record<string, Pen>;
  setting: string;
  cursor: [Source, string] | null;
};
type Panel = Rows | Table | Bars | Plot;

type Stage = {
  title: string;
  steps: Record<number, Effect[]>;
  quiet: Record<number, Effect[]>;
  shapes: Shape[];
  counters: Counter[];
  panels: Panel[];
  adds: boolean;
  lasts: boolean;
  marks: boolean;
  pace: number;
};

type Choice = {
  name: string;
  default: string;
  choices: string[];
  bounds: [number, number] | null;
  step: number;
  lead: number;
  more: boolean;
  hidden: boolean;
  when: Record<string, string[]>;
};
type Race = { label: string; lanes: Settings[] };
/** A lesson asks its question at `link`. Pressing one of `tiles` goes on to the step `answered`. */
type Lesson = { link: Settings; tiles: number[]; answered: number; facts: Record<string, unknown> };
type Assignment = { kind: string; prompt: string; starter: string; moves: number; hidden: boolean };
type Catalogue = {
  lessons: Record<string, Lesson>;
  templates: Record<string, Record<string, string>>;
  families: string[];
  acts: Record<string, { options: Choice[]; races: Race[]; borrowed: string[] }>;
  stages: Stage[];
  kinds: Record<number, { name: string; fields: string[]; site: [string, number] | null }>;
  words: Record<number, string>;
  examples: Record<string, Settings>;
  opening: Settings;
  roles: string[];
  limits: { bytes: number; pixels: number };
};

type Marks = {
  start: number;
  exits: number[];
  treasures: number[];
  values: number[];
  guards: number[][];
  title: string;
};
type Header = {
  algorithm: string;
  rows: number;
  columns: number;
  lattice: boolean;
  stops: number[];
  marks: Marks | null;
  notes: Message[];
  unavailable: Record<string, Message>;
  stoppable: boolean;
  people: number;
  clickable: boolean;
};
type Ending = { marks?: Marks; figures?: Record<string, number>; problem?: Message; work?: number };
/** One slice of a recording. The first has the header, and the last the ending. */
type Slice = {
  header?: Header;
  ground?: Uint8Array;
  events?: Uint8Array;
  strings?: string[];
  waiting?: boolean;
  ending?: Ending;
};

declare module "gifenc/dist/gifenc.esm.js";
declare class FileReaderSync {
  readAsDataURL(blob: Blob): string;
}

// The build defines these. For the worker:
declare const ABI_VERSION: string;
// For the service worker: each file's path and hash, and their own hash.
declare const FILES: [string, string][];
declare const RELEASE: string;
