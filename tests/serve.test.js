// What only `frogswap serve` does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { makeKit, startServer } from "./harness.js";
import { assertPrints, isInView, printed, SMALL, untilCount, visit } from "./host.js";

const server = await startServer();
after(() => server.stop());

test("serve works without JavaScript", async () => {
  const page = await visit(server.address + SMALL, { javaScriptEnabled: false });
  await page.getByText("More options", { exact: true }).click();
  await page.getByLabel("Unequal sides, such as").fill("2+1");
  await page.getByRole("checkbox", { name: "Rules" }).check();
  await assertPrints(page, ["--size", "1,2+1", "--sheets", "rules,log"]);
  await page.getByRole("button", { name: "Show these sheets" }).click();
  await untilCount(page, "4 sheets · A4");
  await page.getByLabel("How many players?").fill("4");
  const folder = makeKit(["--size", "1,2+1", "--sheets", "rules,log", "--players", "4"]);
  const bytes = await printed(page, page.getByRole("button", { name: "Print the players’" }));
  assert.ok(bytes.equals(readFileSync(join(folder, "class-set.pdf"))));
});

test("without JavaScript the key opens only in a tab of its own, so Back cannot bring it back", async () => {
  const page = await visit(`${server.address}${SMALL}&show=key`, { javaScriptEnabled: false });
  await page.getByRole("link", { name: "Letter" }).click();
  await untilCount(page, "1 sheet · Letter");
  assert.equal(await page.getByRole("button", { name: "Show the key" }).count(), 0);
  await page.goBack();
  await untilCount(page, "1 sheet · A4");
  assert.equal(await page.locator("[data-file^=host-key]:visible").count(), 0);
  await assertPrints(page, ["--size", "1", "--sheets", "log"]);
});

test("on a phone, a Save that the server refuses is told in view", async () => {
  const page = await visit(server.address + SMALL, { viewport: { width: 360, height: 640 } });
  await page.route(/players\.pdf/, (route) => route.fulfill({ status: 503, body: "error: busy" }));
  await page.locator("#for-players").evaluate((heading) => heading.scrollIntoView({ block: "center" }));
  await page.getByRole("button", { name: "Save the players’ sheets" }).click();
  await page.getByRole("alert").getByText("did not answer").waitFor();
  assert.ok(await isInView(page, "#again"));
});

test("the page says so when the server has gone", async () => {
  const page = await visit(server.address + SMALL);
  await page.route("**/*", (route) => route.abort());
  await page.getByRole("link", { name: "First time" }).click();
  await page.getByRole("alert").getByText("did not answer").waitFor();
  assert.equal(await page.locator(".files button:enabled").count(), 0);
  await page.unroute("**/*");
  await page.getByRole("button", { name: "Try again" }).click();
  await untilCount(page, "5 sheets · A4");
  assert.equal(await page.getByText("did not answer").filter({ visible: true }).count(), 0);
  await assertPrints(page, ["--size", "2,3"]);
});
