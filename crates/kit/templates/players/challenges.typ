// Harder questions, with room to write.

#import "../theme.typ": *
#import "../parts/pads.typ": pads
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes
#import "../parts/tasks.typ": more-lines, worksheet

#let cell = 10 * unit

// There are more lines than routes and more boxes than moves, so that neither count is given away.
#let route-lines = 6
#let route-boxes = 20

// The boxes for a stuck row of the players' own, and how many lines of them there are.
#let row-boxes = 7
#let own-rows = 2

#let empty-boxes(count, height) = grid(columns: count * (1fr,), rows: height, stroke: outline)

#let shown(row) = picture(row.alt, pads(row.marks, cell))

// A question, what stands under it, and at least some lines.
#let task(number, question, lines, ..work) = (share: lines, draw: extra => {
  column(spacing: paragraph, step(number, sizes.body, para(question)), ..work) + more-lines(lines, extra)
})

#let lay-out(data) = {
  let words = data.words
  let own-row = empty-boxes(row-boxes, sizes.writing-line)
  let line = if sizes.side-by-side { grid(columns: (1fr, 1fr), column-gutter: gutter, own-row, own-row) } else { own-row }
  let copied = form(words.rows-alt, column(..own-rows * (line,)))
  let collection = if sizes.side-by-side {
    grid(columns: (auto, 1fr), column-gutter: gutter, align: horizon, column(spacing: near, ..data.stuck.map(shown)), copied)
  } else {
    column(spacing: paragraph, grid(columns: (1fr, 1fr), align: center, ..data.stuck.map(shown)), copied)
  }
  // Large letters would not fit the boxes.
  let listing = if not sizes.side-by-side { writing-lines(route-lines) } else {
    form(words.routes-alt, column(spacing: near, ..route-lines * (empty-boxes(route-boxes, sizes.writing-line),)))
  }
  let counts = form(words.alt + " " + data.lone.join(", "), boxes((words.size, ..data.lone), ((words.count,),), sizes.writing-line, kind: grid))
  let lone = if sizes.side-by-side { grid(columns: (auto, 1fr), column-gutter: gutter, align: horizon, shown(data.example), counts) } else { counts }
  worksheet(data, data.words.name, (
    task(1, words.stuck, 4, collection),
    task(2, words.method, 5),
    task(3, words.routes, 0, listing),
    task(4, words.proof, 7),
    task(5, words.pattern, 5),
    task(6, words.lone, 5, lone),
  ))
}
