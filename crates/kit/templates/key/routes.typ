// The host's routes for one size: side by side if both fit, else one after the other.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, from-one, least-cell

#let most-cell = 9 * unit
// A cell may be this narrow if both routes then stand side by side.
#let narrowest-cell = 0.88 * least-cell
#let most-line = 12.5 * unit
#let heading-space = 1.3 * near
// The narrowest cell under which a number of two digits keeps clear of the next.
#let two-digit-cell = 1.2 * least-cell
// Room for words that were measured to fit exactly.
#let rounding = 0.1pt

#let stripe(_, y) = if odd(y) { wash(mist) }

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let lines = data.openings.first().lines
  let count = lines.first().row.marks.len()
  let says = for opening in data.openings { for line in opening.lines { (line.say,) } }
  let (say-width, row-head) = (widest(says + (words.say,), style: bold), measure(bold(words.row)).width)
  // The head of the line numbers stands above the numbers of the cells, so it needs no column as wide.
  let number-width = widest((str(lines.len()),), style: bold) + unit
  let heads-width = measure(bold(words.line)).width + apart + row-head
  let needs(cell) = max(number-width + near + count * cell, heads-width) + near + rounding

  let across = if needs(narrowest-cell) + say-width <= equal-columns(2, width).first() { 2 } else { 1 }
  let table-width = equal-columns(across, width).first()
  // Beside a very long row there is no room for the move, which then stands under it.
  let under = needs(least-cell) + say-width > width
  let widest-cell = min(most-cell, (table-width - number-width - 2 * near - rounding - if under { 0pt } else { say-width }) / count)
  let below = if under { words-height * sizes.small + 2 * near } else { 0pt }
  let least-line = least-cell + unit + below

  // Cell numbers that would touch are thinned out.
  let numbers(cell) = cell-numbers(from-one(count).map(number => if count < 10 or cell >= two-digit-cell or odd(number) { number }), cell)
  let route(shown, line-height, cell) = {
    let least-overhang = heads-width - row-head - number-width - near
    // Where the row leaves room, the two heads stand further apart, or they would read as one.
    let overhang = max(0pt, least-overhang, min(least-overhang + apart, count * cell - row-head - apart))
    let heads = (
      box(width: heads-width, one-line(bold(words.line))),
      column(spacing: near, pad(..((start-side): overhang), one-line(bold(words.row))), artifact(numbers(cell))),
      one-line(bold(words.say)),
    )
    let entry((row, say)) = (figure(alt: row.alt, cells(row.marks, cell, stroke: hairline)), one-line(bold(say)))
    table(
      columns: (number-width + near, ..if under { (1fr,) } else { (needs(cell) - number-width - near, 1fr) }),
      rows: (auto, line-height),
      align: (end + horizon, horizon, horizon),
      inset: (((end-side): near, rest: 0pt), 0pt, 0pt),
      stroke: none,
      fill: stripe,
      table.header(..heads.slice(0, if under { 2 } else { 3 }).map(table.cell.with(align: start + top, inset: (y: 0.7 * near)))),
      table.hline(stroke: outline),
      ..for (at, line) in shown { (str(at), ..if under { (column(spacing: near, ..entry(line)),) } else { entry(line) }) },
      table.hline(stroke: outline),
    )
  }
  let heading-height = max(..data.openings.map(opening => height-of(subheading(opening.heading), table-width)))
  let reserve = heading-height + heading-space + height-of(route((), 0pt, widest-cell), table-width)

  let pages(head, openings) = {
    let draw((from, to, spare)) = {
      let line-height = min(most-line + below, least-line + spare / (to - from))
      let routes = openings.map(opening => column(
        spacing: heading-space,
        subheading(opening.heading),
        route(opening.lines.enumerate().slice(from, to), line-height, min(widest-cell, line-height - unit - below)),
      ))
      beside(across * (table-width,), ..routes)
    }
    run-on(data, head, lines.len() * (least-line,), draw, reserve: reserve, shares: true)
  }
  let head = column(spacing: paragraph, title-bar(words.name), lined(data.count + script.space + words.verified, words.how))
  data.openings.chunks(across).enumerate().map(((index, openings)) => {
    pages(if index == 0 { head } else { title-bar(data.continued) }, openings)
  }).flatten()
}
