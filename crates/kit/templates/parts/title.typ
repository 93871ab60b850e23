// The title of the rules. It may be a host's own text, so it is set as it is, in a fixed place.

#import "../theme.typ": *
#import "prose.typ": *

#let ink-of = sys.inputs.ink-of

// Each try is this much smaller than the one before.
#let step-down = 0.95

// As shares of the type size: the least space between two lines, and between their ink.
#let title-leading = 0.42
#let ink-gap = 0.08

// The same for Arabic, whose lines `check.rs` keeps further apart.
#let rtl-leading = 0.56

// A word that is wider than `widest-word` may break between any two letters.
#let title-text(words, style, widest-word, has-rtl) = {
  // Boxes would part Arabic letters, and lose the order of words that run both ways.
  if has-rtl { return style(words) }
  let too-wide(words) = measure(style(words)).width > widest-word
  // Between boxes every space may break, even one before "!", which would tie two words together.
  let breakable(word) = if too-wide(word) { word.clusters().map(box).join() } else { box(word) }
  style(if too-wide(words) { words.split(" ").map(breakable).join(" ") } else { words })
}

// The title as large as fits. It is none if even the least type is too large.
#let fitted-title((words, families, rtl: is-rtl, has-rtl, least-depth), scale, width, height) = {
  let style(size) = bold.with(font: families, size: size, fill: pond, number-width: auto, ligatures: has-rtl, top-edge: "cap-height", bottom-edge: "baseline")
  let dir = if is-rtl { rtl } else { ltr }
  let ink = ink-of(style(scale.display)(dir: dir, words))
  let (above, below, inset) = (max(0, ink.above - cap-height), ink.below, ink.sideways)

  let set-at(size, whole-words: true) = {
    let widest-word = if whole-words { width - 2 * inset * size } else { 0pt }
    set par(leading: max(title-leading, above + below + ink-gap, if has-rtl { rtl-leading } else { 0 }) * size)
    set text(dir: dir)
    set align(if mirrored { right } else { left })
    pad(x: inset * size, top: above * size, bottom: max(below, least-depth) * size, title-text(words, style(size), widest-word, has-rtl))
  }
  let is-narrow(size) = not has-rtl or words.split(" ").all(word => measure(style(size)(word)).width <= width - 2 * inset * size)
  let fits(size, ..how) = height-of(set-at(size, ..how), width) <= height and is-narrow(size)
  let size = scale.display
  while size > sizes.small and not fits(size) { size = max(sizes.small, step-down * size) }
  let title = set-at(size, whole-words: fits(size))
  if not fits(size) and not fits(size, whole-words: false) { return none }
  slot(width: width, height: height, align(horizon, heading(level: 1, title)))
}
