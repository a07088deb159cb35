/** Editing the maze. Gestures become edits, and mazehunt/editing.py makes each new maze. */

import { byId, element, takesText } from "../dom.js";
import { END } from "../player.js";
import { settingsFor } from "../settings.js";
import { saveMaze } from "../storage.js";
import { text } from "../texts.js";
import { GROUND } from "../trace/scene.js";
import { notify } from "./notice.js";

/** @import { Drag } from "./pointer.js" */
/** @import { View } from "../view/view.js" */

const TOOLS = ["wall", "erase", "terrain", "treasure", "exit", "value", "guard", "pan"];
/** @type {Record<string, number>} The tools that take a number, and its limit. */
const AMOUNTS = { terrain: 9, value: 999 };

/** Applies edits in order, never queueing more runs than can be shown, and remembers them. */
class Edits {
  /** @type {Settings[]} */ past = [];
  /** @type {Settings[]} */ future = [];
  /** @type {(unknown[] | "lift")[]} */ #queue = [];
  #working = false;
  #fresh = true;
  #id = 0;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    app.on("opened", () => {
      this.past = [];
      this.future = [];
      this.#queue = [];
    });
  }

  get #maze() {
    return { maze: "", ...settingsFor("generate", { ...this.app.settings, lines: "" }) };
  }

  /** @param {unknown[] | "lift"} edit a name and its arguments. All up to a "lift" is undone as one. */
  async add(edit) {
    this.#queue.push(edit);
    if (this.#working) return;
    this.#working = true;
    while (this.#queue.length) {
      const next = this.#queue.indexOf("lift");
      const edits = this.#queue.splice(0, next < 0 ? END : next || 1);
      if (next === 0) this.app.writeAddress();
      else await this.#apply(edits);
      this.#fresh ||= next === 0;
    }
    this.#working = false;
  }

  /** @param {unknown[]} edits */
  async #apply(edits) {
    const { app } = this;
    const before = this.#maze;
    const source = app.mazeJob.settings;
    const { problem, maze, rows, columns } = await app.askAbout(source, "edit", [source, edits]);
    if (problem) notify(problem);
    if (!maze || JSON.stringify(before) !== JSON.stringify(this.#maze)) return;
    // A cleared maze is a new one, so that the drawing stays among the saved mazes.
    if (!this.past.length || edits.flat().includes("blank")) {
      app.bookmark();
      this.#id = Date.now();
    }
    if (this.#fresh) this.past.push(before);
    [this.#fresh, this.future] = [false, []];
    app.change({ maze }, "end");
    saveMaze({ id: this.#id, maze, rows, columns });
    await app.recorded(150);
  }

  /** @param {Settings[]} from @param {Settings[]} to */
  swap(from, to) {
    const earlier = from.pop();
    if (!earlier) return;
    to.push(this.#maze);
    this.app.change(earlier, "end");
  }
}

/** @param {import("../app.js").App} app @param {import("./board.js").Board} board */
export function mountEditor(app, board) {
  const edits = new Edits(app);
  const [tool, amount] = [byId("tool", "select"), byId("amount", "input")];
  const [rows, columns] = [byId("tile-rows", "input"), byId("tile-columns", "input")];
  const once = (/** @type {unknown[]} */ ...edit) => {
    edits.add(edit);
    edits.add("lift");
  };
  const undo = () => edits.swap(edits.past, edits.future);
  const redo = () => edits.swap(edits.future, edits.past);
  let shownSize = "";

  tool.append(
    ...TOOLS.map((name) =>
      element("option", { value: name, "data-text": `page.tool-${name}` }, text(`page.tool-${name}`)),
    ),
  );
  tool.onchange = () => app.refresh();
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("clear").onclick = () =>
    once("blank", board.lanes[0].view.camera.rows, board.lanes[0].view.camera.columns);
  rows.onchange = columns.onchange = () => {
    if (rows.reportValidity() && columns.reportValidity())
      once("resize", rows.valueAsNumber, columns.valueAsNumber);
  };
  byId("edit").onclick = () => {
    const { player } = app;
    app.editing = !app.editing;
    if (app.editing) player.go(player.act === "generate" ? "search" : player.act, END, false);
    app.plan();
  };
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!app.editing || takesText(event.target) || !(event.ctrlKey || event.metaKey) || !"zy".includes(key))
      return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });

  /** @param {View} view @param {number} first @returns {Drag | undefined} */
  function press({ scene }, first) {
    const marks = scene?.trace.marks;
    if (!scene || !marks || (tool.value in AMOUNTS && !amount.reportValidity())) return;
    const at = (/** @type {number} */ tile) => scene.trace.position(tile);
    const marked = new Set([marks.start, ...marks.exits, ...marks.treasures]);
    const isFloor = (/** @type {number} */ tile) => (scene.cells[tile] & GROUND) > 0;
    const cost = { wall: isFloor(first) ? 0 : 1, erase: 1, terrain: amount.valueAsNumber }[tool.value];
    const holding = marked.delete(first) && tool.value !== "guard";
    let here = first;
    let moved = false;
    if (tool.value === "pan" && !holding) return;
    if (cost !== undefined && !holding) edits.add(["stroke", at(first), at(first), cost]);
    return {
      move(tile) {
        if (holding && (!isFloor(tile) || marked.has(tile))) return;
        if (holding) edits.add(["move", at(here), at(tile)]);
        else if (cost !== undefined) edits.add(["stroke", at(here), at(tile), cost]);
        [here, moved] = [tile, true];
      },
      end() {
        const tapped = {
          treasure: [at(first)],
          exit: [at(first)],
          value: [at(first), amount.valueAsNumber],
        }[tool.value];
        if (tool.value === "value" && holding && !moved) edits.add(["adopt", marks.values, []]);
        if (tool.value === "guard") edits.add(["adopt", [], marks.guards]);
        if (tool.value === "guard") edits.add(["guard", at(first), at(here)]);
        else if (tapped && !moved) edits.add([tool.value, ...tapped]);
        else if (holding && cost && !moved) edits.add(["stroke", at(first), at(first), cost]);
        edits.add("lift");
      },
    };
  }

  app.on("frame", () => {
    const { editing } = app;
    const { header } = app.player.lead;
    board.pointer.tool = editing ? press : undefined;
    document.body.classList.toggle("editing", editing);
    byId("edit-row").hidden = !editing;
    byId("edit").setAttribute("aria-pressed", String(editing));
    if (!editing) return;
    byId("how").textContent = text(`page.how-${tool.value}`);
    byId("amount-field").hidden = !(tool.value in AMOUNTS);
    byId("amount-name").textContent = text(`page.amount-${tool.value}`);
    amount.max = String(AMOUNTS[tool.value] ?? "");
    byId("undo", "button").disabled = !edits.past.length;
    byId("redo", "button").disabled = !edits.future.length;
    if (!header || shownSize === `${header.rows} ${header.columns}`) return;
    shownSize = `${header.rows} ${header.columns}`;
    [rows.value, columns.value] = shownSize.split(" ");
  });
}
