// A board, as strips to cut out.

#import "../theme.typ": *
#import "arrow.typ": way-sign
#import "counter.typ": pointer
#import "prose.typ": *
#import "row.typ": cell-numbers, dot

#let cell = theme.cell * 1mm
#let margin = 2.6 * unit
#let (sign-width, sign-height) = (0.38 * cell, 0.24 * cell)
#let way-arrow = 9 * unit

// Who starts and who ends in a cell, under a sign of its first counter where there is room.
#let cell-marks(marks) = {
  let sign = if marks.side == none { dot(sign-height) } else { pointer(marks.side, sign-width, sign-height, look: ghost) }
  let words = column(spacing: near, bold(marks.starts), text(fill: quiet, marks.ends))
  let roomy = height-of(words, cell - unit) + sign-height + 4 * near <= cell and sign-height >= 1.4 * sizes.small
  set par(leading: tight-leading)
  slot(width: cell, height: cell, inset: (x: unit / 2), fill: white, align(center + horizon, {
    column(spacing: 1.4 * near, if roomy { block(height: sign-height, align(horizon, sign)) }, words)
  }))
}

// A strip's name between the two ways, or above them where the strip is narrow.
#let signs(label, ways, width) = {
  let (a, b) = (way-sign("A", bold(ways.a), way-arrow), way-sign("B", bold(ways.b), way-arrow))
  if (a, b, label).map(part => measure(part).width).sum() + 2 * apart <= width {
    grid(columns: (auto, 1fr, auto), align: center + horizon, a, label, b)
  } else {
    column(spacing: near, align(center, label), grid(columns: (1fr, 1fr), column-gutter: near, a, b))
  }
}

// The strips of one board. Each has a `width`, a least `height`, and `draw` from extra height to
// content. All have the same height, so that their cells line up when they are taped.
#let board(strips, ways, tab, page-width) = {
  let inner(strip) = strip.cells.len() * cell
  let tops = strips.map(strip => signs(strip.label, ways, inner(strip) - 2 * near))
  let top-height = calc.max(..strips.zip(tops).map(((strip, top)) => height-of(top, inner(strip) - 2 * near)))
  let numbers(cells) = cell-numbers(cells.len(), cell, first: cells.first().number, style: bold.with(size: sizes.title))
  let least-height = top-height + cell + cap-height * sizes.title + 4 * margin

  strips.zip(tops).map(((strip, top-signs)) => {
    let lead = if strip.tab != none { tab } else { 0pt }
    let end = calc.min(2 * margin, (page-width - lead - inner(strip)) / 2)
    let before = if strip.tab != none { tab } else { end }
    let width = before + inner(strip) + if strip.goes-on { 0pt } else { end }
    let draw(extra) = {
      let height = least-height + extra
      let cells-top = top-height + 2 * margin + extra / 2
      let border(..args) = place(dx: before, dy: cells-top, line(stroke: thick + ink, ..args))
      picture(strip.alt, block(width: width, height: height, {
        set align(left + top)
        place(dx: lead, rect(width: width - lead, height: height, fill: wash(mist), stroke: none))
        place(dx: before + near, dy: margin + extra / 2, block(
          width: inner(strip) - 2 * near,
          height: top-height,
          align(bottom, top-signs),
        ))
        place(dx: before, dy: cells-top, stack(dir: ltr, ..strip.cells.map(cell-marks)))
        place(dx: before, dy: cells-top + cell + margin, numbers(strip.cells))
        for y in (0pt, cell) { border(start: (0pt, y), length: inner(strip)) }
        // Where a strip goes on, the cut is its last border, and the next strip draws the line.
        for at in range(strip.cells.len() + if strip.goes-on { 0 } else { 1 }) {
          border(start: (at * cell, -thick / 2), end: (at * cell, cell + thick / 2))
        }
        if strip.tab != none {
          place(line(start: (tab, 0pt), end: (tab, height), stroke: outline))
          place(rotate(-90deg, reflow: true, slot(width: height, height: tab, align(center + horizon, strip.tab))))
        }
        // Each edge is drawn from the left, so that the dashes of a shared cut lie on each other.
        for y in (0pt, height) { place(line(start: (0pt, y), length: width, stroke: cut)) }
        for x in (0pt, width) { place(line(start: (x, 0pt), end: (x, height), stroke: cut)) }
      }))
    }
    (width: width, height: least-height, draw: draw)
  })
}
