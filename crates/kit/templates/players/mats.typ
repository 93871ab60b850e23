// The floor game's mats: one numbered sheet for each cell. Its head faces the frog, and its foot
// the watchers.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/art.typ": aspect, empty-pad, pad-middle
#import "../parts/counter.typ": pointer
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let number-size = 150pt
#let way = (pointer: 22mm, height: 16mm, arrow: 30mm, head: 9mm)

// The line under a number, which tells a 6 from a 9 from either side.
#let underline = (length: 28mm, weight: 2mm)

// With more sizes than this, their lines are set in smaller type.
#let most-large-marks = 3

// The space between those lines, with room for the tails of Arabic letters.
#let between-marks = 1.4 * near + script.depth * 1em

// A mat's number above its line. In low ink it is an outline.
#let large-number(number) = {
  let paint = if theme.fills { (fill: pond) } else { (fill: white, stroke: 3 * thick + pond) }
  column(
    as-drawn(bold(size: number-size, number-width: auto, ..paint, str(number))),
    line(length: underline.length, stroke: (
      paint: pond,
      thickness: underline.weight,
      cap: "round",
    )),
  )
}

// A side's pointer and arrow above its `words`. They point to the right if `toward` is 1.
#let way-sign(side, words, toward) = {
  let pointing = stack(
    dir: if toward == 1 { ltr } else { rtl },
    spacing: near,
    pointer(side, way.pointer, way.height, way: toward),
    align(horizon, arrow(toward, way.arrow, head: way.head)),
  )
  let label = as-read(bold(size: sizes.heading, words))
  column(picture(words, block(height: way.height, pointing)), label)
}

// The mat's number between the two ways, for a reader who sees A go to the right if `a-way` is 1.
#let sign(mat, ways, a-way) = {
  let (a, b) = (way-sign("A", ways.a, a-way), way-sign("B", ways.b, -a-way))
  // Each arrow stands on the side that it points to, so that it leads off the mat.
  let (on-left, on-right) = if a-way == 1 { (b, a) } else { (a, b) }
  let three = grid.with(columns: (1fr, auto, 1fr), column-gutter: apart, align: center + horizon)
  unmirrored(three(on-left, large-number(mat.number), on-right))
}

// Who starts and who ends on this mat, in each size that uses it.
#let marks(mat) = {
  let lines = mat.marks.map(((size, starts, ends)) => (bold(fill: pond, size), bold(starts), ends))
  let table = grid(
    columns: 3,
    column-gutter: gutter, row-gutter: between-marks, align: start,
    ..lines.flatten(),
  )
  let size = if mat.marks.len() > most-large-marks { sizes.small } else { sizes.heading }
  text(size: size, panel(align(center, table)))
}

// All that the frog reads, which is printed upside down.
#let for-frog(data, mat, width) = {
  let stand = text(size: sizes.heading, weight: "regular", rich(data.words.stand))
  let stand = heading(level: 1, stand)
  let body = column(spacing: far, sign(mat, data.ways, -1), marks(mat), align(center, stand))
  block(width: width, inset: (bottom: near), body)
}

#let draw-mat(data, mat, sheet) = {
  let width = room(mat.name).width
  let for-watchers = sign(mat, data.ways, 1) + v(near)
  // The first mat is in every size, so its marks leave the least room. All pads are as large as its
  // pad.
  let above = height-of(for-frog(data, data.mats.first(), width), width)
  let free = sheet.height - above - height-of(for-watchers, width) - 2 * far
  let side = min(width, free / aspect("pad"))
  let pad = slot(width: side, height: aspect("pad") * side, empty-pad(side, pad-middle * side))
  rotate(180deg, reflow: true, for-frog(data, mat, width))
  v(1fr)
  align(center, picture(data.words.alt, pad))
  v(1fr)
  for-watchers
}

#let lay-out(data) = data.mats.map(mat => make-page(name: mat.name, draw: draw-mat.with(data, mat)))
