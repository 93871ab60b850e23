// "Playing as a team": the routine, the two ways on from a blocked row, and how to compare tries.

#import "../theme.typ": *
#import "../parts/counter.typ": cheer
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ"

#let width = extent(theme.area, false).width

// A pad in the pictures of the routine: the usual one, and one that may save a sheet.
#let routine-cells = (if sizes.side-by-side { (22, 16) } else { (14, 13) }).map(side => side * unit)

// The cell of the smaller pictures under them.
#let cell = if sizes.side-by-side { 12.5 * unit } else { 11 * unit }

// The room for each of the smaller pictures, which is that of the widest.
#let picture-width = 3.9 * cell

#let card-inset = 3.6 * unit

// A picture at the start of the line, and its words beside it.
#let illustrated(drawing, body, width: picture-width) = {
  beside-centered((width, 1fr), align(center, drawing), body)
}

// The four steps as cards of one size, two by two.
#let routine-cards(drawings, captions, routine-cell) = {
  let widths = equal-columns(2, width, spacing: apart)
  let inner = widths.first() - 2 * card-inset
  let captions = captions.map(words => set-once(words, inner))
  let captions-height = max(..captions.map(words => words.height))
  let drawings-height = scenes.scene-height(routine-cell) + sizes.small + 2 * near
  let card((drawing, words)) = panel(inset: card-inset, fill: wash(water), stroke: water-edge, {
    block(width: 100%, height: drawings-height, align(center + horizon, drawing))
    v(apart)
    block(height: captions-height, words.body)
  })
  let lines = drawings.zip(captions).map(card).chunks(2)
  column(..lines.map(cards => beside(widths, spacing: apart, ..cards)))
}

// The blocks of the routine. In large type each step is one, so that a page may end between them.
#let routine((words, routine), routine-cell) = {
  let drawings = scenes.routine(routine).map(scene => (scene.draw)(routine-cell))
  let said = (words.say, words.check, words.move, words.write).enumerate(start: 1)
  let captions = said.map(((number, message)) => {
    text(size: sizes.body, step(number, sizes.body, para(message)))
  })
  let (first, ..rest) = if sizes.side-by-side {
    (routine-cards(drawings, captions, routine-cell),)
  } else {
    drawings.zip(captions).map(pair => illustrated(..pair, width: 3 * routine-cell))
  }
  (column(spacing: paragraph, subheading(words.routine), first), ..rest)
}

// The two ways on from a blocked row: to start again, or to go back for practice.
#let blocked((words,)) = {
  let (again, practice) = (
    scenes.starting-again(words.again-alt),
    scenes.practicing(words.practice-alt),
  )
  let first = column(subheading(words.blocked), para(words.stuck + script.space + words.again))
  column(
    illustrated((again.draw)(cell), first),
    illustrated((practice.draw)(cell), para(words.practice)),
  )
}

#let solved((words,)) = illustrated(
  cheer(1.9 * cell),
  column(subheading(words.solved), para(words.compare)),
)

#let lay-out(data) = {
  let basics = column(..data.basics.map(words => item(bullet, para(words))))
  fewest-pages(..routine-cells, routine-cell => {
    let blocks = (basics, ..routine(data, routine-cell), blocked(data), solved(data))
    flow(data, title-bar(data.words.name), blocks.map(text.with(size: sizes.body)))
  })
}
