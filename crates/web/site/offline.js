// The service worker, which keeps one version of the page for when there is no network. The page
// itself adds the engine to the same cache, and the engine makes all else.

/** `scripts/site` puts the version's folder here, and the files that the page needs from it. */
const VERSION = { folder: "", files: [""] };

/** How long the web server may take before the kept page is shown, in milliseconds. */
const PAGE_TIMEOUT = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share this origin, and its caches. */
const OURS = `frogswap ${worker.registration.scope} `;
const cacheName = OURS + VERSION.folder;

async function install() {
  const cache = await caches.open(cacheName);
  const page = await fetch("./", { cache: "no-cache" });
  // While a new version is being uploaded, the page may still be the old one's.
  if (!(await page.clone().text()).includes(VERSION.folder)) throw new Error("the page is of another version");
  // The browser's own cache may hold an error for one of them.
  await cache.addAll(VERSION.files.map((path) => new Request(path, { cache: "no-cache" })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== cacheName);
  await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/** @type {(request: Request) => Promise<Response>} The newest page that can be had soon. */
async function page(request) {
  const [newest, kept] = [fetch(request, { cache: "no-cache" }).catch(() => Response.error()), await caches.match("./", { cacheName })];
  if (!kept) return newest;
  /** @type {Response | undefined} */
  const answer = await Promise.race([newest, new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT))]);
  // A redirect or a request to sign in is the visitor's to see.
  const isDown = !answer || answer.type === "error" || answer.status >= 500 || [404, 408, 429].includes(answer.status);
  return isDown ? kept : answer;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode === "navigate" && /^([^/]*\.html)?$/.test(path)) event.respondWith(page(request));
  else if (VERSION.files.includes(path)) event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(request)));
});
