// Pages: their room, heading and footer, and how pieces run on from one to the next.
//
// A sheet's template returns an array of pages. A page has a `name`, says whether it is `turned`,
// and has a function `draw` from the height that it is given to its content. A page that says how
// much height it `needs` may share its paper with the next such page.

#import "../theme.typ": *
#import "prose.typ": *

#let extent(given, turned) = {
  let (width, height) = (given.width * 1mm, given.height * 1mm)
  if turned { (width: height, height: width) } else { (width: width, height: height) }
}

#let footer(name, number, count) = {
  set text(fill: quiet)
  let numbering = kit.numbering.replace("#1", str(number)).replace("#2", str(count)).replace(" ", "\u{a0}")
  block(width: 100%, inset: (top: 2.4 * near, bottom: descent), bold(kit.owner) + " · " + name + h(gutter) + h(1fr) + numbering)
}

// The width and height that a page has above its footer.
#let room(name, turned: false) = {
  let (width, height) = extent(theme.area, turned)
  (width: width, height: height - height-of(footer(name, kit.most-sheets, kit.most-sheets), width))
}

// A sheet's name, with the host's mark or with `aside` at its right.
#let title-bar(name, aside: none, size: sizes.title) = {
  let mark = if kit.badge != none {
    let words = bold(fill: white-on(ink), kit.badge)
    box(inset: (x: apart, y: 0.8 * near), radius: corner, fill: wash(ink), stroke: outline, words)
  }
  let name = heading(level: 1, bold(size: size, fill: pond, name))
  // The column whose width follows from its content is laid out once more, so the mark's is given.
  let columns = if aside == none { (1fr, measure(mark).width) } else { (auto, 1fr) }
  v(unit) + grid(columns: columns, column-gutter: gutter, align: horizon, name, if aside == none { mark } else { aside })
}

// Deals pieces of these heights onto as few pages as hold them, as evenly as it can. Returns each
// page's first piece, the piece after its last, and the height that is left.
#let deal(heights, first-room, later-room, gap: 0pt) = {
  let fill(reserve) = {
    let pages = ((from: 0, to: 0, left: first-room + gap),)
    for height in heights {
      let last = pages.last()
      if last.left - reserve < height + gap {
        pages.push((from: last.to, to: last.to + 1, left: later-room - height))
      } else {
        pages.last() = (from: last.from, to: last.to + 1, left: last.left - height - gap)
      }
    }
    pages
  }
  let best = fill(0pt)
  if best.len() == 1 { return best }
  // Keeps as much free on every page as it can without needing another, found by halving.
  let reserve = 0pt
  for halving in range(1, 8) {
    let more = later-room / calc.pow(2, halving)
    let tried = fill(reserve + more)
    if tried.len() == best.len() and tried.first().to >= calc.min(1, best.first().to) {
      (best, reserve) = (tried, reserve + more)
    }
  }
  best
}

// The pages of a sheet whose pieces run on under a repeated heading.
//
// `heights` are the least that the pieces need. `draw` gets the first piece of a page, the piece
// after its last, and the height that the page has to spare. `head` opens the first page, and
// `reserve` is the height of whatever else `draw` puts on every page.
#let run-on(data, head, heights, draw, gap: 0pt, turned: false, later-head: auto, reserve: 0pt, shares: false) = {
  let name = data.words.name
  let (width, height) = room(name, turned: turned)
  let later-head = if later-head == auto { title-bar(data.continued) } else { later-head }
  let below(head-height) = height - head-height - far - reserve
  let head = set-once(head, width)
  let first-room = below(head.height)
  let fits = heights.sum() + gap * (heights.len() - 1) <= first-room
  let later-room = if fits { first-room } else { below(height-of(later-head, width)) }
  let pages = deal(heights, first-room, later-room, gap: gap)
  pages.enumerate().map(((index, dealt)) => (
    name: name,
    turned: turned,
    needs: if shares and fits { height - dealt.left },
    draw: given => column(
      spacing: far,
      if index == 0 { head.body } else { later-head },
      if dealt.to > dealt.from { draw(dealt.from, dealt.to, dealt.left - (height - given)) },
    ),
  ))
}

// The pages of a sheet of blocks, whose gaps grow a little to fill each page.
#let flow(data, head, blocks, gap: far, most-gap: 2 * far, ..args) = {
  let width = extent(theme.area, false).width
  let blocks = blocks.map(one => set-once(one, width))
  let draw(from, to, spare) = {
    let growth = calc.min(most-gap - gap, spare / (to - from))
    v(growth / 2) + column(spacing: gap + growth, ..blocks.slice(from, to).map(one => one.body))
  }
  run-on(data, head, blocks.map(one => one.height), draw, gap: gap, ..args)
}

// The pages for the `preferred` setting, unless the `compact` one saves a page.
#let fewest-pages(pages, preferred, compact) = {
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
        pages.last() = (name: name, turned: false, draw: _ => column(spacing: 2 * far, ..parts))
        continue
      }
    }
    pages.push(next)
  }
  pages
}

#let print-page(one, number, count) = {
  let (paper, area) = (extent(theme.paper, one.turned), extent(theme.area, one.turned))
  let height = room(one.name, turned: one.turned).height
  let margin = (x: (paper.width - area.width) / 2, y: (paper.height - area.height) / 2)
  page(width: paper.width, height: paper.height, margin: margin, {
    slot(width: 100%, height: height, (one.draw)(height))
    place(bottom, pdf.artifact(kind: "footer", footer(one.name, number, count)))
  })
}
