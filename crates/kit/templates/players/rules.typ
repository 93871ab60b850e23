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
#let panel-inset = (x: 3 * unit, y: 3.6 * unit)

// The slide and the jump, each as a scene and its caption.
#let allowed-moves((words, slides, jumps)) = (
  (moving(slides.first()), words.slide),
  (moving(jumps.first()), words.jump + script.space + words.stays),
)

// The forbidden moves in lines of two. The short pictures stand under each other, and so do the
// long ones.
#let forbidden-lines(data, width) = {
  let lines = data
    .forbidden
    .map(never => (moving(never.picture, crossed: true), never.caption))
    .chunks(2)
  let spans = array.zip(..lines).map(moves => max(..moves.map(((scene, _)) => scene.span)))
  lines.map(line => gallery(line, cell, sizes.body, width, spans: spans))
}

#let allowed-heading(words) = subheading(words.moves)
#let forbidden-heading(words) = subheading(words.never, fill: stop)

// The allowed moves in a panel, and beside it the forbidden ones in another.
#let move-panels(data, width) = {
  let widths = (allowed-share * width, (1 - allowed-share) * width - apart)
  let (allowed-width, forbidden-width) = widths.map(outer => outer - 2 * panel-inset.x)
  // Each panel has three parts: its heading, and two lines of pictures.
  let one-allowed((scene, words)) = captioned(scene, words, cell, sizes.body, allowed-width)
  let allowed = (allowed-heading(data.words), ..allowed-moves(data).map(one-allowed))
  let forbidden = (forbidden-heading(data.words), ..forbidden-lines(data, forbidden-width))
  let allowed = allowed.map(part => set-once(part, allowed-width))
  let forbidden = forbidden.map(part => set-once(part, forbidden-width))

  // A part is as high as the one beside it, so that both panels are level.
  let heights = allowed.zip(forbidden).map(((one, other)) => max(one.height, other.height))
  let framed(parts, ..look) = {
    let (name, ..lines) = parts
      .zip(heights)
      .map(((part, height)) => block(height: height, part.body))
    panel(inset: panel-inset, ..look, column(name, column(spacing: far, ..lines)))
  }
  let allowed = framed(allowed, stroke: thick + pond)
  let forbidden = framed(forbidden, stroke: thick + stop, fill: none)
  beside(widths, spacing: apart, allowed, forbidden)
}

// The blocks that show the moves. In large type there are two, so that a page may end between them.
#let moves(data, width) = if sizes.side-by-side { (move-panels(data, width),) } else {
  (
    column(allowed-heading(data.words), gallery(allowed-moves(data), cell, sizes.body, width)),
    column(forbidden-heading(data.words), column(spacing: far, ..forbidden-lines(data, width))),
  )
}

#let getting-stuck(data) = {
  let (scene, words) = (stuck(data.stuck), data.words)
  let (shown, advice) = ((scene.draw)(cell), text(size: sizes.body, para(words.again)))
  if not sizes.side-by-side { return column(subheading(words.stuck), advice, align(center, shown)) }
  beside-centered((1fr, scene.span * cell), column(subheading(words.stuck), advice), shown)
}

#let lay-out(data) = {
  let (words, width) = (data.words, room(data.words.name).width)
  let title = fitted-title(data.title, sizes, width, sizes.title-height)
  let story = text(size: sizes.body, lined(words.story, words.one + script.space + words.turns))
  let aim = column(
    spacing: paragraph,
    pond-picture(data, words, sizes, width, sizes.row-cell),
    ways(words, sizes, width),
  )
  let blocks = (aim, ..moves(data, width), getting-stuck(data))
  flow(
    data,
    column(title, story),
    blocks,
    most-gap: 2.5 * far,
    head-gap: paragraph,
    lacks-room: title == none,
  )
}
