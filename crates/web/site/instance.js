// Talks to the engine through its one buffer: see `../src/engine.rs`.

/** @typedef {{ folder: string, address: string, languages: string }} Question */
/** @typedef {{ status: number, body: ArrayBuffer, memory: number }} Answer `memory` is in bytes. */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer_resize
 * @property {() => number} buffer_length
 * @property {() => number} buffer_answer
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(question: Question) => Answer>} After it has thrown, it may not be used again.
 */
export async function instantiate(module) {
  const engine = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  /** @type {(length: number) => Uint8Array<ArrayBuffer>} */
  const buffer = (length) => {
    const start = engine.buffer_resize(length) >>> 0;
    // The memory may have grown just now, which ends any older view of it.
    return new Uint8Array(engine.memory.buffer, start, length);
  };
  return (question) => {
    const bytes = new TextEncoder().encode(JSON.stringify(question));
    buffer(bytes.length).set(bytes);
    const status = engine.buffer_answer();
    return { status, body: buffer(engine.buffer_length()).slice().buffer, memory: engine.memory.buffer.byteLength };
  };
}
