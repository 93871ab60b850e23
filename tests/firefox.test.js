// Makes, opens and saves a kit in Firefox, with both backends.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { makeKit, newFolder, program, startServer, startSite, until } from "./harness.js";

const downloads = newFolder();
const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.open_pdf_attachments_inline": false };
const [server, site, browser] = await Promise.all([
  startServer(),
  startSite(),
  puppeteer.launch({ browser: "firefox", executablePath: program("FIREFOX"), extraPrefsFirefox }),
]);
after(() => Promise.all([browser.close(), server.stop(), site.stop()]));

const wanted = readFileSync(join(makeKit(["--size", "1", "--title", "Rãs 3b"]), "players.pdf"));

for (const [name, { address }] of Object.entries({ serve: server, "the site": site })) {
  test(`${name}: Firefox makes a kit, shows it in its viewer, and saves it under its name`, async () => {
    const page = await browser.newPage();
    await page.goto(`${address}?size=1&paper=a4&lang=en`);
    await page.waitForSelector("html.live:not(.waiting, .unread)", { timeout: 90_000 });
    await page.click("#options summary");
    await page.type("#title", "Rãs 3b");

    const saved = join(downloads, "Rãs 3b - players’ sheets (1+1, A4).pdf");
    await page.click("[data-save='players.pdf']");
    await until(saved, () => existsSync(saved) && readFileSync(saved).equals(wanted));
    rmSync(saved);

    await page.bringToFront();
    const before = await browser.pages();
    await page.click("[data-print='players.pdf']");
    const tab = await until("tab", async () => (await browser.pages()).find((one) => !before.includes(one) && /^blob:|named/.test(one.url())));
    await until("fourth page in the viewer", () => tab.evaluate(() => document.querySelectorAll("#viewer .page").length === 4).catch(() => false));
  });
}
