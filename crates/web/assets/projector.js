// Shows the projector's pages on the whole screen. The key is put away first.

import { find, keepFocusOnClick, onClick, parsePage, root } from "./dom.js";
import * as backend from "./backend.js";
import { openDialog } from "./history.js";
import { events, fail, query } from "./preview.js";
import { draw, fullSize } from "./sheets.js";

/** @type {Record<string, number>} A presenter's remote control sends the keys for paging. */
const STEPS = { " ": 1, ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity, End: Infinity };

/** How long the mouse must rest before the buttons go, in milliseconds. */
const REST = 3000;

/** @type {HTMLDialogElement} */
const dialog = find("#show");

/** @type {HTMLImageElement[]} */
let pages = [];
/** The page that is shown. A show that was broken off goes on there, unless the kit has changed. */
let at = 0;
/** Whether the clicks that began the show may still be going on, as in a double click. */
let isStarting = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

async function present() {
  events.dispatchEvent(new Event("present"));
  isStarting = true;
  openDialog(dialog);
  showButtons();
  // A browser allows this only during the click. Where it refuses, the pages still fill the window.
  find("#screen").requestFullscreen?.().catch(() => {});
  const page = parsePage(await backend.page("preview", query));
  const images = [...find("#projector-preview", page.body).querySelectorAll("img")].map(fullSize);
  if (images.length === 0 || !dialog.open) return end();
  pages = images;
  await turn(0);
  // A page that cannot be drawn ahead is tried again when its turn comes.
  for (const image of images) if (pages === images) await draw(image).catch(() => {});
}

/** @param {number} step */
async function turn(step) {
  if (pages.length === 0) return;
  at = Math.max(0, Math.min(at + step, pages.length - 1));
  const image = pages[at];
  try {
    await draw(image);
    if (image === pages[at]) find("#shown").replaceChildren(image);
  } catch (error) {
    if (image === pages[at]) giveUp(error);
  }
}

function showButtons() {
  root.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => root.classList.add("resting"), REST);
}

function end() {
  if (at === pages.length - 1) at = 0;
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

/** @type {(event: KeyboardEvent) => boolean} Space turns the page wherever the focus is, but on "Close". */
const turnsThePage = ({ key, target }) => dialog.open && key in STEPS && !(key === " " && target === find("#end-show"));

onClick("#present", () => present().catch(giveUp));
onClick("#shown, [data-turn], #end-show", (target, { detail: clicksInARow }) => {
  isStarting &&= clicksInARow > 1;
  if (isStarting) return;
  if (target.id === "end-show") end();
  else turn(Number(target.dataset.turn ?? 1));
});
document.addEventListener("keydown", (event) => {
  if (!turnsThePage(event)) return;
  event.preventDefault();
  turn(document.dir === "rtl" && /Left|Right/.test(event.key) ? -STEPS[event.key] : STEPS[event.key]);
});
// A button that has the focus would take the release of Space as a click.
document.addEventListener("keyup", (event) => turnsThePage(event) && event.preventDefault());
keepFocusOnClick(dialog);
dialog.addEventListener("pointermove", showButtons);
dialog.addEventListener("close", () => dialog.open || end());
document.addEventListener("fullscreenchange", () => document.fullscreenElement || end());
events.addEventListener("leave", () => {
  end();
  at = 0;
});
