// A side's frog, its pointing shape, and the counter that the two make.

#import "../theme.typ": *
#import "art.typ": aspect, place-art, place-file
#import "prose.typ": bold

// The frog's height, as a share of its width.
#let frog-aspect = 0.76

// A pointer's proportions: the most that its tip takes of its width and of its height, its width in
// outlines, and the most that its letter's type size takes of its width.
#let shape = (tip-of-width: 0.26, tip-of-height: 0.48, outlines: 42, letter: 0.75)

// A counter's proportions: the pointer's share of the height, its least height in type sizes, its
// greatest width in heights, and the frog's share of the width.
#let shares = (pointer: 0.37, least-pointer: 1.05, widest: 1.6, frog: 0.94)

// A frog that faces right if `way` is 1. Its letter always stands near it, so it is only
// decoration. Another `pose` is a drawing with the same named colors.
#let frog-at(side, way, x, y, width, pose: "frog.svg") = {
  let look = looks.at(side)
  let paints = (gold: look.fill, ivory: look.throat, orange: look.spots, maroon: look.smile)
  place-file(pose, x, y, width, way: way, paints: paints)
}

#let frog(side, way, width) = {
  block(width: width, height: frog-aspect * width, frog-at(side, way, 0pt, 0pt, width))
}

// The frog that marks a win. It has neither side's look, so nobody takes it for a piece.
#let cheer(width) = block(width: width, height: aspect("cheer") * width, {
  let paints = (gold: tint(veins), ivory: white, orange: pond, maroon: ink)
  place-art("cheer", 0pt, 0pt, width, paints: paints)
})

// The length of a pointer's point, which is nearly a right angle unless the pointer is short.
#let pointer-tip(width, height) = min(shape.tip-of-width * width, shape.tip-of-height * height)

// A pointer's outline grows with it, and is about as heavy as that of the frog.
#let pointer-stroke(look, width) = (
  paint: look.edge,
  thickness: look.weight * max(thin, width / shape.outlines),
  join: "round",
)

// The path of a shape that points to the right if `way` is 1, with its outline inside the given
// box.
#let pointer-path(way, weight, x, y, width, height) = {
  let (back, point) = (weight / 2, width - weight / 2)
  let (shoulder, upper, lower) = (
    point - pointer-tip(width, height),
    weight / 2,
    height - weight / 2,
  )
  let corners = (
    (back, upper),
    (shoulder, upper),
    (point, height / 2),
    (shoulder, lower),
    (back, lower),
  )
  let (first, ..rest) = for (along, down) in corners {
    ((x + if way == 1 { along } else { width - along }, y + down),)
  }
  (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
}

// A letter is as large as the pointer holds beside its point.
#let letter-size(width, height) = max(sizes.small, min(height, shape.letter * width))

// How far a letter stands behind the middle of its pointer, so as to look centered.
#let letter-lag(width, height) = pointer-tip(width, height) / 4

// A side's letter on a shape that points its way, with its top left corner at `(x, y)`.
#let place-pointer(side, way, look, x, y, width, height) = {
  let (stroke, size) = (pointer-stroke(look, width), letter-size(width, height))
  let path = pointer-path(way, stroke.thickness, x, y, width, height)
  place(top + left, curve(fill: look.fill, stroke: stroke, ..path))
  place(
    top + center,
    dx: -way * letter-lag(width, height),
    dy: y + (height - cap-height * size) / 2,
    {
      bold(size: size, fill: look.letter, side)
    },
  )
}

#let pointer(side, width, height, way: auto) = block(width: width, height: height, {
  place-pointer(
    side,
    if way == auto { direction.at(side) } else { way },
    looks.at(side),
    0pt,
    0pt,
    width,
    height,
  )
})

// How a frog and the pointer that it sits on share a box: the pointer's box, and the frog's width.
// The pointer takes a good third of the height, or more if its letter needs it.
#let seating(width, height) = {
  let base = max(shares.pointer * height, shares.least-pointer * sizes.small)
  (
    width: min(width, shares.widest * height),
    height: base,
    frog: min(shares.frog * width, (height - base) / frog-aspect),
  )
}

// A frog on the pointer whose top left corner is at `(x, y)`, a sixth of the spare width behind its
// middle.
#let place-frog(side, way, seat, x, y) = {
  let spare = seat.width - seat.frog
  frog-at(side, way, x + spare / 2 - way * spare / 6, y - frog-aspect * seat.frog, seat.frog)
}

// A frog on its pointer, as large as fits inside `inset`. `mirrored` is for a face seen from
// behind.
#let counter-art(side, width, height, inset: 0pt, mirrored: false) = block(
  width: width,
  height: height,
  {
    let way = direction.at(side) * if mirrored { -1 } else { 1 }
    let seat = seating(width - 2 * inset, height - 2 * inset)
    let (x, y) = ((width - seat.width) / 2, height - inset - seat.height)
    place-pointer(side, way, looks.at(side), x, y, seat.width, seat.height)
    place-frog(side, way, seat, x, y)
  },
)
