// The floor game's room from above, and how to set it up.

#import "../theme.typ": *
#import "../parts/aim.typ": shown-places
#import "../parts/arrow.typ": arrow
#import "../parts/art.typ": aspect, empty-pad, place-art
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/pads.typ": elision, pads-height, sitter

#let inset = 4mm

// The most places that the picture shows, and the most width that each of them takes.
#let most-places = 9
#let widest-place = 30mm

// As shares of a place's width: the widths of its frog and its mat, and the height of the mat.
#let shares = (frog: 0.74, mat: 0.72, mat-height: 0.92)

// The least height of a mat that holds a pad and a number.
#let least-mat = 18mm

#let lane-height = 13mm
#let lane-arrow = 30mm
#let watcher-width = 16mm
#let watchers = 7

// The poster on its stand, seen from above: the width of its place, and the length of its board.
#let poster-stand = (width: 24mm, length: 20mm)

#let label(words) = align(center, bold(words))

#let lane(words) = {
  let sign = stack(dir: ltr, spacing: apart, arrow(-1, lane-arrow), bold(words), arrow(
    1,
    lane-arrow,
  ))
  let band = block.with(width: 100%, height: lane-height, fill: wash(water), stroke: (y: outline))
  band(align(center + horizon, sign))
}

#let watcher = block(width: watcher-width, height: aspect("watcher") * watcher-width, {
  place-art("watcher", 0pt, 0pt, watcher-width)
})

#let mat(number, width, height) = block(
  width: width,
  height: height,
  fill: white,
  stroke: outline,
  {
    place(top + left, dx: unit, block(empty-pad(width - 2 * unit, height / 3.2)))
    place(bottom + center, dy: -near, bold(size: sizes.heading, str(number)))
  },
)

// The frog at the place `at` of a start, behind its mat. None stands for places that are left out.
#let one-place(start, at, width) = {
  let (frog, mat-height) = (shares.frog * width, max(shares.mat-height * width, least-mat))
  if at == none { return align(bottom, pad(x: near, bottom: mat-height / 2, bold(elision))) }
  let mark = start.at(at)
  block(width: width, height: pads-height(frog) + near + mat-height, {
    if mark != "." { place(top + center, block(width: frog, sitter(mark, frog))) }
    place(bottom + center, mat(at + 1, shares.mat * width, mat-height))
  })
}

// The poster stands at the end of the row and faces along it.
#let poster-sign(words) = block(width: poster-stand.width, align(center, column(
  spacing: near,
  line(angle: 90deg, length: poster-stand.length, stroke: 3 * thick + pond),
  bold(words),
)))

#let room-picture(data, width) = {
  let (words, places) = (data.words, shown-places(data.start, most-places))
  let for-row = width - 2 * inset - if data.poster { poster-stand.width } else { 0pt }
  let row = places.map(at => one-place(data.start, at, min(widest-place, for-row / places.len())))
  let poster = if data.poster { (align(bottom, poster-sign(words.poster)),) }
  picture(words.alt, panel(inset: inset, fill: none, column(
    lane(words.lane),
    label(words.frogs),
    align(center, grid(columns: row.len() + int(data.poster), ..poster, ..row)),
    v(near) + align(center, stack(dir: ltr, spacing: far, ..watchers * (watcher,))),
    label(words.watchers),
  )))
}

#let lay-out(data) = {
  let words = data.words
  let laying = (words.mats, data.later).filter(words => words != none).join(script.space)
  let steps = (laying, words.tape, ..if data.poster { (words.put-up,) }, words.stand, words.walk)
  let steps = steps
    .enumerate(start: 1)
    .map(((number, words)) => step(number, sizes.body, para(words)))
  let said = (..steps, para(words.two-rows)).map(text.with(size: sizes.body))
  let blocks = (room-picture(data, room(words.name).width), ..said)
  flow(data, title-bar(words.name), blocks, gap: 2 * near)
}
