// The title of the rules. It may be a host's own text, so it is set as it is, in a fixed place.

#import "../theme.typ": *
#import "prose.typ": *

// Each try is this much smaller than the one before.
#let step-down = 0.92
#let title-leading = 0.42em

// As shares of the type size: the least room above and below the capitals, and the room all round
// for none, one or two accents that are characters of their own.
#let least-room = 0.125
#let accent-room = (0, 0.35, 0.95)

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
#let fitted-title((words, families, overhang, depth, rtl: is-rtl, has-rtl), scale, width, height) = {
  let style(size) = bold.with(font: families, size: size, fill: pond, number-width: auto, ligatures: has-rtl, top-edge: "cap-height", bottom-edge: "baseline")
  let accents = max(..words.clusters().map(letter => letter.codepoints().len() - 1))
  // Arabic vowel marks nest, and take less room than a pile of accents.
  if has-rtl { accents = min(accents, 1) }
  let accent = accent-room.at(accents, default: accent-room.last())
  let ascent = measure(style(sizes.small)(top-edge: "bounds", words)).height / sizes.small
  let (above, below) = (max(least-room, ascent - cap-height) + accent, least-room + accent + 2 * depth)
  let inset = max(overhang, min(accent, accent-room.at(1)))

  let set-at(size, whole-words: true) = {
    let widest-word = if whole-words { width - 2 * inset * size } else { 0pt }
    set par(leading: title-leading + 2 * depth * 1em)
    set text(dir: if is-rtl { rtl } else { ltr })
    set align(if mirrored { right } else { left })
    pad(x: inset * size, top: above * size, bottom: below * size, title-text(words, style(size), widest-word, has-rtl))
  }
  let is-narrow(size) = not has-rtl or words.split(" ").all(word => measure(style(size)(word)).width <= width - 2 * inset * size)
  let fits(size, ..how) = height-of(set-at(size, ..how), width) <= height and is-narrow(size)
  let size = scale.display
  while size > sizes.small and not fits(size) { size = max(sizes.small, step-down * size) }
  let title = set-at(size, whole-words: fits(size))
  if not fits(size) and not fits(size, whole-words: false) { return none }
  slot(width: width, height: height, align(horizon, heading(level: 1, title)))
}
