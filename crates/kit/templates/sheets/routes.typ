// The host's routes for one size: side by side if both fit, else one after the other.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, least-cell

#let most-cell = 9 * unit
#let most-line = 12.5 * unit
#let heading-space = 1.3 * near
// The narrowest cell under which a number of two digits keeps clear of the next.
#let two-digit-cell = 1.2 * least-cell
// Room for words that were measured to fit exactly.
#let rounding = 0.1pt
// A move's words may wrap onto two lines, if each can have this share of their width.
#let wrapped-share = 0.66

#let stripe(_, y) = if odd(y) { wash(mist) }

#let says(data) = for opening in data.openings { for line in opening.lines { (line.say,) } }

// The pages with `across` routes side by side.
#let set-out(data, width, number-width, words-width, across) = {
  let words = data.words
  let (count, lines) = (data.openings.first().lines.first().row.marks.len(), data.openings.first().lines.len())
  let table-width = equal-columns(across, width).first()
  let widest-cell = clamp((table-width - number-width - words-width - 2 * near - rounding) / count, least-cell, most-cell)
  // A head that wrapped over a short row would take more height than is reserved.
  let head-width = measure(bold(words.row)).width + rounding
  let row-width(cell) = max(count * cell, head-width)
  let say-width = table-width - number-width - row-width(widest-cell) - 2 * near
  // Beside a very long row, the words wrap.
  let longest = if say-width >= words-width { words.say } else { tallest(says(data), say-width, style: bold) }
  let say-height = height-of(bold(longest), say-width)
  let least-line = max(least-cell + unit, say-height + 1.4 * near)

  // Cell numbers that would touch are thinned out.
  let numbers(cell) = cell-numbers(count, cell, every: if count > 9 and cell < two-digit-cell { 2 } else { 1 })
  let route(shown, line-height, cell) = table(
    columns: (number-width + near, row-width(cell) + near, 1fr),
    rows: (auto, line-height),
    align: (end + horizon, horizon, horizon),
    inset: (((end-side): near, rest: 0pt), 0pt, 0pt),
    stroke: none,
    fill: stripe,
    table.header(..(bold(words.line), column(spacing: near, bold(words.row), artifact(numbers(cell))), bold(words.say)).map(table.cell.with(align: start + top, inset: (y: 0.7 * near)))),
    table.hline(stroke: outline),
    ..for (at, (row, say)) in shown {
      (str(at), figure(alt: row.alt, cells(row.marks, cell, stroke: hairline)), bold(say))
    },
    table.hline(stroke: outline),
  )
  let heading-height = max(..data.openings.map(opening => height-of(subheading(opening.heading), table-width)))
  let reserve = heading-height + heading-space + height-of(route((), 0pt, widest-cell), table-width)
  let head = column(title-bar(words.name), para(words.rescue), para(data.count + script.space + words.verified))

  let pages(head, openings) = {
    let draw(from, to, spare) = {
      let line-height = min(most-line, least-line + spare / (to - from))
      let routes = openings.map(opening => column(
        spacing: heading-space,
        subheading(opening.heading),
        route(opening.lines.enumerate().slice(from, to), line-height, min(widest-cell, line-height - unit)),
      ))
      beside(across * (table-width,), ..routes)
    }
    run-on(data, head, lines * (least-line,), draw, reserve: reserve, shares: true)
  }
  data.openings.chunks(across).enumerate().map(((index, openings)) => {
    pages(if index == 0 { head } else { title-bar(data.continued) }, openings)
  }).flatten()
}

#let lay-out(data) = {
  let (words, lines) = (data.words, data.openings.first().lines)
  let width = room(words.name).width
  let number-width = widest((words.line, str(lines.len())), style: bold)
  let words-width = widest(says(data) + (words.say,), style: bold)
  let left-for-words = equal-columns(2, width).first() - number-width - max(lines.first().row.marks.len() * least-cell, measure(bold(words.row)).width) - 2 * near
  let pages = set-out.with(data, width, number-width, words-width)
  if left-for-words >= words-width {
    pages(2)
  } else if left-for-words >= wrapped-share * words-width {
    fewest-pages(1, 2, pages)
  } else {
    pages(1)
  }
}
