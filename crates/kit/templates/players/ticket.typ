// The exit ticket: a few questions for one student. Unless its type is large, two share a sheet.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/pads.typ": numbered-pads
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": moving

#let cell = if sizes.side-by-side { 12.5 * unit } else { 11 * unit }

// The space on each side of the cut, and between two questions.
#let margin = 5 * unit
#let question-gap = 1.2 * far

// The least height of a line to write on.
#let least-line = 8 * unit

#let asking(number, message) = step(number, sizes.body, close-lines(message, sizes.body))

// A move, and the two answers to choose from.
#let choice(words, shown) = {
  let scene = (moving(shown).draw)(cell)
  let answers = (words.yes, words.no).map(bold.with(size: sizes.body))
  if not sizes.side-by-side {
    return column(spacing: near, align(center, scene), align(center, answers.join(h(gutter))))
  }
  grid(
    columns: 2,
    column-gutter: apart,
    align: center + bottom,
    scene, column(spacing: far, ..answers),
  )
}

// In large type all the answers stand on one line, so a rule parts each pair from the next. A grid
// mirrors its own strokes, so `left` serves in every script.
#let between-choices(x, _) = if x > 0 and not sizes.side-by-side { (left: outline) }

// The title, and the two questions that have pictures.
#let upper-part(data) = {
  let words = data.words
  let choices = data.asked.map(choice.with(words))
  let choices = grid(columns: choices.len()
      * (1fr,), align: center, stroke: between-choices, ..choices)
  let stuck = numbered-pads(data.stuck, cell, spacing: unit)
  let lines = writing-lines(2, height: least-line)
  column(
    spacing: question-gap,
    title-bar(words.name, aside: text(size: sizes.body, blank(words.student))),
    column(asking(1, words.allowed), choices),
    column(asking(2, words.stuck), beside-centered((auto, 1fr), stuck, lines)),
  )
}

// A question, and lines under it that fill the rest of `height`.
#let with-lines(number, message, width, height) = {
  let question = set-once(asking(number, message), width)
  let free = height - question.height
  let count = max(1, floor(free / least-line))
  question.body + writing-lines(count, height: max(least-line, free / count))
}

// The last one or two questions, which fill `height`: side by side, or in large type one under
// another.
#let lower-part((words, predicts), width, height) = {
  let questions = ((3, words.tip), ..if predicts { ((4, words.count),) })
  if sizes.side-by-side {
    let widths = equal-columns(questions.len(), width)
    let columns = questions.map(question => with-lines(..question, widths.first(), height))
    return beside(widths, ..columns)
  }
  let each = (height + far) / questions.len() - far
  column(spacing: far, ..questions.map(question => with-lines(..question, width, each)))
}

// One student's ticket. Its place is a little higher than `height`, for the stroke of its last
// line.
#let slip(data, width, height) = {
  let upper = set-once(upper-part(data), width)
  let lower = lower-part(data, width, height - upper.height - question-gap)
  slot(width: width, height: height + unit / 2, column(spacing: question-gap, upper.body, lower))
}

#let lay-out(data) = {
  let (name, count) = (data.words.name, data.slips)
  let draw(sheet) = {
    let height = (sheet.height - (count - 1) * 2 * margin) / count - unit
    let slips = range(count).map(_ => slip(data, room(name).width, height))
    slips.join(v(margin) + line(length: 100%, stroke: cut) + v(margin))
  }
  (make-page(name: name, cuts: count > 1, draw: draw),)
}
