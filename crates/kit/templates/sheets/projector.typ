// The pages that are shown to the room. Each has one idea, and its picture takes what its words leave.

#import "../theme.typ": *
#import "../parts/arrow.typ": cross
#import "../parts/art.typ": aspect, place-art
#import "../parts/counter.typ": frog, frog-aspect
#import "../parts/page.typ": extent, headroom
#import "../parts/prose.typ": *
#import "../parts/row.typ": *
#import "../parts/scenes.typ"
#import "../parts/tally.typ": tally
#import "../parts/title.typ": fitted-title

#let width = extent(theme.area, true).width

// In cells: the least room for a scene, for one with a long caption, and between two. Then the star of the goal.
#let least-span = 2.6
#let wordy-span = 4.5
#let scene-gap = 0.6
#let star-share = 0.42

// The size of the tick or cross of an answer, and of the picture beside a question.
#let verdict-size = 7 * unit
#let icon = 13 * unit

// A long title may take this many times the height of a short one.
#let tall-title = 1.95

// Narrower cells have room only for every other number of two digits.
#let two-digit-cell = 7.5 * unit

#let plain(message) = message.replace("*", "")

#let title(words) = {
  set par(leading: tight-leading)
  v(unit) + headroom(sizes.title) + heading(level: 1, bold(size: sizes.title, fill: pond, plain(words)))
}

// A page under `head`. `draw` gets the height that is left, and its content is centered in that.
#let shown(name, head, draw) = (name: name, turned: true, draw: height => {
  let left = height - height-of(head, width) - far - near
  head + v(far) + block(width: width, height: left, align(center + horizon, draw(left)))
})

// Scenes side by side, as large as they can be above their captions. A caption is a function of its width.
#let across(scenes-shown, captions, height, least-span: least-span) = {
  let shares = scenes-shown.map(scene => max(scene.span, least-span) + scene-gap)
  let widths = shares.map(share => share / shares.sum() * width)
  let captions = captions.zip(widths).map(((words, own)) => block(width: own, words(own - 2 * near)))
  let below = max(..captions.map(one => measure(one).height))
  let cell = min(sizes.example-cell, width / shares.sum(), (height - far - below) / scenes.scene-height)
  block(height: scenes.scene-height * cell + far + below, align(top, {
    beside(widths, spacing: 0pt, ..scenes-shown.zip(captions).map(((scene, words)) => column(spacing: far, align(center, (scene.draw)(cell)), words)))
    dividers(widths, 100%, stroke: thin + veins)
  }))
}

#let words-under(message) = own => caption(message, sizes.small, own)

#let numbered(row, cell, is-goal: false) = {
  numbered-row(row, cell, near, star: if is-goal { star-share * cell }, every: if cell < two-digit-cell { 2 } else { 1 })
}

// The widest cell with which a numbered row fits.
#let row-cell(row, width, height) = min(
  sizes.row-cell,
  width / (row.marks.len() + star-share),
  (height - near - cap-height * sizes.small) / cell-height(1, true),
)

#let start-and-goal(data, height) = {
  let (rules, words) = (data.rules, data.rules-words)
  let (label, both) = (bold.with(size: sizes.title), ((words.start, rules.start, false), (words.goal, rules.goal, true)))
  let lead = widest((words.start, words.goal), style: label) + gutter
  let cell = row-cell(rules.start, width - lead, (height - apart) / 2)
  // A long row needs the whole width, and has its label above it.
  if cell < two-digit-cell {
    let cell = min(width / (rules.start.marks.len() + star-share), two-digit-cell)
    return column(..both.map(((name, row, is-goal)) => column(spacing: near, bold(name), numbered(row, cell, is-goal: is-goal))))
  }
  column(..both.map(((name, row, is-goal)) => grid(
    columns: (lead, auto),
    align: top,
    block(width: 100%, height: cell-height(cell, cell >= least-frog-cell), align(start + horizon, label(name))),
    numbered(row, cell, is-goal: is-goal),
  )))
}

#let aim(data) = {
  let frog-width = sizes.ornament-height / frog-aspect
  let frogs = direction.pairs().map(((side, way)) => frog(side, way, frog-width))
  let fitted(height) = fitted-title(data.rules.title, sizes, width, height, frogs, frog-width)
  let head = fitted(sizes.title-height)
  if head == none { head = fitted(tall-title * sizes.title-height) }
  (lacks-room: head == none) + shown(data.words.aim, block(head), start-and-goal.with(data))
}

// A move of each side, before and after. `notes` stand under the two.
#let before-and-after(data, name, words, moves, notes) = shown(name, title(words), height => {
  let (before, after) = (data.words.before, data.words.after)
  let lead = widest((before, after), style: bold.with(size: sizes.body)) + apart
  let own = (width - lead) / 2
  let notes = notes.map(message => caption(message, sizes.small, own - near))
  let below = max(0pt, ..notes.map(one => height-of(one, own) + apart))
  let cell = min(own / (moves.first().after.marks.len() + scene-gap), (height - apart - below) / (scenes.scene-height + cell-height(1, true)))
  let label(words) = block(width: 100%, height: cell-height(cell, true), align(start + horizon, bold(size: sizes.body, words)))
  let sides = moves.enumerate().map(((at, move)) => column(
    (scenes.moving(move).draw)(cell),
    picture(after + ": " + move.after.alt, cells(move.after.marks, cell, frogs: true)),
    notes.at(at, default: none),
  ))
  align(top, block(grid(
    columns: (lead, 2 * own),
    v(scenes.lane-share * cell) + column(label(before), label(after)),
    align(center, beside((own, own), spacing: 0pt, dir: ltr, ..sides)),
  )))
})

// The pictures stay where they are when the answers come.
#let asking(data, name, heading, answers) = shown(name, title(heading), height => {
  let verdict(one) = own => column(
    spacing: apart,
    align(center, stack(dir: reading, spacing: near, block(width: verdict-size, height: verdict-size, {
      if one.allowed { place-art("tick", 0pt, 0pt, verdict-size) } else { place(top + left, dx: verdict-size / 2, dy: verdict-size / 2, cross(verdict-size / 3)) }
    }), block(height: verdict-size, align(horizon, bold(size: sizes.title, fill: if one.allowed { pond } else { stop }, if one.allowed { data.words.yes } else { data.words.no }))))),
    caption(one.answer, sizes.small, own),
  )
  let unknown(one) = own => {
    block(width: 100%, height: measure(block(width: own + 2 * near, verdict(one)(own))).height, align(center + top, bold(size: sizes.display, fill: pond, data.words.unknown)))
  }
  across(data.asked.map(one => scenes.moving(one.picture)), data.asked.map(if answers { verdict } else { unknown }), height)
})

#let routine(data) = shown(data.words.routine, title(data.rules-words.routine), height => {
  let words = data.rules-words
  let drawn = (scenes.saying, scenes.checking, scenes.making).zip(data.rules.routine).map(((draw, one)) => draw(one))
  across(drawn, (words.say, words.check, words.move).map(words-under), height, least-span: drawn.first().span)
})

#let writing(data) = shown(data.words.writing, title(data.words.writing), height => {
  across((scenes.written-down(data.rules.routine.last()),), (words-under(data.rules-words.write),), height)
})

#let blocked(data) = shown(data.words.blocked, title(data.words.blocked), height => {
  across((scenes.stuck(data.rules.stuck),), (words-under(data.rules-words.stuck),), height)
})

#let onward(data) = shown(data.words.onward, title(data.rules-words.blocked), height => {
  let (rules, words) = (data.rules, data.rules-words)
  across((scenes.starting-again(rules.again), scenes.practicing(rules.practice, rules.earlier)), (words.again, words.practice).map(words-under), height, least-span: wordy-span)
})

// It stays up during play, so it has the goal too.
#let begin(data) = shown(data.words.begin, title(data.begin), height => {
  let next = if data.next != none { bold(size: sizes.body, fill: pond, data.next) }
  column(start-and-goal(data, height - if next != none { height-of(next, width) + apart } else { 0pt }), next)
})

#let closing(data) = shown(data.words.closing-name, title(data.words.closing), _ => {
  let questions = (("stuck", data.words.closing-stuck), ("again", data.words.closing-again), ("speaker", data.words.closing-tip))
  let line((art, question)) = (
    block(width: icon, height: aspect("stuck") * icon, place-art(art, 0pt, (aspect("stuck") - aspect(art)) * icon / 2, icon)),
    text(size: sizes.heading, par(leading: tight-leading, question)),
  )
  grid(columns: (icon, auto), column-gutter: gutter, row-gutter: near, align: start + horizon, ..questions.map(line).flatten())
})

#let results(data) = shown(data.words.results-name, title(data.words.results), height => {
  let lines = data.played.map(size => (size,))
  let head = height-of(tally(data.columns, (), 0pt, kind: grid), width)
  form(data.words.results-alt + " " + data.played.join(", "), pad(x: thin, tally(data.columns, lines, (height - head - unit) / lines.len(), kind: grid)))
})

#let lay-out(data) = {
  let (words, rules, said) = (data.words, data.rules, data.rules-words)
  let pages = (
    aim: aim,
    slide: data => before-and-after(data, words.slide, said.slide, rules.slides, (words.way-a, words.way-b)),
    jump: data => before-and-after(data, words.jump, said.jump, rules.jumps, ()),
    question: data => asking(data, words.question-name, words.question, false),
    answer: data => asking(data, words.answer, words.question, true),
    routine: routine,
    writing: writing,
    blocked: blocked,
    onward: onward,
    begin: begin,
    closing: closing,
    results: results,
  )
  data.topics.map(topic => pages.at(topic)(data))
}
