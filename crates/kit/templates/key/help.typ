// The first sheet of the key: four steps at a stuck table, which are read downward.

#import "../theme.typ": *
#import "../parts/counter.typ": cheer
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells
#import "../parts/scenes.typ"
#import "../parts/trap.typ": bracketed

// The widest cell of a trap, a pad of a pictured move, and a cell beside the hint.
#let most-cell = 9 * unit
#let move-cell = 12mm
#let hint-cell = 7.5 * unit

// The margin of a panel, and the space between the parts of a topic.
#let inset = 3.4 * unit
#let space = 3.4 * unit

#let cheer-width = 15 * unit

// In large type, the share of a panel's width that its pictures take.
#let picture-share = 0.36

#let topic(number, name, ..blocks) = column(
  spacing: space,
  step(number, sizes.body, subheading(name)),
  ..blocks,
)

// An example row, as wide as fits, with a bracket under the cells that make the trap.
#let marked((row, first, length), width) = {
  bracketed(row, first, length, min(most-cell, width / row.marks.len()))
}

// A panel of cases side by side, or in large type one under another. A case is a picture, as a
// function of its width, and then one or more paragraphs. `after` closes the panel.
#let pictured(cases, width, after: none, ..look) = panel(inset: inset, ..look, {
  let inner = width - 2 * inset
  if sizes.side-by-side {
    let widths = equal-columns(cases.len(), inner)
    let drawn = cases.map(((shown, ..words)) => (shown(widths.first()), ..words))
    grid(columns: widths, column-gutter: gutter, row-gutter: space, ..array.zip(..drawn).flatten())
  } else {
    let picture-width = picture-share * inner
    let lines = cases.map(((shown, ..words)) => (shown(picture-width), column(..words)))
    grid(columns: (
        picture-width,
        1fr,
      ), column-gutter: apart, row-gutter: paragraph, align: horizon, ..lines.flatten())
  }
  if after != none { v(paragraph) + after }
})

#let traps(data, width) = {
  let cases = data.traps.map(trap => (
    marked.with(trap),
    para(trap.words.heading),
    bold(fill: pond, para(trap.words.ask)),
  ))
  pictured(cases, width, fill: none, stroke: thick + stop)
}

#let hint((words, alternating)) = beside-centered(
  (auto, 1fr),
  picture(alternating.alt, cells(alternating.marks, hint-cell)),
  bold(fill: pond, para(words.hint-how)),
)

#let method(data, width) = {
  let words = data.words
  let shown = (scenes.moving(data.jump), scenes.moving(data.slide), scenes.choosing(data.choice))
  let said = (lined(words.jump, words.say), para(words.slide), para(words.both))
  let cases = shown.zip(said).map(((scene, said)) => (_ => (scene.draw)(move-cell), said))
  pictured(cases, width, after: para(words.no-move), stroke: thick + pond)
}

#let winning(data) = beside-centered(
  (cheer-width, 1fr),
  cheer(cheer-width),
  para(data.wins),
)

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let going-back = (words.with-log, words.without-log, words.fouls, words.slips)
  let blocks = (
    topic(1, words.traps, para(words.traps-how), traps(data, width)),
    topic(2, words.hint, hint(data)),
    topic(3, words.method, method(data, width), para(data.caution)),
    topic(4, words.back, ..going-back.map(words => item(bullet, para(words)))),
    winning(data),
  )
  flow(data, column(title-bar(words.name), para(words.lead)), blocks)
}
