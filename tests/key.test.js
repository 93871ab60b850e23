// The key shows only when the host asks for it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { withBothBackends } from "./backends.js";
import { answers, assertPrints, isInView, keySheets, settled, showKey, SMALL, untilCount } from "./host.js";

withBothBackends("the key", (open) => {
  test("it has its own button and count, and shows for one kit and one moment", async () => {
    const page = await open(SMALL);
    const card = page.getByRole("region", { name: "For the host only" });
    await card.getByText("3 sheets · A4").waitFor();
    assert.ok(await card.getByRole("button", { name: "Print the host key" }).isEnabled());
    assert.equal(await keySheets(page), 0);
    const leavings = [
      () => card.getByRole("button", { name: "Hide the key" }).click(),
      () => page.locator("#hide-key").click(),
      () => page.keyboard.press("Escape"),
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

  test("it goes as soon as another site is asked for, so that the last picture of the page is without it", async () => {
    const page = await open(SMALL);
    await showKey(page);
    // With this answer the browser stays on the page, as it does while a site has yet to answer.
    await page.route("**/elsewhere", (route) => route.fulfill({ status: 204 }));
    await Promise.all([page.waitForResponse("**/elsewhere"), page.evaluate(() => location.assign("/elsewhere"))]);
    assert.equal(await keySheets(page), 0);
  });

  test("the card says what its buttons show, and a button to hide the key stays in view with it", async () => {
    const page = await open("", { viewport: { width: 360, height: 700 } });
    await page.getByText("Print opens it on this screen, and Save may too").waitFor();
    await showKey(page);
    assert.ok(await isInView(page, "#hide-key"));
    await page.locator("#key-preview li").nth(3).scrollIntoViewIfNeeded();
    assert.ok(await isInView(page, "#hide-key"));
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
