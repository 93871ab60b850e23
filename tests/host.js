// What a host does on the page, and sees there, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";

import { makeKit, startBrowser } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export const BUTTONS = { "players.pdf": "the players’ sheets", "host-key.pdf": "the host key" };

/** The link of a kit that is quick to make. */
export const SMALL = "?size=1&sheets=log";

const browser = await startBrowser();
after(() => browser.close());

/** @type {string[]} Script errors, breaches of the security policy, and requests to elsewhere. */
const complaints = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

/** Runs in the page. Between the events `hold` and `release`, neither backend's answers arrive. */
function addGate() {
  let gate = Promise.resolve();
  addEventListener("hold", () => (gate = new Promise((open) => addEventListener("release", () => open(), { once: true }))));
  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  window.fetch = (...args) => gate.then(() => fetch(...args));
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    gate.then(() => postMessage.call(this, message));
  };
}

/** @type {(page: Page, event: "hold" | "release") => Promise<unknown>} */
export const answers = (page, event) => page.evaluate((name) => dispatchEvent(new Event(name)), event);

/** @type {(options?: Options) => Promise<Page>} In a browser that has never been used. */
export async function newPage(options) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(90_000);
  await context.addInitScript(addGate);
  const page = await context.newPage();
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => /Content Security/.test(line.text()) && complaints.push(line.text()));
  page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || complaints.push(request.url()));
  return page;
}

/** @type {(page: Page) => Promise<void>} Waits until the page shows the answer to its settings. */
export const settled = (page) => page.locator("html.live:not(.waiting, .unread)").waitFor();

/** @type {(address: string, options?: Options) => Promise<Page>} */
export async function visit(address, options) {
  const page = await newPage(options);
  await page.goto(address);
  if (options?.javaScriptEnabled !== false) await settled(page);
  return page;
}

/** @type {(page: Page, text: string) => Promise<void>} */
export const untilCount = (page, text) => page.locator("html:not(.waiting) #count").getByText(text, { exact: true }).waitFor();

/** @type {(page: Page, folder: string) => Promise<void>} Waits until only that version is kept, whole. */
export async function untilKept(page, folder) {
  const isKept = async (/** @type {string} */ folder) => {
    const [names, files] = await Promise.all([caches.keys(), Promise.all(["./", `${folder}/engine.bin`].map((path) => caches.match(path)))]);
    return names.length === 1 && files.every(Boolean) && navigator.serviceWorker.controller !== null;
  };
  for (let tries = 0; !(await page.evaluate(isKept, folder)); tries++) {
    assert.ok(tries < 600, `${folder} is never kept`);
    await page.waitForTimeout(100);
  }
}

/** @type {(page: Page) => Promise<void>} */
export const openOptions = (page) => page.locator("#options").evaluate((details) => details.setAttribute("open", ""));

/** @type {(page: Page, name: string) => Promise<string[]>} */
export const ticked = (page, name) =>
  page.locator(`[name=${name}]:checked`).evaluateAll((inputs) => inputs.map((input) => String(input.getAttribute("value"))));

/** @type {(page: Page) => Promise<number>} */
export const keySheets = (page) => page.locator("[data-file^=host-key]").count();

/** @type {(page: Page) => Promise<void>} */
export async function showKey(page) {
  await page.getByRole("button", { name: "Show the key" }).click();
  await page.locator("img[src]").and(page.getByAltText("When a team is stuck")).waitFor();
}

/** @type {(page: Page, selector: string) => Promise<boolean>} Whether it begins inside the window. */
export const isInView = (page, selector) =>
  page.locator(selector).first().evaluate((element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight - 20;
  });

/** @type {(page: Page, start: () => Promise<unknown>) => Promise<{ name: string, bytes: Buffer }>} */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** @type {(page: Page, address: string) => Promise<Buffer>} */
export async function bytesAt(page, address) {
  if (!address.startsWith("blob:")) return (await page.request.get(address)).body();
  const save = () => page.evaluate((href) => Object.assign(document.createElement("a"), { href, download: "file" }).click(), address);
  return (await downloaded(page, save)).bytes;
}

/**
 * Presses a button that prints, and reads the file that it opens.
 * @param {Page} page
 * @param {import("playwright-core").Locator} button
 * @param {() => Promise<unknown>} [afterClick]
 * @returns {Promise<Buffer>}
 */
export async function printed(page, button, afterClick) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), button.click()]);
  await afterClick?.();
  await tab.waitForURL(/^blob:|\.pdf|\/print\?/, { waitUntil: "commit" });
  const bytes = await bytesAt(page, tab.url());
  await tab.close();
  return bytes;
}

/**
 * Presses the buttons that print, and compares the files that they open with the command line's.
 * @param {Page} page
 * @param {string[]} args
 * @param {() => Promise<unknown>} [afterClick]
 */
export async function assertPrints(page, args, afterClick) {
  const folder = makeKit(args);
  for (const file of Object.keys(BUTTONS)) {
    const bytes = await printed(page, page.locator(`.main[data-print="${file}"]`), afterClick);
    assert.ok(bytes.equals(readFileSync(join(folder, file))), `${file} of ${args}`);
  }
}
