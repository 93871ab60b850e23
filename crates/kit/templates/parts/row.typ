// Pictures of a row, or of a few cells of one, and the arrows of moves.

#import "../theme.typ": *
#import "counter.typ": counter-art, letter-size, pointer-path, pointer-stroke, pointer-tip
#import "prose.typ": bold

// The narrowest cell that holds a letter, and the narrowest in which a frog still reads.
#let least-cell = 5.6 * unit
#let least-frog-cell = 10 * unit

// The empty cell's dot: a full stop, so that the row can be searched, made heavy and raised.
#let dot(size) = {
  bold(size: size, baseline: -0.26em, stroke: (paint: ink, thickness: 0.13 * size, join: "round"), ".")
}

#let cell-height(cell, frogs) = if frogs { 1.22 * cell } else { cell }

// How much of a cell's width lies free on either side of what it holds.
#let cell-inset = 0.075

#let frog-cell(mark, cell) = {
  let (height, inset) = (cell-height(cell, true), cell-inset * cell)
  block(width: cell, height: height, place(center + horizon, {
    if mark == "." {
      dot(0.7 * cell)
    } else if mark == "~" {
      bold(size: 0.6 * cell, baseline: -0.26em, "…")
    } else {
      counter-art(mark, cell - 2 * inset, height - 2 * inset)
    }
  }))
}

#let token-box(cell) = ((1 - 2 * cell-inset) * cell, 0.8 * cell)

#let token-path(side, at, cell) = {
  let (width, height) = token-box(cell)
  let weight = pointer-stroke(looks.at(side), width).thickness
  pointer-path(direction.at(side), weight, (at + cell-inset) * cell, (cell - height) / 2, width, height)
}

// Neighboring cells that hold the same mark, as text that is spaced to one mark a cell.
#let token-letters(run, cell) = {
  let (mark, size) = (run.first(), letter-size(..token-box(cell)))
  let spare = cell - rows-advance * size
  let shift = direction.at(mark, default: 0) * pointer-tip(..token-box(cell)) / 4
  let letters = if mark == "." { dot(size) } else { bold(size: size, tracking: spare, fill: looks.at(mark).letter, run) }
  h(spare / 2 - shift) + text(font: fonts.rows, letters) + h(spare / 2 + shift)
}

// Pointers without frogs. A key has thousands, so a row is only two paths and one line of text.
#let tokens(spelling, cell) = {
  for (side, look) in looks {
    let paths = spelling.matches(side).map(found => token-path(side, found.start, cell))
    place(curve(fill: look.fill, stroke: pointer-stroke(look, token-box(cell).first()), ..paths.flatten()))
  }
  let runs = spelling.matches(regex("A+|B+|\\.")).map(found => token-letters(found.text, cell))
  // The line is given room to spare, so that rounding cannot wrap it.
  let top-of-letters = (cell - cap-height * letter-size(..token-box(cell))) / 2
  place(dy: top-of-letters, block(width: (spelling.len() + 1) * cell, runs.join()))
}

// The borders of `count` cells, as one path.
#let cell-borders(count, cell, height, stroke) = place(curve(
  fill: white,
  stroke: stroke,
  curve.line((count * cell, 0pt)),
  curve.line((count * cell, height)),
  curve.line((0pt, height)),
  curve.close(mode: "straight"),
  ..range(1, count).map(at => (curve.move((at * cell, 0pt)), curve.line((at * cell, height)))).flatten(),
))

#let cells(spelling, cell, frogs: false, stroke: outline) = {
  let (count, height) = (spelling.len(), cell-height(cell, frogs))
  block(width: count * cell, height: height, align(top + left, {
    cell-borders(count, cell, height, stroke)
    if frogs { stack(dir: ltr, ..spelling.clusters().map(mark => frog-cell(mark, cell))) } else { tokens(spelling, cell) }
  }))
}

#let cell-numbers(count, cell, size: sizes.small, every: 1) = stack(dir: ltr, ..range(count).map(at => {
  block(width: cell, if calc.rem(at, every) == 0 { align(center, text(size: size, fill: quiet, str(at + 1))) })
}))

// An arrowhead with its point at `(x, y)`, turned from pointing right.
#let arrowhead(x, y, angle, length, paint) = {
  let corner(along, across) = (
    x + length * (along * calc.cos(angle) - across * calc.sin(angle)),
    y + length * (along * calc.sin(angle) + across * calc.cos(angle)),
  )
  place(top + left, polygon(fill: paint, (x, y), corner(-1, 0.52), corner(-1, -0.52)))
}

// A straight arrow, pointing right if `way` is 1.
#let arrow(way, length, head: 2.8 * unit, paint: ink) = box(width: length, height: head, {
  let (tail, point) = if way == 1 { (0pt, length) } else { (length, 0pt) }
  let shaft = (paint: paint, thickness: head / 4.5, cap: "round")
  place(top + left, line(start: (tail, head / 2), end: (point - way * head, head / 2), stroke: shaft))
  arrowhead(point, head / 2, 90deg - way * 90deg, head, paint)
})

#let cross(reach) = for (paint, thickness) in ((white, 0.8 * reach), (stop, 0.42 * reach)) {
  place(top + left, curve(
    stroke: (paint: paint, thickness: thickness, cap: "round"),
    curve.move((-reach, -reach)),
    curve.line((reach, reach)),
    curve.move((-reach, reach)),
    curve.line((reach, -reach)),
  ))
}

// The lane above a row, with the arrow of a move: straight for one cell, and an arc for more.
#let move-arrow(from, to, cell, height, crossed: false) = block(height: height, {
  let (start, end) = ((from - 0.5) * cell, (to - 0.5) * cell)
  let (way, head) = (if to > from { 1 } else { -1 }, 0.42 * height)
  let stroke = (paint: ink, thickness: head / 4.5, cap: "round", join: "round")
  let (peak, foot) = (0.24 * height, 0.9 * height)
  let slides = calc.abs(to - from) == 1
  if slides {
    let reach = if crossed { 0.25 * cell } else { 0.1 * cell }
    place(dx: calc.min(start, end) - reach, dy: (height - head) / 2, arrow(way, cell + 2 * reach, head: head))
  } else if theme.walks {
    // Seen from above: out of the row, along it, and back in.
    let turns = ((start, peak), (end, peak), (end, foot - head))
    place(curve(stroke: stroke, curve.move((start, foot)), ..turns.map(curve.line)))
    arrowhead(end, foot, 90deg, head, ink)
  } else {
    let landing = 90deg - way * 42deg
    let along(length) = (end - length * calc.cos(landing), foot - length * calc.sin(landing))
    let lift = 1.2 * height
    let rise = (start + end - along(lift).first(), along(lift).last())
    place(curve(stroke: stroke, curve.move((start, foot)), curve.cubic(rise, along(lift), along(0.7 * head))))
    arrowhead(end, foot, landing, head, ink)
  }
  let middle = if slides { height / 2 } else { peak }
  if crossed { place(dx: (start + end) / 2 - way * head / 4, dy: middle, cross(0.4 * height)) }
})

// Which way a side goes: its words, and an arrow ahead of them.
#let way-sign(side, words, length: 12 * unit, head: 2.8 * unit) = {
  let parts = (words, arrow(direction.at(side), length, head: head, paint: looks.at(side).edge))
  let edge = if side == "A" { left } else { right }
  align(edge, grid(columns: 2, column-gutter: near, align: edge + horizon, ..if side == "A" { parts } else { parts.rev() }))
}
