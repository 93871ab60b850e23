// Drives the kit maker as a host would, in both of its homes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";

import axe from "axe-core";

import { makeKit, startServer, startSite } from "./harness.js";
import { answers, assertPrints, BUTTONS, bytesAt, downloaded, openOptions, settled, ticked, untilCount, visit } from "./host.js";

/** @typedef {import("playwright-core").Page} Page */

const [server, site] = await Promise.all([startServer(), startSite()]);
after(() => Promise.all([server.stop(), site.stop()]));

const PHONE = { viewport: { width: 360, height: 700 } };
const SMALL = "?size=1&sheets=log";
const CLASS = ["--sheets", "rules,boards,log,investigation,lesson"];

/** @type {(page: Page) => Promise<number>} */
const keySheets = (page) => page.locator("[data-file^=host-key]").count();

/** @type {(page: Page) => Promise<void>} */
async function showKey(page) {
  await page.getByRole("button", { name: "Show the key" }).click();
  await page.locator("img[src]").and(page.getByAltText("When a team is stuck")).waitFor();
}

/** @type {(page: Page, selector: string) => Promise<boolean>} Whether it begins inside the window. */
const isInView = (page, selector) =>
  page.locator(selector).first().evaluate((element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight - 20;
  });

for (const [name, { address }, mark] of /** @type {const} */ ([["serve", server, "?"], ["the site", site, "#"]])) {
  /** @type {(query: string, options?: import("./host.js").Options) => Promise<Page>} */
  const open = (query, options) => visit(address + query, options);

  describe(`${name}: choosing`, () => {
    test("the default kit is one click from printing, on the browser's paper", async () => {
      const page = await open("", { locale: "en-US" });
      await untilCount(page, "6 sheets · Letter");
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
      const picture = page.locator("img[src]").and(page.getByAltText("sheet 2 of 2: Log: 1 A and 2 B frogs"));
      const shown = await bytesAt(page, await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.src));
      assert.ok(shown.equals(readFileSync(join(makeKit([...args, "--format", "svg"]), "players-02.svg"))));
      await assertPrints(page, args);

      await page.reload();
      await untilCount(page, "2 sheets · Letter");
      await openOptions(page);
      assert.ok(await page.getByRole("checkbox", { name: "1 A and 2 B frogs" }).isChecked());
      assert.deepEqual(await ticked(page, "sheets"), ["boards", "log"]);
    });

    test("a link means the same after ? and after #, with or without what a social site adds", async () => {
      for (const link of ["?Size=1v1&sheets=logs&fbclid=x", "#size=1&sheets=log", "?utm_source=x#size=1&sheets=log"]) {
        await untilCount(await open(link), "1 sheet · A4");
      }
    });

    test("Back and Forward restore the form and the preview", async () => {
      const page = await open(SMALL);
      await openOptions(page);
      await page.getByRole("radio", { name: "Letter" }).check();
      await page.getByRole("link", { name: "First time" }).click();
      assert.deepEqual(await ticked(page, "size"), ["2", "3"]);
      await untilCount(page, "4 sheets · Letter");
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
      await page.getByRole("link", { name: "A class" }).click();
      await assertPrints(page, [...CLASS, "--ink", "low"], () => answers(page, "release"));
    });

    test("a language link during an update keeps the title and the paper", async () => {
      const page = await open(SMALL);
      await openOptions(page);
      await answers(page, "hold");
      await page.getByLabel("Your own title").fill("Salle 12");
      await page.getByRole("radio", { name: "Letter" }).check();
      await page.getByRole("link", { name: "Français" }).click();
      await answers(page, "release");
      await untilCount(page, "1 feuille · Lettre US");
      assert.equal(await page.getByLabel("Votre titre").inputValue(), "Salle 12");
      await assertPrints(page, ["--size", "1", "--sheets", "log", "--paper", "letter", "--title", "Salle 12", "--lang", "fr"]);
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

    test("a title stays text", async () => {
      const title = `"><img src=x onerror=reportError(1)></script> & {{ 7 }}`;
      const page = await open(`?size=1&sheets=rules&title=${encodeURIComponent(title)}`);
      assert.equal(await page.getByLabel("Your own title").inputValue(), title);
      assert.equal(await page.locator("img:not([data-file])").count(), 0);
      await assertPrints(page, ["--size", "1", "--sheets", "rules", "--title", title]);
    });
  });

  describe(`${name}: problems`, () => {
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
      await page.getByLabel("Size of a cell").pressSequentially("5 cm", { delay: 700 });
      await page.locator("html:not(.waiting) body[data-query*='cell=5%20cm']").waitFor();
      assert.equal(await page.locator(".was-wrong").count(), 0);
      await page.getByLabel("Size of a cell").fill("5");
      await page.keyboard.press("Tab");
      await page.locator("#cell-notes").getByText("A cell measures from 25 to 90 mm").waitFor();
      assert.ok(await isInView(page, "#cell-notes .problem"));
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

  describe(`${name}: the key`, () => {
    test("it has its own button and count, and shows for one kit and one moment", async () => {
      const page = await open(SMALL);
      const card = page.getByRole("region", { name: "For the host only" });
      await card.getByText("3 sheets · A4").waitFor();
      assert.ok(await card.getByRole("button", { name: "Print the host key" }).isEnabled());
      assert.equal(await keySheets(page), 0);
      const leavings = [
        () => page.getByRole("button", { name: "Hide the key" }).click(),
        () => page.getByRole("link", { name: "First time" }).click(),
        () => page.goBack(),
        () => page.evaluate(() => dispatchEvent(new Event("pagehide"))),
        () => page.goto("about:blank").then(() => page.goBack()),
        () => page.reload(),
      ];
      for (const leave of leavings) {
        await showKey(page);
        await answers(page, "hold");
        await leave();
        assert.equal(await keySheets(page), 0, `${leave}`);
        await answers(page, "release");
        await settled(page);
        assert.equal(await keySheets(page), 0, `${leave}`);
      }
    });

    test("a key that is hidden before it has come stays hidden", async () => {
      const page = await open(SMALL);
      await answers(page, "hold");
      await page.getByRole("button", { name: "Show the key" }).click();
      await page.getByRole("button", { name: "Hide the key" }).click();
      await answers(page, "release");
      await assertPrints(page, ["--size", "1", "--sheets", "log"]);
      assert.equal(await keySheets(page), 0);
    });

    test("show=key in a link shows it once", async () => {
      const page = await open(`${SMALL}&show=key`);
      assert.equal(await keySheets(page), 3);
      assert.doesNotMatch(page.url(), /show/);
      await page.getByRole("link", { name: "Deutsch" }).click();
      await untilCount(page, "1 Blatt · A4");
      await page.goBack();
      await untilCount(page, "1 sheet · A4");
      assert.equal(await keySheets(page), 0);
    });
  });

  describe(`${name}: the result`, () => {
    test("a class is told how many copies to make, and what to cut", async () => {
      const page = await open(SMALL);
      await page.getByRole("link", { name: "A class" }).click();
      await page.getByLabel("players in all").fill("27");
      await page.getByLabel("at each table").fill("4");
      await untilCount(page, "7 sheets · A4");
      const advice = await page.locator("#copies").innerText();
      assert.match(advice, /7 × the players’ sheets\s+1 × the host key/);
      assert.match(advice, /log to each set \(sheets 3, 4 and 6\)[^]*dashed lines \(sheets 2 and 5\)/);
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
}

test("a bad link gets the same whole sentences in both homes, with no flag or code point", async () => {
  const links = [
    ...["sise=3", "sheets=,", "paper=a4&paper=letter", "paper=a5", "edition=flor", "sheets=hint-cards", "sheets=lesson"],
    ...["size=x", "size=13", "size=2+5", "size=2-4", "size=1,2,3,4,5,6,7", "size=7&edition=large-print"],
    ...["cell=big", "cell=5", "cell=30&edition=large-print", `title=${"x".repeat(81)}`, `title=${"x".repeat(5000)}`],
    ...["title=a%09b", "title=%E2%9D%A4%EF%B8%8F", "title=%CC%81", "title=Fr%F6sche"],
  ];
  const pages = await Promise.all([server, site].map(({ address }) => visit(address + SMALL)));
  const languages = await pages[0].locator("[hreflang]").evaluateAll((all) => all.map((link) => link.getAttribute("hreflang")));
  assert.ok(languages.length >= 5);
  for (const link of languages.flatMap((language) => links.map((link) => `lang=${language}&${link}`))) {
    const texts = pages.map(async (page) => {
      await page.evaluate((link) => (history.pushState(null, "", `./#${link}`), dispatchEvent(new Event("popstate"))), link);
      await settled(page);
      const text = await page.locator("#problems .problem").innerText();
      assert.doesNotMatch(await page.locator("body").textContent() ?? "", /--|U\+/);
      return text;
    });
    const [served, onSite] = await Promise.all(texts);
    assert.equal(served, onSite);
    assert.match(served, /^[\p{Lu}\p{Lo}“„«].{9,}[.。]$/u);
  }
});

test("both homes find the same language and paper in a browser's list", async () => {
  for (const languages of [["de", "en-US"], ["it-CH", "fr-CA"], ["fr", "fr-CA", "en-GB"], ["es-419"], ["zh-Hans-US", "pt"], ["en-PH"]]) {
    const query = "data-query";
    const served = await (await fetch(server.address + SMALL, { headers: { "Accept-Language": languages.join(",") } })).text();
    const page = await visit(site.address);
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.reload();
    await settled(page);
    assert.ok(served.includes(String(await page.locator("body").getAttribute(query)).replace("&", "&#38;sheets=log&#38;")), `${languages}`);
  }
});

test("serve works without JavaScript", async () => {
  const page = await visit(server.address + SMALL, { javaScriptEnabled: false });
  await page.getByText("More options", { exact: true }).click();
  await page.getByLabel("Unequal sides, such as").fill("2+1");
  await page.getByRole("checkbox", { name: "Rules" }).check();
  await page.getByLabel("Your own title").fill("Room 12");
  await assertPrints(page, ["--size", "1,2+1", "--sheets", "rules,log", "--title", "Room 12"]);
  await page.getByRole("button", { name: "Show these sheets" }).click();
  await untilCount(page, "3 sheets · A4");
  await showKey(page);
  await page.getByRole("button", { name: "Hide the key" }).click();
  await page.getByRole("button", { name: "Show the key" }).waitFor();
  assert.equal(await keySheets(page), 0);
});

test("the page says so when the server has gone", async () => {
  const page = await visit(server.address + SMALL);
  await page.route("**/*", (route) => route.abort());
  await page.getByRole("link", { name: "First time" }).click();
  await page.getByRole("alert").getByText("did not answer").waitFor();
  await page.unroute("**/*");
  await page.getByRole("button", { name: "Try again" }).click();
  await untilCount(page, "4 sheets · A4");
  assert.equal(await page.getByText("did not answer").isVisible(), false);
});
