// The players' rules, as a sheet or as a poster.

#import "../theme.typ": *
#import "../parts/counter.typ": frog, frog-aspect
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": *
#import "../parts/title.typ": fitted-title

#let scale = read-scale(theme.rules-scale)
#let space = 3 * scale.unit
#let title-height = if scale.columns == 1 { 30mm } else { 14mm }

#let masthead(data, width) = {
  let words = data.words
  let pair = stack(dir: ltr, spacing: near, ..("A", "B").map(side => frog(side, 0.9 * calc.min(title-height, 22mm) / frog-aspect)))
  let facts = (bold(words.players), words.time, words.bring)
  column(
    spacing: 0.8 * space,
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
  let cell = calc.min(if side-by-side { beside } else { width / count }, if scale.columns == 2 { 13 } else { 16 } * scale.unit)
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
    align(center, column(spacing: if scale.columns == 2 { 0.6 } else { 1.3 } * space, start, goal))
  }
}

#let example(shown, cell, crossed: false) = {
  // A move off the row needs room beside the cells.
  let width = calc.max(shown.cells.len(), shown.to) * cell
  picture(shown.alt, block(width: width, stack(
    move-arrow(shown.from, shown.to, cell, 0.58 * cell, crossed: crossed),
    cells(shown.cells, cell, frogs: true),
  )))
}

// A line of pictures, each above its caption. `shares` say how they divide the width.
#let gallery(items, shares, width, ..look) = {
  let inset = (x: 0.5 * space, top: 0.5 * space, bottom: 1.1 * space)
  let widths = shares.map(share => share / shares.sum() * (width - 2 * inset.x))
  panel(inset: inset, ..look, grid(
    columns: widths,
    row-gutter: 0.9 * space,
    align: center,
    ..items.map(item => item.pictures),
    ..items.zip(widths).map(((item, width)) => caption(item.words, scale.body, width - space)),
  ))
}

#let allowed(data, cell, width) = {
  let kinds = ((data.slides, data.words.slide), (data.jumps, data.words.jump))
  let items = kinds.map(((both, words)) => (
    pictures: stack(dir: ltr, spacing: 2 * space, ..both.map(shown => example(shown, cell))),
    words: words,
  ))
  items.chunks(scale.columns).map(items => gallery(items, (5, 6).slice(0, items.len()), width))
}

#let forbidden(data, cell, width) = data.forbidden.chunks(2 * scale.columns).map(items => gallery(
  items.map(item => (pictures: example(item.picture, cell, crossed: true), words: item.caption)),
  items.map(item => 3 + calc.max(item.picture.cells.len(), item.picture.to)),
  width,
  fill: none,
  stroke: thin + stop,
))

// `ease` is 1 where the words leave room for larger pictures and spaces, and 0 where they do not.
#let blocks(data, width, ease) = {
  let words = data.words
  let (cell, air) = ((11 + ease * if scale.columns == 2 { 1.5 } else { 2.5 }) * scale.unit, (1.1 + 0.3 * ease) * space)
  let topic(words, ..blocks) = column(spacing: air, subheading(words, size: scale.heading), ..blocks)
  let ways = grid(
    columns: scale.columns * (1fr,),
    gutter: space,
    way-sign("A", para(words.way-a), length: 8 * scale.unit, head: space),
    way-sign("B", para(words.way-b), length: 8 * scale.unit, head: space),
  )
  let steps = (words.say, words.check, words.move, words.write).enumerate(start: 1)
  let routine = topic(words.routine, ..steps.map(((number, words)) => step(number, scale.small, para(words))))
  let blocked = topic(words.blocked, para(words.blocked-means))
  let compare = topic(words.compare, para(words.compare-how))
  let aim = topic(words.aim, start-and-goal(data, width), ways)
  let (moves, nevers) = (allowed(data, cell, width), forbidden(data, cell, width))
  let fair = par(rich(words.fair) + " " + rich(words.facing))
  let all = if scale.columns == 2 {
    let second = column(spacing: 1.5 * air, blocked, compare)
    (aim, topic(words.moves, column(spacing: 0.8 * space, ..moves, ..nevers), fair), grid(columns: (1fr, 1fr), column-gutter: gutter, routine, second))
  } else {
    (aim, fair, topic(words.moves, ..moves), column(spacing: air, ..nevers), routine, blocked, compare)
  }
  all.map(text.with(size: scale.body))
}

#let sheet(data) = {
  let width = room(data.words.name).width
  let pages(ease) = flow(data, masthead(data, width), blocks(data, width, ease), gap: 1.5 * space, most-gap: 4 * space)
  fewest-pages(pages, 1, 0)
}
