// What the static site costs a first visitor, and how its engine bears many changes.

import { statSync } from "node:fs";
import { join } from "node:path";

import { program, startBrowser, startSite } from "../tests/harness.js";
import { timeChanges, untilIdle, WINDOW } from "./changes.js";
import { LONGEST, printTable, quantile } from "./measure.js";

const [VISITS, CHANGES] = [5, 200];
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8 };

const [site, browser] = await Promise.all([startSite(), startBrowser()]);

/** @type {(address: string) => number} */
const bytesOf = (address) => statSync(join(program("SITE"), new URL(address, site.address).href.slice(site.address.length).split("?")[0] || "index.html")).size;

/**
 * A first visit, until the preview shows and Save has given the players' PDF.
 * @param {string} query
 * @returns {Promise<{ seconds: number, bytes: number }>} The bytes of each file asked for by then,
 *   but for the engine and the service worker where the kit needs neither.
 */
async function firstVisit(query) {
  const context = await browser.newContext({ ...WINDOW, locale: "fr-FR" });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  site.requests.length = 0;
  const start = performance.now();
  await page.goto(site.address + query, { waitUntil: "commit" });
  await page.waitForFunction(() => document.documentElement.matches(".live:not(.waiting, .unread)"));
  const saved = page.waitForEvent("download");
  await page.evaluate(() => /** @type {HTMLElement} */ (document.querySelector("[data-save]")).click());
  await (await saved).path();
  const seconds = (performance.now() - start) / 1000;
  const files = [...new Set(site.requests)].filter((address) => query || !/engine\.bin|offline\.js/.test(address));
  await context.close();
  return { seconds, bytes: files.reduce((sum, address) => sum + bytesOf(address), 0) };
}

const lines = [];
for (const [name, query] of [["The first kit", ""], ["A custom kit", "#size=2,3,5&title=Salle%2012"]]) {
  /** @type {Awaited<ReturnType<typeof firstVisit>>[]} */
  const visits = [];
  while (visits.length < VISITS) visits.push(await firstVisit(query));
  const times = [0.5, 1].map((share) => `${quantile(visits.map(({ seconds }) => seconds), share).toFixed(2)} s`);
  lines.push([name, ...times, `${(Math.max(...visits.map(({ bytes }) => bytes)) / 1e3).toFixed(0)} kB`]);
}
printTable(["Until it is saved", "Median", "Slowest", "Downloaded"], lines);
const sent = [...new Set(site.requests)].filter((address) => /engine\.bin|xz\.js/.test(address)).map(bytesOf);
console.log(`The engine and its decoder are ${(sent.reduce((sum, bytes) => sum + bytes) / 1e6).toFixed(2)} MB as sent.\n`);

const page = await browser.newPage(WINDOW);
await page.addInitScript(() => {
  globalThis.Worker = class extends Worker {
    constructor(/** @type {string | URL} */ address, /** @type {WorkerOptions | undefined} */ options) {
      super(address, options);
      const { dataset } = document.documentElement;
      dataset.workers = String(Number(dataset.workers ?? 0) + 1);
      this.addEventListener("message", ({ data }) => (dataset.memory = data.memory));
    }
  };
});
/** @type {(string | number)[][]} */
const memory = [];
/** @type {(after: string) => Promise<void>} */
async function noteMemory(after) {
  const [bytes, workers] = await Promise.all(["data-memory", "data-workers"].map((name) => page.locator("html").getAttribute(name)));
  memory.push([after, `${(Number(bytes) / 1e6).toFixed(0)} MB`, String(workers)]);
}
printTable(...(await timeChanges(page, site.address, CHANGES, async (done) => (done % (CHANGES / 4) ? undefined : noteMemory(`${done} changes`)))));
await page.goto(`${site.address}#${new URLSearchParams(LONGEST)}`);
await page.locator("body[data-query*=hint-cards]").waitFor({ timeout: 120_000 });
await untilIdle(page);
await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), page.locator("[data-save='host-key.pdf']").click()]);
await noteMemory("The longest kit, and its key as PDF");
printTable(["After", "The engine’s memory", "Workers started"], memory);
await Promise.all([browser.close(), site.stop()]);
