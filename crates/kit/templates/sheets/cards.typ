// The floor game's cards: one sheet for each player to hold.

#import "../theme.typ": *
#import "../parts/counter.typ": counter-art
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let art = (width: 180mm, height: 195mm)

#let lay-out(data) = data.cards.map(card => (
  name: card.name,
  turned: false,
  draw: height => grid(
    columns: 100%,
    rows: (auto, 1fr, auto),
    title-bar(card.name),
    align(center + horizon, picture(card.alt, counter-art(card.side, art.width, art.height))),
    pad(bottom: near, align(center, text(size: poster.small, para(data.words.hold)))),
  ),
))
