// The floor game's mats: one numbered sheet for each cell. Its head faces the frog, and its foot the watchers.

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

// The mat's number between the two ways, for a reader who sees A go to the right if `sense` is 1.
#let sign(mat, ways, sense) = {
  let paint = if theme.fills { (fill: pond) } else { (fill: white, stroke: 3 * thick + pond) }
  let number = column(
    as-drawn(bold(size: number-size, number-width: auto, ..paint, str(mat.number))),
    line(length: underline.length, stroke: (paint: pond, thickness: underline.weight, cap: "round")),
  )
  let (first, second) = ("A", "B").map(side => {
    let toward = sense * direction.at(side)
    let parts = (pointer(side, way.pointer, way.height, way: toward), align(horizon, arrow(toward, way.arrow, head: way.head)))
    column(
      picture(ways.at(lower(side)), block(height: way.height, stack(dir: if toward == 1 { ltr } else { rtl }, spacing: near, ..parts))),
      as-read(bold(size: sizes.heading, ways.at(lower(side)))),
    )
  })
  // Each arrow stands on the side that it points to, so that it leads off the mat.
  unmirrored(grid(columns: (1fr, auto, 1fr), column-gutter: apart, align: center + horizon, ..if sense == 1 { (second, number, first) } else { (first, number, second) }))
}

// Who starts and who ends on this mat, in each size that uses it.
#let marks(mat) = text(size: if mat.marks.len() > most-large-marks { sizes.small } else { sizes.heading }, panel(align(center, grid(
  columns: 3,
  column-gutter: gutter,
  row-gutter: 1.4 * near + script.depth * 1em,
  align: start,
  ..mat.marks.map(((size, starts, ends)) => (bold(fill: pond, size), bold(starts), ends)).flatten(),
))))

#let lay-out(data) = data.mats.map(mat => make-page(name: mat.name, draw: ((height,)) => {
  let width = room(mat.name).width
  let for-frog(mat) = block(width: width, inset: (bottom: near), column(
    spacing: far,
    sign(mat, data.ways, -1),
    marks(mat),
    align(center, heading(level: 1, text(size: sizes.heading, weight: "regular", rich(data.words.stand)))),
  ))
  let for-watchers = sign(mat, data.ways, 1) + v(near)
  // The first mat is in every size, so its marks leave the least room, and all pads are like its own.
  let left = height - height-of(for-frog(data.mats.first()), width) - height-of(for-watchers, width) - 2 * far
  let side = min(width, left / aspect("pad"))
  rotate(180deg, reflow: true, for-frog(mat))
  v(1fr)
  align(center, picture(data.words.alt, slot(width: side, height: aspect("pad") * side, empty-pad(side, pad-middle * side))))
  v(1fr)
  for-watchers
}))
