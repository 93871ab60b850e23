// How quickly the preview follows a change, and how the server bears a load.

import { readFileSync } from "node:fs";

import { startBrowser, startServer } from "../tests/harness.js";
import { timeChanges, WINDOW } from "./changes.js";
import { printTable } from "./measure.js";

const CHANGES = 60;
const [REQUESTS, CLIENTS] = [2000, 8];

async function preview() {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  printTable(...(await timeChanges(await browser.newPage(WINDOW), server.address, CHANGES)));
  await Promise.all([browser.close(), server.stop()]);
}

/** Each of its letters is allowed, but it is refused once layout finds no room for it. */
const TOO_TALL = encodeURIComponent("ǄǄǄǄǄǄ\u0301\u0302\u0303\u0304".repeat(7));

/**
 * @param {(number: number) => string} path Gives each request a kit of its own.
 * @param {number} status What each must be answered with.
 */
async function load(path, status) {
  const server = await startServer();
  /** @type {(name: string) => string} */
  const memory = (name) => {
    const kibibytes = new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
    return `${((Number(kibibytes) * 1024) / 1e6).toFixed(0)} MB`;
  };
  /** @type {(string | number)[][]} */
  const lines = [];
  let [sent, answered, succeeded] = [0, 0, 0];
  const start = performance.now();
  const client = async () => {
    while (sent < REQUESTS) {
      const response = await fetch(server.address + path(sent++));
      const isPdf = (await response.text()).startsWith("%PDF");
      succeeded += Number(response.status === status && isPdf === response.ok);
      if (++answered % (REQUESTS / 4) === 0) {
        lines.push([answered, succeeded, `${((performance.now() - start) / 1000).toFixed(0)} s`, memory("VmRSS"), memory("VmHWM")]);
      }
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  await server.stop();
  printTable(["Requests", `Answered with ${status}`, "Time", "Memory", "Peak so far"], lines);
  if (succeeded < REQUESTS) throw new Error(`${REQUESTS - succeeded} requests failed`);
}

await preview();
await load((number) => `${number % 2 === 0 ? "players" : "host-key"}.pdf?title=Class%20${number}`, 200);
await load((number) => `players.pdf?sheets=rules&title=${TOO_TALL}${number}`, 400);
