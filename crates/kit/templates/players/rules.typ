// "How to play": all that a young child with a grown-up needs.

#import "../theme.typ": *
#import "../parts/aim.typ": pond-picture, ways
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": captioned, gallery, moving, stuck
#import "../parts/title.typ": fitted-title

#let cell = sizes.example-cell

// The share of the width that the allowed moves take, beside the forbidden ones.
#let allowed-share = 0.335
#let inset = (x: 3 * unit, y: 3.6 * unit)

#let moves(data, width) = {
  let words = data.words
  let allowed = ((moving(data.slides.first()), words.slide), (moving(data.jumps.first()), words.jump + script.space + words.stays))
  let forbidden = data.forbidden.map(never => (moving(never.picture, crossed: true), never.caption))
  // The short pictures stand under each other, and so do the long ones.
  let lines = forbidden.chunks(2)
  let spans = range(2).map(at => max(..lines.map(line => line.at(at).first().span)))
  let nevers(width) = lines.map(line => gallery(line, cell, sizes.body, width, spans: spans))
  let (yes, no) = (subheading(words.moves), subheading(words.never, fill: stop))
  if not sizes.side-by-side {
    return (column(yes, gallery(allowed, cell, sizes.body, width)), column(no, column(spacing: far, ..nevers(width))))
  }
  let widths = (allowed-share * width, (1 - allowed-share) * width - apart)
  let inner = widths.map(own => own - 2 * inset.x)
  let columns = ((yes, ..allowed.map(((scene, words)) => captioned(scene, words, cell, sizes.body, inner.first()))), (no, ..nevers(inner.last())))
  let columns = columns.zip(inner).map(((parts, own)) => parts.map(part => set-once(part, own)))
  // The headings and the pictures of both panels are level.
  let heights = range(3).map(at => max(..columns.map(parts => parts.at(at).height)))
  let filled(parts) = {
    let (name, first, second) = parts.zip(heights).map(((part, height)) => block(height: height, part.body))
    column(name, column(spacing: far, first, second))
  }
  let looks = ((stroke: thick + pond), (stroke: thick + stop, fill: none))
  (beside(widths, spacing: apart, ..columns.zip(looks).map(((parts, look)) => panel(inset: inset, ..look, filled(parts)))),)
}

#let getting-stuck(data, width) = {
  let (scene, words) = (stuck(data.stuck), data.words)
  let (shown, advice) = ((scene.draw)(cell), text(size: sizes.body, para(words.again)))
  if not sizes.side-by-side { return column(subheading(words.stuck), advice, align(center, shown)) }
  grid(columns: (1fr, scene.span * cell), column-gutter: gutter, align: horizon, column(subheading(words.stuck), advice), shown)
}

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let title = fitted-title(data.title, sizes, width, sizes.title-height)
  let head = column(title, text(size: sizes.body, lined(words.story, words.one + script.space + words.turns)))
  let blocks = (
    column(spacing: paragraph, pond-picture(data, words, sizes, width, sizes.row-cell), ways(words, sizes, width)),
    ..moves(data, width),
    getting-stuck(data, width),
  )
  flow(data, head, blocks, most-gap: 2.5 * far, head-gap: paragraph, lacks-room: title == none)
}
