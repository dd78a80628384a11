// Turns a file's text into one element a line, coloured by highlight.js.
import { make } from "../js/dom.js";

/** @type {Record<string, string>} By the file's extension. tools/source/highlight.js has the same ones. */
const LANGUAGES = {
  c: "c", h: "c", js: "javascript", json: "json", css: "css", html: "xml", svg: "xml",
  md: "markdown", py: "python", sh: "bash", cmake: "cmake",
};

/** The build writes this file. @type {string} */
const HIGHLIGHTER = "./highlight.js";

/** Without the highlighter the code is still worth reading. @param {string} path @param {string} text */
async function colour(path, text) {
  const block = make("div", {}, text);
  const language = LANGUAGES[path.split(".").at(-1) ?? ""];
  const library = language && (await import(HIGHLIGHTER).catch(() => null));
  if (library) {
    // highlight.js escapes the text, and adds nothing but spans.
    block.innerHTML = library.default.highlight(text, { language, ignoreIllegals: true }).value;
  }
  return block;
}

/**
 * A comment or a string may run over several lines, so each piece of it gets its own span.
 * @param {Node} node @param {string} kind The class of the innermost span. @param {HTMLElement[]} lines
 */
function distribute(node, kind, lines) {
  if (node instanceof Element) {
    node.childNodes.forEach((child) => distribute(child, node.className || kind, lines));
    return;
  }
  (node.textContent ?? "").split("\n").forEach((piece, index) => {
    if (index > 0) {
      lines.push(make("span"));
    }
    lines.at(-1)?.append(kind && piece ? make("span", { class: kind }, piece) : piece);
  });
}

/** @param {string} path @param {string} text With no final line break. */
export async function makeLines(path, text) {
  const lines = [make("span")];
  distribute(await colour(path, text), "", lines);
  return lines.map((line, index) =>
    make("span", { class: "line" }, make("span", { class: "number", "data-line": index + 1 }), line),
  );
}
