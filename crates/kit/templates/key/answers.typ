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
  column(
    spacing: near,
    picture(data.words.pairs-alt, grid(
      columns: (b + 1) * (side,),
      rows: side,
      align: center + horizon,
      stroke: (x, y) => if x > 0 and y > 0 { hairline },
      [], ..b * (token("B"),),
      ..a * (token("A"), ..b * (meeting,)),
    )),
    block(width: (b + 1) * side, align(center, text(size: sizes.small, fill: quiet, data.words.pairs))),
  )
}

#let lay-out(data) = {
  let words = data.words
  let tables = (data.equal, data.unequal).map(lines => tally(data.columns, lines, line-height))
  let lead = panel(para(words.lead))
  let blocks = (
    ..if sizes.side-by-side {
      (grid(columns: (1fr, 1fr), column-gutter: gutter, tables.first(), column(tables.last(), lead)),)
    } else {
      (lead, ..tables)
    },
    para(words.graph),
    column(subheading(words.why), grid(
      columns: (1fr, auto),
      column-gutter: gutter,
      paras(words.why-jumps, ..if sizes.side-by-side { (words.why-travel, words.why-slides) }),
      pairs(data),
    )),
    ..if not sizes.side-by-side { (para(words.why-travel), para(words.why-slides)) },
    panel(para(words.why-any)),
    column(subheading(words.wrong), paras(words.wrong-double, words.wrong-count, words.wrong-blocked, words.wrong-equal)),
  )
  let pages(size) = flow(data, title-bar(words.name), blocks.map(text.with(size: size)))
  fewest-pages(sizes.body, sizes.small, pages)
}
