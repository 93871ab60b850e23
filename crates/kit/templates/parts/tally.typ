// Tables of counts: empty for the players, filled for the host.

#import "../theme.typ": *
#import "prose.typ": *

// The width of a column that is as narrow as its head allows.
#let narrow(head) = measure(bold(size: sizes.small, head)).width + 2 * apart

// A table under a line of heads. A line may leave out its last boxes, which stay empty.
// `kind` is `grid` for an empty one, which is read aloud as one form and not cell by cell.
#let boxes(heads, lines, line-height, columns: auto, kind: table) = {
  let filled-up((first, ..others)) = (
    bold(first),
    ..others,
    ..(heads.len() - 1 - others.len()) * ([],),
  )
  let all = kind(
    columns: if columns == auto { heads.len() * (1fr,) } else { columns },
    rows: (auto, line-height),
    align: center + horizon,
    inset: (x: unit, y: near),
    stroke: outline,
    fill: (_, y) => if y == 0 { wash(mist) },
    kind.header(..heads.map(bold)),
    ..lines.map(filled-up).flatten(),
  )
  text(size: sizes.small, all)
}

// Each of `lines` is a size, and its three counts if they are to be shown.
#let tally(columns, ..args) = boxes(
  (columns.size, columns.slides, columns.jumps, columns.moves),
  ..args,
)
