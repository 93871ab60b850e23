// Shows the projector's pages on the whole screen. The key is put away first.

import { find, onClick, parsePage } from "./dom.js";
import { events, fail, query } from "./follow.js";
import * as home from "./home.js";
import { draw } from "./sheets.js";

/** @type {Record<string, number>} A presenter's remote control sends the keys for paging. */
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity, End: Infinity };

/** @type {HTMLDialogElement} */
const dialog = find("#show");

/** @type {HTMLImageElement[]} */
let pages = [];
let at = 0;

async function present() {
  events.dispatchEvent(new Event("present"));
  dialog.showModal();
  // A browser allows this only during the click. Where it refuses, the pages still fill the window.
  find("#screen").requestFullscreen?.().catch(() => {});
  const page = parsePage(await home.page("preview", query));
  [pages, at] = [[...find("#projector-preview", page.body).querySelectorAll("img")], 0];
  if (pages.length === 0 || !dialog.open) return end();
  await turn(0);
  for (const image of pages) await draw(image);
}

/** @param {number} step */
async function turn(step) {
  at = Math.max(0, Math.min(at + step, pages.length - 1));
  const image = pages[at];
  if (!image) return;
  await draw(image);
  if (image === pages[at]) find("#shown").replaceChildren(image);
}

function end() {
  pages = [];
  find("#shown").replaceChildren();
  dialog.close();
  if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {unknown} error */
function giveUp(error) {
  end();
  fail(error);
}

onClick("#present", () => present().catch(giveUp));
onClick("#shown, [data-turn]", (target) => turn(Number(target.dataset.turn ?? 1)).catch(giveUp));
onClick("#end-show", end);
dialog.addEventListener("keydown", ({ key }) => key in STEPS && turn(document.dir === "rtl" && /Left|Right/.test(key) ? -STEPS[key] : STEPS[key]).catch(giveUp));
dialog.addEventListener("cancel", end);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || end());
events.addEventListener("leave", end);
