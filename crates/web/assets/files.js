// Prints and saves the kit that is chosen at the click, whatever the preview shows by then.

import { find, onClick, parsePage } from "./dom.js";
import { fail, query } from "./preview.js";
import * as backend from "./backend.js";

/**
 * @param {string} file
 * @returns {Promise<{ address: string, name: string } | undefined>} Nothing if the settings are
 *   refused, which the page says by itself.
 */
async function make(file) {
  const page = parsePage(await backend.page("preview", query));
  if (page.isRefused) return undefined;
  const address = await backend.file(file, page.body.dataset.query ?? "");
  return { address: new URL(address, location.href).href, name: find(`[data-save="${file}"]`, page.body).dataset.name ?? file };
}

/** @param {string} file */
async function save(file) {
  const made = await make(file);
  if (made) Object.assign(document.createElement("a"), { href: made.address, download: made.name }).click();
}

/** @param {string} file */
async function print(file) {
  // A browser opens a tab only during the click, so it comes first, and its PDF follows.
  const tab = navigator.pdfViewerEnabled === false ? null : open("");
  if (!tab) return save(file);
  tab.document.title = tab.document.body.textContent = find("#making").textContent ?? "";
  tab.document.body.style.cssText = "margin-top: 40vh; color: #14665a; font: 1.5rem sans-serif; text-align: center";
  let made;
  try {
    made = await make(file);
  } finally {
    if (made) tab.location.replace(made.address);
    else tab.close();
  }
}

onClick("[data-print]", (button) => print(button.dataset.print ?? "").catch(fail));
onClick("[data-save]", (button) => save(button.dataset.save ?? "").catch(fail));
