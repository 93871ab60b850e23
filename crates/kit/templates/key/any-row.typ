// What the host says at any row, in a group for each empty cell.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": dot-rise, heavy

#let least-line = 4.9 * unit + script.height * sizes.small
#let most-line = 8 * unit
#let between = 3.5 * unit
#let group-gap = 4 * unit

// Above its entries, a group has its name and its column heads.
#let head-lines = 2

#let dot = text(baseline: -dot-rise * sizes.small, stroke: heavy(sizes.small), ".")
#let spelled(marks) = bold(font: fonts.rows, marks.split(".").join(dot))

// Parts `groups` into so many columns, in order, with the tallest as short as it can be.
#let in-columns(groups, count, height) = {
  if count == 1 { return (groups,) }
  let ways = range(1, groups.len() - count + 2).map(at => (groups.slice(0, at), ..in-columns(groups.slice(at), count - 1, height)))
  ways.rev().sorted(key: columns => max(..columns.map(height))).first()
}

#let lay-out(data) = {
  let words = data.words
  let width = room(words.name).width
  let entries = data.groups.map(group => group.entries).flatten()
  let row-width = measure(spelled(entries.first().row.marks)).width
  // Beside a short row, the line's number makes room for both heads.
  let line-width = max(widest(for entry in entries { (str(entry.line),) }), measure(words.row + " " + words.line).width - row-width)
  let entry-width = row-width + line-width + widest(for entry in entries { (entry.say,) }, style: bold) + 2 * near + 2 * unit
  let least-width = max(entry-width, widest(data.groups.map(group => group.heading), style: bold) + 2 * unit)
  let most-across = floor((width + between) / (least-width + between))
  let across = ceil(data.groups.len() / ceil(data.groups.len() / most-across))
  let spacing = clamp(near + ((width + between) / across - between - entry-width) / 3, near, gutter)

  // An entry is one line of text with its number flush right, and is read aloud as its alt text.
  let (digit, space) = (widest(("0",)), widest(("0 0",)) - widest(("00",)))
  let number-end = row-width + spacing + line-width
  let set-entries(entries) = for (row, line, say, live) in entries {
    let indent = line-width - str(line).len() * digit
    let (marks, number, say) = (spelled(row.marks), str(line), if live { bold(say) } else { say })
    // Without boxes, the three would join into one run from left to right.
    if mirrored { (marks, number) = (box(as-drawn(marks)), box(as-drawn(number))) }
    (figure(alt: row.alt, marks + h(spacing + indent - space) + " " + number + " " + h(spacing - space) + say),)
  }
  let heads = text(fill: quiet, box(width: number-end - unit, words.row + " " + h(1fr) + words.line) + h(spacing + unit - space) + " " + words.next)
  let heads-height = height-of(heads, equal-columns(across, width, spacing: between).first() - unit) - words-height * sizes.small

  // It looks like a table, but its fills and rules are one path each, which takes far less time.
  let group(given, width, line-height) = {
    let count = given.entries.len() + head-lines
    let tops = for at in range(count + 1) { (at * line-height + if at > 1 { heads-height } else { 0pt },) }
    let stripes(lines, fill) = place(curve(fill: fill, stroke: none, ..for at in lines {
      let (above, below) = tops.slice(at, count: 2)
      (curve.move((0pt, above)), ..((width, above), (width, below), (0pt, below)).map(curve.line), curve.close(mode: "straight"))
    }))
    let rules(lines, stroke) = place(curve(stroke: stroke, ..for at in lines { (curve.move((0pt, tops.at(at))), curve.line((width, tops.at(at)))) }))
    let live = for (at, entry) in given.entries.enumerate(start: head-lines) { if entry.live { (at,) } }
    let leading = line-height - words-height * sizes.small
    block(width: width, height: tops.last(), {
      stripes((0,), wash(pond))
      if live != none { stripes(live, wash(mist)) }
      rules(range(head-lines + 1, count + 1), hairline)
      rules((0, head-lines), outline)
      pad(..((start-side): unit), top: leading / 2, column(spacing: leading, heading(level: 2, bold(size: sizes.small, fill: white-on(pond), given.heading)), par(heads), ..set-entries(given.entries)))
    })
  }
  let head = column(spacing: paragraph, title-bar(words.name), lined(words.how, words.dead, words.wrong))

  // A band has columns of groups. One band takes all groups if it fits the sheet, and else each takes one to a column.
  let lines-of(groups) = groups.map(given => head-lines + given.entries.len()).sum()
  let height(groups) = lines-of(groups) * least-line + groups.len() * (heads-height + group-gap) - group-gap
  let tallest(band) = max(..band.map(height))
  let stacked = in-columns(data.groups, across, height)
  let fits = tallest(stacked) <= room(words.name).height - height-of(head, width) - paragraph
  let bands = if fits { (stacked,) } else { data.groups.chunks(1).chunks(across) }

  let draw((from, to, spare)) = {
    let shown = bands.slice(from, to)
    let line-height = min(most-line, least-line + spare / shown.map(band => max(..band.map(lines-of))).sum())
    let widths = equal-columns(across, width, spacing: between)
    let set-column(groups) = column(spacing: group-gap, ..groups.map(given => group(given, widths.first(), line-height)))
    column(spacing: group-gap, ..shown.map(band => beside(widths, spacing: between, ..band.map(set-column))))
  }
  run-on(data, head, bands.map(tallest), draw, gap: group-gap, head-gap: paragraph, shares: true)
}
