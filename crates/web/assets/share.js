// Copies the link to the kit that is chosen.

import { find, onClick, root } from "./dom.js";
import { events, query } from "./preview.js";
import * as backend from "./backend.js";

const LOCAL_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

async function share() {
  const [box, link] = [/** @type {HTMLInputElement} */ (find("#shared input")), new URL(backend.address(query), location.href)];
  box.value = link.href;
  root.classList.toggle("local", LOCAL_HOST.test(link.hostname));
  try {
    await navigator.clipboard.writeText(link.href);
    root.dataset.shared = "copied";
  } catch {
    // A page that came by plain HTTP has no clipboard.
    root.dataset.shared = "not-copied";
    box.select();
  }
}

onClick("#share", share);
events.addEventListener("leave", () => delete root.dataset.shared);
