// The projector's pages, shown to a room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeKit } from "./harness.js";
import { withBothBackends } from "./backends.js";
import { bytesAt, downloaded, keySheets, showKey, SMALL } from "./host.js";

withBothBackends("the projector", (open) => {
  test("the projector's pages open full screen, with the key put away", async () => {
    const page = await open(`${SMALL},lesson`);
    await page.getByRole("region", { name: "For the projector" }).getByText("11 pages").waitFor();
    await showKey(page);
    await page.getByRole("button", { name: "Show full screen" }).click();
    const shown = page.locator(":fullscreen img");
    await shown.and(page.getByAltText("1 of 11: Start and goal")).waitFor();
    assert.equal(await keySheets(page), 0);
    await shown.click();
    for (const key of ["PageDown", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await shown.and(page.getByAltText("3 of 11: The jump")).waitFor();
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
    /** @type {(number: number) => Promise<void>} */
    const untilPage = (number) => page.locator("#shown").getByAltText(`sheet ${number} of`).waitFor();
    const start = page.getByRole("button", { name: "Show full screen" });
    await start.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await untilPage(1);
    }
    await page.locator("#shown").click();
    await page.keyboard.press("Space");
    await untilPage(3);
    await page.locator("[data-turn='-1']").click();
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await untilPage(4);
    await page.locator("#end-show").click();
    await start.click();
    await untilPage(4);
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
