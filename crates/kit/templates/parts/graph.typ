// An empty grid for a graph of the moves, with a line for every single move.

#import "../theme.typ": *
#import "prose.typ": *

// How far each axis goes. It is a little further than the last point, so as to give nothing away.
#let axes = (frogs: 6, moves: 40)

// Every so many moves a line is heavier, and has a number.
#let numbered-step = 5

#let number(value) = text(size: sizes.small, str(value))

// The grid with its numbers, `width` wide. One move is `step` high.
#let graph-grid(width, step) = {
  let (digit, height) = (cap-height * sizes.small, axes.moves * step)
  let margin = measure(number(axes.moves)).width + near
  let across = (width - margin - near) / axes.frogs
  // The top line stands level with the middle of its number.
  let level(moves) = digit / 2 + height - moves * step
  let weight(value, every) = {
    if value == 0 { 1.4 * thick + ink } else if rem(value, every) == 0 { 1.5 * thin + ink } else {
      hairline
    }
  }
  block(width: width, height: level(0) + near + digit, {
    for moves in range(axes.moves + 1) {
      let stroke = weight(moves, numbered-step)
      place(dx: margin, dy: level(moves), line(length: axes.frogs * across, stroke: stroke))
    }
    for moves in range(0, axes.moves + 1, step: numbered-step) {
      place(dy: level(moves) - digit / 2, block(width: margin - near, align(right, number(moves))))
    }
    for frogs in range(axes.frogs + 1) {
      let x = margin + frogs * across
      place(dx: x, dy: digit / 2, line(angle: 90deg, length: height, stroke: weight(frogs, 1)))
      place(dx: x - near, dy: level(0) + near, block(width: 2 * near, align(center, number(frogs))))
    }
  })
}

// The same between the names of its axes, and `height` high without them.
#let graph(names, width, height) = column(
  spacing: near,
  align(left, bold(size: sizes.small, names.moves)),
  as-drawn(graph-grid(width, height / axes.moves)),
  align(center, bold(size: sizes.small, names.frogs)),
)
