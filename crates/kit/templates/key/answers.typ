// The host's answers to the investigation.

#import "../theme.typ": *
#import "../parts/counter.typ": pointer
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/tally.typ": tally

#let line-height = 7 * unit

// A square of the grid of pairs, and what it holds.
#let pair-side = 8 * unit
#let token-size = (width: 0.85 * pair-side, height: 0.7 * pair-side)
#let meeting-radius = 0.2 * pair-side

// A dot where each A meets each B.
#let pairs(data) = {
  let (side, (a, b)) = (pair-side, data.example)
  let token(letter) = pointer(letter, token-size.width, token-size.height)
  let meeting = circle(radius: meeting-radius, fill: ink)
  let squares = grid(
    columns: (b + 1) * (side,),
    rows: side,
    align: center + horizon,
    stroke: (x, y) => if x > 0 and y > 0 { hairline },
    [], ..b * (token("B"),),
    ..a * (token("A"), ..b * (meeting,)),
  )
  let legend = text(size: sizes.small, fill: quiet, data.words.pairs)
  let legend = block(width: (b + 1) * side, align(center, legend))
  column(spacing: near, picture(data.words.pairs-alt, squares), legend)
}

// The blocks with both tables of counts and the first sentences.
#let counts(data) = {
  let table-of(lines) = tally(data.columns, lines, line-height)
  let (equal, unequal) = (table-of(data.equal), table-of(data.unequal))
  let lead = panel(para(data.words.lead))
  if not sizes.side-by-side { return (lead, equal, unequal) }
  (
    grid(
      columns: (1fr, 1fr),
      column-gutter: gutter,
      equal, column(unequal, lead),
    ),
  )
}

// The blocks that explain the counts. In large type only the first paragraph stands beside the
// picture.
#let reasons(data) = {
  let words = data.words
  let all = (words.why-jumps, words.why-travel, words.why-slides)
  let count = if sizes.side-by-side { all.len() } else { 1 }
  let pictured = grid(
    columns: (1fr, auto),
    column-gutter: gutter,
    paras(..all.slice(0, count)), pairs(data),
  )
  (column(subheading(words.why), pictured), ..all.slice(count).map(para))
}

#let lay-out(data) = {
  let words = data.words
  let blocks = (
    ..counts(data),
    para(words.graph),
    ..reasons(data),
    panel(para(words.why-any)),
    column(subheading(words.wrong), paras(
      words.wrong-double,
      words.wrong-count,
      words.wrong-blocked,
      words.wrong-equal,
    )),
  )
  let pages(size) = flow(data, title-bar(words.name), blocks.map(text.with(size: size)))
  fewest-pages(sizes.body, sizes.small, pages)
}
