// How quickly the preview follows a change, and how the server bears a load.

import { readFileSync } from "node:fs";

import { startBrowser, startServer } from "../tests/harness.js";
import { printTable, quantile } from "./measure.js";

const CHANGES = 21;
const [REQUESTS, CLIENTS] = [2000, 8];

/**
 * Runs in the page: picks a radio button, and waits until the new sheets have been painted.
 * @param {string} value
 * @returns {Promise<number>} Milliseconds.
 */
async function timeChange(value) {
  const swapped = new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { attributeFilter: ["data-query"] }));
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(`[value="${value}"]`)).click();
  await swapped;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

async function preview() {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1280, height: 800 } });
  /** @type {number[]} */
  const times = [];
  for (let change = 0; change < CHANGES; change++) {
    // With a title of its own, no kit has been made before.
    await page.goto(`${server.address}/?title=Kit%20${change}`, { waitUntil: "networkidle" });
    times.push(await page.evaluate(timeChange, ["letter", "low", "standing"][change % 3]));
  }
  await Promise.all([browser.close(), server.stop()]);
  printTable(["Changes", "Median", "Slowest"], [[CHANGES, ...[0.5, 1].map((share) => `${quantile(times, share).toFixed(0)} ms`)]]);
}

/** Each of its letters is allowed, but it is refused once layout finds no room for it. */
const TOO_TALL = encodeURIComponent("Ԫ\u0301\u0302Ǆ".repeat(19));

/**
 * @param {(number: number) => string} path Gives each request a kit of its own.
 * @param {number} status What each must be answered with.
 */
async function load(path, status) {
  const server = await startServer();
  /** @type {(name: string) => string} */
  const memory = (name) => {
    const kibibytes = new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
    return `${((Number(kibibytes) * 1024) / 1e6).toFixed(0)} MB`;
  };
  /** @type {(string | number)[][]} */
  const lines = [];
  let [sent, answered, succeeded] = [0, 0, 0];
  const start = performance.now();
  const client = async () => {
    while (sent < REQUESTS) {
      const response = await fetch(server.address + path(sent++));
      const isPdf = (await response.text()).startsWith("%PDF");
      succeeded += Number(response.status === status && isPdf === response.ok);
      if (++answered % (REQUESTS / 4) === 0) {
        lines.push([answered, succeeded, `${((performance.now() - start) / 1000).toFixed(0)} s`, memory("VmRSS"), memory("VmHWM")]);
      }
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  await server.stop();
  printTable(["Requests", `Answered with ${status}`, "Time", "Memory", "Peak so far"], lines);
  if (succeeded < REQUESTS) throw new Error(`${REQUESTS - succeeded} requests failed`);
}

await preview();
await load((number) => `/${number % 2 === 0 ? "players" : "host-key"}.pdf?title=Class%20${number}`, 200);
await load((number) => `/players.pdf?sheets=rules&title=${TOO_TALL}${number}`, 400);
