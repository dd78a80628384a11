// Paints the shapes that src/view/draw.h lists. What the board looks like is decided there.

const WORDS_PER_SHAPE = 7;
const BOX = 0;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WebAssembly.Memory} memory
 * @param {number} address Of the first shape.
 * @param {number} count
 * @param {number} columns
 * @param {number} rows
 */
export function paint(canvas, memory, address, count, columns, rows) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const words = new Uint32Array(memory.buffer, address, count * WORDS_PER_SHAPE);
  const numbers = new Float32Array(memory.buffer, address, words.length);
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
