// How pieces run on from one page to the next, under a repeated heading.

#import "../theme.typ": *
#import "page.typ": extent, make-page, room, title-bar
#import "paginate.typ": paginate
#import "prose.typ": *

// The pages for pieces that may run on. `head` opens the first page.
#let run-on(
  data,
  head,
  // The least height that each piece needs.
  heights,
  // A function that draws the pieces of one page. Its argument has the first piece as `from`, the
  // piece after the last as `to`, the height that the page has to `spare`, and the `sheet`.
  draw,
  // The least space between two pieces, and the space under the head.
  gap: 0pt,
  head-gap: far,
  // The height of whatever else `draw` puts on every page.
  reserve: 0pt,
  // Whether a single short page may share its sheet with another.
  shares: false,
  // As for `make-page`.
  lacks-room: false,
) = {
  let name = data.words.name
  let (width, height) = room(name)
  let (first-head, later-head) = (set-once(head, width), title-bar(data.continued))
  let room-under(head-height) = height - head-height - head-gap - reserve
  let first-room = room-under(first-head.height)
  let is-one-page = heights.sum() + gap * (heights.len() - 1) <= first-room
  let later-room = if is-one-page { first-room } else { room-under(height-of(later-head, width)) }

  let page-of((index, (from, to, left))) = make-page(
    name: name,
    needs: if shares and is-one-page { height - left },
    lacks-room: lacks-room,
    draw: sheet => {
      // A page that shares its sheet is given less than the whole height.
      let spare = left - (height - sheet.height)
      column(
        spacing: head-gap,
        if index == 0 { first-head.body } else { later-head },
        if to > from { draw((from: from, to: to, spare: spare, sheet: sheet)) },
      )
    },
  )
  paginate(heights, first-room, later-room, gap: gap).enumerate().map(page-of)
}

// The pages for pieces that have a `height`, and a function `draw` from the sheet to their content.
// The gaps between them grow from `gap` up to `most-gap` to fill each page.
#let flow-pieces(data, head, pieces, gap: far, most-gap: 2 * far, ..options) = {
  let draw((from, to, spare, sheet)) = {
    let growth = min(most-gap - gap, spare / (to - from))
    v(growth / 2)
    column(spacing: gap + growth, ..pieces.slice(from, to).map(piece => (piece.draw)(sheet)))
  }
  run-on(data, head, pieces.map(piece => piece.height), draw, gap: gap, ..options)
}

// A block of content as such a piece, as wide as an upright page.
#let as-piece(body) = {
  let (height, body) = set-once(body, extent(theme.area, false).width)
  (height: height, draw: _ => body)
}

// The pages for blocks of content. Most templates end with this.
#let flow(data, head, blocks, ..options) = flow-pieces(data, head, blocks.map(as-piece), ..options)

// The pages that `pages-with` gives for the `preferred` setting, unless the `compact` one saves a
// page.
#let fewest-pages(preferred, compact, pages-with) = {
  let preferred-pages = pages-with(preferred)
  if preferred-pages.len() == 1 { return preferred-pages }
  let compact-pages = pages-with(compact)
  if compact-pages.len() < preferred-pages.len() { compact-pages } else { preferred-pages }
}
