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

#let pointer-tip(width, height) = calc.min(0.26 * width, 0.48 * height)

#let pointer-stroke(look, width) = (paint: look.edge, thickness: look.weight * calc.max(0.8 * thin, width / 42), join: "round")

// The path of a shape that points to the right if `way` is 1, with its outline inside the given box.
#let pointer-path(way, weight, x, y, width, height) = {
  let (back, point) = (weight / 2, width - weight / 2)
  let (shoulder, upper, lower) = (point - pointer-tip(width, height), weight / 2, height - weight / 2)
  let corners = ((back, upper), (shoulder, upper), (point, height / 2), (shoulder, lower), (back, lower))
  let (first, ..rest) = corners.map(((along, down)) => (x + if way == 1 { along } else { width - along }, y + down))
  (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
}

#let letter-size(width, height) = calc.max(sizes.small, calc.min(height, 0.75 * width))

// A side's letter on a shape that points its way.
#let pointer(side, width, height, way: auto, look: auto) = {
  let look = if look == auto { looks.at(side) } else { look }
  let way = if way == auto { direction.at(side) } else { way }
  let stroke = pointer-stroke(look, width)
  let letter = bold(size: letter-size(width, height), fill: look.letter, side)
  block(width: width, height: height, {
    place(top + left, curve(fill: look.fill, stroke: stroke, ..pointer-path(way, stroke.thickness, 0pt, 0pt, width, height)))
    place(center + horizon, dx: -way * pointer-tip(width, height) / 4, letter)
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
