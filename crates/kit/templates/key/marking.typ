// The host's answers to the exit ticket: what earns each point, and what the points say.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/pads.typ": numbered-pads
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, moving

#let cell = 10 * unit

#let answer(number, name, ..blocks) = {
  column(step(number, sizes.small, subheading(name, size: sizes.body)), ..blocks)
}

// The three moves, each above its yes or no.
#let verdicts(data, width) = {
  let (yes, no) = data.ticket
  let pairs = data.asked.map(question => (moving(question.picture), verdict(question, yes, no)))
  gallery(pairs, cell, sizes.small, width)
}

// The blocked row, beside the reasons why no frog can move.
#let reasons(data) = grid(
  columns: (auto, 1fr),
  column-gutter: gutter,
  align: horizon,
  numbered-pads(data.stuck, cell), para(data.reasons),
)

#let levels((words, levels)) = column(subheading(words.levels, size: sizes.body), table(
  columns: (auto, auto, 1fr),
  inset: (x: near, y: 1.2 * near),
  stroke: (x: none, y: outline),
  fill: (_, y) => if y == 0 { wash(mist) },
  table.header(..(words.points, words.level, words.next).map(bold)),
  ..levels.map(level => (bold(level.points), bold(level.name), para(level.next))).flatten(),
))

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let blocks = (
    answer(1, words.allowed, verdicts(data, width), para(words.allowed-point)),
    answer(2, words.stuck, reasons(data), para(words.stuck-point)),
    answer(3, words.tip, para(words.tip-point), para(words.tip-none)),
    ..if data.predicts { (answer(4, words.count, para(words.count-answer)),) },
    levels(data),
  )
  flow(data, column(title-bar(words.name), para(words.lead)), blocks, gap: paragraph)
}
