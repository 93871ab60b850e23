// What the host says at any row, in a group for each empty cell.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let least-line = 4.7 * unit + script.height * sizes.small
#let most-line = 8 * unit
#let between = 2.5 * unit

// Above its entries, a group has its name and its column heads.
#let head-lines = 2

#let spelled = bold.with(font: fonts.rows)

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
  let bands = data.groups.chunks(ceil(data.groups.len() / ceil(data.groups.len() / most-across)))
  let across = bands.first().len()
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
  let lines = bands.map(band => head-lines + max(..band.map(given => given.entries.len())))
  let draw(from, to, spare) = {
    let line-height = min(most-line, least-line + spare / lines.slice(from, to).sum())
    let widths = equal-columns(across, width, spacing: between)
    column(spacing: 2 * near, ..for band in bands.slice(from, to) {
      (beside(widths, spacing: between, ..band.map(given => group(given, widths.first(), line-height))),)
    })
  }
  let head = column(title-bar(words.name), column(spacing: 1.1 * near, ..(words.how, ..data.cases).map(para)))
  run-on(data, head, lines.map(count => count * least-line + heads-height), draw, gap: 2 * near, head-gap: 2 * near, shares: true)
}
