/** What the page keeps in the browser. Other sites on this origin share it, hence the prefix. */

import { notify } from "./ui/notice.js";

const PREFIX = "mazehunt:1:";

/** What could not be stored lasts as long as the tab. */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function stored(name, otherwise) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    if (!unsaved.size) notify({ key: "page.storage-failed" });
    unsaved.set(name, value);
  }
}

/** @typedef {{id: number, maze: string, rows: number, columns: number}} Saved */

/** @returns {Saved[]} newest first */
export const savedMazes = () => stored("mazes", []);

/** Keep a maze, in place of an earlier one with its id. @param {Saved} saved */
export function saveMaze(saved) {
  const others = savedMazes().filter(({ id, maze }) => id !== saved.id && maze !== saved.maze);
  store("mazes", [saved, ...others]);
}
