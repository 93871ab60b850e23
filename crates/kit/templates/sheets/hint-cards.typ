// The host's hint cards for one size, in a grid whose neighbors share a cut.

#import "../theme.typ": *
#import "../parts/arrow.typ": move-arrow
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, least-cell

#let inset = 3 * unit
#let most-cell = 11 * unit
// Two cards stand side by side only if their cells are this much wider than the narrowest.
#let ease = 1.3
#let arrow-lane = 5.5 * unit

#let lay-out(data) = {
  let words = data.words
  let width = room(words.name).width
  let count = data.cards.first().row.len()
  let across = if count * ease * least-cell + 2 * inset <= width / 2 { 2 } else { 1 }
  let inner = width / across - 2 * inset
  let cell = calc.min(most-cell, inner / count)
  let numbers = cell-numbers(count, cell)

  let say = bold.with(size: sizes.body)
  let (labels, says) = (data.cards.map(card => card.label), data.cards.map(card => card.say))
  // The label and the move share a line where they can.
  let one-line = widest(labels) + apart + widest(says, style: say) <= inner
  let card(given) = {
    let label = text(fill: quiet, given.label)
    column(
      spacing: near,
      if one-line { grid(columns: (1fr, auto), align: bottom, label, say(given.say)) } else { label },
      align(center, picture(given.row, block(width: count * cell, align(left, {
        move-arrow(given.from, given.to, cell, arrow-lane) + cells(given.row, cell) + v(0.8 * near) + numbers
      })))),
      if not one-line { pad(top: unit, align(center, say(given.say))) },
    )
  }
  let wordiest = data.cards.last() + (label: tallest(labels, inner), say: tallest(says, inner, style: say))
  let least = height-of(card(wordiest), inner) + 2 * inset
  let lines = data.cards.chunks(across)
  let draw(from, to, spare) = {
    let height = least + calc.min(2 * far, spare / (to - from))
    let framed(given) = slot(width: 100%, height: height, inset: (x: inset), align(horizon, card(given)))
    grid(columns: across * (1fr,), stroke: cut, ..lines.slice(from, to).flatten().map(framed))
  }
  run-on(data, column(title-bar(words.name), para(words.how)), lines.len() * (least,), draw)
}
