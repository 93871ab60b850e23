// `scripts/tools.sh` finds the browsers where Homebrew puts them. A script stands in for Homebrew.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newFolder } from "./harness.js";

/** Its casks put an application in place and nothing on PATH, and that of Chromium is disabled. */
const BREW = `#!/bin/sh
PATH=/usr/bin:/bin
case "$2" in google-chrome) name="Google Chrome" ;; firefox) name=firefox ;; *) exit 1 ;; esac
folder="$HOME/Applications/$name.app/Contents/MacOS"
mkdir -p "$folder" && touch "$folder/$name" && chmod +x "$folder/$name"
`;

/** @type {(brew: string, line: string) => { status: number | null, stdout: string, stderr: string }} */
function runOnMac(brew, line) {
  const home = newFolder();
  writeFileSync(join(home, "brew"), brew, { mode: 0o755 });
  const script = `source scripts/tools.sh; PATH="$HOME"; need_node() { :; }; ${line}`;
  return spawnSync("bash", ["-c", script], { cwd: new URL("..", import.meta.url), env: { HOME: home, PATH: process.env.PATH }, encoding: "utf8" });
}

test("on a fresh Mac both browsers are installed and found", () => {
  const { status, stdout, stderr } = runOnMac(BREW, 'need_browser; need_firefox; echo "$CHROMIUM"; echo "$FIREFOX"');
  assert.equal(status, 0, stderr);
  assert.match(stdout, /MacOS\/Google Chrome\n.*MacOS\/firefox\n$/);
});

test("a program that cannot be installed is named, with each of its packages", () => {
  const { status, stderr } = runOnMac("#!/bin/sh\nexit 1\n", "need_one_of FROG 'frog-new | frog-old' frog frog toad");
  assert.equal(status, 1);
  assert.match(stderr, /^error: frog is missing\nhint: install the package frog-new or frog-old \(Debian\) or frog \(Homebrew\)/);
});
