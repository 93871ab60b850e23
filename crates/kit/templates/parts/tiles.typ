// Counters to cut out: flat tiles, or tents to fold.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "counter.typ": counter-art
#import "prose.typ": *
#import "row.typ": cell-inset

// A tent lies flat as a flap, two faces head to head, and a flap. The flaps overlap to make its
// base.
#let flap-share = 0.45
#let faces-in-a-tent = 2 * (1 + flap-share)

#let face(side, width, height, mirrored: false) = {
  counter-art(side, width, height, inset: cell-inset * min(width, height), mirrored: mirrored)
}

// A tent's ridge runs along the board, so both faces point to the same end of the paper, and each
// reads upright from its own side.
#let unfolded(side, width, whole-height) = {
  let height = whole-height / faces-in-a-tent
  let flap = flap-share * height
  for y in (flap, flap + height, flap + 2 * height) {
    place(line(start: (0pt, y), length: width, stroke: outline))
  }
  place(dy: flap, rotate(180deg, face(side, width, height, mirrored: true)))
  place(dy: flap + height, face(side, width, height))
}

// One line of counters, with the upright cuts that neighbors share.
#let tiles(counters, width, height, stands) = block(width: counters.len() * width, height: height, {
  let draw = if stands { unfolded } else { face }
  let tile((side, alt)) = {
    picture(alt, slot(width: width, height: height, draw(side, width, height)))
  }
  stack(dir: ltr, ..counters.map(tile))
  for at in range(counters.len() + 1) {
    place(top + left, line(start: (at * width, 0pt), end: (at * width, height), stroke: cut))
  }
})

// How to fold: the two kinds of line, and a tent seen from its end as it closes.
#let folding(words) = {
  let size = 10mm
  let path(..points) = {
    let (first, ..rest) = points.pos().map(((x, y)) => (x * size, y * size))
    curve(
      stroke: (paint: pond, thickness: thick, join: "round", cap: "round"),
      curve.move(first),
      ..rest.map(curve.line),
    )
  }
  // Each from flap to flap, as shares of `size`.
  let open = path((0.15, 1), (0, 0.62), (0.75, 0.1), (1.5, 0.62), (1.35, 1))
  let closed = path((0.55, 0.9), (0.04, 0.9), (0.4, 0), (0.8, 1), (0.25, 1))
  let sample(stroke) = line(length: size, stroke: stroke)
  let legend = ((sample(cut), words.cut-line), (sample(outline), words.fold-line))
  column(
    picture(words.fold-alt, beside-centered(3, spacing: near, open, arrow(1, size / 1.5), closed)),
    grid(columns: 2, gutter: near, align: horizon, ..legend.flatten()),
  )
}
