// The floor game's cards: one sheet for each player to hold. Its top folds back to face the player.

#import "../theme.typ": *
#import "../parts/arrow.typ": arrow
#import "../parts/counter.typ": counter-art
#import "../parts/page.typ": *
#import "../parts/prose.typ": *

#let flap-height = 74mm
#let flap-arrow = (length: 130mm, head: 22mm)
#let art-width = 170mm

// The words that tell a player which frog they are.
#let letter-size = 1.5 * poster.heading

// The part that folds back. The player faces the watchers, so for the player the arrow points the
// other way.
#let flap(card, words) = {
  let pointing = arrow(-direction.at(card.side), flap-arrow.length, head: flap-arrow.head)
  let body = column(
    spacing: far,
    heading(level: 1, bold(size: letter-size, fill: pond, card.you)),
    picture(words.arrow-alt, pointing),
    text(size: poster.small, para(card.way)),
  )
  slot(width: 100%, height: flap-height, inset: (y: apart), align(center + horizon, body))
}

// From the top: the flap upside down, the fold, and the frog in the height that is left.
#let draw-card(card, words, sheet) = {
  let how = align(center, text(size: sizes.body, para(words.fold)))
  let fold = column(spacing: near, line(length: 100%, stroke: outline), how)
  let art-height = sheet.height - flap-height - height-of(fold, room(card.name).width) - far - near
  rotate(180deg, reflow: true, flap(card, words))
  fold
  v(far)
  align(center, picture(card.alt, counter-art(card.side, art-width, art-height)))
}

#let lay-out(data) = data.cards.map(card => {
  make-page(name: card.name, draw: draw-card.with(card, data.words))
})
