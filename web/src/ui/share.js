/** The Share dialog: the link, the embed and the downloads. */

import { fragmentOf } from "../address.js";
import { byId, clamp, download } from "../dom.js";
import { plain, text, told } from "../texts.js";
import { gif, png } from "./pictures.js";

const LOCAL =
  /^([^.]*|\[.*\]|0\.0\.0\.0|(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.*\.(local|localhost|lan|internal))$/;
/** @type {Record<string, string[]>} */
const FILES = {
  svg: ["maze.svg", "image/svg+xml"],
  text: ["maze.txt"],
  json: ["maze.json", "application/json"],
  array: ["maze-array.txt"],
};

/** @param {import("../address.js").State} state */
export const linkTo = (state) => location.href.replace(/#.*/, "") + fragmentOf(state);

/** @param {import("../app.js").App} app @param {import("./board.js").Board} board */
export function mountShare(app, board) {
  const dialog = byId("share", "dialog");
  const [from, to] = [byId("from-step", "input"), byId("to-step", "input")];
  const [bar, problem] = [byId("gif-progress", "progress"), byId("share-problem")];

  function range() {
    const last = Math.max(1, app.player.lead.steps);
    const first = clamp(Math.round(from.valueAsNumber) || 1, 1, last);
    return [first, clamp(Math.round(to.valueAsNumber) || last, first, last)];
  }

  function write() {
    const { state } = app;
    const looping = byId("embed-loop", "input").checked;
    const settings = {
      ...state.settings,
      embed: byId("embed-panel", "select").value,
      ...(looping && { loop: range().join("-") }),
    };
    const address = linkTo({ ...state, settings, ...(looping && { step: range()[0], playing: true }) });
    const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    byId("link", "input").value = linkTo(state);
    byId("snippet", "input").value =
      `<iframe src="${source}" width="860" height="520" style="max-width:100%;border:0" loading="lazy" title="mazehunt"></iframe>`;
  }

  /** @param {string} form */
  async function save(form) {
    const { act, step } = app.player;
    if (form === "png") return download("mazehunt.png", await png(board.views, step), "image/png");
    if (form === "gif") {
      const [first, last] = range();
      const bytes = await gif(
        board.views,
        first,
        last,
        (value) => Object.assign(bar, { value, hidden: false }) && dialog.open,
      );
      return bytes && download("mazehunt.gif", bytes, "image/gif");
    }
    const solving = act === "generate" ? "search" : act;
    const { settings, trace } = app.jobsOf(solving)[0];
    const repeated = {
      ...settings,
      ...(trace.ending?.work !== undefined && { work: String(trace.ending.work) }),
    };
    const reply = await app.askAbout(settings, "export", [
      repeated,
      solving,
      form,
      byId("solved", "input").checked,
    ]);
    if (reply.text) download(FILES[form][0], reply.text, FILES[form][1]);
    else
      problem.textContent = plain(
        told(reply.problem ?? { key: "page.export-failed", values: { reason: "Python" } }),
      );
  }

  byId("share-button").onclick = () => {
    app.player.go(app.player.act, app.player.target, false);
    [from.value, to.value] = ["1", String(Math.max(1, app.player.lead.steps))];
    byId("local").hidden = location.protocol !== "file:" && !LOCAL.test(location.hostname);
    problem.textContent = "";
    write();
    dialog.showModal();
  };
  dialog.oninput = write;
  for (const each of /** @type {NodeListOf<HTMLButtonElement>} */ (
    dialog.querySelectorAll("[data-export]")
  )) {
    each.onclick = async () => {
      each.disabled = true;
      await save(each.dataset.export ?? "").catch((error) => {
        problem.textContent = text("page.export-failed", { reason: error.message });
      });
      [each.disabled, bar.hidden] = [false, true];
      each.focus();
    };
  }
  for (const each of /** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll("[data-copy]")
  )) {
    each.onclick = () => {
      // Unlike the clipboard API, this also works from a file or over plain HTTP.
      byId(each.dataset.copy ?? "", "input").select();
      if (document.execCommand("copy")) each.textContent = text("page.copied");
      setTimeout(() => Object.assign(each, { textContent: text("page.copy") }), 1500);
    };
  }
}
