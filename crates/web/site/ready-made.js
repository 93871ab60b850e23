// Finds the kit that was made ahead for a query, without the engine. It knows only a query that
// is spelled as the page spells it, and leaves any other to the engine.

import { fetchFile } from "./network.js";

/** @typedef {{ query: string, page: string, files: string, pictures: string }} Kit */
/** @typedef {{ kits: Kit[], letterRegions: string[], ourNames: string[], bytes: Record<string, number> }} List `bytes` has the size of each download. */

/** How long the list may stand still, in milliseconds. */
const STALL_TIMEOUT = 10_000;

/** @type {List} */
export const list = await fetchFile(new URL("ready-made.json", import.meta.url), STALL_TIMEOUT, async (content) => JSON.parse(await content.text()));

/** The folder of this version of the site. */
export const folder = document.body.dataset.assets ?? "";

const languages = new Set(list.kits.map((kit) => new URLSearchParams(kit.query).get("lang")));

/** @returns {{ lang: string, paper: string }} As `Locale::from_tags` has it. */
function visitor() {
  const tags = navigator.languages.map((tag) => tag.toLowerCase().split("-"));
  const regions = tags.filter(([code]) => code === tags[0][0]).flatMap(([, ...parts]) => parts.filter((part) => /^([a-z]{2}|\d{3})$/.test(part)));
  const paper = list.letterRegions.includes(regions[0]?.toUpperCase()) ? "letter" : "a4";
  return { lang: tags.find(([code]) => languages.has(code))?.[0] ?? "en", paper };
}

/** @type {(query: string) => URLSearchParams} */
function settingsOf(query) {
  const settings = new URLSearchParams(query);
  for (const [name, value] of Object.entries(visitor())) if (!settings.has(name)) settings.set(name, value);
  settings.sort();
  return settings;
}

const kits = new Map(list.kits.map((kit) => [String(settingsOf(kit.query)), kit]));

/** @type {(query: string) => Kit | undefined} */
export const kitFor = (query) => kits.get(String(settingsOf(query)));

/**
 * The kit that `query` names if its other names are left out, such as those that sites add to a link. They
 * can make the engine refuse the link, but never give another kit.
 * @param {string} query
 * @returns {Kit | undefined}
 */
export function likelyKit(query) {
  /** @type {(pair: [string, string]) => boolean} A name with one of ours in it, as `amp;Size` has, is left to the engine. */
  const isOurs = ([name]) => name.toLowerCase().split(/[\s;]/).some((part) => list.ourNames.includes(part));
  return kitFor(String(new URLSearchParams([...new URLSearchParams(query)].filter(isOurs))));
}

/** @type {() => Kit | undefined} */
export const kitOfPage = () => list.kits.find((kit) => location.pathname.replace(/(\.html)?$/, ".html").endsWith(`/${kit.page}`));

/**
 * The kit for `query`, or else the usual one in its language and on its paper.
 * @param {string} query
 * @returns {Kit}
 */
export function standIn(query) {
  const [lang, paper] = ["lang", "paper"].map((name) => `${name}=${encodeURIComponent(settingsOf(query).get(name) ?? "")}`);
  return likelyKit(query) ?? kitFor(`${lang}&${paper}`) ?? kitFor(lang) ?? kitFor("") ?? list.kits[0];
}
