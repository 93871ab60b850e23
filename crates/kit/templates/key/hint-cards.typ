// The host's hint cards for one size. Every sheet has the same grid, so that a stack can be cut at once.

#import "../theme.typ": *
#import "../parts/arrow.typ": move-arrow
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, from-one, least-cell

#let least-height = 28 * unit
#let inset = (x: 3 * unit, y: 2.2 * unit)
#let most-cell = 11 * unit
// Two cards stand side by side only if their cells are this much wider than the narrowest.
#let ease = 1.3
#let arrow-lane = 5.5 * unit
#let within = 1.3 * unit

#let lay-out(data) = {
  let words = data.words
  let (width, height) = room(words.name)
  let head = column(title-bar(words.name), para(words.how))
  let room = height - height-of(head, width) - 2 * near
  let down = floor(room / least-height)

  let count = data.cards.first().row.marks.len()
  let (labels, says) = (data.cards.map(card => card.label), data.cards.map(card => card.say))
  let inner(across) = width / across - 2 * inset.x
  // The label and the move share a line, in the largest type in which they can.
  let fits(across, size) = widest(labels) + near + widest(says, style: bold.with(size: size)) <= inner(across)
  let across = if count * ease * least-cell <= inner(2) and fits(2, sizes.small) { 2 } else { 1 }
  let size = if fits(across, sizes.body) { sizes.body } else { sizes.small }
  let top(label, say) = par(one-line(text(fill: quiet, label)) + " " + h(1fr) + one-line(bold(size: size, say)))

  let top-height = height-of(top(longest(labels), longest(says, style: bold)), inner(across))
  let others = 2 * inset.y + top-height + arrow-lane + cap-height * sizes.small + 2 * within
  let cell = min(most-cell, inner(across) / count, room / down - others)
  let numbers = cell-numbers(from-one(count), cell)
  let card(given) = slot(width: 100%, height: room / down, inset: (x: inset.x), align(horizon, column(
    spacing: within,
    top(given.label, given.say),
    align(center, picture(given.row.alt, block(width: count * cell, align(left, {
      move-arrow(given.from, given.to, cell, arrow-lane) + cells(given.row.marks, cell) + v(within) + numbers
    })))),
  )))
  data.cards.chunks(across * down).map(cards => make-page(
    name: words.name,
    draw: _ => column(spacing: 2 * near, head, grid(columns: across * (1fr,), stroke: cut, ..cards.map(card))),
  ))
}
