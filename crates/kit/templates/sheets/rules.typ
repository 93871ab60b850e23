// The players' rules, as a sheet or as a poster.
//
// A piece has a `height` and a function `draw`. Only its words are measured, since the heights of its
// pictures follow from the width of a cell.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow, arrow-head, way-sign
#import "../parts/art.typ": place-art
#import "../parts/counter.typ": frog, frog-aspect
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": *
#import "../parts/scenes.typ"
#import "../parts/title.typ": fitted-title

#let scale = if poster != none { poster } else { sizes }
#let space = if poster == none { 2.3 } else { 2.8 } * scale.unit
#let across = if scale.side-by-side { 4 } else { 2 }

// The room for the arrow from the start to the goal, and the share of it that the arrow takes.
#let onward-room = 14 * unit
#let onward-share = 0.6
#let star = 6 * scale.unit

// The narrowest cell with which the start and the goal still stand side by side.
#let least-paired-cell = 1.15 * least-cell

// The start and the goal shrink no further than this, and so keep their frogs.
#let least-row-share = 0.92

// The largest type, as a share of a cell, in which a number of two digits fits under it.
#let number-share = 0.55

// In cells: the least space between two scenes, and what a caption adds to its scene's share of the width.
#let scene-gap = 0.35
#let caption-room = 3

// From the most pleasing to the most compact: the width of a pictured cell, the type of captions,
// and the space that a heading has above it besides the usual one.
#let settings = (
  (1, scale.body, 0.8),
  (0.94, scale.body, 0.6),
  (0.92, (scale.body + scale.small) / 2, 0.5),
  (0.92, scale.small, 0.3),
  (0.82, scale.small, 0),
).map(((share, size, air)) => (share: share, cell: share * scale.example-cell, size: size, air: air * space))

#let stacked(spacing, ..pieces) = (
  height: pieces.pos().map(one => one.height + spacing).sum() - spacing,
  draw: () => column(spacing: spacing, ..pieces.pos().map(one => (one.draw)())),
)

#let running-text(message, width) = piece(text(size: scale.body, par(leading: tight-leading, rich(message))), width)

#let masthead(data, width, title) = {
  let facts = (bold(data.words.players), data.time, data.words.bring)
  let facts = if scale.side-by-side { text(size: scale.body, par(facts.join(" · "))) } else { text(size: scale.small, par(facts.join("\n"))) }
  column(spacing: 0.8 * space, title, facts)
}

// The start and the goal: side by side if their cells can be wide enough, else one under the other.
// Their labels stand before them where that leaves the cells as wide, and else above.
#let start-and-goal(data, width, most-cell) = {
  let (count, label) = (data.start.marks.len(), words => as-drawn(bold(size: scale.body, words)))
  let width = width - star
  let half = (width - onward-room) / 2
  let side-by-side = scale.side-by-side and half / count >= least-paired-cell
  let (own, lead) = (if side-by-side { half } else { width }, widest((data.words.start, data.words.goal), style: label) + space)
  let has-lead = (own - lead) / count >= if side-by-side { most-cell } else if scale.side-by-side { least-cell } else { most-cell }
  let (lead, above) = if has-lead { (lead, 0pt) } else { (0pt, words-height * scale.body + 0.7 * space) }
  let cell = min((own - lead) / count, most-cell)
  let frogs = cell >= least-frog-cell
  let (row-height, size) = (cell-height(cell, frogs), clamp(number-share * cell, sizes.small, scale.small))
  let height = above + row-height + 0.6 * space + cap-height * size
  let shown(name, row, is-goal) = block(width: lead + count * cell, height: height, {
    place(top + if has-lead { end } else { center }, dx: if has-lead { (count * cell + space) * if mirrored { 1 } else { -1 } } else { 0pt }, dy: if has-lead { (row-height - cap-height * scale.body) / 2 } else { 0pt }, label(name))
    place(top + left, dx: if mirrored { 0pt } else { lead }, dy: above, numbered-row(row, cell, 0.6 * space, star: if is-goal { star }, style: text.with(size: size, fill: quiet)))
  })
  let both() = (shown(data.words.start, data.start, false), shown(data.words.goal, data.goal, true))
  if not side-by-side { return (height: 2 * height + space, draw: () => align(center, column(spacing: space, ..both()))) }
  (height: height, draw: () => {
    let onward = pad(top: above + (row-height - arrow-head) / 2, x: (1 - onward-share) / 2 * onward-room, arrow(1, onward-share * onward-room))
    align(center, stack(dir: ltr, ..both().intersperse(align(top, onward))))
  })
}

#let ways(words, width) = {
  let signs = (("A", words.way-a), ("B", words.way-b)).map(((side, words)) => {
    text(size: scale.body, way-sign(side, rich(words), 7 * scale.unit, head: 3 * scale.unit))
  })
  // A stands at the left, and so is read last where prose is mirrored.
  piece(if scale.side-by-side { beside(2 * (width / 2,), spacing: 0pt, ..if mirrored { signs.rev() } else { signs }) } else { column(spacing: 1.5 * space, ..signs) }, width)
}

// A panel of scenes, each above its caption. `stamp` is drawn over its top left corner.
#let gallery(items, width, (cell, size, ..), stamp: none, divided: false, equal: false, ..look) = {
  let inset = (x: 0pt, top: 1.2 * space, bottom: 1.2 * space)
  let shares = items.map(item => if equal { 1 } else { item.scene.span + caption-room })
  let widths = shares.map(share => share / shares.sum() * width)
  let cell = min(cell, ..items.zip(widths).map(((item, own)) => own / (item.scene.span + scene-gap)))
  let captions = items.zip(widths).map(((item, own)) => {
    set-once(caption(item.words, size, own - 1.4 * space, number: item.at("number", default: none)), own)
  })
  let height = scenes.scene-height * cell + space + max(..captions.map(one => one.height))
  (height: height + inset.top + inset.bottom, draw: () => panel(inset: inset, ..look, {
    beside(widths, spacing: 0pt, ..items.zip(captions).map(((item, words)) => {
      column(spacing: space, align(center, (item.scene.draw)(cell)), words.body)
    }))
    stamp
    if divided { dividers(widths, height + inset.top + inset.bottom, dy: -inset.top) }
  }))
}

// Each topic is its heading, then pieces that may be parted between sheets.
#let topics(data, width, setting) = {
  let words = data.words
  let galleries(items, count, ..look) = stacked(space, ..items.chunks(count).map(items => gallery(items, width, setting, ..look)))
  let item(scene, words) = (scene: scene, words: words)

  let allowed = ((data.slides, words.slide), (data.jumps, words.jump)).map(((both, words)) => item(scenes.pair(both.map(scenes.moving)), words))
  let tick = place-art("tick", if mirrored { width - 4 * space } else { 0.8 * space }, -0.4 * space, 3.2 * space)
  let nevers = data.forbidden.map(never => item(scenes.moving(never.picture, crossed: true), never.caption))
  let routine = (scenes.saying, scenes.checking, scenes.making, scenes.writing)
    .zip(data.routine, (words.say, words.check, words.move, words.write), range(1, 5))
    .map(((draw, shown, words, number)) => item(draw(shown), words) + (number: number))
  let blocked = (
    item(scenes.stuck(data.stuck), words.stuck),
    item(scenes.starting-again(data.again), words.again),
    item(scenes.practicing(data.practice, data.earlier), words.practice),
  )
  // In large print the pictures fill two sheets, and the aim leaves room for words on the one before.
  let (fair, compare) = (words.fair, words.compare).map(message => running-text(message, width))
  let words-first = not scale.side-by-side and poster == none
  let plain = (fill: none, divided: true)
  (
    (data.aim, stacked(1.3 * space, start-and-goal(data, width, max(setting.share, least-row-share) * scale.row-cell), ways(words, width)), ..if words-first { (fair, compare) }),
    (
      words.moves,
      galleries(allowed, quo(across, 2), stamp: tick, stroke: thick + pond),
      galleries(nevers, across, fill: none, stroke: thick + stop),
      ..if not words-first { (fair,) },
    ),
    (words.routine, galleries(routine, across, equal: true, ..plain)),
    (
      words.blocked,
      if scale.side-by-side { galleries(blocked, across, ..plain) } else {
        stacked(space, ..(blocked.slice(0, 1), blocked.slice(1)).map(items => galleries(items, across, ..plain)))
      },
      ..if not words-first { (compare,) },
    ),
  )
}

#let lay-out(data) = {
  let width = room(data.words.name).width
  let frogs = direction.pairs().map(((side, way)) => frog(side, way, scale.ornament-height / frog-aspect))
  let title = fitted-title(data.title, scale, width, scale.title-height, frogs, scale.ornament-height / frog-aspect)
  let head = masthead(data, width, title)

  let pages(setting) = {
    // A heading stays with its first piece, and has more space above it than other pieces.
    let pieces = for (heading, first, ..rest) in topics(data, width, setting) {
      let opening = stacked(space, piece(subheading(heading, size: scale.heading), width), first)
      ((height: opening.height + setting.air, draw: () => v(setting.air) + (opening.draw)()), ..rest)
    }
    flow-pieces(data, head, pieces, gap: space, most-gap: 4 * space, head-gap: space)
  }
  let best = pages(settings.first())
  for setting in settings.slice(1) {
    if best.len() == 1 { break }
    let tried = pages(setting)
    if tried.len() < best.len() { best = tried }
  }
  best.map(one => one + (lacks-room: title == none))
}
