// Talks to the engine through its one buffer: see `../src/engine.rs`.

/** The status of an answer whose body names a font that the kit needs. */
export const NEEDS_FONT = 424;

/** @typedef {{ folder: string, address: string, languages: string }} Question */
/** @typedef {{ status: number, body: ArrayBuffer, memory: number }} Answer `memory` is in bytes. */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer_resize
 * @property {() => number} buffer_length
 * @property {() => number} buffer_answer
 * @property {() => void} buffer_keep_font
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(question: Question, fonts: Map<string, ArrayBuffer>) => Answer>}
 *   After it has thrown, it may not be used again.
 */
export async function instantiate(module) {
  const engine = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  /** @type {(length: number) => Uint8Array<ArrayBuffer>} */
  const buffer = (length) => {
    const start = engine.buffer_resize(length) >>> 0;
    // The memory may have grown just now, which ends any older view of it.
    return new Uint8Array(engine.memory.buffer, start, length);
  };
  return function answer(question, fonts) {
    const bytes = new TextEncoder().encode(JSON.stringify(question));
    buffer(bytes.length).set(bytes);
    const [status, body] = [engine.buffer_answer(), buffer(engine.buffer_length()).slice().buffer];
    const font = status === NEEDS_FONT && fonts.get(new TextDecoder().decode(body));
    if (!font) return { status, body, memory: engine.memory.buffer.byteLength };
    buffer(font.byteLength).set(new Uint8Array(font));
    engine.buffer_keep_font();
    return answer(question, fonts);
  };
}
