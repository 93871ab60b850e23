// The key shows only when the host asks for it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inBothHomes } from "./homes.js";
import { answers, assertPrints, keySheets, settled, showKey, SMALL, untilCount } from "./host.js";

inBothHomes("the key", (open) => {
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
