// The floor game's cards: one sheet for each player to hold. Its top folds back to face the player.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/counter.typ": counter-art
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let flap-height = 74mm
#let flap-arrow = (length: 130mm, head: 22mm)
#let art-width = 170mm

// The player faces the watchers, so the same way is the other hand.
#let flap(card, words) = slot(width: 100%, height: flap-height, inset: (y: apart), align(center + horizon, column(
  spacing: far,
  heading(level: 1, bold(size: 1.5 * poster.heading, fill: pond, card.you)),
  picture(words.arrow-alt, arrow(-direction.at(card.side), flap-arrow.length, head: flap-arrow.head)),
  text(size: poster.small, para(card.way)),
)))

#let lay-out(data) = data.cards.map(card => make-page(name: card.name, draw: ((height,)) => {
  let fold = column(spacing: near, line(length: 100%, stroke: outline), align(center, text(size: sizes.body, para(data.words.fold))))
  let rest = height - flap-height - height-of(fold, room(card.name).width) - far - near
  rotate(180deg, reflow: true, flap(card, data.words))
  fold
  v(far)
  align(center, picture(card.alt, counter-art(card.side, art-width, rest)))
}))
