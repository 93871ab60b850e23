// The floor game's mats: one numbered sheet for each cell.

#import "../theme.typ": *
#import "../parts/arrow.typ": way-sign
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let number-size = 320pt
#let two-digit-size = 0.85 * number-size
#let way-arrow = (length: 18mm, head: 7mm)
#let pad-size = 172mm

// A lily pad, with its notch at the top.
#let lily-pad = {
  let radius = pad-size / 2
  let (notch-degrees, notch-depth) = (8, 0.36)
  let rim = range(notch-degrees, 361 - notch-degrees, step: 2).map(at => (1 + calc.sin(at * 1deg), 1 - calc.cos(at * 1deg)))
  let corners = (..rim, (1, notch-depth)).map(((x, y)) => (x * radius, y * radius))
  polygon(fill: wash(mist), stroke: (paint: pond, thickness: 2 * thick, join: "round"), ..corners)
}

#let number(mat) = {
  let paint = if theme.fills { (fill: pond) } else { (fill: white, stroke: 4 * thick + pond) }
  bold(size: if mat.number < 10 { number-size } else { two-digit-size }, number-width: auto, ..paint, str(mat.number))
}

// Who starts and who ends on this mat, in each size that uses it.
#let marks(mat) = text(size: if mat.marks.len() > 3 { sizes.body } else { poster.small }, panel(inset: 2 * near, align(center, grid(
  columns: 3,
  column-gutter: 2 * gutter,
  row-gutter: apart,
  align: (right, left, left),
  ..mat.marks.map(((size, cell)) => (bold(fill: pond, size), bold(cell.starts), cell.ends)).flatten(),
))))

#let lay-out(data) = data.mats.map(mat => (
  name: mat.name,
  turned: false,
  draw: height => grid(
    columns: 100%,
    rows: (auto, auto, 1fr, auto),
    row-gutter: far,
    title-bar(mat.name),
    text(size: poster.small, grid(
      columns: (1fr, 1fr),
      column-gutter: gutter,
      ..("A", "B").map(side => way-sign(side, bold(data.ways.at(lower(side))), way-arrow.length, head: way-arrow.head)),
    )),
    align(center + horizon, block(lily-pad + place(center + horizon, number(mat)))),
    marks(mat),
  ),
))
