/** The desk where a visitor writes a function, runs it and has it checked. */

import { ACTS, catalogue } from "../catalogue.js";
import { byId, download, element } from "../dom.js";
import { MINE } from "../settings.js";
import { language, rich, text, told } from "../texts.js";
import { draftIn, keepDraft, noteRun, slotFor } from "./drafts.js";
import { notify } from "./notice.js";

/** @type {Record<string, {act: string, option: string, needs?: Settings}>} Where each kind of function runs. */
const KINDS = {
  generator: { act: "generate", option: "generator" },
  search: { act: "search", option: "algorithm" },
  heuristic: { act: "search", option: "heuristic", needs: { algorithm: "astar" } },
  strategy: { act: "collect", option: "strategy", needs: { variant: "" } },
};

/** @param {string} kind */
export const actOf = (kind) => KINDS[kind].act;

export class Desk {
  open = false;
  /** @type {import("./codemirror.js").CodeBox | undefined} */ box;
  #menu = byId("kind", "select");
  #slot = "";
  /** The line that the last check blamed. */
  #blamed = 0;
  /** Whether the page is opening a check's own counterexample. */
  #showing = false;

  /** @param {import("../app.js").App} app @param {(line: number) => void} onGutter */
  constructor(app, onGutter) {
    this.app = app;
    this.onGutter = onGutter;
    const item = (/** @type {string} */ value) =>
      element("option", { value, "data-text": `page.kind-${value}` }, text(`page.kind-${value}`));
    this.#menu.append(...Object.keys(KINDS).map(item));
    this.#menu.onchange = byId("to-draft").onclick = () => this.#load(this.kind, this.kind);
    byId("write").onclick = () => this.#toggle();
    byId("run").onclick = () => this.#run();
    byId("check").onclick = () => this.#check();
    byId("halt").onclick = () => app.studio.haltOwnCode();
    byId("save-code").onclick = () => download(`my_${this.kind}.py`, this.box?.text ?? "");
    byId("template").onclick = () => {
      if (this.box?.text === this.#starter || confirm(text("page.template-sure")))
        this.box?.replace(this.#starter);
    };
    app.on("opened", () => this.#showing || this.#follow());
  }

  get kind() {
    return this.#menu.value;
  }

  get #starter() {
    return this.app.assignment?.starter ?? catalogue.templates[language][this.kind];
  }

  /** The cursor's place, while the editor has the focus. @returns {[string, number] | undefined} */
  get cursor() {
    const { view } = this.box ?? {};
    return view?.hasFocus ? [MINE, view.state.doc.lineAt(view.state.selection.main.head).number] : undefined;
  }

  /** Mark lines, while the code is still what was run. @param {[number, string][]} lines */
  mark(lines) {
    const { player, studio } = this.app;
    const ended = player.tracesOf(player.act).filter(({ steps }) => steps <= player.target);
    const failed = Number(ended.map(({ ending }) => ending?.problem?.values?.line).find(Boolean) ?? 0);
    /** @type {[number, string][]} */
    const faults = failed || this.#blamed ? [[failed || this.#blamed, "faulty"]] : [];
    const current = this.box?.text === studio.approved;
    this.box?.mark(current ? [...faults, ...lines] : lines.filter(([, name]) => name === "breakpoint"));
  }

  #toggle() {
    if (this.open) return this.#setOpen(false);
    const { act } = this.app.player;
    const fitting = Object.keys(KINDS).find((kind) => KINDS[kind].act === act) ?? "";
    const same = this.#slot && (this.#slot !== this.kind || KINDS[this.kind].act === act);
    return same ? this.#setOpen(true) : this.#load(fitting, fitting);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.open = open;
    byId("desk").hidden = !open;
    document.body.classList.toggle("writing", open);
    // Starting the sandbox runs nobody's code, and makes the first Run quick.
    if (open) this.app.studio.sandbox.ready().catch(() => {});
    this.app.refresh();
  }

  /** Show the code or assignment that came with the address, without running it. */
  async #follow() {
    const { app } = this;
    const { code, assignment, kind } = app.settings;
    const slot = slotFor(app.settings);
    app.assignment = assignment ? { kind: "", prompt: "", starter: "", moves: 4, hidden: true } : undefined;
    if (!slot) return this.#slot !== this.kind && this.open && this.#load(this.kind, this.kind);
    const set = assignment && (await app.ask("unpack_assignment", [assignment]));
    const given = code && (await app.ask("unpack_code", [code]));
    if (app.settings.assignment !== assignment || app.settings.code !== code) return;
    const problem = set?.problem ?? given?.problem;
    if (problem) return notify({ key: "page.code-damaged", values: { reason: problem } });
    if (set?.kind) app.assignment = set;
    await this.#load(set?.kind ?? (Object.hasOwn(KINDS, kind) ? kind : "search"), slot, given?.text);
  }

  /** @param {string} kind @param {string} slot @param {string} [given] */
  async #load(kind, slot, given) {
    const { CodeBox } = await import("./codemirror.js");
    const onEdit = (/** @type {string} */ code) => {
      keepDraft(this.#slot, code);
      this.app.refresh();
    };
    this.box ??= new CodeBox(byId("editor"), { onGutter: this.onGutter, onEdit, onRun: () => this.#run() });
    [this.#menu.value, this.#slot] = [kind, slot];
    this.#menu.disabled = byId("assign").hidden = !!this.app.assignment;
    this.box.show(draftIn(slot) ?? given ?? this.#starter);
    byId("borrowed").hidden = !slot.startsWith("link");
    byId("findings").replaceChildren();
    this.#setOpen(true);
  }

  /** Let the code in the editor run, and put it in the address. */
  async #approve() {
    const { app, kind } = this;
    const [source, slot] = [this.box?.text ?? "", this.#slot];
    app.studio.approve(source);
    this.#blamed = 0;
    const { packed } = await app.ask("pack_code", [source]);
    if (!packed || source !== app.studio.approved) return;
    keepDraft(slot, this.box?.text ?? source);
    noteRun(slot, packed);
    app.change({ code: packed, kind }, "stay");
  }

  /** The settings that put the visitor's function in place of a built-in one. */
  #choice() {
    const { settings } = this.app;
    const { act, option, needs } = KINDS[this.kind];
    const others = Object.values(KINDS).filter((each) => settings[each.option] === MINE);
    const cleared = Object.fromEntries(others.map((each) => [each.option, ""]));
    const racing = settings.race?.includes(`${option}:${MINE}`);
    const maze = act === ACTS[0] ? "" : (settings.maze ?? "");
    return { ...cleared, ...needs, maze, ...(racing ? {} : { race: "", [option]: MINE }) };
  }

  #run() {
    const { app } = this;
    const choice = this.#choice();
    byId("findings").replaceChildren();
    this.#approve();
    if (app.settings.maze && !choice.maze) app.bookmark();
    app.player.go(KINDS[this.kind].act, 1);
    app.change(choice);
    byId("board").scrollIntoView({ block: "nearest" });
  }

  async #check() {
    const { app, kind } = this;
    const source = this.box?.text ?? "";
    const [report, button] = [byId("findings"), byId("check", "button")];
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    report.replaceChildren(text("page.checking"));
    const reply = await app.studio.askSandbox("verify", [kind, source, app.settings]);
    button.ariaDisabled = null;
    /** @type {{ok: boolean, message: Message}[]} */
    const findings = [
      ...(reply.passed ? [{ ok: true, message: { key: "page.check-passed" } }] : []),
      ...(reply.findings ?? [{ ok: false, message: reply.problem }]),
    ];
    const lines = findings.map(({ ok, message }) =>
      element("p", { className: ok ? "" : "problem" }, ok ? "✓ " : "✗ ", ...rich(told(message))),
    );
    report.replaceChildren(...lines, element("p", {}, reply.link ? text("page.check-shown") : ""));
    if (!reply.link || source !== this.box?.text) return;
    const { assignment = "" } = app.settings;
    this.#showing = true;
    app.open({ ...reply.link, assignment });
    this.#showing = false;
    this.#approve();
    this.#blamed = reply.line;
    app.plan();
  }
}
