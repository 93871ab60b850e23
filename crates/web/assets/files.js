// Prints and saves the kit that is chosen at the click, whatever the preview shows by then.

import { find, onClick, parsePage, root } from "./dom.js";
import { fail, query } from "./preview.js";
import * as backend from "./backend.js";

/** How long a browser is given to read a file that it saves, in milliseconds. */
const SAVING_TIME = 600_000;

/** How many files are on their way to being saved. */
let saving = 0;

/**
 * What a button stands for with the settings of this moment. Right after a number of players is typed, Print
 * already means the class set.
 * @param {HTMLElement} button
 * @returns {Promise<{ file: string, settings: string, name: string } | undefined>} Nothing if the settings are
 *   refused, which the page says by itself.
 */
async function chosen(button) {
  const page = parsePage(await backend.page("preview", query));
  // The projector's buttons go when the lesson does.
  const now = page.isRefused ? null : /** @type {HTMLElement | null} */ (page.body.querySelector(`#${button.id}`));
  if (!now) return undefined;
  const file = now.dataset.print ?? now.dataset.save ?? "";
  return { file, settings: page.body.dataset.query ?? "", name: find(`[data-save="${file}"]`, page.body).dataset.name ?? file };
}

/** @param {HTMLElement} button The page fetches its file, since a browser shows nothing of a download until its first byte. */
async function save(button) {
  root.classList.toggle("saving", ++saving > 0);
  try {
    const kit = await chosen(button);
    if (!kit) return;
    const address = URL.createObjectURL(await backend.file(kit.file, kit.settings));
    Object.assign(document.createElement("a"), { href: address, download: kit.name }).click();
    setTimeout(() => URL.revokeObjectURL(address), SAVING_TIME);
  } finally {
    root.classList.toggle("saving", --saving > 0);
  }
}

/** @param {HTMLElement} button */
async function print(button) {
  // A browser opens a tab only during the click, so it comes first, and its PDF follows.
  const tab = navigator.pdfViewerEnabled === false ? null : open("");
  if (!tab) return save(button);
  tab.document.title = tab.document.body.textContent = find("#making").textContent ?? "";
  tab.document.body.style.cssText = "margin-top: 40vh; color: #14665a; font: 1.5rem sans-serif; text-align: center";
  let address;
  try {
    const kit = await chosen(button);
    address = kit && (await backend.fileAddress(kit.file, kit.settings));
  } finally {
    if (address) tab.location.replace(new URL(address, location.href));
    else tab.close();
  }
}

/** @param {unknown} error On a phone the message stands below the window, where the click would seem to have done nothing. */
function tell(error) {
  fail(error);
  find("#failure").scrollIntoView({ block: "nearest" });
}

onClick("[data-print]", (button) => print(button).catch(tell));
onClick("[data-save]", (button) => save(button).catch(tell));
