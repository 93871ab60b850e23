// Where the page gets its answers on the static site: from a ready-made file if there is one, and
// else from the engine. `scripts/site` puts this in place of `../assets/home.js`.

import { isEngineKept } from "./download.js";
import * as engine from "./engine.js";
import fflate from "./fflate.js";
import { fetchFile } from "./network.js";
import { folder, kitFor, kitOfPage, standIn } from "./ready-made.js";

/** @typedef {typeof import("../assets/home.js")} Home */

/** How long a ready-made file may stand still before the engine is asked, in milliseconds. */
const STALL_TIMEOUT = { engineIsKept: 2500, engineIsNot: 20_000 };

/** The pictures of so many kits are kept: the one in view, the next, and one that was abandoned. */
const PICTURED_KITS = 3;

/** @type {Map<string, string[]>} The addresses of the pictures, by their kit's query, newest last. */
const pictures = new Map();

export const reloadHelps = true;

/** @type {Home["pathQuery"]} */
export const pathQuery = () => kitOfPage()?.query ?? "";

/** @type {Home["address"]} A browser sends nobody what follows `#`. */
export const address = (query) => `${kitOfPage() ? "./" : location.pathname}#${query}`;

/** Once the web server has failed, a device that has the engine makes all else itself. */
let isOnItsOwn = false;

/** @type {<T>(path: string, read: (content: Blob) => Promise<T>) => Promise<T | undefined>} */
async function readyMade(path, read) {
  if (isOnItsOwn) return undefined;
  const isKept = await isEngineKept();
  try {
    return await fetchFile(path, STALL_TIMEOUT[isKept ? "engineIsKept" : "engineIsNot"], read);
  } catch {
    isOnItsOwn ||= isKept;
    return undefined;
  }
}

/** @type {(packed: Blob) => Promise<Uint8Array<ArrayBuffer>>} */
const unzip = async (packed) => /** @type {Uint8Array<ArrayBuffer>} */ (fflate.gunzipSync(new Uint8Array(await packed.arrayBuffer())));

/** @type {(content: Blob) => Promise<string>} */
async function pageOfThisVersion(content) {
  const html = await content.text();
  if (!html.includes(`data-assets="${folder}"`)) throw new Error("the page is of another version");
  return html;
}

/** @type {Map<string, string>} */
const pages = new Map();

/** @type {(path: string) => Promise<string | undefined>} */
async function readyMadePage(path) {
  // The name of the folder keeps a browser from giving its copy of an older version's page.
  const html = pages.get(path) ?? (await readyMade(`${path}?${folder}`, pageOfThisVersion));
  if (html) pages.set(path, html);
  return html;
}

/** @type {Home["begin"]} */
export async function begin(query) {
  return { answered: false, page: await readyMadePage(standIn(query).page) };
}

/** @type {Home["prepare"]} */
export async function prepare() {
  // The first kit's PDF comes before the engine, which is many times as large.
  const kit = kitFor(document.body.dataset.query ?? "");
  if (kit) await readyMade(`${kit.files}players.pdf`, async (content) => content);
  engine.warmUp();
  // Where the browser refuses, the site only does not work offline.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @type {Home["page"]} */
export async function page(route, query, signal) {
  const kit = kitFor(query);
  return (kit && (await readyMadePage(kit.page))) ?? new Response((await engine.ask(`/${route}?${query}`, signal)).body).text();
}

/** @type {Home["file"]} */
export async function file(name, query, signal) {
  const kit = kitFor(query);
  if (!name.endsWith(".svg")) {
    if (kit && (await readyMade(kit.files + name, async (content) => content))) return kit.files + name;
    // It is never revoked, since a viewer reads it again to save it.
    return URL.createObjectURL(new File([await made(name, query)], name, { type: name.endsWith(".pdf") ? "application/pdf" : "text/plain; charset=utf-8" }));
  }
  const isReady = kit && !name.startsWith("host-key");
  const bytes = (isReady ? await readyMade(`${kit.files}${name}.bin`, unzip) : undefined) ?? (await made(name, query, signal));
  return keepPicture(query, URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" })));
}

/** @type {(name: string, query: string, signal?: AbortSignal) => Promise<ArrayBuffer>} */
async function made(name, query, signal) {
  const { status, body } = await engine.ask(`/${name}?${query}`, signal);
  if (status !== 200) throw new Error(await new Response(body).text(), { cause: "crash" });
  return body;
}

/** @type {(query: string, address: string) => string} */
function keepPicture(query, address) {
  const addresses = [...(pictures.get(query) ?? []), address];
  pictures.delete(query);
  pictures.set(query, addresses);
  for (const [old, unused] of [...pictures].slice(0, -PICTURED_KITS)) {
    if (old === document.body.dataset.query) continue;
    unused.forEach(URL.revokeObjectURL);
    pictures.delete(old);
  }
  return address;
}
