// The host's plan for a lesson.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

// The width of the labels of the comparison, beside 1fr for each team.
#let label-share = 3.4fr

#let topic(name, ..blocks) = column(subheading(name, size: sizes.body), column(spacing: paragraph, ..blocks))

#let span-text(from, to) = if from == to { str(from) } else { str(from) + "–" + str(to) }
#let span(from, to) = one-line(span-text(from, to))

// Such as "Minutes 5–20", with the two numbers kept on one line.
#let minutes((from, to)) = {
  let numbers = span-text(from, to)
  message("stage-minutes", span: numbers).split(numbers).join(one-line(numbers))
}

#let timetable(data) = table(
  columns: (auto, 1fr, auto),
  align: (x, _) => if x == 1 { start } else { center },
  inset: (x: near, y: 1.4 * near),
  stroke: (x: none, y: outline),
  fill: (_, y) => if y == 0 { wash(mist) },
  table.header(..(data.words.minutes, data.words.what, data.words.pages).map(bold)),
  ..data.parts.map(part => (bold(span(part.from, part.to)), rich(part.what), if part.pages == none { [] } else { span(..part.pages) })).flatten(),
)

// In large type each part stands under its minutes, so that the plan can run on after any of them.
#let timed(words, part) = block(width: 100%, stroke: (top: outline), inset: (top: apart), column(
  bold(minutes(part)) + if part.pages != none { h(1fr) + [#words.pages #span(..part.pages)] },
  para(part.what),
))

// A column for each team.
#let comparison(words, teams) = {
  let line(name) = (name, box(height: sizes.writing-line - 2 * near), ..(teams - 1) * ([],))
  column(
    subheading(words.compare, size: sizes.body),
    para(words.compare-how),
    form(words.compare-alt, grid(
      columns: (label-share, ..teams * (1fr,)),
      align: (x, _) => horizon + if x == 0 { start } else { center },
      inset: near,
      stroke: outline,
      fill: (_, y) => if y == 0 { wash(mist) },
      bold(words.team), ..range(1, teams + 1).map(team => bold(str(team))),
      ..(words.outcome, words.moves).map(line).flatten(),
    )),
  )
}

#let lay-out(data) = {
  let words = data.words
  let lines = (words.act-goal, words.act-slide, words.act-jump, words.act-never, words.act-team)
  let spoken = panel(stroke: thick + pond, inset: paragraph, topic(words.act, v(unit) + column(spacing: far, ..lines.enumerate(start: 1).map(((number, line)) => step(number, sizes.small, para(line))))))
  let changes = column(spacing: paragraph, para(words.shorter), para(data.longer))
  let blocks = (
    par(rich(data.ages) + script.space + rich(words.practice)),
    topic(words.prepare, ..data.prepare.map(para)),
    ..if sizes.side-by-side { (timetable(data),) } else { data.parts.map(timed.with(words)) },
    changes,
    spoken,
    topic(words.help, ..(words.help-ask, words.help-stuck, data.early).map(para)),
    topic(words.closing, para(words.closing-ask)),
    ..if data.teams != none { (comparison(words, data.teams),) },
    ..if data.standards != () { (topic(data.standards.first(), ..data.standards.slice(1).map(para)),) },
  )
  flow(data, title-bar(words.name), blocks, most-gap: 1.5 * far)
}
