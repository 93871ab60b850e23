// A side's frog, its pointing shape, and the counter that the two make.

#import "../theme.typ": *
#import "prose.typ": bold

#let frog-aspect = 0.76
#let frog-art = looks.pairs().map(((side, look)) => {
  let paints = (gold: look.fill, ivory: look.throat, orange: look.spots, maroon: look.smile, black: ink)
  let painted = read("/frog.svg").replace(regex("\"(\w+)\""), found => {
    let paint = paints.at(found.captures.first(), default: none)
    if paint == none { found.text } else { "\"" + paint.to-hex() + "\"" }
  })
  (side, bytes(painted))
}).to-dict()

// A frog that faces its way. Its letter always stands near it, so it is only decoration.
#let frog(side, width) = pdf.artifact(scale(
  x: direction.at(side) * 100%,
  y: 100%,
  image(frog-art.at(side), format: "svg", width: width, height: frog-aspect * width),
))

// A side's letter on a shape that points its way.
#let pointer(side, width, height, size: auto, way: auto) = {
  let look = looks.at(side)
  let way = if way == auto { direction.at(side) } else { way }
  let weight = look.weight * calc.max(0.8 * thin, width / 42)
  let tip = calc.min(0.26 * width, 0.48 * height)
  let (near-x, near-y) = (weight / 2, weight / 2)
  let (far-x, far-y) = (width - near-x, height - near-y)
  let corners = ((near-x, near-y), (far-x - tip, near-y), (far-x, height / 2), (far-x - tip, far-y), (near-x, far-y))
  let size = if size == auto { calc.max(sizes.small, calc.min(height, 0.75 * width)) } else { size }
  block(width: width, height: height, {
    place(polygon(
      fill: look.fill,
      stroke: (paint: look.edge, thickness: weight, join: "round"),
      ..corners.map(((x, y)) => (if way == 1 { x } else { width - x }, y)),
    ))
    place(center + horizon, dx: -way * tip / 4, bold(size: size, fill: look.letter, side))
  })
}

// A frog that sits on its pointer, as large as fits. `mirrored` is for a face seen from behind.
#let counter-art(side, width, height, mirrored: false) = {
  let way = direction.at(side) * if mirrored { -1 } else { 1 }
  let base = calc.max(0.37 * height, 1.05 * sizes.small)
  let frog-width = calc.min(0.94 * width, (height - base) / frog-aspect)
  let art = frog(side, frog-width)
  block(width: width, height: height, {
    place(bottom + center, pointer(side, calc.min(width, 1.6 * height), base, way: way))
    place(bottom + center, dx: -way * (calc.min(width, 1.6 * height) - frog-width) / 6, dy: -base, {
      if mirrored { scale(x: -100%, y: 100%, art) } else { art }
    })
  })
}
