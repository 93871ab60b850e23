// The settings as a query, and as the form. A query stays text as it was written, since only the
// kit maker's Rust says what it means.

import { find } from "./dom.js";

/** @type {HTMLFormElement} */
export const form = find("#settings");

/** @type {() => { field: HTMLElement, name: string, usual: string, inputs: HTMLInputElement[] }[]} */
const fields = () =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-setting]"))].map((field) => ({
    field,
    name: field.dataset.setting ?? "",
    usual: field.dataset.default ?? "",
    inputs: [.../** @type {NodeListOf<HTMLInputElement>} */ (field.querySelectorAll(".choices input, :scope > [type=text]"))],
  }));

/** @type {(name: string, value: string) => string} A setting as `../src/query.rs` writes it, and for its reasons. */
function pair(name, value) {
  const isList = form.querySelector(`[name="${name}"][type=checkbox]`) !== null;
  const escaped = isList ? /[^\w.~,-]|[\W_]$/gu : /[^\w.~-]|[\W_]$/gu;
  /** @type {(byte: number) => string} */
  const escapeByte = (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return `${name}=${value.replace(escaped, (mark) => Array.from(new TextEncoder().encode(mark), escapeByte).join(""))}`;
}

/**
 * What the form holds besides the defaults. A field that is switched off keeps its value.
 * @returns {string}
 */
export function readForm() {
  const pairs = fields().flatMap(({ name, usual, inputs }) => {
    const values = inputs.filter((input) => input.checked || input.type === "text").map((input) => input.value);
    // With no box ticked, a lone comma keeps the list from being read as the default.
    const value = values.join(",") || (inputs[0].type === "checkbox" ? "," : "");
    return value === "" || value === usual ? [] : [pair(name, value)];
  });
  return pairs.join("&");
}

/**
 * Sets the form to a query that the page itself has written.
 * @param {string} query
 */
export function fillForm(query) {
  const settings = new URLSearchParams(query);
  for (const { field, name, usual, inputs } of fields()) {
    const value = settings.get(name) ?? usual;
    const items = new Set(value.split(",").filter(Boolean));
    for (const input of inputs) {
      if (input.type === "text") input.value = value;
      else input.checked = items.delete(input.value);
    }
    if (inputs[0].type === "checkbox") find(".choices", field).append(...[...items].map((item) => newBox(name, item)));
  }
}

/**
 * Marks the links for a paper, a language or a starting point that would change nothing in `query`.
 * @param {string} query One that the page itself has written.
 */
export function markLinks(query) {
  const settings = new URLSearchParams(query);
  /** @type {(name: string, value: string | null) => string | undefined} */
  const orUsual = (name, value) => value || find(`[data-setting="${name}"]`).dataset.default;
  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("nav a[data-change]"))) {
    const changes = [...new URLSearchParams(link.dataset.change)];
    if (changes.every(([name, value]) => orUsual(name, value) === orUsual(name, settings.get(name)))) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

/** @type {(name: string, value: string) => HTMLElement} A ticked box, until the next page words it. */
function newBox(name, value) {
  const label = document.createElement("label");
  const box = Object.assign(document.createElement("input"), { type: "checkbox", name, value, checked: true });
  label.append(box, Object.assign(document.createElement("span"), { textContent: value }));
  return label;
}

/**
 * Lets `change` rewrite the form, and keeps the focus on the same size. If that is gone, the button that
 * would add it again gets the focus.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const sizes = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=size]"))];
  const focused = sizes().find((box) => box === document.activeElement)?.value;
  change();
  const adder = find("#add-size");
  if (focused !== undefined) (sizes().find((box) => box.value === focused) ?? adder).focus({ preventScroll: true });
}

/**
 * Changes a new copy of the page, so that the field which is being typed in goes off only once it is left.
 * @param {HTMLElement} next
 */
export function spareTypedField(next) {
  const typedIn = form.querySelector("[id][type=text]:focus");
  const field = typedIn && next.querySelector(`#${typedIn.id}:disabled`);
  field?.removeAttribute("disabled");
  field?.setAttribute("data-goes-off", "");
}

form.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLInputElement && "goesOff" in target.dataset) target.disabled = true;
});

/**
 * Sets the form to what the page's HTML says.
 * @param {{ texts: boolean }} also
 */
export function resetForm({ texts }) {
  for (const input of fields().flatMap(({ inputs }) => inputs)) {
    if (input.type !== "text") input.checked = input.defaultChecked;
    else if (texts) input.value = input.defaultValue;
  }
}

/**
 * @param {string} query
 * @param {Record<string, string>} changes An empty value is the default.
 * @returns {string}
 */
export function withChanges(query, changes) {
  /** @type {(part: string) => string} */
  const nameOf = (part) => part.split("=")[0].toLowerCase().replace(/^amp;/, "");
  const kept = query.split("&").filter((part) => part && !Object.hasOwn(changes, nameOf(part)));
  const set = Object.entries(changes).filter(([, value]) => value);
  return [...kept, ...set.map(([name, value]) => pair(name, value))].join("&");
}
