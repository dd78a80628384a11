// The project's folders and files, as lists that open and close.
import { byId, fill, make } from "../js/dom.js";

/** @param {string[]} paths All start with `folder`. @param {string} folder @returns {HTMLElement[]} */
function makeItems(paths, folder) {
  const names = new Set(paths.map((path) => path.slice(folder.length).replace(/\/.*/, "/")));
  const folders = [...names].filter((name) => name.endsWith("/"));
  const files = [...names].filter((name) => !name.endsWith("/"));
  return [
    ...folders.map((name) => {
      const inside = paths.filter((path) => path.startsWith(folder + name));
      const list = make("ul", {}, ...makeItems(inside, folder + name));
      return make("details", {}, make("summary", {}, name.slice(0, -1)), list);
    }),
    ...files.map((name) => make("a", { href: `#${folder}${name}` }, name)),
  ].map((item) => make("li", {}, item));
}

/** @param {string[]} paths */
export function startTree(paths) {
  fill(byId("tree"), ...makeItems(paths, ""));
}

/** Marks the file, and opens the folders that lead to it. @param {string} path */
export function revealInTree(path) {
  for (const link of byId("tree").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#${path}` ? "page" : "false");
  }
  const current = byId("tree").querySelector("[aria-current=page]");
  for (let above = current?.parentElement; above; above = above.parentElement) {
    if (above instanceof HTMLDetailsElement) {
      above.open = true;
    }
  }
  const pane = byId("files");
  const offset = (current?.getBoundingClientRect().top ?? 0) - pane.getBoundingClientRect().top;
  // Not scrollIntoView(), which would also move the place from which Tab goes on.
  if (current && (offset < 0 || offset > pane.clientHeight - current.clientHeight)) {
    pane.scrollBy(0, offset - pane.clientHeight / 2);
  }
}
