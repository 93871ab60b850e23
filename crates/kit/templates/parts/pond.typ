// Draws a piece from `strips.typ`, which is a board or one strip of it. From the top, a pond has:
//
// - a head with the title, the start and the goal (`pond-head.typ`)
// - the cells, as lily pads on water
// - the cells' numbers
// - open water with plants, if it is a whole board with height to spare (`pond-life.typ`)

#import "../theme.typ": *
#import "art.typ": empty-pad
#import "pond-head.typ": draw-head, head-shape
#import "pond-life.typ": *
#import "prose.typ": *
#import "row.typ": cell-numbers
#import "strips.typ": has-left-end, has-right-end, is-strip, tab-width

// The paper that is left above and below a pond.
#let shore = (least: 1.3mm, most: 3mm)

// The least spaces inside a pond, and the radius of the corners at a board's two ends.
#let space = (above-head: 2 * unit, under-head: 1.2 * unit, under-numbers: 1.8 * unit)
#let beside-head = 4 * unit
#let end-radius = 6 * unit

// Where there is height to spare, the spaces grow in steps of "air". One step is this share of the
// spare height, so that most of it is left for the pictures.
#let air-share = 1 / 7
#let most-air = 5mm

// The line of cell numbers.
#let numbers-height = 5.6 * unit

// From the left edge: where the `water` begins, and where the `cells` begin and end. A strip that
// continues ends at the sheet's right edge, so that one cut serves all strips on a sheet.
#let edges-across(piece, width) = {
  let cells-width = piece.count * piece.cell
  let cells = if not has-right-end(piece) {
    width - cells-width
  } else if not has-left-end(piece) {
    tab-width
  } else {
    (width - cells-width) / 2
  }
  (
    water: if has-left-end(piece) { 0pt } else { cells },
    cells: cells,
    cells-end: cells + cells-width,
  )
}

#let head-width(piece, width) = width - edges-across(piece, width).water - 2 * beside-head

// The height of all but the head and the shores, with the least spaces.
#let fixed-height(piece) = space.values().sum() + piece.cell + numbers-height

#let least-height(piece, words, width) = {
  let head = head-shape(piece, words, head-width(piece, width), 0pt)
  2 * shore.least + head.height + fixed-height(piece)
}

// Shares out a pond's height. Returns the `shore`, the shape of the `head`, the height of any
// `open-water`, and how far from the top the head, the cells and the numbers begin.
#let edges-down(piece, words, width, height, slack) = {
  // The shores take up to one step of air together, and the line of numbers takes another.
  let air = min(most-air, air-share * slack)
  let shore = min(shore.most, shore.least + air / 2)
  let (above-numbers, under-numbers) = (air / 3, space.under-numbers + 2 * air / 3)

  // The head grows into the rest, as far as its pictures can.
  let extra = height - least-height(piece, words, width) - 2 * air
  let head = head-shape(piece, words, head-width(piece, width), extra)
  let unused = height - 2 * shore - head.height - fixed-height(piece) - air

  // What is still unused lies around the head. But if three steps of air there leave room for
  // plants, a whole board gets open water.
  let open-water = unused - 3 * air
  if not has-life or is-strip(piece) or open-water - 2 * apart < lowest-plant { open-water = 0pt }

  let numbers-top = height - shore - under-numbers - open-water - numbers-height
  (
    shore: shore,
    head: head,
    open-water: open-water,
    head-top: shore + space.above-head + (unused - open-water) / 2,
    cells-top: numbers-top - above-numbers - piece.cell,
    numbers-top: numbers-top,
  )
}

// The water, and the outline of the pond. The outline is open where another strip is taped on.
#let place-water(piece, width, height, across, down) = {
  let radius(is-end) = if is-end { end-radius } else { 0pt }
  let radii = (left: radius(has-left-end(piece)), right: radius(has-right-end(piece)))
  let (width, waterline) = (width - across.water, down.cells-top + wave.depth / 2)
  let edge = (y: water-edge, left: water-edge, right: if has-right-end(piece) { water-edge })
  let border = rect(width: width, height: height - 2 * down.shore, radius: radii, stroke: edge)
  place(dx: across.water, block(water-body(width, waterline, height - down.shore, radii)))
  place(dx: across.water, dy: down.shore, border)
}

// Plants and fish: in the open water if there is any, else beside the cells, and if the cells leave
// no room there, between the pads.
#let place-life(piece, width, height, across, down) = {
  if down.open-water > 0pt {
    return open-water-life(width, height - down.shore - 2 * apart, down.open-water - 2 * apart)
  }
  let (ground, tallest) = (down.numbers-top + numbers-height, piece.cell + numbers-height)
  let (left-bank, right-bank) = (across.cells, width - across.cells-end)
  if has-left-end(piece) { bank-plants(0pt, left-bank, ground, tallest, piece.cell, 1) }
  if has-right-end(piece) {
    bank-plants(across.cells-end, right-bank, ground, tallest, piece.cell, -1)
  }
  if max(left-bank, right-bank) < least-bank {
    let life = life-between-pads(piece.count, down.cells-top + piece.cell, piece.cell)
    place(dx: across.cells, block(life))
  }
}

// The empty pads, every second one mirrored, with their numbers under them.
#let numbered-cells(piece, down) = {
  let (cell, numbers) = (piece.cell, range(piece.first, piece.first + piece.count))
  let one-cell(number) = {
    let way = if odd(number) { 1 } else { -1 }
    slot(width: cell, height: cell, empty-pad(cell, cell / 2, way: way))
  }
  let above-digits = (numbers-height - cap-height * sizes.title) / 2
  picture(piece.alt, {
    stack(dir: ltr, ..numbers.map(one-cell))
    v(down.numbers-top - down.cells-top - cell + above-digits)
    cell-numbers(numbers, cell, style: bold.with(size: sizes.title))
  })
}

// The words on a strip's tab, which run upward.
#let tab-label(words, height) = {
  let label = align(center + horizon, as-read(para(words)))
  rotate(-90deg, reflow: true, slot(width: height, height: tab-width, inset: (x: near), label))
}

// The pond of `piece`, in a block of `width` and `height`. `words` has the labels of the start and
// the goal, and `ways` what is read aloud for the arrows over the start.
//
// `slack` is the height that even the piece with the tallest head has to spare. Only that may move
// the cells, so that they are level when strips are taped together.
#let draw-pond(piece, words, ways, width, height, slack) = {
  let across = edges-across(piece, width)
  let down = edges-down(piece, words, width, height, slack)
  let head = draw-head(piece, words, ways, head-width(piece, width), down.head)
  block(width: width, height: height, {
    set align(top + left)
    place-water(piece, width, height, across, down)
    if has-life { place-life(piece, width, height, across, down) }
    place(dx: across.water + beside-head, dy: down.head-top, head)
    place(dx: across.cells, dy: down.cells-top, numbered-cells(piece, down))
    if piece.tab != none { place(dx: across.cells - tab-width, tab-label(piece.tab, height)) }
  })
}
