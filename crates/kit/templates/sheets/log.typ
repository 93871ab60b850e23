// The log of one size: a column of empty lines for each attempt.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, dot

#let boxes = theme.log-box.pairs().map(((name, side)) => (name, side * 1mm)).to-dict()
#let numbers-height = 4.6 * unit
#let attempt-blank = 18 * unit
// The type of the start, as a share of a box.
#let start-share = 0.62
// A box to tick: how far it hangs below the line, its corners, and the spaces after it and its word.
#let tick-box = (drop: 0.17em, corner: 0.15em, after: 0.35em, between: 0.5em)

// The lines from `from` up to `to`. All their empty boxes are one picture.
#let lines(data, from, to, width, height) = {
  let (count, margin) = (data.start.len(), data.margin * 1mm)
  let (across, down) = (count * width, (to - from) * height)
  let rule(start, end) = (curve.move(start), curve.line(end))
  let grid-lines = (
    range(1, to - from).map(at => rule((0pt, at * height), (across, at * height)))
      + range(1, count).map(at => rule((at * width, 0pt), (at * width, down)))
  )
  let size = calc.max(sizes.body, start-share * calc.min(width, height))
  let start = data.start.clusters().map(mark => {
    block(width: width, height: height, align(center + horizon, if mark == "." { dot(size) } else { bold(size: size, mark) }))
  })
  let between = height - cap-height * sizes.small
  let numbers = par(leading: between, text(fill: quiet, range(from, to).map(str).join("\n")))
  picture(data.words.alt, block(width: margin + across, height: numbers-height + down, {
    set align(top + left)
    place(dx: margin, cell-numbers(count, width))
    if from == 0 { place(dx: margin, dy: numbers-height, block(fill: wash(mist), stack(dir: ltr, ..start))) }
    place(dy: numbers-height + between / 2, block(width: margin - 0.6 * near, align(right, numbers)))
    place(dx: margin, dy: numbers-height, curve(stroke: outline, ..grid-lines.flatten()))
    place(dx: margin, dy: numbers-height, rect(width: across, height: down, stroke: thick + ink))
  }))
}

#let outcome(words) = {
  let tick(name) = box(box(width: 1em, height: 1em, baseline: tick-box.drop, radius: tick-box.corner, stroke: outline) + h(tick-box.after) + name)
  column(
    spacing: 1.4 * near,
    par(leading: tight-leading, (words.solved, words.blocked, words.practice).map(tick).join(h(tick-box.between) + " ")),
    blank(words.moves),
  )
}

#let lay-out(data) = {
  let (words, turned) = (data.words, data.turned)
  let (width, height) = room(words.name, turned: turned)
  let (margin, gutter) = (data.margin * 1mm, data.gutter * 1mm)
  let box-width = calc.min(data.box-width * 1mm, boxes.most)
  let column-width = margin + data.start.len() * box-width

  let (above, below) = (blank(bold(words.attempt), width: attempt-blank), outcome(words))
  let (above, below) = (above, below).map(pad.with(left: margin))
  let labels-height = (above, below).map(part => height-of(part, column-width) + near).sum() + numbers-height
  let band(from, to, line-height) = beside(
    data.across * (column-width,),
    spacing: 1fr,
    ..data.across * (column(spacing: near, above, lines(data, from, to, box-width, line-height), below),),
  )
  let title(name) = title-bar(name, aside: blank(words.team))
  let how = text(size: sizes.body, para(words.how))
  let below-head(head) = height - height-of(head, width) - far
  let fit(head, line-height) = calc.floor((below-head(head) - labels-height) / line-height)

  // The advice gives way if that keeps the log on one page.
  let head = column(title(words.name), how)
  if fit(head, boxes.least) < data.least-lines and fit(title(words.name), boxes.least) >= data.least-lines {
    head = title(words.name)
  }
  let later-head = title-bar(data.continued)
  let on-one-page = fit(head, boxes.least) >= data.least-lines
  let least-height = if on-one-page { boxes.least } else { calc.min(boxes.good, box-width) }
  let count = if on-one-page { calc.clamp(fit(head, boxes.good), data.least-lines, data.most-lines) } else { data.most-lines }
  // A short log is repeated down the page.
  let bands = calc.max(1, calc.floor((below-head(head) + far) / (labels-height + count * boxes.good + far)))

  let draw(from, to, spare) = {
    let free = spare + (to - from) * least-height + labels-height
    let each = (free - (bands - 1) * far) / bands - labels-height
    column(spacing: far, ..bands * (band(from, to, calc.min(boxes.most, each / (to - from))),))
  }
  run-on(data, head, count * (least-height,), draw, turned: turned, later-head: later-head, reserve: labels-height)
}
