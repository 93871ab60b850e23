// A host chooses a kit, and puts a wrong choice right.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeKit } from "./harness.js";
import { withBothBackends } from "./backends.js";
import { answers, assertPrints, bytesAt, isInView, openOptions, settled, SMALL, ticked, untilCount } from "./host.js";

const CLASS = ["--size", "2,3", "--sheets", "rules,boards,log,investigation,exit-ticket,lesson"];

withBothBackends("choosing", (open, { address, mark }) => {
  test("the default kit is one click from printing, on the browser's paper", async () => {
    const page = await open("", { locale: "en-US" });
    await untilCount(page, "7 sheets · Letter");
    assert.equal(page.url(), address);
    await assertPrints(page, ["--paper", "letter"]);
  });

  test("the preview, the link and the files follow the options", async () => {
    const page = await open("?size=1");
    await openOptions(page);
    await page.getByRole("combobox", { name: "A" }).selectOption("1");
    await page.getByRole("combobox", { name: "B" }).selectOption("2");
    await answers(page, "hold");
    await page.getByRole("button", { name: "Add" }).click();
    await page.getByRole("checkbox", { name: "1", exact: true }).uncheck();
    await page.getByRole("checkbox", { name: "Rules" }).uncheck();
    await page.getByRole("radio", { name: "Letter" }).check();
    await answers(page, "release");
    await untilCount(page, "2 sheets · Letter");
    assert.equal(page.url(), `${address}${mark}size=1%2B2&paper=letter&sheets=boards,log&lang=en`);

    const args = ["--size", "1+2", "--paper", "letter", "--sheets", "boards,log"];
    const [thumbnail, large] = [".sheet", "#large"].map((part) => page.locator(`${part} img[src]`).and(page.getByAltText("sheet 2 of 2: Log: 1 A and 2 B frogs")));
    await thumbnail.click();
    const shown = await bytesAt(page, await large.evaluate((/** @type {HTMLImageElement} */ image) => image.src));
    assert.ok(shown.equals(readFileSync(join(makeKit([...args, "--format", "svg"]), "players-02.svg"))));
    await page.keyboard.press("Escape");
    await assertPrints(page, args);

    await page.reload();
    await untilCount(page, "2 sheets · Letter");
    await openOptions(page);
    assert.ok(await page.getByRole("checkbox", { name: "1 A and 2 B frogs" }).isChecked());
    assert.deepEqual(await ticked(page, "sheets"), ["boards", "log"]);
  });

  test("a link means the same after ? and after #, with or without what a social site adds", async () => {
    for (const link of ["?Size=1v1&sheets=logs&fbclid=x", "?embed=1#size=1&sheets=log", "#size=1&sheets=log", "?utm_source=x#size=1&sheets=log"]) {
      await untilCount(await open(link), "1 sheet · A4");
    }
  });

  test("Back and Forward restore the form and the preview", async () => {
    const page = await open(SMALL);
    await openOptions(page);
    await page.getByRole("radio", { name: "Letter" }).check();
    await page.getByRole("link", { name: "First time" }).click();
    assert.deepEqual(await ticked(page, "size"), ["2", "3"]);
    await untilCount(page, "5 sheets · Letter");
    await page.goBack();
    await untilCount(page, "1 sheet · Letter");
    await page.goBack();
    await untilCount(page, "1 sheet · A4");
    assert.deepEqual(await ticked(page, "paper"), ["a4"]);
    await page.goForward();
    await untilCount(page, "1 sheet · Letter");
  });

  test("Print at once after a starting point prints that kit", async () => {
    const page = await open(`${SMALL}&ink=low`);
    await answers(page, "hold");
    await page.getByRole("link", { name: "ages 9 and up" }).click();
    await assertPrints(page, [...CLASS, "--ink", "low"], () => answers(page, "release"));
  });

  test("the paper, the starting point and the language are marked at the click", async () => {
    const page = await open(SMALL);
    const marked = async () => (await page.locator("[aria-current]").allInnerTexts()).map((text) => text.split("\n")[0]);
    await openOptions(page);
    await answers(page, "hold");
    for (const name of ["Letter", "A math circle", "Deutsch"]) await page.getByRole("link", { name }).click();
    assert.deepEqual(await marked(), ["Deutsch", "A math circle", "Letter"]);
    await page.getByRole("radio", { name: "A4" }).check();
    await page.getByRole("checkbox", { name: "Rules" }).uncheck();
    assert.deepEqual(await marked(), ["Deutsch", "A4"]);
  });

  test("a language link during an update keeps the title and the paper", async () => {
    const page = await open("?size=1&sheets=rules");
    await openOptions(page);
    await answers(page, "hold");
    await page.getByLabel("Your own title").fill("Salle 12");
    await page.getByRole("radio", { name: "Letter" }).check();
    await page.getByRole("link", { name: "Français" }).click();
    await answers(page, "release");
    await untilCount(page, "2 feuilles · Lettre US");
    assert.equal(await page.getByLabel("Votre titre").inputValue(), "Salle 12");
    await assertPrints(page, ["--size", "1", "--sheets", "rules", "--paper", "letter", "--title", "Salle 12", "--lang", "fr"]);
  });

  test("a slow answer never replaces a newer one, and no frame is empty", async () => {
    const page = await open(SMALL);
    await openOptions(page);
    await page.evaluate(() => {
      const shown = /** @type {HTMLElement} */ (document.getElementById("players-preview"));
      const watch = () => [...shown.querySelectorAll("img")].some((image) => !image.naturalWidth) && reportError("an empty frame");
      new MutationObserver(watch).observe(shown, { childList: true, subtree: true });
    });
    await page.evaluate(() => {
      const { fetch } = window;
      // This answer comes late, and although it was called off.
      window.fetch = (address, how) => (/ink=low/.test(`${address}`) ? new Promise((go) => setTimeout(go, 1500)).then(() => fetch(address)) : fetch(address, how));
    });
    await page.getByRole("radio", { name: "Outlines only" }).check();
    await page.getByRole("radio", { name: "Full" }).check();
    await page.getByRole("radio", { name: "Letter" }).check();
    await untilCount(page, "1 sheet · Letter");
    await page.waitForTimeout(2500);
    assert.equal(await page.locator("#players-preview img").getAttribute("data-query"), "size=1&paper=letter&sheets=log&lang=en");
  });

  test("an option that does not apply is switched off, blocks nothing, and comes back", async () => {
    const page = await open("?size=1&sheets=boards&cell=6cm&counters=standing");
    await openOptions(page);
    await page.getByRole("radio", { name: "Floor game" }).check();
    await page.locator("#cell-notes").getByText("The floor game does not use this").waitFor();
    assert.ok((await page.locator("#cell").isDisabled()) && (await page.getByRole("radio", { name: "Standing" }).isDisabled()));
    await assertPrints(page, ["--size", "1", "--sheets", "boards", "--edition", "floor"]);
    await page.getByRole("radio", { name: "Table" }).check();
    await assertPrints(page, ["--size", "1", "--sheets", "boards", "--cell", "6cm", "--counters", "standing"]);
    assert.ok(await (await open(`${SMALL}&cell=40`)).locator("#cell").isDisabled());
  });

  test("the title is switched off while no sheet shows it, and is not lost", async () => {
    const page = await open(`${SMALL}&title=Mine`);
    await openOptions(page);
    assert.ok(await page.getByLabel("Your own title").isDisabled());
    await page.getByRole("checkbox", { name: "Rules" }).check();
    await page.locator("#title:enabled").waitFor();
    await assertPrints(page, ["--size", "1", "--sheets", "rules,log", "--title", "Mine"]);
  });

  test("a field that is being typed in is switched off only once it is left", async () => {
    for (const [label, start, rest] of [["Your own title", "Room", " 12"], ["Size of a lily pad", "4", "0"]]) {
      const page = await open("?size=1");
      await openOptions(page);
      await answers(page, "hold");
      for (const name of ["Rules", "Ponds and frogs"]) await page.getByRole("checkbox", { name }).uncheck();
      await page.getByLabel(label).fill(start);
      await answers(page, "release");
      await untilCount(page, "1 sheet · A4");
      await page.keyboard.type(rest);
      assert.equal(await page.getByLabel(label).inputValue(), start + rest);
      await page.keyboard.press("Tab");
      await settled(page);
      assert.ok(await page.getByLabel(label).isDisabled());
    }
  });

  test("unticking an unequal size puts the focus on no other size", async () => {
    const page = await open("?size=1%2B2,1%2B3&sheets=log");
    await openOptions(page);
    await page.getByRole("checkbox", { name: "1 A and 2 B frogs" }).press("Space");
    await untilCount(page, "1 sheet · A4");
    assert.equal(await page.locator("#add-size:focus").count(), 1);
  });

  test("a title stays text", async () => {
    const title = `"><img src=x onerror=reportError(1)></script> & {{ 7 }}`;
    const page = await open(`?size=1&sheets=rules&title=${encodeURIComponent(title)}`);
    assert.equal(await page.getByLabel("Your own title").inputValue(), title);
    assert.equal(await page.locator("img:not([data-file])").count(), 0);
    await assertPrints(page, ["--size", "1", "--sheets", "rules", "--title", title]);
  });
});

withBothBackends("problems", (open) => {
  test("with no sheet ticked, none ticks itself and nothing can be printed", async () => {
    const page = await open(SMALL);
    await openOptions(page);
    await page.getByRole("checkbox", { name: "Log" }).uncheck();
    await page.locator("#sheets-notes").getByText("Nothing is chosen under “Sheets”.").waitFor();
    assert.deepEqual(await ticked(page, "sheets"), []);
    assert.equal(await page.locator(".files button:enabled").count(), 0);
    await page.getByRole("checkbox", { name: "Rules" }).check();
    await assertPrints(page, ["--size", "1", "--sheets", "rules"]);
  });

  test("Print before a problem is known opens no other kit", async () => {
    const page = await open(SMALL);
    await openOptions(page);
    await answers(page, "hold");
    await page.getByRole("checkbox", { name: "Log" }).uncheck();
    const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("button", { name: "Print the players’" }).click()]);
    await Promise.all([tab.waitForEvent("close"), answers(page, "release")]);
    await page.getByRole("alert").getByText("There is nothing to print").waitFor();
  });

  test("typing 5 cm shows no problem on the way, and a real one shows beside its field", async () => {
    const page = await open("?size=1&sheets=boards");
    await openOptions(page);
    await page.evaluate(() => {
      const watch = () => document.querySelector(".field .problem") && document.documentElement.classList.add("was-wrong");
      new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
    });
    await page.getByLabel("Size of a lily pad").pressSequentially("5 cm", { delay: 700 });
    await page.locator("html:not(.waiting) body[data-query*='cell=5%20cm']").waitFor();
    assert.equal(await page.locator(".was-wrong").count(), 0);
    await page.getByLabel("Size of a lily pad").fill("5");
    await page.keyboard.press("Tab");
    await page.locator("#cell-notes").getByText("A lily pad must be 25 to 90 mm").waitFor();
    assert.ok(await isInView(page, "#cell-notes .problem"));
  });

  test("a message moves no option from under a held click or a tap", async () => {
    for (const hasTouch of [false, true]) {
      const page = await open("?size=1&sheets=boards", { hasTouch });
      await openOptions(page);
      const option = page.getByRole("radio", { name: "Outlines only" });
      await option.scrollIntoViewIfNeeded();
      await page.getByLabel("Size of a lily pad").fill("5");
      // The problem is known by now, and waits for the field to be left.
      await page.locator("[data-print]:disabled").first().waitFor();
      const box = await option.boundingBox();
      const [x, y] = [Number(box?.x) + 8, Number(box?.y) + 8];
      if (hasTouch) await page.touchscreen.tap(x, y);
      else await page.mouse.click(x, y, { delay: 500 });
      await page.locator("#cell-notes .problem").waitFor();
      assert.deepEqual(await ticked(page, "ink"), ["low"]);
    }
  });

  test("Go on without this takes out only what is wrong", async () => {
    const page = await open(`?size=1,2,77&sheets=rules&title=${encodeURIComponent("Maya is 8 today 🎂")}`);
    await page.getByRole("link", { name: "Go on without this" }).click();
    await assertPrints(page, ["--size", "1,2", "--sheets", "rules", "--title", "Maya is 8 today"]);
  });

  test("a bad link is explained in the page's language, and the rest is kept", async () => {
    const page = await open("?size=1,13&sheets=log&ink=low&sise=3", { locale: "fr-FR" });
    assert.match(await page.locator("#size-notes .problem").innerText(), /de 1 à 12/);
    assert.match(await page.getByRole("alert").innerText(), /sise/);
    await page.getByRole("link", { name: "Deutsch" }).click();
    await page.locator("html[lang=de] #size-notes .problem").getByText("13").waitFor();
    await page.getByRole("checkbox", { name: "13" }).click();
    await untilCount(page, "1 Blatt · A4");
    assert.deepEqual(await ticked(page, "ink"), ["low"]);

    const other = await open(`${SMALL}&paper=a5`);
    await other.getByRole("link", { name: "Go on without this" }).click();
    await untilCount(other, "1 sheet · A4");
  });
});
