/** CodeMirror, set up once for both the code pane and the editor. Loaded on first use. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.string, tags.comment], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--cool)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { position: "absolute !important", inset: "0", fontSize: "0.72rem" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": {
    border: "0",
    paddingLeft: "0.3rem",
    background: "var(--paper)",
    color: "var(--muted)",
    cursor: "pointer",
  },
  ".lit": { background: "var(--lit)", boxShadow: "inset 3px 0 #e09612" },
  ".faulty": { background: "var(--alarm)", boxShadow: "inset 3px 0 var(--bad)" },
  ".breakpoint": { position: "relative" },
  ".breakpoint::before": {
    content: '"●"',
    position: "absolute",
    left: "-1px",
    textIndent: "0",
    color: "var(--bad)",
  },
  // A line that wraps goes on well to the right, so that it never looks like a new statement.
  ".cm-line": { paddingLeft: "calc(0.7rem + 24ch)", textIndent: "-24ch" },
});

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */
/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (value, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? value.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeBox {
  /** The number in its file of the first line on show. */
  first = 1;
  #marked = "";
  /** Where the line to keep in view begins. */
  #followed = -1;

  /**
   * @param {HTMLElement} parent
   * @param {{onGutter: (line: number) => void, onEdit?: (text: string) => void, onRun?: () => void}} handlers
   * With `onEdit` the text can be changed.
   */
  constructor(parent, { onGutter, onEdit, onRun }) {
    const run = () => {
      onRun?.();
      return true;
    };
    const editing = [
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged)) onEdit?.(state.doc.toString());
      }),
    ];
    const gutter = lineNumbers({
      formatNumber: (line) => String(line + this.first - 1),
      domEventHandlers: {
        click: (view, block) => {
          onGutter(view.state.doc.lineAt(block.from).number + this.first - 1);
          return true;
        },
      },
    });
    const attributes = EditorView.contentAttributes.of({ "aria-label": "Python", tabindex: "0" });
    const mode = onEdit ? editing : [EditorView.editable.of(false), EditorState.readOnly.of(true)];
    this.extensions = [
      pythonLanguage,
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      marks,
      gutter,
      attributes,
      mode,
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
    const sizes = new ResizeObserver(() => this.#follow());
    for (const part of [parent, this.view.contentDOM]) sizes.observe(part);
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Show another text, with no history. @param {string} doc */
  show(doc, first = 1) {
    if (doc === this.text && first === this.first) return;
    [this.first, this.#marked] = [first, ""];
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /** Change the text as an edit would, so that it can be undone. @param {string} insert */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Give lines their classes, and scroll the first into view. @param {[number, string][]} lines */
  mark(lines) {
    if (this.#marked === String(lines)) return;
    this.#marked = String(lines);
    const { view, first } = this;
    const { doc } = view.state;
    const inside = lines.filter(([line]) => line >= first && line < first + doc.lines);
    const starts = inside.map(([line]) => doc.line(line - first + 1).from);
    const ranges = inside.map(([, name], i) => Decoration.line({ class: name }).range(starts[i]));
    view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
    this.#followed = inside.length && inside[0][1] !== "breakpoint" ? starts[0] : -1;
    this.#follow();
  }

  /** Only the box scrolls: the editor's own scrollIntoView would move the whole page too. */
  #follow() {
    const { view } = this;
    view.requestMeasure({
      key: this,
      read: () => {
        if (this.#followed < 0 || this.#followed > view.state.doc.length || view.hasFocus) return;
        const { top, bottom } = view.lineBlockAt(this.#followed);
        const { scrollTop, clientHeight } = view.scrollDOM;
        return top < scrollTop || bottom + 8 > scrollTop + clientHeight ? top - clientHeight / 2 : undefined;
      },
      write: (top) => top !== undefined && view.scrollDOM.scrollTo({ top }),
    });
  }
}
