// Fetches a file of the site from a web server that may be slow, silent or out of order.

/**
 * Tries the browser's cache, and then the server alone, since the cache may hold an error or a sign-in page.
 * @template T
 * @param {string | URL} address
 * @param {number} timeout How long the download may stand still, in milliseconds.
 * @param {(content: Blob) => T | Promise<T>} read It throws if the content is not the file's.
 * @param {(received: number) => void} [onProgress]
 * @returns {Promise<T>}
 */
export async function fetchFile(address, timeout, read, onProgress) {
  /** @type {(cache: RequestCache) => Promise<T>} */
  const get = async (cache) => read(await receive(address, cache, timeout, onProgress));
  try {
    return await get("force-cache");
  } catch (error) {
    // A server that has said nothing for so long is not asked twice.
    if (error instanceof DOMException && error.name === "AbortError") throw error;
    return get("reload");
  }
}

/** @type {(address: string, timeout: number) => Promise<boolean>} Whether the server itself gives the file just now. */
export const isServed = (address, timeout) => receive(address, "no-cache", timeout).then(() => true, () => false);

/** @type {(address: string | URL, cache: RequestCache, timeout: number, onProgress?: (received: number) => void) => Promise<Blob>} */
async function receive(address, cache, timeout, onProgress) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), timeout);
  let [timer, received] = [watch(), 0];
  try {
    const response = await fetch(address, { signal: stalled.signal, cache });
    if (!response.ok || !response.body) throw new Error(`${address} was answered with ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next; !(next = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(next.value);
      onProgress?.((received += next.value.length));
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}
