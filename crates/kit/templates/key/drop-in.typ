// The steps of running a drop-in table. They share their sheet with the routes if there is room.

#import "../theme.typ": *
#import "../parts/flow.typ": *
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let lay-out(data) = {
  let steps = data.steps.map(words => item(tick-box, para(words)))
  let head = title-bar(data.words.name)
  flow(data, head, steps, gap: apart, most-gap: paragraph, shares: true)
}
