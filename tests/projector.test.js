// The projector's pages, shown to a room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeKit } from "./harness.js";
import { withBothBackends } from "./backends.js";
import { bytesAt, downloaded, keySheets, showKey, SMALL } from "./host.js";

/** @type {(page: import("playwright-core").Page, number: number) => Promise<void>} */
const untilShown = (page, number) => page.locator("#shown").getByAltText(`sheet ${number} of`).waitFor();

/** @type {(page: import("playwright-core").Page) => Promise<number>} The share of the window's pixels that are white. */
async function whiteShare(page) {
  return page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(picture.width, picture.height).getContext("2d"));
    canvas.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 0, picture.width, picture.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length;
  }, (await page.screenshot()).toString("base64"));
}

withBothBackends("the projector", (open) => {
  test("the projector's pages open full screen, with the key put away", async () => {
    const page = await open(`${SMALL},lesson`);
    await page.getByRole("region", { name: "For the projector" }).getByText("13 pages").waitFor();
    await showKey(page);
    await page.getByRole("button", { name: "Show full screen" }).click();
    const shown = page.locator(":fullscreen img");
    await shown.and(page.getByAltText("1 of 13: Start and goal")).waitFor();
    assert.equal(await keySheets(page), 0);
    await shown.click();
    for (const key of ["PageDown", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await shown.and(page.getByAltText("3 of 13: The jump")).waitFor();
    const args = ["--size", "1", "--sheets", "log,lesson"];
    const picture = await bytesAt(page, await shown.evaluate((/** @type {HTMLImageElement} */ image) => image.src));
    assert.ok(picture.equals(readFileSync(join(makeKit([...args, "--format", "svg"]), "projector-03.svg"))));
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    const { name, bytes } = await downloaded(page, () => page.getByRole("button", { name: "Save the projector’s file" }).click());
    assert.equal(name, "Frog swap - projector (1+1).pdf");
    assert.ok(bytes.equals(readFileSync(join(makeKit(args), "projector.pdf"))));
  });

  test("a double click starts at the first page, Space always turns on, and the page is kept", async () => {
    const page = await open(`${SMALL},lesson`);
    const start = page.getByRole("button", { name: "Show full screen" });
    await start.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await untilShown(page, 1);
    }
    await page.locator("#shown").click();
    await page.keyboard.press("Space");
    await untilShown(page, 3);
    await page.locator("[data-turn='-1']").click();
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await untilShown(page, 4);
    await page.locator("#end-show").click();
    await start.click();
    await untilShown(page, 4);
  });

  test("a page is drawn on white, after a double click or Select all too", async () => {
    const page = await open(`${SMALL},lesson`);
    const assertOnWhite = async () => {
      const share = await whiteShare(page);
      assert.ok(share > 0.5 && share < 0.98, `${share} of the screen is white`);
    };
    await page.getByRole("button", { name: "Show full screen" }).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await untilShown(page, 1);
    }
    await assertOnWhite();
    await page.locator("#shown").dblclick();
    await untilShown(page, 3);
    await assertOnWhite();
    await page.keyboard.press("ControlOrMeta+a");
    await assertOnWhite();
  });

  test("Enter turns on after any click", async () => {
    const page = await open(`${SMALL},lesson`);
    await page.getByRole("button", { name: "Show full screen" }).click();
    await untilShown(page, 1);
    for (const clicked of ["#shown", "[data-turn='-1']"]) {
      await page.locator(clicked).click();
      await page.keyboard.press("Enter");
      await untilShown(page, 3);
    }
  });

  test("a show that has reached its end starts again at the first page", async () => {
    const page = await open(`${SMALL},lesson`);
    for (const close of [() => page.keyboard.press("Escape"), () => page.goBack(), () => page.locator("#end-show").click()]) {
      await page.getByRole("button", { name: "Show full screen" }).click();
      assert.match(String(await page.locator("#shown img").getAttribute("alt")), /sheet 1 of/);
      await page.keyboard.press("End");
      await untilShown(page, 13);
      await close();
      await page.locator("#shown img").waitFor({ state: "detached" });
    }
  });

  test("the buttons go when the mouse rests, and come back when it moves", async () => {
    const page = await open(`${SMALL},lesson`);
    await page.getByRole("button", { name: "Show full screen" }).click();
    /** @type {(opacity: string) => Promise<unknown>} */
    const untilButtons = (opacity) => page.waitForFunction((wanted) => getComputedStyle(/** @type {Element} */ (document.querySelector("#screen .bar"))).opacity === wanted, opacity);
    await untilButtons("0");
    await page.mouse.move(200, 300);
    await untilButtons("1");
  });
});
