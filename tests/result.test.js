// What the host sees of a kit, and takes away.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { makeKit, until } from "./harness.js";
import { withBothBackends } from "./backends.js";
import { answers, assertPrints, BUTTONS, bytesAt, downloaded, isInView, openOptions, settled, SMALL, untilCount, visit } from "./host.js";

const PHONE = { viewport: { width: 360, height: 700 } };

withBothBackends("the result", (open) => {
  test("any kit can be saved as text", async () => {
    const page = await open("?size=1&edition=floor");
    await page.getByText("For a blind player").click();
    await page.getByText("this text describes the game at a table").waitFor();
    // A link without an address would save the page itself.
    assert.equal(await page.locator("a[href='']").count(), 0);
    const folder = makeKit(["--size", "1", "--format", "txt"]);
    for (const [file, link] of [["players.txt", "Save the players’ text"], ["host-key.txt", "Save the host key as text"]]) {
      const { name, bytes } = await downloaded(page, () => page.getByText(link).click());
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
    await page.getByAltText("sheet 2 of 4").click();
    await page.getByRole("button", { name: "Next sheet" }).click();
    const large = page.getByRole("dialog").getByAltText("sheet 3 of 4").and(page.locator("[src]"));
    assert.ok(Number((await large.boundingBox())?.width) > 1000);
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
    assert.match(text.replace(/\s+/g, " ").trim(), /^The kit maker’s page is only a preview.*players’ sheets”\.$/);
    assert.equal(text.split("\f").length, 2);
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  test("in a sheet that is open large, the arrow keys scroll the sheet and not the page behind", async () => {
    const page = await open("");
    await page.getByAltText("sheet 1 of").click();
    await page.locator("#large img[src]").waitFor();
    const before = await page.evaluate(() => scrollY);
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => Number(document.getElementById("large")?.scrollTop) > 100);
    assert.equal(await page.evaluate(() => scrollY), before);
  });

  test("a thumbnail has a pixel for each of the screen's, in the widest window and on a dense screen", async () => {
    for (const deviceScaleFactor of [1, 2]) {
      const page = await open(SMALL, { viewport: { width: 1920, height: 1000 }, deviceScaleFactor });
      const image = page.locator("#players-preview img[src]");
      await image.evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
      const png = await bytesAt(page, await image.evaluate((/** @type {HTMLImageElement} */ image) => image.currentSrc));
      assert.equal(png.toString("latin1", 1, 4), "PNG");
      assert.ok(png.readUInt32BE(16) >= deviceScaleFactor * Number((await image.boundingBox())?.width));
    }
  });

  test("the paper is switched beside Print", async () => {
    const page = await open(SMALL);
    await page.getByRole("region", { name: "For the players" }).getByRole("link", { name: "Letter" }).click();
    await assertPrints(page, ["--size", "1", "--sheets", "log", "--paper", "letter"]);
  });

  test("each language's name is drawn with a font of the page's own", async () => {
    const page = await open(SMALL);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const tools = await page.context().newCDPSession(page);
    const { root } = await tools.send("DOM.getDocument");
    await tools.send("CSS.enable");
    const { nodeIds } = await tools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector: "[hreflang]" });
    const used = await Promise.all(nodeIds.map((nodeId) => tools.send("CSS.getPlatformFontsForNode", { nodeId })));
    assert.ok(used.length > 5 && used.every(({ fonts }) => fonts.length > 0 && fonts.every((font) => font.isCustomFont)));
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
    await page.locator(".nearby").getByText("3 sheets · A4").waitFor();
    await page.locator(".nearby img[src]").first().waitFor();
    assert.ok((await isInView(page, ".nearby img")) && (await isInView(page, "[value=rules]")));
    await page.getByRole("link", { name: "First time" }).click();
    await settled(page);
    assert.ok((await isInView(page, "[data-print]")) && (await isInView(page, "#players-preview img")));
  });

  test("at 400% zoom nothing lies over the options", async () => {
    const page = await open(SMALL, { viewport: { width: 320, height: 180 } });
    await openOptions(page);
    await page.getByRole("checkbox", { name: "Rules" }).evaluate((box) => box.scrollIntoView());
    assert.equal(await isInView(page, ".nearby"), false);
  });

  test("nothing moves when the key's count arrives, in any language or window", async () => {
    const page = await open("?size=1&sheets=log&paper=letter");
    for (const language of await page.locator("[hreflang]").all()) {
      await language.click();
      await settled(page);
      await page.locator("#key-count:not(:empty)").waitFor();
      for (const width of [320, 360, 414, 768, 1024, 1280, 1366, 1440, 1920]) {
        await page.setViewportSize({ width, height: 800 });
        const [before, after, fits] = await page.locator("#key-count").evaluate((count) => {
          const places = () => [...document.querySelectorAll(".files button, .extras")].map((one) => one.getBoundingClientRect().top);
          const { textContent } = count;
          count.textContent = "";
          const before = places();
          count.textContent = textContent;
          return [before, places(), count.scrollWidth <= count.clientWidth];
        });
        assert.deepEqual([after, fits], [before, true], `${await language.innerText()} at ${width} px`);
      }
    }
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

  test("Save says that it is at work until the file has come", async () => {
    const page = await open("", { serviceWorkers: "block" });
    /** @type {import("playwright-core").Route | undefined} */
    let route;
    await page.route(/host-key\.pdf/, (asked) => (route = asked));
    await page.getByRole("button", { name: "Save the host key", exact: true }).click();
    const held = await until("request for the file", () => route);
    const sign = page.getByRole("status").getByText("Making your sheets");
    await sign.waitFor();
    await downloaded(page, () => held.continue());
    await sign.waitFor({ state: "hidden" });
  });

  test("Chromium's own viewer shows what Print opens", async () => {
    const page = await open("?size=1");
    const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("button", { name: "Print the players’" }).click()]);
    const isViewer = (/** @type {import("playwright-core").Frame} */ frame) => frame.url().startsWith("chrome-extension:");
    const viewer = tab.frames().find(isViewer) ?? (await tab.waitForEvent("framenavigated", isViewer));
    await viewer.locator("#pagelength").getByText("4").waitFor();
  });

  test("the copied link fixes the paper and the language, and a local one is called so", async () => {
    const page = await open("", { locale: "es-MX", permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("button", { name: "Copiar enlace" }).click();
    await page.getByText("Solo funciona en este di").waitFor();
    await untilCount(await visit(await page.evaluate(() => navigator.clipboard.readText())), "7 hojas · Carta");
  });

  test("a copied link has no mark at which a link finder would cut it, before the answer and after", async () => {
    const page = await open("?size=1,2&sheets=rules");
    await openOptions(page);
    for (const [title, escaped] of [["Parents' night :)", "Parents%27%20night%20%3A%29"], ["a-b_c~d. é, *!.", "a-b_c~d.%20%C3%A9%2C%20%2A%21%2E"]]) {
      const query = `size=1,2&paper=a4&sheets=rules&title=${escaped}&lang=en`;
      await answers(page, "hold");
      await page.getByLabel("Your own title").fill(title);
      await page.getByRole("button", { name: "Copy link" }).click();
      assert.equal((await page.getByLabel("Link to this kit").inputValue()).split(/[?#]/)[1], query);
      await answers(page, "release");
      await settled(page);
      assert.equal(page.url().split(/[?#]/)[1], query);
    }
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
      [640, "?size=13&lang=de&sise=1"],
      [320, "?size=1,2%2B3&lang=de&players=5"],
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
