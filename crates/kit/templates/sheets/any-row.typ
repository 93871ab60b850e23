// What the host says at any row, in a group for each empty cell.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let least-line = 4.9 * unit
#let most-line = 8 * unit
#let between = 2.5 * unit

#let spelled = bold.with(font: fonts.rows)

#let sheet(data) = {
  let words = data.words
  let width = room(words.name).width
  let entries = data.groups.map(group => group.entries).flatten()
  let row-width = measure(spelled(entries.first().row)).width
  let line-width = widest(entries.map(entry => str(entry.line)))
  let entry-width = row-width + line-width + widest(entries.map(entry => entry.say), style: bold) + 2 * near + 2 * unit
  let least-width = calc.max(entry-width, widest(data.groups.map(group => group.heading), style: bold) + 2 * unit)
  let most-across = calc.floor((width + between) / (least-width + between))
  let bands = data.groups.chunks(calc.ceil(data.groups.len() / calc.ceil(data.groups.len() / most-across)))
  let across = bands.first().len()
  let spacing = clamp(near + ((width + between) / across - between - entry-width) / 3, near, gutter)

  let group(given, line-height) = table(
    columns: (unit + row-width, spacing + line-width, 1fr),
    rows: line-height,
    align: (left + horizon, right + horizon, left + horizon),
    inset: (x, _) => (left: (unit, 0pt, spacing).at(x), rest: 0pt),
    stroke: (_, y) => (bottom: if y == 0 { outline } else { hairline }),
    table.header(table.cell(colspan: 3, fill: wash(pond), bold(fill: if theme.fills { white } else { pond }, given.heading))),
    ..given.entries.map(((row, line, say, live)) => {
      (spelled(row), str(line), if live { bold(say) } else { say }).map(table.cell.with(fill: if live { wash(mist) }))
    }).flatten(),
  )
  let lines = bands.map(band => 1 + calc.max(..band.map(given => given.entries.len())))
  let draw(from, to, spare) = {
    let line-height = calc.min(most-line, least-line + spare / lines.slice(from, to).sum())
    let groups = bands.slice(from, to).flatten().map(given => group(given, line-height))
    grid(columns: across * (1fr,), column-gutter: between, row-gutter: 2 * near, ..groups)
  }
  let head = column(title-bar(words.name), column(spacing: 1.25 * near, ..(words.how, ..data.cases).map(para)))
  run-on(data, head, lines.map(count => count * least-line), draw, gap: 2 * near, shares: true)
}
