// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes, narrow

#let least-line = sizes.writing-line
#let most-row = 25 * unit
// How much the space between two tasks may grow.
#let most-growth = 0.7 * far

// The table's share of the width, beside 1fr for its words.
#let table-share = 1.9fr

// A task has some `lines` to write on, and `draw` from the height that each may have to content.
// What is played has a guess and a tally. The columns of all tasks line up.
#let counting(data, number, name, how, names, played: true) = (lines: names.len(), draw: line-height => {
  let (size, slides, jumps, moves, ..) = data.columns
  let guess = data.columns.guess
  let (heads, columns) = if played {
    ((size, guess), (narrow(size), narrow(guess)))
  } else {
    ((size,), (narrow(size) + narrow(guess),))
  }
  let table = boxes(
    (..heads, slides, jumps, moves),
    names.map(name => (name,)),
    min(most-row, line-height),
    columns: (..columns, 1fr, 1fr, narrow(moves)),
    kind: grid,
  )
  let words = column(step(number, sizes.body, subheading(name)), para(how))
  let alt = if played { data.words.played-alt } else { data.words.alt }
  let work = form(alt + " " + names.filter(name => name != "").join(", "), table)
  if not sizes.side-by-side { return column(spacing: far, words, work) }
  grid(columns: (1fr, table-share), column-gutter: apart, words, work)
})

// Sentences need more lines, not taller ones.
#let explaining(words, number, rule: 2, why: 4) = (lines: rule + why, draw: line-height => {
  let more = floor((rule + why) * (line-height - least-line) / least-line)
  let questions = column(spacing: far, para(words.rule) + writing-lines(rule), para(words.why) + writing-lines(why + more))
  column(step(number, sizes.body, subheading(words.explain)), questions)
})

#let lay-out(data) = {
  let words = data.words
  let tasks = (
    counting(data, 1, words.play, words.play-how, data.played),
    counting(data, 2, words.predict, words.predict-how, data.predicted, played: false),
    counting(data, 3, words.unequal, words.unequal-how, data.unequal + ("",)),
    explaining(words, 4),
  )
  let drawn(task, line-height) = text(size: sizes.body, (task.draw)(line-height))
  // What a page has to spare first sets its tasks apart, and then becomes room to write in.
  let draw(from, to, spare) = {
    let shown = tasks.slice(from, to)
    let growth = min(most-growth, spare / shown.len())
    let line-height = least-line + (spare - growth * shown.len()) / shown.map(task => task.lines).sum()
    v(growth / 2) + column(spacing: far + growth, ..shown.map(task => drawn(task, max(least-line, line-height))))
  }
  let heights = tasks.map(task => height-of(drawn(task, least-line), room(words.name).width))
  run-on(data, title-bar(words.name, aside: blank(words.team)), heights, draw, gap: far)
}
