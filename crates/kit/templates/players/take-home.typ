// The whole game on one turned sheet. From the top: the steps, the rules, the pond, two notes, and
// the counters with a tip. In large type the rules have an upright sheet of their own.

#import "../theme.typ": *
#import "../parts/art.typ": aspect, place-art
#import "../parts/counter.typ": cheer, frog
#import "../parts/flow.typ": flow
#import "../parts/moves.typ": *
#import "../parts/page.typ": *
#import "../parts/pond.typ": draw-pond, least-height
#import "../parts/pond-head.typ": small-pad
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": captioned, gallery, highest, leaping, moving
#import "../parts/strips.typ": whole-piece
#import "../parts/tiles.typ": tiles
#import "../parts/title.typ": fitted-title

#let upright-width = extent(theme.area, false).width
#let turned-width = extent(theme.area, true).width

// The widths to try for a pad in the pictures of the rules.
#let rule-cells = (14, 13, 12, 11, 10).map(side => side * unit)

// The heights to try for a title across the sheet: one line, one in smaller type, and two lines.
#let long-title-heights = (8mm, 6mm, 11mm, 14mm)

// The height of a long title beside the steps.
#let tall-title = 22mm

// As shares of the width: a short title, and the note for those who are stuck.
#let title-share = 0.27
#let stuck-share = 0.42

#let panel-looks = (allowed-look, forbidden-look)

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

#let steps(data) = column(spacing: 2 * near, ..for (number, words) in data.steps.enumerate(
  start: 1,
) {
  (step(number, sizes.body, said(words)),)
})

// For each of the two panels, its moves and its heading.
#let moves((rules, words)) = {
  let slide = (moving(rules.slides.first()), words.slide)
  let jump = (leaping(rules.jumps.first()), words.jump + script.space + words.stays)
  ((slide, jump), forbidden-moves(rules))
}
#let headings((words,)) = (words.allowed, words.never)

// For each panel, the widths of its moves, which add up to `free`. The longer a caption is, the
// more it gets of the width that the pictures leave, so that all have about the same number of
// lines.
#let move-widths(panels, cell, free) = {
  let needs(lines, (scene, words)) = {
    let width-of(words) = measure(text(size: sizes.body, words)).width
    // Of its words, the one with the most letters stands for the widest.
    let word = words.split(" ").sorted(key: word => word.clusters().len()).last()
    let least = if script.space == "" { 0pt } else { width-of(word) }
    max(scene.span * cell, least, width-of(words) / lines + word-room)
  }
  let widths-at(lines) = panels.map(moves => moves.map(needs.with(lines)))
  let least = widths-at(caption-lines.find(lines => widths-at(lines).flatten().sum() <= free))
  let stretch = free / least.flatten().sum()
  least.map(widths => widths.map(width => width * stretch))
}

// The allowed and the forbidden moves side by side, in two panels of one height.
#let rules-strip(data, cell) = {
  let panels = moves(data)
  let gutters = panels.map(moves => (moves.len() - 1) * paragraph)
  let free = turned-width - apart - panels.len() * 2 * panel-inset - gutters.sum()
  let widths = move-widths(panels, cell, free)
  let inner-widths = widths.zip(gutters).map(((widths, gutters)) => widths.sum() + gutters)

  // All pads are level, under the frog that leaps.
  let scenes-height = highest(panels.first(), cell)
  let one-move(((scene, words), width)) = {
    captioned(scene, words, cell, sizes.body, width, scenes-height)
  }
  let bodies = for (moves, widths, inner) in panels.zip(widths, inner-widths) {
    (set-once(beside(widths, spacing: paragraph, ..moves.zip(widths).map(one-move)), inner),)
  }
  let height = max(..bodies.map(inside => inside.height))
  let framed((name, look, width, inside)) = {
    headed-panel(name, look, width, block(height: height, inside.body), under-tab: 1.4 * unit)
  }
  let outer-widths = inner-widths.map(inner => inner + 2 * panel-inset)
  beside(
    outer-widths,
    spacing: apart,
    ..headings(data).zip(panel-looks, outer-widths, bodies).map(framed),
  )
}

// A small picture, and a note that begins with its heading.
#let note(drawing, name, words) = beside-centered(
  (icon, 1fr),
  spacing: apart,
  drawing,
  text(size: sizes.body, par(
    leading: label-leading,
    bold(fill: pond, name) + script.space + rich(words),
  )),
)

#let stuck-note((words, counts)) = {
  let drawing = block(width: icon, height: aspect("again") * icon, {
    place-art("again", 0pt, 0pt, icon)
    place(center + horizon, frog("A", 1, icon-frog))
  })
  note(drawing, words.blocked, words.again + if counts != none { script.space + words.see-tip })
}

#let solved-note(words) = note(cheer(icon), words.solved, words.question)

// The tip and the numbers of moves. They stand upside down, so that nobody reads them by chance.
#let help-box(data, width, size: sizes.body) = if data.counts != none {
  let counts = text(size: sizes.small, rich(data.counts))
  let words = (
    rich(data.words.tip) + if width < turned-width { linebreak() } else { h(gutter) } + counts
  )
  let words = text(size: size, par(leading: label-leading, words))
  let framed = block(width: width, panel(inset: size / 2, words))
  rotate(180deg, reflow: true, framed)
}

// The room beside the counters: where it begins, and its `width` and `height`.
#let side-place(data) = {
  let side = data.counter * 1mm
  let left = data.board.counters.len() * side + apart
  (left: left, width: turned-width - left, height: side)
}

#let fits-beside-counters(data, body) = {
  let (width, height) = side-place(data)
  height-of(body, width) <= height
}

// The counters along the lower edge, with `aside` beside them. That stays on the sheet when they
// are cut out.
#let counters(data, aside) = {
  let (side, counters) = (data.counter * 1mm, data.board.counters)
  let (left, width, height) = side-place(data)
  let body = {
    place(tiles(counters, side, side, false))
    for y in (0pt, side) {
      place(line(start: (0pt, y), length: counters.len() * side, stroke: cut))
    }
    place(dx: left, slot(width: width, height: height, align(horizon, as-read(aside))))
  }
  unmirrored(block(width: turned-width, height: side, body))
}

// The tip and any `advice`, as the `aside` for the counters. What does not fit there is `left-over`,
// and stands above the counters.
#let beside-counters(data, advice) = {
  let help-in = help-box.with(data, side-place(data).width)
  let help = help-in()
  let shares = (
    (aside: column(spacing: 1.3 * near, advice, help), left-over: none),
    (aside: help, left-over: advice),
    (aside: help-in(size: sizes.small), left-over: advice),
    (aside: advice, left-over: help-box(data, turned-width)),
  )
  first-or-last(shares, share => fits-beside-counters(data, share.aside))
}

// The blocks under the pond: both notes, and the counters.
#let foot(data, advice) = {
  let (aside, left-over) = beside-counters(data, advice)
  let notes = (stuck-note(data), solved-note(data.words))
  let notes = beside-centered((stuck-share * turned-width, 1fr), ..notes)
  (column(notes, left-over), counters(data, aside))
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

// The title at the start of the line, above any `advice`, and the steps beside them. It is none if
// the title does not fit `height` there, in whole words and in type of the `least` size.
#let head-beside(data, height, least, advice: none) = {
  let width = title-share * turned-width
  let title = fitted-title(data.rules.title, sizes, width, height, least: least, may-split: false)
  if title == none { return none }
  beside-centered((width, 1fr), column(spacing: 1.5 * unit, title, advice), pad(
    y: near,
    steps(data),
  ))
}

// A long title across the sheet, above the steps. It is none if it needs more than `height`.
#let head-across(data, height) = {
  let title = fitted-title(data.rules.title, sizes, turned-width, height)
  if title != none { column(spacing: near, title, pad(y: unit, steps(data))) }
}

// The whole game between `head` and `below`, with the largest pictures of the rules that fit.
// Returns as `pond-page`.
#let game-page(data, head, below) = {
  let above(cell) = (head, rules-strip(data, cell))
  let page-with(cell) = pond-page(data, above(cell), below, lacks-room: head == none)
  page-with(first-or-last(rule-cells, cell => page-with(cell).fits))
}

// The game on one sheet under a long title, which leaves the advice on cutting no room at the top.
// It takes the first place in which it is largest and the sheet still holds the game.
#let under-long-title(data) = {
  let below = foot(data, said(data.words.cut))
  let beside(least) = () => head-beside(data, tall-title, least)
  let across = long-title-heights.map(height => () => head-across(data, height))
  for make-head in (beside(sizes.heading), ..across, beside(sizes.small)) {
    let head = make-head()
    if head == none { continue }
    let (page, fits) = game-page(data, head, below)
    if fits { return page }
  }
  game-page(data, none, below).page
}

// The rules and some `notes` on an upright sheet, with the largest pictures that fit it.
#let rules-pages(data, notes) = {
  let title = fitted-title(data.rules.title, sizes, upright-width, sizes.title-height)
  let head = column(title, column(spacing: paragraph, said(data.words.cut), steps(data)))
  let pages-with((cell, across)) = {
    let line-of(moves) = gallery(moves, cell, sizes.body, upright-width - 2 * panel-inset)
    let panels = for (name, look, moves) in headings(data).zip(panel-looks, moves(data)) {
      let lines = column(spacing: paragraph, ..moves.chunks(across).map(line-of))
      (headed-panel(name, look, upright-width, lines),)
    }
    let blocks = panels + notes
    flow(data, head, blocks, gap: paragraph, head-gap: paragraph, lacks-room: title == none)
  }
  // The last resort is to have all three forbidden moves on one line.
  let tries = (..rule-cells.map(cell => (cell, 2)), (rule-cells.last(), 3))
  pages-with(first-or-last(tries, one => pages-with(one).len() == 1))
}

// The rules, and then the pond. The notes follow the rules if they have no room under the pond.
#let two-sheets(data) = {
  let (page, fits) = pond-page(data, (), foot(data, none))
  if fits { return (..rules-pages(data, ()), page) }
  let (aside, left-over) = beside-counters(data, none)
  let below = (column(left-over, counters(data, aside)),)
  let notes = (stuck-note(data), solved-note(data.words))
  (..rules-pages(data, notes), pond-page(data, (), below).page)
}

#let lay-out(data) = {
  if not sizes.side-by-side { return two-sheets(data) }
  let head = head-beside(data, sizes.title-height, sizes.heading, advice: said(data.words.cut))
  if head == none { return (under-long-title(data),) }
  let (page, fits) = game-page(data, head, foot(data, none))
  if fits { (page,) } else { two-sheets(data) }
}
