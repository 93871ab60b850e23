// The title of the rules. It may be a host's own text, so it is set as it is, in a fixed place.

#import "../theme.typ": *
#import "prose.typ": *

#let ink-of = sys.inputs.ink-of

// Each type size that is tried is this much smaller than the one before.
#let step-down = 0.95

// As shares of the type size: the least space between two lines, and between their ink.
#let title-leading = 0.42
#let ink-gap = 0.08

// The least space between two lines of Arabic, which `check.rs` keeps further apart.
#let rtl-leading = 0.56

// A word of a title. Chinese has no spaces, so there each character counts as a word, together with
// the brackets and stops that may not be parted from it.
#let word-pattern = regex(
  "[\\p{Ps}\\p{Pi}]*"
    + "(?:[^\\p{Han}\\s\u{3000}-\u{303f}\u{ff00}-\u{ffef}]+|.\\p{M}*)"
    + "[\\p{Pe}\\p{Pf}，。、：；！？]*",
)

#let words-in(phrase) = phrase.matches(word-pattern).map(found => found.text)

// The words in boxes, between which a line may end. A word for which `is-too-wide` holds gets a box
// for each of its letters. Between boxes every space may break, even one before "!".
#let breakable(words, is-too-wide) = {
  let boxed-word(word) = if is-too-wide(word) { word.clusters().map(box).join() } else { box(word) }
  let boxed-phrase(phrase) = {
    if is-too-wide(phrase) { words-in(phrase).map(boxed-word).join() } else { box(phrase) }
  }
  if is-too-wide(words) { words.split(" ").map(boxed-phrase).join(" ") } else { words }
}

// The title in a place of `width` and `height`, in the largest type from `scale.display` down to
// `least` that fits. It is none if no such type does.
//
// The type shrinks until every word is whole. Only a word that is wider than a line even in the
// least type is split, and only if the place `may-split` one.
#let fitted-title(title, scale, width, height, least: sizes.small, may-split: true) = {
  let (words, families, has-rtl, least-depth) = title
  let dir = if title.rtl { rtl } else { ltr }
  let style(size) = bold.with(
    font: families,
    size: size,
    fill: pond,
    number-width: auto,
    ligatures: has-rtl,
    top-edge: "cap-height",
    bottom-edge: "baseline",
  )
  // As shares of the type size: how far accents and tails reach past the capitals.
  let ink = ink-of(style(scale.display)(dir: dir, words))
  let (above, below, inset) = (max(0, ink.above - cap-height), ink.below, ink.sideways)
  let leading = max(title-leading, above + below + ink-gap, if has-rtl { rtl-leading } else { 0 })

  let is-too-wide(size, words) = measure(style(size)(words)).width > width - 2 * inset * size
  // Boxes would part Arabic letters, and lose the order of words that run both ways. So Typst
  // breaks such a title itself, and never inside a word.
  let lines(size) = if has-rtl { words } else { breakable(words, is-too-wide.with(size)) }
  let set-at(size) = {
    set par(leading: leading * size)
    set text(dir: dir)
    set align(if mirrored { right } else { left })
    pad(x: inset * size, top: above * size, bottom: max(below, least-depth) * size, {
      style(size)(lines(size))
    })
  }

  let whole-words = words-in(words)
  if may-split and not has-rtl {
    whole-words = whole-words.filter(word => not is-too-wide(least, word))
  }
  let fits(size) = (
    height-of(set-at(size), width) <= height and not whole-words.any(is-too-wide.with(size))
  )
  let size = scale.display
  while size > least and not fits(size) { size = max(least, step-down * size) }
  if fits(size) {
    slot(width: width, height: height, align(horizon, heading(level: 1, set-at(size))))
  }
}
