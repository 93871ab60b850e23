// What the host says at any row, in a group for each empty cell.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let least-line = 4.9 * unit
#let most-line = 8 * unit
#let between = 2.5 * unit

#let spelled = bold.with(font: fonts.rows)

#let lay-out(data) = {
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

  // An entry is one line of text, which is read aloud as one, with its number flush right.
  let (digit, space) = (widest(("0",)), widest(("0 0",)) - widest(("00",)))
  let entry((row, line, say, live)) = {
    let indent = line-width - str(line).len() * digit
    spelled(row) + h(spacing + indent - space) + " " + str(line) + " " + h(spacing - space) + if live { bold(say) } else { say }
  }
  let group(given, line-height) = table(
    columns: 1fr,
    rows: line-height,
    align: left + horizon,
    inset: (left: unit, rest: 0pt),
    stroke: (bottom: hairline, x: none, top: none),
    fill: (_, y) => if y == 0 { wash(pond) } else if given.entries.at(y - 1).live { wash(mist) },
    table.header(bold(fill: white-on(pond), given.heading)),
    table.hline(stroke: outline),
    ..given.entries.map(entry),
  )
  let lines = bands.map(band => 1 + calc.max(..band.map(given => given.entries.len())))
  let draw(from, to, spare) = {
    let line-height = calc.min(most-line, least-line + spare / lines.slice(from, to).sum())
    let widths = equal-columns(across, width, spacing: between)
    column(spacing: 2 * near, ..for band in bands.slice(from, to) {
      (beside(widths, spacing: between, ..band.map(given => group(given, line-height))),)
    })
  }
  let head = column(title-bar(words.name), column(spacing: 1.25 * near, ..(words.how, ..data.cases).map(para)))
  run-on(data, head, lines.map(count => count * least-line), draw, gap: 2 * near, shares: true)
}
