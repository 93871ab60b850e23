// The pages that are shown to the room. Each has one idea, and its picture takes what its words
// leave.

#import "../theme.typ": *
#import "../parts/aim.typ": numbers-height, start-and-goal
#import "../parts/counter.typ": frog
#import "../parts/pads.typ": cell-within, pads, pads-height
#import "../parts/page.typ": extent, headroom, make-page
#import "../parts/prose.typ": *
#import "../parts/scenes.typ"
#import "../parts/tally.typ": tally
#import "../parts/title.typ": fitted-title

#let width = extent(theme.area, true).width

// In cells: the least room for a scene, and the space between two.
#let least-span = 2.6
#let scene-gap = 0.6

// The height of a row before a move and the row after it, with the lane for the arrow, in heights
// of one row. It has a twentieth of a row to spare.
#let two-rows = 2.05 + cell-within(scenes.lane-share)

// The pads under a frog that leaps, and those before and after.
#let leap-cells = (flying: 19.5 * unit, still: 13 * unit)

// The frog beside a closing question.
#let icon = 13 * unit

// The widths to try for a pad of a game's start and goal, from 18 units down to 9, as in the
// reminder.
#let game-cells = range(18, 8, step: -1).map(side => side * unit)

// The reminder of the rules beside them: a pad, the pictures of up to three pads, and the widest
// words.
#let reminder-cell = 9 * unit
#let reminder-pictures = 3 * reminder-cell
#let most-reminder-words = 29 * unit

// A long title may take this many times the height of a short one.
#let tall-title = 1.95

// A page's heading. It is all bold, so the stars that mark bold words are dropped.
#let title(words, size: sizes.title) = {
  set par(leading: label-leading)
  v(unit)
  headroom(sizes.title)
  heading(level: 1, bold(size: size, fill: pond, words.replace("*", "")))
}

// A page under `head`. `draw` gets the height that is left, and its content is centered in that.
#let screen(name, head, draw, lacks-room: false) = {
  make-page(name: name, turned: true, lacks-room: lacks-room, draw: sheet => {
    let height = sheet.height - height-of(head, width) - far - near
    head + v(far) + block(width: width, height: height, align(center + horizon, draw(height)))
  })
}

// The widest cell of a scene that is no higher than `height`.
#let cell-under-lane(height) = height / scenes.scene-height(1)

// Scenes side by side, as large as they can be above their captions. A caption is a function of its
// width.
#let across(shown, captions, height) = {
  let spans = shown.map(scene => max(scene.span, least-span) + scene-gap)
  let widths = spans.map(span => span / spans.sum() * width)
  let captions = for (words-in, column-width) in captions.zip(widths) {
    (block(width: column-width, words-in(column-width - 2 * near)),)
  }
  let captions-height = max(..captions.map(words => measure(words).height))

  let scenes-room = height - far - captions-height - near
  let cell = min(sizes.example-cell, width / spans.sum(), cell-under-lane(scenes-room))
  let pictures = shown.map(scene => (scene.draw)(cell))
  let pictures-height = max(..pictures.map(drawing => measure(drawing).height))

  let one-column((drawing, words)) = {
    column(
      spacing: far,
      block(width: 100%, height: pictures-height, align(center + horizon, drawing)),
      words,
    )
  }
  let body = {
    beside(widths, spacing: 0pt, ..pictures.zip(captions).map(one-column))
    dividers(widths, 100%, stroke: thin + waves)
  }
  block(height: pictures-height + far + captions-height, align(top, body))
}

// A message as a caption for `across`.
#let words-under(message) = width => caption(message, sizes.small, width)

// The title, and the start and the goal as large as they fit.
#let aim(data) = {
  let fitted(height) = fitted-title(data.rules.title, sizes, width, height)
  let head = fitted(sizes.title-height)
  if head == none { head = fitted(tall-title * sizes.title-height) }
  screen(data.words.aim, block(head), lacks-room: head == none, height => {
    let cell = cell-within((height - near) / 2 - numbers-height(sizes.small))
    // The pads may shrink to half of that before any are left out.
    let scale = sizes + (example-cell: cell / 2)
    start-and-goal(data.rules, data.rules-words, scale, width, min(cell, sizes.row-cell)).body
  })
}

// A move of each side, before and after. `notes` stand above the arrows, of which they speak.
#let before-and-after(data, name, heading, moves, notes) = screen(name, title(heading), height => {
  let (before, after) = (data.words.before, data.rules-words.after)
  let labels-width = widest((before, after), style: bold.with(size: sizes.body)) + apart
  let side-width = (width - labels-width) / 2
  let notes = notes.map(message => caption(message, sizes.small, side-width - near))
  let notes-height = max(0pt, ..notes.map(note => height-of(note, side-width) + near))
  let cell = min(
    side-width / (moves.first().after.marks.len() + scene-gap),
    cell-within((height - apart - notes-height) / two-rows),
  )

  let label(words) = block(width: 100%, height: pads-height(cell), {
    align(start + horizon, one-line(bold(size: sizes.body, words)))
  })
  let labels = v(notes-height + scenes.lane-share * cell) + column(label(before), label(after))
  let one-side((at, move)) = {
    block(width: 100%, height: notes-height, notes.at(at, default: none))
    let result = picture(after + ": " + move.after.alt, pads(move.after.marks, cell))
    column((scenes.moving(move).draw)(cell), result)
  }
  let sides = beside(
    (side-width, side-width),
    spacing: 0pt,
    dir: ltr,
    ..moves.enumerate().map(one-side),
  )
  let both = grid(
    columns: (labels-width, 2 * side-width),
    labels, align(center, sides),
  )
  align(top, block(both))
})

#let sliding(data) = {
  let words = data.words
  let notes = (words.way-a, words.way-b)
  before-and-after(data, words.slide, data.rules-words.slide, data.rules.slides, notes)
}

// The jump of one frog: large in the air, and smaller before and after.
#let leap-in-pictures(data) = screen(data.words.jump, title(data.rules-words.jump), _ => {
  let (move, words) = (data.rules.jumps.first(), data.rules-words)
  let leap = scenes.leaping(move)
  let (height, outer) = ((leap.height)(leap-cells.flying), leap.span * leap-cells.still + near)
  let widths = (outer, width - 2 * outer, outer)
  let frame(side, drawing, caption) = column(
    block(width: 100%, height: height, align(side + bottom, drawing)),
    as-read(align(center, close-lines(caption, sizes.small))),
  )
  let still(marks, alt) = picture(alt, pads(marks, leap-cells.still))
  // Time runs the way that the frog goes, in every language.
  let frames = beside(
    widths,
    spacing: 0pt,
    dir: ltr,
    frame(left, still(move.cells.marks, move.before), data.words.before),
    frame(center, (leap.draw)(leap-cells.flying), words.stays),
    frame(right, still(move.after.marks, move.after.alt), words.after),
  )
  block(align(top, frames + dividers(widths, height, stroke: thin + waves)))
})

#let jumping(data) = if theme.walks {
  before-and-after(data, data.words.jump, data.rules-words.jump, data.rules.jumps, ())
} else { leap-in-pictures(data) }

// Some moves, each above a question mark.
#let asking(words, asked) = screen(words.question-name, title(words.question), height => {
  let unknown(_) = align(center, bold(size: sizes.display, fill: pond, words.unknown))
  across(asked.map(move => scenes.moving(move.picture)), asked.len() * (unknown,), height)
})

// The same moves, with a cross on those that are forbidden.
#let answering(words, asked) = screen(words.answer, title(words.question), height => {
  let shown = asked.map(move => scenes.moving(move.picture, crossed: not move.allowed))
  across(shown, asked.map(move => words-under(verdict(move, words.yes, words.no))), height)
})

// Two of the four steps of the routine, from the one at `first`.
#let routine(data, name, heading, first) = screen(name, title(heading), height => {
  let words = data.words
  let captions = (words.say, words.check, words.move, words.write).map(words-under)
  across(
    scenes.routine(data.team.routine).slice(first, count: 2),
    captions.slice(first, count: 2),
    height,
  )
})

#let blocked(data) = screen(data.words.blocked, title(data.team-words.blocked), height => {
  across((scenes.stuck(data.rules.stuck),), (words-under(data.team-words.stuck),), height)
})

// The two ways on from a blocked row.
#let onward(data) = screen(data.words.onward, title(data.words.onward), height => {
  let shown = (
    scenes.starting-again(data.team-words.again-alt),
    scenes.practicing(data.team-words.practice-alt),
  )
  across(shown, (data.words.again, data.words.practice).map(words-under), height)
})

// The rules in three small pictures with a few words each. Returns its `width` and its `body`.
#let reminder((words, rules, asked)) = {
  let moves = (
    (scenes.moving(rules.slides.first()), words.remind-slide),
    (scenes.moving(rules.jumps.first()), words.remind-jump),
    (scenes.moving(asked.first().first().picture, crossed: true), words.remind-back),
  )
  let words-width = min(most-reminder-words, widest(moves.map(array.last), style: rich))
  let line((scene, words)) = (
    align(center, (scene.draw)(reminder-cell)),
    par(leading: label-leading, rich(words)),
  )
  let lines = grid(
    columns: (reminder-pictures, words-width),
    column-gutter: near,
    row-gutter: paragraph,
    align: start + horizon,
    ..moves.map(line).flatten(),
  )
  (
    width: reminder-pictures + near + words-width + 2 * apart,
    body: panel(inset: (x: apart, y: near), lines),
  )
}

// It stays up during play, with the start and the goal beside a reminder of the rules.
#let playing(data, game) = {
  let is-one-line = measure(title(game.heading)).width <= width
  let head = title(game.heading, size: if is-one-line { sizes.title } else { sizes.small })
  screen(data.words.aim, head, height => {
    let rules = reminder(data)
    let rows-width = width - gutter - rules.width
    let rows(cell) = {
      start-and-goal(game, data.rules-words, sizes + (example-cell: cell), rows-width, cell).body
    }
    let cell = first-or-last(game-cells, cell => height-of(rows(cell), rows-width) <= height)
    grid(
      columns: (rows-width, 1fr),
      column-gutter: gutter,
      align: center + horizon,
      rows(cell), rules.body,
    )
  })
}

// Three questions, each asked by a frog that faces its words.
#let closing((words,)) = screen(words.closing-name, title(words.closing), _ => {
  let questions = (words.closing-stuck, words.closing-again, words.closing-choice)
  let line((side, question)) = (
    frog(side, if mirrored { -1 } else { 1 }, icon),
    text(size: sizes.heading, par(leading: label-leading, question)),
  )
  let lines = ("A", "B", "A").zip(questions).map(line)
  grid(columns: (icon, auto), column-gutter: gutter, row-gutter: far, align: start
      + horizon, ..lines.flatten())
})

// An empty table for the counts that the class has found.
#let results((words, columns, played)) = screen(
  words.results-name,
  title(words.results),
  height => {
    let head-height = height-of(tally(columns, (), 0pt, kind: grid), width)
    let line-height = (height - head-height - unit) / played.len()
    let table = tally(columns, played.map(size => (size,)), line-height, kind: grid)
    form(words.results-alt + " " + played.join(", "), pad(x: thin, table))
  },
)

// The page for each topic that Rust may name.
#let page-for = (
  aim: aim,
  slide: sliding,
  jump: jumping,
  question: data => asking(data.words, data.asked.first()),
  answer: data => answering(data.words, data.asked.first()),
  second-question: data => asking(data.words, data.asked.last()),
  second-answer: data => answering(data.words, data.asked.last()),
  routine: data => routine(data, data.words.routine, data.team-words.routine, 0),
  writing: data => routine(data, data.words.writing, data.words.writing, 2),
  blocked: blocked,
  onward: onward,
  first-game: data => playing(data, data.games.at(0)),
  second-game: data => playing(data, data.games.at(1)),
  closing: closing,
  results: results,
)

#let lay-out(data) = data.topics.map(topic => page-for.at(topic)(data))
