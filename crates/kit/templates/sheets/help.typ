// The first sheet of the key: four steps at a stuck table, and which sheet has what.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells

#let most-cell = 9 * unit
#let paragraph-space = 3.1 * unit
#let panel-inset = 3 * unit

#let topic(number, name, ..blocks) = column(spacing: 1.1 * paragraph-space, step(number, sizes.body, subheading(name)), column(spacing: paragraph-space, ..blocks))

// How far under its row a bracket begins and ends. A frame would merge with the As in a photocopy.
#let bracket = (top: 0.4 * unit, bottom: 1.4 * unit)

// An example row, with a bracket under the cells that make the trap.
#let marked((row, first, length, ..), width) = {
  let cell = min(most-cell, width / row.marks.len())
  let (from, to) = ((first - 1) * cell + thick, (first - 1 + length) * cell - thick)
  picture(row.alt, block({
    cells(row.marks, cell)
    let corners = ((from, bracket.bottom), (to, bracket.bottom), (to, bracket.top))
    place(top + left, dy: cell, curve(stroke: 1.5 * thick + stop, curve.move((from, bracket.top)), ..corners.map(curve.line)))
  }))
}

#let traps(data, width) = {
  let names = data.traps.map(trap => para(trap.words.heading))
  let asks = data.traps.map(trap => par(bold(trap.words.ask)))
  if not sizes.side-by-side {
    return data.traps.zip(names, asks).map(((trap, name, ask)) => panel(inset: panel-inset, beside(
      equal-columns(2, width - 2 * panel-inset),
      column(spacing: paragraph-space, name, marked(trap, width / 2 - gutter)),
      ask,
    )))
  }
  let widths = equal-columns(data.traps.len(), width - 2 * panel-inset)
  let parts = data.traps.zip(names, asks).map(((trap, name, ask)) => column(spacing: paragraph-space, marked(trap, widths.first()), name, ask))
  (panel(inset: panel-inset, beside(widths, ..parts)),)
}

// The sheets of each size in a table, and under it the others.
#let index(data, sheet-of) = {
  let words = data.words
  let sheet(source) = if source == none { "–" } else { words.sheet.replace("#1", str(sheet-of(source))) }
  let by-size = table(
    columns: (auto, ..data.sizes.map(_ => 1fr)),
    align: (x, _) => horizon + if x == 0 { start } else { center },
    inset: (x: 0.5 * near, y: 0.8 * near),
    stroke: (x: none, top: none, bottom: outline),
    table.header(bold(words.size), ..data.sizes.map(bold)),
    words.moves, ..data.moves.map(str),
    ..data.index.by-size.map(line => (line.label, ..line.sources.map(sheet))).flatten(),
  )
  let others = data.index.others.map(line => box(bold(line.label) + h(near) + " " + sheet(line.sources.first())))
  column(spacing: paragraph-space, by-size, par(others.join(h(gutter) + " ")))
}

#let lay-out(data, sheet-of) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let (first-trap, ..other-traps) = traps(data, width)
  let method = panel(inset: panel-inset, stroke: thick + pond, text(size: sizes.body, paras(words.jump, words.slide, words.unknown)))
  let blocks = (
    topic(1, words.fair, ..(words.check, words.fouls, words.slips).map(para)),
    topic(2, words.traps, para(words.traps-how), first-trap),
    ..other-traps,
    topic(3, words.method, method, para(words.sure)),
    topic(4, words.back, para(words.with-log), para(words.without-log)),
    index(data, sheet-of),
  )
  flow-closely(data, column(title-bar(words.name), para(words.lead)), blocks, gap: 1.8 * near, most-gap: 1.5 * far, head-gap: 2 * near)
}
