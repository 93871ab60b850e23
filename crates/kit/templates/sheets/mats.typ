// The floor game's mats: one numbered sheet for each cell.

#import "../theme.typ": *
#import "../parts/counter.typ": pointer
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": way-sign

#let poster = read-scale(theme.rules-scale)
#let number-size = 400pt

#let number(mat) = {
  let paint = if theme.fills { (fill: pond) } else { (fill: white, stroke: 4 * thick + pond) }
  bold(size: number-size, number-width: auto, ..paint, str(mat.number))
}

// Who starts and who ends on this mat, in each size that uses it.
#let marks(mat) = text(size: poster.small, panel(inset: far, align(center, grid(
  columns: 3,
  column-gutter: 2 * gutter,
  row-gutter: far,
  align: (right, left, left),
  ..mat.marks.map(((size, cell)) => (bold(fill: pond, size), bold(cell.starts), cell.ends)).flatten(),
))))

#let sheet(data) = data.mats.map(mat => (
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
      ..("A", "B").map(side => way-sign(side, bold(data.ways.at(lower(side))), length: 18mm, head: 7mm)),
    )),
    align(center + horizon, number(mat)),
    marks(mat),
  ),
))
