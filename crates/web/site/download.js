// Gets the engine or a font, once, and shows how far it has come.

import { fetchFile } from "./network.js";
import { folder, list } from "./ready-made.js";
import xz from "./xz.js";

/** How long the download may stand still, in milliseconds. */
const STALL_TIMEOUT = 30_000;

const ENGINE = "engine.bin";

/** The shortest WebAssembly module that there is. */
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** `offline.js` has the same cache, and deletes those of older versions. Plain HTTP has none. */
const openCache = async () => globalThis.caches?.open(`frogswap ${new URL("..", import.meta.url)} ${folder}`).catch(() => undefined);

/** @type {() => Promise<boolean>} */
export const isEngineKept = async () => Boolean(await (await openCache())?.match(new URL(ENGINE, import.meta.url)));

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadEngine() {
  try {
    // Safari before 16 has WebAssembly, but does not know the word in the page's policy that allows it.
    await WebAssembly.instantiate(EMPTY_MODULE);
  } catch (error) {
    throw new Error(String(error), { cause: "no-engine" });
  }
  return WebAssembly.compile(await downloadFile(ENGINE)).catch((error) => {
    throw new Error(String(error), { cause: error instanceof WebAssembly.CompileError ? "no-engine" : "crash" });
  });
}

/** @type {(name: string) => Promise<ArrayBuffer>} */
export async function downloadFile(name) {
  const [address, cache] = [new URL(name, import.meta.url), await openCache()];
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
  /** @type {(packed: Blob) => Blob} */
  const whole = (packed) => {
    if (packed.size !== size) throw new Error(`${address} is not whole`);
    return packed;
  };
  progress.value = 0;
  document.documentElement.classList.add("loading");
  try {
    return await fetchFile(address, STALL_TIMEOUT, whole, (received) => (progress.value = received / size));
  } finally {
    document.documentElement.classList.remove("loading");
  }
}
