// An enlarged sheet and the show lie over the page, and leave it as it was.

import assert from "node:assert/strict";
import { test } from "node:test";

import { withBothBackends } from "./backends.js";
import { answers, keySheets, settled, showKey, SMALL, ticked, untilCount } from "./host.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<void>} */
const untilClosed = (page) => page.getByRole("dialog").waitFor({ state: "hidden" });

withBothBackends("dialogs", (open) => {
  for (const [name, opener] of [["an enlarged sheet", ".sheet"], ["the show", "#present"]]) {
    /** @type {(page: Page) => Promise<void>} */
    const openDialog = async (page) => {
      await page.locator(opener).first().click();
      await page.locator("dialog[open] img[src]").waitFor();
    };

    test(`Back closes ${name}, and undoes no choice`, async () => {
      const page = await open(`${SMALL},lesson`);
      await page.getByRole("link", { name: "Letter" }).click();
      await untilCount(page, "1 sheet · Letter");
      await openDialog(page);
      await page.goBack();
      await untilClosed(page);
      assert.deepEqual(await ticked(page, "paper"), ["letter"]);
      await page.waitForFunction(() => !document.fullscreenElement);
      await page.goBack();
      await untilCount(page, "1 sheet · A4");
    });

    test(`closing ${name} leaves no step behind, even if a choice follows at once`, async () => {
      const page = await open(`${SMALL},lesson`);
      await page.getByRole("link", { name: "Letter" }).click();
      await untilCount(page, "1 sheet · Letter");
      await openDialog(page);
      await page.evaluate(() => {
        /** @type {HTMLElement[]} */
        const [german, close] = ["[hreflang=de]", "dialog[open] .bar > :last-child"].map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));
        close.click();
        german.click();
      });
      await page.waitForURL(/lang=de/);
      for (const count of ["1 Blatt · US Letter", "1 sheet · Letter"]) {
        await untilCount(page, count);
        await page.goBack();
      }
      await untilCount(page, "1 sheet · A4");
    });
  }

  test("an answer that comes while a sheet is enlarged still reaches the address", async () => {
    const page = await open(SMALL);
    await answers(page, "hold");
    await page.getByRole("link", { name: "Letter" }).click();
    await page.locator(".sheet").click();
    await answers(page, "release");
    await settled(page);
    await page.keyboard.press("Escape");
    await page.waitForURL(/size=1&paper=letter&sheets=log&lang=en$/);
    await page.goBack();
    await untilCount(page, "1 sheet · A4");
  });

  test("Space scrolls an enlarged sheet, also after a click on Next", async () => {
    for (const sheet of [1, 2]) {
      const page = await open("?size=1&sheets=rules");
      await page.getByAltText("sheet 1 of").click();
      if (sheet === 2) await page.getByRole("button", { name: "Next sheet" }).click();
      await page.locator("#large img[src]").and(page.getByAltText(`sheet ${sheet} of`)).evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
      await page.keyboard.press("Space");
      assert.ok(await page.getByRole("dialog").isVisible());
      await page.waitForFunction(() => Number(document.getElementById("large")?.scrollTop) > 100);
    }
  });

  test("Escape and Back on an enlarged sheet of the key return to the key", async () => {
    const page = await open(SMALL);
    await showKey(page);
    for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
      await page.locator("#key-preview .sheet").first().click();
      await close();
      await untilClosed(page);
      assert.ok(await page.locator("#key-preview .sheet").first().isVisible(), `${close}`);
    }
    await page.keyboard.press("Escape");
    assert.equal(await keySheets(page), 0);
  });
});
