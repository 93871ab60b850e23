// Pages: how one is made, and its room, heading and footer.

#import "../theme.typ": *
#import "prose.typ": *

// A page. The function `lay-out(data)` of every template returns an array of these.
#let make-page(
  // What the footer calls it. This is required.
  name: none,
  // A function from a `sheet` to the page's content. This is required. `sheet.height` is the height
  // that the page may fill, and `sheet.first-sheets` has the number of each part's first sheet.
  draw: none,
  // Whether its paper is turned, so that it is wider than it is high.
  turned: false,
  // The height that it needs, if it may share a sheet with a neighbor that also gives one.
  needs: none,
  // Whether it has something to cut out. The key tells the host.
  cuts: false,
  // Whether it has strips to tape together. The key tells the host.
  tapes: false,
  // Whether it is for a game after the first. The key says that a host may leave out the first such
  // page and all after it.
  is-later: false,
  // A string by which another page can follow it.
  tag: none,
  // A tag. If any pages of the document have it, this page is moved to after the last of them.
  follows: none,
  // How many places for a try begin on it. The key works out the copies of a log from these.
  tries: 0,
  // Whether it has no room for the host's title. The kit is then refused.
  lacks-room: false,
) = {
  assert(name != none and draw != none, message: "a page needs `name` and `draw`")
  (
    name: name,
    draw: draw,
    turned: turned,
    needs: needs,
    cuts: cuts,
    tapes: tapes,
    is-later: is-later,
    tag: tag,
    follows: follows,
    tries: tries,
    lacks-room: lacks-room,
  )
}

// The space above a footer, and above and below the words of the host's badge.
#let footer-space = 2 * near
#let badge-inset = 0.8 * near

// With less room than this beside a sheet's name, an aside stands under the name.
#let least-aside = 40 * unit

// The width and height of a paper or an area, which Rust gives upright and in millimeters.
#let extent(upright, turned) = {
  let (width, height) = (upright.width * 1mm, upright.height * 1mm)
  if turned { (width: height, height: width) } else { (width: width, height: height) }
}

// The end of a footer, such as "Sheet 3 of 8".
#let usual-numbering(number, count) = message(input.numbering, number: number, count: count)

// The same in the class set. A sheet keeps the number by which the key knows it, and names its team.
#let handout-numbering(number, team) = {
  if team != none { bold(fill: ink, message("footer-team", team: team)) + " · " }
  message("footer-copy", number: number)
}

// No footer's numbering is wider than this. A class set with more teams has fewer sheets in a pack.
#let widest-numbering() = {
  let usual = usual-numbering(input.most-sheets, input.most-sheets)
  if not input.is-players { return usual }
  (usual, handout-numbering(99, 99)).sorted(key: numbering => measure(numbering).width).last()
}

// The document's advice stands in a footer only if that still fits one line of `width`.
#let footer(name, numbering, width: 0pt) = {
  set text(fill: quiet)
  let numbering = one-line(numbering)
  let opening = bold(input.owner) + " · " + name + h(gutter) + h(1fr)
  let line = opening + numbering
  if input.advice != none and width > 0pt {
    let advised = opening + (input.advice + " · " + numbering)
    if measure(advised).width < width { line = advised }
  }
  block(width: 100%, inset: (top: footer-space, bottom: descent), line)
}

// The width and height that a page of this name has above its footer.
#let room(name, turned: false) = {
  let (width, height) = extent(theme.area, turned)
  (width: width, height: height - height-of(footer(name, widest-numbering()), width))
}

// The space above a first line, for its accents or vowel marks.
#let headroom(size) = v(unit + 2 * script.depth * size)

// The mark that says that a sheet is the host's. It is none on the players' sheets.
#let badge = if input.badge != none {
  let words = bold(fill: white-on(ink), input.badge)
  box(inset: (x: apart, y: badge-inset), radius: corner, fill: wash(ink), stroke: outline, words)
}

// A sheet's name, with the host's badge or with `aside` beside it.
#let title-bar(name, aside: none, size: sizes.title) = {
  let name = heading(level: 1, bold(size: size, fill: pond, name))
  let bar = grid.with(column-gutter: gutter, align: horizon)
  headroom(size)
  if aside == none {
    // A column whose width follows from its content is laid out once more, so this one is measured.
    bar(columns: (1fr, measure(badge).width), name, badge)
  } else if measure(name).width + gutter + least-aside <= theme.area.width * 1mm {
    bar(columns: (auto, 1fr), name, aside)
  } else {
    column(name, aside)
  }
}

// Draws `made`, a page from `make-page`, in the middle of its paper.
#let print-page(made, paper, numbering, first-sheets) = {
  let (name, draw, turned) = made
  let (paper, area) = (extent(paper, turned), extent(theme.area, turned))
  let height = room(name, turned: turned).height
  let margin = (x: (paper.width - area.width) / 2, y: (paper.height - area.height) / 2)
  page(width: paper.width, height: paper.height, margin: margin, {
    let body = draw((height: height, first-sheets: first-sheets))
    // A box or ring beside a last line reaches a little below it, into the space above the footer.
    slot(width: 100%, height: height + near, inset: (bottom: near), body)
    place(bottom, artifact(kind: "footer", footer(name, numbering, width: area.width)))
  })
}
