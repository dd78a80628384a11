// Places in the source, and the fragments that link to them: #path, #path:12, #path:12-20, or
// #path:name for a C function, which still leads there after the file is edited.

/** @typedef {{path: string, part: string}} Place */
/** @typedef {{first: number, last: number}} LineRange Counted from 1. */

/** @param {string} fragment With its "#". @returns {Place} */
export function readPlace(fragment) {
  const [path, part = ""] = fragment.slice(1).replace(/%2F/gi, "/").split(/:|%3A/i);
  return { path, part };
}

/** A function's definition, with the comment above it. @param {string[]} lines @param {string} name */
function findFunction(lines, name) {
  const start = lines.findIndex(
    (line) => /^\w/.test(line) && !line.endsWith(";") && line.replaceAll("*", " ").includes(` ${name}(`),
  );
  if (start < 0) {
    return null;
  }
  let first = start;
  while (lines[first - 1]?.startsWith("//")) {
    first -= 1;
  }
  return { first: first + 1, last: Math.max(lines.indexOf("}", start), start) + 1 };
}

/** @param {string[]} lines @param {string} part @returns {LineRange | null} */
export function findLines(lines, part) {
  const numbers = part.match(/^L?(\d+)(?:[-–]L?(\d+))?$/i);
  if (!numbers) {
    return part ? findFunction(lines, part) : null;
  }
  const ends = [Number(numbers[1]), Number(numbers[2] ?? numbers[1])];
  const first = Math.max(Math.min(...ends), 1);
  const last = Math.min(Math.max(...ends), lines.length);
  return first <= last ? { first, last } : null;
}

/** @param {LineRange} range */
export const writeLines = ({ first, last }) => (first === last ? `${first}` : `${first}-${last}`);

/** The address of something in the lab, in this page's language. @param {string} id */
export const inLab = (id) => `../lab/?lang=${document.documentElement.lang}#${id}`;
