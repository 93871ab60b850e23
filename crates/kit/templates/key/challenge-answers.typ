// The host's answers to the challenges.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *
#import "../parts/row.typ": cells
#import "../parts/tally.typ": boxes, narrow

#let cell = 6.5 * unit

#let answer(number, name, ..blocks) = column(spacing: paragraph, step(number, sizes.small, subheading(name, size: sizes.body)), ..blocks)

#let smaller((row, caption)) = grid(columns: (auto, 1fr), column-gutter: apart, align: horizon, picture(row.alt, cells(row.marks, cell)), para(caption))

#let lay-out(data) = {
  let words = data.words
  let movers = boxes((words.size, words.count, words.runs), data.compared.map(((size, count, runs)) => (size, count, picture(runs.alt, unmirrored(runs.marks)))), auto, columns: (narrow(words.size), narrow(words.count), 1fr))
  let lone = boxes((words.size, ..data.lone.map(array.first)), ((words.count, ..data.lone.map(array.last)),), auto)
  let blocks = (
    answer(1, words.stuck, para(words.stuck-why), para(words.stuck-early)),
    answer(2, words.method, para(words.method-how), para(words.method-why)),
    answer(3, words.routes, para(words.routes-count), movers),
    answer(4, words.proof, ..(words.proof-choice, words.proof-jump, words.proof-slides).map(para)),
    answer(5, words.pattern, para(words.pattern-what), para(words.pattern-ends), para(words.pattern-why)),
    answer(6, words.lone, lone, para(words.lone-why), ..data.smaller.map(smaller)),
  )
  flow(data, title-bar(words.name), blocks)
}
