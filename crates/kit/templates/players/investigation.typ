// The players' way from play to the formula.

#import "../theme.typ": *
#import "../parts/pads.typ": least-pad, pads, pads-height
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes, narrow
#import "../parts/tasks.typ": more-lines, worksheet

// The height of a line of a table.
#let row = (least: pads-height(least-pad) + 2 * near, most: 26 * unit)

// The graph: how far each axis goes, how many moves one line of it stands for, and the least height of that.
#let axes = (frogs: 6, moves: 40, step: 5)
#let least-step = 7.5 * unit
#let graph-share = 1.45fr

#let task(number, name, how, ..work) = column(spacing: paragraph, column(step(number, sizes.body, subheading(name)), para(how)), ..work)

// A table with a guess and a tally for each size, and its start in frogs where there is room for that.
#let played(data, number, name, how, shown, blanks: 0) = (share: shown.len() + blanks, draw: extra => {
  let (size, slides, jumps, moves, ..) = data.columns
  let guess = data.columns.guess
  let named((name, start)) = if not sizes.side-by-side { pad(x: near, name) } else {
    grid(columns: (narrow(size) - apart, auto), align: horizon + center, name, as-drawn(pads(start.marks, least-pad)))
  }
  let lines = shown.map(one => (align(start, named(one)),)) + blanks * (("",),)
  let height = min(row.most, row.least + extra / lines.len())
  let table = boxes((size, guess, slides, jumps, moves), lines, height, columns: (auto, narrow(guess), 1fr, 1fr, narrow(moves)), kind: grid)
  task(number, name, how, form(data.words.played-alt + " " + shown.map(array.first).join(", "), table))
})

#let predicting(data, number) = (share: data.predicted.len() / 2, draw: extra => {
  let (size, slides, jumps, moves, ..) = data.columns
  let table = boxes((size, slides, jumps, moves), data.predicted.map(name => (name,)), min(row.least, sizes.writing-line + extra / data.predicted.len()), kind: grid)
  task(number, data.words.predict, data.words.predict-how, form(data.words.alt + " " + data.predicted.join(", "), table))
})

// An empty grid, with a number at each of its lines.
#let graph(data, step-height) = {
  let (count, digit) = (quo(axes.moves, axes.step), cap-height * sizes.small)
  let (left, height) = (measure(text(size: sizes.small, str(axes.moves))).width + near, count * step-height)
  let drawing = layout(room => {
    let across = (room.width - left - near) / axes.frogs
    let number(value) = text(size: sizes.small, str(value))
    block(width: room.width, height: height + near + 1.5 * digit, {
      for at in range(count + 1) {
        let y = digit / 2 + height - at * step-height
        place(dx: left, dy: y, line(length: axes.frogs * across, stroke: if at == 0 { thick + ink } else { outline }))
        place(dy: y - digit / 2, block(width: left - near, align(right, number(at * axes.step))))
      }
      for at in range(axes.frogs + 1) {
        place(dx: left + at * across, dy: digit / 2, line(angle: 90deg, length: height, stroke: if at == 0 { thick + ink } else { outline }))
        place(dx: left + at * across - near, dy: digit / 2 + height + near, block(width: 2 * near, align(center, number(at))))
      }
    })
  })
  let axis(side, name) = align(side, bold(size: sizes.small, name))
  form(data.words.graph-alt, column(spacing: near, axis(alignment.left, data.columns.moves), as-drawn(drawing), axis(center, data.words.graph-frogs)))
}

#let graphing(data, number) = (share: 2, draw: extra => {
  let (words, grid-shown) = (data.words, graph(data, least-step + extra / quo(axes.moves, axes.step)))
  if not sizes.side-by-side { return task(number, words.graph, words.graph-how, grid-shown, para(words.graph-ask) + writing-lines(2)) }
  grid(columns: (1fr, graph-share), column-gutter: gutter, task(number, words.graph, words.graph-how, para(words.graph-ask) + more-lines(4, extra)), grid-shown)
})

#let explaining(words, number) = (share: 4, draw: extra => {
  column(spacing: far, task(number, words.explain, words.rule) + writing-lines(2), para(words.why) + more-lines(4, extra))
})

#let lay-out(data) = {
  let words = data.words
  worksheet(data, words.title, (
    played(data, 1, words.play, words.play-how + script.space + data.ponds, data.played),
    predicting(data, 2),
    graphing(data, 3),
    played(data, 4, words.unequal, words.unequal-how, data.unequal, blanks: 1),
    explaining(words, 5),
  ))
}
