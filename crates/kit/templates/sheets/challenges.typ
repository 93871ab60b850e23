// Harder questions, with room to write.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/tally.typ": boxes

#let lay-out(data) = {
  let words = data.words
  let counts = form(
    words.alt + " " + data.lone.join(", "),
    boxes((words.size, ..data.lone), ((words.count,),), sizes.writing-line, kind: grid),
  )
  // Each question, what stands under it, and its least number of lines.
  let tasks = ((words.stuck, none, 2), (words.method, none, 2), (words.routes, none, 2), (words.pattern, none, 2), (words.lone, counts, 2))
  let drawn(at, more) = {
    let (question, work, lines) = tasks.at(at)
    text(size: sizes.body, column(step(at + 1, sizes.body, para(question)), work) + writing-lines(lines + more))
  }
  // What a page has to spare becomes lines, first for the earlier tasks.
  let draw(from, to, spare) = {
    let (more, count) = (floor(spare / sizes.writing-line), to - from)
    let growth = (spare - more * sizes.writing-line) / count
    let shown = range(from, to).map(at => drawn(at, quo(more + to - at - 1, count)))
    v(growth / 2) + column(spacing: far + growth, ..shown)
  }
  let heights = range(tasks.len()).map(at => height-of(drawn(at, 0), room(words.name).width))
  run-on(data, title-bar(words.name, aside: blank(words.team)), heights, draw, gap: far)
}
