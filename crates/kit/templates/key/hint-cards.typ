// The host's hint cards for one size. Every sheet has the same grid, so that a stack can be cut at
// once.

#import "../theme.typ": *
#import "../parts/arrow.typ": move-arrow
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, from-one, least-cell

#let under-head = 2 * near

// A card: its least height, its margins, the lane for its arrow, and the space between its parts.
#let least-height = 28 * unit
#let inset = (x: 3 * unit, y: 2.2 * unit)
#let arrow-lane = 5.5 * unit
#let within = 1.3 * unit

// The widest cell, and the narrowest with which two cards stand side by side.
#let most-cell = 11 * unit
#let least-paired-cell = 1.3 * least-cell

// A card's first line: its label, and at the other end the move in type of `size`.
#let top-line(label, say, size) = {
  par(one-line(text(fill: quiet, label)) + " " + h(1fr) + one-line(bold(size: size, say)))
}

// How cards fill `width` and `height`: how many go `across` and `down`, the `card-height`, the type
// `size` of a move, and the side of a `cell`.
#let choose-grid(cards, width, height) = {
  let count = cards.first().row.marks.len()
  let (labels, moves) = (cards.map(card => card.label), cards.map(card => card.say))
  let inner-width(across) = width / across - 2 * inset.x
  // The label and the move share a line, in the largest type in which they can.
  let top-fits(across, size) = {
    widest(labels) + near + widest(moves, style: bold.with(size: size)) <= inner-width(across)
  }
  let two-fit = count * least-paired-cell <= inner-width(2) and top-fits(2, sizes.small)
  let (across, down) = (if two-fit { 2 } else { 1 }, floor(height / least-height))
  let size = if top-fits(across, sizes.body) { sizes.body } else { sizes.small }

  let longest-top = top-line(longest(labels), longest(moves, style: bold), size)
  let above-row = inset.y + height-of(longest-top, inner-width(across)) + within + arrow-lane
  let under-row = within + cap-height * sizes.small + inset.y
  let cell = min(most-cell, inner-width(across) / count, height / down - above-row - under-row)
  (across: across, down: down, card-height: height / down, size: size, cell: cell)
}

#let draw-card((card-height, size, cell), (label, say, row, from, to)) = {
  let count = row.marks.len()
  let drawing = {
    move-arrow(from, to, cell, arrow-lane)
    cells(row.marks, cell)
    v(within)
    cell-numbers(from-one(count), cell)
  }
  let shown = align(center, picture(row.alt, block(width: count * cell, align(left, drawing))))
  let body = column(spacing: within, top-line(label, say, size), shown)
  slot(width: 100%, height: card-height, inset: (x: inset.x), align(horizon, body))
}

#let lay-out(data) = {
  let words = data.words
  let (width, height) = room(words.name)
  let head = column(title-bar(words.name), para(words.how))
  let shape = choose-grid(data.cards, width, height - height-of(head, width) - under-head)
  let page-of(cards) = make-page(name: words.name, draw: _ => {
    let cards = grid(columns: shape.across * (1fr,), stroke: cut, ..cards.map(
        draw-card.with(shape),
      ))
    column(spacing: under-head, head, cards)
  })
  data.cards.chunks(shape.across * shape.down).map(page-of)
}
