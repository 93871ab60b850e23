// The host's plan for a lesson.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

// The width of the labels of the comparison, beside 1fr for each team.
#let label-share = 3.4fr

#let topic(name, ..blocks) = {
  column(subheading(name, size: sizes.body), column(spacing: paragraph, ..blocks))
}

#let span-text(from, to) = if from == to { str(from) } else { str(from) + "–" + str(to) }
#let span(from, to) = one-line(span-text(from, to))

// Such as "Minutes 5–20", with the two numbers kept on one line.
#let minutes((from, to)) = {
  let numbers = span-text(from, to)
  message("stage-minutes", span: numbers).split(numbers).join(one-line(numbers))
}

// The minutes of a stage, what happens in it, and its pages of the projector.
#let stage-line((from, to, what, pages)) = {
  (bold(span(from, to)), rich(what), if pages == none { [] } else { span(..pages) })
}

#let timetable(data) = table(
  columns: (auto, 1fr, auto),
  align: (x, _) => if x == 1 { start } else { center },
  inset: (x: near, y: 1.4 * near),
  stroke: (x: none, y: outline),
  fill: (_, y) => if y == 0 { wash(mist) },
  table.header(..(data.words.minutes, data.words.what, data.words.pages).map(bold)),
  ..data.parts.map(stage-line).flatten(),
)

// In large type each stage stands under its minutes, so that the plan can run on after any of them.
#let timed(words, stage) = {
  let pages = if stage.pages != none { h(1fr) + [#words.pages #span(..stage.pages)] }
  let body = column(bold(minutes(stage)) + pages, para(stage.what))
  block(width: 100%, stroke: (top: outline), inset: (top: apart), body)
}

// A table to fill in, with a column for each team.
#let comparison(words, teams) = {
  // An empty box makes each line high enough to write on.
  let line(name) = (name, box(height: sizes.writing-line - 2 * near), ..(teams - 1) * ([],))
  let results = grid(
    columns: (label-share, ..teams * (1fr,)),
    align: (x, _) => horizon + if x == 0 { start } else { center },
    inset: near,
    stroke: outline,
    fill: (_, y) => if y == 0 { wash(mist) },
    bold(words.team), ..range(1, teams + 1).map(team => bold(str(team))),
    ..(words.outcome, words.moves).map(line).flatten(),
  )
  let results = form(words.compare-alt, results)
  column(subheading(words.compare, size: sizes.body), para(words.compare-how), results)
}

// What the host says while the class acts out the rules.
#let acting(words) = {
  let lines = (words.act-goal, words.act-slide, words.act-jump, words.act-never, words.act-team)
  let steps = lines
    .enumerate(start: 1)
    .map(((number, line)) => step(number, sizes.small, para(line)))
  let body = topic(words.act, v(unit) + column(spacing: far, ..steps))
  panel(stroke: thick + pond, inset: paragraph, body)
}

#let lay-out(data) = {
  let words = data.words
  let changes = column(spacing: paragraph, para(words.shorter), para(data.longer))
  let blocks = (
    par(rich(data.ages) + script.space + rich(words.practice)),
    topic(words.prepare, ..data.prepare.map(para)),
    ..if sizes.side-by-side { (timetable(data),) } else { data.parts.map(timed.with(words)) },
    changes,
    acting(words),
    topic(words.help, ..(words.help-ask, words.help-stuck, data.early).map(para)),
    topic(words.closing, para(words.closing-ask)),
    ..if data.teams != none { (comparison(words, data.teams),) },
    ..if data.standards != () {
      (topic(data.standards.first(), ..data.standards.slice(1).map(para)),)
    },
  )
  flow(data, title-bar(words.name), blocks, most-gap: 1.5 * far)
}
