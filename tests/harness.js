// Runs the program and a browser, for the tests, the benchmarks and the README's pictures.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

import { chromium } from "playwright-core";

/** Flags that keep Chromium from reaching for the network. */
export const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];

/**
 * The path of a program or of the site, from the setting that the scripts give it.
 * @param {"FROGSWAP" | "CHROMIUM" | "FIREFOX" | "SITE"} name
 * @returns {string}
 */
export function program(name) {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set: run this through scripts/test, or set it to that path`);
  return path;
}

/** @returns {string} The name of the folder that holds this version of the site. */
export const siteFolder = () => String(readdirSync(program("SITE")).find((name) => name.startsWith("version-")));

const scratch = mkdtempSync(join(tmpdir(), "frogswap-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @returns {string} A new, empty folder that lasts as long as this process. */
export function newFolder() {
  return mkdtempSync(join(scratch, "run-"));
}

/** @type {Map<string, string>} The folders of the kits that have been made, by their arguments. */
const kits = new Map();

/**
 * Makes a kit on the command line, in the C locale, which is English and A4.
 * @param {string[]} args
 * @returns {string} Its folder, which is only to be read, since the next test of the same kit gets it too.
 */
export function makeKit(args) {
  const name = JSON.stringify(args);
  const folder = kits.get(name) ?? newFolder();
  if (!kits.has(name)) execFileSync(program("FROGSWAP"), ["kit", "--out", folder, ...args], { env: { LC_ALL: "C" } });
  kits.set(name, folder);
  return folder;
}

/** @returns {Promise<{ address: string, pid: number, stop: () => Promise<unknown> }>} */
export async function startServer() {
  const args = ["serve", "--port", "0", "--no-open"];
  const server = spawn(program("FROGSWAP"), args, { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const ended = once(server, "exit");
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (typeof address !== "string") throw new Error("the server did not start");
  return { address: `${address}/`, pid: Number(server.pid), stop: () => (server.kill("SIGINT"), ended) };
}

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".pdf": "application/pdf" };

/**
 * Serves the site under a sub-path, uncompressed, and with the cache headers of GitHub Pages. A test may
 * shorten its `maxAge`, replace its `read`, and give it a `fault`: a delay, a hang, or an error that
 * browsers may keep for an hour.
 */
export async function startSite() {
  const under = "/school/frogs/";
  const server = createServer(async ({ url = "", headers }, response) => {
    site.requests.push(url);
    const path = new URL(url, site.address).pathname.replace(/\/$/, "/index.html");
    const fault = site.fault(path);
    if (fault === "hang") return;
    if (fault === "slow") await pause(1000);
    if (typeof fault === "number") return response.writeHead(fault, { "Cache-Control": "max-age=3600" }).end("out of order");
    const body = path.startsWith(under) ? await site.read(path.slice(under.length)).catch(() => null) : null;
    if (!body) return response.writeHead(404).end();
    const caching = { "Cache-Control": `max-age=${site.maxAge}`, ETag: `"${createHash("sha1").update(body).digest("hex")}"` };
    if (headers["if-none-match"] === caching.ETag) return response.writeHead(304, caching).end();
    response.writeHead(200, { ...caching, "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    address: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${under}`,
    /** @type {string[]} */
    requests: [],
    /** For so many seconds a browser may use its copy of a file without asking. */
    maxAge: 600,
    /** @type {(path: string) => Promise<Buffer>} */
    read: (path) => readFile(join(program("SITE"), path)),
    /** @type {(path: string) => "slow" | "hang" | number | false} */
    fault: () => false,
    stop: async () => server.close().closeAllConnections(),
  };
  return site;
}

/** @type {<T>(what: string, get: () => T | Promise<T>) => Promise<NonNullable<T>>} Asks for a minute and a half. */
export async function until(what, get) {
  for (let tries = 0; tries < 900; tries++, await pause(100)) {
    const found = await get();
    if (found) return found;
  }
  throw new Error(`there is no ${what}`);
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function startBrowser() {
  return chromium.launch({ executablePath: program("CHROMIUM"), args: OFFLINE });
}
