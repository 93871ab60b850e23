// Size 3 with its key, beside the usual ways to print sheets.

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { newFolder, OFFLINE, program } from "../tests/harness.js";
import { costs, printTable, sheetsIn } from "./measure.js";

const out = newFolder();
const peer = resolve("bench/peer.html");

/** @type {(name: string) => string} The command with which Typst sets one of our documents. */
function typst(name) {
  const root = newFolder();
  cpSync("crates/kit/templates", root, { recursive: true });
  cpSync("crates/kit/assets", root, { recursive: true });
  cpSync(`${process.env.TARGET}/bench/${name}`, root, { recursive: true });
  writeFileSync(`${root}/draws.json`, "true");
  const fonts = `--font-path '${root}/fonts' --ignore-system-fonts --ignore-embedded-fonts`;
  return `typst compile ${fonts} --pdf-standard ua-1 '${root}/main.typ' '${out}/typst-${name}.pdf'`;
}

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
  // Both documents at once, as frogswap makes them.
  ["sh", ["-c", `${typst("players")} & ${typst("host-key")} && wait $!`], ["typst-players", "typst-host-key"]],
];

const measured = costs(ways.map(([tool, args]) => [tool, ...args]), { rounds: 11, runs: 3 });
printTable(
  ["Program", "Sheets", "Median", "Times as long", "Peak memory"],
  ways.map(([tool, , files], at) => [
    /^\D*[\d.]+/.exec(execFileSync(tool === "sh" ? "typst" : tool, ["--version"], { encoding: "utf8", stdio: "pipe" }))?.[0] ?? tool,
    sheetsIn(...files.map((file) => `${out}/${file}.pdf`)),
    `${(1000 * measured[at].seconds).toFixed(0)} ms`,
    (measured[at].seconds / measured[0].seconds).toFixed(1),
    `${measured[at].megabytes.toFixed(0)} MB`,
  ]),
);
