// The two backends answer alike.

import assert from "node:assert/strict";
import { test } from "node:test";

import { server, site } from "./backends.js";
import { newPage, settled, SMALL, visit } from "./host.js";

test("a bad link gets the same sentence with both backends", async () => {
  // The Rust tests have every kind of bad link in every language.
  const links = ["lang=en&sise=3", "lang=fr&size=2+5", "lang=ar&paper=a5", `lang=de&title=${"x".repeat(5000)}`, "lang=zh&title=Fr%F6sche"];
  const pages = await Promise.all([server, site].map(({ address }) => visit(address + SMALL)));
  for (const link of links) {
    const texts = pages.map(async (page) => {
      await page.evaluate((link) => (history.pushState(null, "", `./#${link}`), dispatchEvent(new Event("popstate"))), link);
      await settled(page);
      return page.locator("#problems .problem").innerText();
    });
    const [served, onSite] = await Promise.all(texts);
    assert.equal(served, onSite);
  }
});

test("both backends find the same language and paper in a browser's list", async () => {
  for (const languages of [["de", "en-US"], ["it-CH", "fr-CA"], ["fr", "fr-CA", "en-GB"], ["es-419"], ["zh-Hans-US", "pt"], ["en-PH"]]) {
    const query = "data-query";
    const served = await (await fetch(server.address + SMALL, { headers: { "Accept-Language": languages.join(",") } })).text();
    const page = await newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto(site.address);
    await settled(page);
    assert.ok(served.includes(String(await page.locator("body").getAttribute(query)).replace("&", "&#38;sheets=log&#38;")), `${languages}`);
    await page.close();
  }
});
