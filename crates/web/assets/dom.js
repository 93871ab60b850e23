// Finds the parts of the page, and reads a new copy of it.

/** What only the script knows is kept in its classes, since no new copy of the page changes them. */
export const root = document.documentElement;

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = /** @type {T | null} */ (within.querySelector(selector));
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Handles clicks on whatever matches `selector`, now or after the page has changed.
 * @param {string} selector
 * @param {(target: HTMLElement, event: MouseEvent) => unknown} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest(selector) : null;
    if (!(target instanceof HTMLElement)) return;
    const asksForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (target instanceof HTMLAnchorElement && asksForNewTab) return;
    event.preventDefault();
    handle(target, event);
  });
}

/**
 * Keeps a click from taking the focus or selecting anything, so that the keys go on doing what they did.
 * @param {Element} part
 */
export function keepFocusOnClick(part) {
  part.addEventListener("mousedown", (event) => event.preventDefault());
}

/**
 * @param {string} html
 * @returns {{ body: HTMLElement, title: string, lang: string, dir: string, isRefused: boolean }}
 */
export function parsePage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // Whatever stands between the page and its backend may have answered with a page of its own.
  find("#settings", page);
  const isRefused = page.getElementById("problems") !== null;
  return { body: document.importNode(page.body, true), title: page.title, lang: page.documentElement.lang, dir: page.dir, isRefused };
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
