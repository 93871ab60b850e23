// "How to play": all that a young child with a grown-up needs.

#import "../theme.typ": *
#import "../parts/aim.typ": pond-picture, ways
#import "../parts/arrow.typ": arrow, arrow-head
#import "../parts/flow.typ": *
#import "../parts/moves.typ": *
#import "../parts/pads.typ": pads
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/scenes.typ": gallery, leaping, moving, stuck
#import "../parts/title.typ": fitted-title

#let cell = sizes.example-cell

// The allowed moves have larger pads than the forbidden ones.
#let allowed-cell = 1.12 * cell

// The share of its panel that the slide takes, beside the jump.
#let slide-share = 0.4

// The length of the arrow from a move down to its result.
#let then-arrow = 5.5 * unit

// A move above the row that it leads to, each with its words beside it.
#let move-and-result(scene, move, words, (during, after), width) = {
  let pads-width = scene.span * allowed-cell
  let result = picture(words.after + ": " + move.after.alt, pads(move.after.marks, allowed-cell))
  let line(drawing, message) = {
    let said = if message != none { close-lines(message, sizes.body) }
    beside-centered((pads-width, width - pads-width - apart), spacing: apart, drawing, said)
  }
  // The arrow leads down from the pad that the frog leaves, so it points at no frog's head.
  let down = rotate(90deg, reflow: true, arrow(1, then-arrow, paint: pond))
  let then = block(width: pads-width, height: then-arrow / 2, {
    place(top + left, dx: (allowed-cell - arrow-head) / 2, down)
  })
  column(spacing: unit / 2, line((scene.draw)(allowed-cell), during), then, line(result, after))
}

// The slide beside the jump, with or without the rows that they lead to.
#let allowed-panel(data, width, has-results) = {
  let (words, inner) = (data.words, width - 2 * panel-inset)
  let (slide, jump) = (data.slides.first(), data.jumps.first())
  let body = if has-results {
    let widths = (slide-share * inner, (1 - slide-share) * inner)
    grid(
      columns: widths,
      align: bottom,
      grid.vline(x: 1, stroke: hairline),
      move-and-result(moving(slide), slide, words, (words.slide, none), widths.first() - near),
      pad(..((start-side): apart), {
        move-and-result(
          leaping(jump),
          jump,
          words,
          (words.jump, words.stays),
          widths.last() - apart,
        )
      }),
    )
  } else {
    let jumping = (leaping(jump), words.jump + script.space + words.stays)
    gallery(((moving(slide), words.slide), jumping), cell, sizes.body, inner)
  }
  headed-panel(words.moves, allowed-look, width, body, under-tab: 0pt)
}

// In large type the longest picture has a line to itself.
#let forbidden-panel(data, width) = {
  let moves = forbidden-moves(data)
  // The caption of the move backwards also names the move that has no picture.
  moves.first().last() = data.words.limits
  let lines = moves.chunks(if sizes.side-by-side { moves.len() } else { 2 })
  let line-of(moves) = gallery(moves, cell, sizes.body, width - 2 * panel-inset)
  headed-panel(data.words.never, forbidden-look, width, column(spacing: far, ..lines.map(line-of)))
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
  let pages-with(has-results) = flow(
    data,
    column(title, story),
    (
      aim,
      allowed-panel(data, width, has-results),
      forbidden-panel(data, width),
      getting-stuck(data),
    ),
    gap: paragraph,
    head-gap: paragraph,
    lacks-room: title == none,
  )
  // Large type leaves no room for the results, and long words may not.
  if sizes.side-by-side { fewest-pages(true, false, pages-with) } else { pages-with(false) }
}
