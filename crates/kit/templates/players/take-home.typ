// The whole game on one turned sheet. From the top: the rules, the pond, two notes, and the counters.
// In large type the rules have an upright sheet of their own.

#import "../theme.typ": *
#import "../parts/art.typ": aspect, place-art
#import "../parts/counter.typ": frog
#import "../parts/flow.typ": flow
#import "../parts/page.typ": *
#import "../parts/pond.typ": draw-pond, least-height, small-pad
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, moving
#import "../parts/tiles.typ": tiles
#import "../parts/title.typ": fitted-title

// A pad in the pictures of the rules: the first of these with which all fits.
#let cells = (14, 13, 12, 11, 10).map(side => side * unit)

// As shares of the width: the title, and the note for those who are stuck.
#let title-share = 0.27
#let stuck-share = 0.38

// The heights to try for a title across the sheet: one line, one line in smaller type, and two lines.
#let long-title-heights = (8mm, 6mm, 11mm, 14mm)

#let inset = (x: 3.2 * unit, y: 3 * unit)
#let icon = 12 * unit

// What a caption needs beyond its share, since it breaks only between words.
#let word-room = 4 * unit

// The space between the parts of the turned sheet, and how much it may grow before the pond does.
#let gap = (least: 3mm, most: 4.5mm)

#let said(message) = text(size: sizes.body, par(leading: label-leading, rich(message)))

// The allowed moves and the forbidden ones. A pond has no room beyond its ends, so nothing shows a move off it.
#let moves(data) = (
  allowed: ((moving(data.rules.slides.first()), data.words.slide), (moving(data.rules.jumps.first()), data.words.jump + script.space + data.words.stays)),
  forbidden: data.rules.forbidden.filter(never => never.picture.to <= never.picture.cells.marks.len())
    .map(never => (moving(never.picture, crossed: true), never.caption)),
)

#let looks = (allowed: (stroke: thick + pond), forbidden: (stroke: thick + stop, fill: none))

// Both kinds side by side, in panels of one height. The longer a caption is, the more it gets of the
// width that the pictures leave.
#let rules-strip(data, width, cell) = {
  let kinds = moves(data)
  let (all, length) = (kinds.values().join(), words => measure(text(size: sizes.body, words)).width)
  let free = width - 4 * inset.x - (all.len() - 2) * gutter - apart
  let shares(lines) = kinds.values().map(pairs => pairs.map(((scene, words)) => max(scene.span * cell, length(words) / lines + word-room)))
  let widths = range(20, 60).map(tenths => shares(tenths / 10)).find(own => own.flatten().sum() <= free)
  let widths = widths.map(own => own.map(one => one * (free / widths.flatten().sum())))
  let bodies = kinds.values().zip(widths).map(((pairs, own)) => set-once(
    beside(own, ..pairs.zip(own).map((((scene, words), room)) => column(
      spacing: 1.3 * near,
      align(center, (scene.draw)(cell)),
      caption(words, sizes.body, room),
    ))),
    own.sum() + (own.len() - 1) * gutter,
  ))
  let height = max(..bodies.map(one => one.height)) + 2 * inset.y + unit
  beside(
    widths.map(own => own.sum() + (own.len() - 1) * gutter + 2 * inset.x),
    spacing: apart,
    ..bodies.zip(looks.values()).map(((one, look)) => panel(height: height, inset: inset, ..look, one.body)),
  )
}

// A small picture, and a note that begins with its heading.
#let note(art, name, words, inside: none) = grid(
  columns: (icon, 1fr),
  column-gutter: apart,
  align: horizon,
  block(width: icon, height: aspect(art) * icon, place-art(art, 0pt, 0pt, icon) + inside),
  text(size: sizes.body, par(leading: label-leading, bold(fill: pond, name) + script.space + rich(words))),
)

#let notes(words) = (
  note("again", words.blocked, words.again, inside: place(center + horizon, frog("A", 1, 0.6 * icon))),
  note("star", words.solved, words.question),
)

// The counters along the lower edge, with what to do with them.
#let counters(data, width) = {
  let (side, words) = (data.counter * 1mm, data.words)
  let taken = data.counters.len() * side + apart
  unmirrored(block(width: width, height: side, {
    place(tiles(data.counters.sorted(key: one => one.side), side, side, false))
    for y in (0pt, side) { place(line(start: (0pt, y), length: if y == 0pt { width } else { taken - apart }, stroke: cut)) }
    place(dx: taken, dy: unit, slot(width: width - taken, height: side - unit, align(horizon, as-read(said(words.cut)))))
  }))
}

// A turned page with the pond between the blocks `above` and `below`. It says what it has to `spare`.
#let pond-page(data, above, below, lacks-room: false) = {
  let (words, pond) = (data.words, data.pond + (title: none))
  let (width, height) = room(words.name, turned: true)
  let (above, below) = (above, below).map(blocks => blocks.map(one => set-once(one, width)))
  let least = least-height(pond, words, 0pt, width)
  let (count, spare) = (above.len() + below.len(), height - unit - least - (above + below).map(one => one.height).sum())
  let spacing = clamp(spare / count / 2, gap.least, gap.most)
  let extra = spare - count * spacing
  let page = make-page(name: words.name, turned: true, cuts: true, lacks-room: lacks-room, draw: _ => {
    let water = draw-pond(pond, words, data.ways, 0pt, width, least + max(0pt, extra), max(0pt, extra - small-pad.least / 2))
    column(spacing: spacing, ..above.map(one => one.body), unmirrored(water), ..below.map(one => one.body))
  })
  (page: page, spare: extra)
}

// The title at the start of the line, and the first sentences beside it. It is none if the title
// does not fit there in whole words and in type of the `least` size.
#let head-beside(data, width, least) = {
  let title-width = title-share * width
  let place = (title-width, sizes.title-height)
  let title = fitted-title(data.rules.title, sizes, ..place, least: least, may-split: false)
  if title == none { return none }
  let lead = pad(y: unit, said(data.words.lead))
  grid(columns: (title-width, 1fr), column-gutter: gutter, align: horizon, title, lead)
}

// A long title across the sheet, above the first sentences. It is none if it needs more than `height`.
#let head-across(data, width, height) = {
  let title = fitted-title(data.rules.title, sizes, width, height)
  if title != none { column(spacing: near, title, pad(bottom: unit, said(data.words.lead))) }
}

// The whole game under `head`, with the largest pictures of the rules that fit.
#let game-page(data, head, width) = {
  let columns = (stuck-share * width, 1fr)
  let both = grid(columns: columns, column-gutter: gutter, align: horizon, ..notes(data.words))
  let page-with(cell) = pond-page(data, (head, rules-strip(data, width, cell)), (both, counters(data, width)), lacks-room: head == none)
  page-with(cells.find(cell => cell == cells.last() or page-with(cell).spare >= 0pt))
}

// The game on one sheet. A title stands beside the first sentences if it is as large as a heading
// there, and else across the sheet.
#let one-sheet(data) = {
  let width = room(data.words.name, turned: true).width
  let head = head-beside(data, width, sizes.heading)
  if head != none { return game-page(data, head, width).page }
  for height in long-title-heights {
    let head = head-across(data, width, height)
    if head == none { continue }
    let (page, spare) = game-page(data, head, width)
    if spare >= 0pt { return page }
  }
  // Where the sheet has no line to spare, small type beside the sentences may still hold the title.
  let head = head-beside(data, width, sizes.small)
  game-page(data, head, width).page
}

// The rules on an upright sheet, and then the pond on a turned one.
#let two-sheets(data) = {
  let words = data.words
  let (upright, turned) = (false, true).map(turned => room(words.name, turned: turned).width)
  let title = fitted-title(data.rules.title, sizes, upright, sizes.title-height)
  let (kinds, inner) = (moves(data), upright - 2 * inset.x)
  let rules-with(cell) = {
    let lines(pairs) = column(spacing: paragraph, ..pairs.chunks(2).map(line => gallery(line, cell, sizes.body, inner)))
    let panels = kinds.pairs().map(((kind, pairs)) => panel(inset: inset, ..looks.at(kind), lines(pairs)))
    flow(data, column(title, said(words.lead)), (..panels, notes(words).first()), gap: paragraph, head-gap: paragraph, lacks-room: title == none)
  }
  let rules = rules-with(cells.find(cell => cell == cells.last() or rules-with(cell).len() == 1))
  (..rules, pond-page(data, (), (notes(words).last(), counters(data, turned))).page)
}

#let lay-out(data) = if sizes.side-by-side { (one-sheet(data),) } else { two-sheets(data) }
