// Rows as the players see them: frogs on lily pads.

#import "../theme.typ": *
#import "art.typ": art-file, aspect, place-art, place-dot, place-pad, stamp
#import "counter.typ": frog-at
#import "prose.typ": *
#import "row.typ": cell-numbers, dot-rise, from-one, place-mark

// The narrowest pad on which a frog still reads.
#let least-pad = 8.5 * unit

// As shares of a cell: the width of a frog that sits and of one that leaps, how far below the top
// of a row the pads have their middle, and the height of the row.
#let frog-share = 0.86
#let leap-share = 1.5 * frog-share
#let ground-share = 0.54
#let row-share = 0.87

// A frog wears its letter on a spot. These are the spot's radius as a share of a cell, and its
// least radius in sizes of the letter.
#let spot = (share: 0.15, least: 0.5)

#let ground(cell) = ground-share * cell
#let pads-height(cell) = row-share * cell
#let spot-radius(cell) = max(spot.share * cell, spot.least * sizes.small)

// The widest cell whose row is no higher than `height`.
#let cell-within(height) = height / row-share

// The outline of a spot around `(x, y)`. It is round at the back, and points like a counter.
#let spot-path(way, radius, x, y) = {
  let at(along, down) = (x + way * along * radius, y + down * radius)
  (
    curve.move(at(1.32, 0)),
    curve.line(at(0.62, 0.9)),
    curve.line(at(-0.3, 0.9)),
    curve.cubic(at(-1.16, 0.9), at(-1.16, -0.9), at(-0.3, -0.9)),
    curve.line(at(0.62, -0.9)),
    curve.close(mode: "straight"),
  )
}

// A spot with its letter. It is white on both frogs, so that it shows in a photocopy.
#let place-spot(side, cell, x, y) = {
  let (radius, weight) = (spot-radius(cell), looks.at(side).weight * max(thin, cell / 56))
  let stroke = (paint: ink, thickness: weight, join: "round")
  place(top + left, curve(fill: white, stroke: stroke, ..spot-path(
    direction.at(side),
    radius,
    x,
    y,
  )))
  place-mark(side, radius / spot.least, x, y, fill: ink)
}

#let frog-on-pad(side, cell) = {
  frog-at(side, direction.at(side), (1 - frog-share) / 2 * cell, 0pt, frog-share * cell)
}

// The spot of a sitting frog is on its thigh. On a small frog it reaches lower, clear of the face.
#let letter-on-pad(side, cell) = {
  let radius = spot-radius(cell)
  let behind = 0.365 * cell - 0.9 * radius
  place-spot(side, cell, cell / 2 - direction.at(side) * behind, 0.33 * cell + 0.9 * radius)
}

// A frog with its letter, without the pad.
#let sitter(side, cell) = frog-on-pad(side, cell) + letter-on-pad(side, cell)

#let leap-height(cell) = aspect("leap") * leap-share * cell

// A frog in mid-leap with its letter, centered on `x`.
#let place-leaper(side, cell, x) = {
  let (way, width) = (direction.at(side), leap-share * cell)
  frog-at(side, way, x - width / 2, 0pt, width, pose: art-file("leap"))
  place-spot(side, cell, x - way * 0.08 * cell, 0.4 * cell)
}

// Stands for the frogs that are left out of a long row.
#let elision = "…"

// Stands for a pad that a frog has just left, and that has no dot yet.
#let just-left = "_"

// A row such as "AA.BB" as frogs on pads. The pads are drawn first, then the frogs, then their
// letters.
#let pads(spelling, cell) = {
  let (marks, y) = (spelling.clusters().enumerate(), ground(cell))
  let on-top = (
    A: letter-on-pad("A", cell),
    B: letter-on-pad("B", cell),
    // The full stop keeps the row searchable, and lies under the dot.
    ".": place-dot(cell, y)
      + place-mark(".", sizes.small, cell / 2, y - dot-rise * sizes.small, fill: ink),
    // Its three dots fill most of a cell, a little above the middle of the pads.
    (elision): place-mark(elision, max(sizes.small, cell / 1.5), cell / 2, y - cell / 6, fill: ink),
  )
  let frogs = (A: frog-on-pad("A", cell), B: frog-on-pad("B", cell))
  let pad = place-pad(cell, y)
  let parts = for layer in ((A: pad, B: pad, ".": pad, (just-left): pad), frogs, on-top) {
    for (at, mark) in marks { if mark in layer { (at * cell, layer.at(mark)) } }
  }
  stamp(marks.len() * cell, pads-height(cell), parts)
}

// A row as a picture, with the numbers of its pads under it.
#let numbered-pads((marks, alt), cell, spacing: near) = {
  let numbers = cell-numbers(from-one(marks.len()), cell)
  picture(alt, column(spacing: spacing, pads(marks, cell), numbers))
}

// The star that marks the goal.
#let star(size) = {
  let height = cap-height * 1em
  box(width: size, height: height, place-art("star", 0pt, (height - size) / 2, size))
}

// The words before the start, or with a star before the goal.
#let row-label(words, is-goal, size) = {
  // The star is a little larger than the type, since its points make it look small.
  let mark = if is-goal { "\u{a0}" + star(1.1 * size) }
  one-line(text(size: size, bold(fill: pond, words) + mark))
}
