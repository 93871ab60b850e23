// Words, and the blocks that hold them.

#import "../theme.typ": *

// As shares of the type size: the ring around a step's number, and how much wider than its share
// a line of a caption may be, since it breaks only between words.
#let ring-share = 1.36
#let caption-slack = 2.5

// The Fluent message `id`, as in `message("grid-onward", line: 12)`. This is for variables that
// only layout knows. Any other message comes ready from Rust, in `data.words`.
#let message(id, ..values) = (sys.inputs.message)(input.wording, id, values.named())

// From the start of a list's item to its words.
#let item-indent = 1.5em

#let bold = text.with(weight: "bold")

// A board, or whatever else runs from left to right in every language. Words in it are set
// `as-read`.
#let unmirrored(body) = if mirrored { text(dir: ltr, body) } else { body }
#let as-read(body) = if mirrored { text(dir: rtl, body) } else { body }

// A drawing, which runs from left to right, and whose letters and digits are placed by their
// capitals.
#let as-drawn(body) = if is-latin { body } else {
  text(dir: ltr, top-edge: "cap-height", bottom-edge: "baseline", body)
}

// The side at which a line begins and the other, for a padding or an inset.
#let (start-side, end-side) = if mirrored { ("right", "left") } else { ("left", "right") }

// A number stays on the line of the words on both sides of it. So do some other neighbors. In these
// patterns, `_` stands for the space at which no line may end.
#let neighbors = (
  "\\p{L}_\\d", // sheet 3
  "\\d_\\p{L}", // 3 frogs
  "[\\w)]_[+×=]", // the left side of a sum or a product
  "[+×]_[\\w(]", // its right side
  "[“«„]\\s?[AB]_\\w", // the letter that begins a quoted move
  "\\bA_\\p{L}{1,3} B\\b", // the first space of "A and B"
  "\\bA\u{a0}\\p{L}{1,3}_B\\b", // its second, once the first is tied
)
#let neighbors = regex(neighbors.map(pair => "(" + pair.replace("_", ") (") + ")").join("|"))

// A message with a no-break space between such neighbors.
#let tied(message) = {
  let tie(found) = found.captures.filter(part => part != none).join("\u{a0}")
  // One digit or sign has two neighbors, and one search finds only the first.
  message.replace(neighbors, tie).replace(neighbors, tie)
}

// A script without spaces may break between any two characters. There a box keeps each listed word
// whole, and each number with its neighbors. A joining character would turn up in text that is
// copied or searched.
#let kept-whole = if script.space == "" {
  let words = input.whole-words.sorted(key: word => -word.len())
  let neighbor = "(?:" + (..words, "\\p{L}").join("|") + ")?"
  let number = "(?:" + neighbor + "\\d+(?:[+×=]\\d+)*)+" + neighbor
  regex("(?:" + (number, ..words).join("|") + ")[：；]?")
}
#let unbroken(words) = if kept-whole == none { words } else {
  // After a box, a line could begin with a colon or a semicolon.
  show kept-whole: found => if found.text.last() in "：；" { found } else { box(found) }
  words
}

// A message, with the words between stars in bold. A user's text never passes through here.
#let rich(message) = for (at, part) in tied(message).split("*").map(unbroken).enumerate() {
  if odd(at) { bold(part) } else { part }
}

// A move or a label. `check.rs` refuses a page on which it breaks across lines.
#let one-line(body) = [#box(body)<one-line>]

// A message as a paragraph.
#let para(message) = par(rich(message))

// A paragraph whose lines are as close as those of a label.
#let close-lines(message, size) = text(size: size, par(leading: label-leading, rich(message)))

// Blocks one under another, without those that are none. Unlike a stack, this adds no level of
// layout, each of which costs time.
#let column(spacing: apart, ..blocks) = {
  let present = () + for body in blocks.pos() { if body != none { (body,) } }
  present.join(v(spacing))
}

// Blocks side by side. A grid would do the same, but lays out each of them twice.
#let beside(widths, ..blocks, spacing: gutter, dir: reading) = {
  let columns = for (width, body) in widths.zip(blocks.pos()) { (block(width: width, body),) }
  stack(dir: dir, spacing: spacing, ..columns)
}

// Blocks side by side with their middles level, in columns that may be `auto` or fractions.
#let beside-centered(columns, ..blocks, spacing: gutter) = {
  grid(columns: columns, column-gutter: spacing, align: horizon, ..blocks)
}

// Upright lines between blocks of these widths, which stand beside each other.
#let dividers(widths, length, stroke: outline) = for at in range(1, widths.len()) {
  let to-the-left = if mirrored { widths.slice(at) } else { widths.slice(0, at) }
  place(top + left, dx: to-the-left.sum(), line(angle: 90deg, length: length, stroke: stroke))
}

// The widths of `count` equal columns.
#let equal-columns(count, width, spacing: gutter) = count * ((width + spacing) / count - spacing,)

#let paras(..messages) = column(spacing: paragraph, ..messages.pos().map(para))

// Whether a move is allowed, in bold, and then why.
#let verdict((allowed, answer), yes, no) = {
  "*" + if allowed { yes } else { no } + script.full-stop + "*" + script.space + answer
}

// Sentences that each begin a line.
#let lined(..messages) = par(messages.pos().map(rich).join(linebreak()))

#let subheading(words, size: sizes.heading, fill: pond) = {
  heading(level: 2, bold(size: size, fill: fill, unbroken(tied(words))))
}

// An item of a list, after a `marker` that is one type size wide.
#let item(marker, body) = {
  let marker = block(width: 1em, height: 1em, align(center + horizon, marker))
  // The marker's middle is level with that of a capital on the first line.
  let dy = (script.height + cap-height / 2 - 0.5) * 1em
  block(width: 100%, inset: ((start-side): item-indent), {
    place(dx: if mirrored { item-indent } else { -item-indent }, dy: dy, marker)
    body
  })
}

// The marker of a plain item.
#let bullet = circle(radius: 0.17em, fill: pond)

// A box to tick.
#let tick-box = box(
  width: 1em,
  height: 1em,
  baseline: (1 - cap-height) / 2 * 1em,
  radius: 0.15em,
  stroke: outline,
)

// A block that its content must stay inside. `check.rs` refuses a page on which it does not.
#let slot(..args) = [#block(breakable: false, ..args)<slot>]

// An empty table that a screen reader announces as `alt`. Unlike a bare figure, it can be centered.
#let form(alt, body) = block(figure(alt: alt, body))

// A drawing that a screen reader announces as `alt`. It is never mirrored.
#let picture(alt, body) = form(alt, as-drawn(body))

// A tinted block with an outline, as wide as its place.
#let panel(body, inset: apart, ..args) = block(
  width: 100%,
  inset: inset,
  radius: corner,
  fill: wash(mist),
  stroke: outline,
  ..args,
  body,
)

// A label, and a line to write on.
#let blank(label, width: 1fr) = block(
  width: 100%,
  one-line(label) + h(near) + box(width: width, stroke: (bottom: outline)),
)

// Lines to write sentences on.
#let writing-lines(count, height: sizes.writing-line) = stack(
  ..count * (block(width: 100%, height: height, stroke: (bottom: outline)),),
)

// A numbered step, with the first line of `body` level with its number, which stands in a ring.
#let step(number, size, body) = {
  let (ring, digit) = (ring-share * size, cap-height * size)
  // The number drops to the line of the words, which in some scripts have room above them.
  let (indent, drop) = (ring + size / 2, script.height * size)
  let dx = if mirrored { indent } else { -indent }
  let digits = as-drawn(bold(size: size, fill: white-on(pond), str(number)))
  block(width: 100%, inset: ((start-side): indent), {
    let disc = circle(radius: ring / 2, fill: wash(pond), stroke: thin + pond)
    place(dx: dx, dy: drop + (digit - ring) / 2, disc)
    place(dx: dx, dy: drop, block(width: ring, align(center, digits)))
    body
  })
}

// The height of `body` in a place of `width`.
#let height-of(body, width) = measure(width: width, body).height

// `set-once(body, width)`, from `once.rs`, lays out a body. It returns its `height`, and a `body`
// that draws it without more layout. That may be drawn only once.
#let set-once = sys.inputs.set-once

// Centered words in lines of about equal length, so that no word is left alone.
#let caption(message, size, width, side: center) = {
  // An estimate serves as well as a measure here, and takes no layout.
  let natural = message.replace("*", "").clusters().len() * script.letter-width * size
  let lines = ceil(natural / width)
  // A caption of more than two lines looks even as it is.
  let width = if lines > 2 { width } else { min(width, natural / lines + caption-slack * size) }
  align(side, block(width: width, close-lines(message, size)))
}

// All digits are equally wide, so these few stand for all the messages when they are measured.
#let shapes(messages) = {
  let all = messages.join("\n")
  for digit in "123456789" { all = all.replace(digit, "0") }
  all.split("\n").dedup()
}

// The width of the widest of the messages.
#let widest(messages, style: text) = max(
  ..shapes(messages).map(shape => measure(style(shape)).width),
)

// The widest of the messages, with 0 for each of its digits.
#let longest(messages, style: text) = (
  shapes(messages).sorted(key: shape => measure(style(shape)).width).last()
)

// The first of `choices` that `fits`, or else the last.
#let first-or-last(choices, fits) = choices.find(choice => choice == choices.last() or fits(choice))

#let clamp(length, least, most) = max(least, min(length, most))
