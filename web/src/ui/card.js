/** The text that goes with a prepared state: an example, a lesson or an assignment. */

import { catalogue } from "../catalogue.js";
import { button, byId, element } from "../dom.js";
import { lanesOf, sameRun } from "../settings.js";
import { language, rich, shown, text } from "../texts.js";

/** @param {import("../app.js").App} app @param {import("./board.js").Board} board */
export function mountCard(app, board) {
  const { player } = app;
  const [card, dialog] = [byId("card"), byId("lessons", "dialog")];
  const lessons = new Map(Object.entries(catalogue.lessons ?? {}));
  const names = [...lessons.keys()];
  /** What the visitor has made of the lesson's question. */
  let answer = "";
  /** The position of the latest wrong answer, so that each is seen to be refused. */
  let missed = "";
  let builtFor = "";

  /** @param {string} lesson */
  function begin(lesson) {
    dialog.close();
    app.open({ ...lessons.get(lesson)?.link, lesson });
  }

  /** Whether the page stands where the lesson's question is asked. */
  function asking() {
    const lesson = lessons.get(app.settings.lesson);
    const { act, step, ...settings } = lesson?.link ?? {};
    const same = sameRun(player.act, settings, app.settings) && !lanesOf(act, app.settings).length;
    return !!lesson && same && player.act === act && player.step === +step;
  }

  /** @param {string} words */
  const paragraph = (words, className = "") => element("p", { className }, ...rich(words));

  /** @param {string} title @param {Settings} closed */
  function heading(title, closed) {
    const close = button(text("page.close"), () => app.change(closed, "stay"), { className: "link" });
    return element("div", { className: "heading" }, element("h2", {}, title), close);
  }

  /** @param {string} name */
  function lessonCard(name) {
    const { facts } = /** @type {Lesson} */ (lessons.get(name));
    const part = (/** @type {string} */ key) => text(`lesson.${name}.${key}`, facts);
    const next = names[names.indexOf(name) + 1];
    const answered = answer === "right" || answer === "shown";
    const question = answered
      ? [
          paragraph(`${answer === "right" ? text("page.right") : ""} ${part("answer")}`, "right"),
          paragraph(`${text("page.try")} ${part("try")}`),
        ]
      : [
          paragraph(`${text("page.question")} ${part("question")}`),
          paragraph(answer ? `${missed} ${text("page.wrong")}` : "", "problem"),
        ];
    const buttons = [
      !answered && asking() && button(text("page.show-answer"), () => settle("shown")),
      !answered && !asking() && button(text("page.back-to-question"), () => begin(name)),
      answered && next && button(text("page.next-lesson"), () => begin(next), { className: "primary" }),
    ];
    return [
      heading(`${names.indexOf(name) + 1}. ${part("title")}`, { lesson: "" }),
      paragraph(part("about")),
      element("div", { className: "stack" }, ...question),
      element("div", { className: "row" }, ...buttons),
    ];
  }

  /** @param {string} outcome */
  function settle(outcome) {
    answer = outcome;
    if (outcome !== "wrong") player.go(player.act, lessons.get(app.settings.lesson)?.answered ?? 1, false);
    app.refresh();
  }

  /** @returns {HTMLElement[]} */
  function content() {
    const { example, lesson, published } = app.settings;
    const ours = app.jobsOf("search")[0].trace.ending?.figures?.cost ?? "…";
    if (lessons.has(lesson)) return lessonCard(lesson);
    if (app.assignment)
      return [
        element("h2", {}, text("page.assign-title")),
        element("p", { className: "prompt" }, app.assignment.prompt),
      ];
    if (published) return [paragraph(text("page.published", { published: Number(published), ours }))];
    if (!Object.hasOwn(catalogue.examples, example)) return [];
    return [
      heading(text(`example.${example}.title`), { example: "" }),
      paragraph(text(`example.${example}.about`)),
    ];
  }

  byId("lessons-button").onclick = () => {
    const items = names.map((name) =>
      element(
        "li",
        {},
        button(text(`lesson.${name}.title`), () => begin(name)),
      ),
    );
    byId("lesson-list").replaceChildren(...items);
    dialog.showModal();
  };
  board.pointer.taps.add(({ scene }, tile) => {
    if (!scene || answer === "right" || answer === "shown" || !asking()) return;
    missed = shown(scene.trace.position(tile));
    settle(lessons.get(app.settings.lesson)?.tiles.includes(tile) ? "right" : "wrong");
  });
  app.on("opened", () => {
    answer = "";
  });
  app.on("frame", () => {
    const { example, lesson, published } = app.settings;
    // What there is to try names the controls of the lesson's own act.
    if (lessons.has(lesson)) player.onwards = false;
    const cost = published && app.jobsOf("search")[0].trace.ending?.figures?.cost;
    const key = JSON.stringify([
      example,
      lesson,
      published,
      cost,
      answer,
      missed,
      lesson && asking(),
      app.assignment?.prompt,
      language,
    ]);
    if (key === builtFor) return;
    builtFor = key;
    card.replaceChildren(...content());
    card.hidden = !card.children.length;
    // A live region that has just been rebuilt says nothing, so the page's own one speaks.
    if (lesson && answer)
      byId("spoken").textContent = card.querySelector(".right, .problem")?.textContent ?? "";
  });
}
