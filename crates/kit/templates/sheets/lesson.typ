// The host's plan for a lesson.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let paragraph-space = 3.1 * unit

// The rings of the numbered lines need more.
#let line-space = 3.7 * unit

#let topic(name, spacing: paragraph-space, ..blocks) = column(spacing: spacing, subheading(name, size: sizes.body), ..blocks)

#let span(from, to) = text(dir: ltr, if from == to { str(from) } else { str(from) + "–" + str(to) })

#let timetable(data) = table(
  columns: (auto, 1fr, auto),
  align: (x, _) => if x == 1 { start } else { center },
  inset: (x: near, y: 0.9 * near),
  stroke: (x: none, y: outline),
  fill: (_, y) => if y == 0 { wash(mist) },
  table.header(..(data.words.minutes, data.words.what, data.words.pages).map(bold)),
  ..data.parts.map(part => (bold(span(part.from, part.to)), rich(part.what), if part.pages == none { [] } else { span(..part.pages) })).flatten(),
)

#let lay-out(data) = {
  let words = data.words
  let lines = (words.act-goal, words.act-slide, words.act-jump, words.act-never, words.act-team)
  let spoken = panel(stroke: thick + pond, topic(words.act, spacing: line-space, ..lines.enumerate(start: 1).map(((number, line)) => step(number, sizes.small, para(line)))))
  let changes = column(spacing: paragraph-space, para(words.shorter), para(data.longer))
  let blocks = (
    par(rich(data.ages) + script.space + rich(words.practice)),
    topic(words.prepare, ..data.prepare.filter(words => words != "").map(para)),
    ..if sizes.side-by-side { (column(spacing: paragraph-space, timetable(data), changes),) } else { (timetable(data), changes) },
    spoken,
    topic(words.help, ..(words.help-ask, words.help-stuck, data.early).map(para)),
    topic(words.closing, para(words.closing-ask)),
  )
  flow-closely(data, title-bar(words.name), blocks, gap: 1.6 * near, most-gap: 1.5 * far, head-gap: 1.6 * near)
}
