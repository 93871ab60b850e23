// A worksheet: tasks whose room to write in grows until each page is full.

#import "../theme.typ": *
#import "flow.typ": run-on
#import "page.typ": room, title-bar
#import "prose.typ": *

// How much the space between two tasks may grow.
#let most-growth = 0.7 * far

// `least` lines to write sentences on, and as many more as `extra` holds. In large type the lines
// are taller, so `least` is divided by the zoom.
#let more-lines(least, extra) = writing-lines(
  floor(least / theme.scale.zoom) + floor(extra / sizes.writing-line),
)

// A task has `draw`, from the extra height that it may take to content, and its `share` of what a
// page has to spare.
#let worksheet(data, title, tasks) = {
  let drawn(task, extra) = text(size: sizes.body, (task.draw)(extra))
  let draw((from, to, spare)) = {
    let shown = tasks.slice(from, to)
    let growth = min(most-growth, spare / shown.len())
    let one-share = (
      max(0pt, spare - growth * shown.len()) / max(1, shown.map(task => task.share).sum())
    )
    (
      v(growth / 2)
        + column(spacing: far + growth, ..shown.map(task => drawn(task, task.share * one-share)))
    )
  }
  let heights = tasks.map(task => height-of(drawn(task, 0pt), room(data.words.name).width))
  run-on(data, title-bar(title, aside: blank(data.words.team)), heights, draw, gap: far)
}
