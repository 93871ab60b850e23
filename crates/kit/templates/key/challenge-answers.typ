// The host's answers to the challenges.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells
#import "../parts/tally.typ": boxes, narrow

#let cell = 6.5 * unit

#let answer(number, name, ..blocks) = column(
  spacing: paragraph,
  step(number, sizes.small, subheading(name, size: sizes.body)),
  ..blocks,
)

// A row, and beside it what it shows.
#let smaller((row, caption)) = beside-centered(
  (auto, 1fr),
  spacing: apart,
  picture(row.alt, cells(row.marks, cell)),
  para(caption),
)

// For some sizes, how many routes there are and which sides move in turn.
#let routes-table((words, compared)) = {
  let line((size, count, runs)) = (size, count, picture(runs.alt, unmirrored(runs.marks)))
  let columns = (narrow(words.size), narrow(words.count), 1fr)
  boxes((words.size, words.count, words.runs), compared.map(line), auto, columns: columns)
}

// How many routes there are where one side has a lone frog.
#let lone-table((words, lone)) = {
  let (lone-sizes, counts) = array.zip(..lone)
  boxes((words.size, ..lone-sizes), ((words.count, ..counts),), auto)
}

#let lay-out(data) = {
  let words = data.words
  let blocks = (
    answer(1, words.stuck, para(words.stuck-why), para(words.stuck-early)),
    answer(2, words.method, para(words.method-how), para(words.method-why)),
    answer(3, words.routes, para(words.routes-count), routes-table(data)),
    answer(4, words.proof, ..(words.proof-choice, words.proof-jump, words.proof-slides).map(para)),
    answer(
      5,
      words.pattern,
      ..(words.pattern-what, words.pattern-ends, words.pattern-why).map(para),
    ),
    answer(6, words.lone, lone-table(data), para(words.lone-why), ..data.smaller.map(smaller)),
  )
  flow(data, title-bar(words.name), blocks)
}
