// The floor game's mats: one numbered sheet for each cell, which the watchers read from its foot.

#import "../theme.typ": *
#import "../parts/arrow.typ": way-sign
#import "../parts/art.typ": aspect, lily-pad, place-art
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let number-size = 190pt
#let way-arrow = (length: 18mm, head: 7mm)
#let feet-width = 14mm

// With more sizes than this, their lines are set in smaller type.
#let most-large-marks = 3

// For the frog, who reads it from behind the mat.
#let where-to-stand(words) = stack(
  dir: ltr,
  spacing: apart,
  align(horizon, rotate(180deg, reflow: true, block(width: 120mm, text(size: sizes.heading, para(words.stand))))),
  block(width: feet-width, height: aspect("feet") * feet-width, place-art("feet", 0pt, 0pt, feet-width)),
)

#let number(mat) = {
  let paint = if theme.fills { (fill: pond) } else { (fill: white, stroke: 3 * thick + pond) }
  as-drawn(bold(size: number-size, number-width: auto, ..paint, str(mat.number)))
}

// Who starts and who ends on this mat, in each size that uses it.
#let marks(mat) = text(size: if mat.marks.len() > most-large-marks { sizes.small } else { sizes.heading }, panel(align(center, grid(
  columns: 3,
  column-gutter: gutter,
  row-gutter: 1.2 * near + script.depth * 1em,
  align: start,
  ..mat.marks.map(((size, starts, ends)) => (bold(fill: pond, size), bold(starts), ends)).flatten(),
))))

#let lay-out(data) = {
  let signs = ("A", "B").map(side => way-sign(side, bold(data.ways.at(lower(side))), way-arrow.length, head: way-arrow.head))
  let above = align(right, where-to-stand(data.words))
  let ways = text(size: sizes.heading, unmirrored(grid(columns: (1fr, 1fr), column-gutter: gutter, ..signs)))
  data.mats.map(mat => (name: mat.name, turned: false, draw: height => {
    // The first mat is in every size, so its marks leave the least room, and all pads are like its own.
    let width = room(mat.name).width
    let others = (above, ways, marks(data.mats.first())).map(part => height-of(part, width)).sum()
    let side = height - others - cap-height * number-size - 4 * far
    column(
      spacing: far,
      above,
      align(center, picture(data.words.alt, slot(width: side, height: side, lily-pad(side)))),
      heading(level: 1, block(width: width, align(center, number(mat)))),
      ways,
      marks(mat),
    )
  }))
}
