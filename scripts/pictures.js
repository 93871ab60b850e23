// Draws the pictures of the README and of the index of kits, from the real PDFs and the real page.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

import { startBrowser, startServer } from "../tests/harness.js";

/** @type {Record<string, number[]>} The sheets that show a kit best, unless it is the rules and the first ponds. */
const TELLING_SHEETS = { a4: [1, 6], letter: [1, 6], "one-sheet": [1], "young-class": [1, 2, 6], lesson: [6, 8], circle: [8, 10], "large-print": [1, 5], floor: [1, 3, 4, 11] };

const browser = await startBrowser();

/** In millimeters, on the board sheet of the first-time kit. */
const BOARD = { width: 297, margin: 17.3, cell: 37, counter: 34, numberAbove: 3, rulerBelow: 1.4 };

/** @type {(pdf: string, sheet: number, dpi: number) => string} */
function picture(pdf, sheet, dpi) {
  const png = execFileSync("pdftoppm", ["-png", "-r", `${dpi}`, "-f", `${sheet}`, "-l", `${sheet}`, pdf]);
  return `data:image/png;base64,${png.toString("base64")}`;
}

const SHADOW = "box-shadow: 0 0.1em 0.4em #1b2b2840";

/** @type {(pdf: string, sheet: number, dpi: number) => string} */
const whole = (pdf, sheet, dpi) => `<img src="${picture(pdf, sheet, dpi)}" style="${SHADOW}">`;

/**
 * The board sheet with its counters cut off, and lying on the longer pond as `row`.
 * @param {string} pdf
 * @param {string} row
 * @param {number} dpi
 * @returns {string}
 */
function inPlay(pdf, row, dpi) {
  const words = execFileSync("pdftotext", ["-bbox", "-f", "3", "-l", "3", pdf, "-"], { encoding: "utf8" });
  /** @type {(word: string) => number} */
  const topOf = (word) => (Number(new RegExp(`yMin="([\\d.]+)".*>${word}<`).exec(words)?.[1]) * 25.4) / 72;
  /** @type {(length: number) => string} */
  const px = (length) => `${(length * dpi) / 25.4}px`;
  const { width, margin, cell, counter } = BOARD;
  const [cut, pads] = [topOf("mm") - BOARD.rulerBelow - counter, topOf("7") + BOARD.numberAbove - cell];
  const paper = `background: url(${picture(pdf, 3, dpi)})`;
  const counters = [...row].map((mark, at) => {
    const left = (width - row.length * cell) / 2 + at * cell + (cell - counter) / 2;
    const from = `-${px(margin + (mark === "A" ? 0 : 3 * counter) + 0.5)} -${px(cut + 0.5)}`;
    const place = `position: absolute; left: ${px(left)}; top: ${px(pads)}; rotate: ${((at * 5) % 7) - 3}deg`;
    return mark === "." ? "" : `<i style="${place}; width: ${px(counter - 1)}; height: ${px(counter - 1)}; ${paper} ${from}; ${SHADOW}"></i>`;
  });
  return `<span style="position: relative; width: ${px(width)}; height: ${px(cut - 0.5)}; ${paper}; ${SHADOW}">${counters.join("")}</span>`;
}

/**
 * Lays sheets side by side.
 * @param {string[]} sheets
 * @param {number} dpi
 * @param {string} path
 */
async function draw(sheets, dpi, path) {
  const style = `display: inline-flex; align-items: center; gap: 1em; padding: 1em; font-size: ${dpi / 2}px; background: #e6f2ec`;
  const page = await browser.newPage({ viewport: { width: 4000, height: 2000 } });
  await page.setContent(`<div style="${style}">${sheets.join("")}</div>`);
  await page.locator("div").screenshot({ path });
}

const first = "kits/first/players.pdf";
await draw([whole("kits/one-sheet/players.pdf", 1, 80)], 56, "docs/take-home.png");
await draw([whole(first, 1, 56), inPlay(first, "A.BABAB", 48)], 40, "docs/sheets.png");
// A kit's twin on Letter looks the same, and text has no picture.
for (const { name } of readdirSync("kits", { withFileTypes: true }).filter((one) => one.isDirectory() && !/-letter$|^text$/.test(one.name))) {
  await draw((TELLING_SHEETS[name] ?? [1, 3]).map((sheet) => whole(`kits/${name}/players.pdf`, sheet, 26)), 26, `kits/${name}/picture.png`);
}

const server = await startServer();
const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1280, height: 800 } });
await page.goto(server.address, { waitUntil: "networkidle" });
await page.screenshot({ path: "docs/kit-maker.png" });
await Promise.all([browser.close(), server.stop()]);
