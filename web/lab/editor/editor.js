// The code editor, which is CodeMirror.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { diff, getChunks, unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import { look } from "./look.js";

/** Two texts that have nothing in common would take long to compare exactly. */
const MOST_DIFF_DEPTH = 500;

/** A browser may wrap a line after any hyphen, even the one in "->". */
const arrows = new MatchDecorator({ regexp: /->/g, decoration: Decoration.mark({ class: "arrow" }) });
const wholeArrows = ViewPlugin.define(
  (view) => ({
    marks: arrows.createDeco(view),
    update(change) {
      this.marks = arrows.updateDeco(change, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const BASICS = [
  [lineNumbers(), lintGutter(), highlightActiveLine(), highlightSpecialChars(), highlightSelectionMatches()],
  [
    cpp(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    history(),
    look,
    EditorView.lineWrapping,
    wholeArrows,
    EditorView.theme({ ".arrow": { whiteSpace: "pre" } }),
  ],
  keymap.of([
    { key: "Mod-Enter", run: () => true }, // the page's own, so it must add no line
    ...[...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab],
  ]),
];

export class Editor {
  #view;
  #onEdit;
  #comparison = new Compartment();

  /** @param {HTMLElement} host @param {() => void} onEdit */
  constructor(host, onEdit) {
    // In a shadow root CodeMirror needs no <style> element, which the site's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    this.#onEdit = onEdit;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Undo cannot reach the text that was open before. @param {string} name @param {string} doc */
  open(name, doc, readOnly = false) {
    const extensions = [
      BASICS,
      this.#comparison.of([]),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onEdit()),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** One edit, which can be undone. It touches only what differs, so the cursor keeps its place. @param {string} text */
  replace(text) {
    const changes = diff(this.text, text, { scanLimit: MOST_DIFF_DEPTH }).map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }));
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.mark([]);
  }

  undo() {
    undo(this.#view);
  }

  /** Shows what differs from that text, or with null, stops. @param {string | null} original */
  compareWith(original) {
    const view = original === null ? [] : unifiedMergeView({ original, mergeControls: false });
    this.#view.dispatch({ effects: this.#comparison.reconfigure(view) });
    const [first] = getChunks(this.#view.state)?.chunks ?? [];
    if (first) {
      this.#view.dispatch({
        effects: EditorView.scrollIntoView(Math.min(first.fromB, this.text.length), { y: "center" }),
      });
    }
  }

  /** @param {import("../compiler/compiler.js").Problem[]} problems */
  mark(problems) {
    const { state } = this.#view;
    const diagnostics = problems.map(({ line, column, severity, message }) => {
      const at = this.#offsetOf(line, column);
      return { from: at, to: at, ...state.wordAt(at), severity, message };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {number} line @param {number} column */
  goTo(line, column, focus = true) {
    const anchor = this.#offsetOf(line, column);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    if (focus) {
      this.focus();
    }
  }

  focus() {
    this.#view.focus();
  }

  /** clang counts a column in bytes. @param {number} line @param {number} column */
  #offsetOf(line, column) {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return (
      from +
      new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, Math.max(column - 1, 0))).length
    );
  }
}
