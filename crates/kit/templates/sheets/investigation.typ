// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/tally.typ": tally

#let least-line = sizes.writing-line
#let most-row = 25 * unit
// How much the space between two tasks may grow.
#let most-growth = 0.7 * far

#let lines(count) = stack(..count * (block(width: 100%, height: least-line, stroke: (bottom: outline)),))

// A task has some `lines` to write on, and `draw` from the height that each may have to content.
#let counting(data, number, name, how, names) = (lines: names.len(), draw: line-height => {
  let words = column(step(number, sizes.body, subheading(name)), para(how))
  let work = picture(
    data.words.alt + " " + names.filter(name => name != "").join(", "),
    tally(data.columns, names.map(name => (name,)), calc.min(most-row, line-height), kind: grid),
  )
  if not sizes.side-by-side { return column(spacing: far, words, work) }
  grid(columns: (1fr, 1fr), column-gutter: gutter, words, work)
})

// Sentences need more lines, not taller ones.
#let explaining(words, number, rule: 2, why: 5) = (lines: rule + why, draw: line-height => {
  let more = calc.floor((rule + why) * (line-height - least-line) / least-line)
  let questions = column(spacing: far, para(words.rule) + lines(rule), para(words.why) + lines(why + more))
  column(step(number, sizes.body, subheading(words.explain)), questions)
})

#let lay-out(data) = {
  let words = data.words
  let tasks = (
    counting(data, 1, words.play, words.play-how, data.played),
    counting(data, 2, words.predict, words.predict-how, data.predicted),
    counting(data, 3, words.unequal, words.unequal-how, data.unequal + ("",)),
    explaining(words, 4),
  )
  let drawn(task, line-height) = text(size: sizes.body, (task.draw)(line-height))
  // What a page has to spare first sets its tasks apart, and then becomes room to write in.
  let draw(from, to, spare) = {
    let shown = tasks.slice(from, to)
    let growth = calc.min(most-growth, spare / shown.len())
    let line-height = least-line + (spare - growth * shown.len()) / shown.map(task => task.lines).sum()
    v(growth / 2) + column(spacing: far + growth, ..shown.map(task => drawn(task, calc.max(least-line, line-height))))
  }
  let heights = tasks.map(task => height-of(drawn(task, least-line), room(words.name).width))
  run-on(data, title-bar(words.name, aside: blank(words.team)), heights, draw, gap: far)
}
