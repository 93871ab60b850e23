// Drawings from the SVG files in `assets`. Their named colors stand for those of the theme.

#import "../theme.typ": *

#let usual-paints = (
  "#fff": white,
  black: ink,
  green: pond,
  lightgreen: tint(leaf),
  seagreen: veins,
  steelblue: waves,
  skyblue: wash(shade),
  peru: tint(cattail),
  pink: tint(petal),
  gold: tint(sun),
)

// From `art.rs`.
#let art = sys.inputs.art

// From `stamp.rs`: a block of drawings, each laid out only once. `parts` has each one after its
// distance from the left.
#let stamp = sys.inputs.stamp

// Places the drawing of a file with its top left corner at `(x, y)`. It is mirrored if `way` is -1.
#let place-file(file, x, y, width, way: 1, paints: (:)) = {
  place(
    top + left,
    dx: if way == 1 { x } else { x + width },
    dy: y,
    art(file, usual-paints + paints, way * width),
  )
}

#let art-file(name) = "art/" + name + ".svg"

// The height of a drawing, as a share of its width.
#let aspect(name) = {
  let (_, _, width, height) = xml("/" + art-file(name)).first().attrs.viewBox.split()
  float(height) / float(width)
}

// Places a drawing of the folder `art` by its top left corner.
#let place-art(name, ..where) = place-file(art-file(name), ..where)

// Places a drawing by its lower left corner, so that it stands on `ground`.
#let stand-art(name, x, ground, width, ..how) = place-art(
  name,
  x,
  ground - aspect(name) * width,
  width,
  ..how,
)

// As shares of its cell: the width of a lily pad, and the radius of the dot at its middle.
#let pad-share = 0.96
#let pad-dot = 0.06

// How far below its top a pad has its middle, as a share of its width.
#let pad-middle = 0.32

// The outline of a narrower pad would break up in a photocopy, so it gets the heavier one.
#let fine-pad = 22mm

// A lily pad in a cell that is `cell` wide, with its middle at the height `y`.
#let place-pad(cell, y, way: 1) = {
  let width = pad-share * cell
  let heavy-outline = if theme.high-contrast { ink } else if cell < fine-pad { pond }
  let paints = (darkgreen: heavy-outline)
  place-art("pad", (cell - width) / 2, y - pad-middle * width, width, way: way, paints: paints)
}

// The dot that the log uses, which only an empty pad shows.
#let place-dot(cell, y) = {
  let radius = pad-dot * cell
  let dot = circle(radius: radius, fill: ink, stroke: none)
  place(top + left, dx: cell / 2 - radius, dy: y - radius, dot)
}

#let empty-pad(cell, y, way: 1) = place-pad(cell, y, way: way) + place-dot(cell, y)
