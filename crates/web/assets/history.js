// Keeps the settings in the address, so that Back, a reload and a bookmark give the same kit.

import * as backend from "./backend.js";

/** @type {EventTarget | null} The text field whose changes make up the last step of history. */
let typingIn = null;

/**
 * The settings in the address, after `?` or `#`.
 * @returns {string}
 */
export function linkedQuery() {
  const afterHash = location.hash.includes("=") ? location.hash.slice(1) : "";
  return [location.search.slice(1), afterHash].filter(Boolean).join("&") || backend.pathQuery();
}

/**
 * Adds a step. A run of typing in one field is one step.
 * @param {string} query
 * @param {string | null} own The same query, if the form can be filled from it.
 * @param {EventTarget | null} typedIn
 */
export function addStep(query, own, typedIn) {
  const goesOn = typedIn ? typedIn === typingIn : own !== null && own === history.state;
  write(goesOn ? "replaceState" : "pushState", own, backend.address(query));
  typingIn = typedIn;
}

/**
 * Rewrites this step. The front page's plain address stays plain.
 * @param {string} query
 * @param {string | null} own
 */
export function rewriteStep(query, own) {
  write("replaceState", own, linkedQuery() ? backend.address(query) : location.href);
}

/** @type {(how: "pushState" | "replaceState", own: string | null, address: string) => void} */
function write(how, own, address) {
  try {
    history[how](own, "", address);
  } catch (error) {
    // WebKit refuses more than 100 steps in 10 seconds. The kit must follow all the same.
    if (!(error instanceof DOMException)) throw error;
  }
}

addEventListener("popstate", () => (typingIn = null));
