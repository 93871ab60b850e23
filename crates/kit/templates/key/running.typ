// The host's checklist for running the activity, and which sheet of the key has what.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let heading-width = 30 * unit

// The place for a sheet's number in the index. It is as wide for every number.
#let number-width = 1.9em

// A heading beside its body, or in large type above it.
#let topic(name, body) = {
  let name = subheading(name, size: sizes.body)
  if not sizes.side-by-side { return pad(top: near, column(name, body)) }
  block(stroke: (top: outline), inset: (top: 2 * near), {
    grid(
      columns: (heading-width, 1fr),
      column-gutter: gutter,
      slot(width: 100%, name), body,
    )
  })
}

// The blocks of one topic. Each item has a box to tick, and one or more lines. In large type a page
// may end after any item.
#let checklist((heading, items)) = {
  let (first, ..rest) = items.map(lines => item(tick-box, lined(..lines)))
  if not sizes.side-by-side { return (topic(heading, first), ..rest) }
  (topic(heading, column(spacing: paragraph, first, ..rest)),)
}

// The later parts of the key, each after the number that `sheet-of` gives for it.
#let index(data, sheet-of) = {
  let entry((name, source)) = {
    block(width: 100%, box(width: number-width, bold(str(sheet-of(source)))) + rich(name))
  }
  let across = if sizes.side-by-side { 2 } else { 1 }
  let columns = data.index.map(entry).chunks(ceil(data.index.len() / across))
  let columns = columns.map(entries => column(..entries))
  topic(data.words.index, grid(columns: columns.len() * (1fr,), column-gutter: gutter, ..columns))
}

// The sheets have their numbers only when they are drawn. The index is as high with any others.
#let index-piece(data) = (
  height: as-piece(index(data, _ => 1)).height,
  draw: sheet => (as-piece(index(data, source => sheet.first-sheets.at(source))).draw)(sheet),
)

#let lay-out(data) = {
  let head = column(spacing: paragraph, title-bar(data.words.name), para(data.words.lead))
  let pieces = (..data.topics.map(checklist).flatten().map(as-piece), index-piece(data))
  flow-pieces(data, head, pieces, gap: paragraph, most-gap: 1.2 * far)
}
