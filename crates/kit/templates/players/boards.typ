// The boards and their counters, on turned sheets. From the top: ponds, counters, and the ruler.

#import "../theme.typ": *
#import "../parts/packing.typ": pack
#import "../parts/page.typ": *
#import "../parts/pond.typ": draw-pond, least-height
#import "../parts/prose.typ": *
#import "../parts/ruler.typ": ruler
#import "../parts/strips.typ": is-strip, pieces-of
#import "../parts/tiles.typ": faces-in-a-tent, folding, tiles

#let width = extent(theme.area, true).width
#let cell = theme.cell * 1mm
#let tile = theme.counter * 1mm

// The most sizes that a first game has.
#let most-first-sizes = 2

// The space above the ruler, and above a note that stands under the counters.
#let gap = 2.5mm

// A standing counter is a tent. Six of the widest fit across a sheet.
#let tent = (width: min(tile, 43mm), face: min(tile, 40mm))

// The faces of a tent may be lower if that saves a sheet: in so many steps, down to the least.
#let (face-step, face-steps) = (1.6mm, 8)
#let least-face = 27 * unit

// How much taller than it must be a pond may grow: a strip, and a whole board.
#let most-extra = (strip: 38mm, whole: 115mm)

// The space between the counters and a note beside them, and the narrowest such note.
#let before-note = 2 * apart
#let least-note-width = 45 * unit

#let counter-width(data) = if data.stands { tent.width } else { tile }

// The counters that these boards add to those of any earlier ones.
#let counters-of(boards) = boards.map(board => board.counters).join()

// How many boards make a first game, whose sheets a host can print alone. They are the first one or
// two, if they need no tape and only one line of flat counters. Otherwise the kit is not parted.
#let first-game-count(data) = {
  let is-quickly-made(count) = {
    let boards = data.boards.slice(0, count)
    let is-whole(board) = pieces-of(board, cell, width).len() == 1
    not data.stands and boards.all(is-whole) and counters-of(boards).len() * tile <= width
  }
  let count = range(min(data.boards.len(), most-first-sizes), 0, step: -1).find(is-quickly-made)
  if count == none { data.boards.len() } else { count }
}

// The counters in as few and as even lines as fit a sheet. The first `together` share a line if
// they can.
#let counter-lines(counters, counter-width, together) = {
  if counters == () { return () }
  let most = floor(width / counter-width)
  let even = ceil(counters.len() / ceil(counters.len() / most))
  let length = if together <= most { max(even, together) } else { even }
  counters.chunks(length).map(line => line.sorted(key: counter => counter.side))
}

// The note on the counters. It `is-beside` them if it fits the `free` width there, and else it
// stands under them and adds its `height`.
#let counter-note(data, message, free, line-height) = {
  let words = close-lines(message, sizes.body)
  let guide = if data.stands { folding(data.words) }
  let narrow = column(words, guide)
  if free >= least-note-width and height-of(narrow, free) + 2 * unit <= line-height {
    return (is-beside: true, height: 0pt, body: narrow)
  }
  let wide = if guide == none { words } else { beside-centered((auto, 1fr), guide, words) }
  (is-beside: false, height: height-of(wide, width) + gap + unit, body: wide)
}

// Gives out the pieces and the lines of counters to sheets, as `pack` has counted them.
#let fill-sheets(packing, pieces, lines) = for sheet in packing {
  ((pieces: pieces.slice(0, sheet.ponds), lines: lines.slice(0, sheet.lines), free: sheet.free),)
  (pieces, lines) = (pieces.slice(sheet.ponds), lines.slice(sheet.lines))
}

// Plans the fewest sheets of `height` for these pieces and lines of counters. Returns the `sheets`,
// and what is alike on all: the least `pond-height`, the `line-height` of the counters, and their
// `note`.
#let plan-sheets(data, pieces, lines, note-message, height) = {
  let pond-height = max(..pieces.map(piece => least-height(piece, data.words, width)))
  let note-left = lines.at(0, default: ()).len() * counter-width(data) + before-note
  let plan-with(line-height) = {
    let note = counter-note(data, note-message, width - note-left, line-height)
    // A tent gives way to a very long note.
    let line-height = min(line-height, height - note.height - unit)
    let heights = (room: height, pond: pond-height, line: line-height, note: note.height)
    (
      sheets: fill-sheets(pack(pieces.len(), lines.len(), heights), pieces, lines),
      pond-height: pond-height,
      line-height: line-height,
      note: note + (left: note-left),
    )
  }
  if not data.stands { return plan-with(tile) }
  let lower-faces = range(1, face-steps + 1).map(step => tent.face - step * face-step)
  let faces = (tent.face, ..lower-faces.filter(face => face >= least-face))
  faces
    .map(face => plan-with(faces-in-a-tent * face))
    .sorted(key: plan => plan.sheets.len())
    .first()
}

#let has-strips(sheet) = sheet.pieces.any(is-strip)

// How much higher than the least each pond on `sheet` is. All strips have one height, so that they
// can be cut in a stack and taped level.
#let pond-growth(sheet, all-sheets) = {
  let free-for-each(sheet) = sheet.free / max(1, sheet.pieces.len())
  if not has-strips(sheet) { return min(most-extra.whole, free-for-each(sheet)) }
  min(most-extra.strip, ..all-sheets.filter(has-strips).map(free-for-each))
}

// The cuts across the whole sheet, which are above and below each strip and each line of counters,
// and the cut at the right end of each strip that continues.
#let place-cuts(sheet, pond-height, lines-top, line-height) = {
  let (levels, ends) = ((), ())
  for (at, piece) in sheet.pieces.enumerate() {
    let edges = (at * pond-height, (at + 1) * pond-height)
    if is-strip(piece) { levels += edges }
    if piece.continues { ends.push(edges) }
  }
  for at in range(sheet.lines.len()) {
    levels += (lines-top + at * line-height, lines-top + (at + 1) * line-height)
  }
  // Neighbors share one cut, whose two heights may differ by rounding.
  for y in levels.dedup(key: y => round(y.mm(), digits: 2)) {
    place(line(start: (0pt, y), length: width, stroke: cut))
  }
  for (from, to) in ends { place(line(start: (width, from), end: (width, to), stroke: cut)) }
}

// The lines of counters from the height `top` down, and their note.
#let place-counters(data, lines, top, (line-height, note)) = {
  for (at, counters) in lines.enumerate() {
    let line = tiles(counters, counter-width(data), line-height, data.stands)
    place(dy: top + at * line-height, line)
  }
  let words = as-read(note.body)
  if note.is-beside {
    let beside-first-line = slot.with(width: width - note.left, height: line-height)
    place(dx: note.left, dy: top, beside-first-line(align(horizon, words)))
  } else {
    place(dy: top + lines.len() * line-height + gap, block(width: width, words))
  }
}

#let draw-sheet(data, sheet, plan, height, foot) = {
  let growth = pond-growth(sheet, plan.sheets)
  let (pond-height, count) = (plan.pond-height + growth, sheet.pieces.len())
  // Counters share the last strip's cut. Under whole boards they go to the foot of the sheet.
  let lines-top = (
    count * pond-height + if has-strips(sheet) { 0pt } else { sheet.free - count * growth }
  )
  let body = {
    for (at, piece) in sheet.pieces.enumerate() {
      let drawn = draw-pond(piece, data.words, data.ways, width, pond-height, growth)
      place(dy: at * pond-height, drawn)
    }
    if sheet.lines != () { place-counters(data, sheet.lines, lines-top, plan) }
    place-cuts(sheet, pond-height, lines-top, plan.line-height)
    place(bottom, block(width: width, foot))
  }
  unmirrored(block(width: width, height: height, body))
}

// What the footer calls a sheet, by whether it has no board, one or several, and any counters.
#let name-of(sheet, words) = {
  let boards = sheet.pieces.map(piece => piece.start.marks).dedup().len()
  if boards == 0 { return words.name-counters }
  if sheet.lines == () { return if boards == 1 { words.name-board } else { words.name-boards } }
  if boards == 1 { words.name-one } else { words.name }
}

// The pages for some boards and the counters that they add. `earlier` has the boards before them.
#let pages-for(data, boards, earlier: ()) = {
  let is-later = earlier != ()
  let pieces = boards.map(board => pieces-of(board, cell, width)).join()
  // The first line of counters is enough to play the smallest size.
  let together = if is-later { 0 } else { boards.first().counters.len() }
  let lines = counter-lines(counters-of(boards), counter-width(data), together)

  let (foot, height) = (ruler(data.ruler, width), room(data.words.name, turned: true).height)
  let note = if is-later { data.later-note } else { data.note }
  let plan = plan-sheets(data, pieces, lines, note, height - height-of(foot, width) - gap)
  plan.sheets.map(sheet => make-page(
    name: name-of(sheet, data.words),
    turned: true,
    cuts: has-strips(sheet) or sheet.lines != (),
    tapes: has-strips(sheet),
    is-later: is-later,
    // A log is tagged with the start of its size.
    follows: if is-later { earlier.last().start.marks },
    draw: _ => draw-sheet(data, sheet, plan, height, foot),
  ))
}

#let lay-out(data) = {
  let count = first-game-count(data)
  let (first, later) = (data.boards.slice(0, count), data.boards.slice(count))
  pages-for(data, first)
  if later != () { pages-for(data, later, earlier: first) }
}
