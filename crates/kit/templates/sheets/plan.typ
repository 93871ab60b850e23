// The floor game's room from above, and how to set it up.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/art.typ": aspect, lily-pad, place-art
#import "../parts/counter.typ": counter-art
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers

#let most-place = 30mm
#let inset = 4mm

// The heights of the lane, of a player's head above the card that is held in front, and of a mat.
#let band = (lane: 13mm, head: 13mm, card: 19mm, mat: 27mm)

// The widths of a person, a card and a mat, and of the arrows in the lane.
#let person = 14mm
#let card-width = 17mm
#let mat-width = 21mm
#let lane-arrow = 30mm
#let watchers = 7

#let label(words) = align(center, bold(words))

#let lane(words) = block(width: 100%, height: band.lane, fill: wash(water), stroke: (y: outline), align(center + horizon, {
  stack(dir: ltr, spacing: apart, arrow(-1, lane-arrow), bold(words), arrow(1, lane-arrow))
}))

#let figure-of(name, way: 1) = block(width: person, height: aspect(name) * person, place-art(name, 0pt, 0pt, person, way: way))

// A player who faces the watchers and shows them a card, behind a mat.
#let one-place(mark, number, width) = block(width: width, height: band.head + band.card + band.mat + near, {
  if mark != "." {
    place(top + center, figure-of(if odd(number) { "speaker" } else { "checker" }, way: direction.at(mark)))
    place(top + center, dy: band.head, block(fill: white, stroke: outline, counter-art(mark, card-width, band.card, inset: unit)))
  }
  place(bottom + center, block(width: mat-width, height: band.mat, fill: white, stroke: outline, {
    place(top + left, dx: near, dy: unit, block(lily-pad(mat-width - 2 * near)))
    place(bottom + center, dy: -near, bold(size: sizes.heading, str(number)))
  }))
})

#let room-picture(data, width) = {
  let (words, marks) = (data.words, data.start.clusters())
  let place-width = min(most-place, (width - 2 * inset) / marks.len())
  picture(words.alt, panel(inset: inset, fill: none, column(
    lane(words.lane),
    label(words.frogs),
    align(center, stack(dir: ltr, ..marks.enumerate(start: 1).map(((number, mark)) => one-place(mark, number, place-width)))),
    v(near) + align(center, stack(dir: ltr, spacing: far, ..watchers * (figure-of("watcher"),))),
    label(words.watchers),
  )))
}

#let lay-out(data) = {
  let words = data.words
  let steps = (words.mats, words.tape, words.stand, words.walk).enumerate(start: 1)
  let blocks = (..steps.map(((number, words)) => step(number, sizes.body, para(words))), para(words.two-rows))
  let all = (room-picture(data, room(words.name).width), ..blocks.map(text.with(size: sizes.body)))
  flow(data, title-bar(words.name), all, gap: 2 * near)
}
