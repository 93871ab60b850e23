// "Playing as a team": the routine, the two ways on from a blocked row, and how to compare tries.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ"

#let cell = 14 * unit
#let between-basics = 3.6 * unit

#let topic(name, ..blocks) = column(subheading(name), ..blocks)

// A scene in a place of `span` cells at the start of the line, and its words beside it.
#let illustrated(scene, body, span) = beside-centered(
  (span * cell, 1fr),
  align(center, (scene.draw)(cell)),
  body,
)

#let routine(data) = {
  let words = data.words
  let drawn = scenes.routine(data.routine)
  let said = (words.say, words.check, words.move, words.write)
  let (first, ..rest) = for (number, (scene, message)) in drawn.zip(said).enumerate(start: 1) {
    (illustrated(scene, step(number, sizes.body, para(message)), scene.span),)
  }
  // In large type the steps may run on to another sheet.
  let steps = (topic(words.routine, v(near) + first), ..rest)
  if sizes.side-by-side { (column(spacing: far, ..steps),) } else { steps }
}

// The two ways on from a blocked row: to start again, or to go back for practice.
#let blocked(data) = {
  let words = data.words
  let again = scenes.starting-again(words.again-alt)
  let practice = scenes.practicing(words.practice-alt, data.earlier)
  // Under each other, both take the room of the wider scene, so that their words line up.
  let first = illustrated(again, para(words.again), if sizes.side-by-side { again.span } else {
    practice.span
  })
  let second = illustrated(practice, para(words.practice), practice.span)
  let ways = if sizes.side-by-side {
    grid(
      columns: (2fr, 3fr),
      column-gutter: gutter,
      first, second,
    )
  } else {
    column(spacing: far, first, second)
  }
  topic(words.blocked, column(spacing: far, para(words.stuck), ways))
}

#let lay-out(data) = {
  let words = data.words
  let blocks = (
    column(spacing: between-basics, ..data.basics.map(words => item(bullet, para(words)))),
    ..routine(data),
    blocked(data),
    topic(words.compare, para(words.compare-how)),
  )
  let gap = if sizes.side-by-side { 1.2 * far } else { far }
  flow(data, title-bar(words.name), blocks.map(text.with(size: sizes.body)), gap: gap)
}
