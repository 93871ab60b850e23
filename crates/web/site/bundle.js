// The pictures of a ready-made kit, in one file. Its sheets share most of their letters and drawings, and
// its two papers share nearly all, so each piece of SVG is kept once.

/** @typedef {{ pieces: string[], pictures: Record<string, number[]> }} Bundle The pictures are listed by fingerprint. */

/** @type {(pictures: Map<string, string>) => Bundle} */
export function bundle(pictures) {
  /** @type {Map<string, number>} */
  const places = new Map();
  /** @type {(piece: string) => number} */
  const placeOf = (piece) => places.get(piece) ?? places.set(piece, places.size).size - 1;
  const lists = [...pictures].map(([fingerprint, svg]) => [fingerprint, svg.split(/(?=<(?:g|path|symbol) )/).map(placeOf)]);
  return { pieces: [...places.keys()], pictures: Object.fromEntries(lists) };
}

/** @type {(bundle: Bundle, fingerprint: string) => string | undefined} */
export const pictureIn = ({ pieces, pictures }, fingerprint) => pictures[fingerprint]?.map((place) => pieces[place]).join("");
