// The pictures of the rules. Each number in one is a coordinate of its drawing, in cells.
//
// A scene is `span` cells wide, and has the functions `height` and `draw` of a cell's width.

#import "../theme.typ": *
#import "arrow.typ": arrow, arrowhead, cross, move-arrow, shaft
#import "art.typ": place-art, stand-art
#import "counter.typ": frog
#import "pads.typ": ground, just-left, leap-height, pads, pads-height, place-leaper
#import "prose.typ": *
#import "row.typ": cell-borders, cell-numbers, from-one, written

// In cells: the lane for an arrow above a row.
#let lane-share = 0.42

#let scene-height(cell) = lane-share * cell + pads-height(cell)

// `draw` places its parts. It may use `above` more cells over the lane, and `below` more height
// under the row.
#let scene(alt, span, draw, above: 0, below: 0pt) = {
  let height(cell) = scene-height(cell) + above * cell + below
  let drawing(cell) = block(width: span * cell, height: height(cell), align(top + left, draw(cell)))
  (span: span, height: height, draw: cell => picture(alt, drawing(cell)))
}

#let place-row(marks, cell) = place(dy: lane-share * cell, pads(marks, cell))

// A row under the arrow of a move.
#let moving((cells, from, to), crossed: false) = scene(cells.alt, cells.marks.len(), cell => {
  place(move-arrow(from, to, cell, lane-share * cell, crossed: crossed))
  place-row(cells.marks, cell)
})

// How far above its row a leaping frog reaches.
#let leap-lane(cell) = leap-height(cell) + 0.02 * cell

// The way of a leap: up from the pad at `start` to the frog's feet, and on from its face to the pad
// at `end`.
#let place-leap-trail(start, end, cell) = {
  let (way, lane) = (if end > start { 1 } else { -1 }, leap-lane(cell))
  let (head, at) = (0.2 * cell, (x, along, y) => (x + way * along * cell, lane + y * cell))
  let (landing, tip) = (90deg - way * 12deg, at(end, 0.06, 0.26))
  place(curve(
    stroke: (paint: ink, thickness: shaft * head, cap: "round"),
    curve.move(at(start, -0.06, 0.36)),
    curve.quad(at(start, -0.04, -0.06), at(start, 0.26, -0.26)),
    curve.move(at(end, -0.28, -0.4)),
    curve.quad(at(end, -0.02, -0.2), at(end, 0.03, 0.12)),
  ))
  arrowhead(..tip, landing, head, ink)
}

// A jump with the frog in the air. People walk around each other, so the floor game has the arrow.
#let leaping(shown) = if theme.walks { moving(shown) } else {
  let (marks, alt) = shown.cells
  let (side, middle) = (marks.at(shown.from - 1), number => number - 0.5)
  scene(alt, marks.len(), above: leap-lane(1) - lane-share, cell => {
    place-leap-trail(middle(shown.from) * cell, middle(shown.to) * cell, cell)
    place-leaper(side, cell, marks.len() / 2 * cell)
    place(dy: leap-lane(cell), pads(marks.replace(side, just-left), cell))
  })
}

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
  place-art("lens", 1.5 * cell - 0.4 * width, (lane-share + 0.42) * cell - 0.6 * width, width)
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
  (span: marks.len(), height: cell => cell, draw: draw)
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
  let (width, inside) = (scene-height(cell), 0.74 * cell)
  place-art("again", (1.5 * cell - width) / 2, 0pt, width)
  place(center + horizon, frog("A", 1, inside))
})

// A log of `lines` by five boxes, in which the lines `filled` have a pencil's marks. Real letters
// would give a route away. The line `chosen` is framed.
#let small-log(side, lines, filled, chosen) = block(width: 5 * side, height: lines * side, {
  let zigzag = ((0.22, 0.58), (0.38, 0.42), (0.5, 0.58), (0.64, 0.42), (0.78, 0.54))
  let mark(across, down) = {
    let (first, ..rest) = zigzag.map(((x, y)) => ((across + x) * side, (down + y) * side))
    (curve.move(first), ..rest.map(curve.line))
  }
  let marks = for down in filled { for across in range(5) { mark(across, down) } }
  for down in range(lines) { place(dy: down * side, block(cell-borders(5, side, side, outline))) }
  place(curve(stroke: (paint: ink, thickness: thin, join: "round", cap: "round"), ..marks))
  place(dy: chosen * side, rect(width: 5 * side, height: side, stroke: 1.5 * thick + pond))
})

// A log whose last line is crossed, and an earlier line of it copied to the same line of a new one.
#let practicing(alt) = scene(alt, 3.9, cell => {
  let (lines, chosen, left, gap) = (4, 1, 0.24 * cell, 0.56 * cell)
  let side = (3.88 * cell - left - gap) / 10
  let (head, old-end) = (0.18 * cell, left + 5 * side)
  place(dx: left / 3, dy: (lines - 0.5) * side, cross(0.08 * cell))
  place(dx: left, small-log(side, lines, range(lines), chosen))
  let copying = arrow(1, 0.7 * gap, head: head)
  place(dx: old-end + 0.15 * gap, dy: (chosen + 0.5) * side - head / 2, copying)
  place(dx: old-end + gap, small-log(side, lines, (chosen,), chosen))
})

// A scene above its caption, both centered in `width`. The scene stands at the foot of `height`.
#let captioned(scene, words, cell, size, width, height) = column(
  spacing: size / 1.6,
  block(width: width, height: height, align(center + bottom, (scene.draw)(cell))),
  caption(words, size, width),
)

// The height of the highest of these scenes, each with its caption.
#let highest(pairs, cell) = max(..pairs.map(((scene, _)) => (scene.height)(cell)))

// Pairs of a scene and its caption, side by side. Each gets its share of what their scenes leave of
// `width`.
#let gallery(pairs, cell, size, width, spacing: apart) = {
  let (spans, height) = (pairs.map(((scene, _)) => scene.span), highest(pairs, cell))
  let spare = (width - spans.sum() * cell + spacing) / pairs.len() - spacing
  let widths = spans.map(span => span * cell + spare)
  let one-column(((scene, words), width)) = captioned(scene, words, cell, size, width, height)
  beside(widths, spacing: spacing, ..pairs.zip(widths).map(one-column))
}
