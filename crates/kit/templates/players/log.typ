// The log of one size. Every place for a try holds a whole game.

#import "../theme.typ": *
#import "../parts/pads.typ": star
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, from-one, written
#import "../parts/scenes.typ": written-down

// The sides of a box: the `least`, one that is `good` to write in, and the `most`.
#let box-side = theme.log-box.pairs().map(((name, side)) => (name, side * 1mm)).to-dict()

// With more columns than this, the words under each have no room.
#let most-columns = if sizes.side-by-side { 3 } else { 2 }
#let column-gap = 3.5 * unit

// The least room for each digit of a line's number, and the space between that number and its line.
#let least-digit = 2.8 * unit
#let number-gap = 0.6 * near

// The height of the cell numbers above a grid.
#let numbers-height = 4.4 * unit

// The height of the goal under a grid, and the space that keeps the result clear of the footer.
#let goal-height = 6 * unit
#let above-footer = 2.5 * unit

// The lines on which the number of a try and its count of moves are written.
#let try-blank = 12 * unit
#let moves-blank = 8 * unit

// The space above and below a grid, and between two places.
#let around-grid = 2 * unit
#let between-places = 4.5 * unit

// A pad in the picture of how a row is written.
#let example-cell = 12.5 * unit

// How grids stand side by side: whether the sheet is `turned`, the `widths` of its columns, the
// `margin` of each for line numbers, and the `box-width`. It has as many columns as leave the boxes
// wide enough, and is turned only if an upright sheet is too narrow for one.
#let choose-columns(data) = {
  let digit = max(least-digit, measure("0").width)
  // Half a digit more parts the numbers from the boxes.
  let margin = (str(data.most-lines - 1).len() + 0.5) * digit
  let columns(count, turned: false) = {
    let widths = equal-columns(count, extent(theme.area, turned).width, spacing: column-gap)
    let box-width = min(box-side.most, (widths.first() - margin) / data.start.len())
    (turned: turned, widths: widths, margin: margin, box-width: box-width)
  }
  let upright = range(most-columns, 0, step: -1).map(columns)
  let fitting = upright.find(columns => columns.box-width >= box-side.least)
  if fitting == none { columns(1, turned: true) } else { fitting }
}

// The lines between `across` by `down` boxes, as one path.
#let inner-lines(across, down, width, height) = {
  let rule(start, end) = (curve.move(start), curve.line(end))
  let level = range(1, down).map(at => rule((0pt, at * height), (across * width, at * height)))
  let upright = range(1, across).map(at => rule((at * width, 0pt), (at * width, down * height)))
  curve(stroke: outline, ..(level + upright).flatten())
}

// A grid with the lines from `from` up to `to`. Line 0 shows the start. It is read aloud as one
// picture.
#let log-grid(data, (margin, box-width), from, to, line-height) = {
  let (across, down) = (data.start.len(), to - from)
  let (width, height) = (across * box-width, down * line-height)
  let leading = line-height - cap-height * sizes.small
  let numbers = par(leading: leading, text(fill: quiet, range(from, to).map(str).join("\n")))
  let on-boxes = place.with(dx: margin, dy: numbers-height)
  let drawing = slot(width: margin + width, height: numbers-height + height, {
    set align(top + left)
    place(dx: margin, cell-numbers(from-one(across), box-width))
    if from == 0 { on-boxes(written(data.start, box-width, line-height, fill: wash(mist))) }
    let numbers = block(width: margin - number-gap, align(right, numbers))
    place(dy: numbers-height + leading / 2, numbers)
    on-boxes(inner-lines(across, down, box-width, line-height))
    on-boxes(rect(width: width, height: height, stroke: thick + ink))
  })
  align(left, picture(data.words.alt, drawing))
}

// The goal under the columns of a grid, after the star that marks it on every sheet.
#let goal-line(data, (margin, box-width)) = {
  let row = written(data.goal.marks, box-width, goal-height)
  let row = block(radius: goal-height / 2, fill: wash(mist), stroke: thin + pond, row)
  let mark = block(width: margin - number-gap, height: goal-height, align(
    right + horizon,
    star(min(goal-height, margin - number-gap)),
  ))
  align(left, picture(data.goal.alt, stack(dir: ltr, spacing: number-gap, mark, row)))
}

// How a try ended, and its count of moves: on one line, in two columns, or as they fit `width`.
#let outcome(words, width) = {
  let tick(name) = one-line(tick-box + " " + name)
  let moves = one-line(words.moves + " " + box(width: moves-blank, stroke: (bottom: outline)))
  let fields = (tick(words.solved), tick(words.blocked), tick(words.practice), moves)
  let widths = fields.map(field => measure(field).width)
  // The boxes to tick are taller than the letters.
  set par(leading: 0.7em)
  if widths.sum() + (fields.len() - 1) * apart <= width { return par(fields.join(h(apart))) }

  let (first-column, second-column) = array.zip(..widths.chunks(2)).map(column => max(..column))
  let gap = min(far, width - unit - first-column - second-column)
  if gap < near { return par(fields.join(h(near) + " ")) }
  let pair(at) = fields.at(at) + h(first-column - widths.at(at) + gap) + fields.at(at + 1)
  par(pair(0) + linebreak() + pair(2))
}

// The heads that a log may have, from the fullest to the shortest. "Playing as a team" says all
// that the shorter ones leave out. `note` says how the grids are used.
#let heads(data, note) = {
  let words = data.words
  let (title, said) = (title-bar(words.name, aside: blank(words.team)), text.with(size: sizes.body))
  let fullest = lined(words.how, words.dot, note)
  if sizes.side-by-side {
    let example = written-down(data.example, example-cell)
    let columns = (1fr, measure(example).width)
    fullest = grid(columns: columns, column-gutter: gutter, align: horizon, fullest, example)
  }
  let how = words.how + script.space + words.dot
  (
    fullest: column(spacing: far, title, said(fullest)) + v(near),
    with-note: column(spacing: paragraph, title, said(lined(how, note))),
    without-note: column(spacing: paragraph, title, said(para(how))),
    // In large print every sheet says what to do, since the others are harder to look through.
    ..if sizes.side-by-side { (title-only: title) },
  )
}

#let try-heading(words) = blank(bold(size: sizes.body, words.attempt), width: try-blank)

// A page of this log. Its tag lets the boards of later games follow it.
#let log-page(data, columns, tries, draw) = {
  make-page(
    name: data.words.name,
    turned: columns.turned,
    tries: tries,
    tag: data.start,
    draw: draw,
  )
}

// One page with a place for each of several tries. It is none unless a whole game fits one column.
#let page-of-places(data, columns) = {
  let (words, (turned, widths, margin)) = (data.words, columns)
  let (width, height) = room(words.name, turned: turned)
  let heading = try-heading(words)
  let result = outcome(words, widths.first() - margin)
  // It stands level with the boxes, unless the margin of the line numbers saves it a line.
  let wide = outcome(words, widths.first())
  let saves-a-line = height-of(wide, widths.first()) < height-of(result, widths.first() - margin)
  let result = pad(top: near, if saves-a-line { wide } else { pad(left: margin, result) })
  let labels-height = height-of(heading, width) + numbers-height + height-of(result, widths.first())
  let besides-boxes = labels-height + goal-height + unit + 2 * around-grid + between-places
  let place-height(side) = besides-boxes + data.least-lines * side

  for (kind, head) in heads(data, words.grids) {
    let free = height - above-footer - height-of(head, width)
    // The picture gives way before the boxes get small, and the words only before they get too
    // small.
    let least-side = if kind == "fullest" { box-side.good } else { box-side.least }
    if free < place-height(least-side) { continue }

    let down = max(1, floor(free / place-height(box-side.good)))
    let grid-height = free / down - besides-boxes
    let lines = clamp(floor(grid-height / box-side.good), data.least-lines, data.most-lines)
    let boxes = log-grid(data, columns, 0, lines, min(box-side.most, grid-height / lines))
    let with-goal = column(spacing: unit, boxes, goal-line(data, columns))
    let one-place = column(spacing: around-grid, pad(left: margin, heading), with-goal, result)
    return log-page(data, columns, widths.len() * down, _ => {
      let places = beside(widths, spacing: 1fr, ..widths.len() * (one-place,))
      column(spacing: between-places, head, ..down * (places,))
    })
  }
}

// The pages of one try that runs on through every column. Its heading stands before the first grid,
// and its result after the last.
#let pages-of-one-try(data, columns) = {
  let (words, (turned, widths, margin)) = (data.words, columns)
  let (width, height) = room(words.name, turned: turned)
  let head = column(spacing: between-places, heads(data, words.long).with-note, try-heading(words))
  let how = text(size: sizes.body, para(words.how + script.space + words.dot))
  let later-head = column(spacing: paragraph, title-bar(data.continued), how)
  let result = outcome(words, width)
  let onward(line) = {
    pad(left: margin, one-line(text(fill: quiet, message("grid-onward", line: line))))
  }

  let heads-height = max(
    height-of(head, width) + around-grid,
    height-of(later-head, width) + between-places,
  )
  let above = heads-height + numbers-height
  let under-grid = around-grid + max(goal-height, height-of(onward(0), width))
  let below = under-grid + between-places + height-of(result, width) + above-footer
  let grid-height = height - above - below
  // There are enough grids to fill every column of every sheet, and all have the same number of
  // lines.
  let (most-fitting, across) = (floor(grid-height / box-side.least), widths.len())
  let grids = across * ceil(data.least-lines / most-fitting / across)
  let lines = clamp(floor(data.most-lines / grids), ceil(data.least-lines / grids), most-fitting)
  let line-height = min(box-side.most, grid-height / lines)

  let nth-grid(at) = column(
    spacing: around-grid,
    log-grid(data, columns, at * lines, (at + 1) * lines, line-height),
    if at + 1 < grids { onward((at + 1) * lines) } else { goal-line(data, columns) },
  )
  let page-of(shown) = {
    let (is-first, is-last) = (0 in shown, grids - 1 in shown)
    log-page(
      data,
      columns,
      if is-first { 1 } else { 0 },
      _ => {
        if is-first { head + v(around-grid) } else { later-head + v(between-places) }
        beside(widths, spacing: 1fr, ..shown.map(nth-grid))
        if is-last { v(between-places) + align(end, result) }
      },
    )
  }
  range(grids).chunks(across).map(page-of)
}

#let lay-out(data) = {
  let columns = choose-columns(data)
  let places = page-of-places(data, columns)
  if places == none { pages-of-one-try(data, columns) } else { (places,) }
}
