// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/pads.typ": least-pad, pads, pads-height
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes, narrow
#import "../parts/tasks.typ": more-lines, worksheet

// The height of a line of a table.
#let table-line = (least: pads-height(least-pad) + 2 * near, most: 26 * unit)

// The graph: how far each axis goes, how many moves one step of it stands for, and how many steps
// it has.
#let axes = (frogs: 6, moves: 40, step: 5)
#let steps = quo(axes.moves, axes.step)

// The least height of such a step, and the graph's width beside 1fr for its words.
#let least-step = 7.5 * unit
#let graph-share = 1.45fr

// The least lines for an answer of one sentence, and for an explanation.
#let answer-lines = (short: 2, long: 4)

#let task(number, name, how, ..work) = {
  column(spacing: paragraph, column(step(number, sizes.body, subheading(name)), para(how)), ..work)
}

// A size in words, and its start in frogs where there is room for that. `head` is that of its
// column.
#let size-label(head, (name, row)) = align(start, if sizes.side-by-side {
  let frogs = as-drawn(pads(row.marks, least-pad))
  grid(
    columns: (narrow(head) - apart, auto),
    align: horizon + center,
    name, frogs,
  )
} else {
  pad(x: near, name)
})

// A table with a guess and a tally for each size that is `shown`, and some `blanks` for other
// sizes.
#let playing(data, number, name, how, shown, blanks: 0) = {
  let (size, slides, jumps, moves) = data.columns
  let heads = (size, data.columns.guess, slides, jumps, moves)
  let lines = shown.map(played => (size-label(size, played),)) + blanks * (("",),)
  let alt = data.words.played-alt + " " + shown.map(array.first).join(", ")
  let draw(extra) = {
    let height = min(table-line.most, table-line.least + extra / lines.len())
    let columns = (auto, narrow(data.columns.guess), 1fr, 1fr, narrow(moves))
    task(number, name, how, form(alt, boxes(heads, lines, height, columns: columns, kind: grid)))
  }
  (share: lines.len(), draw: draw)
}

// A table for sizes that are not played. Its lines hold only numbers, so they grow half as much.
#let predicting((words, columns, predicted), number) = {
  let (size, slides, jumps, moves) = columns
  let draw(extra) = {
    let height = min(table-line.least, sizes.writing-line + extra / predicted.len())
    let table = boxes(
      (size, slides, jumps, moves),
      predicted.map(name => (name,)),
      height,
      kind: grid,
    )
    let alt = words.alt + " " + predicted.join(", ")
    task(number, words.predict, words.predict-how, form(alt, table))
  }
  (share: predicted.len() / 2, draw: draw)
}

// The lines of an empty graph in `width`, with a number at each. The two axes are heavier.
#let graph-paper(width, step-height) = {
  let number(value) = text(size: sizes.small, str(value))
  let stroke(at) = if at == 0 { thick + ink } else { outline }
  let digit-height = cap-height * sizes.small
  // The top line is level with the middle of its number.
  let (left, top) = (measure(number(axes.moves)).width + near, digit-height / 2)
  let (step-width, height) = ((width - left - near) / axes.frogs, steps * step-height)
  block(width: width, height: top + height + near + digit-height, {
    for at in range(steps + 1) {
      let y = top + height - at * step-height
      place(dx: left, dy: y, line(length: axes.frogs * step-width, stroke: stroke(at)))
      let label = block(width: left - near, align(right, number(at * axes.step)))
      place(dy: y - digit-height / 2, label)
    }
    for at in range(axes.frogs + 1) {
      let x = left + at * step-width
      place(dx: x, dy: top, line(angle: 90deg, length: height, stroke: stroke(at)))
      let label = block(width: 2 * near, align(center, number(at)))
      place(dx: x - near, dy: top + height + near, label)
    }
  })
}

// The same with the names of its axes.
#let graph((words, columns), step-height) = {
  let axis(side, name) = align(side, bold(size: sizes.small, name))
  let paper = as-drawn(layout(room => graph-paper(room.width, step-height)))
  let (moves, frogs) = (axis(left, columns.moves), axis(center, words.graph-frogs))
  form(words.graph-alt, column(spacing: near, moves, paper, frogs))
}

// It grows as much as two lines of a table.
#let graphing(data, number) = {
  let words = data.words
  let with-work = task.with(number, words.graph, words.graph-how)
  let draw(extra) = {
    let (paper, question) = (graph(data, least-step + extra / steps), para(words.graph-ask))
    if not sizes.side-by-side {
      return with-work(paper, question + writing-lines(answer-lines.short))
    }
    let writing = with-work(question + more-lines(answer-lines.long, extra))
    grid(
      columns: (1fr, graph-share),
      column-gutter: gutter,
      writing, paper,
    )
  }
  (share: 2, draw: draw)
}

#let explaining(words, number) = {
  let draw(extra) = column(
    spacing: far,
    task(number, words.explain, words.rule) + writing-lines(answer-lines.short),
    para(words.why) + more-lines(answer-lines.long, extra),
  )
  (share: answer-lines.long, draw: draw)
}

#let lay-out(data) = {
  let words = data.words
  let tasks = (
    playing(data, 1, words.play, words.play-how + script.space + data.ponds, data.played),
    predicting(data, 2),
    graphing(data, 3),
    playing(data, 4, words.unequal, words.unequal-how, data.unequal, blanks: 1),
    explaining(words, 5),
  )
  worksheet(data, words.title, tasks)
}
