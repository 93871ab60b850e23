// The host's answers to the exit ticket, and what students' answers show.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/pads.typ": numbered-pads
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, moving

#let cell = 10 * unit

// The width of what a student might write, beside 1fr for the next question.
#let said-share = 1.6fr

#let answer(number, name, ..blocks) = column(
  step(number, sizes.small, subheading(name, size: sizes.body)),
  ..blocks,
)

// What a student at this level might write for each question from the second on.
#let said(data, level) = {
  let sentences = (level.stuck, level.tip, ..if data.predicts { (level.count,) })
  column(
    ..sentences.enumerate(start: 2).map(((number, words)) => item(bold(str(number)), para(words))),
  )
}

// The blocks on the levels of understanding: one table, or in large type a panel for each.
#let levels(data) = {
  let words = data.words
  let lead = column(subheading(words.levels), para(words.examples))
  if not sizes.side-by-side {
    let level-panel(level) = panel(column(
      bold(level.name),
      said(data, level),
      bold(words.next),
      para(level.next),
    ))
    return (
      column(spacing: far, lead, level-panel(data.levels.first())),
      ..data.levels.slice(1).map(level-panel),
    )
  }
  let all = table(
    columns: (auto, said-share, 1fr),
    inset: (x: near, y: 1.4 * near),
    stroke: (x: none, y: outline),
    fill: (_, y) => if y == 0 { wash(mist) },
    table.header(..(words.level, words.said, words.next).map(bold)),
    ..data.levels.map(level => (bold(level.name), said(data, level), para(level.next))).flatten(),
  )
  (column(spacing: paragraph, lead, all),)
}

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let judged(move) = (moving(move.picture), verdict(move, data.ticket.yes, data.ticket.no))
  let (moves, stuck) = (data.asked.map(judged), numbered-pads(data.stuck, cell))
  let blocks = (
    answer(1, words.allowed, gallery(moves, cell, sizes.small, width)),
    answer(2, words.stuck, beside-centered((auto, 1fr), stuck, para(data.reasons))),
    answer(3, words.tip, para(words.tip-answer)),
    ..if data.predicts { (answer(4, words.count, para(words.count-answer)),) },
    ..levels(data),
  )
  flow(data, title-bar(words.name), blocks)
}
