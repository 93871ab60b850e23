// Tables of counts: empty for the players, filled for the host.

#import "../theme.typ": *
#import "prose.typ": *

// The width of a column that is as narrow as its head allows.
#let narrow(head) = measure(bold(size: sizes.small, head)).width + 2 * apart

// A table under a line of heads. A line may leave out its last boxes, which stay empty.
#let boxes(heads, lines, line-height, columns: auto, kind: table) = text(size: sizes.small, kind(
  columns: if columns == auto { heads.len() * (1fr,) } else { columns },
  rows: (auto, line-height),
  align: center + horizon,
  inset: (x: unit, y: near),
  stroke: outline,
  fill: (_, y) => if y == 0 { wash(mist) },
  kind.header(..heads.map(bold)),
  ..lines.map(((first, ..others)) => (bold(first), ..others, ..(heads.len() - 1 - others.len()) * ([],))).flatten(),
))

// Each of `lines` is a size, and its three counts if they are to be shown.
#let tally(columns, ..args) = boxes((columns.size, columns.slides, columns.jumps, columns.moves), ..args)
