// The host's page on running the activity.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let writing-line = 9 * unit
#let paragraph-space = 0.75em
// How much larger than its text a heading is.
#let heading-step = 2pt
// The width of the labels of the comparison, beside 1fr for each team.
#let label-share = 3.4fr

#let topic(given, size) = text(size: size, column(
  spacing: paragraph-space,
  subheading(given.heading, size: size + heading-step),
  ..given.paragraphs.map(para),
))

// A column for each team.
#let comparison(data, size) = {
  let words = data.words
  let teams = range(1, data.teams + 1)
  let line(name) = (name, box(height: writing-line - 2 * near), ..(data.teams - 1) * ([],))
  column(
    subheading(words.compare, size: size + heading-step),
    para(words.compare-how),
    form(words.alt, grid(
      columns: (label-share, ..teams.map(_ => 1fr)),
      align: (x, _) => horizon + if x == 0 { start } else { center },
      inset: near,
      stroke: outline,
      fill: (_, y) => if y == 0 { wash(mist) },
      bold(words.team), ..teams.map(team => bold(str(team))),
      ..(words.outcome, words.moves, words.last-line).map(line).flatten(),
    )),
  )
}

// Two columns of topics as one piece, parted where they come out most nearly level.
#let two-columns(topics, width, gap) = {
  let widths = equal-columns(2, width)
  let topics = topics.map(one => set-once(one, widths.first()))
  let halves(at) = (topics.slice(0, at), topics.slice(at))
  let height(at) = max(..halves(at).map(half => half.map(one => one.height + gap).sum() - gap))
  let split = range(1, topics.len()).sorted(key: height).first()
  (height: height(split), draw: () => beside(widths, ..halves(split).map(half => column(spacing: gap, ..half.map(one => one.body)))))
}

#let lay-out(data) = {
  let words = data.words
  let width = room(words.name).width
  let head(size) = column(spacing: 2 * near, title-bar(words.name), panel(text(size: size, para(words.lead))))
  let topics(size) = data.topics.map(given => topic(given, size))
  if sizes.side-by-side {
    for (size, gap) in ((sizes.body, 1.5 * far), (sizes.body, far), (sizes.small, 1.5 * far), (sizes.small, far)) {
      let pages = flow-pieces(data, head(size), (two-columns(topics(size), width, gap), piece(comparison(data, size), width)))
      if pages.len() == 1 { return pages }
    }
  }
  // Text that runs on is easier to follow in one column.
  flow(data, head(sizes.body), (..topics(sizes.body), comparison(data, sizes.body)))
}
