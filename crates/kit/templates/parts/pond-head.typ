// The head of a pond, above its water: the title, and the start and the goal in small pictures.

#import "../theme.typ": *
#import "arrow.typ": arrow
#import "pads.typ": cell-within, least-pad, pads, pads-height, row-label
#import "prose.typ": *
#import "strips.typ": has-left-end, has-right-end

// The pads of the start and the goal: the narrowest and the widest beside the title, and the widest
// of all.
#let small-pad = (least: 9.5 * unit, beside: 14.5 * unit, most: 19 * unit)

// The space between the start and the goal, which a line parts.
#let parting = 9 * unit

// The lane above the start, for the arrows that show each side's way, and the head of such an arrow.
#let way-lane = 3 * unit
#let way-head = 2.8 * unit

#let rows-height(pad) = way-lane + pads-height(pad)
#let pad-within(height) = cell-within(height - way-lane)

// An arrow over the frogs of each side at the start.
#let way-arrows(start, ways, pad) = {
  let (gap, count) = (start.position("."), start.len())
  let over(from, to, way, alt) = {
    let length = min(to - from - 0.2, 2) * pad
    place(top + left, dx: ((from + to) * pad - length) / 2, picture(alt, block(arrow(
      way,
      length,
      head: way-head,
    ))))
  }
  over(0, gap, 1, ways.a) + over(gap + 1, count, -1, ways.b)
}

// The size, with a few words on its place in the kit. They stand before a title that has a line to
// itself, and above one that shares its line with the pictures.
#let title(piece, has-line) = as-read({
  let notes = (piece.lead, piece.part).filter(words => words != none).join(" · ")
  let size = if has-line { sizes.title } else { sizes.heading }
  let name = one-line(bold(size: size, fill: pond, piece.title))
  if notes == none { return name }
  let notes = one-line(text(size: sizes.body, weight: "regular", notes))
  if has-line { return notes + " " + h(apart) + name }
  set par(leading: label-leading)
  notes + linebreak() + name
})

// The rows that a piece pictures, each after its label. The start is on a board's first piece and
// the goal on its last, so a strip in the middle has none.
#let pictured-rows(piece, words) = {
  let start = if has-left-end(piece) { ((row-label(words.start, false, sizes.body), piece.start),) }
  let goal = if has-right-end(piece) { ((row-label(words.goal, true, sizes.body), piece.goal),) }
  () + start + goal
}

// The widest pad with which those rows fit `width`.
#let widest-pad(rows, width) = {
  let labels = rows.map(((label, _)) => measure(label).width + near + parting).sum(default: 0pt)
  let count = rows.map(((_, row)) => row.marks.len()).sum(default: 1)
  min(small-pad.most, (width - labels + parting) / count)
}

// The shape of a head that may be `extra` higher than it must: its `height`, the width of a `pad`,
// and whether it is `stacked`, with the pictures on a line of their own under any title.
#let head-shape(piece, words, width, extra) = {
  let rows = pictured-rows(piece, words)
  if piece.title == none {
    let pad = min(widest-pad(rows, width), pad-within(rows-height(small-pad.least) + extra))
    return (height: rows-height(pad), pad: pad, stacked: true)
  }

  let title-beside = measure(title(piece, false))
  let title-above = height-of(title(piece, true), width) + apart
  let widest-beside = widest-pad(rows, width - title-beside.width - gutter)
  let can-share-line = rows == () or widest-beside >= small-pad.least
  let least-height = if can-share-line {
    max(title-beside.height, rows-height(small-pad.least))
  } else {
    title-above + rows-height(least-pad)
  }

  // The title and the pictures share a line, unless the frogs are larger on a line of their own.
  let most-height = least-height + extra
  let pad-beside = min(widest-beside, small-pad.beside, pad-within(most-height))
  let pad-under = min(widest-pad(rows, width), pad-within(most-height - title-above))
  if can-share-line and (rows == () or pad-beside >= pad-under) {
    (height: max(least-height, rows-height(pad-beside)), pad: pad-beside, stacked: false)
  } else {
    (height: title-above + rows-height(pad-under), pad: pad-under, stacked: true)
  }
}

#let draw-head(piece, words, ways, width, (height, pad, stacked)) = {
  let pictures = pictured-rows(piece, words).map(((label, row)) => {
    let shown = block(width: row.marks.len() * pad, align(top + left, {
      v(way-lane) + picture(row.alt, pads(row.marks, pad))
      if row == piece.start { place(top + left, way-arrows(row.marks, ways, pad)) }
    }))
    (align(horizon, label), near, shown)
  })
  let divider = (parting / 2, line(angle: 90deg, length: 100%, stroke: hairline), parting / 2)
  let pictures = stack(dir: reading, ..pictures.intersperse(divider).flatten())
  let (title-at, pictures-at) = if stacked { (top, center) } else { (horizon, end) }
  let body = {
    if piece.title != none { place(start + title-at, heading(level: 1, title(piece, stacked))) }
    place(bottom + pictures-at, block(height: rows-height(pad), pictures))
  }
  block(width: width, height: height, as-read(body))
}
