// The pictures of the sheets: drawn when they come into view, and opened large.

import { find, keepFocusOnClick, onClick } from "./dom.js";
import * as backend from "./backend.js";
import { openDialog } from "./history.js";
import { showsTheSame } from "./morph.js";

/** How many sheets are drawn before a page is shown, if none is in view to go by. */
const FIRST_SHEETS = 2;

/** A sheet that shows less than this share of its height, mostly margin, is not waited for. */
const SLIVER = 0.2;

/** @type {IntersectionObserver | undefined} */
let watcher;
let drawing = new AbortController();

/** @type {(image: HTMLImageElement, signal?: AbortSignal) => Promise<void>} */
export async function draw(image, signal) {
  image.loading = "eager";
  const address = image.src || (await backend.picture(image.dataset, signal));
  // Another caller may have given it an address meanwhile, and a new one would end that caller's decoding.
  image.src ||= address;
  await image.decode();
}

/** @type {(thumbnail: HTMLImageElement) => HTMLImageElement} The same sheet, to be drawn as SVG, which is sharp at any size. */
export function fullSize(thumbnail) {
  const image = /** @type {HTMLImageElement} */ (thumbnail.cloneNode());
  for (const name of ["src", "srcset", "data-thumbnail", "data-dense-thumbnail"]) image.removeAttribute(name);
  return image;
}

/**
 * Draws the sheets of `next` that will be in view, so that the swap shows no empty frame.
 * @param {HTMLElement} next
 * @param {AbortSignal} signal
 */
export async function drawAhead(next, signal) {
  const shown = find("#players-preview").querySelectorAll("img");
  const images = [...find("#players-preview", next).querySelectorAll("img")].filter((image, index) => {
    if (shown[index] && showsTheSame(shown[index], image)) return false;
    const box = shown[index]?.getBoundingClientRect();
    return box ? box.bottom > SLIVER * box.height && box.top < innerHeight - SLIVER * box.height : index < FIRST_SHEETS;
  });
  await Promise.all(images.map((image) => draw(image, signal)));
}

/**
 * Draws each picture that has no address yet, once it is near the window.
 * @param {(error: unknown) => void} fail
 */
export function drawInView(fail) {
  stopDrawing();
  const { signal } = (drawing = new AbortController());
  watcher = new IntersectionObserver(
    (entries, observer) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        draw(/** @type {HTMLImageElement} */ (target), signal).catch((error) => signal.aborted || !target.isConnected || fail(error));
      }
    },
    { rootMargin: "100px" },
  );
  for (const image of document.querySelectorAll("main img:not([src])")) watcher.observe(image);
}

export function stopDrawing() {
  watcher?.disconnect();
  drawing.abort();
}

/** @type {HTMLDialogElement} */
const dialog = find("dialog");

/** @type {Element | null} The item of the sheet that is open. */
let enlarged = null;

/** @param {Element | null | undefined} item */
async function enlarge(item) {
  if (!item) return;
  enlarged = item;
  const image = fullSize(find("img", item));
  find("#large-name").textContent = find("p", item).textContent;
  find("#large").replaceChildren(image);
  find("#large").scrollTo(0, 0);
  image.classList.toggle("turned", item.classList.contains("turned"));
  if (!dialog.open) openDialog(dialog);
  // What went wrong is said on the page, when the same sheet comes into view there.
  await draw(image).catch(() => image.isConnected && closeLarge());
}

/** @param {number} step */
const turnTo = (step) => enlarge(step < 0 ? enlarged?.previousElementSibling : enlarged?.nextElementSibling);

export function closeLarge() {
  dialog.close();
  find("#large").replaceChildren();
}

onClick(".sheet", (button) => enlarge(button.closest("li")));
onClick("[data-step]", (button) => turnTo(Number(button.dataset.step)));
onClick("#close", closeLarge);
keepFocusOnClick(find(".bar", dialog));
dialog.addEventListener("close", () => dialog.open || closeLarge());
dialog.addEventListener("click", ({ target }) => target === dialog && closeLarge());
dialog.addEventListener("keydown", (event) => {
  if (/^Arrow(Left|Right)$/.test(event.key)) {
    event.preventDefault();
    turnTo((event.key === "ArrowLeft") === (document.dir === "rtl") ? 1 : -1);
  } else if (/^(Arrow|Page|Home|End)/.test(event.key)) {
    // The browser scrolls whatever has the focus.
    find("#large").focus();
  }
});
