// The host's answers to the exit ticket, and what students' answers show.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/pads.typ": pads
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, from-one
#import "../parts/scenes.typ": gallery, moving

#let cell = 10 * unit

// The width of what a student might write, beside 1fr for the next question.
#let said-share = 1.6fr

#let answer(number, name, ..blocks) = column(step(number, sizes.small, subheading(name, size: sizes.body)), ..blocks)

#let said(data, level) = {
  let sentences = (level.stuck, level.tip, ..if data.predicts { (level.count,) })
  column(..sentences.enumerate(start: 2).map(((number, words)) => item(bold(str(number)), para(words))))
}

#let levels(data) = {
  let words = data.words
  let lead = column(subheading(words.levels), para(words.examples))
  if not sizes.side-by-side {
    let apart-level(level) = panel(column(bold(level.name), said(data, level), bold(words.next), para(level.next)))
    return (column(spacing: far, lead, apart-level(data.levels.first())), ..data.levels.slice(1).map(apart-level))
  }
  (column(spacing: paragraph, lead, table(
    columns: (auto, said-share, 1fr),
    inset: (x: near, y: 1.4 * near),
    stroke: (x: none, y: outline),
    fill: (_, y) => if y == 0 { wash(mist) },
    table.header(..(words.level, words.said, words.next).map(bold)),
    ..data.levels.map(level => (bold(level.name), said(data, level), para(level.next))).flatten(),
  )),)
}

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let verdict(one) = "*" + if one.allowed { data.ticket.yes } else { data.ticket.no } + script.full-stop + "*" + script.space + one.answer
  let stuck = picture(data.stuck.alt, column(spacing: near, pads(data.stuck.marks, cell), cell-numbers(from-one(data.stuck.marks.len()), cell)))
  let blocks = (
    answer(1, words.allowed, gallery(data.asked.map(one => (moving(one.picture), verdict(one))), cell, sizes.small, width)),
    answer(2, words.stuck, grid(columns: (auto, 1fr), column-gutter: gutter, align: horizon, stuck, para(data.reasons))),
    answer(3, words.tip, para(words.tip-answer)),
    ..if data.predicts { (answer(4, words.count, para(words.count-answer)),) },
    ..levels(data),
  )
  flow(data, title-bar(words.name), blocks)
}
