// The floor game's room from above, and how to set it up.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/art.typ": aspect, empty-pad, place-art
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/pads.typ": pads-height, sitter

// The widest place of one mat, and the margin of the picture.
#let most-place = 30mm
#let inset = 4mm

// The heights of the lane and of a mat, and the widths of a frog, a mat and a watcher.
#let band = (lane: 13mm, mat: 27mm)
#let frog-width = 22mm
#let mat-width = 21mm
#let watcher-width = 16mm

// The length of an arrow in the lane, and how many watchers are drawn.
#let lane-arrow = 30mm
#let watchers = 7

#let label(words) = align(center, bold(words))

// The lane behind the frogs, along which they walk.
#let lane(words) = {
  let parts = (arrow(-1, lane-arrow), bold(words), arrow(1, lane-arrow))
  let both-ways = align(center + horizon, stack(dir: ltr, spacing: apart, ..parts))
  block(width: 100%, height: band.lane, fill: wash(water), stroke: (y: outline), both-ways)
}

#let watcher = block(width: watcher-width, height: aspect("watcher") * watcher-width, {
  place-art("watcher", 0pt, 0pt, watcher-width)
})

// A mat with its pad and its number.
#let mat(number) = block(width: mat-width, height: band.mat, fill: white, stroke: outline, {
  place(top + left, dx: near, block(empty-pad(mat-width - 2 * near, band.mat / 3)))
  place(bottom + center, dy: -apart, bold(size: sizes.heading, str(number)))
})

// A frog behind its mat.
#let one-place(mark, number, width) = {
  block(width: width, height: pads-height(frog-width) + near + band.mat, {
    if mark != "." { place(top + center, block(width: frog-width, sitter(mark, frog-width))) }
    place(bottom + center, mat(number))
  })
}

#let room-picture(data, width) = {
  let (words, marks) = (data.words, data.start.clusters())
  let place-width = min(most-place, (width - 2 * inset) / marks.len())
  let places = marks
    .enumerate(start: 1)
    .map(((number, mark)) => one-place(mark, number, place-width))
  let from-above = column(
    lane(words.lane),
    label(words.frogs),
    align(center, stack(dir: ltr, ..places)),
    v(near) + align(center, stack(dir: ltr, spacing: far, ..watchers * (watcher,))),
    label(words.watchers),
  )
  picture(words.alt, panel(inset: inset, fill: none, from-above))
}

#let lay-out(data) = {
  let words = data.words
  let steps = (words.mats, words.tape, words.stand, words.walk).enumerate(start: 1)
  let blocks = (
    ..steps.map(((number, words)) => step(number, sizes.body, para(words))),
    para(words.two-rows),
  )
  let all = (room-picture(data, room(words.name).width), ..blocks.map(text.with(size: sizes.body)))
  flow(data, title-bar(words.name), all, gap: 2 * near)
}
