// The two backends answer alike.

import assert from "node:assert/strict";
import { test } from "node:test";

import { server, site } from "./backends.js";
import { settled, SMALL, visit } from "./host.js";

test("a bad link gets the same whole sentences with both backends, with no flag or code point", async () => {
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

test("both backends find the same language and paper in a browser's list", async () => {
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
