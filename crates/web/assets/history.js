// Keeps the settings in the address, so that Back, a reload and a bookmark give the same kit. An open
// dialog has a step of its own, so that Back closes it and changes nothing else.

import * as backend from "./backend.js";

/** @type {EventTarget | null} The text field whose changes make up the last step of history. */
let typingIn = null;

/**
 * The last step of history, while it is a dialog's. `held` has the changes to history that wait until
 * that step is gone, since they are meant for the one before it.
 * @type {{ dialog: HTMLDialogElement, address: string, isLeaving: boolean, held: (() => void)[] } | undefined}
 */
let dialogStep;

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
  afterDialogStep(() => {
    const goesOn = typedIn ? typedIn === typingIn : own !== null && own === history.state;
    write(goesOn ? "replaceState" : "pushState", own, backend.address(query));
    typingIn = typedIn;
  });
}

/**
 * Rewrites this step. The front page's plain address stays plain.
 * @param {string} query
 * @param {string | null} own
 */
export function rewriteStep(query, own) {
  afterDialogStep(() => write("replaceState", own, linkedQuery() ? backend.address(query) : location.href));
}

/**
 * Opens a dialog, and gives it a step that lasts until it is closed in any way.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  dialog.showModal();
  dialog.addEventListener("close", leaveDialogStep);
  afterDialogStep(() => {
    if (dialog.open && write("pushState", history.state, location.href)) dialogStep = { dialog, address: location.href, isLeaving: false, held: [] };
  });
}

function leaveDialogStep() {
  if (!dialogStep || dialogStep.dialog.open || dialogStep.isLeaving) return;
  dialogStep.isLeaving = true;
  history.back();
}

/** @param {() => void} changeHistory */
function afterDialogStep(changeHistory) {
  if (dialogStep) dialogStep.held.push(changeHistory);
  else changeHistory();
}

/**
 * Follows Back, Forward and a new address after `#`.
 * @param {(linked: string, own: string | null) => unknown} open It is not called if only a dialog's step was left.
 */
export function followHistory(open) {
  addEventListener("popstate", () => {
    const left = dialogStep;
    [dialogStep, typingIn] = [undefined, null];
    if (left && !left.isLeaving) left.dialog.close();
    if (left?.address === location.href) left.held.forEach(afterDialogStep);
    else open(linkedQuery(), history.state);
  });
}

/** @type {(how: "pushState" | "replaceState", own: string | null, address: string) => boolean} Whether the browser took it. */
function write(how, own, address) {
  try {
    history[how](own, "", address);
    return true;
  } catch (error) {
    // WebKit refuses more than 100 steps in 10 seconds. The kit must follow all the same.
    if (error instanceof DOMException) return false;
    throw error;
  }
}
