// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/tally.typ": tally

// In one column the tasks run on, and so have room for larger writing.
#let writing-line = if sizes.columns == 2 { 9 } else { 10.5 } * unit

#let lines(count) = stack(..count * (block(width: 100%, height: writing-line, stroke: (bottom: outline)),))

#let task(number, name, how, work) = {
  let words = column(step(number, sizes.body, subheading(name)), para(how))
  if sizes.columns == 1 { return column(spacing: far, words, work) }
  grid(columns: (1fr, 1fr), column-gutter: gutter, words, work)
}

#let sheet(data) = {
  let words = data.words
  let empty(names) = picture(
    words.alt + " " + names.filter(name => name != "").join(", "),
    tally(data.columns, names.map(name => (name,)), writing-line, kind: grid),
  )
  let questions = column(spacing: far, para(words.rule) + lines(2), para(words.why) + lines(5))
  let blocks = (
    task(1, words.play, words.play-how, empty(data.played)),
    task(2, words.predict, words.predict-how, empty(data.predicted)),
    task(3, words.unequal, words.unequal-how, empty(data.unequal + ("",))),
    column(step(4, sizes.body, subheading(words.explain)), questions),
  )
  flow(data, title-bar(words.name, aside: blank(words.team)), blocks.map(text.with(size: sizes.body)))
}
