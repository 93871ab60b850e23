// The pictures of the rules. Each number in one is a coordinate of its drawing, in cells.
//
// A scene is `span` cells wide, and has `draw` from a cell's width to content.

#import "../theme.typ": *
#import "arrow.typ": arrow, arrowhead, cross, move-arrow
#import "art.typ": place-art, place-pad, stand-art
#import "pads.typ": ground, pads, pads-height, sitter
#import "prose.typ": *
#import "row.typ": cell-numbers, from-one, written

// In cells: the lane for an arrow above a row.
#let lane-share = 0.42

#let scene-height(cell) = lane-share * cell + pads-height(cell)

// `draw` places its parts, and may use `below` more height under the row.
#let scene(alt, span, draw, below: 0pt) = {
  let drawing(cell) = {
    block(width: span * cell, height: scene-height(cell) + below, align(top + left, draw(cell)))
  }
  (span: span, draw: cell => picture(alt, drawing(cell)))
}

#let place-row(marks, cell) = place(dy: lane-share * cell, pads(marks, cell))

// A row under the arrow of a move. A move off the row ends on dry land.
#let moving(shown, crossed: false) = scene(
  shown.cells.alt,
  max(shown.cells.marks.len(), shown.to),
  cell => {
    let count = shown.cells.marks.len()
    place(move-arrow(shown.from, shown.to, cell, lane-share * cell, crossed: crossed))
    place-row(shown.cells.marks, cell)
    if shown.to > count {
      stand-art("bank", (count + 0.08) * cell, scene-height(cell), 0.92 * cell)
    }
  },
)

// A row in which either side can slide, with an arrow for each.
#let choosing(shown) = scene(shown.alt, shown.marks.len(), cell => {
  let (length, head) = (0.75 * cell, 0.42 * lane-share * cell)
  for (x, way) in ((0.6, 1), (1.65, -1)) {
    place(dx: x * cell, dy: (lane-share * cell - head) / 2, arrow(way, length, head: head))
  }
  place-row(shown.marks, cell)
})

// A speech bubble from the first frog of a row, with the move from pad `from` to pad `to` in it.
#let place-bubble(from, to, cell) = {
  let at(x, y) = (x * cell, y * cell)
  let (upper, lower) = (-0.12, 0.36)
  place(curve(
    fill: white,
    stroke: (paint: ink, thickness: max(thin, 0.02 * cell), join: "round"),
    // It starts at the tip of its tail, and goes round clockwise.
    curve.move(at(0.94, 0.62)),
    curve.line(at(1.04, lower)),
    curve.cubic(at(0.8, lower), at(0.8, upper), at(1.1, upper)),
    curve.line(at(2.1, upper)),
    curve.cubic(at(2.4, upper), at(2.4, lower), at(2.1, lower)),
    curve.line(at(1.24, lower)),
    curve.close(mode: "straight"),
  ))
  let number(value) = bold(size: max(sizes.small, 0.3 * cell), str(value))
  let move = stack(
    dir: ltr,
    spacing: 0.09 * cell,
    number(from),
    arrow(1, 0.45 * cell, head: 0.17 * cell),
    number(to),
  )
  let move = align(center + horizon, move)
  let inside = block(width: 1.4 * cell, height: (lower - upper) * cell, move)
  place(dx: 0.9 * cell, dy: upper * cell, inside)
}

// A frog says its move, above a row with numbered pads.
#let saying((cells, from, to)) = scene(cells.alt, cells.marks.len(), below: sizes.small, cell => {
  place-row(cells.marks, cell)
  place(dy: scene-height(cell) + sizes.small / 4, cell-numbers(from-one(cells.marks.len()), cell))
  place-bubble(from, to, cell)
})

// A magnifying glass on the frog in between.
#let checking(shown) = scene(shown.cells.alt, shown.cells.marks.len(), cell => {
  let width = 1.62 * cell
  place-row(shown.cells.marks, cell)
  place-art("lens", 1.5 * cell - 0.4 * width, (lane-share + 0.47) * cell - 0.6 * width, width)
})

// A row of boxes, under a pencil whose point is at its end.
#let place-written(marks, x, y, side) = {
  place(dx: x, dy: y, written(marks, side, side, boxed: true))
  stand-art("pencil", x + (marks.len() - 0.2) * side, y + 0.7 * side, 1.05 * side)
}

// The same row as letters and a dot.
#let writing((cells,)) = {
  let (marks, alt) = cells
  let draw(cell) = {
    let row = place-written(marks, 0.1 * cell, 0.25 * cell, 0.75 * cell)
    picture(alt, block(width: marks.len() * cell, height: cell, align(top + left, row)))
  }
  (span: marks.len(), draw: draw)
}

// The four steps of a team's routine. The third shows the row after the jump, under its arrow.
#let routine((said, checked, made, noted)) = (
  saying(said),
  checking(checked),
  moving(made),
  writing(noted),
)

// Frogs, and beside them the same row as it is written.
#let written-down((marks, alt), cell) = {
  let (count, side, height) = (marks.len(), 0.75 * cell, pads-height(cell))
  let drawing = {
    place(pads(marks, cell))
    let becomes = arrow(1, 0.6 * cell, head: 0.2 * cell)
    place(dx: (count + 0.15) * cell, dy: ground(cell) - 0.1 * cell, becomes)
    place-written(marks, (count + 0.9) * cell, height - side, side)
  }
  let width = (count + 0.9) * (cell + side)
  picture(alt, block(width: width, height: height, align(top + left, drawing)))
}

// Over each frog, its arrow runs into a bar.
#let stuck(shown) = scene(shown.alt, shown.marks.len(), cell => {
  place-row(shown.marks, cell)
  for (at, mark) in shown.marks.clusters().enumerate() {
    if mark == "." { continue }
    let (way, head, middle) = (direction.at(mark), 0.17 * cell, lane-share / 2 * cell)
    let pushing = arrow(way, 0.4 * cell, head: head)
    place(dx: (at + 0.3 - way * 0.05) * cell, dy: middle - head / 2, pushing)
    let bar = (at + 0.5 + way * 0.21) * cell
    let stroke = (paint: stop, thickness: 0.06 * cell, cap: "round")
    place(line(
      start: (bar, middle - 0.11 * cell),
      end: (bar, middle + 0.11 * cell),
      stroke: stroke,
    ))
  }
})

// An arrow goes round a frog.
#let starting-again(alt) = scene(alt, 1.5, cell => {
  let (width, frog) = (scene-height(cell), 0.8 * cell)
  place-art("again", (1.5 * cell - width) / 2, 0pt, width)
  let on-its-pad = block(place-pad(frog, ground(frog)) + sitter("A", frog))
  place(dx: (1.5 * cell - frog) / 2, dy: (width - pads-height(frog)) / 2, on-its-pad)
})

// Some lines of a log, with an arrow from the last one, which is crossed, back to the one before.
#let practicing(alt, rows) = scene(alt, 2.7, cell => {
  let (left, side) = (0.38 * cell, scene-height(cell) / rows.len())
  let (last, earlier) = (1, 2).map(back => (rows.len() - back + 0.5) * side)
  for (at, row) in rows.enumerate() {
    place(dx: left, dy: at * side, written(row, side, side, boxed: true))
  }
  let width = rows.first().len() * side
  let frame = rect(width: width, height: side, stroke: 1.5 * thick + pond)
  place(dx: left, dy: earlier - side / 2, frame)
  place(dx: left / 2.5, dy: last, cross(0.1 * cell))
  let (x, head) = (left + width + 0.08 * cell, 0.18 * cell)
  let bow = curve.cubic(
    (x + 0.48 * cell, last),
    (x + 0.48 * cell, earlier),
    (x + head / 2, earlier),
  )
  place(curve(
    stroke: (paint: ink, thickness: 0.04 * cell, cap: "round"),
    curve.move((x, last)),
    bow,
  ))
  arrowhead(x, earlier, 180deg, head, ink)
})

// A scene above its caption, both centered in `width`.
#let captioned(scene, words, cell, size, width) = column(
  spacing: size / 1.6,
  align(center, (scene.draw)(cell)),
  caption(words, size, width),
)

// Pairs of a scene and its caption, side by side. Each gets its share of what their scenes leave of
// `width`.
#let gallery(pairs, cell, size, width, spacing: apart, spans: auto) = {
  let spans = if spans == auto { pairs.map(((scene, _)) => scene.span) } else { spans }
  let spare = (width - spans.sum() * cell + spacing) / pairs.len() - spacing
  let widths = spans.map(span => span * cell + spare)
  let one-column(((scene, words), width)) = captioned(scene, words, cell, size, width)
  beside(widths, spacing: spacing, ..pairs.zip(widths).map(one-column))
}
