// The pictures of the rules. Each number in one is a coordinate of its drawing, in cells.
//
// A scene is `span` cells wide, and has `draw` from a cell's width to content.

#import "../theme.typ": *
#import "arrow.typ": arrow, arrowhead, cross, move-arrow
#import "art.typ": aspect, place-art, stand-art
#import "prose.typ": *
#import "row.typ": cell-height, cells, written

// In cells: the lane for an arrow above a row, the whole scene, and a player beside a row.
#let lane-share = 0.58
#let scene-height = lane-share + cell-height(1, true)
#let player = (width: 1.12, gap: 0.16)
#let beside-player = player.width + player.gap

// `draw` places its parts, and may use the ground at the bottom.
#let scene(alt, span, draw) = (span: span, draw: cell => {
  picture(alt, block(width: span * cell, height: scene-height * cell, align(top + left, draw(cell))))
})

#let place-row(marks, x, cell) = place(dx: x, dy: lane-share * cell, cells(marks, cell, frogs: true))

#let place-player(name, cell) = stand-art(name, 0pt, scene-height * cell, player.width * cell)

// A move off the row needs room beside it.
#let moving(shown, crossed: false) = scene(shown.cells.alt, max(shown.cells.marks.len(), shown.to), cell => {
  place(move-arrow(shown.from, shown.to, cell, lane-share * cell, crossed: crossed))
  place-row(shown.cells.marks, 0pt, cell)
})

// Two scenes as one, `between` cells apart.
#let pair((one, other), between: 0.6) = (
  span: one.span + between + other.span,
  draw: cell => stack(dir: ltr, spacing: between * cell, (one.draw)(cell), (other.draw)(cell)),
)

#let with-player(name, shown, draw) = scene(shown.alt, beside-player + shown.marks.len(), cell => {
  place-player(name, cell)
  place-row(shown.marks, beside-player * cell, cell)
  place(dx: beside-player * cell, block(draw(cell)))
})

// The move is still only words: its arrow is in a speech bubble. Points are in cells from the row's left end.
#let saying(shown) = with-player("speaker", shown.cells, cell => {
  let at(x, y) = (x * cell, y * cell)
  let (end, low) = (shown.cells.marks.len(), lane-share - 0.12)
  place(curve(
    fill: white,
    stroke: (paint: ink, thickness: thin, join: "round"),
    curve.move(at(-0.26, 0.72)),
    curve.line(at(0, 0.2)),
    curve.quad(at(0, -0.14), at(0.4, -0.14)),
    curve.line(at(end - 0.4, -0.14)),
    curve.cubic(at(end + 0.05, -0.14), at(end + 0.05, low), at(end - 0.4, low)),
    curve.line(at(0.16, low)),
    curve.close(mode: "straight"),
  ))
  place(dy: -0.1 * cell, move-arrow(shown.from, shown.to, cell, (low + 0.06) * cell))
})

// A frame around the middle frog, and a tick above it.
#let checking(shown) = with-player("checker", shown.cells, cell => {
  let tick = lane-share * cell
  place(dx: cell, dy: tick, rect(width: cell, height: cell-height(cell, true), radius: 0.12 * cell, stroke: 2 * thick + pond))
  place-art("tick", 1.5 * cell - tick / 2, -0.08 * cell, tick)
})

// The row after the jump, with a hand on the frog that has moved, or with its footprints.
#let making(shown) = scene(shown.cells.alt, shown.cells.marks.len(), cell => {
  place-row(shown.cells.marks, 0pt, cell)
  if theme.walks {
    stand-art("feet", (shown.to - 0.78) * cell, (lane-share - 0.04) * cell, 0.55 * cell)
  } else {
    stand-art("hand", (shown.to - 0.85) * cell, (lane-share + 0.3) * cell, 0.76 * cell)
  }
})

// The same row as letters and a dot, under a pencil.
#let writing(shown) = scene(shown.cells.alt, shown.cells.marks.len() + 0.8, cell => {
  let end = shown.cells.marks.len() * cell
  place(dy: (scene-height - 1) * cell, written(shown.cells.marks, cell, cell, boxed: true))
  stand-art("pencil", end - 0.25 * cell, (scene-height - 0.35) * cell, 1.05 * cell)
})

// Frogs, and beside them the same row as it is written.
#let written-down(shown, between: 1.1) = {
  let count = shown.cells.marks.len()
  scene(shown.cells.alt, 2 * count + between + 0.8, cell => {
    let (x, middle) = ((count + between) * cell, (lane-share + cell-height(1, true) / 2) * cell)
    place-row(shown.cells.marks, 0pt, cell)
    place(dx: (count + 0.2 * between) * cell, dy: middle - 0.15 * cell, arrow(1, 0.6 * between * cell, head: 0.3 * cell))
    place(dx: x, dy: middle - cell / 2, written(shown.cells.marks, cell, cell, boxed: true))
    stand-art("pencil", x + (count - 0.25) * cell, middle + 0.15 * cell, 1.05 * cell)
  })
}

// Over each frog, its arrow runs into a bar.
#let stuck(shown) = with-player("stuck", shown, cell => for (at, mark) in shown.marks.clusters().enumerate() {
  if mark == "." { continue }
  let (way, head, middle) = (direction.at(mark), 0.24 * cell, lane-share / 2 * cell)
  place(dx: (at + 0.25 - way * 0.06) * cell, dy: middle - head / 2, arrow(way, 0.5 * cell, head: head))
  let bar = (at + 0.5 + way * 0.27) * cell
  place(line(start: (bar, middle - 0.17 * cell), end: (bar, middle + 0.17 * cell), stroke: (paint: stop, thickness: 0.09 * cell, cap: "round")))
})

#let starting-again(shown) = scene(shown.alt, beside-player + shown.marks.len(), cell => {
  stand-art("again", 0pt, (scene-height - 0.05) * cell, player.width * cell)
  place-row(shown.marks, beside-player * cell, cell)
})

// Some lines of a log, with an arrow from the last one, which is crossed, back to the one before.
#let practicing(alt, rows) = scene(alt, 3.7, cell => {
  let (left, box, line-height) = (0.55 * cell, 0.6 * cell, scene-height * cell / rows.len())
  let (last, earlier) = (1, 2).map(back => (rows.len() - back + 0.5) * line-height)
  for (at, row) in rows.enumerate() { place(dx: left, dy: at * line-height, written(row, box, line-height, boxed: true)) }
  let width = rows.first().len() * box
  place(dx: left, dy: earlier - line-height / 2, rect(width: width, height: line-height, stroke: 1.5 * thick + pond))
  place(dx: left / 2.5, dy: last, cross(0.14 * cell))
  let (x, head) = (left + width + 0.1 * cell, 0.28 * cell)
  let bow = curve.cubic((x + 0.75 * cell, last), (x + 0.75 * cell, earlier), (x + head / 2, earlier))
  place(curve(stroke: (paint: ink, thickness: 0.07 * cell, cap: "round"), curve.move((x, last)), bow))
  arrowhead(x, earlier, 180deg, head, ink)
})
