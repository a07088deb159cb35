/** The tabs, the buttons and slider of the timeline, and their keys. */

import { ACTS } from "../catalogue.js";
import { byId, takesText } from "../dom.js";
import { text } from "../texts.js";

/** @param {import("../app.js").App} app */
export function mountTransport(app) {
  const { player } = app;
  const [slider, speed, play] = [byId("timeline", "input"), byId("speed", "select"), byId("play")];
  const tabs = ACTS.map((act) => byId(`tab-${act}`));
  const moving = (/** @type {() => unknown} */ move) => () => {
    move();
    app.refresh();
  };
  const visit = (/** @type {string} */ act) => {
    player.go(act, app.editing ? Number.POSITIVE_INFINITY : 1);
    player.onwards = false;
  };
  const faster = (/** @type {number} */ way) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + way));
    player.speed = speed.value;
  };

  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowRight: () => player.nudge(1),
    ArrowLeft: () => player.nudge(-1),
    End: () => player.jump(1),
    Home: () => player.jump(-1),
    "]": () => faster(1),
    "[": () => faster(-1),
    p: () => document.body.classList.toggle("presenting"),
    Escape: () => document.body.classList.remove("presenting"),
    "?": () => byId("help", "dialog").showModal(),
    ...Object.fromEntries(ACTS.map((act, i) => [i + 1, () => visit(act)])),
  };
  const buttons = {
    play: " ",
    forward: "ArrowRight",
    back: "ArrowLeft",
    last: "End",
    first: "Home",
    present: "p",
    "present-off": "p",
    keys: "?",
  };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = moving(keys[key]);
  for (const [i, tab] of tabs.entries()) tab.onclick = moving(() => visit(ACTS[i]));
  slider.oninput = moving(() => player.scrub(slider.valueAsNumber));
  speed.onchange = moving(() => faster(0));

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const pressable =
      event.key === " " && target.closest("button, summary, a, [type=radio], [type=checkbox]");
    const radio = target.matches("[type=radio]") && event.key.startsWith("Arrow");
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (
      taken ||
      pressable ||
      radio ||
      takesText(target) ||
      target.closest("dialog") ||
      !Object.hasOwn(keys, event.key)
    )
      return;
    event.preventDefault();
    moving(keys[event.key])();
  });

  app.on("frame", () => {
    const { act, place, step, playing, lead } = player;
    for (const [i, tab] of tabs.entries()) {
      tab.setAttribute("aria-selected", String(ACTS[i] === act));
      byId(`track-${ACTS[i]}`).style.setProperty(
        "--played",
        String(Math.max(0, Math.min(1, (place - i) / 0.999))),
      );
    }
    const where = player.finished ? text("page.done") : lead.steps ? text("page.step", { step }) : "";
    slider.valueAsNumber = place;
    slider.setAttribute("aria-valuetext", `${text(`page.${act}`)}: ${where}`);
    byId("where").textContent = where;
    const label = text(playing ? "page.pause" : "page.play");
    if (play.textContent !== label) play.textContent = label;
    play.classList.toggle("playing", playing);
    // A screen reader hears each sentence when stepping, and is spared them when playing.
    byId("narration").setAttribute("aria-live", playing ? "off" : "polite");
  });
}
