// Where the page gets its answers from `frogswap serve`. The static site has a file of
// the same name and shape, in `../site`.

/** Whether a new copy of the page may succeed where this one failed. */
export const reloadHelps = Boolean(false);

/**
 * The settings that the page's own path stands for.
 * @returns {string}
 */
export function pathQuery() {
  return "";
}

/**
 * The address of the page for `query`.
 * @param {string} query
 * @returns {string}
 */
export function address(query) {
  return `/?${query}`;
}

/**
 * Begins a visit.
 * @param {string} query
 * @returns {Promise<{ answered: boolean, page?: string, presumed?: string }>} Whether the page at hand is
 *   already the answer to `query`, and if not, maybe a better one to show meanwhile. `presumed` has the
 *   settings that `query` means unless it is refused, if those can be shown much sooner.
 */
export async function begin(query) {
  return { answered: query === location.search.slice(1) };
}

/** Called once the first kit is in view, when there is time to prepare for others. */
export async function prepare() {}

/**
 * The page for `query`, as HTML.
 * @param {"" | "preview"} route
 * @param {string} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function page(route, query, signal) {
  return (await fetch(`/${route}?${query}`, { signal, headers: { Accept: "text/html" } })).text();
}

/**
 * An address at which a new tab finds a PDF.
 * @type {(name: string, query: string) => Promise<string>}
 */
export const fileAddress = async (name, query) => `/named/${name}?${query}`;

/**
 * A PDF or a text itself.
 * @type {(name: string, query: string) => Promise<Blob>}
 */
export async function file(name, query) {
  const answer = await fetch(`/${name}?${query}`);
  if (!answer.ok) throw new Error(await answer.text());
  return answer.blob();
}

/**
 * An address of the picture of a sheet, from the data of its `<img>`.
 * @type {(sheet: DOMStringMap, signal?: AbortSignal) => Promise<string>}
 */
export const picture = async ({ file, query }) => `/${file}?${query}`;
