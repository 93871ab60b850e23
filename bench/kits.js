// What kits cost, from the smallest edition to the longest kit that is allowed.

import { readdirSync, statSync } from "node:fs";

import { newFolder, program } from "../tests/harness.js";
import { costs, LONGEST, printTable, sheetsIn, spread } from "./measure.js";

const longest = `--size ${LONGEST.size} --sheets ${LONGEST.sheets}`;

/** @type {[rounds: number, kits: string[]][]} */
const GROUPS = [
  [9, [
    "--size 3",
    "--size 3 --edition large-print",
    "--size 3 --edition floor",
    "--size 3 --counters standing --ink low",
    "--size 2,3,4",
    "--size 2,3 --sheets rules,boards,log,investigation,exit-ticket,lesson",
    "--size 2,3 --sheets rules,boards,log,investigation,exit-ticket,lesson --players 30",
    "--size 2,3,4,5,6",
    "--size 4,5,6,7,8,9",
    "--size 7,8,9,10,11,12",
    "--size 5,6,7,8,9,10 --sheets rules,boards,log,hint-cards",
    "--size 12 --sheets rules,boards,log,hint-cards",
    longest,
  ]],
  [1, [`${longest} --format png`]],
];

const lines = GROUPS.flatMap(([count, kits]) => {
  const folders = kits.map(newFolder);
  const commands = kits.map((kit, at) => [program("FROGSWAP"), "kit", "--out", folders[at], ...kit.split(" ")]);
  return costs(commands, { rounds: count, runs: 1 }).map(({ seconds, rounds, megabytes }, at) => {
    const files = readdirSync(folders[at]).filter((name) => !name.startsWith(".")).map((name) => `${folders[at]}/${name}`);
    const sheets = files[0].endsWith(".pdf") ? sheetsIn(...files) : files.length;
    const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
    const [all, each] = [1000 * seconds, (1000 * seconds) / sheets].map((time) => `${time.toFixed(0)} ms`);
    const range = `${spread(rounds.map((time) => 1000 * time))} ms`;
    return [`\`${kits[at]}\``, sheets, all, range, each, `${megabytes.toFixed(0)} MB`, `${(bytes / 1e6).toFixed(2)} MB`];
  });
});
printTable(["Options", "Sheets", "Median", "Spread", "Per sheet", "Peak memory", "On disk"], lines);
