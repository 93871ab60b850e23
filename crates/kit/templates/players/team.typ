// "Playing as a team": the routine, the two ways on from a blocked row, and how to compare tries.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ"

#let cell = 14 * unit
#let bullet = circle(radius: 0.17em, fill: pond)

#let topic(name, ..blocks) = column(subheading(name), ..blocks)

// A scene at the start of the line, and its words beside it.
#let illustrated(scene, body, room) = grid(columns: (room, 1fr), column-gutter: gutter, align: horizon, align(center, (scene.draw)(cell)), body)

#let routine(data) = {
  let words = data.words
  let drawn = (scenes.saying, scenes.checking, scenes.making, scenes.writing).zip(data.routine).map(((draw, shown)) => draw(shown))
  let steps = (words.say, words.check, words.move, words.write).enumerate(start: 1).map(((number, words)) => step(number, sizes.body, para(words)))
  let (first, ..rest) = drawn.zip(steps).map(((scene, body)) => illustrated(scene, body, scene.span * cell))
  // In large type the steps may run on to another sheet.
  let steps = (topic(words.routine, v(near) + first), ..rest)
  if sizes.side-by-side { (column(spacing: far, ..steps),) } else { steps }
}

#let blocked(data, width) = {
  let words = data.words
  let pairs = ((scenes.starting-again(words.again-alt), words.again), (scenes.practicing(words.practice-alt, data.earlier), words.practice))
  let ways = if sizes.side-by-side {
    grid(columns: (2fr, 3fr), column-gutter: gutter, ..pairs.map(((scene, words)) => illustrated(scene, para(words), scene.span * cell)))
  } else {
    column(spacing: far, ..pairs.map(((scene, words)) => illustrated(scene, para(words), pairs.last().first().span * cell)))
  }
  topic(words.blocked, column(spacing: far, para(words.stuck), ways))
}

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let blocks = (
    column(spacing: 3.6 * unit, ..data.basics.map(words => item(bullet, para(words)))),
    ..routine(data),
    blocked(data, width),
    topic(words.compare, para(words.compare-how)),
  )
  flow(data, title-bar(words.name), blocks.map(text.with(size: sizes.body)), gap: if sizes.side-by-side { 1.2 * far } else { far })
}
