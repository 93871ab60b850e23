// The three traps, each as a shape to look for and as a row that has it.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-height, cells

#let cell = 14mm

// Cells, with a frame around the `length` of them that begin at `first`.
#let framed(label, alt, spelling, first, length) = {
  let frame = rect(width: length * cell, height: cell-height(cell, true), radius: unit, stroke: 2 * thick + stop)
  column(spacing: 1.2 * near, text(fill: quiet, label), picture(alt, block({
    cells(spelling, cell, frogs: true)
    place(top + left, dx: (first - 1) * cell, frame)
  })))
}

#let trap(words, given, number) = panel(inset: 2 * near, column(
  spacing: 2 * near,
  step(number, sizes.body, subheading(given.words.heading)),
  stack(
    dir: ltr,
    spacing: 1fr,
    framed(words.shape, given.words.alt, given.shape, given.shape-first, given.length),
    framed(words.example, given.example.row, given.example.row, given.example.first, given.length),
  ),
  text(size: sizes.body, paras(given.words.why, given.words.ask)),
))

#let lay-out(data) = {
  let words = data.words
  let traps = data.traps.enumerate(start: 1).map(((number, given)) => trap(words, given, number))
  let pages(size) = {
    let head = column(title-bar(words.name), text(size: size, para(words.lead + " " + words.any)))
    flow(data, head, (..traps, text(size: size, para(words.then))), gap: 2 * near)
  }
  fewest-pages(pages, sizes.body, sizes.small)
}
