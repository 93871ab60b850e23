// The host's answers to the challenges, each after a nudge to give first.

#import "../theme.typ": *
#import "../parts/arrow.typ": move-arrow
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells
#import "../parts/tally.typ": boxes, narrow
#import "../parts/trap.typ": bracketed

#let cell = 6.5 * unit

// The height of the arrow above a row.
#let lane = 4.5 * unit

// The blocks of one answer. It stays on one sheet, but in large type it may run on after any paragraph.
#let answer(number, name, nudge, ..rest) = {
  let head = column(step(number, sizes.small, subheading(name, size: sizes.body)), text(
    fill: pond,
    para(nudge),
  ))
  let (first, ..others) = rest.pos()
  let blocks = (column(spacing: paragraph, head, first), ..others)
  if sizes.side-by-side { (column(spacing: paragraph, ..blocks),) } else { blocks }
}

// How a math circle spends its time.
#let order((words, order)) = panel(inset: paragraph, column(
  subheading(words.order, size: sizes.body),
  ..order.map(para),
))

// For each size, its number of routes and who moves in one of them.
#let movers((words, compared)) = {
  let line((size, count, runs)) = (size, count, picture(runs.alt, unmirrored(runs.marks)))
  let columns = (narrow(words.size), narrow(words.count), 1fr)
  boxes((words.size, words.count, words.runs), compared.map(line), auto, columns: columns)
}

// A row with the arrow of a slide, and then the row that this leads to, with its trap marked.
#let bad-slide(words, (before, from, to, after, first, length)) = grid(
  columns: 3,
  column-gutter: apart,
  picture(before.alt, block(move-arrow(from, to, cell, lane) + cells(before.marks, cell))),
  v(lane) + block(height: cell, align(horizon, words.proof-trap)),
  v(lane) + bracketed(after, first, length, cell),
)

// The number of routes for one frog against more and more.
#let lone-counts((words, lone)) = {
  boxes((words.size, ..lone.map(array.first)), ((words.count, ..lone.map(array.last)),), auto)
}

// A row that is like a smaller start, beside what follows from that.
#let smaller((row, caption)) = grid(
  columns: (auto, 1fr),
  column-gutter: apart,
  align: horizon,
  picture(row.alt, cells(row.marks, cell)), para(caption),
)

#let lay-out(data) = {
  let words = data.words
  let (not-jumping, wrong-side) = data.bad-slides.map(bad-slide.with(words))
  let blocks = (
    ..if data.order != () { (order(data),) },
    answer(1, words.stuck, words.stuck-nudge, para(words.stuck-why), para(words.stuck-early)),
    answer(2, words.method, words.method-nudge, para(words.method-how), para(words.method-why)),
    answer(3, words.routes, words.routes-nudge, para(words.routes-count), movers(data)),
    answer(
      4,
      words.proof,
      words.proof-nudge,
      para(words.proof-choice),
      column(spacing: near, para(words.proof-jump), not-jumping),
      column(spacing: near, para(words.proof-slides), wrong-side),
      para(words.proof-checked),
    ),
    answer(
      5,
      words.pattern,
      words.pattern-nudge,
      ..(words.pattern-what, words.pattern-ends, words.pattern-why).map(para),
    ),
    answer(
      6,
      words.lone,
      words.lone-nudge,
      lone-counts(data),
      para(words.lone-why),
      ..data.smaller.map(smaller),
    ),
  )
  flow(data, title-bar(words.name), blocks.flatten())
}
