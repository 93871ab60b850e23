// Where the page gets its answers on the static site: from a ready-made file if there is one, and
// else from the engine. `scripts/site` puts this in place of `../assets/backend.js`.

import { pictureIn } from "./bundle.js";
import { isEngineKept } from "./download.js";
import * as engine from "./engine.js";
import fflate from "./fflate.js";
import { fetchFile, isServed } from "./network.js";
import { folder, kitFor, kitOfPage, likelyKit, standIn } from "./ready-made.js";

/** @typedef {typeof import("../assets/backend.js")} Backend */

/** How long a ready-made file may stand still before the engine is asked, in milliseconds. */
const STALL_TIMEOUT = { engineIsKept: 2500, engineIsNot: 20_000 };

/** So many pictures are kept, besides those on the page. */
const MOST_PICTURES = 60;

/** @type {Map<string, string>} The addresses of pictures by their fingerprints and endings, the last used last. */
const pictures = new Map();

/** @type {Map<string, Promise<import("./bundle.js").Bundle | undefined>>} */
const bundles = new Map();

export const reloadHelps = true;

/** @type {Backend["pathQuery"]} */
export const pathQuery = () => kitOfPage()?.query ?? "";

/** @type {Backend["address"]} A browser sends nobody what follows `#`. */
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

/** @type {(path: string) => Promise<import("./bundle.js").Bundle | undefined>} */
async function readyMadeBundle(path) {
  /** @type {(packed: Blob) => Promise<import("./bundle.js").Bundle>} */
  const unzip = async (packed) => JSON.parse(fflate.strFromU8(fflate.gunzipSync(new Uint8Array(await packed.arrayBuffer()))));
  if (!bundles.has(path)) bundles.set(path, readyMade(path, unzip));
  const found = await bundles.get(path);
  if (!found) bundles.delete(path);
  return found;
}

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

/** @type {Backend["begin"]} */
export async function begin(query) {
  const presumed = kitFor(query) ? undefined : likelyKit(query)?.query;
  return { answered: false, page: await readyMadePage(standIn(query).page), presumed };
}

/** @type {Backend["prepare"]} */
export async function prepare() {
  // The first kit's PDF comes before the engine, which is many times as large.
  const kit = kitFor(document.body.dataset.query ?? "");
  if (kit) await readyMade(`${kit.files}players.pdf`, documentIn);
  engine.warmUp();
  // Where the browser refuses, the site only does not work offline.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @type {Backend["page"]} */
export async function page(route, query, signal) {
  const kit = kitFor(query);
  return (kit && (await readyMadePage(kit.page))) ?? new Response((await engine.ask(`/${route}?${query}`, signal)).body).text();
}

/** @type {Backend["fileAddress"]} */
export async function fileAddress(name, query) {
  const kit = kitFor(query);
  // A viewer takes the file's name from its address on the web. But a new tab accepts no stale copy from the
  // browser's cache, so that address is good only while the web server answers.
  if (kit && !isOnItsOwn && (await isServed(kit.files + name, STALL_TIMEOUT.engineIsKept))) return kit.files + name;
  // It is never revoked, since a viewer reads it again to save it.
  return URL.createObjectURL(await file(name, query));
}

/** @type {Backend["file"]} */
export async function file(name, query) {
  const kit = kitFor(query);
  const content = (kit && (await readyMade(kit.files + name, documentIn))) ?? (await made(name, query));
  return new File([content], name, { type: name.endsWith(".pdf") ? "application/pdf" : "text/plain; charset=utf-8" });
}

/** @type {(content: Blob) => Promise<Blob>} A network's sign-in page may come in place of any file. */
async function documentIn(content) {
  if (/^\s*</.test(await content.slice(0, 100).text())) throw new Error("the file is a web page");
  return content;
}

/** @type {Backend["picture"]} */
export async function picture({ picture: fingerprint = "", file = "", query = "", thumbnail, denseThumbnail }, signal) {
  const kit = kitFor(query);
  // A ready-made kit has only SVG, which is far smaller to download.
  const png = devicePixelRatio > 1 ? denseThumbnail : thumbnail;
  const known = [...(png ? [`${fingerprint}.png`] : []), `${fingerprint}.svg`].find((name) => pictures.has(name));
  if (known) return keepPicture(known);
  const bundle = kit && (await readyMadeBundle(kit.pictures));
  const readyMade = bundle && pictureIn(bundle, fingerprint);
  const [ending, type] = png && !readyMade ? ["png", "image/png"] : ["svg", "image/svg+xml"];
  return keepPicture(`${fingerprint}.${ending}`, new Blob([readyMade ?? (await made(png ?? file, query, signal))], { type }));
}

/** @type {(name: string, query: string, signal?: AbortSignal) => Promise<ArrayBuffer>} */
async function made(name, query, signal) {
  const { status, body } = await engine.ask(`/${name}?${query}`, signal);
  if (status !== 200) throw new Error(await new Response(body).text(), { cause: "crash" });
  return body;
}

/** @type {(name: string, content?: Blob) => string} Its address. `content` is needed only if the picture is new. */
function keepPicture(name, content = new Blob()) {
  const address = pictures.get(name) ?? URL.createObjectURL(content);
  pictures.delete(name);
  pictures.set(name, address);
  for (const [old, unused] of [...pictures].slice(0, -MOST_PICTURES)) {
    if (document.querySelector(`[data-picture="${old.split(".")[0]}"]`)) continue;
    URL.revokeObjectURL(unused);
    pictures.delete(old);
  }
  return address;
}
