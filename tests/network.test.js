// The site on a web server that is slow, that hangs, or that answers with errors.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";

import { makeKit, siteFolder, startSite } from "./harness.js";
import { assertPrints, downloaded, newPage, settled, untilCount, untilKept, visit } from "./host.js";

/** @type {Awaited<ReturnType<typeof startSite>>} */
let site;
beforeEach(async () => (site = await startSite()));
afterEach(() => site.stop());

/** @type {(page: import("playwright-core").Page, number: number) => Promise<void>} */
const untilProjected = (page, number) => page.locator("#shown").getByAltText(`sheet ${number} of`).waitFor();

test("on a slow server the projector says that it is loading, and quick presses do not end the show", async () => {
  const page = await newPage({ serviceWorkers: "block" });
  // The pictures of a ready-made kit come in one bundle, which is held back.
  const bundle = new Promise((resolve) => page.route("**/class-en.bin", resolve));
  await page.goto(`${site.address}class-en-a4.html`, { waitUntil: "commit" });
  const held = await bundle;
  site.fault = () => "slow";
  await page.getByRole("button", { name: "Show full screen" }).click();
  await page.getByRole("dialog").getByText("Making your sheets").waitFor();
  await held.continue();
  await untilProjected(page, 1);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowRight");
  await untilProjected(page, 5);
  assert.equal(await page.locator("html[data-failure]").count(), 0);
});

test("Try again recovers after the engine's file has been answered with an error", async () => {
  for (const status of [503, 404]) {
    site.fault = (path) => path.endsWith("engine.bin") && status;
    const page = await newPage();
    await page.goto(`${site.address}#size=1&sheets=log`);
    await page.locator("html[data-failure=no-answer]").waitFor();
    site.fault = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await untilCount(page, "1 sheet · A4");
  }
});

for (const fault of /** @type {const} */ (["slow", "hang", 503])) {
  test(`after one visit, a server whose fault is ${fault} still gives the page, the projector and the files`, async () => {
    const page = await visit(site.address);
    await untilKept(page, siteFolder());
    site.fault = () => fault;
    await page.reload();
    await settled(page);
    await page.getByRole("link", { name: "ages 9 and up" }).click();
    await page.getByRole("button", { name: "Show full screen" }).click();
    await untilProjected(page, 1);
    await page.keyboard.press("ArrowRight");
    await untilProjected(page, 2);
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "First time" }).click();
    const { bytes } = await downloaded(page, () => page.getByRole("button", { name: "Save the host key", exact: true }).click());
    assert.equal(String(bytes.subarray(0, 4)), "%PDF");
    await assertPrints(page, ["--size", "2,3"]);
  });
}

test("offline, the kit on the screen prints and saves, though the browser's copy of it is stale", async () => {
  site.maxAge = 0;
  const page = await visit(site.address);
  await untilKept(page, siteFolder());
  await site.stop();
  await page.goto(site.address);
  await settled(page);
  const { bytes } = await downloaded(page, () => page.getByRole("button", { name: "Save the players’ sheets" }).click());
  assert.ok(bytes.equals(readFileSync(join(makeKit([]), "players.pdf"))));
  await assertPrints(page, []);
});

test("while the server answers, a ready-made kit opens at an address that names it", async () => {
  const page = await visit(site.address);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("button", { name: "Print the players’" }).click()]);
  await tab.waitForURL(/^blob:|\.pdf/, { waitUntil: "commit" });
  assert.match(tab.url(), /frogswap-usual-en-a4-players\.pdf$/);
});

test("a sign-in page is never saved in place of a kit", async () => {
  const { read } = site;
  site.read = async (path) => (path.endsWith(".pdf") ? Buffer.from("<!doctype html><title>Sign in</title>") : read(path));
  const page = await visit(site.address);
  const { bytes } = await downloaded(page, () => page.getByRole("button", { name: "Save the players’ sheets" }).click());
  assert.equal(String(bytes.subarray(0, 4)), "%PDF");
});

test("if the list of ready-made kits does not come, the page names the download and not JavaScript", async () => {
  for (const fault of /** @type {const} */ ([503, "hang"])) {
    site.fault = (path) => path.endsWith("ready-made.json") && fault;
    const page = await newPage();
    await page.goto(site.address, { waitUntil: "commit" });
    await page.getByRole("alert").getByText("A part of this page could not be downloaded").waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /JavaScript/);
    await assertPrints(page, []);
    site.fault = () => false;
    await page.reload();
    await settled(page);
  }
});
