// Calls into editor.wasm, for the page and for the solver's worker. src/wasm/editor is the other side.

/** @typedef {EditorExports & Pick<OuroExports, "inbox_address" | "inbox_size">} Exported */

/** @param {WebAssembly.Module} code */
export async function connect(code) {
  /** @type {Record<string, any>} */
  const exports = (await WebAssembly.instantiate(code)).exports;
  /** @type {WebAssembly.Memory} */
  const memory = exports.memory;
  /** Made anew each time, since the solver grows the memory. @param {number} address */
  const bytesAt = (address) => new Uint8Array(memory.buffer, address);

  /** @param {number | boolean | string | Uint8Array} value */
  function pass(value) {
    const text = typeof value === "string" ? new TextEncoder().encode(value) : value;
    if (typeof text !== "object") {
      return Number(text);
    }
    const part = text.subarray(0, call("inbox_size"));
    bytesAt(call("inbox_address")).set(part);
    return part.length;
  }

  /** @type {Caller<Exported>} */
  const call = (name, ...values) => exports[name](...values.map(pass));

  /** @type {Reader<Exported, string>} */
  function read(name, ...values) {
    const text = bytesAt(Number(call(name, ...values)));
    return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  }

  /** @type {Reader<Exported, any>} */
  const ask = (name, ...values) => JSON.parse(read(name, ...values));
  return { memory, bytesAt, call, read, ask };
}
