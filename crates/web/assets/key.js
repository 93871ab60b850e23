// Shows the key for one kit and one moment. Hiding it needs no answer from the backend.

import { find, onClick, parsePage } from "./dom.js";
import { events, fail, query } from "./preview.js";
import * as backend from "./backend.js";
import { withChanges } from "./settings.js";
import { closeLarge, drawInView } from "./sheets.js";

let showing = new AbortController();

/** @param {boolean} isShown */
function label(isShown) {
  const button = find("#key-toggle");
  button.textContent = (isShown ? button.dataset.hide : button.dataset.show) ?? "";
  button.toggleAttribute("data-is-shown", isShown);
}

async function show() {
  const { signal } = (showing = new AbortController());
  label(true);
  try {
    const page = parsePage(await backend.page("", withChanges(query, { show: "key" }), signal));
    signal.throwIfAborted();
    find("#key-preview").replaceChildren(...find("#key-preview", page.body).children);
    find("#key-preview li").scrollIntoView({ block: "nearest" });
    drawInView(fail);
  } catch (error) {
    if (signal.aborted) return;
    hide();
    fail(error);
  }
}

function hide() {
  showing.abort();
  if (find("#key-preview").hasChildNodes()) closeLarge();
  if (find("#key-preview").contains(document.activeElement)) find("#key-toggle").focus();
  find("#key-preview").replaceChildren();
  label(false);
}

onClick("#key-toggle", (button) => (button.hasAttribute("data-is-shown") ? hide() : show()));
onClick("#hide-key", hide);
// Escape closes one thing at a time, and an enlarged sheet comes first.
document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && hide());
events.addEventListener("leave", hide);
events.addEventListener("present", hide);
// A page that is left may be kept whole, and come back on a projector. At first the browser then shows what it
// drew last, so the key has to go as soon as the leaving begins. Safari on a phone sends only the second event.
for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, hide);
document.addEventListener("visibilitychange", () => document.hidden && hide());
