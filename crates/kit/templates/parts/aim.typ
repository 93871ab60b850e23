// What the frogs are to do: the start and the goal, and which way each side goes.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "art.typ": stand-art
#import "counter.typ": cheer
#import "pads.typ": *
#import "pond-life.typ": has-life
#import "prose.typ": *
#import "row.typ": cell-numbers

// The most pads of a pictured row, if its label stands before it and if it stands above.
#let most-pads = (beside: 9, above: 7)

// A side that is cut short takes this many places: its first frog, an ellipsis and its last frog.
#let short-side = 3

// As shares of a cell: the least room beside the rows that has plants, and the widest reeds there.
#let least-bank = 1.1
#let most-reeds = 1.4

// The frog of a way's sign as a share of a pad in the rules, and its longest arrow in widths of
// that frog.
#let sign-frog = 0.85
#let most-sign-arrow = 3

// The places of a start or a goal that a picture shows, counted from 0. In a row of more than
// `most`, a long side keeps only its first and last, and none stands for the rest.
#let shown-places(spelling, most) = {
  let (gap, count) = (spelling.position("."), spelling.len())
  let side(from, to) = {
    if count > most and to - from > short-side { (from, none, to - 1) } else { range(from, to) }
  }
  side(0, gap) + (gap,) + side(gap + 1, count)
}

// The height of a line of numbers under a row.
#let numbers-height(size) = near + cap-height * size

// Those `places` of a row as frogs on pads. Their numbers stand under them if they have a type
// size.
#let shown-row((marks, alt), places, cell, number-size) = {
  let spelling = places.map(at => if at == none { elision } else { marks.at(at) }).join()
  let numbers = if number-size != none {
    cell-numbers(
      places.map(at => if at != none { at + 1 }),
      cell,
      style: text.with(size: number-size),
    )
  }
  picture(alt, column(spacing: near, pads(spelling, cell), numbers))
}

// The start above the goal, with cells no wider than `cell`. Returns their `width`, `cell` and
// `body`.
#let start-and-goal(rows, words, scale, width, cell) = {
  let labels = (
    row-label(words.start, false, scale.heading),
    row-label(words.goal, true, scale.heading),
  )
  let labels-width = max(..labels.map(label => measure(label).width)) + apart

  // The labels stand before the rows if that leaves the pads as large as those of the rules, if
  // need be with fewer of them. Otherwise they stand above.
  let count-within(most) = shown-places(rows.start.marks, most).len()
  let fits-beside(most) = labels-width + count-within(most) * min(cell, scale.example-cell) <= width
  let most = most-pads.values().find(fits-beside)
  let is-beside = most != none
  if not is-beside { (most, labels-width) = (most-pads.above, 0pt) }
  let count = count-within(most)
  let cell = min(cell, (width - labels-width) / count)

  // One line of numbers serves both rows, unless they leave out different pads.
  let start-places = shown-places(rows.start.marks, most)
  let goal-places = shown-places(rows.goal.marks, most)
  let pictures = (
    shown-row(rows.start, start-places, cell, scale.small),
    shown-row(rows.goal, goal-places, cell, if goal-places != start-places { scale.small }),
  )
  let labeled((label, row)) = {
    if not is-beside { return column(spacing: near, label, row) }
    let label = block(height: pads-height(cell), align(horizon, label))
    beside((labels-width, count * cell), spacing: 0pt, label, row)
  }
  let both = column(
    spacing: if is-beside { near } else { paragraph },
    ..labels.zip(pictures).map(labeled),
  )
  let width = labels-width + count * cell
  (width: width, cell: cell, body: block(width: width, align(start + top, both)))
}

// Reeds on one bank, and on the other a frog that cheers at the end of the goal. Each bank
// is `bank` wide. Large print has only the frog, since plants would be clutter.
#let place-banks(bank, cell) = {
  let width = min(bank, most-reeds * cell)
  let (inward, frog) = ((bank - width) / 2, cheer(width))
  place(bottom + end, dx: if mirrored { inward } else { -inward }, frog)
  if not has-life { return }
  let reeds = block(width: width, stand-art("reeds", 0pt, 0pt, width))
  place(bottom + start, dx: if mirrored { -inward } else { inward }, reeds)
}

// The start and the goal in a pond, with plants where there is room.
#let pond-picture(data, words, scale, width, cell) = {
  let (inset, radius) = (4 * scale.unit, 2.5 * corner)
  let rows = start-and-goal(data, words, scale, width - 2 * inset, cell)
  let bank = (width - rows.width) / 2 - 2 * inset
  let fill = if not theme.high-contrast { wash(water) }
  block(width: width, inset: inset, radius: radius, fill: fill, stroke: water-edge, {
    if bank >= least-bank * rows.cell { place-banks(bank, rows.cell) }
    align(center, rows.body)
  })
}

// A side's frog with a long arrow before it, and its words under the arrow.
#let way-sign(side, words, scale, width) = {
  let (way, cell) = (direction.at(side), sign-frog * scale.example-cell)
  let words-width = width - cell - near
  let frog = block(height: pads-height(cell), sitter(side, cell))
  let pointing = column(
    spacing: near,
    arrow(way, min(words-width, most-sign-arrow * cell), head: 4 * scale.unit),
    as-read(close-lines(words, scale.body)),
  )
  unmirrored(if way == 1 {
    beside-centered((cell, words-width), spacing: near, frog, align(left, pointing))
  } else {
    beside-centered((words-width, cell), spacing: near, align(right, pointing), frog)
  })
}

// Both signs. A comes from the left in every language.
#let ways(words, scale, width) = {
  let widths = equal-columns(2, width)
  let signs = (
    way-sign("A", words.way-a, scale, widths.first()),
    way-sign("B", words.way-b, scale, widths.last()),
  )
  beside(widths, ..if mirrored { signs.rev() } else { signs })
}
