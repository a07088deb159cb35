/** The dialog in which a teacher makes an assignment's link. */

import { catalogue } from "../catalogue.js";
import { byId, element } from "../dom.js";
import { settingsFor } from "../settings.js";
import { text, told } from "../texts.js";
import { actOf } from "./desk.js";
import { linkTo } from "./share.js";

/** @param {import("../app.js").App} app @param {import("./desk.js").Desk} desk */
export function mountAssign(app, desk) {
  const dialog = byId("assignment", "dialog");
  const families = byId("families");
  const checked = (/** @type {string} */ id) => byId(id, "input").checked;
  let asked = 0;

  async function write() {
    const turn = ++asked;
    const maze = settingsFor("generate", {
      ...app.settings,
      lines: "",
      ...(app.settings.generator === "mine" && { generator: "" }),
    });
    const moves = byId("assign-moves", "select").value;
    const { packed, problem } = await app.ask("pack_assignment", [
      {
        kind: desk.kind,
        prompt: byId("prompt", "textarea").value,
        starter: desk.box?.text,
        mazes: [...families.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value),
        maze: checked("assign-maze") ? (await app.ask("packed", [maze])).maze : "",
        moves: Number(moves),
        hidden: checked("assign-hidden"),
        shortest: checked("assign-shortest"),
      },
    ]);
    if (turn !== asked) return;
    const state = {
      settings: { ...maze, moves, assignment: packed },
      act: actOf(desk.kind),
      step: 1,
      playing: false,
    };
    byId("assign-link", "input").value = packed ? linkTo(state) : "";
    byId("assign-problem").textContent = problem ? told(problem) : "";
  }

  byId("assign").onclick = () => {
    const boxes = catalogue.families.map((value) =>
      element(
        "label",
        {},
        element("input", { type: "checkbox", value, checked: true }),
        ` ${text(`family.${value}`)}`,
      ),
    );
    families.replaceChildren(element("legend", {}, text("page.assign-families")), ...boxes);
    dialog.showModal();
    write();
  };
  dialog.oninput = write;
}
