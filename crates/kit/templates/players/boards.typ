// The boards and their counters, on turned sheets. From the top: ponds, counters, and the ruler.

#import "../theme.typ": *
#import "../parts/packing.typ": pack
#import "../parts/page.typ": *
#import "../parts/pond.typ": draw-pond, least-height
#import "../parts/prose.typ": *
#import "../parts/ruler.typ": ruler
#import "../parts/tiles.typ": faces-in-a-tent, folding, tiles

#let gap = 2.5mm

// The lowest face of a tent, and the steps in which it may shrink to that.
#let least-face = 27 * unit
#let (tent-step, tent-steps) = (1.6mm, 9)

// How much taller than it must be a pond may grow: a strip, and a whole board.
#let most-extra = (strip: 38mm, whole: 115mm)

// The narrowest place beside the counters that is worth trying for their note.
#let least-note-width = 45 * unit

// The counters in as few lines as fit `width`. The first line serves the smallest size if it can.
#let counter-lines(data, width) = {
  let (count, most) = (data.counters.len(), floor(width / (data.width * 1mm)))
  if count == 0 { return () }
  let even = ceil(count / ceil(count / most))
  data.counters.chunks(if data.first <= most { max(even, data.first) } else { even }).map(line => line.sorted(key: one => one.side))
}

// The note on the counters: `beside` them if it fits there, else below. `height` is what it adds.
#let counter-note(data, width, free, line-height) = {
  let words = text(size: sizes.body, par(leading: label-leading, rich(data.note)))
  let guide = if data.face != none { folding(data.words) }
  let narrow = column(words, guide)
  if free >= least-note-width and height-of(narrow, free) + 2 * unit <= line-height { return (beside: true, height: 0pt, body: narrow) }
  let wide = if guide == none { words } else { grid(columns: (auto, 1fr), column-gutter: gutter, align: horizon, guide, words) }
  (beside: false, height: height-of(wide, width) + gap + unit, body: wide)
}

#let name-of(ponds, lines, words) = {
  let boards = ponds.map(pond => pond.start.marks).dedup().len()
  let names = if lines == () { (none, words.name-board, words.name-boards) } else { (words.name-counters, words.name-one, words.name) }
  names.at(min(boards, 2))
}

// The level cuts, which run across the whole sheet, and the cut at the end of each strip that continues.
#let cuts(levels, ends, width) = {
  for y in levels.dedup(key: y => round(y.mm(), digits: 2)) { place(line(start: (0pt, y), length: width, stroke: cut)) }
  for (from, to) in ends { place(line(start: (width, from), end: (width, to), stroke: cut)) }
}

// Tents are a little lower than `face` where that saves a sheet. `packed` ends with the sheets.
#let with-fewest-sheets(packed, face) = {
  let faces = range(tent-steps).map(step => face - step * tent-step).filter(own => own == face or own >= least-face)
  faces.map(own => packed(faces-in-a-tent * own)).sorted(key: result => result.last().len()).first()
}

#let lay-out(data) = {
  let (words, tab, tile) = (data.words, data.tab * 1mm, data.width * 1mm)
  let (width, height) = room(words.name, turned: true)
  let foot = ruler(data.ruler, width)
  let room = height - height-of(foot, width) - gap

  let lines = counter-lines(data, width)
  let line-width = lines.at(0, default: ()).len() * tile
  let least = max(..data.ponds.map(pond => least-height(pond, words, tab, width)))
  let packed(line-height) = {
    let note = counter-note(data, width, width - line-width - 2 * apart, line-height)
    // A tent gives way to a very long note.
    let line-height = min(line-height, room - note.height - unit)
    (line-height, note, pack(data.ponds.len(), lines.len(), (room: room, pond: least, line: line-height, note: note.height)))
  }
  let (line-height, note, packing) = if data.face == none { packed(tile) } else { with-fewest-sheets(packed, data.face * 1mm) }

  let (ponds, sheets) = (data.ponds, ())
  for sheet in packing {
    sheets.push((ponds: ponds.slice(0, sheet.ponds), lines: lines.slice(0, sheet.lines), free: sheet.free))
    (ponds, lines) = (ponds.slice(sheet.ponds), lines.slice(sheet.lines))
  }
  // All strips have one height, so that they can be cut in a stack and taped level.
  let has-strips(sheet) = sheet.ponds.any(pond => pond.part != none)
  let extra(sheet) = sheet.free / max(1, sheet.ponds.len())
  let strip-extra = min(most-extra.strip, ..sheets.filter(has-strips).map(extra))

  let draw(sheet) = unmirrored(block(width: width, height: height, {
    let each = least + if has-strips(sheet) { strip-extra } else { min(most-extra.whole, extra(sheet)) }
    let (ponds-end, free) = (sheet.ponds.len() * each, sheet.free - sheet.ponds.len() * (each - least))
    // Counters share the last strip's cut.
    let lines-top = ponds-end + if has-strips(sheet) { 0pt } else { free }
    let lines-end = lines-top + sheet.lines.len() * line-height
    let (levels, ends) = ((), ())
    for (at, pond) in sheet.ponds.enumerate() {
      place(dy: at * each, draw-pond(pond, words, data.ways, tab, width, each, each - least))
      if pond.part != none { levels += (at * each, (at + 1) * each) }
      if pond.continues { ends.push((at * each, (at + 1) * each)) }
    }
    for (at, counters) in sheet.lines.enumerate() {
      place(dy: lines-top + at * line-height, tiles(counters, tile, line-height, data.face != none))
      levels += (lines-top + at * line-height, lines-top + (at + 1) * line-height)
    }
    if sheet.lines != () and note.beside {
      place(dx: line-width + 2 * apart, dy: lines-top, slot(width: width - line-width - 2 * apart, height: line-height, align(horizon, as-read(note.body))))
    } else if sheet.lines != () {
      place(dy: lines-end + gap, block(width: width, as-read(note.body)))
    }
    cuts(levels, ends, width)
    place(bottom, block(width: width, foot))
  }))
  sheets.map(sheet => make-page(
    name: name-of(sheet.ponds, sheet.lines, words),
    turned: true,
    cuts: has-strips(sheet) or sheet.lines != (),
    draw: _ => draw(sheet),
  ))
}
