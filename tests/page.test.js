// Drives the kit maker in Chromium, as a host would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import axe from "axe-core";

import { makeKit, startBrowser, startServer } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** @type {string[]} Script errors, breaches of the security policy, and requests to elsewhere. */
const complaints = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

/**
 * @param {string} query
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @returns {Promise<Page>}
 */
async function open(query, options) {
  const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => /Content Security/.test(line.text()) && complaints.push(line.text()));
  page.on("request", (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || complaints.push(request.url()));
  await page.goto(`${server.address}/${query}`);
  return page;
}

/** @type {(page: Page, text: string) => Promise<void>} */
const untilCount = (page, text) => page.getByRole("status").getByText(text, { exact: true }).waitFor();

/** @type {(page: Page) => Promise<void>} */
const openOptions = (page) => page.locator("summary").click();

/**
 * Presses both buttons, and compares the files that they open with the command line's.
 * @param {Page} page
 * @param {string[]} args
 */
async function assertPrints(page, args) {
  const folder = makeKit(args);
  for (const [name, file] of [["Print the players’ sheets", "players.pdf"], ["Print the host key", "host-key.pdf"]]) {
    const answered = page.context().waitForEvent("response", (response) => response.url().includes(`/${file}?`));
    await page.getByRole("button", { name }).click();
    // The browser hands a PDF to its viewer, so its bytes are fetched again from the same address.
    const pdf = await page.request.get((await answered).url());
    assert.ok((await pdf.body()).equals(readFileSync(join(folder, file))), file);
    await page.bringToFront();
  }
}

test("the default kit is one click from printing, on the browser's paper", async () => {
  const page = await open("", { locale: "en-US" });
  await untilCount(page, "6 sheets · Letter");
  await assertPrints(page, ["--paper", "letter"]);
});

test("the preview, the link and the files follow the options", async () => {
  const page = await open("?size=1");
  await openOptions(page);
  await page.getByLabel("Frogs on each side").fill("1+2");
  await page.getByRole("checkbox", { name: "Rules" }).uncheck();
  await page.getByRole("radio", { name: "Letter" }).check();
  await untilCount(page, "2 sheets · Letter");
  const query = "?size=1%2B2&paper=letter&sheets=boards,log&lang=en";
  assert.equal(page.url(), `${server.address}/${query}`);

  const args = ["--size", "1+2", "--paper", "letter", "--sheets", "boards,log"];
  const source = await page.getByAltText("sheet 2 of 2: Log for 1+2").getAttribute("src");
  const shown = await page.request.get(server.address + source);
  assert.ok((await shown.body()).equals(readFileSync(join(makeKit([...args, "--format", "svg"]), "players-02.svg"))));
  await assertPrints(page, args);

  await page.reload();
  assert.equal(await page.getByLabel("Frogs on each side").inputValue(), "1+2");
  assert.equal(await page.locator("[value=rules]").isChecked(), false);
  await untilCount(page, "2 sheets · Letter");
});

test("Back and Forward restore the form and the preview", async () => {
  const page = await open("?size=1&sheets=log");
  await openOptions(page);
  await page.getByRole("radio", { name: "Letter" }).check();
  await untilCount(page, "1 sheet · Letter");
  await page.getByRole("link", { name: "First time" }).click();
  await untilCount(page, "4 sheets · Letter");
  assert.equal(await page.getByLabel("Frogs on each side").inputValue(), "2,3");
  await page.goBack();
  await untilCount(page, "1 sheet · Letter");
  await page.goBack();
  await untilCount(page, "1 sheet · A4");
  assert.ok(await page.getByRole("radio", { name: "A4" }).isChecked());
  await page.goForward();
  await untilCount(page, "1 sheet · Letter");
});

test("a slow answer never replaces a newer one, and no frame is empty", async () => {
  const page = await open("?size=1&sheets=log");
  await openOptions(page);
  await page.evaluate(() => {
    const watch = () => [...document.images].some((image) => !image.complete) && reportError("an empty frame");
    new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
  });
  /** @type {(route: import("playwright-core").Route) => void} */
  let hold = () => {};
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(/players-01\.svg.*ink=low/, hold);
  await page.getByRole("radio", { name: "Outlines only" }).check();
  const slow = await held;
  await page.getByRole("radio", { name: "Full" }).check();
  await page.getByRole("radio", { name: "Letter" }).check();
  await untilCount(page, "1 sheet · Letter");
  await slow.continue();
  await (await slow.request().response())?.finished();
  await page.waitForTimeout(500);
  assert.match(String(await page.locator("img").getAttribute("src")), /paper=letter&sheets=log&lang=en$/);
});

test("the key stays hidden until asked for, and again after a reload", async () => {
  const page = await open("?size=1&sheets=log");
  assert.doesNotMatch(await page.content(), /host-key-\d/);
  await page.getByRole("button", { name: "Show the key" }).click();
  await page.getByAltText("Running the activity").waitFor();
  await page.getByRole("button", { name: "Hide the key" }).click();
  await page.getByAltText("Running the activity").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Show the key" }).click();
  await page.getByAltText("Running the activity").waitFor();
  await page.reload();
  assert.doesNotMatch(await page.content(), /host-key-\d/);
});

test("a long kit's sheets are drawn as they come into view", async () => {
  const page = await open("?size=12&sheets=boards&edition=floor");
  const last = page.locator("img").last();
  const drawn = () => last.evaluate((image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 0);
  assert.equal(await drawn(), false);
  await last.scrollIntoViewIfNeeded();
  await last.evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  assert.equal(await drawn(), true);
});

test("a bad setting is explained beside its field in the page's language, and the rest is kept", async () => {
  const page = await open("?size=1&sheets=log&ink=low", { locale: "fr-FR" });
  await openOptions(page);
  await page.locator("#size").fill("13");
  await page.locator("#size-notes .problem").getByText("13").waitFor();
  assert.match(await page.locator("#size-notes .problem").innerText(), /de 1 à 12/);
  assert.ok(await page.locator("#size[aria-invalid]:focus").isVisible());
  assert.equal((await page.reload())?.status(), 400);
  assert.ok(await page.locator("[value=low]").isChecked());
  await page.getByRole("link", { name: "Deutsch" }).click();
  await page.locator("html[lang=de] #size-notes .problem").getByText("13").waitFor();
});

test("a title stays text", async () => {
  const title = `"><img src=x onerror=reportError(1)></script> & {{ 7 }}`;
  const page = await open(`?size=1&sheets=rules&title=${encodeURIComponent(title)}`);
  assert.equal(await page.getByLabel("Your own title").inputValue(), title);
  assert.equal(await page.locator("img").count(), 1);
  await assertPrints(page, ["--size", "1", "--sheets", "rules", "--title", title]);
});

test("it all works without JavaScript", async () => {
  const page = await open("?size=1&sheets=log", { javaScriptEnabled: false });
  await openOptions(page);
  await page.getByLabel("Frogs on each side").fill("2+1");
  await page.getByRole("checkbox", { name: "Rules" }).check();
  await assertPrints(page, ["--size", "2+1", "--sheets", "rules,log"]);
  await page.getByRole("button", { name: "Show these sheets" }).click();
  await untilCount(page, "2 sheets · A4");
  await page.getByRole("button", { name: "Show the key" }).click();
  await page.getByAltText("Routes for 2+1").waitFor();
});

test("it works by keyboard alone, and keeps the focus", async () => {
  const page = await open("?size=1&sheets=log");
  /** @type {(selector: string) => Promise<void>} */
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("summary");
  await page.keyboard.press("Enter");
  await tabTo("[value=a4]");
  await page.keyboard.press("ArrowRight");
  await untilCount(page, "1 sheet · Letter");
  assert.ok(await page.locator("[value=letter]:focus").isVisible());
  await tabTo("button.main");
});

test("axe finds nothing, and nothing scrolls sideways, on a phone or at 200% zoom", async () => {
  const states = [[1280, "?size=1&show=key"], [640, "?size=13&lang=de&other=1"], [360, "?size=1&lang=de"]];
  for (const [width, query] of states) {
    const page = await open(String(query), { viewport: { width: Number(width), height: 700 } });
    await page.locator("details").evaluate((details) => details.setAttribute("open", ""));
    await page.evaluate(axe.source);
    assert.deepEqual(await page.evaluate("axe.run().then((found) => found.violations.map((one) => one.id))"), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${width} px`);
  }
});

test("printing the page itself gives no board, only the way to the PDF", async () => {
  const page = await open("?size=1");
  const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  assert.match(text.replace(/\s+/g, " ").trim(), /^This page is only a preview.*players’ sheets”\.$/);
  assert.equal(text.split("\f").length, 2);
});

test("the page says so when the server has gone", async () => {
  const page = await open("?size=1&sheets=log");
  await page.route("**/*", (route) => route.abort());
  await page.getByRole("link", { name: "First time" }).click();
  await page.getByRole("alert").getByText("did not answer").waitFor();
  await page.unroute("**/*");
  await page.getByRole("link", { name: "First time" }).click();
  await untilCount(page, "4 sheets · A4");
  assert.equal(await page.getByText("did not answer").isVisible(), false);
});
