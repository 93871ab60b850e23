// The ruler of a sheet that must be true to size.

#import "../theme.typ": *
#import "prose.typ": *

// The height of the ticks at the ends of a bar, and the space between the two bars.
#let tick = 2.4 * unit
#let between-bars = 0.9 * near + 2 * script.depth * sizes.small

// The height of the ticks between a bar's ends, as a share of theirs.
#let short-tick = 0.55

// A bar of `count` steps, with a tick at each.
#let bar(step, count) = {
  let ticks = range(count + 1).map(at => {
    let share = if at in (0, count) { 1 } else { short-tick }
    (curve.move((at * step, (1 - share) * tick)), curve.line((at * step, tick)))
  })
  let base = line(start: (0pt, tick), length: count * step, stroke: outline)
  block(
    width: count * step,
    height: tick,
    place(base) + place(curve(stroke: outline, ..ticks.flatten())),
  )
}

// Bars of 100 mm and 4 inches, with the advice on printing beside them.
#let ruler(words, width) = {
  let bars = grid(
    columns: 2,
    column-gutter: near,
    row-gutter: between-bars,
    align: left + bottom,
    bar(10mm, 10), as-read(words.metric),
    bar(1in, 4), as-read(words.inches),
  )
  let bars = picture(words.alt, bars)
  let rest = width - measure(bars).width - gutter
  grid(
    columns: (1fr, rest),
    align: horizon,
    bars, as-read(caption(words.advice, sizes.small, rest, side: right)),
  )
}
