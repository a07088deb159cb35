/** The maze on screen, or up to four, with the sentence, legend and panels that go with it. */

import { catalogue } from "../catalogue.js";
import { byId, element, fill } from "../dom.js";
import { lanesOf, settingOf } from "../settings.js";
import { rich, text, told } from "../texts.js";
import { sentence } from "../trace/words.js";
import { dark } from "../view/colours.js";
import { View } from "../view/view.js";
import { laneName, raceTable } from "./compare.js";
import { choiceLabel } from "./controls.js";
import { counters, legend, panels } from "./panels.js";
import { dragPlots } from "./plot.js";
import { Pointer } from "./pointer.js";

/** @import { App } from "../app.js" */
/** @import { Scene } from "../trace/scene.js" */
/** @import { Trace } from "../trace/trace.js" */

/** A lane's counters or, once it has failed, why.
 * @param {Trace} trace @param {Scene | undefined} scene @param {number} step */
function laneStatus({ steps, ending }, scene, step) {
  if (step >= steps && ending?.problem)
    return [element("p", { className: "problem" }, ...rich(told(ending.problem)))];
  return scene ? counters(scene) : [];
}

export class Board {
  /** @type {{view: View, figure: HTMLElement, caption: HTMLElement, counts: HTMLElement}[]} */
  lanes = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.pointer = new Pointer(app);
    for (let i = 0; i < 4; i++) this.#addLane();
    app.on("frame", () => this.#draw());
    dark.addEventListener("change", () => app.refresh());
    for (const [id, factor] of Object.entries({ "zoom-in": 1.6, "zoom-out": 1 / 1.6 })) {
      byId(id).onclick = () => {
        this.lanes[0].view.camera.zoomBy(factor);
        app.refresh();
      };
    }
    dragPlots(byId("panels"), (changes) => app.change(changes, "end"));
  }

  /** The views on show. */
  get views() {
    return this.lanes.filter(({ figure }) => !figure.hidden).map(({ view }) => view);
  }

  /** The scene that the sentence and the code pane follow. */
  get scene() {
    return this.views.find((view) => view.scene?.trace === this.app.player.lead)?.scene;
  }

  #addLane() {
    const canvas = element("canvas", {
      tabIndex: 0,
      role: "application",
      "data-label": "page.maze",
      "aria-label": text("page.maze"),
    });
    // Lanes share a camera, so they pan and zoom together.
    const view = new View(canvas, this.lanes[0]?.view.camera);
    const [caption, counts] = [element("figcaption"), element("div", { className: "counters" })];
    const figure = element("figure", {}, caption, element("div", { className: "frame" }, canvas), counts);
    byId("board").append(figure);
    new ResizeObserver(() => this.app.refresh()).observe(canvas);
    this.pointer.watch(view);
    this.lanes.push({ view, figure, caption, counts });
  }

  #draw() {
    const { player, settings, editing } = this.app;
    const { act, step } = player;
    const traces = player.tracesOf(act);
    const raced = lanesOf(act, settings);
    const { header } = traces[0];
    const generated = this.app.mazeJob.trace;
    byId("board").dataset.lanes = String(traces.length);
    if (header) byId("board").style.setProperty("--aspect", String(header.rows / header.columns));
    for (const [i, { figure, caption, counts }] of this.lanes.entries()) {
      figure.hidden = i >= traces.length;
      caption.hidden = counts.hidden = !raced.length;
    }
    for (const [i, { view, counts }] of this.lanes.entries()) {
      // Until a run has begun, its maze is shown bare.
      const waiting = traces[i] && !traces[i].header && act !== "generate";
      const trace = waiting ? (generated.made ?? (settings.maze ? generated : traces[i])) : traces[i];
      view.scene = trace && view.seek(trace, step).scene;
      view.square = editing;
      if (i < traces.length) view.draw();
      view.canvas.classList.toggle("zoomed", view.camera.zoom > 1);
      if (raced[i]) fill(counts, laneStatus(traces[i], view.scene, step));
    }

    const { scene } = this;
    const speaker = raced[traces.indexOf(player.lead)];
    const who = speaker ? laneName(act, speaker, settings) : "";
    const said = sentence(player.lead, step);
    fill(byId("narration"), rich(said && !said.startsWith(who) ? `${who}: ${said}` : said));
    fill(byId("counters"), scene && !speaker ? counters(scene) : []);
    this.pointer.report();
    if (this.app.skimming) return;
    fill(byId("legend"), scene ? legend(scene) : []);
    fill(byId("panels"), speaker ? [raceTable(this.app)] : scene ? panels(scene) : []);
    const { name } = catalogue.acts[act].options[0];
    const stage = scene?.stages[0];
    const title = stage?.title
      ? text(stage.title)
      : stage
        ? choiceLabel(name, settingOf(settings, name))
        : "";
    fill(byId("running"), [[scene?.marks?.title, !speaker && title].filter(Boolean).join(" · ")]);
    if (scene && !performance.getEntriesByName("first-frame").length) performance.mark("first-frame");
  }
}
