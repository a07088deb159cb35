/** The code pane: the running function with its line lit, its variables, and breakpoints. */

import { asset } from "../assets.js";
import { byId, element } from "../dom.js";
import { END } from "../player.js";
import { MINE } from "../settings.js";
import { text } from "../texts.js";
import { mountAssign } from "./assign.js";
import { Desk } from "./desk.js";

/** @import { Scene } from "../trace/scene.js" */
/** @import { Trace } from "../trace/trace.js" */

/** The file and line of an event: its own, or else where its kind is yielded.
 * @param {Trace} trace @param {number} event @returns {[string, number]} */
function siteOf(trace, event) {
  const { fields, site } = trace.kind(event);
  return fields.has("file")
    ? [trace.strings[trace.value(event, "file")], trace.value(event, "line")]
    : (site ?? ["", 0]);
}

/** The top-level definition round a line, and the number of its first. @param {string} source @param {number} line */
function definitionAt(source, line) {
  const lines = source.split("\n");
  const first = lines.findLastIndex((each, i) => i < line && /^(def|class) /.test(each));
  const after = lines.findIndex((each, i) => i >= line && /^[^\s)]/.test(each));
  return {
    text: lines
      .slice(Math.max(0, first), after < 0 ? END : after)
      .join("\n")
      .trimEnd(),
    first: Math.max(0, first) + 1,
  };
}

/** The event whose code to show: the latest that has any or, before one has, the next. @param {Scene} scene */
function eventToShow({ running, trace, step }) {
  for (let next = step + 1; running < 0 && next <= Math.min(trace.steps, step + 100); next++) {
    if (trace.kind(trace.eventOf(next)).hasLine) return trace.eventOf(next);
  }
  return running;
}

/** @param {import("../app.js").App} app @param {import("./board.js").Board} board */
export function mountCode(app, board) {
  const { player } = app;
  const byLine = byId("by-line", "input");
  /** @type {Set<string>} Each is `file:line`. */
  const breakpoints = new Set();
  /** @type {import("./codemirror.js").CodeBox | undefined} */ let box;
  /** @type {Record<string, string>} */ let sources = {};
  /** @type {[string, number]} */ let site = ["", 0];
  let loading = false;
  let listed = "";

  /** @param {string} file @param {number} line */
  function toggleBreakpoint(file, line) {
    if (!breakpoints.delete(`${file}:${line}`)) breakpoints.add(`${file}:${line}`);
    if (!byLine.checked) byLine.click();
    app.refresh();
  }
  const desk = new Desk(app, (line) => toggleBreakpoint(MINE, line));

  mountAssign(app, desk);

  async function load() {
    loading = true;
    try {
      const [{ CodeBox }, response] = await Promise.all([import("./codemirror.js"), asset("sources")]);
      sources = await response.json();
      box = new CodeBox(byId("code"), { onGutter: (line) => toggleBreakpoint(site[0], line) });
      app.refresh();
    } catch {
      byId("code").before(text("page.code-failed"));
    }
  }

  /** The same moment of the run, with or without its lines. */
  byLine.onchange = async () => {
    const { lead, step, act, playing } = player;
    let sentences = 0;
    for (let each = 1; each <= step; each++) sentences += +!lead.isLine(each);
    const fromStart = player.atEnd;
    player.go(act, 1, false);
    app.change({ lines: byLine.checked ? act : "" }, "stay");
    if (fromStart && byLine.checked) return;
    const { settings } = app;
    await app.recorded(5000);
    let target = 0;
    while (sentences > 0 && target < player.lead.steps) sentences -= +!player.lead.isLine(++target);
    if (settings === app.settings && player.act === act && player.target === 1)
      player.go(act, Math.max(1, target), playing);
    app.refresh();
  };
  player.breaksAt = (trace, step) =>
    breakpoints.size > 0 &&
    trace.isLine(step) &&
    breakpoints.has(siteOf(trace, trace.eventOf(step)).join(":"));
  addEventListener("keydown", ({ key }) => key === "F9" && toggleBreakpoint(...(desk.cursor ?? site)));

  /** @param {string} json */
  function listVariables(json) {
    if (json === listed) return;
    listed = json;
    /** @type {[string, string, number[]][]} */
    const variables = JSON.parse(json || "[]");
    const light = (/** @type {number[]} */ tiles) => () => {
      for (const view of board.views) view.pointed = tiles;
      app.refresh();
    };
    const rows = variables.map(([name, value, tiles]) => {
      const [on, off] = [light(tiles), light([])];
      const pointing = tiles.length
        ? { tabIndex: 0, onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off }
        : {};
      return element(
        "tr",
        pointing,
        element("th", { scope: "row" }, String(name)),
        element("td", {}, String(value)),
      );
    });
    byId("variables").replaceChildren(element("table", {}, element("tbody", {}, ...rows)));
  }

  app.on("frame", () => {
    if (app.skimming) return;
    const { scene } = board;
    const event = scene ? eventToShow(scene) : -1;
    if (!loading && (app.settings.embed ?? "code") === "code") load();
    site = scene && event >= 0 ? siteOf(scene.trace, event) : ["", 0];
    const [file, line] = site;
    const current = event === scene?.trace.eventOf(scene.step);
    const withheld = app.assignment?.hidden && file !== MINE;
    /** @param {string} shown @returns {[number, string][]} */
    const linesIn = (shown) => [
      ...(current && shown === file ? [/** @type {[number, string]} */ ([line, "lit"])] : []),
      ...[...breakpoints]
        .filter((each) => each.startsWith(`${shown}:`))
        .map((each) => /** @type {[number, string]} */ ([+each.split(":")[1], "breakpoint"])),
    ];

    const title = desk.open
      ? "page.own-code"
      : current || byLine.checked || event !== scene?.running
        ? "page.code"
        : "page.code-done";
    byId("code-title").textContent = text(title);
    byId("write").textContent = text(desk.open ? "page.write-done" : "page.write");
    byLine.checked = app.settings.lines === player.act;
    document.body.classList.toggle("by-line", byLine.checked);
    byId("code").hidden = byId("file").hidden = desk.open ? file === MINE || !byLine.checked : !file;
    byId("file").textContent = withheld
      ? text("page.source-hidden")
      : file === MINE
        ? text("page.mine")
        : file && `mazehunt/${file}`;
    const source = withheld ? "" : file === MINE ? app.studio.approved : (sources[file] ?? "");
    const shown = definitionAt(source, line);
    box?.show(shown.text, shown.first);
    box?.mark(linesIn(file));
    desk.mark(linesIn(MINE));
    const described = scene && byLine.checked && !withheld ? scene.locals : -1;
    listVariables(described < 0 ? "" : (scene?.trace.strings[scene.trace.value(described, "locals")] ?? ""));
  });
}
