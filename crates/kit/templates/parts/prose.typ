// Words, and the blocks that hold them.

#import "../theme.typ": *

#let bold = text.with(weight: "bold")

// A message, with the words between stars in bold. A user's text never passes through here.
#let rich(message) = {
  message.split("*").enumerate().map(((at, part)) => if calc.odd(at) { bold(part) } else { part }).join()
}

#let para(message) = par(rich(message))

// Blocks one under another. Any that is `none` is left out.
#let column(spacing: apart, ..blocks) = stack(spacing: spacing, ..blocks.pos().filter(one => one != none))

#let paras(..messages) = column(..messages.pos().map(para))

#let subheading(words, size: sizes.heading) = heading(level: 2, bold(size: size, fill: pond, words))

// A block that its content must stay inside. `check.rs` refuses a page on which it does not.
#let slot(..args) = [#block(breakable: false, ..args)<slot>]

// A drawing that a screen reader announces as `alt`.
#let picture(alt, body) = block(figure(alt: alt, body))

#let panel(body, inset: apart, ..args) = block(
  width: 100%,
  inset: inset,
  radius: corner,
  fill: wash(mist),
  stroke: if not theme.fills { hairline },
  ..args,
  body,
)

// A label, and a line to write on.
#let blank(label, width: 1fr) = grid(
  columns: (auto, width),
  column-gutter: near,
  align: bottom,
  label,
  line(length: 100%, stroke: hairline),
)

// A step's number in a ring.
#let step-number(number, size) = circle(
  radius: 0.68 * size,
  inset: 0pt,
  fill: wash(pond),
  stroke: thin + pond,
  place(center + horizon, bold(size: size, fill: if theme.fills { white } else { pond }, str(number))),
)

// A numbered step, with the first line of `body` level with its number.
#let step(number, size, body) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.5 * size,
  pad(y: -0.35 * size, step-number(number, size)),
  body,
)

#let height-of(body, width) = measure(width: width, body).height

// Centered words in lines of about equal length, so that no word is left alone.
#let caption(message, size, width) = {
  let words = text(size: size, rich(message))
  let natural = measure(words).width
  let lines = calc.ceil(natural / width)
  let slack = 2.5 * size
  align(center, block(width: calc.min(width, natural / lines + slack), par(words)))
}

// All digits are equally wide, so these few stand for all the messages when they are measured.
#let shapes(messages) = messages.join("\n").replace(regex("[0-9]"), "0").split("\n").dedup()

#let widest(messages, style: text) = calc.max(..shapes(messages).map(shape => measure(style(shape)).width))

// The message that takes the most lines at this width, which need not be the longest.
#let tallest(messages, width, style: text) = shapes(messages).sorted(key: shape => height-of(style(shape), width)).last()

#let clamp(length, least, most) = calc.max(least, calc.min(length, most))
