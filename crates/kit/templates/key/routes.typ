// The host's routes for one size: side by side if both fit, else one after the other.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, cells, from-one, least-cell

#let most-cell = 9 * unit

// A cell may be this narrow if both routes then stand side by side.
#let narrowest-cell = 0.88 * least-cell

// The narrowest cell under which a number of two digits keeps clear of the next.
#let two-digit-cell = 1.2 * least-cell

// The greatest height of a line of a route.
#let most-line = 12.5 * unit

// The space under a route's heading, and above and below the heads of its columns.
#let under-heading = 1.3 * near
#let head-inset = 0.7 * near

// Room for words that were measured to fit exactly.
#let rounding = 0.1pt

#let stripe(_, y) = if odd(y) { wash(mist) }

// How wide the words of a table are: a line's `number`, the longest move to `say`, the `row-head`,
// and the `heads` of the first two columns together. `cells` is how many a row has.
#let measure-words((words, openings)) = {
  let lines = openings.first().lines
  let moves = for opening in openings { opening.lines.map(line => line.say) }
  let row-head = measure(bold(words.row)).width
  (
    // The head of the line numbers reaches over the cells, so it needs no column as wide as itself.
    number: widest((str(lines.len()),), style: bold) + unit,
    say: widest(moves + (words.say,), style: bold),
    row-head: row-head,
    heads: measure(bold(words.line)).width + apart + row-head,
    cells: lines.first().row.marks.len(),
  )
}

// The width that a table needs before its moves, with cells of this side.
#let before-moves(widths, cell) = {
  max(widths.number + near + widths.cells * cell, widths.heads) + near + rounding
}

// How many tables stand `across` a page of `width`, the `table-width`, and the `widest-cell`.
// Beside a very long row there is no room for the move. It then `is-under` the row, and adds its
// `move-height`.
#let choose-layout(widths, width) = {
  let both-fit = (
    before-moves(widths, narrowest-cell) + widths.say <= equal-columns(2, width).first()
  )
  let across = if both-fit { 2 } else { 1 }
  let table-width = equal-columns(across, width).first()
  let is-under = before-moves(widths, least-cell) + widths.say > width
  let row-width = (
    table-width - widths.number - 2 * near - rounding - if is-under { 0pt } else { widths.say }
  )
  (
    across: across,
    table-width: table-width,
    widest-cell: min(most-cell, row-width / widths.cells),
    is-under: is-under,
    move-height: if is-under { words-height * sizes.small + 2 * near } else { 0pt },
  )
}

// The numbers above the cells. Where those of two digits would touch, only the odd ones are shown.
#let thinned-numbers(count, cell) = {
  let has-room = str(count).len() == 1 or cell >= two-digit-cell
  cell-numbers(from-one(count).map(number => if has-room or odd(number) { number }), cell)
}

// The heads of the columns: the line's number, the row with the numbers of its cells, and the move.
#let column-heads(words, widths, cell) = {
  // The row's head starts after the one before it. Where the row leaves room, the two stand further
  // apart, or they would read as one.
  let least-indent = widths.heads - widths.row-head - widths.number - near
  let most-indent = widths.cells * cell - widths.row-head - apart
  let indent = max(0pt, clamp(least-indent + apart, least-indent, most-indent))
  let row-head = pad(..((start-side): indent), one-line(bold(words.row)))
  (
    box(width: widths.heads, one-line(bold(words.line))),
    column(spacing: near, row-head, artifact(thinned-numbers(widths.cells, cell))),
    one-line(bold(words.say)),
  )
}

// Some lines of one route, each of which comes with its number.
#let route-table(words, widths, is-under, lines, line-height, cell) = {
  let number-column = widths.number + near
  let columns = if is-under { (number-column, 1fr) } else {
    (number-column, before-moves(widths, cell) - number-column, 1fr)
  }
  let heads = column-heads(words, widths, cell).slice(0, columns.len())
  let body = for (number, (row, say)) in lines {
    let (row, say) = (
      figure(alt: row.alt, cells(row.marks, cell, stroke: hairline)),
      one-line(bold(say)),
    )
    if is-under { (str(number), column(spacing: near, row, say)) } else { (str(number), row, say) }
  }
  table(
    columns: columns,
    rows: (auto, line-height),
    align: (end + horizon, horizon, horizon),
    inset: (((end-side): near, rest: 0pt), 0pt, 0pt),
    stroke: none,
    fill: stripe,
    table.header(..heads.map(table.cell.with(align: start + top, inset: (y: head-inset)))),
    table.hline(stroke: outline),
    ..body,
    table.hline(stroke: outline),
  )
}

#let lay-out(data) = {
  let (words, widths) = (data.words, measure-words(data))
  let (across, table-width, widest-cell, is-under, move-height) = choose-layout(
    widths,
    room(words.name).width,
  )
  let table-of = route-table.with(words, widths, is-under)

  // Every page repeats the headings and the heads of the columns.
  let headings = data.openings.map(opening => height-of(subheading(opening.heading), table-width))
  let repeated = (
    max(..headings) + under-heading + height-of(table-of((), 0pt, widest-cell), table-width)
  )
  let least-line = least-cell + unit + move-height

  // The lines grow to fill the page, and the cells grow with them.
  let draw(openings, (from, to, spare)) = {
    let line-height = min(most-line + move-height, least-line + spare / (to - from))
    let cell = min(widest-cell, line-height - unit - move-height)
    let route((heading, lines)) = {
      let shown = lines.enumerate().slice(from, to)
      column(spacing: under-heading, subheading(heading), table-of(shown, line-height, cell))
    }
    beside(across * (table-width,), ..openings.map(route))
  }

  let lead = lined(data.count + script.space + words.verified, words.how)
  let first-head = column(spacing: paragraph, title-bar(words.name), lead)
  for (at, openings) in data.openings.chunks(across).enumerate() {
    let head = if at == 0 { first-head } else { title-bar(data.continued) }
    let heights = openings.first().lines.len() * (least-line,)
    run-on(data, head, heights, draw.with(openings), reserve: repeated, shares: true)
  }
}
