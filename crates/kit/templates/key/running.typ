// The host's checklist for running the activity, and which sheet of the key has what.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let heading-width = 30 * unit
#let number-width = 1.9em

// A heading beside its body, or in large type above it.
#let topic(name, body) = {
  let name = subheading(name, size: sizes.body)
  if not sizes.side-by-side { return column(name, body) }
  block(stroke: (top: outline), inset: (top: 2 * near), grid(columns: (heading-width, 1fr), column-gutter: gutter, slot(width: 100%, name), body))
}

// Each item has a box to tick, and one or more lines.
#let checklist(given) = topic(given.heading, column(spacing: paragraph, ..given.items.map(lines => item(tick-box, lined(..lines)))))

// The number of the sheet on which each part of the key begins.
#let index(data, sheet-of) = {
  let entries = data.index.map(((name, source)) => block(width: 100%, box(width: number-width, bold(str(sheet-of(source)))) + rich(name)))
  let columns = entries.chunks(ceil(entries.len() / if sizes.side-by-side { 2 } else { 1 }))
  topic(data.words.index, grid(columns: columns.len() * (1fr,), column-gutter: gutter, ..columns.map(own => column(..own))))
}

#let lay-out(data, sheet-of) = {
  let words = data.words
  let blocks = (..data.topics.map(checklist), index(data, sheet-of))
  flow(data, column(spacing: paragraph, title-bar(words.name), para(words.lead)), blocks, gap: paragraph, most-gap: 1.2 * far)
}
