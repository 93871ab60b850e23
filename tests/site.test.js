// What only the static site has to do: start without its engine, and outlive its failures.

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";

import { siteFolder, startSite } from "./harness.js";
import { assertPrints, isInView, newPage, openOptions, settled, untilCount, untilKept, visit } from "./host.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {Awaited<ReturnType<typeof startSite>>} */
let site;
beforeEach(async () => (site = await startSite()));
afterEach(() => site.stop());

const CUSTOM = "#size=1&sheets=log";
const FOLDER = siteFolder();

/** @type {(engine: (whole: Buffer) => Promise<Buffer>) => () => void} Returns the way to undo it. */
function replaceEngine(engine) {
  const { read } = site;
  site.read = (path) => (path.endsWith("engine.bin") ? read(path).then(engine) : read(path));
  return () => (site.read = read);
}

/** @type {(page: Page, message: string) => Promise<void>} */
async function assertFallsBack(page, message) {
  await page.getByRole("alert").getByText(message).waitFor();
  assert.equal(await page.locator(".waiting, .loading, .files button:enabled").count(), 0);
  await page.getByRole("alert").getByRole("link", { name: "First time" }).click();
  await untilCount(page, "5 sheets · A4");
  await assertPrints(page, ["--size", "2,3"]);
}

test("before the engine arrives, each starting point shows and prints in the visitor's language", async () => {
  /** @type {(value?: unknown) => void} */
  let arrive = () => {};
  const arrived = new Promise((resolve) => (arrive = resolve));
  replaceEngine((whole) => arrived.then(() => whole));
  const page = await visit(`${site.address}?embed=1`, { locale: "fr-CA" });
  await untilCount(page, "7 feuilles · Lettre US");
  await page.getByRole("progressbar").waitFor();
  for (const start of await page.locator(".starts a").all()) {
    const changes = [...new URLSearchParams(String(await start.getAttribute("data-change")))].filter(([, value]) => value);
    await start.click();
    await settled(page);
    // A sheet that is out of view at the click is drawn only after the page has changed.
    const first = page.locator("#players-preview img").first();
    await first.scrollIntoViewIfNeeded();
    await page.waitForFunction((image) => /** @type {HTMLImageElement} */ (image).naturalWidth, await first.elementHandle());
    await assertPrints(page, ["--lang", "fr", "--paper", "letter", ...changes.flatMap(([name, value]) => [`--${name}`, value])]);
  }
  await openOptions(page);
  await page.getByRole("checkbox", { name: "Mares et grenouilles" }).uncheck();
  await page.getByRole("checkbox", { name: "Règles" }).uncheck();
  arrive();
  await untilCount(page, "2 feuilles · Lettre US");
  assert.equal(await page.getByRole("progressbar").count(), 0);
});

test("the engine judges the other names in a link, while the kit is already shown", async () => {
  /** @type {(value?: unknown) => void} */
  let arrive = () => {};
  const arrived = new Promise((resolve) => (arrive = resolve));
  replaceEngine((whole) => arrived.then(() => whole));
  const [mistaken, added, changed] = await Promise.all(["sise=3", "site=school", "sise=3"].map((other) => visit(`${site.address}?size=2,3&${other}`)));
  for (const page of [mistaken, added, changed]) await untilCount(page, "5 sheets · A4");
  await changed.getByRole("link", { name: "Letter" }).click();
  arrive();
  await mistaken.getByRole("alert").getByText("a setting called “sise”").waitFor();
  assert.match(mistaken.url(), /size=2,3&sise=3$/);
  assert.equal(await mistaken.locator(".files button:enabled").count(), 0);
  // The engine answers in turn, so after this question it has judged the link.
  for (const page of [added, changed]) {
    await untilKept(page, FOLDER);
    await page.evaluate((address) => import(address).then((engine) => engine.ask("/preview?size=0")).then(() => {}), `${site.address}${FOLDER}/engine.js`);
    assert.equal(await page.locator("#problems").count(), 0);
  }
});

test("if the engine cannot come to judge a link, the page says so and still prints the kit that it shows", async () => {
  replaceEngine(() => Promise.reject());
  const page = await visit(`${site.address}?size=2,3&embed=1`);
  await page.getByRole("alert").getByText("could not be downloaded. Check your connection, and try").waitFor();
  await assertPrints(page, ["--size", "2,3"]);
});

test("without JavaScript, the English page leads to every language, paper and starting point", async () => {
  const page = await visit(site.address, { javaScriptEnabled: false, locale: "de-DE" });
  await assertPrints(page, []);
  for (const name of ["Letter", "Large print", "Português"]) await page.getByRole("link", { name }).click();
  await assertPrints(page, ["--lang", "pt", "--paper", "letter", "--size", "2,3", "--edition", "large-print", "--counters", "standing"]);
});

test("a ready-made page keeps its kit when the script runs", async () => {
  const page = await visit(`${site.address}first-de-letter.html`);
  await untilCount(page, "5 Blätter · US Letter");
  assert.equal(page.url(), `${site.address}#size=2,3&paper=letter&lang=de`);
});

test("the engine gives the command line's bytes in every language and edition", async () => {
  const page = await visit(site.address);
  const editions = ["table", "large-print", "floor"];
  for (const [at, lang] of (await page.locator("[hreflang]").evaluateAll((all) => all.map((link) => `${link.getAttribute("hreflang")}`))).entries()) {
    const settings = { lang, edition: editions[at % 3], size: "2,1+3", sheets: "rules,boards,log,investigation,challenges,exit-ticket,lesson,hint-cards", title: "Ếch Βάτραχοι Лягушки 青蛙 ضفدع" };
    await page.goto(`${site.address}#${new URLSearchParams(settings)}`);
    await assertPrints(page, Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]));
  }
});

test("a font for another script comes once, and only for a kit that needs it", async () => {
  const fonts = () => site.requests.flatMap((address) => /([^/]+)\.ttf\.bin$/.exec(address)?.[1] ?? []);
  const page = await visit(`${site.address}#size=1&sheets=rules`);
  await assertPrints(page, ["--size", "1", "--sheets", "rules"]);
  assert.deepEqual(fonts(), []);
  await openOptions(page);
  await page.getByLabel("Your own title").fill("صف");
  await assertPrints(page, ["--size", "1", "--sheets", "rules", "--title", "صف"]);
  await page.reload();
  await settled(page);
  assert.deepEqual(fonts(), ["Almarai-Regular", "Almarai-Bold", "NotoSansArabic-Bold"]);
});

test("a title never leaves the device", async () => {
  const page = await visit(`${site.address}#size=1&sheets=rules`);
  await openOptions(page);
  await page.getByLabel("Your own title").fill("Secret");
  await page.keyboard.press("Enter");
  await assertPrints(page, ["--size", "1", "--sheets", "rules", "--title", "Secret"]);
  await page.getByRole("link", { name: "ages 9 and up" }).click({ modifiers: ["Control"] });
  await page.reload();
  await settled(page);
  assert.match(page.url(), /#.*title=Secret/);
  assert.deepEqual(site.requests.filter((address) => /secret/i.test(address)), []);
});

test("the engine is downloaded once, the site then works offline, and a new version replaces it", async () => {
  const page = await visit(site.address);
  await untilKept(page, FOLDER);
  const { read } = site;
  await page.context().setOffline(true);
  site.read = () => Promise.reject();
  await page.reload();
  await page.getByRole("link", { name: "First time" }).click();
  await untilCount(page, "5 sheets · A4");
  await assertPrints(page, ["--size", "2,3"]);
  assert.equal(site.requests.filter((address) => address.endsWith("engine.bin")).length, 1);

  await page.context().setOffline(false);
  site.read = async (path) => {
    assert.ok(!path.startsWith(FOLDER));
    const bytes = await read(path.replace("version-next", FOLDER));
    return /\.(html|js|json)$/.test(path) ? Buffer.from(String(bytes).replaceAll(FOLDER, "version-next")) : bytes;
  };
  await page.reload();
  await untilKept(page, "version-next");
  await page.goto(site.address + CUSTOM);
  await untilCount(page, "1 sheet · A4");
  assert.equal(await page.locator("body").getAttribute("data-assets"), "version-next");
});

test("a failed or cut download is told, with the ready-made kits, and the next change tries again", async () => {
  for (const engine of [() => Promise.reject(), async (/** @type {Buffer} */ whole) => whole.subarray(0, 1e6)]) {
    const mend = replaceEngine(engine);
    const page = await newPage();
    await page.goto(`${site.address}${CUSTOM}&title=Mine`);
    await assertFallsBack(page, "A part of the kit maker could not be downloaded");
    mend();
    await openOptions(page);
    await page.getByRole("checkbox", { name: "Rules" }).uncheck();
    await untilCount(page, "3 sheets · A4");
  }
});

test("on a phone, a failed download is told beside the options, in place of the old count", async () => {
  replaceEngine(() => Promise.reject());
  const page = await visit(site.address, { viewport: { width: 360, height: 640 } });
  await openOptions(page);
  await page.getByRole("checkbox", { name: "Rules" }).uncheck();
  await page.locator("html[data-failure]").waitFor();
  assert.match(await page.locator(".nearby").innerText(), /^A part of the kit maker could not be downloaded\D*$/);
  assert.ok(await isInView(page, "#to-result"));
  await page.locator("#to-result").click();
  assert.ok(await isInView(page, "#again"));
});

test("a browser that cannot run the engine is told so, and shows and prints the ready-made kits", async () => {
  const { read } = site;
  // Safari 15 lacks these two, and does not know the word in the policy that allows WebAssembly.
  const likeSafari15 = "delete AbortSignal.timeout; delete globalThis.DecompressionStream";
  for (const script of ["delete globalThis.WebAssembly", likeSafari15]) {
    if (script === likeSafari15) site.read = async (path) => (path.endsWith(".html") ? Buffer.from(String(await read(path)).replace("'wasm-unsafe-eval'", "")) : read(path));
    const page = await newPage();
    await page.addInitScript(script);
    await page.goto(site.address + CUSTOM);
    await assertFallsBack(page, "it is old or has WebAssembly switched off");
    assert.ok(await page.locator("#players-preview img").first().evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth));
  }
});

test("a browser that is too old for the script is told so, and prints the ready-made kits", async () => {
  const page = await newPage();
  await page.addInitScript("delete globalThis.HTMLDialogElement");
  await page.goto(site.address);
  await page.getByRole("alert").getByText("This browser is too old").waitFor();
  await page.getByRole("link", { name: "First time" }).click();
  await assertPrints(page, ["--size", "2,3"]);
});

test("when the engine runs out of memory the page says so, and the next change starts afresh", async () => {
  const { read } = site;
  // The file is mended later under the same name, so the browser may keep no copy of it.
  site.maxAge = 0;
  // The worker's memory is filled to within a few MB of the 4 GB that WebAssembly can address.
  const fill = "$&\nengine.memory.grow(65536 - 40 - engine.memory.buffer.byteLength / 65536);";
  site.read = async (path) => (path.endsWith("instance.js") ? Buffer.from(String(await read(path)).replace(/.*\.exports\);/, fill)) : read(path));
  const page = await newPage({ serviceWorkers: "block" });
  await page.goto(`${site.address}#size=5,6`);
  await assertFallsBack(page, "The kit maker stopped");
  site.read = read;
  await openOptions(page);
  await page.getByRole("checkbox", { name: "Rules" }).uncheck();
  await untilCount(page, "3 sheets · A4");
});

test("a heavy kit is abandoned when an option changes", async () => {
  const page = await visit(`${site.address}#size=7,9,9%2B10,10,11,12&sheets=log`);
  const [worker] = page.workers();
  await openOptions(page);
  await page.getByRole("checkbox", { name: "Hint cards" }).check();
  await Promise.all([worker.waitForEvent("close"), page.getByRole("checkbox", { name: "Hint cards" }).uncheck()]);
  await page.getByRole("radio", { name: "Letter" }).check();
  await page.locator("#count").getByText("Letter").waitFor();
});
