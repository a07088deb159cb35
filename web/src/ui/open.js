/** The Open dialog: a pasted or dropped maze with its legend, the examples, and saved mazes. */

import { catalogue } from "../catalogue.js";
import { button, byId, element, takesText } from "../dom.js";
import { savedMazes, saveMaze, store } from "../storage.js";
import { hasText, language, rich, text, told } from "../texts.js";
import { Trace } from "../trace/trace.js";
import { View } from "../view/view.js";
import { field } from "./controls.js";
import { contentOf } from "./files.js";

/** @import { Content } from "./files.js" */
/** @typedef {{maze: string, rows: number, columns: number, picture: Slice}} Opened */

/** A text box holding more than this makes the whole page slow. */
const LONGEST_SHOWN = 150_000;
const SCENARIOS = /^\W*version\s+[\d.]+\s/i;

/** @param {Opened} opened */
function thumbnail({ picture }) {
  const trace = new Trace();
  trace.append(picture);
  const view = new View(element("canvas", { role: "img", "aria-label": text("page.preview") })).seek(
    trace,
    0,
  );
  requestAnimationFrame(() => view.draw());
  return element("div", { className: "frame" }, view.canvas);
}

/** @param {import("../app.js").App} app */
export function mountOpen(app) {
  const [dialog, box, query] = [byId("open", "dialog"), byId("source", "textarea"), byId("query", "input")];
  const [chooser, accept] = [byId("file-input", "input"), byId("open-this", "button")];
  /** @type {Content} */ let content = { name: "", text: "" };
  /** @type {Settings} What the visitor has said of the symbols. */ let legend = {};
  let scenarios = "";
  let asked = 0;
  let timer = 0;

  /** @param {Settings} link */
  function go(link) {
    dialog.close();
    app.open(link);
  }

  function show() {
    if (!dialog.open) {
      for (const other of document.querySelectorAll("dialog")) other.close();
      dialog.showModal();
      box.focus();
    }
    const examples = Object.entries(catalogue.examples).map(([example, link]) =>
      button(text(`example.${example}.title`), () => go({ ...link, example })),
    );
    const saved = savedMazes().map(({ id, maze, rows, columns }) => {
      const time = new Date(id).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
      const forget = () => {
        store(
          "mazes",
          savedMazes().filter((each) => each.id !== id),
        );
        show();
      };
      const open = button(text("page.saved-maze", { rows, columns, time }), () =>
        go({ maze, act: "search" }),
      );
      return element(
        "div",
        { className: "pair" },
        open,
        button("✕", forget, { "aria-label": text("page.forget") }),
      );
    });
    byId("examples").replaceChildren(...examples);
    byId("saved").replaceChildren(...saved);
    byId("saved-title").hidden = !saved.length;
  }

  /** A map and its scenarios may come together, or one after the other. @param {Content[]} contents */
  function take(contents) {
    const queries = contents.find((each) => SCENARIOS.test(each.text ?? ""));
    const maze = contents.find((each) => each !== queries);
    if (queries || content.text) scenarios = queries?.text ?? "";
    if (maze) [content, legend] = [maze, {}];
    if (maze?.text !== undefined) box.value = maze.text.length > LONGEST_SHOWN ? "" : maze.text;
    show();
    preview();
  }

  async function preview() {
    const turn = ++asked;
    const { size = null, grey, text: typed = "", problem } = content;
    const bytes = (/** @type {string} */ string) => new TextEncoder().encode(string);
    const blobs = grey
      ? [grey]
      : typed.trim()
        ? [bytes(typed), bytes(scenarios)]
        : scenarios
          ? [bytes(scenarios)]
          : [];
    accept.disabled = true;
    if (app.studio.python.state !== "ready") byId("reading").replaceChildren(text("page.starting"));
    const reply =
      problem || !blobs.length
        ? { problem }
        : await app.ask("preview", [size, legend, query.valueAsNumber || 1], blobs);
    if (turn === asked) report(reply);
  }

  /**
   * @param {{opened?: Opened, legend?: Settings, assumed?: Message[], problem?: Message, place?: number[],
   *   alternatives?: {legend: Settings, opened?: Opened}[], queries?: number, published?: number}} reply
   */
  function report({
    opened,
    legend: roles = {},
    assumed = [],
    problem,
    place = [0, 0],
    alternatives = [],
    queries,
    published,
  }) {
    const choose = (/** @type {Settings} */ more) => {
      legend = { ...legend, ...more };
      preview();
    };
    const readings = alternatives.map((each) => {
      const symbol = Object.keys(each.legend).find((name) => each.legend[name] === "wall");
      const label =
        each.legend.positions && problem?.key !== "error.which-wall"
          ? text(`convention.${each.legend.positions}`)
          : text("page.this-reading", { symbol });
      const choice = button(label, () => choose(each.legend));
      if (each.opened) choice.prepend(thumbnail(each.opened));
      return choice;
    });
    byId("previews").replaceChildren(...(opened ? [thumbnail(opened)] : readings));

    const focused = /** @type {HTMLSelectElement} */ (document.activeElement).name;
    byId("roles").replaceChildren(
      ...Object.entries(roles)
        .filter(([symbol]) => symbol !== "positions")
        .map(([symbol, role]) => roleMenu(symbol, role, choose)),
    );
    for (const menu of byId("roles").querySelectorAll("select")) if (menu.name === focused) menu.focus();

    const [line, column] = alternatives.length ? [0, 0] : place;
    const apart = content.grey || (content.text?.length ?? 0) > LONGEST_SHOWN;
    const placed =
      line && !content.grey ? text("error.at", { line, column, problem }) : problem && told(problem);
    const notes = [
      apart && text("page.held-apart", content),
      ...assumed.map(told),
      published !== undefined && text("page.query-cost", { cost: published }),
    ];
    byId("reading").replaceChildren(
      element(
        "p",
        { className: alternatives.length ? "" : "problem" },
        ...rich(placed ?? ""),
        " ",
        alternatives.length > 0 && text("page.pick-reading"),
        !!line &&
          !apart &&
          button(text("page.show-place"), () => select(line, column), { className: "link" }),
      ),
      element("p", {}, notes.filter(Boolean).join(" ")),
    );
    if (queries) query.max = String(queries);
    byId("query-field").hidden = !queries;
    byId("query-name").textContent = text("page.query", { count: queries });
    accept.disabled = !opened;
    accept.onclick = () => {
      if (!opened) return;
      const { maze, rows, columns, picture } = opened;
      const hunt = !!picture.header?.marks?.treasures.length;
      go({
        maze,
        act: hunt ? "collect" : "search",
        ...(published !== undefined && { published: String(published), moves: "8" }),
      });
      saveMaze({ id: Date.now(), maze, rows, columns });
    };
  }

  /** @param {number} line @param {number} column */
  function select(line, column) {
    const lines = box.value.split("\n");
    const from = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const offset = [...(lines[line - 1] ?? "")].slice(0, Math.max(0, column - 1)).join("").length;
    box.focus();
    box.setSelectionRange(from + offset, from + offset + 1);
  }

  /** @param {FileList | null | undefined} files */
  const takeFiles = async (files) => take(await Promise.all([...(files ?? [])].slice(0, 2).map(contentOf)));

  byId("open-button").onclick = show;
  byId("choose").onclick = () => chooser.click();
  chooser.onchange = () => takeFiles(chooser.files).then(() => Object.assign(chooser, { value: "" }));
  query.oninput = preview;
  box.oninput = () => {
    [content, scenarios] = [{ name: "", text: box.value }, ""];
    if (!box.value) legend = {};
    accept.disabled = true;
    asked++;
    clearTimeout(timer);
    timer = window.setTimeout(preview, 120);
  };
  byId("blank").onclick = async () => {
    const { maze } = await app.ask("edit", [{ rows: "1", columns: "1" }, [["blank", 15, 25]]]);
    if (!maze) return;
    go({ maze, act: "search" });
    byId("edit").click();
  };
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const files = event.clipboardData?.files;
    const replacing = box.selectionEnd - box.selectionStart === box.value.length;
    const ours =
      event.target === box
        ? replacing || !pasted || pasted.length > LONGEST_SHOWN || SCENARIOS.test(pasted)
        : !takesText(event.target);
    if (!ours || app.settings.embed || !(pasted || files?.length)) return;
    event.preventDefault();
    // A spreadsheet offers its cells as a picture too.
    if (pasted) take([{ name: text("page.pasted"), text: pasted }]);
    else takeFiles(files);
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    takeFiles(event.dataTransfer.files);
  });
}

/** @param {string} symbol @param {string} role @param {(legend: Settings) => void} choose */
function roleMenu(symbol, role, choose) {
  const [name, number] = symbol === " " ? ["space"] : symbol.split(" ");
  const shown = hasText(`symbol.${name}`) ? text(`symbol.${name}`, { number }) : symbol;
  const roles = catalogue.roles.map((value) => element("option", { value }, text(`role.${value}`)));
  const ask = element("option", { value: "", hidden: true }, text("page.ask-role"));
  const menu = element(
    "select",
    { name: `role ${symbol}`, required: true, "aria-label": text("page.symbol-role", { symbol: shown }) },
    ask,
    ...roles,
  );
  menu.value = role;
  menu.onchange = () => choose({ [symbol]: menu.value });
  return field(shown, menu);
}
