// What the host sees of a kit, and takes away.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { makeKit } from "./harness.js";
import { inBothHomes } from "./homes.js";
import { BUTTONS, bytesAt, downloaded, isInView, keySheets, openOptions, settled, showKey, SMALL, untilCount, visit } from "./host.js";

const PHONE = { viewport: { width: 360, height: 700 } };

inBothHomes("the result", (open) => {
  test("a class is told how many copies to make, and what to cut", async () => {
    const page = await open(SMALL);
    await page.getByRole("link", { name: "A class" }).click();
    await page.getByLabel("players in all").fill("27");
    await page.getByLabel("at each table").fill("4");
    await untilCount(page, "7 sheets · A4");
    const advice = await page.locator("#copies").innerText();
    assert.match(advice, /7 × the players’ sheets\s+1 × the host key/);
    assert.match(advice, /For 3\+3, give a team 2 copies of sheet 5\.[^]*dashed lines of sheets 3 and 6/);
  });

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

  test("any kit can be saved as text", async () => {
    const page = await open("?size=1&edition=floor");
    await page.getByText("For a blind player").click();
    const folder = makeKit(["--size", "1", "--format", "txt"]);
    for (const [file, link] of [["players.txt", "Save the players’ text"], ["host-key.txt", "Save the host key as text"]]) {
      const { name, bytes } = await downloaded(page, () => page.getByRole("link", { name: link }).click());
      assert.match(name, /^Frog swap - .*\(1\+1\)\.txt$/);
      assert.ok(bytes.equals(readFileSync(join(folder, file))));
    }
  });

  test("in Arabic the page is mirrored, and its frogs are not", async () => {
    const page = await open(SMALL);
    /** @type {(one: string, other: string) => Promise<boolean>} */
    const isLeftOf = async (one, other) => Number((await page.locator(one).boundingBox())?.x) < Number((await page.locator(other).boundingBox())?.x);
    assert.ok(await isLeftOf(".choose", ".result"));
    await page.getByRole("link", { name: "العربية" }).click();
    await page.locator("html[lang=ar]").waitFor();
    assert.ok((await isLeftOf(".result", ".choose")) && (await isLeftOf(".frogs .a", ".frogs .b")));
  });

  test("a sheet opens large, and the page cannot be printed in its place", async () => {
    const page = await open("?size=1");
    await page.getByAltText("sheet 1 of 3").click();
    await page.getByRole("button", { name: "Next sheet" }).click();
    const large = page.getByRole("dialog").getByAltText("sheet 2 of 3").and(page.locator("[src]"));
    assert.ok(Number((await large.boundingBox())?.width) > 1000);
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
    assert.match(text.replace(/\s+/g, " ").trim(), /^This page is only a preview.*players’ sheets”\.$/);
    assert.equal(text.split("\f").length, 2);
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  test("a long kit is drawn as it comes into view, and a starting point shows its first sheet", async () => {
    const page = await open("?size=12&sheets=boards&edition=floor");
    const last = page.locator("#players-preview img").last();
    const isDrawn = (/** @type {Element | null} */ image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 0;
    assert.equal(await last.evaluate(isDrawn), false);
    await last.scrollIntoViewIfNeeded();
    await page.waitForFunction(isDrawn, await last.elementHandle());
    await page.getByRole("link", { name: "Floor game" }).click();
    await settled(page);
    assert.ok(await isInView(page, "#players-preview img"));
  });

  test("on a phone, a change shows its result nearby", async () => {
    const page = await open(SMALL, PHONE);
    await page.getByText("More options", { exact: true }).click();
    await page.getByRole("checkbox", { name: "Rules" }).check();
    await page.locator(".nearby").getByText("2 sheets · A4").waitFor();
    await page.locator(".nearby img[src]").first().waitFor();
    assert.ok((await isInView(page, ".nearby img")) && (await isInView(page, "[value=rules]")));
    await page.getByRole("link", { name: "First time" }).click();
    await settled(page);
    assert.ok((await isInView(page, "[data-print]")) && (await isInView(page, "#players-preview img")));
  });

  test("a saved file and its title say which kit it is", async () => {
    const page = await open("?size=1,2&sheets=log&ink=low&title=Rãs%20%2F%203b");
    const folder = makeKit(["--size", "1,2", "--sheets", "log", "--ink", "low", "--title", "Rãs / 3b"]);
    for (const [file, what] of Object.entries(BUTTONS)) {
      const { name, bytes } = await downloaded(page, () => page.getByRole("button", { name: `Save ${what}` }).click());
      const kit = `${what.replace("the ", "")} (1+1, 2+2, Log, Outlines only, A4)`;
      assert.equal(name, `Rãs - 3b - ${kit}.pdf`);
      assert.ok(bytes.equals(readFileSync(join(folder, file))));
      assert.ok(execFileSync("pdfinfo", ["-"], { input: bytes, encoding: "utf8" }).includes(`Rãs / 3b: ${kit}\n`));
    }
  });

  test("Chromium's own viewer shows what Print opens", async () => {
    const page = await open("?size=1");
    const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("button", { name: "Print the players’" }).click()]);
    const isViewer = (/** @type {import("playwright-core").Frame} */ frame) => frame.url().startsWith("chrome-extension:");
    const viewer = tab.frames().find(isViewer) ?? (await tab.waitForEvent("framenavigated", isViewer));
    await viewer.locator("#pagelength").getByText("3").waitFor();
  });

  test("the copied link fixes the paper and the language, and a local one is called so", async () => {
    const page = await open("", { locale: "es-MX", permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("button", { name: "Copiar enlace" }).click();
    await page.getByText("Solo funciona en este equipo").waitFor();
    await untilCount(await visit(await page.evaluate(() => navigator.clipboard.readText())), "6 hojas · Carta");
  });

  test("it works by keyboard alone, and keeps the focus", async () => {
    const page = await open(SMALL);
    /** @type {(selector: string) => Promise<void>} */
    const tabTo = async (selector) => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        assert.ok(presses < 40, `Tab never reaches ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("summary");
    await page.keyboard.press("Enter");
    await tabTo("[name=size][value='2']");
    await page.keyboard.press("Space");
    await tabTo("[value=a4]");
    await page.keyboard.press("ArrowRight");
    await untilCount(page, "2 sheets · Letter");
    assert.ok(await page.locator("[value=letter]:focus").isVisible());
    await tabTo("button.main");
  });

  test("axe finds nothing, and nothing scrolls sideways, on a phone or at 200% zoom", async () => {
    /** @type {[width: number, query: string, click?: string][]} */
    const states = [
      [1280, "?size=1&show=key", "#share"],
      [1280, "?size=1&edition=floor", ".sheet"],
      [1280, `${SMALL},lesson`, "#present"],
      [320, `${SMALL},lesson&lang=ar`, "#text summary"],
      [640, "?size=13&lang=de&other=1"],
      [320, "?size=1,2%2B3&lang=de", "#copies summary"],
    ];
    for (const [width, query, click] of states) {
      const page = await open(query, { viewport: { width, height: 700 } });
      await openOptions(page);
      if (click) await page.locator(click).first().click();
      await page.evaluate(axe.source);
      const found = "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))";
      assert.deepEqual(await page.evaluate(found), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${width} px`);
    }
  });
});
