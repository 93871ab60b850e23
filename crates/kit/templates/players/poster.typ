// The floor game's rules: one sheet, which the watchers read from a few steps away.

#import "../theme.typ": *
#import "../parts/aim.typ": pond-picture, ways
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, moving
#import "../parts/title.typ": fitted-title

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let title = fitted-title(data.title, poster, width, poster.title-height)
  let said(message) = text(size: poster.body, para(message))
  let moves = ((moving(data.slides.first()), words.slide), (moving(data.jumps.first()), words.jump))
  let limits = text(size: poster.body, lined(words.limits, words.passing))
  // The pads of a long start and goal may be as small as on other sheets.
  let pond-scale = poster + (example-cell: sizes.example-cell)
  let blocks = (
    pond-picture(data, words, pond-scale, width, poster.row-cell),
    ways(words, poster, width),
    gallery(moves, poster.example-cell, poster.body, width),
    panel(fill: none, stroke: thick + stop, inset: 2 * near, limits),
    said(words.again),
  )
  flow(data, column(title, said(words.story)), blocks, lacks-room: title == none)
}
