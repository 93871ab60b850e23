// Makes, saves and prints a custom kit in WebKitGTK, with both backends. It has Safari's engine, but is not Safari.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { makeKit, newFolder, startServer, startSite, until } from "./harness.js";

/** The stack of a worker in Safari, in bytes. */
const SAFARI_STACK = "524288";

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
const [[display], port, server, site] = await Promise.all([once(createInterface(screen.stdout), "line"), freePort(), startServer(), startSite()]);
const home = newFolder();
const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: "C.UTF-8", JSC_maxPerThreadStackUsage: SAFARI_STACK };
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, cwd: home, stdio: "ignore" });
process.on("exit", () => [driver, screen].forEach((one) => one.kill()));

/** @type {(path: string, body?: object, method?: string) => Promise<any>} One command of the WebDriver protocol. */
async function send(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
  return value;
}

await until("driver", () => send("/status").catch(() => false));
const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
after(async () => {
  await Promise.all([send(session, undefined, "DELETE"), server.stop(), site.stop()]);
  for (const one of [driver, screen]) one.kill();
});

/** @type {(script: string) => Promise<any>} */
const evaluate = (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] });

/** @type {(selector: string) => Promise<object>} */
const find = (selector) => send(`${session}/element`, { using: "css selector", value: selector });

/** @type {(selector: string) => Promise<unknown>} */
const click = async (selector) => send(`${session}/element/${Object.values(await find(selector))[0]}/click`, {});

const wanted = readFileSync(join(makeKit(["--size", "1", "--title", "Room 3b"]), "players.pdf"));

for (const [name, { address }] of Object.entries({ serve: server, "the site": site })) {
  test(`${name}: WebKit makes a kit, saves it under its name, and shows it in a viewer that fills the tab`, async () => {
    await send(`${session}/url`, { url: `${address}?size=1&paper=a4&lang=en&title=Room%203b` });
    await until("preview", () => evaluate("document.querySelector('html.live:not(.waiting, .unread) #players-preview img')?.naturalWidth"));

    await click("[data-save='players.pdf']");
    const saved = join(home, "Room 3b - players’ sheets (1+1, A4).pdf");
    await until(saved, () => existsSync(saved) && readFileSync(saved).equals(wanted));
    rmSync(saved);

    const page = await send(`${session}/window`);
    await click("[data-print='players.pdf']");
    /** @type {string} */
    const tab = await until("tab", async () => (await send(`${session}/window/handles`)).find((/** @type {string} */ one) => one !== page));
    await send(`${session}/window`, { handle: tab });
    const share = await until("viewer", () => evaluate("document.querySelector('iframe')?.offsetHeight / innerHeight").catch(() => 0));
    assert.ok(share > 0.9, `the viewer takes ${share} of the tab's height`);
    await send(`${session}/frame`, { id: await find("iframe") });
    await until("fourth page in the viewer", () => evaluate("document.querySelectorAll('#viewer .page').length === 4"));
    await send(`${session}/window`, undefined, "DELETE");
    await send(`${session}/window`, { handle: page });
  });
}
