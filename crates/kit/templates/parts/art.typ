// Drawings from the SVG files in `assets`. Their named colors stand for those of the theme.

#import "../theme.typ": *

#let usual-paints = (
  "none": none,
  "#fff": white,
  black: ink,
  green: pond,
  lightgreen: tint(leaf),
  seagreen: veins,
  steelblue: veins,
  peru: tint(cattail),
  pink: tint(petal),
  lightblue: tint(water),
  gold: tint(sun),
)

// A drawing is written tiny and then enlarged. For a tagged PDF, Typst traces each stroke to a fixed
// tolerance, which is quicker the smaller the stroke is. Not so in the floor game: on a frog that fills
// a page, one would see that MuPDF draws the corners of tiny strokes less round.
#let art-unit = if theme.walks { 1pt } else { 0.01pt }

// From `art.rs`.
#let art = sys.inputs.art

// From `stamp.rs`: a block of drawings, each laid out only once. `parts` has each one after its distance from the left.
#let stamp = sys.inputs.stamp

// Places the drawing of a file with its top left corner at `(x, y)`. It is mirrored if `way` is -1.
#let place-file(file, x, y, width, way: 1, paints: (:)) = {
  place(top + left, dx: if way == 1 { x } else { x + width }, dy: y, art(file, usual-paints + paints, art-unit, way * width))
}

#let art-file(name) = "art/" + name + ".svg"

// The height of a drawing, as a share of its width.
#let aspect(name) = {
  let (_, _, width, height) = xml("/" + art-file(name)).first().attrs.viewBox.split()
  float(height) / float(width)
}

#let place-art(name, ..where) = place-file(art-file(name), ..where)

// The same, by the left end of the ground that it stands on.
#let stand-art(name, x, ground, width, ..how) = place-art(name, x, ground - aspect(name) * width, width, ..how)

// As a share of its cell: the width of a lily pad, and the radius of the dot at its middle.
#let pad-share = 0.96
#let pad-dot = 0.06

// An empty cell: a lily pad with the dot that the log uses.
#let lily-pad(cell, way: 1) = {
  let rim = (1 - pad-share) / 2 * cell
  place-art("pad", rim, rim, pad-share * cell, way: way)
  place(top + left, dx: (0.5 - pad-dot) * cell, dy: (0.5 - pad-dot) * cell, circle(radius: pad-dot * cell, fill: ink, stroke: none))
}

// The star of the goal, on the top right corner of a row that is `width` wide.
#let goal-star(width, size) = place-art("star", width - 0.5 * size, (1.5 * script.depth - 0.45) * size, size)
