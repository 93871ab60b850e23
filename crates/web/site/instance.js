// Talks to the engine through its one buffer: see `../src/engine.rs`.

/** @typedef {{ folder: string, address: string, languages: string }} Question */
/** @typedef {{ status: number, body: ArrayBuffer, memory: number }} Answer `memory` is in bytes. */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer_resize
 * @property {() => number} buffer_length
 * @property {() => number} buffer_answer
 * @property {(nameLength: number) => void} buffer_add_font
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(question: Question, fonts: Map<string, ArrayBuffer>) => Answer>}
 *   `fonts` has at least those that `/fonts.json` names for the kit. After it has thrown, it may not be used again.
 */
export async function instantiate(module) {
  const engine = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  /** @type {(length: number) => Uint8Array<ArrayBuffer>} */
  const buffer = (length) => {
    const start = engine.buffer_resize(length) >>> 0;
    // The memory may have grown just now, which ends any older view of it.
    return new Uint8Array(engine.memory.buffer, start, length);
  };
  const [encoder, added] = [new TextEncoder(), new Set()];
  return (question, fonts) => {
    for (const [name, font] of fonts) {
      if (added.has(name)) continue;
      const both = buffer(name.length + font.byteLength);
      encoder.encodeInto(name, both);
      both.set(new Uint8Array(font), name.length);
      engine.buffer_add_font(name.length);
      added.add(name);
    }
    const bytes = encoder.encode(JSON.stringify(question));
    buffer(bytes.length).set(bytes);
    const [status, body] = [engine.buffer_answer(), buffer(engine.buffer_length()).slice().buffer];
    return { status, body, memory: engine.memory.buffer.byteLength };
  };
}
