// Lays out the help catalogue: sections of a title and numbered lines.

const SECTIONS = [
  "basics",
  "controls",
  "classic",
  "speed",
  "reverse",
  "challenge",
  "duel",
  "aids",
  "strategy",
  "storage",
];
const CELL_BORDER = " | ";

/**
 * @param {HTMLElement} element
 * @param {(key: string) => string} translate Gives back the key itself for one that is unknown.
 */
export function fillHelp(element, translate) {
  element.replaceChildren();
  for (const name of SECTIONS) {
    const section = append(element, "section");
    append(section, "h3", translate(`help.${name}.title`));
    for (let number = 1; ; number++) {
      const key = `help.${name}.${number}`;
      const line = translate(key);
      if (line === key) {
        break;
      }
      if (line.includes(CELL_BORDER)) {
        addRow(section, line.split(CELL_BORDER));
      } else {
        append(section, "p", line);
      }
    }
  }
}

/**
 * The first row of a section begins its table, as the header.
 * @param {HTMLElement} section
 * @param {string[]} cells
 */
function addRow(section, cells) {
  const table = section.querySelector("table");
  const row = append(table ?? append(section, "table"), "tr");
  for (const cell of cells) {
    append(row, table ? "td" : "th", cell.trim());
  }
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} [text]
 * @returns {HTMLElement}
 */
function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}
