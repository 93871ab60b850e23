// What the host says at any row, in a group for each empty cell.
//
// A group looks like a table. But each entry is one line of text, and the fills and rules are one
// path each, which takes far less time.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": dot-rise, heavy

// The height of a line of a group, and of the words on it.
#let least-line = 4.9 * unit + script.height * sizes.small
#let most-line = 8 * unit
#let text-height = words-height * sizes.small

// The spaces between groups: beside each other, and under each other.
#let column-gap = 3.5 * unit
#let group-gap = 4 * unit

// Above its entries, a group has a line for its name and one for its column heads.
#let head-lines = 2

#let dot = text(baseline: -dot-rise * sizes.small, stroke: heavy(sizes.small), ".")
#let spelled(marks) = bold(font: fonts.rows, marks.split(".").join(dot))

// The heads of a group's columns. That of the line numbers ends where they do.
#let column-heads(words, (row-width, number-width, spacing, space-width)) = text(fill: quiet, {
  box(width: row-width + spacing + number-width - unit, words.row + " " + h(1fr) + words.line)
  h(spacing + unit - space-width) + " " + words.next
})

// The measures that all groups share on a page of `width`. There are as many groups `across` as
// fit, but no more than fill their lines evenly.
#let measure-groups((words, groups), width) = {
  let entries = groups.map(group => group.entries).flatten()
  let row-width = measure(spelled(entries.first().row.marks)).width
  // Beside a short row, the line's number makes room for both heads.
  let both-heads = measure(words.row + " " + words.line).width
  let number-width = max(widest(entries.map(entry => str(entry.line))), both-heads - row-width)
  let move-width = widest(entries.map(entry => entry.say), style: bold)
  let entry-width = row-width + number-width + move-width + 2 * near + 2 * unit
  let heading-width = widest(groups.map(group => group.heading), style: bold) + 2 * unit

  let most-across = floor((width + column-gap) / (max(entry-width, heading-width) + column-gap))
  let across = ceil(groups.len() / ceil(groups.len() / most-across))
  let group-width = equal-columns(across, width, spacing: column-gap).first()
  let measures = (
    across: across,
    group-width: group-width,
    row-width: row-width,
    number-width: number-width,
    // The two spaces in an entry each take a third of what is left, and so does its end.
    spacing: clamp(near + (group-width - entry-width) / 3, near, gutter),
    digit-width: widest(("0",)),
    space-width: widest(("0 0",)) - widest(("00",)),
  )
  // Long heads take a second line, which adds this height.
  let heads = column-heads(words, measures)
  (..measures, heads: heads, heads-extra: height-of(heads, group-width - unit) - text-height)
}

// Each entry as a line of text with its number flush right. It is read aloud as its alt text.
#let entry-lines(entries, (number-width, spacing, digit-width, space-width)) = {
  for (row, line, say, live) in entries {
    let (marks, number, say) = (spelled(row.marks), str(line), if live { bold(say) } else { say })
    let indent = number-width - number.len() * digit-width
    // Without boxes, the three would join into one run from left to right.
    if mirrored { (marks, number) = (box(as-drawn(marks)), box(as-drawn(number))) }
    let (before, after) = (h(spacing + indent - space-width), h(spacing - space-width))
    (figure(alt: row.alt, marks + before + " " + number + " " + after + say),)
  }
}

// Fills some `lines` of a group. `tops` has the top of each of its lines, and then its bottom.
#let place-stripes(tops, width, lines, fill) = {
  let stripe(at) = {
    let (above, below) = tops.slice(at, count: 2)
    let corners = ((width, above), (width, below), (0pt, below))
    (curve.move((0pt, above)), ..corners.map(curve.line), curve.close(mode: "straight"))
  }
  place(curve(fill: fill, stroke: none, ..lines.map(stripe).join()))
}

// Draws a rule along the top of each of these `lines`.
#let place-rules(tops, width, lines, stroke) = {
  let rule(at) = (curve.move((0pt, tops.at(at))), curve.line((width, tops.at(at))))
  place(curve(stroke: stroke, ..lines.map(rule).join()))
}

#let draw-group(group, measures, line-height) = {
  let (width, count) = (measures.group-width, head-lines + group.entries.len())
  let top-of(at) = at * line-height + if at >= head-lines { measures.heads-extra } else { 0pt }
  let tops = range(count + 1).map(top-of)
  // The rows from which the goal can still be reached are tinted.
  let live-lines = range(head-lines, count).filter(at => group.entries.at(at - head-lines).live)

  let name = heading(level: 2, bold(size: sizes.small, fill: white-on(pond), group.heading))
  let leading = line-height - text-height
  let entries = entry-lines(group.entries, measures)
  let lines = column(spacing: leading, name, par(measures.heads), ..entries)
  block(width: width, height: tops.last(), {
    place-stripes(tops, width, (0,), wash(pond))
    if live-lines != () { place-stripes(tops, width, live-lines, wash(mist)) }
    place-rules(tops, width, range(head-lines + 1, count + 1), hairline)
    place-rules(tops, width, (0, head-lines), outline)
    pad(..((start-side): unit), top: leading / 2, lines)
  })
}

// How many lines a column of groups has, and the least height that it needs.
#let line-count(groups) = groups.map(group => head-lines + group.entries.len()).sum()
#let column-height(heads-extra, groups) = {
  line-count(groups) * least-line + groups.len() * (heads-extra + group-gap) - group-gap
}

// Parts `groups` into so many columns, in order, with the tallest as short as it can be.
#let in-columns(groups, count, height) = {
  if count == 1 { return (groups,) }
  let with-first(length) = {
    (groups.slice(0, length), ..in-columns(groups.slice(length), count - 1, height))
  }
  // Every later column needs a group. Of equally good ways, the one with the longest first column
  // wins.
  let ways = range(groups.len() - (count - 1), 0, step: -1).map(with-first)
  ways.sorted(key: columns => max(..columns.map(height))).first()
}

#let lay-out(data) = {
  let words = data.words
  let (width, height) = room(words.name)
  let measures = measure-groups(data, width)
  let lead = lined(words.how, words.dead, words.wrong)
  let head = column(spacing: paragraph, title-bar(words.name), lead)

  // A band is a line of columns, and a page breaks only between bands. One band takes all groups if
  // it fits the first page. Otherwise each column of a band has one group.
  let height-of-column = column-height.with(measures.heads-extra)
  let band-height(band) = max(..band.map(height-of-column))
  let one-band = in-columns(data.groups, measures.across, height-of-column)
  let fits = band-height(one-band) <= height - height-of(head, width) - paragraph
  let bands = if fits { (one-band,) } else { data.groups.chunks(1).chunks(measures.across) }

  // The lines grow to fill the page.
  let draw((from, to, spare)) = {
    let shown = bands.slice(from, to)
    let lines-down = shown.map(band => max(..band.map(line-count))).sum()
    let line-height = min(most-line, least-line + spare / lines-down)
    let draw-column(groups) = {
      column(spacing: group-gap, ..groups.map(group => draw-group(group, measures, line-height)))
    }
    let widths = measures.across * (measures.group-width,)
    let draw-band(band) = beside(widths, spacing: column-gap, ..band.map(draw-column))
    column(spacing: group-gap, ..shown.map(draw-band))
  }
  run-on(
    data,
    head,
    bands.map(band-height),
    draw,
    gap: group-gap,
    head-gap: paragraph,
    shares: true,
  )
}
