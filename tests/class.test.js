// A teacher types the number of players, and prints once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeKit } from "./harness.js";
import { withBothBackends } from "./backends.js";
import { answers, downloaded, openOptions, printed, settled, SMALL, untilCount } from "./host.js";

withBothBackends("a class", (open) => {
  test("Print and Save give the class set as soon as the number is typed, and the master is one click away", async () => {
    const page = await open(SMALL);
    const folder = makeKit(["--size", "1", "--sheets", "log", "--players", "7"]);
    /** @type {(bytes: Buffer, file: string) => void} */
    const assertIs = (bytes, file) => assert.ok(bytes.equals(readFileSync(join(folder, file))), file);
    await answers(page, "hold");
    await page.getByLabel("How many players?").fill("7");
    assertIs(await printed(page, page.getByRole("button", { name: "Print the players’" }), () => answers(page, "release")), "class-set.pdf");
    await untilCount(page, "3 teams · 3 sheets · A4");
    assert.equal(await page.locator("#players-preview img").count(), 1);
    const saved = await downloaded(page, () => page.getByRole("button", { name: "Save the class set" }).click());
    assert.match(saved.name, /class set.*7 players/);
    assertIs(saved.bytes, "class-set.pdf");
    assertIs(await printed(page, page.getByRole("button", { name: "Print only one of each sheet" })), "players.pdf");
    assertIs(await printed(page, page.getByRole("button", { name: "Print the host key" })), "host-key.pdf");
  });

  test("the numbers outlast a reload, a starting point and Back", async () => {
    const page = await open(SMALL);
    await page.getByLabel("How many players?").fill("8");
    await page.getByLabel("Players in a team").fill("4");
    await untilCount(page, "2 teams · 2 sheets · A4");
    await page.reload();
    await untilCount(page, "2 teams · 2 sheets · A4");
    await page.getByRole("link", { name: "One sheet" }).click();
    await untilCount(page, "8 sheets · A4");
    assert.equal(await page.getByLabel("Players in a team").isVisible(), false);
    await page.getByRole("link", { name: "First time" }).click();
    await untilCount(page, "2 teams · 12 sheets · A4");
    await page.goBack();
    await page.goBack();
    await untilCount(page, "2 teams · 2 sheets · A4");
    assert.equal(await page.getByLabel("Players in a team").inputValue(), "4");
  });

  test("a wrong number is named beside its field, and opens no other options", async () => {
    const page = await open(SMALL);
    await page.getByLabel("How many players?").fill("2.5");
    await page.keyboard.press("Tab");
    await page.locator("#players-notes").getByText("is not a number of players").waitFor();
    assert.equal(await page.locator("#options[open], .files button:enabled").count(), 0);
    await page.getByLabel("How many players?").fill("");
    await untilCount(page, "1 sheet · A4");
  });

  test("each sheet says what it is, and each starting point shows its first sheet on a small laptop", async () => {
    // This is what a browser's bars leave of a screen of 1366 × 768.
    const page = await open("?players=4", { viewport: { width: 1366, height: 640 } });
    for (const start of await page.locator(".starts a").all()) {
      await start.click();
      await settled(page);
      const top = Number((await page.locator("#players-preview img").first().boundingBox())?.y);
      assert.ok(top > 0 && top < 540, `${await start.innerText()}: ${top}`);
    }
    await openOptions(page);
    const described = await page.locator("[name=sheets][type=checkbox]").evaluateAll((boxes) =>
      boxes.map((box) => document.getElementById(box.getAttribute("aria-describedby") ?? "")?.textContent),
    );
    assert.ok(described.length > 5 && described.every(Boolean));
  });
});
