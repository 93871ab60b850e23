// Poppler, MuPDF, qpdf and pdf.js must all show the same pages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

import { makeKit, newFolder } from "./harness.js";

const DPI = 96;

/** Pages are compared by the gray of so many patches each way, since readers smooth edges differently. */
const PATCHES = 12;

/** How far one patch may differ, of 255 levels. */
const TOLERANCE = 12;

/** @typedef {(pdf: string) => Promise<number[][]>} Reader The patches of each page. */

/**
 * @param {number} width
 * @param {number} height
 * @param {(pixel: number) => number} green
 * @returns {number[]}
 */
function patches(width, height, green) {
  const sums = Array(PATCHES ** 2).fill(0);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
    sums[Math.floor(y * PATCHES) * PATCHES + Math.floor(x * PATCHES)] += green(pixel);
  }
  return sums.map((sum) => (sum * PATCHES ** 2) / (width * height));
}

/** @type {(tool: string, args: string[]) => number[][]} The pages that a tool prints as PPM. */
function drawnBy(tool, args) {
  let rest = execFileSync(tool, args, { maxBuffer: Infinity, stdio: ["ignore", "pipe", "pipe"] });
  const pages = [];
  while (rest.length > 0) {
    const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(rest.toString("latin1", 0, 30)) ?? assert.fail(tool);
    const pixels = rest.subarray(header.length);
    pages.push(patches(Number(width), Number(height), (pixel) => pixels[3 * pixel + 1]));
    rest = pixels.subarray(3 * Number(width) * Number(height));
  }
  return pages;
}

/** @type {Reader} */
const poppler = async (pdf) => drawnBy("pdftoppm", ["-r", `${DPI}`, pdf]);

/** @type {Record<string, Reader>} */
const others = {
  MuPDF: async (pdf) => drawnBy("mutool", ["draw", "-q", "-r", `${DPI}`, "-F", "ppm", "-o", "-", pdf]),
  // qpdf draws nothing, so it checks the file and writes it anew for Poppler.
  qpdf: async (pdf) => {
    const copy = join(newFolder(), "copy.pdf");
    execFileSync("qpdf", ["--check", pdf]);
    execFileSync("qpdf", ["--qdf", pdf, copy]);
    return poppler(copy);
  },
  "pdf.js": async (pdf) => {
    const file = await getDocument({ data: new Uint8Array(readFileSync(pdf)), stopAtErrors: true }).promise;
    const preferences = { DisplayDocTitle: true, PrintScaling: "None", Duplex: "Simplex", Direction: "L2R" };
    assert.deepEqual({ ...(await file.getViewerPreferences()) }, preferences);
    const pages = [];
    for (let number = 1; number <= file.numPages; number++) {
      const page = await file.getPage(number);
      const viewport = page.getViewport({ scale: DPI / 72 });
      const factory = /** @type {{ create(width: number, height: number): { canvas: HTMLCanvasElement } }} */ (file.canvasFactory);
      const { canvas } = factory.create(Math.ceil(viewport.width), Math.ceil(viewport.height));
      await page.render({ canvas, viewport }).promise;
      const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? assert.fail();
      pages.push(patches(canvas.width, canvas.height, (pixel) => data[4 * pixel + 1]));
    }
    return pages;
  },
};

/** @type {(one: number[], other: number[]) => number} */
const difference = (one, other) => Math.max(...one.map((level, at) => Math.abs(level - other[at])));

const folder = makeKit(["--size", "3", "--sheets", "rules,boards,log,investigation,challenges,exit-ticket,take-home,lesson,hint-cards", "--title", "Ếch Лягушки"]);
for (const file of ["players.pdf", "host-key.pdf"]) {
  const wanted = await poppler(join(folder, file));
  for (const [name, reader] of Object.entries(others)) {
    test(`${name} shows the pages of ${file} that Poppler shows`, async () => {
      const pages = await reader(join(folder, file));
      assert.equal(pages.length, wanted.length);
      for (const [at, page] of pages.entries()) {
        assert.ok(difference(page, wanted[at]) < TOLERANCE, `page ${at + 1} differs by ${difference(page, wanted[at])}`);
      }
      assert.ok(difference(pages[0], wanted[1]) > TOLERANCE, "the comparison tells pages apart");
    });
  }
}
