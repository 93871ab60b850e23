// Makes the preview follow the form. The server draws every state of the page, and this only
// fetches the next one and swaps it in, so the page works the same without it.

import { morph } from "./morph.js";

/** How long typing must pause before the preview follows, in milliseconds. */
const TYPING_PAUSE = 150;

/** How many sheets are drawn before an answer is shown, if none is in view to go by. */
const FIRST_SHEETS = 2;

/** A sheet that shows less than this share of its height, mostly margin, is not waited for. */
const SLIVER = 0.2;

const form = /** @type {HTMLFormElement} */ (document.getElementById("settings"));

/** The request whose answer may be shown. Each change aborts the one before. */
let latest = new AbortController();
/** Never kept in the link, so that a reload on a projector hides the key. */
let showsKey = document.querySelector("#key-preview img") !== null;
/** @type {EventTarget | null} The text field whose changes make up the last step of history. */
let typingIn = null;

/** @returns {URLSearchParams} */
function settings() {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * Draws the sheets of `next` that will be in view, so that the swap shows no empty frame.
 * @param {HTMLElement} next
 */
async function drawVisibleSheets(next) {
  const shown = [...document.querySelectorAll("img")];
  const images = [...next.querySelectorAll("img")].filter((image, index) => {
    const box = shown[index]?.getBoundingClientRect();
    const inView = box ? box.bottom > SLIVER * box.height && box.top < innerHeight - SLIVER * box.height : index < FIRST_SHEETS;
    return inView && !image.isEqualNode(shown[index] ?? null);
  });
  for (const image of images) image.loading = "eager";
  await Promise.all(images.map((image) => image.decode()));
  for (const image of images) image.loading = "lazy";
}

/**
 * Shows the page for `query`, unless another change comes first.
 * @param {URLSearchParams} query
 * @param {{ fillForm?: boolean, typedIn?: EventTarget | null }} how
 */
async function show(query, { fillForm = false, typedIn = null } = {}) {
  latest.abort();
  const { signal } = (latest = new AbortController());
  query.delete("show");
  if (showsKey) query.set("show", "key");
  document.body.classList.add("waiting");
  try {
    if (typedIn) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    // A plus that the host typed is %2B by now, so these are spaces, and need no advice on links.
    const response = await fetch(`/?${String(query).replaceAll("+", "%20")}`, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("settings")) throw new Error(response.statusText);
    const next = document.importNode(page.body, true);
    await drawVisibleSheets(next);
    if (signal.aborted) return;

    const changed = next.dataset.query !== document.body.dataset.query;
    morph(document.body, next);
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    if (fillForm) form.reset();
    if (changed) remember(typedIn);
  } catch {
    if (signal.aborted) return;
    document.body.classList.replace("waiting", "stale");
    document.getElementById("no-answer")?.removeAttribute("hidden");
  }
}

/**
 * Puts the settings into the link. A run of typing in one field is one step for Back.
 * @param {EventTarget | null} typedIn
 */
function remember(typedIn) {
  const { query } = document.body.dataset;
  if (history.state === query) return;
  if (typedIn && typedIn === typingIn) history.replaceState(query, "", `/?${query}`);
  else history.pushState(query, "", `/?${query}`);
  typingIn = typedIn;
}

form.addEventListener("input", ({ target }) => {
  const typed = target instanceof HTMLInputElement && target.type === "text";
  show(settings(), { typedIn: typed ? target : null });
});

form.addEventListener("submit", (event) => {
  // The buttons that print open their PDF as any form would.
  if (event.submitter?.hasAttribute("formtarget")) return;
  event.preventDefault();
  if (event.submitter?.id === "key-toggle") showsKey = event.submitter.hasAttribute("name");
  show(settings());
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  show(new URLSearchParams(link.search), { fillForm: true });
});

addEventListener("popstate", () => {
  typingIn = null;
  show(new URLSearchParams(location.search), { fillForm: true });
});

// Each step of history holds its short query, by which `remember` knows that it is already there.
const address = new URL(location.href);
if (address.searchParams.has("show")) address.search = document.body.dataset.query ?? "";
history.replaceState(document.body.dataset.query, "", address);
document.documentElement.classList.add("live");
