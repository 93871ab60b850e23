// Counters to cut out: flat tiles, or tents to fold.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "counter.typ": counter-art
#import "prose.typ": *
#import "row.typ": cell-inset

#let tile-width = theme.counter * 1mm

#let face(side, height, mirrored: false) = {
  counter-art(side, tile-width, height, inset: cell-inset * calc.min(tile-width, height), mirrored: mirrored)
}

#let tile-height(tent) = if tent == none { tile-width } else { 2 * (tent.face + tent.flap) * 1mm }

// A tent lies flat as a flap, two faces head to head, and a flap. Its ridge runs along the board, so
// both faces point to the same end of the paper, and each reads upright from its own side.
#let unfolded(side, tent) = {
  let (height, flap) = (tent.face * 1mm, tent.flap * 1mm)
  for y in (flap, flap + height, flap + 2 * height) { place(line(start: (0pt, y), length: tile-width, stroke: outline)) }
  place(dy: flap, rotate(180deg, face(side, height, mirrored: true)))
  place(dy: flap + height, face(side, height))
}

// One line of counters. Neighbors share a cut, and so does the line below.
#let tiles(counters, tent) = {
  let (width, height) = (counters.len() * tile-width, tile-height(tent))
  let tile(counter) = picture(counter.alt, block(width: tile-width, height: height, align(left + top, {
    if tent == none { face(counter.side, height) } else { unfolded(counter.side, tent) }
  })))
  block(width: width, height: height, {
    stack(dir: ltr, ..counters.map(tile))
    for y in (0pt, height) { place(top + left, line(start: (0pt, y), length: width, stroke: cut)) }
    for x in range(counters.len() + 1).map(at => at * tile-width) {
      place(top + left, line(start: (x, 0pt), end: (x, height), stroke: cut))
    }
  })
}

// How to fold: the two kinds of line, and a tent seen from its end as it closes.
#let folding(words) = {
  let size = 12 * unit
  let path(..points) = {
    let (first, ..rest) = points.pos().map(((x, y)) => (x * size, y * size))
    curve(stroke: (paint: pond, thickness: thick, join: "round", cap: "round"), curve.move(first), ..rest.map(curve.line))
  }
  // Each from flap to flap, as shares of `size`.
  let open = path((0.15, 1), (0, 0.62), (0.75, 0.1), (1.5, 0.62), (1.35, 1))
  let closed = path((0.55, 0.9), (0.04, 0.9), (0.4, 0), (0.8, 1), (0.25, 1))
  let legend = ((cut, words.cut-line), (outline, words.fold-line))
  grid(
    columns: (auto, auto, 1fr),
    column-gutter: gutter,
    align: horizon,
    grid(
      columns: 2,
      gutter: near,
      ..legend.map(((stroke, name)) => (line(length: size, stroke: stroke), name)).flatten(),
    ),
    picture(words.fold-alt, grid(columns: 3, column-gutter: apart, open, arrow(1, size / 2), closed)),
    text(size: sizes.body, para(words.fold)),
  )
}
