// The investigation's table of slides, jumps and moves: empty for the players, filled for the host.

#import "../theme.typ": *
#import "prose.typ": *

// Each of `lines` is a size, and its three counts if they are to be shown.
#let tally(columns, lines, line-height, kind: table) = text(size: sizes.small, kind(
  columns: 4 * (1fr,),
  rows: (auto, line-height),
  align: center + horizon,
  inset: (x: unit, y: near),
  stroke: outline,
  fill: (_, y) => if y == 0 { wash(mist) },
  kind.header(..(columns.size, columns.slides, columns.jumps, columns.moves).map(bold)),
  ..lines.map(((size, ..counts)) => (bold(size), ..counts, ..(3 - counts.len()) * ([],))).flatten(),
))
