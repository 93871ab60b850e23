// What the frogs are to do: the start and the goal, and which way each side goes.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "art.typ": stand-art
#import "pads.typ": *
#import "prose.typ": *
#import "row.typ": cell-numbers

// The most pads of a pictured row, if its label stands before it and if it stands above.
#let most-pads = (beside: 9, above: 7)

// The least room beside the rows that has plants, as a share of a cell.
#let least-bank = 1.1

// The places of a start or a goal that a picture shows. With more than `most`, each side of four frogs
// or more keeps only its first and last, and none stands for the rest.
#let shown-places(spelling, most) = {
  let (gap, count) = (spelling.position("."), spelling.len())
  let side(from, to) = if count > most and to - from > 3 { (from, none, to - 1) } else { range(from, to) }
  side(0, gap) + (gap,) + side(gap + 1, count)
}

// The height of a line of numbers under a row.
#let numbers-height(size) = near + cap-height * size

// The start above the goal, with cells no wider than `cell`. Returns their `width`, `cell` and `body`.
#let start-and-goal(data, words, scale, width, cell) = {
  let labels = (row-label(words.start, false, scale.heading), row-label(words.goal, true, scale.heading))
  let lead = max(..labels.map(label => measure(label).width)) + apart
  let count(most) = shown-places(data.start.marks, most).len()
  let least = min(cell, scale.example-cell)
  let most = most-pads.values().find(most => lead + count(most) * least <= width)
  if most == none { (most, lead) = (most-pads.above, 0pt) }
  let cell = min(cell, (width - lead) / count(most))
  let places = (data.start, data.goal).map(row => shown-places(row.marks, most))
  let rows = labels.zip((data.start, data.goal), places).map(((label, (marks, alt), own)) => {
    // One line of numbers serves both rows, unless they leave out different pads.
    let is-numbered = marks == data.start.marks or places.first() != places.last()
    let shown = picture(alt, column(
      spacing: near,
      pads(own.map(at => if at == none { elision } else { marks.at(at) }).join(), cell),
      if is-numbered { cell-numbers(own.map(at => if at != none { at + 1 }), cell, style: text.with(size: scale.small)) },
    ))
    if lead == 0pt { return column(spacing: near, label, shown) }
    beside((lead, count(most) * cell), spacing: 0pt, block(height: pads-height(cell), align(horizon, label)), shown)
  })
  let width = lead + count(most) * cell
  (width: width, cell: cell, body: block(width: width, align(start + top, column(spacing: if lead == 0pt { apart } else { near }, ..rows))))
}

// The same in a pond, with plants where there is room.
#let pond-picture(data, words, scale, width, cell) = {
  let inset = 4 * scale.unit
  let rows = start-and-goal(data, words, scale, width - 2 * inset, cell)
  let bank = (width - rows.width) / 2 - 2 * inset
  let plants = if bank >= least-bank * rows.cell {
    let reeds = min(bank, 1.4 * rows.cell)
    place(bottom + left, dx: (bank - reeds) / 2, block(stand-art("reeds", 0pt, 0pt, reeds)))
    place(bottom + right, dx: -(bank + reeds) / 2, block({
      stand-art("lily", 0.1 * reeds, -1.05 * reeds, 0.8 * reeds)
      stand-art("fish", 0.15 * reeds, -0.2 * reeds, 0.7 * reeds, way: -1)
    }))
  }
  block(width: width, inset: inset, radius: 2.5 * corner, fill: if not theme.high-contrast { wash(water) }, stroke: water-edge, plants + align(center, rows.body))
}

// A side's frog with a long arrow, and its words under the arrow.
#let way-sign(side, words, scale, width, cell) = {
  let (way, rest) = (direction.at(side), width - cell - near)
  let edge = if way == 1 { left } else { right }
  let parts = (
    (cell, block(height: pads-height(cell), sitter(side, cell))),
    (rest, align(edge, column(
      spacing: near,
      arrow(way, min(rest, 3 * cell), head: 4 * scale.unit),
      as-read(text(size: scale.body, par(leading: label-leading, rich(words)))),
    ))),
  )
  unmirrored(grid(
    columns: if way == 1 { parts } else { parts.rev() }.map(array.first),
    column-gutter: near,
    align: horizon,
    ..if way == 1 { parts } else { parts.rev() }.map(array.last),
  ))
}

// Both signs. A comes from the left in every language.
#let ways(words, scale, width) = {
  let widths = equal-columns(2, width)
  let signs = (("A", words.way-a), ("B", words.way-b)).map(((side, words)) => way-sign(side, words, scale, widths.first(), 0.85 * scale.example-cell))
  beside(widths, ..if mirrored { signs.rev() } else { signs })
}
