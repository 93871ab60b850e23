// The players' rules, as a sheet or as a poster.

#import "../theme.typ": *
#import "../parts/counter.typ": frog, frog-aspect
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": *
#import "../parts/title.typ": fitted-title

#let scale = read-scale(theme.rules-scale)
#let space = 3 * scale.unit
#let example-cell = 11.5 * scale.unit
#let arrow-lane = 6.5 * scale.unit
#let title-height = if scale.columns == 1 { 30mm } else { 14mm }

#let topic(words, ..blocks) = column(spacing: 1.1 * space, subheading(words, size: scale.heading), ..blocks)

#let masthead(data, width) = {
  let words = data.words
  let pair = stack(dir: ltr, spacing: near, ..("A", "B").map(side => frog(side, 13 * unit / frog-aspect)))
  let facts = (bold(words.players), words.time, words.bring)
  column(
    spacing: 0.6 * space,
    fitted-title(data.title, data.title-fonts, scale, width, title-height, pair),
    text(size: if scale.columns == 1 { scale.small } else { scale.body }, {
      if scale.columns == 1 { column(spacing: 0.58em, ..facts.map(par)) } else { par(facts.join(" · ")) }
    }),
  )
}

// The start and the goal: side by side if their cells can be wide enough, else one under the other.
#let start-and-goal(data, width) = {
  let (count, between) = (data.start.len(), 11 * unit)
  let beside = (width - between) / 2 / count
  let side-by-side = scale.columns == 2 and beside >= 1.3 * least-cell
  let cell = calc.min(if side-by-side { beside } else { width / count }, 12.5 * scale.unit)
  let frogs = cell >= least-frog-cell
  let size = calc.max(sizes.small, calc.min(scale.small, 0.55 * cell))
  let shown(label, row) = column(
    spacing: 0.6 * space,
    bold(label),
    picture(row, column(spacing: 0.5 * space, cells(row, cell, frogs: frogs), cell-numbers(count, cell, size: size))),
  )
  let (start, goal) = (shown(data.words.start, data.start), shown(data.words.goal, data.goal))
  if side-by-side {
    grid(columns: (1fr, between, 1fr), align: center + horizon, start, arrow(1, 0.6 * between), goal)
  } else {
    align(center, column(spacing: 0.6 * space, start, goal))
  }
}

#let example(shown, crossed: false, cell: example-cell) = {
  // A move off the row needs room beside the cells.
  let width = calc.max(shown.cells.len(), shown.to) * cell
  picture(shown.alt, block(width: width, align(left, stack(
    move-arrow(shown.from, shown.to, cell, arrow-lane, crossed: crossed),
    cells(shown.cells, cell, frogs: true),
  ))))
}

// Panels of one height, each with pictures above a caption.
#let panels(items, widths, width) = {
  let bodies = items.map(((pictures, caption)) => align(center, column(spacing: 0.9 * space, pictures, para(caption))))
  let inset = (x: 0.7 * space, top: 0.5 * space, bottom: 1.05 * space)
  let widths = widths.map(share => share / widths.sum() * (width - space * (items.len() - 1)))
  let height = calc.max(..bodies.zip(widths).map(((body, width)) => height-of(panel(body, inset: inset), width)))
  grid(columns: widths, column-gutter: space, ..bodies.map(body => panel(body, inset: inset, height: height)))
}

#let allowed(data, width) = {
  let kinds = ((data.slides, data.words.slide), (data.jumps, data.words.jump))
  let items = kinds.map(((both, caption)) => (stack(dir: ltr, spacing: 2 * space, ..both.map(example)), caption))
  if scale.columns == 2 { (panels(items, (5, 6), width),) } else { items.map(item => panels((item,), (1,), width)) }
}

#let forbidden(data) = data.forbidden.chunks(2 * scale.columns).map(items => grid(
  columns: items.len() * (1fr,),
  column-gutter: near,
  align: center,
  ..items.map(item => column(spacing: 0.9 * space, example(item.picture, crossed: true), para(item.caption))),
))

#let sheet(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let ways = grid(
    columns: scale.columns * (1fr,),
    gutter: space,
    way-sign("A", para(words.way-a), length: 9 * scale.unit, head: space),
    way-sign("B", para(words.way-b), length: 9 * scale.unit, head: space),
  )
  let steps = (words.say, words.check, words.move, words.write).enumerate(start: 1)
  let routine = topic(words.routine, ..steps.map(((number, words)) => step(number, 0.9 * scale.body, para(words))))
  let blocked = topic(words.blocked, para(words.blocked-means))
  let compare = topic(words.compare, para(words.compare-how))
  let (first-move, ..other-moves) = allowed(data, width)
  let blocks = (
    topic(words.aim, start-and-goal(data, width), ways),
    topic(words.moves, first-move),
    ..other-moves,
    ..forbidden(data),
    par(rich(words.fair) + " " + rich(words.facing)),
    ..if scale.columns == 2 {
      (grid(columns: (1fr, 1fr), column-gutter: gutter, routine, column(spacing: 1.5 * space, blocked, compare)),)
    } else {
      (routine, blocked, compare)
    },
  )
  let blocks = blocks.map(text.with(size: scale.body))
  flow(data, masthead(data, width), blocks, gap: 1.1 * space, most-gap: 3 * space)
}
