// The exit ticket: a few questions for one student. Unless its type is large, two share a sheet.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/pads.typ": pads
#import "../parts/prose.typ": *
#import "../parts/row.typ": cell-numbers, from-one
#import "../parts/scenes.typ": moving

#let cell = if sizes.side-by-side { 12.5 * unit } else { 11 * unit }

// The space on each side of the cut.
#let margin = 5 * unit

// The least height of a line to write on.
#let least-line = 8 * unit

#let asking(number, message) = step(number, sizes.body, text(size: sizes.body, par(leading: label-leading, rich(message))))

// A move, and the two answers to choose from.
#let choice(words, shown) = {
  let (scene, answers) = ((moving(shown).draw)(cell), (words.yes, words.no).map(bold.with(size: sizes.body)))
  if not sizes.side-by-side { return column(spacing: near, align(center, scene), align(center, answers.join(h(gutter)))) }
  grid(columns: 2, column-gutter: apart, align: center + bottom, scene, column(spacing: far, ..answers))
}

// In large type all the answers stand on one line, so a rule parts each pair from the next. A grid
// mirrors its own strokes, so `left` serves in every script.
#let between-choices(x, _) = if x > 0 and not sizes.side-by-side { (left: outline) }

// A question, and lines that fill `height` under it.
#let answering(number, message, width, height) = {
  let question = set-once(asking(number, message), width)
  let count = max(1, floor((height - question.height) / least-line))
  question.body + writing-lines(count, height: max(least-line, (height - question.height) / count))
}

#let slip(data, width, height) = {
  let words = data.words
  let choices = data.asked.map(choice.with(words))
  let stuck = picture(data.stuck.alt, column(spacing: unit, pads(data.stuck.marks, cell), cell-numbers(from-one(data.stuck.marks.len()), cell)))
  let upper = set-once(column(
    spacing: 1.2 * far,
    title-bar(words.name, aside: text(size: sizes.body, blank(words.student))),
    column(asking(1, words.allowed), grid(columns: choices.len() * (1fr,), align: center, stroke: between-choices, ..choices)),
    asking(2, words.stuck) + v(apart) + grid(columns: (auto, 1fr), column-gutter: gutter, align: horizon, stuck, writing-lines(2, height: least-line)),
  ), width)
  let (rest, open) = (height - upper.height - 1.2 * far, ((3, words.tip), ..if data.predicts { ((4, words.count),) }))
  let lower = if sizes.side-by-side {
    let widths = equal-columns(open.len(), width)
    beside(widths, ..open.map(question => answering(..question, widths.first(), rest)))
  } else {
    column(spacing: far, ..open.map(question => answering(..question, width, (rest + far) / open.len() - far)))
  }
  slot(width: width, height: height + unit / 2, column(spacing: 1.2 * far, upper.body, lower))
}

#let lay-out(data) = (make-page(name: data.words.name, cuts: data.slips > 1, draw: ((height,)) => {
  let width = room(data.words.name).width
  let each = (height - (data.slips - 1) * 2 * margin) / data.slips - unit
  let slips = range(data.slips).map(_ => slip(data, width, each))
  slips.join(v(margin) + line(length: 100%, stroke: cut) + v(margin))
}),)
