// Rows in boxes: as the key shows them, and as they are written in the log.
//
// A key has thousands of cells, and each nested block costs time. So each kind of cell is laid out
// once, and stamped.

#import "../theme.typ": *
#import "art.typ": stamp
#import "counter.typ": letter-lag, letter-size, pointer-path, pointer-stroke
#import "prose.typ": as-drawn, bold

// The narrowest cell that holds a letter.
#let least-cell = 5.6 * unit

// As shares of a cell: how much lies free on either side of what it holds, and the height of a
// pointer.
#let cell-inset = 0.075
#let pointer-height = 0.8

// As shares of the dot's type size: the outline that makes it heavy, and how far it is raised.
#let dot-weight = 0.13
#let dot-rise = 0.26

// A letter of a row, centered on `(x, y)`.
#let place-mark(mark, size, x, y, ..look) = place(
  top + left,
  dx: x - rows-advance * size / 2,
  dy: y + cap-height * size / 2,
  {
    bold(
      font: fonts.rows,
      lang: input.lang,
      dir: ltr,
      size: size,
      top-edge: "baseline",
      ..look,
      mark,
    )
  },
)

// A side's letter on its pointer, which is centered in a cell and has its top at `y`.
#let place-letter(side, cell, y, width, height) = {
  let (look, way) = (looks.at(side), direction.at(side))
  let stroke = pointer-stroke(look, width)
  let path = pointer-path(way, stroke.thickness, (cell - width) / 2, y, width, height)
  place(top + left, curve(fill: look.fill, stroke: stroke, ..path))
  place-mark(
    side,
    letter-size(width, height),
    cell / 2 - way * letter-lag(width, height),
    y + height / 2,
    fill: look.letter,
  )
}

// The empty cell is a full stop, so that the row can be searched. This makes it heavy.
#let heavy(size) = (paint: ink, thickness: dot-weight * size, join: "round")

// What a cell of each kind holds.
#let marks-in(cell) = {
  let (width, height) = ((1 - 2 * cell-inset) * cell, pointer-height * cell)
  let size = letter-size(width, height)
  for side in looks.keys() {
    ((side): place-letter(side, cell, (cell - height) / 2, width, height))
  }
  (".": place-mark(".", size, cell / 2, cell / 2 - dot-rise * size, fill: ink, stroke: heavy(size)))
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

// A row such as "AA.BB" in boxes, each `cell` wide and high.
#let cells(spelling, cell, stroke: outline) = {
  let (count, marks) = (spelling.len(), marks-in(cell))
  let parts = for (at, mark) in spelling.clusters().enumerate() { (at * cell, marks.at(mark)) }
  stamp(count * cell, cell, (0pt, cell-borders(count, cell, cell, stroke), ..parts))
}

// The type of a written row, as a share of a box, and the radius of its dot.
#let written-share = 0.62
#let written-dot = 0.11

// A row as it is written in the log: plain letters, and a dot that is large enough to see.
#let written(spelling, width, height, boxed: false, fill: none) = {
  let (count, side) = (spelling.len(), min(width, height))
  let size = max(sizes.body, written-share * side)
  let (radius, spare) = (written-dot * size / written-share, width - rows-advance * size)
  // The full stop keeps the row searchable, and lies under the dot.
  let stop = text(baseline: -dot-rise * size, ".")
  // The letters are spaced out so that each stands in the middle of its box.
  let spaced(run) = if run != "" { h(spare / 2) + text(tracking: spare, run) + h(spare / 2) }
  let marks = spelling.split(".").intersperse(stop).map(spaced).join()
  let letters = bold(
    font: fonts.rows,
    dir: ltr,
    size: size,
    top-edge: "baseline",
    marks + unwrapped,
  )
  let dot = circle(radius: radius, fill: ink, stroke: none)
  let dot-x = (spelling.position(".") + 0.5) * width
  block(width: count * width, height: height, fill: fill, {
    if boxed { cell-borders(count, width, height, outline) }
    place(top + left, dy: (height + cap-height * size) / 2, letters)
    place(top + left, dx: dot-x - radius, dy: height / 2 - radius, dot)
  })
}

// A number or none for each cell, as one line of text. `check.rs` knows them by their label.
#let cell-numbers(numbers, cell, style: text.with(size: sizes.small, fill: quiet)) = {
  let digit = measure(style("0")).width
  let spaced = for number in numbers {
    let number = if number == none { "" } else { str(number) }
    let side = h((cell - number.len() * digit) / 2)
    side + number + side
  }
  [#block(width: numbers.len() * cell, as-drawn(style(spaced + unwrapped)))<cell-numbers>]
}

// The numbers of `count` cells.
#let from-one(count) = range(1, count + 1)
