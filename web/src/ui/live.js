/** Live play: the visitor's keys move a hunter, and their clicks work the doors. */

import { button, byId, element, takesText } from "../dom.js";
import { END } from "../player.js";
import { language, text } from "../texts.js";

const TICK_MS = 140;
const WAYS = { l: "←", u: "↑", d: "↓", r: "→", w: "" };
/** @type {Record<string, string>} Each key's person and way. */
const KEYS = {
  ArrowLeft: "0l",
  ArrowUp: "0u",
  ArrowDown: "0d",
  ArrowRight: "0r",
  Period: "0w",
  KeyA: "1l",
  KeyW: "1u",
  KeyS: "1d",
  KeyD: "1r",
  KeyQ: "1w",
};

/** @param {import("../app.js").App} app @param {import("./board.js").Board} board */
export function mountLive(app, board) {
  const { player } = app;
  const job = () => app.jobsOf(player.act)[0];
  /** @type {string[][]} Each person's presses that are not yet played. */
  const pressed = [[], []];
  /** @type {Map<string, number>} What is held down, and since when. */
  const held = new Map();
  let timer = 0;
  let builtFor = "";

  /** How many people can move now. Earlier in a match, left and right step the timeline as usual. */
  function people() {
    const { header, ending, steps } = job().trace;
    return !ending && !app.editing && (player.playing || player.target >= steps) ? (header?.people ?? 0) : 0;
  }

  /** Time passes only while someone presses. */
  function tick() {
    const count = people();
    const holding = (/** @type {number} */ person) =>
      [...held].findLast(
        ([key, since]) => key[0] === String(person) && performance.now() - since > 180,
      )?.[0][1];
    timer =
      count && (held.size || pressed.flat().length)
        ? window.setTimeout(tick, pressed.flat().length > count ? 10 : TICK_MS)
        : 0;
    if (!count) for (const presses of pressed) presses.length = 0;
    if (!count || !job().trace.waiting) return;
    const ways = pressed.slice(0, count).map((presses, person) => presses.shift() ?? holding(person));
    if (ways.every((way) => !way)) return;
    const input = ways.map((way) => way ?? "w").join("");
    const keys = (app.settings.keys ?? "") + input;
    app.studio.send(job(), input, { ...app.settings, keys });
    app.change({ keys }, "stay");
    player.go(player.act, END, false);
  }

  /** @param {string} key a person and a way */
  function press(key) {
    const own = people() === 1 ? `0${key[1]}` : key;
    held.set(own, performance.now());
    pressed[+own[0]].push(own[1]);
    if (!timer) tick();
  }

  /** @param {string} key */
  const release = (key) => held.delete(key) || held.delete(`0${key[1]}`);

  addEventListener(
    "keydown",
    (event) => {
      const key = KEYS[event.code];
      const elsewhere = takesText(event.target) || document.querySelector("dialog[open]");
      if (!key || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      const stepping = app.settings.keys && ["0l", "0r"].includes(key);
      if (job().trace.waiting && !app.editing && !stepping) player.go(player.act, END, false);
      if (!people()) return;
      event.preventDefault();
      if (!event.repeat) press(key);
    },
    { capture: true },
  );
  addEventListener("keyup", ({ code }) => release(KEYS[code] ?? ""));
  addEventListener("blur", () => held.clear());

  byId("again").onclick = () => app.change({ keys: "" }, "end");

  board.pointer.taps.add(({ scene }, tile) => {
    if (!scene?.trace.header?.clickable || !scene.step) return;
    const time = scene.trace.value(scene.trace.eventOf(scene.step), "time");
    if (!(time >= 0)) return;
    // Clicks that lay ahead of this moment belong to a future that no longer happens.
    const earlier = (app.settings.clicks?.split("_") ?? []).filter(
      (click) => Number.parseInt(click, 10) <= time,
    );
    player.go(player.act, player.step, true);
    app.change({ clicks: [...earlier, `${time}.${tile}`].join("_") }, "stay");
  });

  app.on("frame", () => {
    const { header, ending } = job().trace;
    const count = ending ? 0 : (header?.people ?? 0);
    byId("pads").hidden = !header?.people;
    byId("again", "button").disabled = !app.settings.keys;
    if (builtFor === count + language) return;
    builtFor = count + language;
    const pad = (/** @type {number} */ person) =>
      Object.entries(WAYS).map(([way, arrow]) => {
        const key = person + way;
        const down = () => {
          player.go(player.act, END, false);
          press(key);
        };
        // A click with no pointer comes from the keyboard.
        const click = (/** @type {MouseEvent} */ { detail }) => detail || [down(), release(key)];
        const label = text("page.pad", { person: person + 1, way: { key: `page.way-${way}` } });
        return button(arrow || text("page.way-w"), click, {
          "aria-label": label,
          onpointerdown: down,
          onpointerup: () => release(key),
          onpointerleave: () => release(key),
        });
      });
    byId("pad-keys").replaceChildren(
      ...Array.from({ length: count }, (_, person) =>
        element(
          "div",
          { className: "pair" },
          element("span", {}, text(`page.player-${person + 1}`)),
          ...pad(person),
        ),
      ),
    );
    // The menu that chose the game would otherwise keep the arrow keys.
    if (count && document.activeElement instanceof HTMLSelectElement)
      board.views[0].canvas.focus({ preventScroll: true });
  });
}
