// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/graph.typ": graph
#import "../parts/pads.typ": least-pad, pads, pads-height, row-label
#import "../parts/page.typ": room
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes, narrow
#import "../parts/tasks.typ": more-lines, worksheet

// The height of a line of a table: with one picture in it, and at most.
#let line-height = (least: pads-height(least-pad) + 2 * near, most: 30 * unit)

// The least height of the graph. Its lines are then as far apart as those of school graph paper.
#let least-graph = 90mm

// The share of the width that the graph takes, beside the second and the third task.
#let graph-share = 0.44

#let task(number, name, how, ..work) = {
  let head = column(step(number, sizes.body, subheading(name)), para(how))
  column(spacing: paragraph, head, ..work)
}

// The start of a size in frogs. If its goal is shown too, each has a label.
#let frogs(words, (start, goal)) = {
  let row(shown) = as-drawn(pads(shown.marks, least-pad))
  if goal == none { return row(start) }
  grid(
    columns: 2,
    column-gutter: near,
    row-gutter: unit,
    align: alignment.start + horizon,
    row-label(words.start, false, sizes.small), row(start),
    row-label(words.goal, true, sizes.small), row(goal),
  )
}

#let size-and-frogs(words, shown) = {
  grid(
    columns: 2,
    column-gutter: near,
    align: horizon,
    shown.size, frogs(words, shown),
  )
}

// Columns that hold these heads, and share what they leave of `width`.
#let spread(heads, width) = {
  let spare = width - heads.map(narrow).sum()
  heads.map(head => narrow(head) + spare / heads.len())
}

// A table with a guess and a tally for each size that is `shown`, and for so many `blanks`. Large type
// leaves it no room for frogs, so the first size that has a goal to show is pictured above it.
#let playing(data, width, number, name, how, shown, blanks: 0) = {
  let (size, guess, slides, jumps, moves) = data.columns
  let named(one) = if sizes.side-by-side { size-and-frogs(data.words, one) } else { one.size }
  let lines = shown.map(one => (align(start, pad(x: unit, named(one))),)) + blanks * (("",),)
  let example = shown.find(one => one.goal != none and not sizes.side-by-side)
  let example = if example != none {
    picture(
      (data.words.start, example.start.alt, data.words.goal, example.goal.alt).join(". "),
      as-read(size-and-frogs(data.words, example)),
    )
  }

  let largest = measure(bold(size: sizes.small, lines.at(shown.len() - 1).first()))
  let (first, last) = (max(narrow(size), largest.width + near), narrow(moves))
  let tallies = spread((slides, jumps), width - first - narrow(guess) - last)
  let columns = (first, narrow(guess), ..tallies, last)
  let least = max(line-height.least, largest.height + 2 * near)
  let alt = data.words.played-alt + " " + shown.map(one => one.size).join(", ")
  let draw(extra) = {
    let height = clamp(least + extra / lines.len(), least, line-height.most)
    let table = boxes(
      (size, guess, slides, jumps, moves),
      lines,
      height,
      columns: columns,
      kind: grid,
    )
    task(number, name, how, example, form(alt, table))
  }
  (share: lines.len(), draw: draw)
}

#let predicting(data, width) = {
  let (size, slides, jumps, moves) = data.columns
  let (words, lines) = (data.words, data.predicted.map(name => (name,)))
  let first = max(narrow(size), narrow(data.predicted.last()) - near)
  let columns = (first, ..spread((slides, jumps, moves), width - first))
  let table = boxes(
    (size, slides, jumps, moves),
    lines,
    sizes.writing-line,
    columns: columns,
    kind: grid,
  )
  task(2, words.predict, words.predict-how, form(
    words.alt + " " + data.predicted.join(", "),
    table,
  ))
}

// The second and the third task. The graph stands beside both, or in large type under the third.
#let predicting-and-graphing(data, width) = {
  let words = data.words
  let names = (moves: data.columns.moves, frogs: words.graph-frogs)
  let empty-graph(width, height) = form(words.graph-alt, graph(names, width, height))
  let graphing = task.with(3, words.graph, words.graph-how)
  if not sizes.side-by-side {
    let question = para(words.graph-ask) + writing-lines(2)
    return (
      (share: 0, draw: _ => predicting(data, width)),
      (share: 2, draw: extra => graphing(empty-graph(width, 1.3 * least-graph + extra), question)),
    )
  }
  let widths = (1 - graph-share, graph-share).map(share => share * (width - gutter))
  let draw(extra) = beside(
    widths,
    column(spacing: 1.3 * far, predicting(data, widths.first()), graphing(
      para(words.graph-ask) + more-lines(2, extra),
    )),
    empty-graph(widths.last(), least-graph + extra),
  )
  ((share: 4, draw: draw),)
}

#let explaining(words, number) = (
  share: 4,
  draw: extra => column(
    spacing: far,
    task(number, words.explain, words.rule) + writing-lines(2),
    para(words.why) + more-lines(3, extra),
  ),
)

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  worksheet(data, words.title, (
    playing(data, width, 1, words.play, words.play-how + script.space + data.ponds, data.played),
    ..predicting-and-graphing(data, width),
    playing(data, width, 4, words.unequal, words.unequal-how, data.unequal, blanks: 1),
    explaining(words, 5),
  ))
}
