// The host's plan for a lesson: a timetable that has all there is to say.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

// The space above and below the words of a stage. The first of these with which the plan fits one
// sheet is taken.
#let paddings = (4.4, 3.6, 2.8, 2).map(space => space * unit)

#let span-text(from, to) = if from == to { str(from) } else { str(from) + "–" + str(to) }
#let span(from, to) = one-line(span-text(from, to))

// Such as "Minutes 5–20", with the two numbers kept on one line.
#let minutes((from, to)) = {
  let numbers = span-text(from, to)
  message("stage-minutes", span: numbers).split(numbers).join(one-line(numbers))
}

// What happens in a stage, and under that each line that the host says.
#let happening(stage) = column(
  spacing: apart,
  para(stage.what),
  ..stage.spoken.map(line => item(bullet, text(fill: pond, para(line)))),
)

#let timetable(data, padding) = {
  let line(stage) = (
    bold(span(stage.from, stage.to)),
    happening(stage),
    if stage.pages == none { [] } else { span(..stage.pages) },
  )
  table(
    columns: (auto, 1fr, auto),
    align: (x, _) => if x == 1 { start } else { center },
    inset: (_, y) => (x: near, y: if y == 0 { near } else { padding }),
    stroke: (x: none, y: outline),
    fill: (_, y) => if y == 0 { wash(mist) },
    table.header(..(data.words.minutes, data.words.what, data.words.pages).map(bold)),
    ..data.stages.map(line).flatten(),
  )
}

// A plan that needs more than one sheet has each stage under its minutes, so that it can run on
// after any of them.
#let under-its-minutes(words, stage) = {
  let pages = if stage.pages != none { h(1fr) + [#words.pages #span(..stage.pages)] }
  block(width: 100%, stroke: (top: outline), inset: (top: apart), {
    column(bold(minutes(stage)) + pages, happening(stage))
  })
}

#let lay-out(data) = {
  let head = column(title-bar(data.words.name), para(data.lead))
  let notes = (data.other-lengths, data.standards).filter(note => note != none).map(para)
  let run-on() = flow(data, head, data.stages.map(under-its-minutes.with(data.words)) + notes)
  if not sizes.side-by-side { return run-on() }
  let pages-with(padding) = {
    let blocks = (timetable(data, padding), ..notes)
    flow(data, head, blocks, gap: paragraph, head-gap: paragraph, most-gap: far)
  }
  let padding = paddings.find(padding => pages-with(padding).len() == 1)
  if padding == none { run-on() } else { pages-with(padding) }
}
