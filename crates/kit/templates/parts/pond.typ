// A board, or one strip of it: lily pads on water, under the start and the goal.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "art.typ": aspect, goal-star, lily-pad, stand-art
#import "counter.typ": pointer
#import "prose.typ": *
#import "row.typ": cell-height, cell-numbers, cells, least-cell, least-frog-cell

#let cell = theme.cell * 1mm

// The paper left around the water, and the least spaces inside it, from the top down.
#let (shore, most-shore) = (1.3mm, 2.2mm)
#let spaces = (1.8 * unit, 1.4 * unit, 0.9 * unit, 1.6 * unit)
// The most that those spaces grow by, above and below.
#let most-air = 5mm
#let side-space = 4 * unit
#let bend = 6 * unit

// The water's edge. In color it is wider than other lines, or a photocopy would keep only bits of it.
#let edge = if theme.fills { max(thin, 1.2pt) + pond } else { outline }

// The line of cell numbers, which also holds the two ways.
#let foot-height = 5.6 * unit
#let way-pointer = 7.5 * unit

// The cells of the start and the goal: beside the title, and on a line of their own with frogs.
#let small-cell = (least: 1.05 * least-cell, most: 8.5 * unit)
#let star-share = 0.5
#let large-cell = 15 * unit

// The widest reeds and lily, the narrowest water beside the pads that has reeds, and the lowest
// plants in open water.
#let plants = (reeds: 30mm, lily: 24mm, least: 17mm, lowest: 10.6mm)

// Where the water and the first cell begin. A strip that continues ends at the sheet's right edge,
// so that one cut serves all on a sheet, and its tab takes what is left.
#let span(piece, tab, width) = {
  let free = width - piece.count * cell
  let cells = if piece.continues { free } else if piece.tab != none { tab } else { free / 2 }
  (water: if piece.tab != none { cells } else { 0pt }, cells: cells)
}

#let title(piece, size: sizes.heading) = as-read({
  bold(size: size, fill: pond, piece.title)
  if piece.part != none { " " + h(near) + box(text(weight: "regular", size: sizes.small, fill: ink, piece.part)) }
})

// The start is on a board's first piece and the goal on its last, each with its label.
#let rows(piece, words) = {
  if piece.tab == none { ((words.start, piece.start),) }
  if not piece.continues { ((words.goal, piece.goal),) }
  ()
}

// The most that a cell of those rows can have of `width`.
#let row-cell(rows, width) = {
  let labels = rows.map(((label, _)) => measure(bold(label)).width + near + gutter).sum(default: 0pt)
  (width - labels + gutter) / rows.map(((_, row)) => row.marks.len()).sum(default: 1)
}

// The title and those rows, with at most `extra` more than its least height. A `roomy` head has
// larger type, and frogs.
#let head(piece, words, width, extra) = {
  let (rows, name) = (rows(piece, words), title(piece))
  let name-height = height-of(name, width)
  let (beside, below) = (row-cell(rows, width - measure(name).width - gutter), row-cell(rows, width))
  let shares-line = rows == () or beside >= small-cell.least
  let least = if shares-line { max(name-height, small-cell.least) } else { name-height + near + small-cell.least }
  let large = min(large-cell, below)
  let roomy = height-of(title(piece, size: sizes.title), width) + far + cell-height(large, true)
  if rows != () and large >= least-frog-cell and roomy <= least + extra { return (height: roomy, cell: large, roomy: true, shares-line: false) }
  let cell = min(small-cell.most, small-cell.least + extra, if shares-line { beside } else { below })
  (height: if shares-line { max(least, cell) } else { name-height + near + cell }, cell: cell, roomy: false, shares-line: shares-line)
}

#let head-width(piece, tab, width) = width - span(piece, tab, width).water - 2 * side-space

#let least-height(piece, words, tab, width) = {
  2 * shore + spaces.sum() + head(piece, words, head-width(piece, tab, width), 0pt).height + cell + foot-height
}

#let draw-head(piece, words, width, shape) = block(width: width, height: shape.height, {
  let pictures = rows(piece, words).map(((label, row)) => (
    align(horizon, bold(label)),
    near,
    picture(row.alt, block({
      cells(row.marks, shape.cell, frogs: shape.roomy)
      if row == piece.goal { goal-star(row.marks.len() * shape.cell, star-share * shape.cell) }
    })),
  )).map(parts => if mirrored { parts.rev() } else { parts })
  place(left + if shape.shares-line { horizon } else { top }, heading(level: 1, title(piece, size: if shape.roomy { sizes.title } else { sizes.heading })))
  place(bottom + if shape.shares-line { right } else { center }, block(
    height: cell-height(shape.cell, shape.roomy),
    stack(dir: ltr, ..pictures.intersperse(gutter).flatten()),
  ))
})

// A side's pointer and arrow, between the first two numbers on its way.
#let way(side, alt, count) = {
  let (sign, room) = (direction.at(side), cell - 2 * rows-advance * sizes.title - near)
  let length = min(12 * unit, room - way-pointer - unit)
  let parts = (pointer(side, way-pointer, foot-height), align(horizon, arrow(sign, length, paint: ink)))
  let from-end = if count > 1 { cell } else { cell / 5 }
  let middle = if sign == 1 { from-end } else { count * cell - from-end }
  place(dx: middle - (way-pointer + unit + length) / 2, picture(alt, block(
    height: foot-height,
    stack(dir: if sign == 1 { ltr } else { rtl }, spacing: unit, ..parts),
  )))
}

// Plants in the water from `x` to `x + width`, with the reeds at the outer end.
#let bank(x, width, ground, way) = if width >= plants.least {
  let reeds = min(plants.reeds, width - 2 * near, (cell + foot-height) / aspect("reeds"))
  let at(offset, own) = if way == 1 { x + offset } else { x + width - offset - own }
  stand-art("reeds", at(near, reeds), ground, reeds, way: way)
  let free = width - reeds - near
  if free >= plants.lily + 2 * near { stand-art("lily", at(near + reeds + (free - plants.lily) / 2, plants.lily), ground - cell / 3, plants.lily) }
}

// Open water under a board that has a sheet to itself, with a line of plants.
#let shallows(width, ground, height) = {
  let (reeds, lily) = (min(plants.reeds, height / aspect("reeds")), min(plants.lily, height / aspect("lily") / 1.5))
  for way in (1, -1) {
    let at(share, own) = width / 2 - way * share * width - own / 2
    stand-art("reeds", at(0.43, reeds), ground, reeds, way: way)
    stand-art("lily", at(0.17, lily), ground - (2 + way) * height / 12, lily)
  }
}

// `slack` is the height that even the tallest head leaves. Strips are taped together, so only that may
// move their cells.
#let draw-pond(piece, words, ways, tab, width, height, slack) = block(width: width, height: height, {
  set align(top + left)
  let (at, inner) = (span(piece, tab, width), head-width(piece, tab, width))
  let extra = height - least-height(piece, words, tab, width)
  let air = min(most-air, slack / 7)
  let shore = shore + min(most-shore - shore, air / 2)
  let shape = head(piece, words, inner, extra - 2 * air)
  let above = height - 2 * shore - spaces.sum() - foot-height - cell - air - shape.height
  let open = if piece.part == none and above - 3 * air - 2 * apart >= plants.lowest { above - 3 * air } else { 0pt }
  let foot-top = height - shore - spaces.at(3) - 2 * air / 3 - open - foot-height
  let cells-top = foot-top - spaces.at(2) - air / 3 - cell
  let head-top = shore + spaces.at(0) + (above - open) / 2

  let (left-end, right-end) = (piece.tab == none, not piece.continues)
  place(dx: at.water, dy: shore, rect(
    width: width - at.water,
    height: height - 2 * shore,
    fill: wash(water),
    radius: (left: if left-end { bend } else { 0pt }, right: if right-end { bend } else { 0pt }),
    stroke: (y: edge, left: edge, right: if right-end { edge }),
  ))
  let cells-end = at.cells + piece.count * cell
  if open > 0pt { shallows(width, height - shore - 2 * apart, open - 2 * apart) }
  if left-end and open == 0pt { bank(0pt, at.cells, foot-top + foot-height, 1) }
  if right-end and open == 0pt { bank(cells-end, width - cells-end, foot-top + foot-height, -1) }

  place(dx: at.water + side-space, dy: head-top, draw-head(piece, words, inner, shape))
  place(dx: at.cells, dy: cells-top, picture(piece.alt, {
    let pads = range(piece.first, piece.first + piece.count).map(number => {
      slot(width: cell, height: cell, lily-pad(cell, way: if odd(number) { 1 } else { -1 }))
    })
    stack(dir: ltr, ..pads)
    v(foot-top - cells-top - cell + (foot-height - cap-height * sizes.title) / 2)
    cell-numbers(piece.count, cell, first: piece.first, style: bold.with(size: sizes.title))
  }))
  place(dx: at.cells, dy: foot-top, block({
    if left-end { way("A", ways.a, piece.count) }
    if right-end { way("B", ways.b, piece.count) }
  }))
  if piece.tab != none {
    let label = slot(width: height, height: tab, inset: (x: near), align(center + horizon, as-read(piece.tab)))
    place(dx: at.cells - tab, rotate(-90deg, reflow: true, label))
  }
})
