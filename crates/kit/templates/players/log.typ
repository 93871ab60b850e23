// The log of one size. Every place for a try holds a whole game.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, from-one, written
#import "../parts/scenes.typ": written-down

#let boxes = theme.log-box.pairs().map(((name, side)) => (name, side * 1mm)).to-dict()
#let numbers-height = 4.4 * unit
#let try-blank = 12 * unit
#let moves-blank = 8 * unit
// The spaces above and below a place's lines, and between two places.
#let within = 2 * unit
#let between = 4.5 * unit
#let example-cell = 12.5 * unit

// The lines from `from` up to `to`. All their empty boxes are one picture.
#let lines(data, from, to, width, height) = {
  let (count, margin) = (data.start.len(), data.margin * 1mm)
  let (across, down) = (count * width, (to - from) * height)
  let rule(start, end) = (curve.move(start), curve.line(end))
  let grid-lines = (
    range(1, to - from).map(at => rule((0pt, at * height), (across, at * height)))
      + range(1, count).map(at => rule((at * width, 0pt), (at * width, down)))
  )
  let between = height - cap-height * sizes.small
  let numbers = par(leading: between, text(fill: quiet, range(from, to).map(str).join("\n")))
  align(left, picture(data.words.alt, slot(width: margin + across, height: numbers-height + down, {
    set align(top + left)
    place(dx: margin, cell-numbers(from-one(count), width))
    if from == 0 { place(dx: margin, dy: numbers-height, written(data.start, width, height, fill: wash(mist))) }
    place(dy: numbers-height + between / 2, block(width: margin - 0.6 * near, align(right, numbers)))
    place(dx: margin, dy: numbers-height, curve(stroke: outline, ..grid-lines.flatten()))
    place(dx: margin, dy: numbers-height, rect(width: across, height: down, stroke: thick + ink))
  })))
}

// How a try ended, and its count of moves: on one line, in two columns, or as they fit `width`.
#let outcome(words, width) = {
  let ticks = (words.solved, words.blocked, words.practice).map(name => one-line(tick-box + " " + name))
  let fields = (..ticks, one-line(words.moves + " " + box(width: moves-blank, stroke: (bottom: outline))))
  let widths = fields.map(field => measure(field).width)
  let first = max(widths.at(0), widths.at(2))
  set par(leading: 0.7em)
  if widths.sum() + 3 * apart <= width { return par(fields.join(h(apart))) }
  let gap = min(far, width - unit - first - max(widths.at(1), widths.at(3)))
  if gap < near { return par(fields.join(h(near) + " ")) }
  par(range(0, 4, step: 2).map(at => fields.at(at) + h(first - widths.at(at) + gap) + fields.at(at + 1)).join(linebreak()))
}

// From the fullest head to the shortest. "Playing as a team" says all that the shorter ones leave out.
#let heads(data, note) = {
  let words = data.words
  let (title, said) = (title-bar(words.name, aside: blank(words.team)), text.with(size: sizes.body))
  let (all, how) = (lined(words.how, words.dot, note), words.how + script.space + words.dot)
  let example = written-down(data.example, example-cell)
  let fullest = if sizes.side-by-side { grid(columns: (1fr, measure(example).width), column-gutter: gutter, align: horizon, all, example) } else { all }
  (
    column(spacing: far, title, said(fullest)) + v(near),
    column(spacing: paragraph, title, said(lined(how, note))),
    column(spacing: paragraph, title, said(para(how))),
    title,
  )
}

#let lay-out(data) = {
  let (words, turned, across) = (data.words, data.turned, data.across)
  let (width, height) = room(words.name, turned: turned)
  let margin = data.margin * 1mm
  let box-width = min(data.box-width * 1mm, boxes.most)
  let widths = equal-columns(across, width, spacing: data.gutter * 1mm)
  let side-by-side(..columns) = beside(widths, spacing: 1fr, ..columns)
  let indented(body) = pad(left: margin, body)
  let sheet(tries, draw) = make-page(name: words.name, turned: turned, tries: tries, draw: _ => draw())
  let try = blank(bold(size: sizes.body, words.attempt), width: try-blank)

  // As many lines as are good to write in, and the height of each.
  let ruled(room) = {
    let count = clamp(floor(room / boxes.good), data.least-lines, data.most-lines)
    (count, min(boxes.most, room / count))
  }

  // A place for each try, if a whole game fits one column.
  let result = indented(outcome(words, widths.first() - margin))
  let labels = height-of(try, width) + numbers-height + height-of(result, widths.first()) + 2 * within + between
  for (at, head) in heads(data, words.grids).enumerate() {
    let room = height - height-of(head, width)
    // The picture gives way before the boxes get small, and the words only before they get too small.
    let down = floor(room / (labels + data.least-lines * boxes.good))
    if down == 0 and (at == 0 or room < labels + data.least-lines * boxes.least) { continue }
    let down = max(1, down)
    let (count, line-height) = ruled(room / down - labels)
    let place = column(spacing: within, indented(try), lines(data, 0, count, box-width, line-height), result)
    return (sheet(across * down, () => column(spacing: between, head, ..down * (side-by-side(..across * (place,)),))),)
  }

  // Otherwise one try runs on through every column, with its heading before the first and its result after the last.
  let head = column(spacing: between, heads(data, words.long).at(1), try)
  let result = outcome(words, width)
  let onward(line) = indented(one-line(text(fill: quiet, message("grid-onward", line: line))))
  let foot = height-of(onward(0), width) + height-of(result, width) + within + between
  let room = height - height-of(head, width) - within - numbers-height - foot
  let fitting = floor(room / boxes.least)
  let parts = across * ceil(data.least-lines / fitting / across)
  let each = clamp(floor(data.most-lines / parts), ceil(data.least-lines / parts), fitting)
  let part(at) = column(
    spacing: within,
    lines(data, at * each, (at + 1) * each, box-width, min(boxes.most, room / each)),
    if at + 1 < parts { onward((at + 1) * each) },
  )
  range(parts).chunks(across).map(own => sheet(int(own.first() == 0), () => {
    if own.first() == 0 { head + v(within) } else { title-bar(data.continued) + v(between) }
    side-by-side(..own.map(part))
    if own.last() + 1 == parts { v(between) + align(end, result) }
  }))
}
