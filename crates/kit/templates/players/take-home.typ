// The whole game on one turned sheet. From the top: the rules, the pond, two notes, and the
// counters. In large type the rules have an upright sheet of their own.

#import "../theme.typ": *
#import "../parts/art.typ": aspect, place-art
#import "../parts/counter.typ": frog
#import "../parts/flow.typ": flow
#import "../parts/page.typ": *
#import "../parts/pond.typ": draw-pond, least-height
#import "../parts/pond-head.typ": small-pad
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, moving
#import "../parts/strips.typ": whole-piece
#import "../parts/tiles.typ": tiles
#import "../parts/title.typ": fitted-title

#let upright-width = extent(theme.area, false).width
#let turned-width = extent(theme.area, true).width

// The widths to try for a pad in the pictures of the rules.
#let rule-cells = (14, 13, 12, 11, 10).map(side => side * unit)

// The heights to try for a title across the sheet: one line, one in smaller type, and two lines.
#let long-title-heights = (8mm, 6mm, 11mm, 14mm)

// As shares of the width: a short title, and the note for those who are stuck.
#let title-share = 0.27
#let stuck-share = 0.38

// The panels of the allowed and the forbidden moves.
#let panel-inset = (x: 3.2 * unit, y: 3 * unit)
#let panel-looks = (allowed: (stroke: thick + pond), forbidden: (stroke: thick + stop, fill: none))
#let above-caption = 1.3 * near

// The numbers of lines to try for the captions of the rules, in steps of a tenth. Two lines look
// best, and six are more than any language needs.
#let caption-lines = range(20, 60).map(tenths => tenths / 10)

// What a caption needs beyond its share of a line, since it breaks only between words.
#let word-room = 4 * unit

// The picture before a note, and the frog inside the picture for starting again.
#let icon = 12 * unit
#let icon-frog = 0.6 * icon

// The space between the parts of the turned sheet, and how much it may grow before the pond does.
#let gap = (least: 3mm, most: 4.5mm)

#let said(message) = close-lines(message, sizes.body)

// The allowed moves and the forbidden ones, each as a scene and its caption. A pond has no room
// beyond its ends, so nothing shows a move off it.
#let moves((rules, words)) = {
  let stays-on-pond(never) = never.picture.to <= never.picture.cells.marks.len()
  let crossed(never) = (moving(never.picture, crossed: true), never.caption)
  (
    allowed: (
      (moving(rules.slides.first()), words.slide),
      (moving(rules.jumps.first()), words.jump + script.space + words.stays),
    ),
    forbidden: rules.forbidden.filter(stays-on-pond).map(crossed),
  )
}

// For each panel, the widths of its moves, which add up to `free`. The longer a caption is, the
// more it gets of the width that the pictures leave, so that all have about the same number of
// lines.
#let move-widths(panels, cell, free) = {
  let needs(lines, (scene, words)) = {
    max(scene.span * cell, measure(text(size: sizes.body, words)).width / lines + word-room)
  }
  let widths-at(lines) = panels.map(moves => moves.map(needs.with(lines)))
  let least = widths-at(caption-lines.find(lines => widths-at(lines).flatten().sum() <= free))
  let stretch = free / least.flatten().sum()
  least.map(widths => widths.map(width => width * stretch))
}

// The allowed and the forbidden moves side by side, in two panels of one height.
#let rules-strip(data, cell) = {
  let panels = moves(data).values()
  let gutters = panels.map(moves => (moves.len() - 1) * gutter)
  let free = turned-width - apart - panels.len() * 2 * panel-inset.x - gutters.sum()
  let widths = move-widths(panels, cell, free)
  let inner-widths = widths.zip(gutters).map(((widths, gutters)) => widths.sum() + gutters)

  let one-move(((scene, words), width)) = {
    let shown = align(center, (scene.draw)(cell))
    column(spacing: above-caption, shown, caption(words, sizes.body, width))
  }
  let bodies = for (moves, widths, inner) in panels.zip(widths, inner-widths) {
    (set-once(beside(widths, ..moves.zip(widths).map(one-move)), inner),)
  }
  let height = max(..bodies.map(inside => inside.height)) + 2 * panel-inset.y + unit
  let framed((inside, look)) = panel(height: height, inset: panel-inset, ..look, inside.body)
  let outer-widths = inner-widths.map(inner => inner + 2 * panel-inset.x)
  beside(outer-widths, spacing: apart, ..bodies.zip(panel-looks.values()).map(framed))
}

// A small picture, and a note that begins with its heading.
#let note(art, name, words, inside: none) = beside-centered(
  (icon, 1fr),
  spacing: apart,
  block(width: icon, height: aspect(art) * icon, place-art(art, 0pt, 0pt, icon) + inside),
  text(size: sizes.body, par(
    leading: label-leading,
    bold(fill: pond, name) + script.space + rich(words),
  )),
)

#let stuck-note(words) = {
  let inside = place(center + horizon, frog("A", 1, icon-frog))
  note("again", words.blocked, words.again, inside: inside)
}

#let solved-note(words) = note("star", words.solved, words.question)

// The place beside the counters for the advice on cutting them out.
#let advice-place(data) = {
  let side = data.counter * 1mm
  let left = data.board.counters.len() * side + apart
  (left: left, width: turned-width - left, height: side - unit)
}

// The counters along the lower edge, with any `advice` beside them. Their upper cut runs across the
// sheet.
#let counters(data, advice) = {
  let (side, counters) = (data.counter * 1mm, data.board.counters)
  let (left, width, height) = advice-place(data)
  let body = {
    place(tiles(counters, side, side, false))
    place(line(start: (0pt, 0pt), length: turned-width, stroke: cut))
    place(line(start: (0pt, side), length: counters.len() * side, stroke: cut))
    place(dx: left, dy: unit, slot(width: width, height: height, align(horizon, as-read(advice))))
  }
  unmirrored(block(width: turned-width, height: side, body))
}

// A turned `page` with the pond between the blocks `above` and `below`, and whether all that
// `fits`.
#let pond-page(data, above, below, lacks-room: false) = {
  let (words, piece) = (data.words, whole-piece(data.board, data.cell * 1mm) + (title: none))
  let (width, height) = room(words.name, turned: true)
  let (above, below) = (above, below).map(blocks => blocks.map(body => set-once(body, width)))
  let (others, least) = (above + below, least-height(piece, words, width))

  // The gaps take half of the spare height, within their limits, and the pond takes the rest.
  let spare = height - unit - least - others.map(other => other.height).sum()
  let spacing = clamp(spare / others.len() / 2, gap.least, gap.most)
  let growth = spare - others.len() * spacing
  // The pictures of the start and the goal grow first, before the pond's spaces do.
  let slack = max(0pt, growth - small-pad.least / 2)

  let draw(_) = {
    let water = draw-pond(piece, words, data.ways, width, least + max(0pt, growth), slack)
    let bodies(blocks) = blocks.map(other => other.body)
    column(spacing: spacing, ..bodies(above), unmirrored(water), ..bodies(below))
  }
  (
    page: make-page(name: words.name, turned: true, cuts: true, lacks-room: lacks-room, draw: draw),
    fits: growth >= 0pt,
  )
}

// The title at the start of the line, and the first sentences beside it. It is none if the title
// does not fit there in whole words and in type of the `least` size.
#let head-beside(data, least) = {
  let (width, height) = (title-share * turned-width, sizes.title-height)
  let title = fitted-title(data.rules.title, sizes, width, height, least: least, may-split: false)
  if title != none { beside-centered((width, 1fr), title, pad(y: unit, said(data.words.lead))) }
}

// A long title across the sheet, above the first sentences. It is none if it needs more than
// `height`.
#let head-across(data, height) = {
  let title = fitted-title(data.rules.title, sizes, turned-width, height)
  if title != none { column(spacing: near, title, pad(bottom: unit, said(data.words.lead))) }
}

// The whole game under `head`, with the largest pictures of the rules that fit. Returns as
// `pond-page`.
#let game-page(data, head) = {
  let words = data.words
  let notes = beside-centered(
    (stuck-share * turned-width, 1fr),
    stuck-note(words),
    solved-note(words),
  )
  let below = (notes, counters(data, said(words.cut)))
  let page-with(cell) = {
    pond-page(
      data,
      (head, rules-strip(data, cell)),
      below,
      lacks-room: head == none,
    )
  }
  page-with(first-or-last(rule-cells, cell => page-with(cell).fits))
}

// The game on one sheet. A title stands beside the first sentences if it is as large as a heading
// there, and else across the sheet.
#let one-sheet(data) = {
  let head = head-beside(data, sizes.heading)
  if head != none { return game-page(data, head).page }
  for height in long-title-heights {
    let head = head-across(data, height)
    if head == none { continue }
    let (page, fits) = game-page(data, head)
    if fits { return page }
  }
  // Where the sheet has no line to spare, small type beside the sentences may still hold the title.
  game-page(data, head-beside(data, sizes.small)).page
}

// The rules and some `notes` on an upright sheet, with the largest pictures that fit it.
#let rules-pages(data, notes) = {
  let title = fitted-title(data.rules.title, sizes, upright-width, sizes.title-height)
  let head = column(title, said(data.words.lead))
  let pages-with(cell) = {
    let line-of(moves) = gallery(moves, cell, sizes.body, upright-width - 2 * panel-inset.x)
    let panels = for (kind, moves) in moves(data) {
      let lines = column(spacing: paragraph, ..moves.chunks(2).map(line-of))
      (panel(inset: panel-inset, ..panel-looks.at(kind), lines),)
    }
    let blocks = panels + notes
    flow(data, head, blocks, gap: paragraph, head-gap: paragraph, lacks-room: title == none)
  }
  pages-with(first-or-last(rule-cells, cell => pages-with(cell).len() == 1))
}

// The rules, and then the pond. Advice that is too long for its place beside the counters stands
// above them, and the note that it displaces follows the rules.
#let two-sheets(data) = {
  let (stuck, solved) = (stuck-note(data.words), solved-note(data.words))
  let (advice, (width, height)) = (said(data.words.cut), advice-place(data))
  let (notes, below) = if height-of(advice, width) <= height {
    ((stuck,), (solved, counters(data, advice)))
  } else {
    ((stuck, solved), (advice, counters(data, none)))
  }
  (..rules-pages(data, notes), pond-page(data, (), below).page)
}

#let lay-out(data) = if sizes.side-by-side { (one-sheet(data),) } else { two-sheets(data) }
