// Runs the program and a browser, for the tests, the benchmarks and the README's pictures.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

/** Flags that keep Chromium from reaching for the network. */
export const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];

/**
 * The path of a program, from the setting that the scripts give it.
 * @param {"FROGSWAP" | "CHROMIUM"} name
 * @returns {string}
 */
export function program(name) {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set: run this through scripts/test, or set it to the program's path`);
  return path;
}

const scratch = mkdtempSync(join(tmpdir(), "frogswap-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @returns {string} A new, empty folder that lasts as long as this process. */
export function newFolder() {
  return mkdtempSync(join(scratch, "run-"));
}

/**
 * Makes a kit on the command line, in a locale that says nothing.
 * @param {string[]} args
 * @returns {string} Its folder.
 */
export function makeKit(args) {
  const folder = newFolder();
  execFileSync(program("FROGSWAP"), ["kit", "--out", folder, ...args], { env: {} });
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
  return { address, pid: Number(server.pid), stop: () => (server.kill("SIGINT"), ended) };
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function startBrowser() {
  return chromium.launch({ executablePath: program("CHROMIUM"), args: OFFLINE });
}
