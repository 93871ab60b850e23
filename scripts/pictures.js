// Draws the pictures of the README and of the index of kits, from the real PDFs and the real page.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

import { makeKit, startBrowser, startServer } from "../tests/harness.js";

/** @type {Record<string, number[]>} The sheets that show a kit best, unless it is the first two. */
const TELLING_SHEETS = { lesson: [1, 7], "large-print": [1, 4], floor: [1, 5, 12] };

const browser = await startBrowser();

/**
 * Lays sheets of a PDF side by side, all at one scale.
 * @param {string} pdf
 * @param {number[]} sheets
 * @param {number} dpi
 * @param {string} path
 */
async function drawSheets(pdf, sheets, dpi, path) {
  const images = sheets.map((sheet) => {
    const png = execFileSync("pdftoppm", ["-png", "-r", `${dpi}`, "-f", `${sheet}`, "-l", `${sheet}`, pdf]);
    return `<img src="data:image/png;base64,${png.toString("base64")}" style="box-shadow: 0 0.1em 0.4em #1b2b2840">`;
  });
  const style = `display: inline-flex; align-items: center; gap: 1em; padding: 1em; font-size: ${dpi / 2}px; background: #e6f2ec`;
  const page = await browser.newPage({ viewport: { width: 4000, height: 2000 } });
  await page.setContent(`<div style="${style}">${images.join("")}</div>`);
  await page.locator("div").screenshot({ path });
}

await drawSheets(`${makeKit(["--size", "3"])}/players.pdf`, [1, 2, 3], 64, "docs/sheets.png");
for (const kit of readdirSync("kits", { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  await drawSheets(`kits/${kit.name}/players.pdf`, TELLING_SHEETS[kit.name] ?? [1, 2], 26, `kits/${kit.name}/picture.png`);
}

const server = await startServer();
const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1280, height: 800 } });
await page.goto(server.address, { waitUntil: "networkidle" });
await page.screenshot({ path: "docs/kit-maker.png" });
await Promise.all([browser.close(), server.stop()]);
