/**
 * The visitor's code, kept in slots: one for each kind of function, one for each
 * assignment, and one for each link's code. So a link never overwrites a draft.
 */

import { store, stored } from "../storage.js";

/** Packed text ends in its checksum, so its tail names it. @param {string} packed */
const tail = (packed) => packed.slice(-24);

/** The slot that these settings open, or "" if they hold no code. @param {Settings} settings */
export function slotFor({ code, assignment }) {
  const own = assignment ? `assignment ${tail(assignment)}` : "";
  if (!code) return own;
  // A reload finds the code that was last run from a slot, and goes on with that slot.
  const runs = Object.entries(stored("runs", {}));
  return runs.find(([, ran]) => ran === tail(code))?.[0] ?? `link ${tail(code)}`;
}

/** @param {string} slot @param {string} code packed */
export const noteRun = (slot, code) => store("runs", { ...stored("runs", {}), [slot]: tail(code) });

/** @param {string} slot @returns {string | undefined} */
export const draftIn = (slot) => stored(`draft ${slot}`, undefined);

/** @param {string} slot @param {string} text */
export const keepDraft = (slot, text) => store(`draft ${slot}`, text);
