// Connects the page's controls, and shows the first kit.

import "./files.js";
import "./key.js";
import "./projector.js";
import "./share.js";
import { find, onClick } from "./dom.js";
import { begin, change, events, open, query, refresh, takeForm } from "./preview.js";
import { followHistory } from "./history.js";
import { reloadHelps } from "./backend.js";
import { form } from "./settings.js";
import { closeLarge } from "./sheets.js";

/** Brings the buttons and the first sheet into view, beside the choices or below them. */
function showResult() {
  const isBeside = find(".result").offsetLeft !== find(".choose").offsetLeft;
  if (isBeside) scrollTo(0, 0);
  else find(".result").scrollIntoView();
}

// The form's fields for a class stand outside it, beside Print.
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.form === form) takeForm(target.type === "text" ? target : null);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  takeForm(null);
});

onClick("#add-size", () => {
  const [a, b] = ["#side-A", "#side-B"].map((id) => /** @type {HTMLSelectElement} */ (find(id)).value);
  const sizes = new URLSearchParams(query).get("size") ?? find("[data-setting=size]").dataset.default;
  change({ size: `${sizes},${a === b ? a : `${a}+${b}`}` });
});

onClick("a[data-change]", (link) => {
  const changes = Object.fromEntries(new URLSearchParams(link.dataset.change));
  if (link.closest(".starts")) showResult();
  change(changes, "afresh" in link.dataset ? document.body.dataset.query : undefined);
});

onClick("#to-result", () => {
  showResult();
  if (find(".troubles").offsetHeight > 0) find(".troubles").scrollIntoView({ block: "nearest" });
});
onClick("#again", () => (reloadHelps ? location.reload() : refresh()));
followHistory(open);
events.addEventListener("leave", closeLarge);

await begin();
