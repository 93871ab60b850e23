// Makes the engine that cargo has built small enough to download.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * Data that Typst links in for what no sheet has: bibliographies and their sorting, source code,
 * hyphenation, PDFs as images, and the words of Thai and its neighbors. It has no feature to leave
 * these out, so they are set to zero, which takes no room. That saves a third of the download: 4.9 MB
 * in place of 7.4. The browser tests find the command line's bytes in every language and edition all
 * the same.
 */
const UNUSED = {
  hayagriva: /^archive.(locales|styles)./,
  "hayro-interpret": /^assets./,
  hypher: /^tries./,
  icu_collator_data: /^data./,
  icu_segmenter_data: /^data.segmenter_lstm/,
  "two-face": /^generated./,
};

/** Shorter data might also match, by chance, something that is used. */
const LEAST_BYTES = 1000;

/** @type {Record<string, string>} */
const ESCAPES = { 0: "\0", n: "\n", r: "\r", t: "\t" };

/** @type {(path: string) => Buffer[]} ICU's data is Rust source with byte strings. Any other file is linked whole. */
function dataIn(path) {
  if (!path.endsWith(".rs.data")) return [readFileSync(path)];
  /** @type {(escape: string, code: string) => string} */
  const unescape = (_, code) => (code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));
  const source = readFileSync(path, "latin1").replace(/\\(["\\])/g, (_, mark) => `\\x${mark.charCodeAt(0).toString(16)}`);
  return (source.match(/(?<= b"|\(b")[^"]*/g) ?? []).map((text) => Buffer.from(text.replace(/\\(x..|.)/g, unescape), "latin1"));
}

/** @param {Buffer} engine */
function blankUnused(engine) {
  const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { encoding: "utf8", maxBuffer: Infinity });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  for (const [name, pattern] of Object.entries(UNUSED)) {
    const root = dirname(packages.find((one) => one.name === name)?.manifest_path ?? "");
    const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => pattern.test(path));
    let blanked = 0;
    for (const bytes of paths.flatMap((path) => dataIn(join(root, path))).filter((bytes) => bytes.length >= LEAST_BYTES)) {
      for (let at = engine.indexOf(bytes); at >= 0; at = engine.indexOf(bytes, at + bytes.length)) {
        engine.fill(0, at, at + bytes.length);
        blanked++;
      }
    }
    if (blanked === 0) throw new Error(`the engine has no data of ${name}: take it out of ${import.meta.filename}`);
  }
}

/**
 * wasm-opt makes it twice as fast, and xz a third smaller than gzip would. That takes minutes, so the
 * last result is kept.
 * @param {string} built The path of cargo's file.
 * @param {string} scratch A folder for this function alone.
 * @returns {Buffer} The engine, compressed.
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
    execFileSync("xz", ["--threads=1", "--check=crc32", "--lzma2=preset=9e,dict=16MiB,pb=0", draft], { stdio: "inherit" });
    renameSync(`${draft}.xz`, kept);
  }
  return readFileSync(kept);
}
