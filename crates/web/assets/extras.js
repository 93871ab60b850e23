// How many copies a class needs, and the link to share.

import { find, onClick, root } from "./dom.js";
import { events, query } from "./preview.js";
import * as backend from "./backend.js";

const LOCAL_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The usual size of a group in the edition that the field was last filled in for. */
let usualGroup = "";

function countSets() {
  const [people, group] = ["#people", "#group"].map((id) => /** @type {HTMLInputElement} */ (find(id)));
  // A number for a table says nothing about a row on the floor.
  if (group.defaultValue !== usualGroup) usualGroup = group.value = group.defaultValue;
  people.readOnly = group.readOnly = false;
  const isCount = [people, group].every((input) => input.value && input.validity.valid);
  for (const count of document.querySelectorAll("[data-serves]")) {
    // Sheets that name no number of players serve a whole group.
    const serves = Number(count.getAttribute("data-serves")) || group.valueAsNumber;
    count.textContent = isCount ? String(Math.ceil(people.valueAsNumber / serves)) : "?";
  }
}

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

document.addEventListener("input", countSets);
events.addEventListener("swap", countSets);
onClick("#share", share);
events.addEventListener("leave", () => delete root.dataset.shared);
