// The exit ticket: a few questions for one student. Unless its type is large, two share a sheet.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/pads.typ": numbered-pads
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": moving

// The width of a pad in the pictures.
#let cell = if sizes.side-by-side { 16 * unit } else { 12 * unit }

// The space on each side of the cut, and between two questions.
#let margin = 4 * unit
#let between-questions = 1.15 * far

// The least height of a line to write on, and how many lines the second question has.
#let least-line = 8 * unit
#let lines-for-why = 3

// The shares of the width that the third and the fourth question take. The fourth is longer.
#let shares = (0.42, 0.58)

#let asking(number, words) = {
  step(number, sizes.body, text(size: sizes.body, par(leading: label-leading, rich(words))))
}

// A move, and the two answers to choose from.
#let choice(words, move) = {
  let scene = (moving(move).draw)(cell)
  let answers = (words.yes, words.no).map(bold.with(size: sizes.body))
  if not sizes.side-by-side {
    return column(spacing: near, align(center, scene), align(center, answers.join(h(gutter))))
  }
  let answers = pad(bottom: unit, column(spacing: far, ..answers))
  grid(
    columns: 2,
    column-gutter: near,
    align: center + bottom,
    scene, answers,
  )
}

// The three moves across the ticket. In large type all the answers stand on one line, so a rule parts
// each pair from the next. A grid mirrors its strokes, so `left` serves in every script.
#let choices(data) = {
  let moves = data.asked.map(choice.with(data.words))
  if sizes.side-by-side { return grid(columns: moves.len(), column-gutter: 1fr, ..moves) }
  let rule(x, _) = if x > 0 { (left: outline) }
  grid(columns: moves.len() * (1fr,), align: center, stroke: rule, ..moves)
}

// The blocked row, beside lines on which to say why.
#let why-stuck(data) = grid(
  columns: (auto, 1fr),
  column-gutter: gutter,
  align: bottom,
  numbered-pads(data.stuck, cell), writing-lines(lines-for-why, height: least-line),
)

// A question, and lines that fill `height` under it.
#let answering(number, words, width, height) = {
  let question = set-once(asking(number, words), width)
  let free = height - question.height
  let count = max(1, floor(free / least-line))
  question.body + writing-lines(count, height: max(least-line, free / count))
}

// The last one or two questions, which take the `height` that is left.
#let open-questions(data, width, height) = {
  let (tip, count) = (answering.with(3, data.words.tip), answering.with(4, data.words.count))
  if not data.predicts { return tip(width, height) }
  if not sizes.side-by-side {
    let half = (height - between-questions) / 2
    return column(spacing: between-questions, tip(width, half), count(width, half))
  }
  let widths = shares.map(share => share * (width - gutter))
  beside(widths, tip(widths.first(), height), count(widths.last(), height))
}

#let ticket(data, width, height) = {
  let words = data.words
  let pictured = column(
    spacing: between-questions,
    title-bar(words.name, aside: text(size: sizes.body, blank(words.student))),
    column(spacing: near, asking(1, words.allowed), choices(data)),
    column(spacing: unit, asking(2, words.stuck), why-stuck(data)),
  )
  let pictured = set-once(pictured, width)
  let open = open-questions(data, width, height - pictured.height - between-questions)
  // The last line to write on reaches a little below its place.
  slot(width: width, height: height + unit / 2, column(
    spacing: between-questions,
    pictured.body,
    open,
  ))
}

#let lay-out(data) = {
  let width = room(data.words.name).width
  let draw(sheet) = {
    let height = (sheet.height - (data.slips - 1) * 2 * margin) / data.slips - unit
    let tickets = range(data.slips).map(_ => ticket(data, width, height))
    tickets.join(v(margin) + line(length: 100%, stroke: cut) + v(margin))
  }
  (make-page(name: data.words.name, cuts: data.slips > 1, draw: draw),)
}
