// Times whole commands, and prints tables.

import { execFileSync, spawnSync } from "node:child_process";

/** @typedef {{ seconds: number, megabytes: number }} Cost */

/** @type {(values: number[], share?: number) => number} By default the median. */
export function quantile(values, share = 0.5) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

/**
 * The wall time of one run, and the peak resident memory of its largest process.
 * @param {string[]} command
 * @returns {Cost}
 */
function cost(command) {
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["--format", "\n%M", ...command], { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.error ?? run.stderr}`);
  return { seconds, megabytes: (Number(run.stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}

/**
 * Runs the commands in turn, round after round, so that a busy moment slows them all alike. One
 * round before those warms the caches.
 * @param {string[][]} commands
 * @param {number} rounds
 * @returns {Cost[]} The median time and the largest memory of each.
 */
export function costs(commands, rounds) {
  const runs = Array.from({ length: 1 + rounds }, () => commands.map(cost)).slice(1);
  return commands.map((_, at) => ({
    seconds: quantile(runs.map((round) => round[at].seconds)),
    megabytes: Math.max(...runs.map((round) => round[at].megabytes)),
  }));
}

/** @type {(...pdfs: string[]) => number} */
export function sheetsIn(...pdfs) {
  const counts = pdfs.map((pdf) => /^Pages: +(\d+)/m.exec(execFileSync("pdfinfo", [pdf], { encoding: "utf8", stdio: "pipe" })));
  return counts.reduce((sum, count) => sum + Number(count?.[1]), 0);
}

/** @type {(heads: string[], lines: (string | number)[][]) => void} As Markdown. */
export function printTable(heads, lines) {
  const all = [heads, heads.map((_, at) => (at === 0 ? "---" : "--:")), ...lines];
  console.log(`${all.map((line) => `| ${line.join(" | ")} |`).join("\n")}\n`);
}
