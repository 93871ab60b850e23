// Gets the engine or a font, once, and shows how far it has come.

import { folder, list } from "./ready-made.js";
import xz from "./xz.js";

/** How long the download may stand still, in milliseconds. */
const PATIENCE = 30_000;

/** Whether the browser may hold a wrong answer for an address, such as a sign-in page. */
let hasFailed = false;

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadEngine() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser cannot run the engine", { cause: "no-engine" });
  }
  return WebAssembly.compile(await downloadFile("engine.bin")).catch((error) => {
    throw new Error(String(error), { cause: error instanceof WebAssembly.CompileError ? "no-engine" : "crash" });
  });
}

/** @type {(name: string) => Promise<ArrayBuffer>} */
export async function downloadFile(name) {
  const address = new URL(name, import.meta.url);
  // `offline.js` has the same cache, and deletes those of older versions. Plain HTTP has none.
  const cache = await globalThis.caches?.open(`frogswap ${new URL("..", address)} ${folder}`).catch(() => undefined);
  const kept = await cache?.match(address);
  const packed = kept ? await kept.blob() : await fetchWithProgress(address, list.bytes[name]);
  // Where there is no room, the browser's own cache may still keep it.
  if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
  try {
    // The site compresses these files itself, since a web server may not.
    return await new Response(new xz.XzReadableStream(packed.stream())).arrayBuffer();
  } catch (error) {
    throw new Error(String(error), { cause: "crash" });
  }
}

/** @type {(address: URL, size: number) => Promise<Blob>} */
async function fetchWithProgress(address, size) {
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), PATIENCE);
  let [timer, received] = [watch(), 0];
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, next) {
      clearTimeout(timer);
      timer = watch();
      progress.value = (received += chunk.length) / size;
      next.enqueue(chunk);
    },
  });
  progress.value = 0;
  document.documentElement.classList.add("loading");
  try {
    const response = await fetch(address, { signal: stalled.signal, cache: hasFailed ? "reload" : "force-cache" });
    const packed = await new Response(response.body?.pipeThrough(counter)).blob();
    hasFailed = !response.ok || packed.size !== size;
    if (hasFailed) throw new Error(`${address} is not whole`);
    return packed;
  } finally {
    clearTimeout(timer);
    document.documentElement.classList.remove("loading");
  }
}
