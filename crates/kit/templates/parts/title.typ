// The title of the rules. It may be a host's own text, so it is set as it is, in a fixed place.

#import "../theme.typ": *
#import "prose.typ": *

// Each try is this much smaller than the one before.
#let step-down = 0.92

// As shares of the type size: the least room above the capitals, and the room on each side for
// an accent that is a character of its own.
#let least-headroom = 0.125
#let accent = 0.3

// A word that is wider than `widest-word` may break between any two letters.
#let title-text(words, style, widest-word) = {
  let breakable(word) = if measure(style(word)).width > widest-word { word.clusters().map(box).join() } else { word }
  set par(leading: 0.42em)
  style(words.split(" ").map(breakable).join(" "))
}

// The title as large as fits, with `ornament` at its right if there is room.
#let fitted-title((words, families, overhang), scale, width, height, ornament) = {
  let style(size) = bold.with(font: families, size: size, fill: pond, number-width: auto, ligatures: false)
  let accents = calc.max(..words.clusters().map(letter => letter.codepoints().len() - 1))
  let tallest = measure(style(sizes.small)(top-edge: "bounds", words)).height / sizes.small
  let headroom = calc.max(least-headroom, tallest - cap-height) + accents * accent
  let inset = calc.max(overhang, calc.min(accents, 1) * accent)

  let set-at(size, whole-words: true) = {
    let widest-word = if whole-words { width - 2 * inset * size } else { 0pt }
    pad(x: inset * size, title-text(words, style(size), widest-word))
  }
  let fits(size, ..how) = height-of(set-at(size, ..how), width) + 2 * headroom * size <= height
  let size = scale.display
  while size > sizes.small and not fits(size) { size = calc.max(sizes.small, step-down * size) }
  let title = set-at(size, whole-words: fits(size))
  if not fits(size) and not fits(size, whole-words: false) { return [#metadata(none)<title-does-not-fit>] }
  slot(width: width, height: height, {
    align(horizon, heading(level: 1, title))
    if measure(title).width + gutter + measure(ornament).width <= width { place(right + horizon, ornament) }
  })
}
