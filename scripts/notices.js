// Turns the JSON of cargo-bundle-licenses into text that has each license once, and adds the
// crates' NOTICE files, which that tool does not read.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";

/** @typedef {{ package_name: string, package_version: string, licenses: { license: string, text: string }[] }} Library */
/** @typedef {{ name: string, version: string, authors: string[], manifest_path: string }} Package */

const bundle = /** @type {{ third_party_libraries: Library[] }} */ (await json(process.stdin));
const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { encoding: "utf8", maxBuffer: Infinity });
/** @type {Package[]} */
const packages = JSON.parse(metadata).packages;

/** @type {Map<string, { text: string, crates: Set<string> }>} By the text without its spacing. */
const notices = new Map();

/** @type {(crate: string, text: string) => void} */
function add(crate, text) {
  const words = text.replace(/\s+/g, "");
  const notice = notices.get(words) ?? { text: text.replace(/[ \t\r]+$/gm, "").replace(/^\n+/, "").trimEnd(), crates: new Set() };
  notices.set(words, notice);
  notice.crates.add(crate);
}

for (const { package_name: name, package_version: version, licenses } of bundle.third_party_libraries) {
  if (name.startsWith("frogswap")) continue;
  const found = packages.find((one) => one.name === name && one.version === version);
  if (!found) throw new Error(`cargo does not know ${name} ${version}`);
  const [crate, folder] = [`${name} ${version}`, dirname(found.manifest_path)];
  const authors = found.authors.map((author) => author.replace(/ *<.*/, "")).join(", ") || `its authors`;
  for (const { license, text } of licenses) {
    add(crate, text === "NOT FOUND" ? `By ${authors}, under the license ${license}. The package holds no text of it.` : text);
  }
  for (const file of readdirSync(folder).filter((file) => file.startsWith("NOTICE")).sort()) {
    add(crate, readFileSync(join(folder, file), "utf8"));
  }
}

for (const { text, crates } of notices.values()) console.log(`\n== ${[...crates].join(", ")} ==\n\n${text}`);
