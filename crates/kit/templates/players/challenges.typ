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

// The boxes for a stuck row that the players have found, and how many lines of them there are.
#let row-boxes = 7
#let found-lines = 2

#let empty-boxes(count, height) = grid(columns: count * (1fr,), rows: height, stroke: outline)

#let shown(row) = picture(row.alt, pads(row.marks, cell))

// A question, what stands under it, and at least so many `lines` to write on.
#let task(number, question, ..work, lines: 0) = {
  let asked = column(spacing: paragraph, step(number, sizes.body, para(question)), ..work)
  (share: lines, draw: extra => asked + more-lines(lines, extra))
}

// Two stuck rows, and empty rows for more.
#let stuck-rows((words, stuck)) = {
  let row = empty-boxes(row-boxes, sizes.writing-line)
  let line = if sizes.side-by-side {
    grid(
      columns: (1fr, 1fr),
      column-gutter: gutter,
      row, row,
    )
  } else { row }
  let found = form(words.rows-alt, column(..found-lines * (line,)))
  if sizes.side-by-side {
    return beside-centered((auto, 1fr), column(spacing: near, ..stuck.map(shown)), found)
  }
  column(spacing: paragraph, grid(columns: (1fr, 1fr), align: center, ..stuck.map(shown)), found)
}

// A line for each route, with a box for each move. Large letters would not fit the boxes.
#let route-list(words) = {
  if not sizes.side-by-side { return writing-lines(route-lines) }
  let line = empty-boxes(route-boxes, sizes.writing-line)
  form(words.routes-alt, column(spacing: near, ..route-lines * (line,)))
}

// A table for the sizes in which one side has a lone frog.
#let lone-counts((words, lone, example)) = {
  let table = boxes((words.size, ..lone), ((words.count,),), sizes.writing-line, kind: grid)
  let counts = form(words.alt + " " + lone.join(", "), table)
  if sizes.side-by-side { beside-centered((auto, 1fr), shown(example), counts) } else { counts }
}

#let lay-out(data) = {
  let words = data.words
  let tasks = (
    task(1, words.stuck, stuck-rows(data), lines: 4),
    task(2, words.method, lines: 5),
    task(3, words.routes, route-list(words)),
    task(4, words.proof, lines: 7),
    task(5, words.pattern, lines: 5),
    task(6, words.lone, lone-counts(data), lines: 5),
  )
  worksheet(data, words.name, tasks)
}
