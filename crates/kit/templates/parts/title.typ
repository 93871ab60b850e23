// The title of the rules. It may be a host's own text, so it is set as it is, in a fixed place.

#import "../theme.typ": *
#import "prose.typ": *

#let title-text(words, fonts, size, width) = {
  let style = bold.with(font: fonts, size: size, fill: pond, number-width: auto, ligatures: false)
  // A word that is wider than the page may break between any two letters.
  let breakable(word) = if measure(style(word)).width > width { word.clusters().map(box).join() } else { word }
  set par(leading: 0.42em)
  style(words.split(" ").map(breakable).join(" "))
}

// The title as large as fits, with `ornament` at its right if there is room.
#let fitted-title(words, fonts, scale, width, height, ornament) = {
  let size = scale.display
  let fits(size) = height-of(title-text(words, fonts, size, width), width) + 0.25 * size <= height
  while size > sizes.small and not fits(size) { size = calc.max(sizes.small, 0.92 * size) }
  let title = title-text(words, fonts, size, width)
  slot(width: width, height: height, {
    align(horizon, heading(level: 1, title))
    if measure(title).width + gutter + measure(ornament).width <= width { place(right + horizon, ornament) }
  })
}
