// The host's routes for one size: side by side if both fit, else one after the other.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, least-cell

#let most-cell = 9 * unit
#let most-line = 12.5 * unit
// Room for words that were measured to fit exactly.
#let rounding = 0.1pt

#let sheet(data) = {
  let words = data.words
  let width = room(words.name).width
  let (count, lines) = (data.openings.first().lines.first().row.len(), data.openings.first().lines.len())
  let says = data.openings.map(opening => opening.lines.map(line => line.say)).flatten()
  let number-width = widest((words.line, str(lines)), style: bold)
  let words-width = number-width + widest(says + (words.say,), style: bold) + 2 * near
  let across = if 2 * (words-width + count * least-cell) + gutter <= width { 2 } else { 1 }
  let table-width = (width + gutter) / across - gutter
  let widest-cell = clamp((table-width - words-width - rounding) / count, least-cell, most-cell)
  let say-width = table-width - number-width - count * widest-cell - 2 * near
  // Beside a very long row, the words wrap.
  let say-height = height-of(bold(tallest(says, say-width, style: bold)), say-width)
  let least-line = calc.max(least-cell + unit, say-height + 1.4 * near)

  // Cell numbers that would touch are thinned out.
  let numbers(cell) = cell-numbers(count, cell, every: if count > 9 and cell < 1.2 * least-cell { 2 } else { 1 })
  let route(opening, from, to, line-height, cell) = column(spacing: 1.3 * near, subheading(opening.heading), table(
    columns: (number-width + near, count * cell + near, 1fr),
    rows: (auto, line-height),
    align: (x, y) => if y == 0 { top } else if x == 0 { right + horizon } else { horizon },
    inset: (x, y) => (right: if x < 2 { near } else { 0pt }, y: if y == 0 { 0.7 * near } else { 0pt }),
    stroke: none,
    fill: (_, y) => if calc.odd(y) { wash(mist) },
    table.header(bold(words.line), column(spacing: near, bold(words.row), pdf.artifact(numbers(cell))), bold(words.say)),
    table.hline(stroke: outline),
    ..range(from, to).map(at => {
      let (row, say) = opening.lines.at(at)
      (str(at), picture(row, cells(row, cell, stroke: hairline)), bold(say))
    }).flatten(),
    table.hline(stroke: outline),
  ))
  let reserve = calc.max(..data.openings.map(opening => height-of(route(opening, 0, 0, 0pt, widest-cell), table-width)))
  let head = column(title-bar(words.name), para(words.rescue), para(data.count + " " + words.verified))

  let pages(head, openings) = {
    let draw(from, to, spare) = {
      let line-height = calc.min(most-line, least-line + spare / (to - from))
      let routes = openings.map(opening => route(opening, from, to, line-height, calc.min(widest-cell, line-height - unit)))
      grid(columns: across * (table-width,), column-gutter: gutter, ..routes)
    }
    run-on(data, head, lines * (least-line,), draw, reserve: reserve, shares: true)
  }
  data.openings.chunks(across).enumerate().map(((index, openings)) => {
    pages(if index == 0 { head } else { title-bar(data.continued) }, openings)
  })
}
