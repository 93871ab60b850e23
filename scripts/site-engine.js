// Makes the engine that cargo has built small enough to download.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * Data that Typst links in for what no sheet has: bibliographies, source code, hyphenation, and PDFs
 * as images. It has no feature to leave these out, so they are set to zero, which takes no room.
 * The browser tests find the command line's bytes in every language and edition all the same.
 */
const UNUSED = {
  hayagriva: ["archive/locales", "archive/styles"],
  "hayro-interpret": ["assets"],
  hypher: ["tries"],
  "two-face": ["generated"],
};

/** A shorter file might also match, by chance, something that is used. */
const LEAST_BYTES = 1000;

/** @param {Buffer} engine */
function blankUnused(engine) {
  const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { encoding: "utf8", maxBuffer: Infinity });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  for (const [name, folders] of Object.entries(UNUSED)) {
    const root = dirname(packages.find((one) => one.name === name)?.manifest_path ?? "");
    const files = folders.flatMap((folder) => readdirSync(join(root, folder), { withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => join(root, folder, entry.name)));
    let blanked = 0;
    for (const bytes of files.map((file) => readFileSync(file)).filter((bytes) => bytes.length >= LEAST_BYTES)) {
      for (let at; (at = engine.indexOf(bytes)) >= 0; blanked++) engine.fill(0, at, at + bytes.length);
    }
    if (blanked === 0) throw new Error(`the engine has no data of ${name}: take it out of ${import.meta.filename}`);
  }
}

/**
 * This takes minutes, so the last result is kept.
 * @param {string} built The path of cargo's file.
 * @param {string} scratch A folder for this function alone.
 * @returns {Buffer} The engine, gzipped.
 */
export function packedEngine(built, scratch) {
  const engine = readFileSync(built);
  const hash = createHash("sha256").update(engine).update(readFileSync(import.meta.filename)).digest("hex");
  const [kept, draft] = [join(scratch, hash), join(scratch, "draft")];
  if (!existsSync(kept)) {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch, { recursive: true });
    blankUnused(engine);
    writeFileSync(draft, engine);
    const features = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
    execFileSync("wasm-opt", ["-Os", ...features.map((name) => `--enable-${name}`), draft, "-o", draft], { stdio: "inherit" });
    writeFileSync(draft, gzipSync(readFileSync(draft), { level: 9 }));
    renameSync(draft, kept);
  }
  return readFileSync(kept);
}
