// Reads what a student's code has watched and marked. src/lab/sandbox/notes.h has the format.
import { textAt } from "../../../js/wasm.js";

const MOST_WATCHES = 40;
const MOST_NAME_BYTES = 80;
const HEADER_NUMBERS = 4;

/** @typedef {{x: number, y: number, label: string}} Mark */
/** @typedef {{watches: {name: string, elements: string[]}[], marks: Mark[]}} Notes */

/** Seven digits hide that a float holds 0.1 as 0.10000000149. @param {number} number */
const written = (number) => `${Number.isInteger(number) ? number : Number(number.toPrecision(7))}`;

/** A struct, or a row of an array, goes in braces. @param {number[]} numbers @param {number} size Of one element. */
function elementsOf(numbers, size) {
  const elements = [];
  for (let start = 0; start < numbers.length; start += Math.max(size, 1)) {
    const text = numbers.slice(start, start + size).map(written).join(", ");
    elements.push(size > 1 ? `{${text}}` : text);
  }
  return elements;
}

/** @param {Float64Array} numbers @param {WebAssembly.Memory} memory Which holds the names. @returns {Notes} */
export function readNotes(numbers, memory) {
  /** @type {Notes["watches"]} */
  const watches = [];
  /** @type {Map<string, Mark>} A cell keeps its latest. */
  const marks = new Map();
  for (let at = 0; at < numbers.length; at += HEADER_NUMBERS) {
    const [name, ...header] = numbers.subarray(at, at + HEADER_NUMBERS);
    if (name === 0) {
      const [x, y, number] = header;
      marks.set(`${x},${y}`, { x, y, label: `${number}` });
    } else {
      const [size, inAll, kept] = header;
      const elements = elementsOf([...numbers.subarray(at + HEADER_NUMBERS, at + HEADER_NUMBERS + kept)], size);
      watches.push({ name: textAt(memory, name, MOST_NAME_BYTES), elements: kept < inAll ? [...elements, "…"] : elements });
      at += Math.max(kept, 0);
    }
  }
  return { watches: watches.slice(0, MOST_WATCHES), marks: [...marks.values()] };
}
