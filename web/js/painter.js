// Paints a picture that C has drawn. C decides what a board looks like, and lists it as boxes and
// round-ended strokes (src/view/draw.h). This file only copies that list onto a canvas.

/** A shape is its kind, its colour, two points and a size. */
export const WORDS_PER_SHAPE = 7;
const BOX = 0;
const LARGEST_CELL = 72;

/**
 * Finds the parts of a Picture (src/wasm/canvas.h) in a module's memory. The shapes are there twice,
 * as whole `words` for the kinds and colours, and as `numbers` for the rest.
 * @param {WebAssembly.Memory} memory
 * @param {number} address
 */
export function pictureAt({ buffer }, address) {
  const header = new Uint32Array(buffer, address, 3);
  const [columns, rows, shapeCount] = header;
  const words = new Uint32Array(buffer, address + header.byteLength, shapeCount * WORDS_PER_SHAPE);
  return { columns, rows, words, numbers: new Float32Array(buffer, words.byteOffset, words.length) };
}

/** @typedef {ReturnType<typeof pictureAt>} Picture */

/**
 * Paints a picture as large as fits the room, with a whole number of device pixels to a cell.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {{width: number, height: number}} room
 * @returns {boolean} Whether the canvas changed size.
 */
export function paintToFit(canvas, picture, room, largestCell = LARGEST_CELL) {
  const { columns, rows } = picture;
  const fitting = Math.min(room.width / columns, room.height / rows, largestCell);
  const cell = Math.max(1, Math.floor(fitting * devicePixelRatio));
  const resized = canvas.width !== cell * columns || canvas.height !== cell * rows;
  if (resized) {
    canvas.width = cell * columns;
    canvas.height = cell * rows;
  }
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  paint(canvas, picture);
  return resized;
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {Picture} picture */
export function paint(canvas, { columns, rows, words, numbers }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = Math.min(canvas.width / columns, canvas.height / rows);
  context.lineCap = context.lineJoin = "round";

  for (let at = 0; at < words.length; ) {
    // One path for each run of shapes with the same kind, colour and size.
    const kind = words[at];
    const colour = words[at + 1];
    const size = numbers[at + 6];
    let lastX = NaN;
    let lastY = NaN;
    context.beginPath();
    while (words[at] === kind && words[at + 1] === colour && numbers[at + 6] === size) {
      const x1 = numbers[at + 2] * scale;
      const y1 = numbers[at + 3] * scale;
      const x2 = numbers[at + 4] * scale;
      const y2 = numbers[at + 5] * scale;
      at += WORDS_PER_SHAPE;
      if (kind === BOX) {
        addBox(context, x1, y1, x2, y2, size * scale);
        continue;
      }
      if (x1 !== lastX || y1 !== lastY) {
        context.moveTo(x1, y1);
      }
      // A line of no length may be left undrawn, so a disc gets a very short one.
      context.lineTo(x1 === x2 && y1 === y2 ? x2 + 0.01 : x2, y2);
      lastX = x2;
      lastY = y2;
    }

    const style = `#${colour.toString(16).padStart(8, "0")}`;
    if (kind === BOX) {
      context.fillStyle = style;
      context.fill();
    } else {
      context.strokeStyle = style;
      context.lineWidth = size * scale;
      context.stroke();
    }
  }
}

/**
 * Corners go to whole pixels, so that edges are sharp.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 */
function addBox(context, x1, y1, x2, y2, radius) {
  const left = Math.round(x1);
  const top = Math.round(y1);
  const width = Math.round(x2) - left;
  const height = Math.round(y2) - top;
  if (radius > 0 && context.roundRect) {
    context.roundRect(left, top, width, height, radius);
  } else {
    context.rect(left, top, width, height);
  }
}
