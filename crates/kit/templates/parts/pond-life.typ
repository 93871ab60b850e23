// The decoration of a pond: its water, plants and fish. `ground` is the height that they stand on.

#import "../theme.typ": *
#import "art.typ": aspect, stand-art

// The length and the depth of a wave of the waterline.
#let wave = (length: 18mm, depth: 1.1mm)

// A curve is nearly a quarter circle if its handles end this share of the radius from the corner.
#let corner-handle = 0.45

#let widest-plant = (reeds: 30mm, lily: 24mm, fish: 20mm)

// The narrowest water beside the pads that has reeds, and the lowest plants in open water.
#let least-bank = 17mm
#let lowest-plant = 10.6mm

// For a player with low vision, plants and fish are only clutter.
#let has-life = not theme.high-contrast

// The width of a lily or a fish near the pads, as a share of a cell.
#let small-life = 0.38

// In open water: how far from the middle the reeds and the lilies stand, as shares of its width.
#let from-middle = (reeds: 0.43, lily: 0.22)

// The water from the height `top` down to `bottom`, with waves along its top. `radii` has the
// radius of its `left` and `right` lower corners.
#let water-body(width, top, bottom, radii) = {
  let count = int(round(width / wave.length))
  let step = width / count
  let one-wave(at) = curve.quad(((at + 0.5) * step, top + 2 * wave.depth), ((at + 1) * step, top))
  let waterline = (curve.move((0pt, top)), ..range(count).map(one-wave))

  let (left, right) = radii
  let (left-handle, right-handle) = (corner-handle * left, corner-handle * right)
  let bed = (
    curve.line((width, bottom - right)),
    curve.cubic(
      (width, bottom - right-handle),
      (width - right-handle, bottom),
      (width - right, bottom),
    ),
    curve.line((left, bottom)),
    curve.cubic((left-handle, bottom), (0pt, bottom - left-handle), (0pt, bottom - left)),
    curve.close(mode: "straight"),
  )
  if not theme.high-contrast { place(curve(fill: wash(water), stroke: none, ..waterline, ..bed)) }
  place(curve(stroke: (paint: waves, thickness: thick, join: "round"), ..waterline))
}

// Reeds and a lily in the water beside the pads, from `x` to `x + width`. The reeds are at the
// outer end, which is the left one if `way` is 1, and are no higher than `height`.
#let bank-plants(x, width, ground, height, cell, way) = if width >= least-bank {
  let left-edge(from-end, plant-width) = {
    if way == 1 { x + from-end } else { x + width - from-end - plant-width }
  }
  let reeds = min(widest-plant.reeds, width - 2 * near, height / aspect("reeds"))
  stand-art("reeds", left-edge(near, reeds), ground, reeds, way: way)

  // The lily floats well below the pads, so that nobody takes it for one.
  let (lily, free) = (min(widest-plant.lily, small-life * cell), width - reeds - near)
  if free >= lily + 2 * near {
    stand-art("lily", left-edge(near + reeds + (free - lily) / 2, lily), ground, lily)
  }
}

// Reeds, lilies and a fish in the open water under a board that has a sheet to itself.
#let open-water-life(width, ground, height) = {
  let reeds = min(widest-plant.reeds, height / aspect("reeds"))
  // A lily takes at most two thirds of the height, since it floats above the ground.
  let lily = min(widest-plant.lily, height / aspect("lily") / 1.5)
  let fish = min(widest-plant.fish, lily)
  // The lilies and the fish float at different heights, so that they do not look like a row.
  for (way, lily-rise) in ((1, height / 4), (-1, height / 12)) {
    let left-edge(share, plant-width) = width / 2 - way * share * width - plant-width / 2
    stand-art("reeds", left-edge(from-middle.reeds, reeds), ground, reeds, way: way)
    stand-art("lily", left-edge(from-middle.lily, lily), ground - lily-rise, lily)
  }
  stand-art("fish", (width - fish) / 2, ground - height / 5, fish)
}

// A lily and a fish in turn, in front of the place where two of `count` pads meet.
#let life-between-pads(count, ground, cell) = for (at, gap) in range(
  2,
  count,
  step: 3,
).enumerate() {
  let width = min(small-life * cell, widest-plant.fish)
  stand-art(if odd(at) { "fish" } else { "lily" }, gap * cell - width / 2, ground, width)
}
