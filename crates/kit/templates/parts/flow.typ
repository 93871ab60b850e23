// How pieces run on from one page to the next, under a repeated heading.

#import "../theme.typ": *
#import "page.typ": extent, room, title-bar
#import "paginate.typ": paginate
#import "prose.typ": *

// The pages for pieces that may run on.
//
// `heights` are the least that the pieces need. `draw` gets the first piece of a page, the piece
// after its last, and the height that the page has to spare. `head` opens the first page, and
// `reserve` is the height of whatever else `draw` puts on every page.
#let run-on(data, head, heights, draw, gap: 0pt, head-gap: far, reserve: 0pt, shares: false) = {
  let name = data.words.name
  let (width, height) = room(name)
  let later-head = title-bar(data.continued)
  let below(head-height) = height - head-height - head-gap - reserve
  let head = set-once(head, width)
  let first-room = below(head.height)
  let fits = heights.sum() + gap * (heights.len() - 1) <= first-room
  let later-room = if fits { first-room } else { below(height-of(later-head, width)) }
  let pages = paginate(heights, first-room, later-room, gap: gap)
  pages.enumerate().map(((index, span)) => (
    name: name,
    turned: false,
    needs: if shares and fits { height - span.left },
    draw: given => column(
      spacing: head-gap,
      if index == 0 { head.body } else { later-head },
      if span.to > span.from { draw(span.from, span.to, span.left - (height - given)) },
    ),
  ))
}

// The pages for pieces that have a `height` and a function `draw`. Their gaps grow a little to fill each page.
#let flow-pieces(data, head, pieces, gap: far, most-gap: 2 * far, ..args) = {
  let draw(from, to, spare) = {
    let growth = min(most-gap - gap, spare / (to - from))
    v(growth / 2) + column(spacing: gap + growth, ..pieces.slice(from, to).map(one => (one.draw)()))
  }
  run-on(data, head, pieces.map(one => one.height), draw, gap: gap, ..args)
}

// Content as such a piece.
#let piece(body, width) = {
  let (height, body) = set-once(body, width)
  (height: height, draw: () => body)
}

// The pages for blocks of content.
#let flow(data, head, blocks, ..args) = flow-pieces(data, head, blocks.map(one => piece(one, extent(theme.area, false).width)), ..args)

// The pages for the `preferred` setting, unless the `compact` one saves a page.
#let fewest-pages(preferred, compact, pages) = {
  let first = pages(preferred)
  if first.len() == 1 { return first }
  let second = pages(compact)
  if second.len() < first.len() { second } else { first }
}

// All sheets' pages in order. Two short pages that follow each other become one if they fit.
#let share-pages(sheets) = {
  let needs(one) = one.at("needs", default: none)
  let pages = ()
  for next in sheets.flatten() {
    let last = pages.at(-1, default: (:))
    if needs(last) != none and needs(next) != none {
      let name = last.name + " · " + next.name
      let spare = room(name).height - last.needs - next.needs - 2 * far
      if spare >= 0pt {
        let parts = (last, next).map(one => (one.draw)(one.needs + spare / 2))
        pages.last() = (name: name, turned: false, sources: last.sources + next.sources, draw: _ => column(spacing: 2 * far, ..parts))
        continue
      }
    }
    pages.push(next)
  }
  pages
}
