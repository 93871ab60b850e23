// The kit maker's two backends, which run for as long as the tests of a file.

import { after, describe } from "node:test";

import { startServer, startSite } from "./harness.js";
import { visit } from "./host.js";

/** @typedef {(query: string, options?: import("./host.js").Options) => ReturnType<typeof visit>} Open */

export const [server, site] = await Promise.all([startServer(), startSite()]);
after(() => Promise.all([server.stop(), site.stop()]));

/**
 * Declares the same tests for each backend.
 * @param {string} topic
 * @param {(open: Open, backend: { address: string, mark: string }) => void} declare `mark` stands before the settings in a link.
 */
export function withBothBackends(topic, declare) {
  for (const [name, { address }, mark] of /** @type {const} */ ([["serve", server, "?"], ["the site", site, "#"]])) {
    describe(`${name}: ${topic}`, () => declare((query, options) => visit(address + query, options), { address, mark }));
  }
}
