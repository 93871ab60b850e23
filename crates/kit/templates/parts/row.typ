// Pictures of a row, or of a few cells of one.
//
// A key has thousands of cells, and each nested block costs time. So a row is drawn flat: three
// paths, one line of text, and its frogs.

#import "../theme.typ": *
#import "counter.typ": letter-lag, letter-size, place-frog, pointer-path, pointer-stroke, seating
#import "prose.typ": bold

// The narrowest cell that holds a letter, and the narrowest in which a frog still reads.
#let least-cell = 5.6 * unit
#let least-frog-cell = 10 * unit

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

// The empty cell's dot: a full stop, so that the row can be searched, made heavy and raised.
#let dot(size, mark: ".", lift: 0pt) = {
  let stroke = if mark == "." { (paint: ink, thickness: dot-weight * size, join: "round") }
  bold(size: size, baseline: -dot-rise * size - lift, stroke: stroke, mark)
}

// Where in its cell a pointer lies, and how large the dot is.
#let seat-in(cell, frogs) = {
  let (inset, height) = (cell-inset * cell, cell-height(cell, frogs))
  let width = cell - 2 * inset
  let seat = if frogs { seating(width, height - 2 * inset) } else { (width: width, height: pointer-height * cell) }
  let letter = letter-size(width, seat.height)
  let y = if frogs { height - inset - seat.height } else { (height - seat.height) / 2 }
  seat + (cell: cell, x: inset, y: y, letter: letter, dot: if frogs { frog-dot * cell } else { letter }, middle: height / 2)
}

#let baseline(seat) = seat.y + (seat.height + cap-height * seat.letter) / 2

#let pointer-at(side, at, seat) = {
  let weight = pointer-stroke(looks.at(side), seat.width).thickness
  pointer-path(direction.at(side), weight, at * seat.cell + seat.x, seat.y, seat.width, seat.height)
}

// Neighboring cells that hold the same mark, as text that is spaced to one mark a cell. A tilde
// stands for any frogs.
#let run-of-marks(run, seat) = {
  let (mark, is-frog) = (run.first(), run.first() in looks)
  let spare = seat.cell - rows-advance * if is-frog { seat.letter } else { seat.dot }
  let lag = direction.at(mark, default: 0) * letter-lag(seat.width, seat.height)
  h(spare / 2 - lag)
  if is-frog {
    bold(size: seat.letter, tracking: spare, fill: looks.at(mark).letter, run)
  } else {
    dot(seat.dot, mark: mark.replace("~", "…"), lift: baseline(seat) - seat.middle - cap-height * seat.dot / 2)
  }
  h(spare / 2 + lag)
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

#let runs = regex("A+|B+|[.~]")

#let cells(spelling, cell, frogs: false, stroke: outline) = {
  let (count, height, seat) = (spelling.len(), cell-height(cell, frogs), seat-in(cell, frogs))
  block(width: count * cell, height: height, {
    cell-borders(count, cell, height, stroke)
    for (side, look) in looks {
      let found = spelling.matches(side)
      if found == () { continue }
      let paths = for one in found { pointer-at(side, one.start, seat) }
      place(top + left, curve(fill: look.fill, stroke: pointer-stroke(look, seat.width), ..paths))
      if frogs { for one in found { place-frog(side, direction.at(side), seat, one.start * cell + seat.x, seat.y) } }
    }
    let marks = for run in spelling.matches(runs) { run-of-marks(run.text, seat) }
    place(top + left, dy: baseline(seat), text(font: fonts.rows, top-edge: "baseline", marks + unwrapped))
  })
}

// The numbers of `count` cells, as one line of text.
#let cell-numbers(count, cell, first: 1, every: 1, style: text.with(size: sizes.small, fill: quiet)) = {
  let digit = measure(style("0")).width
  let numbers = for at in range(count) {
    let number = if calc.rem(at, every) == 0 { str(first + at) } else { "" }
    let side = h((cell - number.len() * digit) / 2)
    side + number + side
  }
  block(width: count * cell, style(numbers + unwrapped))
}
