// Runs the engine in a worker, one question at a time. Each failure has its kind as its cause:
// "no-answer", "no-engine" or "crash".

import { downloadEngine, downloadFile } from "./download.js";
import { folder } from "./ready-made.js";

/** @typedef {import("./instance.js").Answer} Answer */

/** How long an answer that nobody wants may take before its worker is ended, in milliseconds. */
const GRACE = 500;

/** Many times as long as the longest kit takes. */
const ANSWER_TIMEOUT = 180_000;

/** WebAssembly never gives memory back, so a worker that has more is ended after its kit. */
const MOST_IDLE_BYTES = 200e6;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let worker;
/** The bytes that the worker has, and the last address of a preview. */
let [memory, previewed] = [0, ""];
/** @type {Promise<unknown>} */
let turn = Promise.resolve();
let hasBeenAsked = false;
/** @type {Map<string, Promise<ArrayBuffer>>} The fonts that some kit has needed. */
const fonts = new Map();

/** Gets the engine, and has it lay out a kit, since the first one takes several times as long. */
export function warmUp() {
  if (hasBeenAsked) return;
  // A failure is told when a kit needs the engine, which then tries again.
  load().then(() => (hasBeenAsked ? undefined : ask("/preview?size=2,3"))).catch(() => {});
}

/** @returns {Promise<WebAssembly.Module>} */
function load() {
  compiled ??= downloadEngine().catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/** @type {(address: string, signal?: AbortSignal) => Promise<Answer>} Other kits do not wait for a font. */
export async function ask(address, signal) {
  hasBeenAsked = true;
  const module = await load();
  const { body } = await askInTurn(module, address.replace(/^[^?]*/, "/fonts.json"), new Map(), signal);
  /** @type {string[]} */
  const names = JSON.parse(new TextDecoder().decode(body));
  const needed = new Map();
  for (const name of names) needed.set(name, await loadFont(name));
  return askInTurn(module, address, needed, signal);
}

/** @type {(name: string) => Promise<ArrayBuffer>} */
function loadFont(name) {
  const font = fonts.get(name) ?? downloadFile(`${name}.bin`);
  fonts.set(name, font);
  font.catch(() => fonts.delete(name));
  return font;
}

/** @typedef {(module: WebAssembly.Module, address: string, fonts: Map<string, ArrayBuffer>, signal?: AbortSignal) => Promise<Answer>} Ask */

/** @type {Ask} */
function askInTurn(module, address, fonts, signal) {
  const answer = turn.then(async () => {
    signal?.throwIfAborted();
    if (address.startsWith("/preview") && address !== previewed) {
      if (memory > MOST_IDLE_BYTES) endWorker();
      previewed = address;
    }
    const answer = await run(module, address, fonts, signal);
    memory = answer.memory;
    return answer;
  });
  turn = answer.catch(() => {});
  return answer;
}

function endWorker() {
  worker?.terminate();
  [worker, memory] = [undefined, 0];
}

/** @type {Ask} */
function run(module, address, fonts, signal) {
  const asked = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  return new Promise((resolve, reject) => {
    const running = new AbortController();
    /** @type {(cause: string) => void} */
    const stop = (cause) => {
      if (running.signal.aborted) return;
      running.abort();
      endWorker();
      reject(new Error(`the engine gave no answer to ${address}`, { cause }));
    };
    const timer = setTimeout(stop, ANSWER_TIMEOUT, "crash");
    running.signal.addEventListener("abort", () => clearTimeout(timer));
    signal?.addEventListener("abort", () => setTimeout(stop, GRACE, "crash"), { signal: running.signal });
    asked.onerror = () => stop("no-answer");
    asked.onmessage = ({ data }) => {
      if (!data) return stop("crash");
      running.abort();
      resolve(data);
    };
    asked.postMessage({ module, fonts, question: { folder, address, languages: navigator.languages.join(",") } });
  });
}
