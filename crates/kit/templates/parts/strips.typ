// How a board becomes pieces that fit across a sheet: itself, or strips to tape together.

#import "../theme.typ": *
#import "prose.typ": message

// The tab by which a strip is taped under the one before it.
#let tab-width = 16 * unit

// A whole board as one piece, with cells of the side `cell`. This is what `pond.typ` draws.
#let whole-piece(board, cell) = (
  // The size in words, and whether to play it first or next. Either may be none.
  title: board.title,
  lead: board.lead,
  // The rows that are pictured above the cells.
  start: board.start,
  goal: board.goal,
  cell: cell,
  // The number of the first cell, how many cells there are, and what is read aloud for them.
  first: 1,
  count: board.start.marks.len(),
  alt: message("alt-pads", first: 1, last: board.start.marks.len()),
  // Only for a strip: the words that say which it is, the words on its tab, and whether one
  // follows.
  part: none,
  tab: none,
  continues: false,
)

// How many cells fit `width`. Lengths are rounded, so an exact fit may seem a hair too long.
#let cells-within(width, cell) = floor((width + 0.001pt) / cell)

// The board in as few pieces as fit `width`, as even as can be. All but the first begin with a tab.
#let pieces-of(board, cell, width) = {
  let whole = whole-piece(board, cell)
  let (on-first, on-later) = (cells-within(width, cell), cells-within(width - tab-width, cell))
  if whole.count <= on-first { return (whole,) }

  let strips = 1 + ceil((whole.count - on-first) / on-later)
  // The first strips each take one of the cells that are left over.
  let cells-before(strip) = strip * quo(whole.count, strips) + min(strip, rem(whole.count, strips))
  range(strips).map(strip => {
    let (before, last) = (cells-before(strip), cells-before(strip + 1))
    (
      ..whole,
      lead: if strip == 0 { board.lead },
      first: before + 1,
      count: last - before,
      alt: message("alt-pads", first: before + 1, last: last),
      part: message("strip-part", part: strip + 1, parts: strips),
      tab: if strip > 0 { message("strip-tab", before: before) },
      continues: strip + 1 < strips,
    )
  })
}

#let is-strip(piece) = piece.part != none

// Whether a piece has the left end of its board, and whether it has the right end.
#let has-left-end(piece) = piece.tab == none
#let has-right-end(piece) = not piece.continues
