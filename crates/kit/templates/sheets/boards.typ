// The boards and their counters, on turned sheets with a ruler.
//
// A piece has a `width`, a least `height` and `draw`, from extra height to content. Pieces of the
// same `kind` that follow each other share a cut.

#import "../theme.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells, least-frog-cell
#import "../parts/ruler.typ": ruler
#import "../parts/strip.typ": board
#import "../parts/tiles.typ": folding, tile-height, tile-width, tiles

#let gap = 4mm
#let most-extra = 14mm
// The widest cell of the picture of a board that is ready for play, and that picture's share of the width.
#let set-up-cell = 17 * unit
#let set-up-share = 0.55

#let fixed(kind, body, width) = {
  let (height, body) = set-once(body, width)
  (kind: kind, width: width, height: height, draw: _ => body)
}

#let total(pieces) = {
  let changes = pieces.windows(2).filter(((one, next)) => one.kind != next.kind)
  pieces.map(piece => piece.height).sum(default: 0pt) + changes.len() * gap
}

#let breadth(pieces) = calc.max(..pieces.map(piece => piece.width))

// The counters in as few lines as fit `width`, of even length.
#let counter-lines(data, width) = {
  let count = data.counters.len()
  let lines = calc.ceil(count / calc.floor(width / tile-width))
  data.counters.chunks(calc.ceil(count / lines)).map(counters => (
    kind: "counters",
    width: counters.len() * tile-width,
    height: tile-height(data.tent),
    draw: _ => tiles(counters, data.tent),
  ))
}

// Adds pieces to the last page and then to new ones. They start a new page if that keeps them together.
#let append(pages, pieces, height) = {
  let last = pages.last().pieces
  if total(last + pieces) > height and total(pieces) <= height and last.any(piece => piece.kind != "note") {
    pages.push((pieces: (), beside: ()))
  }
  for piece in pieces {
    if total(pages.last().pieces + (piece,)) > height { pages.push((pieces: (), beside: ())) }
    pages.last().pieces.push(piece)
  }
  pages
}

// The counters stay together on the first page with room under or beside its strips, or else follow them.
#let with-counters(pages, data, width, height) = {
  let guide = if data.tent != none { (fixed("note", folding(data.words), width),) } else { () }
  let under = guide + counter-lines(data, width)
  for (index, one) in pages.enumerate() {
    if total(one.pieces + under) <= height {
      pages.at(index).pieces += under
      return pages
    }
    let free = width - breadth(one.pieces) - gap
    if guide == () and free >= tile-width and total(counter-lines(data, free)) <= height {
      pages.at(index).beside = counter-lines(data, free)
      return pages
    }
  }
  // The guide to folding stays with the first counters.
  let together = if total(under) <= height { under.len() } else { guide.len() + 1 }
  append(append(pages, under.slice(0, together), height), under.slice(together), height)
}

// A picture of the first board, ready for play, for a page with room to spare.
#let set-up(data, width) = {
  let cell = calc.min(set-up-cell, set-up-share * width / data.start.len())
  panel(grid(
    columns: (auto, 1fr),
    column-gutter: gutter,
    align: horizon,
    picture(data.start, cells(data.start, cell, frogs: cell >= least-frog-cell)),
    text(size: sizes.body, para(data.words.set-up)),
  ))
}

#let draw-pieces(pieces, extra) = {
  let runs = ()
  for piece in pieces {
    if runs != () and runs.last().first().kind == piece.kind { runs.last().push(piece) } else { runs.push((piece,)) }
  }
  runs.map(run => block(width: breadth(run), align(left, run.map(piece => (piece.draw)(extra)).join())))
}

#let draw-body(one, height) = {
  let strips = one.pieces.filter(piece => piece.kind == "strip").len()
  let extra = calc.min(most-extra, (height - total(one.pieces)) / (strips + 1))
  let main = draw-pieces(one.pieces, extra)
  block(width: 100%, height: height, align(center + horizon, if one.beside == () {
    let spare = height - total(one.pieces) - strips * extra
    column(spacing: gap + spare / (main.len() + 1), ..main)
  } else {
    grid(columns: 2, column-gutter: gap, ..main, ..draw-pieces(one.beside, 0pt))
  }))
}

#let lay-out(data) = {
  let words = data.words
  let (width, height) = room(words.name, turned: true)
  let notes = (words.cut, words.scraps, ..if data.small-pieces { (words.small-pieces,) })
  let note = text(size: sizes.body, column(spacing: leading, ..notes.map(para)))
  // The note stands beside the name where there are two columns of text, and else takes its turn.
  let beside-name = sizes.side-by-side
  let head = title-bar(words.name, aside: if beside-name { align(right, note) })
  let foot = ruler(data.ruler)
  let height = height - height-of(head, width) - height-of(foot, width) - 2 * gap

  let pages = ((pieces: if beside-name { () } else { (fixed("note", note, width),) }, beside: ()),)
  for strips in data.boards {
    let strips = board(strips, data.ways, data.tab * 1mm, width).map(strip => strip + (kind: "strip"))
    pages = append(pages, strips, height)
  }
  pages = with-counters(pages, data, width, height)
  let set-up = fixed("note", set-up(data, width), width)
  let roomy = pages.position(one => one.beside == () and total(one.pieces + (set-up,)) + gap <= height)
  if roomy != none { pages.at(roomy).pieces.push(set-up) }

  pages.map(one => (
    name: words.name,
    turned: true,
    draw: _ => column(spacing: gap, head, draw-body(one, height), foot),
  ))
}
