// Size 3 with its key, beside the usual ways to print sheets.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

import { newFolder, OFFLINE, program } from "../tests/harness.js";
import { costs, printTable, sheetsIn, spread } from "./measure.js";

const out = newFolder();
const peer = resolve("bench/peer.html");

const chromium = [
  ...["--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer", ...OFFLINE],
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  `--user-data-dir=${newFolder()}`,
];

/** @type {[tool: string, command: string[], files: string[]][]} */
const ways = [
  [program("FROGSWAP"), ["kit", "--size", "3", "--out", out], ["players", "host-key"]],
  [program("CHROMIUM"), [...chromium, `--print-to-pdf=${out}/chromium.pdf`, peer], ["chromium"]],
  ["weasyprint", [peer, `${out}/weasyprint.pdf`], ["weasyprint"]],
];

const measured = costs(ways.map(([tool, args]) => [tool, ...args]), { rounds: 11, runs: 3 });
printTable(
  ["Program", "Sheets", "Median", "Spread", "Times as long", "Spread", "Peak memory"],
  ways.map(([tool, , files], at) => [
    /^\D*[\d.]+/.exec(execFileSync(tool, ["--version"], { encoding: "utf8", stdio: "pipe" }))?.[0] ?? tool,
    sheetsIn(...files.map((file) => `${out}/${file}.pdf`)),
    `${(1000 * measured[at].seconds).toFixed(0)} ms`,
    `${spread(measured[at].rounds.map((seconds) => 1000 * seconds))} ms`,
    (measured[at].seconds / measured[0].seconds).toFixed(1),
    spread(measured[at].rounds.map((seconds, round) => seconds / measured[0].rounds[round]), 1),
    `${measured[at].megabytes.toFixed(0)} MB`,
  ]),
);
