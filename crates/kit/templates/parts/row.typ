// Pictures of a row, or of a few cells of one.
//
// A key has thousands of cells, and each nested block costs time. So each kind of cell is laid out
// once, and stamped.

#import "../theme.typ": *
#import "art.typ": goal-star, place-art, stamp
#import "counter.typ": letter-lag, letter-size, place-frog, pointer-path, pointer-stroke, seating
#import "prose.typ": as-drawn, bold, column, picture

// The narrowest cell that holds a letter, and the narrowest in which a frog still reads.
#let least-cell = 5.6 * unit
#let least-frog-cell = 9.5 * unit

// How much of a cell's width lies free on either side of what it holds.
#let cell-inset = 0.075

// As shares of a cell's width: its height with a frog, a lone pointer's, and the dot's type by frogs.
#let frog-cell-height = 1.22
#let pointer-height = 0.8
#let frog-dot = 0.7

// As shares of the dot's type size: the outline that makes it heavy, and how far it is raised.
#let dot-weight = 0.13
#let dot-rise = 0.26

#let cell-height(cell, frogs) = if frogs { frog-cell-height * cell } else { cell }

// What a cell of each kind holds.
#let marks-in(cell, frogs) = {
  let (inset, height) = (cell-inset * cell, cell-height(cell, frogs))
  let width = cell - 2 * inset
  let seat = if frogs { seating(width, height - 2 * inset) } else { (width: width, height: pointer-height * cell) }
  let y = if frogs { height - inset - seat.height } else { (height - seat.height) / 2 }
  let letter = letter-size(width, seat.height)
  let place-mark(mark, size, middle, lag: 0pt, ..look) = place(top + left, dx: (cell - rows-advance * size) / 2 - lag, dy: middle + cap-height * size / 2, {
    bold(font: fonts.rows, lang: input.lang, dir: ltr, size: size, top-edge: "baseline", ..look, mark)
  })
  for (side, look) in looks {
    let (way, stroke) = (direction.at(side), pointer-stroke(look, seat.width))
    ((side): {
      place(top + left, curve(fill: look.fill, stroke: stroke, ..pointer-path(way, stroke.thickness, inset, y, seat.width, seat.height)))
      if frogs { place-frog(side, way, seat, inset, y) }
      place-mark(side, letter, y + seat.height / 2, lag: way * letter-lag(seat.width, seat.height), fill: look.letter)
    })
  }
  let (pad, dot) = ((1 - cell-inset) * cell, if frogs { frog-dot * cell } else { letter })
  (".": {
    // Beside frogs, the empty cell is a lily pad as on the board. Its fine lines would only speckle a photocopy.
    if frogs { place-art("pad", (cell - pad) / 2, (height - pad) / 2, pad, paints: (green: veins, seagreen: none)) }
    // A full stop, so that the row can be searched, made heavy and raised.
    place-mark(".", dot, height / 2 - dot-rise * dot, fill: ink, stroke: (paint: ink, thickness: dot-weight * dot, join: "round"))
  })
}

// The borders of `count` cells, as one path.
#let cell-borders(count, cell, height, stroke) = place(top + left, curve(
  fill: white,
  stroke: stroke,
  curve.line((count * cell, 0pt)),
  curve.line((count * cell, height)),
  curve.line((0pt, height)),
  curve.close(mode: "straight"),
  ..for at in range(1, count) { (curve.move((at * cell, 0pt)), curve.line((at * cell, height))) },
))

// Ends a line that fills its width exactly, which rounding could otherwise wrap.
#let unwrapped = h(-0.01pt)

#let cells(spelling, cell, frogs: false, stroke: outline) = {
  let (count, height, marks) = (spelling.len(), cell-height(cell, frogs), marks-in(cell, frogs))
  let parts = for (at, mark) in spelling.clusters().enumerate() { (at * cell, marks.at(mark)) }
  stamp(count * cell, height, (0pt, cell-borders(count, cell, height, stroke), ..parts))
}

// The type of a written row, as a share of a box, and the radius of its dot.
#let written-share = 0.62
#let written-dot = 0.11

// A row as it is written in the log: plain letters, and a dot that is large enough to see.
#let written(spelling, width, height, boxed: false, fill: none) = {
  let (count, side) = (spelling.len(), min(width, height))
  let size = max(sizes.body, written-share * side)
  let (radius, spare) = (written-dot * side, width - rows-advance * size)
  // The full stop keeps the row searchable, and lies under the dot.
  let stop = text(baseline: -dot-rise * size, ".")
  let marks = spelling.split(".").intersperse(stop).map(run => if run != "" { h(spare / 2) + text(tracking: spare, run) + h(spare / 2) })
  block(width: count * width, height: height, fill: fill, {
    if boxed { cell-borders(count, width, height, outline) }
    place(top + left, dy: (height + cap-height * size) / 2, bold(font: fonts.rows, dir: ltr, size: size, top-edge: "baseline", marks.join() + unwrapped))
    place(top + left, dx: (spelling.position(".") + 0.5) * width - radius, dy: height / 2 - radius, circle(radius: radius, fill: ink, stroke: none))
  })
}

// The numbers of `count` cells, as one line of text. `check.rs` knows them by their label.
#let cell-numbers(count, cell, first: 1, every: 1, style: text.with(size: sizes.small, fill: quiet)) = {
  let digit = measure(style("0")).width
  let numbers = for at in range(count) {
    let number = if rem(at, every) == 0 { str(first + at) } else { "" }
    let side = h((cell - number.len() * digit) / 2)
    side + number + side
  }
  [#block(width: count * cell, as-drawn(style(numbers + unwrapped)))<cell-numbers>]
}

// A whole row above its cells' numbers, with frogs if they fit. The goal has a `star` of that size.
#let numbered-row((marks, alt), cell, spacing, star: none, ..numbers) = picture(alt, column(
  spacing: spacing,
  block(cells(marks, cell, frogs: cell >= least-frog-cell) + if star != none { goal-star(marks.len() * cell, star) }),
  cell-numbers(marks.len(), cell, ..numbers),
))
