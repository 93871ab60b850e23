// Rows as the players see them: frogs on lily pads.

#import "../theme.typ": *
#import "art.typ": place-art, place-dot, place-pad, stamp
#import "counter.typ": frog-aspect, frog-at, pointer-path
#import "prose.typ": *
#import "row.typ": cell-numbers, dot-rise, from-one, place-letter, place-mark

// The narrowest pad on which a frog still reads.
#let least-pad = 8.5 * unit

// As shares of a cell: the width of a frog, the height of the pointer under its feet, and the rim
// of that.
#let frog-share = 0.8
#let tag-share = 0.36
#let rim-share = 0.025

// A pointer's width in heights, and its least height in type sizes.
#let tag-aspect = 1.55
#let least-tag = 1.05

// How far below the top of a row its frogs have their feet, and its pads their middle.
#let ground(cell) = frog-aspect * frog-share * cell
#let tag-height(cell) = max(tag-share * cell, least-tag * sizes.small)
#let pads-height(cell) = ground(cell) + tag-height(cell)

// The widest cell whose row is no higher than `height`.
#let cell-within(height) = min(
  height / (ground(1) + tag-share),
  (height - least-tag * sizes.small) / ground(1),
)

#let frog-on-pad(side, cell) = frog-at(
  side,
  direction.at(side),
  (1 - frog-share) / 2 * cell,
  0pt,
  frog-share * cell,
)

// A frog's letter. A white rim parts it from a dark frog, also in a photocopy.
#let tag(side, cell) = {
  let (rim, height) = (rim-share * cell, tag-height(cell))
  let (y, width) = (ground(cell) + rim / 2, tag-aspect * height)
  let outside = pointer-path(direction.at(side), 0pt, (cell - width) / 2, y, width, height)
  place(top + left, curve(stroke: (paint: white, thickness: 2 * rim, join: "round"), ..outside))
  place-letter(side, cell, y, width, height)
}

// A frog with its letter, without the pad.
#let sitter(side, cell) = frog-on-pad(side, cell) + tag(side, cell)

// Stands for the frogs that are left out of a long row.
#let elision = "…"

// A row such as "AA.BB" as frogs on pads. The pads are drawn first, then the frogs, then their
// letters.
#let pads(spelling, cell) = {
  let (marks, y) = (spelling.clusters().enumerate(), ground(cell))
  let on-top = (
    A: tag("A", cell),
    B: tag("B", cell),
    // The full stop keeps the row searchable, and lies under the dot.
    ".": place-dot(cell, y)
      + place-mark(".", sizes.small, cell / 2, y - dot-rise * sizes.small, fill: ink),
    // Its three dots fill most of a cell, a little above the middle of the pads.
    (elision): place-mark(elision, max(sizes.small, cell / 1.5), cell / 2, y - cell / 6, fill: ink),
  )
  let frogs = (A: frog-on-pad("A", cell), B: frog-on-pad("B", cell))
  let pad = place-pad(cell, y)
  let parts = for layer in ((A: pad, B: pad, ".": pad), frogs, on-top) {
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
