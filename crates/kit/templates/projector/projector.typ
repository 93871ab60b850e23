// The pages that are shown to the room. Each has one idea, and its picture takes what its words leave.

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

// In cells: the least room for a scene, and between two.
#let least-span = 2.6
#let scene-gap = 0.6

// The picture beside a question.
#let icon = 13 * unit

// The pads of a game's start and goal, of which the first that fits is taken.
#let game-cells = range(18, 8, step: -1).map(side => side * unit)

// In the reminder of the rules beside them: a pad, and the widest words.
#let reminder-cell = 9 * unit
#let most-reminder-words = 29 * unit

// A long title may take this many times the height of a short one.
#let tall-title = 1.95

#let plain(message) = message.replace("*", "")

#let title(words, size: sizes.title) = {
  set par(leading: label-leading)
  v(unit) + headroom(sizes.title) + heading(level: 1, bold(size: size, fill: pond, plain(words)))
}

// A page under `head`. `draw` gets the height that is left, and its content is centered in that.
#let shown(name, head, draw, lacks-room: false) = make-page(name: name, turned: true, lacks-room: lacks-room, draw: ((height,)) => {
  let left = height - height-of(head, width) - far - near
  head + v(far) + block(width: width, height: left, align(center + horizon, draw(left)))
})

// The widest cell of a scene that is no higher than `height`.
#let cell-under-lane(height) = cell-within(height / (1 + scenes.lane-share))

// Scenes side by side, as large as they can be above their captions. A caption is a function of its width.
#let across(scenes-shown, captions, height, least-span: least-span) = {
  let shares = scenes-shown.map(scene => max(scene.span, least-span) + scene-gap)
  let widths = shares.map(share => share / shares.sum() * width)
  let captions = captions.zip(widths).map(((words, own)) => block(width: own, words(own - 2 * near)))
  let below = max(..captions.map(one => measure(one).height))
  let cell = min(sizes.example-cell, width / shares.sum(), cell-under-lane(height - far - below - near))
  let tallest = max(..scenes-shown.map(scene => measure((scene.draw)(cell)).height))
  block(height: tallest + far + below, align(top, {
    beside(widths, spacing: 0pt, ..scenes-shown.zip(captions).map(((scene, words)) => column(spacing: far, block(width: 100%, height: tallest, align(center + horizon, (scene.draw)(cell))), words)))
    dividers(widths, 100%, stroke: thin + waves)
  }))
}

#let words-under(message) = own => caption(message, sizes.small, own)

// The start and the goal, as large as fits.
#let both-ends(data, height) = {
  let cell = cell-within((height - near) / 2 - numbers-height(sizes.small))
  start-and-goal(data.rules, data.rules-words, sizes + (example-cell: cell / 2), width, min(cell, sizes.row-cell)).body
}

#let aim(data) = {
  let fitted(height) = fitted-title(data.rules.title, sizes, width, height)
  let head = fitted(sizes.title-height)
  if head == none { head = fitted(tall-title * sizes.title-height) }
  shown(data.words.aim, block(head), both-ends.with(data), lacks-room: head == none)
}

// A move of each side, before and after. `notes` stand above the arrows, of which they speak.
#let before-and-after(data, name, words, moves, notes) = shown(name, title(words), height => {
  let (before, after) = (data.words.before, data.words.after)
  let lead = widest((before, after), style: bold.with(size: sizes.body)) + apart
  let own = (width - lead) / 2
  let notes = notes.map(message => caption(message, sizes.small, own - near))
  let above = max(0pt, ..notes.map(one => height-of(one, own) + near))
  let cell = min(own / (moves.first().after.marks.len() + scene-gap), cell-within((height - apart - above) / (2.05 + scenes.lane-share)))
  let label(words) = block(width: 100%, height: pads-height(cell), align(start + horizon, one-line(bold(size: sizes.body, words))))
  let sides = moves.enumerate().map(((at, move)) => block(width: 100%, height: above, notes.at(at, default: none)) + column(
    (scenes.moving(move).draw)(cell),
    picture(after + ": " + move.after.alt, pads(move.after.marks, cell)),
  ))
  align(top, block(grid(
    columns: (lead, 2 * own),
    v(above + scenes.lane-share * cell) + column(label(before), label(after)),
    align(center, beside((own, own), spacing: 0pt, dir: ltr, ..sides)),
  )))
})

#let asking(data) = shown(data.words.question-name, title(data.words.question), height => {
  let unknown = _ => align(center, bold(size: sizes.display, fill: pond, data.words.unknown))
  across(data.asked.map(one => scenes.moving(one.picture)), data.asked.len() * (unknown,), height)
})

// The same moves, with a cross on those that are forbidden.
#let answering(data) = shown(data.words.answer, title(data.words.question), height => {
  let verdict(one) = "*" + if one.allowed { data.words.yes } else { data.words.no } + script.full-stop + "*" + script.space + one.answer
  across(data.asked.map(one => scenes.moving(one.picture, crossed: not one.allowed)), data.asked.map(verdict).map(words-under), height)
})

// Two steps of the routine, from the one at `first`.
#let routine(data, name, first) = shown(name, title(if first == 0 { data.team-words.routine } else { name }), height => {
  let words = data.words
  let drawn = (scenes.saying, scenes.checking, scenes.making, scenes.writing).zip(data.team.routine).map(((draw, one)) => draw(one))
  across(drawn.slice(first, count: 2), (words.say, words.check, words.move, words.write).slice(first, count: 2).map(words-under), height)
})

#let blocked(data) = shown(data.words.blocked, title(data.team-words.blocked), height => {
  across((scenes.stuck(data.rules.stuck),), (words-under(data.team-words.stuck),), height)
})

#let onward(data) = shown(data.words.onward, title(data.words.onward), height => {
  let words = data.team-words
  let drawn = (scenes.starting-again(words.again-alt), scenes.practicing(words.practice-alt, data.team.earlier))
  across(drawn, (data.words.again, data.words.practice).map(words-under), height)
})

// It stays up during play, with the start and the goal beside a reminder of the rules.
#let game(data, at) = {
  let (own, words) = (data.games.at(at), data.words)
  let pairs = (
    (scenes.moving(data.rules.slides.first()), words.remind-slide),
    (scenes.moving(data.rules.jumps.first()), words.remind-jump),
    (scenes.moving(data.asked.first().picture, crossed: true), words.remind-back),
  )
  let heading = if measure(title(own.heading)).width <= width { title(own.heading) } else { title(own.heading, size: sizes.small) }
  shown(words.aim, heading, height => {
    let room = min(most-reminder-words, widest(pairs.map(array.last), style: rich))
    let lines = pairs.map(((scene, words)) => (align(center, (scene.draw)(reminder-cell)), par(leading: label-leading, rich(words))))
    let reminder = grid(columns: (3 * reminder-cell, room), rows: (height - 2 * near) / pairs.len(), column-gutter: near, align: start + horizon, ..lines.flatten())
    let rest = width - gutter - (3 * reminder-cell + near + room + 2 * apart)
    let ends(cell) = start-and-goal(own, data.rules-words, sizes + (example-cell: cell), rest, cell).body
    let cell = game-cells.find(cell => cell == game-cells.last() or height-of(ends(cell), rest) <= height)
    grid(columns: (rest, 1fr), column-gutter: gutter, align: center + horizon, ends(cell), panel(inset: (x: apart, y: unit), reminder))
  })
}

#let closing(data) = shown(data.words.closing-name, title(data.words.closing), _ => {
  let questions = (data.words.closing-stuck, data.words.closing-again, data.words.closing-tip)
  let line((side, question)) = (frog(side, if mirrored { -1 } else { 1 }, icon), text(size: sizes.heading, par(leading: label-leading, question)))
  grid(columns: (icon, auto), column-gutter: gutter, row-gutter: far, align: start + horizon, ..("A", "B", "A").zip(questions).map(line).flatten())
})

#let results(data) = shown(data.words.results-name, title(data.words.results), height => {
  let lines = data.played.map(size => (size,))
  let head = height-of(tally(data.columns, (), 0pt, kind: grid), width)
  form(data.words.results-alt + " " + data.played.join(", "), pad(x: thin, tally(data.columns, lines, (height - head - unit) / lines.len(), kind: grid)))
})

#let lay-out(data) = {
  let (words, said) = (data.words, data.rules-words)
  let pages = (
    aim: aim,
    slide: data => before-and-after(data, words.slide, said.slide, data.rules.slides, (words.way-a, words.way-b)),
    jump: data => before-and-after(data, words.jump, said.jump, data.rules.jumps, ()),
    question: asking,
    answer: answering,
    routine: data => routine(data, words.routine, 0),
    writing: data => routine(data, words.writing, 2),
    blocked: blocked,
    onward: onward,
    first-game: data => game(data, 0),
    second-game: data => game(data, 1),
    closing: closing,
    results: results,
  )
  data.topics.map(topic => pages.at(topic)(data))
}
