// A board, or one strip of it: lily pads on water, under a bank with the start and the goal.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "art.typ": aspect, empty-pad, stand-art
#import "counter.typ": pointer
#import "pads.typ": cell-within, least-pad, pads, pads-height, row-label
#import "prose.typ": *
#import "row.typ": cell-numbers

#let cell-of(piece) = piece.cell * 1mm

// The paper left around the pond, and the least spaces inside it, from the top down.
#let (shore, most-shore) = (1.3mm, 2.2mm)
#let spaces = (2 * unit, 1.2 * unit, 0pt, 1.8 * unit)
// The most that those spaces grow by, above and below.
#let most-air = 5mm
#let side-space = 4 * unit
#let bend = 6 * unit

// The length and the depth of a wave of the waterline.
#let wave = (length: 18mm, depth: 1.1mm)

// The line of cell numbers, which also holds the two ways.
#let foot-height = 5.6 * unit
#let way-pointer = 7.5 * unit

// The pads of the start and the goal: the narrowest and the widest beside the title, and the widest of all.
#let small-pad = (least: 9.5 * unit, beside: 14.5 * unit, most: 19 * unit)

// The space between the start and the goal, which a line parts.
#let parting = 9 * unit

// The widest reeds, lily and fish, the narrowest water beside the pads that has reeds, and the lowest
// plants in open water.
#let plants = (reeds: 30mm, lily: 24mm, fish: 20mm, least: 17mm, lowest: 10.6mm)

// What lives between two numbers, in turn, and its width as a share of a cell.
#let between-numbers = ("lily", "fish", "ripple")
#let small-life = 0.38

// Where the water and the first cell begin. A strip that continues ends at the sheet's right edge,
// so that one cut serves all on a sheet, and its tab takes what is left.
#let span(piece, tab, width) = {
  let free = width - piece.count * cell-of(piece)
  let cells = if piece.continues { free } else if piece.tab != none { tab } else { free / 2 }
  (water: if piece.tab != none { cells } else { 0pt }, cells: cells)
}

// The size, with a few words on its place in the kit: above it, or before it on a line of its own.
#let title(piece, own-line) = as-read({
  let notes = (piece.lead, piece.part).filter(words => words != none).join(" · ")
  let name = one-line(bold(size: if own-line { sizes.title } else { sizes.heading }, fill: pond, piece.title))
  if notes == none { return name }
  let notes = one-line(text(size: sizes.body, weight: "regular", notes))
  if own-line { notes + " " + h(apart) + name } else { set par(leading: label-leading); notes + linebreak() + name }
})

// The start is on a board's first piece and the goal on its last, each with its label.
#let rows(piece, words) = {
  if piece.tab == none { ((row-label(words.start, false, sizes.body), piece.start),) }
  if not piece.continues { ((row-label(words.goal, true, sizes.body), piece.goal),) }
  ()
}

// The most that a pad of those rows can have of `width`.
#let row-pad(rows, width) = {
  let labels = rows.map(((label, _)) => measure(label).width + near + parting).sum(default: 0pt)
  min(small-pad.most, (width - labels + parting) / rows.map(((_, row)) => row.marks.len()).sum(default: 1))
}

// The title and those rows, with at most `extra` more than their least height. They share a line, unless
// the frogs are larger on a line of their own. A pond may also have no title.
#let head(piece, words, width, extra) = {
  if piece.title == none {
    let pad = min(row-pad(rows(piece, words), width), cell-within(pads-height(small-pad.least) + extra))
    return (height: pads-height(pad), pad: pad, own-line: true)
  }
  let (rows, name) = (rows(piece, words), measure(title(piece, false)))
  let above = height-of(title(piece, true), width) + apart
  let (beside, below) = (row-pad(rows, width - name.width - gutter), row-pad(rows, width))
  let can-share = rows == () or beside >= small-pad.least
  let least = if can-share { max(name.height, pads-height(small-pad.least)) } else { above + pads-height(least-pad) }
  let (beside, below) = (min(beside, small-pad.beside, cell-within(least + extra)), min(below, cell-within(least + extra - above)))
  if can-share and (rows == () or beside >= below) { return (height: max(least, pads-height(beside)), pad: beside, own-line: false) }
  (height: above + pads-height(below), pad: below, own-line: true)
}

#let head-width(piece, tab, width) = width - span(piece, tab, width).water - 2 * side-space

#let least-height(piece, words, tab, width) = {
  2 * shore + spaces.sum() + head(piece, words, head-width(piece, tab, width), 0pt).height + cell-of(piece) + foot-height
}

#let draw-head(piece, words, width, shape) = block(width: width, height: shape.height, as-read({
  let pictures = rows(piece, words).map(((label, row)) => (align(horizon, label), near, picture(row.alt, pads(row.marks, shape.pad))))
  if piece.title != none { place(start + if shape.own-line { top } else { horizon }, heading(level: 1, title(piece, shape.own-line))) }
  place(bottom + if shape.own-line { center } else { end }, block(
    height: pads-height(shape.pad),
    stack(dir: reading, ..pictures.intersperse((parting / 2, line(angle: 90deg, length: 100%, stroke: hairline), parting / 2)).flatten()),
  ))
}))

// A side's pointer and arrow, between the first two numbers on its way.
#let way(side, alt, count, cell) = {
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
#let bank(x, width, ground, way, cell) = if width >= plants.least {
  let reeds = min(plants.reeds, width - 2 * near, (cell + foot-height) / aspect("reeds"))
  let at(offset, own) = if way == 1 { x + offset } else { x + width - offset - own }
  stand-art("reeds", at(near, reeds), ground, reeds, way: way)
  let free = width - reeds - near
  // The lily floats well below the pads, so that nobody takes it for one.
  let lily = min(plants.lily, small-life * cell)
  if free >= lily + 2 * near { stand-art("lily", at(near + reeds + (free - lily) / 2, lily), ground, lily) }
}

// Open water under a board that has a sheet to itself, with a line of plants and a fish.
#let shallows(width, ground, height) = {
  let (reeds, lily) = (min(plants.reeds, height / aspect("reeds")), min(plants.lily, height / aspect("lily") / 1.5))
  for way in (1, -1) {
    let at(share, own) = width / 2 - way * share * width - own / 2
    stand-art("reeds", at(0.43, reeds), ground, reeds, way: way)
    stand-art("lily", at(0.22, lily), ground - (2 + way) * height / 12, lily)
  }
  let fish = min(plants.fish, lily)
  stand-art("fish", (width - fish) / 2, ground - height / 5, fish)
}

// Life between the numbers of a board that fills its water from end to end. The two ways keep their places.
#let small-plants(count, ground, cell) = for at in range(2, count - 1) {
  let (name, width) = (between-numbers.at(rem(at + 1, between-numbers.len())), min(small-life * cell, plants.fish))
  stand-art(name, at * cell - width / 2, ground - if name == "ripple" { foot-height / 2 } else { 0pt }, width)
}

// The water from the height `y` down, with waves along its top. `ends` are the radii of its lower corners.
#let water-body(width, y, bottom, ends) = {
  let count = int(round(width / wave.length))
  let step = width / count
  let crests = range(count).map(at => curve.quad(((at + 0.5) * step, y + 2 * wave.depth), ((at + 1) * step, y)))
  let bow(radius, x, way) = curve.cubic((x, bottom - 0.45 * radius), (x + way * 0.45 * radius, bottom), (x + way * radius, bottom))
  let floor = (
    curve.line((width, bottom - ends.right)),
    bow(ends.right, width, -1),
    curve.line((ends.left, bottom)),
    curve.cubic((0.45 * ends.left, bottom), (0pt, bottom - 0.45 * ends.left), (0pt, bottom - ends.left)),
  )
  if not theme.high-contrast { place(curve(fill: wash(water), stroke: none, curve.move((0pt, y)), ..crests, ..floor, curve.close(mode: "straight"))) }
  place(curve(stroke: (paint: waves, thickness: thick, join: "round"), curve.move((0pt, y)), ..crests))
}

// `slack` is the height that even the tallest head leaves. Strips are taped together, so only that may
// move their cells.
#let draw-pond(piece, words, ways, tab, width, height, slack) = block(width: width, height: height, {
  set align(top + left)
  let cell = cell-of(piece)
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
  let ends = (left: if left-end { bend } else { 0pt }, right: if right-end { bend } else { 0pt })
  place(dx: at.water, block(water-body(width - at.water, cells-top + wave.depth / 2, height - shore, ends)))
  place(dx: at.water, dy: shore, rect(
    width: width - at.water,
    height: height - 2 * shore,
    radius: ends,
    stroke: (y: water-edge, left: water-edge, right: if right-end { water-edge }),
  ))
  let cells-end = at.cells + piece.count * cell
  if open > 0pt { shallows(width, height - shore - 2 * apart, open - 2 * apart) }
  if left-end and open == 0pt { bank(0pt, at.cells, foot-top + foot-height, 1, cell) }
  if right-end and open == 0pt { bank(cells-end, width - cells-end, foot-top + foot-height, -1, cell) }
  if open == 0pt and max(at.cells, width - cells-end) < plants.least { place(dx: at.cells, block(small-plants(piece.count, foot-top + foot-height, cell))) }

  place(dx: at.water + side-space, dy: head-top, draw-head(piece, words, inner, shape))
  place(dx: at.cells, dy: cells-top, picture(piece.alt, {
    let numbers = range(piece.first, piece.first + piece.count)
    let pads = numbers.map(number => {
      slot(width: cell, height: cell, empty-pad(cell, cell / 2, way: if odd(number) { 1 } else { -1 }))
    })
    stack(dir: ltr, ..pads)
    v(foot-top - cells-top - cell + (foot-height - cap-height * sizes.title) / 2)
    cell-numbers(numbers, cell, style: bold.with(size: sizes.title))
  }))
  place(dx: at.cells, dy: foot-top, block({
    if left-end { way("A", ways.a, piece.count, cell) }
    if right-end { way("B", ways.b, piece.count, cell) }
  }))
  if piece.tab != none {
    let label = slot(width: height, height: tab, inset: (x: near), align(center + horizon, as-read(para(piece.tab))))
    place(dx: at.cells - tab, rotate(-90deg, reflow: true, label))
  }
})
