import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".tools"] },
  js.configs.recommended,
  { files: ["crates/web/{assets,site}/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand some of their functions to a browser.
  { files: ["tests/**/*.js", "bench/*.js", "scripts/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
