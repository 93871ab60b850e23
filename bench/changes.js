// How quickly the preview follows a change, with either backend.

import { quantile } from "./measure.js";

/** @typedef {import("playwright-core").Page} Page */

export const WINDOW = { locale: "en-GB", viewport: { width: 1280, height: 800 } };

/** The first few changes warm the browser up, and are not counted. */
const WARMING = 6;

/** Each is a value to choose, and the one that undoes it. */
const CHANGES = [["letter", "a4"], ["low", "full"], ["standing", "flat"], ["investigation", "investigation"], ["5", "5"]];

/**
 * Runs in the page: picks a choice, and waits until the new sheets have been painted.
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

/** @type {(page: Page) => Promise<void>} Waits until the key has been counted too. */
export const untilIdle = (page) => page.locator("html.live:not(.waiting, .unread) #key-count:not(:empty)").waitFor({ timeout: 120_000 });

/**
 * Changes the default kit again and again. With a title of its own, no kit has been made before.
 * @param {Page} page
 * @param {string} address
 * @param {number} count
 * @param {(done: number) => Promise<void>} [afterEach]
 * @returns {Promise<[heads: string[], lines: (string | number)[][]]>} A table.
 */
export async function timeChanges(page, address, count, afterEach) {
  await page.goto(address);
  /** @type {number[]} */
  const times = [];
  for (let change = -WARMING; change < count; change++) {
    await untilIdle(page);
    const values = CHANGES[(change + WARMING) % CHANGES.length];
    await page.locator("#title").evaluate((/** @type {HTMLInputElement} */ field, title) => (field.value = title), `Kit ${change}`);
    const time = await page.evaluate(timeChange, values[0]);
    // The next click undoes this one too, without a preview of its own.
    await untilIdle(page);
    await page.locator(`[value="${values[1]}"]`).evaluate((/** @type {HTMLInputElement} */ input) => (input.checked = input.type === "radio"));
    if (change < 0) continue;
    times.push(time);
    await afterEach?.(times.length);
  }
  return [["Changes", "Median", "Nine in ten", "Slowest"], [[count, ...[0.5, 0.9, 1].map((share) => `${quantile(times, share).toFixed(0)} ms`)]]];
}
