// The log of one size: many places for a short attempt, and then room for one that goes all the way.
//
// A place has the lines `from` up to `to`. A column is an array of places.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/art.typ": stand-art
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-height, cell-numbers, cells, least-frog-cell, written

#let boxes = theme.log-box.pairs().map(((name, side)) => (name, side * 1mm)).to-dict()
#let numbers-height = 4.2 * unit
#let attempt-blank = 12 * unit
#let moves-blank = 7 * unit
// The spaces around a place's lines, and between two places.
#let within = 1.5 * unit
#let between = 4 * unit
// A box to tick: how far it hangs below the line, its corners, and the space after its word, and the leading.
#let tick-box = (drop: 0.17em, corner: 0.15em, between: 0.2em, leading: 0.45em)
#let example-cell = 10.5mm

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
  picture(data.words.alt, block(width: margin + across, height: numbers-height + down, {
    set align(top + left)
    place(dx: margin, cell-numbers(count, width))
    if from == 0 { place(dx: margin, dy: numbers-height, written(data.start, width, height, fill: wash(mist))) }
    place(dy: numbers-height + between / 2, block(width: margin - 0.6 * near, align(right, numbers)))
    place(dx: margin, dy: numbers-height, curve(stroke: outline, ..grid-lines.flatten()))
    place(dx: margin, dy: numbers-height, rect(width: across, height: down, stroke: thick + ink))
  }))
}

#let outcome(words) = {
  let tick(name) = box(box(width: 1em, height: 1em, baseline: tick-box.drop, radius: tick-box.corner, stroke: outline) + " " + name)
  let moves = box(words.moves + "\u{a0}" + box(width: moves-blank, stroke: (bottom: outline)))
  par(leading: tick-box.leading, (words.solved, words.blocked, words.practice).map(tick).join(h(tick-box.between) + " ") + h(2 * tick-box.between) + " " + h(1fr) + moves)
}

// A few cells, and how they are written.
#let example((marks, alt)) = {
  let (cell, frogs) = (example-cell, example-cell >= least-frog-cell)
  let (row, way, height) = (marks.len() * cell, cell, cell-height(cell, frogs))
  let width = 2 * row + way + cell / 2
  (width: width, body: picture(alt, block(width: width, height: height, {
    place(top + left, cells(marks, cell, frogs: frogs))
    place(left + horizon, dx: row + way / 6, arrow(1, way / 1.5))
    place(left + horizon, dx: row + way, written(marks, cell, cell, boxed: true))
    stand-art("pencil", width - 0.75 * cell, 0.75 * height, 0.75 * cell)
  })))
}

#let head(data, width) = {
  let (words, example) = (data.words, example(data.example))
  let advice(..messages) = text(size: sizes.body, par(leading: tight-leading, messages.pos().map(rich).join("\n")))
  let with-example(..messages) = grid(columns: (1fr, example.width), column-gutter: apart, align: horizon, advice(..messages), example.body)
  column(
    spacing: 1.3 * near,
    title-bar(words.name, aside: blank(words.team)),
    ..if sizes.side-by-side { (with-example(words.how, words.copy),) } else { (with-example(words.how), advice(words.copy)) },
  )
}

// The columns of all sheets. `room` has the height of the `first` sheet and of `later` ones, and
// `labels` is the height of all that a place has besides its lines.
#let columns(data, room, labels) = {
  let (across, least, most) = (data.across, data.least-lines, data.most-lines)
  let height(lines, line) = labels + lines * line + between
  let lines-in(room, line) = floor((room - labels) / line)
  let places(room, lines) = max(1, floor((room + between) / height(lines, boxes.least)))
  // Places that share `room` have as many lines as are good to write in, within these limits.
  let column(room, least, most) = {
    let count = places(room, least)
    count * ((from: 0, to: clamp(lines-in((room + between) / count - between, boxes.good), least, most)),)
  }
  let short(room) = column(room, data.short-lines, max(data.short-lines, least - 1))
  let long(room) = column(room, least, most)

  if places(room.first, least) > 1 or least <= data.short-lines { return across * (long(room.first),) }
  if across > 1 and lines-in(room.first, boxes.least) >= least {
    let shorts = short(room.first)
    let below = room.first - (room.first + between) / shorts.len()
    if lines-in(below, boxes.least) < least { return (across - 1) * (shorts,) + (long(room.first),) }
    return (shorts,) + (across - 1) * ((shorts.first(), ..long(below)),)
  }
  // The long attempt runs on over the last columns, and short ones fill the sheets before it.
  let parts = ceil(least / lines-in(room.first, boxes.least))
  let count = min(most, parts * lines-in(room.first, boxes.least))
  for at in range(across - rem(parts, across)) { (short(room.first),) }
  for part in range(parts) { (((from: quo(part * count, parts), to: quo((part + 1) * count, parts)),),) }
}

#let lay-out(data) = {
  let (words, turned) = (data.words, data.turned)
  let (width, height) = room(words.name, turned: turned)
  let margin = data.margin * 1mm
  let box-width = min(data.box-width * 1mm, boxes.most)
  let column-width = equal-columns(data.across, width, spacing: data.gutter * 1mm).first()

  let above = pad(left: margin, blank(bold(words.attempt), width: attempt-blank))
  let below = outcome(words)
  // The result stands under the boxes, unless it needs the width of the line numbers too.
  let below-height = height-of(below, column-width)
  if height-of(below, column-width - margin) == below-height { below = pad(left: margin, below) }
  let labels = height-of(above, column-width) + numbers-height + below-height + 2 * within
  let heads = (first: set-once(head(data, width), width), later: (body: title-bar(data.continued)))
  let room = (first: height - heads.first.height - between)

  let draw-column(places, room) = {
    let free = room + between - places.len() * (labels + between)
    let line-height = min(boxes.most, free / places.map(one => one.to - one.from).sum())
    let boxed(one) = align(left, lines(data, one.from, one.to, box-width, line-height))
    column(spacing: between, ..places.map(one => column(spacing: within, above, boxed(one), below)))
  }
  columns(data, room, labels).chunks(data.across).enumerate().map(((index, own)) => (
    name: words.name,
    turned: turned,
    draw: _ => {
      let head = if index == 0 { heads.first.body } else { heads.later.body }
      let room = if index == 0 { room.first } else { height - height-of(head, width) - between }
      column(spacing: between, head, beside(own.len() * (column-width,), spacing: 1fr, dir: ltr, ..own.map(places => draw-column(places, room))))
    },
  ))
}
