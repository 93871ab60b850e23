// Writes the static site. Its own engine makes the ready-made kits and their pages.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { bundle } from "../crates/web/site/bundle.js";
import { instantiate } from "../crates/web/site/instance.js";
import { packedEngine } from "./site-engine.js";

const target = process.env.TARGET ?? "target";
const [site, draft] = [join(target, "site"), join(target, "site-draft")];

/** @type {(folder: string, names?: string[]) => [string, Buffer][]} */
const filesIn = (folder, names = readdirSync(folder).filter((name) => !name.startsWith("."))) => names.map((name) => [name, readFileSync(join(folder, name))]);

/** @type {(path: string, content: string | Buffer) => void} */
function write(path, content) {
  mkdirSync(dirname(join(draft, path)), { recursive: true });
  writeFileSync(join(draft, path), content);
}

const fonts = "crates/kit/assets/fonts";
const notices = [...readdirSync(fonts).filter((name) => name.endsWith(".txt")).map((name) => join(fonts, name)), "crates/cli/NOTICES.txt"];
const decoder = readFileSync("node_modules/xz-decompress/dist/package/xz-decompress.min.js", "utf8");
const decoderNotice = `== xz-decompress, under the MIT license ==\n\n${decoder.slice(0, decoder.indexOf("*/") + 2)}`;
const fflate = readFileSync("node_modules/fflate/umd/index.js", "utf8");
const fflateNotice = `== fflate ==\n\n${readFileSync("node_modules/fflate/LICENSE", "utf8")}`;
const licenses = [...["LICENSE-MIT", ...notices].map((path) => readFileSync(path, "utf8")), decoderNotice, fflateNotice].join("\n\n");

/** @type {(code: string) => Buffer} A package's small build is no ES module, so it is given a CommonJS one to fill. */
const asModule = (code) => Buffer.from(`const module = {}, exports = {}, require = () => globalThis;\n${code}\nexport default module.exports;\n`);

/** What the page needs, but for the engine. Of two files with one name, the later counts. */
const shell = new Map([
  ...filesIn("crates/web/assets"),
  ...filesIn("crates/web/site"),
  ["xz.js", asModule(decoder)],
  ["fflate.js", asModule(fflate)],
  ...filesIn("crates/kit/assets", ["frog.svg", "fonts/AtkinsonHyperlegibleNext-Regular.ttf", "fonts/AtkinsonHyperlegibleNext-Bold.ttf"]),
]);
const engine = packedEngine(join(target, "wasm32-unknown-unknown/wasm/frogswap_web.wasm"), join(target, "site-engine"));
const scriptFonts = filesIn("crates/kit/script-fonts");
const downloads = new Map([["engine.bin", engine]]);
for (const [name, input] of scriptFonts) downloads.set(`${name}.bin`, execFileSync("xz", ["--threads=1", "--check=crc32"], { input, maxBuffer: Infinity }));
const hash = createHash("sha256").update(Buffer.concat([...downloads.values(), ...shell.values(), Buffer.from(licenses), readFileSync(import.meta.filename)]));
const folder = `version-${hash.digest("hex").slice(0, 12)}`;
if (existsSync(join(site, folder))) {
  console.log(`${site} is up to date`);
  process.exit();
}

const answer = await instantiate(await WebAssembly.compile(execFileSync("xz", ["--decompress"], { input: engine, maxBuffer: Infinity })));

const fontsByName = new Map(scriptFonts.map(([name, bytes]) => [name, new Uint8Array(bytes).buffer]));

/** @type {(address: string) => Buffer} */
function ask(address) {
  const { status, body } = answer({ folder, address, languages: "" }, fontsByName);
  if (status !== 200) throw new Error(`the engine answered ${address} with ${status}: ${Buffer.from(body)}`);
  return Buffer.from(body);
}

rmSync(draft, { recursive: true, force: true });
/** @type {{ kits: import("../crates/web/site/ready-made.js").Kit[] }} */
const list = JSON.parse(String(ask("/ready-made.json")));
for (const path of new Set(list.kits.map((kit) => kit.pictures))) {
  /** @type {Map<string, string>} */
  const pictures = new Map();
  for (const { query, page, files } of list.kits.filter((kit) => kit.pictures === path)) {
    const html = String(ask(`/?${query}`));
    write(page, html);
    for (const name of new Set(html.match(/(?<=data-save=")[^"]+/g))) write(files + name, ask(`/${name}?${query}`));
    for (const [, fingerprint, name] of html.matchAll(/data-picture="(\w+)" data-file="([^"]+)"/g)) {
      pictures.set(fingerprint, String(ask(`/${name}?${query}`)));
    }
  }
  write(path, gzipSync(JSON.stringify(bundle(pictures)), { level: 9 }));
}
write("index.html", ask("/"));

const offline = String(shell.get("offline.js"));
shell.delete("offline.js");
const bytes = Object.fromEntries([...downloads].map(([name, { length }]) => [name, length]));
shell.set("ready-made.json", Buffer.from(JSON.stringify({ ...list, bytes })));
const version = JSON.stringify({ folder, files: [...shell.keys()].map((name) => `${folder}/${name}`) });
write("offline.js", offline.replace(/(?<=^const VERSION = ).*;/m, `${version};`));
for (const [name, content] of [...shell, ...downloads]) write(join(folder, name), content);
// The mark tells a browser that this is UTF-8, where the web server does not.
write(join(folder, "licenses.txt"), `\ufeff${licenses}`);

rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
console.log(`Wrote ${site}: ${list.kits.length} ready-made kits, and an engine of ${(engine.length / 1e6).toFixed(2)} MB`);
