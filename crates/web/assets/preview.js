// Makes the page follow the settings. They change at once, and only the preview takes time: the
// backend draws each state of the page, and this swaps it in unless the settings have moved on.

import { find, parsePage, pause, root } from "./dom.js";
import { addStep, linkedQuery, rewriteStep } from "./history.js";
import * as backend from "./backend.js";
import { morph } from "./morph.js";
import { untilReleased } from "./pointer.js";
import { fillForm, form, keepingFocus, markLinks, readForm, resetForm, spareTypedField, withChanges } from "./settings.js";
import { drawAhead, drawInView, stopDrawing } from "./sheets.js";

/** How long typing must pause before the preview follows, and before a problem is named. */
const [TYPING_PAUSE, PROBLEM_PAUSE] = [150, 3000];

/** How long the settings must rest before the key is laid out, which would hold up their preview. */
const KEY_PAUSE = 700;

/** The settings as the host last chose them. */
export let query = "";

/** Whether `query` is a link from outside, which the form can show only once the backend has read it. */
let isUnread = false;

/** Each change aborts the work for the one before. */
let latest = new AbortController();

/** Sends `leave` when the settings change, `swap` when the page has changed, and `present` before the room sees it. */
export const events = new EventTarget();

/** Shows the kit that the address names, when the page is opened. */
export async function begin() {
  const linked = linkedQuery();
  const { answered, page, presumed } = await backend.begin(linked);
  rewriteStep(withChanges(linked, { show: "" }), null);
  if (page) swap(parsePage(page));
  root.classList.add("live");
  const shown = answered ? adopt() : open(presumed ?? linked, null);
  const { signal } = latest;
  await shown;
  events.dispatchEvent(new Event("swap"));
  await backend.prepare();
  if (presumed) await showIfRefused(linked, signal).catch((error) => signal.aborted || fail(error));
}

/**
 * Lets the backend judge a link whose kit is already shown.
 * @param {string} linked
 * @param {AbortSignal} signal It is aborted once the host has chosen something else.
 */
async function showIfRefused(linked, signal) {
  const page = parsePage(await backend.page("preview", linked, signal));
  signal.throwIfAborted();
  if (page.isRefused) await open(linked, null);
}

/**
 * Goes to a step of history.
 * @param {string} linked
 * @param {string | null} written The settings of that step, if this page wrote them.
 */
export function open(linked, written) {
  [query, isUnread] = [written ?? linked, written === null];
  if (written === null) rewriteStep(withChanges(linked, { show: "" }), null);
  else fillForm(written);
  return refresh();
}

/**
 * Takes the settings from the form.
 * @param {HTMLInputElement | null} typedIn
 */
export function takeForm(typedIn) {
  query = readForm();
  addStep(query, query, typedIn);
  return refresh(typedIn);
}

/**
 * Changes some settings.
 * @param {Record<string, string>} changes
 * @param {string} [afresh] What to change, in place of the settings so far.
 */
export function change(changes, afresh) {
  query = withChanges(afresh ?? query, { ...changes, show: "" });
  isUnread &&= afresh === undefined;
  if (!isUnread) fillForm(query);
  addStep(query, isUnread ? null : query, null);
  return refresh();
}

/** @param {HTMLInputElement | null} [typedIn] */
export async function refresh(typedIn = null) {
  latest.abort();
  stopDrawing();
  const { signal } = (latest = new AbortController());
  events.dispatchEvent(new Event("leave"));
  delete root.dataset.failure;
  root.classList.add("waiting");
  root.classList.toggle("typing", typedIn !== null);
  root.classList.toggle("unread", (form.inert = isUnread));
  if (!isUnread) markLinks(query);
  allowPrinting(true);
  // Print needs this same answer, so it cannot work if none comes.
  let isAnswered = false;
  try {
    if (typedIn) await pause(TYPING_PAUSE);
    const page = parsePage(await backend.page("preview", query, signal));
    signal.throwIfAborted();
    isAnswered = true;
    allowPrinting(!page.isRefused);
    if (page.isRefused && typedIn) await doneTyping(typedIn);
    await drawAhead(page.body, signal);
    await untilReleased();
    signal.throwIfAborted();
    swap(page);
    adopt();
    if (!page.isRefused) countKey(signal).catch((error) => signal.aborted || fail(error));
  } catch (error) {
    if (signal.aborted) return;
    if (!isAnswered) allowPrinting(false);
    fail(error);
  }
}

/** @param {ReturnType<typeof parsePage>} page */
function swap(page) {
  spareTypedField(page.body);
  keepingFocus(() => morph(document.body, page.body));
  [document.title, root.lang, root.dir] = [page.title, page.lang, page.dir];
  events.dispatchEvent(new Event("swap"));
}

/** Takes the page at hand as the answer to `query`. */
function adopt() {
  const isRefused = document.getElementById("problems") !== null;
  resetForm({ texts: isUnread });
  [query, isUnread] = [readForm(), false];
  // A bad link stays as it came, so that its problem can be seen in it.
  if (!isRefused) rewriteStep(document.body.dataset.query ?? "", query);
  root.classList.remove("waiting", "typing", "unread");
  drawInView(fail);
}

/** @param {AbortSignal} signal */
async function countKey(signal) {
  if (find("#key-count").textContent) return;
  await pause(KEY_PAUSE);
  const page = parsePage(await backend.page("", query, signal));
  await untilReleased();
  signal.throwIfAborted();
  if (page.isRefused) swap(page);
  else find("#key-count").textContent = find("#key-count", page.body).textContent;
}

/** @type {(field: HTMLInputElement) => Promise<unknown>} On the way to "5 cm", "5" is no mistake. */
async function doneTyping(field) {
  if (field !== document.activeElement) return;
  await Promise.race([pause(PROBLEM_PAUSE), new Promise((left) => field.addEventListener("blur", left, { once: true }))]);
}

/** @param {boolean} allowed */
function allowPrinting(allowed) {
  for (const button of find(".files").querySelectorAll("button")) button.disabled = !allowed;
}

/** @param {unknown} error The site's engine names the kind of its failures as their cause. */
export function fail(error) {
  root.classList.remove("waiting", "typing");
  root.dataset.failure = error instanceof Error && typeof error.cause === "string" ? error.cause : "no-answer";
}
