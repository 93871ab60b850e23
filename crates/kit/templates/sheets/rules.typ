// The players' rules, as a sheet or as a poster.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow, arrow-head, move-arrow, way-sign
#import "../parts/counter.typ": frog, frog-aspect
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": *
#import "../parts/title.typ": fitted-title

#let scale = if poster != none { poster } else { sizes }
#let space = 3 * scale.unit
#let columns = if scale.side-by-side { 2 } else { 1 }

#let example-cell = (tight: 11 * scale.unit, eased: scale.example-cell)

// The space between the parts of a topic.
#let topic-space = (tight: 1.1 * space, eased: 1.4 * space)

// The height of an arrow's lane, as a share of a cell.
#let lane-share = 0.58

// The room for the arrow from the start to the goal, and the share of it that the arrow takes.
#let onward-room = 11 * unit
#let onward-share = 0.6

// The narrowest cell with which the start and the goal still stand side by side.
#let least-paired-cell = 1.3 * least-cell

// The largest type, as a share of a cell, in which a number of two digits fits under it.
#let number-share = 0.55

// How the slides and the longer jumps divide the width.
#let move-shares = (5, 6)

// In cells: the least space between two forbidden moves, and what a caption adds for each column.
#let picture-gap = 0.7
#let caption-room = 1.5

#let masthead(data, width) = {
  let words = data.words
  let frogs = direction.pairs().map(((side, way)) => frog(side, way, scale.ornament-height / frog-aspect))
  let pair = stack(dir: ltr, spacing: near, ..frogs)
  let facts = (bold(words.players), words.time, words.bring)
  column(
    spacing: 0.8 * space,
    fitted-title(data.title, scale, width, scale.title-height, pair),
    if scale.side-by-side { text(size: scale.body, par(facts.join(" · "))) } else { text(size: scale.small, par(facts.join("\n"))) },
  )
}

// The start and the goal: side by side if their cells can be wide enough, else one under the other.
#let start-and-goal(data, width) = {
  let (count, between) = (data.start.len(), onward-room)
  let half = (width - between) / 2
  let side-by-side = scale.side-by-side and half / count >= least-paired-cell
  let cell = calc.min(if side-by-side { half } else { width } / count, scale.row-cell)
  let frogs = cell >= least-frog-cell
  let size = clamp(number-share * cell, sizes.small, scale.small)
  let numbers = cell-numbers(count, cell, style: text.with(size: size, fill: quiet))
  let shown(label, row) = column(
    spacing: 0.6 * space,
    bold(label),
    picture(row, column(spacing: 0.5 * space, cells(row, cell, frogs: frogs), numbers)),
  )
  let (start, goal) = (shown(data.words.start, data.start), shown(data.words.goal, data.goal))
  if side-by-side {
    let level = cap-height * scale.body + 0.6 * space + (cell-height(cell, frogs) - arrow-head) / 2
    let onward = pad(top: level, arrow(1, onward-share * between))
    beside((half, between, half), spacing: 0pt, ..(start, onward, goal).map(align.with(center)))
  } else {
    align(center, column(spacing: if scale.side-by-side { 0.6 } else { 1.3 } * space, start, goal))
  }
}

// How many cells wide an example is. A move off the row needs room beside it.
#let span(shown) = calc.max(shown.cells.len(), shown.to)

#let example(shown, cell, crossed: false) = {
  picture(shown.alt, block(width: span(shown) * cell, align(left, column(
    spacing: 0pt,
    move-arrow(shown.from, shown.to, cell, lane-share * cell, crossed: crossed),
    cells(shown.cells, cell, frogs: true),
  ))))
}

// A line of pictures, each above its caption. `shares` say how they divide the width.
#let gallery(items, shares, width, headroom: 0.5 * space, ..look) = {
  let inset = (x: 0.5 * space, top: headroom, bottom: 1.1 * space)
  let widths = shares.map(share => share / shares.sum() * (width - 2 * inset.x))
  panel(inset: inset, ..look, beside(widths, spacing: 0pt, ..for (item, width) in items.zip(widths) {
    (align(center, column(spacing: 0.9 * space, item.pictures, caption(item.words, scale.body, width - space))),)
  }))
}

#let allowed(data, cell, width) = {
  let kinds = ((data.slides, data.words.slide), (data.jumps, data.words.jump))
  let items = kinds.map(((both, words)) => (
    pictures: stack(dir: ltr, spacing: 2 * space, ..both.map(shown => example(shown, cell))),
    words: words,
  ))
  items.chunks(columns).map(items => gallery(items, move-shares.slice(0, items.len()), width))
}

#let forbidden(data, cell, width) = data.forbidden.chunks(2 * columns).map(items => {
  let lengths = items.map(item => span(item.picture))
  // Each picture keeps clear of the next, or the two would read as one row.
  let cell = calc.min(cell, width / (lengths.sum() + picture-gap * items.len()))
  gallery(
    items.map(item => (pictures: example(item.picture, cell, crossed: true), words: item.caption)),
    lengths.map(length => length + caption-room * columns),
    width,
    // A cross reaches above its arrow.
    headroom: 1.1 * space,
    fill: none,
    stroke: thick + stop,
  )
})

// `ease` is "eased" where the words leave room for larger pictures and spaces, and else "tight".
#let blocks(data, width, ease) = {
  let words = data.words
  let (cell, air) = (example-cell.at(ease), topic-space.at(ease))
  let topic(words, ..blocks) = column(spacing: air, subheading(words, size: scale.heading), ..blocks)
  let signs = (("A", words.way-a), ("B", words.way-b)).map(((side, words)) => {
    way-sign(side, rich(words), 8 * scale.unit, head: space)
  })
  let ways = if scale.side-by-side { beside(2 * (width / 2,), spacing: 0pt, ..signs) } else { column(spacing: space, ..signs) }
  let steps = (words.say, words.check, words.move, words.write).enumerate(start: 1)
  let routine = topic(words.routine, ..steps.map(((number, words)) => step(number, scale.small, para(words))))
  let blocked = topic(words.blocked, para(words.blocked-means))
  let compare = topic(words.compare, para(words.compare-how))
  let aim = topic(words.aim, start-and-goal(data, width), ways)
  let (moves, nevers) = (allowed(data, cell, width), forbidden(data, cell, width))
  let fair = par(rich(words.fair) + " " + rich(words.facing))
  let all = if scale.side-by-side {
    let second = column(spacing: 1.5 * air, blocked, compare)
    let pictures = column(spacing: 0.8 * space, ..moves, ..nevers)
    (aim, topic(words.moves, pictures, fair), beside(equal-columns(2, width), routine, second))
  } else {
    let pictures = (topic(words.moves, ..moves), column(spacing: air, ..nevers))
    // The start and the goal fill the first sheet of a poster, and leave room on any other.
    (aim, ..if poster == none { (fair, ..pictures) } else { (..pictures, fair) }, routine, blocked, compare)
  }
  all.map(text.with(size: scale.body))
}

#let lay-out(data) = {
  let width = room(data.words.name).width
  let pages(ease) = flow(data, masthead(data, width), blocks(data, width, ease), gap: 1.5 * space, most-gap: 4 * space)
  fewest-pages(pages, "eased", "tight")
}
