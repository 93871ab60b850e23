// Times whole commands, and prints tables.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { newFolder } from "../tests/harness.js";

/** @typedef {{ seconds: number, rounds: number[], megabytes: number }} Cost */

/** The longest kit: its key comes close to the limit of 260 sheets. */
export const LONGEST = { size: "7,9,9+10,10,11,12", sheets: "rules,boards,log,hint-cards" };

/** @type {(values: number[], share?: number) => number} By default the median. */
export function quantile(values, share = 0.5) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

const env = { ...process.env, LC_ALL: "C.UTF-8" };

/** @type {(command: string[]) => number} The peak resident memory of its largest process. */
function megabytes(command) {
  const report = `${newFolder()}/memory`;
  execFileSync("/usr/bin/time", ["--format", "%M", "--output", report, ...command], { env, stdio: "pipe" });
  return (Number(readFileSync(report, "utf8")) * 1024) / 1e6;
}

/** @type {(commands: string[][], runs: number) => number[][]} The seconds of each run of each. */
function times(commands, runs) {
  const report = `${newFolder()}/times.json`;
  const lines = commands.map((words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" "));
  execFileSync("hyperfine", ["--shell=none", "--runs", `${runs}`, "--export-json", report, ...lines], { env, stdio: "pipe" });
  return JSON.parse(readFileSync(report, "utf8")).results.map((/** @type {{ times: number[] }} */ result) => result.times);
}

/**
 * The commands take turns, round after round, so that a busy moment slows them all alike. A run
 * before those measures memory, and warms the caches.
 * @param {string[][]} commands
 * @param {{ rounds: number, runs: number }} counts
 * @returns {Cost[]} For each, the median of all its runs, that of each round, and its memory.
 */
export function costs(commands, { rounds, runs }) {
  const memory = commands.map(megabytes);
  const all = Array.from({ length: rounds }, () => times(commands, runs));
  return memory.map((megabytes, at) => {
    const own = all.map((round) => round[at]);
    return { megabytes, seconds: quantile(own.flat()), rounds: own.map((round) => quantile(round)) };
  });
}

/** @type {(values: number[], digits?: number) => string} From the least to the greatest. */
export function spread(values, digits = 0) {
  return [...new Set([0, 1].map((share) => quantile(values, share).toFixed(digits)))].join(" to ");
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
