// The editor's colours, which are the page's.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** Mixed with the theme's text, it is readable in every theme. @param {string} hue */
const tinted = (hue) => `color-mix(in oklab, ${hue} var(--tint), var(--text))`;
/** @param {string} colour @param {number} percent */
const washed = (colour, percent) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const syntax = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: tinted("#b44ce0") },
  { tag: tags.string, color: tinted("#c8681c") },
  { tag: [tags.number, tags.bool, tags.null, tags.character], color: tinted("#e04a72") },
  { tag: tags.typeName, color: tinted("#0f9490") },
  { tag: tags.function(tags.definition(tags.variableName)), color: tinted("#2f7df0"), fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const frame = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-line": { paddingLeft: "6.5ch", textIndent: "-6ch" }, // the rest of a wrapped line
  ".cm-line *": { textIndent: "0" },
  ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--muted)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: washed("text", 4) },
  ".cm-selectionMatch": { background: washed("accent", 18) },
  ".cm-tooltip": { border: "1px solid var(--muted)", background: "var(--panel)" },
  "&.cm-merge-b .cm-changedLine": { background: washed("accent", 12) },
  ".cm-deletedChunk": { background: washed("danger", 12) },
});

export const look = [syntaxHighlighting(syntax), frame];
