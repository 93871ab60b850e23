// Knows when a mouse button or a finger is down, so that nothing moves under it before its click.

/** How long after a finger has lifted its click may still come, in milliseconds. */
const CLICK_DELAY = 400;

let released = Promise.resolve();
/** @type {(() => void) | undefined} Ends the press that is under way. */
let release;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {number} milliseconds */
function releaseIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    release?.();
    release = undefined;
  }, milliseconds);
}

/** @param {PointerEvent} event */
function press({ target }) {
  // A list that drops down keeps the release to itself.
  if (target instanceof HTMLSelectElement) return;
  clearTimeout(timer);
  if (!release) released = new Promise((resolve) => (release = resolve));
}

addEventListener("pointerdown", press, true);
addEventListener("pointerup", () => releaseIn(CLICK_DELAY), true);
// What the click changes is done before the timer fires. A menu or a drag ends a press without a click.
for (const end of ["click", "pointercancel", "contextmenu"]) addEventListener(end, () => releaseIn(0), true);

/** @type {() => Promise<void>} */
export const untilReleased = () => released;
