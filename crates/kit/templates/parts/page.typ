// Pages: their room, heading and footer.
//
// A template's `lay-out` returns an array of pages. A page has a `name`, says whether it is `turned`,
// and has a function `draw` from the height that it is given to its content. A page that says how
// much height it `needs` may share its paper with the next such page. One that has something to cut
// out says that it `cuts`, and one of a log how many `tries` begin on it.

#import "../theme.typ": *
#import "prose.typ": *

// The space above a footer, and above and below the words of the host's mark.
#let footer-space = 2 * near
#let badge-inset = 0.8 * near

// With less room than this beside a name, an aside stands under it.
#let least-aside = 40 * unit

#let extent(given, turned) = {
  let (width, height) = (given.width * 1mm, given.height * 1mm)
  if turned { (width: height, height: width) } else { (width: width, height: height) }
}

// The document's advice stands in a footer only if it keeps that to one line of `width`.
#let footer(name, number, count, width: 0pt) = {
  set text(fill: quiet)
  let numbering = one-line(input.numbering.replace("#1", str(number)).replace("#2", str(count)))
  let opening = bold(input.owner) + " · " + name + h(gutter) + h(1fr)
  let advised = if input.advice != none and width > 0pt { opening + (input.advice + " · " + numbering) }
  let line = if advised != none and measure(advised).width < width { advised } else { opening + numbering }
  block(width: 100%, inset: (top: footer-space, bottom: descent), line)
}

// The width and height that a page has above its footer.
#let room(name, turned: false) = {
  let (width, height) = extent(theme.area, turned)
  (width: width, height: height - height-of(footer(name, input.most-sheets, input.most-sheets), width))
}

// The space above a first line, for its accents or vowel marks.
#let headroom(size) = v(unit + 2 * script.depth * size)

// A sheet's name, with the host's mark or with `aside` beside it.
#let title-bar(name, aside: none, size: sizes.title) = {
  let mark = if input.badge != none {
    let words = bold(fill: white-on(ink), input.badge)
    box(inset: (x: apart, y: badge-inset), radius: corner, fill: wash(ink), stroke: outline, words)
  }
  let name = heading(level: 1, bold(size: size, fill: pond, name))
  if aside != none and measure(name).width + gutter + least-aside > theme.area.width * 1mm { return headroom(size) + column(name, aside) }
  // The column whose width follows from its content is laid out once more, so the mark's is given.
  let columns = if aside == none { (1fr, measure(mark).width) } else { (auto, 1fr) }
  headroom(size) + grid(columns: columns, column-gutter: gutter, align: horizon, name, if aside == none { mark } else { aside })
}

#let print-page(one, paper, number, count) = {
  let (paper, area) = (extent(paper, one.turned), extent(theme.area, one.turned))
  let height = room(one.name, turned: one.turned).height
  let margin = (x: (paper.width - area.width) / 2, y: (paper.height - area.height) / 2)
  page(width: paper.width, height: paper.height, margin: margin, {
    // The box or ring beside a last line reaches a little below it, into the space above the footer.
    slot(width: 100%, height: height + near, inset: (bottom: near), (one.draw)(height))
    place(bottom, artifact(kind: "footer", footer(one.name, number, count, width: area.width)))
  })
}
